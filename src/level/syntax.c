/* Tells characters, comments, header lines and words apart, and quotes a cell for a message. */
#include "level/syntax.h"

#include "base/text.h"
#include "level/header.h"

#include <string.h>

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

wchar_t syntax_decode(struct span character)
{
    wchar_t code = character.size ? (unsigned char)character.start[0] : 0;
    if (code < 0x80)
        return code;
    return text_decode(&character.start, &character.size, &code, 1) && !character.size ? code : 0;
}

int syntax_length(struct span span)
{
    int length = 0;
    for (; span.size; length++)
        syntax_take_character(&span);
    return length;
}

int syntax_column(struct span line, const char *byte)
{
    return 1 + syntax_length((struct span){line.start, (size_t)(byte - line.start)});
}

char *syntax_copy_text(struct span text)
{
    char *copy = span_copy(text), *to = copy;
    for (const char *from = copy; *from; to++) {
        bool is_no_break = from[0] == '\xc2' && from[1] == '\xa0';
        *to = is_no_break ? ' ' : *from;
        from += is_no_break ? 2 : 1;
    }
    *to = '\0';
    return copy;
}

struct phrase syntax_quote(struct span cell)
{
    struct phrase quoted = {"an empty cell"};
    if (!cell.size)
        return quoted;
    bool is_word = syntax_length(cell) > 1;
    wchar_t code = is_word ? ' ' : syntax_decode(cell);
    if (text_is_control(code))
        snprintf(quoted.text, sizeof quoted.text, "U+%04X", (unsigned)code);
    else if (code < 0x80)
        snprintf(quoted.text, sizeof quoted.text, "'%.*s'", span_quoted_size(cell), cell.start);
    else
        snprintf(quoted.text, sizeof quoted.text, "'%.*s' (U+%04X)", (int)cell.size, cell.start,
                 (unsigned)code);
    return quoted;
}

struct phrase syntax_list_tiles(void)
{
    struct phrase list = {"the tiles are"};
    for (int kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        const struct tile_type *type = &tile_types[kind];
        size_t used = strlen(list.text);
        snprintf(list.text + used, sizeof list.text - used, " %c%c%c", type->first,
                 type->last != type->first ? '-' : '\0', type->last);
    }
    return list;
}

bool level_line_is_comment(struct span line)
{
    line = span_trim(line);
    return line.size && line.start[0] == ';';
}

bool syntax_is_wrapping(struct span line)
{
    line = span_trim(line);
    return (line.size >= 3 && memcmp(line.start, "```", 3) == 0) ||
           (line.size >= 4 && line.size <= 5 && memcmp(line.start, "sep=", 4) == 0);
}

bool level_line_is_header(struct span line, struct span *key, struct span *value)
{
    if (!span_split_pair(line, key, value) || !key->size || !syntax_is_letter(key->start[0]))
        return false;
    for (size_t i = 0; i < key->size; i++)
        if (!syntax_is_letter(key->start[i]) && !is_digit(key->start[i]) &&
            !syntax_is_one_of(key->start[i], "-_ ") && (unsigned char)key->start[i] < 0x80)
            return false;
    /* "grid: [[0, 1]," and "const grid: number[][] = [" open a matrix. */
    bool opens_list = value->size && (syntax_is_one_of(value->start[0], "[{") ||
                                      syntax_is_one_of(value->start[value->size - 1], "[{"));
    bool declares =
        memchr(value->start, '=', value->size) && memchr(value->start, '[', value->size);
    return !(opens_list || declares) || header_find(*key) >= 0;
}

/* Guesses from its first byte whether a character is a letter, not a symbol, block or emoji. */
static bool starts_foreign_letter(char byte)
{
    unsigned char lead = (unsigned char)byte;
    return lead >= 0xc3 && lead < 0xef && lead != 0xe2;
}

bool syntax_is_prose(struct span line)
{
    int letters = 0, others = 0, variety = 0;
    bool has_word = false, is_foreign = false;
    line = span_trim(line);
    bool starts_with_wall = line.size && syntax_is_one_of(line.start[0], "#%|+.");
    for (struct span last = {line.start, 0}; line.size && line.start[0] != ';';) {
        struct span character = syntax_take_character(&line);
        char first = character.start[0];
        if (syntax_is_letter(first) || starts_foreign_letter(first)) {
            /* "XXXX" is a wall drawn with the wrong character, so a word needs letters that differ.
             */
            if (last.size != character.size || memcmp(last.start, character.start, last.size) != 0)
                variety += syntax_is_letter(first) ? 1 : 2;
            is_foreign |= !syntax_is_one_of(first, "abcdABCDHLFWPGo");
            has_word |= variety >= 3 && is_foreign;
            letters++;
        } else {
            variety = 0;
            is_foreign = false;
            others += first != ' ';
        }
        last = character;
    }
    return has_word && (starts_with_wall ? 1 : 3) * letters >= others;
}

bool syntax_could_be_title(struct span line)
{
    int variety = 0;
    line = span_trim(line);
    for (size_t i = 0; i < line.size; i++) {
        char byte = line.start[i];
        if (!syntax_is_letter(byte) && !is_digit(byte) && byte != ' ')
            return false;
        variety += i && syntax_is_letter(byte) && syntax_is_letter(line.start[i - 1]) &&
                   byte != line.start[i - 1];
    }
    return variety >= 2;
}
