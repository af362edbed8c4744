/*
 * Colours are numbers in the 256-colour palette. Each style has three: dark, light and
 * colour-blind, which follows Okabe and Ito's set and never sets red against green.
 */
#include "ui/term/theme.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OWN = -1, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };
enum { DEEPEST_BLACK = 16, BRIGHTEST_WHITE = 231, FIRST_GREY = 232 };

/* A design's marks. */
enum {
    BOLD = 1,
    FAINT = 2,       /* where there is no grey */
    CHIP = 4,        /* always drawn with FINISH_CHIP */
    REVERSES = 8,    /* as a shade, where there are no tints */
    UNDERLINES = 16, /* likewise */
};

/* clang-format off */
/* Brass, or iron on a light floor. No palette has walls of either. */
#define GATE_DESIGN {{228, 234, 180}, YELLOW, BOLD, {0}}
#define SOLID(dark, light, blind) {{dark, light, blind}, OWN, 0, {dark, light, blind}}

/* Walls are grey for the colour-blind, which leaves every hue to the things that matter. */
#define WALLS(palette, top, rim, face, speck) \
    [STYLE_SCENERY + (int)(palette) * (int)SCENERY_COUNT] = SOLID(top, top, 244), SOLID(rim, rim, 249), \
    SOLID(face, face, 241), SOLID(speck, speck, 245)
/* clang-format on */

const struct tile_look tile_looks[TILE_KIND_COUNT] = {
    [TILE_VOID] = {{L' ', L' '}, {' ', ' '}, false, {{OWN, OWN, OWN}, OWN, 0, {0}}},
    [TILE_WALL] = {{L'▒', L'▒'}, {0, 0}, false, {{69, 61, 67}, BLUE, 0, {60, 103, 60}}},
    [TILE_FLOOR] = {{L' ', L' '},
                    {' ', ' '},
                    false,
                    {{242, 247, 242}, OWN, FAINT, {235, 255, 235}}},
    [TILE_MUD] = {{L'∴', L'∴'}, {0, 0}, false, {{137, 94, 180}, YELLOW, BOLD, {94, 180, 94}}},
    [TILE_WATER] = {{L'≈', L'≈'}, {0, 0}, false, {{39, 26, 74}, CYAN, 0, {25, 117, 25}}},
    [TILE_PLAYER] = {{0, L' '}, {0, ' '}, true, {{208, 202, 214}, YELLOW, BOLD, {0}}},
    [TILE_GEM] = {{L'◆', L' '}, {0, ' '}, false, {{44, 30, 227}, CYAN, BOLD, {0}}},
    [TILE_EXIT] = {{0, L' '}, {0, ' '}, false, {{250, 239, 250}, OWN, BOLD, {0}}},
    [TILE_HOUND] = {{0, L' '}, {0, ' '}, true, {{197, 160, 231}, RED, BOLD, {0}}},
    [TILE_LURCHER] = {{0, L' '}, {0, ' '}, true, {{177, 127, 175}, MAGENTA, BOLD, {0}}},
    [TILE_FLANKER] = {{0, L' '}, {0, ' '}, true, {{39, 26, 75}, CYAN, BOLD, {0}}},
    [TILE_WARDEN] = {{0, L' '}, {0, ' '}, true, {{112, 28, 49}, GREEN, BOLD, {0}}},
    [TILE_KEY] = {{0, L'╕'}, {0, ' '}, .chip = false},  /* coloured by its letter */
    [TILE_DOOR] = {{0, L'▒'}, {0, ']'}, .chip = false}, /* coloured by its letter */
    [TILE_GATE_SHUT] = {{L'╬', L'╬'}, {0, 0}, false, GATE_DESIGN},
    [TILE_GATE_OPEN] = {{L'┆', L'┆'}, {0, 0}, false, GATE_DESIGN},
    [TILE_LEVER] = {{0, L' '}, {0, ' '}, false, GATE_DESIGN},
    [TILE_TRIPWIRE] = {{L'╌', L'╌'}, {0, 0}, false, GATE_DESIGN},
    [TILE_BALE] = {{L'▓', L'▓'}, {0, 0}, false, {{179, 136, 222}, YELLOW, 0, {0}}},
    [TILE_PORTAL] = {{0, L'○'}, {0, ')'}, false, {{135, 91, 141}, MAGENTA, BOLD, {0}}},
    [TILE_HORN] = {{L'♫', L' '}, {0, ' '}, false, {{184, 100, 220}, YELLOW, BOLD, {0}}},
};

static const struct design designs[STYLE_COUNT] = {
    [STYLE_PLAIN] = {{OWN, OWN, OWN}, OWN, 0, {0}},
    [STYLE_DIM] = {{244, 242, 245}, OWN, FAINT, {0}},
    [STYLE_STRONG] = {{OWN, OWN, OWN}, OWN, BOLD, {0}},
    [STYLE_TITLE] = {{208, 166, 214}, YELLOW, BOLD, {0}},
    [STYLE_KEY_NAME] = {{74, 25, 74}, CYAN, BOLD, {0}},
    [STYLE_BORDER] = {{61, 61, 67}, BLUE, 0, {0}},
    [STYLE_GOOD] = {{41, 28, 39}, GREEN, BOLD, {22, 157, 24}},
    [STYLE_WARNING] = {{178, 130, 220}, YELLOW, BOLD | UNDERLINES, {94, 222, 94}},
    [STYLE_ERROR] = {{203, 160, 202}, RED, BOLD | REVERSES, {124, 217, 130}},
    [STYLE_STAR] = {{178, 172, 220}, YELLOW, BOLD, {0}},
    [STYLE_CHOSEN] = {{208, 166, 214}, YELLOW, BOLD | CHIP, {0}},

    [STYLE_EXIT_OPEN] = {{41, 28, 36}, GREEN, BOLD, {0}},
    [STYLE_KEY_A] = {{178, 94, 220}, YELLOW, BOLD, {0}},
    [STYLE_KEY_B] = {{39, 26, 39}, CYAN, BOLD, {0}},
    [STYLE_KEY_C] = {{205, 162, 175}, MAGENTA, BOLD, {0}},
    [STYLE_KEY_D] = {{76, 64, 250}, GREEN, BOLD, {0}},
    [STYLE_BARRICADE] = {{172, 130, 214}, YELLOW, BOLD, {0}},
    [STYLE_FLEEING] = {{111, 62, 111}, BLUE, BOLD, {0}},

    [STYLE_WHITE] = {{231, 231, 231}, OWN, BOLD, {0}},
    [STYLE_BLACK] = SOLID(16, 16, 16),
    [STYLE_BROWN] = SOLID(130, 130, 130),
    [STYLE_STEEL] = SOLID(248, 243, 250),
    [STYLE_YELLOW] = {{220, 214, 220}, YELLOW, BOLD, {0}},
    [STYLE_PINK] = SOLID(216, 216, 223),

    [STYLE_GROUND] = SOLID(236, 254, 236),
    [STYLE_CHEQUER] = SOLID(238, 252, 237),
    [STYLE_SIGHT] = SOLID(58, 228, 58),
    [STYLE_RIPPLE] = SOLID(32, 195, 32),
    WALLS(PALETTE_CLASSIC, 61, 104, 18, 60),
    WALLS(PALETTE_FARM, 64, 106, 22, 70),
    WALLS(PALETTE_WOOD, 29, 72, 23, 35),
    WALLS(PALETTE_HOUSE, 95, 138, 52, 131),
    WALLS(PALETTE_NIGHT, 60, 103, 17, 61),
    WALLS(PALETTE_FROST, 110, 195, 67, 153),
    WALLS(PALETTE_EMBER, 137, 216, 94, 173),

    [STYLE_MUTED_WALL] = SOLID(234, 247, 234),
    [STYLE_MUTED_RIM] = SOLID(237, 249, 237),
    [STYLE_WAY + (int)DIRECTION_UP] = {{75, 26, 75}, CYAN, BOLD, {61, 147, 61}},
    [STYLE_WAY + (int)DIRECTION_RIGHT] = {{178, 130, 220}, YELLOW, BOLD, {100, 222, 100}},
    [STYLE_WAY + (int)DIRECTION_DOWN] = {{78, 28, 250}, GREEN, BOLD, {29, 114, 240}},
    [STYLE_WAY + (int)DIRECTION_LEFT] = {{213, 127, 218}, MAGENTA, BOLD, {89, 218, 53}},
    [STYLE_WAY + (int)DIRECTION_UP_RIGHT] = {{210, 160, 202}, RED, 0, {88, 217, 130}},
    [STYLE_WAY + (int)DIRECTION_DOWN_RIGHT] = {{148, 64, 186}, GREEN, 0, {58, 192, 58}},
    [STYLE_WAY + (int)DIRECTION_DOWN_LEFT] = {{80, 30, 110}, CYAN, 0, {23, 159, 30}},
    [STYLE_WAY + (int)DIRECTION_UP_LEFT] = {{111, 62, 111}, BLUE, 0, {18, 153, 18}},
    [STYLE_WAY + (int)DIRECTION_PORTAL] = {{205, 162, 175}, RED, BOLD, {131, 181, 96}},

    [STYLE_OPEN] = {{78, 28, 75}, GREEN, 0, {22, 194, 24}},
    [STYLE_CLOSED] = {{146, 60, 250}, BLUE, 0, {239, 251, 239}},
    [STYLE_EXPANDED] = {{221, 130, 227}, YELLOW, BOLD, {94, 223, 100}},
    [STYLE_REPAIRED] = {{213, 127, 218}, MAGENTA, BOLD, {90, 219, 96}},
    [STYLE_ROUTE] = {{210, 160, 231}, RED, BOLD, {52, 224, 240}},
    [STYLE_TARGET] = {{203, 160, 202}, RED, BOLD | UNDERLINES, {88, 217, 130}},
    [STYLE_SELECTION] = {{111, 25, 111}, CYAN, REVERSES, {24, 153, 24}},
    [STYLE_CURSOR] = {{OWN, OWN, OWN}, OWN, BOLD | REVERSES, {250, 240, 250}},
    [STYLE_HEAT + 0] = {{63, 21, 63}, BLUE, 0, {17, 189, 17}},
    [STYLE_HEAT + 1] = {{33, 26, 33}, BLUE, BOLD, {19, 153, 19}},
    [STYLE_HEAT + 2] = {{38, 31, 74}, CYAN, 0, {25, 159, 25}},
    [STYLE_HEAT + 3] = {{42, 29, 110}, GREEN, 0, {29, 157, 60}},
    [STYLE_HEAT + 4] = {{112, 64, 248}, GREEN, BOLD, {64, 192, 241}},
    [STYLE_HEAT + 5] = {{184, 136, 186}, YELLOW, 0, {100, 228, 101}},
    [STYLE_HEAT + 6] = {{208, 166, 221}, RED, 0, {130, 222, 100}},
    [STYLE_HEAT + 7] = {{196, 160, 226}, RED, BOLD, {124, 210, 136}},
};

/* The fixed colours are a cube of six levels of red, green and blue, and then a ramp
 * of greys. */
int palette_rgb(int colour)
{
    static const int levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    colour -= PALETTE_FIRST_FIXED;
    return levels[colour / 36] << 16 | levels[colour / 6 % 6] << 8 | levels[colour % 6];
}

/* About two thirds as bright. A colour below 16 stays as it is. */
static int darker_tone(int colour)
{
    if (colour < PALETTE_FIRST_FIXED)
        return colour;
    if (colour >= FIRST_GREY)
        return FIRST_GREY + (colour - FIRST_GREY) * 2 / 3;
    int darker = PALETTE_FIRST_FIXED;
    for (int weight = 1; weight <= 36; weight *= 6)
        darker += ((colour - PALETTE_FIRST_FIXED) / weight % 6 * 2 + 1) / 3 * weight;
    return darker;
}

/* As the Web Content Accessibility Guidelines define it, plus their 0.05. */
static double luminance(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    static double known[PALETTE_SIZE];
    if (known[colour] > 0)
        return known[colour];
    double sum = 0.05;
    for (int i = 0; i < 3; i++) {
        double level = (palette_rgb(colour) >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return known[colour] = sum;
}

static double contrast(int first, int second)
{
    double ratio = luminance(first) / luminance(second);
    return ratio < 1 ? 1 / ratio : ratio;
}

/* A colour of the same hue, with a contrast of 3.75 on both white and black. */
static int middle_tone(int colour)
{
    enum { HUES = 12, DARKEST_GREY = 242, LIGHTEST_GREY = 244 };
    static const int by_hue[HUES] = {196, 166, 130, 64, 28, 28, 30, 32, 63, 134, 164, 197};
    int rgb = palette_rgb(colour), red = rgb >> 16, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
    if (red == green && green == blue)
        return clamp(FIRST_GREY + red / 10, DARKEST_GREY, LIGHTEST_GREY);
    double angle = atan2(sqrt(3) * (green - blue), 2 * red - green - blue);
    return by_hue[(lround(angle / M_PI * (double)HUES / 2) + HUES) % HUES];
}

/* COLORFGBG is "INK;PAPER", or from rxvt "INK;default;PAPER". */
static bool says_background_is_light(void)
{
    enum { DARK_GREY = 8, MIDDLE_GREY = 244 };
    const char *colours = getenv("COLORFGBG");
    const char *last = colours ? strrchr(colours, ';') : nullptr;
    int64_t paper;
    if (!last || !text_to_integer(last + 1, 0, PALETTE_SIZE - 1, &paper))
        return false;
    if (paper < PALETTE_FIRST_FIXED) /* as Vim reads them */
        return paper >= WHITE && paper != DARK_GREY;
    return luminance((int)paper) > luminance(MIDDLE_GREY);
}

static const struct design *design_of(enum style style)
{
    style = (enum style)(style % STYLE_SHADOW);
    int kind = (int)style - STYLE_TILE;
    return kind >= 0 && kind < TILE_KIND_COUNT ? &tile_looks[kind].design : &designs[style];
}

static int ink_of(struct scheme scheme, enum style style)
{
    const struct design *design = design_of(style);
    if (scheme.colours == 0)
        return OWN;
    if (scheme.colours >= 256)
        return design->inks[scheme.tones];
    /* Yellow and cyan vanish on white, and green is too near red for the colour-blind. */
    if (scheme.tones == TONES_LIGHT && (design->basic == YELLOW || design->basic == CYAN))
        return design->basic == YELLOW ? OWN : BLUE;
    return scheme.tones == TONES_COLOUR_BLIND && design->basic == GREEN ? CYAN : design->basic;
}

static int tint_of(struct scheme scheme, enum style style)
{
    int tint = design_of(style)->tints[scheme.tones];
    return scheme.colours >= 256 && tint ? tint : OWN;
}

static int solid_of(struct scheme scheme, enum style style)
{
    int tint = tint_of(scheme, style);
    /* A route's tint is made to lie behind its glyphs, and is too faint to stand for it. */
    bool vivid = style == STYLE_ROUTE || style == STYLE_TARGET;
    int solid = tint == OWN || vivid ? ink_of(scheme, style) : tint;
    return style >= STYLE_SHADOW ? darker_tone(solid) : solid;
}

static struct paint paint_without_tints(struct scheme scheme, enum style style, enum style shade,
                                        bool chip)
{
    unsigned marks = design_of(style)->marks, shade_marks = design_of(shade)->marks;
    struct paint paint = {ink_of(scheme, style),
                          OWN,
                          .bold = marks & BOLD,
                          .dim = marks & FAINT,
                          .reverse = chip != !!(shade_marks & REVERSES),
                          .underline = shade_marks & UNDERLINES};
    if (!scheme.any_background || paint.ink == OWN || paint.ink == RED || paint.ink == MAGENTA)
        return paint;
    /* Blue vanishes on black, and the other three on white. Words can do without them, but things
     * in a maze need their colours, and so bring black with them. */
    if (paint.ink == BLUE || (style < STYLE_TILE && !chip))
        paint.ink = OWN;
    else
        paint.paper = BLACK;
    return paint;
}

/* The marks on walls and ground are meant to be faint. */
static bool is_texture(enum style style, enum style shade)
{
    return style == shade || style == STYLE_FLOOR ||
           (style >= STYLE_SCENERY && style <= STYLE_LAST_SCENERY);
}

struct paint theme_paint(struct scheme scheme, enum style style, enum style shade,
                         enum finish finish)
{
    if (finish == FINISH_BLOCKS)
        return (struct paint){.ink = solid_of(scheme, style), .paper = solid_of(scheme, shade)};
    unsigned marks = design_of(style)->marks;
    bool chip = finish == FINISH_CHIP || marks & CHIP;
    if (scheme.colours < 256)
        return paint_without_tints(scheme, style, shade, chip);
    /* A maze's colours are vivid enough, and ending bold costs as much as two changes of them. */
    struct paint paint = {ink_of(scheme, style), tint_of(scheme, shade),
                          .bold = marks & BOLD && (style < STYLE_TILE || style >= STYLE_OPEN)};
    int on_vivid = scheme.tones == TONES_LIGHT ? BRIGHTEST_WHITE : DEEPEST_BLACK;
    int on_tint = scheme.tones == TONES_LIGHT ? DEEPEST_BLACK : BRIGHTEST_WHITE;
    if (shade == STYLE_CURSOR) {
        paint.ink = on_vivid;
    } else if (chip && paint.ink == OWN) {
        paint.reverse = true;
    } else if (chip) {
        paint.paper = paint.ink;
        paint.ink = on_vivid;
    } else if (paint.paper != OWN && (paint.ink == OWN || paint.ink == paint.paper)) {
        paint.ink = on_tint; /* the terminal's own ink may not show on ours either */
    } else if (scheme.any_background && paint.ink >= PALETTE_FIRST_FIXED) {
        if (paint.paper == OWN)
            paint.ink = middle_tone(paint.ink);
        else if (!is_texture(style, shade) && contrast(paint.ink, paint.paper) < 3)
            paint.ink = on_tint;
    }
    return paint;
}

struct scheme theme_scheme(enum theme theme, int colours)
{
    /* COLORFGBG may be stale, so it picks only what brings a background of its own. */
    bool light = theme == THEME_LIGHT ||
                 (theme == THEME_AUTO && colours >= 256 && says_background_is_light());
    return (struct scheme){light                         ? TONES_LIGHT
                           : theme == THEME_COLOUR_BLIND ? TONES_COLOUR_BLIND
                                                         : TONES_DARK,
                           theme == THEME_MONOCHROME ? 0 : colours, theme == THEME_AUTO};
}
