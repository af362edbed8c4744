/* A script: a map, and the changes and queries of each tick, for any racer to replay. */
#ifndef BENCH_PLANNER_SCRIPT_H
#define BENCH_PLANNER_SCRIPT_H

#include "bench/rivals.h"

#include "base/error.h"
#include "grid/grid.h"

enum { SCRIPT_PACK = 20 };

/* docs/figures.md describes each. */
enum chase_kind {
    CHASE_WANDER,
    CHASE_CUT,
    CHASE_CHURN,
    CHASE_SINGLE,
    CHASE_ROADS,
    CHASE_TURNS,
    CHASE_CROWD,
};

struct script_change {
    struct hounded_point cell;
    int cost;
};

struct script_tick {
    struct script_change *changes;
    size_t change_count, change_capacity;
    struct hounded_query queries[SCRIPT_PACK]; /* with the costs that are expected */
};

struct script {
    struct bench_map map; /* at the start */
    int moves, query_count, tick_count;
    struct script_tick *ticks;
};

/* Runs a chase with the library, and records it. */
struct script script_record(const struct grid *grid, enum chase_kind kind, int moves, int ticks,
                            uint64_t seed);

/*
 * Reads a scenario of the Grid-based Path Planning Competition's dynamic track: a .patch file, and
 * the .scen file beside it. Release the script even if this fails.
 */
bool script_read_patches(struct script *script, const char *path, struct error *error);

void script_add_change(struct script_tick *tick, struct hounded_point cell, int cost);
void script_release(struct script *script);

#endif
