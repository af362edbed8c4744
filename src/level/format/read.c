/*
 * From bytes to a checked level: the lines that all formats share (comments and the header), then
 * the format's own reader, then the checker.
 */
#include "level/format/read.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"

#include <stdlib.h>
#include <string.h>

struct position reader_position(const struct reader *reader, const char *byte)
{
    return position_in_file(reader->lines.number, syntax_column(reader->line, byte));
}

/*
 * Authors have used some keys' words for notes, as in "goal: reach the exit". A value that such a
 * key has refused is a note, unless it starts with nearly one that it takes, or the level is a
 * puzzle.
 */
static bool is_note(const struct reader *reader, const struct field_spec *key, struct span value)
{
    if (reader->form.is_puzzle ||
        !strstr(" mode goal steps bounty record challenge palette optional ties ",
                phrase_format(" %s ", key->name).text))
        return false;
    size_t size = strcspn(value.start, ";,\r\n");
    value = span_trim((struct span){value.start, size < value.size ? size : value.size});
    struct phrase word = phrase_format("%.*s", span_quoted_size(value), value.start);
    for (const char *const *choice = key->choices; choice && *choice; choice++)
        if ((*word.text | 0x20) == **choice &&
            3 * (text_distance(word.text, *choice) - 1) <= (int)strlen(*choice))
            return false;
    int64_t number;
    return key->choices || !field_read(key, value, &number);
}

static void read_value(struct reader *reader, int key, struct span value)
{
    const struct field_spec *known = &header_keys[key];
    const char *before = known->type == FIELD_LINES ? reader->level->texts[key] : nullptr;
    char *text = text_format("%s\n%.*s", before ? before : "", (int)value.size, value.start);
    struct error error;
    bool is_set = header_set(reader->level, key, span_from_text(before ? text : text + 1), &error);
    free(text);
    struct position at = reader_position(reader, value.start);
    if (!is_set && is_note(reader, known, value)) {
        findings_warn(
            reader->findings, at,
            "%s cannot be '%.*s', so this line is ignored; write %s, or put ';' before a note",
            known->name, span_quoted_size(value), value.start, field_expected(known).text);
        return;
    }
    if (!is_set)
        findings_error(reader->findings, at, "%s", error.message);
    if (!reader->file->key_lines[key])
        reader->file->key_lines[key] = at.line;
}

static void read_key(struct reader *reader, struct span name, struct span value)
{
    struct findings *findings = reader->findings;
    struct position at = reader_position(reader, name.start);
    int key = header_find(name);
    if (key < 0 && reader->map_line)
        findings_error(
            findings, at,
            "this is not a row of the map, since ':' is no tile; move a header key above "
            "the map, or start a comment with ';'");
    else if (key <
             0) /* finding the nearest key is slow, so not for a warning that is only counted */
        findings_warn(
            findings, at, "unknown key '%.*s' is ignored; did you mean '%s'?",
            span_quoted_size(name), name.start,
            header_keys[findings->warnings < FINDINGS_KEPT ? header_nearest(name) : 0].name);
    if (key < 0)
        return;
    if (reader->map_line)
        findings_error(findings, at,
                       "'%s' comes after the map began on line %d; move it above the map",
                       header_keys[key].name, reader->map_line);
    if (reader->file->key_lines[key] && header_keys[key].type != FIELD_LINES)
        findings_error(findings, at, "'%s' was already given on line %d; keep one of them",
                       header_keys[key].name, reader->file->key_lines[key]);
    else
        read_value(reader, key, value);
}

/* A row may start with ';' in a table, or hold a ';' or a ':' that the legend names. */
static bool is_row_despite(const struct reader *reader, struct span line, char punctuation)
{
    if (punctuation == ';' && reader->form.is_table && reader->form.separator == ';')
        return detect_could_be_row(line) ||
               (line.size == 2 && reader->tokens[line.start[1] & 0x7f].symbol);
    bool is_row = reader->tokens[(int)punctuation].is_named;
    for (size_t i = 0; is_row && i < line.size; i++)
        is_row = (unsigned char)line.start[i] >= 0x80 || reader->tokens[(int)line.start[i]].symbol;
    return is_row;
}

bool reader_next(struct reader *reader, struct span *whole)
{
    while (!reader->is_refused && lines_next(&reader->lines, whole)) {
        struct span line = span_trim_end(*whole), name, value;
        if (!whole->size && reader->map_line && reader->form.format == LEVEL_MAZE)
            return true;
        if (!whole->size || reader->lines.number == reader->form.size.number ||
            syntax_is_wrapping(line) ||
            (level_line_is_comment(line) && !is_row_despite(reader, line, ';')))
            continue;
        reader->last_line = reader->line;
        reader->line = line;
        if (!level_line_is_header(line, &name, &value) || is_row_despite(reader, line, ':'))
            return true;
        reader->key_line = reader->lines.number;
        if (reader->findings->errors < FINDINGS_KEPT)
            read_key(reader, name, value);
        reader->line = reader->last_line; /* only lines of the map are neighbours */
    }
    return false;
}

/*
 * Words may happen to be as long as their neighbours, so they line up only as capitals do, or if
 * they are half made of the neighbour's characters.
 */
static bool lines_up(struct span line, struct span other)
{
    other = span_trim(other);
    if (other.size != line.size)
        return false;
    bool is_in_other[UCHAR_MAX + 1] = {false}, are_capitals = true, has_letter = false;
    size_t shared = 0;
    for (size_t i = 0; i < line.size; i++) {
        is_in_other[(unsigned char)other.start[i]] = true;
        are_capitals &= line.start[i] < 'a' || line.start[i] > 'z';
        has_letter |= syntax_is_letter(other.start[i]);
    }
    for (size_t i = 0; i < line.size; i++)
        shared += is_in_other[(unsigned char)line.start[i]];
    return 2 * shared >= line.size ||
           (!memchr(line.start, ' ', line.size) &&
            (!syntax_is_letter(*line.start) || (are_capitals && has_letter)));
}

bool reader_is_prose(const struct reader *reader)
{
    struct lines later = reader->lines;
    struct span line = span_trim(reader->line), next = {"", 0};
    if (!syntax_is_prose(line))
        return false;
    lines_next(&later, &next);
    return !lines_up(line, reader->last_line) && !lines_up(line, next);
}

void reader_report_prose(struct reader *reader)
{
    struct span text = span_trim(reader->line), word = {text.start, 0};
    struct position at = reader_position(reader, text.start);
    while (word.size < text.size && !strchr(" \t=", word.start[word.size]))
        word.size++;
    int key = header_find(word);
    if (key >= 0)
        findings_error(reader->findings, at, "a header key needs a colon; write '%s:'",
                       header_keys[key].name);
    else if (strchr("#/", text.start[0]))
        findings_error(reader->findings, at, "a comment starts with ';', not '%c'", text.start[0]);
    else if (reader->map_line || reader->file->key_lines[LEVEL_NAME])
        findings_error(reader->findings, at,
                       "this text is not a row of the map; start it with ';' to make it a comment");
    else
        findings_error(reader->findings, at,
                       "this looks like a title; put 'name:' before it, or ';' for a comment");
}

bool reader_allows(struct reader *reader, int64_t cells, struct position at, const char *excess)
{
    if (cells <= GRID_MAX_SIDE)
        return true;
    findings_error(reader->findings, at, "the map is too %s: the limit is %d x %d cells", excess,
                   GRID_MAX_SIDE, GRID_MAX_SIDE);
    reader->is_refused = true;
    return false;
}

void reader_make_map(struct reader *reader, int width, int height)
{
    struct level *level = reader->level;
    free(level->tiles);
    level->width = width;
    level->height = height;
    level->tiles = memory_new((size_t)width * (size_t)height, 1);
    reader->file->row_lines = memory_new(height, sizeof *reader->file->row_lines);
}

struct position reader_locate(const struct level_file *file, struct point place)
{
    return (struct position){file->row_lines[place.y], file->indent + place.x * file->pitch + 1,
                             place};
}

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
    return nullptr;
}

/* Reads the header and cuts the map into cells, in place of any earlier attempt. */
static void read_cells(struct reader *reader, struct level_file *file, bool seeks_size)
{
    level_free(reader->level);
    findings_clear(&file->findings);
    free(file->row_lines);
    file->row_lines = nullptr;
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
    tokens_start(reader);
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
    if (!size->number || (size->sides[0] == width && size->sides[1] == height) ||
        (size->sides[0] == height && size->sides[1] == width))
        return;
    bool is_matrix = reader->form.format == LEVEL_MATRIX;
    size_t tiles = strspn(size->text.start, is_matrix ? "01" : "123456789,");
    if (size->is_no_row && size->side_count < 2)
        findings_error(reader->findings, position_in_file(size->number, 1),
                       "this line is no part of the map; remove it, or start it with ';' to make "
                       "it a comment");
    else if (!height || tiles >= size->text.size ||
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
        tokens_translate(reader, need);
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

/* With NULL for `legend`, each character is the tile that it is. */
struct level_file *level_import_part(const char *name, struct span part, int lines_before,
                                     const char *legend, enum level_need need)
{
    struct level_file *file = memory_new(1, sizeof *file);
    *file = (struct level_file){.name = text_format("%s", name),
                                .bytes = memory_new(part.size + 1, 1),
                                .size = part.size,
                                .lines_before = lines_before,
                                .pitch = 1};
    if (part.size)
        memcpy(file->bytes, part.start, part.size);
    file->legend = legend ? text_format("%s", legend) : nullptr;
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
                       part.size ? "the map is empty" : "the file is empty, with no map");
    else if (file->level && !file->is_doubtful)
        file->summary = level_check(file->level, need, &file->findings);
    locate_findings(file, read);
    return file;
}

struct level_file *level_import(const char *name, const char *bytes, size_t size,
                                const char *legend, enum level_need need)
{
    return level_import_part(name, (struct span){bytes, size}, 0, legend, need);
}

struct level_file *level_read(const char *name, const char *bytes, size_t size,
                              enum level_need need)
{
    return level_import(name, bytes, size, nullptr, need);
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
    free(file->note);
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
    findings_print(&file->findings, file->name, source, file->note, stream);
}

bool level_file_usable(const struct level_file *file, struct error *error)
{
    for (size_t i = 0; i < file->findings.count; i++) {
        if (file->findings.items[i].severity == SEVERITY_ERROR) {
            char *description = finding_describe(&file->findings.items[i], file->name);
            error_set(error, "%s%s%s", description, file->note ? "; " : "",
                      file->note ? file->note : "");
            free(description);
            return false;
        }
    }
    return true;
}
