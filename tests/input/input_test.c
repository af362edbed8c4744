/* Bytes to keys, keys to actions, and commands to ticks. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "input/bindings.h"
#include "input/decode.h"
#include "input/pace.h"
#include "support/test.h"

#include <string.h>

static struct input decode_whole(const char *bytes)
{
    struct input input;
    size_t size = strlen(bytes);
    for (size_t part = 1; part < size; part++)
        assert_int_equal(decode_input(bytes, part, true, &input), 0);
    assert_int_equal(decode_input(bytes, size, false, &input), size);
    return input;
}

TEST(each_form_of_a_key_is_read_whole_and_waited_for_in_part)
{
    const struct {
        const char *bytes;
        int key;
    } cases[] = {
        {"a", 'a'},
        {"\n", KEYCODE_ENTER},
        {"\b", KEYCODE_BACKSPACE},
        {"\033", KEYCODE_ESCAPE},
        {"\033OA", KEYCODE_UP},
        {"\033[A", KEYCODE_UP},
        {"\033[1;2D", KEYCODE_LEFT | KEYCODE_SHIFT},
        {"\033[1;5C", KEYCODE_RIGHT},
        {"\033[6~", KEYCODE_PAGE_DOWN},
        {"\033[[A", KEYCODE_F1},
        {"\033[24~", KEYCODE_F1 + 11},
        {"\033[Z", KEYCODE_TAB | KEYCODE_SHIFT},
        {"한", 0xd55c},
        {"\033[200~", KEYCODE_NONE},
        {"\033[99999999999999~", KEYCODE_NONE},
        {"\xff", KEYCODE_NONE},
        {"\xc2\x9b", KEYCODE_NONE},
        {"\033[1;", KEYCODE_NONE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(decode_whole(cases[i].bytes).key, cases[i].key);
}

TEST(both_forms_of_mouse_report_are_read)
{
    const struct {
        const char *bytes;
        struct mouse mouse;
    } cases[] = {
        {"\033[<0;1;1M", {MOUSE_PRESS, MOUSE_LEFT, {0, 0}}},
        {"\033[<34;300;7M", {MOUSE_DRAG, MOUSE_RIGHT, {299, 6}}},
        {"\033[<1;5;6m", {MOUSE_RELEASE, MOUSE_MIDDLE, {4, 5}}},
        {"\033[<65;5;6M", {MOUSE_WHEEL_DOWN, MOUSE_LEFT, {4, 5}}},
        {"\033[M \xc8\"", {MOUSE_PRESS, MOUSE_LEFT, {167, 1}}},
        {"\033[M#!!", {MOUSE_RELEASE, MOUSE_LEFT, {0, 0}}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct input input = decode_whole(cases[i].bytes);
        assert_true(input.is_mouse);
        assert_memory_equal(&input.mouse, &cases[i].mouse, sizeof input.mouse);
    }
}

TEST(any_bytes_are_used_up_without_overrunning)
{
    const char alphabet[] = "\033\033[[O<;09Mm~A\xe2\x80\x01";
    struct random random = random_start(1, 0);
    for (int round = 0; round < 20000; round++) {
        char bytes[12];
        size_t size = 1 + random_below(&random, sizeof bytes);
        char *start = bytes + sizeof bytes - size;
        for (size_t i = 0; i < size; i++)
            start[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
        struct input input;
        assert_in_range(decode_input(start, size, false, &input), 1, size);
    }
}

static int key_of(const char *name)
{
    return key_from_name((struct span){name, strlen(name)});
}

TEST(every_key_is_found_again_by_its_name)
{
    for (int key = 1; key <= KEYCODE_F1 + 11; key = key == 0x7f ? KEYCODE_UP : key + 1)
        assert_int_equal(key_of(key_name(key).text), key);
    assert_string_equal(key_name(KEYCODE_TAB | KEYCODE_SHIFT).text, "Shift-Tab");
    assert_int_equal(key_of("shift-up"), KEYCODE_UP | KEYCODE_SHIFT);
    assert_int_equal(key_of("ctrl-s"), KEYCODE_CONTROL('s'));
    assert_int_equal(key_of("é"), 0xe9);
    assert_int_equal(key_of("F13"), KEYCODE_NONE);
    assert_int_equal(key_of("nonsense"), KEYCODE_NONE);
}

static const struct binding table[] = {BINDINGS_MOVE, BINDING_PAUSE, BINDINGS_LEAVE, {0}};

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
    for (int64_t now = 0; now < 10 * CLOCK_SECOND; now += CLOCK_MILLISECOND) {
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
    while (pace_take(&pace, 60 * CLOCK_SECOND, &command))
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_of_a_key_is_read_whole_and_waited_for_in_part),
        cmocka_unit_test(both_forms_of_mouse_report_are_read),
        cmocka_unit_test(any_bytes_are_used_up_without_overrunning),
        cmocka_unit_test(every_key_is_found_again_by_its_name),
        cmocka_unit_test(a_rebound_key_moves_to_its_new_action_and_leaves_no_action_keyless),
        cmocka_unit_test(a_key_gets_its_tick_at_once),
        cmocka_unit_test(no_flood_of_keys_hurries_the_game),
        cmocka_unit_test(a_long_stall_is_not_made_up),
        cmocka_unit_test(a_stillness_is_slept_through_and_made_up_whole_at_any_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
