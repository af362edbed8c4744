/*
 * The latest edits of a picture, so that it can be wound back and forth. A position counts edits
 * from the first ever made. Memory is bounded: the oldest edits fall off the start.
 */
#ifndef WATCH_TAPE_H
#define WATCH_TAPE_H

#include "watch/picture.h"

enum { TAPE_MAX_EDITS = 1 << 20 };

/* For the sheets of finished searches, which edits keep. */
#define TAPE_SHEET_BUDGET ((size_t)24 << 20)

/* All zeros is an empty tape. Read the fields freely; change them only through the functions. */
struct tape {
    int64_t start, position, end; /* the picture shows every edit before `position` */
    struct picture_edit *edits;   /* a ring */
    int64_t capacity;
    size_t sheet_bytes;
};

void tape_release(struct tape *tape);

/* Keeps an edit just applied. Those after the position, if any, are dropped first. */
void tape_record(struct tape *tape, struct picture_edit edit);

/* Drops the edits after the position. */
void tape_cut(struct tape *tape);

/* Undoes or redoes edits up to a position from `start` to `end`. */
void tape_wind(struct tape *tape, struct picture *picture, int64_t position);

/* The edit at a position from `start` to `end` - 1. */
static inline struct picture_edit *tape_edit(const struct tape *tape, int64_t position)
{
    return &tape->edits[position & (tape->capacity - 1)];
}

#endif
