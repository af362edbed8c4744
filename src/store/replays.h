/* The recordings of past runs. */
#ifndef STORE_REPLAYS_H
#define STORE_REPLAYS_H

#include "base/error.h"

/*
 * Stores a recording's text in FOLDER_REPLAYS, named after the time and the level, and never in
 * place of another file. `level_name` is any text.
 */
bool replays_keep(const char *level_name, const char *text, struct error *error);

#endif
