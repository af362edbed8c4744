#include "replay/recorder.h"

#include "base/memory.h"

#include <stdlib.h>

struct recorder *recorder_new(const struct level *level, struct game_options options,
                              struct error *error)
{
    struct game *game = game_new(level, options, error);
    if (!game || !recording_is_allowed(game, error)) {
        game_free(game);
        return NULL;
    }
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
    if (game->options.turn_based && !game_is_waiting(game))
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
        game_tick(game, (enum game_command)recorder->recording->ticks[game->state.tick].command);
    game->events = 0;
    checkpoints_cut(&recorder->checkpoints, game);
    recording_cut(recorder->recording, game);
}

enum game_command recorder_undo(struct recorder *recorder)
{
    const struct game *game = recorder->game;
    const struct recorded_tick *ticks = recorder->recording->ticks;
    int tick = recorder->recording->tick_count;
    if (!game->options.turn_based || !tick || tick != game->state.tick)
        return COMMAND_NONE;
    while (ticks[--tick].command == COMMAND_NONE)
        continue;
    enum game_command command = (enum game_command)ticks[tick].command;
    recorder_rewind(recorder, tick);
    return command;
}
