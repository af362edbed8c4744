/*
 * The life of a game, and the order of a tick: timers, the fox, changes to the map, the enemies.
 * The fox meets enemies after its own step and again after theirs, so two cannot swap cells.
 */
#include "game/game.h"

#include "ai/mind.h"
#include "base/memory.h"
#include "game/tick.h"
#include "path/regions.h"

#include <stdlib.h>
#include <string.h>

enum { SAFETY_TICKS = 2 * GAME_TICKS_PER_SECOND };

static void remove_barricade(struct game *game, int index)
{
    struct game_state *state = &game->state;
    board_touch(game, state->standing[index].cell);
    state->standing_count--;
    memmove(&state->standing[index], &state->standing[index + 1],
            (size_t)(state->standing_count - index) * sizeof *state->standing);
}

/* Gates and bales go back too, or a fox could start a life shut away from the exit. */
static void begin_life(struct game *game)
{
    struct game_state *state = &game->state;
    while (state->standing_count)
        remove_barricade(game, 0);
    state->phase = PHASE_READY;
    state->life_clock = 0;
    state->barricades = game->rules.barricades;
    state->gates_swapped = false;
    state->horn_left = 0;
    state->safety_left = state->lives_lost ? SAFETY_TICKS : 0;
    board_lift_bales(game);
    for (int i = 0; i < game->board->bale_count; i++)
        board_put_bale(game, &game->board->bales[i], game->board->bales[i].start);
    state->bale_hash = 0;
    fox_place(game, game->start);
    enemies_reset(game);
    board_settle(game);
    traps_begin(game);
}

static void take_census(struct game *game)
{
    size_t capacity = 1;
    game->enemies = memory_new(capacity, sizeof *game->enemies);
    for (int cell = 0; cell < game->grid->cell_count; cell++) {
        char symbol = game->board->tiles[cell];
        if (symbol == '.' || symbol == '#')
            continue;
        enum tile_kind kind = tile_kind_of(symbol);
        game->gem_count += kind == TILE_GEM;
        if (kind == TILE_PLAYER && game->start == GRID_NO_CELL)
            game->start = cell;
        if (kind == TILE_EXIT && game->exit == GRID_NO_CELL)
            game->exit = cell;
        if (!tile_is_enemy(kind) || game->enemy_count == LEVEL_MAX_ENEMIES)
            continue;
        game->enemies = memory_reserve(game->enemies, &capacity, (size_t)game->enemy_count + 1,
                                       sizeof *game->enemies);
        game->enemies[game->enemy_count++] = (struct enemy){.kind = kind, .cell = cell};
        board_move(game, GRID_NO_CELL, cell);
    }
}

static bool is_playable(const struct game *game, struct error *error)
{
    for (const struct enemy *enemy = game->enemies; enemy < game->enemies + game->enemy_count;
         enemy++)
        if (!enemy_types[enemy->kind].quarry)
            return error_set(error, "the %s has no row in enemy_types",
                             tile_types[enemy->kind].name);
    return game->start != GRID_NO_CELL ||
           error_set(error, "the level has no player; mark the fox's start with '@'");
}

struct game *game_new(const struct level *level, struct game_options options, struct error *error)
{
    struct game *game = memory_new(1, sizeof *game);
    game->level = level_copy(level);
    /* In a sandbox, a puzzle's map is a chase, as is a level with no header. */
    game->ruleset = ruleset_of(options.sandbox ? &(struct level){} : level, options.turn_based);
    options.turn_based = game->ruleset->waits;
    if (game->ruleset->is_exact)
        options.difficulty = DIFFICULTY_NORMAL;
    if (!options.planner.moves)
        options.planner.moves = level->numbers[LEVEL_MOVES];
    if (!options.rules_version)
        options.rules_version = GAME_RULES_VERSION;
    game->options = options;
    game->rules = game->ruleset->read_rules(level, options.difficulty);
    game->grid = level_grid(level);
    game->board = board_new(level, game->grid);
    take_census(game);
    game->plans = memory_new(game->enemy_count + 1, sizeof *game->plans);

    if (is_playable(game, error))
        game->planner = planner_new(game->grid, game->options.planner, game->enemy_count, error);
    if (!game->planner) {
        game_free(game);
        return nullptr;
    }
    game->territories =
        territory_find_all(game->grid, game->board->tiles, game->enemies, game->enemy_count);
    if (game->rules.bounty || game->rules.must_pen || level->numbers[LEVEL_CHALLENGE])
        game->regions = regions_new(game->grid);
    game->state.lives = game->rules.lives;
    game->state.gems_left = game->gem_count;
    board_seek_first_gem(game);
    begin_life(game);
    return game;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    planner_free(game->planner);
    if (game->regions)
        regions_free(game->regions);
    board_free(game->board);
    grid_free(game->grid);
    level_free(game->level);
    free(game->route_cache);
    free(game->territories);
    free(game->enemies);
    free(game->plans);
    free(game);
}

bool game_is_waiting(const struct game *game)
{
    const struct game_state *state = &game->state;
    if (state->phase == PHASE_PLAYING)
        return game->ruleset->waits && state->fox.debt <= 0 && !state->fox.carried;
    return state->phase != PHASE_CAUGHT;
}

static void age_barricades(struct game *game)
{
    struct game_state *state = &game->state;
    for (int i = state->standing_count - 1; i >= 0; i--) {
        if (--state->standing[i].ticks_left)
            continue;
        game_announce(game, GAME_EVENT_BARRICADE_FELL, state->standing[i].cell);
        remove_barricade(game, i);
        state->barricades += game->options.sandbox;
    }
}

static void run_timers(struct game *game)
{
    struct game_state *state = &game->state;
    int fox = state->fox.cell;
    state->life_clock++;
    if (++state->clock % GAME_TICKS_PER_SECOND == 0)
        game_announce(game, GAME_EVENT_SECOND, fox);
    if (state->safety_left && !--state->safety_left)
        game_announce(game, GAME_EVENT_SAFETY_ENDED, fox);
    if (state->horn_left && --state->horn_left == GAME_WARNING_TICKS)
        game_announce(game, GAME_EVENT_WARNING, fox);

    struct wave wave = game_wave(game);
    if (wave.ticks_left == GAME_WARNING_TICKS)
        game_announce(game, GAME_EVENT_WARNING, fox);
    if (wave.ticks_left == (wave.scatter ? game->rules.scatter : game->rules.chase))
        game_announce(game, GAME_EVENT_WAVE, fox);

    if (game->rules.gate_timer && game_gate_countdown(game) == game->rules.gate_timer)
        board_swap_gates(game, fox);
    if (state->chain_left && !--state->chain_left)
        state->chain = 0;
    age_barricades(game);
}

/* Whether a command ends a wait. In turn-based play, one that does nothing costs no turn. */
static bool ends_wait(struct game *game, enum game_command command)
{
    if (command == COMMAND_NONE || game_is_over(game))
        return false;
    if (!game->ruleset->waits || command == COMMAND_WAIT)
        return true;
    if (command == COMMAND_BARRICADE)
        return fox_drop_barricade(game);
    enum direction direction = (enum direction)(command - COMMAND_UP);
    if (game_step_toward(game, direction) != GRID_NO_CELL)
        return true;
    fox_bump(game, direction);
    return false;
}

/* What follows from the fox's step. True if the enemies have anything left to chase. */
static bool settle(struct game *game)
{
    board_settle(game);
    if (game->state.phase == PHASE_PLAYING)
        traps_survey(game);
    fox_check_pen(game);
    return game->state.phase == PHASE_PLAYING;
}

void tick_chase(struct game *game, enum game_command command)
{
    run_timers(game);
    if (command == COMMAND_BARRICADE)
        fox_drop_barricade(game);
    fox_tick(game, command);
    if (settle(game))
        enemies_tick(game);
}

/* A puzzle's move ends with plans for the next, which are there to be shown. */
static void end_move(struct game *game)
{
    if (game_is_over(game))
        return;
    traps_survey(game);
    if (!game->route_cache)
        game_plan(game);
}

/* A puzzle has no timers. */
void tick_puzzle(struct game *game, enum game_command command)
{
    game->state.life_clock = ++game->state.clock;
    if (command != COMMAND_WAIT)
        fox_move_once(game, (enum direction)(command - COMMAND_UP));
    game->state.steps_due = settle(game) ? game->enemy_count * game->rules.steps : 0;
    while (game->state.steps_due && !game->stepwise)
        enemies_take_step(game);
    if (!game->state.steps_due)
        end_move(game);
}

void game_play_stepwise(struct game *game)
{
    game->stepwise = true;
}

struct plan game_step_enemy(struct game *game)
{
    struct plan plan = enemies_take_step(game);
    if (!game->state.steps_due) {
        end_move(game);
        awards_note_tick(game);
    }
    return plan;
}

static void move_on(struct game *game, enum game_command command)
{
    game->plan_count = 0;
    if (game->state.phase == PHASE_READY) {
        game->state.phase = PHASE_PLAYING;
        game_announce(game, GAME_EVENT_STARTED, game->state.fox.cell);
    }
    if (game->state.phase != PHASE_CAUGHT) {
        game->ruleset->play(game, command);
    } else if (!--game->state.freeze_left) {
        begin_life(game);
        game_announce(game, GAME_EVENT_NEW_LIFE, game->start);
    }
}

bool game_tick(struct game *game, enum game_command command)
{
    game->events = 0;
    game->trap_points = 0;
    bool waiting = game_is_waiting(game);
    if (waiting && !ends_wait(game, command))
        return false;
    game->state.tick++;
    game->work += 1 + game->enemy_count;
    /* In turns, a key counts only between them, and dropping a barricade takes none. */
    if (!game->ruleset->waits || !waiting || command != COMMAND_BARRICADE)
        move_on(game, game->ruleset->waits && !waiting ? COMMAND_NONE : command);
    awards_note_tick(game);
    return true;
}
