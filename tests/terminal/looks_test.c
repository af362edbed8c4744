/* Every main screen under each kind of terminal, locale and text. */
#include "base/memory.h"
#include "base/text.h"
#include "support/described.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/term/theme.h"

#include <stdlib.h>
#include <string.h>

#define WITH(setting) ((const char *const[]){setting, nullptr})

struct census {
    int inked, papered, highest_colour, marked;
};

static struct census take_census(struct pty *pty)
{
    struct census census = {};
    for (int y = 0; y < 24; y++)
        for (int x = 0; x < 80; x++) {
            struct pty_cell cell = pty_cell(pty, x, y);
            census.inked += cell.ink >= 0;
            census.papered += cell.paper >= 0;
            census.marked += cell.reverse || cell.bold;
            census.highest_colour =
                cell.ink > census.highest_colour ? cell.ink : census.highest_colour;
        }
    return census;
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

TEST(each_terminal_type_gets_the_colours_that_it_has_and_keeps_its_background)
{
    const struct {
        const char *setting;
        int least, most; /* for the highest colour used */
    } types[] = {
        {"TERM=xterm-256color", 16, 255},
        {"TERM=tmux-256color", 16, 255},
        {"TERM=screen", 1, 7},
        {"TERM=linux", 1, 7},
        {"TERM=vt100", 0, 0},
        {"NO_COLOR=1", 0, 0},
    };
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        for (size_t i = 0; i < COUNT_OF(types); i++) {
            struct pty *pty = screens_open(id, "name: Test Field", nullptr, WITH(types[i].setting));
            struct census census = take_census(pty);
            assert_in_range(census.highest_colour, types[i].least, types[i].most);
            assert_in_range(census.papered, 0, types[i].most ? 80 * 24 - 80 : 0);
            assert_true(census.marked > 0);
            screens_leave(pty, id);
        }
    }
}

TEST(outside_utf_8_or_when_asked_only_ascii_is_written)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        for (int asked = 0; asked < 2; asked++) {
            struct pty *pty = screens_open(id, "name: Caf\xc3\xa9", asked ? "--ascii" : nullptr,
                                           asked ? nullptr : WITH("LANG=C"));
            pty_wait_for(pty, "##");
            pty_wait_for(pty, "@");
            pty_send(pty, "?");
            pty_wait_for(pty, "Esc: back");
            assert_true(is_ascii(pty_output(pty)));
            pty_send(pty, "q");
            screens_leave(pty, id);
        }
    }
}

TEST(the_linux_console_gets_no_symbol_that_its_fonts_lack_and_keeps_the_letters_of_a_name)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = screens_open(id, "", nullptr, WITH("TERM=linux"));
        pty_send(pty, "?");
        pty_wait_for(pty, "Esc: back");
        assert_true(is_ascii(pty_output(pty)));
        pty_send(pty, "q");
        screens_leave(pty, id);
    }
    struct pty *pty = screens_open(SCREEN_PLAY, "name: Café", nullptr, WITH("TERM=linux"));
    assert_contains(pty_text(pty), "Café");
    assert_contains(pty_text(pty), ",,,,~~~~");
    screens_leave(pty, SCREEN_PLAY);
}

TEST(a_run_of_one_symbol_is_drawn_whole_where_the_terminal_can_repeat_characters)
{
    struct pty *pty = screens_open(SCREEN_PLAY, "", nullptr, nullptr);
    assert_contains(pty_text(pty), "▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀");
    screens_leave(pty, SCREEN_PLAY);
}

TEST(the_monochrome_theme_uses_no_colour)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty = screens_open(id, "", "--theme=monochrome", nullptr);
        struct census census = take_census(pty);
        assert_int_equal(census.inked + census.papered, 0);
        screens_leave(pty, id);
    }
}

static int ink_of_hint(enum screen_id id, const char *option, const char *const *environment)
{
    struct pty *pty = screens_open(id, "", option, environment);
    struct point at;
    assert_true(pty_find(pty, "? help", &at));
    int ink = pty_cell(pty, at.x, at.y).ink;
    screens_leave(pty, id);
    return ink;
}

static enum tones tones_on_background(const char *colours)
{
    setenv("COLORFGBG", colours, 1);
    return theme_scheme(THEME_AUTO, 256).tones;
}

static int paper_of_floor(const char *option, const char *const *environment)
{
    struct pty *pty = screens_open(SCREEN_PLAY, "", option, environment);
    struct point fox;
    assert_true(pty_find(pty, "@", &fox));
    int paper = pty_cell(pty, fox.x + 4, fox.y).paper;
    screens_leave(pty, SCREEN_PLAY);
    return paper;
}

TEST(a_chosen_theme_has_its_own_colours_whatever_the_terminal_says)
{
    assert_int_equal(ink_of_hint(SCREEN_PLAY, "--theme=dark", WITH("COLORFGBG=0;15")), 74);
    assert_int_equal(ink_of_hint(SCREEN_PLAY, "--theme=light", WITH("COLORFGBG=15;0")), 25);
}

TEST(a_terminal_that_says_it_is_light_gets_a_light_maze)
{
    int light = paper_of_floor("--theme=light", nullptr);
    assert_int_not_equal(paper_of_floor(nullptr, nullptr), light);
    assert_int_equal(paper_of_floor(nullptr, WITH("COLORFGBG=0;15")), light);
    const char *const lights[] = {"0;7", "0;11", "0;default;14", "0;230", "0;231", "0;255"};
    const char *const darks[] = {"15;0",  "7;4",       "7;8",   "7;16", "7;21",
                                 "7;235", "7;default", "7;256", "7"};
    for (size_t i = 0; i < COUNT_OF(lights); i++)
        assert_int_equal(tones_on_background(lights[i]), TONES_LIGHT);
    for (size_t i = 0; i < COUNT_OF(darks); i++)
        assert_int_equal(tones_on_background(darks[i]), TONES_DARK);
}

/* The column of the last character on the row that holds `text`. */
static int row_end(struct pty *pty, const char *text)
{
    struct point at;
    assert_true(pty_find(pty, text, &at));
    int x = 79;
    while (pty_cell(pty, x, at.y).character == ' ')
        x--;
    return x;
}

TEST(korean_and_accents_take_their_true_columns)
{
    /* Each is as wide as the first: two columns a syllable, and none for a combining accent. */
    const char *const headers[] = {"name: abcdefgh", "name: 여우사냥", "name: e\xcc\x81té à ça"};
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        int end = 0;
        for (size_t i = 0; tested_screens[id].shows_name && i < COUNT_OF(headers); i++) {
            struct pty *pty = screens_open(id, headers[i], nullptr, nullptr);
            const char *name = headers[i] + strlen("name: ");
            if (i == 0)
                end = row_end(pty, name);
            assert_int_equal(row_end(pty, name), end);
            screens_leave(pty, id);
        }
    }
}

TEST(control_sequences_in_a_level_are_shown_and_not_obeyed)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        struct pty *pty =
            screens_open(id, "name: \033]0;owned\a%s%n\nhint: \302\2335m\033[5m", nullptr, nullptr);
        if (tested_screens[id].shows_name)
            assert_contains(pty_text(pty), "]0;owned");
        assert_null(strstr(pty_output(pty), "\033]0;"));
        assert_null(strstr(pty_output(pty), "\033[5m"));
        assert_null(strstr(pty_output(pty), "\302\233"));
        screens_leave(pty, id);
    }
}

TEST(a_level_that_does_not_load_is_refused_harmlessly_before_any_screen)
{
    struct pty *pty = PTY_START("play", scratch_file("bad.maze", "#####\n#@\033]0;x\a>#\n#####\n"));
    assert_int_equal(pty_wait_exit(pty), 2);
    assert_contains(pty_output(pty), "bad.maze:2:3: error");
    assert_null(strchr(pty_output(pty), '\033'));
    pty_finish(pty);
}

TEST(a_theme_given_as_an_option_overrules_no_color)
{
    assert_int_equal(ink_of_hint(SCREEN_PLAY, "--theme=auto", WITH("NO_COLOR=1")),
                     ink_of_hint(SCREEN_PLAY, nullptr, nullptr));
}

TEST(a_direct_colour_terminal_gets_the_same_colours_as_red_green_and_blue)
{
    if (!described_allows_direct_colour())
        skip();
    const char *const environment[] = {"TERM=direct", described_install_direct(), nullptr};
    assert_int_equal(ink_of_hint(SCREEN_PLAY, nullptr, nullptr), 32);
    assert_int_equal(ink_of_hint(SCREEN_PLAY, nullptr, environment), PTY_RGB | 0x0087d7);
    struct pty *pty = screens_open(SCREEN_PLAY, "", nullptr, environment);
    struct point fox;
    assert_true(pty_find(pty, "@", &fox));
    assert_int_equal(pty_cell(pty, fox.x, fox.y).paper, PTY_RGB | 0xff8700);
    assert_in_range(pty_cell(pty, fox.x, fox.y).ink, PTY_RGB, PTY_RGB | 0x000100);
    assert_int_equal(pty_cell(pty, 0, 12).paper, -1);
    screens_leave(pty, SCREEN_PLAY);
}

static struct pty *blow_horn(const char *settings)
{
    screens_new_home();
    stored_file(FOLDER_CONFIG, "settings", settings);
    struct pty *pty =
        PTY_START("play", scratch_file("horn.maze", "######\n#@!.>#\n######\n"), "--turn-based");
    pty_wait_for(pty, "q quit");
    pty_send(pty, "d");
    pty_wait_for(pty, "The horn!");
    return pty;
}

static bool has_written(struct pty *pty, const void *text)
{
    return strstr(pty_output(pty), text);
}

TEST(a_moment_runs_to_its_end_while_the_game_waits_and_stillness_leaves_it_out)
{
    struct pty *pty = blow_horn("still: no\n");
    pty_wait_until(pty, has_written, "♪", "a note");
    pty_wait_gone(pty, "♪");
    pty_send(pty, "qy");
    assert_int_equal(pty_finish(pty), 0);
    pty = blow_horn("still: yes\n");
    pty_send(pty, "qy");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_false(has_written(pty, "♪"));
    pty_finish(pty);
}

TEST(the_opening_words_leave_the_bottom_wall_of_the_tallest_level_in_sight)
{
    char *level = text_format("hint: Run.\nchallenge: non-stop\n\n#######\n#@...>#\n");
    for (int row = 2; row < 21; row++) {
        char *longer = text_format("%s#######\n", level);
        free(level);
        level = longer;
    }
    screens_new_home();
    struct pty *pty = PTY_START("play", scratch_file("tall.maze", level), "--ascii");
    pty_wait_for(pty, "i about");
    assert_contains(pty_text(pty), "Run.");
    assert_int_equal(pty_cell(pty, 40, 21).character, '#');
    pty_send(pty, "i");
    pty_wait_for(pty, "Challenge: ");
    pty_send(pty, " q");
    assert_int_equal(pty_finish(pty), 0);
    free(level);
}

TEST(the_editor_and_watch_colour_walls_and_floor_as_play_does_and_leave_the_outside)
{
    const char *const commands[] = {"play", "edit", "watch"};
    const char *path = scratch_file("shaped.maze", "palette: frost\nfox: idle\n\n"
                                                   "..#########\n###@..>#.,#\n###########\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        screens_new_home();
        struct pty *pty = PTY_START(commands[i], path, "--ascii");
        pty_wait_for(pty, "quit");
        struct point corner;
        assert_true(pty_find(pty, "######@", &corner));
        assert_int_equal(pty_cell(pty, corner.x, corner.y).paper, 110);
        assert_int_equal(pty_cell(pty, corner.x + 16, corner.y).paper, 236);
        assert_int_equal(pty_cell(pty, corner.x, corner.y - 1).paper, -1);
        assert_int_equal(pty_cell(pty, corner.x, corner.y - 1).character, ' ');
        pty_send(pty, "q");
        assert_int_equal(pty_finish(pty), 0);
    }
}
