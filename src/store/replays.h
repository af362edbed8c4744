/* The recordings of past runs. */
#ifndef STORE_REPLAYS_H
#define STORE_REPLAYS_H

#include "replay/recording.h"

enum { REPLAY_STARS_UNSAID = -1 };

/* As recording_write(), with a last comment for the stars: a hint costs one, but is no command. */
char *replays_write(const struct recording *recording, int stars, size_t *size);

/* As recording_load(). `stars` gets those in the comment, or REPLAY_STARS_UNSAID. */
struct recording *replays_load(const char *path, int *stars, struct error *error);

/*
 * Stores a recording's text in FOLDER_REPLAYS, named after the time and the level, and never in
 * place of another file. `level_name` is any text.
 */
bool replays_keep(const char *level_name, const char *bytes, size_t size, struct error *error);

#endif
