/* When a pack gets a guide, and the upkeep of its map and field. */
#include "path/incremental/guide.h"

enum {
    LEAST_TURNS = 4,
    FLOOD_SHARE = 8, /* a field follows a step in the time that a tree takes for this part of it */
    DEAR_ROUNDS = 2, /* the first builds the trees, which later rounds may keep */
    GUIDED_ROUNDS = 256,  /* and then trees are tried again, and the easiest map is begun again */
    MOST_CELLS = 1 << 21, /* of a map whose guide fits in the memory that is set aside for trails */
};

void guide_release(struct guide *guide)
{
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

const struct distance_field *
guide_take_turn(struct guide *guide, const struct search_context *context, const struct plan *plan)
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
    if (!guide->field)
        return NULL;

    struct plan asked = *plan, *plans = &asked;
    distance_field_update(guide->field, &plans, 1);
    int64_t distance = distance_field_bound(guide->field, plan->from);
    guide->round.farthest = distance > guide->round.farthest ? distance : guide->round.farthest;
    return guide->field;
}
