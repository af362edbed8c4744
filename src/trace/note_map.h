/*
 * What one search holds, cell by cell. Cells lie in pages of 8 by 8 that are made when first
 * written, so memory follows what was searched and not the size of the map.
 */
#ifndef TRACE_NOTE_MAP_H
#define TRACE_NOTE_MAP_H

#include "grid/grid.h"

enum { NOTE_MAP_PAGE_SIDE = 8, NOTE_MAP_PAGE_CELLS = NOTE_MAP_PAGE_SIDE * NOTE_MAP_PAGE_SIDE };

enum note_state { NOTE_UNSEEN, NOTE_OPEN, NOTE_CLOSED, NOTE_DROPPED, NOTE_STATE_COUNT };

enum { NOTE_SERIAL_MASK = (1 << 30) - 1 };

/* What a search knows of a cell. All zeros for one that it has not seen. */
struct note {
    int64_t g; /* less the note map's `shift` */
    int parent;
    unsigned serial : 30; /* of the event that wrote it; it wraps round */
    unsigned state : 2;   /* enum note_state */
};

struct note_map_page {
    struct point corner; /* top left */
    bool backward;       /* a search from both ends has two notes for a cell, on two pages */
    uint64_t sets[NOTE_STATE_COUNT]; /* a bit for each note, by its state; none for NOTE_UNSEEN */
    int64_t written;                 /* no note here has a later serial, counted without wrapping */
    struct note notes[NOTE_MAP_PAGE_CELLS];
    int64_t *gaps; /* by note, as in `struct search_event`; NULL while all have been 0 */
};

struct note_map {
    int root;
    bool backward; /* it began at the target */
    bool partial;  /* some of the search was left out, to save memory */
    int64_t shift; /* added to every g */
    int open_count, closed_count;
    struct note_map_page **pages; /* a hash table: NULL where a slot is empty */
    int slot_count, page_count, gap_page_count;
    struct note_map_page *recent; /* the last written, which is often the next */
};

struct note_map *note_map_new(int root, bool backward);
void note_map_free(struct note_map *note_map);

/* Its memory; 0 for NULL. */
size_t note_map_bytes(const struct note_map *note_map);

/* Whether a note can be written there without a new page. */
bool note_map_has_page(const struct note_map *note_map, struct point place, bool backward);

struct note note_map_read(const struct note_map *note_map, struct point place, bool backward);

/* Writes a note, whose serial is not past `now`, and returns the one that it replaces. */
struct note note_map_swap(struct note_map *note_map, struct point place, bool backward,
                          struct note note, int64_t now);

/* A forward note's g less its rhs. Few searches have one, so it is kept apart from the note. */
int64_t note_map_gap(const struct note_map *note_map, struct point place);

/* Writes the gap of the note just swapped, and returns the one that it replaces. */
int64_t note_map_swap_gap(struct note_map *note_map, struct point place, int64_t gap);

/* Takes the first index off a non-empty set of a page's notes. */
static inline int note_map_take_index(uint64_t *set)
{
    int index = __builtin_ctzll(*set);
    *set &= *set - 1;
    return index;
}

static inline struct point note_map_place(const struct note_map_page *page, int index)
{
    return (struct point){page->corner.x + index % NOTE_MAP_PAGE_SIDE,
                          page->corner.y + index / NOTE_MAP_PAGE_SIDE};
}

#endif
