/*
 * Where an enemy is going, in whatever state it is, and what a guard can see. The places that
 * belong to each enemy are found once, by a short walk from its home.
 */
#include "ai/mind.h"
#include "base/memory.h"

#include <stdlib.h>

enum {
    FLIGHT_LENGTH = 8,
    CUNNING_RANGE = 160, /* from farther off a pack heads for the fox, and so shares one search */
    POST_HOME = ENEMY_MAX_POSTS,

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

/* The cell farthest from the fox on a short run that always takes the step most away from it. */
static int find_refuge(const struct mind_view *view, int cell)
{
    const struct grid *grid = view->grid;
    int fox = view->fox, previous = cell;
    int refuge = cell, refuge_distance = grid_cells_apart(grid, cell, fox);
    for (int length = 0; length < FLIGHT_LENGTH; length++) {
        int next = GRID_NO_CELL, next_distance = 0;
        for (unsigned ways = grid->exits[cell] & GRID_STRAIGHT_EXITS; ways;) {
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

static bool is_post_left(const struct mind_view *view, const struct territory *territory, int post)
{
    return territory->posts[post] != GRID_NO_CELL && !view->gone[territory->posts[post]];
}

/* A guard walks round its gems and home. With none left, it guards the exit or others' gems. */
static int find_post(const struct mind_view *view, int enemy)
{
    const struct territory *territory = &view->territories[enemy];
    int post = view->enemies[enemy].post;
    if (post == POST_HOME)
        return territory->home;
    for (int i = 0; i < ENEMY_MAX_POSTS; i++)
        if (is_post_left(view, territory, (post + i) % ENEMY_MAX_POSTS))
            return territory->posts[(post + i) % ENEMY_MAX_POSTS];
    if (view->exit != GRID_NO_CELL)
        return view->exit;
    return view->first_gem != GRID_NO_CELL ? view->first_gem : territory->corner;
}

uint8_t targeting_next_post(const struct mind_view *view, int enemy)
{
    const struct territory *territory = &view->territories[enemy];
    int post = view->enemies[enemy].post;
    if (post == POST_HOME)
        return 0;
    int reached = find_post(view, enemy);
    while (++post < ENEMY_MAX_POSTS)
        if (is_post_left(view, territory, post) && territory->posts[post] != reached)
            break;
    return (uint8_t)post;
}

static int find_quarry(struct mind_view *view, const struct enemy *enemy)
{
    int *quarry = &view->quarries[enemy->kind];
    if (*quarry == GRID_NO_CELL)
        *quarry = enemy_types[enemy->kind].quarry(view);
    bool direct = *quarry == view->fox || enemy->pounce_left ||
                  grid_cells_apart(view->grid, enemy->cell, view->fox) > CUNNING_RANGE;
    return direct ? view->fox : *quarry;
}

static int find_target(struct mind_view *view, int index)
{
    const struct enemy *enemy = &view->enemies[index];
    const struct territory *territory = &view->territories[index];
    switch (enemy->state) {
    case ENEMY_CHASING:
        return find_quarry(view, enemy);
    case ENEMY_SCATTERING:
        return enemy->homeward ? territory->home : territory->corner;
    case ENEMY_PATROLLING:
        return find_post(view, index);
    case ENEMY_SEARCHING:
        return enemy->last_seen;
    case ENEMY_FLEEING:
        return find_refuge(view, enemy->cell);
    default:
        return territory->home;
    }
}

int targeting_choose(struct mind_view *view, int enemy)
{
    const struct grid *grid = view->grid;
    int target = find_target(view, enemy);
    if (grid->costs[target])
        return target;
    /* A barricade or a gate stands there now: the nearest side of it will do. */
    int here = view->enemies[enemy].cell, best = here, nearest = INT32_MAX;
    for (int direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int side = target + grid->offsets[direction];
        if (grid->costs[side] && grid_cells_apart(grid, side, here) < nearest) {
            nearest = grid_cells_apart(grid, side, here);
            best = side;
        }
    }
    return best;
}

bool targeting_sees(const struct grid *grid, int sight, const struct enemy *guard, int seen)
{
    struct point from = grid_point(grid, guard->cell), to = grid_point(grid, seen);
    int width = abs(to.x - from.x), height = abs(to.y - from.y);
    if (width * width + height * height > sight * sight)
        return false;

    /* Every cell that the line between the two centres passes through must be open. */
    int across = to.x > from.x ? 1 : -1, down = to.y > from.y ? grid->stride : -grid->stride;
    int cell = guard->cell;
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

bool targeting_sees_straight(const struct grid *grid, int sight, const struct enemy *guard,
                             int seen)
{
    struct point from = grid_point(grid, guard->cell), to = grid_point(grid, seen);
    return (from.x == to.x || from.y == to.y) && targeting_sees(grid, sight, guard, seen);
}
