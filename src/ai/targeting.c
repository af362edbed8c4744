#include "ai/targeting.h"

#include "ai/territory.h"
#include "game/board.h"

#include <stdlib.h>

enum {
    LURCHER_LEAD = 5,     /* steps ahead of the fox */
    NEAREST_JUNCTION = 3, /* the fox is through a nearer one before a flanker could matter */
    FARTHEST_JUNCTION = 12,
    HEADING_BIAS = 3, /* in steps: a running fox is likelier to keep going than to turn */
    FLIGHT_LENGTH = 8,
    CUNNING_RANGE = 160, /* from farther off a pack heads for the fox, and so shares one search */
    STRAIGHT_EXITS = 0xf,
    LEG_HOME = TERRITORY_MAX_WARDS, /* the legs before it lead to the wards */
};

/* Someone following a passage. */
struct walker {
    int cell;
    int direction;
};

static unsigned ways_on(const struct grid *grid, struct walker walker)
{
    return grid->exits[walker.cell] & STRAIGHT_EXITS & ~(1U << (walker.direction ^ 2));
}

/* Goes straight on, or round a bend. False at a dead end, or where a choice must be made. */
static bool walk_on(const struct grid *grid, struct walker *walker)
{
    unsigned ways = ways_on(grid, *walker);
    if (!(ways >> walker->direction & 1)) {
        if (!ways || ways & (ways - 1))
            return false;
        walker->direction = __builtin_ctz(ways);
    }
    walker->cell += grid->offsets[walker->direction];
    return true;
}

static int find_ahead(const struct game *game)
{
    const struct fox *fox = &game->state.fox;
    struct walker walker = {fox->cell, fox->heading};
    for (int steps = 0; fox->running && steps < LURCHER_LEAD; steps++)
        if (!walk_on(game->grid, &walker))
            break;
    return walker.cell;
}

/* The junction that a way out of a cell leads to, or GRID_NO_CELL for a dead end. */
static int find_junction(const struct grid *grid, int cell, int direction)
{
    struct walker walker = {cell + grid->offsets[direction], direction};
    for (int steps = 1; steps < FARTHEST_JUNCTION; steps++) {
        unsigned ways = ways_on(grid, walker);
        if (!ways)
            return GRID_NO_CELL;
        if ((ways & (ways - 1) && steps >= NEAREST_JUNCTION) || !walk_on(grid, &walker))
            break;
    }
    return walker.cell;
}

/* The cell of the nearest enemy that the fox would be running from, or GRID_NO_CELL. */
static int find_threat(const struct game *game)
{
    int threat = GRID_NO_CELL, nearest = INT32_MAX;
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        if (enemy->state != ENEMY_CHASING || enemy->kind == TILE_FLANKER)
            continue;
        int distance = grid_cells_apart(game->grid, enemy->cell, game->state.fox.cell);
        if (distance < nearest) {
            nearest = distance;
            threat = enemy->cell;
        }
    }
    return threat;
}

static int find_escape(const struct game *game)
{
    const struct grid *grid = game->grid;
    const struct fox *fox = &game->state.fox;
    int threat = find_threat(game), best = fox->cell, best_appeal = -1;
    for (unsigned ways = grid->exits[fox->cell] & STRAIGHT_EXITS; ways; ways &= ways - 1) {
        int direction = __builtin_ctz(ways);
        int junction = find_junction(grid, fox->cell, direction);
        if (junction == GRID_NO_CELL)
            continue;
        int appeal = (threat == GRID_NO_CELL ? 0 : grid_cells_apart(grid, threat, junction)) +
                     (direction == (int)fox->heading ? HEADING_BIAS : 0);
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = junction;
        }
    }
    return best;
}

/* The cell farthest from the fox on a short run that always takes the step most away from it. */
static int find_refuge(const struct game *game, int cell)
{
    const struct grid *grid = game->grid;
    int fox = game->state.fox.cell, previous = cell;
    int refuge = cell, refuge_distance = grid_cells_apart(grid, cell, fox);
    for (int length = 0; length < FLIGHT_LENGTH; length++) {
        int next = GRID_NO_CELL, next_distance = 0;
        for (unsigned ways = grid->exits[cell] & STRAIGHT_EXITS; ways;) {
            int neighbour = grid_take_exit(grid, cell, &ways).cell;
            int distance = grid_cells_apart(grid, neighbour, fox);
            if (neighbour != previous && distance > next_distance) {
                next = neighbour;
                next_distance = distance;
            }
        }
        if (next == GRID_NO_CELL)
            break;
        previous = cell;
        cell = next;
        if (next_distance > refuge_distance) {
            refuge = next;
            refuge_distance = next_distance;
        }
    }
    return refuge;
}

static bool is_ward_left(const struct game *game, const struct territory *territory, int ward)
{
    return territory->wards[ward] != GRID_NO_CELL && !game->board->gone[territory->wards[ward]];
}

/* A warden walks round its gems and home. With none left, it guards the exit or others' gems. */
static int find_post(const struct game *game, int enemy)
{
    const struct territory *territory = &game->territories[enemy];
    int leg = game->enemies[enemy].leg;
    if (leg == LEG_HOME)
        return territory->home;
    for (int i = 0; i < TERRITORY_MAX_WARDS; i++)
        if (is_ward_left(game, territory, (leg + i) % TERRITORY_MAX_WARDS))
            return territory->wards[(leg + i) % TERRITORY_MAX_WARDS];
    if (game->exit != GRID_NO_CELL)
        return game->exit;
    return game->state.gems_left ? board_first_gem(game) : territory->corner;
}

uint8_t targeting_next_post(const struct game *game, int enemy)
{
    const struct territory *territory = &game->territories[enemy];
    int leg = game->enemies[enemy].leg;
    if (leg == LEG_HOME)
        return 0;
    int post = find_post(game, enemy);
    for (int ward = leg + 1; ward < TERRITORY_MAX_WARDS; ward++)
        if (is_ward_left(game, territory, ward) && territory->wards[ward] != post)
            return (uint8_t)ward;
    return LEG_HOME;
}

/* A lurcher or flanker that is pouncing goes straight for the fox, as the others do. */
static int find_quarry(const struct game *game, const struct enemy *enemy,
                       struct shared_aims *shared)
{
    int fox = game->state.fox.cell;
    if (enemy->kind == TILE_HOUND || enemy->kind == TILE_WARDEN || enemy->timer ||
        grid_cells_apart(game->grid, enemy->cell, fox) > CUNNING_RANGE)
        return fox;
    if (enemy->kind == TILE_LURCHER)
        return shared->ahead ? shared->ahead : (shared->ahead = find_ahead(game));
    return shared->escape ? shared->escape : (shared->escape = find_escape(game));
}

static int find_target(const struct game *game, int index, struct shared_aims *shared)
{
    const struct enemy *enemy = &game->enemies[index];
    switch (enemy->state) {
    case ENEMY_CHASING:
        return find_quarry(game, enemy, shared);
    case ENEMY_SCATTERING:
        return enemy->leg ? game->territories[index].home : game->territories[index].corner;
    case ENEMY_PATROLLING:
        return find_post(game, index);
    case ENEMY_SEARCHING:
        return enemy->last_seen;
    case ENEMY_FLEEING:
        return find_refuge(game, enemy->cell);
    default:
        return game->territories[index].home;
    }
}

int targeting_choose(const struct game *game, int enemy, struct shared_aims *shared)
{
    const struct grid *grid = game->grid;
    int target = find_target(game, enemy, shared);
    if (grid->costs[target])
        return target;
    /* A barricade or a gate stands there now: the nearest side of it will do. */
    int here = game->enemies[enemy].cell, best = here, nearest = INT32_MAX;
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int side = target + grid->offsets[direction];
        if (grid->costs[side] && grid_cells_apart(grid, side, here) < nearest) {
            nearest = grid_cells_apart(grid, side, here);
            best = side;
        }
    }
    return best;
}

bool targeting_sees_fox(const struct game *game, const struct enemy *warden)
{
    const struct grid *grid = game->grid;
    struct point from = grid_point(grid, warden->cell), to = grid_point(grid, game->state.fox.cell);
    int width = abs(to.x - from.x), height = abs(to.y - from.y);
    if (width * width + height * height > game->rules.sight * game->rules.sight)
        return false;

    /* Every cell that the line between the two centres passes through must be open. */
    int across = to.x > from.x ? 1 : -1, down = to.y > from.y ? grid->stride : -grid->stride;
    int cell = warden->cell;
    for (int x = 0, y = 0; x < width || y < height;) {
        int lean = (2 * x + 1) * height - (2 * y + 1) * width;
        if (lean == 0 && !grid->costs[cell + across] && !grid->costs[cell + down])
            return false;
        if (lean <= 0) {
            cell += across;
            x++;
        }
        if (lean >= 0) {
            cell += down;
            y++;
        }
        if (!grid->costs[cell])
            return false;
    }
    return true;
}
