/* One round of planning, kept so that it can be shown later: each hunter's answer and route. */
#ifndef TRACE_ROUND_H
#define TRACE_ROUND_H

#include "base/memory.h"
#include "path/planner.h"
#include "trace/picture.h"

enum {
    ROUND_ROUTE_BUDGET = 1 << 17, /* cells; once it is spent, further routes are left out */
    ROUND_WORK_COUNT = 96,
    ROUND_ALL = -1, /* in place of a hunter: every one */
};

struct answer {
    struct plan plan;
    int owner;                     /* the hunter whose search gave it */
    enum plan_outcome work;        /* how that search fared */
    int route_start, route_length; /* in the round's `cells` */
    struct plan before;            /* the hunter's last plan, as a tracer saw it; zeros for none */
    int dropped;                   /* cells that left its search, as a tracer saw it */
    int64_t excess;                /* over the cheapest route, where that has been worked out */
};

struct round {
    int64_t first_serial, end_serial; /* of its events */
    struct answer *answers;
    int count;
    struct int_list cells; /* of the routes, one after another */
    int64_t expanded;

    /* The rest is filled in by a tracer. */
    int64_t first_edit, end_edit; /* its part of the edit log */
    int64_t nanoseconds;
    int64_t total_expanded, total_nanoseconds; /* of the chase so far */
    int32_t work[ROUND_WORK_COUNT]; /* `expanded` of this round, then of those before it */
};

/* An empty round with room for `capacity` answers, whose events are from `first_serial` on. */
struct round *round_new(int64_t first_serial, int capacity);

/* Records plans from the planner's latest call. The favoured hunter's route is always kept. */
void round_add(struct round *round, struct planner *planner, const struct picture *picture,
               const struct plan *plans, int count);
void round_free(struct round *round);
size_t round_bytes(const struct round *round);

/* NULL if the hunter did not plan in this round. */
const struct answer *round_answer(const struct round *round, int hunter);

/* Whether these plans ask what the round answered. */
bool round_asks(const struct round *round, const struct plan *plans, int count);

/* The cells expanded for one hunter's search, shared or not, or for ROUND_ALL. */
int64_t round_expanded(const struct round *round, int hunter);

#endif
