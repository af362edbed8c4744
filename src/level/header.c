/* The header keys, their defaults, and their values as text. */
#include "level/header.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/syntax.h"
#include "path/planner.h"

#include <stdlib.h>

enum { SECOND = 1000, HOUR = 3600 * SECOND, PEN_BOUNTY = 100 };

const char *const header_move_names[] = {"4", "8", nullptr};
static const char *const fox_choices[] = {"auto", "wander", "idle", nullptr};
static const char *const mode_choices[] = {"chase", "puzzle", nullptr};
static const char *const optional_choices[] = {"no", "yes", nullptr};
static const char *const goal_choices[] = {"exit", "pen", nullptr};
static const char *const challenge_choices[] = {
    "none",      "pen-all",  "chain",    "send-home",   "no-barricade", "no-horn",
    "no-portal", "unseen",   "long-way", "cut-off-two", "close-shave",  "keep-clear",
    "non-stop",  "dry-feet", "thrift",   nullptr};
static const char *const palette_choices[] = {"classic", "farm",  "wood",  "house",
                                              "night",   "frost", "ember", nullptr};

#define NUMBER_KEY(number) (LEVEL_TEXT_COUNT + (int)(number))
#define NUMBER(number) [NUMBER_KEY(number)]

const struct field_spec header_keys[HEADER_KEY_COUNT] = {
    [LEVEL_NAME] = {"name", FIELD_TEXT, .help = "the level's title"},
    [LEVEL_AUTHOR] = {"author", FIELD_TEXT, .help = "who made it"},
    [LEVEL_HINT] = {"hint", FIELD_TEXT, .help = "one line of advice for the player"},
    [LEVEL_CHAPTER] = {"chapter", FIELD_TEXT, .help = "the heading above it in level select"},
    [LEVEL_ALGO] = {"algo", FIELD_LIST, .most = 4, .choices = algorithm_names,
                    .help = "the algorithms that watch shows"},
    [LEVEL_HEURISTIC] = {"heuristic", FIELD_LIST, .most = 4, .choices = heuristic_names,
                         .help = "watch's heuristic: one for all, or one for each algorithm"},
    [LEVEL_TIES] = {"ties", FIELD_LIST, .most = 4, .choices = ties_names,
                    .help = "how watch breaks ties: one for all, or one for each"},
    [LEVEL_FOX] = {"fox", FIELD_LIST, .most = 1, .help = "who moves the fox in watch",
                   .choices = fox_choices},
    [LEVEL_LESSON] = {"lesson", FIELD_LINES, .most = 16384,
                      .help = "one step of a guided scene in watch"},
    NUMBER(LEVEL_MODE) = {"mode", FIELD_CHOICE, .choices = mode_choices,
                          .help = "chase, or puzzle for lock-step turns"},
    NUMBER(LEVEL_GOAL) = {"goal", FIELD_CHOICE, .choices = goal_choices,
                          .help = "exit, or pen if the pack must be cut off first"},
    NUMBER(LEVEL_STEPS) = {"steps", FIELD_WHOLE, 1, 2, 1,
                           .help = "cells that each enemy moves in a puzzle's turn"},
    NUMBER(LEVEL_MOVES) = {"moves", FIELD_WHOLE, 4, 8, 4, .choices = header_move_names,
                           .help = "4, or 8 to let enemies step diagonally"},
    NUMBER(LEVEL_SPEED) = {"speed", FIELD_DECIMAL, 1000, 20000, 6000,
                           .help = "the fox's speed, in cells a second"},
    NUMBER(LEVEL_ENEMY_SPEED) = {"enemy-speed", FIELD_WHOLE, 10, 200, 85, "%",
                                 .help = "the enemies' speed, in per cent of the fox's"},
    NUMBER(LEVEL_RELEASE) = {"release", FIELD_DECIMAL, 0, HOUR, 2 * SECOND, "s",
                             .help = "seconds from one enemy's start to the next's"},
    NUMBER(LEVEL_CHASE) = {"chase", FIELD_DECIMAL, SECOND, HOUR, 20 * SECOND, "s",
                           .help = "seconds in a wave of chase"},
    NUMBER(LEVEL_SCATTER) = {"scatter", FIELD_DECIMAL, 0, HOUR, 5 * SECOND, "s",
                             .help = "seconds in a wave of scatter, or 0 for none"},
    NUMBER(LEVEL_GATE_TIMER) = {"gate-timer", FIELD_DECIMAL, SECOND / 10, HOUR, 0, "s",
                                .allows_zero = true,
                                .help = "seconds between swaps of the gates, or 0 for never"},
    NUMBER(LEVEL_BARRICADES) = {"barricades", FIELD_WHOLE, 0, 99, 3,
                                .help = "how many barricades the fox carries"},
    NUMBER(LEVEL_BARRICADE_TIME) = {"barricade-time", FIELD_DECIMAL, SECOND / 10, HOUR, 5 * SECOND,
                                    "s", .help = "seconds that a barricade stands"},
    NUMBER(LEVEL_HORN_TIME) = {"horn-time", FIELD_DECIMAL, SECOND / 10, HOUR, 6 * SECOND, "s",
                               .help = "seconds that enemies flee from a horn"},
    NUMBER(LEVEL_SIGHT) = {"sight", FIELD_WHOLE, 1, 99, 8,
                           .help = "how many cells far a warden sees"},
    NUMBER(LEVEL_LIVES) = {"lives", FIELD_WHOLE, 1, 99, 3, .help = "the fox's lives"},
    NUMBER(LEVEL_BOUNTY) = {"bounty", FIELD_WHOLE, 0, 10000, 0,
                            .help = "points for trapping an enemy, or 0 for none"},
    NUMBER(LEVEL_PAR) = {"par", FIELD_DECIMAL, 0, 24 * HOUR, 0, "s",
                         .help = "seconds to beat, or a puzzle's moves; 0 for none"},
    NUMBER(LEVEL_RECORD) = {"record", FIELD_DECIMAL, 0, 24 * HOUR, 0, "s",
                            .help = "seconds to beat for a mark, such as the solver's"},
    NUMBER(LEVEL_CHALLENGE) = {"challenge", FIELD_CHOICE, .choices = challenge_choices,
                               .help = "a feat that earns a mark"},
    NUMBER(LEVEL_PALETTE) = {"palette", FIELD_CHOICE, .choices = palette_choices,
                             .help = "the colours of the walls and the ground"},
    NUMBER(LEVEL_OPTIONAL) = {"optional", FIELD_CHOICE, .choices = optional_choices,
                              .help = "yes for a side branch, which Next passes over"},
    NUMBER(LEVEL_WEIGHT) = {"weight", FIELD_DECIMAL, 1000, PLANNER_MAX_WEIGHT,
                            PLANNER_DEFAULT_WEIGHT, .help = "the weight of 'weighted' in watch"},
};

int header_find(struct span name)
{
    return field_find(header_keys, HEADER_KEY_COUNT, name);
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
        {"time", NUMBER_KEY(LEVEL_PAR)},
        {"diagonal", NUMBER_KEY(LEVEL_MOVES)},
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

static bool refuse(const struct field_spec *key, struct span value, struct error *error)
{
    if (key->choices)
        return error_set(error, "%s cannot be '%.*s'; write %s", key->name, span_quoted_size(value),
                         value.start, field_expected(key).text);
    bool has_comma = key->type == FIELD_DECIMAL && memchr(value.start, ',', value.size);
    return error_set(error, "%s cannot be '%.*s'; write %s%s (%s)", key->name,
                     span_quoted_size(value), value.start, field_expected(key).text,
                     has_comma ? ", with a point for decimals" : "", key->help);
}

static bool set_text(char **text, const struct field_spec *key, struct span value,
                     struct error *error)
{
    if (key->type == FIELD_LIST && value.size) {
        int64_t indexes[FIELD_LONGEST_LIST];
        struct span unknown;
        int count = field_read_list(key, value, indexes, &unknown);
        if (!count)
            return refuse(key, unknown, error);
        if (count > key->most)
            return error_set(error, "%s takes at most %d; remove the rest", key->name, count - 1);
    }
    if (key->type == FIELD_LINES && value.size > (size_t)key->most)
        return error_set(error, "the %s lines pass the limit of %d bytes in all; shorten them",
                         key->name, (int)key->most);
    char *copy = value.size ? syntax_copy_text(value) : nullptr;
    free(*text);
    *text = copy;
    return true;
}

static int default_number(const struct level *level, int number)
{
    if (number == LEVEL_BARRICADES && level_is_puzzle(level))
        return 0;
    if (number == LEVEL_BOUNTY && level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN)
        return level_is_puzzle(level) ? 0 : PEN_BOUNTY;
    return header_keys[LEVEL_TEXT_COUNT + number].fallback;
}

void header_set_number(struct level *level, enum level_number number, int value)
{
    unsigned follows = 0;
    for (int other = 0; other < LEVEL_NUMBER_COUNT; other++)
        if (level->numbers[other] == default_number(level, other))
            follows |= 1U << other;
    level->numbers[number] = value;
    level->given |= 1U << number;
    for (int other = 0; other < LEVEL_NUMBER_COUNT; other++)
        if ((follows & ~level->given) >> other & 1)
            level->numbers[other] = default_number(level, other);
}

static bool set_number(struct level *level, int number, struct span value, struct error *error)
{
    const struct field_spec *key = &header_keys[LEVEL_TEXT_COUNT + number];
    if (memchr(value.start, ';', value.size))
        return error_set(
            error, "a comment cannot follow the value of %s; give it a line of its own", key->name);
    int64_t given = default_number(level, number);
    if (value.size && !field_read(key, value, &given))
        return refuse(key, value, error);
    header_set_number(level, (enum level_number)number, (int)given);
    if (!value.size)
        level->given &= ~(1U << number);
    return true;
}

bool header_set(struct level *level, int key, struct span value, struct error *error)
{
    value = span_trim(value);
    if (key < LEVEL_TEXT_COUNT)
        return set_text(&level->texts[key], &header_keys[key], value, error);
    return set_number(level, key - LEVEL_TEXT_COUNT, value, error);
}

char *header_get(const struct level *level, int key)
{
    if (key < LEVEL_TEXT_COUNT)
        return text_format("%s", level->texts[key] ? level->texts[key] : "");
    return text_format("%s",
                       field_write(&header_keys[key], level->numbers[key - LEVEL_TEXT_COUNT]).text);
}

bool header_is_default(const struct level *level, int key)
{
    if (key < LEVEL_TEXT_COUNT)
        return !level->texts[key];
    return level->numbers[key - LEVEL_TEXT_COUNT] == default_number(level, key - LEVEL_TEXT_COUNT);
}
