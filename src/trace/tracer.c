/*
 * A round shown up to N expansions has its log wound to just before expansion N + 1, so each
 * step shows one cell closed together with the neighbours that it opened. A restart or a new pass
 * of IDA* is left for the next step, or it would wipe out the cell just expanded.
 */
#include "trace/tracer.h"

#include "base/clock.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

/* The planner keeps a route only until its next call. */
static void keep_route(struct round *round, struct planner *planner, struct answer *answer)
{
    const int *cells;
    answer->route_start = (int)round->cells.count;
    answer->route_length = planner_route(planner, &answer->plan, &cells);
    int_list_reserve(&round->cells, answer->route_length);
    for (int i = 0; i < answer->route_length; i++)
        int_list_add(&round->cells, cells[i]);
}

struct round *round_new(int64_t first_serial, int capacity)
{
    struct round *round = memory_new(1, sizeof *round);
    round->first_serial = round->end_serial = first_serial;
    round->answers = memory_new(capacity, sizeof *round->answers);
    int_list_reserve(&round->cells, 1);
    return round;
}

/* An answer read from a shared search takes its `work` from the one that paid for the search. */
static void share_work(struct answer *answers, int count, int hunters)
{
    enum plan_outcome *outcomes = memory_new(hunters, sizeof *outcomes);
    for (int i = 0; i < count; i++)
        outcomes[answers[i].plan.hunter] = answers[i].plan.outcome;
    for (int i = 0; i < count; i++)
        if (answers[i].work == PLAN_SHARED)
            answers[i].work = outcomes[answers[i].owner];
    free(outcomes);
}

void round_add(struct round *round, struct planner *planner, const struct picture *picture,
               const struct plan *plans, int count)
{
    struct answer *answers = round->answers + round->count;
    round->count += count;
    round->end_serial = picture->serial;
    for (int i = 0; i < count; i++) {
        answers[i] = (struct answer){.plan = plans[i],
                                     .owner = picture->searches[plans[i].hunter].owner,
                                     .work = plans[i].outcome};
        round->expanded += plans[i].expanded;
        if (round->cells.count < ROUND_ROUTE_CELLS || plans[i].hunter == picture->favoured)
            keep_route(round, planner, &answers[i]);
    }
    if (count > 1)
        share_work(answers, count, picture->hunters);
}

void round_free(struct round *round)
{
    if (!round)
        return;
    free(round->answers);
    free(round->cells.items);
    free(round);
}

const struct answer *round_answer(const struct round *round, int hunter)
{
    for (int i = 0; i < round->count; i++)
        if (round->answers[i].plan.hunter == hunter)
            return &round->answers[i];
    return nullptr;
}

bool round_asks(const struct round *round, const struct plan *plans, int count)
{
    if (count != round->count)
        return false;
    for (int i = 0; i < count; i++) {
        const struct plan *asked = &round->answers[i].plan;
        if (asked->hunter != plans[i].hunter || asked->from != plans[i].from ||
            asked->to != plans[i].to)
            return false;
    }
    return true;
}

/* The cells expanded for one hunter's search, shared or not, or for ROUND_ALL. */
static int64_t round_expanded(const struct round *round, int hunter)
{
    if (hunter == ROUND_ALL)
        return round->expanded;
    const struct answer *own = round_answer(round, hunter);
    int64_t expanded = 0;
    for (int i = 0; own && i < round->count; i++)
        if (round->answers[i].owner == own->owner)
            expanded += round->answers[i].plan.expanded;
    return expanded;
}

static struct picture_edit *edit_at(const struct tracer *tracer, int64_t position)
{
    return &tracer->edits[position & (tracer->capacity - 1)];
}

static void discard(struct tracer *tracer, int64_t position)
{
    struct picture_edit *edit = edit_at(tracer, position);
    tracer->bytes -= picture_edit_bytes(edit);
    picture_edit_free(edit);
}

static void grow_log(struct tracer *tracer)
{
    struct tracer old = *tracer;
    tracer->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    tracer->edits = memory_resize(nullptr, (size_t)tracer->capacity, sizeof *tracer->edits);
    tracer->bytes += (size_t)(tracer->capacity - old.capacity) * sizeof *tracer->edits;
    for (int64_t position = old.start; position < old.end; position++)
        *edit_at(tracer, position) = *edit_at(&old, position);
    free(old.edits);
}

static void observe(void *context, const struct search_event *event)
{
    struct tracer *tracer = context;
    if (!tracer->room) {
        tracer->picture->serial++;
        return;
    }
    tracer->room -= event->kind == SEARCH_EXPAND;
    tracer->dropped[event->hunter] += event->kind == SEARCH_DROP;
    if (tracer->end - tracer->start == TRACER_MOST_EDITS)
        discard(tracer, tracer->start++);
    else if (tracer->end - tracer->start == tracer->capacity)
        grow_log(tracer);

    struct picture_edit *edit = edit_at(tracer, tracer->end);
    *edit = picture_apply(tracer->picture, event);
    tracer->position = ++tracer->end;
    tracer->bytes += picture_edit_bytes(edit);
    while (tracer->bytes > TRACE_BUDGET / 2)
        discard(tracer, tracer->start++);
}

/* Undoes or redoes edits, up to a position from `start` to `end`. */
static void wind(struct tracer *tracer, int64_t position)
{
    while (tracer->position != position) {
        struct picture_edit *edit =
            edit_at(tracer, tracer->position > position ? --tracer->position : tracer->position++);
        tracer->bytes -= picture_edit_bytes(edit);
        picture_swap(tracer->picture, edit);
        tracer->bytes += picture_edit_bytes(edit);
    }
}

struct tracer *tracer_new(const struct grid *grid, struct planner_settings settings, int hunters,
                          bool timed, struct error *error)
{
    struct planner *planner = planner_new(grid, settings, hunters, error);
    if (!planner)
        return nullptr;
    struct tracer *tracer = memory_new(1, sizeof *tracer);
    tracer->planner = planner;
    tracer->twin = timed ? planner_new(grid, settings, hunters, error) : nullptr;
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
    while (tracer->start < tracer->end)
        discard(tracer, tracer->start++);
    free(tracer->edits);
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

void tracer_drop_before(struct tracer *tracer, const struct round *round)
{
    while (tracer->start < round->first_edit)
        discard(tracer, tracer->start++);
}

struct round *tracer_begin(struct tracer *tracer, int count)
{
    const struct round *previous = tracer->round;
    struct round *round = round_new(tracer->picture->serial, count);
    if (previous) {
        wind(tracer, previous->end_edit);
        round->total_expanded = previous->total_expanded;
        round->total_nanoseconds = previous->total_nanoseconds;
        memcpy(round->work + 1, previous->work, sizeof round->work - sizeof *round->work);
    }
    while (tracer->end > tracer->position)
        discard(tracer, --tracer->end);
    round->first_edit = round->end_edit = tracer->end;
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
    round->end_edit = tracer->end;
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
    const struct picture_edit *edit = edit_at(tracer, position);
    return edit->kind == kind && (owner == ROUND_ALL || edit->hunter == owner);
}

static int64_t first_kept_edit(const struct tracer *tracer)
{
    return tracer->round->first_edit > tracer->start ? tracer->round->first_edit : tracer->start;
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
    int hunter = edit_at(tracer, at)->hunter;
    while (at < position && !edit_is(tracer, at, SEARCH_BEGIN, hunter))
        at++;
    return at;
}

void tracer_show(struct tracer *tracer, const struct round *round, int hunter, int64_t expansions)
{
    int64_t position = tracer->position;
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
    wind(tracer, position);
}

int tracer_dropped(const struct tracer *tracer)
{
    int owner = counted_owner(tracer), dropped = 0;
    for (int64_t at = first_kept_edit(tracer); at < tracer->position; at++)
        dropped += edit_is(tracer, at, SEARCH_DROP, owner);
    return dropped;
}

bool tracer_expansion(const struct tracer *tracer, struct expansion *expansion)
{
    if (tracer_is_whole(tracer))
        return false;
    int64_t end = tracer->position;
    int64_t at = last_expansion(tracer, end, counted_owner(tracer));
    if (at < 0)
        return false;

    const struct picture_edit *edit = edit_at(tracer, at);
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

int64_t tracers_most_steps(struct tracer *const *tracers, int count)
{
    int64_t most = 0;
    for (int i = 0; i < count; i++)
        most = tracers[i]->total > most ? tracers[i]->total : most;
    return most;
}
