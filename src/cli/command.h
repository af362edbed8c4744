/* The command table. Each command is described, and run, by the file of its name. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/common/load.h"
#include "cli/common/options.h"
#include "cli/common/report.h"

struct command {
    const char *name;
    const char *operands; /* "", "LEVEL", "[LEVEL]" or "LEVEL...", which also says how many */
    const char *summary;  /* one line */
    const char *details;  /* whole lines for --help, or NULL */
    const struct option_spec *const *options; /* ends in NULL */
    const char *examples;                     /* whole lines, indented by two */
    enum status (*run)(const struct arguments *arguments);
};

extern const struct command command_title; /* `hounded` with no command */
extern const struct command command_play, command_watch, command_edit, command_levels,
    command_install, command_check, command_gen, command_convert, command_path, command_slide,
    command_sim, command_replay, command_bench, command_scores;

/* The named commands, in the order of --help, ending in NULL. */
extern const struct command *const commands[];

/* Prints a command's --help; for command_title, the whole program's. */
void command_print_help(const struct command *command);

#endif
