/* The player's settings. A plain value: copy it by assignment. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "base/error.h"
#include "base/field.h"
#include "game/game.h"

enum {
    SETTINGS_NAME_SIZE = 32,
    SETTINGS_KEYS_SIZE = 96,
    SETTINGS_MAX_BINDINGS = 64,
    SETTINGS_LEAST_SPEED = 25,
    SETTINGS_MOST_SPEED = 400,
};

enum theme {
    THEME_AUTO, /* legible on any background */
    THEME_LIGHT,
    THEME_DARK,
    THEME_COLOUR_BLIND,
    THEME_MONOCHROME,
    THEME_COUNT
};

/* The names that users type, ending in NULL. */
extern const char *const theme_names[];

/* The store keeps these as text; input/ gives them their meaning. */
struct settings_binding {
    char action[SETTINGS_NAME_SIZE]; /* one word, such as "pause" */
    char keys[SETTINGS_KEYS_SIZE];   /* such as "p" or "Up w k" */
};

/* What Next and Continue lead to, in a pack that has both. */
enum path_kind { PATH_BOTH, PATH_PUZZLES, PATH_CHASES, PATH_KIND_COUNT };

struct settings {
    enum theme theme;
    bool ascii;
    bool small_tiles; /* even where larger ones would fit */
    bool still;       /* no motion between cells, and no flashes */
    int speed;        /* per cent; 100 */
    enum difficulty difficulty;
    enum path_kind path;
    bool turn_based;
    bool pace_chosen; /* the file has a line for `turn_based`, or is to get one */
    struct settings_binding bindings[SETTINGS_MAX_BINDINGS]; /* only those that were changed */
    int binding_count;
};

/* One row of the table that the file is read and written by, and the settings screen drawn from. */
struct setting {
    struct field_spec field; /* its key in the file; `help` says what it takes */
    size_t offset;           /* in `struct settings`: of a bool for a flag, or else of an int */
    const char *group, *label, *explanation;
    const char *words[2]; /* that the screen shows for a flag's no and yes */
    int stops[9];         /* the values that the screen steps through, unless it is a flag */
    int stop_count;
};

/* In the order of the screen, ending in a row with no `label`. */
extern const struct setting settings_table[];

/* A setting's value as the screen shows it. */
struct phrase settings_describe(const struct settings *settings, const struct setting *row);

/* Moves a setting to its next value, or for -1 to the one before, and round at the ends. */
void settings_step(struct settings *settings, const struct setting *row, int step);

struct settings settings_default(void);

/*
 * Always leaves usable settings: the defaults, and over them each line that was understood. False,
 * with the cause to show, if the file is there but cannot be read or understood.
 */
bool settings_load(struct settings *settings, struct error *error);

/* Whether an action has that name and each of the keys exists; if not, the cause. */
typedef bool settings_key_check(const char *action, const char *keys, struct error *problem);

/* The same, where a `key` line that fails the check is one that was not understood. */
bool settings_load_checked(struct settings *settings, settings_key_check *check,
                           struct error *error);

/*
 * Stores what differs between `before` and `after`. The file's other lines stay as they are, so
 * comments, another game's changes and this run's command-line options are all left alone.
 */
bool settings_save(const struct settings *before, const struct settings *after,
                   struct error *error);

/* The keys that the player gave an action, or NULL if it has its usual ones. */
const char *settings_keys(const struct settings *settings, const char *action);

/* Gives an action its keys, or its usual ones again for NULL. False if the text does not fit. */
bool settings_bind(struct settings *settings, const char *action, const char *keys);

#endif
