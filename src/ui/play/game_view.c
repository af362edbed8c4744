#include "ui/play/game_view.h"

#include "base/clock.h"
#include "base/memory.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <stdio.h>

#define LONG_LAG (CLOCK_SECOND / 2)

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    OTHER_ROWS = 3,
    COLUMNS_AHEAD = 7, /* the tiles always in view on each side of the fox */
    ROWS_AHEAD = 5,
    LEAST_WIDTH_FOR_MINIMAP = 70,
    LEAST_NAME_WIDTH = 8,
    FIELD_GAP = 2,
};

struct game_view game_view_open(struct game *game, const char *name, enum overlay_mode mode)
{
    return (struct game_view){game, name, .overlay = overlay_new(game, mode),
                              .maze = {.level = game->level, .game = game}};
}

void game_view_close(struct game_view *view)
{
    overlay_free(view->overlay);
}

bool game_view_note_tick(struct game_view *view)
{
    overlay_update(view->overlay);
    return feedback_note(&view->feedback, view->game);
}

bool game_view_note_effort(struct game_view *view, int64_t spent, int64_t allowed)
{
    bool was_behind = view->behind;
    view->lag += spent - allowed;
    view->lag = view->lag < 0 ? 0 : view->lag > LONG_LAG ? LONG_LAG : view->lag;
    view->behind = was_behind ? view->lag > 0 : view->lag == LONG_LAG;
    return view->behind != was_behind;
}

bool game_view_draw_lag(const struct game_view *view, struct canvas *canvas)
{
    struct phrase warning =
        wording_format("Running slow: '%s' cannot plan fast enough for the clock.",
                       algorithm_names[view->game->options.planner.algorithm]);
    if (view->behind)
        canvas_centre(canvas, 0, game_view_keys_row(view), canvas->width, STYLE_WARNING,
                      warning.text);
    return view->behind;
}

void game_view_note_jump(struct game_view *view)
{
    view->feedback = (struct feedback){0};
    view->minimap.surveyed = false;
    overlay_update(view->overlay);
}

struct field {
    const char *label; /* NULL to leave the field out */
    enum style style;
    struct phrase value;
};

enum { SCORE, LIVES, GEMS, KEYS, TIME, BARRICADES, FIELD_COUNT }; /* the most needed first */

static void fill_fields(const struct game_view *view, struct field fields[FIELD_COUNT])
{
    const struct game *game = view->game;
    const struct game_state *state = &game->state;
    fields[SCORE] = (struct field){"Score", STYLE_STRONG,
                                   wording_format("%" PRId64, view->earlier_points + state->score)};
    fields[LIVES] = (struct field){"Lives", state->lives > 1 ? STYLE_FOX : STYLE_ERROR,
                                   wording_format("%d", state->lives)};
    fields[GEMS] = (struct field){
        game->gem_count ? "Gems" : NULL, state->gems_left ? STYLE_GEM : STYLE_GOOD,
        wording_format("%d/%d", game->gem_count - state->gems_left, game->gem_count)};
    fields[KEYS] = (struct field){state->keys ? "Keys" : NULL, .style = STYLE_STAR};
    for (int key = 0, held = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            fields[KEYS].value.text[held++] = (char)('a' + key);
    bool late = game->rules.par && state->clock > game->rules.par;
    fields[TIME] = (struct field){"Time", late ? STYLE_PLAIN : STYLE_STRONG,
                                  wording_time(game_milliseconds(state->clock), false)};
    fields[BARRICADES] = (struct field){game->rules.barricades ? "Barricades" : NULL,
                                        STYLE_BARRICADE, wording_format("%d", state->barricades)};
}

static void draw_status(const struct game_view *view, struct canvas *canvas)
{
    struct field fields[FIELD_COUNT];
    fill_fields(view, fields);
    struct rect frame = view->frame;
    int room = frame.width - 2;
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!fields[i].label)
            continue;
        int width = FIELD_GAP + canvas_text_width(canvas, fields[i].label) + 1 +
                    canvas_text_width(canvas, fields[i].value.text);
        if (room - width >= (i <= GEMS ? 0 : LEAST_NAME_WIDTH))
            room -= width;
        else
            fields[i].label = NULL;
    }
    canvas_text(canvas, frame.x + 1, frame.y, room, STYLE_TITLE, view->name);
    int x = frame.x + 1 + room;
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!fields[i].label)
            continue;
        x += FIELD_GAP;
        x += canvas_text(canvas, x, frame.y, frame.width, STYLE_DIM, fields[i].label) + 1;
        x += canvas_text(canvas, x, frame.y, frame.width, fields[i].style, fields[i].value.text);
    }
}

/* In a large terminal the parts stay together, within a glance of the maze. */
static struct rect frame_for(const struct level *level, const struct canvas *canvas)
{
    int width = 2 * level->width + 2, height = level->height + OTHER_ROWS;
    if (height > canvas->height)
        width += MINIMAP_WIDTH;
    return canvas_middle(canvas, width > USUAL_WIDTH ? width : USUAL_WIDTH,
                         height > USUAL_HEIGHT ? height : USUAL_HEIGHT);
}

void game_view_draw(struct game_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    struct maze_view *maze = &view->maze;
    struct rect frame = view->frame = frame_for(game->level, canvas);
    maze->area = (struct rect){frame.x, frame.y + 1, frame.width, frame.height - OTHER_ROWS};
    bool scrolls = !maze_view_fits(maze);
    bool has_minimap =
        scrolls && frame.width >= LEAST_WIDTH_FOR_MINIMAP && maze->area.height >= MINIMAP_HEIGHT;
    if (has_minimap)
        maze->area.width -= MINIMAP_WIDTH;
    else if (2 * game->level->width + 2 <= frame.width &&
             (frame.width / 2 - game->level->width) % 2)
        maze->area.x++, maze->area.width -= 2; /* half a tile, to the true middle */
    maze_view_leap(maze, grid_point(game->grid, game->state.fox.cell),
                   (struct point){COLUMNS_AHEAD, ROWS_AHEAD});

    overlay_decorate(view->overlay, maze, canvas);
    maze_view_draw(maze, canvas);
    feedback_draw(&view->feedback, maze, canvas);
    if (scrolls)
        minimap_draw_marks(maze, canvas);
    if (has_minimap)
        minimap_draw(&view->minimap, maze, canvas,
                     (struct point){frame.x + maze->area.width, maze->area.y});
    draw_status(view, canvas);
}

void game_view_draw_message(const struct game_view *view, struct canvas *canvas, enum style style,
                            bool urgent, const char *text)
{
    struct rect row = {view->frame.x, game_view_keys_row(view) - 1, view->frame.width, 1};
    int width = canvas_text_width(canvas, text);
    if (urgent) {
        struct rect bar = canvas_middle(canvas, width + 4, 1);
        bar.y = row.y;
        canvas_fill(canvas, bar, style, L' ');
        canvas_centre(canvas, bar.x, bar.y, bar.width, style, text);
        canvas_finish(canvas, bar, FINISH_CHIP);
        return;
    }
    /* A long one may take a second row, if the maze has left it free. */
    bool row_above_is_free =
        view->maze.camera.y + view->maze.area.height > view->game->level->height;
    struct rect both = {row.x + 1, row.y - 1, row.width - 2, 2};
    if (width > row.width && row_above_is_free)
        canvas_wrap(canvas, both, style, text);
    else
        canvas_centre(canvas, row.x, row.y, row.width, style, text);
}

static const char *warning_of(const struct game *game)
{
    struct wave wave = game_wave(game);
    if (game->state.horn_left > 0)
        return game->state.horn_left <= GAME_WARNING_TICKS ? "The horn is fading!" : NULL;
    return wave.warning && wave.scatter && game->enemy_count ? "The chase is about to begin!"
                                                             : NULL;
}

bool game_view_draw_news(const struct game_view *view, struct canvas *canvas)
{
    static const char *const endings[PHASE_COUNT] = {
        [PHASE_CAUGHT] = "Caught!", [PHASE_WON] = "You win!", [PHASE_LOST] = "Caught! Game over"};
    const struct game *game = view->game;
    const struct feedback *feedback = &view->feedback;
    enum game_phase phase = game->state.phase;
    if (endings[phase])
        game_view_draw_message(view, canvas, phase == PHASE_WON ? STYLE_GOOD : STYLE_ERROR, true,
                               endings[phase]);
    else if (warning_of(game))
        game_view_draw_message(view, canvas, STYLE_WARNING, true, warning_of(game));
    else if (feedback->words)
        game_view_draw_message(view, canvas, feedback->words_style, false, feedback->words);
    else if (game_wave(game).warning && game->enemy_count && !game->state.horn_left)
        game_view_draw_message(view, canvas, STYLE_GOOD, false, "The pack is about to scatter.");
    else
        return false;
    return true;
}

void game_view_draw_timers(const struct game_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    struct wave wave = game_wave(game);
    const struct {
        const char *label;
        int ticks;
    } timers[] = {
        {wave.scatter ? "Scatter" : "Chase", game->enemy_count ? wave.ticks_left : 0},
        {"Horn", game->state.horn_left},
        {"Gates swap in", game_gate_countdown(game)},
        {"Safe", game->state.safety_left},
    };
    char text[256] = "";
    size_t used = 0;
    for (size_t i = 0; i < COUNT_OF(timers); i++)
        if (timers[i].ticks > 0)
            used += snprintf(text + used, sizeof text - used, "%s%s %2ds", used ? "    " : "",
                             timers[i].label,
                             (timers[i].ticks + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND);
    if (game->rules.par)
        snprintf(text + used, sizeof text - used, "%sPar %s", used ? "    " : "",
                 wording_time(game_milliseconds(game->rules.par), false).text);
    game_view_draw_message(view, canvas, STYLE_PLAIN, false, text);
}
