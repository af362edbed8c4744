/*
 * A running game on the screen, as play and the replay viewer both show it: a status line, the
 * maze, a row for a message and a row for keys.
 */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "ui/feedback.h"
#include "ui/minimap.h"
#include "ui/overlay.h"

struct stage {
    const struct game *game;
    const char *name;
    int64_t earlier_points; /* added to the score on show */
    struct overlay *overlay;
    struct feedback feedback;
    struct minimap minimap;
    struct maze_view view;
    struct rect frame; /* all four parts, as last drawn */
};

/* The game and the name must outlive the stage. */
struct stage stage_open(struct game *game, const char *name, enum overlay_mode mode);
void stage_close(struct stage *stage);

/* Call after each tick. Returns whether the screen would now look different. */
bool stage_note_tick(struct stage *stage);

/* Call after an undo or a seek. */
void stage_note_jump(struct stage *stage);

/* The status line and the maze. */
void stage_draw(struct stage *stage, struct canvas *canvas);

/* Fills the message row. An urgent message stands out as a bar. */
void stage_draw_message(const struct stage *stage, struct canvas *canvas, enum style style,
                        bool urgent, const char *text);

/* The message that cannot wait, if there is one: an ending, a warning or an event. */
bool stage_draw_news(const struct stage *stage, struct canvas *canvas);

/* The message for a quiet moment: the wave and the timers. */
void stage_draw_timers(const struct stage *stage, struct canvas *canvas);

static inline int stage_keys_row(const struct stage *stage)
{
    return stage->frame.y + stage->frame.height - 1;
}

#endif
