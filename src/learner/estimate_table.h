/* A learner's program as a heuristic: asked about one target, it estimates every cell. */
#ifndef LEARNER_ESTIMATE_TABLE_H
#define LEARNER_ESTIMATE_TABLE_H

#include "learner/judge.h"
#include "learner/program.h"
#include "path/planner.h"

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
