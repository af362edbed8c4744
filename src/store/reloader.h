/*
 * Follows a level's file for --reload. It compares contents, so it sees a save by renaming or of
 * the same size, and waits for them to settle, so a half-written file is not taken for a save.
 */
#ifndef STORE_RELOADER_H
#define STORE_RELOADER_H

#include "level/format/read.h"

struct reloader;

enum reloader_news {
    RELOADER_NOTHING,
    RELOADER_LEVEL,  /* a good save */
    RELOADER_BROKEN, /* a save with errors, or an unreadable file: see reloader_problem() */
};

/*
 * Follows `file->path`, which is not NULL, for saves that differ from `file`, and reads them with
 * its legend. Keeps no pointer.
 */
struct reloader *reloader_new(const struct level_file *file, enum level_need need);
void reloader_free(struct reloader *reloader);

/* When reloader_poll() next has work, by clock_now(); never 0. Calling it sooner is free. */
int64_t reloader_due(const struct reloader *reloader);

/* With RELOADER_LEVEL, `*file` is the new level, fit for the need, for the caller to free. */
enum reloader_news reloader_poll(struct reloader *reloader, int64_t now, struct level_file **file);

/*
 * Why the last save cannot be used, as lines like "cellar.maze:7:4: error: ...", perhaps not yet
 * made safe for a terminal; NULL if it was good. Valid until the next poll.
 */
const char *reloader_problem(const struct reloader *reloader);

#endif
