/* Keys, their names as people write them, and the events that a terminal's bytes stand for. */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include "base/clock.h"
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
#define KEYCODE_CONTROL(letter) ((letter) & 0x1f)

enum mouse_action { MOUSE_PRESS, MOUSE_DRAG, MOUSE_RELEASE, MOUSE_WHEEL_UP, MOUSE_WHEEL_DOWN };
enum mouse_button { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT };

struct mouse {
    enum mouse_action action;
    enum mouse_button button;
    struct point at; /* the screen's column and row, from 0; a drag may leave the screen */
};

/* Such as "p", "Space", "Up", "Shift-Tab", "PgDn", "F1" or "Ctrl-S". */
struct phrase key_to_name(int key);

/* The key of such a name, or KEYCODE_NONE. Only a single character's letter case counts. */
int key_from_name(struct span name);

/* Whether a key types a character that can be shown. */
bool key_is_text(int key);

/* The first three come from the keyboard, and the rest from ui/term/screen.h. */
enum event_kind {
    EVENT_KEYBOARD, /* not GAME_EVENT_KEY, which is the fox taking one */
    EVENT_MOUSE,
    EVENT_PASTE,
    EVENT_TIME,     /* the deadline has passed; it comes again until the deadline is changed */
    EVENT_READABLE, /* the descriptor has something to read */
    EVENT_RESIZE,
    EVENT_PAUSE, /* the user could not see the screen: it was too small, or stopped by Ctrl-Z */
    EVENT_QUIT,  /* a signal or a lost terminal: save without asking, and return. Every later call
                    gives it too, so each screen unwinds in turn. */
};

struct event {
    enum event_kind kind;
    int key; /* KEYCODE_NONE unless EVENT_KEYBOARD */
    struct mouse mouse;
    struct span pasted; /* for EVENT_PASTE: any bytes at all, which last until the next event */
};

/*
 * Reads one event from the front of at least one byte, and returns how many it took. While
 * `patient`, that is 0 for what may be the start of something longer, as Esc is of an arrow. Of a
 * paste it reads only the opening mark. Bytes that mean nothing, such as Alt with a character, give
 * the key KEYCODE_NONE. curses must be open, and in keypad mode.
 */
size_t keyboard_decode(const char *bytes, size_t size, bool patient, struct event *event);

/* A key that is held down comes again within this time, once it has begun to repeat. */
constexpr int64_t KEYBOARD_SLOWEST_REPEAT = 150 * CLOCK_MILLISECOND;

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

/* The next event, or false if none is whole. A paste's text lasts until the next call. */
bool keyboard_take(struct keyboard *keyboard, bool patient, struct event *event);

/* When to stop being patient with what keyboard_take() has left; 0 if it has left nothing. */
int64_t keyboard_deadline(const struct keyboard *keyboard);

#endif
