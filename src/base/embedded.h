/* The text files built into the program, so that it runs from anywhere, installed or not. */
#ifndef BASE_EMBEDDED_H
#define BASE_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
    const char *path; /* from the top of the source tree, such as "data/sprites.txt" */
    const char *text; /* with a NUL after it */
    size_t size;
};

/* The Makefile's `embedded_files`, in the order of their paths. A NULL path ends the list. */
extern const struct embedded_file embedded_files[];

/* The file at that path, or NULL. */
const struct embedded_file *embedded_find(const char *path);

#endif
