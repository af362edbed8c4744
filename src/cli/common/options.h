/* The options that several commands share. A command's own options stand in its file. */
#ifndef CLI_COMMON_OPTIONS_H
#define CLI_COMMON_OPTIONS_H

#include "cli/common/arguments.h"
#include "trace/setup.h"

extern const struct option_spec option_algo, option_heuristic, option_weight, option_ties,
    option_moves, option_seed, option_edit, option_json, option_ascii, option_reload,
    option_player_command, option_heuristic_command, option_answer_time;

/* Of the commands that set planners side by side. They win over a level's header. */
extern const struct option_spec option_pane_algos, option_pane_heuristics, option_pane_weight,
    option_pane_ties;

/* For a command's list of options. */
#define OPTIONS_PANES                                                                              \
    &option_pane_algos, &option_pane_heuristics, &option_pane_weight, &option_pane_ties,           \
        &option_moves, &option_seed
#define OPTIONS_PLANNER &option_algo, &option_heuristic, &option_weight, &option_ties, &option_moves

/* The planner that the options ask for, with `moves` unless --moves was given. */
struct planner_settings options_planner(const struct arguments *arguments, int moves);

/* The same for a game, with each level's own moves. `difficulty` is the command's option for it, or
 * NULL. */
struct game_options options_game(const struct arguments *arguments,
                                 const struct option_spec *difficulty);

/* What OPTIONS_PANES ask for. */
struct setup_choices options_setup(const struct arguments *arguments);

/* The learner's program that an option names, for program_free(); NULL if it was not given. */
struct program *options_program(const struct arguments *arguments,
                                const struct option_spec *option);

/* The cell that a given X,Y names. GRID_NO_CELL, after a complaint, if it is off the map. */
int options_cell(const struct arguments *arguments, const struct option_spec *option,
                 const struct grid *grid);

/*
 * False, after a complaint, if --weight or --ties would do nothing for the algorithms asked for. A
 * --heuristic that would do nothing only gets a note, so that one line can serve for every
 * algorithm in turn.
 */
bool options_suit_algorithms(const struct arguments *arguments);

#endif
