/* The kept A* over cells, and its open list. */
#include "path/incremental/tree.h"

void facets_clear(struct facets *facets)
{
    for (; facets->in_use; facets->in_use &= facets->in_use - 1)
        queue_clear(facets->queues[bits_lowest(facets->in_use)]);
}

void facets_release(struct facets *facets)
{
    for (int facet = 0; facet < MOST_FACETS; facet++) {
        if (facets->queues[facet])
            queue_release(facets->queues[facet]);
        memory_free(facets->queues[facet]);
    }
}

void facets_add(struct facets *facets, const struct estimator *estimator, int facet)
{
    if (!facets->queues[facet]) {
        facets->queues[facet] = memory_new(1, sizeof(struct queue));
        facets->queues[facet]->tally = &facets->memory;
        facets->memory += BLOCK_OVERHEAD + sizeof(struct queue);
    }
    facets->in_use |= 1U << facet;
    facets->leads[facet] = estimator_lead(estimator, facet);
}

/* For a geometry without facets, the one lead falls by as much as any estimate could. */
void facets_retarget(struct facets *facets, struct estimator *estimator, int target)
{
    uint32_t drifting = !estimator->heuristic->faceted;
    if (drifting)
        facets->leads[0] -= estimator_drift(estimator, target);
    estimator_init(estimator->heuristic, target, estimator);
    for (uint32_t rest = facets->in_use & ~drifting; rest; rest &= rest - 1)
        facets->leads[bits_lowest(rest)] = estimator_lead(estimator, bits_lowest(rest));
}

void facets_empty_into(struct facets *facets, struct int_list *items)
{
    for (; facets->in_use; facets->in_use &= facets->in_use - 1)
        queue_empty_into(facets->queues[bits_lowest(facets->in_use)], items);
}

enum { NO_DIRECTION = TREE_DIRECTION };

/*
 * Most of a long growth need not be in exact order. Open cells wait in a ring of waves, each a
 * fifth of a step of f wide, and a wave is expanded unsorted. The few cells that this closes too
 * dearly are opened again. Cells beyond the ring wait in the queues.
 */
enum { WAVE_BITS = 14, WAVE_COUNT = 64, SHORT_GROWTH = 256 };

struct waves {
    struct int_list lists[WAVE_COUNT];
    uint64_t busy;  /* a bit for each list that has cells */
    int64_t number; /* of the current wave: its f, shifted down */
    size_t memory;
};

/* What the loop would look up at every cell. A copy is compiled for each usual variant. */
struct variant {
    bool plain; /* the estimate is geometric, and nobody is watching */
    int moves;
    bool in_waves;
};

static struct variant any_variant(const struct tree *tree)
{
    return (struct variant){.moves = tree->context->settings.moves};
}

HOT struct estimate estimate(const struct tree *tree, int cell, struct variant variant)
{
    if (!variant.plain)
        return estimator_at(&tree->estimator, cell);
    const struct heuristic *heuristic = tree->estimator.heuristic;
    return heuristic_geometric(heuristic->major,
                               variant.moves == 4 ? heuristic->major : heuristic->minor,
                               grid_point(tree->grid, cell), tree->estimator.point);
}

static uint64_t open_node(int64_t g, unsigned direction)
{
    return (uint64_t)(TREE_FAR - g) << TREE_FLAG_BITS | direction;
}

void tree_init(struct tree *tree, const struct search_context *context)
{
    *tree = (struct tree){.context = context, .grid = context->grid};
    cell_map_init(&tree->nodes, context->grid);
}

void tree_release(struct tree *tree)
{
    facets_release(&tree->queues);
    memory_free(tree->ready.items);
    for (int i = 0; tree->waves && i < WAVE_COUNT; i++)
        memory_free(tree->waves->lists[i].items);
    memory_free(tree->waves);
    cell_map_release(&tree->nodes);
}

size_t tree_memory(const struct tree *tree)
{
    return cell_map_memory(&tree->nodes) + tree->ready.capacity * sizeof(int) +
           tree->queues.memory + (tree->waves ? tree->waves->memory : 0);
}

int tree_parent(const struct tree *tree, int cell)
{
    const struct grid *grid = tree->grid;
    unsigned direction = cell_map_get(&tree->nodes, cell) & TREE_DIRECTION;
    if (direction == NO_DIRECTION)
        return GRID_NO_CELL;
    return direction == DIRECTION_PORTAL ? grid_twin(grid, cell) : cell - grid->offsets[direction];
}

static inline void report(const struct tree *tree, enum search_event_kind kind, int cell)
{
    SEARCH_REPORT(tree->context, .kind = kind, .hunter = tree->hunter, .cell = cell,
                  .parent = tree_parent(tree, cell), .g = tree_g(tree, cell),
                  .h = estimator_at(&tree->estimator, cell).cost);
}

HOT void enqueue(struct tree *tree, int cell, int64_t f, int facet)
{
    int64_t lead = facets_lead(&tree->queues, &tree->estimator, facet);
    queue_push(tree->queues.queues[facet], f - lead, cell);
}

/* Moves the ready cells to the queues. Their f is the floor, so do this before that changes. */
static void queue_ready_cells(struct tree *tree)
{
    for (size_t i = 0; i < tree->ready.count; i++) {
        int cell = tree->ready.items[i];
        enqueue(tree, cell, tree->floor, estimator_at(&tree->estimator, cell).facet);
    }
    tree->ready.count = 0;
}

/* Empties a list of cells, and moves those that are open to the queues. */
static void queue_open_cells(struct tree *tree, struct int_list *cells)
{
    while (cells->count) {
        int cell = cells->items[--cells->count];
        struct estimate h = estimator_at(&tree->estimator, cell);
        if (!tree_is_closed(tree, cell) && tree_g(tree, cell) < TREE_FAR)
            enqueue(tree, cell, tree_g(tree, cell) + h.cost, h.facet);
    }
}

static void widen_wave(struct waves *waves, struct int_list *wave)
{
    size_t capacity = wave->capacity;
    int_list_reserve(wave, 1);
    waves->memory += (wave->capacity - capacity) * sizeof(int) + (capacity ? 0 : BLOCK_OVERHEAD);
}

HOT void add_to_wave(struct tree *tree, int cell, int64_t g, struct variant variant)
{
    struct waves *waves = tree->waves;
    int64_t f = g + estimate(tree, cell, variant).cost;
    if ((f >> WAVE_BITS) - waves->number >= WAVE_COUNT) {
        enqueue(tree, cell, f, estimate(tree, cell, variant).facet);
        return;
    }
    unsigned place = (uint64_t)(f >> WAVE_BITS) % WAVE_COUNT;
    struct int_list *wave = &waves->lists[place];
    if (wave->count == wave->capacity)
        widen_wave(waves, wave);
    wave->items[wave->count++] = cell;
    waves->busy |= UINT64_C(1) << place;
}

HOT void open_cell(struct tree *tree, int cell, int64_t g, unsigned direction,
                   struct variant variant)
{
    cell_map_set(&tree->nodes, cell, open_node(g, direction));
    if (!variant.plain && tree->context->observer)
        report(tree, SEARCH_OPEN, cell);
    if (variant.in_waves) {
        add_to_wave(tree, cell, g, variant);
        return;
    }
    struct estimate h = estimate(tree, cell, variant);
    int64_t f = g + h.cost;
    if (f > tree->floor) {
        enqueue(tree, cell, f, h.facet);
        return;
    }
    if (f < tree->floor) {
        queue_ready_cells(tree);
        tree->floor = f;
    }
    int_list_add(&tree->ready, cell);
}

void tree_offer(struct tree *tree, int cell, int64_t g)
{
    if (g < tree_g(tree, cell))
        open_cell(tree, cell, g, NO_DIRECTION, any_variant(tree));
}

bool tree_reopen(struct tree *tree, int cell)
{
    uint64_t node = cell_map_get(&tree->nodes, cell);
    if (node & TREE_CLOSED)
        open_cell(tree, cell, tree_g(tree, cell), node & TREE_DIRECTION, any_variant(tree));
    return node & TREE_CLOSED;
}

void tree_prune(struct tree *tree, int cell)
{
    const struct grid *grid = tree->grid;
    int moves = tree->context->settings.moves;
    queue_ready_cells(tree); /* the queues allow for entries that are out of date */
    struct int_list dropped = {0};
    int_list_add(&dropped, cell);
    for (size_t i = 0; i < dropped.count; i++) {
        cell = dropped.items[i];
        report(tree, SEARCH_DROP, cell);
        cell_map_set(&tree->nodes, cell, 0);
        /* Not by its exits: it may have been blocked since it led to its children. */
        for (int direction = 0; direction <= moves; direction++) {
            int next = direction < moves ? cell + grid->offsets[direction] : grid_twin(grid, cell);
            uint64_t node = cell_map_get(&tree->nodes, next);
            if (node &&
                (int)(node & TREE_DIRECTION) == (direction < moves ? direction : DIRECTION_PORTAL))
                int_list_add(&dropped, next);
        }
    }
    for (size_t i = 0; i < dropped.count; i++) {
        int around[GRID_MAX_STEPS + 1];
        for (int j = grid_surroundings(grid, moves, dropped.items[i], around); j--;)
            tree_reopen(tree, around[j]);
    }
    memory_free(dropped.items);
}

void tree_begin(struct tree *tree, int hunter, int root, int target)
{
    cell_map_clear(&tree->nodes);
    facets_clear(&tree->queues);
    tree->ready.count = 0;
    tree->floor = COST_NO_ROUTE;
    tree->hunter = hunter;
    tree->expanded = 0;
    tree->limit = INT64_MAX;
    tree->version = tree->context->heuristic.version;
    estimator_init(&tree->context->heuristic, target, &tree->estimator);
    SEARCH_REPORT(tree->context, .kind = SEARCH_BEGIN, .hunter = hunter, .cell = root);
    tree_offer(tree, root, 0);
}

void tree_reorder(struct tree *tree)
{
    struct int_list *cells = &tree->ready;
    facets_empty_into(&tree->queues, cells);
    tree->version = tree->context->heuristic.version;
    estimator_init(&tree->context->heuristic, tree->estimator.target, &tree->estimator);
    queue_open_cells(tree, cells);
    int facet;
    tree->floor = facets_floor(&tree->queues, &facet);
}

/* Puts a cell first among the ties, if it is open and one of them. */
static void prefer_among_ties(struct tree *tree, int cell)
{
    if (!tree_is_closed(tree, cell) &&
        tree_g(tree, cell) + estimator_at(&tree->estimator, cell).cost == tree->floor)
        int_list_add(&tree->ready, cell);
}

void tree_retarget(struct tree *tree, int target)
{
    int old_target = tree->estimator.target;
    if (target == old_target)
        return;
    queue_ready_cells(tree);
    facets_retarget(&tree->queues, &tree->estimator, target);
    int facet;
    tree->floor = facets_floor(&tree->queues, &facet);

    /* Try the ties beside the old target first: others may lead into a pocket behind the route. */
    if (tree_g(tree, target) == TREE_FAR) {
        int around[GRID_MAX_STEPS + 1];
        int count =
            grid_surroundings(tree->grid, tree->context->settings.moves, old_target, around);
        for (int i = count; i--;)
            prefer_among_ties(tree, around[i]);
    }
}

/* Takes a cell with the lowest f, if that is below `bound`. It may have been closed since. */
HOT int take_lowest(struct tree *tree, int *facet, int64_t bound, struct variant variant)
{
    if (tree->ready.count)
        return tree->floor < bound ? tree->ready.items[--tree->ready.count] : GRID_NO_CELL;
    for (;;) {
        if (!facets_has(&tree->queues, *facet) ||
            facets_lowest(&tree->queues, *facet) != tree->floor)
            tree->floor = facets_floor(&tree->queues, facet);
        if (tree->floor >= bound)
            return GRID_NO_CELL;
        int cell = queue_pop(tree->queues.queues[*facet]);
        if (tree_is_closed(tree, cell))
            return cell;
        /* If the target has crossed to another facet of this cell, it moves to that queue. */
        struct estimate h = estimate(tree, cell, variant);
        int64_t f = tree_g(tree, cell) + h.cost;
        if (f <= tree->floor)
            return cell;
        if (f < TREE_FAR) /* unless it was pruned */
            enqueue(tree, cell, f, h.facet);
    }
}

HOT bool improves(const struct tree *tree, int cell, int64_t g)
{
    return open_node(g, 0) > cell_map_get(&tree->nodes, cell);
}

HOT void expand(struct tree *tree, int cell, uint64_t node, struct variant variant)
{
    const struct grid *grid = tree->grid;
    int64_t g = TREE_FAR - (int64_t)(node >> TREE_FLAG_BITS);
    cell_map_set(&tree->nodes, cell, node | TREE_CLOSED);
    if (!variant.plain && tree->context->observer)
        report(tree, SEARCH_EXPAND, cell);

    /* Testing every direction, walls included, is quicker than guessing wrong at a branch. */
    unsigned better = 0, exits = grid->exits[cell];
    UNROLLED
    for (int direction = 0; direction < variant.moves; direction++) {
        int next = cell + grid->offsets[direction];
        int64_t length = grid_length(grid, direction);
        better |= (unsigned)improves(tree, next, g + length * grid->costs[next]) << direction;
    }
    for (better &= exits; better; better &= better - 1) {
        unsigned direction = (unsigned)bits_lowest(better);
        int next = cell + grid->offsets[direction];
        int64_t length = variant.moves == 4 ? COST_STEP : grid_length(grid, (int)direction);
        open_cell(tree, next, g + length * grid->costs[next], direction, variant);
    }
    if (exits >> DIRECTION_PORTAL) {
        int twin = grid_twin(grid, cell);
        if (improves(tree, twin, g + COST_STEP * grid->costs[twin]))
            open_cell(tree, twin, g + COST_STEP * grid->costs[twin], DIRECTION_PORTAL, variant);
    }
}

HOT int64_t grow_as(struct tree *tree, int target, int64_t bound, int64_t most,
                    struct variant variant)
{
    int facet = 0;
    int64_t expanded = 0;
    for (int cell; expanded < most && (cell = take_lowest(tree, &facet, bound, variant));) {
        uint64_t node = cell_map_get(&tree->nodes, cell);
        if (node & TREE_CLOSED)
            continue;
        expand(tree, cell, node, variant);
        expanded++;
        if (cell == target)
            break;
    }
    tree->expanded += expanded;
    return expanded;
}

static bool is_plain(const struct search_context *context)
{
    return !context->observer && !context->heuristic.landmarks &&
           context->heuristic.kind ==
               (context->settings.moves == 4 ? HEURISTIC_MANHATTAN : HEURISTIC_OCTILE);
}

/* Expands at most so many cells whose f is below `bound`, and stops early after `target`. */
static int64_t grow(struct tree *tree, int target, int64_t bound, int64_t most)
{
    if (tree->floor >= bound)
        return 0;
    if (most > tree->limit - tree->expanded)
        most = tree->limit - tree->expanded;
    if (!is_plain(tree->context))
        return grow_as(tree, target, bound, most, any_variant(tree));
    return tree->context->settings.moves == 4
               ? grow_as(tree, target, bound, most, (struct variant){true, .moves = 4})
               : grow_as(tree, target, bound, most, (struct variant){true, .moves = 8});
}

/* Goes on to the first wave that has cells, in the ring or the queues. Returns its lowest f. */
HOT int64_t next_wave(struct tree *tree, struct variant variant)
{
    struct waves *waves = tree->waves;
    int facet;
    int64_t queued = facets_floor(&tree->queues, &facet) >> WAVE_BITS;
    unsigned place = (uint64_t)waves->number % WAVE_COUNT;
    uint64_t ahead = waves->busy >> place | waves->busy << (-place % WAVE_COUNT);
    waves->number = ahead && waves->number + bits_lowest(ahead) < queued
                        ? waves->number + bits_lowest(ahead)
                        : queued;
    if (queued == COST_NO_ROUTE >> WAVE_BITS)
        return waves->number << WAVE_BITS;
    for (; queued == waves->number; queued = facets_floor(&tree->queues, &facet) >> WAVE_BITS) {
        int cell = queue_pop(tree->queues.queues[facet]);
        if (!tree_is_closed(tree, cell) && tree_g(tree, cell) < TREE_FAR)
            add_to_wave(tree, cell, tree_g(tree, cell), variant);
    }
    return waves->number << WAVE_BITS;
}

/* Expands each wave that ends below the target's g. */
HOT int64_t expand_waves(struct tree *tree, struct variant variant)
{
    struct waves *waves = tree->waves;
    int64_t expanded = 0, most = tree->limit - tree->expanded;
    while (next_wave(tree, variant) + (1 << WAVE_BITS) < tree_g(tree, tree->estimator.target)) {
        unsigned place = (uint64_t)waves->number % WAVE_COUNT;
        struct int_list *wave = &waves->lists[place];
        for (size_t i = 0; i < wave->count && expanded < most; i++) {
            uint64_t node = cell_map_get(&tree->nodes, wave->items[i]);
            if (node & TREE_CLOSED)
                continue;
            expand(tree, wave->items[i], node, variant);
            expanded++;
        }
        if (expanded == most)
            break;
        wave->count = 0;
        waves->busy &= ~(UINT64_C(1) << place);
    }
    tree->expanded += expanded;
    return expanded;
}

/* Grows in waves until the target's is next, and puts the rest back in the queues. */
static int64_t grow_in_waves(struct tree *tree)
{
    queue_ready_cells(tree);
    if (!tree->waves) {
        tree->waves = memory_new(1, sizeof *tree->waves);
        tree->waves->memory = BLOCK_OVERHEAD + sizeof *tree->waves;
    }
    tree->waves->number = tree->floor >> WAVE_BITS;
    int moves = tree->context->settings.moves, facet;
    int64_t expanded;
    if (!is_plain(tree->context))
        expanded = expand_waves(tree, (struct variant){false, moves, .in_waves = true});
    else if (moves == 4)
        expanded = expand_waves(tree, (struct variant){true, 4, .in_waves = true});
    else
        expanded = expand_waves(tree, (struct variant){true, 8, .in_waves = true});

    for (struct waves *waves = tree->waves; waves->busy; waves->busy &= waves->busy - 1)
        queue_open_cells(tree, &waves->lists[bits_lowest(waves->busy)]);
    tree->floor = facets_floor(&tree->queues, &facet);
    return expanded;
}

/* While the floor holds, the estimate may be exact, and the ties a whole rectangle to leave alone.
 */
static int64_t grow_far(struct tree *tree, int target)
{
    int64_t floor = tree->floor, expanded = 0, latest;
    do {
        latest = grow(tree, target, tree_g(tree, target), SHORT_GROWTH);
        expanded += latest;
    } while (latest == SHORT_GROWTH && tree->floor == floor);
    return latest == SHORT_GROWTH ? expanded + grow_in_waves(tree) : expanded;
}

int64_t tree_grow(struct tree *tree)
{
    int target = tree->estimator.target;
    int64_t expanded = tree->grid->cell_count >= PLANNER_LARGE_MAP ? grow_far(tree, target) : 0;
    expanded += grow(tree, target, tree_g(tree, target), INT64_MAX);
    if (tree_is_closed(tree, target))
        return expanded;
    prefer_among_ties(tree, target);
    return expanded + grow(tree, target, COST_NO_ROUTE, INT64_MAX);
}

int64_t tree_settle_ties(struct tree *tree)
{
    return grow(tree, GRID_NO_CELL, tree_g(tree, tree->estimator.target) + 1, INT64_MAX);
}
