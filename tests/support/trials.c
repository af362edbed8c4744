#include "support/trials.h"

#include "base/memory.h"
#include "solve/autopilot.h"

enum { FORESIGHT_MS = 2000, REACTION_MS = 250, TICK_LIMIT = 600 * GAME_TICKS_PER_SECOND };

static struct game *start(const struct level *level, struct game_options options)
{
    struct error error;
    return memory_require(game_new(level, options, &error));
}

/* Plays with whichever of the two is not NULL, and frees all three. */
static struct game_state finish(struct game *game, struct bot *bot, struct autopilot *pilot,
                                int lives)
{
    while (!game_is_over(game) && game->state.lives_lost < lives && game->state.tick < TICK_LIMIT)
        game_tick(game, bot ? bot_command(bot) : autopilot_command(pilot));
    struct game_state end = game->state;
    bot_free(bot);
    autopilot_free(pilot);
    game_free(game);
    return end;
}

struct game_state trials_bot(const struct level *level, struct game_options options,
                             enum bot_kind kind, int lives)
{
    struct game *game = start(level, options);
    return finish(game, bot_new(game, kind, options.seed), NULL, lives);
}

struct game_state trials_noisy(const struct level *level, struct game_options options,
                               int slip_percent)
{
    struct autopilot_options reactions = {.seed = options.seed,
                                          .foresight_ms = FORESIGHT_MS,
                                          .slip_percent = slip_percent,
                                          .reaction_ms = REACTION_MS};
    struct game *game = start(level, options);
    return finish(game, NULL, autopilot_new(game, reactions), INT32_MAX);
}
