/* The colours that reach the screen: their contrast on any background, and their supply of pairs.
 */
#include "base/memory.h"
#include "base/text.h"
#include "level/level.h"
#include "support/described.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 132, HEIGHT = 36, WHITE = 0xffffff, BLACK = 0 };

/* As xterm shows it. */
static int rgb_of(int colour, int own)
{
    static const int basic[] = {0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                                0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    if (colour < 0 || colour >= PTY_RGB)
        return colour < 0 ? own : colour - PTY_RGB;
    if (colour < 16 || colour >= 232)
        return colour < 16 ? basic[colour] : (10 * (colour - 232) + 8) * 0x010101;
    int rgb = 0;
    for (int weight = 36; weight > 0; weight /= 6) {
        int level = (colour - 16) / weight % 6;
        rgb = rgb << 8 | (level ? 55 + 40 * level : 0);
    }
    return rgb;
}

/* As the Web Content Accessibility Guidelines define it. */
static double contrast(int first, int second)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sums[2] = {0.05, 0.05};
    for (int i = 0; i < 6; i++) {
        double level = ((i < 3 ? first : second) >> i % 3 * 8 & 0xff) / 255.0;
        sums[i / 3] +=
            weights[i % 3] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return fmax(sums[0] / sums[1], sums[1] / sums[0]);
}

/* On white and on black, and whether or not bold brightens the first eight colours. */
static double worst_contrast(struct pty_cell cell)
{
    double worst = INFINITY;
    for (int i = 0; i < 4; i++) {
        int own_paper = i & 1 ? WHITE : BLACK;
        bool brightened = i & 2 && cell.bold && cell.ink >= 0 && cell.ink < 8;
        worst = fmin(worst, contrast(rgb_of(cell.ink + 8 * brightened, WHITE - own_paper),
                                     rgb_of(cell.paper, own_paper)));
    }
    return worst;
}

/* Where both colours are the game's, other characters are the texture of walls and ground. */
static void assert_legible(struct pty *pty, int width, int height)
{
    int judged = 0;
    for (int i = 0; i < width * height; i++) {
        struct pty_cell cell = pty_cell(pty, i % width, i / width);
        bool is_word =
            cell.character < 0x80 && (isalnum((int)cell.character) || cell.character == '@');
        /* Among eight colours, black is only ever there for the sake of a character. */
        assert_false(cell.character == ' ' && cell.paper == 0 && !cell.reverse && !cell.underline);
        bool is_picture = cell.character == L'▀' || cell.character == L'▄';
        if (cell.character == ' ' || is_picture || (cell.ink >= 0 && cell.paper >= 0 && !is_word))
            continue;
        judged++;
        if (worst_contrast(cell) < (cell.paper < 0 && cell.ink >= 16 ? 3.75 : 3))
            fail_msg("%s%d on %d at %d,%d has a contrast of %.2f", pty_text(pty), cell.ink,
                     cell.paper, i % width, i / width, worst_contrast(cell));
    }
    assert_true(judged > 20);
}

/* Judges the screen after each key; commas part them. */
static void tour(const char *const *environment, int width, int height, const char *keys,
                 const char *const *arguments)
{
    struct pty *pty = pty_start((struct pty_options){width, height, environment}, arguments);
    pty_wait_for(pty, " quit");
    assert_legible(pty, width, height);
    char *list = text_format("%s", keys), *rest = list;
    for (const char *key; (key = strtok_r(rest, ",", &rest));) {
        pty_press(pty, key);
        assert_legible(pty, width, height);
    }
    free(list);
    title_end(pty);
}

#define TOUR(keys, ...) tour(environment, 80, 24, keys, (const char *const[]){__VA_ARGS__, nullptr})
#define PRESS_HOME "\033OH"
#define PRESS_END "\033OF"
#define PRESS_PAGE_DOWN "\033[6~"

static const char *every_tile(const char *header)
{
    char *text = text_format("%s\n\n"
                             "###############\n"
                             "#@..*.$.^*...H#\n"
                             "#.###.###=#_#.#\n"
                             "#.a.#./.,,,.bB#\n"
                             "#.#.###A###.#.#\n"
                             "#L..~~~.!..cCF#\n"
                             "#.###.###.#.#.#\n"
                             "#1.*.W.1.*dD.>#\n"
                             "###############\n",
                             header);
    const char *path = scratch_file("tiles.maze", text);
    free(text);
    return path;
}

static void assert_every_screen_is_legible(const char *const *environment)
{
    static const char *const palettes[PALETTE_COUNT] = {"classic", "farm",  "wood", "house",
                                                        "night",   "frost", "ember"};
    title_new_seasoned_home();
    TOUR("j\r,j,q,j\r,q," PRESS_END ",kk\r,jjjjj", nullptr);
    TOUR("t,t,t,d,d,d,d,d,d", "play", "round-the-tree");
    TOUR("p,v,v,v,v,v,Z,z,z,?", "watch", every_tile(""));
    TOUR("n,n", "watch", "dijkstra-astar");
    TOUR("l,@,?", "edit", every_tile(""));
    TOUR("?," PRESS_PAGE_DOWN "," PRESS_END, "play", every_tile(""));
    for (int palette = 0; palette < PALETTE_COUNT; palette++) {
        char header[32];
        snprintf(header, sizeof header, "palette: %s", palettes[palette]);
        const char *const arguments[] = {"play", every_tile(header), "--turn-based", nullptr};
        title_new_seasoned_home();
        stored_file(FOLDER_CONFIG, "settings", "still: yes\n");
        tour(environment, 40 + 8 * palette, 14 + 3 * palette, "d,\t,\t,i", arguments);
        stored_file(FOLDER_CONFIG, "settings", "small-tiles: yes\n");
        tour(environment, 60, 14, "d", arguments);
    }
    struct pty *pty = screens_open(SCREEN_REPLAY, "", nullptr, environment);
    assert_legible(pty, 80, 24);
    screens_leave(pty, SCREEN_REPLAY);
}

TEST(with_256_colours_the_default_is_legible_on_white_and_on_black)
{
    assert_every_screen_is_legible(nullptr);
}

TEST(the_default_is_legible_on_white_and_on_black_whatever_colorfgbg_says)
{
    assert_every_screen_is_legible((const char *const[]){"COLORFGBG=0;15", nullptr});
}

TEST(with_8_or_16_colours_the_default_is_legible_on_white_and_on_black)
{
    const char *folder = described_install("c16|16 colours,\n colors#16, use=xterm-256color,\n");
    assert_every_screen_is_legible((const char *const[]){"TERM=xterm", nullptr});
    assert_every_screen_is_legible((const char *const[]){"TERM=c16", folder, nullptr});
}

TEST(with_direct_colour_the_default_is_legible_on_white_and_on_black)
{
    if (!described_allows_direct_colour())
        skip();
    assert_every_screen_is_legible(
        (const char *const[]){"TERM=direct", described_install_direct(), nullptr});
}

/* Each pair of colours that has been on the screen, by paper + 1 and ink + 1. */
struct tally {
    bool seen[257][257];
    int count;
};

/* What a cell looks like: a blank has no ink, and a half block can be drawn either way up. */
static struct pty_cell appearance(struct pty *pty, int at)
{
    struct pty_cell cell = pty_cell(pty, at % WIDTH, at / WIDTH);
    if (cell.character == L'▄')
        return (struct pty_cell){L'▀', .ink = cell.paper, .paper = cell.ink};
    if (cell.character == ' ')
        return (struct pty_cell){' ', .ink = -1, .paper = cell.reverse ? cell.ink : cell.paper};
    return cell;
}

/* The first terminal has pairs to spare. The help alone shows more than 64 at once, so there the
 * last terminal may take the nearest colours. */
static void press_and_compare(struct pty *const *ptys, int count, const char *keys,
                              struct tally *tally)
{
    for (int i = 0; i < count; i++)
        pty_press(ptys[i], keys);
    bool crowded = strstr(pty_text(ptys[0]), "Esc: back");
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        struct pty_cell right = appearance(ptys[0], at);
        tally->count += !tally->seen[right.paper + 1][right.ink + 1];
        tally->seen[right.paper + 1][right.ink + 1] = true;
        for (int i = 1; i < count; i++) {
            struct pty_cell cell = appearance(ptys[i], at);
            assert_int_equal(cell.character, right.character);
            if (crowded && i == count - 1) {
                assert_true(contrast(rgb_of(cell.paper, BLACK), rgb_of(right.paper, BLACK)) < 2);
                assert_true(contrast(rgb_of(cell.ink, WHITE), rgb_of(right.ink, WHITE)) < 2);
                continue;
            }
            assert_int_equal(cell.paper, right.paper);
            assert_int_equal(cell.ink, right.ink);
        }
    }
}

TEST(an_evening_with_256_or_64_colour_pairs_looks_as_it_does_with_all)
{
    const char *folder = described_install("p256|256 pairs,\n pairs#256, use=xterm-256color,\n"
                                           "p64|64 pairs,\n pairs#64, use=xterm-256color,\n");
    const char *const types[] = {"TERM=xterm-256color", "TERM=p256", "TERM=p64"};
    struct pty *ptys[COUNT_OF(types)];
    int count = (int)COUNT_OF(types);
    for (int i = 0; i < count; i++) {
        title_new_seasoned_home();
        const char *const environment[] = {types[i], folder, nullptr};
        ptys[i] = pty_start((struct pty_options){WIDTH, HEIGHT, environment},
                            (const char *const[]){nullptr});
        pty_wait_for(ptys[i], "Endless");
    }
    struct tally tally = {};
    press_and_compare(ptys, count, PRESS_END "\rjjjj", &tally);
    for (int theme = 0; theme < 3; theme++) { /* light, dark and colour-blind */
        press_and_compare(ptys, count, "l", &tally);
        press_and_compare(ptys, count, "q" PRESS_HOME "\r" PRESS_END "k\r", &tally);
        for (int level = 0; level < 24; level += 3)
            press_and_compare(ptys, count, "jjj", &tally);
        press_and_compare(ptys, count, "?" PRESS_PAGE_DOWN, &tally);
        press_and_compare(ptys, count, PRESS_END, &tally);
        press_and_compare(ptys, count, "qqq" PRESS_END "\rjjjj", &tally);
    }
    assert_true(tally.count > 256);
    for (int i = 0; i < count; i++)
        title_end(ptys[i]);
}
