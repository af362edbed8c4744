/* The parts of `hounded path`. Only cli/path*.c include this. */
#ifndef CLI_PATH_H
#define CLI_PATH_H

#include "cli/common/arguments.h"
#include "cli/common/report.h"
#include "learner/estimate_table.h"
#include "level/format/read.h"
#include "path/planner.h"

#include <stdio.h>

/* A learner's heuristic, judged, and the built-in one that it is compared with. */
struct path_custom {
    struct estimate_table *table; /* the caller frees it */
    struct custom_table view;
    struct custom_heuristic heuristic;
    int goals; /* how many --every-goal judged, or 0 */
    enum heuristic_kind rival;
    struct plan rival_plan;
};

/* One answered query. */
struct path_answer {
    const struct level *level;
    const struct grid *grid;
    struct planner_settings settings; /* those in force */
    bool exact;
    struct plan plan;
    const int *route;
    int route_length;                 /* in cells; 0 for no route */
    const struct path_custom *custom; /* for --heuristic-command, or NULL */
};

/*
 * The exit that is cheapest to reach from a cell and, of equals, the first in reading order. With
 * no exit, the only gem. Otherwise GRID_NO_CELL.
 */
int path_usual_goal(const struct level *level, const struct grid *grid, int from, int moves);

/*
 * Asks --heuristic-command about a query, runs the same search with the heuristic of `settings`,
 * and then makes the settings use the learner's, by pointing into `custom`. With `every_goal`,
 * the query's goal becomes the one with the worst verdict. False after a complaint.
 */
bool path_custom_ask(struct path_custom *custom, const struct arguments *arguments, bool every_goal,
                     struct path_answer *query, struct planner_settings *settings);

/* The verdict and the comparison: as lines of text, or as further fields of a JSON object. */
void path_custom_print(const struct path_answer *answer);
void path_custom_print_fields(const struct path_answer *answer);

/* The cell to mark as a fault, or GRID_NO_CELL. */
int path_custom_fault(const struct path_answer *answer);

/* One line of --json. The route is left out unless `with_route`. */
void path_print_json(const struct path_answer *answer, bool with_route);

/* Prints the route on the map, cropped and shrunk if need be, as --ascii and --theme say. */
void path_draw(const struct path_answer *answer, const struct arguments *arguments);

/* Answers each row of a scenario file, on up to `jobs` threads or all cores for 0, and reports. */
enum status path_run_scenario(const char *path, const struct level_file *file,
                              const struct grid *grid, struct planner_settings settings, int jobs,
                              bool json);

#endif
