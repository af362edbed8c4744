/* The ways to play. */
#ifndef UI_MODES_MODES_H
#define UI_MODES_MODES_H

#include "ui/play/play.h"

extern const struct mode mode_level, mode_puzzle, mode_daily, mode_daily_puzzle, mode_endless;

/* The mode that stores scores of each kind. */
extern const struct mode *const modes_by_score_kind[];

/* Plays a level without errors until the player leaves. Returns whether it was won. */
bool playtest_run(struct ui *ui, const struct level *level);

#endif
