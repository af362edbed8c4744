/*
 * Styles name what a thing is, and a theme says how that looks.
 *
 * A screen cell has a style, which gives its ink, and a shade, which is another style laid behind
 * it. With 256 colours a shade is a background tint. With fewer, only the shades marked * below
 * show, as reverse video or underline, so a shade must never be the only sign of anything else.
 */
#ifndef UI_TERM_THEME_H
#define UI_TERM_THEME_H

#include "level/level.h"
#include "store/settings.h"

enum { STYLE_HEAT_STEPS = 8 };

/* What a level's palette colours. */
enum scenery { SCENERY_TOP, SCENERY_RIM, SCENERY_FACE, SCENERY_SPECK, SCENERY_COUNT };

enum style : uint8_t {
    STYLE_PLAIN, /* as a shade: none */
    STYLE_DIM,
    STYLE_STRONG,
    STYLE_TITLE,
    STYLE_KEY_NAME,
    STYLE_BORDER,
    STYLE_GOOD,
    STYLE_WARNING, /* * */
    STYLE_ERROR,   /* * */
    STYLE_STAR,
    STYLE_CHOSEN, /* a menu's current row: it brings its own background */

    STYLE_TILE, /* plus an `enum tile_kind`: these have their rows in `tile_looks` */
    STYLE_WALL = STYLE_TILE + TILE_WALL,
    STYLE_FLOOR = STYLE_TILE + TILE_FLOOR,
    STYLE_MUD = STYLE_TILE + TILE_MUD,
    STYLE_WATER = STYLE_TILE + TILE_WATER,
    STYLE_FOX = STYLE_TILE + TILE_PLAYER,
    STYLE_GEM = STYLE_TILE + TILE_GEM,
    STYLE_HOUND = STYLE_TILE + TILE_HOUND,
    STYLE_GATE = STYLE_TILE + TILE_GATE_SHUT,
    STYLE_PORTAL = STYLE_TILE + TILE_PORTAL,
    STYLE_HORN = STYLE_TILE + TILE_HORN,
    STYLE_EXIT_OPEN = STYLE_TILE + TILE_KIND_COUNT,
    STYLE_KEY_A, /* a key and its door */
    STYLE_KEY_B,
    STYLE_KEY_C,
    STYLE_KEY_D,
    STYLE_BARRICADE,
    STYLE_FLEEING,

    STYLE_WHITE, /* these six are for pictures */
    STYLE_BLACK,
    STYLE_BROWN,
    STYLE_STEEL,
    STYLE_YELLOW,
    STYLE_PINK,

    STYLE_GROUND,
    STYLE_CHEQUER,
    STYLE_SIGHT, /* the ground that a guard can see */
    STYLE_RIPPLE,
    STYLE_SCENERY, /* see style_of_scenery() */
    STYLE_LAST_SCENERY = STYLE_SCENERY + (int)PALETTE_COUNT * (int)SCENERY_COUNT - 1,

    STYLE_MUTED_WALL,
    STYLE_MUTED_RIM,
    STYLE_WAY, /* plus an `enum direction`: the cells from which an enemy would be drawn that way */
    STYLE_LAST_WAY = STYLE_WAY + (int)DIRECTION_PORTAL,

    STYLE_OPEN,
    STYLE_CLOSED, /* kept from an earlier tick */
    STYLE_EXPANDED,
    STYLE_REPAIRED,
    STYLE_ROUTE,
    STYLE_TARGET,    /* * */
    STYLE_SELECTION, /* * */
    STYLE_CURSOR,    /* * */
    STYLE_HEAT,      /* the coolest of STYLE_HEAT_STEPS */
    STYLE_COUNT = STYLE_HEAT + STYLE_HEAT_STEPS,
    STYLE_SHADOW = 128, /* see style_in_shadow() */
};
static_assert(STYLE_COUNT <= STYLE_SHADOW, "a style in shadow must fit in a byte");

/* A darker tone of a style's solid colour. It is for pixels only. */
static inline enum style style_in_shadow(enum style style)
{
    return (enum style)(style | STYLE_SHADOW);
}

static inline enum style style_of_tile(enum tile_kind kind)
{
    return (enum style)(STYLE_TILE + (int)kind);
}

static inline enum style style_of_scenery(int palette, enum scenery part)
{
    return (enum style)(STYLE_SCENERY + palette * SCENERY_COUNT + (int)part);
}

/* How a cell's style is applied. */
enum finish : uint8_t {
    FINISH_INK,
    FINISH_CHIP,   /* the ink is the background, for things that must stand out */
    FINISH_BLOCKS, /* style and shade are both solid colours, for half blocks */
};

/* What a terminal is told. A colour is a palette number, or -1 for the terminal's own. */
struct paint {
    int ink, paper;
    bool bold, dim, reverse, underline;
};

enum tones { TONES_DARK, TONES_LIGHT, TONES_COLOUR_BLIND, TONES_COUNT };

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

/* A theme as it is on one terminal. */
struct scheme {
    enum tones tones;
    int colours;         /* 256, 8 or 0 */
    bool any_background; /* what is written straight on it must show on white and on black */
};

struct scheme theme_scheme(enum theme theme, int colours);
struct paint theme_paint(struct scheme scheme, enum style style, enum style shade,
                         enum finish finish);

/* Users choose the colours below the first fixed one. The rest are the same on every terminal. */
enum { PALETTE_FIRST_FIXED = 16, PALETTE_SIZE = 256 };

/* A fixed colour, as 0xRRGGBB. */
int palette_rgb(int colour);

#endif
