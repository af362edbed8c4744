#include "cli/common/wishes.h"

const struct option_spec option_algos = {
    "algo",
    "LIST",
    "one to four algorithms, side by side (default: the level's, or incremental)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = algorithm_names};
const struct option_spec option_heuristics = {
    "heuristic",
    "LIST",
    "one for all, or one for each (default: the level's, or auto)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = heuristic_names};
const struct option_spec option_wished_weight = {
    "weight",
    "W",
    "how many times the cheapest cost 'weighted' may take (default: the level's, or 1.5)",
    OPTION_DECIMAL,
    .least = 1000,
    .most = PLANNER_MAX_WEIGHT};
const struct option_spec option_wished_ties = {
    "ties",
    "LIST",
    "which cell of equal f goes first: one for all, or one for each (default: the level's, or "
    "newest)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = ties_names};

static int read_list(const struct arguments *arguments, const struct option_spec *option,
                     int *indexes)
{
    const struct option_value *value = arguments_find(arguments, option);
    for (int i = 0; value && i < value->count; i++)
        indexes[i] = (int)value->numbers[i];
    return value ? value->count : 0;
}

struct setup_wishes wishes_read(const struct arguments *arguments)
{
    struct setup_wishes wishes = {
        .weight = (int)arguments_number(arguments, &option_wished_weight, 0),
        .moves = arguments_has(arguments, &option_moves) ? options_planner(arguments, 4).moves : 0,
        .seed = (uint64_t)arguments_number(arguments, &option_seed, SETUP_USUAL_SEED),
    };
    wishes.algorithm_count = read_list(arguments, &option_algos, wishes.algorithms);
    wishes.heuristic_count = read_list(arguments, &option_heuristics, wishes.heuristics);
    wishes.ties_count = read_list(arguments, &option_wished_ties, wishes.ties);
    return wishes;
}
