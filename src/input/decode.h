/*
 * A terminal's bytes as keys and mouse reports.
 *
 * A key is looked up in the terminal's description. What is not described is read in xterm's
 * forms, since many terminals and multiplexers send more than their TERM admits. So is the mouse:
 * curses drops presses in a burst, and cannot report drags everywhere.
 */
#ifndef INPUT_DECODE_H
#define INPUT_DECODE_H

#include "input/key.h"

enum input_kind { INPUT_NOTHING, INPUT_KEY, INPUT_MOUSE, INPUT_PASTE };

struct input {
    enum input_kind kind;
    int key; /* KEYCODE_NONE unless INPUT_KEY */
    struct mouse mouse;
    struct span pasted; /* left empty by decode_input(), which reads only a paste's opening mark */
};

/*
 * Reads one input from the front of at least one byte, and returns how many it took. While
 * `patient`, that is 0 for what may be the start of something longer, as Esc is of an arrow.
 * Alt with a character means nothing, and with any other key is ignored.
 */
size_t decode_input(const char *bytes, size_t size, bool patient, struct input *input);

/* Whether a byte makes the Esc before it the start of a key's sequence. */
static inline bool decode_opens_sequence(char byte)
{
    return byte == '[' || byte == 'O';
}

#endif
