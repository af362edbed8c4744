/* The player's stored results, as the screens use them. What goes wrong is put in `ui->notice`. */
#ifndef UI_PLAY_CAREER_H
#define UI_PLAY_CAREER_H

#include "replay/recording.h"
#include "store/scores.h"
#include "ui/term/screen.h"

struct career {
    struct ui *ui;
    struct scores scores;
    struct game_options options; /* the seed and the planner, for every level played */
};

/* Always usable, with or without a store. */
struct career career_open(struct ui *ui, struct game_options options);
void career_close(struct career *career);

/* The options of a game that starts now, with the difficulty and the pace of the settings. */
struct game_options career_options(const struct career *career);

/* The best results under the settings in force, valid until the next is kept; or NULL. */
const struct score *career_best(const struct career *career, enum score_kind kind, uint64_t id);

/* Stores a run's replay and, if it has any points, its score. */
void career_keep(struct career *career, const struct score *score,
                 const struct recording *recording);

/* The first campaign level not yet won, from 0; the number of levels if all are. */
int career_progress(const struct career *career);

#endif
