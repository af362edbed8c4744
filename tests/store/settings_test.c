#include "store/settings.h"

#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static struct error error;

static struct settings load(void)
{
    struct settings settings;
    if (!settings_load(&settings, &error))
        fail_msg("%s", error.message);
    return settings;
}

static const char *install_fixture(void)
{
    return stored_file(FOLDER_CONFIG, "settings",
                       text_of_file(source_path("tests/store/fixtures/settings-1")));
}

static void assert_is_fixture(struct settings settings)
{
    assert_int_equal(settings.theme, THEME_LIGHT);
    assert_true(settings.ascii && settings.turn_based);
    assert_int_equal(settings.speed, 75);
    assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
    assert_string_equal(settings_keys(&settings, "pause"), "Enter ;");
    assert_null(settings_keys(&settings, "up"));
}

TEST_WITH(version_1_opens, stored_start_afresh, nullptr)
{
    install_fixture();
    assert_is_fixture(load());
}

TEST_WITH(a_file_as_people_type_it_means_the_same, stored_start_afresh, nullptr)
{
    stored_file(FOLDER_CONFIG, "settings",
                "\xef\xbb\xbf# mine\r\n  Theme : Light \r\n\r\nASCII: true\r\nspeed: 75 %\r\n"
                "difficulty: Hard\r\nturn-based:on\r\nKey  Pause: Enter ;");
    assert_is_fixture(load());
}

TEST_WITH(what_is_saved_loads_again, stored_start_afresh, nullptr)
{
    struct settings before = load(), after = before;
    assert_int_equal(before.speed, 100);
    assert_true(settings_save(&before, &after, &error));
    assert_int_not_equal(access(stored_file(FOLDER_CONFIG, "settings", nullptr), F_OK), 0);
    after = (struct settings){THEME_LIGHT, true, .speed = 75, .difficulty = DIFFICULTY_HARD,
                              .turn_based = true};
    assert_true(settings_bind(&after, "pause", "Enter ;"));
    assert_true(settings_save(&before, &after, &error));
    assert_is_fixture(load());
    assert_contains(text_of_file(stored_file(FOLDER_CONFIG, "settings", nullptr)),
                    "hounded-settings: 1\n");
}

TEST_WITH(two_games_change_only_their_own_lines, stored_start_afresh, nullptr)
{
    const char *path = install_fixture();
    struct settings before = load(), one = before, other = before;
    one.speed = 150;
    settings_bind(&one, "pause", nullptr);
    other.ascii = false;
    settings_bind(&other, "up", "i");
    assert_true(settings_save(&before, &one, &error) && settings_save(&before, &other, &error));
    assert_string_equal(text_of_file(path),
                        "hounded-settings: 1\n; For the laptop.\ntheme: light\nascii: no\n"
                        "speed: 150\ndifficulty: hard\nturn-based: yes\nkey up: i\n");
}

TEST_WITH(a_bad_line_is_named_and_kept_and_a_change_is_saved, stored_start_afresh, nullptr)
{
    static const char *const cases[][2] = {
        {"speed: 9000", "from 25 to 400"},
        {"ascii: maybe", "yes or no"},
        {"theme: dark ; mine", "theme's name"},
        {"theme: drak", "theme's name"},
        {"sped: 100", "'sped' is not"},
        {"speed = 100", "'speed: 100'"},
        {"difficulty: 2", "easy, normal or hard"},
        {"key abcdefghijklmnopqrstuvwxyzabcdefgh: x", "too long"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[128];
        snprintf(text, sizeof text, "hounded-settings: 1\n%s\nturn-based: yes\n", cases[i][0]);
        const char *path = stored_file(FOLDER_CONFIG, "settings", text);
        struct settings before, after;
        assert_false(settings_load(&before, &error));
        assert_contains(error.message, "settings:2: ");
        assert_contains(error.message, cases[i][1]);
        assert_true(before.turn_based);
        after = before;
        after.speed = 50;
        assert_true(settings_save(&before, &after, &error));
        assert_string_equal(text_of_file(path), phrase_format("%sspeed: 50\n", text).text);
    }
}

TEST_WITH(a_later_version_gives_the_defaults, stored_start_afresh, nullptr)
{
    stored_file(FOLDER_CONFIG, "settings", "hounded-settings: 2\nspeed: 50\n");
    struct settings settings;
    assert_false(settings_load(&settings, &error));
    assert_contains(error.message, "later");
    assert_int_equal(settings.speed, 100);
    struct settings changed = settings;
    changed.ascii = true;
    assert_false(settings_save(&settings, &changed, &error));
}

TEST_WITH(a_binding_that_would_break_the_file_is_refused, stored_start_afresh, nullptr)
{
    struct settings settings = settings_default();
    assert_false(settings_bind(&settings, "a:b", "x") || settings_bind(&settings, "up", "x\ny"));
    for (int i = 0; i <= SETTINGS_MAX_BINDINGS; i++) {
        char action[16];
        snprintf(action, sizeof action, "a%d", i);
        assert_int_equal(settings_bind(&settings, action, "x"), i < SETTINGS_MAX_BINDINGS);
    }
}

static const char *steps_of(struct settings settings, const char *key, int step, int count)
{
    static struct phrase seen;
    const struct setting *row = settings_table;
    while (strcmp(row->field.name, key) != 0)
        row++;
    for (seen = (struct phrase){""}; count-- > 0;) {
        settings_step(&settings, row, step);
        seen = phrase_format("%s%s;", seen.text, settings_describe(&settings, row).text);
    }
    return seen.text;
}

TEST(stepping_goes_round_a_settings_values_in_their_natural_order)
{
    struct settings settings = settings_default();
    assert_string_equal(steps_of(settings, "difficulty", 1, 3), "hard;easy;normal;");
    assert_string_equal(steps_of(settings, "theme", -1, 2), "monochrome;colour-blind;");
    assert_string_equal(steps_of(settings, "still", 1, 2), "off;on;");
    settings.speed = 75;
    assert_string_equal(steps_of(settings, "speed", 1, 2), "80%;100%;");
    assert_string_equal(steps_of(settings, "speed", -1, 4), "65%;50%;25%;200%;");
    settings.speed = 300;
    assert_string_equal(steps_of(settings, "speed", 1, 1), "25%;");
    assert_string_equal(steps_of(settings, "speed", -1, 1), "200%;");
}
