/*
 * Bytes gather in a buffer, and are read as keys by the terminal's description or, where that says
 * nothing, in xterm's forms. Esc also starts other keys, so what stops short is waited for a while.
 */
#include "input/keyboard.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"

#include <curses.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_SEQUENCE = 32, LONGEST_CHARACTER = 4, MOST_NUMBERS = 3, LARGEST_NUMBER = 100000 };
enum { PASTE_NUMBER = 200 };

/* Nobody waits on these as they do on Esc, so they can allow for a bad link. */
constexpr int64_t SEQUENCE_DELAY = 500 * CLOCK_MILLISECOND;
constexpr int64_t PASTE_DELAY = 3 * CLOCK_ONE_SECOND;

static const char paste_end[] = "\033[201~";
enum { PASTE_END_SIZE = sizeof paste_end - 1 };

static const struct {
    int key;
    const char *name;
} named_keys[] = {
    {' ', "Space"},
    {KEYCODE_TAB, "Tab"},
    {KEYCODE_ENTER, "Enter"},
    {KEYCODE_ESCAPE, "Esc"},
    {KEYCODE_BACKSPACE, "Backspace"},
    {KEYCODE_UP, "Up"},
    {KEYCODE_RIGHT, "Right"},
    {KEYCODE_DOWN, "Down"},
    {KEYCODE_LEFT, "Left"},
    {KEYCODE_HOME, "Home"},
    {KEYCODE_END, "End"},
    {KEYCODE_PAGE_UP, "PgUp"},
    {KEYCODE_PAGE_DOWN, "PgDn"},
    {KEYCODE_INSERT, "Ins"},
    {KEYCODE_DELETE, "Del"},
};

bool key_is_text(int key)
{
    return key < KEYCODE_UP && !text_is_control((wchar_t)key);
}

struct phrase key_to_name(int key)
{
    const char *shift = key & KEYCODE_SHIFT ? "Shift-" : "";
    key &= ~KEYCODE_SHIFT;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (named_keys[i].key == key)
            return phrase_format("%s%s", shift, named_keys[i].name);
    if (key >= KEYCODE_F1)
        return phrase_format("%sF%d", shift, key - KEYCODE_F1 + 1);
    if (key > KEYCODE_NONE && key < ' ')
        return phrase_format("Ctrl-%c", key + '@');
    struct phrase name;
    bool is_typed =
        key_is_text(key) && snprintf(name.text, sizeof name.text, "%lc", (wint_t)key) > 0;
    return is_typed ? name : (struct phrase){""};
}

static bool take_prefix(struct span *name, const char *prefix)
{
    size_t size = strlen(prefix);
    if (name->size <= size || !span_is((struct span){name->start, size}, prefix))
        return false;
    *name = span_after(*name, size);
    return true;
}

static int unshifted_key(struct span name)
{
    int64_t number;
    if (name.size == 1)
        return key_is_text(name.start[0]) ? name.start[0] : KEYCODE_NONE;
    for (size_t i = 0; i < COUNT_OF(named_keys); i++)
        if (span_is(name, named_keys[i].name))
            return named_keys[i].key;
    if (take_prefix(&name, "Ctrl-"))
        return name.size == 1 ? KEYCODE_CONTROL(name.start[0]) : KEYCODE_NONE;
    if (take_prefix(&name, "F"))
        return span_to_integer(name, 1, 12, &number) ? KEYCODE_F1 + (int)number - 1 : KEYCODE_NONE;
    wchar_t character;
    bool single = text_decode(&name.start, &name.size, &character, 1) == 1 && name.size == 0;
    return single && key_is_text(character) ? character : KEYCODE_NONE;
}

int key_from_name(struct span name)
{
    int shift = take_prefix(&name, "Shift-") ? KEYCODE_SHIFT : 0;
    int key = unshifted_key(name);
    return key == KEYCODE_NONE ? key : key | shift;
}

/* xterm's forms: ESC [ final and ESC O final. */
static const int keys_by_final[128] = {
    ['A'] = KEYCODE_UP,     ['B'] = KEYCODE_DOWN,   ['C'] = KEYCODE_RIGHT,
    ['D'] = KEYCODE_LEFT,   ['H'] = KEYCODE_HOME,   ['F'] = KEYCODE_END,
    ['M'] = KEYCODE_ENTER,  ['P'] = KEYCODE_F1,     ['Q'] = KEYCODE_F1 + 1,
    ['R'] = KEYCODE_F1 + 2, ['S'] = KEYCODE_F1 + 3, ['Z'] = KEYCODE_TAB | KEYCODE_SHIFT,
};

/* For ESC [ number ~. */
static const int keys_by_number[] = {
    [1] = KEYCODE_HOME,    [2] = KEYCODE_INSERT,    [3] = KEYCODE_DELETE,   [4] = KEYCODE_END,
    [5] = KEYCODE_PAGE_UP, [6] = KEYCODE_PAGE_DOWN, [7] = KEYCODE_HOME,     [8] = KEYCODE_END,
    [11] = KEYCODE_F1,     [12] = KEYCODE_F1 + 1,   [13] = KEYCODE_F1 + 2,  [14] = KEYCODE_F1 + 3,
    [15] = KEYCODE_F1 + 4, [17] = KEYCODE_F1 + 5,   [18] = KEYCODE_F1 + 6,  [19] = KEYCODE_F1 + 7,
    [20] = KEYCODE_F1 + 8, [21] = KEYCODE_F1 + 9,   [23] = KEYCODE_F1 + 10, [24] = KEYCODE_F1 + 11,
};

static struct event key_event(int key)
{
    return (struct event){EVENT_KEYBOARD, .key = key};
}

/* Whether a byte makes the Esc before it the start of a key's sequence. */
static bool opens_sequence(char byte)
{
    return byte == '[' || byte == 'O';
}

/* `code` is xterm's: a button in the low two bits, 32 for motion and 64 for the wheel. */
static struct event mouse_event(int code, int column, int row, bool released)
{
    int button = code & 3;
    struct mouse mouse = {MOUSE_RELEASE, .at = {column - 1, row - 1}};
    bool known = button < 3 || !(code & 32);
    if (code & (64 | 128)) {
        mouse.action = button == 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
        known = code < 128 && button < 2 && !released;
    } else if (button < 3) {
        mouse.button = (enum mouse_button)button;
        mouse.action = released ? MOUSE_RELEASE : code & 32 ? MOUSE_DRAG : MOUSE_PRESS;
    }
    return known ? (struct event){EVENT_MOUSE, .mouse = mouse} : key_event(KEYCODE_NONE);
}

/* What ESC [ numbers final, or ESC O final, stands for. */
static struct event sequence_event(const int numbers[MOST_NUMBERS], int final)
{
    if (final == '~' && numbers[0] == PASTE_NUMBER)
        return (struct event){.kind = EVENT_PASTE};
    if (final == 'u' && numbers[0] == KEYCODE_ESCAPE) /* the form of Esc that starts nothing else */
        return key_event(KEYCODE_ESCAPE);
    int key = keys_by_final[final];
    if (final == '~' && numbers[0] < (int)COUNT_OF(keys_by_number))
        key = keys_by_number[numbers[0]];
    bool shifted = numbers[1] > 0 && (numbers[1] - 1) & 1;
    return key_event(key >= KEYCODE_UP && shifted ? key | KEYCODE_SHIFT : key);
}

/* Takes bytes that start with ESC [ or ESC O. Returns 0 if they stop short. */
static size_t decode_sequence(const unsigned char *bytes, size_t size, struct event *event)
{
    if (size >= 3 && bytes[1] == '[' && bytes[2] == 'M') { /* the oldest mouse report */
        if (size < 6)
            return 0;
        if (bytes[3] >= ' ')
            *event = mouse_event(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', false);
        return 6;
    }
    if (size >= 3 && bytes[1] == '[' && bytes[2] == '[') { /* F1 to F5 on the Linux console */
        if (size >= 4 && bytes[3] >= 'A' && bytes[3] <= 'E')
            *event = key_event(KEYCODE_F1 + bytes[3] - 'A');
        return size < 4 ? 0 : 4;
    }
    int numbers[MOST_NUMBERS] = {}, count = 0;
    for (size_t i = 2; i < size; i++) {
        int byte = bytes[i];
        if (byte < ' ' || byte > '~' || i == LONGEST_SEQUENCE)
            return i;
        if (byte >= '@') {
            *event = bytes[2] == '<' ? mouse_event(numbers[0], numbers[1], numbers[2], byte == 'm')
                                     : sequence_event(numbers, byte);
            return i + 1;
        }
        if (byte == ';')
            count++;
        else if (byte >= '0' && byte <= '9' && count < MOST_NUMBERS &&
                 numbers[count] < LARGEST_NUMBER)
            numbers[count] = numbers[count] * 10 + byte - '0';
    }
    return 0;
}

static size_t decode_character(const char *bytes, size_t size, bool patient, struct event *event)
{
    unsigned char first = (unsigned char)bytes[0];
    if (first < 0x80) {
        *event = key_event(first == '\n'   ? KEYCODE_ENTER
                           : first == '\b' ? KEYCODE_BACKSPACE
                                           : first);
        return 1;
    }
    const char *next = bytes;
    size_t window = size < LONGEST_CHARACTER ? size : LONGEST_CHARACTER;
    wchar_t character;
    if (text_decode(&next, &window, &character, 1) == 0)
        return patient && size < LONGEST_CHARACTER ? 0 : 1;
    *event = key_event(key_is_text(character) ? character : KEYCODE_NONE);
    return (size_t)(next - bytes);
}

/* Alt is sent as an Esc before the key. */
static size_t decode_undescribed(const char *bytes, size_t size, bool patient, struct event *event)
{
    if (bytes[0] != KEYCODE_ESCAPE)
        return decode_character(bytes, size, patient, event);
    if (size > 1 && opens_sequence(bytes[1])) {
        size_t used = decode_sequence((const unsigned char *)bytes, size, event);
        return used || patient ? used : size;
    }
    size_t used;
    if (size > 1 && bytes[1] != KEYCODE_ESCAPE)
        used = decode_character(bytes + 1, size - 1, patient, &(struct event){});
    else if (size > 2 && opens_sequence(bytes[2]))
        used = keyboard_decode(bytes + 1, size - 1, patient, event);
    else
        return patient && size <= 2 ? 0 : decode_character(bytes, size, false, event);
    return used ? used + 1 : 0;
}

/* The key that curses has this code for, in a terminal whose description gives it these bytes. */
static int described_key(int code, struct span bytes)
{
    static const int keys[KEY_MAX] = {
        [KEY_UP] = KEYCODE_UP,           [KEY_DOWN] = KEYCODE_DOWN,
        [KEY_RIGHT] = KEYCODE_RIGHT,     [KEY_SRIGHT] = KEYCODE_RIGHT | KEYCODE_SHIFT,
        [KEY_LEFT] = KEYCODE_LEFT,       [KEY_SLEFT] = KEYCODE_LEFT | KEYCODE_SHIFT,
        [KEY_HOME] = KEYCODE_HOME,       [KEY_SHOME] = KEYCODE_HOME | KEYCODE_SHIFT,
        [KEY_END] = KEYCODE_END,         [KEY_SEND] = KEYCODE_END | KEYCODE_SHIFT,
        [KEY_PPAGE] = KEYCODE_PAGE_UP,   [KEY_SPREVIOUS] = KEYCODE_PAGE_UP | KEYCODE_SHIFT,
        [KEY_NPAGE] = KEYCODE_PAGE_DOWN, [KEY_SNEXT] = KEYCODE_PAGE_DOWN | KEYCODE_SHIFT,
        [KEY_IC] = KEYCODE_INSERT,       [KEY_DC] = KEYCODE_DELETE,
        [KEY_ENTER] = KEYCODE_ENTER,     [KEY_BTAB] = KEYCODE_TAB | KEYCODE_SHIFT,
    };
    /* Descriptions lend Shift-Up and Shift-Down to the scrolling keys too, and not all the same way
     * round, so these two are known by their own capabilities. */
    for (int down = 0; down < 2; down++) {
        const char *own = tigetstr((NCURSES_CONST char *)(down ? "kDN" : "kUP"));
        if ((intptr_t)own > 0 && strlen(own) == bytes.size && !memcmp(own, bytes.start, bytes.size))
            return (down ? KEYCODE_DOWN : KEYCODE_UP) | KEYCODE_SHIFT;
    }
    if (code >= KEY_F(1) && code <= KEY_F(12))
        return KEYCODE_F1 + code - KEY_F(1);
    return code < KEY_MAX ? keys[code] : KEYCODE_NONE;
}

/* In keypad mode the number pad sends ESC O and a letter for "*+,-./" and the digits. Descriptions
 * leave these out, or lend them to function keys. 0 for any other bytes. */
static int number_pad_key(const char *bytes, size_t size)
{
    bool is_pad = size >= 3 && memcmp(bytes, "\033O", 2) == 0 && bytes[2] >= 'j' && bytes[2] <= 'y';
    return is_pad ? bytes[2] - 'j' + '*' : KEYCODE_NONE;
}

size_t keyboard_decode(const char *bytes, size_t size, bool patient, struct event *event)
{
    *event = key_event(number_pad_key(bytes, size));
    if (event->key)
        return 3;
    if ((unsigned char)bytes[0] >= ' ')
        return decode_character(bytes, size, patient, event);
    char start[LONGEST_SEQUENCE] = "";
    size_t length = 0;
    int code = ERR; /* which is curses' word for the start of something longer */
    while (code == ERR && length < size) {
        start[length] = bytes[length];
        code = bytes[length++] && length < sizeof start ? key_defined(start) : 0;
    }
    if (code == ERR && patient)
        return 0;
    if (code <= 0 || code == KEY_MOUSE)
        return decode_undescribed(bytes, size, patient, event);
    event->key = described_key(code, (struct span){bytes, length});
    if (!event->key) /* such as Ctrl-Right, which in xterm's form still counts as Right */
        decode_undescribed(bytes, length, false, event);
    return length;
}

bool keyboard_read(struct keyboard *keyboard, int descriptor)
{
    char *bytes = keyboard->bytes;
    keyboard->end -= keyboard->start;
    memmove(bytes, bytes + keyboard->start, keyboard->end);
    keyboard->start = 0;
    ssize_t size =
        read(descriptor, bytes + keyboard->end, sizeof keyboard->bytes - 1 - keyboard->end);
    if (size <= 0)
        return size < 0 && (errno == EINTR || errno == EAGAIN);
    keyboard->end += size;
    keyboard->read_at = clock_now();
    /* Nobody types two bytes at once: these are a key's late tail, and must not act as letters. */
    if (keyboard->escape_went_last && size > 1 && opens_sequence(bytes[0])) {
        memmove(bytes + 1, bytes, keyboard->end++);
        bytes[0] = KEYCODE_ESCAPE;
    }
    keyboard->escape_went_last = false;
    return true;
}

/* Moves bytes into the paste. True once it is whole. */
static bool gather_paste(struct keyboard *keyboard, bool patient)
{
    const char *bytes = keyboard->bytes + keyboard->start;
    size_t size = keyboard->end - keyboard->start;
    const char *mark = memmem(bytes, size, paste_end, PASTE_END_SIZE);
    if (mark)
        size = (size_t)(mark - bytes);
    else if (patient) /* the last few may be the start of the mark */
        size = size > PASTE_END_SIZE ? size - PASTE_END_SIZE : 0;
    keyboard->start += size + (mark ? PASTE_END_SIZE : 0);

    size_t room = KEYBOARD_LONGEST_PASTE - keyboard->paste_size;
    size = size < room ? size : room;
    keyboard->paste =
        memory_reserve(keyboard->paste, &keyboard->paste_capacity, keyboard->paste_size + size, 1);
    memcpy(keyboard->paste + keyboard->paste_size, bytes, size);
    keyboard->paste_size += size;
    return mark || !patient;
}

bool keyboard_take(struct keyboard *keyboard, bool patient, struct event *event)
{
    while (!keyboard->is_pasting) {
        size_t size = keyboard->end - keyboard->start;
        size_t used =
            size ? keyboard_decode(keyboard->bytes + keyboard->start, size, patient, event) : 0;
        if (used == 0)
            return false;
        keyboard->start += used;
        keyboard->escape_went_last = event->key == KEYCODE_ESCAPE && size == 1;
        if (event->key || event->kind == EVENT_MOUSE)
            return true;
        keyboard->is_pasting = event->kind == EVENT_PASTE;
        keyboard->paste_size = 0;
    }
    if (!gather_paste(keyboard, patient))
        return false;
    keyboard->is_pasting = false;
    *event = (struct event){EVENT_PASTE, .pasted = {keyboard->paste, keyboard->paste_size}};
    return true;
}

int64_t keyboard_deadline(const struct keyboard *keyboard)
{
    const char *bytes = keyboard->bytes + keyboard->start;
    size_t size = keyboard->end - keyboard->start;
    if (size == 0 && !keyboard->is_pasting)
        return 0;
    bool in_sequence = size > 1 && bytes[0] == KEYCODE_ESCAPE && opens_sequence(bytes[1]);
    int64_t delay = keyboard->is_pasting ? PASTE_DELAY : in_sequence ? SEQUENCE_DELAY : 0;
    return keyboard->read_at + (delay > keyboard->escape_delay ? delay : keyboard->escape_delay);
}
