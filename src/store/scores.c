/* The scores file: one record a line, in columns, with the name last because it may hold blanks. */
#include "store/scores.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/header.h"
#include "replay/recording.h"
#include "store/stored.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *const score_kind_names[] = {"level",        "daily",       "endless", "puzzle",
                                        "daily-puzzle", "past-puzzle", nullptr};
static const char *const origin_names[] = {"own", "shipped", nullptr};

enum score_column {
    COLUMN_KIND,
    COLUMN_ID,
    COLUMN_DIFFICULTY,
    COLUMN_PACE,
    COLUMN_POINTS,
    COLUMN_MILLISECONDS,
    COLUMN_STARS,
    COLUMN_MAZES,
    COLUMN_ORIGIN,
    COLUMN_COUNT,
};

static const struct field_spec columns[COLUMN_COUNT] = {
    {"kind", FIELD_CHOICE, .choices = score_kind_names},
    {"id", FIELD_INTEGER, .most = INT64_MAX},
    {"difficulty", FIELD_CHOICE, .choices = difficulty_names},
    {"pace", FIELD_CHOICE, .choices = recording_mode_names},
    {"points", FIELD_INTEGER, .most = INT64_MAX},
    {"milliseconds", FIELD_INTEGER, .most = INT64_MAX},
    {"stars", FIELD_INTEGER, .most = SCORE_MAX_STARS},
    {"mazes", FIELD_INTEGER, .most = INT_MAX},
    {"origin", FIELD_CHOICE, .choices = origin_names},
};

enum { NEVER_WON = -1 };       /* written as "-" */
enum { CHALLENGE_SIGN = '+' }; /* follows the stars */
enum { CLEAN_SIGN = '/' };     /* follows the time, before that of the best clean win */

static uint64_t hash_field(const char *name, int value)
{
    char text[80];
    snprintf(text, sizeof text, "%s=%d", name, value);
    return hash_bytes(HASH_START, text, strlen(text));
}

uint64_t score_level_id(const struct level *level)
{
    uint64_t id = hash_bytes(hash_field("width", level->width), level->tiles,
                             (size_t)level->width * level->height);
    /* A sum of the rules that are set: a new key, or a new order of keys, changes no old id. */
    for (int number = 0; number < LEVEL_RECORD; number++) {
        int key = LEVEL_TEXT_COUNT + number;
        if (!header_is_default(level, key))
            id += hash_field(header_keys[key].name, level->numbers[number]);
    }
    /* 53 bits, which a JSON reader holds exactly. */
    return (id ^ id >> 53) & ((UINT64_C(1) << 53) - 1);
}

static int compare_records(const void *first, const void *second)
{
    const struct score_key *a = &((const struct score *)first)->key;
    const struct score_key *b = &((const struct score *)second)->key;
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return ((int)a->difficulty - (int)b->difficulty) * 2 + a->turn_based - b->turn_based;
}

/*
 * Of the records with one key, the first gives the name. Progress is counted by a shipped level's,
 * so that comes first, and then a renamed level's new one.
 */
static int compare_for_merging(const void *first, const void *second)
{
    const struct score *a = first, *b = second;
    int order = compare_records(a, b);
    if (!order)
        order = b->shipped - a->shipped;
    if (!order)
        order = b->unsaved - a->unsaved;
    return order ? order : strcmp(a->name, b->name);
}

static void improve(struct score *best, const struct score *other)
{
    if (other->won && (!best->won || other->milliseconds < best->milliseconds))
        best->milliseconds = other->milliseconds;
    int64_t clean = other->clean_milliseconds;
    if (clean && (!best->clean_milliseconds || clean < best->clean_milliseconds))
        best->clean_milliseconds = clean;
    best->won |= other->won;
    best->met_challenge |= other->met_challenge;
    best->unsaved |= other->unsaved;
    best->points = other->points > best->points ? other->points : best->points;
    best->stars = other->stars > best->stars ? other->stars : best->stars;
    best->mazes = other->mazes > best->mazes ? other->mazes : best->mazes;
}

/* Sorts the table and leaves one record for each key. */
static void merge(struct scores *scores)
{
    if (!scores->count)
        return;
    qsort(scores->records, scores->count, sizeof *scores->records, compare_for_merging);
    size_t last = 0;
    for (size_t i = 1; i < scores->count; i++)
        if (compare_records(&scores->records[last], &scores->records[i]) == 0)
            improve(&scores->records[last], &scores->records[i]);
        else
            scores->records[++last] = scores->records[i];
    scores->count = last + 1;
}

/* Cuts a name between characters, and replaces control characters. */
static void set_name(struct score *record, struct span name)
{
    struct buffer safe;
    text_write_safely(buffer_open(&safe), name.start, name.size);
    buffer_close(&safe);
    size_t size = safe.size < SCORE_NAME_SIZE ? safe.size : SCORE_NAME_SIZE - 1;
    while ((safe.bytes[size] & 0xc0) == 0x80)
        size--;
    name = span_trim((struct span){safe.bytes, size});
    snprintf(record->name, sizeof record->name, "%.*s", (int)name.size, name.start);
    free(safe.bytes);
}

/* Three stars need a clean win, which is taken to be the quickest unless its time is stated. */
static int64_t unstated_clean_time(const struct score *record)
{
    return record->stars == SCORE_MAX_STARS ? record->milliseconds : 0;
}

static void append(struct scores *scores, const int64_t values[COLUMN_COUNT], bool met_challenge,
                   int64_t clean_time, struct span name)
{
    scores->records = memory_reserve(scores->records, &scores->capacity, scores->count + 1,
                                     sizeof *scores->records);
    struct score *record = &scores->records[scores->count++];
    bool won = values[COLUMN_MILLISECONDS] != NEVER_WON;
    *record = (struct score){
        .key = {(enum score_kind)values[COLUMN_KIND], (uint64_t)values[COLUMN_ID],
                (enum difficulty)values[COLUMN_DIFFICULTY], values[COLUMN_PACE]},
        .shipped = values[COLUMN_ORIGIN],
        .won = won,
        .met_challenge = met_challenge,
        .points = values[COLUMN_POINTS],
        .milliseconds = won ? values[COLUMN_MILLISECONDS] : 0,
        .stars = (int)values[COLUMN_STARS],
        .mazes = (int)values[COLUMN_MAZES],
    };
    record->clean_milliseconds = clean_time > 0 ? clean_time : unstated_clean_time(record);
    set_name(record, name);
}

/* Held to each column's range, so that no result can make a file that would not read back. */
static void to_columns(const struct score *record, int64_t values[COLUMN_COUNT])
{
    const int64_t given[COLUMN_COUNT] = {
        record->key.kind,       (int64_t)record->key.id, record->key.difficulty,
        record->key.turn_based, record->points,          record->milliseconds,
        record->stars,          record->mazes,           record->shipped,
    };
    for (int i = 0; i < COLUMN_COUNT; i++) {
        bool too_large = !columns[i].choices && given[i] > columns[i].most;
        values[i] = given[i] < 0 ? 0 : too_large ? columns[i].most : given[i];
    }
    if (!record->won)
        values[COLUMN_MILLISECONDS] = NEVER_WON;
}

static bool read_record(void *scores, struct span line, struct error *error)
{
    int64_t values[COLUMN_COUNT], clean_time = 0;
    bool met_challenge = false;
    for (int i = 0; i < COLUMN_COUNT; i++) {
        struct span word;
        span_next_word(&line, &word);
        if (i == COLUMN_STARS && word.size > 1 && word.start[word.size - 1] == CHALLENGE_SIGN) {
            met_challenge = true;
            word.size--;
        }
        const char *sign =
            i == COLUMN_MILLISECONDS ? memchr(word.start, CLEAN_SIGN, word.size) : nullptr;
        size_t before = sign ? (size_t)(sign - word.start) : 0;
        if (sign &&
            field_read(&columns[i], (struct span){sign + 1, word.size - before - 1}, &clean_time))
            word.size = before;
        if (i == COLUMN_MILLISECONDS && span_is(word, "-"))
            values[i] = NEVER_WON;
        else if (!field_read(&columns[i], word, &values[i]))
            return error_set(error, "column %d (%s) is %s", i + 1, columns[i].name,
                             word.size ? "not valid" : "missing");
    }
    append(scores, values, met_challenge, clean_time, span_trim(line));
    return true;
}

static void write_records(void *contents, FILE *stream)
{
    struct scores *scores = contents;
    merge(scores);
    for (size_t row = 0; row < scores->count; row++) {
        int64_t values[COLUMN_COUNT];
        const struct score *record = &scores->records[row];
        to_columns(record, values);
        for (int i = 0; i < COLUMN_COUNT; i++) {
            fputs(values[i] == NEVER_WON ? "-" : field_write(&columns[i], values[i]).text, stream);
            if (i == COLUMN_MILLISECONDS &&
                record->clean_milliseconds != unstated_clean_time(record))
                fprintf(stream, "%c%" PRId64, CLEAN_SIGN, record->clean_milliseconds);
            if (i == COLUMN_STARS && record->met_challenge)
                fputc(CHALLENGE_SIGN, stream);
            fputc(' ', stream);
        }
        fprintf(stream, "%s\n", record->name);
    }
}

static const struct stored_format format = {
    FOLDER_DATA,
    "scores",
    .version = 1,
    .heading = "kind id difficulty pace points milliseconds stars mazes origin name",
    .read_line = read_record,
    .write_rest = write_records,
};

bool scores_load(struct scores *scores, struct error *error)
{
    *scores = (struct scores){};
    bool loaded = stored_load(&format, scores, error);
    merge(scores);
    return loaded;
}

void scores_free(struct scores *scores)
{
    free(scores->records);
    *scores = (struct scores){};
}

const struct score *scores_find(const struct scores *scores, struct score_key key)
{
    if (!scores->count)
        return nullptr;
    return bsearch(&(struct score){.key = key}, scores->records, scores->count,
                   sizeof *scores->records, compare_records);
}

struct score_standing scores_standing(const struct scores *scores, struct score_key key,
                                      const char *shipped_name)
{
    struct score_standing standing = {.best = scores_find(scores, key)};
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *record = &scores->records[i];
        bool same_name = shipped_name && record->shipped && strcmp(record->name, shipped_name) == 0;
        if (!record->won || record->key.kind != key.kind ||
            (record->key.id != key.id && !same_name))
            continue;
        if (!standing.any_win || record->stars > standing.any_win->stars)
            standing.any_win = record;
        if (record->key.difficulty == key.difficulty && record->key.turn_based == key.turn_based &&
            record->stars > standing.stars)
            standing.stars = record->stars;
    }
    return standing;
}

bool scores_add(struct scores *scores, const struct score *result, struct error *error)
{
    int64_t values[COLUMN_COUNT];
    to_columns(result, values);
    append(scores, values, result->met_challenge, result->clean_milliseconds,
           (struct span){result->name, strnlen(result->name, SCORE_NAME_SIZE)});
    scores->records[scores->count - 1].unsaved = true;
    return scores_save(scores, error);
}

bool scores_save(struct scores *scores, struct error *error)
{
    bool due = false;
    for (size_t i = 0; i < scores->count; i++)
        due |= scores->records[i].unsaved;
    bool saved = !due || stored_update(&format, scores, error);
    merge(scores);
    for (size_t i = 0; saved && i < scores->count; i++)
        scores->records[i].unsaved = false;
    return saved;
}
