#include "ui/watch/planners.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/widget/dialog.h"

#include <string.h>

static const int weights[] = {1000, 1100, 1250, 1500, 2000, 3000, 5000, 10000, PLANNER_MAX_WEIGHT};

static bool apply(struct watched *watched, const struct hunt_settings *settings)
{
    struct error error;
    bool applied = hunt_set_planners(watched->hunt, settings, &error);
    if (!applied)
        watched_notify(watched, "Not changed: %s.", error.message);
    return applied;
}

static bool choose_algorithm(struct ui *ui, const struct screen *behind, const char *title,
                             struct planner_settings *tracer)
{
    struct menu_item items[ALGORITHM_COUNT];
    for (enum algorithm i = 0; i < ALGORITHM_COUNT; i++)
        items[i] =
            (struct menu_item){.label = algorithm_names[i], .detail = algorithm_info(i)->note};
    struct menu menu = {
        .items = items, .count = ALGORITHM_COUNT, .current = (int)tracer->algorithm};
    int chosen = dialog_choose(ui, behind, title, NULL, &menu);
    if (chosen >= 0)
        tracer->algorithm = (enum algorithm)chosen;
    return chosen >= 0;
}

void planners_choose_algorithm(struct watched *watched, struct ui *ui, const struct screen *behind)
{
    struct hunt_settings settings = watched->hunt->settings;
    if (choose_algorithm(ui, behind, "Algorithm", &settings.tracers[watched->tracer]))
        apply(watched, &settings);
}

void planners_choose_heuristic(struct watched *watched, struct ui *ui, const struct screen *behind)
{
    struct hunt_settings settings = watched->hunt->settings;
    struct planner_settings *tracer = &settings.tracers[watched->tracer];
    struct menu_item items[HEURISTIC_COUNT + 1];
    for (enum heuristic_kind i = 0; i < HEURISTIC_COUNT; i++)
        items[i] = (struct menu_item){.label = heuristic_names[i], .detail = heuristic_note(i)};
    items[HEURISTIC_COUNT] = (struct menu_item){.label = heuristic_names[HEURISTIC_CUSTOM],
                                                .detail = "your own program's"};
    struct menu menu = {.items = items,
                        .count = HEURISTIC_COUNT + (settings.programs.heuristic != NULL),
                        .current = smaller((int)tracer->heuristic, HEURISTIC_COUNT)};
    int chosen = dialog_choose(ui, behind, "Heuristic", NULL, &menu);
    if (chosen < 0)
        return;
    tracer->heuristic = chosen < HEURISTIC_COUNT ? (enum heuristic_kind)chosen : HEURISTIC_CUSTOM;
    if (apply(watched, &settings) && !algorithm_info(tracer->algorithm)->uses_heuristic)
        watched_notify(watched, "Nothing changes, since %s uses no heuristic.",
                       algorithm_names[tracer->algorithm]);
}

void planners_choose_ties(struct watched *watched, struct ui *ui, const struct screen *behind)
{
    struct hunt_settings settings = watched->hunt->settings;
    struct planner_settings *tracer = &settings.tracers[watched->tracer];
    struct menu_item items[TIES_COUNT];
    struct menu menu = {.items = items};
    /* Those that need an h come last, so the ones that suit keep their numbers. */
    for (enum ties i = 0; i < TIES_COUNT && ties_suit(i, tracer->algorithm); i++)
        items[menu.count++] = (struct menu_item){.label = ties_names[i], .detail = ties_note(i)};
    if (!menu.count) {
        watched_notify(watched, "There is no choice of ties for %s. Press A and choose astar.",
                       algorithm_names[tracer->algorithm]);
        return;
    }
    menu.current = (int)planner_settings(watched_tracer(watched)->planner).ties;
    int chosen = dialog_choose(ui, behind, "Of equal f, take", NULL, &menu);
    if (chosen < 0)
        return;
    tracer->ties = (enum ties)chosen;
    apply(watched, &settings);
}

/* The change goes to a planner that has a weight. If none has, the chosen one becomes `weighted`.
 */
void planners_change_weight(struct watched *watched, int change)
{
    struct hunt_settings settings = watched->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        if (!algorithm_info(settings.tracers[watched->tracer].algorithm)->uses_weight &&
            algorithm_info(settings.tracers[i].algorithm)->uses_weight)
            watched->tracer = i;

    struct planner_settings *tracer = &settings.tracers[watched->tracer];
    int count = (int)COUNT_OF(weights), at = change > 0 ? 0 : count - 1;
    while (at + change >= 0 && at + change < count && (weights[at] - tracer->weight) * change <= 0)
        at += change;
    if (algorithm_info(tracer->algorithm)->uses_weight)
        tracer->weight = weights[at];
    else
        tracer->algorithm = ALGORITHM_WEIGHTED;
    apply(watched, &settings);
}

void planners_change_moves(struct watched *watched)
{
    struct hunt_settings settings = watched->hunt->settings;
    for (int i = 0; i < settings.tracer_count; i++)
        settings.tracers[i].moves = settings.tracers[i].moves == 4 ? 8 : 4;
    apply(watched, &settings);
}

bool planners_add(struct watched *watched, struct ui *ui, const struct screen *behind)
{
    struct hunt_settings settings = watched->hunt->settings;
    if (settings.tracer_count == HUNT_MAX_TRACERS) {
        watched_notify(watched, "At most %d planners can be compared.", HUNT_MAX_TRACERS);
        return false;
    }
    struct planner_settings *added = &settings.tracers[settings.tracer_count++];
    *added = settings.tracers[watched->tracer];
    added->algorithm = added->algorithm == ALGORITHM_ASTAR ? ALGORITHM_DIJKSTRA : ALGORITHM_ASTAR;
    if (!choose_algorithm(ui, behind, "Compare with", added) || !apply(watched, &settings))
        return false;
    watched->tracer = settings.tracer_count - 1;
    return true;
}

bool planners_remove(struct watched *watched)
{
    struct hunt_settings settings = watched->hunt->settings;
    if (settings.tracer_count == 1) {
        watched_notify(watched, "This is the only planner.");
        return false;
    }
    settings.tracer_count--;
    memmove(&settings.tracers[watched->tracer], &settings.tracers[watched->tracer + 1],
            (settings.tracer_count - watched->tracer) * sizeof *settings.tracers);
    if (!apply(watched, &settings))
        return false;
    watched->tracer = 0;
    return true;
}
