#include "cli/command.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    return report("levels is not built yet");
}

const struct command command_levels = {
    .name = "levels",
    .operands = "",
    .summary = "Not built yet.",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "",
    .run = run,
};
