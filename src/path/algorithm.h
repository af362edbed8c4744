/*
 * What an algorithm gives the planner, and what it gets in return. Only path/ includes this.
 *
 * The planner answers for blocked ends and separate regions itself, so an algorithm is asked only
 * for routes that exist, unless it says otherwise.
 */
#ifndef PATH_ALGORITHM_H
#define PATH_ALGORITHM_H

#include "base/memory.h"
#include "path/heuristic.h"

/* The planner's own facts, which outlive the algorithm's state. */
struct search_context {
    const struct grid *grid;
    struct planner_settings settings;
    struct algorithm_info info; /* a copy of the row, which the search loop reads at each cell */
    int hunters;                /* may rise between calls */
    struct heuristic heuristic;
    struct regions *regions;
    bool may_jump; /* the map is large, and the user has left the estimate to the planner */
    search_observer *observer; /* or NULL */
    void *observer_context;
};

struct algorithm_type {
    /* Why it cannot serve this map as it is now, or NULL. May be left out. */
    const char *(*objection)(const struct search_context *context);

    void *(*create)(const struct search_context *context);
    void (*destroy)(void *state);

    /*
     * Fills in the answer, which arrives as no route, nothing expanded and PLAN_SEARCHED, and adds
     * its cells to an empty list. The planner reads `next` from there.
     */
    void (*plan)(void *state, struct plan *plan, struct int_list *route);

    /* In place of `plan`, to share work: all the queries for one target, and later any route. */
    void (*plan_group)(void *state, struct plan *const *plans, int count);
    void (*route)(void *state, const struct plan *plan, struct int_list *route);

    /* For planner_keeps_route(). May be left out. */
    bool (*keeps_route)(const void *state, int hunter);

    /* It is given a call's only query unchecked, and finds out itself if that has no route. */
    bool checks_lone_query;

    /* Drops kept searches. May be left out. */
    void (*forget)(void *state);
};

struct planner {
    struct search_context context;
    const struct algorithm_type *type;
    void *state;
    struct plan **asked; /* this call's queries that have a route */
    int latest_hunter;   /* whose cells `route` holds, for an algorithm that plans alone */
    struct int_list route;
};

/* A planner that still lacks its `type` and `state`. The settings are taken as they are. */
struct planner *planner_prepare(const struct grid *grid, struct planner_settings settings,
                                struct algorithm_info info, int hunters);

static inline const char *planner_objection(const struct planner *planner)
{
    return planner->type->objection ? planner->type->objection(&planner->context) : NULL;
}

/* Whether both ends of a query are open, and in one region. The regions must be up to date. */
static inline bool search_has_route(const struct search_context *context, const struct plan *plan)
{
    int region = regions_label(context->regions, plan->from);
    return region && region == regions_label(context->regions, plan->to);
}

/* Reports an event, given as designated fields. With no observer they are not even evaluated. */
#define SEARCH_REPORT(context, ...)                                                                \
    do {                                                                                           \
        if (RARELY((context)->observer != NULL))                                                   \
            (context)->observer((context)->observer_context, &(struct search_event){__VA_ARGS__}); \
    } while (0)

/* The directions that can be taken from a cell, for grid_take_exit(). */
static inline unsigned search_exits(const struct search_context *context, int cell)
{
    return context->grid->exits[cell] & grid_move_mask(context->settings.moves);
}

/*
 * Whether A* must open a closed cell again if it finds a cheaper way there. That is how estimates
 * that are admissible, but not consistent, still give a cheapest route. Only the usual ties do so.
 */
static inline bool search_reopens(const struct search_context *context,
                                  const struct custom_table *table)
{
    return table && table->admissible && context->settings.ties == TIES_NEWEST &&
           !context->info.ignores_cost && !context->info.uses_weight;
}

/* f, by the algorithm's weights. Rounding h down keeps `weighted` within its weight. */
static inline int64_t search_priority(const struct search_context *context, int64_t g, int64_t h)
{
    if (context->info.ignores_cost)
        return h;
    return g + (context->info.uses_weight ? h * context->settings.weight / 1000 : h);
}

#endif
