/* The cost from every cell to one target. It serves any number of hunters. */
#ifndef PATH_DISTANCE_FIELD_H
#define PATH_DISTANCE_FIELD_H

#include "path/algorithm.h"
#include "path/queue.h"

struct distance_field {
    const struct search_context *context;
    int hunter; /* for events */
    int target; /* GRID_NO_CELL until built */
    uint64_t revision;
    int64_t *values; /* by cell: the cost to the target, plus the target's own value */
    struct queue queue;
    struct int_list waves[2];
};

struct distance_field *distance_field_new(const struct search_context *context);
void distance_field_free(struct distance_field *field);
size_t distance_field_memory(const struct distance_field *field);

/* Floods the map from a query's target, at that query's expense. */
void distance_field_build(struct distance_field *field, struct plan *plan);

/* The same result, for less work where the target took one step or cells only got cheaper. */
void distance_field_update(struct distance_field *field, struct plan *plan);

/* Answers queries for the field's target. All but the first are marked as sharing its search. */
void distance_field_answer(const struct distance_field *field, struct plan *const *plans,
                           int count);

/* Adds a query's route, building the field first if it is for another target or map. */
void distance_field_route(struct distance_field *field, const struct plan *plan,
                          struct int_list *route);

#endif
