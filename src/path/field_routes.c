/* Reads routes from a distance field, by either rule among equals. */
#include "path/distance_field.h"

/* A cell's choices have a bit for each direction in which a route leads away from the target, and
 * these. */
enum {
    CHOICE_WAYS = 0x1ff,
    CHOICE_ASKED = 1 << 9,
    CHOICE_ROUTED = 1 << 10,
    CHOICE_NEXT_SHIFT = 11
};

static inline int neighbour(const struct grid *grid, int cell, int direction)
{
    return direction == DIRECTION_PORTAL ? grid_twin(grid, cell) : cell + grid->offsets[direction];
}

static bool is_routed(const struct distance_field *field, int cell)
{
    return field->choices && field->choices[cell] & CHOICE_ROUTED;
}

/* Whether the backward rule has yet to choose among several ways on from a cell. */
static bool is_undecided(const struct distance_field *field, int cell)
{
    if (is_routed(field, cell))
        return false;
    unsigned ways = field_ways(field, cell);
    return ways & (ways - 1);
}

static int next_cell(const struct distance_field *field, int cell, bool forward)
{
    if (cell == field->target)
        return GRID_NO_CELL;
    int direction = forward || !is_routed(field, cell) ? bits_lowest(field_ways(field, cell))
                                                       : field->choices[cell] >> CHOICE_NEXT_SHIFT;
    return neighbour(field->context->grid, cell, direction);
}

void field_clear_choices(struct distance_field *field)
{
    while (field->choosing.count)
        field->choices[field->choosing.items[--field->choosing.count]] = 0;
}

static inline int opposite(int direction)
{
    return direction == DIRECTION_PORTAL ? direction : direction ^ 2;
}

/* Notes each move that starts a cheapest route from a listed cell, and lists its end. */
HOT void follow_ways(struct distance_field *field, int moves)
{
    const struct grid *grid = field->context->grid;
    struct int_list *choosing = &field->choosing;
    uint16_t *choices = field->choices;
    const int64_t *values = field->values;
    for (size_t i = 0; i < choosing->count; i++) {
        int_list_reserve(choosing, GRID_MAX_STEPS);
        int cell = choosing->items[i], *end = choosing->items + choosing->count;
        unsigned exits = grid->exits[cell];
        int64_t own = values[cell];
        UNROLLED
        for (int turn = 0; turn <= moves; turn++) {
            int direction = turn < moves ? turn : DIRECTION_PORTAL;
            if (turn == moves && !(exits >> DIRECTION_PORTAL))
                break;
            int next = neighbour(grid, cell, direction);
            int64_t length = turn < moves ? 2 * grid_length(grid, direction) : HELD_STEP;
            unsigned leads =
                exits >> direction & (values[next] + length * grid->costs[next] <= own);
            *end = next;
            end += leads & !choices[next];
            choices[next] |= (uint16_t)(leads << opposite(direction));
        }
        choosing->count = (size_t)(end - choosing->items);
    }
}

/*
 * Notes every move of every cheapest route from undecided hunters, at its end by the target.
 * Returns on how many cells those hunters stand.
 */
static size_t list_choices(struct distance_field *field, struct plan *const *plans, int count)
{
    for (int i = 0; i < count; i++) {
        int cell = plans[i]->from;
        if (field->choices[cell] || !is_undecided(field, cell))
            continue;
        int_list_add(&field->choosing, cell);
        field->choices[cell] = CHOICE_ASKED;
    }
    size_t asked = field->choosing.count;
    if (field->context->settings.moves == 4)
        follow_ways(field, 4);
    else
        follow_ways(field, 8);
    return asked;
}

/* Stacks the noted moves among four directions, so that the first is on top. Takes no branch. */
HOT int *stack_ways(const struct grid *grid, int cell, unsigned ways, int first, int *top)
{
    UNROLLED
    for (int direction = first + 3; direction >= first; direction--) {
        *top = (cell + grid->offsets[direction]) << 4 | opposite(direction);
        top += ways >> direction & 1;
    }
    return top;
}

/*
 * One depth-first walk back from the target, along the noted moves in the order of directions,
 * first comes to each hunter by the very route that the rule among equals gives it.
 */
static void pick_routes(struct distance_field *field, struct plan *const *plans, int count)
{
    const struct grid *grid = field->context->grid;
    int decided = 0;
    while (decided < count && !is_undecided(field, plans[decided]->from))
        decided++;
    if (decided == count)
        return;
    if (!field->choices)
        field->choices = memory_new(grid->cell_count, sizeof *field->choices);
    uint16_t *choices = field->choices;
    field_clear_choices(field);
    size_t left = list_choices(field, plans, count);

    /* Each entry is a cell and the direction that leads on from it. The last is taken first. */
    struct int_list *stack = &field->walk;
    stack->count = 0;
    int_list_add(stack, field->target << 4);
    while (left) {
        int entry = stack->items[--stack->count], cell = entry >> 4;
        unsigned ways = choices[cell];
        if (ways & CHOICE_ROUTED)
            continue;
        choices[cell] = (uint16_t)(CHOICE_ROUTED | (entry & 15) << CHOICE_NEXT_SHIFT);
        left -= (ways & CHOICE_ASKED) != 0;
        int_list_reserve(stack, GRID_MAX_STEPS);
        int *top = stack->items + stack->count;
        if (ways & CHOICE_WAYS & ~GRID_STRAIGHT_EXITS) {
            if (ways >> DIRECTION_PORTAL & 1)
                *top++ = grid_twin(grid, cell) << 4 | DIRECTION_PORTAL;
            top = stack_ways(grid, cell, ways, DIRECTION_UP_RIGHT, top);
        }
        stack->count = (size_t)(stack_ways(grid, cell, ways, DIRECTION_UP, top) - stack->items);
    }
}

void distance_field_answer(struct distance_field *field, struct plan *const *plans, int count,
                           bool forward)
{
    if (!forward)
        pick_routes(field, plans, count);
    for (int i = 0; i < count; i++) {
        struct plan *plan = plans[i];
        plan->cost = field_value(field, plan->from) - field_value(field, field->target);
        if (plan->cost)
            plan->next = next_cell(field, plan->from, forward);
        if (i) {
            plan->outcome = PLAN_SHARED;
            SEARCH_REPORT(field->context, .kind = SEARCH_SHARE, .hunter = plan->hunter,
                          .cell = field->hunter, .backward = true);
        }
    }
}

void distance_field_route(struct distance_field *field, const struct plan *plan, bool forward,
                          struct int_list *route)
{
    struct plan again = *plan, *plans = &again;
    if (!distance_field_serves(field, &again)) {
        distance_field_update(field, &plans, 1);
        field->hunter = -1; /* no observer saw that, so it must not be built on */
    }
    for (; again.from != GRID_NO_CELL; again.from = next_cell(field, again.from, forward)) {
        if (!forward)
            pick_routes(field, &plans, 1);
        int_list_add(route, again.from);
    }
}
