/* Plans on a lattice: cells at odd places, and walls between them at even ones. */
#include "level/generate/carve.h"

#include "base/memory.h"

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
    struct point *trail = memory_resize(NULL, (size_t)columns * (size_t)rows, sizeof *trail);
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
