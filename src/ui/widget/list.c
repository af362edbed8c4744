/* The list with a preview: a menu that owns its texts, in a layout that fills the terminal. */
#include "ui/widget/list.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum { USUAL_WIDTH = 34, LEAST_PREVIEW_WIDTH = 20, WIDEST = 200, TALLEST = 52, CAPTION_ROWS = 2 };

static void hold_current(struct list *list)
{
    list->current = clamp(list->current, 0, list->count - 1);
    list->menu.current = list->places[list->current];
}

static void draw(void *state, struct canvas *canvas)
{
    struct list *list = state;
    struct rect frame = canvas_middle(canvas, WIDEST, TALLEST);
    int width = list->width ? list->width : USUAL_WIDTH;
    bool has_preview = frame.width >= width + LEAST_PREVIEW_WIDTH;
    struct rect rows = {frame.x + 1, frame.y + 1, has_preview ? width : frame.width - 2,
                        frame.height - CAPTION_ROWS - 2};
    int used = canvas_text(canvas, rows.x, frame.y, rows.width, STYLE_TITLE, list->title) + 2;
    struct rect pane = {rows.x + rows.width + 2, rows.y, has_preview ? frame.width - width - 4 : 0,
                        rows.height};
    struct list_areas areas = {
        {rows.x + used, frame.y, rows.width - used, 1}, {pane.x, frame.y, pane.width, 1}, pane};
    hold_current(list);
    const char *caption = list->preview(list->owner, list->current, canvas, areas);
    menu_draw(&list->menu, canvas, rows);

    const char *message = list->message.message;
    caption = *message || !caption ? message : caption;
    struct rect below = {rows.x, rows.y + rows.height, frame.width - 2, CAPTION_ROWS};
    canvas_caption(canvas, below, *message ? list->message_style : STYLE_PLAIN, caption);
    help_draw_hints(canvas, below.y + CAPTION_ROWS, list->keys ? list->keys : menu_bindings,
                    &list->ui->settings);
}

static void add_item(struct list *list, struct menu_item item)
{
    list->menu.items = list->items = memory_reserve(
        list->items, &list->item_capacity, (size_t)list->menu.count + 1, sizeof *list->items);
    list->items[list->menu.count++] = item;
}

void list_add(struct list *list, const char *heading, const char *label)
{
    list->screen = (struct screen){.draw = draw, .state = list, .wants_mouse = true};
    if (heading && (!list->heading || strcmp(heading, list->heading) != 0))
        add_item(list,
                 (struct menu_item){list->heading = text_format("%s", heading), .heading = true});
    list->places = memory_reserve(list->places, &list->place_capacity, (size_t)list->count + 1,
                                  sizeof *list->places);
    list->places[list->count++] = list->menu.count;
    add_item(list, (struct menu_item){.label = text_format("%s", label)});
}

static void replace(const char **text, const char *new_text)
{
    char *copy = new_text ? text_format("%s", new_text) : nullptr;
    free((char *)*text);
    *text = copy;
}

void list_set(struct list *list, int index, const char *label, enum style style, const char *detail)
{
    struct menu_item *item = &list->items[list->places[index]];
    if (label)
        replace(&item->label, label);
    replace(&item->detail, detail);
    item->detail_style = style;
}

void list_dim(struct list *list, int index, bool is_dim)
{
    list->items[list->places[index]].is_dim = is_dim;
}

int list_next(struct list *list)
{
    struct ui *ui = list->ui;
    struct event event = list->event = screen_next(ui, &list->screen);
    hold_current(list);
    if (event.kind == EVENT_KEYBOARD)
        list->message = (struct error){};
    int action = list->keys ? bindings_action(list->keys, &ui->settings, event.key) : ACTION_NONE;
    if (action >= ACTION_OWN)
        return action;

    int before = list->current;
    list->menu.help = list->help;
    list->menu.help.title = list->help.title ? list->help.title : list->title;
    action = menu_handle(&list->menu, ui, &event);
    for (int i = 0; i < list->count; i++)
        if (list->places[i] == list->menu.current)
            list->current = i;
    bool previews =
        list->first_click_previews && event.kind == EVENT_MOUSE && list->current != before;
    return previews ? ACTION_NONE : action;
}

void list_clear(struct list *list)
{
    for (int i = 0; i < list->menu.count; i++) {
        replace(&list->items[i].label, nullptr);
        replace(&list->items[i].detail, nullptr);
    }
    free(list->items);
    free(list->places);
    list->menu.items = list->items = nullptr;
    list->places = nullptr;
    list->heading = nullptr;
    list->item_capacity = list->place_capacity = 0;
    list->count = list->menu.count = 0;
}
