/*
 * Progress and best results. Each measure of a record only ever improves, so two tables merge by
 * taking the better of each, in any order and any number of times.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "base/error.h"
#include "game/game.h"

enum { SCORE_NAME_SIZE = 128, SCORE_MAX_STARS = 3 };

enum score_kind { SCORE_LEVEL, SCORE_DAILY, SCORE_ENDLESS, SCORE_KIND_COUNT };

/* What was played. Results with different keys are kept apart. */
struct score_key {
    enum score_kind kind;
    uint64_t id; /* a level: score_level_id(); a daily maze: the date as 20270131; endless: 0 */
    enum difficulty difficulty;
    bool turn_based;
};

/* One run's result or, in the table, the best of each measure over all runs. */
struct score {
    struct score_key key;
    char name[SCORE_NAME_SIZE]; /* a shipped level's name for LEVEL; any label for the rest */
    bool shipped;
    bool unsaved; /* the table has a result for it that the file lacks */
    bool won;
    int64_t points;
    int64_t milliseconds; /* of game time; counts only if `won` */
    int stars;
    int mazes; /* won in one endless run */
};

struct scores {
    struct score *records; /* sorted by key */
    size_t count, capacity;
};

/* As in the file, ending in NULL. */
extern const char *const score_kind_names[];

/*
 * Identifies a level by its tiles and rules. Its file, name, hint and comments do not count, so a
 * renamed level keeps its records and an edited one starts afresh. Every later release must give
 * the same numbers.
 */
uint64_t score_level_id(const struct level *level);

/*
 * Always leaves a usable table, to be freed with scores_free(). False, with the cause to show, if
 * the file is there but cannot be read or understood.
 */
bool scores_load(struct scores *scores, struct error *error);
void scores_free(struct scores *scores);

/* A record, valid until the table changes, or NULL. Look before scores_add() for "a new best". */
const struct score *scores_find(const struct scores *scores, struct score_key key);

/*
 * Campaign progress: whether the shipped level of this name was ever won, at any difficulty or
 * pace, in this release or one where its map was different.
 */
bool scores_has_won(const struct scores *scores, const char *shipped_name);

/*
 * Adds a result to the table, then merges the table with the file, both ways. False, with the
 * cause, if it could not be stored; the table has it all the same, and the next call tries again.
 */
bool scores_add(struct scores *scores, const struct score *result, struct error *error);

/* Tries again, if the table has a result that could not be stored. */
bool scores_save(struct scores *scores, struct error *error);

#endif
