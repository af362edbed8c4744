/* The user's stored files, as a test sets them up and looks at them. */
#ifndef SUPPORT_STORED_H
#define SUPPORT_STORED_H

#include "store/folders.h"

/* Points the XDG folders at new, empty ones. It fits cmocka_unit_test_setup(). */
int stored_start_afresh(void **state);

/* Writes a stored file, or with NULL for `text` leaves it be. The path is valid to the end. */
const char *stored_file(enum folder folder, const char *name, const char *text);

/* A file's text, valid until the next call. */
const char *text_of_file(const char *path);

#endif
