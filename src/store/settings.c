/* The settings file: `key: value` lines that people also edit, so a save changes only its own. */
#include "store/settings.h"

#include "base/memory.h"
#include "store/stored.h"

#include <strings.h>

const char *const theme_names[] = {"auto", "light", "dark", "colour-blind", "monochrome", nullptr};

static const char *const path_names[] = {"both", "puzzles", "chases", nullptr};

const struct setting settings_table[] = {
    {{"difficulty", FIELD_CHOICE, .choices = difficulty_names, .help = "easy, normal or hard"},
     offsetof(struct settings, difficulty),
     "Game",
     "Difficulty",
     "Sets the pack's speed, and your lives and barricades.",
     .stops = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD},
     3},
    {{"turn-based", FIELD_FLAG, .help = "yes or no"},
     offsetof(struct settings, turn_based),
     "Game",
     "Pace",
     "Turn-based: the world moves only when you do, and you can undo.",
     .words = {"real-time", "turn-based"}},
    {{"speed", FIELD_INTEGER, SETTINGS_LEAST_SPEED, SETTINGS_MOST_SPEED, .unit = "%",
      .help = "a percentage from 25 to 400"},
     offsetof(struct settings, speed),
     "Game",
     "Speed",
     "Slows or hurries everything alike, the clock included.",
     .stops = {25, 50, 65, 80, 100, 125, 150, 200},
     8},
    {{"path", FIELD_CHOICE, .choices = path_names, .help = "both, puzzles or chases"},
     offsetof(struct settings, path),
     "Game",
     "Puzzles or chases",
     "What Next and Continue lead to. Every level stays in the list.",
     .stops = {PATH_BOTH, PATH_PUZZLES, PATH_CHASES},
     PATH_KIND_COUNT},
    {{"theme", FIELD_CHOICE, .choices = theme_names, .help = "a theme's name, such as light"},
     offsetof(struct settings, theme),
     "Look",
     "Theme",
     "Auto suits any background, and light and dark each suit their own.",
     .stops = {THEME_AUTO, THEME_LIGHT, THEME_DARK, THEME_COLOUR_BLIND, THEME_MONOCHROME},
     THEME_COUNT},
    {{"ascii", FIELD_FLAG, .help = "yes or no"},
     offsetof(struct settings, ascii),
     "Look",
     "Characters",
     "Choose ASCII if the maze on this screen looks broken.",
     .words = {"Unicode, if possible", "ASCII"}},
    {{"small-tiles", FIELD_FLAG, .help = "yes or no"},
     offsetof(struct settings, small_tiles),
     "Look",
     "Tiles",
     "Large tiles are pictures, drawn where the terminal has room for them.",
     .words = {"as large as fits", "always small"}},
    {{"still", FIELD_FLAG, .help = "yes or no"},
     offsetof(struct settings, still),
     "Look",
     "Motion and flashes",
     "Off: everyone steps from cell to cell, and nothing flashes.",
     .words = {"on", "off"}},
    {.label = nullptr},
};

enum { SETTING_COUNT = COUNT_OF(settings_table) - 1 };

struct settings settings_default(void)
{
    return (struct settings){.speed = 100, .difficulty = DIFFICULTY_NORMAL};
}

static int get_value(const struct settings *settings, const struct setting *row)
{
    const void *place = (const char *)settings + row->offset;
    return row->field.type == FIELD_FLAG ? *(const bool *)place : *(const int *)place;
}

static void set_value(struct settings *settings, const struct setting *row, int value)
{
    void *place = (char *)settings + row->offset;
    if (row->field.type == FIELD_FLAG)
        *(bool *)place = value;
    else
        *(int *)place = value;
    settings->pace_chosen |= place == &settings->turn_based;
}

struct phrase settings_describe(const struct settings *settings, const struct setting *row)
{
    int value = get_value(settings, row);
    if (row->field.type == FIELD_FLAG)
        return phrase_format("%s", row->words[value]);
    return phrase_format("%s%s", field_write(&row->field, value).text,
                         row->field.unit ? row->field.unit : "");
}

void settings_step(struct settings *settings, const struct setting *row, int step)
{
    int value = get_value(settings, row), count = row->stop_count, at = 0;
    bool is_number = row->field.type == FIELD_INTEGER;
    while (at < count && (is_number ? row->stops[at] < value : row->stops[at] != value))
        at++;
    /* A number from the file may lie between two stops, and the next one up is then at hand. */
    if (step < 0 || (at < count && row->stops[at] == value))
        at += step;
    set_value(settings, row, count ? row->stops[(at + count) % count] : !value);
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
    return index < settings->binding_count ? settings->bindings[index].keys : nullptr;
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
    struct settings_binding binding = {};
    memcpy(binding.action, action, strlen(action) + 1);
    memcpy(binding.keys, keys, strlen(keys) + 1);
    settings->bindings[index] = binding;
    settings->binding_count += index == settings->binding_count;
    return true;
}

static const struct setting *find_row(struct span key)
{
    for (const struct setting *row = settings_table; row->label; row++)
        if (span_is(key, row->field.name))
            return row;
    return nullptr;
}

/* Cut to fit, which is still too long for a binding. */
static struct phrase to_phrase(struct span text)
{
    return phrase_format("%.*s", (int)text.size, text.start);
}

/* Whether a line's key is "key ACTION". */
static bool names_action(struct span key, struct span *action)
{
    struct span word;
    return span_next_word(&key, &word) && span_is(word, "key") && span_next_word(&key, action) &&
           !span_next_word(&key, &word);
}

struct settings_reading {
    struct settings settings;
    settings_key_check *check; /* or NULL */
};

static bool read_binding(struct settings_reading *reading, const char *action, const char *keys,
                         struct error *error)
{
    return (!reading->check || reading->check(action, keys, error)) &&
           (settings_bind(&reading->settings, action, keys) ||
            error_set(error, "too many keys, or too long a name"));
}

static bool read_line(void *contents, struct span line, struct error *error)
{
    struct settings_reading *reading = contents;
    struct span key, text, action;
    if (!span_split_pair(line, &key, &text))
        return error_set(error, "a setting is written as in 'speed: 100'");
    if (names_action(key, &action))
        return read_binding(reading, to_phrase(action).text, to_phrase(text).text, error);
    const struct setting *row = find_row(key);
    if (!row) {
        const char *names[SETTING_COUNT + 2] = {[SETTING_COUNT] = "key ACTION"};
        for (int i = 0; i < SETTING_COUNT; i++)
            names[i] = settings_table[i].field.name;
        return error_set(error, "'%.*s' is not %s", span_quoted_size(key), key.start,
                         field_join(names, " or ").text);
    }
    int64_t value;
    if (!field_read(&row->field, text, &value))
        return error_set(error, "'%s' takes %s", row->field.name, row->field.help);
    set_value(&reading->settings, row, (int)value);
    return true;
}

/* The line that gives a key its value in these settings, or "" if it needs none. */
static struct phrase line_for(const struct settings *settings, struct span key)
{
    struct span action;
    if (names_action(key, &action)) {
        struct phrase name = to_phrase(action);
        const char *keys = settings_keys(settings, name.text);
        return keys ? phrase_format("key %s: %s\n", name.text, keys) : (struct phrase){""};
    }
    const struct setting *row = find_row(key);
    /* Choosing the default pace is a choice too, and is written down. */
    if (row->offset == offsetof(struct settings, turn_based) && !settings->turn_based &&
        !settings->pace_chosen)
        return (struct phrase){""};
    return phrase_format("%s: %s\n", row->field.name,
                         field_write(&row->field, get_value(settings, row)).text);
}

struct saving {
    struct settings_reading stored; /* first, as read_line() takes this */
    const struct settings *before, *after;
    bool has_line[SETTING_COUNT];
};

static bool has_changed(const struct saving *saving, struct span key)
{
    return strcmp(line_for(saving->before, key).text, line_for(saving->after, key).text) != 0;
}

static void rewrite_line(void *contents, struct span line, FILE *stream)
{
    struct saving *saving = contents;
    struct span key, value;
    span_split_pair(line, &key, &value);
    const struct setting *row = find_row(key);
    if (row)
        saving->has_line[row - settings_table] = true;
    if (has_changed(saving, key))
        fputs(line_for(saving->after, key).text, stream);
    else
        fprintf(stream, "%.*s\n", (int)line.size, line.start);
}

/* The key of each setting, and then of each binding. False past the last. */
static bool key_at(const struct settings *settings, int index, struct phrase *key)
{
    if (index < SETTING_COUNT)
        *key = phrase_format("%s", settings_table[index].field.name);
    else if (index < SETTING_COUNT + settings->binding_count)
        *key = phrase_format("key %s", settings->bindings[index - SETTING_COUNT].action);
    return index < SETTING_COUNT + settings->binding_count;
}

static void write_new_lines(void *contents, FILE *stream)
{
    const struct saving *saving = contents;
    struct phrase name;
    for (int i = 0; key_at(saving->after, i, &name); i++) {
        struct span key = span_from_text(name.text);
        bool has_line =
            i < SETTING_COUNT ? saving->has_line[i] : *line_for(&saving->stored.settings, key).text;
        if (!has_line && has_changed(saving, key))
            fputs(line_for(saving->after, key).text, stream);
    }
}

static const struct stored_format format = {FOLDER_CONFIG, "settings",     1, nullptr, read_line,
                                            rewrite_line,  write_new_lines};

bool settings_load_checked(struct settings *settings, settings_key_check *check,
                           struct error *error)
{
    struct settings_reading reading = {settings_default(), check};
    bool understood = stored_load(&format, &reading, error);
    *settings = reading.settings;
    return understood;
}

bool settings_load(struct settings *settings, struct error *error)
{
    return settings_load_checked(settings, nullptr, error);
}

bool settings_save(const struct settings *before, const struct settings *after, struct error *error)
{
    struct saving saving = {.before = before, .after = after};
    bool is_due = before->binding_count != after->binding_count;
    struct phrase key;
    for (int i = 0; key_at(after, i, &key); i++)
        is_due |= has_changed(&saving, span_from_text(key.text));
    return !is_due || stored_update(&format, &saving, error);
}
