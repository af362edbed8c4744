/*
 * A running game on the screen, as play and the replay viewer both show it: a status line, the
 * maze, a row for a message and a row for keys.
 */
#ifndef UI_PLAY_GAME_VIEW_H
#define UI_PLAY_GAME_VIEW_H

#include "ui/map/feedback.h"
#include "ui/map/minimap.h"
#include "ui/map/overlay.h"

struct game_view {
    const struct game *game;
    const char *name;
    int64_t earlier_points; /* added to the score on show */
    struct overlay *overlay;
    struct feedback feedback;
    struct minimap minimap;
    struct maze_view maze;
    struct ground_cache ground;
    int64_t lag;       /* how much longer recent ticks took than they had, up to a limit */
    bool behind;       /* the lag has been long, and is not yet made up */
    bool glides;       /* walkers were last drawn between cells, so every tick needs a frame */
    struct rect frame; /* all four parts, as last drawn */
};

/* The game and the name must outlive the view. */
struct game_view game_view_open(struct game *game, const char *name, enum overlay_mode mode);
void game_view_close(struct game_view *view);

/* Call after each tick. Returns whether the screen would now look different. */
bool game_view_note_tick(struct game_view *view);

/*
 * Call after a tick that is run against the clock, with the time that it took and the time that it
 * had. Returns whether the game has just fallen behind or caught up.
 */
bool game_view_note_effort(struct game_view *view, int64_t spent, int64_t allowed);

/* Fills the row for keys with a warning, if the game is behind the clock. */
bool game_view_draw_lag(const struct game_view *view, struct canvas *canvas);

/* Call after an undo or a seek. */
void game_view_note_jump(struct game_view *view);

/* Whether a level would be drawn in pictures. */
bool game_view_has_pictures(const struct level *level, const struct canvas *canvas);

/* The status line and the maze. */
void game_view_draw(struct game_view *view, struct canvas *canvas);

/*
 * The overlay's legend goes under the keys. Where the terminal has no row there, it takes the
 * message row if `asked`, and only then is the result true.
 */
bool game_view_draw_legend(const struct game_view *view, struct canvas *canvas, bool asked);

static inline int game_view_keys_row(const struct game_view *view)
{
    return view->frame.y + view->frame.height - 1;
}

#endif
