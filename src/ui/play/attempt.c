/* Feeds a recorder from keys and the clock, keeps the aids in step with it, and scores the run. */
#include "ui/play/attempt.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/snapshot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static struct recorder *start_ordinary(const struct game *game)
{
    struct game_options options = game->options;
    if (options.planner.algorithm == ALGORITHM_INCREMENTAL &&
        options.planner.heuristic == HEURISTIC_AUTO &&
        options.planner.moves == game->level->numbers[LEVEL_MOVES])
        return nullptr;
    struct error error;
    options.planner = (struct planner_settings){};
    return recorder_new(game->level, options, &error);
}

static void compare_with_ordinary(struct attempt *attempt)
{
    attempt->changed = game_hash(attempt->game) != game_hash(attempt->ordinary->game);
}

struct attempt *attempt_new(const struct play_request *request, const struct level *level,
                            struct place *place, enum overlay_mode overlay, struct error *error)
{
    struct recorder *recorder = recorder_new(level, career_options(request->career), error);
    if (!recorder)
        return nullptr;
    struct game *game = recorder->game;
    struct attempt *attempt = memory_new(1, sizeof *attempt);
    *attempt =
        (struct attempt){request, recorder, game, .ordinary = start_ordinary(game), .place = place};
    recorder->recording->hints = game->ruleset->is_exact ? HINTS_NONE : HINTS_UNSAID;
    attempt->game_view = game_view_open(game, level_title(game->level, request->name), overlay);
    attempt->game_view.earlier_points = request->earlier_points;
    if (request->mode->is_series && request->earlier_mazes == 0)
        career_begin_series(request->career, request->mode->kind);
    attempt_resume(attempt);
    return attempt;
}

void attempt_free(struct attempt *attempt)
{
    if (!attempt)
        return;
    game_view_close(&attempt->game_view);
    forecast_free(&attempt->forecast);
    shading_free(&attempt->shading);
    task_stop(&attempt->thinking);
    recorder_free(attempt->ordinary);
    recorder_free(attempt->recorder);
    free(attempt);
}

void attempt_resume(struct attempt *attempt)
{
    attempt->pace = pace_start(attempt->request->career->ui->settings.speed, clock_now());
}

static void drop_hint(struct attempt *attempt)
{
    task_stop(&attempt->thinking);
    attempt->hint.kind = HINT_NONE;
}

static bool tick(struct attempt *attempt, enum game_command command)
{
    int64_t start = clock_now();
    bool chain_ends = attempt->game->state.chain_left <= 1;
    attempt->unkept |= recorder_tick(attempt->recorder, command);
    if (attempt->ordinary && !attempt->changed) {
        recorder_tick(attempt->ordinary, command);
        compare_with_ordinary(attempt);
    }
    if (chain_ends && attempt->game->trap_points)
        attempt->chain_points = 0;
    if (attempt->chain_points >= 0)
        attempt->chain_points += attempt->game->trap_points;
    if (sealed_may_change(attempt->game))
        attempt->sealed = sealed_in(attempt->game);
    bool differs = game_view_note_tick(&attempt->game_view);
    if (!attempt->game->ruleset->waits)
        differs |=
            game_view_note_effort(&attempt->game_view, clock_now() - start, attempt->pace.period);
    return differs;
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
    /* However slow the ticks are, keys are read between them. */
    while (attempt_is_running(attempt) && clock_now() - now < CLOCK_ONE_SECOND / 10 &&
           pace_take(&attempt->pace, now, &command))
        changed |= tick(attempt, command);
    attempt->pace.sleep_ticks = attempt->game_view.glides ? 0 : attempt_still_ticks(attempt->game);
    return changed;
}

/* A wall speaks for itself, but a bale that has moved before needs a reason. */
static void explain_refusal(struct attempt *attempt, enum game_command command)
{
    const struct game *game = attempt->game;
    if (command < COMMAND_UP || command > COMMAND_LEFT || game_is_over(game))
        return;
    int cell = game->state.fox.cell + game->grid->offsets[command - COMMAND_UP];
    if (tile_has(tile_kind_of(game_tile(game, cell)), TILE_IS_PUSHED))
        attempt->game_view.feedback =
            (struct feedback){.words = "The bale will not go: it needs bare floor behind it.",
                              .words_style = STYLE_WARNING,
                              .words_until = game->state.tick + 1};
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
    bool foreseen = game->ruleset->counts_moves && forecast_update(&attempt->forecast, game);
    if (game->ruleset->counts_moves && !game_is_over(game)) /* its news lasts for one move */
        attempt->game_view.feedback = (struct feedback){};
    int64_t before = game->state.tick;
    tick(attempt, command);
    if (game->state.tick > before) {
        drop_hint(attempt);
        if (game_is_over(game) ? game->state.phase == PHASE_WON
                               : waypoint_is_reached(&attempt->waypoint, game))
            attempt->waypoint.moves = 0;
        struct int_list *undone = &attempt->place->undone;
        bool redoes = undone->count && undone->items[undone->count - 1] == (int)command;
        undone->count = redoes ? undone->count - 1 : 0;
        attempt->taken = foreseen ? &attempt->forecast.prospects[command] : nullptr;
    } else {
        explain_refusal(attempt, command);
    }
    while (game->ruleset->waits && game->state.phase == PHASE_PLAYING && !game_is_waiting(game))
        tick(attempt, COMMAND_NONE);
    attempt_resume(attempt);
    attempt->pace.due += attempt->pace.period;
}

bool attempt_holds_catch(const struct attempt *attempt)
{
    enum game_phase phase = attempt->game->state.phase;
    bool is_final = attempt->request->mode->is_series || attempt->is_conceded;
    return attempt->game->ruleset->waits &&
           (phase == PHASE_CAUGHT || (phase == PHASE_LOST && !is_final));
}

void attempt_accept_catch(struct attempt *attempt)
{
    const struct game *game = attempt->game;
    if (game->state.phase == PHASE_LOST && game->ruleset->has_lives)
        attempt->is_conceded = attempt->unkept = true;
    while (game->state.phase == PHASE_CAUGHT)
        tick(attempt, COMMAND_NONE);
}

void attempt_move(struct attempt *attempt, enum game_command command)
{
    attempt->held_back = held_key_repeats(&attempt->held, command, clock_now()) &&
                         forecast_update(&attempt->forecast, attempt->game) &&
                         attempt->forecast.prospects[command].fatal;
    if (!attempt->held_back)
        attempt_command(attempt, command);
}

/* A tile of an odd height shares a row with the next, so a click goes to the first that it touches.
 */
int attempt_action_of_click(const struct attempt *attempt, struct mouse mouse)
{
    static const struct {
        struct point step;
        int action;
    } targets[] = {{{0, -1}, ACTION_UP},
                   {{0, 1}, ACTION_DOWN},
                   {{-1, 0}, ACTION_LEFT},
                   {{1, 0}, ACTION_RIGHT},
                   {{0, 0}, PLAY_WAIT}};
    const struct game *game = attempt->game;
    const struct maze_view *maze = &attempt->game_view.maze;
    if (mouse.action != MOUSE_PRESS || mouse.button != MOUSE_LEFT || !game->ruleset->waits)
        return ACTION_NONE;
    struct point fox = grid_point(game->grid, game->state.fox.cell);
    int side = maze_view_side(maze);
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        struct point corner = maze_view_corner(
            maze, (struct point){fox.x + targets[i].step.x, fox.y + targets[i].step.y});
        if (rect_contains((struct rect){corner.x, corner.y - 1, side, side + 1},
                          (struct point){mouse.at.x, 2 * mouse.at.y}))
            return targets[i].action;
    }
    return ACTION_NONE;
}

void attempt_run_on(struct attempt *attempt)
{
    if (!attempt_can_run_on(attempt) || attempt_holds_catch(attempt))
        return;
    int64_t until = clock_now() + CLOCK_ONE_SECOND / 2;
    for (int taken = 0; clock_now() < until; taken++) {
        enum game_command command = forecast_run_on(attempt->game, &attempt->forecast, taken);
        if (command == COMMAND_NONE)
            break;
        attempt_command(attempt, command);
    }
}

void attempt_cycle_shading(struct attempt *attempt)
{
    const struct game *game = attempt->game;
    if (game_is_over(game) || attempt_holds_catch(attempt))
        return;
    if (!forecast_update(&attempt->forecast, game)) {
        attempt->remark = game->ruleset->waits ? "Too many enemies or tiles here to foresee."
                                               : "You can foresee only in puzzles and in turns.";
        return;
    }
    bool was_on = attempt->shading.is_on;
    shading_cycle(&attempt->shading, &attempt->game_view.maze);
    if (!was_on && !attempt->shading.is_on)
        attempt->remark = "Nothing to foresee: no enemy is awake.";
}

static void think(const void *recording, FILE *answer)
{
    struct hint hint = hint_find(recording, HINT_MAX_STATES);
    fwrite(&hint, sizeof hint, 1, answer);
}

void attempt_ask_hint(struct attempt *attempt)
{
    struct recording *recording = attempt->recorder->recording;
    if (recording->hints == HINTS_NONE) {
        recording->hints = HINTS_CAPTION;
        attempt->hint.kind = HINT_CAPTION;
    } else if (recording->hints != HINTS_UNSAID && attempt->hint.kind != HINT_THINKING) {
        task_start(&attempt->thinking, think, recording);
        attempt->hint.kind = attempt->thinking.state == TASK_RUNNING ? HINT_THINKING : HINT_TOO_BIG;
    }
}

void attempt_collect_hint(struct attempt *attempt)
{
    struct hint *hint = &attempt->hint;
    enum hints *taken = &attempt->recorder->recording->hints;
    task_collect(&attempt->thinking);
    if (attempt->thinking.state == TASK_DONE)
        memcpy(hint, attempt->thinking.answer, sizeof *hint);
    else if (attempt->thinking.state == TASK_FAILED)
        hint->kind = HINT_TOO_BIG;
    /* A move is given only to one who has a position to reach, and asks again. */
    if (hint->kind == HINT_MOVE && *taken < HINTS_MOVE && !attempt->waypoint.moves)
        hint->kind = HINT_POSITION;
    if (hint->kind == HINT_POSITION)
        attempt->waypoint = hint->waypoint;
    else if (hint->kind == HINT_MOVE)
        attempt->waypoint.moves = 0;
    if (hint_tells(hint))
        *taken = larger(*taken, hint->kind == HINT_MOVE ? HINTS_MOVE : HINTS_POSITION);
}

const char *attempt_caption(const struct attempt *attempt)
{
    const struct level *level = attempt->game->level;
    enum hints taken = attempt->recorder->recording->hints;
    return taken == HINTS_NONE ? nullptr : level->texts[LEVEL_HINT];
}

static void note_going_back(struct attempt *attempt)
{
    struct recorder *ordinary = attempt->ordinary;
    if (ordinary) {
        if (ordinary->game->state.tick > attempt->game->state.tick)
            recorder_rewind(ordinary, (int)attempt->game->state.tick);
        compare_with_ordinary(attempt);
    }
    drop_hint(attempt);
    attempt->is_conceded = false;
    attempt->taken = nullptr;
    attempt->chain_points = -1;
    attempt->sealed = sealed_in(attempt->game);
    game_view_note_jump(&attempt->game_view);
}

void attempt_restore(struct attempt *attempt, const struct recording *recording)
{
    for (int i = 0; i < recording->tick_count; i++)
        tick(attempt, recording->ticks[i].command);
    attempt->recorder->recording->hints = recording->hints;
    attempt->unkept = false;
    note_going_back(attempt);
}

/* A command that was once given after a catch needs that catch accepted again. */
static void repeat(struct attempt *attempt, int command)
{
    if (attempt->game->state.phase == PHASE_CAUGHT)
        attempt_accept_catch(attempt);
    attempt_command(attempt, (enum game_command)command);
}

static bool undo_restart(struct attempt *attempt)
{
    struct int_list *restarted = &attempt->place->restarted;
    size_t end = restarted->count;
    while (restarted->count && restarted->items[--restarted->count] != COMMAND_NONE)
        continue;
    for (size_t i = restarted->count + 1; i < end; i++)
        repeat(attempt, restarted->items[i]);
    attempt->remark = end ? "The restart is taken back." : nullptr;
    return end > 0;
}

bool attempt_undo(struct attempt *attempt)
{
    if (attempt->game->state.tick == 0)
        return undo_restart(attempt);
    /* A series gives no way back from its last catch. */
    bool is_final = attempt->request->mode->is_series && attempt->game->state.phase == PHASE_LOST;
    enum game_command command = is_final ? COMMAND_NONE : recorder_undo(attempt->recorder);
    if (command == COMMAND_NONE)
        return false;
    int_list_add(&attempt->place->undone, (int)command);
    note_going_back(attempt);
    return true;
}

bool attempt_redo(struct attempt *attempt)
{
    const struct int_list *undone = &attempt->place->undone;
    if (!undone->count || game_is_over(attempt->game))
        return false;
    repeat(attempt, undone->items[undone->count - 1]);
    return true;
}

void attempt_rewind(struct attempt *attempt)
{
    struct recording *recording = attempt->recorder->recording;
    struct int_list *restarted = &attempt->place->restarted, *undone = &attempt->place->undone;
    size_t opening = restarted->count;
    if (recording->tick_count > 0)
        int_list_add(restarted, COMMAND_NONE);
    for (int tick = 0; tick < recording->tick_count; tick++)
        if (recording->ticks[tick].command != COMMAND_NONE)
            int_list_add(restarted, recording->ticks[tick].command);
    for (size_t i = restarted->count; i > opening + 1; i--)
        int_list_add(undone, restarted->items[i - 1]);
    /* Playing again is as good as leaving and coming back, so the hinted moves are not kept. */
    if (attempt->game->state.phase == PHASE_WON) {
        restarted->count = 0;
        undone->count = recording->hints > HINTS_NONE ? 0 : undone->count;
        recording->hints = smaller(recording->hints, HINTS_NONE);
    }
    recorder_rewind(attempt->recorder, 0);
    note_going_back(attempt);
}

static struct score score_of(const struct attempt *attempt)
{
    const struct play_request *request = attempt->request;
    const struct mode *mode = request->mode;
    const struct game *game = attempt->game;
    bool won = game->state.phase == PHASE_WON;
    struct score score = {
        .key = {mode->kind, request->id, game->options.difficulty, game->options.turn_based},
        .shipped = request->shipped,
        .won = won && !mode->is_series,
        .met_challenge = game_met_challenge(game),
        .points = request->earlier_points + game->state.score,
        .milliseconds = game_milliseconds(game->state.clock),
        .clean_milliseconds = mode->keyed_by_map ? game_clean_time(game) : 0,
        .stars = mode->is_series ? 0 : game_stars(game) - (won && attempt_is_hinted(attempt)),
        .mazes = mode->is_series ? request->earlier_mazes + won : 0,
    };
    if (mode->keyed_by_map) { /* a reloaded level may have become a puzzle, or ceased to be one */
        score.key.kind = score_level_kind(game->level);
        score.key.id = score_level_id(game->level);
    }
    snprintf(score.name, sizeof score.name, "%s", request->name);
    return score;
}

static struct score best_to_beat(const struct attempt *attempt)
{
    const struct career *career = attempt->request->career;
    if (attempt->request->mode->is_series)
        return career->best_before_series;
    const struct score *best = scores_find(&career->scores, attempt->result.key);
    return best ? *best : (struct score){};
}

bool attempt_keep(struct attempt *attempt)
{
    const struct play_request *request = attempt->request;
    struct career *career = request->career;
    const struct recording *recording = attempt->recorder->recording;
    bool fresh = attempt->unkept && recording->tick_count > 0;
    attempt->unkept = false;
    if (fresh)
        attempt->result = score_of(attempt);
    if (!fresh || !request->career->keeps_results)
        return fresh;
    attempt->best = attempt->changed ? (struct score){} : best_to_beat(attempt);
    bool scores = attempt->result.points > 0 && !attempt->changed;
    career_keep(career, request->name, scores ? &attempt->result : nullptr, recording);
    if (recording_is_outrun(recording, attempt->game) && !career->runs_unsaved)
        error_set(&career->ui->notice, "a replay holds only the first %d hours of its run",
                  RECORDING_MAX_HOURS);
    return true;
}

const char *attempt_warning(const struct attempt *attempt)
{
    if (recording_is_outrun(attempt->recorder->recording, attempt->game))
        return "Past the longest replay: from here on, no recording and no undo.";
    return attempt->changed
               ? "Not scored: your --algo, --heuristic or --moves has changed this game."
               : "";
}
