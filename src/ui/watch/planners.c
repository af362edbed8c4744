/* Switching planners while the chase goes on. One that cannot serve the map changes nothing. */
#include "ui/watch/state.h"

#include "base/memory.h"
#include "ui/widget/dialog.h"

#include <string.h>

static const char *const algorithm_notes[ALGORITHM_COUNT] = {
    [ALGORITHM_INCREMENTAL] = "A* that keeps its search",
    [ALGORITHM_ASTAR] = "lowest g + h first",
    [ALGORITHM_DIJKSTRA] = "lowest g first",
    [ALGORITHM_GREEDY] = "lowest h first",
    [ALGORITHM_WEIGHTED] = "lowest g + weight * h first",
    [ALGORITHM_BIDIRECTIONAL] = "A* from both ends",
    [ALGORITHM_IDA] = "depth first, under a rising bound",
    [ALGORITHM_JPS] = "A* that jumps along straight runs",
    [ALGORITHM_MTDLITE] = "Moving Target D* Lite",
    [ALGORITHM_FIELD] = "one flood from the target for all",
};

static const char *const heuristic_notes[HEURISTIC_COUNT] = {
    [HEURISTIC_AUTO] = "never overestimates on this map",
    [HEURISTIC_MANHATTAN] = "across plus down",
    [HEURISTIC_EUCLIDEAN] = "the straight line",
    [HEURISTIC_CHEBYSHEV] = "the larger of across and down",
    [HEURISTIC_OCTILE] = "diagonals, then straight",
    [HEURISTIC_LANDMARKS] = "from distances measured beforehand",
    [HEURISTIC_ZERO] = "no estimate at all",
    [HEURISTIC_EUCLIDEAN_SQUARED] = "overestimates",
};

static const int weights[] = {1000, 1100, 1250, 1500, 2000, 3000, 5000, 10000, PLANNER_MAX_WEIGHT};

static bool apply(struct watch *watch, const struct hunt_settings *settings)
{
    struct error error;
    bool applied = hunt_set_planners(watch->hunt, settings, &error);
    if (!applied)
        watch_notify(watch, "Not changed: %s.", error.message);
    return applied;
}

/* Returns an index into `names`, which ends in NULL, or -1. */
static int choose(struct watch *watch, const char *title, const char *const *names,
                  const char *const *notes, int current)
{
    struct menu_item items[ALGORITHM_COUNT + HEURISTIC_COUNT];
    struct menu menu = {.items = items, .current = current};
    for (; names[menu.count]; menu.count++)
        items[menu.count] =
            (struct menu_item){.label = names[menu.count], .detail = notes[menu.count]};
    return dialog_choose(watch->ui, &watch->screen, title, NULL, &menu);
}

static bool choose_algorithm(struct watch *watch, const char *title,
                             struct planner_settings *tracer)
{
    int chosen = choose(watch, title, algorithm_names, algorithm_notes, (int)tracer->algorithm);
    if (chosen >= 0)
        tracer->algorithm = (enum algorithm)chosen;
    return chosen >= 0;
}

void watch_choose_algorithm(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (choose_algorithm(watch, "Algorithm", &settings.tracers[watch->tracer]))
        apply(watch, &settings);
}

void watch_choose_heuristic(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    struct planner_settings *tracer = &settings.tracers[watch->tracer];
    int chosen =
        choose(watch, "Heuristic", heuristic_names, heuristic_notes, (int)tracer->heuristic);
    if (chosen < 0)
        return;
    tracer->heuristic = (enum heuristic_kind)chosen;
    bool ignored = tracer->algorithm == ALGORITHM_DIJKSTRA || tracer->algorithm == ALGORITHM_FIELD;
    if (apply(watch, &settings) && ignored)
        watch_notify(watch, "Nothing changes, since %s uses no heuristic.",
                     algorithm_names[tracer->algorithm]);
}

/* Only `weighted` has a weight: the keys go to such a tracer, or make the chosen tracer one. */
void watch_change_weight(struct watch *watch, int change)
{
    struct hunt_settings settings = watch->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        if (settings.tracers[watch->tracer].algorithm != ALGORITHM_WEIGHTED &&
            settings.tracers[i].algorithm == ALGORITHM_WEIGHTED)
            watch->tracer = i;

    struct planner_settings *tracer = &settings.tracers[watch->tracer];
    int count = (int)COUNT_OF(weights), at = change > 0 ? 0 : count - 1;
    while (at + change >= 0 && at + change < count && (weights[at] - tracer->weight) * change <= 0)
        at += change;
    if (tracer->algorithm == ALGORITHM_WEIGHTED)
        tracer->weight = weights[at];
    tracer->algorithm = ALGORITHM_WEIGHTED;
    apply(watch, &settings);
}

void watch_change_moves(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        settings.tracers[i].moves = settings.tracers[i].moves == 4 ? 8 : 4;
    apply(watch, &settings);
}

void watch_add_tracer(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (settings.tracer_count == HISTORY_MAX_TRACERS) {
        watch_notify(watch, "At most %d planners can be compared.", HISTORY_MAX_TRACERS);
        return;
    }
    struct planner_settings *added = &settings.tracers[settings.tracer_count++];
    *added = settings.tracers[watch->tracer];
    added->algorithm = added->algorithm == ALGORITHM_ASTAR ? ALGORITHM_DIJKSTRA : ALGORITHM_ASTAR;
    if (choose_algorithm(watch, "Compare with", added) && apply(watch, &settings)) {
        watch->tracer = settings.tracer_count - 1;
        watch_fit_view(watch);
    }
}

void watch_remove_tracer(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (settings.tracer_count == 1) {
        watch_notify(watch, "This is the only planner.");
        return;
    }
    settings.tracer_count--;
    memmove(&settings.tracers[watch->tracer], &settings.tracers[watch->tracer + 1],
            (settings.tracer_count - watch->tracer) * sizeof *settings.tracers);
    if (apply(watch, &settings)) {
        watch->tracer = 0;
        watch_fit_view(watch);
    }
}
