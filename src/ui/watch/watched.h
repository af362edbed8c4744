/* What all parts of the watch screen are about: a hunt, and the planner chosen in it. */
#ifndef UI_WATCH_WATCHED_H
#define UI_WATCH_WATCHED_H

#include "trace/narrate.h"

struct watched {
    struct hunt *hunt;
    char *remarks;      /* of its level's file, for a save to keep: see save_remarks() */
    int tracer;         /* the one that the panel, the sentence and the planner keys are about */
    char notice[1024];  /* shown in place of the sentence until the next key; "" for none */
    int64_t notice_end; /* or until this time, while the hunt runs */
};

/* The viewer's. Until it is placed, the cell inspected follows the search. */
struct cursor {
    bool placed;
    struct point place;
};

static inline struct tracer *watched_tracer(const struct watched *watched)
{
    return watched->hunt->tracers[watched->tracer];
}

__attribute__((format(printf, 2, 3))) void watched_notify(struct watched *watched,
                                                          const char *format, ...);

/* The cell inspected: the cursor's, or else the one just expanded, or else the target. */
struct point watched_focus(const struct watched *watched, struct cursor cursor);

/* What one tracer's search holds for the cell inspected. */
struct inspection {
    struct scene scene;
    const struct answer *answer; /* whose search it is, or NULL */
    struct point place;
    struct reading reading; /* MARK_NONE with no answer, or for a blocked cell */
    const char *state;      /* such as "open" or "blocked" */
};

struct inspection watched_inspect(const struct watched *watched, int tracer, struct cursor cursor);

#endif
