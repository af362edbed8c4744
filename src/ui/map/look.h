/* How each thing in a maze is drawn, in the two columns of a small tile or as a picture. */
#ifndef UI_MAP_LOOK_H
#define UI_MAP_LOOK_H

#include "game/game.h"
#include "ui/term/canvas.h"

struct look {
    wchar_t glyphs[2]; /* a thing, then its state */
    enum style style;
    enum style shade;
    bool chip;  /* it is drawn with FINISH_CHIP */
    int sprite; /* its picture: see sprites.h */
};

/* A tile by its symbol, as at the start of play. A wall is drawn as if it stood alone. */
struct look look_of_tile(const struct canvas *canvas, char symbol);

/* Its kind gives the letter and the colour, and its state the rest. `recovering` says that a
 * fleeing one is about to turn. */
struct look look_of_enemy(const struct canvas *canvas, const struct enemy *enemy, bool recovering);
struct look look_of_fox(const struct canvas *canvas, const struct game_state *state);

/* The mark of an enemy that takes two steps to the fox's one. */
struct look look_of_two_steps(const struct canvas *canvas);

/* The floor that an enemy of this kind is heading for, its home, and floor that it sees. */
struct look look_of_target(const struct canvas *canvas, enum tile_kind kind);
struct look look_of_home(const struct canvas *canvas, enum tile_kind kind);
struct look look_of_sight(const struct canvas *canvas, enum tile_kind kind);

extern const struct look look_open_exit;
struct look look_of_barricade(const struct canvas *canvas);

/* Draws at a column and row of the screen. With no shade of its own, it keeps the one there. */
void look_draw(struct canvas *canvas, int x, int y, struct look look);

/* Draws only the first column. Of the shades that are there, it keeps only the floor's. */
void look_draw_narrow(struct canvas *canvas, struct point at, struct look look);

#endif
