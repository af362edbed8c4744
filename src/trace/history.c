/* A ring of moments. One is kept while the budget allows and every tracer's edit log reaches it. */
#include "trace/history.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A program that has owed its answer for longer is slow, and no key is kept waiting for it. */
#define PROMPT_ANSWER (200 * CLOCK_MILLISECOND)

static bool add_tracer(struct history *history, struct planner_settings settings, int hunters,
                       bool timed, struct program *heuristic, struct error *error)
{
    settings.custom = &history->custom;
    struct tracer *tracer = tracer_new(history->grid, settings, hunters, timed, error);
    if (!tracer)
        return false;
    history->tracers[history->tracer_count++] = tracer;
    if (tracer_is_custom(tracer))
        history->adviser = (struct adviser){heuristic, history->grid, .moves = settings.moves};
    return true;
}

struct history *history_new(const struct grid *grid, const struct planner_settings *settings,
                            int tracer_count, int hunters, struct program *heuristic,
                            struct error *error)
{
    for (int i = 0; i < tracer_count; i++)
        if (settings[i].heuristic == HEURISTIC_CUSTOM &&
            (int64_t)hunters * grid->cell_count > ADVICE_MOST_CELLS) {
            error_set(error, "your heuristic may be asked for a table for each enemy, so enemies "
                             "times cells may be 2^25 at most");
            return NULL;
        }
    struct history *history = memory_new(1, sizeof *history);
    history->grid = grid_copy(grid);
    history->now = history->last = -1;
    history->step = TRACER_WHOLE;
    history->hunter = ROUND_ALL;
    for (int i = 0; i < tracer_count; i++)
        if (!add_tracer(history, settings[i], hunters, tracer_count > 1, heuristic, error)) {
            history_free(history);
            return NULL;
        }
    return history;
}

static void discard(struct history *history, int64_t number)
{
    const struct moment *moment = history_at(history, number);
    history->bytes -= moment->bytes;
    free(moment->snapshot);
    advice_free(moment->advice);
    for (int i = 0; i < history->tracer_count; i++)
        round_free(moment->rounds[i]);
}

void history_free(struct history *history)
{
    if (!history)
        return;
    while (history->first <= history->last)
        discard(history, history->first++);
    for (int i = 0; i < history->tracer_count; i++)
        tracer_free(history->tracers[i]);
    planner_free(history->referee);
    free(history->queries);
    grid_free(history->grid);
    free(history);
}

/* The cheapest cost for each query, from an exact tracer if there is one. The caller frees it. */
static struct plan *find_cheapest(struct history *history, const struct moment *moment)
{
    int count = history->query_count;
    struct plan *cheapest = memory_copy(history->queries, count, sizeof *cheapest);
    for (int tracer = 0; tracer < history->tracer_count; tracer++) {
        bool sure = planner_is_exact(history->tracers[tracer]->planner);
        for (int i = 0; sure && i < count; i++) {
            cheapest[i] = moment->rounds[tracer]->answers[i].plan;
            sure = cheapest[i].outcome != PLAN_GAVE_UP;
        }
        if (sure)
            return cheapest;
    }

    if (!history->referee) {
        const struct tracer *tracer = history->tracers[0];
        struct planner_settings exact = {.moves = planner_settings(tracer->planner).moves};
        struct error error;
        history->referee = planner_new(history->grid, exact, tracer->picture->hunters, &error);
    }
    planner_plan(history->referee, cheapest, count);
    return cheapest;
}

static bool must_forget_first(struct history *history)
{
    if (history->first == history->last)
        return false;
    for (int i = 0; i < history->tracer_count; i++)
        if (history_at(history, history->first)->rounds[i]->end_edit <
            history->tracers[i]->edit_log.start)
            return true;
    return history->bytes > HISTORY_BUDGET ||
           history->last - history->first + 1 == HISTORY_MAX_MOMENTS;
}

static void show_advice(struct history *history)
{
    const struct advice *advice = history_now(history)->advice;
    if (advice)
        history->custom = (struct custom_heuristic){advice->views, advice->count};
}

void history_add(struct history *history, struct moment moment, const struct plan *plans, int count)
{
    for (int i = 0; i < history->tracer_count; i++)
        moment.rounds[i] = tracer_begin(history->tracers[i], count);
    if (history->adviser.program)
        moment.advice = advice_new(&history->adviser, count);
    history->queries = memory_new(count + 1, sizeof *plans);
    memcpy(history->queries, plans, count * sizeof *plans);
    history->query_count = count;
    history->now = ++history->last;
    history->step = TRACER_WHOLE;
    history->moments[history->last % HISTORY_MAX_MOMENTS] = moment;
    show_advice(history);
}

static void finish_moment(struct history *history, struct moment *moment)
{
    struct plan *cheapest = find_cheapest(history, moment);
    for (int tracer = 0; tracer < history->tracer_count; tracer++) {
        struct round *round = moment->rounds[tracer];
        for (int i = 0; i < round->count; i++)
            if (round->answers[i].plan.cost != COST_NO_ROUTE)
                round->answers[i].excess = round->answers[i].plan.cost - cheapest[i].cost;
        /* This search only brings back what the planner knew, so it is no work of the chase. */
        if (moment->cause == CAUSE_REWIND) {
            round->total_expanded -= round->expanded;
            round->total_nanoseconds -= round->nanoseconds;
        }
        moment->bytes += round_bytes(round);
    }
    free(cheapest);
    moment->bytes += moment->advice ? moment->advice->bytes : 0;
    free(history->queries);
    history->queries = NULL;
    history->bytes += moment->bytes;
    while (must_forget_first(history))
        discard(history, history->first++);
}

static enum program_news extend_advice(struct history *history, struct advice *advice, int64_t wait)
{
    const struct advice *earlier =
        history->last > history->first ? history_at(history, history->last - 1)->advice : NULL;
    enum program_news news =
        advice_extend(advice, &history->adviser, earlier, history->queries, wait);
    show_advice(history);
    return news;
}

/* The tracer that has answered fewest of those that can go on; -1 if none can. */
static int find_behind(const struct history *history, const struct moment *moment, bool advised)
{
    int behind = -1, fewest = history->query_count;
    for (int i = 0; i < history->tracer_count; i++)
        if (moment->rounds[i]->count < fewest &&
            (advised || !tracer_is_custom(history->tracers[i]))) {
            behind = i;
            fewest = moment->rounds[i]->count;
        }
    return behind;
}

bool history_work(struct history *history, int64_t patience)
{
    if (!history->queries)
        return true;
    struct moment *moment = &history->moments[history->last % HISTORY_MAX_MOMENTS];
    int64_t start = clock_now();
    for (bool worked = false;; worked = true) {
        bool advised = !moment->advice || moment->advice->covered == history->query_count;
        int behind = find_behind(history, moment, advised);
        if (behind < 0 && advised)
            break;
        int64_t left = patience - (clock_now() - start);
        if (worked && left <= 0)
            return false;
        if (behind >= 0) {
            tracer_answer(history->tracers[behind], moment->rounds[behind], history->queries,
                          history->query_count);
            continue;
        }
        if (patience == HISTORY_TO_THE_END)
            left = PROMPT_ANSWER - program_delay(history->adviser.program);
        if (extend_advice(history, moment->advice, left) != PROGRAM_ANSWERED)
            return false;
    }
    finish_moment(history, moment);
    return true;
}

void history_cut(struct history *history)
{
    while (history->last > history->now)
        discard(history, history->last--);
    for (int i = 0; i < history->tracer_count; i++)
        tracer_forget(history->tracers[i]);
}

int64_t history_steps(const struct history *history)
{
    int64_t most = 0;
    for (int i = 0; i < history->tracer_count; i++)
        if (history->tracers[i]->total > most)
            most = history->tracers[i]->total;
    return most;
}

void history_show(struct history *history, int64_t moment, int64_t step)
{
    if (!history_work(history, HISTORY_TO_THE_END)) {
        moment = history->last;
        step = TRACER_WHOLE;
    }
    history->now = moment < history->first ? history->first : moment;
    show_advice(history);
    struct round *const *rounds = history_now(history)->rounds;

    /* If one tracer cannot wind back that far, a second pass brings the others level with it. */
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < history->tracer_count; i++) {
            tracer_show(history->tracers[i], rounds[i], history->hunter, step);
            if (history->tracers[i]->shown > step)
                step = history->tracers[i]->shown;
        }
    history->step = step < history_steps(history) ? step : TRACER_WHOLE;
}

void history_follow(struct history *history, int hunter)
{
    history_work(history, HISTORY_TO_THE_END);
    history->hunter = hunter;
    for (int i = 0; i < history->tracer_count; i++)
        history->tracers[i]->picture->favoured = hunter == ROUND_ALL ? 0 : hunter;
    history_show(history, history->now, TRACER_WHOLE);
}
