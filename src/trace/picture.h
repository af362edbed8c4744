/*
 * The searches of all of a planner's hunters, built from its events and from nothing else.
 *
 * Applying an event returns an edit that holds what the event replaced. Swapping that edit with
 * the picture undoes the event, and swapping it again redoes it.
 */
#ifndef TRACE_PICTURE_H
#define TRACE_PICTURE_H

#include "path/event.h"
#include "trace/note_map.h"

/* Past this, only the favoured hunter's search may take more memory; the rest become partial. */
#define PICTURE_BUDGET ((size_t)48 << 20)

/* A hunter has a note map of its own, or reads that of `owner`. */
struct picture_search {
    struct note_map *note_map;
    int owner;
};

struct picture {
    const struct grid *grid;
    struct picture_search *searches; /* by hunter */
    int hunters;
    size_t bytes;   /* in its note maps */
    int favoured;   /* the caller sets this */
    int64_t serial; /* counts events */
};

struct picture_edit {
    union {
        struct note note;
        struct {
            int64_t shift;
            int root;
        } origin;                     /* for SEARCH_SHIFT */
        struct picture_search search; /* for SEARCH_BEGIN and SEARCH_SHARE; the edit owns it */
    };
    int64_t gap; /* goes with `note` */
    int cell;
    uint16_t hunter;
    uint8_t kind; /* enum search_event_kind */
    bool backward : 1;
    bool left_out : 1; /* there was no room, so it changes nothing */
};

/* The grid must outlive the picture. */
struct picture *picture_new(const struct grid *grid, int hunters);
void picture_free(struct picture *picture);

/* The caller keeps the edit, or gives it to picture_edit_free(). */
struct picture_edit picture_apply(struct picture *picture, const struct search_event *event);
void picture_swap(struct picture *picture, struct picture_edit *edit);

/* The memory that an edit owns, and its release. */
size_t picture_edit_bytes(const struct picture_edit *edit);
void picture_edit_free(struct picture_edit *edit);

/* The hunter whose search serves `hunter`: itself, unless it shares one. */
static inline int picture_owner(const struct picture *picture, int hunter)
{
    return picture->searches[hunter].owner;
}

/* The search that serves a hunter, or NULL before its first. */
static inline const struct note_map *picture_note_map(const struct picture *picture, int hunter)
{
    return picture->searches[picture_owner(picture, hunter)].note_map;
}

#endif
