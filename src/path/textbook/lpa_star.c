#include "path/textbook/lpa_star.h"

void lpa_star_init(struct lpa_star *search, const struct search_context *context)
{
    *search = (struct lpa_star){.context = context};
    search->nodes = memory_new(context->grid->cell_count, sizeof *search->nodes);
    indexed_heap_init(&search->open, context->grid);
}

void lpa_star_release(struct lpa_star *search)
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

void lpa_star_begin(struct lpa_star *search, const struct plan *plan)
{
    while (search->touched.count)
        search->nodes[search->touched.items[--search->touched.count]] = (struct lpa_star_node){0};
    indexed_heap_clear(&search->open);
    estimator_init(&search->context->heuristic, plan->to, &search->estimator);
    search->drift = 0;
    search->hunter = plan->hunter;
    search->root = plan->from;
    SEARCH_REPORT(search->context, .kind = SEARCH_BEGIN, .hunter = plan->hunter,
                  .cell = plan->from);
    set_rhs(search, plan->from, LPA_STAR_ORIGIN, GRID_NO_CELL);
}

void lpa_star_retarget(struct lpa_star *search, int target)
{
    if (target == search->estimator.target)
        return;
    search->drift += estimator_drift(&search->estimator, target);
    estimator_init(&search->context->heuristic, target, &search->estimator);
}

/* A diagonal that the cell opens or shuts joins two of its straight neighbours. */
void lpa_star_change(struct lpa_star *search, int cell)
{
    int cells[GRID_MAX_STEPS + 1];
    int count = grid_vicinity(search->context->grid, search->context->settings.moves, cell, cells);
    for (int i = 0; i < count; i++)
        refresh_rhs(search, cells[i]);
}

/* The optimised deletion: all that hangs from the old root goes at once, not through the heap. */
bool lpa_star_move_root(struct lpa_star *search, int root)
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

int64_t lpa_star_settle(struct lpa_star *search)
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

int lpa_star_first_parent(struct lpa_star *search, int cell)
{
    int parent;
    best_offer(search, cell, &parent);
    return search->nodes[cell].parent = parent;
}
