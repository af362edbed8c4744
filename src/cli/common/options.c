#include "cli/common/options.h"

#include "level/header.h"

const struct option_spec option_algo = {"algo", "NAME",
                                        "how routes are found (default: incremental)",
                                        OPTION_CHOICE, .choices = algorithm_names};
const struct option_spec option_heuristic = {"heuristic", "NAME",
                                             "how distance is estimated (default: auto)",
                                             OPTION_CHOICE, .choices = heuristic_names};
const struct option_spec option_weight = {
    "weight",
    "W",
    "how many times the cheapest cost 'weighted' may take (default: 1.5)",
    OPTION_DECIMAL,
    .least = 1000,
    .most = PLANNER_MAX_WEIGHT};
const struct option_spec option_moves = {"moves", "N",
                                         "8 allows diagonal steps (default: the level's)",
                                         OPTION_CHOICE, .choices = header_move_names};
const struct option_spec option_seed = {"seed", "N", "the same seed gives the same result",
                                        OPTION_INTEGER, .most = INT64_MAX};
const struct option_spec option_json = {"json", .help = "print JSON Lines"};
const struct option_spec option_ascii = {"ascii", .help = "draw with ASCII characters only"};

struct planner_settings options_planner(const struct arguments *arguments, int moves)
{
    return (struct planner_settings){
        .algorithm = (enum algorithm)arguments_number(arguments, &option_algo, 0),
        .heuristic = (enum heuristic_kind)arguments_number(arguments, &option_heuristic, 0),
        .moves = arguments_number(arguments, &option_moves, moves == 8) ? 8 : 4,
        .weight = (int)arguments_number(arguments, &option_weight, 0),
    };
}
