/* When a pack gets a guide, the upkeep of its map and field, and the search that it guides. */
#include "path/incremental/guide.h"

enum {
    LEAST_TURNS = 4,
    FLOOD_SHARE = 8, /* a field follows a step in the time that a tree takes for this part of it */
    DEAR_ROUNDS = 2, /* the first builds the trees, which later rounds may keep */
    GUIDED_ROUNDS = 256,  /* and then trees are tried again, and the easiest map is begun again */
    MOST_CELLS = 1 << 21, /* at 21 bytes each */
};

/*
 * The open list is a ring of waves, each two fifths of a step of f wide and expanded unsorted. It
 * spans twice the dearest move, which is the most that f can rise by.
 */
enum { GUIDE_WAVE_BITS = 15, GUIDE_WAVES = 2048, UNEXPANDED = 1 };

/* More than any route costs. */
#define SEARCH_GAP (INT64_C(1) << 44)

void guide_release(struct guide *guide)
{
    for (int i = 0; guide->waves && i < GUIDE_WAVES; i++)
        memory_free(guide->waves[i].items);
    memory_free(guide->waves);
    memory_free(guide->lowered.items);
    memory_free(guide->nodes);
    memory_free(guide->stack);
    distance_field_free(guide->field);
    memory_free(guide->context);
    grid_free(guide->easiest);
    *guide = (struct guide){0};
}

static void begin_guiding(struct guide *guide, const struct search_context *context)
{
    guide->rounds_left = GUIDED_ROUNDS;
    guide->easiest = grid_copy(context->grid);
    guide->context = memory_copy(context, 1, sizeof *context);
    guide->context->grid = guide->easiest;
    guide->field = distance_field_new(guide->context);
    guide->nodes = memory_new(context->grid->cell_count, sizeof *guide->nodes);
    guide->waves = memory_new(GUIDE_WAVES, sizeof *guide->waves);
}

static void end_round(struct guide *guide, const struct search_context *context)
{
    const struct grid *grid = context->grid;
    bool restless = guide->round.changed >= LEAST_TURNS && grid->cell_count <= MOST_CELLS;
    bool dear = restless && guide->round.expanded > grid->open_cells / FLOOD_SHARE;
    guide->dear_rounds = dear ? guide->dear_rounds + 1 : 0;
    if (guide->dear_rounds == DEAR_ROUNDS)
        begin_guiding(guide, context);
    else if (guide->field && restless && --guide->rounds_left)
        guide->field->reach = guide->round.farthest + guide->round.farthest / 8;
    else if (guide->field)
        guide_release(guide);
}

/* False if the grid's log no longer has all the changes. */
static bool ease_map(struct guide *guide, const struct grid *grid)
{
    const struct grid_change *changes;
    size_t count;
    bool logged = grid_changes_since(grid, guide->revision, &changes, &count);
    for (size_t i = 0; i < count; i++) {
        struct grid_change change = changes[i];
        change.before = guide->easiest->costs[change.cell];
        if (grid_change_is_cheaper(change))
            grid_set_cost(guide->easiest, change.cell, change.after);
    }
    return logged;
}

bool guide_takes_turn(struct guide *guide, const struct search_context *context,
                      const struct plan *plan)
{
    if (guide->field && !ease_map(guide, context->grid))
        guide_release(guide);
    if (plan->to != guide->round.target || guide->round.turns == context->hunters) {
        end_round(guide, context);
        guide->round = (struct guide_round){.target = plan->to};
    }
    guide->round.turns++;
    guide->round.changed += guide->revision != context->grid->revision;
    guide->revision = context->grid->revision;
    return guide->field != NULL;
}

static inline int64_t g_at(const struct guide *guide, int cell)
{
    return guide->nodes[cell] >> 1;
}

/* Lowers a cell's node if the move is `allowed`, and then lists it. Takes no branch. */
HOT int *offer_node(int64_t *nodes, int cell, int64_t node, unsigned allowed, int *list)
{
    int64_t old = nodes[cell], offered = node & -(int64_t)allowed; /* no node is above 0 */
    nodes[cell] = offered < old ? offered : old;
    *list = cell;
    return list + (offered < old);
}

/* Empties a wave, and lists the cells that its own have lowered. Returns how many it expanded. */
HOT int64_t expand_guided(int64_t *nodes, const struct grid *grid, struct int_list *wave,
                          struct int_list *lowered, int moves)
{
    lowered->count = 0;
    int_list_reserve(lowered, GRID_MAX_STEPS * wave->count);
    int *end = lowered->items;
    int64_t expanded = 0, diagonal = 2 * grid->diagonal.length;
    ptrdiff_t stride = grid->stride;
    const ptrdiff_t offsets[8] = {-stride,    1,          stride,     -1,
                                  1 - stride, 1 + stride, stride - 1, -stride - 1};
    const uint8_t *costs = grid->costs;
    for (const int *cells = wave->items, *stop = cells + wave->count; cells < stop; cells++) {
        int cell = *cells;
        int64_t node = nodes[cell];
        if (!(node & UNEXPANDED))
            continue;
        nodes[cell] = node - UNEXPANDED;
        expanded++;
        unsigned exits = grid->exits[cell];
        UNROLLED
        for (int direction = 0; direction < moves; direction++) {
            int next = cell + (int)offsets[direction];
            int64_t length = direction < DIRECTION_UP_RIGHT ? HELD_STEP : diagonal;
            end = offer_node(nodes, next, node + length * costs[next], exits >> direction & 1, end);
        }
        if (exits >> DIRECTION_PORTAL) {
            int twin = grid_twin(grid, cell);
            end = offer_node(nodes, twin, node + HELD_STEP * costs[twin], 1, end);
        }
    }
    wave->count = 0;
    lowered->count = (size_t)(end - lowered->items);
    return expanded;
}

/* Expands every cell whose f is at most the target's g, and a few more. Returns how many. */
HOT int64_t search_as(struct guide *guide, const struct grid *grid, const struct plan *plan,
                      int moves)
{
    /* The field's values are cut off at its horizon, to stay consistent. */
    const int64_t *values = guide->field->values, horizon = 2 * guide->field->horizon;
    int64_t *nodes = guide->nodes, expanded = 0;
    nodes[plan->from] = 2 * guide->root_g + UNEXPANDED;
    int64_t start = nodes[plan->from] + values[plan->from]; /* a node plus a value is twice an f */
    struct int_list *lowered = &guide->lowered;
    int_list_add(&guide->waves[0], plan->from);
    for (int64_t number = 0, last = 0; number <= last; number++) {
        struct int_list *wave = &guide->waves[number & (GUIDE_WAVES - 1)];
        if (nodes[plan->to] + UNEXPANDED + values[plan->to] - start < number
                                                                          << (GUIDE_WAVE_BITS + 1))
            wave->count = 0;
        while (wave->count) {
            expanded += expand_guided(nodes, grid, wave, lowered, moves);
            for (size_t i = 0, count = lowered->count; i < count; i++) {
                int cell = lowered->items[i];
                int64_t value = values[cell] < horizon ? values[cell] : horizon;
                int64_t own = ((nodes[cell] | UNEXPANDED) + value - start) >> (GUIDE_WAVE_BITS + 1);
                last = own > last ? own : last;
                int_list_add(&guide->waves[own & (GUIDE_WAVES - 1)], cell);
            }
        }
    }
    return expanded;
}

/* g is exact along every cheapest route, so the walk back never meets a dead end. */
static void walk_back(struct guide *guide, const struct search_context *context,
                      const struct plan *plan, struct trail *trail)
{
    const struct grid *grid = context->grid;
    size_t depth = 0;
    for (int cell = plan->to; cell != plan->from;) {
        int64_t g = g_at(guide, cell);
        guide->stack =
            memory_reserve(guide->stack, &guide->stack_capacity, depth + 1, sizeof *guide->stack);
        guide->stack[depth++] = (struct trail_step){g - guide->root_g, .cell = cell};
        unsigned exits = search_exits(context, cell);
        struct grid_step back;
        do
            back = grid_take_exit(grid, cell, &exits);
        while (g_at(guide, back.cell) + back.length * grid->costs[cell] != g);
        cell = back.cell;
    }
    trail_begin(trail, plan->from, 0);
    trail_splice(trail, 0, guide->stack, depth);
}

void guide_plan(struct guide *guide, const struct search_context *context, struct chase *chase,
                struct plan *plan)
{
    const struct grid *grid = context->grid;
    struct distance_field *field = guide->field;
    struct plan asked = *plan, *plans = &asked;
    distance_field_update(field, &plans, 1);
    int64_t distance = field_value(field, plan->from) - field_value(field, plan->to);
    guide->round.farthest = distance > guide->round.farthest ? distance : guide->round.farthest;

    if (guide->root_g < INT64_MIN / 16) {
        memset(guide->nodes, 0, grid->cell_count * sizeof *guide->nodes);
        guide->root_g = 0;
    }
    guide->root_g -= SEARCH_GAP;
    plan->expanded =
        asked.expanded + (context->settings.moves == 4 ? search_as(guide, grid, plan, 4)
                                                       : search_as(guide, grid, plan, 8));
    walk_back(guide, context, plan, &chase->trail);
    chase->revision = grid->revision;
    trail_answer(&chase->trail, context, plan);
}
