/*
 * The text of a replay, read and written.
 *
 * A replay file is `key: value` lines. `level`, `key` and `check` are repeated; each of the others
 * stands once. Nothing in it is trusted.
 */
#include "base/field.h"
#include "base/memory.h"
#include "level/format/read.h"
#include "level/format/write.h"
#include "replay/recording.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static_assert(RECORDING_MAX_HOURS == 24, "the messages below name the limit");

enum { LEVEL_INDENT = sizeof "level: " - 1, CHECKS_IN_A_LINE = 15 };

/* The lines that stand once. */
enum {
    LINE_FORMAT,
    LINE_RULES,
    LINE_SEED,
    LINE_DIFFICULTY,
    LINE_MODE,
    LINE_ALGO,
    LINE_HEURISTIC,
    LINE_WEIGHT,
    LINE_MOVES,
    LINE_TIES, /* may be left out */
    LINE_TICKS,
    LINE_RESULT,
    LINE_TIME,
    LINE_SCORE,
    LINE_END,
    LINE_COUNT,
};

static const struct field_spec fields[LINE_COUNT] = {
    [LINE_FORMAT] = {"hounded-replay", FIELD_UNSIGNED, .most = INT32_MAX},
    [LINE_RULES] = {"rules", FIELD_UNSIGNED, .most = INT32_MAX},
    [LINE_SEED] = {"seed", FIELD_UNSIGNED, .most = (int64_t)UINT64_MAX},
    [LINE_DIFFICULTY] = {"difficulty", FIELD_CHOICE, .choices = difficulty_names},
    [LINE_MODE] = {"mode", FIELD_CHOICE, .choices = recording_mode_names},
    [LINE_ALGO] = {"algo", FIELD_CHOICE, .choices = algorithm_names},
    [LINE_HEURISTIC] = {"heuristic", FIELD_CHOICE, .choices = heuristic_names},
    [LINE_WEIGHT] = {"weight", FIELD_UNSIGNED, .most = PLANNER_MAX_WEIGHT},
    [LINE_MOVES] = {"moves", FIELD_CHOICE, .choices = header_move_names},
    [LINE_TIES] = {"ties", FIELD_CHOICE, .choices = ties_names},
    [LINE_TICKS] = {"ticks", FIELD_UNSIGNED, .most = RECORDING_MAX_TICKS},
    [LINE_RESULT] = {"result", FIELD_CHOICE, .choices = game_phase_names},
    [LINE_TIME] = {"time", FIELD_UNSIGNED, .most = RECORDING_MAX_TICKS},
    [LINE_SCORE] = {"score", FIELD_UNSIGNED, .most = INT32_MAX},
    [LINE_END] = {"end", FIELD_HEX, .most = (int64_t)UINT64_MAX},
};

/* The parts of the `key` and `check` lines. */
static const struct field_spec tick_field = {.type = FIELD_UNSIGNED, .most = RECORDING_MAX_TICKS};
static const struct field_spec command_field = {.type = FIELD_CHOICE,
                                                .choices = game_command_names};
static const struct field_spec check_field = {.type = FIELD_HEX, .most = UINT16_MAX};

struct replay_reader {
    const char *name;
    struct error *error;
    int line;
    struct recording *recording; /* `tick_count` is the last tick that has a check */
    int64_t values[LINE_COUNT];
    bool given[LINE_COUNT];
    int last_key;
    char *level_text; /* with each line at the number that it has in the replay */
    size_t level_size;
    int level_lines;
};

static bool refuse(const struct replay_reader *reader, const char *problem, struct span text)
{
    return error_set(reader->error, "%s:%d: %s: '%.*s'", reader->name, reader->line, problem,
                     span_quoted_size(text), text.start);
}

static bool read_field(struct replay_reader *reader, struct span line, struct span key,
                       struct span text)
{
    int field = field_find(fields, LINE_COUNT, key);
    if (field < 0)
        return refuse(reader, "a replay has no such line", line);
    if (reader->given[field])
        return refuse(reader, "this may be given only once", line);
    reader->given[field] = true;

    int64_t *value = &reader->values[field];
    if (!field_read(&fields[field], text, value)) {
        struct error problem;
        error_set(&problem, "expected %s", field_expected(&fields[field]).text);
        return refuse(reader, fields[field].choices ? "unknown name" : problem.message, line);
    }
    if (field == LINE_WEIGHT && *value && *value < 1000)
        return refuse(reader, "the weight is in thousandths, from 1000, or 0 for the default",
                      line);
    if (field == LINE_FORMAT && *value != RECORDING_FORMAT_VERSION)
        return refuse(reader, "this format needs a newer Hounded", line);
    return true;
}

/* The record of a tick, counted from 1. */
static struct recorded_tick *tick_at(struct recording *recording, int64_t tick)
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

static bool read_tick(struct span *rest, int64_t *tick)
{
    struct span word;
    return span_next_word(rest, &word) && field_read(&tick_field, word, tick);
}

static bool read_key(struct replay_reader *reader, struct span line, struct span rest)
{
    int64_t tick, command;
    if (!read_tick(&rest, &tick) || !field_read(&command_field, span_trim(rest), &command))
        return refuse(
            reader,
            "expected a tick within 24 hours, then up, right, down, left, barricade or wait", line);
    if (tick <= reader->last_key)
        return refuse(reader, "keys must come in the order of their ticks, from tick 1", line);
    reader->last_key = (int)tick;
    tick_at(reader->recording, tick)->command = (enum game_command)command;
    return true;
}

static bool read_checks(struct replay_reader *reader, struct span line, struct span rest)
{
    struct recording *recording = reader->recording;
    int64_t tick;
    if (!read_tick(&rest, &tick) || tick != recording->tick_count + 1)
        return refuse(reader, "these checks do not follow on from the ones before", line);
    for (struct span word; span_next_word(&rest, &word);) {
        int64_t check;
        if (!field_read(&check_field, word, &check))
            return refuse(reader, "a check is four hexadecimal digits", word);
        if (recording->tick_count == RECORDING_MAX_TICKS)
            return refuse(reader, "past the limit of 24 hours of ticks", word);
        tick_at(recording, ++recording->tick_count)->check = (uint16_t)check;
    }
    return true;
}

static bool add_level_line(struct replay_reader *reader, struct span text)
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

static bool is_format_line(struct span line)
{
    struct span key, value;
    return span_split_pair(line, &key, &value) && span_is(key, fields[LINE_FORMAT].name);
}

bool recording_starts_text(const char *text)
{
    struct lines lines = lines_start(text, strlen(text));
    for (struct span line; lines_next(&lines, &line);)
        if (span_trim(line).size && !level_line_is_comment(line))
            return is_format_line(line);
    return false;
}

static bool read_line(struct replay_reader *reader, struct span line)
{
    if (!reader->given[LINE_FORMAT] && !is_format_line(line))
        return error_set(
            reader->error,
            "%s is not a replay: one starts with 'hounded-replay: %d', in UTF-8, and is "
            "made by 'hounded play LEVEL --record FILE'",
            reader->name, RECORDING_FORMAT_VERSION);
    struct span key, value;
    if (!span_split_pair(line, &key, &value))
        return refuse(reader, "expected 'key: value'", line);
    if (span_is(key, "level"))
        return add_level_line(reader, value);
    if (span_is(key, "key"))
        return read_key(reader, line, value);
    if (span_is(key, "check"))
        return read_checks(reader, line, value);
    return read_field(reader, line, key, value);
}

static bool read_level(struct replay_reader *reader)
{
    struct level_file *file =
        level_read(reader->name, reader->level_text, reader->level_size, LEVEL_NEED_PLAYER);
    bool usable = level_file_usable(file, reader->error);
    reader->recording->level = file->level;
    file->level = nullptr;
    level_file_free(file);
    return usable;
}

static bool finish(struct replay_reader *reader)
{
    struct recording *recording = reader->recording;
    const int64_t *values = reader->values;
    if (!reader->given[LINE_FORMAT])
        return error_set(reader->error, "%s is empty, and so is not a replay", reader->name);
    for (int field = 0; field < LINE_COUNT; field++)
        if (!reader->given[field] && field != LINE_TIES)
            return error_set(reader->error, "%s has no '%s:' line; was it cut short?", reader->name,
                             fields[field].name);
    int ticks = (int)values[LINE_TICKS];
    if (recording->tick_count != ticks || reader->last_key > ticks)
        return error_set(reader->error,
                         "%s has %d ticks, but checks up to tick %d and keys up to %d",
                         reader->name, ticks, recording->tick_count, reader->last_key);

    recording->options = (struct game_options){
        .seed = (uint64_t)values[LINE_SEED],
        .difficulty = (enum difficulty)values[LINE_DIFFICULTY],
        .turn_based = values[LINE_MODE] != 0,
        .rules_version = (int)values[LINE_RULES],
        .planner = {.algorithm = (enum algorithm)values[LINE_ALGO],
                    .heuristic = (enum heuristic_kind)values[LINE_HEURISTIC],
                    .moves = values[LINE_MOVES] ? 8 : 4,
                    .weight = (int)values[LINE_WEIGHT],
                    .ties = (enum ties)values[LINE_TIES]},
    };
    recording->end =
        (struct recorded_end){(enum game_phase)values[LINE_RESULT], (int)values[LINE_SCORE],
                              values[LINE_TIME], (uint64_t)values[LINE_END]};
    return read_level(reader);
}

/* Two comments mean something, if they hold a number from 0 to 3. */
static void read_comment(struct recording *recording, struct span comment)
{
    struct span key, value;
    int64_t number;
    if (!span_split_pair(comment, &key, &value) || !span_to_integer(value, 0, 3, &number))
        return;
    if (span_is(key, "stars"))
        recording->stars = (int)number;
    if (span_is(key, "hints"))
        recording->hints = (enum hints)number;
}

struct recording *recording_read(const char *name, const char *bytes, size_t size,
                                 struct error *error)
{
    struct replay_reader reader = {.name = name, .error = error};
    reader.recording = memory_new(1, sizeof *reader.recording);
    reader.recording->stars = RECORDING_STARS_UNSAID;
    reader.recording->hints = HINTS_UNSAID;
    reader.level_text = memory_new(size + 1, 2);
    struct lines lines = lines_start(bytes, size);
    bool good = true;
    for (struct span line; good && lines_next(&lines, &line);) {
        reader.line = lines.number;
        line = span_trim(line);
        if (level_line_is_comment(line))
            read_comment(reader.recording, span_after(line, 1));
        else if (line.size)
            good = read_line(&reader, line);
    }
    good = good && finish(&reader);
    free(reader.level_text);
    if (good)
        return reader.recording;
    recording_free(reader.recording);
    return nullptr;
}

static void write_header(const struct recording *recording, FILE *stream)
{
    const struct game_options *options = &recording->options;
    fprintf(stream, "hounded-replay: %d\nrules: %d\nseed: %" PRIu64 "\ndifficulty: %s\nmode: %s\n",
            RECORDING_FORMAT_VERSION, options->rules_version, options->seed,
            difficulty_names[options->difficulty], recording_mode_names[options->turn_based]);
    fprintf(stream, "algo: %s\nheuristic: %s\nweight: %d\nmoves: %d\n",
            algorithm_names[options->planner.algorithm],
            heuristic_names[options->planner.heuristic], options->planner.weight,
            options->planner.moves);
    if (options->planner.ties != TIES_NEWEST)
        fprintf(stream, "ties: %s\n", ties_names[options->planner.ties]);
}

static void write_level(const struct level *level, FILE *stream)
{
    char *text = level_write(level);
    struct lines lines = lines_start(text, strlen(text));
    for (struct span line; lines_next(&lines, &line);)
        if (line.size)
            fprintf(stream, "level: %.*s\n", (int)line.size, line.start);
    free(text);
}

static void write_ticks(const struct recording *recording, FILE *stream)
{
    for (int i = 0; i < recording->tick_count; i++)
        if (recording->ticks[i].command != COMMAND_NONE)
            fprintf(stream, "key: %d %s\n", i + 1, game_command_names[recording->ticks[i].command]);
    for (int i = 0; i < recording->tick_count; i++) {
        if (i % CHECKS_IN_A_LINE == 0)
            fprintf(stream, "\ncheck: %d", i + 1);
        fprintf(stream, " %04x", recording->ticks[i].check);
    }
}

char *recording_write(const struct recording *recording)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    write_header(recording, stream);
    fputc('\n', stream);
    write_level(recording->level, stream);
    fputc('\n', stream);
    write_ticks(recording, stream);
    const struct recorded_end *end = &recording->end;
    fprintf(stream, "\n\nticks: %d\nresult: %s\ntime: %" PRId64 "\nscore: %d\nend: %016" PRIx64,
            recording->tick_count, game_phase_names[end->phase], end->clock, end->score, end->hash);
    if (recording->stars != RECORDING_STARS_UNSAID)
        fprintf(stream, "\n; stars: %d", recording->stars);
    if (recording->hints != HINTS_UNSAID)
        fprintf(stream, "\n; hints: %d", recording->hints);
    fputc('\n', stream);
    return buffer_close(&buffer);
}
