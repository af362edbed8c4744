/* A terminal's bytes as keys, mouse reports and pastes. */
#include "input/keyboard.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"
#include "support/described.h"
#include "support/terminal.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct event decode_whole(const char *bytes)
{
    struct event event;
    size_t size = strlen(bytes);
    for (size_t part = 1; part < size; part++)
        assert_int_equal(keyboard_decode(bytes, part, true, &event), 0);
    assert_int_equal(keyboard_decode(bytes, size, false, &event), size);
    return event;
}

TEST(each_form_of_a_key_is_read_whole_and_waited_for_in_part)
{
    described_open("xterm-256color");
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
        {"\033[201~", KEYCODE_NONE},
        {"\033[27u", KEYCODE_ESCAPE},
        {"\033Ox", '8'},
        {"\033On", '.'},
        {"\033Ok", '+'},
        {"\033OM", KEYCODE_ENTER},
        {"\033q", KEYCODE_NONE},
        {"\033\r", KEYCODE_NONE},
        {"\033é", KEYCODE_NONE},
        {"\033\033[A", KEYCODE_UP},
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
    described_open("xterm-256color");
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
        struct event event = decode_whole(cases[i].bytes);
        assert_int_equal(event.kind, EVENT_MOUSE);
        assert_memory_equal(&event.mouse, &cases[i].mouse, sizeof event.mouse);
    }
}

TEST(any_bytes_are_used_up_without_overrunning)
{
    described_open("rxvt");
    const char alphabet[] = "\033\033[[O<;09Mm~A\xe2\x80\x01";
    struct random random = random_start(1, 0);
    for (int round = 0; round < 20000; round++) {
        char bytes[12];
        size_t size = 1 + random_below(&random, sizeof bytes);
        char *start = bytes + sizeof bytes - size;
        for (size_t i = 0; i < size; i++)
            start[i] = alphabet[random_below(&random, sizeof alphabet - 1)];
        struct event event;
        assert_in_range(keyboard_decode(start, size, false, &event), 1, size);
    }
}

TEST(every_terminal_has_its_keys_read_as_its_description_gives_them)
{
    const char *const types[] = {"xterm-256color", "tmux-256color", "screen", "linux",
                                 "rxvt",           "vt100",         "vt52"};
    const struct {
        const char *capability;
        int key;
    } keys[] = {
        {"kcuu1", KEYCODE_UP},
        {"kcud1", KEYCODE_DOWN},
        {"kcub1", KEYCODE_LEFT},
        {"kcuf1", KEYCODE_RIGHT},
        {"khome", KEYCODE_HOME},
        {"kend", KEYCODE_END},
        {"kpp", KEYCODE_PAGE_UP},
        {"knp", KEYCODE_PAGE_DOWN},
        {"kdch1", KEYCODE_DELETE},
        {"kich1", KEYCODE_INSERT},
        {"kbs", KEYCODE_BACKSPACE},
        {"kent", KEYCODE_ENTER},
        {"kf1", KEYCODE_F1},
        {"kf12", KEYCODE_F1 + 11},
        {"kcbt", KEYCODE_TAB | KEYCODE_SHIFT},
        {"kUP", KEYCODE_UP | KEYCODE_SHIFT},
        {"kDN", KEYCODE_DOWN | KEYCODE_SHIFT},
        {"kLFT", KEYCODE_LEFT | KEYCODE_SHIFT},
        {"kRIT", KEYCODE_RIGHT | KEYCODE_SHIFT},
        {"kHOM", KEYCODE_HOME | KEYCODE_SHIFT},
        {"kEND", KEYCODE_END | KEYCODE_SHIFT},
        {"kPRV", KEYCODE_PAGE_UP | KEYCODE_SHIFT},
        {"kNXT", KEYCODE_PAGE_DOWN | KEYCODE_SHIFT},
    };
    int types_with_key[COUNT_OF(keys)] = {};
    for (size_t type = 0; type < COUNT_OF(types); type++) {
        described_open(types[type]);
        for (size_t i = 0; i < COUNT_OF(keys); i++) {
            const char *bytes = described_string(keys[i].capability);
            types_with_key[i] += bytes != nullptr;
            if (bytes && decode_whole(bytes).key != keys[i].key)
                fail_msg("%s of %s is misread", keys[i].capability, types[type]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        assert_true(types_with_key[i] > 0);
}

/* Hands the keyboard some bytes in one read. */
static void arrive(struct keyboard *keyboard, const char *bytes, size_t size)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], bytes, size), size);
    assert_true(keyboard_read(keyboard, ends[0]));
    close(ends[0]);
    close(ends[1]);
}

static int take_key(struct keyboard *keyboard, bool patient)
{
    struct event event;
    return keyboard_take(keyboard, patient, &event) ? event.key : KEYCODE_NONE;
}

TEST(an_arrow_is_waited_for_longer_once_it_cannot_be_esc)
{
    described_open("xterm-256color");
    struct keyboard keyboard = {.escape_delay = 7};
    arrive(&keyboard, "\033", 1);
    assert_int_equal(take_key(&keyboard, true), KEYCODE_NONE);
    assert_int_equal(keyboard_deadline(&keyboard), keyboard.read_at + 7);
    arrive(&keyboard, "O", 1);
    assert_int_equal(take_key(&keyboard, true), KEYCODE_NONE);
    assert_int_equal(keyboard_deadline(&keyboard), keyboard.read_at + CLOCK_ONE_SECOND / 2);
    arrive(&keyboard, "A", 1);
    assert_int_equal(take_key(&keyboard, true), KEYCODE_UP);
    assert_int_equal(keyboard_deadline(&keyboard), 0);
}

TEST(the_tail_of_an_arrow_that_comes_too_late_types_no_letters)
{
    described_open("xterm-256color");
    struct keyboard keyboard = {};
    const char *const followers[] = {"[A", "O", "qy"};
    const int keys[] = {KEYCODE_UP, 'O', 'q'};
    for (size_t i = 0; i < COUNT_OF(followers); i++) {
        arrive(&keyboard, "\033", 1);
        assert_int_equal(take_key(&keyboard, false), KEYCODE_ESCAPE);
        arrive(&keyboard, followers[i], strlen(followers[i]));
        assert_int_equal(take_key(&keyboard, true), keys[i]);
    }
}

TEST(a_paste_comes_whole_however_it_is_split)
{
    described_open("xterm-256color");
    const char text[] = "#q\r\033[A\033[201é", sent[] = "a" PASTE("#q\r\033[A\033[201é") "b";
    struct random random = random_start(3, 0);
    struct keyboard keyboard = {};
    for (int round = 0; round < 300; round++) {
        int taken = 0;
        for (int at = 0, size; sent[at]; at += size) {
            size = 1 + random_below(&random, (int)strlen(sent + at));
            arrive(&keyboard, sent + at, size);
            for (struct event event; keyboard_take(&keyboard, true, &event); taken++) {
                assert_int_equal(event.key, "a\0b"[taken]);
                assert_true(taken != 1 || span_is(event.pasted, text));
            }
        }
        assert_int_equal(taken, 3);
    }
    free(keyboard.paste);
}

TEST(a_paste_with_no_end_is_cut_to_the_limit_and_given_up_on)
{
    described_open("xterm-256color");
    struct keyboard keyboard = {};
    char walls[2048];
    memset(walls, '#', sizeof walls);
    arrive(&keyboard, "\033[200~", 6);
    struct event event;
    for (size_t sent = 0; sent < KEYBOARD_LONGEST_PASTE + 9000; sent += sizeof walls) {
        assert_false(keyboard_take(&keyboard, true, &event));
        assert_true(keyboard_deadline(&keyboard) > keyboard.read_at);
        arrive(&keyboard, walls, sizeof walls);
    }
    assert_true(keyboard_take(&keyboard, false, &event));
    assert_int_equal(event.pasted.size, KEYBOARD_LONGEST_PASTE);
    arrive(&keyboard, "q", 1);
    assert_int_equal(take_key(&keyboard, true), 'q');
    free(keyboard.paste);
}

static int close_curses(void **)
{
    described_open(nullptr);
    return 0;
}

TEST_GROUP(nullptr, close_curses)
