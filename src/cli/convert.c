#include "cli/command.h"

static enum status run(const struct arguments *arguments)
{
    (void)arguments;
    return report("convert is not built yet");
}

const struct command command_convert = {
    .name = "convert",
    .operands = "",
    .summary = "Not built yet.",
    .options = (const struct option_spec *const[]){NULL},
    .examples = "",
    .run = run,
};
