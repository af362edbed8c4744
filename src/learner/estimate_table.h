/*
 * A learner's program as a heuristic: asked about one target, it estimates every cell, and is
 * judged against the true costs. Only cells that have a route to the target count. A difference
 * that rounding could explain is no fault.
 */
#ifndef LEARNER_ESTIMATE_TABLE_H
#define LEARNER_ESTIMATE_TABLE_H

#include "base/text.h"
#include "learner/program.h"
#include "path/planner.h"

/* It shows that `estimate` is more than `cost` plus `onward`. All three are in floor steps. */
struct witness {
    int cell; /* of all that could serve, the nearest to the target; GRID_NO_CELL for none */
    int next; /* where `cost` leads to */
    double estimate, cost, onward;
    int count; /* of the cells that could serve */
};

struct verdict {
    int target;
    int judged;      /* cells */
    int meaningless; /* a cell whose estimate is negative or no number, or GRID_NO_CELL */

    /* An estimate above the true cost: `next` is the target, and `onward` 0. */
    struct witness overestimate;

    /* An estimate that falls by more than a step costs: `onward` is the estimate at `next`. */
    struct witness drop;
};

static inline bool verdict_is_admissible(const struct verdict *verdict)
{
    return verdict->overestimate.cell == GRID_NO_CELL;
}

/* It must also be 0 at the target, so whatever is consistent is admissible. */
static inline bool verdict_is_consistent(const struct verdict *verdict)
{
    return verdict_is_admissible(verdict) && verdict->drop.cell == GRID_NO_CELL;
}

/* The witness to show, or NULL if it is consistent. */
static inline const struct witness *verdict_witness(const struct verdict *verdict)
{
    return verdict_is_consistent(verdict)   ? nullptr
           : verdict_is_admissible(verdict) ? &verdict->drop
                                            : &verdict->overestimate;
}

/* What a witness shows, such as "at 3,4 h is 7, but the true cost is 2". `mark` follows the cell.
 */
struct phrase verdict_tell(const struct verdict *verdict, const struct witness *witness,
                           const struct grid *grid, const char *mark);

/*
 * `estimates` and `costs` are by cell. `costs` gets the estimates as a planner counts them, less
 * any excess that was put down to rounding, so that the verdict holds for them exactly. A cell with
 * no route and no meaningful estimate gets COST_NO_ROUTE.
 */
struct verdict judge_estimates(const struct grid *grid, int moves, int target,
                               const double *estimates, int64_t *costs);

/* One block of memory, which the caller frees with free(). */
struct estimate_table {
    struct verdict verdict;
    int users;       /* for a caller that shares it */
    int64_t costs[]; /* by cell: see judge_estimates() */
};

/* For a planner. It points into the table. */
static inline struct custom_table estimate_table_view(const struct estimate_table *table)
{
    const struct verdict *verdict = &table->verdict;
    return (struct custom_table){verdict->target, verdict_is_admissible(verdict),
                                 verdict_is_consistent(verdict), table->costs};
}

void estimate_table_ask(struct program *program, const struct grid *grid, int moves, int target);

/* Waits as program_listen() does for the answer to that question, and judges it. */
enum program_news estimate_table_listen(struct program *program, const struct grid *grid, int moves,
                                        int target, int64_t patience,
                                        struct estimate_table **table);

#endif
