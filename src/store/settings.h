/* The player's settings. A plain value: copy it by assignment. */
#ifndef STORE_SETTINGS_H
#define STORE_SETTINGS_H

#include "base/error.h"
#include "game/game.h"

enum {
    SETTINGS_NAME_SIZE = 32,
    SETTINGS_KEYS_SIZE = 96,
    SETTINGS_MAX_BINDINGS = 64,
    SETTINGS_LEAST_SPEED = 25,
    SETTINGS_MOST_SPEED = 400,
};

/* The store keeps these as text; input/ gives them their meaning. */
struct settings_binding {
    char action[SETTINGS_NAME_SIZE]; /* one word, such as "pause" */
    char keys[SETTINGS_KEYS_SIZE];   /* such as "p" or "Up w k" */
};

struct settings {
    char theme[SETTINGS_NAME_SIZE]; /* a theme's name; "" until the player picks one */
    bool ascii;
    bool small_tiles; /* even where larger ones would fit */
    bool still;       /* no motion between cells, and no flashes */
    int speed;        /* per cent; 100 */
    enum difficulty difficulty;
    bool turn_based;
    bool pace_chosen; /* the file has a line for `turn_based`, or is to get one */
    struct settings_binding bindings[SETTINGS_MAX_BINDINGS]; /* only those that were changed */
    int binding_count;
};

struct settings settings_default(void);

/*
 * Always leaves usable settings: the defaults, and over them each line that was understood. False,
 * with the cause to show, if the file is there but cannot be read or understood.
 */
bool settings_load(struct settings *settings, struct error *error);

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
