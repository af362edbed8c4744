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
    char *path;  /* where level_open() read it from; NULL for anything but a named file */
    char *bytes; /* with a NUL after them */
    size_t size;

    /*
     * Fit for the stated need if `findings.errors` is 0. Otherwise it is a best effort: an unknown
     * tile is floor, a bad header value is the default, and a text with no map is 0 x 0. It is NULL
     * only for a binary file, a replay, a scenario or a map past the size limit. To keep it, set
     * this field to NULL.
     */
    struct level *level;
    struct findings findings; /* sorted, each with its line and column */
    struct level_summary summary;

    /* Where things stand. Lines count from 1, as lines_next() counts them. */
    int key_lines[HEADER_KEY_COUNT]; /* the first line of each key, or 0 */
    int *row_lines;                  /* of each row of the level */
    int indent;                      /* how many blank characters start every row */
};

/* Reads and checks a copy of `bytes`. Never NULL. Free the result with level_file_free(). */
struct level_file *level_read(const char *name, const char *bytes, size_t size,
                              enum level_need need);

/* The same for a file, or standard input for "-". NULL with the cause if it cannot be read. */
struct level_file *level_open(const char *path, enum level_need need, struct error *error);

void level_file_free(struct level_file *file);

/* Prints its findings as a compiler would. */
void level_file_print(const struct level_file *file, FILE *stream);

/* True if it has no errors; otherwise false, with the first as "NAME:7:4: error: ...". */
bool level_file_usable(const struct level_file *file, struct error *error);

#endif
