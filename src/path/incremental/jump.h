/*
 * The search of a large map, by jumps. Each part builds on the one before: lines, the map as jumps
 * see it, the graph of jumps, the tree and the chase. docs/planner.md has the proof.
 */
#ifndef PATH_INCREMENTAL_JUMP_H
#define PATH_INCREMENTAL_JUMP_H

#include "path/incremental/chase.h"

/*
 * A line is the route between two cells over open floor, by the rule among equals.
 *
 * It has at most two legs. Walking back from the target, the leg whose direction comes first in
 * `enum direction` is taken first; so a hunter with 8 moves goes diagonally and then straight.
 * `legs[0]` is that one, and has no steps only if the two cells are one.
 */
struct sight_line {
    struct leg {
        int direction, steps;
    } legs[2];
};

static inline struct sight_line line_between(int moves, struct point from, struct point to)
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
    return first.steps ? (struct sight_line){{first, second}}
                       : (struct sight_line){{second, first}};
}

static inline struct point point_moved(struct point point, int direction, int count)
{
    static const struct point steps[8] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                          {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
    return (struct point){point.x + count * steps[direction].x,
                          point.y + count * steps[direction].y};
}

static inline int64_t line_cost(int moves, struct point from, struct point to)
{
    int across = abs(from.x - to.x), down = abs(from.y - to.y);
    int diagonals = moves == 4 ? 0 : across < down ? across : down;
    return (across + down - 2 * diagonals) * COST_STEP + diagonals * COST_DIAGONAL;
}

/* A rectangle of cells, both ends included. */
struct box {
    int16_t left, top, right, bottom;
};

static inline struct box box_around(struct point point, int margin)
{
    return (struct box){(int16_t)(point.x - margin), (int16_t)(point.y - margin),
                        (int16_t)(point.x + margin), (int16_t)(point.y + margin)};
}

static inline void box_include(struct box *box, struct point point)
{
    box->left = (int16_t)(point.x < box->left ? point.x : box->left);
    box->top = (int16_t)(point.y < box->top ? point.y : box->top);
    box->right = (int16_t)(point.x > box->right ? point.x : box->right);
    box->bottom = (int16_t)(point.y > box->bottom ? point.y : box->bottom);
}

static inline bool box_meets(struct box first, struct box second)
{
    return ((first.right - second.left) | (second.right - first.left) |
            (first.bottom - second.top) | (second.bottom - first.top)) >= 0;
}

/* jump_map.c */

/* For each bit, that of the cell before it in its line, and that of the cell after. */
static inline uint64_t bits_before(const uint64_t *word)
{
    return word[0] << 1 | word[-1] >> 63;
}

static inline uint64_t bits_after(const uint64_t *word)
{
    return word[0] >> 1 | word[1] << 63;
}

/* Changes are noted by tiles of this many cells each way. */
enum { JUMP_TILE = 16 };

struct jump_map {
    const struct grid *grid;
    uint64_t revision; /* of the grid */
    uint8_t *costs;    /* by cell: the grid's, or a lower one where a rise has been put off */
    bool is_behind;    /* some rise may have been put off */
    int floor;         /* the cost of nearly every open cell, and the lowest */
    bool has_rough;    /* some cell is rough, or has been */

    /* A bit for each cell, along the rows and along the columns. */
    struct bit_lines {
        int words, count;      /* in a line, and of lines */
        uint64_t *open, *dear; /* a portal counts as dear */
    } lines[2];

    /* The map once for each straight direction, laid out so that a step that way is the next bit.
     */
    struct scan_view {
        struct scan_word {
            uint64_t stops, open;
        } *words;
        int origin, per_x, per_y;
    } views[4];
    uint64_t *rough; /* along the rows */

    uint64_t changes; /* how many times `costs` has taken some in */
    uint64_t *tiles;  /* that count, as each tile last changed */
    int tiles_across;
    struct int_list flood;
};

void jump_map_init(struct jump_map *map, const struct grid *grid);
void jump_map_release(struct jump_map *map);

/* How many times a scan would stop on an open cell, in all four directions. */
int64_t jump_map_count_stops(const struct jump_map *map);

/* Reads the grid's changes. A few that make cells dearer are put off. */
void jump_map_update(struct jump_map *map);

/* Takes in what was put off at and beside a cell, and all that touches it; or everywhere. */
void jump_map_catch_up_at(struct jump_map *map, int cell);
void jump_map_catch_up(struct jump_map *map);

/* Whether a box may have changed since `changes` was this. */
static inline bool jump_map_changed(const struct jump_map *map, struct box box, uint64_t since)
{
    /* A box may reach one cell past the padding. */
    unsigned left = (unsigned)(box.left + 2) / JUMP_TILE,
             right = (unsigned)(box.right + 2) / JUMP_TILE;
    unsigned top = (unsigned)(box.top + 2) / JUMP_TILE,
             bottom = (unsigned)(box.bottom + 2) / JUMP_TILE;
    for (unsigned y = top; y <= bottom; y++)
        for (unsigned x = left; x <= right; x++)
            if (map->tiles[y * map->tiles_across + x] > since)
                return true;
    return false;
}

static inline bool jump_map_is_rough(const struct jump_map *map, struct point point)
{
    unsigned x = (unsigned)point.x + 1;
    return map->has_rough && map->rough[(point.y + 1) * map->lines[0].words + x / 64] >> x % 64 & 1;
}

/* jump_graph.c */

enum {
    ANY_HEADING = DIRECTION_PORTAL, /* of a root or a rough cell, where a route may go any way */
    STRAIGHT_HEADINGS,              /* of a root that is to have no sweeps */
};

/* A cell and the heading with which a route comes to it. They are numbered from 1. */
struct jump_point {
    int16_t x, y;
    uint8_t heading;
    bool is_scanned;
    uint16_t jump_count;
    uint16_t sweeps[4]; /* by diagonal: how many steps its sweep took */
    struct box seen;    /* holds every cell that its jumps depend on */
    int first_jump;
    int sibling;      /* another point of the same cell, or 0 */
    uint64_t checked; /* the map's `changes` when its jumps were last known to hold */
};

static inline struct jump_point jump_point_at(struct point place, int heading)
{
    return (struct jump_point){(int16_t)place.x, (int16_t)place.y, .heading = (uint8_t)heading};
}

static inline struct point jump_point_place(const struct jump_point *point)
{
    return (struct point){point->x, point->y};
}

/* It repeats its point's place, so that a search need not wait for the point to be read. */
struct jump {
    int length; /* its cost is this times `entry` */
    int point;
    int eldest; /* the first point that its cell had, which stands for the cell */
    unsigned x : 12, y : 12, entry : 8;
};

struct jump_graph {
    struct jump_map map;
    int moves;
    struct cell_map eldest; /* by cell */
    struct jump_point *points;
    size_t point_count, point_capacity;
    struct jump *jumps;
    size_t jump_count, jump_capacity;
    int64_t work; /* of all searches so far: each point and each jump counts as a cell would */

    /* For detours.c: how many words it may fill in vain, as ties have cost; and its room. */
    int64_t tie_credit;
    uint64_t *layers;
    size_t layer_capacity;
};

/* Whether nearly all of a grid's open cells have its lowest cost. */
bool jump_graph_suits(const struct grid *grid);

/* NULL if the map has so many jump points that their memory could be too much. */
struct jump_graph *jump_graph_new(const struct grid *grid, int moves);
void jump_graph_free(struct jump_graph *graph);

/* Whether the graph must be made anew: it has outgrown its memory, or the floor's cost is another.
 */
bool jump_graph_is_spent(const struct jump_graph *graph);

/* Finds the jumps from a point that the graph does not keep. They last until the next scan. */
void jump_graph_scan_root(struct jump_graph *graph, struct jump_point *root);

/* The slow half of jump_graph_point(). */
void jump_graph_refresh(struct jump_graph *graph, int number);

/* A point with its jumps up to date. This may move the graph's points and jumps. */
static inline const struct jump_point *jump_graph_point(struct jump_graph *graph, int number)
{
    if (!graph->points[number].is_scanned || graph->points[number].checked != graph->map.changes)
        jump_graph_refresh(graph, number);
    return &graph->points[number];
}

/* Whether the scans from a point come to an open cell. One that is not scanned may go any way. */
bool jump_graph_reaches(const struct jump_graph *graph, const struct jump_point *from,
                        struct point to);

/* Whether one jump from a point comes to a cell at this cost, and with this heading. */
bool jump_graph_holds(const struct jump_graph *graph, const struct jump_point *from,
                      struct point to, int64_t cost, int heading);

/* Orders the jumps to one cell as a walk back over cells would try them: the lower, the sooner. */
int64_t jump_graph_rank(const struct jump_graph *graph, const struct jump_point *from,
                        struct point to);

/* The first cell of a line that the grid does not let it enter as jumps would, or GRID_NO_CELL. */
int jump_graph_find_obstacle(const struct jump_graph *graph, int from, int to);

/*
 * Whether the grid allows the trail: its last `new_lines`, and any other near these changes. What
 * was put off and stands in its way is taken in.
 */
bool jump_graph_check_trail(struct jump_graph *graph, const struct trail *trail, size_t new_lines,
                            const struct grid_change *changes, size_t count);

/* detours.c */

/*
 * Adds the route over the graph's map to a trail that is just begun, if the map suits and the route
 * has few enough detours for the credit.
 */
bool detours_find_route(struct jump_graph *graph, struct chase *chase, const struct plan *plan);

/* jump_tree.c */

void jump_tree_free(struct jump_tree *tree);
size_t jump_tree_memory(const struct jump_tree *tree);

/* jump_chase.c */

/* As chase_plan(), for a query whose ends are open and differ. It need not have a route. */
bool chase_plan_by_jumps(struct chase *chase, struct jump_graph *graph, int64_t most,
                         struct plan *plan);

#endif
