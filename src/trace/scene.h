/* A picture and its round, read for showing: what each cell is, and what comes next. */
#ifndef TRACE_SCENE_H
#define TRACE_SCENE_H

#include "trace/round.h"

struct scene {
    const struct planner *planner;
    const struct picture *picture;
    const struct round *round;
    int hunter;       /* the one to show, or ROUND_ALL */
    bool show_search; /* false for the routes alone */
    bool show_routes; /* false while the round is shown only in part */
};

/* Where several fall on one place, the later one shows. */
enum mark {
    MARK_NONE,
    MARK_KEPT,    /* closed in an earlier round */
    MARK_DROPPED, /* in this round */
    MARK_OPEN,
    MARK_EXPANDED, /* in this round */
    MARK_REPAIRED, /* expanded in this round, to mend the search after a change of the map */
    MARK_COUNT,
};

/*
 * One cell of one hunter's search. `g`, `f` and `parent` mean nothing with MARK_NONE. Each of the
 * three numbers is COST_NO_ROUTE where the search holds infinity.
 */
struct reading {
    int cell;
    enum mark mark;
    bool backward; /* g is the cost to the target, and h looks toward the hunter */
    int parent;
    int64_t g, h, f;
    int64_t gap; /* as in `struct search_event` */
    unsigned age;
};

static inline bool scene_shows(const struct scene *scene, const struct answer *answer)
{
    return scene->hunter == ROUND_ALL || answer->plan.hunter == scene->hunter;
}

/* How many events before the round's end a note was written. */
static inline unsigned scene_age(const struct scene *scene, struct note note)
{
    return (unsigned)(scene->round->end_serial - note.serial) & NOTE_SERIAL_MASK;
}

/* What a note of the search that gave `answer` amounts to in this round. */
static inline enum mark scene_mark(const struct scene *scene, const struct answer *answer,
                                   struct note note)
{
    bool fresh = scene_age(scene, note) <= scene->round->end_serial - scene->round->first_serial;
    if (note.state == NOTE_OPEN)
        return MARK_OPEN;
    if (note.state == NOTE_DROPPED)
        return fresh ? MARK_DROPPED : MARK_NONE;
    if (note.state == NOTE_UNSEEN)
        return MARK_NONE;
    if (!fresh)
        return MARK_KEPT;
    return answer->work == PLAN_REPAIRED ? MARK_REPAIRED : MARK_EXPANDED;
}

/* The search that gave an answer, or NULL if it came without one, as "no route" does. */
const struct note_map *scene_note_map(const struct scene *scene, const struct answer *answer);

/* Works out h and f for a note, for the target of this round. */
struct reading scene_read_note(const struct scene *scene, const struct answer *answer, int cell,
                               bool backward, struct note note);

/* A cell of that search. Of a cell reached from both ends, it reads the end further along. */
struct reading scene_read(const struct scene *scene, const struct answer *answer, int cell);

/* The g and rhs of a reading, in a search that has an rhs. */
static inline struct g_and_rhs scene_g_and_rhs(struct reading reading)
{
    bool held = reading.mark != MARK_NONE && reading.mark != MARK_DROPPED;
    return held ? search_g_and_rhs(reading.g, reading.gap) : search_g_and_rhs(COST_NO_ROUTE, 0);
}

/* Up to `capacity` cells of its open list, in the order that it takes them. Returns how many. */
int scene_open_head(const struct scene *scene, const struct answer *answer, struct reading *head,
                    int capacity);

/*
 * The answer to talk about: the shown hunter's or, of all, the one that took the most remarkable
 * work. NULL if nobody shown planned.
 */
const struct answer *scene_subject(const struct scene *scene);

#endif
