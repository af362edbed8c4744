/* The things that have been introduced to the player, by name, so that each is shown only once. */
#ifndef STORE_SEEN_H
#define STORE_SEEN_H

#include "base/error.h"

#include <stddef.h>

struct seen {
    char **names;
    size_t count, capacity;
};

/* Always leaves a usable set, to be freed with seen_free(). False, with the cause, as scores do. */
bool seen_load(struct seen *seen, struct error *error);
void seen_free(struct seen *seen);

bool seen_has(const struct seen *seen, const char *name);

/* Adds a name, and merges the set with the file. False, with the cause, if that was refused. */
bool seen_add(struct seen *seen, const char *name, struct error *error);

#endif
