/* MovingAI .map: "type octile", "height H", "width W" and "map", then H rows of W cells. */
#include "level/format/reader.h"

#include <string.h>

struct side {
    const char *key, *excess;
    int cells, line; /* 0 until a good value, or any, has been read */
};

static void read_side(struct reader *reader, struct side *side, struct span value)
{
    int64_t cells;
    struct position at = reader_position(reader, value.start);
    side->line = at.line;
    if (!span_to_integer(value, 1, INT64_MAX, &cells))
        findings_error(reader->findings, at, "the %s must be a whole number from 1 to %d",
                       side->key, GRID_MAX_SIDE);
    else if (reader_allows(reader, cells, at, side->excess))
        side->cells = (int)cells;
}

static void read_preamble(struct reader *reader, struct side *width, struct side *height)
{
    for (struct span line; reader_next(reader, &line);) {
        struct span rest = line, word;
        if (!span_next_word(&rest, &word))
            continue;
        if (span_is(word, width->key) || span_is(word, height->key)) {
            read_side(reader, span_is(word, width->key) ? width : height, span_trim(rest));
        } else if (span_is(word, "map") && !span_trim(rest).size) {
            return;
        } else if (span_is(word, "type")) {
            continue;
        } else if (syntax_is_prose(line)) {
            reader_report_prose(reader);
        } else {
            findings_error(reader->findings, reader_position(reader, word.start),
                           "a MovingAI map needs the line 'map' before its rows");
            const char *end = reader->lines.rest.start + reader->lines.rest.size;
            reader->lines =
                (struct lines){{line.start, (size_t)(end - line.start)}, reader->lines.number - 1};
            return;
        }
    }
}

/* The stated size is what shows that a file was cut short or its lines wrapped. */
static void compare_size(struct reader *reader, struct side width, struct side height)
{
    const struct level *level = reader->level;
    const struct level_file *file = reader->file;
    if (!width.line || !height.line)
        findings_error(reader->findings, position_nowhere(),
                       "a MovingAI map states its size; add '%s %d' before 'map'",
                       width.line ? height.key : width.key,
                       width.line ? level->height : level->width);
    if (height.cells && height.cells != level->height)
        findings_error(reader->findings, position_in_file(height.line, 1),
                       "the height is %d but the map has %d rows; %s", height.cells, level->height,
                       level->height < height.cells ? "was the file cut short?"
                                                    : "make them agree");
    for (int y = 0; width.cells && y < level->height; y++) {
        int length = (int)strnlen(level->tiles + y * level->width, level->width);
        int shorter = length < width.cells ? length : width.cells;
        if (length != width.cells)
            findings_error(
                reader->findings, position_in_file(file->row_lines[y], file->indent + shorter + 1),
                "the width is %d but this row has %d cells; make them agree", width.cells, length);
    }
}

void reader_read_movingai(struct reader *reader)
{
    struct side width = {"width", "wide", 0, 0}, height = {"height", "tall", 0, 0};
    read_preamble(reader, &width, &height);
    reader_read_rows(reader);
    if (!reader->is_refused && reader->level->height)
        compare_size(reader, width, height);
}
