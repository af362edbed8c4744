/* The boxes that change a level's header and size. */
#include "ui/editor/state.h"

#include "base/text.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>

typedef bool text_taker(struct document *document, int which, const char *text,
                        struct error *error);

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
        if (!text || take(editor->document, which, text, &error))
            break;
        dialog_message(editor->ui, &editor->screen, "Not changed", error.message);
    }
    free(text);
    document_commit(editor->document, editor->cursor);
}

/* A value as the file has it or, in brackets, the default. The caller frees it. */
static char *describe_field(struct span value, const struct level *defaults, int key)
{
    enum { SHOWN = 36 };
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

void dialogs_edit_header(struct editor *editor)
{
    const struct document *document = editor->document;
    struct level *defaults = level_new(1, 1);
    struct menu_item items[HEADER_KEY_COUNT];
    struct menu menu = {.items = items, .count = HEADER_KEY_COUNT};
    for (int chosen = 0; chosen >= 0;) {
        char *values[HEADER_KEY_COUNT];
        for (int i = 0; i < HEADER_KEY_COUNT; i++) {
            values[i] =
                describe_field(header_edit_get(document, field_at(i)), defaults, field_at(i));
            items[i] = (struct menu_item){header_keys[field_at(i)].name, .detail = values[i]};
        }
        chosen = dialog_choose(editor->ui, &editor->screen, "Header",
                               "Enter changes a field. Defaults are in brackets.", &menu);
        for (int i = 0; i < HEADER_KEY_COUNT; i++)
            free(values[i]);
        if (chosen >= 0) {
            int key = field_at(chosen);
            char *title = text_format("%s: %s", header_keys[key].name, header_keys[key].help);
            ask(editor, title, header_edit_get(document, key), header_edit_set, key);
            free(title);
        }
    }
    level_free(defaults);
}

void dialogs_mend_line(struct editor *editor, int number)
{
    struct span line;
    struct phrase title = phrase_format("Line %d (empty removes it)", number);
    if (header_edit_get_line(editor->document, number, &line))
        ask(editor, title.text, line, header_edit_set_line, number);
    else if (header_edit_lift_comment(editor->document, number))
        document_commit(editor->document, editor->cursor);
}

static bool take_size(struct document *document, int unused, const char *text, struct error *error)
{
    (void)unused;
    struct span all = span_trim(span_from_text(text));
    size_t digits = strspn(all.start, "0123456789");
    size_t gap = digits + strspn(all.start + digits, " xX×,*");
    int64_t width, height;
    if (gap > all.size ||
        !span_to_integer((struct span){all.start, digits}, 1, GRID_MAX_SIDE, &width) ||
        !span_to_integer(span_after(all, gap), 1, GRID_MAX_SIDE, &height))
        return error_set(error, "Write the width and the height, each from 1 to %d, as in 39x21.",
                         GRID_MAX_SIDE);
    reshape_resize(document, (int)width, (int)height);
    return true;
}

void dialogs_resize(struct editor *editor)
{
    const struct level *map = editor->document->map;
    struct phrase title =
        phrase_format("New size (now %dx%d; 39x21 fills an 80x24 screen)", map->width, map->height);
    ask(editor, title.text, (struct span){"", 0}, take_size, 0);
}
