/*
 * A replay file is `key: value` lines. `level`, `key` and `check` are repeated; each of the others
 * stands once. Nothing in it is trusted.
 */
#include "replay/recording.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/read.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LEVEL_INDENT = sizeof "level: " - 1 };

enum field {
    FIELD_FORMAT,
    FIELD_RULES,
    FIELD_SEED,
    FIELD_DIFFICULTY,
    FIELD_MODE,
    FIELD_ALGO,
    FIELD_HEURISTIC,
    FIELD_WEIGHT,
    FIELD_MOVES,
    FIELD_TICKS,
    FIELD_RESULT,
    FIELD_TIME,
    FIELD_SCORE,
    FIELD_END,
    FIELD_COUNT,
};

/* A field is one of `choices`, or else a number in `base` up to `most`. */
static const struct {
    const char *name;
    const char *const *choices;
    int base;
    uint64_t most;
} fields[FIELD_COUNT] = {
    [FIELD_FORMAT] = {"hounded-replay", NULL, 10, INT32_MAX},
    [FIELD_RULES] = {"rules", NULL, 10, INT32_MAX},
    [FIELD_SEED] = {"seed", NULL, 10, UINT64_MAX},
    [FIELD_DIFFICULTY] = {"difficulty", difficulty_names, 0, 0},
    [FIELD_MODE] = {"mode", recording_mode_names, 0, 0},
    [FIELD_ALGO] = {"algo", algorithm_names, 0, 0},
    [FIELD_HEURISTIC] = {"heuristic", heuristic_names, 0, 0},
    [FIELD_WEIGHT] = {"weight", NULL, 10, PLANNER_MAX_WEIGHT},
    [FIELD_MOVES] = {"moves", header_move_names, 0, 0},
    [FIELD_TICKS] = {"ticks", NULL, 10, RECORDING_MAX_TICKS},
    [FIELD_RESULT] = {"result", game_phase_names, 0, 0},
    [FIELD_TIME] = {"time", NULL, 10, RECORDING_MAX_TICKS},
    [FIELD_SCORE] = {"score", NULL, 10, INT32_MAX},
    [FIELD_END] = {"end", NULL, 16, UINT64_MAX},
};

struct reader {
    const char *name;
    struct error *error;
    int line;
    struct recording *recording; /* `tick_count` is the last tick that has a check */
    uint64_t values[FIELD_COUNT];
    bool given[FIELD_COUNT];
    int last_key;
    char *level_text; /* with each line at the number that it has in the replay */
    size_t level_size;
    int level_lines;
};

static bool refuse(const struct reader *reader, const char *problem, struct span text)
{
    enum { MOST_QUOTED = 40 };
    return error_set(reader->error, "%s:%d: %s: '%.*s'", reader->name, reader->line, problem,
                     text.size < MOST_QUOTED ? (int)text.size : MOST_QUOTED, text.start);
}

static bool read_number(struct span text, int base, uint64_t most, uint64_t *value)
{
    char digits[24] = "", *end;
    if (!text.size || text.size >= sizeof digits || !isxdigit((unsigned char)*text.start))
        return false;
    memcpy(digits, text.start, text.size);
    errno = 0;
    *value = strtoull(digits, &end, base);
    return !errno && end == digits + text.size && *value <= most;
}

static bool read_choice(struct span text, const char *const *choices, uint64_t *value)
{
    for (*value = 0; choices[*value]; ++*value)
        if (span_is(text, choices[*value]))
            return true;
    return false;
}

static bool read_field(struct reader *reader, struct span line, struct span key, struct span text)
{
    int field = 0;
    while (field < FIELD_COUNT && !span_is(key, fields[field].name))
        field++;
    if (field == FIELD_COUNT)
        return refuse(reader, "a replay has no such line", line);
    if (reader->given[field])
        return refuse(reader, "this may be given only once", line);
    reader->given[field] = true;

    uint64_t *value = &reader->values[field];
    if (fields[field].choices)
        return read_choice(text, fields[field].choices, value) ||
               refuse(reader, "unknown name", line);
    if (!read_number(text, fields[field].base, fields[field].most, value)) {
        char *problem = text_format("expected a whole number up to %" PRIu64, fields[field].most);
        refuse(reader, problem, line);
        free(problem);
        return false;
    }
    if (field == FIELD_WEIGHT && *value && *value < 1000)
        return refuse(reader, "the weight is in thousandths, from 1000, or 0 for the default",
                      line);
    if (field == FIELD_FORMAT && *value != RECORDING_FORMAT_VERSION)
        return refuse(reader, "this format needs a newer Hounded", line);
    return true;
}

/* The record of a tick, counted from 1. */
static struct recorded_tick *tick_at(struct recording *recording, int tick)
{
    size_t known = recording->tick_capacity;
    if ((size_t)tick > known) {
        recording->ticks = memory_reserve(recording->ticks, &recording->tick_capacity, (size_t)tick,
                                          sizeof *recording->ticks);
        memset(recording->ticks + known, 0,
               (recording->tick_capacity - known) * sizeof *recording->ticks);
    }
    return &recording->ticks[tick - 1];
}

static bool read_tick(struct span *rest, int *tick)
{
    struct span word;
    uint64_t value = 0;
    bool read = span_next_word(rest, &word) && read_number(word, 10, RECORDING_MAX_TICKS, &value);
    *tick = (int)value;
    return read;
}

static bool read_key(struct reader *reader, struct span line, struct span rest)
{
    int tick;
    uint64_t command;
    if (!read_tick(&rest, &tick) || !read_choice(span_trim(rest), game_command_names, &command))
        return refuse(
            reader, "expected a tick within 4 hours, then up, right, down, left, barricade or wait",
            line);
    if (tick <= reader->last_key)
        return refuse(reader, "keys must come in the order of their ticks, from tick 1", line);
    reader->last_key = tick;
    tick_at(reader->recording, tick)->command = (uint8_t)command;
    return true;
}

static bool read_checks(struct reader *reader, struct span line, struct span rest)
{
    struct recording *recording = reader->recording;
    int tick;
    if (!read_tick(&rest, &tick) || tick != recording->tick_count + 1)
        return refuse(reader, "these checks do not follow on from the ones before", line);
    for (struct span word; span_next_word(&rest, &word);) {
        uint64_t check;
        if (!read_number(word, 16, UINT16_MAX, &check))
            return refuse(reader, "a check is four hexadecimal digits", word);
        if (recording->tick_count == RECORDING_MAX_TICKS)
            return refuse(reader, "past the limit of 4 hours of ticks", word);
        tick_at(recording, ++recording->tick_count)->check = (uint16_t)check;
    }
    return true;
}

static bool add_level_line(struct reader *reader, struct span text)
{
    for (; reader->level_lines < reader->line - 1; reader->level_lines++)
        reader->level_text[reader->level_size++] = '\n';
    /* An indent in place of "level: " makes a finding's column that of the replay too. */
    char *line = reader->level_text + reader->level_size;
    memset(line, ' ', LEVEL_INDENT);
    memcpy(line + LEVEL_INDENT, text.start, text.size);
    reader->level_size += LEVEL_INDENT + text.size;
    return true;
}

static bool read_line(struct reader *reader, struct span line)
{
    struct span key = {0}, value = {0};
    bool is_pair = span_split_pair(line, &key, &value);
    if (!reader->given[FIELD_FORMAT] && !(is_pair && span_is(key, fields[FIELD_FORMAT].name)))
        return error_set(
            reader->error,
            "%s is not a replay: one starts with 'hounded-replay: %d', in UTF-8, and is "
            "made by 'hounded play LEVEL --record FILE'",
            reader->name, RECORDING_FORMAT_VERSION);
    if (!is_pair)
        return refuse(reader, "expected 'key: value'", line);
    if (span_is(key, "level"))
        return add_level_line(reader, value);
    if (span_is(key, "key"))
        return read_key(reader, line, value);
    if (span_is(key, "check"))
        return read_checks(reader, line, value);
    return read_field(reader, line, key, value);
}

static bool read_level(struct reader *reader)
{
    struct level_file *file =
        level_read(reader->name, reader->level_text, reader->level_size, LEVEL_NEED_PLAYER);
    bool usable = level_file_usable(file, reader->error);
    reader->recording->level = file->level;
    file->level = NULL;
    level_file_free(file);
    return usable;
}

static bool finish(struct reader *reader)
{
    struct recording *recording = reader->recording;
    const uint64_t *values = reader->values;
    if (!reader->given[FIELD_FORMAT])
        return error_set(reader->error, "%s is empty, and so is not a replay", reader->name);
    for (int field = 0; field < FIELD_COUNT; field++)
        if (!reader->given[field])
            return error_set(reader->error, "%s has no '%s:' line; was it cut short?", reader->name,
                             fields[field].name);
    int ticks = (int)values[FIELD_TICKS];
    if (recording->tick_count != ticks || reader->last_key > ticks)
        return error_set(reader->error,
                         "%s has %d ticks, but checks up to tick %d and keys up to %d",
                         reader->name, ticks, recording->tick_count, reader->last_key);

    recording->rules_version = (int)values[FIELD_RULES];
    recording->options = (struct game_options){
        .seed = values[FIELD_SEED],
        .difficulty = (enum difficulty)values[FIELD_DIFFICULTY],
        .turn_based = values[FIELD_MODE] != 0,
        .planner = {.algorithm = (enum algorithm)values[FIELD_ALGO],
                    .heuristic = (enum heuristic_kind)values[FIELD_HEURISTIC],
                    .moves = values[FIELD_MOVES] ? 8 : 4,
                    .weight = (int)values[FIELD_WEIGHT]},
    };
    recording->end =
        (struct recorded_end){(enum game_phase)values[FIELD_RESULT], (int)values[FIELD_SCORE],
                              (int64_t)values[FIELD_TIME], values[FIELD_END]};
    return read_level(reader);
}

struct recording *recording_read(const char *name, const char *bytes, size_t size,
                                 struct error *error)
{
    struct reader reader = {.name = name, .error = error};
    reader.recording = memory_new(1, sizeof *reader.recording);
    reader.level_text = memory_new(size + 1, 2);
    struct lines lines = lines_start(bytes, size);
    bool good = true;
    for (struct span line; good && lines_next(&lines, &line);) {
        reader.line = lines.number;
        line = span_trim(line);
        if (line.size && !level_line_is_comment(line))
            good = read_line(&reader, line);
    }
    good = good && finish(&reader);
    free(reader.level_text);
    if (good)
        return reader.recording;
    recording_free(reader.recording);
    return NULL;
}

struct recording *recording_load(const char *path, struct error *error)
{
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, error);
    if (!bytes)
        return NULL;
    struct recording *recording = recording_read(file_label(path), bytes, size, error);
    free(bytes);
    return recording;
}
