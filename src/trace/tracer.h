/*
 * The second layer of the record: one real planner under observation. Each time that it plans is a
 * round, which keeps the answers and routes. A log of the picture's edits winds the picture to any
 * round still kept, or to any expansion within one.
 */
#ifndef TRACE_TRACER_H
#define TRACE_TRACER_H

#include "base/memory.h"
#include "path/planner.h"
#include "trace/picture.h"

/* In place of a number of expansions: all that a round has. */
constexpr int64_t TRACER_WHOLE = INT64_MAX;

/* The log takes at most half of the memory for the past. */
enum { TRACER_MOST_EDITS = TRACE_BUDGET / 4 / sizeof(struct picture_edit) };

enum {
    ROUND_ROUTE_CELLS =
        1 << 17, /* further routes are left out, or a crowd's would slow each tick */
    ROUND_WORK_COUNT = 96,
    ROUND_ALL = -1, /* in place of a hunter: every one */
};

struct answer {
    struct plan plan;
    int owner;                     /* the hunter whose search gave it */
    enum plan_outcome work;        /* how that search fared */
    int route_start, route_length; /* in the round's `cells` */
    struct plan before;            /* the hunter's last plan, as a tracer saw it; zeros for none */
    int dropped;                   /* cells that left its search, as a tracer saw it */
    int64_t excess;                /* over the cheapest route, where that has been worked out */
};

struct round {
    int64_t first_serial, end_serial; /* of its events */
    struct answer *answers;
    int count;
    struct int_list cells; /* of the routes, one after another */
    int64_t expanded;

    /* The rest is filled in by a tracer. */
    int64_t first_edit, end_edit; /* its part of the log */
    int64_t nanoseconds;
    int64_t total_expanded, total_nanoseconds; /* of the chase so far */
    int32_t work[ROUND_WORK_COUNT]; /* `expanded` of this round, then of those before it */
};

/* Read the fields freely; change them only through the functions. */
struct tracer {
    struct planner *planner;
    struct planner *twin; /* a copy to time, with no observer to slow it; or NULL */
    struct picture *picture;
    struct plan *latest; /* by hunter */
    int *dropped;        /* by hunter, in the latest round */

    /* The log is a ring of the latest edits. A position counts edits from the first ever made. */
    struct picture_edit *edits;
    int64_t capacity;
    int64_t start, position, end; /* the picture shows every edit before `position` */
    int64_t room;                 /* the expansions that it will still record */
    size_t bytes;                 /* of the ring, and of the finished searches that its edits own */

    const struct round *round; /* the one shown */
    int hunter;                /* whose expansions are counted, or ROUND_ALL */
    int64_t shown, total;      /* of those expansions */
};

struct expansion {
    int hunter, cell;
    bool backward;
    struct note note; /* with the g that it was expanded at; unseen if the picture left it out */
    int64_t gap;      /* its g less its rhs beforehand, in a search that has an rhs */
    int opened;       /* cells that it put on the open list */
};

/* An empty round with room for `capacity` answers, whose events are from `first_serial` on. */
struct round *round_new(int64_t first_serial, int capacity);

/* Records plans from the planner's latest call. The favoured hunter's route is always kept. */
void round_add(struct round *round, struct planner *planner, const struct picture *picture,
               const struct plan *plans, int count);
void round_free(struct round *round);

/* NULL if the hunter did not plan in this round. */
const struct answer *round_answer(const struct round *round, int hunter);

/* Whether these plans ask what the round answered. */
bool round_asks(const struct round *round, const struct plan *plans, int count);

/* NULL, with the cause, if the planner cannot serve the map. The grid must outlive the tracer. */
struct tracer *tracer_new(const struct grid *grid, struct planner_settings settings, int hunters,
                          bool timed, struct error *error);
void tracer_free(struct tracer *tracer);

/*
 * Begins the round after the one shown, for `count` queries, and shows it. Later rounds can no
 * longer be shown. The caller frees the round, once another is shown.
 */
struct round *tracer_begin(struct tracer *tracer, int count);

/*
 * Answers the next of that round's queries, or all of them if the planner shares its searches.
 * Nothing else may be shown until the last is answered.
 */
void tracer_answer(struct tracer *tracer, struct round *round, const struct plan *plans, int count);

/*
 * A new tracer's only round: one query, shown up to `expansions` and recorded no further, so that
 * its start stays in reach however long the search is. The caller frees the round.
 */
struct round *tracer_answer_once(struct tracer *tracer, struct plan query, int64_t expansions);

/* Makes the planner start afresh, as it must before planning on from any round but its last. */
void tracer_forget(struct tracer *tracer);

/* Drops the log before a round, which becomes the earliest that can be shown. */
void tracer_drop_before(struct tracer *tracer, const struct round *round);

/*
 * Shows a round that the log reaches, up to `expansions` for one hunter or for ROUND_ALL. It
 * shows more than that if the log does not reach so far back.
 */
void tracer_show(struct tracer *tracer, const struct round *round, int hunter, int64_t expansions);

static inline bool tracer_is_custom(const struct tracer *tracer)
{
    return planner_settings(tracer->planner).heuristic == HEURISTIC_CUSTOM;
}

static inline bool tracer_is_whole(const struct tracer *tracer)
{
    return tracer->shown == tracer->total;
}

/* The cells that have left the counted searches, in what is shown of the round. */
int tracer_dropped(const struct tracer *tracer);

/* The last expansion shown of a round that is shown in part. False if there is none. */
bool tracer_expansion(const struct tracer *tracer, struct expansion *expansion);

/* The most expansions that any of them has in its round. */
int64_t tracers_most_steps(struct tracer *const *tracers, int count);

#endif
