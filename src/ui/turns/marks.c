#include "ui/turns/marks.h"

#include "ui/map/large_tiles.h"

#include <stdlib.h>

static bool is_occupied(const struct game *game, int cell)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (game->enemies[i].cell == cell)
            return true;
    return game->state.fox.cell == cell;
}

/* A mark hides nothing: it takes bare floor, or else the foot of a large tile or the second column
 * of a small one. */
static void mark(const struct maze_view *view, struct canvas *canvas, int cell, struct look look)
{
    const struct game *game = view->game;
    struct point place = grid_point(game->grid, cell), at;
    if (game_tile(game, cell) == '.' && !is_occupied(game, cell) && !game_barricade_at(game, cell))
        maze_view_put(view, canvas, place, look);
    else if (view->tile)
        large_tiles_label(view, canvas, place, look);
    else if (maze_view_to_screen(view, place, &at))
        maze_view_put_narrow(canvas, (struct point){at.x + 1, at.y},
                             (struct look){{look.glyphs[0]}, .style = look.style});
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

static bool enters(const struct trail *trail, int cell)
{
    for (int step = 1; step <= trail->steps; step++)
        if (trail->cells[step] == cell)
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
        if (is_safe(prospect) && !enters(&prospect->trails[enemy], cell))
            return false;
    }
    return true;
}

/* Those steps of one move's trails that are certain, or else those that are not. */
static void draw_steps(const struct forecast *forecast, const struct prospect *prospect,
                       bool certain, const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0; i < game->enemy_count; i++) {
        const int *cells = prospect->trails[i].cells;
        const struct enemy *enemy = &game->enemies[i];
        enum style style = enemy_is_dangerous(enemy) ? style_of_tile(enemy->kind) : STYLE_DIM;
        for (int step = 1; step <= prospect->trails[i].steps; step++)
            if (is_certain(forecast, i, cells[step]) == certain)
                mark(view, canvas, cells[step],
                     (struct look){{arrow(canvas, game->grid, cells[step - 1], cells[step]),
                                    certain ? L' ' : L'?'},
                                   .style = style});
    }
}

void marks_draw_forecast(const struct forecast *forecast, const struct maze_view *view,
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

void marks_draw_catch(const struct prospect *taken, const struct maze_view *view,
                      struct canvas *canvas)
{
    const struct game *game = view->game;
    int catcher = find_catcher(game);
    const struct trail *trail = &taken->trails[catcher];
    struct look look = look_of_tile(canvas, tile_types[game->enemies[catcher].kind].first);
    /* At large tiles the catcher is drawn standing back over its last step. */
    for (int step = 0; step < trail->steps - (view->tile > 0); step++) {
        int cell = trail->cells[step];
        wchar_t onward = arrow(canvas, game->grid, cell, trail->cells[step + 1]);
        struct look print = {{onward, L' '}, .style = look.style};
        if (step == 0 && !view->tile)
            print.glyphs[0] = look.glyphs[0], print.glyphs[1] = canvas->unicode ? onward : L' ';
        mark(view, canvas, cell, print);
    }
}

void marks_draw_advice(enum game_command command, const struct maze_view *view,
                       struct canvas *canvas)
{
    const struct game *game = view->game;
    if (command < COMMAND_UP || command > COMMAND_LEFT)
        return;
    int fox = game->state.fox.cell, cell = fox + game->grid->offsets[command - COMMAND_UP];
    wchar_t glyph = canvas->unicode ? arrow(canvas, game->grid, fox, cell) : L'+';
    mark(view, canvas, cell, (struct look){{glyph, L' '}, STYLE_GOOD, .chip = true});
}

struct phrase marks_list_moves(const struct forecast *forecast, bool fatal)
{
    struct phrase list = {""};
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (forecast->prospects[command].possible && forecast->prospects[command].fatal == fatal)
            list = phrase_format("%s%s%s", list.text, *list.text ? ", " : "",
                                 game_command_names[command]);
    return list;
}

struct phrase marks_tell_catch(const struct prospect *taken, const struct game *game)
{
    int catcher = find_catcher(game);
    const char *name = tile_types[game->enemies[catcher].kind].name;
    if (!taken)
        return phrase_format("Caught by a %s.", name);
    int steps = taken->trails[catcher].steps;
    if (steps == 0)
        return phrase_format("Caught: you walked into the %s.", name);
    return phrase_format("Caught by the %s, in %s.", name, steps == 1 ? "one step" : "two steps");
}
