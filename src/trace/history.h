/*
 * The recent past of a chase, for one to four planners that answer the same queries in step.
 * Memory is bounded: the oldest moments are forgotten.
 */
#ifndef TRACE_HISTORY_H
#define TRACE_HISTORY_H

#include "trace/advice.h"
#include "trace/tracer.h"

enum { HISTORY_MAX_TRACERS = 4, HISTORY_MAX_MOMENTS = 4096 };

/* For snapshots, answers, routes and advice. Each tracer's edit log has its own limits. */
#define HISTORY_BUDGET ((size_t)32 << 20)

#define HISTORY_TO_THE_END INT64_MAX

enum moment_cause {
    CAUSE_START,
    CAUSE_PLAY,
    CAUSE_REWIND, /* the future was dropped, and with it what the planners kept */
    CAUSE_TILE,
    CAUSE_GATES,
    CAUSE_FOX_PLACED,
    CAUSE_ENEMY_PLACED,
    CAUSE_SENT_BACK, /* an enemy caught the fox, and went back to its start */
    CAUSE_COUNT,
};

/* A tick on which a query or the map changed, or a change made between ticks. */
struct moment {
    int64_t tick;
    enum moment_cause cause;
    int changed;     /* a cell whose cost differs from the moment before, or GRID_NO_CELL */
    uint32_t events; /* the game's, for a tick */
    void *snapshot;  /* of the game; the history owns it */
    size_t bytes;    /* the snapshot's; the history adds those of the rounds */
    struct round *rounds[HISTORY_MAX_TRACERS];
    struct advice *advice; /* NULL unless a tracer has a custom heuristic */
};

/* Moments are numbered from 0. Read the fields freely; change them only through the functions. */
struct history {
    struct grid *grid; /* the planners' own, so that looking at the past changes nothing for them */
    struct tracer *tracers[HISTORY_MAX_TRACERS];
    int tracer_count;
    struct planner *referee; /* knows the cheapest routes when no tracer does; made when needed */

    struct adviser adviser;
    struct custom_heuristic custom; /* the advice of the moment shown, for the tracers */

    struct plan *queries; /* of the last moment while it is unfinished, and otherwise NULL */
    int query_count;

    int64_t first, now, last;
    int64_t step; /* expansions shown of moment `now`, or TRACER_WHOLE */
    int hunter;   /* the one followed, or ROUND_ALL */
    size_t bytes;
    struct moment moments[HISTORY_MAX_MOMENTS]; /* a ring */
};

/*
 * It has no moment yet. `heuristic` is the program behind any HEURISTIC_CUSTOM, and must outlive
 * it. NULL, with the cause, if a planner cannot serve the map.
 */
struct history *history_new(const struct grid *grid, const struct planner_settings *settings,
                            int tracer_count, int hunters, struct program *heuristic,
                            struct error *error);
void history_free(struct history *history);

/*
 * Adds the moment after `now`, which must be the last, and finished. The new one is unfinished
 * until history_work() has planned its queries in every tracer; meanwhile it shows the answers so
 * far.
 */
void history_add(struct history *history, struct moment moment, const struct plan *plans,
                 int count);

/*
 * Plans on for about `patience` nanoseconds, or for HISTORY_TO_THE_END, and says whether the last
 * moment is finished. Even HISTORY_TO_THE_END does not wait for a program that is slow or has
 * failed. The functions below first try to finish it, which may make the history forget its oldest.
 */
bool history_work(struct history *history, int64_t patience);

/* Makes `now` the last moment. The last must be finished. */
void history_cut(struct history *history);

/* Shows a moment from `first` to `last`, up to `step` expansions in each tracer; but an unfinished
 * moment stays on show. */
void history_show(struct history *history, int64_t moment, int64_t step);

/* Counts and shows the expansions of one hunter from now on, or of ROUND_ALL. */
void history_follow(struct history *history, int hunter);

/* The most expansions that any tracer has in the moment shown. */
int64_t history_steps(const struct history *history);

/* A moment from `first` to `last`. */
static inline const struct moment *history_at(const struct history *history, int64_t moment)
{
    return &history->moments[moment % HISTORY_MAX_MOMENTS];
}

static inline const struct moment *history_now(const struct history *history)
{
    return history_at(history, history->now);
}

#endif
