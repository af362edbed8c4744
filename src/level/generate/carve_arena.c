/*
 * An arcade arena: a street plan for the left half, mirrored. Streets are then closed so that the
 * blocks between them join into L, T and S shapes, but never so as to leave a dead end.
 */
#include "level/generate/carve.h"

#include "base/memory.h"

#include <stdlib.h>

/* From the middle to the street that runs round the pen. */
enum { RING_ACROSS = CARVE_PEN_REACH + 2, RING_DOWN = 2 };

/* In blocks. Larger pieces would leave long streets with no turning. */
enum { LARGEST_PIECE = 3 };

struct arena {
    struct level *level;
    struct random *random;
    struct int_list xs, ys; /* of the streets, rising; the last of `xs` is the middle */
    int *pieces, *sizes; /* for each block of the left half, the first of its piece; and its size */
};

bool carve_has_pen(int width, int height)
{
    return width >= 2 * RING_ACROSS + 7 && height >= 2 * RING_DOWN + 7;
}

/* Adds streets from `from` to `to`, with blocks of 1 to 3 cells between them. */
static void add_streets(struct random *random, struct int_list *places, int from, int to)
{
    for (int place = from; place < to;) {
        int_list_add(places, place);
        int gap = 2 + random_below(random, 7) / 3;
        place += to - place - gap < 2 ? to - place : gap;
    }
    int_list_add(places, to);
}

static void fill_mirrored(struct level *level, struct point from, struct point to, char symbol)
{
    carve_fill(level, from, to, symbol);
    carve_fill(level, (struct point){level->width - 1 - from.x, from.y},
               (struct point){level->width - 1 - to.x, to.y}, symbol);
}

static bool is_by_pen(const struct level *level, struct point place)
{
    return carve_has_pen(level->width, level->height) &&
           place.x >= level->width / 2 - RING_ACROSS &&
           abs(place.y - level->height / 2) <= RING_DOWN;
}

/*
 * Closes the street between two blocks, or between a block and its mirror image. One of them is
 * still alone, so blocks never form a ring that would cut the streets in two.
 */
static void try_closing(struct arena *arena, struct point from, struct point to, int first,
                        int second)
{
    struct level *level = arena->level;
    int side = from.x == to.x ? DIRECTION_DOWN : DIRECTION_RIGHT;
    /* A crossing in the middle loses the street's mirror image too. */
    int lost = side == DIRECTION_RIGHT && to.x == level->width / 2 ? 2 : 1;
    int lone = arena->sizes[arena->pieces[second]] == 1 ? second : first;
    int piece = arena->pieces[lone == first ? second : first];
    if (arena->sizes[arena->pieces[lone]] > 1 || arena->sizes[piece] == LARGEST_PIECE ||
        level_ways_out(level, from) < 3 || level_ways_out(level, to) < 2 + lost ||
        (is_by_pen(level, from) && is_by_pen(level, to)))
        return;
    arena->pieces[lone] = piece;
    arena->sizes[piece]++;
    fill_mirrored(level, level_step(from, side, 1), level_step(to, side, -1), '#');
}

static void join_blocks(struct arena *arena)
{
    int across = (int)arena->xs.count - 1, down = (int)arena->ys.count - 1;
    const int *xs = arena->xs.items, *ys = arena->ys.items;
    arena->pieces = memory_new((size_t)across * (size_t)down, sizeof *arena->pieces);
    arena->sizes = memory_new((size_t)across * (size_t)down, sizeof *arena->sizes);
    for (int block = 0; block < across * down; block++) {
        arena->pieces[block] = block;
        arena->sizes[block] = 1;
    }
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            int block = row * across + column, first = random_below(arena->random, 2);
            struct point corner = {xs[column + 1], ys[row + 1]};
            /* The street to its right, then the one below it; or the other way round. */
            for (int turn = first; turn < first + 2; turn++) {
                if (random_below(arena->random, 4) == 0)
                    continue;
                if (turn != 1)
                    try_closing(arena, (struct point){corner.x, ys[row]}, corner, block,
                                column + 1 < across ? block + 1 : block);
                else if (row + 1 < down)
                    try_closing(arena, (struct point){xs[column], corner.y}, corner, block,
                                block + across);
            }
        }
    }
}

void carve_arena(struct level *level, struct random *random)
{
    struct point middle = {level->width / 2, level->height / 2};
    struct point last = {level->width - 2, level->height - 2};
    struct arena arena = {.level = level, .random = random};
    if (carve_has_pen(level->width, level->height)) {
        add_streets(random, &arena.xs, 1, middle.x - RING_ACROSS);
        int_list_add(&arena.xs, middle.x);
        add_streets(random, &arena.ys, 1, middle.y - RING_DOWN);
        add_streets(random, &arena.ys, middle.y + RING_DOWN, last.y);
    } else {
        /* The narrowest arena has no room for a street down its middle. */
        add_streets(random, &arena.xs, 1, middle.x > 2 ? middle.x : 1);
        add_streets(random, &arena.ys, 1, last.y);
    }
    for (size_t i = 0; i < arena.xs.count; i++)
        fill_mirrored(level, (struct point){arena.xs.items[i], 1},
                      (struct point){arena.xs.items[i], last.y}, '.');
    for (size_t i = 0; i < arena.ys.count; i++)
        carve_fill(level, (struct point){1, arena.ys.items[i]},
                   (struct point){last.x, arena.ys.items[i]}, '.');

    join_blocks(&arena);
    if (carve_has_pen(level->width, level->height))
        fill_mirrored(level, level_step(middle, DIRECTION_LEFT, CARVE_PEN_REACH), middle, '.');
    free(arena.pieces);
    free(arena.sizes);
    free(arena.xs.items);
    free(arena.ys.items);
}
