/* The hint bar, and the help: a page of any length, drawn with an offset. */
#include "ui/widget/help.h"

#include "base/number.h"
#include "ui/widget/menu.h"

#include <string.h>

enum { HINT_GAP = 2, PAGE_WIDTH = 78, KEYS_COLUMN = 18, TOPIC_COLUMN = 12 };

struct key_hint {
    struct phrase key;
    const char *text;
    int width; /* with the gap after it */
};

/* A hint for moving up stands for all four moves. */
static struct key_hint hint_of(const struct canvas *canvas, const struct binding *table,
                               const struct binding *row, const struct settings *settings)
{
    struct phrase key = bindings_first_key(table, settings, row->action);
    if (row->action == ACTION_UP && strcmp(key.text, "Up") == 0)
        key = (struct phrase){"Arrows"};
    int width = canvas_text_width(canvas, key.text) + 1 + canvas_text_width(canvas, row->hint);
    return (struct key_hint){key, row->hint, width + HINT_GAP};
}

void help_draw_hints(struct canvas *canvas, int y, const struct binding *table,
                     const struct settings *settings)
{
    enum { MOST_HINTS = 32, KEPT_TO_THE_END = 2 };
    struct key_hint hints[MOST_HINTS];
    int count = 0, total = -HINT_GAP;
    for (const struct binding *row = table; row->action && count < MOST_HINTS; row++)
        if (row->hint) {
            hints[count] = hint_of(canvas, table, row, settings);
            total += hints[count++].width;
        }
    for (int i = count - 1 - KEPT_TO_THE_END; i >= 0 && total > canvas->width; i--) {
        total -= hints[i].width;
        hints[i] = (struct key_hint){.text = ""};
    }
    int x = larger((canvas->width - total) / 2, 0);
    for (int i = 0; i < count; i++) {
        int used =
            canvas_text(canvas, x, y, canvas->width - x, STYLE_KEY_NAME, hints[i].key.text) + 1;
        canvas_text(canvas, x + used, y, canvas->width - x - used, STYLE_DIM, hints[i].text);
        x += hints[i].width;
    }
}

struct page {
    struct help help;
    const struct settings *settings;
    int top, rows, length; /* the first row shown, how many are shown, and how many there are */
};

/* In two columns where they fit. Returns the rows used. */
static int draw_keys(const struct page *page, struct canvas *canvas, struct rect area)
{
    int widest_keys = 0, widest_help = 0, count = 0;
    for (const struct binding *row = page->help.keys; row->action; row++)
        if (row->help) {
            const char *keys = bindings_keys(row, page->settings);
            widest_keys = larger(widest_keys, canvas_text_width(canvas, keys));
            widest_help = larger(widest_help, canvas_text_width(canvas, row->help));
            count++;
        }
    int indent = smaller(widest_keys, KEYS_COLUMN) + 2;
    bool two_columns = 2 * (indent + widest_help) + 2 <= area.width;
    int width = two_columns ? area.width / 2 : area.width;
    int x = area.x, y = 0, rows = 0, drawn = 0;
    for (const struct binding *row = page->help.keys; row->action; row++) {
        if (!row->help)
            continue;
        if (two_columns && drawn++ == (count + 1) / 2) {
            x += width;
            y = 0;
        }
        canvas_text(canvas, x, area.y + y, indent - 2, STYLE_KEY_NAME,
                    bindings_keys(row, page->settings));
        y += canvas_wrap(canvas, (struct rect){x + indent, area.y + y, width - indent, area.height},
                         STYLE_PLAIN, row->help);
        rows = larger(rows, y);
    }
    return rows;
}

static int draw_page(const struct page *page, struct canvas *canvas, struct rect area)
{
    const struct help *help = &page->help;
    int start = area.y;
    if (help->text)
        area.y += canvas_wrap(canvas, area, STYLE_PLAIN, help->text) + 1;
    for (const struct help_topic *topic = help->topics; topic && topic->name; topic++) {
        struct rect text = {area.x + TOPIC_COLUMN, area.y, area.width - TOPIC_COLUMN, area.height};
        canvas_text(canvas, area.x, area.y, TOPIC_COLUMN, STYLE_TITLE, topic->name);
        area.y += canvas_wrap(canvas, text, STYLE_PLAIN, topic->text) + 1;
    }
    area.y += draw_keys(page, canvas, area) + 1;
    if (help->legend)
        area.y += legend_draw(help->legend, canvas, area) + 1;
    return area.y - start - 1;
}

static void draw(void *state, struct canvas *canvas)
{
    struct page *page = state;
    struct rect area = canvas_middle(canvas, PAGE_WIDTH, 0);
    area.height = INT16_MAX;
    area.y = canvas->height; /* out of sight, to measure it */
    page->length = draw_page(page, canvas, area);
    page->rows = canvas->height - 2;
    page->top = clamp(page->top, 0, larger(page->length - page->rows, 0));
    int spare = larger((page->rows - page->length + 1) / 2, 0);
    area.y = 1 + spare - page->top;
    draw_page(page, canvas, area);

    int last = canvas->height - 1;
    bool more = page->top + page->rows < page->length;
    canvas_fill(canvas, (struct rect){0, 0, canvas->width, 1}, STYLE_BORDER,
                canvas_glyph(canvas, L'─', '-'));
    canvas_print(canvas, area.x + 1, 0, area.width - 1, STYLE_TITLE, " Help: %s ",
                 page->help.title);
    canvas_fill(canvas, (struct rect){0, last, canvas->width, 1}, STYLE_PLAIN, L' ');
    canvas_centre(canvas, 0, last, canvas->width, STYLE_DIM,
                  more ? "Down: more   Esc: back" : "Esc: back");
}

/* How far an event scrolls the page; 0 for any other event. */
static int scroll_of(const struct page *page, const struct event *event)
{
    int action = bindings_action(menu_bindings, page->settings, event->key);
    if (event->kind == EVENT_MOUSE)
        return 3 * ((event->mouse.action == MOUSE_WHEEL_DOWN) -
                    (event->mouse.action == MOUSE_WHEEL_UP));
    /* The page has no length until it is drawn, and a key may come first. */
    if (event->key == KEYCODE_HOME || event->key == KEYCODE_END)
        return event->key == KEYCODE_END ? INT16_MAX : INT16_MIN;
    if (event->key == KEYCODE_PAGE_DOWN || event->key == ' ')
        return page->rows - 1;
    if (event->key == KEYCODE_PAGE_UP)
        return 1 - page->rows;
    return (action == ACTION_DOWN) - (action == ACTION_UP);
}

void help_show(struct ui *ui, const struct help *help)
{
    struct page page = {*help, &ui->settings, .rows = ui->canvas.height - 2};
    page.help.title = help->title ? help->title : "Menus";
    page.help.keys = help->keys ? help->keys : menu_bindings;
    struct screen screen = {.draw = draw, .state = &page, .wants_mouse = true};
    for (;;) {
        struct event event = screen_next(ui, &screen);
        int scroll = scroll_of(&page, &event);
        if (event.kind == EVENT_QUIT || (event.kind == EVENT_KEYBOARD && scroll == 0))
            return;
        page.top += scroll;
    }
}
