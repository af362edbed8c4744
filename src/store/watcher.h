/*
 * Follows a level's file for --reload. It compares contents, so it sees a save by renaming or of
 * the same size, and waits for them to settle, so a half-written file is not taken for a save.
 */
#ifndef STORE_WATCHER_H
#define STORE_WATCHER_H

#include "level/read.h"

struct watcher;

enum watcher_news {
    WATCHER_NOTHING,
    WATCHER_LEVEL,  /* a good save */
    WATCHER_BROKEN, /* a save with errors, or a file that stays unreadable: see watcher_problem() */
};

/* Follows `file->path`, which is not NULL, for saves that differ from `file`. Keeps no pointer. */
struct watcher *watcher_new(const struct level_file *file, enum level_need need);
void watcher_free(struct watcher *watcher);

/* When watcher_poll() next has work, by clock_now(); never 0. Calling it sooner is free. */
int64_t watcher_due(const struct watcher *watcher);

/* With WATCHER_LEVEL, `*file` is the new level, fit for the need, for the caller to free. */
enum watcher_news watcher_poll(struct watcher *watcher, int64_t now, struct level_file **file);

/*
 * Why the last save cannot be used, as lines like "cellar.maze:7:4: error: ...", not yet made safe
 * for a terminal; NULL if it was good. Valid until the next poll.
 */
const char *watcher_problem(const struct watcher *watcher);

#endif
