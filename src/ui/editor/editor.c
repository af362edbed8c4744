/* The editor's loop: it owns the parts, and hands each event to the one that it is for. */
#include "ui/editor/editor.h"

#include "base/clock.h"
#include "level/edit/reshape.h"
#include "ui/editor/dialogs.h"
#include "ui/editor/trial.h"
#include "ui/editor/view.h"

#include <stdlib.h>

/* Up to this many cells, an edit is in the draft before it is on the screen. */
enum { QUICK_DRAFT = 512 * 512 };
#define DRAFT_DELAY (500 * CLOCK_MILLISECOND)

struct editor {
    struct ui *ui;
    struct screen screen;
    struct message message;
    struct editor_file file;
    struct tools tools;
    struct survey survey;
    struct trial trial;
    struct dialogs dialogs;
    struct editor_view view;
    bool done;
};

static void take_document(void *state)
{
    struct editor *editor = state;
    survey_clear(&editor->survey);
    editor->view.map.level = editor->file.document->map;
    tools_set_document(&editor->tools, editor->file.document);
}

static void reshape(struct editor *editor, enum axis axis, bool insert)
{
    struct point cursor = editor->tools.cursor;
    int at = axis == AXIS_ROWS ? cursor.y : cursor.x;
    if (!(insert ? reshape_insert : reshape_remove)(editor->file.document, axis, at, 1))
        message_say(&editor->message, STYLE_WARNING, "Each side of a map is from 1 to %d cells.",
                    GRID_MAX_SIDE);
    document_commit(editor->file.document, cursor);
}

/* The actions that end a gesture. */
static void run_command(struct editor *editor, int action)
{
    if (action == ACTION_HELP)
        actions_show_help(editor->ui);
    else if (action == ACTION_QUIT)
        editor->done = editor_file_leave(&editor->file);
    else if (action == EDITOR_SAVE || action == EDITOR_SAVE_AS)
        editor_file_save(&editor->file, action == EDITOR_SAVE_AS);
    else if (action == EDITOR_NEXT_FINDING)
        trial_next_finding(&editor->trial, &editor->survey);
    else if (action == EDITOR_PLAYTEST)
        trial_playtest(&editor->trial);
    else if (action == EDITOR_SOLVE)
        trial_solve(&editor->trial);
    else if (action == EDITOR_REVIEW)
        trial_review(&editor->trial);
    else if (action == EDITOR_HEADER)
        dialogs_edit_header(&editor->dialogs);
    else if (action == EDITOR_RESIZE)
        dialogs_resize(&editor->dialogs);
    else if (action == EDITOR_INSERT_ROW || action == EDITOR_REMOVE_ROW)
        reshape(editor, AXIS_ROWS, action == EDITOR_INSERT_ROW);
    else if (action == EDITOR_INSERT_COLUMN || action == EDITOR_REMOVE_COLUMN)
        reshape(editor, AXIS_COLUMNS, action == EDITOR_INSERT_COLUMN);
}

static void perform(struct editor *editor, int action)
{
    struct tools *tools = &editor->tools;
    if (action == ACTION_BACK) {
        editor_file_keep_draft(&editor->file);
        action =
            tools_cancel_gesture(tools) ? ACTION_NONE : actions_choose(editor->ui, &editor->screen);
    }
    if (action == EDITOR_ROUTES) {
        editor->survey.wants_routes = !editor->survey.wants_routes;
        message_say(&editor->message, STYLE_PLAIN, "The enemies' opening routes are %s.",
                    editor->survey.wants_routes ? "shown" : "hidden");
    } else if (action != ACTION_NONE && !tools_perform(tools, action)) {
        /* Another screen may run for a long time, so the work is made safe first. */
        tools_finish_gesture(tools);
        editor_file_keep_draft(&editor->file);
        run_command(editor, action);
        tools_move(tools, tools->cursor); /* the map may have shrunk from under it */
    }
}

static void press_key(struct editor *editor, int key, int line_to_mend)
{
    int action = bindings_action(editor_bindings, &editor->ui->settings, key);
    editor->view.mouse_led = false;
    if (action == EDITOR_STEER)
        tools_steer(&editor->tools, key, editor->view.map.area.height);
    else if (action == ACTION_ACCEPT && line_to_mend)
        dialogs_mend_line(&editor->dialogs, line_to_mend);
    else if (action != ACTION_NONE)
        perform(editor, action);
    else if (key_is_text(key))
        tools_type(&editor->tools, key);
}

static void press_button(struct editor *editor, struct button button)
{
    if (button.action >= EDITOR_TOOL(TOOL_PENCIL) && button.action <= EDITOR_TOOL(TOOL_SELECT)) {
        tools_cancel_gesture(&editor->tools);
        editor->tools.tool = (enum tool)(button.action - EDITOR_TOOL(TOOL_PENCIL));
    } else if (button.action) {
        perform(editor, button.action);
    } else {
        tools_pick_tile(&editor->tools, button.brush);
    }
}

static void use_mouse(struct editor *editor, struct mouse mouse)
{
    struct editor_view *view = &editor->view;
    for (int i = 0; i < view->button_count && mouse.action == MOUSE_PRESS; i++)
        if (rect_contains(view->buttons[i].area, mouse.at)) {
            press_button(editor, view->buttons[i]);
            return;
        }
    view->mouse_led = true;
    tools_point(&editor->tools, &view->map, mouse);
}

static void handle(struct editor *editor, const struct event *event)
{
    int line_to_mend = editor->trial.line_to_mend;
    if (event->key || event->kind == EVENT_PASTE ||
        (event->kind == EVENT_MOUSE && event->mouse.action == MOUSE_PRESS)) {
        editor->message.text[0] = '\0';
        editor->trial.line_to_mend = 0;
    }
    if (event->key)
        press_key(editor, event->key, line_to_mend);
    else if (event->kind == EVENT_MOUSE)
        use_mouse(editor, event->mouse);
    else if (event->kind == EVENT_PASTE)
        tools_paste(&editor->tools, event->pasted);
    else if (event->kind == EVENT_TIME)
        editor_file_keep_draft(&editor->file);
    else if (event->kind == EVENT_READABLE)
        editor->screen.unchanged = !survey_collect(&editor->survey);
}

static bool drafts_quickly(const struct editor *editor)
{
    return editor->file.document->map->width * editor->file.document->map->height <= QUICK_DRAFT;
}

/* With no draft owed and no check under way, nothing but the user wakes the editor. */
static void plan_waking(struct editor *editor)
{
    if (drafts_quickly(editor) || !editor_file_draft_is_due(&editor->file))
        editor->screen.deadline = 0;
    else if (!editor->screen.deadline)
        editor->screen.deadline = clock_now() + DRAFT_DELAY;
    editor->screen.descriptor = editor->survey.task.descriptor;
}

/* Checks and drafts wait for a frame, so that a burst of keys pays for them once. */
static void refresh(void *state, struct canvas *canvas)
{
    struct editor *editor = state;
    if (drafts_quickly(editor))
        editor_file_keep_draft(&editor->file);
    survey_update(&editor->survey, editor->file.document);
    editor->screen.descriptor = editor->survey.task.descriptor;
    editor_view_draw(&editor->view, canvas);
}

bool editor_run(struct ui *ui, const struct level_file *file, const char *scope, bool among_own,
                struct error *error)
{
    struct editor editor = {
        .ui = ui,
        .screen = {.draw = refresh, .state = &editor, .wants_mouse = true},
        .file = {ui, &editor.screen, &editor.message, take_document, .among_own = among_own},
        .tools = {&editor.message, .brush.typed = '#'},
        .trial = {ui, &editor.screen, &editor.message, .tools = &editor.tools},
        .dialogs = {ui, &editor.screen, &editor.tools},
        .view = {ui, &editor.file, &editor.tools, &editor.survey, .message = &editor.message,
                 .trial = &editor.trial},
    };
    editor.done = !editor_file_open(&editor.file, file, scope);
    while (!editor.done && !ui_is_quitting(ui)) {
        plan_waking(&editor);
        struct event event = screen_next(ui, &editor.screen);
        handle(&editor, &event);
    }
    bool kept = editor.done || editor_file_write_draft(&editor.file, error);
    if (kept && !editor.done && editor_file_is_unsaved(&editor.file))
        error_set(&ui->notice,
                  "the unsaved work is kept, and is offered when %.200s is next edited",
                  origin_label(&editor.file.origin).text);
    editor_file_close(&editor.file);
    survey_clear(&editor.survey);
    task_stop(&editor.trial.review);
    free(editor.tools.clip.glyphs);
    return kept;
}
