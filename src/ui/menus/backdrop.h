/* The chase behind the title menu: a real game on a generated maze that fills the screen. */
#ifndef UI_MENUS_BACKDROP_H
#define UI_MENUS_BACKDROP_H

#include "input/pace.h"
#include "solve/autopilot.h"
#include "ui/map/ground.h"

/* Zero it to start. */
struct backdrop {
    struct game *game;
    struct autopilot *autopilot;
    struct pace pace;
    struct ground_cache ground;
    struct rect panel; /* that the maze was made for */
};

/* Starts a new chase if there is none for this size. The maze keeps clear of `panel` if it can. */
void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas, struct rect area,
                   struct rect panel);

/* When the next tick is due. */
int64_t backdrop_deadline(const struct backdrop *backdrop);

/* Runs the ticks that are due. Returns whether the screen would now look different. */
bool backdrop_advance(struct backdrop *backdrop);

/* Frees the chase, and leaves the backdrop as if zeroed. */
void backdrop_clear(struct backdrop *backdrop);

#endif
