/* The editor's menu, its help, and the boxes that ask for header fields and a size. */
#include "ui/editor/state.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/edit/header_edit.h"
#include "level/edit/reshape.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    int action;
    const char *label;
} commands[] = {
    {EDITOR_PLAYTEST, "Playtest"},
    {EDITOR_SOLVE, "Solve"},
    {EDITOR_NEXT_FINDING, "Next error or warning"},
    {EDITOR_ROUTES, "Enemies' routes"},
    {EDITOR_HEADER, "Header fields"},
    {EDITOR_RESIZE, "Resize"},
    {EDITOR_INSERT_ROW, "Insert a row"},
    {EDITOR_INSERT_COLUMN, "Insert a column"},
    {EDITOR_REMOVE_ROW, "Remove this row"},
    {EDITOR_REMOVE_COLUMN, "Remove this column"},
    {EDITOR_TOOL + TOOL_LINE, "Line"},
    {EDITOR_TOOL + TOOL_RECTANGLE, "Rectangle"},
    {EDITOR_TOOL + TOOL_FILL, "Fill"},
    {EDITOR_TOOL + TOOL_SELECT, "Select"},
    {EDITOR_TOOL + TOOL_PASTE, "Paste"},
    {EDITOR_MIRROR, "Mirror"},
    {EDITOR_REDO, "Redo"},
    {EDITOR_SAVE, "Save"},
    {EDITOR_SAVE_AS, "Save as"},
    {ACTION_QUIT, "Leave"},
};

int editor_choose_action(struct editor *editor)
{
    struct menu_item items[COUNT_OF(commands)];
    struct key_name keys[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        keys[i] = bindings_first_key(editor_bindings, &editor->ui->settings, commands[i].action);
        items[i] = (struct menu_item){
            commands[i].label, keys[i].text,
            .key = key_from_name((struct span){keys[i].text, strlen(keys[i].text)})};
    }
    struct menu menu = {.items = items, .count = COUNT_OF(items)};
    int chosen = dialog_choose(editor->ui, &editor->screen, "Editor", NULL, &menu);
    return chosen < 0 ? ACTION_NONE : commands[chosen].action;
}

void editor_show_help(struct editor *editor)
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
    help_show(editor->ui, &(struct help){"Editor", text.bytes, editor_bindings, true});
    free(text.bytes);
}

typedef bool text_taker(struct editor *editor, int which, const char *text, struct error *error);

/* Asks until `take` accepts the answer, which is then one step to undo, or the user gives up. */
static void ask(struct editor *editor, const char *title, struct span initial, text_taker *take,
                int which)
{
    struct error error;
    char *text = span_copy(initial);
    for (;;) {
        char *answer = dialog_prompt(editor->ui, &editor->screen, title, text);
        free(text);
        text = answer;
        if (!text || take(editor, which, text, &error))
            break;
        dialog_message(editor->ui, &editor->screen, "Not changed", error.message);
    }
    free(text);
    document_commit(editor->document, editor->cursor);
    editor_move(editor, editor->cursor);
}

static bool take_field(struct editor *editor, int key, const char *text, struct error *error)
{
    return header_edit_set(editor->document, key, text, error);
}

/* A value as the file has it or, in brackets, the default. The caller frees it. */
static char *describe_field(const struct editor *editor, const struct level *defaults, int key)
{
    enum { SHOWN = 36 };
    struct span value = header_edit_get(editor->document, key);
    size_t size = value.size;
    while (size > SHOWN || (size < value.size && (value.start[size] & 0xc0) == 0x80 && size))
        size = size > SHOWN ? SHOWN : size - 1;
    char *usual = header_get(defaults, key);
    char *text = value.size
                     ? text_format("%.*s%s", (int)size, value.start, size < value.size ? "..." : "")
                     : text_format("(%s)", *usual ? usual : "none");
    free(usual);
    return text;
}

/* The fields for play come first, and those for lessons last. */
static int field_at(int index)
{
    enum { FOR_PLAY = LEVEL_CHAPTER + 1 };
    if (index < FOR_PLAY)
        return index;
    index -= FOR_PLAY;
    return index < LEVEL_NUMBER_COUNT ? LEVEL_TEXT_COUNT + index
                                      : FOR_PLAY + index - LEVEL_NUMBER_COUNT;
}

void editor_edit_header(struct editor *editor)
{
    struct level *defaults = level_new(1, 1);
    struct menu_item items[HEADER_KEY_COUNT];
    struct menu menu = {.items = items, .count = HEADER_KEY_COUNT};
    for (int chosen = 0; chosen >= 0;) {
        char *values[HEADER_KEY_COUNT];
        for (int i = 0; i < HEADER_KEY_COUNT; i++) {
            values[i] = describe_field(editor, defaults, field_at(i));
            items[i] = (struct menu_item){header_keys[field_at(i)].name, .detail = values[i]};
        }
        chosen = dialog_choose(editor->ui, &editor->screen, "Header",
                               "Enter changes a field. Defaults are in brackets.", &menu);
        for (int i = 0; i < HEADER_KEY_COUNT; i++)
            free(values[i]);
        if (chosen >= 0) {
            int key = field_at(chosen);
            char *title = text_format("%s: %s", header_keys[key].name, header_keys[key].help);
            ask(editor, title, header_edit_get(editor->document, key), take_field, key);
            free(title);
        }
    }
    level_free(defaults);
}

static bool take_line(struct editor *editor, int number, const char *text, struct error *error)
{
    return header_edit_set_line(editor->document, number, text, error);
}

void editor_mend_line(struct editor *editor, int number)
{
    struct span line;
    char title[64];
    snprintf(title, sizeof title, "Line %d (empty removes it)", number);
    if (header_edit_get_line(editor->document, number, &line))
        ask(editor, title, line, take_line, number);
    else if (header_edit_lift_comment(editor->document, number))
        document_commit(editor->document, editor->cursor);
}

static bool take_size(struct editor *editor, int unused, const char *text, struct error *error)
{
    (void)unused;
    struct span all = span_trim((struct span){text, strlen(text)});
    size_t digits = strspn(all.start, "0123456789");
    size_t gap = digits + strspn(all.start + digits, " xX×,*");
    int64_t width, height;
    if (gap > all.size ||
        !span_to_integer((struct span){all.start, digits}, 1, GRID_MAX_SIDE, &width) ||
        !span_to_integer((struct span){all.start + gap, all.size - gap}, 1, GRID_MAX_SIDE, &height))
        return error_set(error, "Write the width and the height, each from 1 to %d, as in 39x21.",
                         GRID_MAX_SIDE);
    reshape_resize(editor->document, (int)width, (int)height);
    return true;
}

void editor_resize(struct editor *editor)
{
    const struct level *map = editor->document->map;
    char title[80];
    snprintf(title, sizeof title, "New size (now %dx%d; 39x21 fills an 80x24 screen)", map->width,
             map->height);
    ask(editor, title, (struct span){"", 0}, take_size, 0);
}
