/* hounded path: one route, with the search behind it on request, and the verdict on a learner's
 * heuristic. */
#include "cli/path.h"

#include "base/memory.h"
#include "cli/common/plans.h"
#include "cli/common/session.h"
#include "learner/estimate_table.h"
#include "path/planner.h"
#include "slide/storyboard.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <stdlib.h>

/* The work of --every-goal grows with the square of this. */
enum { EVERY_GOAL_MAX_CELLS = 10000 };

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

/* A learner's heuristic, judged, and the built-in one that it is compared with. */
struct judgement {
    struct estimate_table *table; /* NULL without --heuristic-command */
    int goals;                    /* how many --every-goal judged, or 0 */
    enum heuristic_kind rival;
    struct plan rival_plan;
};

struct trace {
    const struct planner *planner;
    struct printer printer;
    int64_t steps;
};

static void print_expansion(void *context, const struct search_event *event)
{
    struct trace *trace = context;
    if (event->kind != SEARCH_EXPAND)
        return;
    printer_open(&trace->printer, nullptr, '{');
    plans_print_expansion(&trace->printer, trace->planner, event, ++trace->steps);
    printer_close(&trace->printer);
}

void path_open_record(struct printer *printer, const struct plan *plan, bool exact)
{
    printer_open(printer, nullptr, '{');
    printer_cell(printer, "from", plan->from);
    printer_cell(printer, "to", plan->to);
    printer_cost(printer, "cost", plan->cost);
    printer_integer(printer, "expanded", plan->expanded);
    printer_truth(printer, "optimal", exact);
}

static void print_witness(struct printer *printer, const char *key, const struct witness *witness,
                          bool of_step)
{
    if (!witness->count)
        return;
    printer_open(printer, key, '{');
    printer_cell(printer, "cell", witness->cell);
    printer_format(printer, "h", "%.9g", witness->estimate);
    printer_format(printer, "cost", "%.9g", witness->cost);
    if (of_step) {
        printer_cell(printer, "next", witness->next);
        printer_format(printer, "next_h", "%.9g", witness->onward);
    }
    printer_integer(printer, "count", witness->count);
    printer_close(printer);
}

static void print_json(const struct path_answer *answer, const struct judgement *judgement)
{
    struct printer printer = {stdout, .grid = answer->grid};
    path_open_record(&printer, &answer->plan, answer->exact);
    if (judgement->table) {
        const struct verdict *verdict = &judgement->table->verdict;
        printer_truth(&printer, "admissible", verdict_is_admissible(verdict));
        printer_truth(&printer, "consistent", verdict_is_consistent(verdict));
        if (judgement->goals)
            printer_integer(&printer, "goals", judgement->goals);
        print_witness(&printer, "overestimate", &verdict->overestimate, false);
        print_witness(&printer, "inconsistency", &verdict->drop, true);
        printer_open(&printer, "built_in", '{');
        printer_text(&printer, "heuristic", heuristic_names[judgement->rival]);
        printer_cost(&printer, "cost", judgement->rival_plan.cost);
        printer_integer(&printer, "expanded", judgement->rival_plan.expanded);
        printer_close(&printer);
    }
    printer_open(&printer, "path", '[');
    for (int i = 0; i < answer->route_length; i++)
        printer_cell(&printer, nullptr, answer->route[i]);
    printer_close(&printer);
    printer_close(&printer);
}

/* Whether A* would be exact with this heuristic, even without opening a closed cell again. */
static bool never_overestimates(const struct path_answer *answer)
{
    if (answer->settings.custom)
        return answer->settings.custom->tables->consistent;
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
    else if (settings->custom && settings->custom->tables->admissible)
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
    printf("Route from %d,%d (S) to %d,%d (G): cost %s in %d move%s, %" PRId64 " expanded.\n",
           from.x, from.y, to.x, to.y, narrate_cost(plan->cost).text, answer->route_length - 1,
           text_plural(answer->route_length - 1), plan->expanded);
    print_guarantee(answer);
}

static void print_fault(const struct path_answer *answer, const struct verdict *verdict,
                        const char *quality, const struct witness *witness)
{
    const char *mark = witness->cell == answer->plan.from ? " (S)"
                       : witness->cell == answer->plan.to ? " (G)"
                       : witness->cell == answer->fault   ? " (?)"
                                                          : "";
    printf("Not %s, at %d of %d cells: %s.\n", quality, witness->count, verdict->judged,
           verdict_tell(verdict, witness, answer->grid, mark).text);
}

static void print_judgement(const struct path_answer *answer, const struct judgement *judgement)
{
    const struct verdict *verdict = &judgement->table->verdict;
    putchar('\n');
    if (verdict_is_admissible(verdict))
        printf("Admissible: h is never above the true cost, at %d cell%s.\n", verdict->judged,
               text_plural(verdict->judged));
    else
        print_fault(answer, verdict, "admissible", &verdict->overestimate);
    if (verdict_is_consistent(verdict))
        puts("Consistent: h never falls by more than a step costs.");
    else if (verdict->drop.count)
        print_fault(answer, verdict, "consistent", &verdict->drop);
    else
        puts("Not consistent: a consistent heuristic is 0 at the goal, and never overestimates.");

    const struct plan *own = &answer->plan, *rival = &judgement->rival_plan;
    const char *name = heuristic_names[judgement->rival];
    if (own->cost != COST_NO_ROUTE && rival->outcome == PLAN_GAVE_UP)
        printf("With the built-in %s heuristic, the search gives up.\n", name);
    else if (own->cost != COST_NO_ROUTE)
        printf("Yours expanded %" PRId64 " for a cost of %s; the built-in %s, %" PRId64
               " for %s.\n",
               own->expanded, narrate_cost(own->cost).text, name, rival->expanded,
               narrate_cost(rival->cost).text);
    if (verdict_is_admissible(verdict) && judgement->goals)
        printf("No goal has a worse verdict, of the %d that the start can reach.\n",
               judgement->goals);
    else if (verdict_is_admissible(verdict))
        puts("The verdict is for this goal alone; --every-goal judges the others too.");
}

static enum status present(const struct arguments *arguments, const struct level_file *file,
                           const struct path_answer *answer, const struct judgement *judgement)
{
    bool json = arguments_has(arguments, &option_json),
         is_found = answer->plan.cost != COST_NO_ROUTE;
    if (json) {
        print_json(answer, judgement);
    } else {
        fputs(arguments_has(arguments, &option_trace) && answer->plan.expanded ? "\n" : "", stdout);
        path_draw(answer, arguments);
        putchar('\n');
    }
    if (!is_found)
        print_no_route(answer, json ? stderr : stdout);
    else if (!json)
        print_route(answer);
    if (!json && judgement->table && judgement->table->verdict.judged)
        print_judgement(answer, judgement);

    enum status status = is_found ? STATUS_SUCCESS : STATUS_NEGATIVE;
    const char *path = arguments_text(arguments, &option_svg);
    if (!path)
        return status;
    struct error error;
    struct storyboard board = {storyboard_title(file), .step = TRACER_WHOLE,
                               .fault = answer->fault};
    char *text = storyboard_search(board, answer->level, answer->grid, &answer->settings, 1,
                                   answer->plan, &error);
    return status_worse(status, output_write(path, text, &error));
}

/* Searches with the answer's settings, and presents what it finds. */
static enum status search(const struct arguments *arguments, const struct level_file *file,
                          struct path_answer answer, const struct judgement *judgement)
{
    struct error error;
    struct planner *planner = planner_new(answer.grid, answer.settings, 1, &error);
    if (!planner)
        return report("%s", error.message);
    struct trace trace = {
        planner, .printer = plans_trace_printer(planner, answer.grid,
                                                arguments_has(arguments, &option_json), false)};
    if (arguments_has(arguments, &option_trace))
        planner_observe(planner, print_expansion, &trace);

    planner_plan(planner, &answer.plan, 1);
    answer.settings = planner_settings(planner);
    answer.exact = planner_is_exact(planner);
    answer.route_length = planner_route(planner, &answer.plan, &answer.route);
    enum status status = answer.plan.outcome == PLAN_GAVE_UP
                             ? report(IDA_GAVE_UP)
                             : present(arguments, file, &answer, judgement);
    planner_free(planner);
    return status;
}

/* NULL if the program failed. */
static struct estimate_table *ask(struct program *program, const struct path_answer *query,
                                  int goal)
{
    struct estimate_table *table = nullptr;
    estimate_table_ask(program, query->grid, query->settings.moves, goal);
    estimate_table_listen(program, query->grid, query->settings.moves, goal, PROGRAM_TO_THE_END,
                          &table);
    return table;
}

/* 2 for consistent, 1 for admissible alone, and 0 for neither or for no answer. */
static int grade(const struct estimate_table *table)
{
    return table ? verdict_is_admissible(&table->verdict) + verdict_is_consistent(&table->verdict)
                 : 0;
}

/* Keeps the first of the worst verdicts. */
static void ask_about_other_goals(struct judgement *judgement, struct program *program,
                                  const struct path_answer *query)
{
    const struct grid *grid = query->grid;
    struct error error;
    struct planner *planner =
        planner_new(grid, (struct planner_settings){.moves = query->settings.moves}, 1, &error);
    struct progress progress = progress_start("cells", grid->cell_count);
    judgement->goals = 1;
    for (int goal = 0; goal < grid->cell_count && grade(judgement->table); goal++) {
        if (goal == query->plan.to || !grid->costs[goal])
            continue;
        struct plan plan = {.from = query->plan.from, .to = goal};
        planner_plan(planner, &plan, 1);
        if (plan.cost == COST_NO_ROUTE)
            continue;
        struct estimate_table *table = ask(program, query, goal);
        bool is_worse = grade(table) < grade(judgement->table);
        free(is_worse ? judgement->table : table);
        judgement->table = is_worse ? table : judgement->table;
        judgement->goals++;
        progress_update(&progress, goal);
    }
    progress_hide(&progress);
    planner_free(planner);
}

/* Searches for the goal that was judged: with the built-in heuristic, and then with the learner's.
 */
static enum status compare(const struct arguments *arguments, const struct level_file *file,
                           struct path_answer query, struct judgement *judgement)
{
    struct error error;
    struct planner *planner = planner_new(query.grid, query.settings, 1, &error);
    if (!planner)
        return report("%s", error.message);
    query.plan.to = judgement->table->verdict.target;
    judgement->rival = planner_settings(planner).heuristic;
    judgement->rival_plan = query.plan;
    planner_plan(planner, &judgement->rival_plan, 1);
    planner_free(planner);

    const struct witness *witness = verdict_witness(&judgement->table->verdict);
    struct custom_table view = estimate_table_view(judgement->table);
    query.fault = witness ? witness->cell : GRID_NO_CELL;
    query.settings.heuristic = HEURISTIC_CUSTOM;
    query.settings.custom = &(struct custom_heuristic){&view, 1};
    return search(arguments, file, query, judgement);
}

static enum status judge(const struct arguments *arguments, const struct level_file *file,
                         struct path_answer query)
{
    bool every_goal = arguments_has(arguments, &option_every_goal);
    if (every_goal && query.grid->width * query.grid->height > EVERY_GOAL_MAX_CELLS)
        return report("--every-goal takes a map of at most %d cells", EVERY_GOAL_MAX_CELLS);
    const struct algorithm_info *info = algorithm_info(query.settings.algorithm);
    const char *name = algorithm_names[query.settings.algorithm];
    if (info->keeps_search) {
        report("note: %s needs more than a table of estimates, so astar searches instead", name);
        query.settings.algorithm = ALGORITHM_ASTAR;
    }
    if (!algorithm_takes_custom(query.settings.algorithm))
        return report("%s %s; give --algo astar, or leave out --heuristic-command", name,
                      info->uses_heuristic ? "needs estimates to the start too"
                                           : "uses no heuristic");

    struct program *program = options_program(arguments, &option_heuristic_command);
    struct judgement judgement = {.table = ask(program, &query, query.plan.to)};
    if (every_goal)
        ask_about_other_goals(&judgement, program, &query);
    report_program(program, nullptr);
    program_free(program);
    enum status status =
        judgement.table ? compare(arguments, file, query, &judgement) : STATUS_UNUSABLE;
    free(judgement.table);
    return status;
}

/* Makes the query's goal the exit that is cheapest to reach and, of equals, first in reading order.
 */
static void note_exit(void *context, const struct search_event *event)
{
    struct path_answer *query = context;
    struct plan *best = &query->plan;
    if (event->kind == SEARCH_EXPAND &&
        tile_kind_of(level_at(query->level, grid_point(query->grid, event->cell))) == TILE_EXIT &&
        (event->g < best->cost || (event->g == best->cost && event->cell < best->to))) {
        best->to = event->cell;
        best->cost = event->g;
    }
}

static struct int_list list_cells(const struct path_answer *query, enum tile_kind kind)
{
    struct int_list cells = {};
    for (int y = 0; y < query->level->height; y++)
        for (int x = 0; x < query->level->width; x++)
            if (tile_kind_of(level_tile(query->level, x, y)) == kind)
                int_list_add(&cells, grid_cell(query->grid, x, y));
    return cells;
}

/* The nearest exit or, with no exit, the only gem. Otherwise GRID_NO_CELL. */
static int find_usual_goal(struct path_answer query)
{
    struct int_list exits = list_cells(&query, TILE_EXIT);
    struct int_list goals = exits.count ? exits : list_cells(&query, TILE_GEM);
    query.plan.to = exits.count || goals.count == 1 ? goals.items[0] : GRID_NO_CELL;
    if (exits.count > 1) {
        /* On its way to any one exit, Dijkstra's search expands every nearer one. */
        struct planner_settings settings = {ALGORITHM_DIJKSTRA, .moves = query.settings.moves};
        struct error error;
        struct planner *planner = planner_new(query.grid, settings, 1, &error);
        planner_observe(planner, note_exit, &query);
        query.plan.cost = COST_NO_ROUTE;
        for (size_t i = 0; i < exits.count && query.plan.cost == COST_NO_ROUTE; i++)
            planner_plan(planner, &(struct plan){.from = query.plan.from, .to = exits.items[i]}, 1);
        planner_free(planner);
    }
    free(goals.items);
    return query.plan.to;
}

/* The cell that an option names, or else `usual`. GRID_NO_CELL after a complaint. */
static int choose_end(const struct arguments *arguments, const struct option_spec *option,
                      const struct grid *grid, int usual, enum tile_kind kind)
{
    if (arguments_has(arguments, option))
        return options_cell(arguments, option, grid);
    if (usual == GRID_NO_CELL)
        report("the map has no %s ('%c'); give --%s X,Y", tile_types[kind].name,
               tile_types[kind].first, option->name);
    return usual;
}

static enum status run_query(const struct arguments *arguments, const struct level_file *file,
                             const struct level *level, const struct grid *grid)
{
    struct path_answer query = {
        level, grid, .settings = options_planner(arguments, file->level->numbers[LEVEL_MOVES])};
    query.settings.short_life = true;
    struct point player;
    int start = level_find(level, TILE_PLAYER, &player) ? grid_cell(grid, player.x, player.y)
                                                        : GRID_NO_CELL;
    query.plan.from = choose_end(arguments, &option_from, grid, start, TILE_PLAYER);
    int goal = arguments_has(arguments, &option_to) ? GRID_NO_CELL : find_usual_goal(query);
    query.plan.to = choose_end(arguments, &option_to, grid, goal, TILE_EXIT);
    if (query.plan.from == GRID_NO_CELL || query.plan.to == GRID_NO_CELL)
        return STATUS_UNUSABLE;
    return arguments_has(arguments, &option_heuristic_command)
               ? judge(arguments, file, query)
               : search(arguments, file, query, &(struct judgement){});
}

static enum status run(const struct arguments *arguments)
{
    const char *scenario = arguments_text(arguments, &option_scen);
    const char *single =
        arguments_any(arguments, OPTION_LIST(&option_from, &option_to, &option_trace, &option_svg,
                                             &option_heuristic_command));
    if (scenario && single)
        return report("--%s is for a single route, so it cannot go with --scen", single);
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
    .summary = "Find a route and draw it on the map.",
    .details = "X,Y is column and row, from 0,0 at the top left. Doors and gates are as they are\n"
               "at the start of play. The exit status is 1 if there is no route, or if a\n"
               "scenario's row differs.\n"
               "\n"
               "Your own heuristic is sent the map and the target as a line of JSON, and answers\n"
               "with an array of estimates. It searches with astar, and is compared with\n"
               "--heuristic. Start from a copy of share/hounded/starters/heuristic.py, under\n"
               "/usr/local or your own prefix.\n",
    .options = OPTION_LIST(&option_from, &option_to, OPTIONS_PLANNER, &option_heuristic_command,
                           &option_every_goal, &option_answer_time, &option_trace, &option_svg,
                           &option_scen, &option_jobs, OPTIONS_SCREEN, &option_json, &option_tiles),
    .examples = "  hounded path first-scent\n"
                "  hounded path grid.txt --from 0,0 --to 4,4 --algo astar --trace\n"
                "  hounded path first-scent --algo dijkstra --svg search.svg\n"
                "  hounded path the-warren --heuristic-command 'python3 heuristic.py'\n"
                "  hounded path den312d.map --scen den312d.map.scen\n",
    .run = run,
};
