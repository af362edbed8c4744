#include "cli/common/expansions.h"

#include "cli/common/json.h"
#include "trace/narrate.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <math.h>

void expansions_print_heading(const struct planner *planner)
{
    printf("%6s %9s %9s %9s %9s %9s%s\n", "step", "cell", "parent", "g", "h", "f",
           planner_has_rhs(planner) ? "       rhs  key" : "");
}

static void print_place(const struct grid *grid, int cell)
{
    struct point point = grid_point(grid, cell);
    struct phrase place = phrase_format("%d,%d", point.x, point.y);
    printf(" %9s", cell == GRID_NO_CELL ? "-" : place.text);
}

void expansions_print_row(const struct planner *planner, const struct grid *grid,
                          const struct search_event *event, int64_t step)
{
    int64_t f = planner_priority(planner, event->g, event->h);
    printf("%6" PRId64, step);
    print_place(grid, event->cell);
    print_place(grid, event->parent);
    printf(" %9.2f %9.2f %9.2f", cost_in_steps(event->g), cost_in_steps(event->h),
           cost_in_steps(f));
    if (planner_has_rhs(planner)) {
        int64_t rhs = search_g_and_rhs(event->g, event->gap).rhs;
        printf(" %9.2f  %s%s", rhs == COST_NO_ROUTE ? (double)INFINITY : cost_in_steps(rhs),
               narrate_key(f, event->g).text, rhs > event->g ? "  g withdrawn" : "");
    }
    puts(event->backward ? "  from the goal" : "");
}

void expansions_print_fields(const struct planner *planner, const struct grid *grid,
                             const struct search_event *event, int64_t step)
{
    int64_t f = planner_priority(planner, event->g, event->h);
    printf("\"step\":%" PRId64 ",\"cell\":", step);
    json_write_cell(stdout, grid, event->cell);
    fputs(",\"parent\":", stdout);
    json_write_cell(stdout, grid, event->parent);
    const int64_t costs[] = {event->g, event->h, f};
    for (int i = 0; i < 3; i++) {
        printf(",\"%c\":", "ghf"[i]);
        json_write_cost(stdout, costs[i]);
    }
    if (planner_has_rhs(planner)) {
        fputs(",\"rhs\":", stdout);
        json_write_cost(stdout, search_g_and_rhs(event->g, event->gap).rhs);
        fputs(",\"key\":[", stdout);
        json_write_cost(stdout, f);
        putchar(',');
        json_write_cost(stdout, event->g);
        putchar(']');
    }
    printf(",\"backward\":%s}\n", json_truth(event->backward));
}
