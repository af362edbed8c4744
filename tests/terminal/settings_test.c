/* The settings screen, and what it stores. */
#include "store/settings.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

TEST(settings_and_a_rebound_key_last_to_the_next_game)
{
    title_new_seasoned_home();
    struct pty *pty = title_open();
    pty_click_on(pty, "Settings");
    pty_click_on(pty, "Pace");
    pty_wait_for(pty, "turn-based");
    pty_click_on(pty, "Difficulty");
    pty_wait_for(pty, "hard");
    pty_click_on(pty, "Right d l");
    pty_send(pty, "q");
    pty_wait_for(pty, "q is needed for something else");
    pty_send(pty, PRESS_ENTER "a");
    pty_wait_for(pty, "a Right d l");
    title_end(pty);

    pty = PTY_START(scratch_file("line.maze", "#######\n#@.*.>#\n#######\n"));
    pty_wait_for(pty, "u undo");
    pty_send(pty, "aa");
    pty_wait_for(pty, "Gems 1/1");
    assert_contains(pty_text(pty), "Lives 2");
    assert_false(pty_find(pty, "##", nullptr)); /* --ascii was for that run alone */
    title_end(pty);
}

TEST(settings_that_cannot_be_understood_are_reported_and_play_goes_on)
{
    title_new_seasoned_home();
    const char *path = stored_file(FOLDER_CONFIG, "settings", "\001 nonsense\n");
    struct pty *pty = title_open();
    pty_wait_for(pty, "hounded/settings");
    pty_send(pty, PRESS_UP PRESS_ENTER);
    pty_click_on(pty, "Pace");
    pty_wait_for(pty, "turn-based");
    title_end(pty);
    assert_string_equal(text_of_file(path),
                        "hounded-settings: 1\n\001 nonsense\nturn-based: yes\n");
}

TEST(a_setting_that_could_not_be_saved_is_tried_again_on_leaving)
{
    title_new_seasoned_home();
    const char *path = stored_file(FOLDER_CONFIG, "settings", "hounded-settings: 2\n");
    struct pty *pty = title_open();
    pty_send(pty, PRESS_UP PRESS_ENTER);
    pty_click_on(pty, "Pace");
    pty_wait_for(pty, "cannot save the settings");
    stored_file(FOLDER_CONFIG, "settings", "; mended\n");
    title_end(pty);
    assert_string_equal(text_of_file(path), "hounded-settings: 1\n; mended\nturn-based: yes\n");
}

TEST(small_tiles_and_stillness_are_stored)
{
    screens_new_home();
    struct pty *pty = title_open();
    pty_click_on(pty, "Settings");
    pty_click_on(pty, "Tiles");
    pty_click_on(pty, "Motion and flashes");
    pty_wait_for(pty, "Off: everyone");
    title_end(pty);
    struct settings settings;
    struct error error;
    assert_true(settings_load(&settings, &error));
    assert_true(settings.small_tiles && settings.still && !settings.pace_chosen);
}

TEST(a_key_line_with_an_unknown_action_or_key_is_reported_and_does_not_count)
{
    static const char *const cases[][2] = {
        {"key puase: x\n", "settings:1: 'puase' is not an action"},
        {"\nkey pause: Entr\n", "settings:2: 'Entr' is not a key"},
        {"key down: Down # note\n", "'note' is not a key"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        title_new_seasoned_home();
        stored_file(FOLDER_CONFIG, "settings", cases[i][0]);
        struct pty *pty = title_open();
        pty_click_on(pty, "Settings");
        pty_wait_for(pty, "Down s j");
        pty_send(pty, "qq");
        pty_wait_exit(pty);
        assert_contains(pty_output(pty), cases[i][1]);
        pty_finish(pty);
    }
}
