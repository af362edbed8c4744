/* From bytes to a checked level: the encoding, the format's reader, then the checker. */
#include "level/format/read.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

static void (*const format_readers[])(struct reader *reader) = {
    [LEVEL_MAZE] = reader_read_rows,
    [LEVEL_MATRIX] = reader_read_matrix,
    [LEVEL_MOVINGAI] = reader_read_movingai,
    [LEVEL_LAYOUT] = reader_read_rows,
};

/* Saving as UTF-8 mends the whole file, so only the first stray byte is reported. */
static void check_encoding(struct level_file *file)
{
    const char *stray = text_find_stray_byte(file->bytes, file->size);
    if (!stray)
        return;
    struct lines lines = lines_start(file->bytes, file->size);
    struct span line = {stray, 0};
    while (lines_next(&lines, &line) && line.start + line.size <= stray)
        continue;
    findings_error(&file->findings, position_in_file(lines.number, syntax_column(line, stray)),
                   "byte 0x%02X is not UTF-8 text; save the file as UTF-8", (unsigned char)*stray);
}

/* A file that belongs to another command would get a finding on every line, and none of use. */
static const char *describe_wrong_kind_of_file(const struct level_file *file)
{
    if (memchr(file->bytes, '\0', file->size))
        return "this is a binary or UTF-16 file, with NUL bytes in it; "
               "a level is text saved as UTF-8";
    struct lines lines = lines_start(file->bytes, file->size);
    struct span line = {"", 0}, key, value;
    while (lines_next(&lines, &line) && !span_trim(line).size)
        continue;
    if (span_split_pair(line, &key, &value) && span_is(key, "hounded-replay"))
        return "this is a replay, not a level; show it with 'hounded replay FILE'";
    if (span_next_word(&line, &key) && span_is(key, "version") && strstr(file->bytes, ".map"))
        return "this is a scenario, not a level; run it with 'hounded path MAP --scen FILE'";
    return NULL;
}

static void read_text(struct level_file *file, enum level_need need)
{
    check_encoding(file);
    struct reader reader = {file, level_new(0, 0), &file->findings,
                            .lines = lines_start(file->bytes, file->size)};
    reader.level->format = syntax_detect((struct span){file->bytes, file->size});
    format_readers[reader.level->format](&reader);
    if (reader.is_refused) {
        level_free(reader.level);
        return;
    }
    file->level = reader.level;
    if (file->level->height)
        file->summary = level_check(file->level, need, &file->findings);
    else
        findings_error(&file->findings, position_nowhere(),
                       "%s; a level needs rows of tiles, such as '#@.*.>#'",
                       file->size ? "the map is empty" : "the file is empty, with no map");
}

/* The checker knows places on the map; the author needs lines and columns. */
static void locate(const struct level_file *file, struct position *at)
{
    if (at->line)
        return;
    struct point place = at->place.x < 0 ? (struct point){0, 0} : at->place;
    at->line = file->row_lines ? file->row_lines[place.y] : 1;
    at->column = file->indent + place.x + 1;
}

/* The result owns `bytes`. */
static struct level_file *read_bytes(const char *name, char *bytes, size_t size,
                                     enum level_need need)
{
    struct level_file *file = memory_new(1, sizeof *file);
    *file = (struct level_file){.name = text_format("%s", name), .bytes = bytes, .size = size};
    const char *refusal = describe_wrong_kind_of_file(file);
    if (refusal)
        findings_error(&file->findings, position_nowhere(), "%s", refusal);
    else
        read_text(file, need);
    for (size_t i = 0; i < file->findings.count; i++)
        locate(file, &file->findings.items[i].at);
    findings_sort(&file->findings);
    return file;
}

struct level_file *level_read(const char *name, const char *bytes, size_t size,
                              enum level_need need)
{
    char *copy = memory_new(size + 1, 1);
    return read_bytes(name, size ? memcpy(copy, bytes, size) : copy, size, need);
}

struct level_file *level_open(const char *path, enum level_need need, struct error *error)
{
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, error);
    if (!bytes)
        return NULL;
    struct level_file *file = read_bytes(file_label(path), bytes, size, need);
    file->path = strcmp(path, "-") != 0 ? text_format("%s", path) : NULL;
    return file;
}

void level_file_free(struct level_file *file)
{
    if (!file)
        return;
    level_free(file->level);
    findings_clear(&file->findings);
    free(file->row_lines);
    free(file->bytes);
    free(file->path);
    free(file->name);
    free(file);
}

void level_file_print(const struct level_file *file, FILE *stream)
{
    /* A line of a binary file would tell nothing. */
    bool is_binary = !file->level && memchr(file->bytes, '\0', file->size);
    findings_print(&file->findings, file->name,
                   (struct span){file->bytes, is_binary ? 0 : file->size}, stream);
}

bool level_file_usable(const struct level_file *file, struct error *error)
{
    for (size_t i = 0; i < file->findings.count; i++) {
        if (file->findings.items[i].severity == SEVERITY_ERROR) {
            char *description = finding_describe(&file->findings.items[i], file->name);
            error_set(error, "%s", description);
            free(description);
            return false;
        }
    }
    return true;
}
