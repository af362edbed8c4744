/* Simple players of a real-time game, which take no notice of enemies. */
#ifndef SOLVE_BOT_H
#define SOLVE_BOT_H

#include "game/game.h"

enum bot_kind {
    BOT_WANDER, /* walks to random reachable places, works levers and drops barricades */
    BOT_GREEDY, /* runs for the nearest gem, by way of keys and levers, then for the exit */
    BOT_IDLE,   /* starts each life, and stands still */
};

struct bot;

/* It serves one game, which may be restored, meddled with or played by hand meanwhile. */
struct bot *bot_new(const struct game *game, enum bot_kind kind, uint64_t seed);
void bot_free(struct bot *bot);

/* The command for the game's next tick. */
enum game_command bot_command(struct bot *bot);

#endif
