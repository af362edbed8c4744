/* The kinds of enemy. Every route is a cheapest one: what they chase is what makes a pack cunning.
 */
#include "ai/enemy.h"

enum {
    LURCHER_LEAD = 5,     /* steps ahead of the fox */
    PUZZLE_LEAD = 2,      /* the same in a puzzle, where they are in a straight line */
    NEAREST_JUNCTION = 3, /* the fox is through a nearer one before a flanker could matter */
    FARTHEST_JUNCTION = 12,
    HEADING_BIAS = 3, /* in steps: a running fox is likelier to keep going than to turn */
};

static int find_fox(const struct mind_view *view)
{
    return view->fox;
}

/* Someone following a passage. */
struct walker {
    int cell;
    int direction;
};

static unsigned ways_on(const struct grid *grid, struct walker walker)
{
    return grid->exits[walker.cell] & GRID_STRAIGHT_EXITS & ~(1U << (walker.direction ^ 2));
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

static int find_ahead(const struct mind_view *view)
{
    struct walker walker = {view->fox, view->fox_heading};
    for (int steps = 0; view->fox_running && steps < LURCHER_LEAD; steps++)
        if (!walk_on(view->grid, &walker))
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
static int find_threat(const struct mind_view *view)
{
    int threat = GRID_NO_CELL, nearest = INT32_MAX;
    for (int i = 0; i < view->enemy_count; i++) {
        const struct enemy *enemy = &view->enemies[i];
        if (enemy->state != ENEMY_CHASING || enemy_types[enemy->kind].unheeded)
            continue;
        int distance = grid_cells_apart(view->grid, enemy->cell, view->fox);
        if (distance < nearest) {
            nearest = distance;
            threat = enemy->cell;
        }
    }
    return threat;
}

static int find_escape(const struct mind_view *view)
{
    const struct grid *grid = view->grid;
    int threat = find_threat(view), best = view->fox, best_appeal = -1;
    for (unsigned ways = grid->exits[view->fox] & GRID_STRAIGHT_EXITS; ways; ways &= ways - 1) {
        int direction = __builtin_ctz(ways);
        int junction = find_junction(grid, view->fox, direction);
        if (junction == GRID_NO_CELL)
            continue;
        int appeal = (threat == GRID_NO_CELL ? 0 : grid_cells_apart(grid, threat, junction)) +
                     (direction == (int)view->fox_heading ? HEADING_BIAS : 0);
        if (appeal > best_appeal) {
            best_appeal = appeal;
            best = junction;
        }
    }
    return best;
}

static int aim_ahead(const struct mind_view *view, int)
{
    int cell = view->fox, onward = view->grid->offsets[view->fox_heading];
    for (int steps = 0; view->fox_stepped && steps < PUZZLE_LEAD; steps++)
        cell += view->grid->costs[cell + onward] ? onward : 0;
    return cell;
}

static int aim_where_seen(const struct mind_view *view, int enemy)
{
    int seen = view->enemies[enemy].last_seen;
    return seen == GRID_NO_CELL ? view->territories[enemy].home : seen;
}

const struct enemy_type enemy_types[TILE_KIND_COUNT] = {
    [TILE_HOUND] = {.quarry = find_fox},
    [TILE_LURCHER] = {.quarry = find_ahead, aim_ahead, .leads = true, .pounces = true},
    [TILE_FLANKER] = {.quarry = find_escape, .pounces = true, .unheeded = true},
    [TILE_WARDEN] = {.quarry = find_fox, aim_where_seen, .guards = true},
};
