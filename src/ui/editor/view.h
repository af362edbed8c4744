/*
 * The editor's frame. The top row has the file and the tools, and the last two the status and the
 * keys. The palette is a legend beside the map or, where the map needs the room, the last row.
 */
#ifndef UI_EDITOR_VIEW_H
#define UI_EDITOR_VIEW_H

#include "ui/editor/file.h"
#include "ui/editor/survey.h"
#include "ui/editor/trial.h"

/* A part of the screen that answers a click, with an action or else a brush. */
struct button {
    struct rect area;
    int action;
    enum tile_kind brush;
};

enum { EDITOR_MAX_BUTTONS = 32 };

struct editor_view {
    const struct ui *ui;
    const struct editor_file *file;
    const struct tools *tools;
    const struct survey *survey;
    const struct message *message;
    const struct trial *trial;

    struct maze_view map;
    bool mouse_led;                            /* the map must not scroll from under the pointer */
    struct button buttons[EDITOR_MAX_BUTTONS]; /* as last drawn */
    int button_count;
};

void editor_view_draw(struct editor_view *view, struct canvas *canvas);

#endif
