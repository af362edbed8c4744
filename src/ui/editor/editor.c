/* The editor's table of commands, which feeds its keys, its menu and its help; and its loop. */
#include "ui/editor/state.h"

#include "base/clock.h"
#include "base/memory.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>

/* Up to this many cells, an edit is in the draft before it is on the screen. */
enum { QUICK_DRAFT = 512 * 512 };
constexpr int64_t DRAFT_DELAY = 500 * CLOCK_MILLISECOND;

void editor_say(struct editor *editor, enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_style = style;
}

static void reshape(struct editor *editor, enum axis axis, int count)
{
    int at = axis == AXIS_ROWS ? editor->cursor.y : editor->cursor.x;
    if (!(count > 0 ? reshape_insert : reshape_remove)(editor->document, axis, at, abs(count)))
        editor_say(editor, STYLE_WARNING, "Each side of a map is from 1 to %d cells.",
                   GRID_MAX_SIDE);
    document_commit(editor->document, editor->cursor);
}

static void add_rows(struct editor *editor, int count)
{
    reshape(editor, AXIS_ROWS, count);
}

static void add_columns(struct editor *editor, int count)
{
    reshape(editor, AXIS_COLUMNS, count);
}

static void toggle_routes(struct editor *editor)
{
    editor->survey.wants_routes = !editor->survey.wants_routes;
    editor_say(editor, STYLE_PLAIN, "The enemies' opening routes are %s.",
               editor->survey.wants_routes ? "shown" : "hidden");
}

static void show_help(struct editor *editor)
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
    help_show(editor->ui,
              &(struct help){"Editor", text.bytes, editor->bindings, .legend = &editor->map});
    free(text.bytes);
}

static void cancel_or_show_menu(struct editor *editor);

/* In the order of the menu and of the help. */
static const struct editor_command {
    const char *keys, *help; /* as in a `struct binding`, like `hint` */
    const char *label;       /* in the menu, or NULL to leave it out */
    void (*run)(struct editor *editor);
    void (*run_with)(struct editor *editor, int argument); /* in place of `run` */
    int argument;
    bool keeps_gesture; /* or ends it in its own way */
    const char *hint;
    bool for_puzzles; /* so a chase has no hint of it */
} commands[] = {
    {"Enter", "pen down or up; finish", .run = tools_use, .keeps_gesture = true},
    {"Delete", "lay floor", .run = tools_erase, .keeps_gesture = true},
    {"Backspace", .run = tools_erase, .keeps_gesture = true},
    {"Tab", "the palette's next tile", .run_with = tools_step_brush, 1, .keeps_gesture = true},
    {"Shift-Tab", .run_with = tools_step_brush, -1, .keeps_gesture = true},
    {"Ctrl-P F5", "playtest", "Playtest", trial_playtest, .hint = "play"},
    {"Ctrl-G F6", "solve, and see the win", "Solve", .run = trial_solve},
    {"Ctrl-D F7", "review what a win needs", "Review", .run = trial_review},
    {"w", "what if: the brush; any tile", .run = trial_next_what_if, .hint = "what if",
     .for_puzzles = true},
    {"s", "a puzzle's solution; the next", .run = trial_next_way, .hint = "solution",
     .for_puzzles = true},
    {"]", "step through the solution", .run_with = trial_step, 1},
    {"[", "step back", .run_with = trial_step, -1},
    {"p", "make the fewest moves the par", .run = trial_set_par, .hint = "par",
     .for_puzzles = true},
    {"n", "start a new file as a puzzle", .run = editor_file_start_puzzle},
    {"Ctrl-N", "next error or warning", "Next error or warning", .run = trial_next_finding},
    {"Ctrl-O", "enemies' opening routes", "Enemies' routes", toggle_routes, .keeps_gesture = true},
    {"Ctrl-T", "title and other fields", "Header fields", .run = dialogs_edit_header},
    {"", .label = "Resize", .run = dialogs_resize},
    {"", .label = "Insert a row", .run_with = add_rows, 1},
    {"", .label = "Insert a column", .run_with = add_columns, 1},
    {"", .label = "Remove this row", .run_with = add_rows, -1},
    {"", .label = "Remove this column", .run_with = add_columns, -1},
    {"Ctrl-L", "start a line", "Line", .run_with = tools_take, TOOL_LINE, .keeps_gesture = true},
    {"Ctrl-R", "start a rectangle", "Rectangle", .run_with = tools_take, TOOL_RECTANGLE,
     .keeps_gesture = true},
    {"Ctrl-F", "fill", "Fill", .run_with = tools_take, TOOL_FILL, .keeps_gesture = true},
    {"Ctrl-E", "select; or Shift-arrows", "Select", .run_with = tools_take, TOOL_SELECT,
     .keeps_gesture = true},
    {"Ctrl-A", "select all", .run = tools_select_all, .keeps_gesture = true},
    {"Ctrl-K", "copy", .run_with = tools_copy, false, .keeps_gesture = true},
    {"Ctrl-X", "cut", .run_with = tools_copy, true, .keeps_gesture = true},
    {"Ctrl-V", "paste", "Paste", .run_with = tools_take, TOOL_PASTE, .keeps_gesture = true},
    {"Ctrl-W", "mirror symmetry", "Mirror", tools_step_mirror, .keeps_gesture = true},
    {"t", "turn the map or selection", .run_with = tools_reform, FORM_TURNED_RIGHT,
     .keeps_gesture = true},
    {"m", "mirror it left to right", .run_with = tools_reform, FORM_MIRRORED,
     .keeps_gesture = true},
    {"M", "mirror it top to bottom", .run_with = tools_reform, FORM_FLIPPED, .keeps_gesture = true},
    {"h", "shift it with the arrows", .run = tools_shift, .keeps_gesture = true},
    {"Ctrl-U", "undo", .run_with = tools_step_history, -1, .keeps_gesture = true, .hint = "undo"},
    {"Ctrl-Y", "redo", "Redo", .run_with = tools_step_history, 1, .keeps_gesture = true},
    {"Ctrl-S", "save", "Save", .run_with = editor_file_save, false, .hint = "save"},
    {"", .label = "Save as", .run_with = editor_file_save, true},
    {"Esc", "cancel, or the menu", .run = cancel_or_show_menu, .keeps_gesture = true,
     .hint = "menu"},
    {"? F1", "this help", .run = show_help, .hint = "help"},
    {"Ctrl-Q q", "leave", "Leave", editor_file_leave, .hint = "quit"},
};

static void perform(struct editor *editor, const struct editor_command *command)
{
    /* Another screen may run for a long time, so the work is made safe first. */
    if (!command->keeps_gesture) {
        tools_finish_gesture(editor);
        editor_file_keep_draft(editor);
    }
    if (command->run)
        command->run(editor);
    else
        command->run_with(editor, command->argument);
    tools_move(editor, editor->cursor); /* the map may have shrunk from under it */
}

static void cancel_or_show_menu(struct editor *editor)
{
    editor_file_keep_draft(editor);
    if (tools_cancel_gesture(editor))
        return;
    if (editor->what_if.is_wanted || editor->shows_ways) {
        editor->what_if.is_wanted = editor->shows_ways = false;
        return;
    }
    struct menu_item items[COUNT_OF(commands)];
    struct phrase keys[COUNT_OF(commands)];
    const struct editor_command *listed[COUNT_OF(commands)];
    int count = 0;
    for (int i = 0; i < (int)COUNT_OF(commands); i++) {
        if (!commands[i].label)
            continue;
        keys[i] = bindings_first_key(editor->bindings, nullptr, ACTION_OWN + i);
        items[count] = (struct menu_item){commands[i].label, keys[i].text,
                                          .key = key_from_name(span_from_text(keys[i].text))};
        listed[count++] = &commands[i];
    }
    int chosen = dialog_choose(editor->ui, &editor->screen, "Editor", nullptr,
                               &(struct menu){items, .count = count});
    if (chosen >= 0)
        perform(editor, listed[chosen]);
}

void editor_press_key(struct editor *editor, int key)
{
    int action = bindings_action(editor->bindings, nullptr, key);
    if (action >= ACTION_OWN)
        perform(editor, &commands[action - ACTION_OWN]);
    else
        tools_press_key(editor, key);
}

static void use_mouse(struct editor *editor, struct mouse mouse)
{
    for (int i = 0; i < editor->button_count && mouse.action == MOUSE_PRESS; i++)
        if (rect_contains(editor->buttons[i].area, mouse.at)) {
            editor->buttons[i].press(editor, editor->buttons[i].argument);
            return;
        }
    editor->mouse_led = true;
    tools_point(editor, mouse);
}

static bool has_news(const struct task *task)
{
    return task->state == TASK_RUNNING &&
           poll(&(struct pollfd){task->descriptor, POLLIN, 0}, 1, 0) > 0;
}

/* The loop watches one task, the one that reports most often. The others are looked at then too. */
static int descriptor_to_watch(const struct editor *editor)
{
    return editor->what_if.task.descriptor  ? editor->what_if.task.descriptor
           : editor->survey.task.descriptor ? editor->survey.task.descriptor
                                            : editor->study.task.descriptor;
}

/* True if there is anything new to show. */
static bool collect_tasks(struct editor *editor)
{
    bool is_new = has_news(&editor->survey.task) && survey_collect(&editor->survey);
    if (has_news(&editor->study.task)) {
        study_collect(&editor->study);
        is_new = true;
    }
    if (has_news(&editor->what_if.task)) {
        what_if_collect(&editor->what_if);
        is_new = true;
    }
    return is_new;
}

static void handle(struct editor *editor, const struct event *event)
{
    int line_to_mend = editor->line_to_mend;
    if (event->key || event->kind == EVENT_PASTE ||
        (event->kind == EVENT_MOUSE && event->mouse.action == MOUSE_PRESS)) {
        editor->message[0] = '\0';
        editor->line_to_mend = 0;
    }
    editor->mouse_led &= !event->key;
    if (event->key == KEYCODE_ENTER && line_to_mend)
        dialogs_mend_line(editor, line_to_mend);
    else if (event->key)
        editor_press_key(editor, event->key);
    else if (event->kind == EVENT_MOUSE)
        use_mouse(editor, event->mouse);
    else if (event->kind == EVENT_PASTE)
        tools_paste(editor, event->pasted);
    else if (event->kind == EVENT_TIME)
        editor_file_keep_draft(editor);
    else if (event->kind == EVENT_READABLE)
        editor->screen.unchanged = !collect_tasks(editor);
}

static bool drafts_quickly(const struct editor *editor)
{
    return editor->document->map->width * editor->document->map->height <= QUICK_DRAFT;
}

/* With no draft owed and no check under way, nothing but the user wakes the editor. */
static void plan_waking(struct editor *editor)
{
    if (drafts_quickly(editor) || !editor_owes_draft(editor))
        editor->screen.deadline = 0;
    else if (!editor->screen.deadline)
        editor->screen.deadline = clock_now() + DRAFT_DELAY;
    editor->screen.descriptor = descriptor_to_watch(editor);
}

/* Checks and drafts wait for a frame, so that a burst of keys pays for them once. */
static void refresh(void *state, struct canvas *canvas)
{
    struct editor *editor = state;
    if (drafts_quickly(editor))
        editor_file_keep_draft(editor);
    survey_update(&editor->survey, editor->document);
    bool is_puzzle = editor->survey.result.has_puzzle_mode;
    editor->what_if.is_wanted &=
        is_puzzle && level_area(editor->document->map) <= WHAT_IF_MOST_CELLS;
    editor->shows_ways &= is_puzzle;
    what_if_update(&editor->what_if, editor->document, editor->brush);
    study_update(&editor->study, editor->document, &editor->survey);
    editor->screen.descriptor = descriptor_to_watch(editor);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        editor->bindings[i].hint =
            is_puzzle || !commands[i].for_puzzles ? commands[i].hint : nullptr;
    editor_view_draw(editor, canvas);
}

bool editor_run(struct ui *ui, const struct level_file *file, const char *scope, bool among_own,
                struct error *error)
{
    struct binding bindings[COUNT_OF(commands) + 1] = {};
    for (int i = 0; i < (int)COUNT_OF(commands); i++)
        bindings[i] = (struct binding){ACTION_OWN + i, commands[i].keys, .help = commands[i].help};
    struct editor editor = {ui,
                            {.draw = refresh, .state = &editor, .wants_mouse = true},
                            bindings,
                            .brush.typed = '#',
                            .among_own = among_own};
    editor.done = !editor_file_open(&editor, file, scope);
    while (!editor.done && !ui_is_quitting(ui)) {
        plan_waking(&editor);
        struct event event = screen_next(ui, &editor.screen);
        uint64_t revision = editor.document->revision;
        handle(&editor, &event);
        if (editor.document->revision != revision)
            editor.way = editor.step = 0;
    }
    bool kept = editor.done || editor_file_write_draft(&editor, error);
    if (kept && !editor.done && editor_is_unsaved(&editor))
        error_set(&ui->notice, "the unsaved work is kept, and is offered when %s is next edited",
                  origin_label(&editor.origin).text);
    origin_free(&editor.origin);
    draft_free(editor.draft);
    document_free(editor.document);
    survey_clear(&editor.survey);
    study_clear(&editor.study);
    what_if_clear(&editor.what_if);
    task_stop(&editor.marks);
    free(editor.clip.glyphs);
    return kept;
}
