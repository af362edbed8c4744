#include "cli/command.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    return report("gen is not built yet");
}

const struct command command_gen = {
    .name = "gen",
    .operands = "",
    .summary = "Not built yet.",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "",
    .run = run,
};
