/*
 * Where each part of the screen is, and which cells the panes show.
 *
 * From the top: the status line; the panes, with the panel at their right; the legend; the
 * sentence; the verdict on a learner's heuristic; a lesson's text; the hints. A pane that has no
 * panel to itself has a title and a gauge. With room to spare, all but the first and last rows
 * close up round the maps, in the middle.
 */
#include "ui/watch/state.h"

#include "base/lines.h"
#include "base/number.h"

#include <stdlib.h>

enum {
    ROOMY_PANE = 50, /* the panel comes unasked only if it leaves each pane so many columns */
    LEAST_PANE = 14, /* and not even if asked, below this */
    WIDE_PANE = 36,  /* from here a gauge takes two rows */
    SNUG_PANE = 44,  /* a pane closes up no further, to leave room for its figures */
    SNUG_PANEL = 20, /* rows */
    WIDEST_TEXT = 120,
    SENTENCE_ROWS = 2,
};

/* One page of a level's lesson, for the caller to free; NULL past the last. */
char *layout_page(const struct level *level, int page)
{
    const char *text = level->texts[LEVEL_LESSON];
    struct lines lines = lines_start(text ? text : "", text ? strlen(text) : 0);
    for (struct span line; lines_next(&lines, &line);)
        if (page-- == 0)
            return span_copy(line);
    return nullptr;
}

int layout_page_count(const struct level *level)
{
    const char *text = level->texts[LEVEL_LESSON];
    int pages = text && *text;
    for (; text && *text; text++)
        pages += *text == '\n';
    return pages;
}

/* Whether there is room to show the panel unasked. */
bool layout_panel_fits(const struct canvas *canvas, int tracers)
{
    return canvas->width >= LAYOUT_PANEL_WIDTH + tracers * ROOMY_PANE;
}

/* At least three rows, so that the maze seldom moves when a page is turned. */
static int lesson_rows(const struct level *level, int number, struct canvas *canvas, int width)
{
    char *page = layout_page(level, number);
    if (!page)
        return 0;
    int rows =
        canvas_wrap(canvas, (struct rect){.width = width - LAYOUT_PAGE_MARGIN}, STYLE_PLAIN, page);
    free(page);
    return smaller(larger(rows, 3), canvas->height / 3);
}

static void lay_out_pane(struct pane *pane, struct rect area, bool framed)
{
    int title = framed, gauge = !framed ? 0 : area.width >= WIDE_PANE ? 2 : 4;
    if (area.height - title - gauge < 2)
        gauge = 0;
    int map = area.height - title - gauge;
    pane->title = (struct rect){area.x, area.y, area.width, title};
    /* A terminal too small to draw on is laid out too, and some zoom must fit the map there. */
    pane->map = (struct rect){area.x, area.y + title, larger(area.width, 1), larger(map, 1)};
    pane->gauge = (struct rect){area.x, area.y + title + map, area.width, gauge};
}

/* Returns how much of the map a pane has room for, in thousandths of its tighter side. */
static int lay_out_panes(struct layout *layout, const struct hunt *hunt, struct rect area,
                         int columns)
{
    int tracers = hunt->settings.tracer_count, rows = (tracers + columns - 1) / columns;
    int width = (area.width + 1) / columns, height = area.height / rows;
    for (int i = 0; i < tracers; i++)
        lay_out_pane(&layout->panes[i],
                     (struct rect){area.x + i % columns * width, area.y + i / columns * height,
                                   width - 1, height},
                     tracers > 1 || layout->panel.width == 0);

    struct rect map = layout->panes[0].map;
    return smaller(500 * map.width / hunt->game->level->width,
                   1000 * map.height / hunt->game->level->height);
}

/* Side by side, unless two rows would show more of the map. Returns the number of columns. */
static int fill_with_panes(struct layout *layout, const struct hunt *hunt, struct rect area)
{
    int tracers = hunt->settings.tracer_count;
    int in_one_row = lay_out_panes(layout, hunt, area, tracers);
    if (tracers > 2 && in_one_row < 1000 && lay_out_panes(layout, hunt, area, 2) > in_one_row)
        return 2;
    lay_out_panes(layout, hunt, area, tracers);
    return tracers;
}

/* The middle of an area of panes, less what their maps would leave blank. */
static struct rect trim_blank(const struct layout *layout, const struct hunt *hunt, int zoom,
                              struct rect area, int columns)
{
    int rows = (hunt->settings.tracer_count + columns - 1) / columns;
    struct scale scale = maze_view_scale(zoom);
    /* The map keeps a margin of one tile or block all round. */
    struct point needed = scale_size(scale, hunt->game->level->width + 2 * scale.cells.x,
                                     hunt->game->level->height + 2 * scale.cells.y);
    int across = columns * larger(layout->room.width - larger(needed.x, SNUG_PANE), 0);
    int down = rows * larger(layout->room.height - needed.y, 0);
    return (struct rect){area.x + across / 2, area.y + down / 2, area.width - across,
                         area.height - down};
}

void layout_update(struct watch *watch, struct canvas *canvas)
{
    struct layout *layout = &watch->layout;
    const struct hunt *hunt = watch->hunt;
    int tracers = hunt->settings.tracer_count, width = canvas->width;
    int text_width = smaller(width, WIDEST_TEXT), text_x = (width - text_width) / 2;
    int page_rows = lesson_rows(hunt->game->level, watch->page, canvas, text_width);
    int verdict_rows = hunt->heuristic.program ? LAYOUT_VERDICT_ROWS : 0;
    bool panel = watch->panel_wanted && width >= LAYOUT_PANEL_WIDTH + tracers * LEAST_PANE;
    layout->panel.width = panel ? LAYOUT_PANEL_WIDTH : 0;

    struct rect whole = {0, 1, width - layout->panel.width,
                         canvas->height - 3 - SENTENCE_ROWS - verdict_rows - page_rows};
    int columns = fill_with_panes(layout, hunt, whole);
    layout->room = layout->panes[0].map;
    struct rect area = trim_blank(layout, hunt, watch->zoom, whole, columns);
    lay_out_panes(layout, hunt, area, columns);

    int height = smaller(panel ? larger(area.height, SNUG_PANEL) : area.height, whole.height);
    layout->panel = (struct rect){area.x + area.width, whole.y + (whole.height - height) / 2,
                                  layout->panel.width, height};
    layout->legend_row = layout->panel.y + height;
    layout->sentence =
        (struct rect){text_x + 1, layout->legend_row + 1, text_width - 2, SENTENCE_ROWS};
    layout->verdict = (struct rect){layout->sentence.x, layout->sentence.y + SENTENCE_ROWS,
                                    layout->sentence.width, verdict_rows};
    layout->lesson = (struct rect){text_x, layout->verdict.y + verdict_rows, text_width, page_rows};
}

/* The cell inspected: the cursor's, or else the one just expanded, or else the target. */
struct point camera_focus(const struct watch *watch)
{
    const struct game *game = watch->hunt->game;
    struct expansion expansion;
    if (watch->has_cursor)
        return watch->cursor;
    if (tracer_expansion(watch_tracer(watch), &expansion))
        return grid_point(game->grid, expansion.cell);
    struct showing showing = showing_of_tracer(watch_tracer(watch));
    const struct answer *answer = showing_subject(&showing);
    return grid_point(game->grid, answer ? answer->plan.to : game->state.fox.cell);
}

static struct point centre_of(const struct watch *watch)
{
    const struct hunt *hunt = watch->hunt;
    const struct game *game = hunt->game;
    int hunter = hunt->hunter;
    struct expansion expansion;
    if (watch->panned)
        return watch->centre;
    /* One step at a time is worth following; a search in motion would only shake the view. */
    if (tracer_expansion(watch_tracer(watch), &expansion))
        return grid_point(game->grid, watch->timing.pace == PACE_PAUSED
                                          ? expansion.cell
                                          : game->enemies[expansion.hunter].cell);
    bool on_fox = hunter == ROUND_ALL || hunt->by_hand;
    return grid_point(game->grid, on_fox ? game->state.fox.cell : game->enemies[hunter].cell);
}

/* A tracer's pane, as it is to be drawn now. */
struct maze_view camera_view(const struct watch *watch, int tracer)
{
    const struct game *game = watch->hunt->game;
    struct maze_view view = {watch->layout.panes[tracer].map, game->level, game,
                             .zoom = watch->zoom};
    maze_view_centre(&view, centre_of(watch));
    return view;
}

/* Stops following the hunt, and moves by some cells from where `view` is. */
static void scroll(struct watch *watch, const struct maze_view *view, int across, int down)
{
    struct point middle = maze_view_middle(view);
    watch->centre = (struct point){middle.x + across, middle.y + down};
    watch->panned = true;
}

static struct point on_map(const struct level *level, int x, int y)
{
    return (struct point){clamp(x, 0, level->width - 1), clamp(y, 0, level->height - 1)};
}

/* Puts the cursor on the map, and scrolls to keep it in view. */
void camera_move_cursor(struct watch *watch, struct point place)
{
    struct maze_view view = camera_view(watch, 0);
    place = on_map(view.level, place.x, place.y);
    struct point edge = maze_view_nearest(&view, place), block = maze_view_scale(view.zoom).cells;
    /* The view rounds down to a whole block, so a move right or down has to round up. */
    scroll(watch, &view, place.x - edge.x + (place.x > edge.x ? block.x - 1 : 0),
           place.y - edge.y + (place.y > edge.y ? block.y - 1 : 0));
    watch->has_cursor = true;
    watch->cursor = place;
}

/* By a quarter of the view. The cursor is carried along, so that it stays in view. */
void camera_pan(struct watch *watch, int direction)
{
    struct point quarters = level_step((struct point){}, direction, 1);
    struct maze_view view = camera_view(watch, 0);
    struct rect before = maze_view_window(&view);
    scroll(watch, &view, quarters.x * (before.width + 3) / 4, quarters.y * (before.height + 3) / 4);
    struct point after = camera_view(watch, 0).camera, *cursor = &watch->cursor;
    *cursor = on_map(view.level, cursor->x + after.x - before.x, cursor->y + after.y - before.y);
}

static bool shows_whole(const struct watch *watch, int zoom)
{
    const struct level *level = watch->hunt->game->level;
    return maze_view_fits(&(struct maze_view){watch->layout.room, level, .zoom = zoom});
}

/* The closest zoom that shows the whole map, from ZOOM_TILES outward. */
int camera_whole_zoom(const struct watch *watch)
{
    int zoom = ZOOM_TILES;
    while (!shows_whole(watch, zoom))
        zoom++;
    return zoom;
}

/* Out for 1 and in for -1. */
void camera_change_zoom(struct watch *watch, int change)
{
    int zoom = watch->zoom;
    if (change > 0)
        zoom = zoom < 1 ? zoom + 1 : 2 * zoom;
    else
        zoom = zoom < 2 ? zoom - 1 : (zoom + 1) / 2;
    watch->zoom = clamp(zoom, ZOOM_CLOSE, camera_whole_zoom(watch));
    if (watch->has_cursor && watch->panned)
        watch->centre = watch->cursor;
}

/*
 * Sets the panel and the zoom to suit the terminal, the map and the number of planners. A map that
 * would be largely out of sight is zoomed out, and a lesson or a puzzle is as large as will fit.
 */
void layout_fit(struct watch *watch)
{
    int tracers = watch->hunt->settings.tracer_count;
    watch->panel_wanted = layout_panel_fits(&watch->ui->canvas, tracers);
    watch->zoom = ZOOM_TILES;
    layout_update(watch, &watch->ui->canvas);
    struct maze_view view = camera_view(watch, 0);
    struct rect window = maze_view_window(&view);
    bool cramped =
        3 * window.width < 2 * watch->level->width || 3 * window.height < 2 * watch->level->height;
    if (cramped || tracers > 2)
        watch->zoom = camera_whole_zoom(watch);
    if ((watch->layout.lesson.height || level_is_puzzle(watch->level)) &&
        shows_whole(watch, ZOOM_CLOSE))
        watch->zoom = ZOOM_CLOSE;
}
