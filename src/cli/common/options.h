/* The options that several commands share. A command's own options stand in its file. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "cli/common/arguments.h"
#include "path/planner.h"

extern const struct option_spec option_algo;
extern const struct option_spec option_heuristic;
extern const struct option_spec option_weight;
extern const struct option_spec option_ties;
extern const struct option_spec option_moves;
extern const struct option_spec option_seed;
extern const struct option_spec option_edit;
extern const struct option_spec option_json;
extern const struct option_spec option_ascii;

/* For a command's list of options. */
#define OPTIONS_PLANNER &option_algo, &option_heuristic, &option_weight, &option_ties, &option_moves

/* The planner that the options ask for, with `moves` unless --moves was given. */
struct planner_settings options_planner(const struct arguments *arguments, int moves);

/*
 * False, after a complaint, if --weight or --ties would do nothing for the algorithms asked for. A
 * --heuristic that would do nothing only gets a note, so that one line can serve for every
 * algorithm in turn.
 */
bool options_suit_algorithms(const struct arguments *arguments);

#endif
