/* The viewer's changes to the map and to who stands where. A refusal leaves a notice of why. */
#ifndef UI_WATCH_BRUSH_H
#define UI_WATCH_BRUSH_H

#include "ui/term/screen.h"
#include "ui/watch/camera.h"

struct brush {
    struct watched *watched;
    char symbol;   /* of the tile that it lays */
    bool pen_down; /* it lays that tile wherever the cursor goes */
    bool unsaved;  /* tiles were drawn */
    enum { GRIP_NONE, GRIP_BRUSH, GRIP_ERASER, GRIP_FOX, GRIP_ENEMY } grip; /* of the mouse */
    int gripped_enemy;
};

/* Lays a tile; with `toggle`, floor if that tile is there already. */
void brush_lay(struct brush *brush, struct point place, char symbol, bool toggle);
void brush_place_fox(struct brush *brush, struct point place);

/* ROUND_ALL stands for the enemy followed, or else the nearest. */
void brush_place_enemy(struct brush *brush, int enemy, struct point place);

/* A click inspects. A drag draws, or carries whoever it began on; the right button erases, and the
 * wheel zooms. */
void brush_handle_mouse(struct brush *brush, struct camera *camera, struct mouse mouse);

#endif
