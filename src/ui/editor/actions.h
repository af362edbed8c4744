/* What the editor can be asked to do, and the keys, the menu and the help that offer it. */
#ifndef UI_EDITOR_ACTIONS_H
#define UI_EDITOR_ACTIONS_H

#include "input/bindings.h"
#include "ui/term/screen.h"

enum tool { TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_SELECT, TOOL_PASTE };

/* The action that takes up a tool. These come first among the editor's own. */
#define EDITOR_TOOL(tool) (ACTION_OWN + (int)(tool))

enum editor_action {
    EDITOR_STEER = EDITOR_TOOL(TOOL_PASTE) + 1,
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
    EDITOR_REVIEW,
    EDITOR_HEADER,
    EDITOR_RESIZE,
    EDITOR_INSERT_ROW,
    EDITOR_INSERT_COLUMN,
    EDITOR_REMOVE_ROW,
    EDITOR_REMOVE_COLUMN,
    EDITOR_SAVE,
    EDITOR_SAVE_AS,
};

extern const struct binding editor_bindings[];

/* The Esc menu. Returns the action chosen, or ACTION_NONE. */
int actions_choose(struct ui *ui, const struct screen *behind);
void actions_show_help(struct ui *ui);

#endif
