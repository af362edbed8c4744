/*
 * A puzzle's hint: the next move of a shortest win, or how far back the last winnable position is.
 * It is worked out one bounded search at a time, so that keys can be read in between.
 */
#ifndef UI_TURNS_HINT_H
#define UI_TURNS_HINT_H

#include "replay/playback.h"
#include "ui/widget/wording.h"

enum { HINT_MAX_STATES = 250000 };

enum hint_kind {
    HINT_NONE,
    HINT_THINKING,
    HINT_MOVE,
    HINT_UNDO,
    HINT_UNDO_AT_LEAST, /* an earlier position was too big to search */
    HINT_HOPELESS,      /* the puzzle has no win from its start */
    HINT_TOO_BIG,
};

struct hint {
    enum hint_kind kind;
    enum game_command command; /* for HINT_MOVE, with the length of that win */
    int moves;
    int undos;

    /* Ticks of the run: the last known to be winnable, or -1; and the first known not to be. */
    int winnable, lost;
};

struct hint hint_ask(const struct recorder *run);

/* One search. Call it while the hint is HINT_THINKING and the run stands as it did. */
void hint_think(struct hint *hint, const struct recorder *run, int max_states);

/* Whether it has told the player anything about the puzzle. */
static inline bool hint_tells(const struct hint *hint)
{
    return hint->kind >= HINT_MOVE && hint->kind <= HINT_HOPELESS;
}

struct phrase hint_words(const struct hint *hint);

#endif
