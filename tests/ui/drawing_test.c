/* Text and mazes on a canvas, with no terminal. */
#include "base/embedded.h"
#include "base/memory.h"
#include "base/random.h"
#include "support/playing.h"
#include "support/test.h"
#include "ui/map/feedback.h"
#include "ui/map/minimap.h"
#include "ui/map/sprites.h"

#include <locale.h>
#include <math.h>
#include <string.h>

static struct canvas canvas;

static void reset(int width, int height, bool unicode)
{
    canvas_reset(&canvas, width, height);
    canvas.unicode = unicode;
    canvas.colours = 0;
}

static void assert_row(int y, const wchar_t *expected)
{
    wchar_t row[64] = {};
    for (int x = 0, used = 0; x < canvas.width; x++)
        if (canvas.cells[y * canvas.width + x].glyph)
            row[used++] = canvas.cells[y * canvas.width + x].glyph;
    if (wcscmp(row, expected) != 0)
        fail_msg("row %d is \"%ls\", not \"%ls\"", y, row, expected);
}

TEST(text_is_cut_between_characters_and_never_leaves_half_of_one)
{
    reset(8, 3, true);
    assert_int_equal(canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "여우사냥"), 5);
    assert_row(0, L"여우…   ");
    canvas_text(&canvas, -1, 1, 20, STYLE_PLAIN, "여우사냥꾼");
    assert_row(1, L" 우사냥 ");
    canvas_text(&canvas, 0, 2, 8, STYLE_PLAIN, "여우사냥");
    canvas_text(&canvas, 1, 2, 8, STYLE_PLAIN, "ab");
    assert_row(2, L" ab 사냥");
}

TEST(what_cannot_be_shown_becomes_a_question_mark)
{
    reset(6, 1, true);
    canvas_text(&canvas, 0, 0, 6, STYLE_PLAIN, "\033\xff\xc2\x9b\té\xe2");
    assert_row(0, L"????é?");
    reset(4, 1, false);
    canvas_text(&canvas, 0, 0, 4, STYLE_PLAIN, "Café");
    assert_row(0, L"Caf?");
}

TEST(text_wraps_at_spaces_at_newlines_and_within_long_words)
{
    reset(6, 5, true);
    assert_int_equal(
        canvas_wrap(&canvas, (struct rect){0, 0, 6, 4}, STYLE_PLAIN, "to the fox\n\nunstoppable"),
        5);
    const wchar_t *const rows[] = {L"to the", L"fox   ", L"      ", L"unstop", L"      "};
    for (int y = 0; y < 5; y++)
        assert_row(y, rows[y]);
}

TEST(a_level_takes_the_largest_pictures_that_fit_unless_small_tiles_are_chosen)
{
    struct level *level = level_new(27, 12);
    struct canvas rich = {.unicode = true, .colours = 256};
    struct maze_view view = {{0, 0, 200, 51}, .level = level};
    assert_true(maze_view_enlarge(&view, &rich));
    assert_int_equal(view.area.height, 36);
    assert_true(maze_view_fits(&view));
    rich.small_tiles = true;
    assert_false(maze_view_enlarge(&view, &rich));
    level_free(level);
}

static const int sides[] = {12, 8, 6, 5, 4, 3};

/* Each pixel that the text has is drawn, and no other. */
static void assert_drawn_as_written(const char *row, size_t column, int side, int sprite, int down)
{
    reset(side, side, true);
    assert_true(sprites_draw(&canvas, (struct point){0, 0}, side, sprite, STYLE_FOX,
                             (struct pose){.down = down, .floor = STYLE_GROUND}));
    for (int y = 0; y < side; y++, row = strchr(row, '\n') + 1) {
        assert_true(strcspn(row, "\n") > column);
        assert_int_equal(strspn(row + column, "._odwkbBsyp12"), side);
        for (int x = 0; x < side; x++)
            assert_int_equal(canvas_pixel_at(&canvas, x, y) == STYLE_PLAIN,
                             strchr(".2", row[column + x]) != nullptr);
    }
}

TEST(every_picture_is_named_for_a_sprite_square_of_known_colours_and_drawn_as_written)
{
    int blocks = 0;
    for (const char *at = embedded_find("data/sprites.txt")->text; (at = strstr(at, "\n["));
         blocks++) {
        size_t size = strcspn(at += 2, ",]"), column = 0;
        int sprite = 0, down = at[size] == ']' ? 0 : strncmp(at + size, ", going up]", 11) ? 1 : -1;
        while (strcmp(phrase_format("%.*s", (int)size, at).text, sprites_name(sprite).text) != 0)
            assert_true(++sprite < SPRITE_COUNT);
        const char *row = strchr(at, '\n') + 1;
        for (size_t i = 0; column < strcspn(row, "\n"); column += sides[i++] + 1)
            assert_drawn_as_written(row, column, sides[i], sprite, down);
    }
    assert_true(blocks > 20);
}

static int count_cells_with(enum style style)
{
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        count += canvas.cells[i].style == style || canvas.cells[i].shade == style;
    return count;
}

TEST(a_catch_shows_most_of_the_fox_and_of_its_catcher_at_every_size)
{
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        struct game *game = playing_start("######\n#.@.H#\n#>####\n######\n");
        struct maze_view view = {{0, 0, 72, 24}, game->level, game, .tile = sides[i]};
        reset(72, 24, true);
        maze_view_draw(&view, &canvas);
        int fox = count_cells_with(STYLE_FOX), hound = count_cells_with(STYLE_HOUND);
        game->enemies[0].cell = game->state.fox.cell;
        game->enemies[0].previous = game->state.fox.cell + 1;
        game->state.phase = PHASE_CAUGHT;
        reset(72, 24, true);
        maze_view_draw(&view, &canvas);
        assert_true(2 * count_cells_with(STYLE_FOX) > fox);
        assert_true(2 * count_cells_with(STYLE_HOUND) > hound);
    }
}

TEST(a_preview_tints_the_floor_inside_the_walls_and_none_outside)
{
    struct game *game = playing_start("..#####\n..#@.>#\n..#####\n");
    reset(14, 3, true);
    canvas.colours = 256;
    maze_view_preview(game->level, &canvas, (struct rect){0, 0, 14, 3});
    assert_int_equal(count_cells_with(STYLE_GROUND), 2 * 3);
}

TEST(without_tints_the_floor_inside_is_dotted_and_the_outside_is_blank)
{
    struct game *game = playing_start("..#######\n..#@..>.#\n..#######\n");
    reset(18, 3, false);
    maze_view_preview(game->level, &canvas, (struct rect){0, 0, 18, 3});
    assert_row(1, L"    ##@ . . > . ##");
}

static void copy_canvas(struct canvas *copy)
{
    canvas_reset(copy, canvas.width, canvas.height);
    canvas_paste(copy, 0, 0, &canvas);
}

static bool matches_canvas(const struct canvas *copy)
{
    return memcmp(copy->cells, canvas.cells, sizeof *canvas.cells * canvas.width * canvas.height) ==
           0;
}

static const char farmyard[] = "..#########\n"
                               "..#@.$..*.#\n"
                               "###.#~~#/.#\n"
                               "#>a.,,.=.H#\n"
                               "###########\n";

/* Any look that a terminal and the settings can give, at any size. */
static struct maze_view random_view(struct random *random, struct game *game)
{
    static const int colours[] = {0, 8, 256, 256};
    reset(140, 36, random_below(random, 4));
    canvas.colours = colours[random_below(random, 4)];
    struct maze_view view = {{random_below(random, 3), random_below(random, 3),
                              8 + random_below(random, 130), 3 + random_below(random, 30)},
                             game->level,
                             game,
                             .dotted = random_below(random, 2),
                             .textured = random_below(random, 2)};
    if (!maze_view_enlarge(&view, &canvas))
        maze_view_centre(&view, (struct point){random_below(random, 11), 2});
    return view;
}

TEST(ground_that_is_kept_looks_the_same_as_ground_drawn_afresh)
{
    struct random random = random_start(4, 0);
    struct game *game = playing_start(farmyard);
    struct ground_cache cache = {};
    struct canvas afresh = {};
    for (int round = 0; round < 300; round++) {
        struct maze_view view = random_view(&random, game);
        for (int turn = 0; turn < 2; turn++) {
            view.ground = nullptr;
            canvas_reset(&canvas, canvas.width, canvas.height);
            maze_view_draw(&view, &canvas);
            copy_canvas(&afresh);
            view.ground = &cache;
            canvas_reset(&canvas, canvas.width, canvas.height);
            maze_view_draw(&view, &canvas);
            assert_true(matches_canvas(&afresh));
            game_tick(game, (enum game_command)random_below(&random, COMMAND_COUNT));
        }
    }
    ground_cache_free(&cache);
    canvas_free(&afresh);
}

TEST(a_walker_at_rest_stays_within_its_tile_at_every_size)
{
    struct game *game = playing_start("#####\n#@.>#\n#####\n");
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        int side = sides[i], inside = 0;
        reset(60, 18, true);
        canvas.colours = 256;
        maze_view_draw(&(struct maze_view){{0, 0, 60, 18}, game->level, game, .tile = side},
                       &canvas);
        for (struct point at = {0, 0}; at.y < 36; at.y++)
            for (at.x = 0; at.x < 60; at.x++)
                if (canvas_pixel_at(&canvas, at.x, at.y) == STYLE_FOX) {
                    assert_true(rect_contains((struct rect){side, side, side, side}, at));
                    inside++;
                }
        assert_true(3 * inside >= side * side);
    }
}

TEST(a_label_leaves_a_gem_in_sight_and_marks_stay_on_their_tile_at_every_size)
{
    struct game *game = playing_start("#####\n#@*>#\n#####\n");
    const struct point gem = {2, 1};
    struct canvas before = {};
    for (size_t i = 0; i <= COUNT_OF(sides); i++) {
        struct maze_view view = {{0, 0, 60, 18}, game->level, game, .tile = i ? sides[i - 1] : 0};
        reset(60, 18, true);
        canvas.colours = 256;
        maze_view_draw(&view, &canvas);
        copy_canvas(&before);
        maze_view_shade(&view, &canvas, gem, STYLE_SELECTION);
        assert_true(count_cells_with(STYLE_SELECTION) > 0);
        maze_view_label(&view, &canvas, gem, (struct look){{L'7', L' '}, .style = STYLE_GOOD});
        assert_true(count_cells_with(STYLE_GEM) > 0 ||
                    view.tile == 3); /* which has one row to use */
        int sevens = 0, side = maze_view_side(&view);
        struct rect tile = {2 * side, side / 2, side, (side + 1) / 2};
        for (int at = 0; at < 60 * 18; at++) {
            sevens += canvas.cells[at].glyph == L'7';
            if (!rect_contains(tile, (struct point){at % 60, at / 60}))
                assert_memory_equal(&canvas.cells[at], &before.cells[at], sizeof *before.cells);
        }
        assert_int_equal(sevens, 1);
    }
    canvas_free(&before);
}

TEST(a_flourish_shows_hides_nobody_stays_in_its_view_and_ends)
{
    struct random random = random_start(5, 0);
    struct game *game = playing_start(farmyard);
    struct canvas before = {};
    for (int round = 0; round < 120; round++) {
        struct maze_view view = random_view(&random, game);
        maze_view_draw(&view, &canvas);
        copy_canvas(&before);
        struct feedback feedback = {.flourish = {(enum flourish_kind)(FLOURISH_HORN + round % 4),
                                                 maze_view_middle(&view), .due = 1}};
        struct flourish *flourish = &feedback.flourish;
        int frames = 0, seen = 0;
        for (; flourish->kind; frames++) {
            feedback_draw(&feedback, &view, &canvas);
            seen += !matches_canvas(&before);
            for (int i = 0; i < 2 * 140 * 36; i++) {
                int x = i % 140, y = i / 140;
                const struct canvas_cell *old = canvas_cell_at(&before, x, y / 2);
                enum style was = canvas_pixel_at(&before, x, y);
                if (was == STYLE_FOX || was == STYLE_HOUND || was == STYLE_GEM)
                    assert_int_equal(canvas_pixel_at(&canvas, x, y), was);
                if (wcschr(L"@H*◆>a", old->glyph) ||
                    !rect_contains(view.area, (struct point){x, y / 2}))
                    assert_memory_equal(canvas_cell_at(&canvas, x, y / 2), old, sizeof *old);
            }
            canvas_paste(&canvas, 0, 0, &before);
            assert_false(flourish_advance(flourish, flourish->due - 1));
            assert_true(flourish_advance(flourish, flourish->due));
        }
        assert_int_equal(frames, FLOURISH_FRAMES);
        assert_int_equal(flourish->due, 0);
        assert_true(seen > 0);
    }
    canvas_free(&before);
}

TEST(a_flash_does_not_outlast_the_game)
{
    struct game *game = playing_start("#####\n#@*>#\n#####\n");
    struct maze_view view = {{0, 0, 20, 5}, game->level, .game = game};
    struct feedback feedback = {};
    struct canvas before = {};
    for (int flashes = 0; !game_is_over(game);) {
        game_tick(game, COMMAND_RIGHT);
        feedback_note(&feedback, game);
        feedback.flourish = (struct flourish){};
        reset(20, 5, true);
        maze_view_draw(&view, &canvas);
        copy_canvas(&before);
        feedback_draw(&feedback, &view, &canvas);
        flashes += !matches_canvas(&before);
        if (game_is_over(game))
            assert_true(flashes > 0 && matches_canvas(&before));
    }
    canvas_free(&before);
}

TEST(a_wardens_sight_is_marked_as_far_as_a_wall_and_not_round_it)
{
    struct game *game = playing_start("#######\n"
                                      "#W..#*#\n"
                                      "###.#.#\n"
                                      "###..@#\n"
                                      "#######\n");
    reset(14, 5, false);
    maze_view_draw(&(struct maze_view){{0, 0, 14, 5}, game->level, game, .shows_intentions = true},
                   &canvas);
    assert_row(1, L"##W-: : ##* ##");
    assert_row(3, L"######    @ ##");
}

static void draw_puzzle(const struct game *game)
{
    reset(18, 5, false);
    maze_view_draw(&(struct maze_view){{0, 0, 18, 5}, game->level, game, .shows_intentions = true},
                   &canvas);
}

TEST(in_a_puzzle_a_warden_sees_along_its_lines_and_its_aim_is_marked)
{
    struct game *game = playing_start("mode: puzzle\n"
                                      "#########\n"
                                      "#W.....##\n"
                                      "#..###@>#\n"
                                      "#########\n");
    draw_puzzle(game);
    assert_row(1, L"##W-: : : : : ####");
    assert_row(2, L"##:   ######@ >>##");
    game_tick(game, COMMAND_UP);
    game_tick(game, COMMAND_DOWN);
    draw_puzzle(game);
    assert_row(1, L"##:n: W?: : :+####");
}

TEST(in_a_puzzle_a_lurchers_aim_is_marked_even_on_a_device)
{
    struct game *game = playing_start("mode: puzzle\n"
                                      "#########\n"
                                      "#@..~..>#\n"
                                      "#######L#\n"
                                      "#########\n");
    game_tick(game, COMMAND_RIGHT);
    draw_puzzle(game);
    assert_row(1, L"##  @   ~+    L>##");
}

TEST(a_followed_place_is_drawn_where_the_view_says_and_nothing_spills)
{
    struct random random = random_start(3, 0);
    for (int round = 0; round < 2000; round++) {
        int side = 1 + random_below(&random, 40);
        struct level *level = level_new(side, 1 + random_below(&random, 40));
        struct point place = {random_below(&random, level->width),
                              random_below(&random, level->height)};
        memset(level->tiles, '#', (size_t)level->width * level->height);
        level->tiles[place.y * level->width + place.x] = '@';
        struct maze_view view = {{3, 2, 2 + round % 29, 1 + round % 13}, .level = level};
        maze_view_follow(&view, place, round % 7);
        reset(40, 20, round % 2);
        maze_view_draw(&view, &canvas);
        int found = 0;
        for (int i = 0; i < 40 * 20; i++) {
            struct point at = {i % 40, i / 40}, under;
            assert_true(canvas.cells[i].glyph == L' ' || rect_contains(view.area, at));
            if (canvas.cells[i].glyph != L'@')
                continue;
            found++;
            assert_true(maze_view_to_place(&view, (struct point){at.x + 1, at.y}, &under));
            assert_memory_equal(&under, &place, sizeof place);
        }
        assert_int_equal(found, 1);
        level_free(level);
    }
}

TEST(a_leaping_view_keeps_its_margin_round_a_walker_and_seldom_moves)
{
    struct level *level = level_new(99, 21);
    struct maze_view view = {{0, 0, 56, 21}, .level = level};
    int leaps = 0;
    for (int step = 0; step < 2 * 98; step++) {
        int x = step <= 98 ? step : 2 * 98 - step, before = view.camera.x;
        maze_view_leap(&view, (struct point){x, 10}, (struct point){7, 5});
        leaps += view.camera.x != before;
        struct point at;
        for (int seen = x - 7; seen <= x + 7; seen++)
            assert_true(seen < 0 || seen > 98 ||
                        maze_view_to_screen(&view, (struct point){seen, 10}, &at));
    }
    assert_in_range(leaps, 2, 2 * 98 / 8);
    level_free(level);
}

TEST(the_minimap_shows_the_paths_and_each_key_until_it_is_taken)
{
    struct game *game = playing_start("#######\n"
                                      "#@a...#\n"
                                      "#.###.#\n"
                                      "#.###.#\n"
                                      "#.###.#\n"
                                      "#.###.#\n"
                                      "#.###.#\n"
                                      "#..*A>#\n"
                                      "#######\n");
    struct maze_view view = {{0, 0, 4, 2}, game->level, .game = game};
    struct minimap minimap = {};
    reset(9, 5, true);
    minimap_draw(&minimap, &view, &canvas, (struct point){0, 0});
    assert_row(1, L"│ █a──┐ │");
    assert_row(2, L"│ │   │ │");
    assert_row(3, L"│ └─•A> │");
    playing_steps(game, "rr");
    minimap_draw(&minimap, &view, &canvas, (struct point){0, 0});
    assert_row(1, L"│ ┌─█─┐ │");
}

TEST(no_theme_puts_ink_on_paper_of_the_same_colour)
{
    for (enum theme theme = 0; theme < THEME_COUNT; theme++)
        for (enum style style = 0; style < STYLE_COUNT; style++)
            for (enum style shade = STYLE_OPEN; shade < STYLE_COUNT; shade++) {
                struct paint paint =
                    theme_paint(theme_scheme(theme, 256), style, shade, FINISH_INK);
                if (paint.paper >= 0 && (paint.ink == paint.paper || paint.ink < 0))
                    fail_msg("style %d on shade %d in %s", style, shade, theme_names[theme]);
            }
}

/* As the Web Content Accessibility Guidelines define it, plus their 0.05. */
static double luminance(int colour)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0.05;
    for (int i = 0; i < 3; i++) {
        double level = (palette_rgb(colour) >> 8 * i & 0xff) / 255.0;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void assert_contrast(enum theme theme, enum style style, enum style shade, double least)
{
    struct paint paint = theme_paint(theme_scheme(theme, 256), style, shade, FINISH_BLOCKS);
    double ratio = luminance(paint.ink) / luminance(paint.paper);
    if (fmax(ratio, 1 / ratio) < least)
        fail_msg("style %d on %d in %s: %.2f", style, shade, theme_names[theme], ratio);
}

TEST(walls_things_and_walkers_stand_out_from_the_floor_in_every_theme)
{
    for (enum theme theme = 0; theme < THEME_MONOCHROME; theme++) {
        for (int palette = 0; palette < PALETTE_COUNT; palette++)
            assert_contrast(theme, style_of_scenery(palette, SCENERY_TOP), STYLE_GROUND, 1.75);
        for (enum tile_kind kind = TILE_PLAYER; kind < TILE_KIND_COUNT; kind++)
            assert_contrast(theme, look_of_tile(&canvas, tile_types[kind].first).style,
                            STYLE_GROUND, 2.25);
        assert_contrast(theme, style_of_tile(TILE_WARDEN), STYLE_SIGHT, 3);
    }
}

static int use_utf_8(void **)
{
    return !setlocale(LC_CTYPE, "C.UTF-8");
}

TEST_GROUP(use_utf_8, nullptr)
