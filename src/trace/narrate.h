/* The search in words. */
#ifndef TRACE_NARRATE_H
#define TRACE_NARRATE_H

#include "base/text.h"
#include "trace/hunt.h"
#include "trace/showing.h"

/* A cost in floor steps, to two decimals where it is not whole: "12", "9.66", or "none". */
struct phrase narrate_cost(int64_t cost);

/* The two-part key of D* Lite, such as "[12; 5]". */
struct phrase narrate_key(int64_t f, int64_t g);

/* "the hound" if it is the only enemy, otherwise such as "lurcher 2". */
struct phrase narrate_enemy(const struct game *game, int enemy);

/* Such as "weighted 1.5, octile, ties oldest": all that sets it apart, but for its moves. */
struct phrase narrate_planner(const struct planner *planner);

/* One sentence on what has just happened in a tracer, and why. */
struct phrase narrate(const struct hunt *hunt, int tracer);

#endif
