/* The cost from each cell to one target. It serves any number of hunters. */
#ifndef PATH_DISTANCE_FIELD_H
#define PATH_DISTANCE_FIELD_H

#include "path/algorithm.h"
#include "path/queue.h"

struct distance_field {
    const struct search_context *context;
    int hunter;      /* whose search an observer takes it for, or -1 */
    int target;      /* GRID_NO_CELL if the next query must flood anew */
    int64_t *values; /* by cell: twice the value, plus 1 until the cell is expanded */
    int64_t horizon; /* values below it are exact; a flood that stops early lowers it */
    int64_t reach;   /* no flood stops before it has come this far from its target */
    uint64_t revision;
    int64_t size;   /* how many cells the latest new flood expanded */
    bool nearing;   /* the last step of the target brought it nearer to most of them */
    int64_t lowest; /* of all values so far */

    /* The open cells, while lowering values and while raising them. */
    struct int_list *waves, *tiles, busy_tiles;
    size_t list_memory; /* of the waves and the tiles, which are too many to add up */
    struct int_list raised, doubtful;
    struct queue queue;

    /* The routes picked by the backward rule, from the cells that had a choice. */
    uint16_t *choices; /* by cell */
    struct int_list choosing, walk;
};

struct distance_field *distance_field_new(const struct search_context *context);
void distance_field_free(struct distance_field *field);
size_t distance_field_memory(const struct distance_field *field);

/* Floods the whole map from a query's target, at that query's expense. */
void distance_field_build(struct distance_field *field, struct plan *plan);

/*
 * Writes each cell's cost to its cheapest open goal, in steps and in reading order, or -1 if that
 * is above `limit`. A field that does this must answer no queries.
 */
void distance_field_measure(struct distance_field *field, const struct int_list *goals,
                            int64_t limit, double *costs);

/*
 * Floods only as far as these queries for one target need, at the expense of the first. Where the
 * target has taken one step and nothing near has changed, only part of that is done again.
 */
void distance_field_update(struct distance_field *field, struct plan *const *plans, int count);

/*
 * Answers queries that the field reaches. All but the first are marked as sharing its search. Ties
 * are broken `forward` from the hunter, or else back from the target; see PLANNER_CROWD_SIZE.
 */
void distance_field_answer(struct distance_field *field, struct plan *const *plans, int count,
                           bool forward);

/* Adds a query's route, flooding first if the field does not serve it as it is. */
void distance_field_route(struct distance_field *field, const struct plan *plan, bool forward,
                          struct int_list *route);

/* The rest is for those that read a field's values. */

/* Whether a query's route can be read from the field as it is. */
bool distance_field_serves(struct distance_field *field, struct plan *plan);

/* Drops the picked routes, before the values change. */
void field_clear_choices(struct distance_field *field);

/* A step as it is held in the values. */
#define HELD_STEP (2 * COST_STEP)

static inline int64_t field_value(const struct distance_field *field, int cell)
{
    return field->values[cell] >> 1;
}

/* A bit for each direction that starts a cheapest route; none at the target. */
static inline unsigned field_ways(const struct distance_field *field, int cell)
{
    const struct grid *grid = field->context->grid;
    int64_t own = field_value(field, cell);
    unsigned exits = search_exits(field->context, cell), ways = 0;
    UNROLLED
    for (int direction = 0; direction < 8; direction++) {
        if (direction == DIRECTION_UP_RIGHT && !(exits >> direction))
            return ways & exits;
        int next = cell + grid->offsets[direction];
        int64_t length = grid_length(grid, direction);
        ways |= (unsigned)(field_value(field, next) + length * grid->costs[next] <= own)
                << direction;
    }
    if (exits >> DIRECTION_PORTAL) {
        int twin = grid_twin(grid, cell);
        ways |= (unsigned)(field_value(field, twin) + COST_STEP * grid->costs[twin] <= own)
                << DIRECTION_PORTAL;
    }
    return ways & exits;
}

#endif
