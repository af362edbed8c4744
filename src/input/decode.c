#include "input/decode.h"

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_SEQUENCE = 32, LONGEST_CHARACTER = 4, MOST_NUMBERS = 3, LARGEST_NUMBER = 100000 };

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

/* `code` is xterm's: a button in the low two bits, 32 for motion and 64 for the wheel. */
static struct input mouse_input(int code, int column, int row, bool released)
{
    int button = code & 3;
    struct input input = {.is_mouse = true, .mouse.at = {column - 1, row - 1}};
    if (code & (64 | 128)) {
        input.mouse.action = button == 0 ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
        input.is_mouse = code < 128 && button < 2 && !released;
    } else if (button == 3) {
        input.mouse.action = MOUSE_RELEASE;
        input.is_mouse = !(code & 32);
    } else {
        input.mouse.button = (enum mouse_button)button;
        input.mouse.action = released ? MOUSE_RELEASE : code & 32 ? MOUSE_DRAG : MOUSE_PRESS;
    }
    return input;
}

/* The key of ESC [ numbers final, or ESC O final. */
static int sequence_key(const int numbers[MOST_NUMBERS], int final)
{
    int key = keys_by_final[final];
    if (final == '~' && numbers[0] < (int)COUNT_OF(keys_by_number))
        key = keys_by_number[numbers[0]];
    bool shifted = numbers[1] > 0 && (numbers[1] - 1) & 1;
    return key >= KEYCODE_UP && shifted ? key | KEYCODE_SHIFT : key;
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
            input->key = KEYCODE_F1 + bytes[3] - 'A';
        return size < 4 ? 0 : 4;
    }
    int numbers[MOST_NUMBERS] = {0}, count = 0;
    for (size_t i = 2; i < size; i++) {
        int byte = bytes[i];
        if (byte < ' ' || byte > '~' || i == LONGEST_SEQUENCE)
            return i;
        if (byte >= '@') {
            *input = bytes[2] == '<' ? mouse_input(numbers[0], numbers[1], numbers[2], byte == 'm')
                                     : (struct input){.key = sequence_key(numbers, byte)};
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

size_t decode_input(const char *bytes, size_t size, bool patient, struct input *input)
{
    *input = (struct input){0};
    unsigned char first = (unsigned char)bytes[0];
    if (first == KEYCODE_ESCAPE && size > 1 && (bytes[1] == '[' || bytes[1] == 'O')) {
        size_t used = decode_sequence((const unsigned char *)bytes, size, input);
        return used || patient ? used : size;
    }
    if (first == KEYCODE_ESCAPE && size == 1 && patient)
        return 0;
    if (first < 0x80) {
        input->key = first == '\n' ? KEYCODE_ENTER : first == '\b' ? KEYCODE_BACKSPACE : first;
        return 1;
    }
    const char *next = bytes;
    size_t window = size < LONGEST_CHARACTER ? size : LONGEST_CHARACTER;
    wchar_t character;
    if (text_decode(&next, &window, &character, 1) == 0)
        return patient && size < LONGEST_CHARACTER ? 0 : 1;
    input->key = key_is_text(character) ? character : KEYCODE_NONE;
    return (size_t)(next - bytes);
}
