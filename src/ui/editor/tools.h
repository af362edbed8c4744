/*
 * The cursor, the brush and the tools, for keys and mouse alike. A gesture is one use of a tool,
 * from its anchor to the cursor; its work so far is the document's open undo step.
 */
#ifndef UI_EDITOR_TOOLS_H
#define UI_EDITOR_TOOLS_H

#include "level/edit/paint.h"
#include "ui/editor/actions.h"
#include "ui/editor/message.h"
#include "ui/map/maze_view.h"

enum gesture {
    GESTURE_NONE,
    GESTURE_KEYS,
    GESTURE_MOUSE,
    GESTURE_LOOSE, /* a selection that the next plain move drops */
};

struct tools {
    struct message *message;
    struct document *document;
    struct point cursor, anchor;
    enum tool tool;
    enum gesture gesture;
    bool erasing; /* this drag lays floor, whatever the brush */
    struct brush brush;
    struct clip clip; /* the owner frees its glyphs */
};

/* Starts work on a document, with the cursor beside the player's start. */
void tools_set_document(struct tools *tools, struct document *document);

/* Moves the cursor, and any gesture with it, as near to a place as the map allows. */
void tools_move(struct tools *tools, struct point place);

/* Input: a key of EDITOR_STEER, a character, and the mouse over `view`, which it may scroll. */
void tools_steer(struct tools *tools, int key, int page_rows);
void tools_type(struct tools *tools, int key);
void tools_point(struct tools *tools, struct maze_view *view, struct mouse mouse);

/* Text from the terminal becomes the clip, and follows the cursor as after Ctrl-V. */
void tools_paste(struct tools *tools, struct span text);

/* Carries out an action on the tools. False if it is any other action. */
bool tools_perform(struct tools *tools, int action);

/* A click on the palette. Another on a kind with several symbols, such as keys, takes the next. */
void tools_pick_tile(struct tools *tools, enum tile_kind kind);

void tools_finish_gesture(struct tools *tools);
bool tools_cancel_gesture(struct tools *tools); /* false if there was nothing to cancel */

#endif
