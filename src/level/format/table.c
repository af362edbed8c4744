/*
 * A table: a 0/1 matrix or tiles, as a spreadsheet saves them or as they stand in a program.
 *
 * The cells are read as one sequence. Beside it stands each way in which the text could be cutting
 * that sequence into rows: by brackets, by lines, by quotes or by semicolons. The first way that
 * gives several rows is the one meant.
 */
#include "base/memory.h"
#include "base/number.h"
#include "level/format/reader.h"

#include <stdlib.h>

enum divider { BY_BRACKET, BY_LINE, BY_QUOTE, BY_SEMICOLON, DIVIDER_COUNT };

enum role { ROLE_CELL, ROLE_BLANK, ROLE_SEPARATOR, ROLE_QUOTE, ROLE_BRACKET, ROLE_ROW_END };

struct division {
    int count; /* one more than the limit means too many */
    int first_cells[GRID_MAX_SIDE + 1];
    struct position places[GRID_MAX_SIDE + 1];
};

struct table {
    struct reader *reader;
    bool is_matrix, has_quotes, is_in_call;
    uint8_t roles[UCHAR_MAX + 1]; /* by byte */
    unsigned char empty;          /* the token of an empty cell */
    unsigned char *cells;
    int cell_count;
    int depth, deepest, lists; /* of brackets, and of those that are not round */
    unsigned dividers;         /* a bit for each one met since the last cell */
    struct division divisions[DIVIDER_COUNT];

    struct span rest; /* of the line being read */
    int column;
};

static void assign_role(struct table *table, const char *bytes, enum role role)
{
    for (; *bytes; bytes++)
        table->roles[(unsigned char)*bytes] = (uint8_t)role;
}

/* Where commas do not separate, they are mud or a decimal comma. */
static void assign_roles(struct table *table)
{
    const struct form *form = &table->reader->form;
    assign_role(table, " \t", ROLE_BLANK);
    assign_role(table, "\"", ROLE_QUOTE);
    if (table->is_matrix || form->is_enclosed) {
        assign_role(table, "'", ROLE_QUOTE);
        assign_role(table, "([{}])", ROLE_BRACKET);
        assign_role(table, ";", ROLE_ROW_END);
    }
    if (form->is_enclosed)
        assign_role(table, ",", ROLE_SEPARATOR);
    if (form->separator != ' ')
        table->roles[(int)form->separator] = ROLE_SEPARATOR;
}

static inline enum role next_role(const struct table *table)
{
    unsigned char byte = (unsigned char)*table->rest.start;
    if (byte < 0x80)
        return (enum role)table->roles[byte];
    bool is_curly = strncmp(table->rest.start, "\xe2\x80", 2) == 0 &&
                    syntax_is_one_of(table->rest.start[2], "\x98\x99\x9c\x9d");
    return is_curly                                    ? ROLE_QUOTE
           : strncmp(table->rest.start, "\xc2\xa0", 2) ? ROLE_CELL
                                                       : ROLE_BLANK;
}

static inline void step(struct table *table)
{
    if ((unsigned char)*table->rest.start < 0x80)
        table->rest = span_after(table->rest, 1);
    else
        syntax_take_character(&table->rest);
    table->column++;
}

/* Skips "int grid[5][5] =" and "np.array", which come before the first cell. */
static const char *skip_declaration(const struct table *table, struct span line)
{
    const char *start = line.start, *end = line.start + line.size;
    for (const char *byte = start; byte < end && !syntax_is_one_of(*byte, "#%/"); byte++)
        if ((*byte == '=' || *byte == ':') && (table->is_matrix || strchr(" \t\r\n([{", byte[1])))
            start = byte + 1;
    const char *byte = start;
    while (byte < end && (syntax_is_one_of(*byte, " \t._!") || (*byte >= 'a' && *byte <= 'z')))
        byte++;
    return byte < end && syntax_is_one_of(*byte, "([{") ? byte : start;
}

/* Notes where a cell stands, if it starts a row or is the first of its kind. */
static void note_place(struct table *table, struct token *token, int column)
{
    struct level_file *file = table->reader->file;
    struct position at = position_in_file(table->reader->lines.number, column);
    token->first = token->first.line ? token->first : at;
    /* The first two cells stand for all, when a finding about the map needs a column. */
    if (table->cell_count == 0)
        file->indent = column - 1;
    else if (table->cell_count == 1 && column > file->indent + 1)
        file->pitch = column - 1 - file->indent;
    for (; table->dividers; table->dividers &= table->dividers - 1) {
        struct division *division = &table->divisions[__builtin_ctz(table->dividers)];
        if (division->count > GRID_MAX_SIDE)
            continue;
        division->first_cells[division->count] = table->cell_count;
        division->places[division->count++] = at;
    }
}

static inline void add_cell(struct table *table, unsigned char number, int column)
{
    struct token *token = &table->reader->tokens[number];
    if (table->dividers || !token->first.line || table->cell_count == 1)
        note_place(table, token, column);
    table->cells[table->cell_count++] = number;
}

/* Nearly all of a large matrix is 0 or 1 between two separators, so a run of those is taken at
 * once. */
static void add_digits(struct table *table, char separator)
{
    const char *text = table->rest.start, *next = text;
    unsigned char *cell = table->cells + table->cell_count;
    while (next[0] == separator && (next[1] | 1) == '1' && next[2] == separator) {
        *cell++ = (unsigned char)next[1];
        next += 2;
    }
    table->cell_count = (int)(cell - table->cells);
    table->column += (int)(next - text);
    table->rest = span_after(table->rest, (size_t)(next - text));
}

/* A whole number without an ending that changes nothing, as in "1.", "0,00" and "1.0e+00". */
static struct span without_zero_fraction(struct span word)
{
    const char *text = word.start;
    size_t whole = strspn(text, "-0123456789"), size = whole;
    if (size < word.size && syntax_is_one_of(text[size], ".,"))
        size += 1 + strspn(text + size + 1, "0");
    if (size < word.size && syntax_is_one_of(text[size], "eE") && text[size + 1] == '+')
        size += 2 + strspn(text + size + 2, "0");
    return whole && size == word.size ? (struct span){text, whole} : word;
}

/* A comment of Python, MATLAB or C. '#' needs a blank after it, or "#N/A" would hide a row. */
static bool is_comment(struct span word)
{
    return span_is(word, "#") || span_is(word, "%") || strncmp(word.start, "//", 2) == 0;
}

/* What numpy and PyTorch print after the cells. */
static bool is_afterword(struct span word)
{
    return strncmp(word.start, "dtype=", 6) == 0 || strncmp(word.start, "shape=", 6) == 0 ||
           strncmp(word.start, "device=", 7) == 0;
}

static bool has_no_more_cells(struct table *table)
{
    struct span rest = table->rest;
    int column = table->column;
    while (table->rest.size && next_role(table) != ROLE_CELL)
        step(table);
    bool has_none = !table->rest.size || syntax_is_one_of(*table->rest.start, "#%/");
    table->rest = rest;
    table->column = column;
    return has_none;
}

/* A word that is a whole row, as "010" or "#@ >#" is. */
static void add_characters(struct table *table, struct span word, int column)
{
    table->dividers |= 1U << BY_QUOTE;
    while (word.size) {
        add_cell(table, tokens_find(table->reader, syntax_take_character(&word)), column++);
        /* A digit is its own token, so a run of them is copied. */
        size_t digits = table->is_matrix && table->cell_count > 1 ? strspn(word.start, "01") : 0;
        memcpy(table->cells + table->cell_count, word.start, digits);
        table->cell_count += (int)digits;
        column += (int)digits;
        word = span_after(word, digits);
    }
}

static bool is_known(struct table *table, struct span word)
{
    return (word.size <= 4 && syntax_length(word) == 1) ||
           legend_find(table->reader->file->legend, word) || span_is(word, "true") ||
           span_is(word, "false");
}

/* Skips the name in "array([0, 1])". In "np.int64(0)" the brackets go too, as they make no row. */
static bool skip_call(struct table *table, struct span word)
{
    if (word.size < 2 || !table->depth || *table->rest.start != '(')
        return false;
    table->is_in_call = strncmp(word.start, "np.", 3) == 0 && !strchr("([", table->rest.start[1]);
    return true;
}

/* Reads a cell, or a row of them. False if the rest of the line is not part of the table. */
static bool read_word(struct table *table, bool is_first, bool is_quoted)
{
    struct reader *reader = table->reader;
    struct span word = {table->rest.start, 0};
    int column = table->column;
    /* Between quotes, a blank or a comma is a tile. */
    bool is_verbatim = is_quoted && !table->is_matrix;
    size_t digits = strspn(word.start, "01");
    table->rest = span_after(table->rest, digits);
    table->column += (int)digits;
    while (table->rest.size &&
           (is_verbatim ? next_role(table) != ROLE_QUOTE : next_role(table) == ROLE_CELL))
        step(table);
    word.size = (size_t)(table->rest.start - word.start);
    if (word.size == 1 && (*word.start == '0' || *word.start == '1')) {
        add_cell(table, (unsigned char)*word.start, column);
        if (table->is_matrix && table->cell_count > 1)
            add_digits(table, reader->form.separator);
        return true;
    }
    if (!is_quoted &&
        (is_afterword(word) || (is_comment(word) && (table->is_matrix || table->has_quotes))))
        return false;

    if (!is_quoted && skip_call(table, word))
        return true;
    struct span cell = table->is_matrix ? without_zero_fraction(word) : word;
    bool is_listed =
        table->rest.size > 1 && next_role(table) == ROLE_SEPARATOR && table->rest.start[1] != ' ';
    bool is_cell = is_known(table, cell);
    if (!is_cell && is_first && !is_quoted && !is_listed && !table->depth &&
        reader_is_prose(reader)) {
        reader_report_prose(reader);
        return false;
    }
    if (!is_cell && ((is_quoted && table->lists == 1) || (is_first && has_no_more_cells(table))))
        add_characters(table, word, column);
    else
        add_cell(table, tokens_find(reader, cell), column);
    return true;
}

static void read_bracket(struct table *table, char bracket)
{
    table->dividers |= table->is_in_call ? 0 : 1U << BY_BRACKET;
    table->is_in_call &= bracket != ')';
    table->depth += syntax_is_one_of(bracket, "([{") ? 1 : -1;
    table->lists += syntax_is_one_of(bracket, "[{") - syntax_is_one_of(bracket, "]}");
    table->deepest = table->depth > table->deepest ? table->depth : table->deepest;
}

/*
 * Whether the field before a closing bracket is a cell, and not what follows a last comma. It is if
 * it is quoted, or as wide as a tile and its padding: "[#,@, ]" and "[#, @,  ]", but not "[#, @,
 * ]".
 */
static bool ends_with_cell(const struct table *table, int width, int last_width)
{
    if (table->is_matrix || !syntax_is_one_of(*table->rest.start, ")]}") || last_width < 0)
        return false;
    return table->has_quotes ? syntax_is_one_of(table->rest.start[-1], "'\"")
                             : width >= clamp(last_width, 1, 2);
}

static void read_line(struct table *table, struct span line)
{
    bool declares = !table->cell_count && (table->is_matrix || table->reader->form.is_enclosed);
    const char *start = declares ? skip_declaration(table, line) : line.start;
    table->rest = span_after(line, (size_t)(start - line.start));
    table->column = syntax_column(line, start);
    table->dividers |= 1U << BY_LINE;

    /* What the field holds so far, while it has no cell. There is none between two lists. */
    unsigned char field = table->deepest ? 0 : table->empty;
    bool is_quoted = false, is_first = true, is_separated = false, is_in_list = false;
    int field_start = 0, last_width = -1; /* in columns; -1 unless a field of this list is past */
    while (table->rest.size) {
        enum role role = next_role(table);
        if (role == ROLE_CELL || (is_quoted && !table->is_matrix && role != ROLE_QUOTE)) {
            if (!read_word(table, is_first, is_quoted))
                return;
            field = 0;
            is_first = false;
            continue;
        }
        if (role == ROLE_SEPARATOR) {
            if (field)
                add_cell(table, field, table->column);
            field = table->empty;
            is_separated = true;
            last_width = is_in_list ? table->column - field_start : -1;
            field_start = table->column + 1;
        } else if (role == ROLE_BLANK) {
            field = field && !table->is_matrix && *table->rest.start != '\t' ? ' ' : field;
        } else if (role == ROLE_QUOTE) {
            is_quoted = !is_quoted;
            table->has_quotes = table->reader->form.is_enclosed;
        } else if (role == ROLE_BRACKET) {
            if (field && ends_with_cell(table, table->column - field_start, last_width))
                add_cell(table, field, table->column - 1);
            read_bracket(table, *table->rest.start);
            is_in_list = syntax_is_one_of(*table->rest.start, "([{");
            field = is_in_list ? table->empty : 0;
            field_start = table->column + 1;
            last_width = -1;
        } else if (table->depth > 0) {
            table->dividers |= 1U << BY_SEMICOLON;
        }
        step(table);
    }
    if (field && is_separated && !table->deepest)
        add_cell(table, field, table->column);
}

static int row_length(const struct table *table, const struct division *division, int y)
{
    return (y + 1 < division->count ? division->first_cells[y + 1] : table->cell_count) -
           division->first_cells[y];
}

static const struct division *choose_division(const struct table *table)
{
    const struct division *lines = &table->divisions[BY_LINE];
    for (int divider = 0; divider < DIVIDER_COUNT; divider++) {
        const struct division *division = &table->divisions[divider];
        /* Brackets round every cell are not rows, except in a column: [[0],[1]]. */
        bool is_column = divider == BY_BRACKET && table->deepest > 1 && lines->count == 1;
        if (division->count > 1 &&
            (division == lines || is_column || row_length(table, division, 0) > 1))
            return division;
    }
    return lines;
}

/* Finds the columns that hold something. Empty ones at the sides are a spreadsheet's margins. */
static void find_margins(const struct table *table, const struct division *division, int *left,
                         int *right)
{
    int shortest = INT_MAX;
    for (int y = 0; y < division->count; y++) {
        const unsigned char *row = table->cells + division->first_cells[y];
        int first = 0, end = row_length(table, division, y);
        shortest = end < shortest ? end : shortest;
        while (end && row[end - 1] == table->empty)
            end--;
        while (first < end && row[first] == table->empty)
            first++;
        *left = end && first < *left ? first : *left;
        *right = end > *right ? end : *right;
    }
    /* In brackets, or once the legend names empty cells, a column counts if every row has it. */
    if (division->count && (table->deepest || table->reader->tokens[table->empty].is_named)) {
        *left = 0;
        *right = shortest > *right ? shortest : *right;
    }
}

static void build_map(struct table *table, const struct division *division)
{
    struct reader *reader = table->reader;
    int left = INT_MAX, right = 0, height = division->count;
    find_margins(table, division, &left, &right);
    if (!right || !reader_allows(reader, height, division->places[GRID_MAX_SIDE], "tall") ||
        !reader_allows(reader, right - left, division->places[0], "wide"))
        return;
    reader_make_map(reader, right - left, height);
    /* The length that most rows have, found by letting each row outvote one that differs. */
    int usual = 0;
    for (int y = 0, votes = 0; y < height; y++) {
        int length = clamp(row_length(table, division, y), left, right) - left;
        usual = votes ? usual : length;
        votes += length == usual ? 1 : -1;
    }
    for (int y = 0; y < height; y++) {
        int length = clamp(row_length(table, division, y), left, right) - left;
        if (length != usual)
            findings_error(reader->findings, division->places[y],
                           "this row has %d cells and others have %d; make all rows equally long%s",
                           length, usual,
                           y ? "" : ", or remove this one if it is no part of the map");
        reader->file->row_lines[y] = division->places[y].line;
        if (length)
            memcpy(reader->level->tiles + y * reader->level->width,
                   table->cells + division->first_cells[y] + left, (size_t)length);
    }
    reader->file->indent += left * reader->file->pitch;
}

/* A spreadsheet's empty row is a blank line, unless the legend gives empty cells a meaning. */
static bool is_empty_row(const struct table *table, struct span line)
{
    const char padding[] = {table->reader->form.separator, '"', '\0'};
    /* Blanks between tabs are a row of floor. */
    if (!table->is_matrix && memmem(line.start, line.size, " \t ", 3))
        return false;
    line = span_trim(line);
    return strspn(line.start, padding) >= line.size &&
           !table->reader->tokens[table->empty].is_named;
}

void reader_read_table(struct reader *reader)
{
    struct table *table = memory_new(1, sizeof *table);
    table->reader = reader;
    table->is_matrix = reader->form.format == LEVEL_MATRIX;
    table->empty = tokens_find(reader, span_from_text(""));
    table->cells = memory_resize(nullptr, reader->file->size + 1, 1);
    table->dividers = (1U << DIVIDER_COUNT) - 1;
    assign_roles(table);
    for (struct span line; reader_next(reader, &line);) {
        /* Where '#' is a tile, a remark that starts with one does not start with a word. */
        if (!table->is_matrix && !reader->form.is_enclosed && strncmp(line.start, "# ", 2) == 0 &&
            reader_is_prose(reader))
            reader_report_prose(reader);
        else if (!is_empty_row(table, line))
            read_line(table, line);
        reader->map_line = table->divisions[BY_LINE].places[0].line;
    }
    reader->is_recut = true;
    build_map(table, choose_division(table));
    free(table->cells);
    free(table);
}
