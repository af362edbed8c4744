/* hounded path: one route, with the search behind it on request, or a scenario file's worth. */
#include "cli/path.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/expansions.h"
#include "cli/common/json.h"
#include "cli/common/load.h"
#include "cli/common/programs.h"
#include "cli/common/session.h"
#include "path/textbook/ida.h"
#include "slide/storyboard.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct option_spec option_from = {"from", "X,Y", "the start (default: the player)",
                                               OPTION_PAIR, .most = GRID_MAX_SIDE - 1};
static const struct option_spec option_to = {
    "to", "X,Y", "the goal (default: the nearest exit, or else the only gem)", OPTION_PAIR,
    .most = GRID_MAX_SIDE - 1};
static const struct option_spec option_trace = {
    "trace", .help = "first list each expansion, with g, h and f"};
static const struct option_spec option_every_goal = {
    "every-goal",
    .help = "judge your heuristic for each goal in reach, and show one where it fails"};
static const struct option_spec option_svg = {"svg", "FILE", "draw the search and the route",
                                              OPTION_OUTPUT, .output = OUTPUT_SVG};
static const struct option_spec option_scen = {
    "scen", "FILE", "answer a MovingAI scenario file, with 8 moves unless --moves is given",
    .type = OPTION_INPUT};
static const struct option_spec option_jobs = {
    "jobs",         "N",        "the most threads for --scen (default: one for each core)",
    OPTION_INTEGER, .least = 1, .most = 4096};

struct observer {
    const struct planner *planner;
    const struct grid *grid;
    bool json;
    int64_t steps;
};

static void trace(void *context, const struct search_event *event)
{
    struct observer *observer = context;
    if (event->kind != SEARCH_EXPAND)
        return;
    if (observer->json)
        putchar('{');
    else if (!observer->steps)
        expansions_print_heading(observer->planner);
    (observer->json ? expansions_print_fields : expansions_print_row)(
        observer->planner, observer->grid, event, ++observer->steps);
}

void path_print_json(const struct path_answer *answer, bool with_route)
{
    fputs("{\"from\":", stdout);
    json_write_cell(stdout, answer->grid, answer->plan.from);
    fputs(",\"to\":", stdout);
    json_write_cell(stdout, answer->grid, answer->plan.to);
    fputs(",\"cost\":", stdout);
    json_write_cost(stdout, answer->plan.cost);
    printf(",\"expanded\":%" PRId64 ",\"optimal\":%s", answer->plan.expanded,
           json_truth(answer->exact));
    if (answer->custom)
        path_custom_print_fields(answer);
    if (with_route) {
        fputs(",\"path\":[", stdout);
        for (int i = 0; i < answer->route_length; i++) {
            fputs(i ? "," : "", stdout);
            json_write_cell(stdout, answer->grid, answer->route[i]);
        }
        putchar(']');
    }
    puts("}");
}

/* Whether A* would be exact with this heuristic, even without opening a closed cell again. */
static bool never_overestimates(const struct path_answer *answer)
{
    if (answer->custom)
        return answer->custom->view.consistent;
    struct error error;
    struct planner_settings settings = answer->settings;
    settings.algorithm = ALGORITHM_ASTAR;
    struct planner *planner = planner_new(answer->grid, settings, 1, &error);
    bool exact = planner_is_exact(planner);
    planner_free(planner);
    return exact;
}

static void print_guarantee(const struct path_answer *answer)
{
    const struct planner_settings *settings = &answer->settings;
    const struct algorithm_info *info = algorithm_info(settings->algorithm);
    const char *algorithm = algorithm_names[settings->algorithm];
    const char *heuristic = heuristic_names[settings->heuristic];
    if (info->order == ORDER_STACK)
        printf("Not guaranteed cheapest: %s takes the first route that it finds.\n", algorithm);
    else if (info->counts_steps)
        printf("%s cheapest: %s finds the fewest steps, %s.\n",
               answer->exact ? "Guaranteed" : "Not guaranteed", algorithm,
               answer->exact ? "and here all steps cost the same"
                             : "but here steps differ in cost");
    else if (answer->exact)
        printf("Guaranteed cheapest: %s with the %s heuristic.\n", algorithm, heuristic);
    else if (info->ignores_cost)
        printf("Not guaranteed cheapest: %s ignores the cost so far.\n", algorithm);
    else if (info->uses_weight && never_overestimates(answer))
        printf("Not guaranteed cheapest: %s may cost up to %g times as much.\n", algorithm,
               settings->weight / 1000.0);
    else if (answer->custom && answer->custom->view.admissible)
        printf("Not guaranteed cheapest: this search opens no closed cell again, so it needs a "
               "consistent heuristic.\n");
    else
        printf("Not guaranteed cheapest: the %s heuristic can overestimate here.\n", heuristic);
}

static void print_no_route(const struct path_answer *answer, FILE *stream)
{
    const struct plan *plan = &answer->plan;
    struct point from = grid_point(answer->grid, plan->from),
                 to = grid_point(answer->grid, plan->to);
    fprintf(stream, "No route from %d,%d to %d,%d: ", from.x, from.y, to.x, to.y);
    bool start_open = answer->grid->costs[plan->from];
    if (start_open && answer->grid->costs[plan->to]) {
        struct point lock;
        bool locked = level_find(answer->level, TILE_DOOR, &lock) ||
                      level_find(answer->level, TILE_GATE_SHUT, &lock);
        fprintf(stream, "nothing open joins them%s.\n", locked ? " at the start of play" : "");
        return;
    }
    struct point end = start_open ? to : from;
    enum tile_kind kind = tile_kind_of(level_tile(answer->level, end.x, end.y));
    fprintf(stream, "the %s is blocked (%s).\n", start_open ? "goal" : "start",
            kind == TILE_VOID ? "past the end of its row" : tile_types[kind].name);
    if (answer->level->format == LEVEL_MATRIX && !start_open && !answer->grid->costs[plan->to])
        fputs("In a matrix, 1 is a wall and 0 is floor. If this one has them the other way round, "
              "add --tiles '0=# 1=.'.\n",
              stream);
}

static void print_route(const struct path_answer *answer)
{
    const struct plan *plan = &answer->plan;
    struct point from = grid_point(answer->grid, plan->from),
                 to = grid_point(answer->grid, plan->to);
    printf("Route from %d,%d (S) to %d,%d (G): cost %.*f in %d move%s, %" PRId64 " expanded.\n",
           from.x, from.y, to.x, to.y, plan->cost % COST_STEP ? 2 : 0, cost_in_steps(plan->cost),
           answer->route_length - 1, text_plural(answer->route_length - 1), plan->expanded);
    print_guarantee(answer);
}

static void print_text(const struct path_answer *answer, const struct arguments *arguments)
{
    path_draw(answer, arguments);
    putchar('\n');
    if (answer->plan.cost == COST_NO_ROUTE)
        print_no_route(answer, stdout);
    else
        print_route(answer);
    if (answer->custom)
        path_custom_print(answer);
}

/* The cell that an option names, or else `usual`. GRID_NO_CELL after an error. */
static int choose_end(const struct arguments *arguments, const struct option_spec *option,
                      const struct grid *grid, int usual, enum tile_kind kind)
{
    struct point place = grid_point(grid, usual);
    if (!arguments_point(arguments, option, &place) && usual == GRID_NO_CELL)
        report("the map has no %s ('%c'); give --%s X,Y", tile_types[kind].name,
               tile_types[kind].first, option->name);
    else if (!grid_contains(grid, place.x, place.y))
        report("--%s %d,%d is outside the map: X,Y is column and row, from 0,0 to %d,%d",
               option->name, place.x, place.y, grid->width - 1, grid->height - 1);
    else
        return grid_cell(grid, place.x, place.y);
    return GRID_NO_CELL;
}

static bool choose_ends(const struct arguments *arguments, struct path_answer *answer, int moves)
{
    const struct grid *grid = answer->grid;
    struct plan *plan = &answer->plan;
    struct point player;
    if (level_find(answer->level, TILE_PLAYER, &player))
        plan->from = grid_cell(grid, player.x, player.y);
    plan->from = choose_end(arguments, &option_from, grid, plan->from, TILE_PLAYER);
    if (!arguments_has(arguments, &option_to))
        plan->to = path_usual_goal(answer->level, grid, plan->from, moves);
    plan->to = choose_end(arguments, &option_to, grid, plan->to, TILE_EXIT);
    return plan->from != GRID_NO_CELL && plan->to != GRID_NO_CELL;
}

static bool save_picture(const char *path, const struct level_file *file,
                         const struct path_answer *answer, struct error *error)
{
    struct storyboard board = {storyboard_title(file), .step = TRACER_WHOLE,
                               .fault = path_custom_fault(answer)};
    char *text = storyboard_search(board, answer->level, answer->grid, &answer->settings, 1,
                                   answer->plan, error);
    bool saved = text && file_replace(path, text, strlen(text), error);
    free(text);
    return saved;
}

static enum status present(const struct arguments *arguments, const struct level_file *file,
                           const struct path_answer *answer, const struct observer *observer)
{
    if (answer->plan.outcome == PLAN_GAVE_UP)
        return report(IDA_GAVE_UP);
    if (observer->json) {
        path_print_json(answer, true);
        if (answer->plan.cost == COST_NO_ROUTE)
            print_no_route(answer, stderr);
    } else {
        fputs(observer->steps ? "\n" : "", stdout);
        print_text(answer, arguments);
    }

    struct error error;
    const char *svg = arguments_text(arguments, &option_svg);
    if (svg && !save_picture(svg, file, answer, &error))
        return report("%s", error.message);
    return answer->plan.cost == COST_NO_ROUTE ? STATUS_NEGATIVE : STATUS_SUCCESS;
}

static enum status search(const struct arguments *arguments, const struct level_file *file,
                          struct path_answer answer, struct planner_settings settings)
{
    const struct grid *grid = answer.grid;
    struct error error;
    struct planner *planner = planner_new(grid, settings, 1, &error);
    if (!planner)
        return report("%s", error.message);
    struct observer observer = {planner, grid, .json = arguments_has(arguments, &option_json)};
    if (arguments_has(arguments, &option_trace))
        planner_observe(planner, trace, &observer);

    planner_plan(planner, &answer.plan, 1);
    answer.settings = planner_settings(planner);
    answer.exact = planner_is_exact(planner);
    answer.route_length = planner_route(planner, &answer.plan, &answer.route);
    enum status status = present(arguments, file, &answer, &observer);
    planner_free(planner);
    return status;
}

static enum status run_query(const struct arguments *arguments, const struct level_file *file,
                             const struct level *level, const struct grid *grid)
{
    struct path_answer answer = {.level = level, .grid = grid};
    struct planner_settings settings =
        options_planner(arguments, file->level->numbers[LEVEL_MOVES]);
    settings.short_life = true;
    if (!choose_ends(arguments, &answer, settings.moves))
        return STATUS_UNUSABLE;
    struct path_custom custom = {0};
    if (arguments_has(arguments, &option_heuristic_command)) {
        if (!path_custom_ask(&custom, arguments, arguments_has(arguments, &option_every_goal),
                             &answer, &settings))
            return STATUS_UNUSABLE;
        answer.custom = &custom;
    }
    enum status status = search(arguments, file, answer, settings);
    free(custom.table);
    return status;
}

static enum status run(const struct arguments *arguments)
{
    static const struct option_spec *const single[] = {&option_from, &option_to, &option_trace,
                                                       &option_svg, &option_heuristic_command};
    const char *scenario = arguments_text(arguments, &option_scen);
    for (size_t i = 0; scenario && i < COUNT_OF(single); i++)
        if (arguments_has(arguments, single[i]))
            return report("--%s is for a single route, so it cannot go with --scen",
                          single[i]->name);
    if (arguments_has(arguments, &option_every_goal) &&
        !arguments_has(arguments, &option_heuristic_command))
        return report("--every-goal goes with --heuristic-command");

    struct level_file *file = load_level(arguments, arguments->operands[0], LEVEL_NEED_MAP);
    if (!file)
        return STATUS_UNUSABLE;
    struct point start = {-1, -1};
    arguments_point(arguments, &option_from, &start);
    const struct level *level = level_file_seen_from(file, start);
    struct grid *grid = level_grid(level);
    enum status status =
        scenario ? path_run_scenario(scenario, file, grid, options_planner(arguments, 8),
                                     (int)arguments_number(arguments, &option_jobs, 0),
                                     arguments_has(arguments, &option_json))
                 : run_query(arguments, file, level, grid);
    grid_free(grid);
    level_file_free(file);
    return status;
}

const struct command command_path = {
    .name = "path",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Find a route and draw it on the map.",
    .details = "X,Y is column and row, from 0,0 at the top left. Doors and gates are as they are\n"
               "at the start of play. The exit status is 1 if there is no route, or if a\n"
               "scenario's row differs.\n"
               "\n"
               "Your own heuristic is sent the map and the target as a line of JSON, and answers\n"
               "with an array of estimates. It searches with astar, and is compared with\n"
               "--heuristic. Start from a copy of share/hounded/starters/heuristic.py, under\n"
               "/usr/local or your own prefix.\n",
    .options = (const struct option_spec *const[]){&option_from, &option_to, OPTIONS_PLANNER,
                                                   &option_heuristic_command, &option_every_goal,
                                                   &option_answer_time, &option_trace, &option_svg,
                                                   &option_scen, &option_jobs, OPTIONS_SCREEN,
                                                   &option_json, &option_tiles, NULL},
    .examples = "  hounded path first-scent\n"
                "  hounded path grid.txt --from 0,0 --to 4,4 --algo astar --trace\n"
                "  hounded path first-scent --algo dijkstra --svg search.svg\n"
                "  hounded path the-warren --heuristic-command 'python3 heuristic.py'\n"
                "  hounded path den312d.map --scen den312d.map.scen\n",
    .run = run,
};
