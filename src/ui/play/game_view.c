#include "ui/play/game_view.h"

#include "base/clock.h"
#include "base/number.h"
#include "ui/play/game_status.h"
#include "ui/widget/wording.h"

#define LONG_LAG (CLOCK_SECOND / 2)

enum {
    USUAL_WIDTH = 80,
    USUAL_HEIGHT = 24,
    OTHER_ROWS = 3,
    COLUMNS_AHEAD = 7, /* the tiles always in view on each side of the fox */
    ROWS_AHEAD = 5,
    LEAST_WIDTH_FOR_MINIMAP = 70,
};

struct game_view game_view_open(struct game *game, const char *name, enum overlay_mode mode)
{
    return (struct game_view){
        game, name, .overlay = overlay_new(game, mode),
        .maze = {.level = game->level, .game = game, .shows_intentions = true}};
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

int64_t game_view_deadline(const struct game_view *view, int64_t other)
{
    int64_t due = view->feedback.flourish.due;
    return due && (!other || due < other) ? due : other;
}

bool game_view_pass_time(struct game_view *view)
{
    return flourish_advance(&view->feedback.flourish, clock_now());
}

void game_view_note_jump(struct game_view *view)
{
    view->feedback = (struct feedback){0};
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

void game_view_draw(struct game_view *view, struct canvas *canvas)
{
    struct maze_view *maze = &view->maze;
    bool has_minimap = !lay_out_large(view, canvas) && lay_out_small(view, canvas);
    view->glides = maze->tile && !canvas->still && !view->game->options.turn_based;
    if (canvas->still)
        view->feedback.flourish = (struct flourish){0};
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
    game_status_draw(view, canvas);
}
