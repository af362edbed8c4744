/* Keys to actions, and commands to ticks. */
#include "base/clock.h"
#include "base/random.h"
#include "input/bindings.h"
#include "input/pace.h"
#include "support/test.h"

#include <string.h>

static int key_of(const char *name)
{
    return key_from_name((struct span){name, strlen(name)});
}

TEST(every_key_is_found_again_by_its_name)
{
    for (int key = 1; key <= KEYCODE_F1 + 11; key = key == 0x7f ? KEYCODE_UP : key + 1)
        assert_int_equal(key_of(key_to_name(key).text), key);
    assert_string_equal(key_to_name(KEYCODE_TAB | KEYCODE_SHIFT).text, "Shift-Tab");
    assert_int_equal(key_of("shift-up"), KEYCODE_UP | KEYCODE_SHIFT);
    assert_int_equal(key_of("ctrl-s"), KEYCODE_CONTROL('s'));
    assert_int_equal(key_of("é"), 0xe9);
    assert_int_equal(key_of("F13"), KEYCODE_NONE);
    assert_int_equal(key_of("nonsense"), KEYCODE_NONE);
}

static const struct binding table[] = {BINDINGS_MOVE, BINDING_PAUSE, BINDINGS_LEAVE, {}};

TEST(a_rebound_key_moves_to_its_new_action_and_leaves_no_action_keyless)
{
    struct settings settings = settings_default();
    assert_true(bindings_assign(table, &table[0], &settings, 's'));
    assert_int_equal(bindings_action(table, &settings, 's'), ACTION_UP);
    assert_string_equal(bindings_keys(&table[1], &settings), "Down j");
    assert_string_equal(bindings_first_key(table, &settings, ACTION_UP).text, "s");
    assert_false(bindings_assign(table, &table[0], &settings, 'p'));
    assert_false(bindings_assign(table, &table[0], &settings, 'q'));
    assert_int_equal(bindings_action(table, &settings, 'p'), ACTION_PAUSE);
    assert_int_equal(bindings_action(table, &settings, 'J'), ACTION_NONE);
    assert_int_equal(bindings_action_any_case(table, &settings, 'J'), ACTION_DOWN);
}

TEST(the_number_pad_moves_where_its_digits_have_no_other_use)
{
    struct settings settings = settings_default();
    assert_int_equal(bindings_action(table, &settings, '8'), ACTION_UP);
    assert_int_equal(bindings_action(table, &settings, '6'), ACTION_RIGHT);
    assert_int_equal(bindings_action(table, &settings, '2'), ACTION_DOWN);
    assert_int_equal(bindings_action(table, &settings, '4'), ACTION_LEFT);
    assert_true(bindings_assign(table, &table[4], &settings, '8'));
    assert_int_equal(bindings_action(table, &settings, '8'), ACTION_PAUSE);
    const struct binding without_moves[] = {{ACTION_OWN, .keys = "Up"}, {}};
    assert_int_equal(bindings_action(without_moves, &settings, '8'), ACTION_NONE);
}

TEST(a_key_gets_its_tick_at_once)
{
    enum game_command command;
    struct pace pace = pace_start(100, 0);
    assert_true(pace_take(&pace, 0, &command));
    assert_false(pace_take(&pace, 1, &command));
    pace_push(&pace, COMMAND_LEFT);
    assert_true(pace_take(&pace, 1, &command));
    assert_int_equal(command, COMMAND_LEFT);
}

TEST(no_flood_of_keys_hurries_the_game)
{
    struct random random = random_start(2, 0);
    struct pace pace = pace_start(100, 0);
    int ticks = 0;
    for (int64_t now = 0; now < 10 * CLOCK_ONE_SECOND; now += CLOCK_MILLISECOND) {
        enum game_command command;
        pace_push(&pace, (enum game_command)(COMMAND_UP + random_below(&random, 4)));
        while (pace_take(&pace, now, &command))
            ticks++;
    }
    assert_in_range(ticks, 10 * GAME_TICKS_PER_SECOND, 10 * GAME_TICKS_PER_SECOND + 1);
}

TEST(a_long_stall_is_not_made_up)
{
    struct pace pace = pace_start(100, 0);
    enum game_command command;
    int ticks = 0;
    while (pace_take(&pace, 60 * CLOCK_ONE_SECOND, &command))
        ticks++;
    assert_in_range(ticks, 1, 4);
}

TEST(a_stillness_is_slept_through_and_made_up_whole_at_any_speed)
{
    for (int percent = 25; percent <= 200; percent += 25) {
        struct pace pace = pace_start(percent, 0);
        pace.sleep_ticks = 4;
        int64_t waking = pace_deadline(&pace);
        assert_int_equal(waking, 4 * pace.period);
        enum game_command command;
        int ticks = 0;
        while (pace_take(&pace, waking, &command))
            ticks++;
        assert_int_equal(ticks, 5);
    }
}
