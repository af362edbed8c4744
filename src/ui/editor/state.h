/* What the editor's files share. Nothing outside them includes this. */
#ifndef UI_EDITOR_STATE_H
#define UI_EDITOR_STATE_H

#include "input/bindings.h"
#include "level/edit/paint.h"
#include "store/drafts.h"
#include "ui/editor/survey.h"
#include "ui/map/maze_view.h"
#include "ui/term/screen.h"

enum tool { TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_SELECT, TOOL_PASTE };

enum editor_action {
    EDITOR_TOOL = ACTION_OWN, /* plus an `enum tool` */
    EDITOR_STEER = EDITOR_TOOL + TOOL_PASTE + 1,
    EDITOR_ERASE,
    EDITOR_NEXT_BRUSH,
    EDITOR_PREVIOUS_BRUSH,
    EDITOR_SELECT_ALL,
    EDITOR_COPY,
    EDITOR_CUT,
    EDITOR_MIRROR,
    EDITOR_UNDO,
    EDITOR_REDO,
    EDITOR_NEXT_FINDING,
    EDITOR_ROUTES,
    EDITOR_PLAYTEST,
    EDITOR_SOLVE,
    EDITOR_HEADER,
    EDITOR_RESIZE,
    EDITOR_INSERT_ROW,
    EDITOR_INSERT_COLUMN,
    EDITOR_REMOVE_ROW,
    EDITOR_REMOVE_COLUMN,
    EDITOR_SAVE,
    EDITOR_SAVE_AS,
    EDITOR_ACTION_COUNT,
};

/* What holds the tool between its anchor and the cursor. Its work so far is the open undo step. */
enum grip {
    GRIP_NONE,
    GRIP_KEYS,
    GRIP_MOUSE,
    GRIP_LOOSE, /* a selection that the next plain move drops */
};

/* A part of the screen that answers a click, with an action or else a brush. */
struct button {
    struct rect area;
    int action;
    enum tile_kind brush;
};

enum { EDITOR_MAX_BUTTONS = 32 };

/* Where the document comes from and goes to. */
struct editor_file {
    char *label;          /* as the top row shows it */
    char *path;           /* NULL until it has a file that may be written */
    char *suggestion;     /* the name to offer for one */
    bool among_own;       /* a bare name is saved among the user's levels, not in this folder */
    uint64_t disk_hash;   /* of the file as last read or written, or 0 if there was none */
    uint64_t saved_state; /* the document_state() that leaving would not lose */
    struct draft *draft;
    uint64_t drafted_state;
    bool draft_failed;
};

struct editor {
    struct ui *ui;
    struct screen screen;
    struct document *document;
    struct editor_file file;
    struct survey survey;
    bool done;

    struct point cursor, anchor;
    enum tool tool;
    enum grip grip;
    bool erasing; /* this drag lays floor, whatever the brush */
    struct brush brush;
    struct clip clip;

    struct maze_view view;
    bool mouse_led; /* the map must not scroll from under the pointer */
    struct button buttons[EDITOR_MAX_BUTTONS];
    int button_count;

    char message[1200]; /* shown until the next key */
    enum style message_style;
    size_t next_finding; /* of the tour by Ctrl-N, which began at this revision: */
    uint64_t toured_revision;
    int line_to_mend; /* the line of the file that Enter opens, just after a jump to it; or 0 */
};

/* editor.c */
extern const struct binding editor_bindings[];
__attribute__((format(printf, 3, 4))) void editor_say(struct editor *editor, enum style style,
                                                      const char *format, ...);
void editor_set_document(struct editor *editor, const struct level_file *file);
bool editor_session(struct ui *ui, const struct level_file *file, bool among_own,
                    struct error *error);

/* editor_tools.c: the cursor, the brush and the tools. */
void editor_move(struct editor *editor, struct point place);
void editor_steer(struct editor *editor, int key);
void editor_type(struct editor *editor, glyph typed);
void editor_take_tool(struct editor *editor, enum tool tool);
void editor_use_tool(struct editor *editor);
void editor_set_brush(struct editor *editor, struct brush brush);
void editor_copy(struct editor *editor, bool cut);
void editor_select_all(struct editor *editor);
void editor_point(struct editor *editor, struct mouse mouse);
void editor_finish_gesture(struct editor *editor);
bool editor_cancel_gesture(struct editor *editor); /* false if there was nothing to cancel */

/* editor_draw.c */
void editor_draw(struct editor *editor, struct canvas *canvas);

/* editor_dialogs.c */
int editor_choose_action(struct editor *editor);
void editor_edit_header(struct editor *editor);
void editor_mend_line(struct editor *editor, int number);
void editor_resize(struct editor *editor);
void editor_show_help(struct editor *editor);

/* editor_trial.c: looking for faults, by checker, by hand and by solver. */
void editor_next_finding(struct editor *editor);
void editor_playtest(struct editor *editor);
void editor_solve(struct editor *editor);

/* editor_file.c */
void editor_open_file(struct editor *editor, const struct level_file *file);
void editor_offer_draft(struct editor *editor, const struct level_file *file);
void editor_close_file(struct editor *editor);
bool editor_is_unsaved(const struct editor *editor);
bool editor_draft_is_due(const struct editor *editor);
bool editor_write_draft(struct editor *editor, struct error *error);
void editor_keep_draft(struct editor *editor);
bool editor_save(struct editor *editor, bool ask_name);
void editor_leave(struct editor *editor);

#endif
