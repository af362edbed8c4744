#include "ui/widget/menu.h"

#include "base/number.h"

enum { MARGIN = 2, DETAIL_GAP = 3 };
enum { ACTION_PAGE_UP = ACTION_OWN, ACTION_PAGE_DOWN, ACTION_FIRST, ACTION_LAST };

const struct binding menu_bindings[] = {
    BINDINGS_MOVE,
    {ACTION_ACCEPT, "Enter Space", "choose", "choose", nullptr},
    {ACTION_PAGE_UP, "PgUp", "a page up", nullptr, nullptr},
    {ACTION_PAGE_DOWN, "PgDn", "a page down", nullptr, nullptr},
    {ACTION_FIRST, "Home", "the first", nullptr, nullptr},
    {ACTION_LAST, "End", "the last", nullptr, nullptr},
    BINDINGS_LEAVE,
    {},
};

static int detail_width(const struct menu_item *item, const struct canvas *canvas)
{
    return item->detail ? DETAIL_GAP + canvas_text_width(canvas, item->detail) : 0;
}

int menu_width(const struct menu *menu, const struct canvas *canvas)
{
    int widest = 0;
    for (int i = 0; i < menu->count; i++) {
        const struct menu_item *item = &menu->items[i];
        widest =
            larger(widest, canvas_text_width(canvas, item->label) + detail_width(item, canvas));
    }
    return widest + 2 * MARGIN;
}

/* Goes to the first item that can be chosen, looking from `index` in the direction of `step`. */
static void move_to_choice(struct menu *menu, int index, int step)
{
    for (int tried = 0; tried < menu->count; tried++, index += step) {
        index = (index + menu->count) % menu->count;
        if (!menu->items[index].heading) {
            menu->current = index;
            return;
        }
    }
}

static void jump(struct menu *menu, int index)
{
    if (index >= menu->count - 1)
        move_to_choice(menu, menu->count - 1, -1);
    else
        move_to_choice(menu, larger(index, 0), 1);
}

void menu_draw_item(const struct menu_item *item, bool current, struct canvas *canvas,
                    struct rect row)
{
    if (item->heading) {
        canvas_text(canvas, row.x, row.y, row.width, STYLE_KEY_NAME, item->label);
        return;
    }
    if (current) {
        canvas_fill(canvas, row, STYLE_CHOSEN, L' ');
        canvas_put(canvas, row.x, row.y, STYLE_CHOSEN, canvas_glyph(canvas, L'▸', '>'));
    }
    int room = row.width - 2 * MARGIN;
    int label = canvas_text_width(canvas, item->label), detail = detail_width(item, canvas);
    if (label + detail > room && detail > room / 2) /* the longer of the two gives way */
        detail = label < room / 2 ? room - label : room / 2;
    canvas_text(canvas, row.x + MARGIN, row.y, room - detail,
                current        ? STYLE_CHOSEN
                : item->is_dim ? STYLE_DIM
                               : STYLE_PLAIN,
                item->label);
    if (item->detail)
        canvas_text(canvas, row.x + MARGIN + room - detail + DETAIL_GAP, row.y, detail - DETAIL_GAP,
                    current              ? STYLE_CHOSEN
                    : item->detail_style ? item->detail_style
                                         : STYLE_DIM,
                    item->detail);
}

void menu_draw(struct menu *menu, struct canvas *canvas, struct rect area)
{
    menu->area = area;
    jump(menu, menu->current);
    /* One row of context shows a heading above its first item. */
    int context = area.height > 2;
    menu->top = smaller(menu->top, menu->current - context);
    menu->top = larger(menu->top, menu->current + context + 1 - area.height);
    menu->top = clamp(menu->top, 0, larger(menu->count - area.height, 0));
    for (int row = 0; row < area.height && menu->top + row < menu->count; row++)
        menu_draw_item(&menu->items[menu->top + row], menu->top + row == menu->current, canvas,
                       (struct rect){area.x, area.y + row, area.width, 1});
    int edge = area.x + area.width - 1;
    if (menu->top > 0)
        canvas_put(canvas, edge, area.y, STYLE_DIM, canvas_glyph(canvas, L'↑', '^'));
    if (menu->top + area.height < menu->count)
        canvas_put(canvas, edge, area.y + area.height - 1, STYLE_DIM,
                   canvas_glyph(canvas, L'↓', 'v'));
}

static int handle_mouse(struct menu *menu, struct mouse mouse)
{
    if (mouse.action == MOUSE_WHEEL_UP && menu->current > 0 &&
        (menu->current > 1 || !menu->items[0].heading))
        move_to_choice(menu, menu->current - 1, -1);
    if (mouse.action == MOUSE_WHEEL_DOWN)
        jump(menu, menu->current + 1);
    int index = menu->top + mouse.at.y - menu->area.y;
    if (mouse.action != MOUSE_PRESS || mouse.button != MOUSE_LEFT ||
        !rect_contains(menu->area, mouse.at) || index >= menu->count || menu->items[index].heading)
        return ACTION_NONE;
    menu->current = index;
    return ACTION_ACCEPT;
}

int menu_handle(struct menu *menu, struct ui *ui, const struct event *event)
{
    jump(menu, menu->current);
    if (event->kind == EVENT_QUIT)
        return ACTION_BACK;
    if (event->kind == EVENT_MOUSE)
        return handle_mouse(menu, event->mouse);
    for (int i = 0; event->key && i < menu->count; i++)
        if (menu->items[i].key == event->key) {
            menu->current = i;
            return ACTION_ACCEPT;
        }
    int action = bindings_action_any_case(menu_bindings, &ui->settings, event->key);
    if (action == ACTION_UP || action == ACTION_DOWN) {
        int step = action == ACTION_UP ? -1 : 1;
        move_to_choice(menu, menu->current + step, step);
    } else if (action == ACTION_PAGE_UP || action == ACTION_PAGE_DOWN) {
        jump(menu, menu->current + (action == ACTION_PAGE_UP ? -1 : 1) * menu->area.height);
    } else if (action == ACTION_FIRST || action == ACTION_LAST) {
        jump(menu, action == ACTION_FIRST ? 0 : menu->count);
    } else if (action == ACTION_HELP) {
        help_show(ui, &menu->help);
    } else {
        return action == ACTION_QUIT ? ACTION_BACK : action;
    }
    return ACTION_NONE;
}
