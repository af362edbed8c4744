/*
 * Moving Target D* Lite (Sun, Yeoh and Koenig, 2010), with its optimised deletion.
 *
 * Its search is Lifelong Planning A*, with a root and a target that move. Each cell has a g, from
 * when it was last expanded, and an rhs: the lowest g of a neighbour plus the move from there. That
 * neighbour is its parent. The open list holds the cells where the two differ, and is worked off
 * until the target's value is certain.
 *
 * A hunter follows its route for as long as the target stays on it and the map stays the same.
 * Otherwise its search takes in the changes, drops the part of the tree that the hunter has left
 * behind, and goes on. The route is read back from the target by always taking the first parent
 * that will do, so it does not depend on how the tree grew.
 */
#include "path/algorithm.h"
#include "path/textbook/indexed_heap.h"

/* Values count up from far below 0, and 0 is infinity, so that zeroed memory is an empty search. */
constexpr int64_t LPA_STAR_ORIGIN = -COST_NO_ROUTE;
constexpr int64_t LPA_STAR_INFINITY = 0;

struct lpa_star_node {
    int64_t g, rhs;
    int parent;
    bool touched;
};

struct lpa_star {
    const struct search_context *context;
    int hunter, root;
    struct lpa_star_node *nodes; /* by cell */
    struct indexed_heap open;
    struct estimator estimator;
    int64_t drift; /* how far the target has moved; added to new keys, so old ones stay bounds */
    struct int_list touched, deleted;
};

static void lpa_star_init(struct lpa_star *search, const struct search_context *context)
{
    *search = (struct lpa_star){.context = context};
    search->nodes = memory_new(context->grid->cell_count, sizeof *search->nodes);
    indexed_heap_init(&search->open, context->grid);
}

static void lpa_star_release(struct lpa_star *search)
{
    indexed_heap_release(&search->open);
    memory_free(search->nodes);
    memory_free(search->touched.items);
    memory_free(search->deleted.items);
}

static inline int64_t value_of(const struct lpa_star_node *node)
{
    return node->g < node->rhs ? node->g : node->rhs;
}

static inline struct heap_key key_of(const struct lpa_star *search, int cell)
{
    int64_t value = value_of(&search->nodes[cell]);
    return (struct heap_key){value + estimator_at(&search->estimator, cell).cost + search->drift,
                             value};
}

static inline void report(const struct lpa_star *search, enum search_event_kind kind, int cell)
{
    SEARCH_REPORT(search->context, .kind = kind, .hunter = search->hunter, .cell = cell,
                  .parent = search->nodes[cell].parent,
                  .g = value_of(&search->nodes[cell]) - LPA_STAR_ORIGIN,
                  .h = estimator_at(&search->estimator, cell).cost,
                  .gap = search->nodes[cell].g - search->nodes[cell].rhs);
}

/* Puts a cell on the open list or takes it off, as its g and rhs now ask. */
static inline void update_open_list(struct lpa_star *search, int cell)
{
    const struct lpa_star_node *node = &search->nodes[cell];
    if (node->g != node->rhs) {
        indexed_heap_set(&search->open, cell, key_of(search, cell));
        report(search, SEARCH_OPEN, cell);
        return;
    }
    indexed_heap_remove(&search->open, cell);
    report(search, node->g == LPA_STAR_INFINITY ? SEARCH_DROP : SEARCH_CLOSE, cell);
}

static inline void set_rhs(struct lpa_star *search, int cell, int64_t rhs, int parent)
{
    struct lpa_star_node *node = &search->nodes[cell];
    if (!node->touched)
        int_list_add(&search->touched, cell);
    *node = (struct lpa_star_node){node->g, rhs, parent, true};
    update_open_list(search, cell);
}

/* The lowest value that a neighbour offers a cell, and the first neighbour to offer it. */
static inline int64_t best_offer(const struct lpa_star *search, int cell, int *parent)
{
    const struct grid *grid = search->context->grid;
    int64_t best = LPA_STAR_INFINITY;
    *parent = GRID_NO_CELL;
    for (unsigned exits = search_exits(search->context, cell); exits;) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        int64_t offer = search->nodes[step.cell].g + step.length * grid->costs[cell];
        *parent = offer < best ? step.cell : *parent;
        best = offer < best ? offer : best;
    }
    return best;
}

static inline void refresh_rhs(struct lpa_star *search, int cell)
{
    if (cell == search->root)
        return;
    int parent;
    int64_t rhs = best_offer(search, cell, &parent);
    if (rhs != search->nodes[cell].rhs)
        set_rhs(search, cell, rhs, parent);
    else if (parent != GRID_NO_CELL)
        search->nodes[cell].parent = parent;
}

/* Empties the search, in time that follows what it touched, and opens the plan's start. */
static void lpa_star_begin(struct lpa_star *search, const struct plan *plan)
{
    while (search->touched.count)
        search->nodes[search->touched.items[--search->touched.count]] = (struct lpa_star_node){};
    indexed_heap_clear(&search->open);
    estimator_init(&search->context->heuristic, plan->to, &search->estimator);
    search->drift = 0;
    search->hunter = plan->hunter;
    search->root = plan->from;
    SEARCH_REPORT(search->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter,
                  .cell = plan->from);
    set_rhs(search, plan->from, LPA_STAR_ORIGIN, GRID_NO_CELL);
}

static void lpa_star_retarget(struct lpa_star *search, int target)
{
    if (target == search->estimator.target)
        return;
    search->drift += estimator_drift(&search->estimator, target);
    estimator_init(&search->context->heuristic, target, &search->estimator);
}

/*
 * Takes in a cell's new cost. A diagonal that the cell opens or shuts joins two of its straight
 * neighbours.
 */
static void lpa_star_change(struct lpa_star *search, int cell)
{
    int cells[GRID_MAX_STEPS + 1];
    int count = grid_vicinity(search->context->grid, search->context->settings.moves, cell, cells);
    for (int i = 0; i < count; i++)
        refresh_rhs(search, cells[i]);
}

/*
 * Keeps only the subtree under a new root. False, with nothing done, if that is not in the tree.
 * The optimised deletion: all that hangs from the old root goes at once, not through the heap.
 */
static bool lpa_star_move_root(struct lpa_star *search, int root)
{
    struct lpa_star_node *nodes = search->nodes;
    struct int_list *deleted = &search->deleted;
    if (root == search->root)
        return true;
    if (nodes[root].rhs == LPA_STAR_INFINITY)
        return false;
    nodes[root].parent = GRID_NO_CELL;
    deleted->count = 0;
    int_list_add(deleted, search->root);
    search->root = root;

    for (size_t i = 0; i < deleted->count; i++) {
        int cell = deleted->items[i];
        for (unsigned exits = search_exits(search->context, cell); exits;) {
            int child = grid_take_exit(search->context->grid, cell, &exits).cell;
            if (nodes[child].parent == cell) {
                nodes[child].parent = GRID_NO_CELL;
                int_list_add(deleted, child);
            }
        }
        report(search, SEARCH_DROP, cell);
        nodes[cell].g = nodes[cell].rhs = LPA_STAR_INFINITY;
        if (search->open.places[cell])
            indexed_heap_remove(&search->open, cell);
    }
    for (size_t i = 0; i < deleted->count; i++)
        refresh_rhs(search, deleted->items[i]);
    return true;
}

/* Makes a settled cell's parent the first, by direction, on a cheapest route, and returns it. */
static int lpa_star_first_parent(struct lpa_star *search, int cell)
{
    int parent;
    best_offer(search, cell, &parent);
    return search->nodes[cell].parent = parent;
}

/* The cell is nearer than its g says, and so may its neighbours be. */
static void lower(struct lpa_star *search, int cell)
{
    const struct grid *grid = search->context->grid;
    int64_t g = search->nodes[cell].g = search->nodes[cell].rhs;
    indexed_heap_remove(&search->open, cell);
    /* A tree that breaks ties as the route does loses far less when the root moves along it. */
    if (cell != search->root)
        lpa_star_first_parent(search, cell);
    for (unsigned exits = search_exits(search->context, cell); exits;) {
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        int64_t offer = g + step.length * grid->costs[step.cell];
        if (offer < search->nodes[step.cell].rhs && step.cell != search->root)
            set_rhs(search, step.cell, offer, cell);
    }
}

/* The cell is further than its g says: it gives that up, and its children look for new parents. */
static void withdraw(struct lpa_star *search, int cell)
{
    search->nodes[cell].g = LPA_STAR_INFINITY;
    update_open_list(search, cell);
    for (unsigned exits = search_exits(search->context, cell); exits;) {
        int child = grid_take_exit(search->context->grid, cell, &exits).cell;
        if (search->nodes[child].parent == cell)
            refresh_rhs(search, child);
    }
}

/* Makes the target's rhs exact, and the g of each cell on any cheapest route to it. Returns how
 * many cells it expanded. */
static int64_t lpa_star_settle(struct lpa_star *search)
{
    const struct lpa_star_node *target = &search->nodes[search->estimator.target];
    int64_t expanded = 0;
    while (search->open.count) {
        struct heap_entry top = search->open.entries[1];
        struct heap_key target_key = {value_of(target) + search->drift, value_of(target)};
        if (!heap_key_below(top.key, target_key) && target->rhs <= target->g)
            break;
        struct heap_key key = key_of(search, top.cell);
        if (heap_key_below(top.key, key)) {
            indexed_heap_set(&search->open, top.cell, key);
            continue;
        }
        report(search, SEARCH_EXPAND, top.cell);
        expanded++;
        if (search->nodes[top.cell].g > search->nodes[top.cell].rhs)
            lower(search, top.cell);
        else
            withdraw(search, top.cell);
    }
    return expanded;
}

/* A search has arrays for the whole map. Hunters past this budget take turns with one more. */
constexpr size_t BUDGET = 256 << 20;

struct pursuit {
    struct lpa_star search;
    bool started;
    uint64_t revision;
    struct int_list route; /* from where the hunter once stood */
    size_t walked;         /* the index in it of where the hunter stands */
};

struct mtdlite {
    const struct search_context *context;
    struct pursuit *pursuits; /* one for each of the first `kept` hunters, and one to lend */
    int kept;
    struct int_list tail;
};

static void *create(const struct search_context *context)
{
    struct mtdlite *planner = memory_new(1, sizeof *planner);
    size_t each = context->grid->cell_count * (sizeof(struct lpa_star_node) + 2 * sizeof(int));
    size_t affordable = BUDGET > each ? BUDGET / each : 1;
    planner->context = context;
    planner->kept = affordable < (size_t)context->hunters ? (int)affordable : context->hunters;
    if (context->settings.unrelated)
        planner->kept = 0;
    planner->pursuits = memory_new(planner->kept + 1, sizeof *planner->pursuits);
    return planner;
}

static void destroy(void *state)
{
    struct mtdlite *planner = state;
    for (int i = 0; i <= planner->kept; i++) {
        lpa_star_release(&planner->pursuits[i].search);
        memory_free(planner->pursuits[i].route.items);
    }
    memory_free(planner->pursuits);
    memory_free(planner->tail.items);
    memory_free(planner);
}

static void forget(void *state)
{
    struct mtdlite *planner = state;
    for (int i = 0; i < planner->kept; i++)
        planner->pursuits[i].started = false;
}

/* The index of a cell on the route ahead, or the route's length. Values rise along the route. */
static size_t find_ahead(const struct pursuit *pursuit, int cell)
{
    const struct lpa_star_node *nodes = pursuit->search.nodes;
    const struct int_list *route = &pursuit->route;
    size_t low = pursuit->walked, high = route->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (nodes[route->items[middle]].rhs < nodes[cell].rhs)
            low = middle + 1;
        else
            high = middle;
    }
    return low < route->count && route->items[low] == cell ? low : route->count;
}

/* Keeps what lies between the hunter and the target, if they are both on the route. */
static bool follow_route(struct pursuit *pursuit, const struct plan *plan)
{
    pursuit->walked = find_ahead(pursuit, plan->from);
    size_t end = find_ahead(pursuit, plan->to);
    if (end == pursuit->route.count)
        return false;
    pursuit->route.count = end + 1;
    return true;
}

/* Walks back from the target until it meets what is left of the old route, which still holds. */
static void read_route(struct pursuit *pursuit, const struct plan *plan, struct int_list *tail)
{
    const struct lpa_star_node *nodes = pursuit->search.nodes;
    struct int_list *route = &pursuit->route;
    if (pursuit->walked == route->count) {
        pursuit->walked = route->count = 0;
        int_list_add(route, plan->from);
    }
    tail->count = 0;
    for (int cell = plan->to;; cell = lpa_star_first_parent(&pursuit->search, cell)) {
        while (nodes[route->items[route->count - 1]].rhs > nodes[cell].rhs)
            route->count--;
        if (route->items[route->count - 1] == cell)
            break;
        int_list_add(tail, cell);
    }
    while (tail->count)
        int_list_add(route, tail->items[--tail->count]);
}

/* Brings the kept search up to date with the map and both ends, or else begins a new one. */
static enum plan_outcome prepare(struct pursuit *pursuit, const struct plan *plan)
{
    struct lpa_star *search = &pursuit->search;
    const struct grid_change *changes;
    size_t count;
    if (pursuit->started &&
        grid_changes_since(search->context->grid, pursuit->revision, &changes, &count)) {
        if (count)
            pursuit->walked = pursuit->route.count;
        else if (follow_route(pursuit, plan))
            return PLAN_UNCHANGED;
        lpa_star_retarget(search, plan->to);
        for (size_t i = 0; i < count; i++)
            lpa_star_change(search, changes[i].cell);
        if (lpa_star_move_root(search, plan->from))
            return count ? PLAN_REPAIRED : PLAN_RESUMED;
    }
    pursuit->walked = pursuit->route.count;
    lpa_star_begin(search, plan);
    return pursuit->started ? PLAN_RESTARTED : PLAN_SEARCHED;
}

static void plan_route(void *state, struct plan *plan, struct int_list *route)
{
    struct mtdlite *planner = state;
    struct pursuit *pursuit =
        &planner->pursuits[plan->hunter < planner->kept ? plan->hunter : planner->kept];
    struct lpa_star *search = &pursuit->search;
    if (!search->nodes)
        lpa_star_init(search, planner->context);
    plan->outcome = prepare(pursuit, plan);
    if (plan->outcome != PLAN_UNCHANGED) {
        plan->expanded = lpa_star_settle(search);
        read_route(pursuit, plan, &planner->tail);
        if (!plan->expanded && plan->outcome != PLAN_SEARCHED && plan->outcome != PLAN_RESTARTED)
            plan->outcome = PLAN_REROUTED;
    }
    pursuit->started = plan->hunter < planner->kept;
    pursuit->revision = planner->context->grid->revision;
    plan->cost = search->nodes[plan->to].rhs - search->nodes[plan->from].rhs;
    for (size_t i = pursuit->walked; i < pursuit->route.count; i++)
        int_list_add(route, pursuit->route.items[i]);
}

const struct algorithm_type mtdlite_type = {
    .create = create,
    .destroy = destroy,
    .plan = plan_route,
    .forget = forget,
};
