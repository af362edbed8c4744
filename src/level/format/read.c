/* From bytes to a checked level: the encoding, the format's reader, then the checker. */
#include "level/format/read.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

/* Saving as UTF-8 mends the whole file, so only the first stray byte is reported. */
static void check_encoding(struct level_file *file)
{
    const char *stray = text_find_stray_byte(file->bytes, file->size);
    if (!stray)
        return;
    struct lines lines = level_file_lines(file);
    struct span line = {stray, 0};
    while (lines_next(&lines, &line) && line.start + line.size <= stray)
        continue;
    findings_error(&file->findings, position_in_file(lines.number, syntax_column(line, stray)),
                   "byte 0x%02X is not UTF-8 text; save the file as UTF-8", (unsigned char)*stray);
}

/* In a comment or a header they are only text, and are shown as such. */
static bool has_colour_codes(const struct level_file *file)
{
    if (!memchr(file->bytes, '\033', file->size))
        return false;
    struct lines lines = level_file_lines(file);
    for (struct span line, key, value; lines_next(&lines, &line);) {
        const char *escape = memchr(line.start, '\033', line.size);
        if (escape && escape[1] == '[' && !level_line_is_comment(line) &&
            !level_line_is_header(line, &key, &value))
            return true;
    }
    return false;
}

/* A file that belongs to another command would get a finding on every line, and none of use. */
static const char *describe_wrong_kind_of_file(const struct level_file *file)
{
    if (memchr(file->bytes, '\0', file->size))
        return "this is a binary or UTF-16 file, with NUL bytes in it; "
               "a level is text saved as UTF-8";
    if (has_colour_codes(file))
        return "this file has a terminal's colour codes in it; save the map again with colour off";
    struct lines lines = level_file_lines(file);
    struct span line = {"", 0}, key, value;
    while (lines_next(&lines, &line) && !span_trim(line).size)
        continue;
    if (span_split_pair(line, &key, &value) && span_is(key, "hounded-replay"))
        return "this is a replay, not a level; show it with 'hounded replay FILE'";
    if (span_next_word(&line, &key) && span_is(key, "version") && strstr(file->bytes, ".map"))
        return "this is a scenario, not a level; run it with 'hounded path MAP --scen FILE'";
    return NULL;
}

/* Reads the header and cuts the map into cells, in place of any earlier attempt. */
static void read_cells(struct reader *reader, struct level_file *file, bool seeks_size)
{
    level_free(reader->level);
    findings_clear(&file->findings);
    free(file->row_lines);
    file->row_lines = NULL;
    memset(file->key_lines, 0, sizeof file->key_lines);
    struct form form = detect_form(level_file_lines(file), file->legend, seeks_size);
    *reader = (struct reader){file,
                              level_new(0, 0),
                              &file->findings,
                              form,
                              level_file_lines(file),
                              .line = {"", 0},
                              .is_recut = form.size.number};
    reader->level->format = form.format;
    marks_start(reader);
    if (form.format == LEVEL_MOVINGAI)
        reader_read_movingai(reader);
    else if (form.is_table)
        reader_read_table(reader);
    else
        reader_read_rows(reader);
}

/* A line of numbers that is not the map's size is its first row, if it could be one. */
static void check_size_line(struct reader *reader)
{
    const struct size_line *size = &reader->form.size;
    int width = reader->level->width, height = reader->level->height;
    if (size->number && !size->side_count)
        findings_error(reader->findings, position_in_file(size->number, 1),
                       "this line is no part of the map; remove it, or start it with ';' to make "
                       "it a comment");
    if (!size->side_count || (size->sides[0] == width && size->sides[1] == height) ||
        (size->sides[0] == height && size->sides[1] == width))
        return;
    bool is_matrix = reader->form.format == LEVEL_MATRIX;
    size_t tiles = strspn(size->text.start, is_matrix ? "01" : "123456789,");
    if (!height || tiles >= size->text.size ||
        (size->side_count == 2 ? is_matrix && width == 2 : (size_t)width == size->text.size))
        read_cells(reader, reader->file, false);
    else
        findings_error(reader->findings, position_in_file(size->number, 1),
                       "this line gives the size as %d by %d, but the map has %d rows of %d cells; "
                       "correct the line or remove it",
                       size->sides[0], size->sides[1], height, width);
}

static void read_map(struct level_file *file, enum level_need need)
{
    struct reader *reader = memory_new(1, sizeof *reader);
    read_cells(reader, file, file->legend);
    check_size_line(reader);
    if (!reader->is_refused && reader->level->height)
        marks_translate(reader, need);
    if (reader->form.hides_table && !reader->is_refused)
        findings_warn(&file->findings, position_nowhere(),
                      "under a header, commas are mud; if they separate the tiles, remove the "
                      "header and run 'hounded convert'");
    if (reader->is_refused)
        level_free(reader->level);
    else
        file->level = reader->level;
    free(reader);
}

/* The checker knows places on the map; the author needs lines and columns. */
static void locate_findings(struct level_file *file, size_t first)
{
    for (size_t i = first; i < file->findings.count; i++) {
        struct position *at = &file->findings.items[i].at,
                        found = position_in_file(file->lines_before + 1, 1);
        if (file->row_lines)
            found = reader_locate(file, at->place.x < 0 ? (struct point){0, 0} : at->place);
        *at = at->line ? *at : (struct position){found.line, found.column, at->place};
    }
    if (file->findings.count > first)
        findings_sort(&(struct findings){.items = file->findings.items + first,
                                         .count = file->findings.count - first});
}

/* The result owns `bytes`. With NULL for `legend`, nothing is guessed. */
static struct level_file *read_bytes(const char *name, char *bytes, size_t size, int lines_before,
                                     const char *legend, enum level_need need)
{
    struct level_file *file = memory_new(1, sizeof *file);
    *file = (struct level_file){.name = text_format("%s", name),
                                .bytes = bytes,
                                .size = size,
                                .lines_before = lines_before,
                                .pitch = 1};
    file->legend = legend ? text_format("%s", legend) : NULL;
    const char *refusal = describe_wrong_kind_of_file(file);
    if (refusal) {
        findings_error(&file->findings, position_nowhere(), "%s", refusal);
    } else {
        read_map(file, need);
        check_encoding(file);
    }
    locate_findings(file, 0);

    /* What is wrong with the whole may follow from what was misread, so it comes after that. */
    size_t read = file->findings.count;
    if (file->level && !file->level->height)
        findings_error(&file->findings, position_nowhere(),
                       "%s; a level needs rows of tiles, such as '#@.*.>#'",
                       size ? "the map is empty" : "the file is empty, with no map");
    else if (file->level && !file->is_doubtful)
        file->summary = level_check(file->level, need, &file->findings);
    locate_findings(file, read);
    return file;
}

struct level_file *level_import_part(const char *name, struct span part, int lines_before,
                                     const char *legend, enum level_need need)
{
    char *copy = memory_new(part.size + 1, 1);
    if (part.size)
        memcpy(copy, part.start, part.size);
    return read_bytes(name, copy, part.size, lines_before, legend, need);
}

struct level_file *level_import(const char *name, const char *bytes, size_t size,
                                const char *legend, enum level_need need)
{
    return level_import_part(name, (struct span){bytes, size}, 0, legend, need);
}

struct level_file *level_read(const char *name, const char *bytes, size_t size,
                              enum level_need need)
{
    return level_import(name, bytes, size, NULL, need);
}

struct level_file *level_open_with(const char *path, const char *legend, enum level_need need,
                                   struct error *error)
{
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, error);
    if (!bytes)
        return NULL;
    struct level_file *file = read_bytes(file_label(path), bytes, size, 0, legend, need);
    file->path = strcmp(path, "-") != 0 ? text_format("%s", path) : NULL;
    return file;
}

const struct level *level_file_seen_from(const struct level_file *file, struct point start)
{
    return file->water && level_at(file->water, start) == '.' ? file->water : file->level;
}

void level_file_free(struct level_file *file)
{
    if (!file)
        return;
    level_free(file->level);
    level_free(file->water);
    free(file->legend);
    free(file->advice);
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
    struct lines source = is_binary ? lines_start("", 0) : level_file_lines(file);
    findings_print(&file->findings, file->name, source, file->advice, stream);
}

bool level_file_usable(const struct level_file *file, struct error *error)
{
    for (size_t i = 0; i < file->findings.count; i++) {
        if (file->findings.items[i].severity == SEVERITY_ERROR) {
            char *description = finding_describe(&file->findings.items[i], file->name);
            error_set(error, "%s%s%s", description, file->advice ? "; " : "",
                      file->advice ? file->advice : "");
            free(description);
            return false;
        }
    }
    return true;
}
