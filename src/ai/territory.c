#include "ai/territory.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    LONGEST_WALK = 4096,  /* cells: the whole of most levels */
    ALL_WALKS = 1 << 20,  /* cells, shared out among a large pack */
    LEAST_POST_SPACE = 4, /* between a guard's gems, so that a patrol covers some ground */
};

/* Lists up to `limit` cells that can be reached from `cells[0]`, nearest first. */
static int walk(const struct grid *grid, int *cells, int limit, uint16_t *seen_by, uint16_t walker)
{
    int count = 1;
    seen_by[cells[0]] = walker;
    for (int next = 0; next < count; next++) {
        struct grid_step steps[GRID_MAX_STEPS];
        int step_count = grid_steps(grid, 4, cells[next], steps);
        for (int i = 0; i < step_count && count < limit; i++) {
            if (seen_by[steps[i].cell] != walker)
                cells[count++] = steps[i].cell;
            seen_by[steps[i].cell] = walker;
        }
    }
    return count;
}

/* The enemies take the corners in turn: top right, bottom left, top left, bottom right. */
static int find_corner(const struct grid *grid, const char *tiles, int enemy, const int *cells,
                       int count)
{
    static const struct point corners[] = {{1, 0}, {0, 1}, {0, 0}, {1, 1}};

    struct point side = corners[enemy % COUNT_OF(corners)];
    int corner = grid_cell(grid, side.x * (grid->width - 1), side.y * (grid->height - 1));
    int best = cells[0], best_distance = grid_cells_apart(grid, best, corner);
    for (int i = 1; i < count; i++) {
        int distance = grid_cells_apart(grid, cells[i], corner);
        if (distance < best_distance && tiles[cells[i]] != '_') {
            best = cells[i];
            best_distance = distance;
        }
    }
    return best;
}

static void find_posts(const struct grid *grid, const char *tiles, struct territory *territory,
                       const int *cells, int count)
{
    int found = 0;
    for (int i = 0; i < count && found < ENEMY_MAX_POSTS; i++) {
        bool wanted = tiles[cells[i]] == '*';
        for (int post = 0; post < found && wanted; post++)
            wanted = grid_cells_apart(grid, territory->posts[post], cells[i]) >= LEAST_POST_SPACE;
        if (wanted)
            territory->posts[found++] = cells[i];
    }
}

struct territory *territory_find_all(const struct grid *grid, const char *tiles,
                                     const struct enemy *enemies, int count)
{
    struct territory *territories = memory_new(count + 1, sizeof *territories);
    int limit = count > ALL_WALKS / LONGEST_WALK ? ALL_WALKS / count : LONGEST_WALK;
    int *cells = memory_new(limit, sizeof *cells);
    uint16_t *seen_by = memory_new(grid->cell_count, sizeof *seen_by);
    for (int enemy = 0; enemy < count; enemy++) {
        struct territory *territory = &territories[enemy];
        cells[0] = territory->home = enemies[enemy].cell;
        int reached = walk(grid, cells, limit, seen_by, (uint16_t)(enemy + 1));
        territory->corner = find_corner(grid, tiles, enemy, cells, reached);
        if (enemy_types[enemies[enemy].kind].guards)
            find_posts(grid, tiles, territory, cells, reached);
    }
    free(seen_by);
    free(cells);
    return territories;
}
