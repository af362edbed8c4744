/*
 * The route between two cells over open floor, by the rule among equals.
 *
 * It has at most two legs. Walking back from the target, the leg whose direction comes first in
 * `enum direction` is taken first; so a hunter with 8 moves goes diagonally and then straight.
 */
#ifndef PATH_INCREMENTAL_LINE_H
#define PATH_INCREMENTAL_LINE_H

#include "grid/grid.h"

/* Seen from the target: `legs[0]` leaves it, and has no steps only if the two cells are one. */
struct line {
    struct leg {
        int direction, steps;
    } legs[2];
};

static inline struct line line_between(int moves, struct point from, struct point to)
{
    struct leg upright = {from.y < to.y ? DIRECTION_UP : DIRECTION_DOWN, abs(from.y - to.y)};
    struct leg level = {from.x > to.x ? DIRECTION_RIGHT : DIRECTION_LEFT, abs(from.x - to.x)};
    bool upright_first =
        moves == 8 ? upright.steps > level.steps : upright.direction < level.direction;
    struct leg first = upright_first ? upright : level, second = upright_first ? level : upright;
    if (moves == 8) {
        first.steps -= second.steps;
        if (from.x > to.x)
            second.direction = from.y < to.y ? DIRECTION_UP_RIGHT : DIRECTION_DOWN_RIGHT;
        else
            second.direction = from.y < to.y ? DIRECTION_UP_LEFT : DIRECTION_DOWN_LEFT;
    }
    return first.steps ? (struct line){{first, second}} : (struct line){{second, first}};
}

static inline int64_t line_cost(int moves, struct point from, struct point to)
{
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    int diagonals = moves == 4 ? 0 : across < down ? across : down;
    return (across + down - 2 * diagonals) * COST_STEP + diagonals * COST_DIAGONAL;
}

/* Orders the lines to one target as a walk back from it would try them: the lower, the sooner. */
static inline int line_rank(struct line line)
{
    int turn = (GRID_MAX_SIDE - line.legs[0].steps) * GRID_MAX_STEPS + line.legs[1].direction;
    return line.legs[0].direction * (GRID_MAX_SIDE + 1) * GRID_MAX_STEPS +
           (line.legs[1].steps ? turn : 0);
}

#endif
