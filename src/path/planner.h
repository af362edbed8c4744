/*
 * Every way to find a route, behind one interface.
 *
 * A planner serves a number of hunters on one grid, and reads the grid's changes by itself.
 * Whatever it keeps between calls only saves work: the routes depend on the settings, the grid and
 * the queries of this call, and never on earlier calls. That is why a game can be saved, undone or
 * searched without its planner. (Landmarks are placed on the grid as it is when the planner is
 * made.)
 */
#ifndef PATH_PLANNER_H
#define PATH_PLANNER_H

#include "grid/grid.h"

enum algorithm {
    ALGORITHM_INCREMENTAL,
    ALGORITHM_ASTAR,
    ALGORITHM_DIJKSTRA,
    ALGORITHM_GREEDY,
    ALGORITHM_WEIGHTED,
    ALGORITHM_BIDIRECTIONAL,
    ALGORITHM_IDA,
    ALGORITHM_JPS,
    ALGORITHM_MTDLITE,
    ALGORITHM_FIELD,
    ALGORITHM_BFS,
    ALGORITHM_DFS,
    ALGORITHM_COUNT,
};

enum heuristic_kind {
    HEURISTIC_AUTO,
    HEURISTIC_MANHATTAN,
    HEURISTIC_EUCLIDEAN,
    HEURISTIC_CHEBYSHEV,
    HEURISTIC_OCTILE,
    HEURISTIC_LANDMARKS,
    HEURISTIC_ZERO,
    HEURISTIC_EUCLIDEAN_SQUARED,
    HEURISTIC_COUNT,
    HEURISTIC_CUSTOM, /* the caller's own. It cannot be typed, so its name follows the list's end */
};

/* Which of the open cells with the lowest f goes first. Equal h goes to the newest. */
enum ties { TIES_NEWEST, TIES_OLDEST, TIES_LOW_H, TIES_HIGH_H, TIES_COUNT };

/* The names that users type, by the enums above, each list ending in NULL. */
extern const char *const algorithm_names[];
extern const char *const heuristic_names[];
extern const char *const ties_names[];

/* Which open cell is expanded next. */
enum open_order { ORDER_LOWEST_F, ORDER_QUEUE, ORDER_STACK };

/* What an algorithm is. Other code asks this instead of testing the enumerator. */
struct algorithm_info {
    const struct algorithm_type *type; /* the code that searches, for path/ alone */
    const char *note;                  /* a few words for a menu */
    enum open_order order;
    bool uses_heuristic;
    bool uses_ties;     /* lets the user say how ties in f are broken */
    bool counts_steps;  /* g is the number of steps, whatever they cost */
    bool has_rhs;       /* holds an rhs beside each g, and breaks ties by the lower of the two */
    bool uses_weight;   /* orders by g + weight * h */
    bool ignores_cost;  /* orders by h alone */
    bool keeps_search;  /* mends a hunter's last search; no consistent estimate alters its route */
    bool shares_search; /* may answer several hunters from one search */
    bool adapts;        /* searches by jumps, with landmarks, on a large map */
    bool two_sided;     /* has an open list at each end */
    bool depth_first;   /* has no open list, and gives up at a bound on its work */
};

const struct algorithm_info *algorithm_info(enum algorithm algorithm);

/* Whether an algorithm searches in its own way under HEURISTIC_CUSTOM. */
static inline bool algorithm_takes_custom(enum algorithm algorithm)
{
    const struct algorithm_info *info = algorithm_info(algorithm);
    return info->uses_heuristic && !info->keeps_search && !info->two_sided;
}

/* A few words on a heuristic, for a menu. */
const char *heuristic_note(enum heuristic_kind kind);
const char *ties_note(enum ties ties);

/* Whether this way of breaking ties means anything to an algorithm. h cannot if f is h, or is 0. */
bool ties_suit(enum ties ties, enum algorithm algorithm);
#define TIES_REFUSAL "--ties %s does nothing for %s; give --algo astar, or leave it out"

/* What these ties make of a cell's h: of equal f, the lower goes first. */
static inline int64_t ties_key(enum ties ties, int64_t h)
{
    return ties == TIES_LOW_H ? h : ties == TIES_HIGH_H ? -h : 0;
}

enum {
    PLANNER_DEFAULT_WEIGHT = 1500,
    PLANNER_MAX_WEIGHT = 100000,
};

/*
 * The crowd rule. When this many of one call's queries have the same target and a route to it,
 * `incremental` breaks their ties forward: each step is the first in `enum direction` that starts a
 * cheapest route. With fewer, it breaks ties back from the target, and a query's route does not
 * depend on the others. This is a rule of the game, not a tuning: stored replays depend on it.
 */
enum { PLANNER_CROWD_SIZE = 32 };

/*
 * On a map of this many cells, padding included, `incremental` may search by jumps. On
 * a smaller one it goes cell by cell, as a learner can follow. No route depends on this.
 */
enum { PLANNER_LARGE_MAP = 1 << 14 };

/* The caller's own estimates of the cost to one target, with what is known of them. */
struct custom_table {
    int target;
    bool admissible, consistent;
    const int64_t *costs; /* by cell */
};

/* The caller may change it between calls. A target that has no table is estimated at 0. */
struct custom_heuristic {
    const struct custom_table *tables;
    int count;
};

struct planner_settings {
    enum algorithm algorithm;
    enum heuristic_kind heuristic;
    int moves;  /* 4 or 8 */
    int weight; /* of `weighted`, in thousandths, from 1000; 0 for the default */
    enum ties ties;
    const struct custom_heuristic *custom; /* for HEURISTIC_CUSTOM; it must outlive the planner */

    /* Hints. They change the effort, and never a route of an algorithm that keeps its search. */
    bool short_life; /* preprocessing waits until searches have paid for it */
    bool unrelated;  /* the queries are not a chase, so no search is worth keeping */
};

/* How a plan came about. */
enum plan_outcome {
    PLAN_SEARCHED,    /* a new search, with nothing kept to build on */
    PLAN_UNCHANGED,   /* the kept route still holds */
    PLAN_REROUTED,    /* the target is on a cell already searched: nothing was expanded */
    PLAN_RESUMED,     /* the kept search went on toward the target */
    PLAN_REPAIRED,    /* the kept search was mended after a change of the map */
    PLAN_RESTARTED,   /* the kept search could prove no route from here, so a new one began */
    PLAN_SHARED,      /* read from a search that an earlier query of this call paid for */
    PLAN_UNREACHABLE, /* there is no route */
    PLAN_GAVE_UP,     /* the algorithm met its bound on work, or can no longer serve the map */
};

/* The caller fills in the query, and planner_plan() the answer. */
struct plan {
    int hunter; /* from 0; at most once in a call */
    int from, to;

    int64_t cost;     /* COST_NO_ROUTE if there is none, as when either end is blocked */
    int next;         /* the first cell to move to; `from` when there or with no route */
    int64_t expanded; /* cells expanded for this answer: its SEARCH_EXPAND events */
    enum plan_outcome outcome;
};

/* The bound on IDA*'s work, and the words for meeting it. */
enum { IDA_MOST_EXPANSIONS = 20000000 };

#define IDA_GAVE_UP                                                                                \
    "ida gave up at its bound of 20 million expansions, though a route exists; it suits small "    \
    "maps only, so choose another algorithm, such as astar"

/*
 * What a planner tells an observer as it works. Applying the events in order gives the search's
 * open and closed cells at any moment.
 */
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

struct error;
struct planner;

/* NULL, with the cause, if the algorithm cannot serve this map. The grid must outlive it. */
struct planner *planner_new(const struct grid *grid, struct planner_settings settings, int hunters,
                            struct error *error);

/* The default planner for one hunter, which links in no other algorithm. */
struct planner *planner_new_default(const struct grid *grid, int moves);

void planner_free(struct planner *planner);

/* Raises the number of hunters to at least this. */
void planner_serve(struct planner *planner, int hunters);

/* Answers one tick's queries. */
void planner_plan(struct planner *planner, struct plan *plans, int count);

/*
 * The cells of a plan from the latest call, both ends included, or 0 of them with no route. The
 * grid must not have changed since. The planner owns the cells, until any next call on it.
 */
int planner_route(struct planner *planner, const struct plan *plan, const int **cells);

/* Whether that also holds for this plan until its hunter asks again, whatever else happens. */
bool planner_keeps_route(const struct planner *planner, const struct plan *plan);

/* Drops every kept search. Preprocessing of the map stays. */
void planner_forget(struct planner *planner);

/* Sends search events to `observer`, or to nobody for NULL. A new observer starts from nothing
 * kept, so that it sees each search whole. */
void planner_observe(struct planner *planner, search_observer *observer, void *context);

/* Whether these settings guarantee a cheapest route on the map as it is now. */
bool planner_is_exact(const struct planner *planner);

/* Whether its searches hold an rhs. Under an overestimate, `mtdlite` is plain A* and holds none. */
bool planner_has_rhs(const struct planner *planner);

/* The settings in force: `auto` and the default weight resolved, and only ties that suit it. */
struct planner_settings planner_settings(const struct planner *planner);

/* Whether h now draws on landmarks of its own, besides the heuristic that the settings name. */
bool planner_adds_landmarks(const struct planner *planner);

/* h: the estimate that the search uses for the cost from one cell to another. */
int64_t planner_estimate(const struct planner *planner, int from, int to);

/* f: what the open list is ordered by. It is g + h for A*, and h alone for greedy. */
int64_t planner_priority(const struct planner *planner, int64_t g, int64_t h);

#endif
