#include "support/trials.h"

#include "base/memory.h"
#include "base/number.h"
#include "level/header.h"
#include "replay/playback.h"
#include "solve/review.h"

enum { TICK_LIMIT = 600 * GAME_TICKS_PER_SECOND };

static struct game *start(const struct level *level, struct game_options options)
{
    struct error error;
    return memory_require(game_new(level, options, &error));
}

struct game_state trials_bot(const struct level *level, struct game_options options,
                             enum bot_kind kind, int lives)
{
    struct game *game = start(level, options);
    struct bot *bot = bot_new(game, kind, options.seed);
    while (!game_is_over(game) && game->state.lives_lost < lives && game->state.tick < TICK_LIMIT)
        game_tick(game, bot_command(bot));
    struct game_state end = game->state;
    bot_free(bot);
    game_free(game);
    return end;
}

static void note_tick(struct trial *trial, const struct game *game)
{
    trial->calm = game->state.loose || game->state.phase != PHASE_PLAYING ? 0 : trial->calm + 1;
    trial->longest_calm = larger(trial->longest_calm, trial->calm);
    trial->met_challenge = game_met_challenge(game);
}

struct trial trials_replay(const struct recording *recording)
{
    struct error error;
    struct trial trial = {};
    struct playback *playback = memory_require(playback_new(recording, &error));
    while (playback_step(playback))
        note_tick(&trial, playback->game);
    playback_free(playback);
    return trial;
}

struct level *trials_without_devices(const struct level *level)
{
    struct level *bare = level_copy(level);
    device_remove(bare, DEVICE_BARRICADE);
    device_remove(bare, DEVICE_LEVER);
    device_remove(bare, DEVICE_BALE);
    device_remove(bare, DEVICE_TRIPWIRE);
    header_set_number(bare, LEVEL_GOAL, LEVEL_GOAL_EXIT);
    for (int cell = 0; cell < bare->width * bare->height; cell++)
        if (!level->numbers[LEVEL_GATE_TIMER] &&
            tile_has(tile_kind_of(bare->tiles[cell]), TILE_IS_GATE))
            bare->tiles[cell] = '.';
    return bare;
}
