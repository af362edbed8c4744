/* The replay viewer: the game as play shows it, over a bar that shows and sets the time. */
#ifndef UI_PLAY_REPLAY_SCREEN_H
#define UI_PLAY_REPLAY_SCREEN_H

#include "replay/playback.h"
#include "ui/term/screen.h"

/* Plays a recording back, with pause, speed and seeking, until the viewer leaves. */
void replay_screen_run(struct ui *ui, const struct recording *recording);

/* The same, for a playback that the caller has made. */
void replay_screen_play(struct ui *ui, struct playback *playback);

#endif
