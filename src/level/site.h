/* A generated level while it is being furnished, and how places are chosen. Private to level/. */
#ifndef LEVEL_SITE_H
#define LEVEL_SITE_H

#include "base/random.h"
#include "level/reach.h"

enum { SITE_REMEMBERED = 64 };

struct site {
    struct level *level;
    struct random random;
    bool is_mirrored; /* whatever is put on one side is put on the other too */
    struct point start;
    const struct reach *within; /* if not NULL, places are chosen only where this reaches */

    /* The latest things placed, which the next one keeps away from. */
    struct point placed[SITE_REMEMBERED];
    int placed_count;
};

typedef bool site_test(const struct site *site, struct point place);

/*
 * Draws up to `candidates` places that pass a test, and picks the one farthest from what has been
 * placed, favouring dead ends. False if no place passes.
 */
bool site_choose(struct site *site, site_test *test, int candidates, struct point *place);

/* Makes later choices keep away from a place. */
void site_remember(struct site *site, struct point place);

/* Sets a tile and its mirror image; site_put() also remembers the place. */
void site_paint(struct site *site, struct point place, char symbol);
void site_put(struct site *site, struct point place, char symbol);

/* Chooses a place and puts a tile there. */
bool site_add(struct site *site, site_test *test, int candidates, char symbol);

struct point site_mirror(const struct site *site, struct point place);

/* Manhattan distance from the start, or from its mirror image if that is nearer. */
int site_distance(const struct site *site, struct point place);

bool site_is_floor(const struct site *site, struct point place);

/* Whether a cell has walls on two opposite sides and open cells on the other two. */
bool site_is_passage(const struct site *site, struct point place);

/* For a wall that could be hollowed out without making a way through, its open side; or -1. */
int site_alcove_side(const struct site *site, struct point place);
bool site_is_alcove(const struct site *site, struct point place);

/* Adds the exit, and `doors` kinds of door and `gates` sets of gates with what opens them. */
void site_add_locks(struct site *site, int doors, int gates);

/*
 * Opens walls between corridors as gates, if a lever or a timer works them. They are short cuts, so
 * nothing depends on them. If the level still has no gate, the lever and the timer are removed.
 */
void site_add_short_cuts(struct site *site, int count);

#endif
