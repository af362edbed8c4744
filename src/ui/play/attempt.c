#include "ui/play/attempt.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

struct attempt *attempt_new(const struct play_request *request, const struct level *level,
                            enum overlay_mode overlay, struct error *error)
{
    struct recorder *recorder = recorder_new(level, career_options(request->career), error);
    if (!recorder)
        return NULL;
    struct game *game = recorder->game;
    struct attempt *attempt = memory_new(1, sizeof *attempt);
    *attempt = (struct attempt){request, recorder, .game = game};
    attempt->game_view =
        game_view_open(game, wording_level_name(game->level, request->name), overlay);
    attempt->game_view.earlier_points = request->earlier_points;
    attempt_resume(attempt);
    return attempt;
}

void attempt_free(struct attempt *attempt)
{
    if (!attempt)
        return;
    game_view_close(&attempt->game_view);
    recorder_free(attempt->recorder);
    free(attempt);
}

void attempt_resume(struct attempt *attempt)
{
    attempt->pace = pace_start(attempt->request->career->ui->settings.speed, clock_now());
}

static bool tick(struct attempt *attempt, enum game_command command)
{
    attempt->unkept |= recorder_tick(attempt->recorder, command);
    return game_view_note_tick(&attempt->game_view);
}

static int ticks_to_pay(int debt, int pace)
{
    return debt > 0 ? (debt + pace - 1) / pace : 0;
}

/* Taken at the enemy's quickest: only one that is sent home outruns the level's pace. */
static int enemy_stillness(const struct game *game, const struct enemy *enemy)
{
    if (enemy->state == ENEMY_ASLEEP)
        return enemy->sleep_left - 1;
    return ticks_to_pay(enemy->debt,
                        game->rules.enemy_pace * (enemy->state == ENEMY_RETURNING ? 2 : 1));
}

int attempt_still_ticks(const struct game *game)
{
    const struct fox *fox = &game->state.fox;
    int ticks = ATTEMPT_MOST_STILL_TICKS;
    if (game->state.phase == PHASE_CAUGHT)
        return clamp(game->state.freeze_left - 1, 0, ticks);
    if (fox->running || fox->carried || fox->turn_count > 0)
        ticks = clamp(ticks_to_pay(fox->debt, game->rules.fox_pace), 0, ticks);
    if (game->rules.gate_timer)
        ticks = clamp(game_gate_countdown(game) - 1, 0, ticks);
    for (int i = 0; i < game->enemy_count && ticks > 0; i++)
        ticks = clamp(enemy_stillness(game, &game->enemies[i]), 0, ticks);
    return ticks;
}

bool attempt_advance(struct attempt *attempt)
{
    bool changed = false;
    int64_t now = clock_now();
    enum game_command command;
    while (!game_is_waiting(attempt->game) && pace_take(&attempt->pace, now, &command))
        changed |= tick(attempt, command);
    attempt->pace.sleep_ticks = attempt_still_ticks(attempt->game);
    return changed;
}

void attempt_command(struct attempt *attempt, enum game_command command)
{
    const struct game *game = attempt->game;
    if (game->state.phase == PHASE_CAUGHT)
        return;
    if (!game_is_waiting(game)) {
        /* The ticks that were slept through came before this key. */
        enum game_command none;
        while (attempt->pace.sleep_ticks > 0 && attempt->pace.waiting_count == 0 &&
               pace_take(&attempt->pace, clock_now(), &none))
            tick(attempt, none);
        pace_push(&attempt->pace, command);
        attempt_advance(attempt);
        return;
    }
    tick(attempt, command);
    while (game->options.turn_based && game->state.phase == PHASE_PLAYING && !game_is_waiting(game))
        tick(attempt, COMMAND_NONE);
    attempt_resume(attempt);
    attempt->pace.due += attempt->pace.period;
}

int64_t attempt_deadline(const struct attempt *attempt)
{
    return game_is_waiting(attempt->game) ? 0 : pace_deadline(&attempt->pace);
}

bool attempt_undo(struct attempt *attempt)
{
    if (!recorder_undo(attempt->recorder))
        return false;
    game_view_note_jump(&attempt->game_view);
    return true;
}

static struct score score_of(const struct attempt *attempt)
{
    const struct play_request *request = attempt->request;
    const struct mode *mode = request->mode;
    const struct game *game = attempt->game;
    bool won = game->state.phase == PHASE_WON;
    struct score score = {
        .key = {mode->kind, mode->keyed_by_map ? score_level_id(game->level) : request->id,
                game->options.difficulty, game->options.turn_based},
        .shipped = request->shipped,
        .won = won && mode->earns_stars,
        .points = request->earlier_points + game->state.score,
        .milliseconds = game_milliseconds(game->state.clock),
        .stars = mode->earns_stars ? game_stars(game) : 0,
        .mazes = mode->is_series ? request->earlier_mazes + won : 0,
    };
    snprintf(score.name, sizeof score.name, "%s", request->name);
    return score;
}

bool attempt_keep(struct attempt *attempt, struct error *error)
{
    const struct play_request *request = attempt->request;
    const struct recording *recording = attempt->recorder->recording;
    bool fresh = attempt->unkept && recording->tick_count > 0;
    attempt->unkept = false;
    if (fresh)
        attempt->result = score_of(attempt);
    if (fresh && request->mode->keeps_results) {
        const struct score *best = scores_find(&request->career->scores, attempt->result.key);
        attempt->best = best ? *best : (struct score){0};
        career_keep(request->career, &attempt->result, recording);
    }
    /* A run that never started does not replace one that did. */
    const char *path = request->record_path;
    return !path || (!fresh && access(path, F_OK) == 0) || recording_save(recording, path, error);
}
