#include "level/syntax.h"

#include "base/text.h"
#include "level/header.h"

#include <string.h>

/* Detection looks at about this many bytes of the map. */
enum { SAMPLE = 65536, MOVINGAI_HEADER_LINES = 8 };

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

struct span syntax_take_character(struct span *rest)
{
    const unsigned char *bytes = (const unsigned char *)rest->start;
    struct span character = {rest->start, 1};
    while (bytes[0] >= 0xc0 && character.size < rest->size && character.size < 4 &&
           (bytes[character.size] & 0xc0) == 0x80)
        character.size++;
    *rest = span_after(*rest, character.size);
    return character;
}

wchar_t syntax_decode(struct span character)
{
    wchar_t code = (unsigned char)character.start[0];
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

struct quoted syntax_quote(struct span character)
{
    struct quoted quoted;
    wchar_t code = syntax_decode(character);
    if (text_is_control(code))
        snprintf(quoted.text, sizeof quoted.text, "U+%04X", (unsigned)code);
    else if (code < 0x80)
        snprintf(quoted.text, sizeof quoted.text, "'%c'", (char)code);
    else
        snprintf(quoted.text, sizeof quoted.text, "'%.*s' (U+%04X)", (int)character.size,
                 character.start, (unsigned)code);
    return quoted;
}

bool level_line_is_comment(struct span line)
{
    line = span_trim(line);
    return line.size && line.start[0] == ';';
}

bool syntax_is_comment(enum level_format format, struct span line)
{
    if (!level_line_is_comment(line))
        return false;
    if (format != LEVEL_MATRIX)
        return true;
    line = span_trim(line);
    for (size_t i = 0; i < line.size; i++)
        if (!syntax_is_one_of(line.start[i], "01;\"") ||
            (is_digit(line.start[i]) && is_digit(line.start[i - 1])))
            return true;
    return false;
}

bool level_line_is_header(struct span line, struct span *key, struct span *value)
{
    if (!span_split_pair(line, key, value) || !key->size || !is_letter(key->start[0]))
        return false;
    for (size_t i = 0; i < key->size; i++)
        if (!is_letter(key->start[i]) && !is_digit(key->start[i]) &&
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
        if (is_letter(first) || starts_foreign_letter(first)) {
            /* "XXXX" is a wall drawn with the wrong character, so a word needs letters that differ.
             */
            if (last.size != character.size || memcmp(last.start, character.start, last.size) != 0)
                variety += is_letter(first) ? 1 : 2;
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
        if (!is_letter(byte) && !is_digit(byte) && byte != ' ')
            return false;
        variety +=
            i && is_letter(byte) && is_letter(line.start[i - 1]) && byte != line.start[i - 1];
    }
    return variety >= 2;
}

/* What the map's lines are made of. */
struct sample {
    size_t counts[UCHAR_MAX + 1];
    size_t size;
    int lines, movingai_clues;
    bool has_header;
};

static size_t count(const struct sample *sample, const char *bytes)
{
    size_t total = 0;
    for (; *bytes; bytes++)
        total += sample->counts[(unsigned char)*bytes];
    return total;
}

/* Such a sample settles nothing: "1,1" is two walls in a matrix, and portals and mud in a maze. */
static bool has_only_ones(const struct sample *sample)
{
    return count(sample, "1,; \t'\"[]{}()\xc2\xa0") == sample->size;
}

static void add_to_sample(struct sample *sample, struct span line)
{
    struct span rest = line, word;
    if (sample->lines++ < MOVINGAI_HEADER_LINES && span_next_word(&rest, &word)) {
        sample->movingai_clues += span_is(word, "type") || span_is(word, "height") ||
                                  span_is(word, "width") || span_is(line, "map");
    }
    if (syntax_is_prose(line) && !memchr(line.start, '[', line.size) &&
        !memchr(line.start, '{', line.size))
        return;
    for (size_t i = 0; i < line.size; i++)
        sample->counts[(unsigned char)line.start[i]]++;
    sample->size += line.size;
}

enum level_format syntax_detect(struct span source)
{
    struct sample sample = {0};
    struct lines lines = lines_start(source.start, source.size);
    struct span line, key, value;
    for (size_t next_look = SAMPLE; lines_next(&lines, &line);) {
        line = span_trim(line);
        if (!line.size || syntax_is_comment(line.size > 3 ? LEVEL_MATRIX : LEVEL_MAZE, line))
            continue;
        if (level_line_is_header(line, &key, &value))
            sample.has_header = true;
        else
            add_to_sample(&sample, line);
        if (sample.size >= next_look && !has_only_ones(&sample))
            break;
        next_look = sample.size >= next_look ? 2 * sample.size : next_look;
    }

    /* The majority decides, so that a stray character is reported in the format it strayed into. */
    size_t maze = count(&sample, "#@*>+-|~!HLFW\x88"); /* the last byte of a full block */
    size_t layout = count(&sample, "%PGo");
    if (sample.movingai_clues >= 2)
        return LEVEL_MOVINGAI;
    if (count(&sample, "0") ? count(&sample, "01") > maze + layout
                            : count(&sample, "1") && has_only_ones(&sample) && !sample.has_header)
        return LEVEL_MATRIX;
    return count(&sample, "%P") && layout > maze ? LEVEL_LAYOUT : LEVEL_MAZE;
}
