/* Playing through a pack: the player's standing in its levels, and what a win leads on to. */
#ifndef UI_MODES_PLAYLIST_H
#define UI_MODES_PLAYLIST_H

#include "level/format/pack.h"
#include "ui/play/play.h"

/* What the player has done in a level; all zero if it has errors. */
struct score_standing playlist_standing(const struct career *career, const struct level_file *file);

/* Whether it has both puzzles and chases, so that the setting `path` chooses between them. */
bool playlist_is_mixed(const struct pack *pack);

/* A pack's path leaves out levels that have errors, are optional, or are of the unwanted kind. */
struct playlist_progress {
    int count, won; /* of the levels on the path, at any difficulty or pace */
    int next;       /* the level to continue with, or -1 if all are won */
};

struct playlist_progress playlist_progress(const struct career *career, const struct pack *pack);

/*
 * Plays the level at `*index`, which has no errors, and then each next one that the player asks
 * for, along the path. A shipped level by itself leads on into its own pack. `*index` is
 * left at the last of this pack to be played, and the last outcome is returned.
 *
 * Of `first`, the caller sets `career` and, for the first level only, `record_path` and `reloader`.
 */
struct play_outcome playlist_play(const struct pack *pack, int *index, struct play_request first);

/* The same for any level, with its introductions. A refusal is shown over `behind`, or NULL. */
void playlist_play_from_menu(struct career *career, const struct pack *pack, int *index,
                             const struct screen *behind);

#endif
