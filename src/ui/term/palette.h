/* What the numbers of the 256-colour palette look like. */
#ifndef UI_TERM_PALETTE_H
#define UI_TERM_PALETTE_H

#include <stdbool.h>

enum { PALETTE_SIZE = 256 };

/* A colour from 16 up, as 0xRRGGBB. */
int palette_rgb(int colour);

/* About two thirds as bright. A colour below 16 stays as it is. */
int palette_darker(int colour);

/* Of two colours from 16 up: how unlike they are, from 0; and their contrast, from 1 to 21. */
int palette_distance(int first, int second);
double palette_contrast(int first, int second);

/* A colour of the same hue as one from 16 up, with a contrast of 3.75 on both white and black. */
int palette_middle_tone(int colour);

/* The number that gives a colour on a direct-colour terminal, which takes red, green and blue. -1,
 * the terminal's own, stays as it is. */
int palette_direct(int colour);

/* Whether the terminal says, in COLORFGBG, that its background is light. */
bool palette_has_light_background(void);

#endif
