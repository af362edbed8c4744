/* Key tables. One table for each screen feeds its input, its hint bar and its help. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "input/keyboard.h"
#include "store/settings.h"

/* What several screens share. A screen numbers its own actions from ACTION_OWN. */
enum action {
    ACTION_NONE,
    ACTION_UP, /* these four are ACTION_UP + an `enum direction` */
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_ACCEPT,
    ACTION_PAUSE,
    ACTION_HELP,
    ACTION_BACK,
    ACTION_QUIT,
    ACTION_OWN,
};

/* A table is an array of these, ending in {0}. */
struct binding {
    int action;
    const char *keys; /* the usual ones, by name, with spaces between: "Up w k" */
    const char *help; /* for the help screen, or NULL to leave it out */
    const char *hint; /* a word or two for the hint bar, or NULL to leave it out */
    const char *name; /* in the settings, or NULL if it cannot be rebound */
};

/* clang-format off */
#define BINDINGS_MOVE                                                                              \
    {ACTION_UP, "Up w k", "up", nullptr, "up"},                                                       \
    {ACTION_DOWN, "Down s j", "down", nullptr, "down"},                                               \
    {ACTION_LEFT, "Left a h", "left", nullptr, "left"},                                               \
    {ACTION_RIGHT, "Right d l", "right", nullptr, "right"}
#define BINDING_PAUSE {ACTION_PAUSE, "p", "pause, or go on", "pause", "pause"}
#define BINDINGS_LEAVE                                                                             \
    {ACTION_HELP, "? F1", "this help", "help", nullptr},                                              \
    {ACTION_BACK, "Esc", "go back", nullptr, nullptr},                                                   \
    {ACTION_QUIT, "q", "leave", "quit", nullptr}
/* clang-format on */

/* A key's action, or ACTION_NONE. A key that the player chose wins over a usual one. With no
 * action of their own, 8, 6, 2 and 4 make the moves of the arrows that they bear on a number pad.
 */
int bindings_action(const struct binding *table, const struct settings *settings, int key);

/* The same, but a key with no action is tried without Shift: Caps Lock must not lose a run. */
int bindings_action_any_case(const struct binding *table, const struct settings *settings, int key);

/* The keys in force for a row, in the form of `keys`. */
const char *bindings_keys(const struct binding *row, const struct settings *settings);

/* The name of an action's first key, to mention in a sentence; empty if it has none. */
struct phrase bindings_first_key(const struct binding *table, const struct settings *settings,
                                 int action);

/* Makes `key` a row's first key, and takes it from the rest of the table. False if a row that
 * cannot be rebound has it, or it is another row's only key. */
bool bindings_assign(const struct binding *table, const struct binding *row,
                     struct settings *settings, int key);

#endif
