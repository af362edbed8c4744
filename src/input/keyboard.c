#include "input/keyboard.h"

#include "base/clock.h"
#include "base/memory.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

/* Nobody waits on these as they do on Esc, so they can allow for a bad link. */
#define SEQUENCE_DELAY (500 * CLOCK_MILLISECOND)
#define PASTE_DELAY (3 * CLOCK_SECOND)

static const char paste_end[] = "\033[201~";
enum { PASTE_END_SIZE = sizeof paste_end - 1 };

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
    if (keyboard->escape_went_last && size > 1 && decode_opens_sequence(bytes[0])) {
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

bool keyboard_take(struct keyboard *keyboard, bool patient, struct input *input)
{
    while (!keyboard->is_pasting) {
        size_t size = keyboard->end - keyboard->start;
        size_t used =
            size ? decode_input(keyboard->bytes + keyboard->start, size, patient, input) : 0;
        if (used == 0)
            return false;
        keyboard->start += used;
        keyboard->escape_went_last = input->key == KEYCODE_ESCAPE && size == 1;
        if (input->kind == INPUT_KEY || input->kind == INPUT_MOUSE)
            return true;
        keyboard->is_pasting = input->kind == INPUT_PASTE;
        keyboard->paste_size = 0;
    }
    if (!gather_paste(keyboard, patient))
        return false;
    keyboard->is_pasting = false;
    *input = (struct input){INPUT_PASTE, .pasted = {keyboard->paste, keyboard->paste_size}};
    return true;
}

int64_t keyboard_deadline(const struct keyboard *keyboard)
{
    const char *bytes = keyboard->bytes + keyboard->start;
    size_t size = keyboard->end - keyboard->start;
    if (size == 0 && !keyboard->is_pasting)
        return 0;
    bool in_sequence = size > 1 && bytes[0] == KEYCODE_ESCAPE && decode_opens_sequence(bytes[1]);
    int64_t delay = keyboard->is_pasting ? PASTE_DELAY : in_sequence ? SEQUENCE_DELAY : 0;
    return keyboard->read_at + (delay > keyboard->escape_delay ? delay : keyboard->escape_delay);
}
