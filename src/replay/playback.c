#include "replay/playback.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "game/snapshot.h"

#include <stdio.h>
#include <stdlib.h>

/* A unit of work is about one cell expanded, or one enemy's tick. */
#define SEEK_WORK INT64_C(2000000)

struct playback *playback_new(const struct recording *recording, struct error *error)
{
    struct game *game = game_new(recording->level, recording->options, error);
    if (!game || !recording_is_allowed(game, error)) {
        game_free(game);
        return NULL;
    }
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
    bool ticked = game_tick(game, (enum game_command)recorded.command);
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

static bool ends_as_recorded(const struct game *game, const struct recorded_end *end)
{
    return game->state.phase == end->phase && game->state.score == end->score &&
           game->state.clock == end->clock && game_hash(game) == end->hash;
}

struct verification playback_judge(const struct playback *playback)
{
    const struct recording *recording = playback->recording;
    const struct game *game = playback->game;
    const char *excuse = recording->options.rules_version <= GAME_RULES_VERSION
                             ? ""
                             : "; it was recorded under another version of the rules";
    const char *outcome = game_is_over(game) ? game_phase_names[game->state.phase] : "unfinished";
    double seconds = (double)game->state.clock / (double)GAME_TICKS_PER_SECOND;
    struct verification result = {VERDICT_DIFFERS, .lives_lost = game->state.lives_lost};
    if (playback->first_difference) {
        result.tick = playback->first_difference;
        error_set(&result.account, "differs at tick %d of %d%s", result.tick, recording->tick_count,
                  excuse);
    } else if (!ends_as_recorded(game, &recording->end)) {
        char when[32];
        if (game->rules.puzzle)
            snprintf(when, sizeof when, "move %d", (int)game->state.clock);
        else
            snprintf(when, sizeof when, "%.2f s", seconds);
        result.tick = recording->tick_count;
        error_set(&result.account,
                  "differs at tick %d, the last: it ends %s at %s with a score of %d, which is "
                  "not the end that it records%s",
                  result.tick, outcome, when, game->state.score, excuse);
    } else if (game->rules.puzzle) {
        result.verdict = VERDICT_SAME;
        error_set(&result.account, "verified: %s after %d move%s", outcome, (int)game->state.clock,
                  text_plural((int)game->state.clock));
    } else {
        result.verdict = VERDICT_SAME;
        error_set(&result.account, "verified: %s after %d tick%s, time %.2f s, score %d", outcome,
                  recording->tick_count, text_plural(recording->tick_count), seconds,
                  game->state.score);
    }
    return result;
}

struct verification playback_verify(const struct recording *recording)
{
    struct verification result = {.verdict = VERDICT_UNUSABLE};
    struct playback *playback = playback_new(recording, &result.account);
    if (!playback)
        return result;
    while (playback_step(playback) && !playback->first_difference)
        continue;
    result = playback_judge(playback);
    playback_free(playback);
    return result;
}
