/* A learner's own programs on the command line: their options, and what is said when they end. */
#ifndef CLI_COMMON_PROGRAMS_H
#define CLI_COMMON_PROGRAMS_H

#include "cli/common/arguments.h"
#include "cli/common/report.h"
#include "learner/program.h"

extern const struct option_spec option_player_command;
extern const struct option_spec option_heuristic_command;
extern const struct option_spec option_answer_time;

/* The program that one of the first two names, for program_free(); NULL if it was not given. */
struct program *programs_open(const struct arguments *arguments, const struct option_spec *option);

/*
 * Stops a program, which may be NULL, and prints why it failed and the end of its error output, if
 * there is either. `run` says where that was, or is NULL. STATUS_UNUSABLE if it failed.
 */
enum status programs_conclude(struct program *program, const char *run);

#endif
