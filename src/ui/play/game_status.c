#include "ui/play/game_status.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LEAST_NAME_WIDTH = 8, FIELD_GAP = 2, NEAR_EXIT = 2, MOST_OPENING_ROWS = 3 };

struct field {
    const char *label; /* NULL to leave the field out */
    enum style style;
    struct phrase value;
};

/* The most needed first. */
enum { MOVES, PAR, SCORE, LIVES, GEMS, LOOSE, CHAIN, KEYS, TIME, BARRICADES, STEPS, FIELD_COUNT };

/* For where the level's name would otherwise be cut. */
static const char *const brief_labels[FIELD_COUNT] = {
    [TIME] = "", [BARRICADES] = "Bar.", [STEPS] = "Steps"};

static void fill_fields(const struct game_view *view, struct field fields[FIELD_COUNT])
{
    const struct game *game = view->game;
    const struct game_state *state = &game->state;
    bool late = game->rules.par && state->clock > game->rules.par;
    if (game->rules.puzzle) {
        fields[MOVES] = (struct field){"Moves", late ? STYLE_WARNING : STYLE_STRONG,
                                       phrase_format("%" PRId64, state->clock)};
        fields[PAR] = (struct field){game->rules.par ? "Par" : NULL, STYLE_STRONG,
                                     phrase_format("%d", game->rules.par)};
        fields[STEPS] = (struct field){game->enemy_count ? "Enemy steps" : NULL, STYLE_HOUND,
                                       phrase_format("%d", game->rules.steps)};
    } else {
        fields[SCORE] = (struct field){
            "Score", STYLE_STRONG, phrase_format("%" PRId64, view->earlier_points + state->score)};
        fields[LIVES] = (struct field){"Lives", state->lives > 1 ? STYLE_FOX : STYLE_ERROR,
                                       phrase_format("%d", state->lives)};
        fields[TIME] = (struct field){"Time", late ? STYLE_PLAIN : STYLE_STRONG,
                                      wording_time(game_milliseconds(state->clock), false)};
        fields[CHAIN] = (struct field){state->chain ? "Chain" : NULL, STYLE_STAR,
                                       phrase_format("%d", state->chain)};
    }
    fields[LOOSE] =
        (struct field){game->rules.must_pen ? "Loose" : NULL,
                       state->loose ? STYLE_HOUND : STYLE_GOOD, phrase_format("%d", state->loose)};
    fields[GEMS] =
        (struct field){game->gem_count ? "Gems" : NULL, state->gems_left ? STYLE_GEM : STYLE_GOOD,
                       phrase_format("%d/%d", game->gem_count - state->gems_left, game->gem_count)};
    fields[KEYS] = (struct field){state->keys ? "Keys" : NULL, .style = STYLE_STAR};
    for (int key = 0, held = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            fields[KEYS].value.text[held++] = (char)('a' + key);
    fields[BARRICADES] = (struct field){game->rules.barricades ? "Barricades" : NULL,
                                        STYLE_BARRICADE, phrase_format("%d", state->barricades)};
}

static int label_width(const struct canvas *canvas, const struct field *field)
{
    return *field->label ? canvas_text_width(canvas, field->label) + 1 : 0;
}

static int field_width(const struct canvas *canvas, const struct field *field)
{
    return field->label ? FIELD_GAP + label_width(canvas, field) +
                              canvas_text_width(canvas, field->value.text)
                        : 0;
}

/* Shortens labels, and then leaves fields out. Returns the room that remains for the name. */
static int fit_fields(const struct canvas *canvas, struct field fields[FIELD_COUNT], int room,
                      int name_width)
{
    int spare = room - name_width;
    for (int i = 0; i < FIELD_COUNT; i++)
        spare -= field_width(canvas, &fields[i]);
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (spare < 0 && fields[i].label && brief_labels[i]) {
            spare += field_width(canvas, &fields[i]);
            fields[i].label = brief_labels[i];
            spare -= field_width(canvas, &fields[i]);
        }
        int width = field_width(canvas, &fields[i]);
        if (room - width >= (i <= LOOSE ? 0 : LEAST_NAME_WIDTH))
            room -= width;
        else
            fields[i].label = NULL;
    }
    return room;
}

void game_status_draw(const struct game_view *view, struct canvas *canvas)
{
    struct field fields[FIELD_COUNT] = {0};
    fill_fields(view, fields);
    struct rect frame = view->frame;
    int room = fit_fields(canvas, fields, frame.width - 2, canvas_text_width(canvas, view->name));
    canvas_text(canvas, frame.x + 1, frame.y, room, STYLE_TITLE, view->name);
    int x = frame.x + 1 + room;
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!fields[i].label)
            continue;
        x += FIELD_GAP;
        canvas_text(canvas, x, frame.y, frame.width, STYLE_DIM, fields[i].label);
        x += label_width(canvas, &fields[i]);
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

/* Draws text so that it ends above row `below`, on cleared rows. Returns its first row. */
static int draw_above(const struct game_view *view, struct canvas *canvas, int below,
                      enum style style, const char *text)
{
    struct rect area = {view->frame.x, below, view->frame.width, 0};
    area.height = smaller(canvas_wrap(canvas, area, style, text), MOST_OPENING_ROWS);
    area.y -= area.height;
    canvas_fill(canvas, area, STYLE_PLAIN, L' ');
    if (area.height == 1)
        canvas_centre(canvas, area.x, area.y, area.width, style, text);
    else
        canvas_wrap(canvas, area, style, text);
    return area.y;
}

void game_status_draw_opening(const struct game_view *view, struct canvas *canvas, const char *hint,
                              const char *note)
{
    struct point last_row;
    struct rect area = view->maze.area;
    struct point foot = {maze_view_middle(&view->maze).x, view->game->level->height - 1};
    bool ends = !view->maze.tile && maze_view_to_screen(&view->maze, foot, &last_row);
    int below = game_view_keys_row(view);
    int room = below - (ends ? last_row.y + 1 : area.y + area.height);
    struct rect measure = {.width = view->frame.width};
    int hint_rows = canvas_wrap(canvas, measure, STYLE_PLAIN, hint);
    if (*note && hint_rows + canvas_wrap(canvas, measure, STYLE_PLAIN, note) <= room)
        below = draw_above(view, canvas, below, STYLE_DIM, note);
    if (hint_rows <= room)
        draw_above(view, canvas, below, STYLE_PLAIN, hint);
    else
        game_status_draw_message(view, canvas, STYLE_PLAIN, false, hint);
}

bool game_status_draw_legend(const struct game_view *view, struct canvas *canvas, bool asked)
{
    int keys = game_view_keys_row(view);
    if (keys + 1 == canvas->height)
        return asked && overlay_draw_legend(view->overlay, canvas, keys - 1);
    overlay_draw_legend(view->overlay, canvas, keys + 1);
    return false;
}

const char *game_status_goal(const struct game *game)
{
    static const char *const goals[2][2][2] = {
        /* by pen, gems and exit */
        {{"Keep away from the pack.", "Reach the exit."},
         {"Take every gem.", "Take every gem, then reach the exit."}},
        {{"Cut every enemy off from you.", "Cut every enemy off from you, then reach the exit."},
         {"Take every gem, and cut every enemy off from you.",
          "Take every gem, cut every enemy off from you, then reach the exit."}},
    };
    return goals[game->rules.must_pen][game->gem_count > 0][game->exit != GRID_NO_CELL];
}

/* The wave, or none where no enemy heeds it. */
static struct wave heeded_wave(const struct game *game)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (!enemy_types[game->enemies[i].kind].guards)
            return game_wave(game);
    return (struct wave){0};
}

static const char *warning_of(const struct game *game)
{
    struct wave wave = heeded_wave(game);
    if (game->state.horn_left > 0)
        return game->state.horn_left <= GAME_WARNING_TICKS ? "The horn is fading!" : NULL;
    return wave.warning && wave.scatter ? "The chase is about to begin!" : NULL;
}

/* A running fox is past the exit in a moment, so there it is told on the way. */
static bool is_at_shut_exit(const struct game *game)
{
    int cell = game->state.fox.cell;
    if (game->exit == GRID_NO_CELL || game_exit_is_open(game) || game->state.phase == PHASE_READY)
        return false;
    struct point fox = grid_point(game->grid, cell), exit = grid_point(game->grid, game->exit);
    return tile_kind_of(game_tile(game, cell)) == TILE_EXIT ||
           (!game->options.turn_based && abs(fox.x - exit.x) + abs(fox.y - exit.y) <= NEAR_EXIT);
}

static struct phrase what_the_exit_awaits(const struct game *game)
{
    int gems = game->state.gems_left, loose = game->state.loose;
    if (gems)
        return phrase_format("The exit is shut: %d gem%s left.", gems, text_plural(gems));
    return phrase_format("The exit is shut: %d %s still loose.", loose,
                         loose == 1 ? "enemy is" : "enemies are");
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
    else if (is_at_shut_exit(game))
        game_status_draw_message(view, canvas, STYLE_WARNING, false,
                                 what_the_exit_awaits(game).text);
    else if (heeded_wave(game).warning && !game->state.horn_left)
        game_status_draw_message(view, canvas, STYLE_GOOD, false, "The pack is about to scatter.");
    else
        return false;
    return true;
}

/* In whole seconds, or in turns: steps on floor. */
static struct phrase time_left(const struct game *game, int ticks)
{
    enum { SECOND = 1000 * GAME_TICKS_PER_SECOND };
    bool turns = game->options.turn_based;
    int count =
        (int)(((int64_t)ticks * (turns ? game->rules.fox_pace : 1000) + SECOND - 1) / SECOND);
    return turns ? phrase_format("%d turn%s", count, text_plural(count))
                 : phrase_format("%2ds", count);
}

void game_status_draw_timers(const struct game_view *view, struct canvas *canvas, int chain_points)
{
    const struct game *game = view->game;
    const struct game_state *state = &game->state;
    struct wave wave = heeded_wave(game);
    struct phrase chain = phrase_format("Chain +%d, ends in", chain_points);
    bool counts_barricade = game->options.turn_based && state->standing_count;
    const struct {
        const char *label;
        int ticks;
    } timers[] = {
        /* the most needed first */
        {"Gates swap in", game_gate_countdown(game)},
        {"Horn", state->horn_left},
        {"Safe", state->safety_left},
        {"Barricade", counts_barricade ? state->standing[0].ticks_left : 0},
        {chain_points > 0 ? chain.text : "Chain ends in", state->chain_left},
        {wave.scatter ? "Scatter" : "Chase", wave.ticks_left},
    };
    struct phrase parts[COUNT_OF(timers) + 1], row = {""};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(timers); i++)
        if (timers[i].ticks > 0)
            parts[count++] =
                phrase_format("%s %s", timers[i].label, time_left(game, timers[i].ticks).text);
    if (game->rules.par)
        parts[count++] =
            phrase_format("Par %s", wording_time(game_milliseconds(game->rules.par), false).text);
    for (size_t i = 0; i < count; i++) {
        struct phrase longer = phrase_format("%s%s%s", row.text, i ? "    " : "", parts[i].text);
        if (i && canvas_text_width(canvas, longer.text) >
                     smaller(view->frame.width, (int)sizeof row.text - 2))
            break;
        row = longer;
    }
    game_status_draw_message(view, canvas, STYLE_PLAIN, false, row.text);
}
