/*
 * Another program's map gets one message, and a guess at the legend that would read it. The guess
 * is only ever shown: the user says that it is right by giving it as --tiles.
 */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"

#include <stdlib.h>

/* More kinds of cell than this are a picture or a measurement, and no legend would be typed. */
enum { MOST_GUESSES = 24 };

/* What a mark usually means, if it stands once and if it stands more often. */
static const struct {
    const char *names;
    char once, often;
} customs[] = {
    {"s start", '@', '.'},
    {"p player a ^ v <", '@', '.'},
    {"e end exit goal finish z", '>', '>'},
    {"g", '>', 'H'},
    {"b x t", '>', '#'},
    {"f", '>', '.'},
    {"c $", '*', '*'},
    {"m n", 'H', 'H'},
    {"h w % wall inf infinity nan ▓ ▒ ■ ⬛ 🧱", '#', '#'},
    {"0 o _ - floor open path free ░ □ · ⬜", '.', '.'},
};

struct inquiry {
    struct reader *reader;
    unsigned char culprit;             /* a tile that seems to be meant as another, or 0 */
    unsigned char strange[MARK_COUNT]; /* the marks that need a meaning, in reading order */
    struct point firsts[MARK_COUNT];   /* by mark, like the next */
    char guesses[MARK_COUNT];
    int count;
};

static unsigned char mark_at(const struct reader *reader, int x, int y)
{
    return (unsigned char)level_tile(reader->level, x, y);
}

static int count_in_row(const struct reader *reader, int y, const char *marks)
{
    int count = 0;
    for (int x = 0; x < reader->level->width; x++)
        count += syntax_is_one_of((char)mark_at(reader, x, y), marks);
    return count;
}

/* How often a character stands with the meaning that the format gives it. */
static int count_unnamed(const struct reader *reader, char character)
{
    const struct mark *mark = &reader->marks[(int)character];
    return mark->is_named ? 0 : mark->count;
}

/* As in "|__ |": each '_' is both a cell and the wall below it, which no legend can part. */
static bool has_walls_under_cells(const struct reader *reader)
{
    /* Some such mazes have '.' for their posts, but a level has it for floor. */
    if (reader->marks['.'].count && (reader->marks['@'].count || reader->marks['>'].count))
        return false;
    return count_unnamed(reader, '_') && reader->marks['|'].count && !reader->marks['#'].count &&
           count_in_row(reader, 0, "_") >= 2 && !count_in_row(reader, 0, "|@>*/");
}

static unsigned char find_culprit(const struct reader *reader, bool has_unknown)
{
    const struct mark *marks = reader->marks;
    int width = reader->level->width;
    if (count_unnamed(reader, '-') && !marks_count_tile(reader, '.') && !marks['+'].count &&
        !marks['|'].count)
        return '-';
    /* Hounded writes floor as '.', so a map that does and has only its tiles is taken as it is. */
    bool is_usual = !has_unknown && (marks['.'].count || !marks[' '].count) && marks['@'].count < 3;
    if (is_usual || marks['#'].count || width < 4 || reader->level->height < 3)
        return 0;
    for (int x = 0; x < 2; x++) {
        char top[] = {(char)mark_at(reader, x, 0), '\0'};
        const struct mark *mark = &marks[(unsigned char)*top];
        if (mark->symbol && !mark->is_named && 4 * count_in_row(reader, 0, top) >= 3 * width &&
            4 * count_in_row(reader, reader->level->height - 1, top) >= 3 * width &&
            !tile_has(tile_kind_of(mark->symbol), TILE_IS_TERRAIN))
            return (unsigned char)*top;
    }
    return 0;
}

/* Signs of another program's map that matter only since the checker would refuse it anyway. */
static bool misuses_tiles(const struct reader *reader, enum level_need need)
{
    int players = marks_count_tile(reader, '@');
    for (char digit = '1'; digit <= '9' && !players; digit++)
        if (count_unnamed(reader, digit) > 3 && reader->marks[(int)digit].symbol == digit)
            return true;
    bool has_goal = marks_count_tile(reader, '*') || marks_count_tile(reader, '>');
    return (need >= LEVEL_NEED_PLAYER && !players && count_unnamed(reader, '^')) ||
           (need >= LEVEL_NEED_PLAYABLE && !has_goal && count_unnamed(reader, '$'));
}

/* In another program's map, a letter or a digit is not likely to be an enemy, a door or a portal.
 */
static bool is_strange(const struct inquiry *inquiry, int number, bool is_foreign)
{
    const struct mark *mark = &inquiry->reader->marks[number];
    if (!mark->symbol || number == inquiry->culprit)
        return true;
    return is_foreign && !mark->is_named && !(mark->symbol == '@' && mark->count == 1) &&
           !tile_has(tile_kind_of(mark->symbol), TILE_IS_TERRAIN | TILE_IS_GOAL);
}

static void list_strange(struct inquiry *inquiry, bool is_foreign)
{
    const struct reader *reader = inquiry->reader;
    bool is_seen[MARK_COUNT] = {true};
    for (int y = 0; y < reader->level->height; y++) {
        for (int x = 0; x < reader->level->width; x++) {
            unsigned char number = mark_at(reader, x, y);
            if (!is_seen[number] && is_strange(inquiry, number, is_foreign)) {
                inquiry->strange[inquiry->count++] = number;
                inquiry->firsts[number] = (struct point){x, y};
            }
            is_seen[number] = true;
        }
    }
}

/* Whether the map has a tile, by the guesses so far and the marks that need none. */
static bool has_tile(const struct inquiry *inquiry, char symbol)
{
    for (int number = 1; number < MARK_COUNT; number++) {
        const struct mark *mark = &inquiry->reader->marks[number];
        bool is_guessed = memchr(inquiry->strange, number, (size_t)inquiry->count);
        if (mark->count && (is_guessed ? inquiry->guesses[number] : mark->symbol) == symbol)
            return true;
    }
    return false;
}

static char guess_by_custom(const struct inquiry *inquiry, int number)
{
    const struct reader *reader = inquiry->reader;
    const struct mark *mark = &reader->marks[number];
    int right = reader->level->width - 1, bottom = reader->level->height - 1;
    if (number == inquiry->culprit)
        return number == '-' ? '.' : '#';
    if (!mark->text.size)
        return '.';
    /* What stands in the corners of a map that has its floor is a wall or a post. */
    if (reader->form.format != LEVEL_MATRIX && right && bottom && has_tile(inquiry, '.') &&
        mark_at(reader, 0, 0) == number && mark_at(reader, right, 0) == number &&
        mark_at(reader, 0, bottom) == number && mark_at(reader, right, bottom) == number)
        return '#';
    for (size_t i = 0; i < COUNT_OF(customs); i++) {
        char *name = span_copy(mark->text);
        struct span rest = span_from_text(customs[i].names), word;
        bool is_found = false;
        while (!is_found && span_next_word(&rest, &word))
            is_found = span_is(word, name);
        free(name);
        char symbol = mark->count == 1 ? customs[i].once : customs[i].often;
        if (is_found)
            return symbol == '@' && has_tile(inquiry, '@') ? '\0' : symbol;
    }
    return '\0';
}

/* A matrix with no 0 holds costs, so its 1 is floor. */
static bool holds_costs(const struct reader *reader)
{
    return reader->form.format == LEVEL_MATRIX && !reader->marks['0'].count &&
           !reader->marks['0'].is_named;
}

static char guess_by_need(const struct inquiry *inquiry, int number)
{
    const struct reader *reader = inquiry->reader;
    const struct mark *mark = &reader->marks[number];
    double cost;
    bool is_number = span_to_real(mark->text, &cost);
    bool is_code = !is_number || (reader->marks['0'].count && cost >= 2 && cost < 10);
    if (!is_number && syntax_length(mark->text) > 1)
        return '\0'; /* a word may as well be a missing value or a remark */
    if (mark->count == 1 && is_code && !(has_tile(inquiry, '@') && has_tile(inquiry, '>')))
        return has_tile(inquiry, '@') ? '>' : '@';
    if (is_number)
        return cost < 0 || cost >= 10 ? '#' : cost < 1.5 ? '.' : cost < 3 ? ',' : '~';
    if (!has_tile(inquiry, '.'))
        return '.';
    return has_tile(inquiry, '#') ? '.' : '#';
}

/* False if some mark is beyond guessing. */
static bool guess(struct inquiry *inquiry)
{
    char *guesses = inquiry->guesses;
    for (int i = 0; i < inquiry->count; i++)
        guesses[inquiry->strange[i]] = guess_by_custom(inquiry, inquiry->strange[i]);
    bool has_costs = false;
    for (int i = 0; i < inquiry->count; i++) {
        int number = inquiry->strange[i];
        guesses[number] = guesses[number] ? guesses[number] : guess_by_need(inquiry, number);
        if (!guesses[number])
            return false;
        has_costs |= syntax_is_one_of(guesses[number], ",~");
    }
    if (has_costs && holds_costs(inquiry->reader) && count_unnamed(inquiry->reader, '1')) {
        memmove(inquiry->strange + 1, inquiry->strange, (size_t)inquiry->count++);
        guesses[inquiry->strange[0] = '1'] = '.';
    }
    return true;
}

/* Whether it could be typed as a name in a legend. */
static bool is_nameable(struct span text)
{
    if (text.size > 1 && (text.size > 16 || memchr(text.start, '=', text.size)))
        return false;
    while (text.size) {
        wchar_t code = syntax_decode(syntax_take_character(&text));
        if (text_is_control(code) || code == ' ' || code == ';')
            return false;
    }
    return true;
}

/* Writes text as it stands between a shell's single quotes. */
static void write_quoted(FILE *stream, struct span text)
{
    for (size_t i = 0; i < text.size; i++)
        fprintf(stream, text.start[i] == '\'' ? "'\\%c'" : "%c", text.start[i]);
}

static void write_list_comma(FILE *stream, int index, int count)
{
    fputs(!index ? "" : index == count - 1 ? " and " : ", ", stream);
}

static char *write_advice(const struct inquiry *inquiry)
{
    const struct mark *marks = inquiry->reader->marks;
    struct buffer text;
    FILE *stream = buffer_open(&text);
    fputs("to read ", stream);
    for (int i = 0; i < inquiry->count; i++) {
        const struct tile_type *type =
            &tile_types[tile_kind_of(inquiry->guesses[inquiry->strange[i]])];
        write_list_comma(stream, i, inquiry->count);
        fprintf(stream, "%s as %s", syntax_quote(marks[inquiry->strange[i]].text).text, type->name);
        if (type->cost > 1)
            fprintf(stream, " (cost %d)", type->cost);
    }
    fputs(", give --tiles '", stream);
    struct span given = span_trim(span_from_text(inquiry->reader->file->legend));
    write_quoted(stream, given);
    for (int i = 0; i < inquiry->count; i++) {
        fputs(i || given.size ? " " : "", stream);
        write_quoted(stream, marks[inquiry->strange[i]].text);
        fprintf(stream, "=%c", inquiry->guesses[inquiry->strange[i]]);
    }
    fputc('\'', stream);
    buffer_close(&text);
    return text.bytes;
}

/* A row of headings, such as ",0,1,2" or "A,B,C", has no two cells alike. */
static bool starts_with_headings(const struct reader *reader)
{
    bool is_seen[MARK_COUNT] = {false};
    int x = 0;
    for (; x < reader->level->width && !is_seen[mark_at(reader, x, 0)]; x++)
        is_seen[mark_at(reader, x, 0)] = true;
    return reader->form.is_table && x == reader->level->width && x >= 3 &&
           reader->level->height > 2;
}

/* As "0101" is in "0101 0011". */
static bool is_run_together(struct span text)
{
    return text.size > 1 && *text.start == '0' && strspn(text.start, "01") >= text.size;
}

static void report_cause(const struct inquiry *inquiry)
{
    struct reader *reader = inquiry->reader;
    int number = inquiry->culprit ? inquiry->culprit : inquiry->strange[0];
    const struct mark *mark = &reader->marks[number];
    struct position at =
        reader->form.is_table ? mark->first : reader_locate(reader->file, inquiry->firsts[number]);
    struct phrase name = syntax_quote(mark->text);
    double cost;
    char *cause;
    if (inquiry->culprit)
        cause = text_format("%s seems to be this map's %s, but here it is a %s", name.text,
                            number == '-' ? "floor" : "wall",
                            tile_types[tile_kind_of(mark->symbol)].name);
    else if (!mark->text.size)
        cause = text_format("this cell is empty, which may mean floor or a missing value");
    else if (reader->form.is_table && span_is(mark->text, "..."))
        cause = text_format("'...' stands for cells that were left out; print the whole matrix");
    else if (is_run_together(mark->text))
        cause = text_format(
            "%s may be one cell or several; put a separator between all cells, or between none",
            name.text);
    else if (reader->form.is_table && span_to_real(mark->text, &cost))
        cause =
            text_format("%s looks like a cost or another program's code, and a matrix has only 0 "
                        "for floor and 1 for a wall",
                        name.text);
    else if (syntax_length(mark->text) > 1)
        cause =
            text_format("%s is no tile; correct it, or give its meaning with --tiles", name.text);
    else
        cause = text_format("%s looks like another program's tile%s", name.text,
                            mark->symbol ? ", though it is one here too" : ", and is unknown here");
    findings_error(reader->findings, at, "%s%s", cause,
                   starts_with_headings(reader)
                       ? "; if the first row or column only names the cells, remove it"
                       : "");
    free(cause);
}

bool advice_give(struct reader *reader, enum level_need need)
{
    struct inquiry inquiry = {.reader = reader};
    bool has_unknown = false, is_table = reader->form.is_table;
    for (int number = 1; number < MARK_COUNT; number++)
        has_unknown |= reader->marks[number].count && !reader->marks[number].symbol;
    if ((reader->form.has_key && !is_table) || (reader->form.format == LEVEL_LAYOUT && !is_table))
        return false;

    bool doubts_tiles = reader->form.format == LEVEL_MAZE && !reader->form.has_key;
    if (doubts_tiles && has_walls_under_cells(reader)) {
        findings_error(
            reader->findings, reader_locate(reader->file, (struct point){0, 0}),
            "this maze draws walls under its cells with '_', which here is an open gate; "
            "redraw it with a row of its own for each wall, or add a 'name:' line if "
            "they are gates");
        return reader->file->is_doubtful = true;
    }
    inquiry.culprit = doubts_tiles ? find_culprit(reader, has_unknown) : 0;
    bool is_foreign =
        doubts_tiles && (misuses_tiles(reader, need) ||
                         ((has_unknown || inquiry.culprit) && marks_count_tile(reader, '@') != 1));
    if (!has_unknown && !inquiry.culprit && !is_foreign)
        return false;

    list_strange(&inquiry, is_foreign);
    bool can_name =
        inquiry.count <= MOST_GUESSES &&
        !(starts_with_headings(reader) && !reader->marks[mark_at(reader, 0, 0)].text.size);
    for (int i = 0; i < inquiry.count; i++) {
        struct span text = reader->marks[inquiry.strange[i]].text;
        can_name &= is_nameable(text) && !span_is(text, "...") && !is_run_together(text);
    }
    /* No legend mends rows of unequal length. */
    can_name &= !is_table || !reader->findings->errors;
    /* A map with its '@' is more likely a slip, and each slip has its own mend. */
    reader->file->is_doubtful = is_table || inquiry.culprit || (is_foreign && can_name);
    if (reader->file->is_doubtful)
        report_cause(&inquiry);
    if (can_name && guess(&inquiry))
        reader->file->advice = write_advice(&inquiry);
    return reader->file->is_doubtful;
}
