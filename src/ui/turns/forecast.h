/* What each move of a turn-based game would lead to, found by playing it on a fork of the game. */
#ifndef UI_TURNS_FORECAST_H
#define UI_TURNS_FORECAST_H

#include "game/game.h"

enum {
    /* Past these, trying every move would be felt in the keys, and there is no forecast. */
    FORECAST_MAX_ENEMIES = 24,
    FORECAST_MAX_CELLS = 1 << 16,

    FORECAST_MAX_STEPS = 15, /* of one enemy in one turn */
};

/* Where an enemy stands, and then each cell that it enters. */
struct trail {
    int steps;
    int cells[FORECAST_MAX_STEPS + 1];
};

struct prospect {
    bool possible; /* the command is a move */
    bool fatal, wins;
    int cell; /* that the fox steps to, or waits on */
    struct trail trails[FORECAST_MAX_ENEMIES];
};

/* Zero it to start. It serves one game. */
struct forecast {
    struct prospect prospects[COMMAND_COUNT];
    struct game *fork;
    void *snapshot;
    uint64_t hash; /* of the position that the prospects are for */
};

/*
 * Brings the prospects up to date, at little cost if they are. False, leaving those of the last
 * position, unless the game is within the limits and is waiting for a turn.
 */
bool forecast_update(struct forecast *forecast, const struct game *game);
void forecast_free(struct forecast *forecast);

/* How many moves are fatal, and how many are not. */
int forecast_count(const struct forecast *forecast, bool fatal);

#endif
