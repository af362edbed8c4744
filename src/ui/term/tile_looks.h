/* Each tile's glyphs and colours. Screens get them through ui/map/look.h and theme.h. */
#ifndef UI_TERM_TILE_LOOKS_H
#define UI_TERM_TILE_LOOKS_H

#include "ui/term/theme.h"

enum { OWN = -1, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

enum {
    BOLD = 1,
    FAINT = 2,       /* where there is no grey */
    CHIP = 4,        /* always drawn with FINISH_CHIP */
    REVERSES = 8,    /* as a shade, where there are no tints */
    UNDERLINES = 16, /* likewise */
};

/* A style's colours in each theme, as numbers in the 256-colour palette. */
struct design {
    short inks[TONES_COUNT];
    short basic; /* the ink among 8 colours */
    unsigned char marks;
    short tints[TONES_COUNT]; /* as a shade; 0 for none */
};

/* A 0 among the glyphs stands for the tile's own symbol. ASCII keeps the level file's characters.
 */
struct tile_look {
    wchar_t fancy[2];
    char plain[2];
    bool chip;
    struct design design;
};

extern const struct tile_look tile_looks[TILE_KIND_COUNT];

#endif
