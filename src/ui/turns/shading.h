/* Each cell, coloured by the step that one enemy would take if the fox stood there. */
#ifndef UI_TURNS_SHADING_H
#define UI_TURNS_SHADING_H

#include "ui/turns/aids.h"

enum { SHADING_NO_STEP = -1 };

/* What the enemy would do about a fox on one cell. */
struct reply {
    int way;  /* an `enum direction`, or SHADING_NO_STEP */
    int cost; /* of its route, in steps */
};

/* Zero it to start, which is off. It serves one game. */
struct shading {
    bool is_on;
    int enemy;
    struct reply *replies; /* for `places`, in reading order */
    struct rect places;
    uint64_t hash; /* of the position that they are for */
};

/* Goes on to the next enemy that is awake and in view, or to any if none is; after the last, off.
 */
void shading_cycle(struct shading *shading, const struct maze_view *view);

/* Brings the replies up to date, at little cost if they are. The forecast must be, and lends its
 * fork. Where a slow algorithm would hold up a key, the later cells are left with no step. */
void shading_update(struct shading *shading, struct forecast *forecast, struct rect places);

/* Over a view that has been drawn, with replies for its places. */
void shading_draw(const struct shading *shading, const struct maze_view *view,
                  struct canvas *canvas);

/* Says what the colours mean, in the middle of a row. */
void shading_draw_key(const struct shading *shading, const struct game *game, struct canvas *canvas,
                      int y);

void shading_free(struct shading *shading);

#endif
