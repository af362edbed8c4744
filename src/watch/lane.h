/*
 * One real planner under observation: the picture of its searches, and the tape that winds the
 * picture to any round still kept, or to any expansion within one.
 */
#ifndef WATCH_LANE_H
#define WATCH_LANE_H

#include "watch/round.h"
#include "watch/tape.h"

/* In place of a number of expansions: all that a round has. */
#define LANE_WHOLE INT64_MAX

/* Read the fields freely; change them only through the functions. */
struct lane {
    struct planner *planner;
    struct planner *twin; /* unobserved, so that its time is the planner's alone; or NULL */
    struct picture *picture;
    struct tape tape;
    struct plan *latest; /* by hunter */
    int *dropped;        /* by hunter, in the latest round */

    const struct round *round; /* the one shown */
    int hunter;                /* whose expansions are counted, or ROUND_ALL */
    int64_t shown, total;      /* of those expansions */
};

/* Whether an algorithm's answer to one query may come from the search for another. */
static inline bool lane_algorithm_shares(enum algorithm algorithm)
{
    return algorithm == ALGORITHM_INCREMENTAL || algorithm == ALGORITHM_FIELD;
}

/* NULL, with the cause, if the planner cannot serve the map. The grid must outlive the lane. */
struct lane *lane_new(const struct grid *grid, struct planner_settings settings, int hunters,
                      bool timed, struct error *error);
void lane_free(struct lane *lane);

/*
 * Begins the round after the one shown, for `count` queries, and shows it. Later rounds can no
 * longer be shown. The caller frees the round, once another is shown.
 */
struct round *lane_begin(struct lane *lane, int count);

/*
 * Answers the next of that round's queries, or all of them if the planner shares its searches.
 * Nothing else may be shown until the last is answered.
 */
void lane_answer(struct lane *lane, struct round *round, const struct plan *plans, int count);

/* Makes the planner start afresh, as it must before planning on from any round but its last. */
void lane_forget(struct lane *lane);

/* Whether the tape still reaches back to the end of a round. */
bool lane_reaches(const struct lane *lane, const struct round *round);

/*
 * Shows a round that the tape reaches, up to `expansions` for one hunter or for ROUND_ALL. It shows
 * more than that if the tape does not reach so far back.
 */
void lane_show(struct lane *lane, const struct round *round, int hunter, int64_t expansions);

static inline bool lane_is_whole(const struct lane *lane)
{
    return lane->shown == lane->total;
}

/* The cells that have left the counted searches, in what is shown of the round. */
int lane_dropped(const struct lane *lane);

struct expansion {
    int hunter, cell;
    bool backward;
    struct note note; /* as the expansion wrote it; unseen if it was left out of the picture */
    bool withdrawn;   /* the search then took that note back */
    int opened;       /* cells that it put on the open list */
};

/* The last expansion shown of an unfinished round. False if there is none. */
bool lane_expansion(const struct lane *lane, struct expansion *expansion);

#endif
