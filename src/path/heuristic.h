/*
 * Estimates of the cost between two cells. Each but a custom one is the same both ways.
 *
 * Most are the largest of a few differences, lead(target) - lead(cell), called facets. Manhattan
 * distance has four, with the leads x + y, x - y, y - x and -x - y; each landmark adds two. When
 * the target moves, every estimate on one facet changes by the same amount, which is what lets a
 * kept open list follow a target without being sorted again.
 */
#ifndef PATH_HEURISTIC_H
#define PATH_HEURISTIC_H

#include "path/landmarks.h"
#include "path/planner.h"
#include "path/regions.h"

#include <stdlib.h>

enum {
    GEOMETRIC_FACETS = 8,
    MOST_FACETS = GEOMETRIC_FACETS + 2 * LANDMARK_COUNT,
};

/*
 * On a large map, `auto` takes landmarks for `incremental` once its searches have paid for them.
 * After a price, each cell searched buys a cell of measuring, then and after every shortcut.
 */
struct landmark_account {
    int64_t price, credit;
};

struct heuristic {
    const struct grid *grid;
    enum heuristic_kind kind; /* `auto` only where it looks through portals */
    bool consistent;          /* it never overestimates, not even a single step */
    bool faceted;             /* false for straight lines, and through portals */
    int64_t major, minor;     /* the cost of a cell along the longer and the shorter axis */
    const struct landmarks *landmarks; /* while they are in use; or NULL */
    struct landmarks *own_landmarks;   /* in use or not; or NULL */
    struct landmark_account *account;  /* or NULL, if it takes none by itself */
    bool scales;                       /* `major` and `minor` follow the least cost of a cell */
    int moves;
    unsigned version;                      /* rises whenever an estimate may have changed */
    const struct custom_heuristic *custom; /* for that kind, which is never `consistent` itself */
    /* For `auto`: the estimate between each two portals, by way of any others. */
    int64_t between[2 * GRID_MAX_PORTALS][2 * GRID_MAX_PORTALS];
};

/* A heuristic made ready for one target. */
struct estimator {
    const struct heuristic *heuristic;
    int target;
    struct point point;
    int32_t nearness[LANDMARK_COUNT];
    const struct custom_table *table; /* of a custom heuristic, or NULL */
    int shortcut_count;               /* portals that bring the target nearer */
    struct {
        struct point point;
        int64_t onward;
    } shortcuts[2 * GRID_MAX_PORTALS];
};

struct estimate {
    int64_t cost;
    int facet; /* the one that gave it; 0 for a geometry without facets */
};

/* For `repeatable`, see landmarks_new(). */
void heuristic_init(struct heuristic *heuristic, const struct grid *grid,
                    struct planner_settings settings, struct regions *regions, bool repeatable);
void heuristic_release(struct heuristic *heuristic);

/* Measures now whatever landmarks it may take, over the largest region. */
void heuristic_prepare(struct heuristic *heuristic, struct regions *regions);

/* Reads the grid's changes, and spends some credit. New landmarks go in the region of `cell`. */
void heuristic_update(struct heuristic *heuristic, int cell);

/*
 * Credits work that landmarks would have cut, in cells expanded. It may be negative.
 */
static inline void heuristic_pay(const struct heuristic *heuristic, int64_t work)
{
    struct landmark_account *account = heuristic->account;
    if (account && !heuristic->landmarks)
        account->credit = account->credit + work > 0 ? account->credit + work : 0;
}

void estimator_init(const struct heuristic *heuristic, int target, struct estimator *estimator);

/* A facet's lead at the target. */
int64_t estimator_lead(const struct estimator *estimator, int facet);

/* The most that any estimate falls if the estimator moves to `target`. */
int64_t estimator_drift(const struct estimator *estimator, int target);

/* The slow half of estimator_at(), for a heuristic without facets. */
int64_t estimator_at_unfaceted(const struct estimator *estimator, int cell, struct point point);

static inline bool estimator_is_consistent(const struct estimator *estimator)
{
    return estimator->table ? estimator->table->consistent : estimator->heuristic->consistent;
}

/* So much for each cell along the longer axis, and so much along the shorter. */
static inline struct estimate heuristic_geometric(int64_t major, int64_t minor, struct point from,
                                                  struct point to)
{
    int dx = abs(to.x - from.x), dy = abs(to.y - from.y);
    int longer = dx < dy ? dy : dx;
    return (struct estimate){
        minor * (dx + dy) + (major - minor) * longer,
        (to.x < from.x) | (to.y < from.y) << 1 | ((dx < dy) & (major != minor)) << 2,
    };
}

static inline int64_t heuristic_geometric_lead(int64_t major, int64_t minor, struct point target,
                                               int facet)
{
    int x = facet & 1 ? -target.x : target.x, y = facet & 2 ? -target.y : target.y;
    return major * (facet & 4 ? y : x) + minor * (facet & 4 ? x : y);
}

HOT struct estimate estimator_by_landmarks(const struct estimator *estimator, int cell)
{
    const struct landmarks *landmarks = estimator->heuristic->landmarks;
    int32_t best = 0; /* the facet rides in the low bits, so that one maximum finds both */
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int32_t difference = estimator->nearness[i] - landmarks->nearness[cell][i];
        int32_t packed = abs(difference) << 4 | (difference < 0) << 3 | i;
        best = packed > best ? packed : best;
    }
    return (struct estimate){(int64_t)(best >> 4) * LANDMARK_UNIT, GEOMETRIC_FACETS + (best & 15)};
}

HOT struct estimate estimator_at(const struct estimator *estimator, int cell)
{
    const struct heuristic *heuristic = estimator->heuristic;
    struct point point = grid_point(heuristic->grid, cell);
    struct estimate marked = {-1, 0};
    if (!heuristic->landmarks && !heuristic->faceted)
        return (struct estimate){estimator_at_unfaceted(estimator, cell, point), 0};
    if (heuristic->landmarks)
        marked = estimator_by_landmarks(estimator, cell);
    struct estimate geometric =
        heuristic_geometric(heuristic->major, heuristic->minor, point, estimator->point);
    if (!heuristic->faceted && marked.cost <= geometric.cost) /* a portal only lowers that */
        geometric = (struct estimate){estimator_at_unfaceted(estimator, cell, point), 0};
    return marked.cost > geometric.cost ? marked : geometric;
}

#endif
