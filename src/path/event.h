/*
 * What a planner tells an observer as it works. Applying the events in order gives the search's
 * open and closed cells at any moment.
 */
#ifndef PATH_EVENT_H
#define PATH_EVENT_H

#include "grid/grid.h"

enum search_event_kind {
    /* The hunter's search is emptied. `cell` is the new root. */
    SEARCH_BEGIN,
    /* `cell` joins the open list, or gets a lower g there. It may have been closed. */
    SEARCH_OPEN,
    /* `cell` is expanded, and so closed. It need not have been opened first. */
    SEARCH_EXPAND,
    /* `cell` is closed again without being expanded: what reopened it was undone. */
    SEARCH_CLOSE,
    /* `cell` leaves the search. */
    SEARCH_DROP,
    /* The hunter's search is, from now until its next SEARCH_BEGIN, that of hunter `cell`. */
    SEARCH_SHARE,
    /* The target of a shared search stepped to `cell`: every g in the search rises by `g`. */
    SEARCH_SHIFT,
};

struct search_event {
    enum search_event_kind kind;
    int hunter;
    int cell;
    int parent;    /* GRID_NO_CELL for a root */
    int64_t g, h;  /* h is for the target at the time; planner_estimate() gives a later one */
    bool backward; /* from a search that runs from the target, so g is the cost to the target */
    int64_t gap;   /* from a search with an rhs: its g less its rhs. `g` is the lower of the two */
};

/*
 * A cell's two values in D* Lite, each COST_NO_ROUTE for infinity. With g above rhs the cell is
 * over-consistent, and with g below it under-consistent. Its key is [lower + h; lower].
 */
struct g_and_rhs {
    int64_t g, rhs;
};

static inline struct g_and_rhs search_g_and_rhs(int64_t lower, int64_t gap)
{
    return (struct g_and_rhs){gap > 0 ? lower + gap : lower, gap < 0 ? lower - gap : lower};
}

typedef void search_observer(void *context, const struct search_event *event);

#endif
