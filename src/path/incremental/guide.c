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

/* What one search reads at every cell. */
struct search {
    int64_t *nodes;
    const int64_t *values; /* the field's, which are cut off at its horizon to stay consistent */
    int64_t horizon;
    struct int_list *waves;
    int64_t start; /* a node plus a value, at the root: twice its f, but for a constant */
    uint64_t last; /* no later wave has any cells */
};

/* Opens a cell if the move is `allowed` and lowers its node. Takes no branch that is hard to guess.
 */
HOT void offer_node(struct search *search, int cell, int64_t node, unsigned allowed)
{
    int64_t old = search->nodes[cell], lowered = allowed & (node < old),
            value = search->values[cell];
    value = value < search->horizon ? value : search->horizon;
    uint64_t number =
        (uint64_t)((node + value - search->start) & -lowered) >> (GUIDE_WAVE_BITS + 1);
    struct int_list *wave = &search->waves[number % GUIDE_WAVES];
    search->nodes[cell] = old + ((node - old) & -lowered);
    search->last = number > search->last ? number : search->last;
    if (wave->count == wave->capacity)
        int_list_reserve(wave, 1);
    wave->items[wave->count] = cell;
    wave->count += (size_t)lowered;
}

/* Expands every cell whose f is at most the target's g, and a few more. Returns how many. */
HOT int64_t search_as(struct guide *guide, const struct grid *grid, const struct plan *plan,
                      int moves)
{
    const struct distance_field *field = guide->field;
    int64_t root = 2 * guide->root_g + UNEXPANDED, expanded = 0;
    struct search search = {guide->nodes, field->values, 2 * field->horizon, guide->waves,
                            .start = root + field->values[plan->from]};
    offer_node(&search, plan->from, root, 1);
    for (uint64_t number = 0; number <= search.last; number++) {
        struct int_list *wave = &search.waves[number % GUIDE_WAVES];
        bool needed =
            search.nodes[plan->to] + UNEXPANDED + field->values[plan->to] - search.start >=
            (int64_t)number << (GUIDE_WAVE_BITS + 1);
        for (size_t i = 0; needed && i < wave->count; i++) {
            int cell = wave->items[i];
            int64_t node = search.nodes[cell];
            if (!(node & UNEXPANDED))
                continue;
            search.nodes[cell] = node - UNEXPANDED;
            expanded++;
            unsigned exits = grid->exits[cell];
            UNROLLED
            for (int direction = 0; direction < moves; direction++) {
                int next = cell + grid->offsets[direction];
                int64_t length = grid_length(grid, direction);
                offer_node(&search, next, node + 2 * length * grid->costs[next],
                           exits >> direction & 1);
            }
            if (exits >> DIRECTION_PORTAL) {
                int twin = grid_twin(grid, cell);
                offer_node(&search, twin, node + 2 * COST_STEP * grid->costs[twin], 1);
            }
        }
        wave->count = 0;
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
