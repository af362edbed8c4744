/* The programs that play the fox live. Each asks for one command a tick. */
#ifndef SOLVE_BOT_H
#define SOLVE_BOT_H

#include "base/memory.h"
#include "game/game.h"

/*
 * The first three are in the order of the `fox:` header's choices. Those that look ahead do so on a
 * game of their own, so an observer of the real planner sees nothing of it, and their keys are at
 * least 150 ms apart.
 */
enum bot_kind {
    BOT_AUTO, /* the autopilot: it looks ahead to win or, with nothing to win, to roam and dodge */
    BOT_WANDER, /* walks to random reachable places, works levers and drops barricades */
    BOT_IDLE,   /* starts each life, and stands still */
    BOT_GREEDY, /* runs for the nearest gem, by way of keys and levers, then for the exit */
    BOT_RASH,   /* the autopilot, looking only a moment past each gem */
    BOT_HUMAN,  /* the autopilot with a person's failings; it must be asked on every tick */
};

struct bot;

/*
 * It serves one game, which may be restored, meddled with or played by hand meanwhile. Not so a
 * puzzle, where BOT_AUTO plays the solver's line, and any other bot waits.
 */
struct bot *bot_new(const struct game *game, enum bot_kind kind, uint64_t seed);
void bot_free(struct bot *bot);

/* The command for the game's next tick. */
enum game_command bot_command(struct bot *bot);

/* The work of its game and of its look-ahead, which starts afresh when the game is meddled with. */
int64_t bot_work(const struct bot *bot);

struct win_rate {
    int games, wins;
    int clean_wins;          /* with no life lost */
    int given_up;            /* lost by going a minute without a prize */
    struct int_list catches; /* the place of each, as an index of the level's tiles */
};

/*
 * Has BOT_HUMAN play `games` real-time games of a playable level that is no puzzle, on the seeds
 * from `options.seed` up. None begins once all have taken `most_work`, and one that takes so much
 * by itself is lost. The caller frees `catches.items`.
 */
struct win_rate bot_win_rate(const struct level *level, struct game_options options, int games,
                             int64_t most_work);

#endif
