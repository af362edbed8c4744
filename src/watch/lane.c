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
    lane->dropped[event->hunter] += event->kind == SEARCH_DROP;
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
    lane->dropped = memory_new(hunters, sizeof *lane->dropped);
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
    free(lane->dropped);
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

struct round *lane_begin(struct lane *lane, int count)
{
    const struct round *previous = lane->round;
    struct round *round = round_new(lane->picture->serial, count);
    if (previous) {
        tape_wind(&lane->tape, lane->picture, previous->end_edit);
        round->total_expanded = previous->total_expanded;
        round->total_nanoseconds = previous->total_nanoseconds;
        memcpy(round->work + 1, previous->work, sizeof round->work - sizeof *round->work);
    }
    tape_cut(&lane->tape);
    round->first_edit = round->end_edit = lane->tape.end;
    memset(lane->dropped, 0, lane->picture->hunters * sizeof *lane->dropped);
    lane_show(lane, round, lane->hunter, LANE_WHOLE);
    return round;
}

/* One at a time also because a planner holds only its last route, and would search again for the
 * others. */
void lane_answer(struct lane *lane, struct round *round, const struct plan *plans, int count)
{
    int first = round->count;
    int batch = lane_algorithm_shares(planner_settings(lane->planner).algorithm) ? count : 1;
    struct plan *answers = memory_copy(plans + first, batch, sizeof *plans);
    int64_t nanoseconds = time_twin(lane, answers, batch);
    planner_plan(lane->planner, answers, batch);
    round_add(round, lane->planner, lane->picture, answers, batch);

    for (int i = 0; i < batch; i++) {
        int hunter = answers[i].hunter;
        round->answers[first + i].before = lane->latest[hunter];
        round->answers[first + i].dropped = lane->dropped[hunter];
        round->total_expanded += answers[i].expanded;
        lane->latest[hunter] = answers[i];
    }
    free(answers);
    round->end_edit = lane->tape.end;
    round->nanoseconds += nanoseconds;
    round->total_nanoseconds += nanoseconds;
    round->work[0] = round->expanded < INT32_MAX ? (int32_t)round->expanded : INT32_MAX;
    lane->shown = lane->total = round_expanded(round, lane->hunter);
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

int lane_dropped(const struct lane *lane)
{
    int owner = counted_owner(lane), dropped = 0;
    for (int64_t at = first_kept_edit(lane); at < lane->tape.position; at++) {
        const struct picture_edit *edit = tape_edit(&lane->tape, at);
        dropped += edit->kind == SEARCH_DROP && (owner == ROUND_ALL || edit->hunter == owner);
    }
    return dropped;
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
    const struct picture_edit *next = at + 1 < end ? tape_edit(&lane->tape, at + 1) : NULL;
    *expansion =
        (struct expansion){.hunter = edit->hunter, .cell = edit->cell, .backward = edit->backward};
    expansion->withdrawn = next && (next->kind == SEARCH_OPEN || next->kind == SEARCH_DROP) &&
                           next->hunter == edit->hunter && next->cell == edit->cell &&
                           !next->left_out;
    /* An edit that is in force holds the note that it replaced. */
    expansion->note = expansion->withdrawn
                          ? next->note
                          : sheet_read(picture_sheet(lane->picture, edit->hunter),
                                       grid_point(lane->picture->grid, edit->cell), edit->backward);
    while (++at < end && tape_edit(&lane->tape, at)->kind == SEARCH_OPEN)
        expansion->opened++;
    return true;
}
