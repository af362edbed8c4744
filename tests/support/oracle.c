#include "support/oracle.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct entry {
    double distance;
    struct point place;
};

struct oracle {
    int width, height, moves;
    bool cuts_corners;
    double diagonal;
    int *costs;
    int *twins; /* by index: the other end of a portal, or -1 */

    /* The latest search, which goes on if the next question has the same root and map. */
    double *distances;
    int root;      /* an index, or -1 */
    bool backward; /* the distances are to the root, not from it */
    struct entry *heap;
    size_t heap_count, heap_capacity;
};

static int index_of(const struct oracle *oracle, struct point place)
{
    return place.y * oracle->width + place.x;
}

struct oracle *oracle_new(int width, int height, int moves)
{
    struct oracle *oracle = memory_new(1, sizeof *oracle);
    *oracle = (struct oracle){
        .width = width, .height = height, .moves = moves, .diagonal = sqrt(2), .root = -1};
    oracle->costs = memory_new(width * height, sizeof *oracle->costs);
    oracle->twins = memory_new(width * height, sizeof *oracle->twins);
    oracle->distances = memory_new(width * height, sizeof *oracle->distances);
    for (int i = 0; i < width * height; i++) {
        oracle->costs[i] = 1;
        oracle->twins[i] = -1;
    }
    return oracle;
}

struct oracle *oracle_from_level(const struct level *level, int moves)
{
    struct oracle *oracle = oracle_new(level->width, level->height, moves);
    struct point first_ends[10];
    int ends_seen[10] = {};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            struct point place = {x, y};
            char tile = level_tile(level, x, y);
            bool blocked = !tile || strchr("#=$ABCD", tile);
            oracle_set_cost(oracle, place, blocked ? 0 : tile == ',' ? 2 : tile == '~' ? 4 : 1);
            if (tile < '1' || tile > '9')
                continue;
            if (ends_seen[tile - '0']++)
                oracle_add_portal(oracle, first_ends[tile - '0'], place);
            first_ends[tile - '0'] = place;
        }
    return oracle;
}

struct oracle *oracle_from_grid(const struct grid *grid, int moves)
{
    struct oracle *oracle = oracle_new(grid->width, grid->height, moves);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            oracle_set_cost(oracle, (struct point){x, y}, grid->costs[grid_cell(grid, x, y)]);
    for (int i = 0; i < 2 * grid->portal_count; i += 2)
        oracle_add_portal(oracle, grid_point(grid, grid->portals[i]),
                          grid_point(grid, grid->portals[i + 1]));
    return oracle;
}

void oracle_free(struct oracle *oracle)
{
    free(oracle->costs);
    free(oracle->twins);
    free(oracle->distances);
    free(oracle->heap);
    free(oracle);
}

void oracle_set_cost(struct oracle *oracle, struct point place, int cost)
{
    oracle->costs[index_of(oracle, place)] = cost;
    oracle->root = -1;
}

int oracle_entry_cost(const struct oracle *oracle, struct point place)
{
    if (place.x < 0 || place.y < 0 || place.x >= oracle->width || place.y >= oracle->height)
        return 0;
    return oracle->costs[index_of(oracle, place)];
}

void oracle_set_diagonals(struct oracle *oracle, bool cut_corners, double length)
{
    oracle->cuts_corners = cut_corners;
    oracle->diagonal = length;
    oracle->root = -1;
}

void oracle_add_portal(struct oracle *oracle, struct point first, struct point second)
{
    oracle->twins[index_of(oracle, first)] = index_of(oracle, second);
    oracle->twins[index_of(oracle, second)] = index_of(oracle, first);
    oracle->root = -1;
}

/* The rules of one move from an open place. INFINITY if they forbid it. */
static double move_cost(const struct oracle *oracle, struct point from, struct point to)
{
    int cost = oracle_entry_cost(oracle, to);
    int across = abs(to.x - from.x), down = abs(to.y - from.y);
    if (!cost)
        return INFINITY;
    if (across + down == 1 || oracle->twins[index_of(oracle, from)] == index_of(oracle, to))
        return cost;
    if (oracle->moves == 8 && across == 1 && down == 1 &&
        (oracle->cuts_corners || (oracle_entry_cost(oracle, (struct point){from.x, to.y}) &&
                                  oracle_entry_cost(oracle, (struct point){to.x, from.y}))))
        return cost * oracle->diagonal;
    return INFINITY;
}

static void push(struct oracle *oracle, struct entry entry)
{
    size_t at = oracle->heap_count++;
    oracle->heap = memory_reserve(oracle->heap, &oracle->heap_capacity, at + 1, sizeof entry);
    for (; at && oracle->heap[(at - 1) / 2].distance > entry.distance; at = (at - 1) / 2)
        oracle->heap[at] = oracle->heap[(at - 1) / 2];
    oracle->heap[at] = entry;
}

static struct entry pop(struct oracle *oracle)
{
    struct entry *heap = oracle->heap, top = heap[0], last = heap[--oracle->heap_count];
    size_t at = 0;
    for (size_t child = 1; child < oracle->heap_count; at = child, child = 2 * at + 1) {
        if (child + 1 < oracle->heap_count && heap[child + 1].distance < heap[child].distance)
            child++;
        if (last.distance <= heap[child].distance)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

static inline void relax(struct oracle *oracle, struct entry from, struct point to)
{
    if (to.x < 0 || to.y < 0 || to.x >= oracle->width || to.y >= oracle->height)
        return;
    int index = index_of(oracle, to);
    if (!oracle->costs[index] || oracle->distances[index] < from.distance + 1)
        return;
    double distance = from.distance + (oracle->backward ? move_cost(oracle, to, from.place)
                                                        : move_cost(oracle, from.place, to));
    if (distance < oracle->distances[index]) {
        oracle->distances[index] = distance;
        push(oracle, (struct entry){distance, to});
    }
}

/* In the order of the rule among equals. */
static const struct point neighbours[] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                          {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

/* Dijkstra's algorithm, until the distance of `end` is certain. */
static double search(struct oracle *oracle, struct point root, bool backward, struct point end)
{
    if (!oracle_entry_cost(oracle, root) || !oracle_entry_cost(oracle, end))
        return ORACLE_NO_ROUTE;
    if (oracle->root != index_of(oracle, root) || oracle->backward != backward) {
        oracle->root = index_of(oracle, root);
        oracle->backward = backward;
        for (int i = 0, count = oracle->width * oracle->height; i < count; i++)
            oracle->distances[i] = INFINITY;
        oracle->distances[oracle->root] = 0;
        oracle->heap_count = 0;
        push(oracle, (struct entry){0, root});
    }
    const double *distance = &oracle->distances[index_of(oracle, end)];
    while (oracle->heap_count && oracle->heap[0].distance < *distance) {
        struct entry entry = pop(oracle);
        int index = index_of(oracle, entry.place), twin = oracle->twins[index];
        if (entry.distance > oracle->distances[index])
            continue;
        for (int i = 0; i < oracle->moves; i++)
            relax(oracle, entry,
                  (struct point){entry.place.x + neighbours[i].x, entry.place.y + neighbours[i].y});
        if (twin >= 0)
            relax(oracle, entry, (struct point){twin % oracle->width, twin / oracle->width});
    }
    return isfinite(*distance) ? *distance : ORACLE_NO_ROUTE;
}

double oracle_cost(struct oracle *oracle, struct point from, struct point to)
{
    if (!oracle->backward && oracle->root == index_of(oracle, from))
        return search(oracle, from, false, to);
    return search(oracle, to, true, from);
}

double oracle_cost_from(struct oracle *oracle, struct point from, struct point to)
{
    return search(oracle, from, false, to);
}

/* The first neighbour, in the order of the rule, through which a place got its distance. */
static struct point first_step_down(const struct oracle *oracle, struct point place)
{
    int index = index_of(oracle, place), twin = oracle->twins[index];
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        struct point next = {place.x + neighbours[i].x, place.y + neighbours[i].y};
        if (!oracle_entry_cost(oracle, next) || (i >= 4 && index_of(oracle, next) == twin))
            continue;
        double cost =
            oracle->backward ? move_cost(oracle, place, next) : move_cost(oracle, next, place);
        if (oracle->distances[index_of(oracle, next)] + cost < oracle->distances[index] + 1e-7)
            return next;
    }
    return (struct point){twin % oracle->width, twin / oracle->width};
}

int oracle_route(struct oracle *oracle, struct point from, struct point to, bool forward,
                 struct point *places)
{
    struct point root = forward ? to : from, place = forward ? from : to;
    int count = 0;
    if (search(oracle, root, forward, place) >= 0) {
        for (; index_of(oracle, place) != index_of(oracle, root);
             place = first_step_down(oracle, place))
            places[count++] = place;
        places[count++] = root;
    }
    for (int i = 0; !forward && i < count / 2; i++) {
        place = places[i];
        places[i] = places[count - 1 - i];
        places[count - 1 - i] = place;
    }
    return count;
}

double oracle_walk(const struct oracle *oracle, const struct point *places, int count)
{
    double cost = count && oracle_entry_cost(oracle, places[0]) ? 0 : INFINITY;
    for (int i = 1; i < count && isfinite(cost); i++)
        cost += move_cost(oracle, places[i - 1], places[i]);
    return isfinite(cost) ? cost : ORACLE_NO_ROUTE;
}

double oracle_walk_cells(const struct oracle *oracle, const struct grid *grid, const int *cells,
                         int count)
{
    struct point *places = memory_new(count + 1, sizeof *places);
    for (int i = 0; i < count; i++)
        places[i] = grid_point(grid, cells[i]);
    double cost = oracle_walk(oracle, places, count);
    free(places);
    return cost;
}

bool oracle_agrees(double expected, int64_t cost)
{
    if (cost == COST_NO_ROUTE || expected < 0)
        return cost == COST_NO_ROUTE && expected < 0;
    return fabs(cost_in_steps(cost) - expected) < 1e-6;
}
