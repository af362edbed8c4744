/* The player's stored results, as the screens use them. What goes wrong is put in `ui->notice`. */
#ifndef UI_PLAY_CAREER_H
#define UI_PLAY_CAREER_H

#include "replay/recording.h"
#include "store/scores.h"
#include "store/seen.h"
#include "ui/term/screen.h"
#include "ui/widget/wording.h"

/* A way to play, and so a kind of score. Other code asks the row instead of the kind. */
struct mode {
    enum score_kind kind;
    bool keyed_by_map; /* its scores are, and not by the request's `id` */
    bool is_series;    /* each win leads to another maze, and counts; no stars, and no restart */
    const char *label; /* that stands for its levels' names in a list of scores, or NULL */
};

extern const struct mode modes[SCORE_KIND_COUNT];

/* What a score is of: a level's name, or as in "daily maze of 2027-01-31". */
struct phrase mode_describe(const struct score *score);

/* A replay that is yet to be stored. */
struct pending_replay {
    char *name, *text;
};

struct career {
    struct ui *ui;
    bool keeps_results; /* scores and replays; giving up a run then needs a yes */
    struct scores scores;
    struct text_list seen;
    struct game_options options;     /* the seed and the planner, for every level played */
    struct settings stored_settings; /* `ui->settings` when they were last stored */
    struct pending_replay *pending;  /* the oldest first */
    size_t pending_count, pending_capacity;
    bool runs_unsaved;               /* the last try at storing a score or a replay failed */
    struct score best_before_series; /* each maze of a series is stored as it ends */
    struct phrase parting;           /* a line to leave on the terminal, or "" */
};

/* Always usable, with or without a store. The settings now in force count as stored. */
struct career career_open(struct ui *ui, struct game_options options);

/* Tries once more to store whatever could not be. */
void career_close(struct career *career);

/* The options of a game that starts now, with the difficulty and the pace of the settings. */
struct game_options career_options(const struct career *career);

/* Where a result would go under the settings in force. */
struct score_key career_key(const struct career *career, enum score_kind kind, uint64_t id);

/* The best results under the settings in force, valid until the next is kept; or NULL. */
const struct score *career_best(const struct career *career, enum score_kind kind, uint64_t id);

/* Notes the best that a series has to beat, as it starts or is taken up. */
static inline void career_begin_series(struct career *career, enum score_kind kind)
{
    const struct score *best = career_best(career, kind, 0);
    career->best_before_series = best ? *best : (struct score){};
}

/* Stores a run's replay and, unless it is NULL, its score; and anything that was refused before. */
void career_keep(struct career *career, const char *name, const struct score *score,
                 const struct recording *recording);

/* What the player should know of the store while playing, or "". */
static inline const char *career_notice(const struct career *career)
{
    return career->keeps_results ? career->ui->notice.message : "";
}

/* Stores the changes to `ui->settings`. False if that was refused. */
bool career_keep_settings(struct career *career);

/* Puts a complaint and its cause in the notice, or takes it back if `saved`, which it returns. */
bool career_note_outcome(struct career *career, const char *complaint, bool saved,
                         const struct error *cause);

#endif
