/* A puzzle's second and third hints, which come from the solver. The first is its caption. */
#ifndef UI_TURNS_HINT_H
#define UI_TURNS_HINT_H

#include "replay/recording.h"
#include "ui/map/maze_view.h"

enum { HINT_MAX_STATES = 250000, HINT_MOST_ENEMIES = 24 };

enum hint_kind {
    HINT_NONE,
    HINT_CAPTION,
    HINT_THINKING,
    HINT_POSITION,
    HINT_MOVE,
    HINT_UNDO,
    HINT_UNDO_AT_LEAST, /* an earlier position was too big to search */
    HINT_HOPELESS,      /* the puzzle has no win from its start */
    HINT_TOO_BIG,
};

/* Where everyone stands, part of the way through a shortest win. */
struct waypoint {
    int moves; /* from where the hint was asked for; 0 for no waypoint */
    int fox, enemies[HINT_MOST_ENEMIES];
    int gems_left;
};

/* The way on by a shortest win, or how far back the last winnable position is. */
struct hint {
    enum hint_kind kind;
    enum game_command command; /* for HINT_MOVE, with the length of that win */
    int moves;
    int undos;
    struct waypoint waypoint; /* comes with HINT_MOVE, to be shown instead as HINT_POSITION */
};

/* For where a run stands. It is slow: each of its searches may see `max_states` positions. */
struct hint hint_find(const struct recording *run, int max_states);

/* Whether it has told the player anything that costs a star. */
static inline bool hint_tells(const struct hint *hint)
{
    return hint->kind >= HINT_POSITION && hint->kind <= HINT_HOPELESS;
}

/* For any kind but HINT_CAPTION. */
struct phrase hint_words(const struct hint *hint);

/* The first hint: the puzzle's own caption, or advice that suits any. */
const char *hint_caption(const struct level *level);

bool waypoint_is_reached(const struct waypoint *waypoint, const struct game *game);
void waypoint_draw(const struct waypoint *waypoint, const struct maze_view *view,
                   struct canvas *canvas);

#endif
