/*
 * The first layer of the record: what each of a planner's searches holds, built from its events
 * and from nothing else.
 *
 * A search is a note for each cell, in pages of 8 by 8 that are made when first written, so memory
 * follows what was searched and not the size of the map. Applying an event returns an edit that
 * holds what the event replaced. Swapping that edit with the picture undoes the event, and swapping
 * it again redoes it.
 */
#ifndef TRACE_PICTURE_H
#define TRACE_PICTURE_H

#include "path/planner.h"

/*
 * The memory for the whole record of one planner. Half is for the searches on show: past that, only
 * the favoured hunter's may grow. The other half is for the past, of which the oldest goes first.
 */
constexpr size_t TRACE_BUDGET = 128 << 20;

enum { NOTE_PAGE_SIDE = 8, NOTE_PAGE_CELLS = NOTE_PAGE_SIDE * NOTE_PAGE_SIDE };
enum { NOTE_SERIAL_MASK = (1 << 30) - 1 };

enum note_state { NOTE_UNSEEN, NOTE_OPEN, NOTE_CLOSED, NOTE_DROPPED, NOTE_STATE_COUNT };

/* What a search knows of a cell. All zeros for one that it has not seen. */
struct note {
    int64_t g; /* less the note map's `shift` */
    int parent;
    unsigned serial : 30; /* of the event that wrote it; it wraps round */
    unsigned state : 2;   /* enum note_state */
};

struct note_page {
    struct point corner; /* top left */
    bool backward;       /* a search from both ends has two notes for a cell, on two pages */
    uint64_t sets[NOTE_STATE_COUNT]; /* a bit for each note, by its state; none for NOTE_UNSEEN */
    int64_t written;                 /* no note here has a later serial, counted without wrapping */
    struct note notes[NOTE_PAGE_CELLS];
    int64_t *gaps; /* each note's g less its rhs; NULL while all are 0, as in most searches */
};

/* One search. */
struct note_map {
    int root;
    bool backward; /* it began at the target */
    bool partial;  /* some of the search was left out, to save memory */
    int64_t shift; /* added to every g */
    int open_count, closed_count;
    struct note_page **pages; /* an open-addressed hash table: NULL where a slot is empty */
    int slot_count, page_count;
    struct note_page *recent; /* the last written, which is often the next */
    size_t bytes;
};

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
    int favoured;   /* the hunter whose search and route are never left out; the owner sets this */
    int64_t serial; /* counts events */
};

struct picture_edit {
    union {
        struct note note;             /* for SEARCH_SHIFT, `g` is the shift and `parent` the root */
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
void picture_edit_free(struct picture_edit *edit);

/* The memory that an edit owns: that of a search which it has taken out of the picture. */
static inline size_t picture_edit_bytes(const struct picture_edit *edit)
{
    bool owns = (edit->kind == SEARCH_BEGIN || edit->kind == SEARCH_SHARE) && edit->search.note_map;
    return owns ? edit->search.note_map->bytes : 0;
}

/* The search that serves a hunter, shared or not, or NULL before its first. */
static inline const struct note_map *picture_note_map(const struct picture *picture, int hunter)
{
    return picture->searches[picture->searches[hunter].owner].note_map;
}

/* NULL if nothing near that place has been searched. */
const struct note_page *note_map_page(const struct note_map *note_map, struct point place,
                                      bool backward);
struct note note_map_read(const struct note_map *note_map, struct point place, bool backward);

/* A forward note's g less its rhs. */
int64_t note_map_gap(const struct note_map *note_map, struct point place);

#endif
