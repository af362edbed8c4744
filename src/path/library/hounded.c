/*
 * Checks each argument, and hands the work to the game's own planner.
 *
 * A map has two pools. The grid and the list of hunters are whole at every allocation, and stay.
 * The planner only saves work, so after a failed allocation it is thrown away and made again.
 */
#include "path/library/hounded.h"

#include "path/distance_field.h"
#include "path/library/crowd.h"
#include "path/library/nearest.h"
#include "path/library/pool.h"

_Static_assert((int)HOUNDED_MAX_SIDE == GRID_MAX_SIDE &&
                   (int)HOUNDED_MAX_PORTALS == GRID_MAX_PORTALS,
               "the header states the grid's limits");

/* The planner numbers its hunters from 0 with no gaps. This is what it knows as one of them. */
struct named_hunter {
    enum { ROUTE_NONE, ROUTE_IN_PLANNER, ROUTE_SAVED } state;
    struct plan plan; /* the latest */
    int *route;       /* if saved; otherwise NULL */
    int route_length;
    uint64_t asked_in; /* the latest call that named it */
};

struct name {
    int number; /* the caller's */
    int hunter; /* the planner's */
};

struct hounded_map {
    struct pool lasting, searches;
    struct grid *grid;
    int moves;
    struct planner *planner;      /* NULL after a failed allocation */
    struct distance_field *field; /* for hounded_distances(), or NULL; it goes with the planner */

    /* The grid waits for these until the next plan, since the latest routes are read from it. */
    struct grid_change *changes;
    size_t change_count, change_capacity;

    struct name *names; /* sorted by number */
    size_t name_count, name_capacity;
    struct named_hunter *hunters;
    size_t hunter_count, hunter_capacity;
    struct int_list unnamed; /* hunters that were forgotten */

    struct plan *plans; /* of the latest call */
    size_t plan_count, plan_capacity;
    struct int_list goals; /* of the latest distances */
    uint64_t calls;
};

/* The arguments and the result of one call. */
struct call {
    struct hounded_map *map;
    const struct hounded_options *options;
    struct hounded_query *queries;
    bool goes_nearest;
    struct named_hunter *hunter;
    const int *route;
    const unsigned char *costs;
    const struct hounded_point *goals;
    int64_t limit;
    double *distances;
    int count, result;
};

static int run(void (*work)(void *argument), struct call *call)
{
    struct hounded_map *map = call->map;
    if (pool_run(&map->lasting, work, call))
        return call->result;
    pool_empty(&map->searches);
    map->planner = NULL;
    map->field = NULL;
    map->plan_count = 0;
    for (size_t i = 0; i < map->hunter_count; i++)
        if (map->hunters[i].state == ROUTE_IN_PLANNER)
            map->hunters[i].state = ROUTE_NONE;
    return HOUNDED_NO_MEMORY;
}

static int cell_at(const struct hounded_map *map, struct hounded_point point)
{
    const struct grid *grid = map->grid;
    return grid_contains(grid, point.x, point.y) ? grid_cell(grid, point.x, point.y) : GRID_NO_CELL;
}

static struct hounded_point public_point(const struct hounded_map *map, int cell)
{
    struct point point = grid_point(map->grid, cell);
    return (struct hounded_point){point.x, point.y};
}

static struct planner *planner_of(struct hounded_map *map)
{
    pool_use(&map->searches);
    if (!map->planner)
        map->planner = planner_new_default(map->grid, map->moves);
    return map->planner;
}

static void build(void *argument)
{
    struct call *call = argument;
    struct hounded_map *map = call->map;
    const struct hounded_options *options = call->options;
    struct diagonal_rule diagonal = {options->moves & HOUNDED_CUT_CORNERS,
                                     options->moves & HOUNDED_UNIT_DIAGONALS ? COST_STEP
                                                                             : COST_DIAGONAL};
    map->moves = options->moves == 4 ? 4 : 8;
    map->grid = grid_new_by_rule(options->width, options->height, options->costs, diagonal);
    for (int i = 0; i < options->portal_count; i++) {
        int first = cell_at(map, options->portals[i].first);
        int second = cell_at(map, options->portals[i].second);
        if (!first || !second || first == second || grid_twin(map->grid, first) ||
            grid_twin(map->grid, second)) {
            call->result = HOUNDED_BAD_ARGUMENT;
            return;
        }
        grid_add_portal(map->grid, first, second);
    }
    planner_of(map);
}

static bool are_usable(const struct hounded_options *options)
{
    return options && options->width >= 1 && options->width <= HOUNDED_MAX_SIDE &&
           options->height >= 1 && options->height <= HOUNDED_MAX_SIDE && options->costs &&
           (options->moves == 4 ||
            (options->moves & ~(HOUNDED_CUT_CORNERS | HOUNDED_UNIT_DIAGONALS)) == 8) &&
           options->portal_count >= 0 &&
           options->portal_count <= (options->portals ? HOUNDED_MAX_PORTALS : 0);
}

int hounded_map_create(const struct hounded_options *options, struct hounded_map **map)
{
    if (map)
        *map = NULL;
    if (!map || !are_usable(options))
        return HOUNDED_BAD_ARGUMENT;
    struct pool pool = {options->allocate, options->context, NULL};
    struct hounded_map *made =
        pool.allocate ? pool.allocate(pool.context, NULL, sizeof *made) : malloc(sizeof *made);
    if (!made)
        return HOUNDED_NO_MEMORY;
    *made = (struct hounded_map){.lasting = pool, .searches = pool};
    int result = run(build, &(struct call){made, .options = options});
    if (result)
        hounded_map_free(made);
    else
        *map = made;
    return result;
}

struct hounded_map *hounded_map_new(int width, int height, const unsigned char *costs, int moves)
{
    struct hounded_map *map;
    hounded_map_create(&(struct hounded_options){width, height, costs, .moves = moves}, &map);
    return map;
}

void hounded_map_free(struct hounded_map *map)
{
    if (!map)
        return;
    pool_empty(&map->searches);
    pool_empty(&map->lasting);
    if (map->lasting.allocate)
        map->lasting.allocate(map->lasting.context, map, 0);
    else
        free(map);
}

/* Copies a route that the planner is about to lose. */
static void save_route(struct hounded_map *map, struct named_hunter *hunter)
{
    if (hunter->state != ROUTE_IN_PLANNER || planner_keeps_route(map->planner, &hunter->plan))
        return;
    const int *cells;
    int count = planner_route(planner_of(map), &hunter->plan, &cells);
    pool_use(&map->lasting);
    hunter->route = memory_copy(cells, count, sizeof *cells);
    hunter->route_length = count;
    hunter->state = ROUTE_SAVED;
}

static void drop_route(struct named_hunter *hunter)
{
    memory_free(hunter->route);
    hunter->route = NULL;
    hunter->state = ROUTE_NONE;
}

static int compare_plans(const void *first, const void *second)
{
    const struct plan *a = first, *b = second;
    return a->to != b->to ? a->to - b->to : a->hunter - b->hunter;
}

/*
 * Makes the waiting changes. The routes of hunters that this call does not name are saved first, by
 * target, since a field that is only lent floods again for each change of target.
 */
static void catch_up(struct hounded_map *map)
{
    size_t left_out = 0;
    for (size_t i = 0; i < map->plan_count; i++)
        if (map->hunters[map->plans[i].hunter].asked_in != map->calls)
            map->plans[left_out++] = map->plans[i];
    if (left_out > 1)
        qsort(map->plans, left_out, sizeof *map->plans, compare_plans);
    for (size_t i = 0; i < left_out; i++)
        save_route(map, &map->hunters[map->plans[i].hunter]);
    map->plan_count = 0;
    pool_use(&map->lasting);
    for (size_t i = 0; i < map->change_count; i++)
        grid_set_cost(map->grid, map->changes[i].cell, map->changes[i].after);
    map->change_count = 0;
}

/* A change that is to wait at this place of the list. */
static void write_change(struct hounded_map *map, size_t place, int cell, int cost)
{
    map->changes =
        memory_reserve(map->changes, &map->change_capacity, place + 1, sizeof *map->changes);
    map->changes[place] = (struct grid_change){cell, .after = (uint8_t)cost};
}

/* The list grows to the size of the map, and no further. */
static void make_room_for_change(void *argument)
{
    struct hounded_map *map = ((struct call *)argument)->map;
    map->calls++;
    if (map->change_count >= (size_t)map->grid->cell_count)
        catch_up(map);
    write_change(map, map->change_count, GRID_NO_CELL, 0);
}

int hounded_map_set_cost(struct hounded_map *map, struct hounded_point cell, int cost)
{
    if (!map || !cell_at(map, cell) || cost < 0 || cost > HOUNDED_MAX_COST)
        return HOUNDED_BAD_ARGUMENT;
    if (map->change_count == map->change_capacity &&
        run(make_room_for_change, &(struct call){.map = map}))
        return HOUNDED_NO_MEMORY;
    write_change(map, map->change_count++, cell_at(map, cell), cost);
    return 0;
}

/* The differences from the grid replace the waiting changes, once nothing more can fail. */
static void compare_costs(void *argument)
{
    const struct call *call = argument;
    struct hounded_map *map = call->map;
    const struct grid *grid = map->grid;
    size_t count = 0;
    for (int y = 0; y < grid->height; y++) {
        const unsigned char *row = call->costs + y * grid->width;
        int first = grid_cell(grid, 0, y);
        if (!memcmp(row, grid->costs + first, grid->width))
            continue;
        for (int x = 0; x < grid->width; x++)
            if (row[x] != grid->costs[first + x])
                write_change(map, map->change_count + count++, first + x, row[x]);
    }
    if (count)
        memmove(map->changes, map->changes + map->change_count, count * sizeof *map->changes);
    map->change_count = count;
}

int hounded_map_set_costs(struct hounded_map *map, const unsigned char *costs)
{
    return map && costs ? run(compare_costs, &(struct call){map, .costs = costs})
                        : HOUNDED_BAD_ARGUMENT;
}

/* Where a number stands among the names, or would. */
static size_t place_of(const struct hounded_map *map, int number)
{
    if ((size_t)number < map->name_count && map->names[number].number == number)
        return (size_t)number;
    size_t low = 0, high = map->name_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (map->names[middle].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static struct named_hunter *find_hunter(const struct hounded_map *map, int number)
{
    size_t place = place_of(map, number);
    bool found = place < map->name_count && map->names[place].number == number;
    return found ? &map->hunters[map->names[place].hunter] : NULL;
}

static struct named_hunter *add_hunter(struct hounded_map *map, int number)
{
    map->names =
        memory_reserve(map->names, &map->name_capacity, map->name_count + 1, sizeof *map->names);
    if (!map->unnamed.count) {
        map->hunters = memory_reserve(map->hunters, &map->hunter_capacity, map->hunter_count + 1,
                                      sizeof *map->hunters);
        int_list_reserve(&map->unnamed, map->hunter_count + 1); /* forgetting cannot then fail */
        map->hunters[map->hunter_count] = (struct named_hunter){0};
        int_list_add(&map->unnamed, (int)map->hunter_count++);
    }
    size_t place = place_of(map, number);
    struct name *name = &map->names[place];
    memmove(name + 1, name, (map->name_count++ - place) * sizeof *name);
    *name = (struct name){number, map->unnamed.items[--map->unnamed.count]};
    return &map->hunters[name->hunter];
}

/* False if a hunter is named twice. */
static bool call_hunters(struct hounded_map *map, const struct hounded_query *queries, int count)
{
    map->calls++;
    for (int i = 0; i < count; i++) {
        struct named_hunter *hunter = find_hunter(map, queries[i].hunter);
        if (!hunter)
            hunter = add_hunter(map, queries[i].hunter);
        if (hunter->asked_in == map->calls)
            return false;
        hunter->asked_in = map->calls;
    }
    return true;
}

static struct plan plan_of(const struct hounded_map *map, const struct hounded_query *query)
{
    return (struct plan){(int)(find_hunter(map, query->hunter) - map->hunters),
                         cell_at(map, query->from), .to = cell_at(map, query->to)};
}

/* Answers so many of the map's plans, and gives each hunter its own. */
static void answer_plans(const struct call *call, int count)
{
    struct hounded_map *map = call->map;
    planner_serve(planner_of(map), (int)map->hunter_count);
    if (call->goes_nearest)
        nearest_aim(map->planner, map->plans, count);
    planner_plan(map->planner, map->plans, count);
    map->plan_count = count;
    for (const struct plan *plan = map->plans; plan < map->plans + count; plan++) {
        drop_route(&map->hunters[plan->hunter]);
        map->hunters[plan->hunter].plan = *plan;
        map->hunters[plan->hunter].state = ROUTE_IN_PLANNER;
    }
}

/* The hunter's cell is opened for its turn. A waiting change shuts it again, whatever fails. */
static void step_off(const struct call *call, struct plan plan)
{
    struct hounded_map *map = call->map;
    pool_use(&map->lasting);
    write_change(map, 0, plan.from, GRID_BLOCKED);
    map->change_count = 1;
    grid_set_cost(map->grid, plan.from, grid_least_cost(map->grid));
    map->plans[0] = plan;
    answer_plans(call, 1);
    save_route(map, &map->hunters[plan.hunter]);
    catch_up(map);
}

static void take_answer(void *context, const struct plan *plan, const int *cells, int count)
{
    struct hounded_map *map = context;
    struct named_hunter *hunter = &map->hunters[plan->hunter];
    drop_route(hunter);
    pool_use(&map->lasting);
    hunter->route = memory_resize(NULL, count + 1, sizeof *cells);
    pool_use(&map->searches);
    hunter->route[0] = plan->from;
    if (count)
        memcpy(hunter->route + 1, cells, count * sizeof *cells);
    hunter->route_length = count + 1;
    hunter->plan = *plan;
    hunter->state = ROUTE_SAVED;
}

/* Answers the hunters that stand on blocked cells. */
static void answer_blocked(const struct call *call)
{
    struct hounded_map *map = call->map;
    struct plan *plans = map->plans;
    int count = 0;
    for (int i = 0; i < call->count; i++)
        if (!map->grid->costs[cell_at(map, call->queries[i].from)])
            plans[count++] = plan_of(map, &call->queries[i]);
    qsort(plans, count, sizeof *plans, compare_plans);
    for (int start = 0, end = 0; start < count; start = end) {
        while (end < count && plans[end].to == plans[start].to)
            end++;
        if (crowd_should_share(planner_of(map), plans + start, end - start))
            crowd_step_off(planner_of(map), plans + start, end - start, (int)map->hunter_count,
                           take_answer, map);
        else
            for (int i = start; i < end; i++)
                step_off(call, plans[i]); /* which reuses only the first of the plans */
    }
}

static void answer_queries(void *argument)
{
    struct call *call = argument;
    struct hounded_map *map = call->map;
    struct hounded_query *queries = call->queries, *end = queries + call->count;
    if (!call_hunters(map, queries, call->count)) {
        call->result = HOUNDED_BAD_ARGUMENT;
        return;
    }
    catch_up(map);
    map->plans = memory_reserve(map->plans, &map->plan_capacity, call->count, sizeof *map->plans);
    if (call->goes_nearest)
        answer_blocked(call);
    int count = 0;
    for (const struct hounded_query *query = queries; query < end; query++)
        if (!call->goes_nearest || map->grid->costs[cell_at(map, query->from)])
            map->plans[count++] = plan_of(map, query);
    answer_plans(call, count);

    for (struct hounded_query *query = queries; query < end; query++) {
        const struct plan *plan = &find_hunter(map, query->hunter)->plan;
        query->to = public_point(map, plan->to);
        query->cost = plan->cost == COST_NO_ROUTE ? -1 : cost_in_steps(plan->cost);
        query->next = public_point(map, plan->next);
    }
}

static int ask(struct hounded_map *map, struct hounded_query *queries, int count, bool goes_nearest)
{
    if (!map || count < 0 || (count && !queries))
        return HOUNDED_BAD_ARGUMENT;
    for (int i = 0; i < count; i++)
        if (queries[i].hunter < 0 || !cell_at(map, queries[i].from) || !cell_at(map, queries[i].to))
            return HOUNDED_BAD_ARGUMENT;
    return count ? run(answer_queries, &(struct call){map, .queries = queries,
                                                      .goes_nearest = goes_nearest, .count = count})
                 : 0;
}

int hounded_plan(struct hounded_map *map, struct hounded_query *queries, int count)
{
    return ask(map, queries, count, false);
}

int hounded_plan_nearest(struct hounded_map *map, struct hounded_query *queries, int count)
{
    return ask(map, queries, count, true);
}

static void measure_distances(void *argument)
{
    const struct call *call = argument;
    struct hounded_map *map = call->map;
    map->calls++;
    if (map->change_count)
        catch_up(map);
    map->goals.count = 0;
    for (int i = 0; i < call->count; i++)
        int_list_add(&map->goals, cell_at(map, call->goals[i]));
    const struct search_context *context = &planner_of(map)->context;
    if (!map->field)
        map->field = distance_field_new(context);
    distance_field_measure(map->field, &map->goals, call->limit, call->distances);
}

int hounded_distances(struct hounded_map *map, const struct hounded_point *goals, int count,
                      double limit, double *costs)
{
    if (!map || count < 0 || (count && !goals) || !(limit >= 0) || !costs)
        return HOUNDED_BAD_ARGUMENT;
    for (int i = 0; i < count; i++)
        if (!cell_at(map, goals[i]))
            return HOUNDED_BAD_ARGUMENT;
    /* The margin takes in a cost that equals the limit but for the rounding of a diagonal. */
    double scaled = limit * (double)COST_STEP * (1 + 1e-9);
    int64_t most = limit > 0 && scaled < (double)COST_NO_ROUTE ? (int64_t)scaled : COST_NO_ROUTE;
    return run(measure_distances, &(struct call){map, .goals = goals, .limit = most,
                                                 .distances = costs, .count = count});
}

static void read_route(void *argument)
{
    struct call *call = argument;
    call->route = call->hunter->route;
    call->result = call->hunter->state == ROUTE_SAVED
                       ? call->hunter->route_length
                       : planner_route(planner_of(call->map), &call->hunter->plan, &call->route);
}

int hounded_route(struct hounded_map *map, int hunter, struct hounded_point *cells, int capacity)
{
    struct call call = {map, .hunter = map ? find_hunter(map, hunter) : NULL};
    if (!call.hunter || call.hunter->state == ROUTE_NONE || capacity < 0 || (capacity && !cells))
        return HOUNDED_BAD_ARGUMENT;
    int length = run(read_route, &call);
    for (int i = 0; i < length && i < capacity; i++)
        cells[i] = public_point(map, call.route[i]);
    return length;
}

int hounded_forget(struct hounded_map *map, int hunter)
{
    struct named_hunter *found = map ? find_hunter(map, hunter) : NULL;
    if (!found)
        return HOUNDED_BAD_ARGUMENT;
    drop_route(found);
    size_t place = place_of(map, hunter);
    struct name *name = &map->names[place];
    map->unnamed.items[map->unnamed.count++] = name->hunter;
    memmove(name, name + 1, (--map->name_count - place) * sizeof *name);
    return 0;
}
