/*
 * A 0/1 matrix, as tutorials print it or as it stands in a program.
 *
 * The cells are read as one sequence. Beside it stands each way in which the text could be cutting
 * that sequence into rows: by brackets, by lines, by quotes or by semicolons. The first way that
 * gives several rows is the one meant.
 */
#include "base/memory.h"
#include "level/format/reader.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

enum divider { BY_BRACKET, BY_LINE, BY_QUOTE, BY_SEMICOLON, DIVIDER_COUNT };

struct division {
    int count; /* one more than the limit means too many */
    int first_cells[GRID_MAX_SIDE + 1];
    struct position places[GRID_MAX_SIDE + 1];
};

struct matrix {
    struct reader *reader;
    char *cells;
    int cell_count;
    int depth, deepest; /* of brackets */
    unsigned dividers;  /* a bit for each one met since the last cell */
    struct division divisions[DIVIDER_COUNT];
};

/* Skips "int grid[5][5] =" and "np.array", which come before the first cell. */
static const char *skip_declaration(struct span line)
{
    const char *start = line.start, *end = line.start + line.size;
    for (const char *byte = start; byte < end && !syntax_is_one_of(*byte, "#%/"); byte++)
        if (*byte == '=' || *byte == ':')
            start = byte + 1;
    const char *byte = start;
    while (byte < end && (syntax_is_one_of(*byte, " \t._!") || (*byte >= 'a' && *byte <= 'z')))
        byte++;
    return byte < end && syntax_is_one_of(*byte, "([{") ? byte : start;
}

static void add_cell(struct matrix *matrix, char digit, int column)
{
    for (; matrix->dividers; matrix->dividers &= matrix->dividers - 1) {
        struct division *division = &matrix->divisions[__builtin_ctz(matrix->dividers)];
        if (division->count > GRID_MAX_SIDE)
            continue;
        division->first_cells[division->count] = matrix->cell_count;
        division->places[division->count++] =
            position_in_file(matrix->reader->lines.number, column);
    }
    matrix->cells[matrix->cell_count++] = digit == '1' ? '#' : '.';
}

/* The size of an ending that changes nothing, as in "1.", "0.00" and "1.0e+00"; otherwise 0. */
static size_t zero_fraction_size(const char *text)
{
    size_t size = text[0] == '.' ? 1 + strspn(text + 1, "0") : 0;
    if ((text[size] == 'e' || text[size] == 'E') && text[size + 1] == '+' && text[size + 2] == '0')
        size += 2 + strspn(text + size + 2, "0");
    return size && syntax_is_one_of(text[size], "123456789") ? 0 : size;
}

/* Notes what stands between cells. False for a character that has no place in a matrix. */
static bool read_divider(struct matrix *matrix, wchar_t code)
{
    if (code == ' ' || code == ',' || code == '\t' || code == 0xa0)
        return true;
    if (code == ';') {
        /* Only within brackets, as in MATLAB; in a spreadsheet's file it parts the cells. */
        matrix->dividers |= matrix->depth > 0 ? 1U << BY_SEMICOLON : 0;
    } else if (code == '\'' || code == '"' || (code >= 0x2018 && code <= 0x201d)) {
        matrix->dividers |= 1U << BY_QUOTE;
    } else if (code < 0x80 && syntax_is_one_of((char)code, "([{}])")) {
        matrix->dividers |= 1U << BY_BRACKET;
        matrix->depth += syntax_is_one_of((char)code, "([{") ? 1 : -1;
        matrix->deepest = matrix->depth > matrix->deepest ? matrix->depth : matrix->deepest;
    } else {
        return false;
    }
    return true;
}

/* A comment of Python, MATLAB or C. '#' needs a blank after it, or "#N/A" would hide a row. */
static bool starts_comment(struct span rest)
{
    if (rest.start[0] == '#' || rest.start[0] == '%')
        return rest.size == 1 || rest.start[1] == ' ';
    return rest.size > 1 && memcmp(rest.start, "//", 2) == 0;
}

static void read_line(struct matrix *matrix, struct span line)
{
    struct reader *reader = matrix->reader;
    const char *start = matrix->cell_count ? line.start : skip_declaration(line);
    struct span rest = span_after(line, (size_t)(start - line.start));
    bool has_stray = false;
    matrix->dividers |= 1U << BY_LINE;
    for (int column = syntax_column(line, start); rest.size; column++) {
        if (starts_comment(rest))
            return;
        struct span character = syntax_take_character(&rest);
        if (*character.start == '0' || *character.start == '1') {
            add_cell(matrix, *character.start, column);
            size_t ending = zero_fraction_size(rest.start);
            rest = span_after(rest, ending);
            column += (int)ending;
            continue;
        }
        if (read_divider(matrix, syntax_decode(character)))
            continue;
        if (!has_stray && syntax_is_prose(line)) {
            reader_report_prose(reader, line, reader->lines.number);
            return;
        }
        has_stray = true;
        if (reader->findings->errors > FINDINGS_KEPT)
            return;
        findings_error(reader->findings, position_in_file(reader->lines.number, column),
                       "%s has no meaning in a 0/1 matrix; write 0 for floor and 1 for a wall",
                       syntax_quote(character).text);
        add_cell(matrix, '0', column);
    }
}

static int row_length(const struct matrix *matrix, const struct division *division, int y)
{
    return (y + 1 < division->count ? division->first_cells[y + 1] : matrix->cell_count) -
           division->first_cells[y];
}

static const struct division *choose_division(const struct matrix *matrix)
{
    const struct division *lines = &matrix->divisions[BY_LINE];
    for (int divider = 0; divider < DIVIDER_COUNT; divider++) {
        const struct division *division = &matrix->divisions[divider];
        /* Quotes or brackets round every cell are not rows, except in a column: [[0],[1]]. */
        bool is_column = divider == BY_BRACKET && matrix->deepest > 1 && lines->count == 1;
        if (division->count > 1 &&
            (division == lines || is_column || row_length(matrix, division, 0) > 1))
            return division;
    }
    return lines;
}

static void build_map(struct matrix *matrix, const struct division *division)
{
    struct reader *reader = matrix->reader;
    if (!reader_allows(reader, division->count, division->places[GRID_MAX_SIDE], "tall"))
        return;
    /* The middle row is the least likely to be a heading or to have been cut short. */
    int width = 0, usual = row_length(matrix, division, (division->count - 1) / 2);
    for (int y = 0; y < division->count; y++) {
        int length = row_length(matrix, division, y);
        if (!reader_allows(reader, length, division->places[y], "wide"))
            return;
        if (length != usual)
            findings_error(reader->findings, division->places[y],
                           "this row has %d cells and others have %d; make all rows equally long",
                           length, usual);
        width = length > width ? length : width;
    }
    reader_make_map(reader, width, division->count);
    for (int y = 0; y < division->count; y++) {
        reader->file->row_lines[y] = division->places[y].line;
        memcpy(reader->level->tiles + y * width, matrix->cells + division->first_cells[y],
               row_length(matrix, division, y));
    }
}

void reader_read_matrix(struct reader *reader)
{
    struct matrix *matrix = memory_new(1, sizeof *matrix);
    matrix->reader = reader;
    matrix->cells = memory_resize(NULL, reader->file->size, 1);
    matrix->dividers = (1U << DIVIDER_COUNT) - 1;
    for (struct span line; reader_next(reader, &line);) {
        read_line(matrix, line);
        reader->map_line = matrix->divisions[BY_LINE].places[0].line;
    }
    if (matrix->cell_count)
        build_map(matrix, choose_division(matrix));
    free(matrix->cells);
    free(matrix);
}
