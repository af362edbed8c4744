/* The ways to play: a file, the campaign, the daily maze and the endless run. */
#ifndef UI_PLAY_MODES_H
#define UI_PLAY_MODES_H

#include "ui/play/play.h"

/* A request to play a level that was read, with its scores kept. It points into the file. */
struct play_request modes_request(struct career *career, const struct level_file *file);

/* Plays it. After a campaign level, the next follows for as long as the player asks for it; the
 * outcome is the last one's. */
struct play_outcome modes_play(struct play_request request);

/* The same from a menu, where a refusal is shown in a box. */
void modes_play_file(struct career *career, const struct level_file *file);

/* Generated mazes, each of which the solver has won first. */
void modes_daily(struct career *career);
void modes_endless(struct career *career);

/* Today's date, as 20270131. */
uint64_t modes_today(void);

#endif
