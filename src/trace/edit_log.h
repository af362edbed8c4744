/*
 * The latest edits of a picture, so that it can be wound back and forth. A position counts edits
 * from the first ever made. Memory is bounded: the oldest edits fall off the start.
 */
#ifndef TRACE_EDIT_LOG_H
#define TRACE_EDIT_LOG_H

#include "trace/picture.h"

enum { EDIT_LOG_MAX_EDITS = 1 << 20 };

/* An edit that begins a search keeps the note map of the one before. This bounds them all. */
#define EDIT_LOG_NOTE_MAP_BUDGET ((size_t)24 << 20)

/* Zeroed, it is empty. Read the fields freely; change them only through the functions. */
struct edit_log {
    int64_t start, position, end; /* the picture shows every edit before `position` */
    struct picture_edit *edits;   /* a ring */
    int64_t capacity;
    size_t note_map_bytes;
};

void edit_log_release(struct edit_log *edit_log);

/* Keeps an edit just applied. Those after the position, if any, are dropped first. */
void edit_log_record(struct edit_log *edit_log, struct picture_edit edit);

/* Drops the edits after the position. */
void edit_log_cut(struct edit_log *edit_log);

/* Undoes or redoes edits up to a position from `start` to `end`. */
void edit_log_wind(struct edit_log *edit_log, struct picture *picture, int64_t position);

/* The edit at a position from `start` to `end` - 1. */
static inline struct picture_edit *edit_log_edit(const struct edit_log *edit_log, int64_t position)
{
    return &edit_log->edits[position & (edit_log->capacity - 1)];
}

#endif
