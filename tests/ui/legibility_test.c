/* Whether the things in a maze can be told apart, at every size, and found in the legend. */
#include "base/memory.h"
#include "support/playing.h"
#include "support/test.h"
#include "ui/map/legend.h"
#include "ui/map/minimap.h"
#include "ui/map/sprites.h"

#include <locale.h>
#include <math.h>
#include <string.h>

static struct canvas canvas;

static const struct size {
    int tile;
    bool unicode;
    int colours;
} sizes[] = {{0, false, 0},  {0, true, 256}, {3, true, 256}, {4, true, 256},
             {5, true, 256}, {6, true, 256}, {8, true, 256}, {12, true, 256}};

/* One tile, as it was drawn. */
struct cutting {
    int width, height;
    struct canvas_cell cells[6][12];
};

static void reset(struct size size, int width, int height)
{
    canvas_reset(&canvas, width, height);
    canvas.unicode = size.unicode;
    canvas.colours = size.colours;
}

/* Only the rows that lie wholly in a tile. */
static struct cutting cut(struct size size, int x, int y)
{
    struct cutting cutting = {.width = size.tile ? size.tile : 2};
    cutting.height = cutting.width / 2;
    for (int row = 0; row < cutting.height; row++)
        memcpy(cutting.cells[row], canvas_cell_at(&canvas, x, y + row),
               cutting.width * sizeof *canvas.cells);
    return cutting;
}

static bool is_same(struct cutting first, struct cutting second)
{
    return memcmp(first.cells, second.cells, sizeof first.cells) == 0;
}

/* A place in row 2, which starts on a whole row of the screen at every size. */
static struct cutting cut_from_game(struct size size, const struct game *game, int x)
{
    struct maze_view view = {
        {0, 0, 240, 24}, game->level, game, .textured = true, .tile = size.tile};
    reset(size, 240, 24);
    maze_view_draw(&view, &canvas);
    return cut(size, x * maze_view_side(&view), maze_view_side(&view));
}

static int count_pixels(struct cutting cutting, enum style style)
{
    int count = 0;
    for (int y = 0; y < cutting.height; y++)
        for (int x = 0; x < cutting.width; x++)
            count += (cutting.cells[y][x].style % STYLE_SHADOW == style) +
                     (cutting.cells[y][x].shade % STYLE_SHADOW == style);
    return count;
}

/* The sample to the left of the first entry of that name. */
static struct cutting cut_from_legend(struct size size, const char *name)
{
    int side = size.tile ? size.tile : 2, length = (int)strlen(name);
    reset(size, 80, 200);
    legend_draw(&(struct maze_view){.textured = true, .tile = size.tile}, &canvas,
                (struct rect){1, 1, 78, 200});
    for (int at = 1; at < 80 * 199; at++) {
        int matched = 0;
        while (matched < length && canvas.cells[at + matched].style == STYLE_STRONG &&
               canvas.cells[at + matched].glyph == name[matched])
            matched++;
        if (matched == length && canvas.cells[at - 1].style != STYLE_STRONG &&
            canvas.cells[at + length].style != STYLE_STRONG)
            return cut(size, at % 80 - side - 1, at / 80 - ((side + 1) / 2 - 1) / 2);
    }
    fail_msg("the legend has no '%s'", name);
    return (struct cutting){};
}

TEST(each_thing_looks_as_in_the_legend_and_like_no_other)
{
    static const char *const names[] = {"fox",      "gem",    "exit",      "key",
                                        "door",     "lever",  "open gate", "shut gate",
                                        "tripwire", "portal", "horn",      "bale"};
    struct game *game =
        playing_start("################\n################\n#@*>aA/_=^1!$.1#\n################\n");
    game->state.safety_left = 0;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct cutting seen[COUNT_OF(names)];
        for (int thing = 0; thing < (int)COUNT_OF(names); thing++) {
            seen[thing] = cut_from_game(sizes[i], game, 1 + thing);
            if (!is_same(seen[thing], cut_from_legend(sizes[i], names[thing])))
                fail_msg("%s at size %d", names[thing], sizes[i].tile);
            for (int other = 0; other < thing; other++)
                assert_false(is_same(seen[thing], seen[other]));
        }
    }
}

TEST(a_two_step_enemy_and_a_crowd_look_as_in_the_legend_and_unlike_one_enemy)
{
    struct game *game = playing_start("mode: puzzle\n########\n########\n#LHH.@>#\n########\n");
    struct enemy *enemies = game->enemies;
    int cell = enemies[2].cell;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        enemies[0].cell = enemies[1].cell = cell - 2;
        struct cutting one = cut_from_game(sizes[i], game, 3);
        game->rules.steps = 2;
        struct cutting quick = cut_from_game(sizes[i], game, 3);
        game->rules.steps = 1;
        enemies[0].cell = cell;
        struct cutting two = cut_from_game(sizes[i], game, 3);
        enemies[1].cell = cell;
        struct cutting three = cut_from_game(sizes[i], game, 3);
        assert_false(is_same(one, quick) || is_same(one, two) || is_same(two, three) ||
                     is_same(quick, two));
        assert_true(count_pixels(two, STYLE_HOUND) &&
                    count_pixels(two, style_of_tile(TILE_LURCHER)));
        assert_true(is_same(quick, cut_from_legend(sizes[i], "two-step enemy")));
        assert_true(is_same(two, cut_from_legend(sizes[i], "two on one cell")));
        assert_true(is_same(three, cut_from_legend(sizes[i], "three on one cell")));
    }
}

TEST(what_the_fox_stands_on_shrinks_to_a_tag)
{
    static const enum style styles[] = {STYLE_PORTAL, STYLE_TILE + (int)TILE_GATE_OPEN,
                                        STYLE_TILE + (int)TILE_TRIPWIRE, STYLE_EXIT_OPEN};
    struct game *game = playing_start("#########\n#########\n#@1_^>,1#\n#########\n");
    int start = game->state.fox.cell;
    for (size_t i = 2; i < COUNT_OF(sizes); i++) {
        for (int thing = 0; thing < (int)COUNT_OF(styles); thing++) {
            game->state.fox.cell = game->state.fox.previous = start + 1 + thing;
            assert_in_range(count_pixels(cut_from_game(sizes[i], game, 2 + thing), styles[thing]),
                            1, 2);
        }
        game->state.fox.cell = game->state.fox.previous = start + 5;
        struct cutting muddy = cut_from_game(sizes[i], game, 6);
        assert_true(count_pixels(muddy, STYLE_MUD) > 0);
        assert_int_equal(count_pixels(muddy, STYLE_BROWN), 0);
    }
}

TEST(a_ghost_grows_with_its_tile_and_leaves_the_fox_in_sight)
{
    struct game *game = playing_start("#####\n#####\n#@.>#\n#####\n");
    for (size_t i = 5; i < COUNT_OF(sizes); i++) {
        int side = sizes[i].tile;
        struct maze_view view = {{0, 0, 240, 24}, game->level, game, .tile = side};
        int fox = count_pixels(cut_from_game(sizes[i], game, 1), STYLE_FOX);
        maze_view_ghost(&view, &canvas, (struct point){1, 2}, TILE_HOUND);
        maze_view_ghost(&view, &canvas, (struct point){2, 2}, TILE_HOUND);
        assert_true(2 * count_pixels(cut(sizes[i], side, side), STYLE_FOX) > fox);
        assert_true(4 * count_pixels(cut(sizes[i], 2 * side, side), STYLE_EXIT_OPEN) > side * side);
    }
}

TEST(on_the_minimap_only_enemies_are_in_reverse)
{
    struct game *game = playing_start("##########\n#@ab*/.>H#\n##########\n");
    reset(sizes[1], 12, 3);
    minimap_draw(&(struct minimap){}, &(struct maze_view){{0, 0, 4, 2}, game->level, .game = game},
                 &canvas, (struct point){0, 0});
    assert_int_equal(canvas_cell_at(&canvas, 3, 1)->glyph, L'a');
    for (int x = 0; x < 12; x++)
        assert_int_equal(canvas_cell_at(&canvas, x, 1)->finish == FINISH_CHIP, x == 9);
}

/* CIE L*a*b*, in which a distance of about 2 can just be seen. */
static void find_lab(int colour, double lab[3])
{
    static const double to_xyz[3][3] = {
        {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};
    double xyz[3] = {};
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < 3; i++) {
            double level = (palette_rgb(colour) >> (16 - 8 * i) & 0xff) / 255.0;
            xyz[axis] += to_xyz[axis][i] *
                         (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
        }
        xyz[axis] = xyz[axis] > 0.008856 ? cbrt(xyz[axis]) : 7.787 * xyz[axis] + 16.0 / 116;
    }
    lab[0] = 116 * xyz[1] - 16;
    lab[1] = 500 * (xyz[0] - xyz[1]);
    lab[2] = 200 * (xyz[1] - xyz[2]);
}

static void assert_unlike_every_wall(enum style style)
{
    for (enum theme theme = 0; theme < THEME_MONOCHROME; theme++)
        for (enum style wall = STYLE_SCENERY; wall <= STYLE_LAST_SCENERY; wall++) {
            struct paint paint = theme_paint(theme_scheme(theme, 256), style, wall, FINISH_BLOCKS);
            double ink[3], paper[3];
            find_lab(paint.ink, ink);
            find_lab(paint.paper, paper);
            double distance = hypot(ink[0] - paper[0], hypot(ink[1] - paper[1], ink[2] - paper[2]));
            if (distance < 25)
                fail_msg("colour %d is %.0f from a wall's %d in %s", paint.ink, distance,
                         paint.paper, theme_names[theme]);
        }
}

TEST(no_pixel_of_a_gate_or_a_wire_has_the_colour_of_a_wall_in_any_palette_or_theme)
{
    static const enum tile_kind kinds[] = {TILE_GATE_SHUT, TILE_GATE_OPEN, TILE_TRIPWIRE};
    bool used[UINT8_MAX + 1] = {false};
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
        for (size_t i = 3; i < COUNT_OF(sizes); i++) {
            reset(sizes[i], 12, 6);
            assert_true(sprites_draw(&canvas, (struct point){0, 0}, sizes[i].tile, (int)kinds[kind],
                                     style_of_tile(kinds[kind]), (struct pose){}));
            for (int at = 0; at < 12 * 12; at++)
                used[canvas_pixel_at(&canvas, at % 12, at / 12)] = true;
        }
    for (int style = STYLE_PLAIN + 1; style <= UINT8_MAX; style++)
        if (used[style])
            assert_unlike_every_wall((enum style)style);
}

static int use_utf_8(void **)
{
    return !setlocale(LC_CTYPE, "C.UTF-8");
}

TEST_GROUP(use_utf_8, nullptr)
