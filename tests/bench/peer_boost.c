/* Boost.Graph's A*, run afresh for each query on a graph of the moves that the map starts with. */
#include "bench/boost_search.h"
#include "bench/peers.h"

#include "base/memory.h"

#include <stdlib.h>

struct peer {
    const struct grid *grid;
    int moves;
    uint64_t revision;
    struct boost_search *search;
};

static void *create(const struct grid *grid, struct planner_settings settings, int hunters,
                    struct error *error)
{
    (void)hunters;
    (void)error;
    struct boost_edge *edges = NULL;
    size_t count = 0, capacity = 0;
    for (int cell = 0; cell < grid->cell_count; cell++) {
        struct grid_step steps[GRID_MAX_STEPS];
        int step_count = grid_steps(grid, settings.moves, cell, steps);
        edges = memory_reserve(edges, &capacity, count + step_count, sizeof *edges);
        for (int i = 0; i < step_count; i++)
            edges[count++] = (struct boost_edge){cell, steps[i].cell, steps[i].length};
    }
    int64_t minor = settings.moves == 8 ? COST_DIAGONAL - COST_STEP : COST_STEP;
    struct boost_map map = {grid->cell_count, grid->stride, COST_STEP, minor, edges, count};
    struct peer peer = {grid, settings.moves, grid->revision, boost_search_new(&map)};
    free(edges);
    return memory_copy(&peer, 1, sizeof peer);
}

static void destroy(void *state)
{
    boost_search_free(((struct peer *)state)->search);
    free(state);
}

static void refresh_edges(struct peer *peer, int from)
{
    for (int direction = 0; direction < peer->moves; direction++) {
        int to = from + peer->grid->offsets[direction];
        int64_t cost = grid_step_cost(peer->grid, peer->moves, from, to);
        boost_search_change(peer->search,
                            (struct boost_edge){from, to, cost == COST_NO_ROUTE ? -1 : cost});
    }
}

static void plan_routes(void *state, struct plan *plans, int count)
{
    struct peer *peer = state;
    const struct grid_change *changes;
    size_t change_count;
    grid_changes_since(peer->grid, peer->revision, &changes, &change_count);
    peer->revision = peer->grid->revision;
    for (size_t i = 0; i < change_count; i++) {
        refresh_edges(peer, changes[i].cell);
        for (int direction = 0; direction < 4; direction++)
            refresh_edges(peer, changes[i].cell + peer->grid->offsets[direction]);
    }

    for (struct plan *plan = plans; plan < plans + count; plan++) {
        struct boost_answer answer = boost_search_run(peer->search, plan->from, plan->to);
        plan->cost = answer.cost < 0 ? COST_NO_ROUTE : answer.cost;
        plan->next = answer.next;
        plan->expanded = answer.expanded;
    }
}

const struct contender peer_boost = {create, destroy, NULL, plan_routes};
