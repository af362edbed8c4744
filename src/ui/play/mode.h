/* A way to play. Each is one row in ui/modes, and other code asks the row instead of its kind. */
#ifndef UI_PLAY_MODE_H
#define UI_PLAY_MODE_H

#include "ui/play/career.h"
#include "ui/widget/wording.h"

/* A row of the title menu. */
struct mode_entry {
    const char *label;
    struct phrase progress;
};

struct mode {
    enum score_kind kind;
    bool keeps_results; /* scores and replays; giving up a run then needs a yes */
    bool keyed_by_map;  /* its scores are, and not by the request's `id` */
    bool may_restart;
    bool earns_stars; /* and a best time */
    bool is_series;   /* each win leads to another maze, and the score counts the mazes */

    void (*play)(struct career *career);                     /* from the title menu */
    struct mode_entry (*entry)(const struct career *career); /* likewise */
    struct phrase (*score_label)(const struct score *score); /* NULL to show the score's name */
};

#endif
