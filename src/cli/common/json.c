#include "cli/common/json.h"

#include <inttypes.h>

void json_write_cell(FILE *stream, const struct grid *grid, int cell)
{
    struct point point = grid_point(grid, cell);
    if (cell == GRID_NO_CELL)
        fputs("null", stream);
    else
        fprintf(stream, "[%d,%d]", point.x, point.y);
}

void json_write_cost(FILE *stream, int64_t cost)
{
    if (cost == COST_NO_ROUTE)
        fputs("null", stream);
    else if (cost % COST_STEP == 0)
        fprintf(stream, "%" PRId64, cost / COST_STEP);
    else
        fprintf(stream, "%.4f", cost_in_steps(cost));
}

void json_write_tick(FILE *stream, int64_t tick, const struct grid *grid, int player,
                     uint64_t revision, const struct plan *plans, int plan_count)
{
    fprintf(stream, "{\"tick\":%" PRId64 ",\"player\":", tick);
    json_write_cell(stream, grid, player);

    fputs(",\"changes\":[", stream);
    const struct grid_change *changes;
    size_t change_count;
    grid_changes_since(grid, revision, &changes, &change_count);
    for (size_t i = 0; i < change_count; i++) {
        struct point point = grid_point(grid, changes[i].cell);
        fprintf(stream, "%s[%d,%d,%d]", i ? "," : "", point.x, point.y, changes[i].after);
    }

    fputs("],\"enemies\":[", stream);
    for (int i = 0; i < plan_count; i++) {
        fprintf(stream, "%s{\"id\":%d,\"at\":", i ? "," : "", plans[i].hunter);
        json_write_cell(stream, grid, plans[i].from);
        fputs(",\"target\":", stream);
        json_write_cell(stream, grid, plans[i].to);
        fputs(",\"cost\":", stream);
        json_write_cost(stream, plans[i].cost);
        fprintf(stream, ",\"expanded\":%" PRId64 "}", plans[i].expanded);
    }
    fputs("]}\n", stream);
}
