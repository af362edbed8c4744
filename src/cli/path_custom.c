/* --heuristic-command: a learner's heuristic, judged and set against a built-in one. */
#include "cli/path.h"

#include "base/text.h"
#include "cli/common/json.h"
#include "cli/common/programs.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <stdlib.h>

/* The work grows with the square of this. */
enum { EVERY_GOAL_MAX_CELLS = 10000 };

/* False after a complaint. */
static bool suit_algorithm(struct planner_settings *settings)
{
    const char *name = algorithm_names[settings->algorithm];
    if (algorithm_info(settings->algorithm)->keeps_search) {
        report("note: %s needs more than a table of estimates, so astar searches instead", name);
        settings->algorithm = ALGORITHM_ASTAR;
    }
    if (!algorithm_takes_custom(settings->algorithm))
        report("%s %s; give --algo astar, or leave out --heuristic-command", name,
               algorithm_info(settings->algorithm)->uses_heuristic
                   ? "needs estimates to the start too"
                   : "uses no heuristic");
    return algorithm_takes_custom(settings->algorithm);
}

static bool run_rival(struct path_custom *custom, const struct path_answer *query,
                      struct planner_settings settings)
{
    struct error error;
    struct planner *planner = planner_new(query->grid, settings, 1, &error);
    if (!planner) {
        report("%s", error.message);
        return false;
    }
    custom->rival = planner_settings(planner).heuristic;
    custom->rival_plan = query->plan;
    planner_plan(planner, &custom->rival_plan, 1);
    planner_free(planner);
    return true;
}

/* NULL if the program failed. */
static struct estimate_table *ask(struct program *program, const struct grid *grid, int moves,
                                  int goal)
{
    struct estimate_table *table = NULL;
    estimate_table_ask(program, grid, moves, goal);
    estimate_table_listen(program, grid, moves, goal, PROGRAM_TO_THE_END, &table);
    return table;
}

static int count_virtues(const struct estimate_table *table)
{
    return verdict_is_admissible(&table->verdict) + verdict_is_consistent(&table->verdict);
}

/* Keeps the first of the worst verdicts. None is worse than "not admissible", so that ends it. */
static void ask_about_other_goals(struct path_custom *custom, struct program *program,
                                  struct plan query, const struct grid *grid, int moves)
{
    struct error error;
    struct planner *planner =
        planner_new(grid, (struct planner_settings){.moves = moves}, 1, &error);
    struct progress progress = progress_start("cells", grid->cell_count);
    custom->goals = 1;
    for (int goal = 0; goal < grid->cell_count && custom->table && count_virtues(custom->table);
         goal++) {
        if (goal == query.to || !grid->costs[goal])
            continue;
        struct plan plan = {.from = query.from, .to = goal};
        planner_plan(planner, &plan, 1);
        if (plan.cost == COST_NO_ROUTE)
            continue;
        struct estimate_table *table = ask(program, grid, moves, goal);
        bool is_worse = !table || count_virtues(table) < count_virtues(custom->table);
        free(is_worse ? custom->table : table);
        custom->table = is_worse ? table : custom->table;
        custom->goals++;
        progress_update(&progress, goal);
    }
    progress_hide(&progress);
    planner_free(planner);
}

bool path_custom_ask(struct path_custom *custom, const struct arguments *arguments, bool every_goal,
                     struct path_answer *query, struct planner_settings *settings)
{
    const struct grid *grid = query->grid;
    if (every_goal && grid->width * grid->height > EVERY_GOAL_MAX_CELLS) {
        report("--every-goal takes a map of at most %d cells", EVERY_GOAL_MAX_CELLS);
        return false;
    }
    if (!suit_algorithm(settings))
        return false;
    struct program *program = programs_open(arguments, &option_heuristic_command);
    custom->table = ask(program, grid, settings->moves, query->plan.to);
    if (every_goal)
        ask_about_other_goals(custom, program, query->plan, grid, settings->moves);
    programs_conclude(program, NULL);
    program_free(program);
    if (!custom->table)
        return false;
    query->plan.to = custom->table->verdict.target;
    if (!run_rival(custom, query, *settings)) {
        free(custom->table);
        return false;
    }
    custom->view = estimate_table_view(custom->table);
    custom->heuristic = (struct custom_heuristic){&custom->view, 1};
    settings->heuristic = HEURISTIC_CUSTOM;
    settings->custom = &custom->heuristic;
    return true;
}

int path_custom_fault(const struct path_answer *answer)
{
    const struct witness *witness =
        answer->custom ? verdict_witness(&answer->custom->table->verdict) : NULL;
    return witness ? witness->cell : GRID_NO_CELL;
}

static void print_fault(const struct path_answer *answer, const char *quality,
                        const struct witness *witness)
{
    const struct verdict *verdict = &answer->custom->table->verdict;
    const char *mark = witness->cell == answer->plan.from           ? " (S)"
                       : witness->cell == answer->plan.to           ? " (G)"
                       : witness->cell == path_custom_fault(answer) ? " (?)"
                                                                    : "";
    printf("Not %s, at %d of %d cells: %s.\n", quality, witness->count, verdict->judged,
           verdict_tell(verdict, witness, answer->grid, mark).text);
}

static void print_comparison(const struct path_answer *answer)
{
    const struct plan *own = &answer->plan, *rival = &answer->custom->rival_plan;
    const char *name = heuristic_names[answer->custom->rival];
    if (rival->outcome == PLAN_GAVE_UP) {
        printf("With the built-in %s heuristic, the search gives up.\n", name);
        return;
    }
    printf("Yours expanded %" PRId64 " for a cost of %s; the built-in %s, %" PRId64 " for %s.\n",
           own->expanded, narrate_cost(own->cost).text, name, rival->expanded,
           narrate_cost(rival->cost).text);
}

void path_custom_print(const struct path_answer *answer)
{
    const struct verdict *verdict = &answer->custom->table->verdict;
    if (!verdict->judged)
        return;
    putchar('\n');
    if (verdict_is_admissible(verdict))
        printf("Admissible: h is never above the true cost, at %d cell%s.\n", verdict->judged,
               text_plural(verdict->judged));
    else
        print_fault(answer, "admissible", &verdict->overestimate);
    if (verdict_is_consistent(verdict))
        puts("Consistent: h never falls by more than a step costs.");
    else if (verdict->drop.count)
        print_fault(answer, "consistent", &verdict->drop);
    else
        puts("Not consistent: a consistent heuristic is 0 at the goal, and never overestimates.");
    if (answer->plan.cost != COST_NO_ROUTE)
        print_comparison(answer);
    int goals = answer->custom->goals;
    if (goals && verdict_is_admissible(verdict))
        printf("No goal has a worse verdict, of the %d that the start can reach.\n", goals);
    else if (!goals && verdict_is_admissible(verdict))
        puts("The verdict is for this goal alone; --every-goal judges the others too.");
}

static void print_witness(const struct path_answer *answer, const char *name,
                          const struct witness *witness, bool of_step)
{
    if (!witness->count)
        return;
    printf(",\"%s\":{\"cell\":", name);
    json_write_cell(stdout, answer->grid, witness->cell);
    printf(",\"h\":%.9g,\"cost\":%.9g", witness->estimate, witness->cost);
    if (of_step) {
        fputs(",\"next\":", stdout);
        json_write_cell(stdout, answer->grid, witness->next);
        printf(",\"next_h\":%.9g", witness->onward);
    }
    printf(",\"count\":%d}", witness->count);
}

void path_custom_print_fields(const struct path_answer *answer)
{
    const struct path_custom *custom = answer->custom;
    printf(",\"admissible\":%s,\"consistent\":%s", json_truth(custom->view.admissible),
           json_truth(custom->view.consistent));
    if (custom->goals)
        printf(",\"goals\":%d", custom->goals);
    print_witness(answer, "overestimate", &custom->table->verdict.overestimate, false);
    print_witness(answer, "inconsistency", &custom->table->verdict.drop, true);
    printf(",\"built_in\":{\"heuristic\":\"%s\",\"cost\":", heuristic_names[custom->rival]);
    json_write_cost(stdout, custom->rival_plan.cost);
    printf(",\"expanded\":%" PRId64 "}", custom->rival_plan.expanded);
}
