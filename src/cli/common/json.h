/* The pieces of JSON Lines output that several commands share. */
#ifndef CLI_COMMON_JSON_H
#define CLI_COMMON_JSON_H

#include "base/json.h"
#include "path/planner.h"

/* A cell as [X,Y]; null for GRID_NO_CELL. */
void json_write_cell(FILE *stream, const struct grid *grid, int cell);

/* A cost in floor steps, to at most four decimals; null for COST_NO_ROUTE. */
void json_write_cost(FILE *stream, int64_t cost);

/* One line of `sim` or `bench --dump`, with the grid's changes after `revision`. */
void json_write_tick(FILE *stream, int64_t tick, const struct grid *grid, int player,
                     uint64_t revision, const struct plan *plans, int plan_count);

#endif
