/* Expansions and ticks, described for print/printer.h. */
#include "cli/common/plans.h"

#include "base/memory.h"
#include "trace/narrate.h"

enum { CHASE_COLUMNS = 3, RHS_COLUMNS = 2 }; /* the first and the last of these */
static const struct table_column columns[] = {
    {"tick", 0, 6, "tick"}, {"enemy", 1, 5, nullptr}, {"work", 1, -7, "work"},
    {"step", 0, 6, "step"}, {"cell", 1, 9, "cell"},   {"parent", 1, 9, "parent"},
    {"g", 1, 9, "g"},       {"h", 1, 9, "h"},         {"f", 1, 9, "f"},
    {"rhs", 1, 9, "rhs"},   {"key", 2, 0, nullptr},
};

struct printer plans_trace_printer(const struct planner *planner, const struct grid *grid,
                                   bool json, bool is_chase)
{
    int first = is_chase ? 0 : CHASE_COLUMNS;
    int end = (int)COUNT_OF(columns) - (planner_has_rhs(planner) ? 0 : RHS_COLUMNS);
    return (struct printer){stdout, grid, columns + first, .column_count = json ? 0 : end - first};
}

void plans_print_expansion(struct printer *printer, const struct planner *planner,
                           const struct search_event *event, int64_t step)
{
    int64_t f = planner_priority(planner, event->g, event->h);
    printer_integer(printer, "step", step);
    printer_cell(printer, "cell", event->cell);
    printer_cell(printer, "parent", event->parent);
    printer_cost(printer, "g", event->g);
    printer_cost(printer, "h", event->h);
    printer_cost(printer, "f", f);
    if (planner_has_rhs(planner)) {
        int64_t rhs = search_g_and_rhs(event->g, event->gap).rhs;
        printer_cost(printer, "rhs", rhs);
        if (printer->column_count) {
            printer_column(printer, "%s%s", narrate_key(f, event->g).text,
                           rhs > event->g ? "  g withdrawn" : "");
        } else {
            printer_open(printer, "key", '[');
            printer_cost(printer, nullptr, f);
            printer_cost(printer, nullptr, event->g);
            printer_close(printer);
        }
    }
    printer_truth(printer, "backward", event->backward);
    if (event->backward)
        printer_column(printer, "from the goal");
}

void plans_print_tick(FILE *stream, int64_t tick, const struct grid *grid, int player,
                      uint64_t revision, const struct plan *plans, int plan_count)
{
    struct printer printer = {stream, .grid = grid};
    printer_open(&printer, nullptr, '{');
    printer_integer(&printer, "tick", tick);
    printer_cell(&printer, "player", player);

    const struct grid_change *changes;
    size_t change_count;
    grid_changes_since(grid, revision, &changes, &change_count);
    printer_open(&printer, "changes", '[');
    for (size_t i = 0; i < change_count; i++) {
        struct point point = grid_point(grid, changes[i].cell);
        printer_format(&printer, nullptr, "[%d,%d,%d]", point.x, point.y, changes[i].after);
    }
    printer_close(&printer);

    printer_open(&printer, "enemies", '[');
    for (const struct plan *plan = plans; plan < plans + plan_count; plan++) {
        printer_open(&printer, nullptr, '{');
        printer_integer(&printer, "id", plan->hunter);
        printer_cell(&printer, "at", plan->from);
        printer_cell(&printer, "target", plan->to);
        printer_cost(&printer, "cost", plan->cost);
        printer_integer(&printer, "expanded", plan->expanded);
        printer_close(&printer);
    }
    printer_close(&printer);
    printer_close(&printer);
}
