/*
 * "What would this edit do?" Each cell of a puzzle is painted in turn, in the background, and the
 * result solved. A cell that has the brush's tile already is erased instead. Asked about any tile,
 * it tries each of WHAT_IF_TILES, and keeps for each cell the longest puzzle that is sound. If the
 * puzzle is sound already, edits that leave it as long as it is are left out.
 */
#ifndef UI_EDITOR_WHAT_IF_H
#define UI_EDITOR_WHAT_IF_H

#include "base/task.h"
#include "level/edit/document.h"

enum { WHAT_IF_MOST_CELLS = 64 * 64 };

#define WHAT_IF_TILES "#.,@*HLW"

struct outcome {
    bool is_known; /* false until the work comes to it, and where there is no edit to try */
    bool is_sound; /* as in study.h */
    int moves;     /* as from puzzle_fewest_moves(); a level with an error is unwinnable */
    char tile;     /* the one that was tried */
};

/* Starts as {0}. */
struct what_if {
    bool is_wanted;
    bool tries_any_tile;      /* in place of the brush's */
    struct outcome *outcomes; /* for each cell in reading order; NULL unless it is wanted */
    uint64_t revision;        /* what they are of */
    struct brush brush;       /* with no tile, for any */
    struct task task;
    size_t taken; /* bytes of its answer */
};

/* Starts afresh or stops, if the document, the brush or the question has changed. It never waits.
 */
void what_if_update(struct what_if *what_if, struct document *document, struct brush brush);

/* For when the descriptor of `task` is readable. */
void what_if_collect(struct what_if *what_if);

/* Forgets everything but `is_wanted` and `tries_any_tile`. */
void what_if_clear(struct what_if *what_if);

#endif
