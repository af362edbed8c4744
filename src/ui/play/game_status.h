/* The words round a running game: the status line, the messages and the timers. */
#ifndef UI_PLAY_GAME_STATUS_H
#define UI_PLAY_GAME_STATUS_H

#include "ui/play/game_view.h"

void game_status_draw(const struct game_view *view, struct canvas *canvas);

/* Fills the message row. An urgent message stands out as a bar. */
void game_status_draw_message(const struct game_view *view, struct canvas *canvas, enum style style,
                              bool urgent, const char *text);

/* The message that cannot wait, if there is one: an ending, a warning or an event. */
bool game_status_draw_news(const struct game_view *view, struct canvas *canvas);

/* The message for a quiet moment: the wave and the timers. */
void game_status_draw_timers(const struct game_view *view, struct canvas *canvas);

#endif
