/* A forecast as marks on a maze, and in words. */
#include "ui/turns/aids.h"

#include "base/memory.h"

#include <stdlib.h>

wchar_t forecast_arrow(const struct canvas *canvas, int way)
{
    return canvas_glyph(canvas, L"▲►▼◄↗↘↙↖○"[way], "^>v</\\/\\)"[way]);
}

int forecast_way(const struct grid *grid, int from, int to)
{
    int way = DIRECTION_UP;
    while (way < DIRECTION_PORTAL && from + grid->offsets[way] != to)
        way++;
    return way;
}

/* For a step that stands alone on a cell. */
static wchar_t lone_arrow(const struct canvas *canvas, const struct grid *grid, int from, int to)
{
    return canvas_glyph(canvas, forecast_arrow(canvas, forecast_way(grid, from, to)), 'o');
}

/* From this side up, a tile has room for a step's picture and for the moves under it. */
enum { SIDE_FOR_BOTH = 8 };

/* A sign is a picture on bare floor, and elsewhere a note, which hides little. */
static void mark(const struct maze_view *view, struct canvas *canvas, int cell, struct look look)
{
    struct point place = grid_point(view->game->grid, cell);
    if (maze_view_is_bare(view, place))
        maze_view_put(view, canvas, place, look);
    else
        maze_view_label(view, canvas, place,
                        (struct look){{look.glyphs[0], look.glyphs[1]}, .style = look.style});
}

static bool is_safe(const struct prospect *prospect)
{
    return prospect->possible && !prospect->fatal && !prospect->wins;
}

/* A bit for each safe move after which an enemy enters a cell. */
static unsigned moves_bringing(const struct forecast *forecast, int enemy, int cell)
{
    unsigned moves = 0;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const struct footsteps *footsteps = &forecast->prospects[command].footsteps[enemy];
        for (int step = 1; is_safe(&forecast->prospects[command]) && step <= footsteps->steps;
             step++)
            moves |= (unsigned)(footsteps->cells[step] == cell) << command;
    }
    return moves;
}

/* Where the tile has no room for all the moves, the row under the maze has them. */
static void draw_step(const struct maze_view *view, struct canvas *canvas, int cell,
                      struct look look, unsigned moves)
{
    static const wchar_t fancy[COMMAND_COUNT] = {
        [COMMAND_UP] = L'↑', L'→', L'↓', L'←', [COMMAND_WAIT] = L'•'};
    static const char plain[COMMAND_COUNT] = {
        [COMMAND_UP] = '^', '>', 'v', '<', [COMMAND_WAIT] = '.'};
    wchar_t text[TILE_NOTE_SIZE] = {look.glyphs[0]};
    int length = 1;
    for (int command = 0; command < COMMAND_COUNT; command++)
        if (moves >> command & 1)
            text[length++] = canvas_glyph(canvas, fancy[command], plain[command]);
    /* In ASCII, a shut exit with the move right would read as an open one. */
    bool is_doubled = text[1] != '.' && text[1] == game_tile(view->game, cell);
    if (length > (view->tile ? view->tile : 2) || is_doubled)
        wcscpy(text + 1, canvas->unicode ? L"…" : L"?");
    struct point place = grid_point(view->game->grid, cell);
    struct tile_note note = {text, look.style, .rest = STYLE_FOX};
    if (view->tile >= SIDE_FOR_BOTH && maze_view_is_bare(view, place)) {
        maze_view_put(view, canvas, place, look);
        note = (struct tile_note){text + 1, STYLE_FOX, .chip = true};
    }
    maze_view_write(view, canvas, place, note);
}

void forecast_draw_steps(const struct forecast *forecast, const struct maze_view *view,
                         struct canvas *canvas)
{
    const struct game *game = view->game;
    unsigned safe = 0;
    for (int command = 0; command < COMMAND_COUNT; command++)
        safe |= (unsigned)is_safe(&forecast->prospects[command]) << command;
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        enum style style = enemy_is_dangerous(enemy) ? style_of_tile(enemy->kind) : STYLE_DIM;
        for (int command = 0; command < COMMAND_COUNT; command++) {
            const struct footsteps *footsteps = &forecast->prospects[command].footsteps[i];
            for (int step = 1; safe >> command & 1 && step <= footsteps->steps; step++) {
                int from = footsteps->cells[step - 1], to = footsteps->cells[step];
                struct look look = {{lone_arrow(canvas, game->grid, from, to), L' '},
                                    .style = style};
                unsigned moves = moves_bringing(forecast, i, to);
                if (moves == safe)
                    mark(view, canvas, to, look);
                else
                    draw_step(view, canvas, to, look, moves);
            }
        }
    }
}

void forecast_draw_dangers(const struct forecast *forecast, const struct maze_view *view,
                           struct canvas *canvas)
{
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const struct prospect *prospect = &forecast->prospects[command];
        wchar_t glyph = command == COMMAND_WAIT ? L'!' : canvas_glyph(canvas, L'×', 'X');
        if (prospect->fatal)
            mark(view, canvas, prospect->cell, (struct look){{glyph, L' '}, .style = STYLE_ERROR});
    }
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
        wchar_t onward = lone_arrow(canvas, game->grid, cell, footsteps->cells[step + 1]);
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
    wchar_t glyph = canvas->unicode ? lone_arrow(canvas, game->grid, fox, cell) : L'+';
    mark(view, canvas, cell, (struct look){{glyph, L' '}, STYLE_GOOD, .chip = true});
}

/* Whether an enemy's steps are not the same after every safe move. */
static bool has_a_choice(const struct forecast *forecast, int enemy)
{
    const struct footsteps *first = nullptr;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const struct footsteps *footsteps = &forecast->prospects[command].footsteps[enemy];
        if (!is_safe(&forecast->prospects[command]))
            continue;
        if (first && memcmp(first, footsteps, sizeof *first) != 0)
            return true;
        first = footsteps;
    }
    return false;
}

static struct phrase tell_reply(const struct forecast *forecast, const struct prospect *prospect,
                                const struct game *game, const struct canvas *canvas)
{
    struct phrase reply = {""};
    for (int i = 0; is_safe(prospect) && i < game->enemy_count; i++) {
        const struct footsteps *footsteps = &prospect->footsteps[i];
        if (!has_a_choice(forecast, i))
            continue;
        reply = phrase_format("%s %c%s", reply.text, tile_types[game->enemies[i].kind].first,
                              footsteps->steps ? "" : " stays");
        for (int step = 0; step < footsteps->steps; step++) {
            int way = forecast_way(game->grid, footsteps->cells[step], footsteps->cells[step + 1]);
            reply = phrase_format("%s%lc", reply.text, (wint_t)forecast_arrow(canvas, way));
        }
    }
    return *reply.text ? reply
                       : phrase_format(prospect->fatal  ? " fatal"
                                       : prospect->wins ? " wins"
                                                        : " safe");
}

struct phrase forecast_tell_replies(const struct forecast *forecast, const struct game *game,
                                    const struct canvas *canvas)
{
    struct phrase replies[COMMAND_COUNT] = {}, line = {""};
    bool is_news = false;
    for (int command = 0; command < COMMAND_COUNT; command++) {
        const struct prospect *prospect = &forecast->prospects[command];
        if (prospect->possible)
            replies[command] = tell_reply(forecast, prospect, game, canvas);
        is_news |=
            prospect->possible && !prospect->wins && strcmp(replies[command].text, " safe") != 0;
    }
    for (int command = 0; is_news && command < COMMAND_COUNT; command++) {
        const char *reply = replies[command].text;
        if (!*reply)
            continue;
        line = phrase_format("%s%s%s", line.text, *line.text ? "   " : "",
                             game_command_names[command]);
        for (int other = command + 1; other < COMMAND_COUNT; other++)
            if (strcmp(replies[other].text, reply) == 0) {
                line = phrase_format("%s, %s", line.text, game_command_names[other]);
                replies[other] = (struct phrase){""};
            }
        line = phrase_format("%s:%s", line.text, reply);
    }
    return line;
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
