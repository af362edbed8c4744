/*
 * Detection looks at the start of the map. The commonest characters give the format, so that a
 * stray one is reported in the format it strayed into. The first lines show what separates the
 * cells.
 */
#include "base/number.h"
#include "level/format/reader.h"

#include <stdlib.h>

enum { SAMPLE_BYTES = 65536, SAMPLE_LINES = 64, MOVINGAI_HEADER_LINES = 8 };

#define PUNCTUATION ",; \t'\"[]{}()\xc2\xa0"
#define NUMERALS "0123456789"
#define WALL_LINES "+-|#\xe2" /* with the first byte of blocks and box drawing */

struct sample {
    const char *legend;
    size_t counts[UCHAR_MAX + 1], size;
    struct span lines[SAMPLE_LINES]; /* with their indents */
    int line_count, movingai_clues;
    bool has_header, has_key, has_words;
};

static size_t count(const struct sample *sample, const char *bytes)
{
    size_t total = 0;
    for (; *bytes; bytes++)
        total += sample->counts[(unsigned char)*bytes];
    return total;
}

static bool holds(struct span line, const char *part)
{
    return memmem(line.start, line.size, part, strlen(part));
}

static bool holds_any(struct span line, const char *bytes)
{
    while (*bytes && !memchr(line.start, *bytes, line.size))
        bytes++;
    return *bytes;
}

/* Such a sample settles nothing: "1,1" is two walls in a matrix, and portals and mud in a maze. */
static bool has_only_ones(const struct sample *sample)
{
    return count(sample, "1" PUNCTUATION) == sample->size;
}

bool detect_could_be_row(struct span line)
{
    struct span rest = span_trim(line), word;
    if (rest.size < 2 || !memchr(rest.start + 1, ';', rest.size - 1))
        return false;
    /* Its only blanks are cells of their own, so it is no sentence. */
    for (bool goes_on = true; goes_on;) {
        goes_on = span_cut(&rest, ';', &word);
        if (word.size > 1 && holds_any(word, " \t"))
            return false;
    }
    return true;
}

/* Whether a line has cells that are words: truth values, "wall", or names from the legend. */
static bool holds_cell_words(const struct sample *sample, struct span line)
{
    struct span rest = span_from_text(sample->legend), name;
    for (char tile; legend_next(&rest, &name, &tile);)
        if (syntax_length(name) > 1 && memmem(line.start, line.size, name.start, name.size))
            return true;
    int words = 0;
    for (struct span four = {line.start, 4}; four.start + 4 <= line.start + line.size; four.start++)
        words += syntax_is_letter(*four.start) &&
                 (span_is(four, "true") || span_is(four, "fals") || span_is(four, "wall"));
    return words >= 2;
}

static void add_to_sample(struct sample *sample, struct span whole)
{
    struct span line = span_trim(whole), rest = line, word;
    if (sample->line_count < MOVINGAI_HEADER_LINES && span_next_word(&rest, &word))
        sample->movingai_clues += span_is(word, "type") || span_is(word, "height") ||
                                  span_is(word, "width") || span_is(line, "map");
    bool has_words = sample->legend && holds_cell_words(sample, line);
    sample->has_words |= has_words;
    if (!has_words && syntax_is_prose(line) && !holds_any(line, "[{"))
        return;
    if (sample->line_count < SAMPLE_LINES)
        sample->lines[sample->line_count++] = whole;
    for (size_t i = 0; i < line.size; i++)
        sample->counts[(unsigned char)line.start[i]]++;
    sample->size += line.size;
}

/* "10 10", "10x10" and "10" may be sizes, but "1 1" and "0100" are rows. */
static struct size_line read_size(struct span line)
{
    struct size_line size = {};
    const char *next = line.start;
    for (char *end; size.side_count < 2 && syntax_is_one_of(*next, "123456789");) {
        long side = strtol(next, &end, 10);
        if (side > GRID_MAX_SIDE)
            return (struct size_line){};
        size.sides[size.side_count++] = size.sides[1] = (int)side;
        next = end + strspn(end, " \t,;xX");
    }
    bool is_size = next >= line.start + line.size && size.sides[0] * size.sides[1] > 1;
    return is_size ? size : (struct size_line){};
}

/* Whether a first line is a count, or a size with more after it, above a map that is drawn. */
static bool is_preamble(struct span line, struct lines later)
{
    size_t digits = strspn(line.start, NUMERALS);
    if (!digits)
        return false;
    struct span next = {"", 0};
    bool is_portal = !holds(line, "0") && strchr(line.start + 1, *line.start);
    while (!span_trim(next).size && lines_next(&later, &next))
        continue;
    if (syntax_is_one_of(line.start[digits], "xX") && strspn(line.start + digits + 1, NUMERALS))
        return !syntax_is_one_of(*next.start, NUMERALS);
    return strspn(line.start, NUMERALS " ,\t") >= line.size && !is_portal &&
           span_trim(next).size != line.size && !holds_any(next, NUMERALS) &&
           holds_any(next, "#%*+-|xX.\xe2");
}

/* Lines that start with ';' are comments, unless a second look finds that the map has no others. */
static void take_sample(struct sample *sample, struct form *form, struct lines lines,
                        bool seeks_size, bool is_second_look)
{
    struct span whole, key, value;
    for (size_t next_look = SAMPLE_BYTES; lines_next(&lines, &whole);) {
        struct span line = span_trim(whole);
        if (!line.size || syntax_is_wrapping(line) ||
            (level_line_is_comment(line) && !(is_second_look && detect_could_be_row(line))))
            continue;
        if (level_line_is_header(line, &key, &value)) {
            sample->has_header = true;
            form->is_puzzle |= span_is(key, "mode") && span_is(value, "puzzle");
            form->has_key = sample->has_key |= header_find(key) >= 0;
            continue;
        }
        /* Under a header, "22" and "3,3" are portals. */
        if (seeks_size && !sample->size && !form->size.number &&
            (!form->has_key || holds(line, " "))) {
            form->size = read_size(line);
            form->size.text = line;
            form->size.is_no_row = !form->has_key && is_preamble(line, lines);
            form->size.number = form->size.side_count || form->size.is_no_row ? lines.number : 0;
        }
        if (form->size.number != lines.number)
            add_to_sample(sample, whole);
        if (sample->size >= next_look && !has_only_ones(sample))
            break;
        next_look = sample->size >= next_look ? 2 * sample->size : next_look;
    }
}

static bool is_matrix(const struct sample *sample, const struct form *form)
{
    size_t drawn = count(sample, "#@*>+-|~!HLFW%PGo\x88"); /* the last byte of a full block */
    /* Walls of "111" round a floor of blanks are drawn, like any other. */
    bool is_drawn = sample->legend && count(sample, " ") && sample->line_count &&
                    holds(sample->lines[0], "111");
    if (is_drawn && !count(sample, "0,"))
        return false;
    if (count(sample, "0") ? count(sample, "01") > drawn
                           : count(sample, "1") && has_only_ones(sample) && !sample->has_header)
        return true;
    if (!sample->legend || count(sample, "#@%"))
        return false;
    /* Other numbers make a matrix only with something between them: "12" is two portals. */
    bool is_separated = count(sample, form->has_key ? "; \t" : ",; \t");
    return sample->has_words ||
           (is_separated && count(sample, NUMERALS) > count(sample, ".") + drawn &&
            2 * count(sample, NUMERALS ".-" PUNCTUATION) > sample->size);
}

/* How many of the bytes the legend leaves as they are. */
static size_t count_unnamed(const struct sample *sample, const char *bytes)
{
    size_t total = 0;
    for (; *bytes; bytes++)
        if (!legend_find(sample->legend, (struct span){bytes, 1}))
            total += sample->counts[(unsigned char)*bytes];
    return total;
}

/* A layout's unknown characters are ignored, so another program's maze must not pass for one. */
static bool is_layout(const struct sample *sample)
{
    if (count_unnamed(sample, "%PGo") <= count(sample, "#@*>+-|~!HLFW\x88"))
        return false;
    if (count_unnamed(sample, "%"))
        return count(sample, "P") || !count_unnamed(sample, "S@");
    return count_unnamed(sample, "P") && count(sample, "P.oG1234 ") == sample->size;
}

static char choose_separator(const struct sample *sample)
{
    bool has_brackets = count(sample, "[{("), has_tab = false;
    for (int i = 0; i < sample->line_count; i++) {
        struct span line = span_trim(sample->lines[i]);
        /* A semicolon may also end a row, or part the rows within brackets, as in MATLAB. */
        if (!has_brackets && memchr(line.start, ';', line.size - 1))
            return ';';
        has_tab |= (holds(line, "\t") && !holds(line, ",\t")) || holds(sample->lines[i], " \t ");
    }
    return has_tab && !has_brackets ? '\t' : count(sample, ",") ? ',' : ' ';
}

/* How the cells of a drawn map would lie if a character were their separator. */
struct spacing {
    int crowded;       /* lines in which two cells touch */
    int columns;       /* the most cells in a line where none touch */
    unsigned parities; /* a bit for a cell in an even column, and one for an odd */
    bool has_gap;      /* a cell is missing; one separator may end a line */
    bool has_pair;     /* two cells have just one separator between them */
    int run, wall_run; /* the most equal cells side by side, and the most that may be walls */
};

/* A character that is no tile may be another program's wall. With no header, so may most tiles. */
static bool may_be_wall(const struct sample *sample, struct span character)
{
    char named = legend_find(sample->legend, character);
    char symbol = tile_from_character(named ? named : syntax_decode(character));
    return sample->has_key ? !symbol || symbol == '#' : !syntax_is_one_of(*character.start, ".*~ ");
}

static void measure_line(struct spacing *spacing, const struct sample *sample, struct span line,
                         char separator)
{
    struct span last = {"", 0};
    int cells = 0, since = 0, run = 0, wall_run = 0;
    bool is_crowded = false;
    line = separator == ' ' ? span_trim_end(line) : line;
    for (int column = 0; line.size; column++) {
        struct span character = syntax_take_character(&line);
        bool is_blank = !span_trim(character).size;
        bool separates = separator == ' ' ? is_blank : *character.start == separator;
        /* A blank that fills its field is a cell of floor. */
        bool fills_field = (since || !column) && (!line.size || *line.start == separator);
        since += separates;
        if (separates || (is_blank && !fills_field) || *character.start == '"')
            continue;
        bool is_pair = cells && since == 1, is_same = syntax_is_same(character, last);
        bool is_line = syntax_is_one_of(*last.start, WALL_LINES) &&
                       syntax_is_one_of(*character.start, WALL_LINES);
        is_crowded |= cells && !since;
        spacing->has_gap |= cells ? since > 1 : since && separator != ' ';
        spacing->has_pair |= is_pair;
        spacing->parities |= 1U << column % 2;
        run = is_pair && is_same ? run + 1 : 1;
        wall_run = is_pair && (is_same || is_line) ? wall_run + 1 : 1;
        spacing->run = larger(spacing->run, run);
        if (wall_run > spacing->wall_run && may_be_wall(sample, character))
            spacing->wall_run = wall_run;
        last = character;
        since = 0;
        cells++;
    }
    spacing->has_gap |=
        since > (cells > 0) || (separator == ' ' && spacing->columns && cells != spacing->columns);
    spacing->crowded += is_crowded;
    spacing->columns = is_crowded ? spacing->columns : larger(spacing->columns, cells);
}

static struct spacing measure(const struct sample *sample, char separator)
{
    struct spacing spacing = {};
    for (int i = 0; i < sample->line_count; i++)
        measure_line(&spacing, sample, sample->lines[i], separator);
    return spacing;
}

/* A few cells, as in "@,.,>" or "@ * >", are too little to show a pattern. */
static bool is_full_grid(const struct sample *sample, struct spacing spacing)
{
    return !spacing.crowded && !spacing.has_gap && spacing.columns >= 3 &&
           (sample->line_count > 1 || count(sample, "#"));
}

static bool is_mostly_apart(const struct sample *sample, struct spacing spacing)
{
    return spacing.columns > 1 && 4 * spacing.crowded <= sample->line_count;
}

/* A comma is also mud, and a blank floor, so each is a separator only where it keeps a pattern. */
static void find_separated_tiles(const struct sample *sample, struct form *form)
{
    struct spacing spacing = measure(sample, form->separator);
    bool is_apart = is_mostly_apart(sample, spacing);
    /* Under a header, blanks are floor, unless they part walls or the floor is written. */
    bool writes_floor = form->format == LEVEL_MAZE && count(sample, ".");
    bool needs_walls = form->has_key && !writes_floor;
    if (form->separator == ',' && !count(sample, "\"")) {
        bool has_walls = spacing.wall_run >= (spacing.has_gap || spacing.crowded ? 3 : 2);
        is_apart = !legend_find(sample->legend, span_from_text(",")) &&
                   ((is_apart && has_walls) || is_full_grid(sample, spacing));
        if (is_apart && form->has_key &&
            (!count(sample, " ") || (needs_walls && spacing.wall_run < 2))) {
            form->hides_table = spacing.wall_run >= 3;
            return;
        }
    }
    form->is_table = is_apart && form->separator != ' ';
    if (form->is_table)
        return;

    spacing = measure(sample, form->separator = ' ');
    if (needs_walls && spacing.wall_run < 2)
        return;
    int run = form->has_key ? spacing.run : larger(spacing.run, spacing.wall_run);
    if (!spacing.crowded && spacing.has_pair && spacing.parities != 3 &&
        (writes_floor || is_full_grid(sample, spacing) || (run >= 3 && sample->line_count > 1))) {
        form->pitch = 2;
        form->first_column = spacing.parities == 2;
    } else {
        form->is_table = writes_floor && sample->line_count > 1 && spacing.columns >= 3 &&
                         is_mostly_apart(sample, spacing);
    }
}

static bool is_enclosed(const struct sample *sample)
{
    struct span first = span_trim(sample->lines[0]);
    if (!count(sample, ",'\"") || (holds(first, "[") && holds(first, "=")) || holds(first, "(["))
        return count(sample, ",'\"");
    return syntax_is_one_of(*first.start, "[{('\"") || (holds(first, "{") && holds(first, "="));
}

struct form detect_form(struct lines source, const char *legend, bool seeks_size)
{
    struct sample sample = {.legend = legend};
    struct form form = {.pitch = 1};
    take_sample(&sample, &form, source, seeks_size, false);
    if (!sample.size)
        take_sample(&sample, &form, source, false, true);
    form.format = sample.movingai_clues >= 2  ? LEVEL_MOVINGAI
                  : is_matrix(&sample, &form) ? LEVEL_MATRIX
                  : is_layout(&sample)        ? LEVEL_LAYOUT
                                              : LEVEL_MAZE;
    if (form.format == LEVEL_MOVINGAI)
        return form;
    form.separator = choose_separator(&sample);
    form.is_enclosed = legend && sample.line_count && is_enclosed(&sample);
    form.is_table = form.format == LEVEL_MATRIX || form.is_enclosed;
    if (legend && !form.is_table)
        find_separated_tiles(&sample, &form);
    return form;
}
