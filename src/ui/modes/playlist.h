/* Levels in order, with the player's standing in each: the campaign, the puzzles, or any others. */
#ifndef UI_MODES_PLAYLIST_H
#define UI_MODES_PLAYLIST_H

#include "level/format/pack.h"
#include "ui/modes/modes.h"

struct playlist_entry {
    char *name;
    char *path;              /* of a file that is read when it is needed, or NULL */
    struct level_file *file; /* NULL until it is read, or if it cannot be */
    struct playlist *inner;  /* in place of `file`, if the path turns out to be a pack */
    char *stored_name;       /* of a level of a pack, in the scores: "PACK/LEVEL"; or NULL */
    char *problem;           /* why it cannot be played, or NULL */
    const char *heading;     /* that it stands under, or NULL */
    bool shipped;
    bool in_sequence; /* it is numbered, and a win leads on to the next such entry */
};

/* Zero it to start, and free it with playlist_free(). */
struct playlist {
    struct playlist_entry *entries;
    int count;
    size_t capacity;
    const char *ending; /* said after a win of the last in the sequence, or NULL */
    int guided;         /* so many at the start show the enemies' routes */
    bool skips;         /* a level that was passed over waits until those after it are won */
};

void playlist_free(struct playlist *list);

/* A pack's levels in sequence under their chapters, where play passes over the faulty ones.
 * It frees the pack. */
struct playlist playlist_of_pack(struct pack *pack);

/* Brings together the entries from `first` on that have the same heading. */
void playlist_group(struct playlist *list, int first);

/* Adds a file that stands by itself, unread. The heading must outlive the list. */
struct playlist_entry *playlist_add_path(struct playlist *list, const char *name, const char *path,
                                         const char *heading);

static inline bool playlist_is_unread(const struct playlist_entry *entry)
{
    return !entry->file && !entry->inner && !entry->problem;
}

/* Reads an entry if that is yet to be done. Returns whether it can be played. */
bool playlist_read(struct playlist_entry *entry);

/* What the player has done in an entry; all zero if it is unread or faulty, and only stars for a
 * pack. */
struct score_standing playlist_standing(const struct career *career,
                                        const struct playlist_entry *entry);

struct playlist_progress {
    int count, won; /* of the sequence, at any difficulty or pace */
    int next;       /* the entry to continue with, or -1 if all are won */
};

struct playlist_progress playlist_progress(const struct playlist *list,
                                           const struct career *career);

/* A request to play a level by itself. It points into the file. */
struct play_request playlist_request(struct career *career, const struct level_file *file);

/* The same for an entry that is a playable level. */
struct play_request playlist_entry_request(struct career *career,
                                           const struct playlist_entry *entry);

/*
 * Plays a request for the entry at `*index`, and each next level that the player asks for. It
 * leaves `*index` at the last of them, whose outcome it returns.
 */
struct play_outcome playlist_play(const struct playlist *list, int *index,
                                  struct play_request request);

/* The same from a menu, with its introductions; a refusal is shown in a box over `behind`, or NULL.
 */
void playlist_play_from_menu(struct playlist *list, int *index, struct career *career,
                             const struct screen *behind);

#endif
