/* The shared options, and the settings that they ask for. */
#include "cli/common/options.h"

#include "base/clock.h"
#include "cli/common/report.h"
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
const struct option_spec option_ties = {
    "ties", "NAME", "which cell of equal f a textbook search takes (default: newest)",
    OPTION_CHOICE, .choices = ties_names};
const struct option_spec option_moves = {"moves", "N",
                                         "8 allows diagonal steps (default: the level's)",
                                         OPTION_CHOICE, .choices = header_move_names};
const struct option_spec option_seed = {"seed", "N", "the same seed gives the same result",
                                        OPTION_INTEGER, .most = INT64_MAX};
const struct option_spec option_edit = {"edit", "LIST",
                                        "change cells before set ticks, as in '5:3,4=# 20:3,4=.'",
                                        .type = OPTION_INPUT};
const struct option_spec option_json = {"json", .help = "print JSON Lines"};
const struct option_spec option_ascii = {"ascii", .help = "draw with ASCII characters only"};
const struct option_spec option_reload = {"reload",
                                          .help = "start again whenever the file is saved"};
const struct option_spec option_player_command = {
    "player-command", "CMD", "your own program plays the fox", .type = OPTION_INPUT};
const struct option_spec option_heuristic_command = {
    "heuristic-command", "CMD", "your own program is the heuristic, and is judged",
    .type = OPTION_INPUT};
const struct option_spec option_answer_time = {
    "answer-time",  "S",        "the seconds that your program has for each answer (default: 10)",
    OPTION_DECIMAL, .least = 1, .most = INT64_C(86400) * 1000};

const struct option_spec option_pane_algos = {
    "algo",
    "LIST",
    "one to four algorithms, side by side (default: the level's, or incremental)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = algorithm_names};
const struct option_spec option_pane_heuristics = {
    "heuristic",
    "LIST",
    "one for all, or one for each (default: the level's, or auto)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = heuristic_names};
const struct option_spec option_pane_weight = {
    "weight",
    "W",
    "how many times the cheapest cost 'weighted' may take (default: the level's, or 1.5)",
    OPTION_DECIMAL,
    .least = 1000,
    .most = PLANNER_MAX_WEIGHT};
const struct option_spec option_pane_ties = {
    "ties",
    "LIST",
    "which cell of equal f goes first: one for all, or one for each (default: the level's, or "
    "newest)",
    OPTION_CHOICES,
    .most = HUNT_MAX_TRACERS,
    .choices = ties_names};

struct program *options_program(const struct arguments *arguments, const struct option_spec *option)
{
    const char *command = arguments_text(arguments, option);
    int64_t milliseconds =
        arguments_number(arguments, &option_answer_time, INT64_C(1000) * PROGRAM_USUAL_SECONDS);
    return command ? program_new(command, milliseconds * CLOCK_MILLISECOND) : nullptr;
}

int options_cell(const struct arguments *arguments, const struct option_spec *option,
                 const struct grid *grid)
{
    struct point place = {};
    arguments_point(arguments, option, &place);
    if (grid_contains(grid, place.x, place.y))
        return grid_cell(grid, place.x, place.y);
    report("--%s %d,%d is outside the map: X,Y is column and row, from 0,0 to %d,%d", option->name,
           place.x, place.y, grid->width - 1, grid->height - 1);
    return GRID_NO_CELL;
}

/* The default planner keeps its search, which a custom heuristic gives it no way to do. */
static enum algorithm usual_algorithm(const struct arguments *arguments)
{
    return arguments_has(arguments, &option_heuristic_command) ? ALGORITHM_ASTAR
                                                               : ALGORITHM_INCREMENTAL;
}

struct planner_settings options_planner(const struct arguments *arguments, int moves)
{
    int64_t choice = arguments_number(arguments, &option_moves, -1);
    return (struct planner_settings){
        .algorithm =
            (enum algorithm)arguments_number(arguments, &option_algo, usual_algorithm(arguments)),
        .heuristic = (enum heuristic_kind)arguments_number(arguments, &option_heuristic, 0),
        .moves = choice < 0 ? moves
                 : choice   ? 8
                            : 4,
        .weight = (int)arguments_number(arguments, &option_weight, 0),
        .ties = (enum ties)arguments_number(arguments, &option_ties, 0),
    };
}

struct game_options options_game(const struct arguments *arguments,
                                 const struct option_spec *difficulty)
{
    return (struct game_options){
        .seed = (uint64_t)arguments_number(arguments, &option_seed, 1),
        .difficulty = (enum difficulty)arguments_number(arguments, difficulty, DIFFICULTY_NORMAL),
        .planner = options_planner(arguments, 0),
    };
}

static struct setup_list read_list(const struct arguments *arguments,
                                   const struct option_spec *option)
{
    const struct option_value *value = arguments_find(arguments, option);
    struct setup_list list = {.count = value ? value->count : 0};
    for (int i = 0; i < list.count; i++)
        list.items[i] = (int)value->numbers[i];
    return list;
}

struct setup_choices options_setup(const struct arguments *arguments)
{
    return (struct setup_choices){
        .algorithms = read_list(arguments, &option_pane_algos),
        .heuristics = read_list(arguments, &option_pane_heuristics),
        .ties = read_list(arguments, &option_pane_ties),
        .weight = (int)arguments_number(arguments, &option_pane_weight, 0),
        .moves = options_planner(arguments, 0).moves,
        .seed = (uint64_t)arguments_number(arguments, &option_seed, SETUP_USUAL_SEED),
    };
}

bool options_suit_algorithms(const struct arguments *arguments)
{
    /* A command's --algo may be a list, and so an option of its own. */
    enum algorithm usual = usual_algorithm(arguments);
    struct option_value algorithms = {
        .text = algorithm_names[usual], .count = 1, .numbers = {usual}};
    for (int i = 0; i < arguments->value_count; i++)
        if (arguments->values[i].option->choices == algorithm_names)
            algorithms = arguments->values[i];
    enum ties ties = (enum ties)arguments_number(arguments, &option_ties, 0);
    bool weighs = false, estimates = false, breaks_ties = false;
    for (int i = 0; i < algorithms.count; i++) {
        const struct algorithm_info *info = algorithm_info((enum algorithm)algorithms.numbers[i]);
        weighs |= info->uses_weight;
        estimates |= info->uses_heuristic;
        breaks_ties |= ties_suit(ties, (enum algorithm)algorithms.numbers[i]);
    }
    if (!weighs && arguments_has(arguments, &option_weight)) {
        report("--weight does nothing for %s; give --algo weighted, or leave it out",
               algorithms.text);
        return false;
    }
    if (!breaks_ties && arguments_has(arguments, &option_ties)) {
        report(TIES_REFUSAL, ties_names[ties], algorithms.text);
        return false;
    }
    if (!estimates && arguments_has(arguments, &option_heuristic))
        report("note: --heuristic does nothing for %s", algorithms.text);
    return true;
}
