/* The planner's work as records, which `path`, `sim` and `bench` print alike. */
#ifndef CLI_COMMON_PLANS_H
#define CLI_COMMON_PLANS_H

#include "path/planner.h"
#include "print/printer.h"

/* For expansions on standard output. In a chase, each starts with `tick`, the enemy and `work`. */
struct printer plans_trace_printer(const struct planner *planner, const struct grid *grid,
                                   bool json, bool is_chase);

/* The values of an expansion, in a record that is open. `step` counts a search's, from 1. */
void plans_print_expansion(struct printer *printer, const struct planner *planner,
                           const struct search_event *event, int64_t step);

/* One line of `sim --json` or `bench --dump`, with the grid's changes after `revision`. */
void plans_print_tick(FILE *stream, int64_t tick, const struct grid *grid, int player,
                      uint64_t revision, const struct plan *plans, int plan_count);

#endif
