#include "ui/editor/actions.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/tile.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>

const struct binding editor_bindings[] = {
    {EDITOR_STEER, "Up Down Left Right Home End PgUp PgDn", NULL, NULL, NULL},
    {EDITOR_STEER, "Shift-Up Shift-Down Shift-Left Shift-Right", NULL, NULL, NULL},
    {ACTION_ACCEPT, "Enter", "pen down or up; finish", NULL, NULL},
    {EDITOR_ERASE, "Delete", "lay floor", NULL, NULL},
    {EDITOR_ERASE, "Backspace", NULL, NULL, NULL},
    {EDITOR_NEXT_BRUSH, "Tab", "the palette's next tile", NULL, NULL},
    {EDITOR_PREVIOUS_BRUSH, "Shift-Tab", NULL, NULL, NULL},
    {EDITOR_TOOL(TOOL_LINE), "Ctrl-L", "start a line", NULL, NULL},
    {EDITOR_TOOL(TOOL_RECTANGLE), "Ctrl-R", "start a rectangle", NULL, NULL},
    {EDITOR_TOOL(TOOL_FILL), "Ctrl-F", "fill", NULL, NULL},
    {EDITOR_TOOL(TOOL_SELECT), "Ctrl-E", "select; or Shift-arrows", NULL, NULL},
    {EDITOR_SELECT_ALL, "Ctrl-A", "select all", NULL, NULL},
    {EDITOR_COPY, "Ctrl-K", "copy", NULL, NULL},
    {EDITOR_CUT, "Ctrl-X", "cut", NULL, NULL},
    {EDITOR_TOOL(TOOL_PASTE), "Ctrl-V", "paste", NULL, NULL},
    {EDITOR_MIRROR, "Ctrl-W", "mirror symmetry", NULL, NULL},
    {EDITOR_SAVE, "Ctrl-S", "save", "save", NULL},
    {EDITOR_UNDO, "Ctrl-U", "undo", "undo", NULL},
    {EDITOR_REDO, "Ctrl-Y", "redo", NULL, NULL},
    {EDITOR_NEXT_FINDING, "Ctrl-N", "next error or warning", NULL, NULL},
    {EDITOR_ROUTES, "Ctrl-O", "enemies' opening routes", NULL, NULL},
    {EDITOR_PLAYTEST, "Ctrl-P F5", "playtest", "play", NULL},
    {EDITOR_SOLVE, "Ctrl-G F6", "solve, and see the win", NULL, NULL},
    {EDITOR_REVIEW, "Ctrl-D F7", "review: devices, difficulty", NULL, NULL},
    {EDITOR_HEADER, "Ctrl-T", "title and other fields", NULL, NULL},
    {ACTION_BACK, "Esc", "cancel, or the menu", "menu", NULL},
    {ACTION_HELP, "? F1", "this help", "help", NULL},
    {ACTION_QUIT, "Ctrl-Q q", "leave", "quit", NULL},
    {0},
};

static const struct {
    int action;
    const char *label;
} menu_rows[] = {
    {EDITOR_PLAYTEST, "Playtest"},
    {EDITOR_SOLVE, "Solve"},
    {EDITOR_REVIEW, "Review"},
    {EDITOR_NEXT_FINDING, "Next error or warning"},
    {EDITOR_ROUTES, "Enemies' routes"},
    {EDITOR_HEADER, "Header fields"},
    {EDITOR_RESIZE, "Resize"},
    {EDITOR_INSERT_ROW, "Insert a row"},
    {EDITOR_INSERT_COLUMN, "Insert a column"},
    {EDITOR_REMOVE_ROW, "Remove this row"},
    {EDITOR_REMOVE_COLUMN, "Remove this column"},
    {EDITOR_TOOL(TOOL_LINE), "Line"},
    {EDITOR_TOOL(TOOL_RECTANGLE), "Rectangle"},
    {EDITOR_TOOL(TOOL_FILL), "Fill"},
    {EDITOR_TOOL(TOOL_SELECT), "Select"},
    {EDITOR_TOOL(TOOL_PASTE), "Paste"},
    {EDITOR_MIRROR, "Mirror"},
    {EDITOR_REDO, "Redo"},
    {EDITOR_SAVE, "Save"},
    {EDITOR_SAVE_AS, "Save as"},
    {ACTION_QUIT, "Leave"},
};

int actions_choose(struct ui *ui, const struct screen *behind)
{
    struct menu_item items[COUNT_OF(menu_rows)];
    struct phrase keys[COUNT_OF(menu_rows)];
    for (size_t i = 0; i < COUNT_OF(menu_rows); i++) {
        keys[i] = bindings_first_key(editor_bindings, &ui->settings, menu_rows[i].action);
        items[i] = (struct menu_item){menu_rows[i].label, keys[i].text,
                                      .key = key_from_name(span_from_text(keys[i].text))};
    }
    struct menu menu = {.items = items, .count = COUNT_OF(items)};
    int chosen = dialog_choose(ui, behind, "Editor", NULL, &menu);
    return chosen < 0 ? ACTION_NONE : menu_rows[chosen].action;
}

void actions_show_help(struct ui *ui)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    fputs("The arrows move. A tile's own character places it, and becomes the brush:\n", stream);
    for (enum tile_kind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        const struct tile_type *type = &tile_types[kind];
        char symbols[] = {type->first, type->first == type->last ? '\0' : '-', type->last, '\0'};
        fprintf(stream, "%-3s %-*s", symbols, kind % 5 ? 11 : 0, type->name);
        fputs(kind % 5 ? "" : "\n", stream);
    }
    fputs("\n\nMouse: the left button draws, the right lays floor, the middle picks a tile.",
          stream);
    buffer_close(&text);
    help_show(ui, &(struct help){"Editor", text.bytes, editor_bindings, true});
    free(text.bytes);
}
