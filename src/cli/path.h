/* What path.c, which answers one query, shares with its drawing and with --scen. */
#ifndef CLI_PATH_H
#define CLI_PATH_H

#include "cli/command.h"
#include "print/printer.h"

/* One answered query. */
struct path_answer {
    const struct level *level;
    const struct grid *grid;
    struct planner_settings settings; /* those in force */
    bool exact;
    struct plan plan;
    const int *route;
    int route_length; /* in cells; 0 for no route */
    int fault;        /* the cell at which a learner's heuristic fails, or GRID_NO_CELL */
};

/* Opens a query's record, with the values that every one has. */
void path_open_record(struct printer *printer, const struct plan *plan, bool exact);

/* Prints the route on the map, cropped and shrunk if need be, as --ascii and --theme say. */
void path_draw(const struct path_answer *answer, const struct arguments *arguments);

/* Answers each row of a scenario file, on up to `jobs` threads or all cores for 0, and reports. */
enum status path_run_scenario(const char *path, const struct level_file *file,
                              const struct grid *grid, struct planner_settings settings, int jobs,
                              bool json);

#endif
