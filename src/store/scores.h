/*
 * Progress and best results. Each measure of a record only ever improves, so two tables merge by
 * taking the better of each, in any order and any number of times.
 */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "base/error.h"
#include "game/game.h"

enum { SCORE_NAME_SIZE = 128, SCORE_MAX_STARS = 3 };

enum score_kind {
    SCORE_LEVEL,
    SCORE_DAILY,
    SCORE_ENDLESS,
    SCORE_PUZZLE,
    SCORE_DAILY_PUZZLE,
    SCORE_PAST_PUZZLE, /* a daily one, played after its day */
    SCORE_KIND_COUNT
};

/* What was played. Results with different keys are kept apart. */
struct score_key {
    enum score_kind kind;
    uint64_t id; /* a level: score_level_id(); a daily: the date as 20270131; endless: 0 */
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
    bool met_challenge;
    int64_t points;
    int64_t milliseconds;       /* of game time; counts only if `won` */
    int64_t clean_milliseconds; /* the same, of a chase that lost no life; 0 for none */
    int stars;
    int mazes; /* won in one endless run */
};

struct scores {
    struct score *records; /* sorted by key */
    size_t count, capacity;
};

/* Whether results of this kind are a puzzle's: always normal and turn-based, a tick for a move. */
static inline bool score_counts_moves(enum score_kind kind)
{
    return kind == SCORE_PUZZLE || kind == SCORE_DAILY_PUZZLE || kind == SCORE_PAST_PUZZLE;
}

/* The moves in the best win of a puzzle. */
static inline int64_t score_moves(const struct score *score)
{
    int64_t seconds = score->milliseconds / 1000, rest = score->milliseconds % 1000;
    return seconds * GAME_TICKS_PER_SECOND + (rest * GAME_TICKS_PER_SECOND + 500) / 1000;
}

static inline enum score_kind score_level_kind(const struct level *level)
{
    return level_is_puzzle(level) ? SCORE_PUZZLE : SCORE_LEVEL;
}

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

/* What has been done in a level. The records are valid until the table changes. */
struct score_standing {
    const struct score *best;    /* of this very key, or NULL */
    int stars;                   /* the most at this difficulty and pace */
    const struct score *any_win; /* with the most stars, at any difficulty or pace; or NULL */
};

/*
 * `shipped_name` is NULL for a level of the user's. A shipped level's stars and wins go by its
 * name, so they outlast a release that redraws it; its points and times belong to one map.
 */
struct score_standing scores_standing(const struct scores *scores, struct score_key key,
                                      const char *shipped_name);

/*
 * Adds a result to the table, then merges the table with the file, both ways. False, with the
 * cause, if it could not be stored; the table has it all the same, and the next call tries again.
 */
bool scores_add(struct scores *scores, const struct score *result, struct error *error);

/* Tries again, if the table has a result that could not be stored. */
bool scores_save(struct scores *scores, struct error *error);

#endif
