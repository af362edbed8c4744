/* What a learner's heuristic has said about one moment: a table for each target of its queries. */
#ifndef TRACE_ADVICE_H
#define TRACE_ADVICE_H

#include "learner/estimate_table.h"

/* Enemies times cells. Each enemy may need a table of its own, at 8 bytes a cell. */
#define ADVICE_MOST_CELLS (INT64_C(1) << 25)

/* Who is asked, about what map, and how the answers have fared. */
struct adviser {
    struct program *program; /* NULL if no planner uses one */
    const struct grid *grid;
    int moves;
    bool asking;
    int64_t answers, inadmissible, inconsistent;
};

struct advice {
    uint64_t revision; /* of the grid */
    struct estimate_table **tables;
    struct custom_table *views; /* of each, for the planners */
    int count;
    int covered;  /* queries whose target has a table */
    size_t bytes; /* of the tables that it does not have from an earlier moment */
};

/* With no tables yet, and room for those of `query_count` queries. */
struct advice *advice_new(const struct adviser *adviser, int query_count);
void advice_free(struct advice *advice);

/*
 * Gets a table for the target of the first query not yet covered: from `earlier`, which may be
 * NULL, if the map is the same, and otherwise by asking. It waits as program_listen() does.
 */
enum program_news advice_extend(struct advice *advice, struct adviser *adviser,
                                const struct advice *earlier, const struct plan *queries,
                                int64_t patience);

/* NULL if it has none for that target, or is NULL itself. */
struct estimate_table *advice_find(const struct advice *advice, int target);

#endif
