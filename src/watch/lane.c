/*
 * A round shown up to N expansions has its tape wound to just before expansion N + 1, so each step
 * shows one cell closed together with the neighbours that it opened.
 */
#include "watch/lane.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void observe(void *context, const struct search_event *event)
{
    struct lane *lane = context;
    tape_record(&lane->tape, picture_apply(lane->picture, event));
}

struct lane *lane_new(const struct grid *grid, struct planner_settings settings, int hunters,
                      bool timed, struct error *error)
{
    struct planner *planner = planner_new(grid, settings, hunters, error);
    if (!planner)
        return NULL;
    struct lane *lane = memory_new(1, sizeof *lane);
    lane->planner = planner;
    lane->twin = timed ? planner_new(grid, settings, hunters, error) : NULL;
    lane->picture = picture_new(grid, hunters);
    lane->latest = memory_new(hunters, sizeof *lane->latest);
    lane->hunter = ROUND_ALL;
    planner_observe(planner, observe, lane);
    return lane;
}

void lane_free(struct lane *lane)
{
    if (!lane)
        return;
    planner_free(lane->planner);
    if (lane->twin)
        planner_free(lane->twin);
    tape_release(&lane->tape);
    picture_free(lane->picture);
    free(lane->latest);
    free(lane);
}

void lane_forget(struct lane *lane)
{
    planner_forget(lane->planner);
    if (lane->twin)
        planner_forget(lane->twin);
    memset(lane->latest, 0, lane->picture->hunters * sizeof *lane->latest);
}

static int64_t time_twin(struct lane *lane, struct plan *plans, int count)
{
    if (!lane->twin)
        return 0;
    int64_t start = clock_now();
    planner_plan(lane->twin, plans, count);
    return clock_now() - start;
}

static void add_up(struct round *round, const struct round *previous)
{
    round->total_expanded = round->expanded;
    round->total_nanoseconds = round->nanoseconds;
    round->work[0] = round->expanded < INT32_MAX ? (int32_t)round->expanded : INT32_MAX;
    if (!previous)
        return;
    round->total_expanded += previous->total_expanded;
    round->total_nanoseconds += previous->total_nanoseconds;
    memcpy(round->work + 1, previous->work, sizeof round->work - sizeof *round->work);
}

struct round *lane_plan(struct lane *lane, const struct plan *plans, int count)
{
    const struct round *previous = lane->round;
    if (previous)
        tape_wind(&lane->tape, lane->picture, previous->end_edit);
    tape_cut(&lane->tape);

    struct plan *answers = memory_copy(plans, count, sizeof *plans);
    int64_t nanoseconds = time_twin(lane, answers, count);
    int64_t first_edit = lane->tape.end;
    int64_t first_serial = lane->picture->serial;
    planner_plan(lane->planner, answers, count);

    struct round *round = round_new(lane->planner, lane->picture, first_serial, answers, count);
    round->first_edit = first_edit;
    round->end_edit = lane->tape.end;
    round->nanoseconds = nanoseconds;
    add_up(round, previous);
    for (int i = 0; i < count; i++) {
        round->answers[i].before = lane->latest[answers[i].hunter];
        lane->latest[answers[i].hunter] = answers[i];
    }
    free(answers);
    lane_show(lane, round, lane->hunter, LANE_WHOLE);
    return round;
}

bool lane_reaches(const struct lane *lane, const struct round *round)
{
    return round->end_edit >= lane->tape.start;
}

static int counted_owner(const struct lane *lane)
{
    const struct answer *answer = round_answer(lane->round, lane->hunter);
    return answer ? answer->owner : ROUND_ALL;
}

static bool is_counted(const struct lane *lane, int owner, int64_t position)
{
    const struct picture_edit *edit = tape_edit(&lane->tape, position);
    return edit->kind == SEARCH_EXPAND && (owner == ROUND_ALL || edit->hunter == owner);
}

static int64_t first_kept_edit(const struct lane *lane)
{
    return lane->round->first_edit > lane->tape.start ? lane->round->first_edit : lane->tape.start;
}

void lane_show(struct lane *lane, const struct round *round, int hunter, int64_t expansions)
{
    int64_t position = lane->tape.position;
    if (round != lane->round || hunter != lane->hunter) {
        lane->round = round;
        lane->hunter = hunter;
        lane->shown = lane->total = round_expanded(round, hunter);
        position = round->end_edit;
    }

    int owner = counted_owner(lane);
    for (int64_t at = position - 1; lane->shown > expansions && at >= first_kept_edit(lane); at--)
        if (is_counted(lane, owner, at)) {
            position = at;
            lane->shown--;
        }
    for (; position < round->end_edit; position++)
        if (is_counted(lane, owner, position)) {
            if (lane->shown >= expansions)
                break;
            lane->shown++;
        }
    tape_wind(&lane->tape, lane->picture, position);
}

bool lane_expansion(const struct lane *lane, struct expansion *expansion)
{
    if (lane_is_whole(lane))
        return false;
    int owner = counted_owner(lane);
    int64_t end = lane->tape.position, at = end - 1;
    while (at >= first_kept_edit(lane) && !is_counted(lane, owner, at))
        at--;
    if (at < first_kept_edit(lane))
        return false;

    const struct picture_edit *edit = tape_edit(&lane->tape, at);
    *expansion = (struct expansion){edit->hunter, edit->cell, edit->backward, 0};
    while (++at < end && tape_edit(&lane->tape, at)->kind == SEARCH_OPEN)
        expansion->opened++;
    return true;
}
