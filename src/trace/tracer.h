/*
 * One real planner under observation: the picture of its searches, and the edit log that winds the
 * picture to any round still kept, or to any expansion within one.
 */
#ifndef TRACE_TRACER_H
#define TRACE_TRACER_H

#include "trace/edit_log.h"
#include "trace/round.h"

/* In place of a number of expansions: all that a round has. */
#define TRACER_WHOLE INT64_MAX

/* Read the fields freely; change them only through the functions. */
struct tracer {
    struct planner *planner;
    struct planner *twin; /* a copy to time, with no observer to slow it; or NULL */
    struct picture *picture;
    struct edit_log edit_log;
    struct plan *latest; /* by hunter */
    int *dropped;        /* by hunter, in the latest round */
    int64_t room;        /* the expansions that it will still record */

    const struct round *round; /* the one shown */
    int hunter;                /* whose expansions are counted, or ROUND_ALL */
    int64_t shown, total;      /* of those expansions */
};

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

/*
 * Shows a round that the edit log reaches, up to `expansions` for one hunter or for ROUND_ALL. It
 * shows more than that if the edit log does not reach so far back.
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

struct expansion {
    int hunter, cell;
    bool backward;
    struct note
        note;    /* with the g that it was expanded at; unseen if it was left out of the picture */
    int64_t gap; /* its g less its rhs beforehand, in a search that has an rhs */
    int opened;  /* cells that it put on the open list */
};

/* The last expansion shown of an unfinished round. False if there is none. */
bool tracer_expansion(const struct tracer *tracer, struct expansion *expansion);

#endif
