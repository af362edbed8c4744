/*
 * When a planner has a corner graph, and how much work goes into it.
 *
 * A large map gets one when the planner is made, unless only a few queries will come. The graph is
 * dropped when much of the map changes at once. Searches earn credit for half of what they expand,
 * and that pays for building it again and for mending its landmarks. So upkeep never costs much
 * more than the searches that it would speed up.
 */
#include "path/incremental/corners.h"

enum {
    FLOODS_TO_BUILD = 4, /* a graph costs about as much as expanding each open cell so often */
    LEAST_SLICE = 32,    /* of mending */
    LONGEST_SLICE = 1 << 15,
    SLICES = 16,
    MENDED_AT_ONCE = 64, /* mending done at once, which is enough for most doors that open again */
};

static void build(struct corner_upkeep *upkeep)
{
    const struct search_context *context = upkeep->context;
    upkeep->credit = 0;
    upkeep->graph = corner_graph_new(context->grid, context->settings.moves);
    if (!upkeep->graph)
        return;
    upkeep->landmarks = corner_landmarks_new(upkeep->graph, regions_largest(context->regions));
    upkeep->generation++;
}

void corner_upkeep_init(struct corner_upkeep *upkeep, const struct search_context *context)
{
    *upkeep = (struct corner_upkeep){.context = context};
    if (context->may_use_corners && !context->settings.short_life)
        build(upkeep);
}

void corner_upkeep_release(struct corner_upkeep *upkeep)
{
    corner_landmarks_free(upkeep->landmarks);
    corner_graph_free(upkeep->graph);
}

const struct corner_landmarks *corner_upkeep_prepare(struct corner_upkeep *upkeep)
{
    struct corner_graph *graph = upkeep->graph;
    if (!graph || graph->revision == graph->grid->revision)
        return upkeep->landmarks;
    unsigned before = upkeep->landmarks->out_of_use;
    if (corner_landmarks_update(upkeep->landmarks)) {
        upkeep->credit -= corner_landmarks_mend(upkeep->landmarks, ~before, MENDED_AT_ONCE);
        return upkeep->landmarks;
    }
    corner_upkeep_release(upkeep);
    *upkeep = (struct corner_upkeep){upkeep->context, .generation = upkeep->generation + 1};
    return NULL;
}

bool corner_upkeep_estimates_poorly(struct corner_upkeep *upkeep)
{
    return upkeep->context->grid->portal_count && corner_upkeep_prepare(upkeep) &&
           __builtin_popcount(upkeep->landmarks->out_of_use) > LANDMARK_COUNT / 2;
}

/* A tick that has searched a lot already gets a shorter slice. */
static int64_t slice_of(const struct corner_upkeep *upkeep)
{
    int64_t slice =
        upkeep->credit < LEAST_SLICE ? upkeep->credit : LEAST_SLICE + upkeep->credit / SLICES;
    int64_t longest = upkeep->earned > LONGEST_SLICE / 4 ? LONGEST_SLICE / 8 : LONGEST_SLICE;
    return slice < longest ? slice : longest;
}

void corner_upkeep_spend(struct corner_upkeep *upkeep)
{
    const struct grid *grid = upkeep->context->grid;
    upkeep->credit += upkeep->earned / 2;
    if (!upkeep->graph) {
        /* A graph would have had to take in the changes, so they count against it. */
        int64_t charge = (int64_t)(grid->revision - upkeep->revision) * CORNER_CHANGE_COST;
        upkeep->credit = upkeep->credit > charge ? upkeep->credit - charge : 0;
        if (upkeep->credit > (int64_t)FLOODS_TO_BUILD * grid->open_cells)
            build(upkeep);
    } else if (!upkeep->landmarks->out_of_use) {
        upkeep->credit = 0;
    } else if (upkeep->credit > 0 && corner_upkeep_prepare(upkeep)) {
        upkeep->credit -= corner_landmarks_mend(upkeep->landmarks, ~0U, slice_of(upkeep));
    }
    upkeep->earned = 0;
    upkeep->revision = grid->revision;
}

int64_t corner_upkeep_estimate(struct corner_upkeep *upkeep, int from, int to)
{
    struct corner_graph *graph = upkeep->graph;
    if (!graph || graph->revision != graph->grid->revision || !graph->numbers[from] ||
        !graph->grid->costs[to])
        return -1;
    struct corner_estimator estimator;
    corner_estimator_for_target(&estimator, upkeep->landmarks, to);
    int64_t h = corner_estimator_at(&estimator, upkeep->landmarks, graph->numbers[from]);
    return h < CORNER_FAR / 2 ? h : -1;
}
