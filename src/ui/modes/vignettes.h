/* Tiny scenes, one for each enemy or device, in which a scripted fox plays by the real rules. */
#ifndef UI_MODES_VIGNETTES_H
#define UI_MODES_VIGNETTES_H

#include "game/game.h"

struct vignette {
    const char *name; /* stored once it has been seen, so it never changes */
    const char *title, *text;
    const char *symbols;      /* a level with any of these tiles calls for it; if NULL, ... */
    enum level_number number; /* ... one in which this number is not 0 */
    bool chase_only;          /* it would mislead about a puzzle */
    const char *level;        /* as a .maze file */
    const char
        *keys; /* one for each step's time: u r d l, b for a barricade, . to wait, blank for none */
};

/* A NULL name ends the list. */
extern const struct vignette vignettes[];

bool vignette_is_about(const struct vignette *vignette, const struct level *level);

/* The scene's game at its start, for the caller to free. */
struct game *vignette_start(const struct vignette *vignette);

/* Runs one tick. False, with nothing done, once the scene is over. */
bool vignette_tick(const struct vignette *vignette, struct game *game);

#endif
