#include "ui/term/palette.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Users choose the colours below this one. The rest are the same on every terminal. */
enum { FIRST_FIXED = 16, FIRST_GREY = 232 };

/* The fixed colours are a cube of six levels of red, green and blue, and then a ramp
 * of greys. */
int palette_rgb(int colour)
{
    static const int levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    if (colour >= FIRST_GREY)
        return (8 + 10 * (colour - FIRST_GREY)) * 0x010101;
    colour -= FIRST_FIXED;
    return levels[colour / 36] << 16 | levels[colour / 6 % 6] << 8 | levels[colour % 6];
}

int palette_darker(int colour)
{
    if (colour < FIRST_FIXED)
        return colour;
    if (colour >= FIRST_GREY)
        return FIRST_GREY + (colour - FIRST_GREY) * 2 / 3;
    int darker = FIRST_FIXED;
    for (int weight = 1; weight <= 36; weight *= 6)
        darker += ((colour - FIRST_FIXED) / weight % 6 * 2 + 1) / 3 * weight;
    return darker;
}

int palette_distance(int first, int second)
{
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (palette_rgb(first) >> shift & 0xff) - (palette_rgb(second) >> shift & 0xff);
        sum += gap * gap;
    }
    return sum;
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

double palette_contrast(int first, int second)
{
    double ratio = luminance(first) / luminance(second);
    return ratio < 1 ? 1 / ratio : ratio;
}

int palette_middle_tone(int colour)
{
    enum { HUES = 12, DARKEST_GREY = 242, LIGHTEST_GREY = 244 };
    static const int by_hue[HUES] = {196, 166, 130, 64, 28, 28, 30, 32, 63, 134, 164, 197};
    int rgb = palette_rgb(colour), red = rgb >> 16, green = rgb >> 8 & 0xff, blue = rgb & 0xff;
    if (red == green && green == blue)
        return clamp(FIRST_GREY + red / 10, DARKEST_GREY, LIGHTEST_GREY);
    double angle = atan2(sqrt(3) * (green - blue), 2 * red - green - blue);
    return by_hue[(lround(angle / M_PI * HUES / 2) + HUES) % HUES];
}

int palette_direct(int colour)
{
    if (colour < FIRST_FIXED)
        return colour;
    /* Such a terminal may keep the lowest numbers for its palette. A trace of green lifts black and
     * the pure blues clear of those. */
    int rgb = palette_rgb(colour);
    return rgb < PALETTE_SIZE ? rgb | 0x000100 : rgb;
}

static bool is_light(int colour)
{
    enum { WHITE = 7, DARK_GREY = 8 };
    if (colour < FIRST_FIXED) /* as Vim reads them */
        return colour >= WHITE && colour != DARK_GREY;
    int rgb = palette_rgb(colour);
    int luma = (299 * (rgb >> 16) + 587 * (rgb >> 8 & 0xff) + 114 * (rgb & 0xff)) / 1000;
    return luma > 0x80;
}

/* It is "INK;PAPER", or from rxvt "INK;default;PAPER". */
bool palette_has_light_background(void)
{
    const char *colours = getenv("COLORFGBG");
    const char *last = colours ? strrchr(colours, ';') : NULL;
    int64_t paper;
    return last && text_to_integer(last + 1, 0, PALETTE_SIZE - 1, &paper) && is_light((int)paper);
}
