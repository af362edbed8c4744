/*
 * What just happened, shown briefly. A line of words and sparks on the maze are timed in ticks, so
 * they stand still when the game does. A flourish, the short scene that marks a horn, a pen, a
 * catch or a win, keeps time by the clock, since the game may be over or waiting for a turn.
 */
#ifndef UI_MAP_FEEDBACK_H
#define UI_MAP_FEEDBACK_H

#include "ui/map/maze_view.h"

enum flourish_kind {
    FLOURISH_NONE,
    FLOURISH_FLASH, /* shows only the sparks, which in turns have no ticks to fade by */
    FLOURISH_HORN,
    FLOURISH_PEN,
    FLOURISH_CATCH,
    FLOURISH_WIN,
};
enum { FLOURISH_FRAMES = 12 };

/* Zeroed while there is none. */
struct flourish {
    enum flourish_kind kind;
    struct point place;
    int frame;
    int64_t due; /* of the next frame, by clock_now() */
};

enum { FEEDBACK_MAX_SPARKS = 8 };

struct spark {
    int cell;
    enum style style;
    bool burst;    /* on the cells round it too */
    int64_t until; /* a tick */
};

/* Zero it to start, and whenever the game jumps to another tick. */
struct feedback {
    struct spark sparks[FEEDBACK_MAX_SPARKS];
    unsigned spark_count; /* ever made; the newest replaces the oldest */
    struct flourish flourish;
    const char *words; /* or NULL */
    char paid[80];     /* holds the words when a trap adds its points */
    enum style words_style;
    int64_t words_until;
};

/* Call after each tick. Returns whether the screen would now look different. */
bool feedback_note(struct feedback *feedback, const struct game *game);

/* Goes to the frame for that time, or ends. Returns whether the screen would now look different. */
bool flourish_advance(struct flourish *flourish, int64_t now);

/* Draws over a view that has been drawn. It covers ground and walls, but no thing and no walker. */
void feedback_draw(const struct feedback *feedback, const struct maze_view *view,
                   struct canvas *canvas);

#endif
