/*
 * The one mechanism for the files of lines that the game keeps: a version line, comments, and a
 * lock from reading to replacing. A save loses nothing that it does not understand: such a line is
 * written back as it is, and a file that may be of a later format is left alone.
 */
#ifndef STORE_STORED_H
#define STORE_STORED_H

#include "base/field.h"
#include "store/folders.h"

#include <stdio.h>

struct stored_format {
    enum folder folder;
    const char *name; /* of the file, whose first line is "hounded-NAME: VERSION" */
    int version;
    const char *heading; /* a comment for a new file, or NULL */

    /* Takes in a trimmed line of data, or says what is wrong with it. */
    bool (*read_line)(void *contents, struct span line, struct error *problem);
    /* In a save, writes what takes the place of a line that was read. NULL drops them all. */
    void (*rewrite_line)(void *contents, struct span line, FILE *stream);
    /* Writes what follows the old lines. */
    void (*write_rest)(void *contents, FILE *stream);
};

/*
 * Waits until no other game is changing a folder, which is created if need be. Returns a descriptor
 * that holds the lock until it is closed or the process dies, or -1 with the cause.
 */
int stored_lock(enum folder folder, struct error *error);

/*
 * Reads a file into `contents`. It goes on past a bad line, so that one typo does not cost the
 * player the rest, and then returns false with the first cause.
 */
bool stored_load(const struct stored_format *format, void *contents, struct error *error);

/* Reads it and replaces it, with no other game's change in between. A bad line is no failure. */
bool stored_update(const struct stored_format *format, void *contents, struct error *error);

#endif
