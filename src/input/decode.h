/*
 * A terminal's bytes as keys and mouse reports.
 *
 * curses knows only the forms in the terminal's own description, drops presses in a burst and
 * cannot report drags everywhere, so every form in common use is read here.
 */
#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include "input/key.h"

/* With no key and no mouse report, the bytes meant nothing to us. */
struct input {
    int key;
    bool is_mouse;
    struct mouse mouse;
};

/*
 * Reads one input from the front of at least one byte, and returns how many it took. While
 * `patient`, that is 0 for what may be the start of something longer, as Esc is of an arrow.
 */
size_t decode_input(const char *bytes, size_t size, bool patient, struct input *input);

#endif
