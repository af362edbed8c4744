/* Keys as the terminal's description gives them. curses must be open, and in keypad mode. */
#ifndef INPUT_TERMINFO_H
#define INPUT_TERMINFO_H

#include <stdbool.h>
#include <stddef.h>

struct terminfo_key {
    size_t length;    /* 0 if the bytes start with no key, or with a mouse report */
    bool is_partial;  /* more bytes might yet make them one */
    const char *name; /* as keyname() gives it, such as "KEY_UP"; it lasts until the next call */
    int function;     /* 1 to 12 for F1 to F12; otherwise 0 */
};

/* The key at the front of some bytes. */
struct terminfo_key terminfo_find_key(const char *bytes, size_t size);

#endif
