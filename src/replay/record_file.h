/* The file that `play --record` names. It gets the latest win or, with no win, the latest run. */
#ifndef REPLAY_RECORD_FILE_H
#define REPLAY_RECORD_FILE_H

#include "replay/recording.h"

/* Set `path`, which may be NULL for no file, and zero the rest. */
struct record_file {
    const char *path;
    bool has_win;
    char *unwritten; /* the text that it should have, if writing that failed */
    size_t size;
};

/* Offers a run, `fresh` if it has moved since it was last offered. A write that failed is tried
 * again. False, with the cause, while the file lacks what it should have. */
bool record_file_offer(struct record_file *file, const struct recording *recording, bool fresh,
                       struct error *error);

void record_file_close(struct record_file *file);

#endif
