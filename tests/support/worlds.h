/* Seeded chases over random, changing maps, each with an oracle that is kept in step. */
#ifndef SUPPORT_WORLDS_H
#define SUPPORT_WORLDS_H

#include "base/random.h"
#include "path/planner.h"
#include "support/oracle.h"

enum { WORLD_MOST_HUNTERS = PLANNER_CROWD_SIZE + 8, WORLD_TARGETS = 2 };

/* A large world is a small one in the corner of a large map, which keeps the oracle quick. */
enum { WORLD_LARGE_SIDE = 128, WORLD_MOST_SIDE = 44 };

/* Each chance is out of 100, on each tick. */
struct habits {
    int walls, terrain; /* of a cell */
    int change, jump, stray;
};

struct world {
    uint64_t seed;
    int tick;
    struct random random;
    struct habits habits;
    struct planner_settings settings;
    bool large;
    int width, height; /* of the part that is in use */
    struct grid *grid;
    struct oracle *oracle;
    struct planner *planner;
    int hunter_count, places[WORLD_MOST_HUNTERS], targets[WORLD_TARGETS], target_count;
    struct plan plans[WORLD_MOST_HUNTERS];
    int plan_count;
    int last_changed;
    bool observed;
    int64_t expansions_seen[WORLD_MOST_HUNTERS];
    bool upheaved; /* most of the map has changed at once */
    int raisings;  /* steps of a field's target that raised the cells behind it */
    int leaps;     /* events whose parent is neither a neighbour nor a twin */
};

/* The seed decides the moves, the map, the hunters and the habits. The world must not be moved. */
void world_start(struct world *world, struct planner_settings settings, bool large, uint64_t seed);
void world_release(struct world *world);

/* Moves hunters and targets, and changes the map. */
void world_move_on(struct world *world);

/* Fills `plans` with this tick's answers. */
void world_plan(struct world *world);

#endif
