/*
 * Maps drawn with one character for each cell: .maze, Berkeley .lay and MovingAI .map.
 *
 * Blanks round the map are a margin, unless the map's floor is blank and runs out into them.
 */
#include "base/memory.h"
#include "base/number.h"
#include "level/format/reader.h"

#include <stdlib.h>

struct row {
    const unsigned char *cells; /* as tokens, with the blanks before and after the row */
    int line;
    int lead, end, length; /* to the first cell that is not blank, past the last, and in all */
};

struct rows {
    struct reader *reader;
    struct row *items; /* a blank row has an `end` of 0 */
    int count;
    unsigned char *spare; /* room for the cells of rows that are not their own tokens */
};

/* Whether each byte of a line is a tile, and so its own token. */
static bool is_plain(const bool is_tile[UCHAR_MAX + 1], struct span line)
{
    size_t plain = 0;
    while (plain < line.size && is_tile[(unsigned char)line.start[plain]])
        plain++;
    return plain == line.size;
}

/* Turns characters into tokens, and leaves out any blanks that only separate them. */
static struct span translate(struct rows *rows, struct span line)
{
    struct reader *reader = rows->reader;
    unsigned char *first = rows->spare, wide_token = 0;
    struct span drawn = span_trim(line);
    struct span wide = {"", 0}; /* a map drawn in blocks repeats one, which is slow to find */
    for (int column = 0; line.size; column++) {
        unsigned char token = (unsigned char)*line.start;
        struct span character = syntax_take_character(&line);
        if (token >= 0x80 && !syntax_is_same(character, wide))
            wide_token = tokens_find(reader, wide = character);
        token = token >= 0x80 ? wide_token : token;
        if (reader->form.pitch == 1 || column % 2 == reader->form.first_column)
            *rows->spare++ = token;
        else if (token != ' ' && character.start >= drawn.start &&
                 character.start < drawn.start + drawn.size)
            findings_error(
                reader->findings, position_in_file(reader->lines.number, column + 1),
                "the rows above have a blank after each tile; line this one up with them");
        if (token == ';' && !reader->tokens[token].symbol)
            break; /* the rest is a misplaced comment */
    }
    return (struct span){(const char *)first, (size_t)(rows->spare - first)};
}

static struct row measure_row(struct span cells, int line)
{
    struct row row = {(const unsigned char *)cells.start, line, .end = (int)cells.size};
    while (row.end && syntax_is_one_of(cells.start[row.end - 1], " \t"))
        row.end--;
    for (row.length = row.end; row.length < (int)cells.size && row.cells[row.length] == ' ';)
        row.length++;
    while (row.lead < row.length && syntax_is_one_of(cells.start[row.lead], " \t"))
        row.lead++;
    return row;
}

/* A first row such as "Bad Cab" is a title if a header line follows or the next row is unlike it.
 */
static bool is_title(const struct reader *reader)
{
    struct span title = span_trim(reader->line), next, key, value;
    if (reader->map_line || reader->form.format == LEVEL_MOVINGAI ||
        reader->file->key_lines[LEVEL_NAME] || !syntax_could_be_title(title))
        return false;
    for (struct lines later = reader->lines; lines_next(&later, &next);)
        if (span_trim(next).size && !level_line_is_comment(next) && !syntax_is_wrapping(next))
            return level_line_is_header(next, &key, &value) || span_trim(next).size != title.size ||
                   memchr(title.start, ' ', title.size);
    return false;
}

/* False if there is no map. Past the limit, a row is refused and a blank one is left out. */
static bool gather_rows(struct rows *rows)
{
    struct reader *reader = rows->reader;
    bool is_tile[UCHAR_MAX + 1] = {false};
    for (int byte = 0; byte < 0x80; byte++)
        is_tile[byte] = reader->tokens[byte].symbol;
    int filled = 0;
    for (struct span line; reader_next(reader, &line);) {
        bool has_only_tiles = is_plain(is_tile, line);
        if ((!has_only_tiles && reader_is_prose(reader)) || is_title(reader)) {
            reader_report_prose(reader);
            continue;
        }
        if (!has_only_tiles || reader->form.pitch > 1)
            line = translate(rows, line);
        struct row row = measure_row(line, reader->lines.number);
        if (!filled && rows->count && rows->items[0].line < reader->key_line)
            rows->count = 0; /* those blanks were among the header */
        if (row.end ? reader_allows(reader, ++filled, position_in_file(row.line, 1), "tall")
                    : rows->count - filled < GRID_MAX_SIDE)
            rows->items[rows->count++] = row;
        if (row.end && !reader->map_line)
            reader->map_line = row.line;
    }
    return filled && !reader->is_refused;
}

/* Keeps the rows that are not blank, and those from line `first` to `last` that are so long. */
static void drop_blank_rows(struct rows *rows, int first, int last, int length)
{
    int kept = 0;
    for (int y = 0; y < rows->count; y++) {
        struct row row = rows->items[y];
        if (row.end || (row.line >= first && row.line <= last && row.length >= length))
            rows->items[kept++] = row;
    }
    rows->count = kept;
}

/* Whether the map has blanks for its floor, for want of a '.' or a character named as one. */
static bool has_blank_floor(const struct rows *rows)
{
    const struct token *tokens = rows->reader->tokens;
    for (int token = '!'; token < TOKEN_COUNT; token++)
        if (tokens[token].symbol == '.' && (token == '.' || tokens[token].is_named))
            for (int y = 0; y < rows->count; y++)
                if (memchr(rows->items[y].cells, token, (size_t)rows->items[y].end))
                    return false;
    return tokens[' '].symbol == '.';
}

/* Whether a place lies between the ends of its row, and is no wall. */
static bool is_open(const struct rows *rows, int x, int y)
{
    return y >= 0 && y < rows->count && x >= rows->items[y].lead && x < rows->items[y].end &&
           rows->reader->tokens[rows->items[y].cells[x]].symbol != '#';
}

static bool has_open_cell(const struct rows *rows)
{
    for (int y = 0; y < rows->count; y++)
        for (int x = 0; x < rows->items[y].end; x++)
            if (is_open(rows, x, y))
                return true;
    return false;
}

/*
 * Whether an open cell touches a blank that lies before or after the rest of its row, or a whole
 * row of blanks runs through the map between two lines.
 */
static bool opens_onto_margin(const struct rows *rows, int first, int last)
{
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        if (!row->end && row->line > first && row->line < last)
            return true;
        for (int x = *row->cells == '\t' ? row->lead : 0; x < row->length; x++) {
            if (x == row->lead)
                x = row->end - 1;
            else if (is_open(rows, x - 1, y) || is_open(rows, x + 1, y) ||
                     is_open(rows, x, y - 1) || is_open(rows, x, y + 1))
                return true;
        }
    }
    return false;
}

/* Whether a row is an outer wall, which may have a way in. */
static bool is_outer_wall(const struct rows *rows, int y)
{
    const struct row *row = &rows->items[y];
    int cells = row->end - row->lead, gaps = 0;
    for (int x = row->lead; x < row->end; x++)
        gaps += is_open(rows, x, y);
    return cells >= 4 && 3 * gaps <= cells && !is_open(rows, row->lead, y) &&
           !is_open(rows, row->end - 1, y);
}

/* As " - - - " is: walls between cells, with a blank for each corner. */
static bool is_dashed(const struct row *row, int indent)
{
    int x = row->lead;
    while (x < row->end && (row->cells[x] == '-' || row->cells[x] == ' '))
        x++;
    return row->lead > indent && x == row->end &&
           (memmem(row->cells, (size_t)x, "- -", 3) || !memmem(row->cells, (size_t)x, "--", 2));
}

/* A wall ends in a corner, so a blank beside a '-', or above or below a '|', is one. */
static void fill_corners(struct level *level)
{
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            bool is_corner =
                level_tile(level, x - 1, y) == '-' || level_tile(level, x + 1, y) == '-' ||
                level_tile(level, x, y - 1) == '|' || level_tile(level, x, y + 1) == '|';
            if (level_tile(level, x, y) == ' ' || !level_tile(level, x, y))
                level_set(level, (struct point){x, y}, is_corner ? '+' : ' ');
        }
}

/*
 * Settles which blanks are floor, by dropping rows and moving their ends, and returns the indent.
 * Where the map has outer walls, a way in does not make a path round the outside.
 */
static int settle_blanks(struct rows *rows, bool *has_blank_corners)
{
    struct reader *reader = rows->reader;
    int top = 0, bottom = rows->count - 1, indent = INT_MAX, width = 0;
    while (!rows->items[top].end)
        top++;
    while (!rows->items[bottom].end)
        bottom--;
    struct row first = rows->items[top], last = rows->items[bottom];
    for (const struct row *row = rows->items + top; row <= rows->items + bottom; row++) {
        int common = 0;
        while (common < smaller(row->lead, first.lead) && row->cells[common] == first.cells[common])
            common++;
        indent = row->end ? smaller(indent, common) : indent;
        width = larger(width, row->end);
    }
    bool is_imported = reader->file->legend && reader->form.format == LEVEL_MAZE;
    *has_blank_corners = is_imported && !reader->form.has_key && reader->form.pitch == 1 &&
                         !reader->tokens['-'].is_named && is_dashed(&first, indent) &&
                         is_dashed(&last, indent);
    if (*has_blank_corners) {
        /* A line with no walls is empty if its blanks were stripped. */
        drop_blank_rows(rows, first.line, last.line, 0);
        return indent;
    }
    bool is_walled = is_outer_wall(rows, top) && is_outer_wall(rows, bottom);
    drop_blank_rows(rows, is_walled ? first.line : 0, is_walled ? last.line : INT_MAX, width);
    if (!is_imported || !has_blank_floor(rows) ||
        !(opens_onto_margin(rows, first.line, last.line) || (is_walled && !has_open_cell(rows)))) {
        drop_blank_rows(rows, 0, 0, 0);
        return indent;
    }
    int kept = is_walled || *first.cells == '\t' ? indent : 0;
    for (struct row *row = rows->items; row < rows->items + rows->count; row++) {
        int end = is_walled ? smaller(row->length, width) : row->length;
        reader->is_recut |= end != row->end || kept != indent;
        row->end = end;
    }
    return kept;
}

static void build_map(struct rows *rows)
{
    struct reader *reader = rows->reader;
    struct level_file *file = reader->file;
    bool has_blank_corners;
    int indent = settle_blanks(rows, &has_blank_corners), width = 0;
    file->pitch = reader->form.pitch;
    file->indent = reader->form.first_column + file->pitch * indent;
    reader->is_recut |= file->pitch > 1 || has_blank_corners;
    for (int y = 0; y < rows->count; y++) {
        int line = rows->items[y].line, excess = file->indent + file->pitch * GRID_MAX_SIDE + 1;
        width = larger(width, rows->items[y].end - indent);
        if (!reader_allows(reader, width, position_in_file(line, excess), "wide") ||
            !reader_allows(reader, y + 1, position_in_file(line, 1), "tall"))
            return;
    }
    reader_make_map(reader, width, rows->count);
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        file->row_lines[y] = row->line;
        if (row->end)
            memcpy(reader->level->tiles + y * width, row->cells + indent,
                   (size_t)(row->end - indent));
    }
    if (has_blank_corners)
        fill_corners(reader->level);
}

void reader_read_rows(struct reader *reader)
{
    unsigned char *spare = memory_resize(nullptr, reader->file->size + 1, 1);
    struct rows rows = {reader, memory_resize(nullptr, 2 * GRID_MAX_SIDE, sizeof *rows.items), 0,
                        spare};
    if (gather_rows(&rows))
        build_map(&rows);
    free(rows.items);
    free(spare);
}
