/* Reads a level in any format, known by its content. Nothing here prints unless asked to. */
#ifndef LEVEL_FORMAT_READ_H
#define LEVEL_FORMAT_READ_H

#include "base/error.h"
#include "level/check.h"
#include "level/header.h"
#include "level/syntax.h"

/* A level with the text that it came from. It owns all that it points to. */
struct level_file {
    char *name;  /* as diagnostics show it: the path, or the name of a shipped level */
    char *path;  /* where pack_open() read it from; NULL for anything but a named file */
    char *bytes; /* with a NUL after them */
    size_t size;
    bool is_joined;   /* it shares the file at `name` with other levels */
    int lines_before; /* in that file */
    char *legend;     /* that it was read with; NULL after level_read() */

    /*
     * Fit for the stated need if `findings.errors` is 0. Otherwise it is a best effort: an unknown
     * tile is floor, a bad header value is the default, and a text with no map is 0 x 0. It is NULL
     * only for a binary file, a replay, a scenario, a table in doubt or a map past the size limit.
     * To keep it, set this field to NULL.
     */
    struct level *level;
    struct level *water; /* the water of a MovingAI map as floor, and the rest as wall; or NULL */
    struct findings findings; /* the reader's, then the checker's, each with its line and column */
    bool is_doubtful;         /* it seems to be another program's map, so it was not checked */
    char *note;               /* a sentence with the --tiles to fill in, or NULL */
    struct level_summary summary;

    /* Where things stand. Lines are those of the whole file, as level_file_lines() counts them. */
    int key_lines[HEADER_KEY_COUNT]; /* the first line of each key, or 0 */
    int *row_lines;                  /* of each row of the level */
    int indent, pitch; /* in characters: before a row's first cell, and from each to the next */
};

/*
 * A legend is what --tiles takes: "P=@ E=> 100=#". Each pair names what stands in a file's cell,
 * and the tile to read it as. The name is "blank" for a space, and nothing at all for an empty
 * cell. False, with what is wrong and what to write, unless the text is one. "" is.
 */
bool legend_check(const char *legend, struct error *error);

/*
 * Reads and checks a copy of a user's text, with a checked legend, which may be "". Never NULL.
 * Free the result with level_file_free().
 */
struct level_file *level_import(const char *name, const char *bytes, size_t size,
                                const char *legend, enum level_need need);

/* The same for a part of a file, which starts after so many lines. */
struct level_file *level_import_part(const char *name, struct span part, int lines_before,
                                     const char *legend, enum level_need need);

/*
 * The same for text that the program holds or wrote, such as a replay's level or a draft. Each
 * character of a .maze is then the tile that it is, whatever the map looks like.
 */
struct level_file *level_read(const char *name, const char *bytes, size_t size,
                              enum level_need need);

static inline struct lines level_file_lines(const struct level_file *file)
{
    struct lines lines = lines_start(file->bytes, file->size);
    lines.number = file->lines_before;
    return lines;
}

/* The map for routes from a place: the level, or its water for a start in MovingAI water. */
const struct level *level_file_seen_from(const struct level_file *file, struct point start);

void level_file_free(struct level_file *file);

/* Prints its findings as a compiler would. */
void level_file_print(const struct level_file *file, FILE *stream);

/* True if it has no errors; otherwise false, with the first as "NAME:7:4: error: ...". */
bool level_file_usable(const struct level_file *file, struct error *error);

#endif
