/* A game beside its recording, as that is made or played back. Both go back by checkpoints. */
#include "replay/playback.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/snapshot.h"

#include <stdlib.h>

/* A unit of work is about one cell expanded, or one enemy's tick. */
constexpr int64_t SEEK_WORK = 2'000'000;

/* Of checkpoints. */
enum { FIRST_SPACING = 2 * GAME_TICKS_PER_SECOND, MAX_COUNT = 512, MAX_BYTES = 32 << 20 };

/* Snapshot N is of tick N * spacing. */
static int64_t spacing(const struct checkpoints *checkpoints)
{
    return (int64_t)FIRST_SPACING << checkpoints->thinnings;
}

static char *snapshot_at(const struct checkpoints *checkpoints, size_t index)
{
    return checkpoints->snapshots + index * checkpoints->size;
}

static void thin_out(struct checkpoints *checkpoints)
{
    checkpoints->count = (checkpoints->count + 1) / 2;
    checkpoints->thinnings++;
    for (size_t i = 1; i < checkpoints->count; i++)
        memcpy(snapshot_at(checkpoints, i), snapshot_at(checkpoints, 2 * i), checkpoints->size);
}

/* Call before the first tick, and after every tick. */
static void checkpoints_note(struct checkpoints *checkpoints, const struct game *game)
{
    if (game->state.tick != (int64_t)checkpoints->count * spacing(checkpoints))
        return;
    checkpoints->size = game_snapshot_size(game);
    checkpoints->snapshots = memory_reserve(checkpoints->snapshots, &checkpoints->capacity,
                                            checkpoints->count + 1, checkpoints->size);
    game_save(game, snapshot_at(checkpoints, checkpoints->count++));
    if (checkpoints->count == MAX_COUNT || checkpoints->count * checkpoints->size > MAX_BYTES)
        thin_out(checkpoints);
}

static size_t last_up_to(const struct checkpoints *checkpoints, int64_t tick)
{
    size_t index = (size_t)(tick / spacing(checkpoints));
    return index < checkpoints->count ? index : checkpoints->count - 1;
}

/*
 * Restores the game to a checkpoint, unless it is on the way to `tick` already. That leaves at
 * least one tick to run, if `tick` is not 0, so that there will be plans and events to show.
 */
static void checkpoints_approach(const struct checkpoints *checkpoints, struct game *game, int tick)
{
    tick -= tick > 0;
    size_t index = last_up_to(checkpoints, tick);
    if (game->state.tick > tick || game->state.tick < (int64_t)index * spacing(checkpoints))
        game_restore(game, snapshot_at(checkpoints, index));
}

static struct game *start_game(const struct level *level, struct game_options options,
                               struct error *error)
{
    struct game *game = game_new(level, options, error);
    if (game && recording_is_allowed(game, error))
        return game;
    game_free(game);
    return nullptr;
}

struct recorder *recorder_new(const struct level *level, struct game_options options,
                              struct error *error)
{
    struct game *game = start_game(level, options, error);
    if (!game)
        return nullptr;
    struct recorder *recorder = memory_new(1, sizeof *recorder);
    *recorder = (struct recorder){game, .recording = recording_new(game)};
    checkpoints_note(&recorder->checkpoints, game);
    return recorder;
}

void recorder_free(struct recorder *recorder)
{
    if (!recorder)
        return;
    free(recorder->checkpoints.snapshots);
    recording_free(recorder->recording);
    game_free(recorder->game);
    free(recorder);
}

bool recorder_tick(struct recorder *recorder, enum game_command command)
{
    struct game *game = recorder->game;
    /* The game ignores a key in the middle of a turn, so undo must not stop at it. */
    if (game->ruleset->waits && !game_is_waiting(game))
        command = COMMAND_NONE;
    if (!game_tick(game, command))
        return false;
    recording_add(recorder->recording, game, command);
    checkpoints_note(&recorder->checkpoints, game);
    return true;
}

void recorder_rewind(struct recorder *recorder, int tick)
{
    struct game *game = recorder->game;
    checkpoints_approach(&recorder->checkpoints, game, tick);
    while (game->state.tick < tick)
        game_tick(game, recorder->recording->ticks[game->state.tick].command);
    game->events = 0;
    recorder->checkpoints.count = last_up_to(&recorder->checkpoints, tick) + 1;
    recording_cut(recorder->recording, game);
}

enum game_command recorder_undo(struct recorder *recorder)
{
    const struct game *game = recorder->game;
    const struct recorded_tick *ticks = recorder->recording->ticks;
    int tick = recorder->recording->tick_count;
    if (!game->ruleset->waits || !tick || tick != game->state.tick)
        return COMMAND_NONE;
    while (ticks[--tick].command == COMMAND_NONE)
        continue;
    enum game_command command = ticks[tick].command;
    recorder_rewind(recorder, tick);
    return command;
}

struct playback *playback_new(const struct recording *recording, struct error *error)
{
    struct game *game = start_game(recording->level, recording->options, error);
    if (!game)
        return nullptr;
    struct playback *playback = memory_new(1, sizeof *playback);
    *playback = (struct playback){recording, .game = game};
    checkpoints_note(&playback->checkpoints, game);
    return playback;
}

void playback_free(struct playback *playback)
{
    if (!playback)
        return;
    free(playback->checkpoints.snapshots);
    game_free(playback->game);
    free(playback);
}

bool playback_step(struct playback *playback)
{
    struct game *game = playback->game;
    int index = (int)game->state.tick;
    if (index == playback->recording->tick_count)
        return false;
    struct recorded_tick recorded = playback->recording->ticks[index];
    bool ticked = game_tick(game, recorded.command);
    if (!playback->first_difference && (!ticked || (uint16_t)game_hash(game) != recorded.check))
        playback->first_difference = index + 1;
    checkpoints_note(&playback->checkpoints, game);
    return ticked;
}

bool playback_seek(struct playback *playback, int tick)
{
    struct game *game = playback->game;
    tick = clamp(tick, 0, playback->recording->tick_count);
    if (game->state.tick == tick)
        return true;
    checkpoints_approach(&playback->checkpoints, game, tick);
    int64_t limit = game->work + SEEK_WORK;
    while (game->state.tick < tick && playback_step(playback))
        if (game->work > limit)
            return game->state.tick == tick;
    return true;
}
