/* The programs that play a real-time game. All but the autopilot take no notice of enemies. */
#ifndef SOLVE_BOT_H
#define SOLVE_BOT_H

#include "game/game.h"

/* The first three are in the order of the `fox:` header's choices. */
enum bot_kind {
    BOT_AUTO,   /* solve/autopilot.h, playing as well as it can */
    BOT_WANDER, /* walks to random reachable places, works levers and drops barricades */
    BOT_IDLE,   /* starts each life, and stands still */
    BOT_GREEDY, /* runs for the nearest gem, by way of keys and levers, then for the exit */
};

struct bot;

/*
 * It serves one game, which may be restored, meddled with or played by hand meanwhile. Not so a
 * puzzle, where BOT_AUTO plays the solver's line, and any bot with no line waits.
 */
struct bot *bot_new(const struct game *game, enum bot_kind kind, uint64_t seed);
void bot_free(struct bot *bot);

/* The command for the game's next tick. */
enum game_command bot_command(struct bot *bot);

#endif
