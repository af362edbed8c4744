#include "level/header.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/syntax.h"
#include "path/planner.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = 1000, HOUR = 3600 * SECOND, LINES_LIMIT = 16384, QUOTED = 40 };

const char *const header_move_names[] = {"4", "8", NULL};
static const char *const fox_choices[] = {"auto", "wander", "idle", NULL};

#define NUMBER(field) [LEVEL_TEXT_COUNT + (field)]

const struct header_key header_keys[HEADER_KEY_COUNT] = {
    [LEVEL_NAME] = {"name", HEADER_TEXT, .help = "the level's title"},
    [LEVEL_AUTHOR] = {"author", HEADER_TEXT, .help = "who made it"},
    [LEVEL_HINT] = {"hint", HEADER_TEXT, .help = "one line of advice for the player"},
    [LEVEL_CHAPTER] = {"chapter", HEADER_TEXT, .help = "the heading above it in level select"},
    [LEVEL_ALGO] = {"algo", HEADER_NAMES, .most = 4, .choices = algorithm_names,
                    .help = "the algorithms that watch shows"},
    [LEVEL_HEURISTIC] = {"heuristic", HEADER_NAMES, .most = 4, .choices = heuristic_names,
                         .help = "watch's heuristic: one for all, or one for each algorithm"},
    [LEVEL_FOX] = {"fox", HEADER_NAMES, .most = 1, .help = "who moves the fox in watch",
                   .choices = fox_choices},
    [LEVEL_LESSON] = {"lesson", HEADER_LINES, .help = "one step of a guided scene in watch"},
    NUMBER(LEVEL_MOVES) = {"moves", HEADER_INTEGER, 4, 8, 4, NULL,
                           "4, or 8 to let enemies step diagonally", header_move_names},
    NUMBER(LEVEL_SPEED) = {"speed", HEADER_DECIMAL, 1000, 20000, 6000, NULL,
                           "the fox's speed, in cells a second", NULL},
    NUMBER(LEVEL_ENEMY_SPEED) = {"enemy-speed", HEADER_INTEGER, 10, 200, 85, "%",
                                 "the enemies' speed, in per cent of the fox's", NULL},
    NUMBER(LEVEL_RELEASE) = {"release", HEADER_DECIMAL, 0, HOUR, 2 * SECOND, "s",
                             "seconds from one enemy's start to the next's", NULL},
    NUMBER(LEVEL_CHASE) = {"chase", HEADER_DECIMAL, SECOND, HOUR, 20 * SECOND, "s",
                           "seconds in a wave of chase", NULL},
    NUMBER(LEVEL_SCATTER) = {"scatter", HEADER_DECIMAL, 0, HOUR, 5 * SECOND, "s",
                             "seconds in a wave of scatter, or 0 for none", NULL},
    NUMBER(LEVEL_GATE_TIMER) = {"gate-timer", HEADER_DECIMAL, SECOND / 10, HOUR, 0, "s",
                                "seconds between swaps of the gates, or 0 for never", NULL},
    NUMBER(LEVEL_BARRICADES) = {"barricades", HEADER_INTEGER, 0, 99, 3, NULL,
                                "how many barricades the fox carries", NULL},
    NUMBER(LEVEL_BARRICADE_TIME) = {"barricade-time", HEADER_DECIMAL, SECOND / 10, HOUR, 5 * SECOND,
                                    "s", "seconds that a barricade stands", NULL},
    NUMBER(LEVEL_HORN_TIME) = {"horn-time", HEADER_DECIMAL, SECOND / 10, HOUR, 6 * SECOND, "s",
                               "seconds that enemies flee from a horn", NULL},
    NUMBER(LEVEL_SIGHT) = {"sight", HEADER_INTEGER, 1, 99, 8, NULL,
                           "how many cells far a warden sees", NULL},
    NUMBER(LEVEL_LIVES) = {"lives", HEADER_INTEGER, 1, 99, 3, NULL, "the fox's lives", NULL},
    NUMBER(LEVEL_PAR) = {"par", HEADER_DECIMAL, 0, 24 * HOUR, 0, "s",
                         "the time to beat in seconds, or 0 for none", NULL},
    NUMBER(LEVEL_WEIGHT) = {"weight", HEADER_DECIMAL, 1000, PLANNER_MAX_WEIGHT,
                            PLANNER_DEFAULT_WEIGHT, NULL, "the weight of 'weighted' in watch",
                            NULL},
};

int header_find(struct span name)
{
    for (int key = 0; key < HEADER_KEY_COUNT; key++)
        if (span_is(name, header_keys[key].name))
            return key;
    return -1;
}

int header_nearest(struct span name)
{
    /* Words that mean a key without looking like it. */
    static const struct {
        const char *word;
        int key;
    } synonyms[] = {
        {"title", LEVEL_NAME},
        {"level", LEVEL_NAME},
        {"by", LEVEL_AUTHOR},
        {"description", LEVEL_HINT},
        {"algorithm", LEVEL_ALGO},
        {"time", LEVEL_TEXT_COUNT + LEVEL_PAR},
        {"diagonal", LEVEL_TEXT_COUNT + LEVEL_MOVES},
    };
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (span_is(name, synonyms[i].word))
            return synonyms[i].key;

    char *word = span_copy(name);
    int nearest = 0;
    for (int key = 1; key < HEADER_KEY_COUNT; key++)
        if (text_distance(word, header_keys[key].name) <
            text_distance(word, header_keys[nearest].name))
            nearest = key;
    free(word);
    return nearest;
}

static int quoted_size(struct span value)
{
    return value.size < QUOTED ? (int)value.size : QUOTED;
}

static bool check_choice(const struct header_key *key, struct span word, struct error *error)
{
    char known[256] = "";
    for (const char *const *choice = key->choices; *choice; choice++) {
        if (span_is(word, *choice))
            return true;
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s",
                 !used       ? ""
                 : choice[1] ? ", "
                             : " or ",
                 *choice);
    }
    return error_set(error, "%s cannot be '%.*s'; write %s", key->name, quoted_size(word),
                     word.start, known);
}

static bool check_names(const struct header_key *key, struct span rest, struct error *error)
{
    for (int count = 0; count < key->most; count++) {
        const char *comma = memchr(rest.start, ',', rest.size);
        size_t size = comma ? (size_t)(comma - rest.start) : rest.size;
        if (!check_choice(key, span_trim((struct span){rest.start, size}), error))
            return false;
        if (!comma)
            return true;
        rest = (struct span){comma + 1, rest.size - size - 1};
    }
    return error_set(error, "%s takes at most %d; remove the rest", key->name, key->most);
}

static bool set_text(char **text, const struct header_key *key, struct span value,
                     struct error *error)
{
    if (key->type == HEADER_NAMES && value.size && !check_names(key, value, error))
        return false;
    if (key->type == HEADER_LINES && value.size > LINES_LIMIT)
        return error_set(error, "the %s lines pass the limit of %d bytes in all; shorten them",
                         key->name, LINES_LIMIT);
    char *copy = value.size ? syntax_copy_text(value) : NULL;
    free(*text);
    *text = copy;
    return true;
}

/* Reads digits with at most one point, in thousandths. Further decimals are dropped. */
static bool parse_thousandths(struct span text, int64_t *value)
{
    int64_t scale = 1000;
    bool past_point = false, has_digit = false;
    *value = 0;
    for (size_t i = 0; i < text.size; i++) {
        int digit = text.start[i] - '0';
        if (text.start[i] == '.' && !past_point) {
            past_point = true;
            continue;
        }
        if (digit < 0 || digit > 9 || *value > INT32_MAX)
            return false;
        has_digit = true;
        scale /= past_point ? 10 : 1;
        *value = *value * (past_point ? 1 : 10) + digit * scale;
    }
    return has_digit;
}

static char *format_number(const struct header_key *key, int number)
{
    if (key->type == HEADER_INTEGER)
        return text_format("%d", number);
    int fraction = number % 1000, digits = 3;
    for (; digits && fraction % 10 == 0; digits--)
        fraction /= 10;
    return text_format("%d%s%.*d", number / 1000, digits ? "." : "", digits, fraction);
}

static struct span without_unit(const struct header_key *key, struct span value)
{
    size_t size = key->unit ? strlen(key->unit) : 0;
    if (size && value.size > size &&
        span_is((struct span){value.start + value.size - size, size}, key->unit))
        value.size -= size;
    return span_trim(value);
}

static bool set_number(int *number, const struct header_key *key, struct span value,
                       struct error *error)
{
    if (!value.size) {
        *number = key->fallback;
        return true;
    }
    if (memchr(value.start, ';', value.size))
        return error_set(
            error, "a comment cannot follow the value of %s; give it a line of its own", key->name);
    if (key->choices && !check_choice(key, value, error))
        return false;
    int64_t parsed, scale = key->type == HEADER_INTEGER ? 1000 : 1;
    if (parse_thousandths(without_unit(key, value), &parsed) && parsed % scale == 0) {
        parsed /= scale;
        if (parsed == key->fallback || (parsed >= key->least && parsed <= key->most)) {
            *number = (int)parsed;
            return true;
        }
    }
    char *least = format_number(key, key->least), *most = format_number(key, key->most);
    bool has_comma = key->type == HEADER_DECIMAL && memchr(value.start, ',', value.size);
    error_set(error, "%s cannot be '%.*s'; write a %snumber from %s to %s%s (%s)", key->name,
              quoted_size(value), value.start, key->type == HEADER_INTEGER ? "whole " : "", least,
              most, has_comma ? ", with a point for decimals" : "", key->help);
    free(least);
    free(most);
    return false;
}

bool header_set(struct level *level, int key, struct span value, struct error *error)
{
    value = span_trim(value);
    if (key < LEVEL_TEXT_COUNT)
        return set_text(&level->texts[key], &header_keys[key], value, error);
    return set_number(&level->numbers[key - LEVEL_TEXT_COUNT], &header_keys[key], value, error);
}

char *header_get(const struct level *level, int key)
{
    if (key < LEVEL_TEXT_COUNT)
        return text_format("%s", level->texts[key] ? level->texts[key] : "");
    return format_number(&header_keys[key], level->numbers[key - LEVEL_TEXT_COUNT]);
}

bool header_is_default(const struct level *level, int key)
{
    if (key < LEVEL_TEXT_COUNT)
        return !level->texts[key];
    return level->numbers[key - LEVEL_TEXT_COUNT] == header_keys[key].fallback;
}
