/* What just happened, shown briefly: a line of words, and sparks on the maze. These are timed in
 * the game's ticks, so they stand still when the game does. Only a flourish needs wake-ups of its
 * own. */
#ifndef UI_MAP_FEEDBACK_H
#define UI_MAP_FEEDBACK_H

#include "ui/map/flourish.h"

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

/* Draws over a view that has been drawn. */
void feedback_draw(const struct feedback *feedback, const struct maze_view *view,
                   struct canvas *canvas);

#endif
