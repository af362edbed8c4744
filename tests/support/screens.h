/* The program's main screens, for tests that ask the same of each. */
#ifndef SUPPORT_SCREENS_H
#define SUPPORT_SCREENS_H

#include "support/terminal.h"

enum screen_id {
    SCREEN_MENU,
    SCREEN_PLAY,
    SCREEN_WATCH,
    SCREEN_REPLAY,
    SCREEN_EDITOR,
    SCREEN_COUNT
};

struct tested_screen {
    const char *command;   /* NULL for the menu */
    const char *last_hint; /* on the bottom row: once it shows, a whole frame has arrived */
    const char *paused;    /* what it says when paused, or NULL if it cannot be */
    const char *leave;     /* the keys that end the program */
    bool shows_name;       /* the level's */
};

extern const struct tested_screen tested_screens[SCREEN_COUNT];

/*
 * Opens a screen, in an empty home, on a level with this header whose hound can never reach the
 * fox. It waits for the first frame, and sets play going. `option` and `environment` may be NULL.
 */
struct pty *screens_open(enum screen_id id, const char *header, const char *option,
                         const char *const *environment);

/* Leaves by the screen's own keys, and checks for success and a terminal as it was found. */
void screens_leave(struct pty *pty, enum screen_id id);

/* Points HOME and the XDG folders at a new, empty folder. */
void screens_new_home(void);

/* How many runs the home has kept; checks that each verifies. */
int screens_count_replays(void);

/* A level that one key wins quickly: `d`. */
extern const char screens_corridor[];

/* Plays a level's text in ASCII, in a new home, with up to two options. Its clock runs at 400%. */
struct pty *screens_play(const char *level, const char *first, const char *second);

/* Sends the keys that end the program, and checks that it ends well. */
void screens_quit(struct pty *pty, const char *keys);

#endif
