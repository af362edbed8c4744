/* What the stored files share: a version line, comments, and a lock from reading to replacing. */
#ifndef STORE_STORED_H
#define STORE_STORED_H

#include "base/field.h"
#include "store/folders.h"

#include <stdio.h>

struct stored_format {
    enum folder folder;
    const char *name;  /* of the file */
    const char *title; /* the first line is "TITLE: VERSION" */
    int version;
    bool needs_version; /* a file that people start by hand may go without that line */
    /* Takes in a trimmed line that is not the version, a comment or blank; or says what is wrong.
     */
    bool (*read_line)(void *contents, struct span line, struct error *problem);
    /* Writes what follows any new version line. `old` has all the lines of the file to replace. */
    void (*write)(void *contents, struct lines old, FILE *stream);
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

/* The same and, if all was understood, replaces the file. No other game changes it in between. */
bool stored_update(const struct stored_format *format, void *contents, struct error *error);

#endif
