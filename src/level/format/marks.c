/* What the marks in a map's cells mean: by the user's legend, by the format, or by custom. */
#include "base/hash.h"
#include "base/memory.h"
#include "level/format/legend.h"
#include "level/format/reader.h"

/* Marks that are not ASCII characters take the upper half of the numbers, as a hash table. */
enum { FIRST_WIDE = 0x80, MOST_WIDE = 96, TOO_MANY = 0x7f };

static const struct {
    const wchar_t *characters;
    const char *symbols, *mend;
} alphabets[] = {
    [LEVEL_MATRIX] = {L"01@>", ".#@>", "a matrix has 0 for floor and 1 for a wall"},
    [LEVEL_MOVINGAI] = {L".GgSs@OoTtWw", ".....#######",
                        "a MovingAI map has . G S for floor, @ O T for walls and W for water"},
    [LEVEL_LAYOUT] = {L"% .oPG123456", "#.*!@HHHHHHH",
                      "a Pacman layout has % for walls, . for gems, o, P, G and 1-6"},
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
    {"Oo", "a gem is '*'"},
    {"0", "floor is '.', and portals are 1 to 9"},
    {"hlfwM", "enemies are H, L, F and W, in capitals"},
    {"Kk", "keys are a to d, and their doors A to D"},
    {"<", "the exit is '>'"},
    {"\\", "a lever is '/'"},
    {";", "a comment needs a line of its own"},
};

static bool is_box_line(wchar_t code)
{
    return code >= 0x2500 && code <= 0x257f;
}

/* The tile that a character stands for in the file's format, or '\0'. */
static char symbol_in_format(const struct reader *reader, wchar_t code)
{
    enum level_format format = reader->form.format;
    const char *legend = reader->file->legend;
    /* A half line, such as '╵', is the end of a wall, with room to pass. */
    if (format == LEVEL_MAZE && legend && is_box_line(code))
        return code >= 0x2574 && code <= 0x257b ? '.' : '#';
    if (format == LEVEL_MAZE)
        return tile_from_character(code);
    const wchar_t *found = wcschr(alphabets[format].characters, code);
    if (found)
        return alphabets[format].symbols[found - alphabets[format].characters];
    /* With its 0 and 1 renamed, a matrix is a .maze. Other digits are still no portals. */
    bool is_renamed = format == LEVEL_MATRIX && legend && legend_find(legend, span_from_text("1"));
    return is_renamed && (code < '0' || code > '9') ? tile_from_character(code) : '\0';
}

static struct mark make_mark(const struct reader *reader, struct span text)
{
    char name = reader->file->legend ? legend_find(reader->file->legend, text) : '\0';
    struct mark mark = {text, .is_named = name};
    bool is_matrix = reader->form.format == LEVEL_MATRIX;
    if (name)
        mark.symbol = name == '0'                ? '.'
                      : name == '1' && is_matrix ? '#'
                                                 : tile_from_character(name);
    else if (is_matrix && (span_is(text, "true") || span_is(text, "false")))
        mark.symbol = reader->marks[span_is(text, "true") ? '1' : '0'].symbol;
    else if (syntax_length(text) == 1)
        mark.symbol = symbol_in_format(reader, syntax_decode(text));
    return mark;
}

void marks_start(struct reader *reader)
{
    for (int byte = 1; byte < FIRST_WIDE; byte++) {
        reader->characters[byte] = (char)byte;
        reader->marks[byte] = make_mark(reader, (struct span){&reader->characters[byte], 1});
    }
}

unsigned char marks_find(struct reader *reader, struct span text)
{
    if (text.size == 1 && (unsigned char)*text.start < FIRST_WIDE)
        return (unsigned char)*text.start;
    if (text.size == 2 && !span_trim(text).size)
        return ' ';
    for (uint64_t slot = hash_bytes(HASH_START, text.start, text.size);; slot++) {
        unsigned char number = (unsigned char)(FIRST_WIDE | slot);
        struct mark *mark = &reader->marks[number];
        if (mark->text.start && syntax_is_same(mark->text, text))
            return number;
        if (mark->text.start)
            continue;
        if (reader->wide_marks == MOST_WIDE)
            return TOO_MANY; /* a control character, which is never a tile */
        reader->wide_marks++;
        *mark = make_mark(reader, text);
        return number;
    }
}

static void count_marks(struct reader *reader)
{
    /* Neighbours are often alike, and would wait for each other to add to one counter. */
    int counts[4][MARK_COUNT] = {{0}};
    const unsigned char *cells = (const unsigned char *)reader->level->tiles;
    int size = reader->level->width * reader->level->height;
    for (int i = 0; i < size; i++)
        counts[i & 3][cells[i]]++;
    for (int mark = 1; mark < MARK_COUNT; mark++)
        reader->marks[mark].count =
            counts[0][mark] + counts[1][mark] + counts[2][mark] + counts[3][mark];
}

int marks_count_tile(const struct reader *reader, char symbol)
{
    int count = 0;
    for (int mark = 1; mark < MARK_COUNT; mark++)
        count += reader->marks[mark].symbol == symbol ? reader->marks[mark].count : 0;
    return count;
}

/* Whether the map is walls and ground, with one start and its goals. */
static bool has_only_ends(const struct reader *reader, int start, int goal)
{
    const struct mark *marks = reader->marks;
    if (marks[start].count != 1 || !marks[goal].count || marks[start].is_named ||
        marks[goal].is_named)
        return false;
    for (int mark = 1; mark < MARK_COUNT; mark++)
        if (marks[mark].count && mark != start && mark != goal &&
            !tile_has(tile_kind_of(marks[mark].symbol), TILE_IS_TERRAIN) &&
            !(marks[mark].symbol == '*' && marks_count_tile(reader, '#')))
            return false;
    return true;
}

/* Textbooks and coursework mark a route's ends with letters. Under a header, A and B are doors. */
static void read_lettered_ends(struct reader *reader)
{
    static const char pairs[][2] = {{'S', 'E'}, {'S', 'G'}, {'s', 'e'}, {'s', 'g'}, {'A', 'B'}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct mark *start = &reader->marks[(int)pairs[i][0]],
                    *goal = &reader->marks[(int)pairs[i][1]];
        if (has_only_ends(reader, pairs[i][0], pairs[i][1]) &&
            !(goal->symbol && (reader->form.has_key || goal->count > 1))) {
            start->symbol = '@';
            goal->symbol = '>';
        }
    }
}

/* Berkeley's reader takes any other character for floor. A tab or a comment would shift the row. */
static bool is_ignored(const struct reader *reader, wchar_t code)
{
    return reader->form.format == LEVEL_LAYOUT && code != '\t' && code != ';';
}

static void report_unknown(struct reader *reader, struct position at, struct span character)
{
    enum level_format format = reader->form.format;
    wchar_t code = syntax_decode(character);
    if (!code)
        return; /* the whole file has been reported as not UTF-8 */
    if (code == '\t') {
        findings_error(reader->findings, at,
                       "a tab inside the map has no fixed width; use spaces or '.' for floor");
        return;
    }
    if (is_ignored(reader, code)) {
        findings_warn(reader->findings, at, "%s is read as floor, as Pacman reads it; %s",
                      syntax_quote(character).text, alphabets[format].mend);
        return;
    }
    struct phrase tiles = syntax_list_tiles();
    const char *mend =
        is_box_line(code) ? "a wall is '#'"
        : code == L'\ufeff'
            ? "this byte-order mark starts another file, whose level needs a 'name:' line"
            : tiles.text;
    for (size_t i = 0; i < COUNT_OF(mistakes); i++)
        if (strchr(mistakes[i].characters, character.start[0]))
            mend = mistakes[i].mend;
    findings_error(reader->findings, at, "unknown tile %s; %s", syntax_quote(character).text,
                   format == LEVEL_MAZE ? mend : alphabets[format].mend);
}

static void report_each_unknown(struct reader *reader)
{
    struct findings *findings = reader->findings;
    for (int y = 0; y < reader->level->height; y++) {
        const unsigned char *row = (unsigned char *)reader->level->tiles + y * reader->level->width;
        for (int x = 0; x < reader->level->width; x++) {
            /* A run of one wrong character is one mistake. */
            if (!row[x] || reader->marks[row[x]].symbol || (x && row[x] == row[x - 1]))
                continue;
            /* Composing a message is slow, so it is skipped for one that is only counted. */
            size_t *found = is_ignored(reader, row[x]) ? &findings->warnings : &findings->errors;
            if (*found >= FINDINGS_KEPT)
                ++*found;
            else
                report_unknown(reader, reader_locate(reader->file, (struct point){x, y}),
                               reader->marks[row[x]].text);
        }
    }
}

/* In a MovingAI map, water joins only water, so it makes a second map. */
static void keep_water(struct reader *reader)
{
    const struct mark *marks = reader->marks;
    if (reader->form.format != LEVEL_MOVINGAI || !(marks['W'].count + marks['w'].count) ||
        marks['W'].is_named || marks['w'].is_named)
        return;
    struct level *water = reader->file->water = level_copy(reader->level);
    for (int i = 0; i < water->width * water->height; i++)
        water->tiles[i] = syntax_is_one_of(water->tiles[i], "Ww") ? '.' : '#';
}

void marks_translate(struct reader *reader, enum level_need need)
{
    struct level *level = reader->level;
    count_marks(reader);
    keep_water(reader);
    bool guesses = reader->file->legend && level->format != LEVEL_MOVINGAI;
    if (guesses && level->format != LEVEL_LAYOUT)
        read_lettered_ends(reader);
    bool is_explained = reader->file->is_doubtful = guesses && doubts_report(reader, need);

    char symbols[MARK_COUNT] = {0};
    bool has_unknown = false, changes = false, is_renamed = false;
    for (int number = 1; number < MARK_COUNT; number++) {
        const struct mark *mark = &reader->marks[number];
        if (!mark->count)
            continue;
        symbols[number] = mark->symbol ? mark->symbol : '.';
        has_unknown |= !mark->symbol;
        changes |= symbols[number] != (char)number;
        is_renamed |=
            mark->symbol && mark->symbol != tile_from_character(syntax_decode(mark->text));
    }
    if (has_unknown && !is_explained)
        report_each_unknown(reader);
    char *tiles = level->tiles;
    for (int i = changes ? level->width * level->height : 0; i--;)
        tiles[i] = symbols[(unsigned char)tiles[i]];
    if (level->format == LEVEL_MAZE && (is_renamed || reader->is_recut))
        level->format = LEVEL_IMPORTED;
    reader->is_refused = is_explained && level->format != LEVEL_MAZE;
}
