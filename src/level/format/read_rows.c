/*
 * Maps drawn with one character for each cell: .maze, Berkeley .lay and MovingAI .map. They differ
 * in their alphabets, and in MovingAI's stating its size first.
 */
#include "base/memory.h"
#include "level/format/reader.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

struct row {
    struct span text;
    int line;
    int length; /* in characters */
};

struct rows {
    struct reader *reader;
    char symbols[UCHAR_MAX + 1]; /* the tile that each byte stands for by itself, or '\0' */
    struct row *items;
    size_t count, capacity;
};

static const struct {
    const wchar_t *characters;
    const char *symbols, *mend;
} alphabets[] = {
    [LEVEL_MOVINGAI] = {L".GgSs@OoTtWw", ".....#######",
                        "a MovingAI map has . G S for floor and @ O T W for walls"},
    [LEVEL_LAYOUT] = {L"% \u00a0.oPG1234", "#..*!@HHHHH",
                      "a Pacman layout has % for walls, . for gems, o, P, G and 1-4"},
};

/* What people tend to mean by characters that are no .maze tiles. */
static const struct {
    const char *characters, *mend;
} mistakes[] = {
    {"SsPp", "the player's start is '@'"},
    {"Ee", "the exit is '>', and enemies are H, L, F and W"},
    {"Gg", "a gem is '*', the exit is '>' and a hound is 'H'"},
    {"Xx", "a wall is '#' and the exit is '>'"},
    {"%", "a wall is '#'"},
    {"Oo$", "a gem is '*'"},
    {"0", "floor is '.', and portals are 1 to 9"},
    {"hlfwM", "enemies are H, L, F and W, in capitals"},
    {"Kk", "keys are a to d, and their doors A to D"},
    {"<", "the exit is '>'"},
    {"\\", "a lever is '/'"},
    {";", "a comment needs a line of its own"},
};

/* The tile that a character stands for in a format, or '\0'. */
static char symbol_of(enum level_format format, wchar_t code)
{
    if (format == LEVEL_MAZE)
        return tile_from_character(code);
    const wchar_t *found = wcschr(alphabets[format].characters, code);
    return found ? alphabets[format].symbols[found - alphabets[format].characters] : '\0';
}

static bool has_only_tiles(const struct rows *rows, struct span line)
{
    size_t i = 0;
    while (i < line.size && rows->symbols[(unsigned char)line.start[i]])
        i++;
    return i == line.size;
}

/* A first row such as "Bad Cab" is a title if a header line follows or the next row is unlike it.
 */
static void drop_if_title(struct rows *rows, struct span next)
{
    struct reader *reader = rows->reader;
    struct row first = rows->items[0];
    struct span title = span_trim(first.text);
    bool fits =
        !next.size || (title.size == span_trim(next).size && !memchr(title.start, ' ', title.size));
    if (fits && reader->key_line < first.line)
        return;
    reader_report_prose(reader, first.text, first.line);
    rows->count = 0;
}

static void gather_rows(struct rows *rows)
{
    struct reader *reader = rows->reader;
    bool may_be_title = false;
    for (struct span line; reader_next(reader, &line);) {
        bool plain = has_only_tiles(rows, line);
        if (!plain && syntax_is_prose(line)) {
            reader_report_prose(reader, line, reader->lines.number);
            continue;
        }
        if (may_be_title)
            drop_if_title(rows, line);
        if (!reader_allows(reader, (int)rows->count + 1, position_in_file(reader->lines.number, 1),
                           "tall"))
            return;
        rows->items =
            memory_reserve(rows->items, &rows->capacity, rows->count + 1, sizeof(struct row));
        rows->items[rows->count++] =
            (struct row){line, reader->lines.number, plain ? (int)line.size : syntax_length(line)};
        may_be_title = rows->count == 1 && reader->level->format != LEVEL_MOVINGAI &&
                       !reader->file->key_lines[LEVEL_NAME] && syntax_could_be_title(line);
        reader->map_line = may_be_title ? 0 : rows->items[0].line;
    }
    if (may_be_title)
        drop_if_title(rows, (struct span){"", 0});
}

/* Removes the spaces or the tabs that start every row, and counts them. No row is all blanks. */
static int remove_indent(struct rows *rows)
{
    for (int indent = 0;; indent++) {
        for (size_t y = 0; y < rows->count; y++) {
            struct span text = rows->items[y].text, first = syntax_take_character(&text);
            if (span_trim(first).size ||
                (*first.start == '\t') != (*rows->items[0].text.start == '\t'))
                return indent;
        }
        for (size_t y = 0; y < rows->count; y++) {
            syntax_take_character(&rows->items[y].text);
            rows->items[y].length--;
        }
    }
}

static void list_tiles(char *text, size_t room)
{
    size_t used = (size_t)snprintf(text, room, "the tiles are");
    for (int kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        const struct tile_type *type = &tile_types[kind];
        used += (size_t)snprintf(text + used, room - used, " %c", type->first);
        if (type->last != type->first)
            used += (size_t)snprintf(text + used, room - used, "-%c", type->last);
    }
}

static void report_unknown(struct reader *reader, struct position at, struct span character)
{
    if (reader->findings->errors >= FINDINGS_KEPT) {
        reader->findings->errors++;
        return;
    }
    wchar_t code = syntax_decode(character);
    if (!code)
        return; /* the whole file has been reported as not UTF-8 */
    if (code == '\t') {
        findings_error(reader->findings, at,
                       "a tab inside the map has no fixed width; use spaces or '.' for floor");
        return;
    }
    char tiles[128];
    list_tiles(tiles, sizeof tiles);
    const char *mend = code >= 0x2500 && code <= 0x25a0 ? "a wall is '#'" : tiles;
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        if (strchr(mistakes[i].characters, character.start[0]))
            mend = mistakes[i].mend;
    if (reader->level->format != LEVEL_MAZE)
        mend = alphabets[reader->level->format].mend;
    findings_error(reader->findings, at, "unknown tile %s; %s", syntax_quote(character).text, mend);
}

static void translate_row(const struct rows *rows, int y)
{
    struct reader *reader = rows->reader;
    const struct row *row = &rows->items[y];
    char *tiles = reader->level->tiles + y * reader->level->width;
    struct span rest = row->text, last = {rest.start, 0};
    char last_symbol = '\0';
    for (int x = 0; rest.size; x++) {
        char symbol = rows->symbols[(unsigned char)rest.start[0]];
        if (symbol) {
            tiles[x] = symbol;
            rest = span_after(rest, 1);
            continue;
        }
        struct span character = syntax_take_character(&rest);
        bool same = last.size == character.size && !memcmp(last.start, character.start, last.size);
        last_symbol =
            same ? last_symbol : symbol_of(reader->level->format, syntax_decode(character));
        /* A run of one wrong character is one mistake. */
        if (!last_symbol && !(same && last.start + last.size == character.start))
            report_unknown(reader,
                           (struct position){row->line, reader->file->indent + x + 1, {x, y}},
                           character);
        if (character.start[0] == ';')
            return;
        tiles[x] = last_symbol ? last_symbol : '.';
        last = character;
    }
}

static void build_map(struct rows *rows)
{
    struct reader *reader = rows->reader;
    int indent = reader->file->indent = remove_indent(rows), width = 0;
    for (size_t y = 0; y < rows->count; y++) {
        const struct row *row = &rows->items[y];
        struct position excess = position_in_file(row->line, indent + GRID_MAX_SIDE + 1);
        if (!reader_allows(reader, row->length, excess, "wide"))
            return;
        width = row->length > width ? row->length : width;
    }
    reader_make_map(reader, width, (int)rows->count);
    for (int y = 0; y < reader->level->height; y++) {
        reader->file->row_lines[y] = rows->items[y].line;
        translate_row(rows, y);
    }
}

void reader_read_rows(struct reader *reader)
{
    struct rows rows = {.reader = reader};
    for (int byte = 0; byte < 0x80; byte++)
        rows.symbols[byte] = symbol_of(reader->level->format, byte);
    gather_rows(&rows);
    if (rows.count && !reader->is_refused)
        build_map(&rows);
    free(rows.items);
}
