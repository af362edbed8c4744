/* The cost from each cell to one target. It serves any number of hunters. */
#ifndef PATH_DISTANCE_FIELD_H
#define PATH_DISTANCE_FIELD_H

#include "path/flood.h"

struct distance_field {
    struct flood flood; /* its values are exact below its horizon */
    uint64_t revision;
    int64_t size;   /* how many cells the latest new flood expanded */
    bool nearing;   /* the last step of the target brought it nearer to most of them */
    int64_t lowest; /* of all values so far */

    /* The routes picked by the backward rule, from the cells that had a choice. */
    uint16_t *marks; /* by cell */
    struct int_list marked;
};

struct distance_field *distance_field_new(const struct search_context *context);
void distance_field_free(struct distance_field *field);
size_t distance_field_memory(const struct distance_field *field);

/* Floods the whole map from a query's target, at that query's expense. */
void distance_field_build(struct distance_field *field, struct plan *plan);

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

#endif
