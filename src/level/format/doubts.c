/*
 * Signs that a map is another program's. It then gets one message, and a note that lists its
 * strange characters as a legend to fill in. Only the user knows what they mean.
 */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"

#include <stdlib.h>

/* More kinds of cell than this are a picture or a measurement, and no legend would be typed. */
enum { MOST_NAMED = 24 };

/* The tokens that need a meaning, in reading order. */
struct strangers {
    unsigned char tokens[TOKEN_COUNT];
    int count;
};

static unsigned char token_at(const struct reader *reader, int x, int y)
{
    return (unsigned char)level_tile(reader->level, x, y);
}

static int count_in_row(const struct reader *reader, int y, const char *tokens)
{
    int count = 0;
    for (int x = 0; x < reader->level->width; x++)
        count += syntax_is_one_of((char)token_at(reader, x, y), tokens);
    return count;
}

/* How often a character stands with the meaning that the format gives it. */
static int count_unnamed(const struct reader *reader, char character)
{
    const struct token *token = &reader->tokens[(int)character];
    return token->is_named ? 0 : token->count;
}

/* Where a token that the map has first stands. */
static struct position first_place(const struct reader *reader, int number)
{
    const struct level *level = reader->level;
    const char *cell = memchr(level->tiles, number, (size_t)level->width * (size_t)level->height);
    int index = (int)(cell - level->tiles);
    return reader->form.is_table
               ? reader->tokens[number].first
               : reader_locate(reader->file,
                               (struct point){index % level->width, index / level->width});
}

/* As in "|__ |": each '_' is both a cell and the wall below it, which no legend can part. */
static bool has_walls_under_cells(const struct reader *reader)
{
    /* Some such mazes have '.' for their posts, but a level has it for floor. */
    if (reader->tokens['.'].count && (reader->tokens['@'].count || reader->tokens['>'].count))
        return false;
    return count_unnamed(reader, '_') && reader->tokens['|'].count && !reader->tokens['#'].count &&
           count_in_row(reader, 0, "_") >= 2 && !count_in_row(reader, 0, "|@>*/");
}

/* Whether a map with walls and blank floor has tiles only in every second or third column. */
static bool may_be_spaced(const struct reader *reader)
{
    const struct level *level = reader->level;
    if (reader->form.is_table || reader->form.pitch > 1 || level->height < 2 ||
        !tokens_count_tile(reader, '#') || !count_unnamed(reader, ' ') || reader->tokens['.'].count)
        return false;
    for (int pitch = 2; pitch <= 3 && level->width > 2 * pitch; pitch++) {
        unsigned offsets = 0; /* a bit for each column modulo the pitch that has a tile */
        for (int i = 0; i < level->width * level->height && !(offsets & (offsets - 1)); i++)
            if (level->tiles[i] && level->tiles[i] != ' ')
                offsets |= 1U << i % level->width % pitch;
        if (!(offsets & (offsets - 1)))
            return true;
    }
    return false;
}

/* What is wrong with the way that a map is drawn, which no legend mends; or NULL. */
static const char *describe_drawing(const struct reader *reader)
{
    if (has_walls_under_cells(reader))
        return "this maze draws walls under its cells with '_', which here is an open gate; redraw "
               "it with a row of its own for each wall, or add a 'name:' line if they are gates";
    if (may_be_spaced(reader))
        return "the blanks between these columns may be floor or may only separate the tiles; "
               "write the floor as '.', or add a 'name:' line if every blank is floor";
    return nullptr;
}

/*
 * A tile that stands where no level would have it: '-' with no floor, '.' as the posts of ".--.",
 * or a thing all round.
 */
static unsigned char find_misplaced(const struct reader *reader, bool has_unknown)
{
    const struct token *tokens = reader->tokens;
    int width = reader->level->width;
    if (count_unnamed(reader, '-') && !tokens_count_tile(reader, '.') && !tokens['+'].count &&
        !tokens['|'].count)
        return '-';
    if (count_unnamed(reader, '.') && token_at(reader, 0, 0) == '.' && !tokens['+'].count &&
        !tokens['#'].count && tokens['|'].count && count_in_row(reader, 0, "-") &&
        count_in_row(reader, 0, ".- ") == width)
        return '.';
    /* Hounded writes floor as '.', so a map that does and has only its tiles is taken as it is. */
    bool is_usual =
        !has_unknown && (tokens['.'].count || !tokens[' '].count) && tokens['@'].count < 3;
    if (is_usual || tokens['#'].count || width < 4 || reader->level->height < 3)
        return 0;
    for (int x = 0; x < 2; x++) {
        char top[] = {(char)token_at(reader, x, 0), '\0'};
        const struct token *token = &tokens[(unsigned char)*top];
        if (token->symbol && !token->is_named && 4 * count_in_row(reader, 0, top) >= 3 * width &&
            4 * count_in_row(reader, reader->level->height - 1, top) >= 3 * width &&
            !tile_has(tile_kind_of(token->symbol), TILE_IS_TERRAIN))
            return (unsigned char)*top;
    }
    return 0;
}

/* Signs of another program's map that matter only since the checker would refuse it anyway. */
static bool misuses_tiles(const struct reader *reader, enum level_need need)
{
    int players = tokens_count_tile(reader, '@');
    for (char digit = '1'; digit <= '9' && !players; digit++)
        if (count_unnamed(reader, digit) > 3 && reader->tokens[(int)digit].symbol == digit)
            return true;
    bool has_goal = tokens_count_tile(reader, '*') || tokens_count_tile(reader, '>');
    return (need >= LEVEL_NEED_PLAYER && !players && count_unnamed(reader, '^')) ||
           (need >= LEVEL_NEED_PLAYABLE && !has_goal && count_unnamed(reader, '$'));
}

/* An enemy with nobody to chase, or 0. */
static unsigned char find_idle_enemy(const struct reader *reader)
{
    for (int letter = 'A'; letter <= 'Z'; letter++)
        if (tile_is_enemy(tile_kind_of((char)letter)) && count_unnamed(reader, (char)letter))
            return tokens_count_tile(reader, '@') ? 0 : (unsigned char)letter;
    return 0;
}

/* In a foreign map, a letter or a digit is not likely to be an enemy, a door or a portal. */
static bool is_strange(const struct token *token, bool is_foreign)
{
    return !token->symbol ||
           (is_foreign && !token->is_named && !(token->symbol == '@' && token->count == 1) &&
            !tile_has(tile_kind_of(token->symbol), TILE_IS_TERRAIN | TILE_IS_GOAL));
}

static struct strangers list_strangers(const struct reader *reader, int misplaced, bool is_foreign)
{
    /* A matrix with no 0 may hold costs, and then its 1 is no wall. */
    bool doubts_one = reader->form.format == LEVEL_MATRIX && !reader->tokens['0'].count &&
                      count_unnamed(reader, '1');
    struct strangers strangers = {};
    bool is_seen[TOKEN_COUNT] = {true};
    for (int i = 0; i < reader->level->width * reader->level->height; i++) {
        unsigned char number = (unsigned char)reader->level->tiles[i];
        if (!is_seen[number] && (number == misplaced || (number == '1' && doubts_one) ||
                                 is_strange(&reader->tokens[number], is_foreign)))
            strangers.tokens[strangers.count++] = number;
        is_seen[number] = true;
    }
    return strangers;
}

/* A row of headings, such as ",0,1,2" or "A,B,C", has no two cells alike. */
static bool starts_with_headings(const struct reader *reader)
{
    bool is_seen[TOKEN_COUNT] = {false};
    int x = 0;
    for (; x < reader->level->width && !is_seen[token_at(reader, x, 0)]; x++)
        is_seen[token_at(reader, x, 0)] = true;
    return reader->form.is_table && x == reader->level->width && x >= 3 &&
           reader->level->height > 2;
}

/* As "0101" is in "0101 0011". */
static bool is_run_together(struct span text)
{
    return text.size > 1 && *text.start == '0' && strspn(text.start, "01") >= text.size;
}

/* Whether it is one cell, and could be typed as a name in a legend. */
static bool is_nameable(struct span text)
{
    if (text.size > 1 && (text.size > 16 || memchr(text.start, '=', text.size) ||
                          span_is(text, "...") || is_run_together(text)))
        return false;
    while (text.size) {
        wchar_t code = syntax_decode(syntax_take_character(&text));
        if (text_is_control(code) || code == ' ' || code == ';' || code == L'\ufeff')
            return false;
    }
    return true;
}

/* No legend mends rows of unequal length, or a row of headings. */
static bool can_name(const struct reader *reader, const struct strangers *strangers)
{
    for (int i = 0; i < strangers->count; i++)
        if (!is_nameable(reader->tokens[strangers->tokens[i]].text))
            return false;
    return strangers->count <= MOST_NAMED && !(reader->form.is_table && reader->findings->errors) &&
           !(starts_with_headings(reader) && !reader->tokens[token_at(reader, 0, 0)].text.size);
}

/* Writes text as it stands between a shell's single quotes. */
static void write_quoted(FILE *stream, struct span text)
{
    for (size_t i = 0; i < text.size; i++)
        fprintf(stream, text.start[i] == '\'' ? "'\\%c'" : "%c", text.start[i]);
}

static char *write_note(const struct reader *reader, const struct strangers *strangers)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    for (int i = 0; i < strangers->count; i++) {
        const struct token *token = &reader->tokens[strangers->tokens[i]];
        fprintf(stream, "%s%s (%d time%s)",
                !i                          ? "to read "
                : i == strangers->count - 1 ? " and "
                                            : ", ",
                syntax_quote(token->text).text, token->count, text_plural(token->count));
    }
    fputs(", put a tile such as # . @ > * H for each ? in --tiles '", stream);
    struct span given = span_trim(span_from_text(reader->file->legend));
    write_quoted(stream, given);
    for (int i = 0; i < strangers->count; i++) {
        fputs(i || given.size ? " " : "", stream);
        write_quoted(stream, reader->tokens[strangers->tokens[i]].text);
        fputs("=?", stream);
    }
    fputc('\'', stream);
    return buffer_close(&text);
}

/* What follows a strange cell's text in the message about it. */
static const char *describe_stranger(const struct reader *reader, const struct token *token)
{
    double cost;
    if (reader->form.is_table && span_is(token->text, "..."))
        return "stands for cells that were left out; print the whole matrix";
    if (is_run_together(token->text))
        return "may be one cell or several; put a separator between all cells, or between none";
    if (reader->form.is_table && span_to_real(token->text, &cost))
        return "looks like a cost or another program's code, and a matrix has only 0 for floor "
               "and 1 for a wall";
    if (syntax_length(token->text) > 1)
        return "is no tile; correct it, or give its meaning with --tiles";
    return token->symbol ? "looks like another program's tile, though it is one here too"
                         : "looks like another program's tile, and is unknown here";
}

static void report_cause(struct reader *reader, int number, bool is_misplaced)
{
    const struct token *token = &reader->tokens[number];
    struct position at = first_place(reader, number);
    struct phrase name = syntax_quote(token->text);
    const char *headings = starts_with_headings(reader)
                               ? "; if the first row or column only names the cells, remove it"
                               : "";
    if (is_misplaced && number == '.')
        findings_error(reader->findings, at,
                       "'.' is floor here, so the corners of these walls would be open");
    else if (is_misplaced)
        findings_error(reader->findings, at, "%s is a %s here, so this map would have %s",
                       name.text, tile_types[tile_kind_of(token->symbol)].name,
                       number == '-' ? "no floor" : "no wall, and a border of them");
    else if (!token->text.size)
        findings_error(reader->findings, at,
                       "this cell is empty, which may mean floor or a missing value%s", headings);
    else
        findings_error(reader->findings, at, "%s %s%s", name.text, describe_stranger(reader, token),
                       headings);
}

bool doubts_report(struct reader *reader, enum level_need need)
{
    bool has_unknown = false, is_table = reader->form.is_table;
    for (int number = 1; number < TOKEN_COUNT; number++)
        has_unknown |= reader->tokens[number].count && !reader->tokens[number].symbol;
    if (!is_table && (reader->form.has_key || reader->form.format == LEVEL_LAYOUT))
        return false;

    bool doubts_tiles = reader->form.format == LEVEL_MAZE && !reader->form.has_key;
    const char *fault = doubts_tiles ? describe_drawing(reader) : nullptr;
    if (fault) {
        findings_error(reader->findings, reader_locate(reader->file, (struct point){0, 0}), "%s",
                       fault);
        return true;
    }
    int misplaced = doubts_tiles ? find_misplaced(reader, has_unknown) : 0;
    int idle = doubts_tiles ? find_idle_enemy(reader) : 0;
    bool is_foreign =
        doubts_tiles && (misuses_tiles(reader, need) ||
                         ((has_unknown || misplaced) && tokens_count_tile(reader, '@') != 1));
    if (!has_unknown && !misplaced && !is_foreign && !idle)
        return false;

    struct strangers strangers = list_strangers(reader, misplaced, is_foreign || idle);
    if (can_name(reader, &strangers))
        reader->file->note = write_note(reader, &strangers);
    /* A map with its '@' more likely has a slip, and each slip has its own mend. */
    if (misplaced || (is_table ? has_unknown || is_foreign : is_foreign && reader->file->note)) {
        /* A matrix's 1 is in doubt only because of what follows it. */
        int first =
            strangers.tokens[reader->form.format == LEVEL_MATRIX && *strangers.tokens == '1'];
        report_cause(reader, misplaced ? misplaced : first, misplaced);
        return true;
    }
    if (idle)
        findings_warn(reader->findings, first_place(reader, idle),
                      "'%c' is a %s here, but there is no player, so it may be another program's "
                      "tile",
                      idle, tile_types[tile_kind_of((char)idle)].name);
    return false;
}
