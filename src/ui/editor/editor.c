/* The editor's keys and its loop. */
#include "ui/editor/editor.h"

#include "base/clock.h"
#include "base/memory.h"
#include "level/edit/reshape.h"
#include "ui/editor/state.h"

#include <stdarg.h>
#include <stdlib.h>

/* Up to this many cells, an edit is in the draft before it is on the screen. */
enum { QUICK_DRAFT = 512 * 512 };
#define DRAFT_DELAY (500 * CLOCK_MILLISECOND)

const struct binding editor_bindings[] = {
    {EDITOR_STEER, "Up Down Left Right Home End PgUp PgDn", NULL, NULL, NULL},
    {EDITOR_STEER, "Shift-Up Shift-Down Shift-Left Shift-Right", NULL, NULL, NULL},
    {ACTION_ACCEPT, "Enter", "pen down or up; finish", NULL, NULL},
    {EDITOR_ERASE, "Delete", "lay floor", NULL, NULL},
    {EDITOR_ERASE, "Backspace", NULL, NULL, NULL},
    {EDITOR_NEXT_BRUSH, "Tab", "the palette's next tile", NULL, NULL},
    {EDITOR_PREVIOUS_BRUSH, "Shift-Tab", NULL, NULL, NULL},
    {EDITOR_TOOL + TOOL_LINE, "Ctrl-L", "start a line", NULL, NULL},
    {EDITOR_TOOL + TOOL_RECTANGLE, "Ctrl-R", "start a rectangle", NULL, NULL},
    {EDITOR_TOOL + TOOL_FILL, "Ctrl-F", "fill", NULL, NULL},
    {EDITOR_TOOL + TOOL_SELECT, "Ctrl-E", "select; or Shift-arrows", NULL, NULL},
    {EDITOR_SELECT_ALL, "Ctrl-A", "select all", NULL, NULL},
    {EDITOR_COPY, "Ctrl-K", "copy", NULL, NULL},
    {EDITOR_CUT, "Ctrl-X", "cut", NULL, NULL},
    {EDITOR_TOOL + TOOL_PASTE, "Ctrl-V", "paste", NULL, NULL},
    {EDITOR_MIRROR, "Ctrl-W", "mirror symmetry", NULL, NULL},
    {EDITOR_SAVE, "Ctrl-S", "save", "save", NULL},
    {EDITOR_UNDO, "Ctrl-U", "undo", "undo", NULL},
    {EDITOR_REDO, "Ctrl-Y", "redo", NULL, NULL},
    {EDITOR_NEXT_FINDING, "Ctrl-N", "next error or warning", NULL, NULL},
    {EDITOR_ROUTES, "Ctrl-O", "enemies' opening routes", NULL, NULL},
    {EDITOR_PLAYTEST, "Ctrl-P F5", "playtest", "play", NULL},
    {EDITOR_SOLVE, "Ctrl-G F6", "solve, and see the win", NULL, NULL},
    {EDITOR_HEADER, "Ctrl-T", "title and other fields", NULL, NULL},
    {ACTION_BACK, "Esc", "cancel, or the menu", "menu", NULL},
    {ACTION_HELP, "? F1", "this help", "help", NULL},
    {ACTION_QUIT, "Ctrl-Q q", "leave", "quit", NULL},
    {0},
};

static const char *const mirror_names[] = {"off", "left-right", "top-bottom", "both ways"};

void editor_say(struct editor *editor, enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_style = style;
}

/* Beside the player's start, so that a first key does not paint over it. */
static struct point first_cursor(const struct level *map)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct point start = {0, 0};
    level_find(map, TILE_PLAYER, &start);
    struct point best = start;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct point beside = {start.x + steps[i].x, start.y + steps[i].y};
        char tile = level_tile(map, beside.x, beside.y);
        if (tile == '.')
            return beside;
        if (tile && best.x == start.x && best.y == start.y)
            best = beside;
    }
    return best;
}

void editor_set_document(struct editor *editor, const struct level_file *file)
{
    survey_clear(&editor->survey);
    document_free(editor->document);
    editor->document = document_new(file);
    editor->view.level = editor->document->map;
    editor->cursor = first_cursor(editor->document->map);
}

static void step_brush(struct editor *editor, int step)
{
    enum { KINDS = TILE_KIND_COUNT - TILE_WALL };
    int index = (int)tile_kind_of(glyph_symbol(editor->brush.typed)) - TILE_WALL;
    glyph typed = (unsigned char)tile_types[TILE_WALL + (index + step + KINDS) % KINDS].first;
    editor_set_brush(editor, (struct brush){typed, editor->brush.mirror});
}

static void step_history(struct editor *editor, bool back)
{
    /* A shape that is still being stretched is the newest thing to take back. */
    bool stretching = editor->grip && editor->tool != TOOL_PENCIL && editor->tool != TOOL_SELECT;
    editor_cancel_gesture(editor);
    struct point cursor = editor->cursor;
    if (!(back && stretching) && !(back ? document_undo : document_redo)(editor->document, &cursor))
        editor_say(editor, STYLE_DIM, "Nothing to %s.", back ? "undo" : "redo");
    editor_move(editor, cursor);
}

static void reshape(struct editor *editor, enum axis axis, bool insert)
{
    int at = axis == AXIS_ROWS ? editor->cursor.y : editor->cursor.x;
    if (!(insert ? reshape_insert : reshape_remove)(editor->document, axis, at, 1))
        editor_say(editor, STYLE_WARNING, "Each side of a map is from 1 to %d cells.",
                   GRID_MAX_SIDE);
    document_commit(editor->document, editor->cursor);
    editor_move(editor, editor->cursor);
}

/* These work within a gesture. False for any other action. */
static bool perform_lightly(struct editor *editor, int action)
{
    switch (action) {
    case ACTION_ACCEPT:
        editor_use_tool(editor);
        break;
    case EDITOR_ERASE:
        editor_type(editor, 0);
        break;
    case EDITOR_NEXT_BRUSH:
    case EDITOR_PREVIOUS_BRUSH:
        step_brush(editor, action == EDITOR_NEXT_BRUSH ? 1 : -1);
        break;
    case EDITOR_MIRROR:
        editor_set_brush(editor, (struct brush){editor->brush.typed,
                                                (editor->brush.mirror + 1) % (MIRROR_BOTH + 1)});
        editor_say(editor, STYLE_PLAIN, "Mirror: %s.", mirror_names[editor->brush.mirror]);
        break;
    case EDITOR_ROUTES:
        editor->survey.wants_routes = !editor->survey.wants_routes;
        editor_say(editor, STYLE_PLAIN, "The enemies' opening routes are %s.",
                   editor->survey.wants_routes ? "shown" : "hidden");
        break;
    case EDITOR_COPY:
    case EDITOR_CUT:
        editor_copy(editor, action == EDITOR_CUT);
        break;
    case EDITOR_SELECT_ALL:
        editor_select_all(editor);
        break;
    case EDITOR_UNDO:
    case EDITOR_REDO:
        step_history(editor, action == EDITOR_UNDO);
        break;
    default:
        if (action < EDITOR_TOOL || action > EDITOR_TOOL + TOOL_PASTE)
            return false;
        editor_take_tool(editor, (enum tool)(action - EDITOR_TOOL));
    }
    return true;
}

static void perform(struct editor *editor, int action)
{
    static void (*const commands[EDITOR_ACTION_COUNT])(struct editor *) = {
        [ACTION_HELP] = editor_show_help,
        [ACTION_QUIT] = editor_leave,
        [EDITOR_NEXT_FINDING] = editor_next_finding,
        [EDITOR_PLAYTEST] = editor_playtest,
        [EDITOR_SOLVE] = editor_solve,
        [EDITOR_HEADER] = editor_edit_header,
        [EDITOR_RESIZE] = editor_resize,
    };
    if (action == ACTION_BACK) {
        editor_keep_draft(editor);
        action = editor_cancel_gesture(editor) ? ACTION_NONE : editor_choose_action(editor);
    }
    if (action == ACTION_NONE || perform_lightly(editor, action))
        return;
    /* Another screen may run for a long time, so the work is made safe first. */
    editor_finish_gesture(editor);
    editor_keep_draft(editor);
    if (commands[action])
        commands[action](editor);
    else if (action == EDITOR_SAVE || action == EDITOR_SAVE_AS)
        editor_save(editor, action == EDITOR_SAVE_AS);
    else
        reshape(editor,
                action == EDITOR_INSERT_ROW || action == EDITOR_REMOVE_ROW ? AXIS_ROWS
                                                                           : AXIS_COLUMNS,
                action == EDITOR_INSERT_ROW || action == EDITOR_INSERT_COLUMN);
}

/* Of the characters that are tiles, only the full block and the no-break space are not ASCII. */
static void type_key(struct editor *editor, int key)
{
    char symbol = tile_from_character(key);
    if (symbol)
        editor_type(editor, (glyph)(key < 0x80 ? key : symbol));
    else
        editor_say(editor, STYLE_DIM, "'%s' is not a tile. The arrows move; ? shows the help.",
                   key_name(key).text);
}

static void press_key(struct editor *editor, int key, int line_to_mend)
{
    int action = bindings_action(editor_bindings, &editor->ui->settings, key);
    editor->mouse_led = false;
    if (action == EDITOR_STEER)
        editor_steer(editor, key);
    else if (action == ACTION_ACCEPT && line_to_mend)
        editor_mend_line(editor, line_to_mend);
    else if (action != ACTION_NONE)
        perform(editor, action);
    else if (key_is_text(key))
        type_key(editor, key);
}

/* A second click on a kind with several symbols, such as the keys, takes the next of them. */
static void press_button(struct editor *editor, const struct button *button)
{
    const struct tile_type *type = &tile_types[button->brush];
    glyph typed = editor->brush.typed;
    if (button->action >= EDITOR_TOOL && button->action <= EDITOR_TOOL + TOOL_SELECT) {
        editor_cancel_gesture(editor);
        editor->tool = (enum tool)(button->action - EDITOR_TOOL);
    } else if (button->action) {
        perform(editor, button->action);
    } else {
        typed = typed >= (glyph)type->first && typed < (glyph)type->last ? typed + 1
                                                                         : (glyph)type->first;
        editor_set_brush(editor, (struct brush){typed, editor->brush.mirror});
    }
}

static void use_mouse(struct editor *editor, struct mouse mouse)
{
    for (int i = 0; i < editor->button_count && mouse.action == MOUSE_PRESS; i++) {
        struct button button = editor->buttons[i];
        if (rect_contains(button.area, mouse.at)) {
            press_button(editor, &button);
            return;
        }
    }
    editor->mouse_led = true;
    editor_point(editor, mouse);
}

static void handle(struct editor *editor, const struct event *event)
{
    int line_to_mend = editor->line_to_mend;
    if (event->key || (event->kind == EVENT_MOUSE && event->mouse.action == MOUSE_PRESS)) {
        editor->message[0] = '\0';
        editor->line_to_mend = 0;
    }
    if (event->key)
        press_key(editor, event->key, line_to_mend);
    else if (event->kind == EVENT_MOUSE)
        use_mouse(editor, event->mouse);
    else if (event->kind == EVENT_TIME)
        editor_keep_draft(editor);
    else if (event->kind == EVENT_READABLE)
        survey_collect(&editor->survey);
}

static bool drafts_quickly(const struct editor *editor)
{
    return editor->document->map->width * editor->document->map->height <= QUICK_DRAFT;
}

/* With no draft owed and no check under way, nothing but the user wakes the editor. */
static void plan_waking(struct editor *editor)
{
    if (drafts_quickly(editor) || !editor_draft_is_due(editor))
        editor->screen.deadline = 0;
    else if (!editor->screen.deadline)
        editor->screen.deadline = clock_now() + DRAFT_DELAY;
    editor->screen.descriptor = survey_descriptor(&editor->survey);
}

/* Checks and drafts wait for a frame, so that a burst of keys pays for them once. */
static void refresh(void *state, struct canvas *canvas)
{
    struct editor *editor = state;
    if (drafts_quickly(editor))
        editor_keep_draft(editor);
    survey_update(&editor->survey, editor->document);
    editor->screen.descriptor = survey_descriptor(&editor->survey);
    editor_draw(editor, canvas);
}

bool editor_session(struct ui *ui, const struct level_file *file, bool among_own,
                    struct error *error)
{
    struct editor editor = {.ui = ui, .brush.typed = '#', .file.among_own = among_own};
    editor.screen = (struct screen){.draw = refresh, .state = &editor, .wants_mouse = true};
    editor_open_file(&editor, file);
    editor_offer_draft(&editor, file);
    while (!editor.done && !ui_is_quitting(ui)) {
        plan_waking(&editor);
        struct event event = screen_next(ui, &editor.screen);
        handle(&editor, &event);
    }
    bool kept = editor.done || editor_write_draft(&editor, error);
    if (kept && !editor.done && editor_is_unsaved(&editor))
        error_set(&ui->notice,
                  "the unsaved work is kept, and is offered when %.200s is next edited",
                  editor.file.label);
    editor_close_file(&editor);
    survey_clear(&editor.survey);
    document_free(editor.document);
    free(editor.clip.glyphs);
    return kept;
}

bool editor_run(struct ui *ui, const struct level_file *file, struct error *error)
{
    return editor_session(ui, file, false, error);
}
