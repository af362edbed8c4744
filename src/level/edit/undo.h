/*
 * The three changes that every edit of a document is made of, and unlimited undo. A change keeps
 * only what it replaced, so the memory for an edit follows its size and not the map's.
 */
#ifndef LEVEL_EDIT_UNDO_H
#define LEVEL_EDIT_UNDO_H

#include "level/edit/document.h"

enum axis { AXIS_COLUMNS, AXIS_ROWS };

struct undo *undo_new(void);
void undo_free(struct undo *undo);

void document_set_glyph(struct document *document, struct point place, glyph typed);

/* Replaces `size` bytes of the frame, which start at `at`. */
void document_splice(struct document *document, size_t at, size_t size, struct span text);

/*
 * Inserts `count` empty columns or rows of glyphs before the one numbered `at` or, if `count` is
 * negative, removes some that are empty. The frame is the caller's to match.
 */
void document_stretch(struct document *document, enum axis axis, int at, int count);

/* Ends the open step, if it changed anything. `cursor` is where undoing it will point. */
void document_commit(struct document *document, struct point cursor);

/* Takes the open step back. What could be redone still can. */
void document_roll_back(struct document *document);

/* Both first roll back. False if there is no such step; otherwise `cursor` is the step's. */
bool document_undo(struct document *document, struct point *cursor);
bool document_redo(struct document *document, struct point *cursor);

/* Names the present content: 0 at first, and the same again whenever undo or redo returns to it. */
uint64_t document_state(const struct document *document);

#endif
