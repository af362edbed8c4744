/* Sets up a chase to watch: who is on the map, and which planners the level asks for. */
#ifndef TRACE_SETUP_H
#define TRACE_SETUP_H

#include "level/format/read.h"
#include "trace/hunt.h"

enum { SETUP_USUAL_SEED = 1 };

/* Values of an enum: one for all tracers, or one for each. */
struct setup_list {
    int items[HUNT_MAX_TRACERS], count;
};

/* What the viewer asked for, over the level's header. Zeros leave everything to the level. */
struct setup_choices {
    struct setup_list algorithms, heuristics, ties;
    int weight, moves;
    uint64_t seed;
    struct hunt_programs programs; /* a heuristic adds a tracer, after the others */
};

/* One tracer for each item of the longest list. */
int setup_tracer_count(const struct setup_choices *choices);

/* The planners and the fox that a level and the choices ask for. False, with the cause, as below.
 */
bool setup_settings(const struct level *level, const struct setup_choices *choices,
                    struct hunt_settings *settings, struct error *error);

/*
 * Starts a hunt on any map. A missing fox or pack is placed at random from the seed, where they can
 * reach each other. NULL, with the cause, if there is no room, a planner cannot serve the map, the
 * lists do not pair up, or no algorithm takes the weight or the ties chosen.
 */
struct hunt *setup_hunt(const struct level *level, const struct setup_choices *choices,
                        struct error *error);

/* The part of that before hunt_new(), for a caller that has checks to make before any search. */
struct game *setup_game(const struct level *level, const struct setup_choices *choices,
                        struct hunt_settings *settings, struct error *error);

/* The moment shown as a level that asks for the same planners. The caller frees it. */
struct level *setup_export(const struct hunt *hunt);

/* The largest map in data/demonstration that fits so many tiles, or else the smallest. The caller
 * frees it. */
struct level_file *setup_demonstration(int width, int height);

#endif
