/*
 * What each move would lead to, found by playing it on a fork of the game; its marks on a maze and
 * its words; and running on for as long as it shows no danger.
 */
#include "ui/turns/aids.h"

#include "base/clock.h"
#include "base/memory.h"
#include "game/snapshot.h"

#include <stdlib.h>

/* Fingers are slower than this, and keys that were typed ahead arrive faster. */
#define SLOWEST_REPEAT (110 * CLOCK_MILLISECOND)
#define FASTEST_REPEAT (12 * CLOCK_MILLISECOND)

enum { RUN_MAX_STEPS = 100, RUN_THREAT_CELLS = 3 };

static void extend(struct footsteps *footsteps, int cell)
{
    if (footsteps->cells[footsteps->steps] != cell && footsteps->steps < FORECAST_MAX_STEPS)
        footsteps->cells[++footsteps->steps] = cell;
}

static void try_move(struct game *fork, enum game_command command, struct prospect *prospect)
{
    int lives = fork->state.lives;
    *prospect = (struct prospect){.cell = fork->state.fox.cell};
    if (command != COMMAND_WAIT)
        prospect->cell = game_step_toward(fork, (enum direction)(command - COMMAND_UP));

    /* A puzzle's tick holds two steps, and `previous` then tells the first. No rule there reads it.
     */
    for (int i = 0; i < fork->enemy_count; i++) {
        prospect->footsteps[i].cells[0] = fork->enemies[i].cell;
        if (fork->ruleset->counts_moves)
            fork->enemies[i].previous = fork->enemies[i].cell;
    }
    for (; game_tick(fork, command); command = COMMAND_NONE) {
        prospect->possible = true;
        for (int i = 0; i < fork->enemy_count; i++) {
            if (fork->ruleset->counts_moves)
                extend(&prospect->footsteps[i], fork->enemies[i].previous);
            extend(&prospect->footsteps[i], fork->enemies[i].cell);
        }
        if (fork->state.phase != PHASE_PLAYING)
            break;
    }
    prospect->fatal = fork->state.lives < lives;
    prospect->wins = fork->state.phase == PHASE_WON;
}

bool forecast_update(struct forecast *forecast, const struct game *game)
{
    if (!game->ruleset->waits || !game_is_waiting(game) || game_is_over(game) ||
        game->enemy_count > FORECAST_MAX_ENEMIES ||
        game->level->width * game->level->height > FORECAST_MAX_CELLS)
        return false;
    uint64_t hash = game_hash(game);
    if (!forecast->fork) {
        forecast->fork = game_fork(game);
        if (!forecast->fork)
            return false;
        forecast->snapshot = memory_new(1, game_snapshot_size(game));
    } else if (hash == forecast->hash) {
        return true;
    }
    forecast->hash = hash;
    game_save(game, forecast->snapshot);
    for (enum game_command command = COMMAND_UP; command < COMMAND_COUNT; command++) {
        if (command == COMMAND_BARRICADE)
            continue;
        game_restore(forecast->fork, forecast->snapshot);
        try_move(forecast->fork, command, &forecast->prospects[command]);
    }
    return true;
}

void forecast_free(struct forecast *forecast)
{
    game_free(forecast->fork);
    free(forecast->snapshot);
}

int forecast_count(const struct forecast *forecast, bool fatal)
{
    int count = 0;
    for (int command = 0; command < COMMAND_COUNT; command++)
        count +=
            forecast->prospects[command].possible && forecast->prospects[command].fatal == fatal;
    return count;
}

static bool is_occupied(const struct game *game, int cell)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == cell)
            return true;
    return game->state.fox.cell == cell;
}

/* A mark hides nothing: it takes bare floor, or else is a label. */
static void mark(const struct maze_view *view, struct canvas *canvas, int cell, struct look look)
{
    const struct game *game = view->game;
    struct point place = grid_point(game->grid, cell);
    if (game_tile(game, cell) == '.' && !is_occupied(game, cell) && !game_barricade_at(game, cell))
        maze_view_put(view, canvas, place, look);
    else
        maze_view_label(view, canvas, place,
                        (struct look){{look.glyphs[0], look.glyphs[1]}, .style = look.style});
}

/* Thin arrows are the overlay's. ASCII has none to spare: '>' is the exit, and '^' a tripwire. */
static wchar_t arrow(const struct canvas *canvas, const struct grid *grid, int from, int to)
{
    struct point start = grid_point(grid, from), end = grid_point(grid, to);
    int across = end.x - start.x, down = end.y - start.y;
    if (abs(across) + abs(down) != 1)
        return canvas_glyph(canvas, L'•', 'o');
    return canvas_glyph(canvas, across ? L"◄ ►"[across + 1] : L"▲ ▼"[down + 1], 'o');
}

static bool enters(const struct footsteps *footsteps, int cell)
{
    for (int step = 1; step <= footsteps->steps; step++)
        if (footsteps->cells[step] == cell)
            return true;
    return false;
}

static bool is_safe(const struct prospect *prospect)
{
    return prospect->possible && !prospect->fatal && !prospect->wins;
}

static bool is_certain(const struct forecast *forecast, int enemy, int cell)
{
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const struct prospect *prospect = &forecast->prospects[command];
        if (is_safe(prospect) && !enters(&prospect->footsteps[enemy], cell))
            return false;
    }
    return true;
}

/* Those steps of one move's footsteps that are certain, or else those that are not. */
static void draw_steps(const struct forecast *forecast, const struct prospect *prospect,
                       bool certain, const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0; i < game->enemy_count; i++) {
        const int *cells = prospect->footsteps[i].cells;
        const struct enemy *enemy = &game->enemies[i];
        enum style style = enemy_is_dangerous(enemy) ? style_of_tile(enemy->kind) : STYLE_DIM;
        for (int step = 1; step <= prospect->footsteps[i].steps; step++)
            if (is_certain(forecast, i, cells[step]) == certain)
                mark(view, canvas, cells[step],
                     (struct look){{arrow(canvas, game->grid, cells[step - 1], cells[step]),
                                    certain ? L' ' : L'?'},
                                   .style = style});
    }
}

void forecast_draw(const struct forecast *forecast, const struct maze_view *view,
                   struct canvas *canvas)
{
    const struct prospect *prospects = forecast->prospects;
    for (int certain = 0; certain < 2; certain++)
        for (int command = 0; command < COMMAND_COUNT; command++)
            if (is_safe(&prospects[command]))
                draw_steps(forecast, &prospects[command], certain, view, canvas);
    for (int command = COMMAND_UP; command <= COMMAND_LEFT; command++)
        if (prospects[command].fatal)
            mark(view, canvas, prospects[command].cell,
                 (struct look){{canvas_glyph(canvas, L'×', 'X'), L' '}, .style = STYLE_ERROR});
    if (prospects[COMMAND_WAIT].fatal)
        mark(view, canvas, prospects[COMMAND_WAIT].cell,
             (struct look){{L'!', L' '}, .style = STYLE_ERROR});
}

static int find_catcher(const struct game *game)
{
    int enemy = 0;
    while (enemy + 1 < game->enemy_count && game->enemies[enemy].cell != game->state.fox.cell)
        enemy++;
    return enemy;
}

void forecast_draw_catch(const struct prospect *taken, const struct maze_view *view,
                         struct canvas *canvas)
{
    const struct game *game = view->game;
    int catcher = find_catcher(game);
    const struct footsteps *footsteps = &taken->footsteps[catcher];
    struct look look = look_of_tile(canvas, tile_types[game->enemies[catcher].kind].first);
    /* At large tiles the catcher is drawn standing back over its last step. */
    for (int step = 0; step < footsteps->steps - (view->tile > 0); step++) {
        int cell = footsteps->cells[step];
        wchar_t onward = arrow(canvas, game->grid, cell, footsteps->cells[step + 1]);
        struct look print = {{onward, L' '}, .style = look.style};
        if (step == 0 && !view->tile)
            print.glyphs[0] = look.glyphs[0], print.glyphs[1] = canvas->unicode ? onward : L' ';
        mark(view, canvas, cell, print);
    }
}

void forecast_draw_hint(enum game_command command, const struct maze_view *view,
                        struct canvas *canvas)
{
    const struct game *game = view->game;
    if (command < COMMAND_UP || command > COMMAND_LEFT)
        return;
    int fox = game->state.fox.cell, cell = fox + game->grid->offsets[command - COMMAND_UP];
    wchar_t glyph = canvas->unicode ? arrow(canvas, game->grid, fox, cell) : L'+';
    mark(view, canvas, cell, (struct look){{glyph, L' '}, STYLE_GOOD, .chip = true});
}

struct phrase forecast_list_moves(const struct forecast *forecast, bool fatal)
{
    struct phrase list = {""};
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (forecast->prospects[command].possible && forecast->prospects[command].fatal == fatal)
            list = phrase_format("%s%s%s", list.text, *list.text ? ", " : "",
                                 game_command_names[command]);
    return list;
}

struct phrase forecast_tell_catch(const struct prospect *taken, const struct game *game)
{
    int catcher = find_catcher(game);
    const char *name = tile_types[game->enemies[catcher].kind].name;
    if (!taken)
        return phrase_format("Caught by a %s.", name);
    int steps = taken->footsteps[catcher].steps;
    if (steps == 0)
        return phrase_format("Caught: you walked into the %s.", name);
    return phrase_format("Caught by the %s, in %s.", name, steps == 1 ? "one step" : "two steps");
}

static bool is_threatened(const struct game *game)
{
    struct point fox = grid_point(game->grid, game->state.fox.cell);
    for (int i = 0; i < game->enemy_count; i++) {
        struct point at = grid_point(game->grid, game->enemies[i].cell);
        if (enemy_is_dangerous(&game->enemies[i]) &&
            abs(at.x - fox.x) + abs(at.y - fox.y) <= RUN_THREAT_CELLS)
            return true;
    }
    return false;
}

static bool is_plain(const struct game *game, int cell)
{
    enum tile_kind kind = tile_kind_of(game_tile(game, cell));
    return tile_has(kind, TILE_IS_TERRAIN | TILE_IS_GOAL | TILE_IS_GATE | TILE_IS_TRIPPED);
}

enum game_command forecast_run_on(const struct game *game, struct forecast *forecast, int taken)
{
    const struct fox *fox = &game->state.fox;
    if (!game_is_waiting(game) || game_is_over(game) || taken == RUN_MAX_STEPS)
        return COMMAND_NONE;
    int ways = 0;
    enum direction way = fox->heading;
    for (enum direction direction = DIRECTION_UP; direction <= DIRECTION_LEFT; direction++) {
        int cell = game_step_toward(game, direction);
        if (cell == GRID_NO_CELL || cell == fox->previous)
            continue;
        way = direction;
        ways++;
    }
    if (taken == 0 && game_step_toward(game, fox->heading) != GRID_NO_CELL)
        way = fox->heading;
    else if (ways != 1)
        return COMMAND_NONE;

    enum game_command command = game_command_toward(way);
    bool foreseen = forecast_update(forecast, game);
    if (!is_plain(game, game_step_toward(game, way)) ||
        (foreseen ? forecast->prospects[command].fatal : is_threatened(game)))
        return COMMAND_NONE;
    bool danger = is_threatened(game) || (foreseen && forecast_count(forecast, true));
    return taken > 0 && danger ? COMMAND_NONE : command;
}

bool held_key_repeats(struct held_key *key, enum game_command command, int64_t now)
{
    int64_t gap = now - key->time;
    if (command != key->command || gap > SLOWEST_REPEAT)
        key->repeats = 0;
    else if (gap >= FASTEST_REPEAT)
        key->repeats++;
    key->command = command;
    key->time = now;
    return key->repeats >= 2;
}
