/*
 * The corners of a map, each with an edge to every corner that it sees, kept true as
 * the map changes. The route that the rule among equals picks is always a chain of such edges.
 */
#include "path/incremental/corners.h"

enum {
    MOST_CORNERS = 1 << 19,
    MOST_EDGES = 1 << 24,
    TILE = 16, /* corners are numbered tile by tile, so that neighbours are near in memory */
    LONGEST_LOG = 1 << 16,
    FEW_CHANGES = 64,
};

static void number_ends(const struct corner_graph *graph, struct edge_list *edges)
{
    for (size_t i = 0; i < edges->count; i++)
        edges->items[i].end = graph->numbers[edges->items[i].end];
}

/* Makes a range hold these edges. One that outgrows its room moves to the end. */
static void store(struct corner_graph *graph, struct edge_range *range,
                  const struct edge_list *seen)
{
    struct edge_list *edges = &graph->edges;
    size_t count = seen->count;
    if (count > range->room) {
        size_t room = range->room ? count + count / 2 : count;
        edges->items = memory_reserve(edges->items, &edges->capacity, edges->count + room,
                                      sizeof *edges->items);
        *range = (struct edge_range){(int)edges->count, .room = (uint16_t)room};
        edges->count += room;
    }
    range->count = (uint16_t)count;
    if (count)
        memcpy(edges->items + range->start, seen->items, count * sizeof *edges->items);
}

void corner_graph_find_edges(struct corner_graph *graph, struct corner *corner, bool out)
{
    (out ? rays_onward : rays_to)(&graph->rays, corner->cell, &graph->seen);
    number_ends(graph, &graph->seen);
    store(graph, out ? &corner->out : &corner->in, &graph->seen);
    if (out) {
        corner->spurs = (uint16_t)graph->seen.spurs;
        corner->out_is_stale = false;
    } else {
        corner->in_is_stale = false;
    }
}

static void place(struct corner_graph *graph, int number, int cell)
{
    struct corner *corner = &graph->corners[number];
    struct point point = grid_point(graph->grid, cell);
    corner->cell = cell;
    corner->x = (int16_t)point.x;
    corner->y = (int16_t)point.y;
    corner->out_is_stale = corner->in_is_stale = true;
}

static int add_corner(struct corner_graph *graph, int cell)
{
    if (!graph->unused.count) {
        graph->corners = memory_reserve(graph->corners, &graph->corner_capacity,
                                        graph->corner_count + 1, sizeof *graph->corners);
        graph->corners[graph->corner_count] = (struct corner){0};
        int_list_add(&graph->unused, (int)graph->corner_count++);
    }
    int number = graph->numbers[cell] = graph->unused.items[--graph->unused.count];
    place(graph, number, cell);
    return number;
}

static void number_corners(struct corner_graph *graph)
{
    const struct grid *grid = graph->grid;
    add_corner(graph, GRID_NO_CELL); /* CORNER_TARGET */
    for (int top = 0; top < grid->height; top += TILE)
        for (int x = 0; x < grid->width; x++)
            for (int y = top; y < top + TILE && y < grid->height; y++)
                if (rays_is_corner(&graph->rays, grid_cell(grid, x, y)))
                    add_corner(graph, grid_cell(grid, x, y));
}

struct corner_graph *corner_graph_new(const struct grid *grid, int moves)
{
    struct rays rays;
    if (!rays_init(&rays, grid, moves, MOST_CORNERS))
        return NULL;
    struct corner_graph *graph = memory_new(1, sizeof *graph);
    *graph = (struct corner_graph){.grid = grid, .revision = grid->revision, .rays = rays};
    graph->numbers = memory_new(grid->cell_count, sizeof *graph->numbers);
    graph->edges.items = memory_reserve(NULL, &graph->edges.capacity, 1, sizeof(struct edge));
    number_corners(graph);
    for (size_t i = 1; i < graph->corner_count && graph->edges.count < MOST_EDGES / 2; i++)
        corner_graph_edges_out(graph, (int)i);
    if (graph->edges.count >= MOST_EDGES / 2) {
        corner_graph_free(graph);
        return NULL;
    }
    for (size_t i = 1; i < graph->corner_count; i++)
        corner_graph_edges_in(graph, (int)i);
    return graph;
}

void corner_graph_free(struct corner_graph *graph)
{
    if (!graph)
        return;
    rays_release(&graph->rays);
    memory_free(graph->numbers);
    memory_free(graph->corners);
    memory_free(graph->unused.items);
    memory_free(graph->edges.items);
    memory_free(graph->seen.items);
    memory_free(graph->seen_by.items);
    memory_free(graph->log.items);
    memory_free(graph);
}

const struct edge_list *corner_graph_seen_from(struct corner_graph *graph, int cell)
{
    rays_from(&graph->rays, cell, &graph->seen);
    number_ends(graph, &graph->seen);
    return &graph->seen;
}

static void mark_target_edges(struct corner_graph *graph, bool present)
{
    struct edge_range in = graph->corners[CORNER_TARGET].in;
    for (const struct edge *edge = graph->edges.items + in.start; in.count--; edge++) {
        int *cost = &graph->corners[edge->end].to_target;
        if (!present || !*cost || edge->cost < *cost) /* a twin can also be seen */
            *cost = present ? edge->cost : 0;
    }
}

void corner_graph_set_target(struct corner_graph *graph, int cell)
{
    const struct corner *target = &graph->corners[CORNER_TARGET];
    if (target->cell == cell && !target->in_is_stale)
        return;
    mark_target_edges(graph, false);
    place(graph, CORNER_TARGET, cell);
    corner_graph_edges_in(graph, CORNER_TARGET);
    mark_target_edges(graph, true);
}

static void touch(struct corner_graph *graph, int number)
{
    struct corner *corner = &graph->corners[number];
    corner->out_is_stale = true;
    if (!corner->is_logged)
        int_list_add(&graph->log, number);
    corner->is_logged = true;
}

static void refresh_cell(struct corner_graph *graph, int cell)
{
    rays_refresh(&graph->rays, cell);
    int number = graph->numbers[cell];
    if (rays_is_corner(&graph->rays, cell) == (number != 0))
        return;
    if (!number) {
        number = add_corner(graph, cell);
        graph->corners[number].is_new = true;
        touch(graph, number);
        return;
    }
    struct corner *corner = &graph->corners[number];
    corner->out.count = corner->spurs = 0;
    corner->out_is_stale = false;
    corner->cell = GRID_NO_CELL;
    graph->numbers[cell] = 0;
    int_list_add(&graph->unused, number);
    int_list_add(&graph->log, -number);
}

bool corner_graph_begin_update(struct corner_graph *graph, const struct grid_change *changes,
                               size_t count)
{
    const struct grid *grid = graph->grid;
    if (count > FEW_CHANGES + (size_t)grid->cell_count / CORNER_CHANGE_COST / 2 ||
        graph->corner_count > 2 * (size_t)MOST_CORNERS ||
        graph->edges.count > 2 * (size_t)MOST_EDGES)
        return false;
    graph->revision = grid->revision;
    graph->corners[CORNER_TARGET].in_is_stale = true;
    if (graph->log.count > LONGEST_LOG) {
        graph->forgotten += graph->log.count;
        graph->log.count = 0;
    }

    for (size_t i = 0; i < count; i++) {
        int cells[GRID_MAX_STEPS + 1];
        for (int j = grid_vicinity(grid, 8, changes[i].cell, cells); j--;)
            refresh_cell(graph, cells[j]);
    }
    for (size_t i = 0; i < count; i++) {
        int cells[GRID_MAX_STEPS + 1];
        for (int j = grid_vicinity(grid, 8, changes[i].cell, cells); j--;)
            rays_trace(&graph->rays, cells[j]);
    }
    return true;
}

/* Some of the edges to a corner that has gained a way on are spurs no longer. */
static void refresh_ways_on(struct corner_graph *graph, int number)
{
    if (!rays_find_ways_on(&graph->rays, graph->corners[number].cell))
        return;
    struct edge_range in = corner_graph_edges_in(graph, number);
    for (const struct edge *edge = graph->edges.items + in.start; in.count--; edge++)
        touch(graph, edge->end);
}

/*
 * A line that a change opens, shuts or splits comes within one cell of it, or to its twin. Before
 * the first such cell and after the last, the line is as it was, so a look from there finds its
 * ends.
 */
void corner_graph_survey(struct corner_graph *graph, int cell)
{
    rays_to(&graph->rays, cell, &graph->seen_by);
    number_ends(graph, &graph->seen_by);
    struct point point = grid_point(graph->grid, cell);
    for (size_t i = 0; i < graph->seen_by.count; i++) {
        int number = graph->seen_by.items[i].end;
        touch(graph, number);
        if (graph->corners[number].x == point.x || graph->corners[number].y == point.y)
            refresh_ways_on(graph, number);
    }
    corner_graph_seen_from(graph, cell);
    for (size_t i = 0; i < graph->seen.count; i++)
        graph->corners[graph->seen.items[i].end].in_is_stale = true;

    if (graph->numbers[cell]) {
        struct corner *corner = &graph->corners[graph->numbers[cell]];
        touch(graph, graph->numbers[cell]);
        store(graph, &corner->in, &graph->seen_by);
        rays_find_ways_on(&graph->rays, cell);
        corner->is_surveyed = true;
    }
}

void corner_graph_end_update(struct corner_graph *graph, uint64_t since)
{
    for (size_t i = (size_t)(since - graph->forgotten); i < graph->log.count; i++) {
        struct corner *corner = &graph->corners[abs(graph->log.items[i])];
        if (corner->is_surveyed)
            corner->in_is_stale = false;
        corner->is_logged = corner->is_new = corner->is_surveyed = false;
    }
}
