/* sim --trace: each enemy's expansions, as an answer key. */
#include "cli/sim.h"

#include "base/memory.h"
#include "cli/common/expansions.h"
#include "ui/widget/wording.h"

#include <inttypes.h>

/* A tick's expansions are held until it ends, when it is known what work they were. */
struct sim_trace {
    const struct game *game;
    bool json;
    struct search_event *events;
    size_t count, capacity;
    const char **work; /* by enemy */
};

static void observe(void *context, const struct search_event *event)
{
    struct sim_trace *trace = context;
    if (event->kind != SEARCH_EXPAND)
        return;
    trace->events =
        memory_reserve(trace->events, &trace->capacity, trace->count + 1, sizeof *event);
    trace->events[trace->count++] = *event;
}

struct sim_trace *sim_trace_new(const struct game *game, bool json)
{
    struct sim_trace *trace = memory_new(1, sizeof *trace);
    *trace =
        (struct sim_trace){game, json, .work = memory_new(game->enemy_count, sizeof *trace->work)};
    planner_observe(game->planner, observe, trace);
    return trace;
}

void sim_trace_free(struct sim_trace *trace)
{
    if (!trace)
        return;
    planner_observe(trace->game->planner, NULL, NULL);
    free(trace->events);
    free(trace->work);
    free(trace);
}

static const char *name_work(enum plan_outcome outcome)
{
    static const char *const names[PLAN_GAVE_UP + 1] = {
        [PLAN_RESUMED] = "resume", [PLAN_REPAIRED] = "repair", [PLAN_RESTARTED] = "restart"};
    return names[outcome] ? names[outcome] : "search";
}

void sim_trace_print(struct sim_trace *trace)
{
    const struct game *game = trace->game;
    for (int i = 0; i < game->plan_count; i++)
        trace->work[game->plans[i].hunter] = name_work(game->plans[i].outcome);
    int64_t step = 0;
    for (size_t i = 0; i < trace->count; i++) {
        const struct search_event *event = &trace->events[i];
        step = i && event->hunter == event[-1].hunter ? step + 1 : 1;
        /* A puzzle's enemy plans before each of its steps, and the game keeps only the last plan.
         */
        const char *work = game->rules.puzzle ? "move" : trace->work[event->hunter];
        if (trace->json) {
            printf("{\"tick\":%" PRId64 ",\"enemy\":%d,\"work\":\"%s\",", game->state.tick,
                   event->hunter, work);
            expansions_print_fields(game->planner, game->grid, event, step);
            continue;
        }
        if (!i) {
            printf("%6s %5s %-7s", "tick", "enemy", "work");
            expansions_print_heading(game->planner);
        }
        char kind = tile_types[game->enemies[event->hunter].kind].first;
        printf("%6" PRId64 " %5s %-7s", game->state.tick,
               phrase_format("%c%d", kind, event->hunter).text, work);
        expansions_print_row(game->planner, game->grid, event, step);
    }
    trace->count = 0;
}
