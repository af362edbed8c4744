/*
 * From the top: the status line; the panes, with the panel at their right; the legend; the
 * sentence; a lesson's text; the hints. A pane that has no panel to itself has a title and a gauge.
 */
#include "ui/watch_state.h"

#include "base/lines.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOMY_PANE = 50,    /* the panel comes unasked only if it leaves each pane so many columns */
    LEAST_PANE = 14,    /* and not even if asked, below this */
    WIDE_PANE = 36,     /* from here a gauge takes two rows */
    WIDE_SENTENCE = 140 /* from here a sentence takes one */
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

bool watch_panel_fits(const struct canvas *canvas, int lanes)
{
    return canvas->width >= WATCH_PANEL_WIDTH + lanes * ROOMY_PANE;
}

/* At least three rows, so that the maze seldom moves when a page is turned. */
static int lesson_rows(const struct watch *watch, struct canvas *canvas)
{
    char *page = watch_lesson_page(watch, watch->page);
    if (!page)
        return 0;
    int rows = canvas_wrap(canvas, (struct rect){.width = canvas->width - WATCH_PAGE_MARGIN},
                           STYLE_PLAIN, page);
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
    int lanes = watch->hunt->history->lane_count, rows = (lanes + columns - 1) / columns;
    int width = (area.width + 1) / columns, height = area.height / rows;
    for (int i = 0; i < lanes; i++)
        lay_out_pane(&watch->panes[i],
                     (struct rect){area.x + i % columns * width, area.y + i / columns * height,
                                   width - 1, height},
                     lanes > 1 || watch->panel.width == 0);

    struct rect map = watch->panes[0].map;
    int across = 500 * map.width / watch->level->width;
    int down = 1000 * map.height / watch->level->height;
    return across < down ? across : down;
}

void watch_lay_out(struct watch *watch, struct canvas *canvas)
{
    int lanes = watch->hunt->history->lane_count, width = canvas->width;
    int y = canvas->height - 1, rows = lesson_rows(watch, canvas);
    watch->lesson = (struct rect){0, y -= rows, width, rows};
    rows = width >= WIDE_SENTENCE ? 1 : 2;
    watch->sentence = (struct rect){1, y -= rows, width - 2, rows};
    watch->legend_row = --y;

    bool panel = watch->panel_wanted && width >= WATCH_PANEL_WIDTH + lanes * LEAST_PANE;
    struct rect area = {0, 1, width - (panel ? WATCH_PANEL_WIDTH : 0), y - 1};
    watch->panel = (struct rect){area.width, area.y, width - area.width, area.height};

    /* Side by side, unless two rows would show more of the map. */
    int in_one_row = lay_out_panes(watch, area, lanes);
    if (lanes > 2 && in_one_row < 1000 && lay_out_panes(watch, area, 2) <= in_one_row)
        lay_out_panes(watch, area, lanes);
}

/* A map that would be largely out of sight is zoomed out. */
void watch_fit_view(struct watch *watch)
{
    struct canvas *canvas = &watch->ui->canvas;
    watch->panel_wanted = watch_panel_fits(canvas, watch->hunt->history->lane_count);
    watch->zoom = ZOOM_TILES;
    watch_lay_out(watch, canvas);
    struct rect window = watch_window(watch);
    bool cramped =
        3 * window.width < 2 * watch->level->width || 3 * window.height < 2 * watch->level->height;
    if (cramped || watch->hunt->history->lane_count > 2)
        watch->zoom = watch_whole_zoom(watch);
}
