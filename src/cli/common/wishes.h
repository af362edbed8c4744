/* The options of commands that set planners side by side. They win over a level's header. */
#ifndef CLI_COMMON_WISHES_H
#define CLI_COMMON_WISHES_H

#include "cli/common/options.h"
#include "trace/setup.h"

extern const struct option_spec option_algos, option_heuristics, option_wished_weight,
    option_wished_ties;

/* For a command's list of options. */
#define OPTIONS_WISHES                                                                             \
    &option_algos, &option_heuristics, &option_wished_weight, &option_wished_ties, &option_moves,  \
        &option_seed

struct setup_wishes wishes_read(const struct arguments *arguments);

#endif
