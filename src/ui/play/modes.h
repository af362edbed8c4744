/* The ways to play. Each is one row, and other code asks the row instead of testing its kind. */
#ifndef UI_PLAY_MODES_H
#define UI_PLAY_MODES_H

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

extern const struct mode mode_level, mode_daily, mode_endless, mode_playtest;

/* The mode that stores scores of each kind. */
extern const struct mode *const modes_by_score_kind[];

/* Plays a level without errors until the player leaves. Returns whether it was won. */
bool playtest_run(struct ui *ui, const struct level *level);

/*
 * A generated maze that the solver has won, with a par set from its time. It tries mazes in an
 * order that the seed fixes, easier as it goes on, behind a waiting screen. The caller frees the
 * level. NULL if the player leaves, which needs a yes if a run is at stake.
 */
struct level *winnable_generate(struct career *career, const char *name, uint64_t seed,
                                int difficulty, bool run_at_stake);

#endif
