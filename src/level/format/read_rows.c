/*
 * Maps drawn with one character for each cell: .maze, Berkeley .lay and MovingAI .map.
 *
 * Blanks round the map are a margin, unless the map's floor is blank and runs out into them.
 */
#include "base/memory.h"
#include "level/format/legend.h"
#include "level/format/reader.h"

#include <stdlib.h>

struct row {
    struct span text;
    int line;
    int lead, end,
        length;    /* in characters: to the first that is not blank, past the last, and all */
    bool is_plain; /* each of its bytes is a tile */
};

struct rows {
    struct reader *reader;
    bool is_tile[UCHAR_MAX + 1]; /* by byte */
    struct row *items;
    int count, blank_count; /* blank rows have an `end` of 0 */
    size_t capacity;
    bool has_blank_corners;
};

static struct row measure_row(const struct rows *rows, struct span line)
{
    struct span trimmed = span_trim_end(line), margin = span_after(line, trimmed.size);
    size_t plain = 0;
    while (plain < trimmed.size && rows->is_tile[(unsigned char)line.start[plain]])
        plain++;
    struct row row = {line, rows->reader->lines.number, .is_plain = plain == trimmed.size};
    const char *tab = memchr(margin.start, '\t', margin.size);
    margin.size = tab ? (size_t)(tab - margin.start) : margin.size;
    row.end = row.is_plain ? (int)plain : syntax_length(trimmed);
    row.length = row.end + syntax_length(margin);
    row.lead = row.end ? syntax_column(line, span_trim(line).start) - 1 : row.length;
    return row;
}

/* A first row such as "Bad Cab" is a title if a header line follows or the next row is unlike it.
 */
static void drop_if_title(struct rows *rows, int index, struct span next)
{
    struct reader *reader = rows->reader;
    struct row first = rows->items[index];
    struct span title = span_trim(first.text);
    bool fits =
        !next.size || (title.size == span_trim(next).size && !memchr(title.start, ' ', title.size));
    if (fits && reader->key_line < first.line)
        return;
    reader_report_prose(reader, first.text, first.line);
    rows->count = rows->blank_count = 0;
}

static void gather_rows(struct rows *rows)
{
    struct reader *reader = rows->reader;
    int title = -1; /* the first row, while it may yet turn out to be a title */
    for (struct span line; reader_next(reader, &line);) {
        struct row row = measure_row(rows, line);
        if (!row.is_plain && reader_is_prose(reader)) {
            reader_report_prose(reader, line, row.line);
            continue;
        }
        if (row.end && title >= 0)
            drop_if_title(rows, title, line);
        int filled = rows->count - rows->blank_count;
        if (!filled && rows->count && rows->items[0].line < reader->key_line)
            rows->count = rows->blank_count = 0; /* those blanks were among the header */
        if (row.end ? !reader_allows(reader, filled + 1, position_in_file(row.line, 1), "tall")
                    : rows->blank_count == GRID_MAX_SIDE)
            continue;
        rows->items = memory_reserve(rows->items, &rows->capacity, rows->count + 1, sizeof row);
        rows->items[rows->count++] = row;
        rows->blank_count += !row.end;
        if (!row.end)
            continue;
        bool may_be_title = !filled && reader->form.format != LEVEL_MOVINGAI &&
                            !reader->file->key_lines[LEVEL_NAME] && syntax_could_be_title(line);
        if (!reader->map_line && !may_be_title)
            reader->map_line = filled ? rows->items[title].line : row.line;
        title = may_be_title ? rows->count - 1 : -1;
    }
    if (title >= 0)
        drop_if_title(rows, title, (struct span){"", 0});
}

/* Keeps the rows that are not blank, and those from `first` to `last` that are so long. */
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

/* How many spaces or tabs start every row that is not blank. */
static int find_indent(const struct rows *rows)
{
    const struct row *model = NULL;
    int indent = INT_MAX;
    for (const struct row *row = rows->items; row < rows->items + rows->count; row++) {
        model = !model && row->end ? row : model;
        if (!row->end)
            continue;
        struct span one = model->text, other = row->text;
        int common = 0;
        while (common < indent && common < row->lead &&
               (*syntax_take_character(&one).start == '\t') ==
                   (*syntax_take_character(&other).start == '\t'))
            common++;
        indent = common;
    }
    return indent;
}

static char take_symbol(struct reader *reader, struct span *text)
{
    return reader->marks[marks_find(reader, syntax_take_character(text))].symbol;
}

/* Whether the map has blanks for its floor, for want of a '.' or a character named as one. */
static bool has_blank_floor(const struct rows *rows)
{
    const struct reader *reader = rows->reader;
    if (!reader->file->legend || reader->form.format != LEVEL_MAZE ||
        reader->marks[' '].symbol != '.')
        return false;
    for (int y = 0; y < rows->count; y++) {
        struct span text = rows->items[y].text, rest = span_from_text(reader->file->legend), name;
        if (reader->marks['.'].symbol == '.' && memchr(text.start, '.', text.size))
            return false;
        for (char tile; legend_next(&rest, &name, &tile);)
            if (tile == '.' && span_trim(name).size &&
                memmem(text.start, text.size, name.start, name.size))
                return false;
    }
    return true;
}

static bool is_margin(const struct rows *rows, int x, int y)
{
    if (y < 0 || y >= rows->count || x < 0)
        return false;
    const struct row *row = &rows->items[y];
    return x < row->lead ? *row->text.start != '\t' : x >= row->end && x < row->length;
}

static bool touches_margin(const struct rows *rows, int x, int y)
{
    int pitch = rows->reader->form.pitch;
    return (x - rows->items[y].lead) % pitch == 0 &&
           (is_margin(rows, x - pitch, y) || is_margin(rows, x + pitch, y) ||
            is_margin(rows, x, y - 1) || is_margin(rows, x, y + 1));
}

/*
 * Whether an open cell touches a blank that lies before or after the rest of its row, or a whole
 * row of blanks runs through the map.
 */
static bool opens_onto_margin(const struct rows *rows, int first, int last)
{
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        if (!row->end && row->line > first && row->line < last)
            return true;
        /* Only the cells outside this stretch are near enough to a row's end. */
        int left = 0, right = INT_MAX;
        for (int near = y ? y - 1 : 0; near <= y + 1 && near < rows->count; near++) {
            left = rows->items[near].lead > left ? rows->items[near].lead : left;
            right = rows->items[near].end - 1 < right ? rows->items[near].end - 1 : right;
        }
        struct span rest = span_trim(row->text);
        for (int x = row->lead; rest.size; x++) {
            if (x > left && x < right && row->is_plain) {
                rest = span_after(rest, (size_t)(right - x));
                x = right;
            }
            if (take_symbol(rows->reader, &rest) != '#' && touches_margin(rows, x, y))
                return true;
        }
    }
    return false;
}

static bool has_only_walls(const struct rows *rows)
{
    for (int y = 0; y < rows->count; y++)
        for (struct span rest = span_trim(rows->items[y].text); rest.size;)
            if (take_symbol(rows->reader, &rest) != '#')
                return false;
    return true;
}

/* As " - - - " is: walls between cells, with a blank for each corner. */
static bool is_dashed(const struct row *row, int indent)
{
    return row->lead > indent && strspn(row->text.start, " -") >= row->text.size &&
           memmem(row->text.start, row->text.size, "- -", 3);
}

/* A wall ends in a corner, so a blank beside a '-', or above or below a '|', is one. */
static void fill_corners(struct level *level)
{
    struct level *drawn = level_copy(level);
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            bool is_corner =
                level_tile(drawn, x - 1, y) == '-' || level_tile(drawn, x + 1, y) == '-' ||
                level_tile(drawn, x, y - 1) == '|' || level_tile(drawn, x, y + 1) == '|';
            if (level_tile(drawn, x, y) == ' ' || !level_tile(drawn, x, y))
                level_set(level, (struct point){x, y}, is_corner ? '+' : ' ');
        }
    level_free(drawn);
}

/* Whether a row is an outer wall, which may have a way in. */
static bool is_outer_wall(const struct rows *rows, const struct row *row)
{
    struct span rest = span_trim(row->text);
    int cells = 0, walls = 0;
    bool is_wall = false;
    for (int x = 0; rest.size; x++) {
        is_wall = take_symbol(rows->reader, &rest) == '#';
        if (!x && !is_wall)
            return false;
        cells += x % rows->reader->form.pitch == 0;
        walls += is_wall;
    }
    return is_wall && cells >= 4 && 3 * walls >= 2 * cells;
}

/*
 * Settles which blanks are floor, by moving each row's `end`, and returns the indent. Where the map
 * has outer walls, a way in does not make a path round the outside.
 */
static int settle_blanks(struct rows *rows)
{
    const struct row *top = rows->items, *bottom = top + rows->count - 1;
    while (!top->end)
        top++;
    while (!bottom->end)
        bottom--;
    int indent = find_indent(rows), width = 0, first = top->line, last = bottom->line;
    for (const struct row *row = top; row <= bottom; row++)
        width = row->end > width ? row->end : width;
    const struct reader *reader = rows->reader;
    rows->has_blank_corners = reader->file->legend && !reader->form.has_key &&
                              reader->form.pitch == 1 && !reader->marks['-'].is_named &&
                              is_dashed(top, indent) && is_dashed(bottom, indent);
    if (rows->has_blank_corners) {
        drop_blank_rows(rows, first, last, 0);
        return indent;
    }
    bool is_blank = has_blank_floor(rows);
    bool is_walled = is_blank && is_outer_wall(rows, top) && is_outer_wall(rows, bottom);
    int tabs = (int)strspn(top->text.start, "\t");
    drop_blank_rows(rows, is_walled ? first : 0, is_walled ? last : INT_MAX, width);
    if (!is_blank ||
        !(opens_onto_margin(rows, first, last) || (is_walled && has_only_walls(rows)))) {
        drop_blank_rows(rows, 0, 0, 0);
        return indent;
    }
    int kept = is_walled || tabs ? indent : indent % rows->reader->form.pitch;
    for (struct row *row = rows->items; row < rows->items + rows->count; row++) {
        int end = is_walled && row->length > width ? width : row->length;
        rows->reader->is_recut |= end != row->end || kept != indent;
        row->end = end;
    }
    return kept;
}

static void copy_row(struct reader *reader, const struct row *row, unsigned char *cells)
{
    int indent = reader->file->indent, pitch = reader->form.pitch;
    struct span rest = row->text;
    if (row->is_plain && pitch == 1 && !reader->is_recut) {
        memcpy(cells, rest.start + indent, (size_t)(row->end - indent));
        return;
    }
    struct span last = {"",
                        0}; /* a map drawn in blocks repeats one character, which is slow to find */
    unsigned char last_mark = 0;
    for (int x = -indent; x < row->end - indent; x++) {
        unsigned char mark = (unsigned char)*rest.start;
        struct span character = syntax_take_character(&rest);
        if (mark >= 0x80 && !syntax_is_same(character, last))
            last_mark = marks_find(reader, last = character);
        mark = mark >= 0x80 ? last_mark : mark;
        if (x >= 0 && (pitch == 1 || x % 2 == 0))
            *cells++ = mark;
        else if (x >= 0 && mark != ' ')
            findings_error(
                reader->findings, position_in_file(row->line, indent + x + 1),
                "the rows above have a blank after each tile; line this one up with them");
        if (mark == ';' && !reader->marks[mark].symbol)
            return; /* the rest is a misplaced comment */
    }
}

static void build_map(struct rows *rows)
{
    struct reader *reader = rows->reader;
    int indent = reader->file->indent = settle_blanks(rows), width = 0;
    int pitch = reader->file->pitch = reader->form.pitch;
    reader->is_recut |= pitch > 1 || rows->has_blank_corners;
    for (int y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        int cells = (row->end - indent + pitch - 1) / pitch;
        struct position excess = position_in_file(row->line, indent + pitch * GRID_MAX_SIDE + 1);
        if (!reader_allows(reader, cells, excess, "wide") ||
            !reader_allows(reader, y + 1, position_in_file(row->line, 1), "tall"))
            return;
        width = cells > width ? cells : width;
    }
    reader_make_map(reader, width, rows->count);
    for (int y = 0; y < rows->count; y++) {
        reader->file->row_lines[y] = rows->items[y].line;
        copy_row(reader, &rows->items[y], (unsigned char *)reader->level->tiles + y * width);
    }
    if (rows->has_blank_corners)
        fill_corners(reader->level);
}

void reader_read_rows(struct reader *reader)
{
    struct rows rows = {.reader = reader};
    for (int byte = 0; byte < 0x80; byte++)
        rows.is_tile[byte] = reader->marks[byte].symbol;
    gather_rows(&rows);
    if (rows.count > rows.blank_count && !reader->is_refused)
        build_map(&rows);
    free(rows.items);
}
