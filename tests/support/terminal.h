/*
 * Runs the real program on a pseudo-terminal, with libvterm as its screen. Nothing here sleeps:
 * each wait ends when its condition holds, or fails the test at a deadline and prints the screen.
 */
#ifndef SUPPORT_TERMINAL_H
#define SUPPORT_TERMINAL_H

#include "grid/grid.h"

#define PRESS_UP "\033OA"
#define PRESS_DOWN "\033OB"
#define PRESS_RIGHT "\033OC"
#define PRESS_LEFT "\033OD"
#define PRESS_ENTER "\r"
#define PRESS_ESCAPE "\033[27u" /* a bare Esc with the next key right behind it would be Alt */
#define PASTE(text) "\033[200~" text "\033[201~"

struct pty_options {
    int width, height;              /* 0 for 80 and 24 */
    const char *const *environment; /* "NAME=value" or "NAME" to unset, ending in NULL; or NULL */
};

enum { PTY_RGB = 1 << 24 };

struct pty_cell {
    uint32_t character;
    int ink, paper; /* palette numbers, PTY_RGB plus 0xRRGGBB, or -1 for the terminal's own */
    bool bold, reverse, underline;
};

struct pty;

/* TERM is xterm-256color, the locale C.UTF-8 and home the scratch folder, unless changed. */
struct pty *pty_start(struct pty_options options, const char *const *arguments);
#define PTY_START(...)                                                                             \
    pty_start((struct pty_options){}, (const char *const[]){__VA_ARGS__, nullptr})

void pty_send(struct pty *pty, const char *keys);

/* Each is sent only if the program has asked for such reports. `button` is 0 for the left. */
void pty_mouse_press(struct pty *pty, int button, int x, int y);
void pty_mouse_drag(struct pty *pty, int x, int y);
void pty_mouse_release(struct pty *pty, int button);
void pty_click(struct pty *pty, int x, int y);
void pty_click_on(struct pty *pty, const char *text); /* once it shows */
void pty_wheel(struct pty *pty, bool up, int x, int y);

void pty_resize(struct pty *pty, int width, int height);
void pty_signal(struct pty *pty, int signal_number);

/* Types Ctrl-Z, and checks that the program stops with the terminal as it found it; then `fg`. */
void pty_suspend(struct pty *pty);
void pty_resume(struct pty *pty);

/* Closes the terminal under the program. */
void pty_hang_up(struct pty *pty);

typedef bool pty_condition(struct pty *pty, const void *context);
void pty_wait_until(struct pty *pty, pty_condition *condition, const void *context,
                    const char *description);
void pty_wait_for(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);

/* Sends keys, and waits until they have been read and the program sleeps again. */
void pty_press(struct pty *pty, const char *keys);

/* Waits until the program has read every key sent so far. False if it ended instead. */
bool pty_wait_read(struct pty *pty);

/* The screen as of the last wait: UTF-8 rows that end in '\n' with no blank before it, valid until
 * the next call. A frame can arrive in pieces, so wait for everything that a test depends on. */
const char *pty_text(struct pty *pty);

/* Finds text within one row. `at` gets its column and row, and may be NULL. */
bool pty_find(struct pty *pty, const char *text, struct point *at);
struct pty_cell pty_cell(struct pty *pty, int x, int y);

/* Whether the program has last set or reset a private mode, such as "2004"; `usual` if neither. */
bool pty_has_mode(const struct pty *pty, const char *number, bool usual);

/* Every byte that the program has written so far. */
const char *pty_output(struct pty *pty);

/* Waits for the end. Returns the exit status, or 128 plus the signal that ended the program. */
int pty_wait_exit(struct pty *pty);

/* pty_wait_exit(), then frees the terminal. Unless it was hung up or the program got SIGKILL,
 * checks that its modes, main screen, cursor, keys, mouse and palette are as they were found. */
int pty_finish(struct pty *pty);

#endif
