/* The bytes that the terminal has sent, and how long to wait for the rest of a key or a paste. */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "input/decode.h"

/* In bytes. A longer paste is cut to this. */
enum { KEYBOARD_LONGEST_PASTE = 4 << 20 };

/* Times are by clock_now(). The owner sets `escape_delay`, zeroes the rest, and frees `paste`. */
struct keyboard {
    int64_t escape_delay; /* how long Esc waits to see whether it starts a longer key */
    char bytes[4096];     /* not yet decoded from `start` to `end` */
    size_t start, end;
    int64_t read_at;
    bool escape_went_last; /* it was given up on, but the rest of its key may still come */
    bool is_pasting;
    char *paste;
    size_t paste_size, paste_capacity;
};

/* Reads what is waiting, once keyboard_take() has no more to give. False if the terminal is gone.
 */
bool keyboard_read(struct keyboard *keyboard, int descriptor);

/* The next input, or false if none is whole. A paste's text lasts until the next call. */
bool keyboard_take(struct keyboard *keyboard, bool patient, struct input *input);

/* When to stop being patient with what keyboard_take() has left; 0 if it has left nothing. */
int64_t keyboard_deadline(const struct keyboard *keyboard);

#endif
