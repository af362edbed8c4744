/*
 * A puzzle's review, kept up to date in the background: its ways to win, its tie and its spare
 * pieces. A puzzle is sound if it has one shortest way, no tie and no spare piece.
 */
#ifndef UI_EDITOR_STUDY_H
#define UI_EDITOR_STUDY_H

#include "ui/editor/survey.h"

/* A command, and where the fox is before it. */
struct stride {
    enum game_command command;
    struct point from;
};

struct way {
    int start, count; /* among the result's strides */
    int shared;       /* how many of them are the first way's too; 0 for the first */
    int tie_move;     /* from 1, if this is the win that the tie decides; or 0 */
    bool fails;       /* it wins only on a turned or mirrored map */
};

struct study_result {
    int size; /* with the strides and, once it is reviewed, a mark for each cell after them */
    bool is_reviewed; /* the ways come first, and the verdicts later */
    bool is_partial;  /* some verdict was past the limits */
    int win_count, tie_move, spare_count;
    int way_count, stride_count;
    struct way ways[PUZZLE_MOST_BRANCHES + 2];
    struct stride strides[];
};

/* Starts as {0}. */
struct study {
    const struct study_result *result; /* of the document as it is, or NULL */
    struct level_file *file;           /* NULL unless it is a puzzle that can be won */
    uint64_t revision;
    struct task task;
};

/* Drops what an edit has outdated, and starts on a puzzle once the survey has found it a win. */
void study_update(struct study *study, const struct document *document,
                  const struct survey *survey);

/* For when the descriptor of `task` is readable. */
void study_collect(struct study *study);

void study_clear(struct study *study);

/* Such as "2 ways (Y), no tie, no spare piece."; "" until it is known. */
struct phrase study_describe(const struct study *study, bool *is_sound);

/* As in solve/review.h, or 0. */
char study_mark_at(const struct study *study, struct point place);

/* The game after the first `count` commands of one of the result's ways. The caller frees it. */
struct game *study_play(const struct study *study, const struct way *way, int count);

/* For a puzzle with no errors. It takes as long as a review. */
bool study_is_sound(const struct level *level);

#endif
