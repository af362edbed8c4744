/*
 * The ground plans. Mazes and rooms lie on a lattice, with cells at odd places and walls between
 * them at even ones. Caves and the arena follow.
 */
#include "level/generate/carve.h"

#include "base/memory.h"
#include "level/reach.h"

#include <stdlib.h>
#include <string.h>

void carve_fill(struct level *level, struct point from, struct point to, char symbol)
{
    int left = from.x < to.x ? from.x : to.x, top = from.y < to.y ? from.y : to.y;
    for (int y = top; y <= top + abs(to.y - from.y); y++)
        memset(level->tiles + y * level->width + left, symbol, abs(to.x - from.x) + 1);
}

/* Depth-first search, which goes straight on `straightness` times in 100 if it can. */
static void carve_tree(struct level *level, struct random *random, int straightness)
{
    int columns = level->width / 2, rows = level->height / 2, count = 1, heading = 0;
    struct point *trail = memory_resize(nullptr, (size_t)columns * (size_t)rows, sizeof *trail);
    trail[0].x = 1 + 2 * random_below(random, columns);
    trail[0].y = 1 + 2 * random_below(random, rows);
    level_set(level, trail[0], '.');
    while (count) {
        struct point here = trail[count - 1];
        int choices[4], choice_count = 0;
        bool can_go_on = false;
        for (int side = 0; side < 4; side++) {
            if (level_at(level, level_step(here, side, 2)) == '#') {
                choices[choice_count++] = side;
                can_go_on |= side == heading;
            }
        }
        if (!choice_count) {
            count--;
            continue;
        }
        if (!can_go_on || random_below(random, 100) >= straightness)
            heading = choices[random_below(random, choice_count)];
        trail[count++] = level_step(here, heading, 2);
        level_set(level, level_step(here, heading, 1), '.');
        level_set(level, trail[count - 1], '.');
    }
    free(trail);
}

void carve_perfect(struct level *level, struct random *random)
{
    carve_tree(level, random, 0);
}

/* Opens one more wall of a cell, preferring one that also mends a dead end behind it. */
static void open_wall(struct level *level, struct random *random, struct point cell)
{
    int first = random_below(random, 4), chosen = -1;
    for (int turn = 0; turn < 4; turn++) {
        int side = (first + turn) % 4;
        struct point beyond = level_step(cell, side, 2);
        if (level_at(level, level_step(cell, side, 1)) == '#' && level_at(level, beyond) &&
            (chosen < 0 || level_ways_out(level, beyond) == 1))
            chosen = side;
    }
    if (chosen >= 0)
        level_set(level, level_step(cell, chosen, 1), '.');
}

void carve_braid(struct level *level, struct random *random)
{
    carve_tree(level, random, 35);
    for (int y = 1; y < level->height; y += 2) {
        for (int x = 1; x < level->width; x += 2) {
            /* Long corridors with no turning are traps, so some get a side opening too. */
            int ways = level_ways_out(level, (struct point){x, y});
            if (ways == 1 || (ways == 2 && random_below(random, 100) < 14))
                open_wall(level, random, (struct point){x, y});
        }
    }
}

/* A rectangle of floor, with its corners on cells. */
struct room {
    struct point from, to;
};

enum { SMALLEST_ROOM = 3, LARGEST_ROOM = 11, DOORWAY_SPACING = 8 };

static void decorate_room(struct level *level, struct random *random, struct room room)
{
    struct point from = {room.from.x + 1, room.from.y + 1}, to = {room.to.x - 1, room.to.y - 1};
    bool is_narrow = from.x == to.x || from.y == to.y;
    int style = random_below(random, 4);
    if (style == 0) { /* a colonnade */
        for (int y = from.y; y <= to.y; y += 2)
            for (int x = from.x; x <= to.x; x += 2)
                level_set(level, (struct point){x, y}, '#');
    } else if (style == 1 && !is_narrow) { /* a pillar in each corner */
        for (int corner = 0; corner < 4; corner++)
            level_set(level, (struct point){corner & 1 ? from.x : to.x, corner & 2 ? from.y : to.y},
                      '#');
    } else if (style == 2 && !is_narrow) { /* a table */
        carve_fill(level, (struct point){from.x + 1, from.y + 1},
                   (struct point){to.x - 1, to.y - 1}, '#');
    }
}

/* A wall at an even place, with doorways at odd ones, where no later wall can block them. */
static void build_wall(struct level *level, struct random *random, struct point from, int side,
                       int length)
{
    /* Two doorways make a loop, so only the shortest walls have one. */
    int cells = length / 2 + 1, doorways = length < 7 ? 1 : 2 + (length - 7) / DOORWAY_SPACING;
    carve_fill(level, from, level_step(from, side, length - 1), '#');
    for (int i = 0; i < doorways; i++) {
        int cell = carve_between(random, i * cells / doorways, (i + 1) * cells / doorways - 1);
        level_set(level, level_step(from, side, 2 * cell), '.');
    }
}

/* Each cut falls near the middle, so the depth is logarithmic. */
static void divide_room(struct level *level, struct random *random, struct room room)
{
    int width = room.to.x - room.from.x + 1, height = room.to.y - room.from.y + 1;
    bool upright = width > height || (width == height && random_below(random, 2));
    int length = upright ? width : height;
    if (length <= 2 * SMALLEST_ROOM ||
        (length <= LARGEST_ROOM && width * height <= carve_between(random, 25, 70))) {
        decorate_room(level, random, room);
        return;
    }
    int margin = length / 3 > SMALLEST_ROOM ? length / 3 : SMALLEST_ROOM;
    int cut = 1 + 2 * carve_between(random, margin / 2, (length - margin - 2) / 2);
    int across = upright ? DIRECTION_RIGHT : DIRECTION_DOWN;
    build_wall(level, random, level_step(room.from, across, cut),
               upright ? DIRECTION_DOWN : DIRECTION_RIGHT, upright ? height : width);
    divide_room(level, random, (struct room){room.from, level_step(room.to, across, cut - length)});
    divide_room(level, random, (struct room){level_step(room.from, across, cut + 1), room.to});
}

void carve_rooms(struct level *level, struct random *random)
{
    struct room whole = {{1, 1}, {level->width - 2, level->height - 2}};
    carve_fill(level, whole.from, whole.to, '.');
    divide_room(level, random, whole);
}

enum { ROCK_PER_CENT = 51, SMOOTHINGS = 3, NET_SPACING = 8 };

/* A cell becomes rock if most of the 3 x 3 block round it is. */
static void smooth(struct level *level)
{
    int width = level->width;
    char *before = memory_copy(level->tiles, level->height, width);
    for (int y = 1; y < level->height - 1; y++) {
        for (int x = 1; x < width - 1; x++) {
            int rocks = 0;
            for (const char *row = before + (y - 1) * width; row <= before + (y + 1) * width;
                 row += width)
                rocks += (row[x - 1] == '#') + (row[x] == '#') + (row[x + 1] == '#');
            level->tiles[y * width + x] = rocks >= 5 ? '#' : '.';
        }
    }
    free(before);
}

static void carve_tunnel(struct level *level, struct random *random, struct point from,
                         struct point to)
{
    for (;;) {
        level_set(level, from, '.');
        int across = abs(to.x - from.x), down = abs(to.y - from.y);
        if (!across && !down)
            return;
        if (random_below(random, across + down) < across)
            from.x += to.x > from.x ? 1 : -1;
        else
            from.y += to.y > from.y ? 1 : -1;
    }
}

/* A place in one of `parts` equal stretches of a side, off the border. */
static int place_in_part(struct random *random, int side, int part, int parts)
{
    return carve_between(random, 1 + part * (side - 2) / parts, (part + 1) * (side - 2) / parts);
}

/* Joins a rough lattice of junctions with tunnels, and returns one of them. */
static struct point carve_net(struct level *level, struct random *random)
{
    int columns = level->width < 2 * NET_SPACING ? 2 : (level->width + 2) / NET_SPACING;
    int rows = level->height < 2 * NET_SPACING ? 2 : (level->height + 4) / NET_SPACING;
    struct point *junctions = memory_new(columns, sizeof *junctions), junction = {1, 1};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            junction.x = place_in_part(random, level->width, column, columns);
            junction.y = place_in_part(random, level->height, row, rows);
            if (column)
                carve_tunnel(level, random, junction, junctions[column - 1]);
            if (row && (!column || column == columns - 1 || random_below(random, 4)))
                carve_tunnel(level, random, junction, junctions[column]);
            junctions[column] = junction;
        }
    }
    free(junctions);
    return junction;
}

/*
 * Caves: noise smoothed by a cellular automaton. A net of winding tunnels then joins the chambers
 * and gives them loops, and what the net does not touch is filled in.
 */
void carve_caves(struct level *level, struct random *random)
{
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            if (random_below(random, 100) >= ROCK_PER_CENT && x && y && x < level->width - 1 &&
                y < level->height - 1)
                level_set(level, (struct point){x, y}, '.');
    for (int round = 0; round < SMOOTHINGS; round++)
        smooth(level);
    struct reach *reach = reach_new(level, carve_net(level, random));
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++)
            level_set(level, (struct point){x, y},
                      reach_has(reach, (struct point){x, y}) ? '.' : '#');
    reach_free(reach);
}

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

/*
 * An arcade arena: a street plan for the left half, mirrored. Streets are then closed so that the
 * blocks between them join into L, T and S shapes, but never so as to leave a dead end.
 */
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
