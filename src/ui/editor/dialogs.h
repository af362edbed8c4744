/* The boxes that change a level's header and size. Each answer is one step to undo. */
#ifndef UI_EDITOR_DIALOGS_H
#define UI_EDITOR_DIALOGS_H

#include "ui/editor/tools.h"

/* What the boxes open over, and the tools whose document they change. */
struct dialogs {
    struct ui *ui;
    const struct screen *behind;
    const struct tools *tools;
};

void dialogs_edit_header(const struct dialogs *dialogs);
void dialogs_resize(const struct dialogs *dialogs);

/* Asks for a new text for a line of the file or, on a map row, moves its comment off the row. */
void dialogs_mend_line(const struct dialogs *dialogs, int number);

#endif
