/* How often the bot that plays as a person does wins a level, and where it is caught. */
#ifndef SOLVE_HUMAN_WIN_RATE_H
#define SOLVE_HUMAN_WIN_RATE_H

#include "base/memory.h"
#include "game/game.h"

struct win_rate {
    int games, wins;
    int clean_wins;          /* with no life lost */
    int given_up;            /* lost by going a minute without a prize */
    struct int_list catches; /* the place of each, as an index of the level's tiles */
};

/*
 * Plays `games` real-time games of a playable level that is no puzzle, on the seeds from
 * `options.seed` up. None begins once all have taken `most_work`, and one that takes so much by
 * itself is lost. The caller frees `catches.items`.
 */
struct win_rate win_rate_measure(const struct level *level, struct game_options options, int games,
                                 int64_t most_work);

#endif
