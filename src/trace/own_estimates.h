/* What a learner's heuristic has said about one moment: a table for each target of its queries. */
#ifndef TRACE_OWN_ESTIMATES_H
#define TRACE_OWN_ESTIMATES_H

#include "learner/estimate_table.h"

/* Enemies times cells. Each enemy may need a table of its own, at 8 bytes a cell. */
constexpr int64_t ESTIMATES_MOST_CELLS = INT64_C(1) << 25;

/* Who is asked, about what map, and how the answers have fared. */
struct own_heuristic {
    struct program *program; /* NULL if no planner uses one */
    const struct grid *grid;
    int moves;
    bool asking;
    int64_t answers, inadmissible, inconsistent;
};

struct own_estimates {
    uint64_t revision; /* of the grid */
    struct estimate_table **tables;
    struct custom_table *views; /* of each, for the planners */
    int count;
    int covered;  /* queries whose target has a table */
    size_t bytes; /* of the tables that it does not have from an earlier moment */
};

/* With no tables yet, and room for those of `query_count` queries. */
struct own_estimates *own_estimates_new(const struct own_heuristic *heuristic, int query_count);
void own_estimates_free(struct own_estimates *estimates);

/*
 * Gets a table for the target of the first query not yet covered: from `earlier`, which may be
 * NULL, if the map is the same, and otherwise by asking. It waits as program_listen() does.
 */
enum program_news own_estimates_extend(struct own_estimates *estimates,
                                       struct own_heuristic *heuristic,
                                       const struct own_estimates *earlier,
                                       const struct plan *queries, int64_t patience);

#endif
