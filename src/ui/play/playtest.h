/* The game's screens, as another screen borrows them. Nothing is stored. */
#ifndef UI_PLAY_PLAYTEST_H
#define UI_PLAY_PLAYTEST_H

#include "level/level.h"
#include "ui/term/screen.h"

struct playback;
struct recording;

/* Plays a level without errors until the player leaves. Returns whether it was won. */
bool playtest_run(struct ui *ui, const struct level *level);

/* Plays a recording back, with pause, speed and seeking, until the viewer leaves. */
void replay_screen_run(struct ui *ui, const struct recording *recording);

/* The same, for a playback that the caller has made. */
void replay_screen_play(struct ui *ui, struct playback *playback);

#endif
