#include "ai/territory.h"

#include "base/memory.h"
#include "game/board.h"

#include <stdlib.h>

enum {
    LONGEST_WALK = 4096,  /* cells: the whole of most levels */
    ALL_WALKS = 1 << 20,  /* cells, shared out among a large pack */
    LEAST_WARD_SPACE = 4, /* between a warden's gems, so that a patrol covers some ground */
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
static int find_corner(const struct game *game, int enemy, const int *cells, int count)
{
    static const struct point corners[] = {{1, 0}, {0, 1}, {0, 0}, {1, 1}};
    const struct grid *grid = game->grid;
    struct point side = corners[enemy % COUNT_OF(corners)];
    int corner = grid_cell(grid, side.x * (grid->width - 1), side.y * (grid->height - 1));
    int best = cells[0], best_distance = grid_cells_apart(grid, best, corner);
    for (int i = 1; i < count; i++) {
        int distance = grid_cells_apart(grid, cells[i], corner);
        if (distance < best_distance && game->board->tiles[cells[i]] != '_') {
            best = cells[i];
            best_distance = distance;
        }
    }
    return best;
}

static void find_wards(const struct game *game, struct territory *territory, const int *cells,
                       int count)
{
    int found = 0;
    for (int i = 0; i < count && found < TERRITORY_MAX_WARDS; i++) {
        bool wanted = game->board->tiles[cells[i]] == '*';
        for (int ward = 0; ward < found && wanted; ward++)
            wanted =
                grid_cells_apart(game->grid, territory->wards[ward], cells[i]) >= LEAST_WARD_SPACE;
        if (wanted)
            territory->wards[found++] = cells[i];
    }
}

void territories_survey(struct game *game)
{
    int limit =
        game->enemy_count > ALL_WALKS / LONGEST_WALK ? ALL_WALKS / game->enemy_count : LONGEST_WALK;
    int *cells = memory_new(limit, sizeof *cells);
    uint16_t *seen_by = memory_new(game->grid->cell_count, sizeof *seen_by);
    for (int enemy = 0; enemy < game->enemy_count; enemy++) {
        struct territory *territory = &game->territories[enemy];
        cells[0] = territory->home;
        int count = walk(game->grid, cells, limit, seen_by, (uint16_t)(enemy + 1));
        territory->corner = find_corner(game, enemy, cells, count);
        if (game->enemies[enemy].kind == TILE_WARDEN)
            find_wards(game, territory, cells, count);
    }
    free(seen_by);
    free(cells);
}
