/* Chooses where the things in a generated level go. Private to level/generate/. */
#ifndef LEVEL_GENERATE_PLACEMENT_H
#define LEVEL_GENERATE_PLACEMENT_H

#include "base/random.h"
#include "level/reach.h"

enum { PLACEMENT_REMEMBERED = 64 };

struct placement {
    struct level *level;
    struct random random;
    bool is_mirrored; /* whatever is put on one side is put on the other too */
    struct point start;
    const struct reach *within; /* if not NULL, places are chosen only where this reaches */

    /* The latest things placed, which the next one keeps away from. */
    struct point placed[PLACEMENT_REMEMBERED];
    int placed_count;
};

typedef bool placement_test(const struct placement *placement, struct point place);

/*
 * Draws up to `candidates` places that pass a test, and picks the one farthest from what has been
 * placed, favouring dead ends. False if no place passes.
 */
bool placement_choose(struct placement *placement, placement_test *test, int candidates,
                      struct point *place);

/* Makes later choices keep away from a place. */
void placement_remember(struct placement *placement, struct point place);

/* Sets a tile and its mirror image; placement_put() also remembers the place. */
void placement_paint(struct placement *placement, struct point place, char symbol);
void placement_put(struct placement *placement, struct point place, char symbol);

/* Chooses a place and puts a tile there. */
bool placement_add(struct placement *placement, placement_test *test, int candidates, char symbol);

struct point placement_mirror(const struct placement *placement, struct point place);

/* Manhattan distance from the start, or from its mirror image if that is nearer. */
int placement_distance(const struct placement *placement, struct point place);

bool placement_is_floor(const struct placement *placement, struct point place);

/* Whether a cell has walls on two opposite sides and open cells on the other two. */
bool placement_is_passage(const struct placement *placement, struct point place);

/* For a wall that could be hollowed out without making a way through, its open side; or -1. */
int placement_alcove_side(const struct placement *placement, struct point place);
bool placement_is_alcove(const struct placement *placement, struct point place);

/* A cell in a thin wall that goes on to both sides, so that a way through saves some steps. */
bool placement_is_thin_wall(const struct placement *placement, struct point place);

/* Adds the exit, and `doors` kinds of door and `gates` sets of gates with what opens them. */
void placement_add_locks(struct placement *placement, int doors, int gates);

/*
 * Opens walls between corridors as gates, if a lever, tripwire or timer works them. They are short
 * cuts, so nothing depends on them. If the level still has no gate, the lever and the timer are
 * removed.
 */
void placement_add_short_cuts(struct placement *placement, int count);

#endif
