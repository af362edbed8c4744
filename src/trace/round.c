/* Copies answers and routes out of the planner, which keeps them only until its next call. */
#include "trace/round.h"

#include "base/memory.h"

#include <stdlib.h>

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
                                     .owner = picture_owner(picture, plans[i].hunter),
                                     .work = plans[i].outcome};
        round->expanded += plans[i].expanded;
        if (round->cells.count < ROUND_ROUTE_BUDGET || plans[i].hunter == picture->favoured)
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

size_t round_bytes(const struct round *round)
{
    return sizeof *round + round->count * sizeof *round->answers +
           round->cells.capacity * sizeof(int);
}

const struct answer *round_answer(const struct round *round, int hunter)
{
    for (int i = 0; i < round->count; i++)
        if (round->answers[i].plan.hunter == hunter)
            return &round->answers[i];
    return NULL;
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

int64_t round_expanded(const struct round *round, int hunter)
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
