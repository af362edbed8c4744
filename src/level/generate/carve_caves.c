/*
 * Caves: noise smoothed by a cellular automaton. A net of winding tunnels then joins the chambers
 * and gives them loops, and what the net does not touch is filled in.
 */
#include "level/generate/carve.h"

#include "base/memory.h"
#include "level/reach.h"

#include <stdlib.h>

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
