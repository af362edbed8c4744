/* The one search loop, which A*, Dijkstra, greedy, weighted and the incremental planner all run. */
#include "path/tree.h"

enum { NO_DIRECTION = TREE_DIRECTION };

static uint64_t open_node(int64_t g, unsigned direction)
{
    return (uint64_t)(TREE_FAR - g) << TREE_FLAG_BITS | direction;
}

void tree_init(struct tree *tree, const struct search_context *context, bool kept)
{
    *tree = (struct tree){.context = context, .kept = kept};
    cell_map_init(&tree->nodes, context->grid);
}

void tree_release(struct tree *tree)
{
    for (int facet = 0; facet < MOST_FACETS; facet++) {
        if (tree->queues[facet])
            queue_release(tree->queues[facet]);
        free(tree->queues[facet]);
    }
    free(tree->ready.cells);
    cell_map_release(&tree->nodes);
}

size_t tree_memory(const struct tree *tree)
{
    size_t bytes = cell_map_memory(&tree->nodes) + tree->ready.capacity * sizeof(int);
    for (uint32_t rest = tree->facets_in_use; rest; rest &= rest - 1)
        bytes += queue_memory(tree->queues[__builtin_ctz(rest)]);
    return bytes;
}

int tree_parent(const struct tree *tree, int cell)
{
    const struct grid *grid = tree->context->grid;
    unsigned direction = cell_map_get(&tree->nodes, cell) & TREE_DIRECTION;
    if (direction == NO_DIRECTION)
        return GRID_NO_CELL;
    return direction == DIRECTION_PORTAL ? grid_twin(grid, cell) : cell - grid->offsets[direction];
}

static inline void report(const struct tree *tree, enum search_event_kind kind, int cell)
{
    SEARCH_REPORT(tree->context, .kind = kind, .hunter = tree->hunter, .cell = cell,
                  .parent = tree_parent(tree, cell), .g = tree_g(tree, cell),
                  .h = aim_estimate(&tree->aim, cell).cost);
}

static void use_facet(struct tree *tree, int facet)
{
    if (!tree->queues[facet])
        tree->queues[facet] = memory_new(1, sizeof(struct queue));
    tree->facets_in_use |= 1U << facet;
    tree->leads[facet] = tree->aim.heuristic->faceted ? aim_lead(&tree->aim, facet) : 0;
}

static inline void enqueue(struct tree *tree, int cell, int64_t f, int facet)
{
    facet = tree->kept ? facet : 0;
    if (!(tree->facets_in_use >> facet & 1))
        use_facet(tree, facet);
    queue_push(tree->queues[facet], f - tree->leads[facet], cell);
}

/* Moves the ready cells to the queues, before the floor changes under them. */
static void shelve_ready(struct tree *tree)
{
    for (size_t i = 0; i < tree->ready.count; i++) {
        int cell = tree->ready.cells[i];
        enqueue(tree, cell, tree->floor, tree->kept ? aim_estimate(&tree->aim, cell).facet : 0);
    }
    tree->ready.count = 0;
}

static inline __attribute__((always_inline)) void open_cell(struct tree *tree, int cell, int64_t g,
                                                            unsigned direction)
{
    cell_map_set(&tree->nodes, cell, open_node(g, direction));
    report(tree, SEARCH_OPEN, cell);
    struct estimate h = aim_estimate(&tree->aim, cell);
    int64_t f = search_priority(&tree->context->settings, g, h.cost);
    if (f > tree->floor) {
        enqueue(tree, cell, f, h.facet);
        return;
    }
    if (f < tree->floor) {
        shelve_ready(tree);
        tree->floor = f;
    }
    cell_list_add(&tree->ready, cell);
}

void tree_offer(struct tree *tree, int cell, int64_t g)
{
    if (g < tree_g(tree, cell))
        open_cell(tree, cell, g, NO_DIRECTION);
}

bool tree_reopen(struct tree *tree, int cell)
{
    uint64_t node = cell_map_get(&tree->nodes, cell);
    if (node & TREE_CLOSED)
        open_cell(tree, cell, tree_g(tree, cell), node & TREE_DIRECTION);
    return node & TREE_CLOSED;
}

void tree_begin(struct tree *tree, int hunter, int root, int target)
{
    cell_map_clear(&tree->nodes);
    for (; tree->facets_in_use; tree->facets_in_use &= tree->facets_in_use - 1)
        queue_clear(tree->queues[__builtin_ctz(tree->facets_in_use)]);
    tree->ready.count = 0;
    tree->floor = COST_NO_ROUTE;
    tree->hunter = hunter;
    heuristic_aim(&tree->context->heuristic, target, &tree->aim);
    SEARCH_REPORT(tree->context, .kind = SEARCH_BEGIN, .hunter = hunter, .cell = root);
    tree_offer(tree, root, 0);
}

/* Sets the floor from the queues, and returns the facet that it stands on. */
static int find_floor(struct tree *tree)
{
    int lowest = 0;
    tree->floor = COST_NO_ROUTE;
    for (uint32_t rest = tree->facets_in_use; rest; rest &= rest - 1) {
        int facet = __builtin_ctz(rest);
        int64_t f = queue_lowest(tree->queues[facet]) + tree->leads[facet];
        if (tree->queues[facet]->level_count && f < tree->floor) {
            tree->floor = f;
            lowest = facet;
        }
    }
    return lowest;
}

/*
 * Every key stays a lower bound on its cell's f, since the estimate is the largest of its facets.
 * Without facets, no estimate falls by more than the target moved (and 1, for rounding).
 */
void tree_aim(struct tree *tree, int target)
{
    if (target == tree->aim.target)
        return;
    shelve_ready(tree);
    const struct heuristic *heuristic = tree->aim.heuristic;
    if (!heuristic->faceted)
        tree->leads[0] -=
            aim_estimate(&tree->aim, target).cost + (heuristic->kind == HEURISTIC_EUCLIDEAN);
    heuristic_aim(heuristic, target, &tree->aim);
    for (uint32_t rest = tree->facets_in_use; heuristic->faceted && rest; rest &= rest - 1)
        tree->leads[__builtin_ctz(rest)] = aim_lead(&tree->aim, __builtin_ctz(rest));
    find_floor(tree);
}

/* Takes a cell with the lowest f, if that is below `bound`. It may have been closed since. */
static inline int take_lowest(struct tree *tree, int *facet, int64_t bound)
{
    if (tree->ready.count)
        return tree->floor < bound ? tree->ready.cells[--tree->ready.count] : GRID_NO_CELL;
    for (;;) {
        if (!(tree->facets_in_use >> *facet & 1) ||
            queue_lowest(tree->queues[*facet]) + tree->leads[*facet] != tree->floor)
            *facet = find_floor(tree);
        if (tree->floor >= bound)
            return GRID_NO_CELL;
        int cell = queue_pop(tree->queues[*facet]);
        if (!tree->kept || tree_is_closed(tree, cell))
            return cell;
        /* If the target has crossed to another facet of this cell, it moves to that queue. */
        struct estimate h = aim_estimate(&tree->aim, cell);
        int64_t f = tree_g(tree, cell) + h.cost;
        if (f <= tree->floor)
            return cell;
        enqueue(tree, cell, f, h.facet);
    }
}

static inline void expand(struct tree *tree, int cell, uint64_t node)
{
    const struct grid *grid = tree->context->grid;
    int64_t g = TREE_FAR - (int64_t)(node >> TREE_FLAG_BITS);
    cell_map_set(&tree->nodes, cell, node | TREE_CLOSED);
    report(tree, SEARCH_EXPAND, cell);
    for (unsigned exits = grid->exits[cell] & grid_move_mask(tree->context->settings.moves);
         exits;) {
        unsigned direction = (unsigned)__builtin_ctz(exits);
        struct grid_step step = grid_take_exit(grid, cell, &exits);
        int64_t next_g = g + step.length * grid->costs[step.cell];
        if (next_g < tree_g(tree, step.cell) && (tree->kept || !tree_is_closed(tree, step.cell)))
            open_cell(tree, step.cell, next_g, direction);
    }
}

int64_t tree_grow(struct tree *tree)
{
    int target = tree->aim.target, facet = 0;
    int64_t bound = tree_is_closed(tree, target) ? tree_g(tree, target) : TREE_FAR * 8;
    int64_t expanded = 0;
    for (int cell; (cell = take_lowest(tree, &facet, bound)) != GRID_NO_CELL;) {
        uint64_t node = cell_map_get(&tree->nodes, cell);
        if (node & TREE_CLOSED)
            continue;
        expand(tree, cell, node);
        expanded++;
        if (cell == target)
            break;
    }
    return expanded;
}
