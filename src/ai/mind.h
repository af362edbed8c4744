/* How an enemy's state changes: with time, with what it sees, and as it reaches its targets. */
#ifndef AI_MIND_H
#define AI_MIND_H

#include "ai/enemy.h"

/* Starts a life for a pack: guards on duty, and the rest to wake `release` ticks apart. */
void mind_start_pack(struct enemy *enemies, int count, int release);

/* One tick's thought for one of the view's enemies, before it plans. */
void mind_reconsider(struct pack_view *view, struct enemy *enemy);

/* It has reached its target, or cannot. */
void mind_arrive(const struct pack_view *view, struct enemy *enemy);

/* Where it steps when it has no route: at random, or nowhere. */
int mind_prowl(const struct pack_view *view, const struct enemy *enemy);

/* It hears a horn; the fox touches it as it flees. */
void mind_frighten(struct enemy *enemy);
void mind_send_home(struct enemy *enemy);

/* Per cent of the pack's pace. */
int mind_pace(const struct enemy *enemy);

#endif
