/* How `path --trace` and `sim --trace` print an expansion. Each function ends a line. */
#ifndef CLI_COMMON_EXPANSIONS_H
#define CLI_COMMON_EXPANSIONS_H

#include "path/planner.h"

void expansions_print_heading(const struct planner *planner);

/* `step` counts the expansions of the search, from 1. */
void expansions_print_row(const struct planner *planner, const struct grid *grid,
                          const struct search_event *event, int64_t step);

/* The same as the last fields of a JSON object, which the caller has opened. */
void expansions_print_fields(const struct planner *planner, const struct grid *grid,
                             const struct search_event *event, int64_t step);

#endif
