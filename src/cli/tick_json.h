/* One tick of a chase as a line of JSON. */
#ifndef CLI_TICK_JSON_H
#define CLI_TICK_JSON_H

#include "path/planner.h"

#include <stdio.h>

struct tick_report {
    int64_t tick;
    int player;        /* a cell */
    uint64_t revision; /* the grid's, as of the line before */
    const struct plan *plans;
    int plan_count;
};

void tick_json_print(FILE *stream, const struct grid *grid, const struct tick_report *report);

#endif
