/* What the stored files share: a version line, comments, and a lock from reading to replacing. */
#ifndef STORE_STORED_H
#define STORE_STORED_H

#include "base/field.h"
#include "store/folders.h"

#include <stdio.h>

struct stored;

/* A format is named by its first line, "hounded-NAME: VERSION", and its file is called NAME. */
struct stored_format {
    enum folder folder;
    const char *name;
    int version;
    /* Takes in a trimmed line that is not the version, a comment or blank. */
    bool (*read_line)(void *contents, const struct stored *file, struct span line,
                      struct error *error);
};

struct stored {
    const struct stored_format *format;
    char *path;
    char *bytes; /* empty if there is no file yet */
    size_t size;
    struct lines lines;
    bool has_version;
    int lock;
};

/*
 * Waits until no other game is changing a folder, which is created if need be. Returns a descriptor
 * that holds the lock until it is closed or the process dies, or -1 with the cause.
 */
int stored_lock(enum folder folder, struct error *error);

/*
 * Reads a file into `contents`. It goes on past a bad line, so that one typo does not cost the
 * player the rest, and then returns false with the first cause. With `to_replace`, no other game
 * changes the file until stored_close(), which is to be called even after a failure.
 */
bool stored_open(struct stored *file, const struct stored_format *format, bool to_replace,
                 void *contents, struct error *error);
void stored_close(struct stored *file);

/* Says what is wrong with the line being read, and what follows from that. Returns false. */
__attribute__((format(printf, 3, 4))) bool
stored_reject(const struct stored *file, struct error *error, const char *format, ...);

void stored_write_version(FILE *stream, const struct stored_format *format);

#endif
