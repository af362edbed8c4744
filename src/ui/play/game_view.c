/* Lays a running game out for the terminal's size, and draws its maze and its status line. */
#include "ui/play/game_view.h"

#include "base/clock.h"
#include "base/number.h"
#include "ui/widget/wording.h"

#include <inttypes.h>
#include <string.h>

constexpr int64_t LONG_LAG = CLOCK_ONE_SECOND / 2;

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    OTHER_ROWS = 3,
    COLUMNS_AHEAD = 7, /* the tiles always in view on each side of the fox */
    ROWS_AHEAD = 5,
    LEAST_WIDTH_FOR_MINIMAP = 70,
    LEAST_NAME_WIDTH = 8,
    COUNTER_GAP = 2,
};

struct game_view game_view_open(struct game *game, const char *name, enum overlay_mode mode)
{
    return (struct game_view){game, name, .overlay = overlay_new(game, mode),
                              .maze = {.level = game->level,
                                       .game = game,
                                       .shows_intentions = true,
                                       .dotted = game->ruleset->counts_moves}};
}

void game_view_close(struct game_view *view)
{
    overlay_free(view->overlay);
    ground_cache_free(&view->ground);
}

bool game_view_note_tick(struct game_view *view)
{
    overlay_update(view->overlay);
    return feedback_note(&view->feedback, view->game) || view->glides;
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
        phrase_format("Running slow: '%s' cannot plan fast enough for the clock.",
                      algorithm_names[view->game->options.planner.algorithm]);
    if (view->behind)
        canvas_centre(canvas, 0, game_view_keys_row(view), canvas->width, STYLE_WARNING,
                      warning.text);
    return view->behind;
}

void game_view_note_jump(struct game_view *view)
{
    view->feedback = (struct feedback){};
    view->minimap.surveyed = false;
    overlay_update(view->overlay);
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

/* One row more than usual is left below the maze, for a long message. */
static bool enlarge(struct maze_view *maze, const struct canvas *canvas)
{
    maze->area = (struct rect){0, 0, canvas->width, canvas->height - OTHER_ROWS - 1};
    return maze_view_enlarge(maze, canvas);
}

bool game_view_has_pictures(const struct level *level, const struct canvas *canvas)
{
    return enlarge(&(struct maze_view){.level = level}, canvas);
}

static bool lay_out_large(struct game_view *view, const struct canvas *canvas)
{
    struct maze_view *maze = &view->maze;
    if (!enlarge(maze, canvas))
        return false;
    view->frame = canvas_middle(canvas, larger(maze->area.width, USUAL_WIDTH),
                                maze->area.height + OTHER_ROWS + 3);
    maze->area.y = view->frame.y + 1 + (view->frame.height == maze->area.height + OTHER_ROWS + 3);
    return true;
}

/* Returns whether there is room for the minimap, and need of it. */
static bool lay_out_small(struct game_view *view, const struct canvas *canvas)
{
    const struct game *game = view->game;
    struct maze_view *maze = &view->maze;
    struct rect frame = view->frame = frame_for(game->level, canvas);
    maze->area = (struct rect){frame.x, frame.y + 1, frame.width, frame.height - OTHER_ROWS};
    /* Where the terminal has a row to spare, a second line of words covers none of the maze. */
    if (game->level->height == maze->area.height && frame.y + frame.height < canvas->height)
        view->frame.height++;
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
    return has_minimap;
}

/* One of the numbers in the status line. */
struct counter {
    const char *label; /* NULL to leave the counter out */
    enum style style;
    struct phrase value;
};

/* The most needed first. */
enum { MOVES, PAR, SCORE, LIVES, GEMS, LOOSE, CHAIN, KEYS, TIME, BARRICADES, STEPS, COUNTER_COUNT };

/* For where the level's name would otherwise be cut. */
static const char *const brief_labels[COUNTER_COUNT] = {
    [TIME] = "", [BARRICADES] = "Bar.", [STEPS] = "Steps"};

static void fill_counters(const struct game_view *view, struct counter counters[COUNTER_COUNT])
{
    const struct game *game = view->game;
    const struct game_state *state = &game->state;
    bool late = game->rules.par && state->clock > game->rules.par;
    if (game->ruleset->counts_moves) {
        counters[MOVES] = (struct counter){"Moves", late ? STYLE_WARNING : STYLE_STRONG,
                                           phrase_format("%" PRId64, state->clock)};
        counters[PAR] = (struct counter){game->rules.par ? "Par" : nullptr, STYLE_STRONG,
                                         phrase_format("%d", game->rules.par)};
        counters[STEPS] = (struct counter){game->enemy_count ? "Enemy steps" : nullptr, STYLE_HOUND,
                                           phrase_format("%d", game->rules.steps)};
    } else {
        counters[SCORE] = (struct counter){
            "Score", STYLE_STRONG, phrase_format("%" PRId64, view->earlier_points + state->score)};
        counters[LIVES] = (struct counter){"Lives", state->lives > 1 ? STYLE_FOX : STYLE_ERROR,
                                           phrase_format("%d", state->lives)};
        counters[TIME] = (struct counter){"Time", late ? STYLE_PLAIN : STYLE_STRONG,
                                          wording_time(game_milliseconds(state->clock), false)};
        if (game->ruleset->waits)
            counters[TIME] = (struct counter){
                "Turn", counters[TIME].style,
                phrase_format("%" PRId64, wording_turn_of(&game->rules, state->clock))};
        counters[CHAIN] = (struct counter){state->chain ? "Chain" : nullptr, STYLE_STAR,
                                           phrase_format("%d", state->chain)};
    }
    counters[LOOSE] = (struct counter){game->rules.must_pen ? "Loose" : nullptr,
                                       state->loose ? STYLE_HOUND : STYLE_GOOD,
                                       phrase_format("%d", state->loose)};
    counters[GEMS] = (struct counter){
        game->gem_count ? "Gems" : nullptr, state->gems_left ? STYLE_GEM : STYLE_GOOD,
        phrase_format("%d/%d", game->gem_count - state->gems_left, game->gem_count)};
    counters[KEYS] = (struct counter){state->keys ? "Keys" : nullptr, .style = STYLE_STAR};
    for (int key = 0, held = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            counters[KEYS].value.text[held++] = (char)('a' + key);
    counters[BARRICADES] =
        (struct counter){game->rules.barricades ? "Barricades" : nullptr, STYLE_BARRICADE,
                         phrase_format("%d", state->barricades)};
}

static int label_width(const struct canvas *canvas, const struct counter *counter)
{
    return *counter->label ? canvas_text_width(canvas, counter->label) + 1 : 0;
}

static int counter_width(const struct canvas *canvas, const struct counter *counter)
{
    return counter->label ? COUNTER_GAP + label_width(canvas, counter) +
                                canvas_text_width(canvas, counter->value.text)
                          : 0;
}

/* Shortens labels, and then leaves counters out. Returns the room that remains for the name. */
static int fit_counters(const struct canvas *canvas, struct counter counters[COUNTER_COUNT],
                        int room, int name_width)
{
    int spare = room - name_width;
    for (int i = 0; i < COUNTER_COUNT; i++)
        spare -= counter_width(canvas, &counters[i]);
    for (int i = 0; i < COUNTER_COUNT; i++) {
        if (spare < 0 && counters[i].label && brief_labels[i] &&
            strcmp(counters[i].label, "Turn") != 0) {
            spare += counter_width(canvas, &counters[i]);
            counters[i].label = brief_labels[i];
            spare -= counter_width(canvas, &counters[i]);
        }
        int width = counter_width(canvas, &counters[i]);
        if (room - width >= (i <= LOOSE ? 0 : LEAST_NAME_WIDTH))
            room -= width;
        else
            counters[i].label = nullptr;
    }
    return room;
}

static void draw_status(const struct game_view *view, struct canvas *canvas)
{
    struct counter counters[COUNTER_COUNT] = {};
    fill_counters(view, counters);
    struct rect frame = view->frame;
    int room =
        fit_counters(canvas, counters, frame.width - 2, canvas_text_width(canvas, view->name));
    canvas_text(canvas, frame.x + 1, frame.y, room, STYLE_TITLE, view->name);
    int x = frame.x + 1 + room;
    for (int i = 0; i < COUNTER_COUNT; i++) {
        if (!counters[i].label)
            continue;
        x += COUNTER_GAP;
        canvas_text(canvas, x, frame.y, frame.width, STYLE_DIM, counters[i].label);
        x += label_width(canvas, &counters[i]);
        x +=
            canvas_text(canvas, x, frame.y, frame.width, counters[i].style, counters[i].value.text);
    }
}

void game_view_draw(struct game_view *view, struct canvas *canvas)
{
    struct maze_view *maze = &view->maze;
    bool has_minimap = !lay_out_large(view, canvas) && lay_out_small(view, canvas);
    view->glides = maze->tile && !canvas->still && !view->game->ruleset->waits;
    if (canvas->still)
        view->feedback.flourish = (struct flourish){};
    maze->ground = &view->ground;
    maze->textured = overlay_mode(view->overlay) != OVERLAY_SEARCH;
    overlay_decorate(view->overlay, maze, canvas);
    maze_view_draw(maze, canvas);
    feedback_draw(&view->feedback, maze, canvas);
    if (!maze_view_fits(maze))
        minimap_draw_marks(maze, canvas);
    if (has_minimap)
        minimap_draw(&view->minimap, maze, canvas,
                     (struct point){view->frame.x + maze->area.width, maze->area.y});
    draw_status(view, canvas);
}

bool game_view_draw_legend(const struct game_view *view, struct canvas *canvas, bool asked)
{
    int keys = game_view_keys_row(view);
    if (keys + 1 == canvas->height)
        return asked && overlay_draw_legend(view->overlay, canvas, keys - 1);
    overlay_draw_legend(view->overlay, canvas, keys + 1);
    return false;
}
