/*
 * A round shown up to N expansions has its edit log wound to just before expansion N + 1, so each
 * step shows one cell closed together with the neighbours that it opened. A restart or a new pass
 * of IDA* is left for the next step, or it would wipe out the cell just expanded.
 */
#include "trace/tracer.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void observe(void *context, const struct search_event *event)
{
    struct tracer *tracer = context;
    if (!tracer->room) {
        tracer->picture->serial++;
        return;
    }
    tracer->room -= event->kind == SEARCH_EXPAND;
    tracer->dropped[event->hunter] += event->kind == SEARCH_DROP;
    edit_log_record(&tracer->edit_log, picture_apply(tracer->picture, event));
}

struct tracer *tracer_new(const struct grid *grid, struct planner_settings settings, int hunters,
                          bool timed, struct error *error)
{
    struct planner *planner = planner_new(grid, settings, hunters, error);
    if (!planner)
        return NULL;
    struct tracer *tracer = memory_new(1, sizeof *tracer);
    tracer->planner = planner;
    tracer->twin = timed ? planner_new(grid, settings, hunters, error) : NULL;
    tracer->picture = picture_new(grid, hunters);
    tracer->latest = memory_new(hunters, sizeof *tracer->latest);
    tracer->dropped = memory_new(hunters, sizeof *tracer->dropped);
    tracer->hunter = ROUND_ALL;
    tracer->room = TRACER_WHOLE;
    planner_observe(planner, observe, tracer);
    return tracer;
}

void tracer_free(struct tracer *tracer)
{
    if (!tracer)
        return;
    planner_free(tracer->planner);
    planner_free(tracer->twin);
    edit_log_release(&tracer->edit_log);
    picture_free(tracer->picture);
    free(tracer->latest);
    free(tracer->dropped);
    free(tracer);
}

void tracer_forget(struct tracer *tracer)
{
    planner_forget(tracer->planner);
    if (tracer->twin)
        planner_forget(tracer->twin);
    memset(tracer->latest, 0, tracer->picture->hunters * sizeof *tracer->latest);
}

struct round *tracer_begin(struct tracer *tracer, int count)
{
    const struct round *previous = tracer->round;
    struct round *round = round_new(tracer->picture->serial, count);
    if (previous) {
        edit_log_wind(&tracer->edit_log, tracer->picture, previous->end_edit);
        round->total_expanded = previous->total_expanded;
        round->total_nanoseconds = previous->total_nanoseconds;
        memcpy(round->work + 1, previous->work, sizeof round->work - sizeof *round->work);
    }
    edit_log_cut(&tracer->edit_log);
    round->first_edit = round->end_edit = tracer->edit_log.end;
    memset(tracer->dropped, 0, tracer->picture->hunters * sizeof *tracer->dropped);
    tracer_show(tracer, round, tracer->hunter, TRACER_WHOLE);
    return round;
}

/* A planner that does not share holds only its last route, and would search again for others. */
void tracer_answer(struct tracer *tracer, struct round *round, const struct plan *plans, int count)
{
    int first = round->count;
    int batch =
        algorithm_info(planner_settings(tracer->planner).algorithm)->shares_search ? count : 1;
    struct plan *answers = memory_copy(plans + first, batch, sizeof *plans);
    if (tracer->twin) {
        int64_t start = clock_now();
        planner_plan(tracer->twin, answers, batch);
        int64_t spent = clock_now() - start;
        round->nanoseconds += spent;
        round->total_nanoseconds += spent;
    }
    planner_plan(tracer->planner, answers, batch);
    round_add(round, tracer->planner, tracer->picture, answers, batch);

    for (int i = 0; i < batch; i++) {
        int hunter = answers[i].hunter;
        round->answers[first + i].before = tracer->latest[hunter];
        round->answers[first + i].dropped = tracer->dropped[hunter];
        round->total_expanded += answers[i].expanded;
        tracer->latest[hunter] = answers[i];
    }
    free(answers);
    round->end_edit = tracer->edit_log.end;
    round->work[0] = round->expanded < INT32_MAX ? (int32_t)round->expanded : INT32_MAX;
    tracer->shown = tracer->total = round_expanded(round, tracer->hunter);
}

struct round *tracer_answer_once(struct tracer *tracer, struct plan query, int64_t expansions)
{
    /* A step lasts until the next expansion, so that one is recorded too. */
    tracer->room = expansions + (expansions < TRACER_WHOLE);
    struct round *round = tracer_begin(tracer, 1);
    tracer_answer(tracer, round, &query, 1);
    if (!tracer->room)
        tracer->shown = expansions + 1;
    tracer_show(tracer, round, ROUND_ALL, expansions);
    return round;
}

static int counted_owner(const struct tracer *tracer)
{
    const struct answer *answer = round_answer(tracer->round, tracer->hunter);
    return answer ? answer->owner : ROUND_ALL;
}

/* Whether the edit at a position is of this kind, and in the search of `owner` or of ROUND_ALL. */
static bool edit_is(const struct tracer *tracer, int64_t position, enum search_event_kind kind,
                    int owner)
{
    const struct picture_edit *edit = edit_log_edit(&tracer->edit_log, position);
    return edit->kind == kind && (owner == ROUND_ALL || edit->hunter == owner);
}

static int64_t first_kept_edit(const struct tracer *tracer)
{
    return tracer->round->first_edit > tracer->edit_log.start ? tracer->round->first_edit
                                                              : tracer->edit_log.start;
}

/* The position of the round's last expansion before `end`, or -1. */
static int64_t last_expansion(const struct tracer *tracer, int64_t end, int owner)
{
    for (int64_t at = end - 1; at >= first_kept_edit(tracer); at--)
        if (edit_is(tracer, at, SEARCH_EXPAND, owner))
            return at;
    return -1;
}

/* If the search was emptied after the last expansion before `position`, the place where it was. */
static int64_t before_emptying(const struct tracer *tracer, int64_t position, int owner)
{
    int64_t at = last_expansion(tracer, position, owner);
    if (at < 0)
        return position;
    int hunter = edit_log_edit(&tracer->edit_log, at)->hunter;
    while (at < position && !edit_is(tracer, at, SEARCH_BEGIN, hunter))
        at++;
    return at;
}

void tracer_show(struct tracer *tracer, const struct round *round, int hunter, int64_t expansions)
{
    int64_t position = tracer->edit_log.position;
    if (round != tracer->round || hunter != tracer->hunter) {
        tracer->round = round;
        tracer->hunter = hunter;
        tracer->shown = tracer->total = round_expanded(round, hunter);
        position = round->end_edit;
    }

    int owner = counted_owner(tracer);
    for (int64_t at = position - 1; tracer->shown > expansions && at >= first_kept_edit(tracer);
         at--)
        if (edit_is(tracer, at, SEARCH_EXPAND, owner)) {
            position = at;
            tracer->shown--;
        }
    for (; position < round->end_edit; position++)
        if (edit_is(tracer, position, SEARCH_EXPAND, owner)) {
            if (tracer->shown >= expansions)
                break;
            tracer->shown++;
        }
    if (tracer->shown < tracer->total)
        position = before_emptying(tracer, position, owner);
    edit_log_wind(&tracer->edit_log, tracer->picture, position);
}

int tracer_dropped(const struct tracer *tracer)
{
    int owner = counted_owner(tracer), dropped = 0;
    for (int64_t at = first_kept_edit(tracer); at < tracer->edit_log.position; at++)
        dropped += edit_is(tracer, at, SEARCH_DROP, owner);
    return dropped;
}

bool tracer_expansion(const struct tracer *tracer, struct expansion *expansion)
{
    if (tracer_is_whole(tracer))
        return false;
    int64_t end = tracer->edit_log.position;
    int64_t at = last_expansion(tracer, end, counted_owner(tracer));
    if (at < 0)
        return false;

    const struct picture_edit *edit = edit_log_edit(&tracer->edit_log, at);
    /* An edit that is in force holds the note and the gap that it replaced. */
    *expansion = (struct expansion){
        .hunter = edit->hunter, .cell = edit->cell, .backward = edit->backward, .gap = edit->gap};
    expansion->note =
        expansion->gap < 0
            ? edit->note
            : note_map_read(picture_note_map(tracer->picture, edit->hunter),
                            grid_point(tracer->picture->grid, edit->cell), edit->backward);
    while (++at < end && edit_is(tracer, at, SEARCH_OPEN, ROUND_ALL))
        expansion->opened++;
    return true;
}
