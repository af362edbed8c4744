/*
 * What the editor's files share: its state, and what each file does with it. editor.c has the keys
 * and the loop, tools.c draws on the map, dialogs.c changes the rest, trial.c tries the level out,
 * file.c keeps it, view.c shows it and marks.c draws over its map. choose.c has the lists that lead
 * to it.
 */
#ifndef UI_EDITOR_STATE_H
#define UI_EDITOR_STATE_H

#include "input/bindings.h"
#include "level/edit/origin.h"
#include "store/drafts.h"
#include "ui/editor/study.h"
#include "ui/editor/survey.h"
#include "ui/editor/what_if.h"
#include "ui/map/maze_view.h"
#include "ui/term/screen.h"

enum tool {
    TOOL_PENCIL,
    TOOL_LINE,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_PASTE,
    TOOL_SHIFT, /* of a selection */
    TOOL_SHIFT_MAP,
};

/* One use of a tool, from its anchor to the cursor. Its work so far is the open undo step. */
enum gesture {
    GESTURE_NONE,
    GESTURE_KEYS,
    GESTURE_MOUSE,
    GESTURE_LOOSE, /* a selection that the next plain move drops */
};

struct editor;

/* A part of the screen that answers a click. */
struct button {
    struct rect area;
    void (*press)(struct editor *editor, int argument);
    int argument;
};

enum { EDITOR_MAX_BUTTONS = 32 };

struct editor {
    struct ui *ui;
    struct screen screen;
    struct binding *bindings;
    struct document *document;
    struct survey survey;
    char message[1200]; /* shown until the next key or click; "" for none */
    enum style message_style;
    bool done;

    /* tools.c */
    struct point cursor, anchor;
    enum tool tool;
    enum gesture gesture;
    bool erasing; /* this drag lays floor, whatever the brush */
    struct brush brush;
    struct clip clip;

    /* trial.c */
    size_t next_finding; /* of the tour by Ctrl-N, which began at this revision: */
    uint64_t toured_revision;
    int line_to_mend;  /* the line of the file that Enter opens, just after a jump to it; or 0 */
    struct task marks; /* whose answer starts with a character or 0 for each cell, as of: */
    uint64_t marked_revision;
    struct what_if what_if;
    struct study study;
    bool shows_ways;
    int way, step; /* which of the study's, and how many of its commands are played */

    /* file.c */
    struct origin origin;
    bool among_own;       /* a bare name is saved among the user's levels, not in this folder */
    bool began_empty;     /* so its map is only the starter */
    bool is_copy;         /* the origin is only a name, or must not be written */
    uint64_t saved_state; /* the document_state() that leaving would not lose */
    struct draft *draft;
    uint64_t drafted_state;
    bool draft_failed;

    /* view.c */
    struct maze_view map;
    bool mouse_led;                            /* the map must not scroll from under the pointer */
    struct button buttons[EDITOR_MAX_BUTTONS]; /* as last drawn */
    int button_count;
};

/*
 * Edits a level, which may have errors, until the user leaves. It is saved to `file->path`, or to
 * its place in a joined file; with neither, or in an imported format, a name is asked for, and
 * `among_own` puts a bare one among the user's levels. `file->level` is not NULL. False, with the
 * cause, if a signal ended the editor and the unsaved work could not be kept.
 *
 * It first offers any unsaved work on that level, or on one that is gone from its file, or from the
 * file or folder `scope` unless that is NULL. With NULL for `file`, `scope` is a draft's source or
 * an absolute path, and only such work is edited.
 */
bool editor_run(struct ui *ui, const struct level_file *file, const char *scope, bool among_own,
                struct error *error);

[[gnu::format(printf, 3, 4)]]
void editor_say(struct editor *editor, enum style style, const char *format, ...);
void editor_press_key(struct editor *editor, int key);

/* Starts work on a new document, with the cursor beside the player's start. */
void tools_start(struct editor *editor);

/* Moves the cursor, and any gesture with it, as near to a place as the map allows. */
void tools_move(struct editor *editor, struct point place);

/* Input that is no command: a key that steers or is a tile, the mouse, the terminal's paste. */
void tools_press_key(struct editor *editor, int key);
void tools_point(struct editor *editor, struct mouse mouse);
void tools_paste(struct editor *editor, struct span text);

/* Commands. A `step` is 1 or -1. */
void tools_use(struct editor *editor);
void tools_erase(struct editor *editor);
void tools_select_all(struct editor *editor);
void tools_shift(struct editor *editor);
void tools_reform(struct editor *editor, int form);
void tools_step_mirror(struct editor *editor);
void tools_step_brush(struct editor *editor, int step);
void tools_step_history(struct editor *editor, int step);
void tools_copy(struct editor *editor, int cuts);
void tools_take(struct editor *editor, int tool);

/* Clicks. Another on a kind of tile with several symbols, such as keys, takes the next. */
void tools_pick(struct editor *editor, int tool);
void tools_pick_tile(struct editor *editor, int kind);

void tools_finish_gesture(struct editor *editor);
bool tools_cancel_gesture(struct editor *editor); /* false if there was nothing to cancel */

/* Each answer is one step to undo. */
void dialogs_edit_header(struct editor *editor);
void dialogs_resize(struct editor *editor);

/* Asks for a new text for a line of the file or, on a map row, moves its comment off the row. */
void dialogs_mend_line(struct editor *editor, int number);

void trial_next_finding(struct editor *editor);

/* For a level that cannot be played, these go to its first error instead. */
void trial_playtest(struct editor *editor);
void trial_solve(struct editor *editor);
void trial_review(struct editor *editor);

/* These are for puzzles, and say so of a chase. */
void trial_set_par(struct editor *editor);
void trial_next_what_if(struct editor *editor);
void trial_next_way(struct editor *editor);
void trial_step(struct editor *editor, int step);

/* The way to win that is to be drawn, or NULL. */
const struct way *trial_way(const struct editor *editor);

/*
 * Loads a level, unless the user would rather recover work that an earlier editor left. The
 * arguments are those of editor_run(). False if there is nothing to edit.
 */
bool editor_file_open(struct editor *editor, const struct level_file *level, const char *scope);

/* Puts a new puzzle in place of a new level that has not been touched. */
void editor_file_start_puzzle(struct editor *editor);

/* Both bring the draft up to date. The first returns a failure; the second warns of it, once. */
bool editor_file_write_draft(struct editor *editor, struct error *error);
void editor_file_keep_draft(struct editor *editor);

/* Asks whatever it must on the way, and says how it went. */
void editor_file_save(struct editor *editor, int asks_name);

/* Asks about unsaved work. If it sets `done`, the draft is gone. */
void editor_file_leave(struct editor *editor);

void editor_view_draw(struct editor *editor, struct canvas *canvas);

/* The cells that a paste covers, or else those from the anchor to the cursor. */
struct rect marks_gesture_area(const struct editor *editor);

/* For `editor->map`, with the editor as its context. */
maze_decorator marks_decorate;

/* Over `editor->map`, once it is drawn. Nothing goes outside `room`. */
void marks_draw(const struct editor *editor, struct canvas *canvas, struct rect room);

/* A row that explains what-if's numbers or the way shown. False if there is neither. */
bool marks_draw_key(const struct editor *editor, struct canvas *canvas, int y);

static inline bool editor_is_unsaved(const struct editor *editor)
{
    return document_state(editor->document) != editor->saved_state;
}

static inline bool editor_owes_draft(const struct editor *editor)
{
    return document_state(editor->document) != editor->drafted_state;
}

static inline enum style style_of_finding(const struct finding *finding)
{
    return finding->severity == SEVERITY_ERROR ? STYLE_ERROR : STYLE_WARNING;
}

#endif
