#include "ui/widget/dialog.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "store/folders.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WIDEST_TEXT = 64, PROMPT_WIDTH = 56, PROMPT_SIZE = 4096 };

/* From top to bottom: text, then a menu or a line being edited, then a footer. Any may be NULL. */
struct dialog {
    const struct screen *behind;
    const char *title, *text, *footer;
    struct menu *menu;
    char *line;
    size_t caret; /* a byte of `line` */
};

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static size_t next_character(const char *line, size_t at)
{
    if (line[at])
        while (is_continuation(line[++at]))
            continue;
    return at;
}

static size_t previous_character(const char *line, size_t at)
{
    while (at > 0 && is_continuation(line[--at]))
        continue;
    return at;
}

static void draw_line(const struct dialog *dialog, struct canvas *canvas, struct rect row)
{
    /* Scrolls until the caret shows, clear of any ellipsis. */
    size_t first = dialog->caret;
    int after = canvas_text_width(canvas, dialog->line + first), column = 0;
    while (first > 0 && column < row.width - 6) {
        first = previous_character(dialog->line, first);
        column = canvas_text_width(canvas, dialog->line + first) - after;
    }
    canvas_text(canvas, row.x, row.y, row.width, STYLE_STRONG, dialog->line + first);
    canvas_shade(canvas, (struct rect){row.x + column, row.y, 1, 1}, STYLE_CURSOR);
}

static int inner_width(const struct dialog *dialog, const struct canvas *canvas)
{
    int width = dialog->text ? canvas_text_width(canvas, dialog->text) : 0;
    width = dialog->line ? PROMPT_WIDTH : smaller(width, WIDEST_TEXT);
    if (dialog->title)
        width = larger(width, canvas_text_width(canvas, dialog->title) + 2);
    if (dialog->footer)
        width = larger(width, canvas_text_width(canvas, dialog->footer));
    if (dialog->menu)
        width = larger(width, menu_width(dialog->menu, canvas));
    return canvas_middle(canvas, width + 4, 0).width - 4;
}

static void draw(void *state, struct canvas *canvas)
{
    const struct dialog *dialog = state;
    if (dialog->behind && dialog->behind->draw)
        dialog->behind->draw(dialog->behind->state, canvas);
    const char *text = dialog->text ? dialog->text : "";
    int width = inner_width(dialog, canvas);
    int text_rows = canvas_wrap(canvas, (struct rect){.width = width}, STYLE_PLAIN, text);
    int gap = text_rows && dialog->menu;
    int body_rows = dialog->menu ? dialog->menu->count : dialog->line != nullptr;
    int footer_rows = dialog->footer ? 2 : 0;
    struct rect inside = canvas_box(
        canvas, canvas_middle(canvas, width + 4, text_rows + gap + body_rows + footer_rows + 2),
        dialog->title);

    /* When room is short, the text gives way to the first few rows of a menu. */
    text_rows = smaller(text_rows, inside.height - gap - footer_rows - smaller(body_rows, 4));
    canvas_wrap(canvas, (struct rect){inside.x, inside.y, width, text_rows}, STYLE_PLAIN, text);
    struct rect body = {inside.x, inside.y + text_rows + gap, width,
                        inside.height - text_rows - gap - footer_rows};
    if (dialog->menu)
        menu_draw(dialog->menu, canvas, body);
    if (dialog->line)
        draw_line(dialog, canvas, body);
    if (dialog->footer)
        canvas_centre(canvas, inside.x, inside.y + inside.height - 1, width, STYLE_DIM,
                      dialog->footer);
}

static struct screen screen_of(struct dialog *dialog)
{
    bool wants_mouse = dialog->menu || (dialog->behind && dialog->behind->wants_mouse);
    return (struct screen){.draw = draw, .state = dialog, .wants_mouse = wants_mouse};
}

int dialog_key(struct ui *ui, const struct screen *behind, const char *title, const char *text,
               const char *footer)
{
    struct dialog dialog = {behind, title, text, .footer = footer};
    struct screen screen = screen_of(&dialog);
    for (;;) {
        struct event event = screen_next(ui, &screen);
        if (event.kind == EVENT_KEYBOARD || event.kind == EVENT_QUIT ||
            (event.kind == EVENT_MOUSE && event.mouse.action == MOUSE_PRESS))
            return event.key;
    }
}

bool dialog_confirm(struct ui *ui, const struct screen *behind, const char *question)
{
    for (;;) {
        int key = dialog_key(ui, behind, nullptr, question, "y: yes   n: no");
        if (key == 'y' || key == 'Y')
            return true;
        if (key == 'n' || key == 'N' || key == KEYCODE_ESCAPE || ui_is_quitting(ui))
            return false;
    }
}

void dialog_message(struct ui *ui, const struct screen *behind, const char *title, const char *text)
{
    dialog_key(ui, behind, title, text, "Press any key");
}

/* Replaces the bytes from `from` to `to`, and leaves the caret after the new ones. */
static void splice(struct dialog *dialog, size_t from, size_t to, const char *text)
{
    size_t added = strlen(text), tail = strlen(dialog->line + to) + 1;
    if (from + added + tail > PROMPT_SIZE)
        return;
    memmove(dialog->line + from + added, dialog->line + to, tail);
    for (dialog->caret = from; *text; text++)
        dialog->line[dialog->caret++] = *text;
}

static void edit_line(struct dialog *dialog, int key)
{
    const char *line = dialog->line;
    size_t caret = dialog->caret;
    if (key == KEYCODE_LEFT)
        dialog->caret = previous_character(line, caret);
    else if (key == KEYCODE_RIGHT)
        dialog->caret = next_character(line, caret);
    else if (key == KEYCODE_HOME || key == KEYCODE_CONTROL('a'))
        dialog->caret = 0;
    else if (key == KEYCODE_END || key == KEYCODE_CONTROL('e'))
        dialog->caret = strlen(line);
    else if (key == KEYCODE_BACKSPACE)
        splice(dialog, previous_character(line, caret), caret, "");
    else if (key == KEYCODE_DELETE)
        splice(dialog, caret, next_character(line, caret), "");
    else if (key == KEYCODE_CONTROL('u'))
        splice(dialog, 0, caret, "");
    else if (key_is_text(key))
        splice(dialog, caret, caret, key == ' ' ? " " : key_to_name(key).text);
}

/* Lines are joined by spaces, and control characters are left out. */
static void paste_into_line(struct dialog *dialog, struct span text)
{
    struct lines lines = lines_start(text.start, text.size);
    for (struct span line; lines_next(&lines, &line);) {
        if (lines.number > 1)
            edit_line(dialog, ' ');
        for (wchar_t character; text_decode(&line.start, &line.size, &character, 1);)
            if (key_is_text(character))
                edit_line(dialog, character);
    }
}

char *dialog_prompt(struct ui *ui, const struct screen *behind, const char *title,
                    const char *initial)
{
    char line[PROMPT_SIZE] = "";
    struct dialog dialog = {behind, title, .footer = "Enter: accept   Esc: cancel", .line = line};
    splice(&dialog, 0, 0, initial ? initial : "");
    struct screen screen = screen_of(&dialog);
    for (;;) {
        struct event event = screen_next(ui, &screen);
        if (event.kind == EVENT_QUIT || event.key == KEYCODE_ESCAPE)
            return nullptr;
        if (event.key == KEYCODE_ENTER)
            return span_copy(span_from_text(line));
        if (event.kind == EVENT_PASTE)
            paste_into_line(&dialog, event.pasted);
        else
            edit_line(&dialog, event.key);
    }
}

int dialog_choose(struct ui *ui, const struct screen *behind, const char *title, const char *text,
                  struct menu *menu)
{
    /* With nothing behind it, no other hint is on the screen. */
    struct dialog dialog = {behind, title, text, behind ? nullptr : "Enter: choose   Esc: back",
                            .menu = menu};
    struct screen screen = screen_of(&dialog);
    for (;;) {
        struct event event = screen_next(ui, &screen);
        int action = menu_handle(menu, ui, &event);
        if (action == ACTION_ACCEPT || action == ACTION_BACK)
            return action == ACTION_ACCEPT ? menu->current : -1;
    }
}

bool dialog_await(struct ui *ui, const struct screen *behind, struct task *task, int *key)
{
    struct screen screen = {behind->draw, behind->state, .descriptor = task->descriptor};
    struct event event = {};
    while (task->state == TASK_RUNNING && !event.key && event.kind != EVENT_QUIT &&
           event.kind != EVENT_READABLE)
        event = screen_next(ui, &screen);
    if (key)
        *key = event.key;
    if (event.kind == EVENT_READABLE)
        task_collect(task);
    return event.kind == EVENT_READABLE && task->state == TASK_RUNNING;
}

/* From a typed name to a path. */
static char *resolve_name(const struct save_request *request, const char *name, struct error *error)
{
    const char *home = getenv("HOME"), *extension = file_extension(name);
    bool at_home = home && strncmp(name, "~/", 2) == 0;
    bool is_whole = request->needs_extension
                        ? span_is(span_from_text(extension), request->extension)
                        : *extension != '\0';
    char *path = text_format("%s%s%s", at_home ? home : "", name + at_home,
                             is_whole ? "" : request->extension);
    if (!request->path_signs || strpbrk(name, request->path_signs))
        return path;
    char *within = folder_prepare(FOLDER_LEVELS, path, error);
    free(path);
    return within;
}

enum save_answer save_dialog_warn(struct ui *ui, const struct screen *behind, const char *text,
                                  const char *remedy)
{
    const struct menu_item answers[] = {
        [SAVE_ELSEWHERE] = {.label = "Save under another name"},
        [SAVE_HERE] = {remedy, "y", .key = 'y'},
        [SAVE_NOWHERE] = {"Do not save", "n", .key = 'n'},
    };
    int answer = dialog_choose(ui, behind, "Not saved yet", text,
                               &(struct menu){.items = answers, .count = SAVE_NOWHERE + 1});
    return answer < 0 ? SAVE_NOWHERE : (enum save_answer)answer;
}

static enum save_answer check_path(struct ui *ui, const struct screen *behind,
                                   const struct save_request *request, const char *path,
                                   struct error *error)
{
    const char *name = file_base_name(path);
    if (access(path, F_OK) != 0 || (request->own && strcmp(path, request->own) == 0))
        return SAVE_HERE;
    if (request->is_of_kind(path))
        return save_dialog_warn(ui, behind,
                                phrase_format("%.200s already exists. Replace it?", name).text,
                                "Overwrite it");
    error_set(error, "%.200s is not %s, so it is left as it is", name, request->kind);
    return SAVE_NOWHERE;
}

char *save_dialog_ask(struct ui *ui, const struct screen *behind,
                      const struct save_request *request, struct error *error)
{
    *error = (struct error){};
    for (enum save_answer answer = SAVE_ELSEWHERE; answer == SAVE_ELSEWHERE;) {
        char *name = dialog_prompt(ui, behind, request->title, request->suggestion);
        char *path = name && *file_base_name(name) ? resolve_name(request, name, error) : nullptr;
        free(name);
        answer = path ? check_path(ui, behind, request, path, error) : SAVE_NOWHERE;
        if (answer == SAVE_HERE) {
            *error = (struct error){};
            return path;
        }
        free(path);
    }
    return nullptr;
}
