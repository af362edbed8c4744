/* The words round a running game: the status line, the messages and the timers. */
#ifndef UI_PLAY_GAME_STATUS_H
#define UI_PLAY_GAME_STATUS_H

#include "ui/play/game_view.h"

void game_status_draw(const struct game_view *view, struct canvas *canvas);

/* Fills the message row. An urgent message stands out as a bar. */
void game_status_draw_message(const struct game_view *view, struct canvas *canvas, enum style style,
                              bool urgent, const char *text);

/* The same for the words before a first key, which take the rows that the maze leaves free. The
 * note is left out if there are too few. */
void game_status_draw_opening(const struct game_view *view, struct canvas *canvas, const char *hint,
                              const char *note);

/*
 * The overlay's legend goes under the keys. Where the terminal has no row there, it takes the
 * message row if `asked`, and only then is the result true.
 */
bool game_status_draw_legend(const struct game_view *view, struct canvas *canvas, bool asked);

/* What wins the level, as a sentence. */
const char *game_status_goal(const struct game *game);

/* The message that cannot wait, if there is one: an ending, a warning or an event. */
bool game_status_draw_news(const struct game_view *view, struct canvas *canvas);

/* The message for a quiet moment: the wave, the timers, and what a chain has paid if that is over
 * 0. */
void game_status_draw_timers(const struct game_view *view, struct canvas *canvas, int chain_points);

#endif
