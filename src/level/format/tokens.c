/* What the tokens in a map's cells mean: by the user's legend, by the format, or by custom. */
#include "base/hash.h"
#include "base/memory.h"
#include "level/format/reader.h"

#include <errno.h>

/* Tokens that are not ASCII characters take the upper half of the numbers, as a hash table. */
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

bool legend_next(struct span *rest, struct span *name, char *tile)
{
    if (!span_next_word(rest, name))
        return false;
    *tile = name->start[name->size - 1];
    name->size -= 2;
    *name = span_is(*name, "blank") ? span_from_text(" ") : *name;
    return true;
}

char legend_find(const char *legend, struct span cell)
{
    struct span rest = span_from_text(legend ? legend : ""), name;
    for (char tile; legend_next(&rest, &name, &tile);)
        if (syntax_is_same(name, cell))
            return tile;
    return '\0';
}

static bool check_pair(struct span pair, struct span before, struct error *error)
{
    /* '=' is a tile too, so "==#" and "x==" are pairs. */
    if (pair.size < 2 || pair.start[pair.size - 2] != '=' ||
        (pair.size > 3 && memchr(pair.start, '=', pair.size - 2)))
        return error_set(error,
                         "--tiles takes pairs with blanks between them, as in 'P=@ 1=# 0=.', not "
                         "'%.*s'",
                         span_quoted_size(pair), pair.start);
    struct span name, earlier;
    char tile = '\0';
    legend_next(&pair, &name, &tile);
    if (tile == '?')
        return error_set(
            error,
            "--tiles still has a ? for %s; put in its place the tile that this means: # for a "
            "wall, . floor, @ the player, > an exit, * a gem, H a hound, or another",
            syntax_quote(name).text);
    if (tile != '0' && !tile_from_character((unsigned char)tile))
        return error_set(error, "--tiles cannot read '%.*s' as '%c'; %s", span_quoted_size(name),
                         name.start, tile, syntax_list_tiles().text);
    while (legend_next(&before, &earlier, &tile))
        if (syntax_is_same(earlier, name))
            return error_set(error, "--tiles names '%.*s' twice; keep one of them",
                             span_quoted_size(name), name.start);
    return true;
}

bool legend_check(const char *legend, struct error *error)
{
    for (struct span rest = span_from_text(legend), pair; span_next_word(&rest, &pair);) {
        if (!check_pair(pair, (struct span){legend, (size_t)(pair.start - legend)}, error)) {
            error->code = EINVAL;
            return false;
        }
    }
    return true;
}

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
    bool is_renamed = format == LEVEL_MATRIX && legend_find(legend, span_from_text("1"));
    return is_renamed && (code < '0' || code > '9') ? tile_from_character(code) : '\0';
}

static struct token make_token(const struct reader *reader, struct span text)
{
    char name = legend_find(reader->file->legend, text);
    struct token token = {text, .is_named = name};
    bool is_matrix = reader->form.format == LEVEL_MATRIX;
    if (name)
        token.symbol = name == '0'                ? '.'
                       : name == '1' && is_matrix ? '#'
                                                  : tile_from_character(name);
    else if (is_matrix && (span_is(text, "true") || span_is(text, "false")))
        token.symbol = reader->tokens[span_is(text, "true") ? '1' : '0'].symbol;
    else if (syntax_length(text) == 1)
        token.symbol = symbol_in_format(reader, syntax_decode(text));
    return token;
}

void tokens_start(struct reader *reader)
{
    for (int byte = 1; byte < FIRST_WIDE; byte++) {
        reader->characters[byte] = (char)byte;
        reader->tokens[byte] = make_token(reader, (struct span){&reader->characters[byte], 1});
    }
}

unsigned char tokens_find(struct reader *reader, struct span text)
{
    if (text.size == 1 && (unsigned char)*text.start < FIRST_WIDE)
        return (unsigned char)*text.start;
    if (text.size == 2 && !span_trim(text).size)
        return ' ';
    for (uint64_t slot = hash_bytes(HASH_START, text.start, text.size);; slot++) {
        unsigned char number = (unsigned char)(FIRST_WIDE | slot);
        struct token *token = &reader->tokens[number];
        if (token->text.start && syntax_is_same(token->text, text))
            return number;
        if (token->text.start)
            continue;
        if (reader->wide_tokens == MOST_WIDE)
            return TOO_MANY; /* a control character, which is never a tile */
        reader->wide_tokens++;
        *token = make_token(reader, text);
        return number;
    }
}

static void count_tokens(struct reader *reader)
{
    /* Neighbours are often alike, and would wait for each other to add to one counter. */
    int counts[4][TOKEN_COUNT] = {};
    const unsigned char *cells = (const unsigned char *)reader->level->tiles;
    int size = reader->level->width * reader->level->height;
    for (int i = 0; i < size; i++)
        counts[i & 3][cells[i]]++;
    for (int token = 1; token < TOKEN_COUNT; token++)
        reader->tokens[token].count =
            counts[0][token] + counts[1][token] + counts[2][token] + counts[3][token];
}

int tokens_count_tile(const struct reader *reader, char symbol)
{
    int count = 0;
    for (int token = 1; token < TOKEN_COUNT; token++)
        count += reader->tokens[token].symbol == symbol ? reader->tokens[token].count : 0;
    return count;
}

/* Whether the map is walls and ground, with one start and its goals. */
static bool has_only_ends(const struct reader *reader, int start, int goal)
{
    const struct token *tokens = reader->tokens;
    if (tokens[start].count != 1 || !tokens[goal].count || tokens[start].is_named ||
        tokens[goal].is_named)
        return false;
    for (int token = 1; token < TOKEN_COUNT; token++)
        if (tokens[token].count && token != start && token != goal &&
            !tile_has(tile_kind_of(tokens[token].symbol), TILE_IS_TERRAIN) &&
            !(tokens[token].symbol == '*' && tokens_count_tile(reader, '#')))
            return false;
    return true;
}

/* Textbooks and coursework mark a route's ends with letters. Under a header, A and B are doors. */
static void read_lettered_ends(struct reader *reader)
{
    static const char pairs[][2] = {{'S', 'E'}, {'S', 'G'}, {'s', 'e'}, {'s', 'g'}, {'A', 'B'}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        struct token *start = &reader->tokens[(int)pairs[i][0]],
                     *goal = &reader->tokens[(int)pairs[i][1]];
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
            if (!row[x] || reader->tokens[row[x]].symbol || (x && row[x] == row[x - 1]))
                continue;
            /* Composing a message is slow, so it is skipped for one that is only counted. */
            size_t *found = is_ignored(reader, row[x]) ? &findings->warnings : &findings->errors;
            if (*found >= FINDINGS_KEPT)
                ++*found;
            else
                report_unknown(reader, reader_locate(reader->file, (struct point){x, y}),
                               reader->tokens[row[x]].text);
        }
    }
}

/* In a MovingAI map, water joins only water, so it makes a second map. */
static void keep_water(struct reader *reader)
{
    const struct token *tokens = reader->tokens;
    if (reader->form.format != LEVEL_MOVINGAI || !(tokens['W'].count + tokens['w'].count) ||
        tokens['W'].is_named || tokens['w'].is_named)
        return;
    struct level *water = reader->file->water = level_copy(reader->level);
    for (int i = 0; i < water->width * water->height; i++)
        water->tiles[i] = syntax_is_one_of(water->tiles[i], "Ww") ? '.' : '#';
}

void tokens_translate(struct reader *reader, enum level_need need)
{
    struct level *level = reader->level;
    count_tokens(reader);
    keep_water(reader);
    bool may_be_foreign = reader->file->legend && level->format != LEVEL_MOVINGAI;
    if (may_be_foreign && level->format != LEVEL_LAYOUT)
        read_lettered_ends(reader);
    bool is_doubtful = reader->file->is_doubtful = may_be_foreign && doubts_report(reader, need);

    char symbols[TOKEN_COUNT] = {};
    bool has_unknown = false, changes = false, is_renamed = false;
    for (int number = 1; number < TOKEN_COUNT; number++) {
        const struct token *token = &reader->tokens[number];
        if (!token->count)
            continue;
        symbols[number] = token->symbol ? token->symbol : '.';
        has_unknown |= !token->symbol;
        changes |= symbols[number] != (char)number;
        is_renamed |=
            token->symbol && token->symbol != tile_from_character(syntax_decode(token->text));
    }
    if (has_unknown && !is_doubtful)
        report_each_unknown(reader);
    char *tiles = level->tiles;
    for (int i = changes ? level->width * level->height : 0; i--;)
        tiles[i] = symbols[(unsigned char)tiles[i]];
    if (level->format == LEVEL_MAZE && (is_renamed || reader->is_recut))
        level->format = LEVEL_IMPORTED;
    reader->is_refused = is_doubtful && level->format != LEVEL_MAZE;
}
