/* What the game asks of an enemy's mind: its state (mind.c) and where it is going (targeting.c). */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "ai/enemy.h"

/* Starts a life for a pack: guards on duty, and the rest to wake `release` ticks apart. */
void mind_start_pack(struct enemy *enemies, int count, int release);

/* One tick's thought for one of the view's enemies, before it plans. */
void mind_reconsider(struct mind_view *view, struct enemy *enemy);

/* A puzzle's guard looks for the fox before each step. */
void mind_look(const struct mind_view *view, struct enemy *guard);

/* After that step, it has nothing more to look for where it saw the fox. */
void mind_look_no_further(struct enemy *guard);

/* It has reached its target, or cannot. */
void mind_arrive(const struct mind_view *view, struct enemy *enemy);

/* Where it steps when it has no route: at random, or nowhere. */
int mind_prowl(const struct mind_view *view, const struct enemy *enemy);

/* It hears a horn; the fox touches it as it flees. */
void mind_frighten(struct enemy *enemy);
void mind_send_home(struct enemy *enemy);

/* Per cent of the pack's pace. */
int mind_pace(const struct enemy *enemy);

/* The open cell that an enemy is making for. */
int targeting_choose(struct mind_view *view, int enemy);

/* Whether a guard has a clear line to a cell, within its sight. */
bool targeting_sees(const struct grid *grid, int sight, const struct enemy *guard, int seen);

/* The same in a puzzle, where it looks only along its row and its column. */
bool targeting_sees_straight(const struct grid *grid, int sight, const struct enemy *guard,
                             int seen);

/* The `post` of a patrolling guard that has reached its present one. */
uint8_t targeting_next_post(const struct mind_view *view, int enemy);

/* For enemies that stand at home. `tiles` has each cell's symbol. The caller frees the result. */
struct territory *territory_find_all(const struct grid *grid, const char *tiles,
                                     const struct enemy *enemies, int count);

#endif
