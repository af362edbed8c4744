#include "ui/play/game_status.h"

#include "base/memory.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <stdio.h>

enum { LEAST_NAME_WIDTH = 8, FIELD_GAP = 2 };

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

void game_status_draw(const struct game_view *view, struct canvas *canvas)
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

void game_status_draw_message(const struct game_view *view, struct canvas *canvas, enum style style,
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

bool game_status_draw_news(const struct game_view *view, struct canvas *canvas)
{
    static const char *const endings[PHASE_COUNT] = {
        [PHASE_CAUGHT] = "Caught!", [PHASE_WON] = "You win!", [PHASE_LOST] = "Caught! Game over"};
    const struct game *game = view->game;
    const struct feedback *feedback = &view->feedback;
    enum game_phase phase = game->state.phase;
    if (endings[phase])
        game_status_draw_message(view, canvas, phase == PHASE_WON ? STYLE_GOOD : STYLE_ERROR, true,
                                 endings[phase]);
    else if (warning_of(game))
        game_status_draw_message(view, canvas, STYLE_WARNING, true, warning_of(game));
    else if (feedback->words)
        game_status_draw_message(view, canvas, feedback->words_style, false, feedback->words);
    else if (game_wave(game).warning && game->enemy_count && !game->state.horn_left)
        game_status_draw_message(view, canvas, STYLE_GOOD, false, "The pack is about to scatter.");
    else
        return false;
    return true;
}

void game_status_draw_timers(const struct game_view *view, struct canvas *canvas)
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
    game_status_draw_message(view, canvas, STYLE_PLAIN, false, text);
}
