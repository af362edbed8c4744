/* The things that have been introduced to the player, by name, so that each is shown only once. */
#ifndef STORE_SEEN_H
#define STORE_SEEN_H

#include "base/error.h"
#include "base/text.h"

/* Always leaves a usable list, for text_list_clear(). False, with the cause, as scores do. */
bool seen_load(struct text_list *seen, struct error *error);

bool seen_has(const struct text_list *seen, const char *name);

/* Adds a name, and merges the set with the file. False, with the cause, if that was refused. */
bool seen_add(struct text_list *seen, const char *name, struct error *error);

#endif
