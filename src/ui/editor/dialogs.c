/* The boxes that change a level's header and size. */
#include "ui/editor/state.h"

#include "base/number.h"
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

/* The clocks and speeds of a chase, and watch's lessons, mean nothing in a puzzle. */
static bool is_for_puzzles(int key)
{
    enum {
        NUMBERS = 1 << LEVEL_MODE | 1 << LEVEL_GOAL | 1 << LEVEL_STEPS | 1 << LEVEL_MOVES |
                  1 << LEVEL_BARRICADES | 1 << LEVEL_SIGHT | 1 << LEVEL_PAR | 1 << LEVEL_PALETTE |
                  1 << LEVEL_OPTIONAL
    };
    return key < LEVEL_TEXT_COUNT ? key <= LEVEL_CHAPTER : NUMBERS >> (key - LEVEL_TEXT_COUNT) & 1;
}

/* A level with no header but the fields that other fields' defaults follow. */
static struct level *find_defaults(const struct document *document)
{
    struct error error;
    struct level *defaults = level_new(1, 1);
    for (int key = LEVEL_TEXT_COUNT + (int)LEVEL_MODE; key <= LEVEL_TEXT_COUNT + (int)LEVEL_GOAL;
         key++)
        header_set(defaults, key, header_edit_get(document, key), &error);
    return defaults;
}

void dialogs_edit_header(struct editor *editor)
{
    const struct document *document = editor->document;
    struct menu_item items[HEADER_KEY_COUNT];
    struct menu menu = {.items = items};
    for (int chosen = 0; chosen >= 0;) {
        struct level *defaults = find_defaults(document);
        char *values[HEADER_KEY_COUNT];
        int keys[HEADER_KEY_COUNT];
        menu.count = 0;
        for (int i = 0; i < HEADER_KEY_COUNT; i++) {
            int key = field_at(i), row = menu.count;
            struct span value = header_edit_get(document, key);
            if (level_is_puzzle(defaults) && !is_for_puzzles(key) && !value.size)
                continue;
            keys[menu.count++] = key;
            values[row] = describe_field(value, defaults, key);
            items[row] = (struct menu_item){header_keys[key].name, .detail = values[row]};
        }
        level_free(defaults);
        menu.current = smaller(menu.current, menu.count - 1);
        chosen = dialog_choose(editor->ui, &editor->screen, "Header",
                               "Enter changes a field. Defaults are in brackets.", &menu);
        for (int i = 0; i < menu.count; i++)
            free(values[i]);
        if (chosen >= 0) {
            int key = keys[chosen];
            char *title = text_format("%s: %s", header_keys[key].name, header_keys[key].help);
            ask(editor, title, header_edit_get(document, key), header_edit_set, key);
            free(title);
        }
    }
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

static bool take_size(struct document *document, int, const char *text, struct error *error)
{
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
