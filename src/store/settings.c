/* The settings file: `key: value` lines that people also edit, so a save changes only its own. */
#include "store/settings.h"

#include "base/memory.h"
#include "store/stored.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

/* A flag is kept in a bool, a number or a choice in an int. `help` says what it takes. */
static const struct setting {
    size_t offset;
    struct field_spec field;
} table[] = {
    {offsetof(struct settings, theme), {"theme", FIELD_TEXT, .help = "a theme's name"}},
    {offsetof(struct settings, ascii), {"ascii", FIELD_FLAG, .help = "yes or no"}},
    {offsetof(struct settings, speed),
     {"speed", FIELD_INTEGER, SETTINGS_LEAST_SPEED, SETTINGS_MOST_SPEED, .unit = "%",
      .help = "a percentage from 25 to 400"}},
    {offsetof(struct settings, difficulty),
     {"difficulty", FIELD_CHOICE, .choices = difficulty_names, .help = "easy, normal or hard"}},
    {offsetof(struct settings, turn_based), {"turn-based", FIELD_FLAG, .help = "yes or no"}},
    {offsetof(struct settings, small_tiles), {"small-tiles", FIELD_FLAG, .help = "yes or no"}},
    {offsetof(struct settings, still), {"still", FIELD_FLAG, .help = "yes or no"}},
};

struct settings settings_default(void)
{
    return (struct settings){.speed = 100, .difficulty = DIFFICULTY_NORMAL};
}

static int find_binding(const struct settings *settings, const char *action)
{
    int index = 0;
    while (index < settings->binding_count &&
           strcasecmp(settings->bindings[index].action, action) != 0)
        index++;
    return index;
}

const char *settings_keys(const struct settings *settings, const char *action)
{
    int index = find_binding(settings, action);
    return index < settings->binding_count ? settings->bindings[index].keys : NULL;
}

bool settings_bind(struct settings *settings, const char *action, const char *keys)
{
    int index = find_binding(settings, action);
    if (!keys) {
        if (index < settings->binding_count)
            settings->bindings[index] = settings->bindings[--settings->binding_count];
        return true;
    }
    if (index == SETTINGS_MAX_BINDINGS || strlen(action) >= SETTINGS_NAME_SIZE || !*action ||
        strpbrk(action, " \t\r\n:") || strlen(keys) >= SETTINGS_KEYS_SIZE || strpbrk(keys, "\r\n"))
        return false;
    struct settings_binding binding = {0};
    memcpy(binding.action, action, strlen(action) + 1);
    memcpy(binding.keys, keys, strlen(keys) + 1);
    settings->bindings[index] = binding;
    settings->binding_count += index == settings->binding_count;
    return true;
}

static bool read_word(struct span value, char word[SETTINGS_NAME_SIZE])
{
    char lower[SETTINGS_NAME_SIZE] = "";
    if (value.size >= sizeof lower)
        return false;
    for (size_t i = 0; i < value.size; i++) {
        lower[i] = (char)tolower((unsigned char)value.start[i]);
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789-_", lower[i]))
            return false;
    }
    memcpy(word, lower, sizeof lower);
    return true;
}

static bool read_setting(struct settings *settings, const struct setting *setting, struct span text)
{
    void *place = (char *)settings + setting->offset;
    if (setting->field.type == FIELD_TEXT)
        return read_word(text, place);
    int64_t value;
    if (!field_read(&setting->field, text, &value))
        return false;
    if (setting->field.type == FIELD_FLAG)
        *(bool *)place = value;
    else
        *(int *)place = (int)value;
    settings->pace_chosen |= place == &settings->turn_based;
    return true;
}

static struct phrase write_setting(const struct settings *settings, const struct setting *setting)
{
    const void *place = (const char *)settings + setting->offset;
    if (setting->field.type == FIELD_TEXT)
        return field_join((const char *const[]){place, NULL}, "");
    return field_write(&setting->field, setting->field.type == FIELD_FLAG ? *(const bool *)place
                                                                          : *(const int *)place);
}

/* Whether a line's key is "key ACTION". */
static bool names_action(struct span key, struct span *action)
{
    struct span word;
    return span_next_word(&key, &word) && span_is(word, "key") && span_next_word(&key, action) &&
           !span_next_word(&key, &word);
}

static bool read_binding(struct settings *settings, struct span action, struct span keys)
{
    char *action_text = span_copy(action), *keys_text = span_copy(keys);
    bool bound = settings_bind(settings, action_text, keys_text);
    free(action_text);
    free(keys_text);
    return bound;
}

static bool read_line(void *settings, struct span line, struct error *error)
{
    struct span key, value, action;
    if (!span_split_pair(line, &key, &value))
        return error_set(error, "a setting is written as in 'speed: 100'");
    if (names_action(key, &action))
        return read_binding(settings, action, value) ||
               error_set(error, "too many keys, or too long a name");
    for (const struct setting *setting = table; setting < table + COUNT_OF(table); setting++)
        if (span_is(key, setting->field.name))
            return read_setting(settings, setting, value) ||
                   error_set(error, "'%s' takes %s", setting->field.name, setting->field.help);
    return error_set(error,
                     "'%.*s' is not theme, ascii, speed, difficulty, turn-based, small-tiles, "
                     "still or key ACTION",
                     span_quoted_size(key), key.start);
}

struct change {
    const char *name;
    bool is_binding;
    struct phrase value;
    bool done; /* its line is written, or it is one that removes a line */
};

struct changes {
    struct settings stored; /* first, as read_line() takes this */
    struct change items[COUNT_OF(table) + 2 * SETTINGS_MAX_BINDINGS];
    size_t count;
};

/* A value is NULL where there is no line. */
static void compare(struct changes *changes, const char *name, bool is_binding, const char *old,
                    const char *value)
{
    if (old && value && strcmp(old, value) == 0)
        return;
    struct change *change = &changes->items[changes->count++];
    *change = (struct change){name, is_binding, .done = !value};
    snprintf(change->value.text, sizeof change->value.text, "%s", value ? value : "");
}

static void find_changes(struct changes *changes, const struct settings *before,
                         const struct settings *after)
{
    for (const struct setting *setting = table; setting < table + COUNT_OF(table); setting++) {
        /* Choosing the default pace is a choice too, and is written down. */
        bool first_choice = setting->offset == offsetof(struct settings, turn_based) &&
                            after->pace_chosen && !before->pace_chosen;
        compare(changes, setting->field.name, false,
                first_choice ? NULL : write_setting(before, setting).text,
                write_setting(after, setting).text);
    }
    for (int i = 0; i < after->binding_count; i++) {
        const char *action = after->bindings[i].action;
        compare(changes, action, true, settings_keys(before, action), after->bindings[i].keys);
    }
    for (int i = 0; i < before->binding_count; i++)
        if (!settings_keys(after, before->bindings[i].action))
            compare(changes, before->bindings[i].action, true, NULL, NULL);
}

static struct change *change_for_line(struct changes *changes, struct span line)
{
    struct span key, value, action;
    if (!span_split_pair(line, &key, &value))
        return NULL;
    bool is_binding = names_action(key, &action);
    for (struct change *change = changes->items; change < changes->items + changes->count; change++)
        if (change->is_binding == is_binding && span_is(is_binding ? action : key, change->name))
            return change;
    return NULL;
}

static void write_change(FILE *stream, struct change *change)
{
    if (!change->done)
        fprintf(stream, "%s%s: %s\n", change->is_binding ? "key " : "", change->name,
                change->value.text);
    change->done = true;
}

static void rewrite_line(void *changes, struct span line, FILE *stream)
{
    struct change *change = change_for_line(changes, line);
    if (change)
        write_change(stream, change);
    else
        fprintf(stream, "%.*s\n", (int)line.size, line.start);
}

static void write_new_lines(void *contents, FILE *stream)
{
    struct changes *changes = contents;
    for (size_t i = 0; i < changes->count; i++)
        write_change(stream, &changes->items[i]);
}

static const struct stored_format format = {FOLDER_CONFIG, "settings",     1, NULL, read_line,
                                            rewrite_line,  write_new_lines};

bool settings_load(struct settings *settings, struct error *error)
{
    *settings = settings_default();
    return stored_load(&format, settings, error);
}

bool settings_save(const struct settings *before, const struct settings *after, struct error *error)
{
    struct changes changes = {0};
    find_changes(&changes, before, after);
    return !changes.count || stored_update(&format, &changes, error);
}
