#include "ui/watch/layout.h"

#include "base/lines.h"
#include "base/number.h"
#include "ui/map/maze_view.h"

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

char *layout_page(const struct level *level, int page)
{
    const char *text = level->texts[LEVEL_LESSON];
    struct lines lines = lines_start(text ? text : "", text ? strlen(text) : 0);
    for (struct span line; lines_next(&lines, &line);)
        if (page-- == 0)
            return span_copy(line);
    return NULL;
}

int layout_page_count(const struct level *level)
{
    const char *text = level->texts[LEVEL_LESSON];
    int pages = text && *text;
    for (; text && *text; text++)
        pages += *text == '\n';
    return pages;
}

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
    rows = rows < 3 ? 3 : rows;
    return rows < canvas->height / 3 ? rows : canvas->height / 3;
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
    int across = 500 * map.width / hunt->game->level->width;
    int down = 1000 * map.height / hunt->game->level->height;
    return across < down ? across : down;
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
    int across = layout->room.width - (needed.x > SNUG_PANE ? needed.x : SNUG_PANE);
    int down = layout->room.height - needed.y;
    across = across > 0 ? across * columns : 0;
    down = down > 0 ? down * rows : 0;
    return (struct rect){area.x + across / 2, area.y + down / 2, area.width - across,
                         area.height - down};
}

void layout_update(struct layout *layout, struct canvas *canvas, const struct hunt *hunt, int zoom,
                   int page)
{
    int tracers = hunt->settings.tracer_count, width = canvas->width;
    int text_width = width < WIDEST_TEXT ? width : WIDEST_TEXT, text_x = (width - text_width) / 2;
    int page_rows = lesson_rows(hunt->game->level, page, canvas, text_width);
    int verdict_rows = hunt->estimator.program ? LAYOUT_VERDICT_ROWS : 0;
    bool panel = layout->panel_wanted && width >= LAYOUT_PANEL_WIDTH + tracers * LEAST_PANE;
    layout->panel.width = panel ? LAYOUT_PANEL_WIDTH : 0;

    struct rect whole = {0, 1, width - layout->panel.width,
                         canvas->height - 3 - SENTENCE_ROWS - verdict_rows - page_rows};
    int columns = fill_with_panes(layout, hunt, whole);
    layout->room = layout->panes[0].map;
    struct rect area = trim_blank(layout, hunt, zoom, whole, columns);
    lay_out_panes(layout, hunt, area, columns);

    int height = panel && area.height < SNUG_PANEL ? SNUG_PANEL : area.height;
    height = height < whole.height ? height : whole.height;
    layout->panel = (struct rect){area.x + area.width, whole.y + (whole.height - height) / 2,
                                  layout->panel.width, height};
    layout->legend_row = layout->panel.y + height;
    layout->sentence =
        (struct rect){text_x + 1, layout->legend_row + 1, text_width - 2, SENTENCE_ROWS};
    layout->verdict = (struct rect){layout->sentence.x, layout->sentence.y + SENTENCE_ROWS,
                                    layout->sentence.width, verdict_rows};
    layout->lesson = (struct rect){text_x, layout->verdict.y + verdict_rows, text_width, page_rows};
}
