#include "cli/command.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    return report("scores is not built yet");
}

const struct command command_scores = {
    .name = "scores",
    .operands = "",
    .summary = "Not built yet.",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "",
    .run = run,
};
