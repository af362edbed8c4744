/* What a new player is asked and shown, each thing once. */
#ifndef UI_MODES_INTRODUCTION_H
#define UI_MODES_INTRODUCTION_H

#include "ui/play/career.h"

/*
 * A few seconds in which a scripted fox shows an enemy or a device, by the real rules. It is the
 * level data/scenes/NAME.maze, whose `name` and `hint` are its words. That file's first line is
 * "; keys: " and a letter for each step's time: u r d l, b for a barricade, . to wait, - for none.
 */
struct scene {
    const char *name;         /* stored once it has been seen, so it never changes */
    const char *symbols;      /* a level with any of these tiles calls for it; if NULL, ... */
    enum level_number number; /* ... one in which this number is not 0 */
    bool chase_only;          /* it would mislead about a puzzle */
};

/* In the order of showing. A NULL name ends the list. */
extern const struct scene scenes[];

bool scene_is_about(const struct scene *scene, const struct level *level);

/* The scene's game at its start, for the caller to free. */
struct game *scene_start(const struct scene *scene);

/* Runs one tick. False, with nothing done, once the scene is over. */
bool scene_tick(const struct scene *scene, struct game *game);

/*
 * Asks "real time or turns?" of a player who has neither chosen nor played. False if they go back
 * without an answer. `behind` may be NULL.
 */
bool introduction_ask_pace(struct career *career, const struct screen *behind);

/* Loops a scene for each enemy or device in a level that has not been shown, until a key. */
void introduction_show_new(struct career *career, const struct level *level);

#endif
