/*
 * Which frames a slide has. Each function returns the text of an SVG for the caller to free, or
 * NULL with the cause.
 */
#ifndef SLIDE_STORYBOARD_H
#define SLIDE_STORYBOARD_H

#include "level/format/read.h"
#include "trace/setup.h"

enum { STORYBOARD_NO_TICK = -1, STORYBOARD_LAST_TICK = 5 * 60 * GAME_TICKS_PER_SECOND };

struct storyboard {
    const char *title; /* anyone's text */
    int64_t step;      /* the expansions to stop after, or TRACER_WHOLE */
    bool animated;     /* a film of all up to there, and not a still of it */
    int fault;         /* a cell to ring, where a learner's heuristic fails; or GRID_NO_CELL */
};

/* A level's name, or its file's. A picture is made to be passed on, so it names no folder. */
const char *storyboard_title(const struct level_file *file);

/* One query, answered by each of up to HUNT_MAX_TRACERS planners. */
char *storyboard_search(struct storyboard board, const struct level *level, const struct grid *grid,
                        const struct planner_settings *settings, int count, struct plan query,
                        struct error *error);

struct storyboard_chase {
    int enemy;         /* whose search is drawn, from 0 */
    const char *edits; /* as edit_list_read() takes them */
    int64_t last_tick; /* STORYBOARD_NO_TICK to end at the last edit, or else at the first search */
};

/* Plays a hunt on a level. What passes a limit is refused before anything is searched. */
char *storyboard_chase(struct storyboard board, const struct level *level,
                       const struct setup_choices *choices, struct storyboard_chase chase,
                       struct error *error);

/* A still of what a hunt shows now. It cannot fail. */
char *storyboard_moment(const char *title, struct hunt *hunt);

#endif
