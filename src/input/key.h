/* Keys and mouse reports as numbers, and keys' names as people write them. */
#ifndef INPUT_KEY_H
#define INPUT_KEY_H

#include "base/lines.h"
#include "base/text.h"
#include "grid/grid.h"

/* A key is the Unicode character that it types, KEYCODE_CONTROL() of a letter, or one of these. */
enum keycode {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000, /* the arrows are in the order of `enum direction` */
    KEYCODE_RIGHT,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_F1,               /* to KEYCODE_F1 + 11 */
    KEYCODE_SHIFT = 0x200000, /* added to Tab, or to any key from KEYCODE_UP on */
};

/* Ctrl-C and Ctrl-Z are signals, and Ctrl-H, -I, -J and -M are Backspace, Tab and Enter. */
#define KEYCODE_CONTROL(letter) ((letter)&0x1f)

enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };
enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT };

struct mouse {
    enum mouse_action action;
    enum mouse_button button;
    struct point at; /* the screen's column and row, from 0; a drag may leave the screen */
};

/* Such as "p", "Space", "Up", "Shift-Tab", "PgDn", "F1" or "Ctrl-S". */
struct phrase key_name(int key);

/* The key of such a name, or KEYCODE_NONE. Only a single character's letter case counts. */
int key_from_name(struct span name);

/* Whether a key types a character that can be shown. */
bool key_is_text(int key);

#endif
