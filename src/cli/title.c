#include "cli/command.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    return report("title is not built yet");
}

const struct command command_title = {
    .name = "title",
    .operands = "",
    .summary = "Not built yet.",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "",
    .run = run,
};
