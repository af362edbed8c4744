/*
 * From the top: the status line; the panes, with the panel at their right; the legend; the
 * sentence; a lesson's text; the hints. A pane that has no panel to itself has a title and a gauge.
 * With room to spare, all but the first and last rows close up round the maps, in the middle.
 */
#include "ui/watch/state.h"

#include "base/lines.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOMY_PANE = 50, /* the panel comes unasked only if it leaves each pane so many columns */
    LEAST_PANE = 14, /* and not even if asked, below this */
    WIDE_PANE = 36,  /* from here a gauge takes two rows */
    SNUG_PANE = 44,  /* a pane closes up no further, to leave room for its figures */
    SNUG_PANEL = 20, /* rows */
    WIDEST_TEXT = 120,
    SENTENCE_ROWS = 2,
};

char *watch_lesson_page(const struct watch *watch, int page)
{
    const char *text = watch->level->texts[LEVEL_LESSON];
    struct lines lines = lines_start(text ? text : "", text ? strlen(text) : 0);
    for (struct span line; lines_next(&lines, &line);)
        if (page-- == 0)
            return span_copy(line);
    return NULL;
}

int watch_lesson_pages(const struct watch *watch)
{
    const char *text = watch->level->texts[LEVEL_LESSON];
    int pages = text && *text;
    for (; text && *text; text++)
        pages += *text == '\n';
    return pages;
}

bool watch_panel_fits(const struct canvas *canvas, int tracers)
{
    return canvas->width >= WATCH_PANEL_WIDTH + tracers * ROOMY_PANE;
}

/* At least three rows, so that the maze seldom moves when a page is turned. */
static int lesson_rows(const struct watch *watch, struct canvas *canvas, int width)
{
    char *page = watch_lesson_page(watch, watch->page);
    if (!page)
        return 0;
    int rows =
        canvas_wrap(canvas, (struct rect){.width = width - WATCH_PAGE_MARGIN}, STYLE_PLAIN, page);
    free(page);
    rows = rows < 3 ? 3 : rows;
    return rows < canvas->height / 3 ? rows : canvas->height / 3;
}

static void lay_out_pane(struct watch_pane *pane, struct rect area, bool framed)
{
    int title = framed, gauge = !framed ? 0 : area.width >= WIDE_PANE ? 2 : 4;
    if (area.height - title - gauge < 2)
        gauge = 0;
    int map = area.height - title - gauge;
    pane->title = (struct rect){area.x, area.y, area.width, title};
    pane->map = (struct rect){area.x, area.y + title, area.width, map > 1 ? map : 1};
    pane->gauge = (struct rect){area.x, area.y + title + map, area.width, gauge};
}

/* Returns how much of the map a pane has room for, in thousandths of its tighter side. */
static int lay_out_panes(struct watch *watch, struct rect area, int columns)
{
    int tracers = watch->hunt->history->tracer_count, rows = (tracers + columns - 1) / columns;
    int width = (area.width + 1) / columns, height = area.height / rows;
    for (int i = 0; i < tracers; i++)
        lay_out_pane(&watch->panes[i],
                     (struct rect){area.x + i % columns * width, area.y + i / columns * height,
                                   width - 1, height},
                     tracers > 1 || watch->panel.width == 0);

    struct rect map = watch->panes[0].map;
    int across = 500 * map.width / watch->level->width;
    int down = 1000 * map.height / watch->level->height;
    return across < down ? across : down;
}

/* Side by side, unless two rows would show more of the map. Returns the number of columns. */
static int fill_with_panes(struct watch *watch, struct rect area)
{
    int tracers = watch->hunt->history->tracer_count;
    int in_one_row = lay_out_panes(watch, area, tracers);
    if (tracers > 2 && in_one_row < 1000 && lay_out_panes(watch, area, 2) > in_one_row)
        return 2;
    lay_out_panes(watch, area, tracers);
    return tracers;
}

/* The middle of an area of panes, less what their maps would leave blank. */
static struct rect close_up(const struct watch *watch, struct rect area, int columns)
{
    int rows = (watch->hunt->history->tracer_count + columns - 1) / columns;
    struct point needed = watch_map_size(watch, watch->zoom);
    int across = watch->room.x - (needed.x > SNUG_PANE ? needed.x : SNUG_PANE);
    int down = watch->room.y - needed.y;
    across = across > 0 ? across * columns : 0;
    down = down > 0 ? down * rows : 0;
    return (struct rect){area.x + across / 2, area.y + down / 2, area.width - across,
                         area.height - down};
}

void watch_lay_out(struct watch *watch, struct canvas *canvas)
{
    int tracers = watch->hunt->history->tracer_count, width = canvas->width;
    int text_width = width < WIDEST_TEXT ? width : WIDEST_TEXT, text_x = (width - text_width) / 2;
    int page_rows = lesson_rows(watch, canvas, text_width);
    bool panel = watch->panel_wanted && width >= WATCH_PANEL_WIDTH + tracers * LEAST_PANE;
    watch->panel.width = panel ? WATCH_PANEL_WIDTH : 0;

    struct rect whole = {0, 1, width - watch->panel.width,
                         canvas->height - 3 - SENTENCE_ROWS - page_rows};
    int columns = fill_with_panes(watch, whole);
    watch->room = (struct point){watch->panes[0].map.width, watch->panes[0].map.height};
    struct rect area = close_up(watch, whole, columns);
    lay_out_panes(watch, area, columns);

    int height = panel && area.height < SNUG_PANEL ? SNUG_PANEL : area.height;
    height = height < whole.height ? height : whole.height;
    watch->panel = (struct rect){area.x + area.width, whole.y + (whole.height - height) / 2,
                                 watch->panel.width, height};
    watch->legend_row = watch->panel.y + height;
    watch->sentence =
        (struct rect){text_x + 1, watch->legend_row + 1, text_width - 2, SENTENCE_ROWS};
    watch->lesson = (struct rect){text_x, watch->sentence.y + SENTENCE_ROWS, text_width, page_rows};
}

/* A map that would be largely out of sight is zoomed out, and a lesson is as large as will fit. */
void watch_fit_view(struct watch *watch)
{
    struct canvas *canvas = &watch->ui->canvas;
    watch->panel_wanted = watch_panel_fits(canvas, watch->hunt->history->tracer_count);
    watch->zoom = ZOOM_TILES;
    watch_lay_out(watch, canvas);
    struct rect window = watch_window(watch);
    bool cramped =
        3 * window.width < 2 * watch->level->width || 3 * window.height < 2 * watch->level->height;
    if (cramped || watch->hunt->history->tracer_count > 2)
        watch->zoom = watch_whole_zoom(watch);
    if (watch->lesson.height && watch_shows_whole(watch, ZOOM_CLOSE))
        watch->zoom = ZOOM_CLOSE;
}
