/*
 * Where the fox can go, taking keys, doors, levers, gates and portals into account.
 *
 * A state is a cell and whether the gates have been swapped, so a flood visits each cell at most
 * twice. Keys need no part in the state: they are kept for good, and the fox can retrace any walk
 * that ends off a lever, so whatever it can reach one at a time it can also reach in one run.
 *
 * Bales and tripwires make the true answer a search of the whole game, so the flood errs toward
 * yes: it passes every bale that has room to move, and every gate if there is a tripwire.
 */
#ifndef LEVEL_REACH_H
#define LEVEL_REACH_H

#include "level/level.h"

struct reach;

/* Floods from `start`. The level must outlive the result, which reach_free() frees. */
struct reach *reach_new(const struct level *level, struct point start);
struct reach *reach_copy(const struct reach *reach);
void reach_free(struct reach *reach);

/* Goes on as if a lock held nobody back. */
void reach_unlock(struct reach *reach, int lock);

/* Goes on as an enemy would, which opens no door but may come upon any gate while it is open. */
void reach_as_enemy(struct reach *reach);

bool reach_has(const struct reach *reach, struct point place);

/* Whether the fox can step onto a lever while the gates are swapped, or while they are not. */
bool reach_enters(const struct reach *reach, struct point lever, bool swapped);

/* Whether it has every gem and, if there are any, an exit. */
bool reach_has_goals(const struct reach *reach);

bool reach_is_unlocked(const struct reach *reach, int lock);

/* Whether the flood has ended at a door or gate of this lock anywhere. */
bool reach_is_stopped_by(const struct reach *reach, int lock);

/* One such place, if it has. */
struct point reach_stopped_at(const struct reach *reach, int lock);

struct reach_shape {
    int loops;     /* independent ways round an obstacle or through a portal */
    int dead_ends; /* cells with one way out */
    int squares;   /* blocks of 2 x 2 open cells */
};

struct reach_shape reach_shape(const struct reach *reach);

#endif
