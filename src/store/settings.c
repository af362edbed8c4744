/* The settings file: `key: value` lines that people also edit, so a save changes only its own. */
#include "store/settings.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/stored.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct stored_format format = {FOLDER_CONFIG, "settings", 1};

/* Each pair of words means no, then yes. The first pair is the one written. */
static const char *const flag_names[] = {"no", "yes", "off", "on", "false", "true", "0", "1", NULL};

enum field_type { FIELD_WORD, FIELD_FLAG, FIELD_SPEED, FIELD_DIFFICULTY };

static const struct field {
    const char *key;
    enum field_type type;
    size_t offset;
    const char *expected;
} fields[] = {
    {"theme", FIELD_WORD, offsetof(struct settings, theme), "a theme's name"},
    {"ascii", FIELD_FLAG, offsetof(struct settings, ascii), "yes or no"},
    {"speed", FIELD_SPEED, offsetof(struct settings, speed), "a percentage from 25 to 400"},
    {"difficulty", FIELD_DIFFICULTY, offsetof(struct settings, difficulty), "easy, normal or hard"},
    {"turn-based", FIELD_FLAG, offsetof(struct settings, turn_based), "yes or no"},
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

static bool read_field(struct settings *settings, const struct field *field, struct span value)
{
    void *place = (char *)settings + field->offset;
    if (field->type == FIELD_WORD)
        return read_word(value, place);
    int64_t number = -1;
    if (field->type == FIELD_SPEED) {
        value.size -= value.size && value.start[value.size - 1] == '%';
        span_to_integer(span_trim(value), SETTINGS_LEAST_SPEED, SETTINGS_MOST_SPEED, &number);
    } else {
        number = stored_choice(value, field->type == FIELD_FLAG ? flag_names : difficulty_names);
    }
    if (number >= 0 && field->type == FIELD_FLAG)
        *(bool *)place = number % 2;
    else if (number >= 0 && field->type == FIELD_DIFFICULTY)
        *(enum difficulty *)place = (enum difficulty)number;
    else if (number >= 0)
        *(int *)place = (int)number;
    return number >= 0;
}

/* The caller frees the text. */
static char *write_field(const struct settings *settings, const struct field *field)
{
    const void *place = (const char *)settings + field->offset;
    if (field->type == FIELD_SPEED)
        return text_format("%d", *(const int *)place);
    if (field->type == FIELD_DIFFICULTY)
        return text_format("%s", difficulty_names[*(const enum difficulty *)place]);
    return text_format("%s", field->type == FIELD_FLAG ? flag_names[*(const bool *)place]
                                                       : (const char *)place);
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

static bool read_line(struct settings *settings, const struct stored *file, struct span line,
                      struct error *error)
{
    struct span key, value, action;
    if (!span_split_pair(line, &key, &value))
        return stored_reject(file, error, "a setting is written as in 'speed: 100'");
    if (names_action(key, &action))
        return read_binding(settings, action, value) ||
               stored_reject(file, error, "too many keys, or too long a name");
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++)
        if (span_is(key, field->key))
            return read_field(settings, field, value) ||
                   stored_reject(file, error, "'%s' takes %s", field->key, field->expected);
    return stored_reject(file, error,
                         "'%.*s' is not theme, ascii, speed, difficulty, turn-based or key ACTION",
                         key.size < 40 ? (int)key.size : 40, key.start);
}

/* Goes on past a bad line, so that one typo does not cost the player every setting. */
static bool read_settings(struct settings *settings, struct stored *file, struct error *error)
{
    bool understood = true;
    struct error later;
    for (struct span line; stored_next(file, &line);)
        understood = read_line(settings, file, line, understood ? error : &later) && understood;
    return understood;
}

bool settings_load(struct settings *settings, struct error *error)
{
    *settings = settings_default();
    struct stored file;
    bool loaded =
        stored_open(&file, &format, false, error) && read_settings(settings, &file, error);
    stored_close(&file);
    return loaded;
}

/* A line to write; with no value, one to remove. */
struct change {
    const char *name;
    bool is_binding;
    char *value;
    bool written;
};

struct changes {
    struct change items[COUNT_OF(fields) + 2 * SETTINGS_MAX_BINDINGS];
    size_t count;
};

static void find_changes(struct changes *changes, const struct settings *before,
                         const struct settings *after)
{
    for (const struct field *field = fields; field < fields + COUNT_OF(fields); field++) {
        char *old = write_field(before, field), *value = write_field(after, field);
        if (strcmp(old, value) != 0)
            changes->items[changes->count++] = (struct change){field->key, .value = value};
        else
            free(value);
        free(old);
    }
    for (int i = 0; i < after->binding_count; i++) {
        const struct settings_binding *binding = &after->bindings[i];
        const char *old = settings_keys(before, binding->action);
        if (!old || strcmp(old, binding->keys) != 0)
            changes->items[changes->count++] =
                (struct change){binding->action, true, .value = text_format("%s", binding->keys)};
    }
    for (int i = 0; i < before->binding_count; i++)
        if (!settings_keys(after, before->bindings[i].action))
            changes->items[changes->count++] =
                (struct change){before->bindings[i].action, .is_binding = true};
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
    if (change->value && !change->written)
        fprintf(stream, "%s%s: %s\n", change->is_binding ? "key " : "", change->name,
                change->value);
    change->written = true;
}

static bool replace_lines(const struct stored *file, struct changes *changes, struct error *error)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    if (!file->has_version)
        stored_write_version(stream, &format);
    struct lines lines = lines_start(file->bytes, file->size);
    for (struct span line; lines_next(&lines, &line);) {
        struct change *change = change_for_line(changes, line);
        if (change)
            write_change(stream, change);
        else
            fprintf(stream, "%.*s\n", (int)line.size, line.start);
    }
    for (size_t i = 0; i < changes->count; i++)
        write_change(stream, &changes->items[i]);
    buffer_close(&text);
    bool replaced = file_replace(file->path, text.bytes, text.size, error);
    free(text.bytes);
    return replaced;
}

bool settings_save(const struct settings *before, const struct settings *after, struct error *error)
{
    struct changes changes = {0};
    find_changes(&changes, before, after);
    if (!changes.count)
        return true;
    struct settings current = settings_default();
    struct stored file;
    bool saved = stored_open(&file, &format, true, error) &&
                 read_settings(&current, &file, error) && replace_lines(&file, &changes, error);
    stored_close(&file);
    for (size_t i = 0; i < changes.count; i++)
        free(changes.items[i].value);
    return saved;
}
