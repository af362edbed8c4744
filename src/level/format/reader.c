/* The parts of a level file that all formats share: comments, blank lines and the header. */
#include "level/format/reader.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

struct position reader_position(const struct reader *reader, struct span line, const char *byte)
{
    return position_in_file(reader->lines.number, syntax_column(line, byte));
}

/*
 * Authors have used some keys' words for notes, as in "goal: reach the exit". A value that the key
 * cannot take is such a note, unless it is a slip of the pen or the level is a puzzle.
 */
static bool is_note(const struct level *level, const struct field_spec *key, struct span value)
{
    static const char *const words[] = {"mode",   "goal",      "steps",   "bounty",
                                        "record", "challenge", "palette", "ties"};
    bool may_be_note = false;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        may_be_note |= strcmp(key->name, words[i]) == 0;
    if (!may_be_note || !value.size || level_is_puzzle(level))
        return false;
    struct span first;
    span_cut(&value, ';', &first);
    if (key->type == FIELD_LIST)
        span_cut(&(struct span){first.start, first.size}, ',', &first);
    first = span_trim(first);
    struct phrase word = phrase_format("%.*s", span_quoted_size(first), first.start);
    for (const char *const *choice = key->choices; choice && *choice; choice++)
        if ((*word.text | 0x20) == **choice &&
            3 * (text_distance(word.text, *choice) - 1) <= (int)strlen(*choice))
            return false;
    int64_t number;
    return key->choices || !field_read(key, first, &number);
}

static void read_key(struct reader *reader, struct span line, struct span name, struct span value)
{
    struct position at = reader_position(reader, line, name.start);
    int key = header_find(name);
    if (key < 0 && reader->map_line) {
        findings_error(
            reader->findings, at,
            "this is not a row of the map, since ':' is no tile; move a header key above "
            "the map, or start a comment with ';'");
        return;
    }
    if (key < 0) {
        /* Finding the nearest key is slow, so it is skipped for a warning that is only counted. */
        bool is_kept = reader->findings->warnings < FINDINGS_KEPT;
        findings_warn(reader->findings, at, "unknown key '%.*s' is ignored; did you mean '%s'?",
                      span_quoted_size(name), name.start,
                      header_keys[is_kept ? header_nearest(name) : 0].name);
        return;
    }
    const struct field_spec *known = &header_keys[key];
    int *first_line = &reader->file->key_lines[key];
    if (!reader->map_line && is_note(reader->level, known, value)) {
        findings_warn(
            reader->findings, reader_position(reader, line, value.start),
            "%s cannot be '%.*s', so this line is ignored; write %s, or put ';' before a note",
            known->name, span_quoted_size(value), value.start, field_expected(known).text);
        return;
    }
    if (reader->map_line)
        findings_error(reader->findings, at,
                       "'%s' comes after the map began on line %d; move it above the map",
                       known->name, reader->map_line);
    if (*first_line && known->type != FIELD_LINES) {
        findings_error(reader->findings, at, "'%s' was already given on line %d; keep one of them",
                       known->name, *first_line);
        return;
    }
    if (!*first_line)
        *first_line = reader->lines.number;

    struct error error;
    const char *before = known->type == FIELD_LINES ? reader->level->texts[key] : NULL;
    char *text = text_format("%s\n%.*s", before ? before : "", (int)value.size, value.start);
    if (!header_set(reader->level, key, span_from_text(before ? text : text + 1), &error))
        findings_error(reader->findings, reader_position(reader, line, value.start), "%s",
                       error.message);
    free(text);
}

/* A row may start with ';' in a table, or hold a ';' or a ':' that the legend names. */
static bool is_row_despite(const struct reader *reader, struct span line, char punctuation)
{
    if (punctuation == ';' && reader->form.is_table && reader->form.separator == ';')
        return detect_could_be_row(line) ||
               (line.size == 2 && reader->marks[line.start[1] & 0x7f].symbol);
    bool is_row = reader->marks[(int)punctuation].is_named;
    for (size_t i = 0; is_row && i < line.size; i++)
        is_row = (unsigned char)line.start[i] >= 0x80 || reader->marks[(int)line.start[i]].symbol;
    return is_row;
}

bool reader_next(struct reader *reader, struct span *whole)
{
    while (!reader->is_refused && lines_next(&reader->lines, whole)) {
        struct span line = span_trim_end(*whole), name, value;
        if (!whole->size || reader->lines.number == reader->form.size.number ||
            syntax_is_wrapping(line) ||
            (level_line_is_comment(line) && !is_row_despite(reader, line, ';')))
            continue;
        if (!level_line_is_header(line, &name, &value) || is_row_despite(reader, line, ':')) {
            reader->last_line = reader->line;
            reader->line = line;
            return true;
        }
        reader->key_line = reader->lines.number;
        if (reader->findings->errors < FINDINGS_KEPT)
            read_key(reader, line, name, value);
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

void reader_report_prose(struct reader *reader, struct span line, int number)
{
    struct span text = span_trim(line), word = {text.start, 0};
    struct position at = position_in_file(number, syntax_column(line, text.start));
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
