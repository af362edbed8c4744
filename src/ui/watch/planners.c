/* Switching planners while the hunt goes on. One that cannot serve the map changes nothing. */
#include "ui/watch/state.h"

#include "base/number.h"
#include "ui/widget/dialog.h"

static const int weights[] = {1000, 1100, 1250, 1500, 2000, 3000, 5000, 10000, PLANNER_MAX_WEIGHT};

static bool apply(struct watch *watch, const struct hunt_settings *settings)
{
    struct error error;
    bool applied = hunt_set_planners(watch->hunt, settings, &error);
    if (!applied)
        watch_notify(watch, "Not changed: %s.", error.message);
    return applied;
}

static bool choose_algorithm(struct watch *watch, const char *title,
                             struct planner_settings *tracer)
{
    struct menu_item items[ALGORITHM_COUNT];
    for (enum algorithm i = 0; i < ALGORITHM_COUNT; i++)
        items[i] =
            (struct menu_item){.label = algorithm_names[i], .detail = algorithm_info(i)->note};
    struct menu menu = {
        .items = items, .count = ALGORITHM_COUNT, .current = (int)tracer->algorithm};
    int chosen = dialog_choose(watch->ui, &watch->screen, title, nullptr, &menu);
    if (chosen >= 0)
        tracer->algorithm = (enum algorithm)chosen;
    return chosen >= 0;
}

void planners_choose_algorithm(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (choose_algorithm(watch, "Algorithm", &settings.tracers[watch->tracer]))
        apply(watch, &settings);
}

void planners_choose_heuristic(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    struct planner_settings *tracer = &settings.tracers[watch->tracer];
    struct menu_item items[HEURISTIC_COUNT + 1];
    for (enum heuristic_kind i = 0; i < HEURISTIC_COUNT; i++)
        items[i] = (struct menu_item){.label = heuristic_names[i], .detail = heuristic_note(i)};
    items[HEURISTIC_COUNT] = (struct menu_item){.label = heuristic_names[HEURISTIC_CUSTOM],
                                                .detail = "your own program's"};
    struct menu menu = {.items = items,
                        .count = HEURISTIC_COUNT + (settings.programs.heuristic != nullptr),
                        .current = smaller((int)tracer->heuristic, HEURISTIC_COUNT)};
    int chosen = dialog_choose(watch->ui, &watch->screen, "Heuristic", nullptr, &menu);
    if (chosen < 0)
        return;
    tracer->heuristic = chosen < HEURISTIC_COUNT ? (enum heuristic_kind)chosen : HEURISTIC_CUSTOM;
    if (apply(watch, &settings) && !algorithm_info(tracer->algorithm)->uses_heuristic)
        watch_notify(watch, "Nothing changes, since %s uses no heuristic.",
                     algorithm_names[tracer->algorithm]);
}

void planners_choose_ties(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    struct planner_settings *tracer = &settings.tracers[watch->tracer];
    struct menu_item items[TIES_COUNT];
    struct menu menu = {.items = items};
    /* Those that need an h come last, so the ones that suit keep their numbers. */
    for (enum ties i = 0; i < TIES_COUNT && ties_suit(i, tracer->algorithm); i++)
        items[menu.count++] = (struct menu_item){.label = ties_names[i], .detail = ties_note(i)};
    if (!menu.count) {
        watch_notify(watch, "There is no choice of ties for %s. Press A and choose astar.",
                     algorithm_names[tracer->algorithm]);
        return;
    }
    menu.current = (int)planner_settings(watch_tracer(watch)->planner).ties;
    int chosen = dialog_choose(watch->ui, &watch->screen, "Of equal f, take", nullptr, &menu);
    if (chosen < 0)
        return;
    tracer->ties = (enum ties)chosen;
    apply(watch, &settings);
}

/* It goes to a planner that has a weight. If none has, the chosen one becomes `weighted`. */
void planners_change_weight(struct watch *watch, int change)
{
    struct hunt_settings settings = watch->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        if (!algorithm_info(settings.tracers[watch->tracer].algorithm)->uses_weight &&
            algorithm_info(settings.tracers[i].algorithm)->uses_weight)
            watch->tracer = i;

    struct planner_settings *tracer = &settings.tracers[watch->tracer];
    int count = (int)COUNT_OF(weights), at = change > 0 ? 0 : count - 1;
    while (at + change >= 0 && at + change < count && (weights[at] - tracer->weight) * change <= 0)
        at += change;
    if (algorithm_info(tracer->algorithm)->uses_weight)
        tracer->weight = weights[at];
    else
        tracer->algorithm = ALGORITHM_WEIGHTED;
    apply(watch, &settings);
}

/* Between 4 and 8 moves, for every planner. */
void planners_change_moves(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        settings.tracers[i].moves = settings.tracers[i].moves == 4 ? 8 : 4;
    apply(watch, &settings);
}

void planners_add(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (settings.tracer_count == HUNT_MAX_TRACERS) {
        watch_notify(watch, "At most %d planners can be compared.", HUNT_MAX_TRACERS);
        return;
    }
    struct planner_settings *added = &settings.tracers[settings.tracer_count++];
    *added = settings.tracers[watch->tracer];
    added->algorithm = added->algorithm == ALGORITHM_ASTAR ? ALGORITHM_DIJKSTRA : ALGORITHM_ASTAR;
    if (!choose_algorithm(watch, "Compare with", added) || !apply(watch, &settings))
        return;
    watch->tracer = settings.tracer_count - 1;
    layout_fit(watch);
}

void planners_remove(struct watch *watch)
{
    struct hunt_settings settings = watch->hunt->settings;
    if (settings.tracer_count == 1) {
        watch_notify(watch, "This is the only planner.");
        return;
    }
    settings.tracer_count--;
    memmove(&settings.tracers[watch->tracer], &settings.tracers[watch->tracer + 1],
            (settings.tracer_count - watch->tracer) * sizeof *settings.tracers);
    if (!apply(watch, &settings))
        return;
    watch->tracer = 0;
    layout_fit(watch);
}
