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

/* The file's text, NUL-terminated, for the caller to free. */
char *document_text(const struct document *document, size_t *size);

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

#endif
