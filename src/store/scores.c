/* The scores file: one record a line, in columns, with the name last because it may hold blanks. */
#include "store/scores.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/stored.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

const char *const score_kind_names[] = {"level", "daily", "endless", NULL};
const char *const score_pace_names[] = {"real-time", "turn-based", NULL};
static const char *const origin_names[] = {"own", "shipped", NULL};

enum column {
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
    {"pace", FIELD_CHOICE, .choices = score_pace_names},
    {"points", FIELD_INTEGER, .most = INT64_MAX},
    {"milliseconds", FIELD_INTEGER, .most = INT64_MAX},
    {"stars", FIELD_INTEGER, .most = SCORE_MAX_STARS},
    {"mazes", FIELD_INTEGER, .most = INT_MAX},
    {"origin", FIELD_CHOICE, .choices = origin_names},
};

enum { NEVER_WON = -1 }; /* written as "-" */

static int compare_keys(const struct score_key *a, const struct score_key *b)
{
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->id != b->id)
        return a->id < b->id ? -1 : 1;
    return ((int)a->difficulty - (int)b->difficulty) * 2 + a->turn_based - b->turn_based;
}

static int compare_records(const void *first, const void *second)
{
    const struct score *a = first, *b = second;
    return compare_keys(&a->key, &b->key);
}

/* Of two records with one key, a shipped level's name comes first: progress is counted by it. */
static int compare_for_merging(const void *first, const void *second)
{
    const struct score *a = first, *b = second;
    int order = compare_records(a, b);
    if (!order)
        order = b->shipped - a->shipped;
    return order ? order : strcmp(a->name, b->name);
}

static void improve(struct score *best, const struct score *other)
{
    if (other->won && (!best->won || other->milliseconds < best->milliseconds))
        best->milliseconds = other->milliseconds;
    best->won = best->won || other->won;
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

static void append(struct scores *scores, const int64_t values[COLUMN_COUNT], struct span name)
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
        .points = values[COLUMN_POINTS],
        .milliseconds = won ? values[COLUMN_MILLISECONDS] : 0,
        .stars = (int)values[COLUMN_STARS],
        .mazes = (int)values[COLUMN_MAZES],
    };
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

static bool read_record(void *scores, const struct stored *file, struct span line,
                        struct error *error)
{
    if (!file->has_version)
        return stored_reject(file, error, "the first line should be 'hounded-scores: %d'",
                             file->format->version);
    int64_t values[COLUMN_COUNT];
    for (int i = 0; i < COLUMN_COUNT; i++) {
        struct span word;
        span_next_word(&line, &word);
        if (i == COLUMN_MILLISECONDS && span_is(word, "-"))
            values[i] = NEVER_WON;
        else if (!field_read(&columns[i], word, &values[i]))
            return stored_reject(file, error, "column %d (%s) is %s", i + 1, columns[i].name,
                                 word.size ? "not valid" : "missing");
    }
    append(scores, values, span_trim(line));
    return true;
}

static const struct stored_format format = {FOLDER_DATA, "scores", 1, read_record};

static bool write_records(const struct scores *scores, const char *path, struct error *error)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    stored_write_version(stream, &format);
    fputc(';', stream);
    for (int i = 0; i < COLUMN_COUNT; i++)
        fprintf(stream, " %s", columns[i].name);
    fputs(" name\n", stream);
    for (size_t row = 0; row < scores->count; row++) {
        int64_t values[COLUMN_COUNT];
        to_columns(&scores->records[row], values);
        for (int i = 0; i < COLUMN_COUNT; i++)
            fprintf(stream, "%s ",
                    values[i] == NEVER_WON ? "-" : field_write(&columns[i], values[i]).text);
        fprintf(stream, "%s\n", scores->records[row].name);
    }
    buffer_close(&text);
    bool written = text.size <= FILE_LIMIT
                       ? file_replace(path, text.bytes, text.size, error)
                       : error_set(error, "%.800s is full: the limit is 32 MiB a file", path);
    free(text.bytes);
    return written;
}

bool scores_load(struct scores *scores, struct error *error)
{
    *scores = (struct scores){0};
    struct stored file;
    bool loaded = stored_open(&file, &format, false, scores, error);
    stored_close(&file);
    merge(scores);
    return loaded;
}

void scores_free(struct scores *scores)
{
    free(scores->records);
    *scores = (struct scores){0};
}

const struct score *scores_find(const struct scores *scores, struct score_key key)
{
    if (!scores->count)
        return NULL;
    return bsearch(&(struct score){.key = key}, scores->records, scores->count,
                   sizeof *scores->records, compare_records);
}

bool scores_has_won(const struct scores *scores, const char *shipped_name)
{
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *record = &scores->records[i];
        if (record->shipped && record->won && strcmp(record->name, shipped_name) == 0)
            return true;
    }
    return false;
}

bool scores_add(struct scores *scores, const struct score *result, struct error *error)
{
    int64_t values[COLUMN_COUNT];
    to_columns(result, values);
    append(scores, values, (struct span){result->name, strnlen(result->name, SCORE_NAME_SIZE)});
    struct score added = scores->records[scores->count - 1];

    struct stored file;
    bool understood = stored_open(&file, &format, true, scores, error);
    merge(scores);
    /* A renamed level takes its new name, since the campaign's progress is counted by name. */
    struct score *record = scores->records + (scores_find(scores, added.key) - scores->records);
    if (added.shipped == record->shipped)
        memcpy(record->name, added.name, sizeof added.name);
    bool saved = understood && write_records(scores, file.path, error);
    stored_close(&file);
    return saved;
}
