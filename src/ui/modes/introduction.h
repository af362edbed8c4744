/* What a new player is asked and shown, each thing once. */
#ifndef UI_MODES_INTRODUCTION_H
#define UI_MODES_INTRODUCTION_H

#include "ui/play/career.h"

/*
 * Asks "real time or turns?" of a player who has neither chosen nor played. False if they go back
 * without an answer. `behind` may be NULL.
 */
bool introduction_ask_pace(struct career *career, const struct screen *behind);

/* Loops a scene for each enemy or device in a level that has not been shown, until a key. */
void introduction_show_new(struct career *career, const struct level *level);

#endif
