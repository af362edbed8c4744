/*
 * A .maze file being edited. It holds every byte of the file, right or wrong, in two parts:
 *
 *   - the glyphs: each cell's character just as it was typed;
 *   - the frame: all the rest (header, comments, indents, line endings), with a NUL for each row.
 *
 * Edits gather in an open step, which is either committed, to be undone as one, or rolled back.
 */
#ifndef LEVEL_EDIT_DOCUMENT_H
#define LEVEL_EDIT_DOCUMENT_H

#include "level/form.h"
#include "level/format/read.h"

/* A character's UTF-8 bytes, the first one lowest, so that ASCII is itself. 0 past a row's end. */
typedef uint32_t glyph;

/* Read the fields freely; change them only through the functions. */
struct document {
    struct level *map; /* the glyphs as tiles, an unknown one as floor; its header is not kept */
    glyph *glyphs;
    char *frame;
    size_t frame_size;
    const char *newline; /* the file's own, for new lines */
    uint64_t revision;   /* grows with every change, undoing included */
    struct undo *undo;
};

/* Of a .maze file with at least one row. It keeps no pointer. Free it with document_free(). */
struct document *document_new(const struct level_file *file);
void document_free(struct document *document);

/* The text, for level_read(), NUL-terminated. The caller frees it. */
char *document_text(const struct document *document, size_t *size);

/*
 * The same for a file, whose format is detected: if its blanks would be misread, they become dots.
 * `old` is the text that it replaces, which is given back as it is if nothing has changed.
 */
char *document_text_to_save(const struct document *document, struct span old, size_t *size);

/* The text as the reader and the checker see it. The caller frees the result. */
struct level_file *document_read(const struct document *document, enum level_need need);

static inline glyph document_glyph(const struct document *document, struct point place)
{
    return document->glyphs[place.y * document->map->width + place.x];
}

/* The symbol of its tile, or '\0' if it is none. */
char glyph_symbol(glyph typed);

/* As `map` holds it. */
char glyph_tile(glyph typed);

/* undo.c: the three changes that every edit is made of, and unlimited undo. */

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

/* paint.c: the drawing tools. Every place given is on the map. */

enum mirror { MIRROR_NONE, MIRROR_LEFT_RIGHT, MIRROR_TOP_BOTTOM, MIRROR_BOTH };

/*
 * A cell that already has the brush's tile keeps its own character. The player's start is moved to
 * the shape's last place, never copied or mirrored, and a mirrored portal gets exactly one twin.
 */
struct brush {
    glyph typed; /* a tile's character */
    enum mirror mirror;
};

typedef void paint_shape(struct document *document, struct brush brush, struct point from,
                         struct point to);

/* A line takes straight steps only, so that a line of floor can be walked. */
paint_shape paint_line;
paint_shape paint_outline; /* of the rectangle with those corners */
paint_shape paint_block;   /* the whole rectangle */

/* Moves a place on a line, which starts as `from`, to the next. False at the end. */
bool paint_line_step(struct point from, struct point to, struct point *place);

/* Floods the cells joined to a place that have its tile. */
void paint_fill(struct document *document, struct brush brush, struct point place);

/* The rectangle with two corners, by its first and last cell. */
struct region {
    struct point first, last;
};

struct region region_between(struct point one, struct point other);

/* A copied rectangle. Free `glyphs` with free(). */
struct clip {
    int width, height;
    glyph *glyphs;
};

struct clip paint_copy(const struct document *document, struct region region);

/* Drops what falls off the map. A start in the clip becomes floor if the map has one elsewhere. */
void paint_paste(struct document *document, const struct clip *clip, struct point corner,
                 enum mirror mirror);

/* Turns or mirrors a clip. */
void paint_reform_clip(struct clip *clip, enum level_form form);

/*
 * The same for a region, which keeps its first corner and is given its new last one. Cells that it
 * leaves become floor. The whole map changes its size to suit; for a part that would not fit, it
 * returns false with no change.
 */
bool paint_reform(struct document *document, struct region *region, enum level_form form);

/* Moves a region's tiles one cell within it. Those that leave one side come in at the other. */
void paint_roll(struct document *document, struct region region, enum direction direction);

/* reshape.c: changes to the map's size, which leave comments in place. */

/*
 * Inserts columns or rows before the one numbered `at`, which may be one past the last. They are
 * floor, but carry on a wall at the map's edge. False, with no change, past the size limit.
 */
bool reshape_insert(struct document *document, enum axis axis, int at, int count);

/* False, with no change, if nothing would be left. */
bool reshape_remove(struct document *document, enum axis axis, int at, int count);

/*
 * Grows or crops the map at its right and bottom, where a border of wall moves with the edge. Each
 * side is from 1 to GRID_MAX_SIDE.
 */
void reshape_resize(struct document *document, int width, int height);

/* header_edit.c: changes to the header and the comments. */

/* A key's value as its first line has it, right or wrong, until the next change; or empty. */
struct span header_edit_get(const struct document *document, int key);

/*
 * Sets a value in the key's first line, or in a new one after the others; "" removes the line.
 * False, with the cause and no change, if the key cannot have that value.
 */
bool header_edit_set(struct document *document, int key, const char *value, struct error *error);

/* A line of the file, from 1, until the next change. False for a map row, or past the end. */
bool header_edit_get_line(const struct document *document, int number, struct span *line);

/*
 * Replaces a line that header_edit_get_line() gives; "" removes it. False, with the cause and no
 * change, unless the text is a comment or a header line.
 */
bool header_edit_set_line(struct document *document, int number, const char *text,
                          struct error *error);

/* Whether a line is a row that ends in a comment, which the format does not allow. */
bool header_edit_has_row_comment(const struct document *document, int number);

/* Moves such a comment to a new line above its row. False if there is none. */
bool header_edit_lift_comment(struct document *document, int number);

#endif
