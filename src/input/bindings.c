/* Looks keys up in a screen's table, with the player's own choices laid over it. */
#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

static bool holds_key(const char *keys, int key)
{
    struct span rest = span_from_text(keys), word;
    while (span_next_word(&rest, &word))
        if (key_from_name(word) == key)
            return true;
    return false;
}

static const char *chosen_keys(const struct binding *row, const struct settings *settings)
{
    return row->name && settings ? settings_keys(settings, row->name) : nullptr;
}

const char *bindings_keys(const struct binding *row, const struct settings *settings)
{
    const char *chosen = chosen_keys(row, settings);
    return chosen ? chosen : row->keys;
}

static int bound_action(const struct binding *table, const struct settings *settings, int key)
{
    int usual = ACTION_NONE;
    for (const struct binding *row = table; key != KEYCODE_NONE && row->action; row++) {
        if (!holds_key(bindings_keys(row, settings), key))
            continue;
        if (chosen_keys(row, settings))
            return row->action;
        if (usual == ACTION_NONE)
            usual = row->action;
    }
    return usual;
}

int bindings_action(const struct binding *table, const struct settings *settings, int key)
{
    static const char pad_arrows[] = "8624"; /* in the order of the moves */
    int action = bound_action(table, settings, key);
    for (int i = 0; action == ACTION_NONE && pad_arrows[i]; i++)
        if (key == pad_arrows[i] && bound_action(table, settings, KEYCODE_UP + i) == ACTION_UP + i)
            action = ACTION_UP + i;
    return action;
}

int bindings_action_any_case(const struct binding *table, const struct settings *settings, int key)
{
    int action = bindings_action(table, settings, key);
    if (action != ACTION_NONE)
        return action;
    bool capital = key >= 'A' && key <= 'Z';
    return bindings_action(table, settings, capital ? key - 'A' + 'a' : key & ~KEYCODE_SHIFT);
}

struct phrase bindings_first_key(const struct binding *table, const struct settings *settings,
                                 int action)
{
    for (const struct binding *row = table; row->action; row++) {
        struct span rest = span_from_text(bindings_keys(row, settings)), word;
        if (row->action == action && span_next_word(&rest, &word))
            return key_to_name(key_from_name(word));
    }
    return key_to_name(KEYCODE_NONE);
}

/* Appends the first `most` names in `keys` other than that of `key`. */
static void append_others(char list[SETTINGS_KEYS_SIZE], const char *keys, int key, int most)
{
    struct span rest = span_from_text(keys), word;
    while (most > 0 && span_next_word(&rest, &word)) {
        size_t used = strlen(list);
        if (key_from_name(word) == key || used + word.size + 2 > SETTINGS_KEYS_SIZE)
            continue;
        snprintf(list + used, SETTINGS_KEYS_SIZE - used, "%s%.*s", used ? " " : "", (int)word.size,
                 word.start);
        most--;
    }
}

bool bindings_assign(const struct binding *table, const struct binding *row,
                     struct settings *settings, int key)
{
    enum { MOST_KEYS = 4 };
    struct settings changed = *settings;
    for (const struct binding *other = table; other->action; other++) {
        const char *keys = bindings_keys(other, settings);
        if (other == row || !holds_key(keys, key))
            continue;
        char left[SETTINGS_KEYS_SIZE] = "";
        append_others(left, keys, key, MOST_KEYS);
        if (!other->name || !*left || !settings_bind(&changed, other->name, left))
            return false;
    }
    char list[SETTINGS_KEYS_SIZE] = "";
    append_others(list, key_to_name(key).text, KEYCODE_NONE, 1);
    if (!*list)
        return false;
    append_others(list, bindings_keys(row, settings), key, MOST_KEYS - 1);
    if (!settings_bind(&changed, row->name, list))
        return false;
    *settings = changed;
    return true;
}
