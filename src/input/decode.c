#include "input/decode.h"

#include "base/memory.h"
#include "base/text.h"
#include "input/terminfo.h"

#include <string.h>

enum { LONGEST_SEQUENCE = 32, LONGEST_CHARACTER = 4, MOST_NUMBERS = 3, LARGEST_NUMBER = 100000 };
enum { PASTE_NUMBER = 200 };

/* By curses' names. Shift-Up and Shift-Down have only their terminfo names. */
static const struct {
    const char *name;
    int key;
} described_keys[] = {
    {"KEY_UP", KEYCODE_UP},           {"kUP", KEYCODE_UP | KEYCODE_SHIFT},
    {"KEY_RIGHT", KEYCODE_RIGHT},     {"KEY_SRIGHT", KEYCODE_RIGHT | KEYCODE_SHIFT},
    {"KEY_DOWN", KEYCODE_DOWN},       {"kDN", KEYCODE_DOWN | KEYCODE_SHIFT},
    {"KEY_LEFT", KEYCODE_LEFT},       {"KEY_SLEFT", KEYCODE_LEFT | KEYCODE_SHIFT},
    {"KEY_HOME", KEYCODE_HOME},       {"KEY_SHOME", KEYCODE_HOME | KEYCODE_SHIFT},
    {"KEY_END", KEYCODE_END},         {"KEY_SEND", KEYCODE_END | KEYCODE_SHIFT},
    {"KEY_PPAGE", KEYCODE_PAGE_UP},   {"KEY_SPREVIOUS", KEYCODE_PAGE_UP | KEYCODE_SHIFT},
    {"KEY_NPAGE", KEYCODE_PAGE_DOWN}, {"KEY_SNEXT", KEYCODE_PAGE_DOWN | KEYCODE_SHIFT},
    {"KEY_IC", KEYCODE_INSERT},       {"KEY_DC", KEYCODE_DELETE},
    {"KEY_ENTER", KEYCODE_ENTER},     {"KEY_BTAB", KEYCODE_TAB | KEYCODE_SHIFT},
};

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

static struct input key_input(int key)
{
    return (struct input){key ? INPUT_KEY : INPUT_NOTHING, .key = key};
}

/* `code` is xterm's: a button in the low two bits, 32 for motion and 64 for the wheel. */
static struct input mouse_input(int code, int column, int row, bool released)
{
    int button = code & 3;
    struct input input = {INPUT_MOUSE, .mouse.at = {column - 1, row - 1}};
    if (code & (64 | 128)) {
        input.mouse.action = button == 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
        input.kind = code < 128 && button < 2 && !released ? INPUT_MOUSE : INPUT_NOTHING;
    } else if (button == 3) {
        input.mouse.action = MOUSE_RELEASE;
        input.kind = code & 32 ? INPUT_NOTHING : INPUT_MOUSE;
    } else {
        input.mouse.button = (enum mouse_button)button;
        input.mouse.action = released ? MOUSE_RELEASE : code & 32 ? MOUSE_DRAG : MOUSE_PRESS;
    }
    return input;
}

/* What ESC [ numbers final, or ESC O final, stands for. */
static struct input sequence_input(const int numbers[MOST_NUMBERS], int final)
{
    if (final == '~' && numbers[0] == PASTE_NUMBER)
        return (struct input){.kind = INPUT_PASTE};
    if (final == 'u' && numbers[0] == KEYCODE_ESCAPE) /* the form of Esc that starts nothing else */
        return key_input(KEYCODE_ESCAPE);
    int key = keys_by_final[final];
    if (final == '~' && numbers[0] < (int)COUNT_OF(keys_by_number))
        key = keys_by_number[numbers[0]];
    bool shifted = numbers[1] > 0 && (numbers[1] - 1) & 1;
    return key_input(key >= KEYCODE_UP && shifted ? key | KEYCODE_SHIFT : key);
}

/* Takes bytes that start with ESC [ or ESC O. Returns 0 if they stop short. */
static size_t decode_sequence(const unsigned char *bytes, size_t size, struct input *input)
{
    if (size >= 3 && bytes[1] == '[' && bytes[2] == 'M') { /* the oldest mouse report */
        if (size < 6)
            return 0;
        if (bytes[3] >= ' ')
            *input = mouse_input(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', false);
        return 6;
    }
    if (size >= 3 && bytes[1] == '[' && bytes[2] == '[') { /* F1 to F5 on the Linux console */
        if (size >= 4 && bytes[3] >= 'A' && bytes[3] <= 'E')
            *input = key_input(KEYCODE_F1 + bytes[3] - 'A');
        return size < 4 ? 0 : 4;
    }
    int numbers[MOST_NUMBERS] = {0}, count = 0;
    for (size_t i = 2; i < size; i++) {
        int byte = bytes[i];
        if (byte < ' ' || byte > '~' || i == LONGEST_SEQUENCE)
            return i;
        if (byte >= '@') {
            *input = bytes[2] == '<' ? mouse_input(numbers[0], numbers[1], numbers[2], byte == 'm')
                                     : sequence_input(numbers, byte);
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

static size_t decode_character(const char *bytes, size_t size, bool patient, struct input *input)
{
    unsigned char first = (unsigned char)bytes[0];
    if (first < 0x80) {
        *input = key_input(first == '\n'   ? KEYCODE_ENTER
                           : first == '\b' ? KEYCODE_BACKSPACE
                                           : first);
        return 1;
    }
    const char *next = bytes;
    size_t window = size < LONGEST_CHARACTER ? size : LONGEST_CHARACTER;
    wchar_t character;
    if (text_decode(&next, &window, &character, 1) == 0)
        return patient && size < LONGEST_CHARACTER ? 0 : 1;
    *input = key_input(key_is_text(character) ? character : KEYCODE_NONE);
    return (size_t)(next - bytes);
}

/* Alt is sent as an Esc before the key. */
static size_t decode_undescribed(const char *bytes, size_t size, bool patient, struct input *input)
{
    if (bytes[0] != KEYCODE_ESCAPE)
        return decode_character(bytes, size, patient, input);
    if (size > 1 && decode_opens_sequence(bytes[1])) {
        size_t used = decode_sequence((const unsigned char *)bytes, size, input);
        return used || patient ? used : size;
    }
    size_t used;
    if (size > 1 && bytes[1] != KEYCODE_ESCAPE)
        used = decode_character(bytes + 1, size - 1, patient, &(struct input){0});
    else if (size > 2 && decode_opens_sequence(bytes[2]))
        used = decode_input(bytes + 1, size - 1, patient, input);
    else
        return patient && size <= 2 ? 0 : decode_character(bytes, size, false, input);
    return used ? used + 1 : 0;
}

static int described_key(struct terminfo_key found)
{
    for (size_t i = 0; i < COUNT_OF(described_keys); i++)
        if (strcmp(found.name, described_keys[i].name) == 0)
            return described_keys[i].key;
    return found.function ? KEYCODE_F1 + found.function - 1 : KEYCODE_NONE;
}

/* In keypad mode the number pad sends ESC O and a letter for "*+,-./" and the digits. Descriptions
 * leave these out, or lend them to function keys. 0 for any other bytes. */
static int number_pad_key(const char *bytes, size_t size)
{
    bool is_pad = size >= 3 && memcmp(bytes, "\033O", 2) == 0 && bytes[2] >= 'j' && bytes[2] <= 'y';
    return is_pad ? bytes[2] - 'j' + '*' : KEYCODE_NONE;
}

size_t decode_input(const char *bytes, size_t size, bool patient, struct input *input)
{
    *input = key_input(number_pad_key(bytes, size));
    if (input->key)
        return 3;
    if ((unsigned char)bytes[0] >= ' ')
        return decode_character(bytes, size, patient, input);
    struct terminfo_key found = terminfo_find_key(bytes, size);
    if (found.is_partial && patient)
        return 0;
    if (!found.length)
        return decode_undescribed(bytes, size, patient, input);
    *input = key_input(described_key(found));
    if (!input->key) /* such as Ctrl-Right, which in xterm's form still counts as Right */
        decode_undescribed(bytes, found.length, false, input);
    return found.length;
}
