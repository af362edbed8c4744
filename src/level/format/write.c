#include "level/format/write.h"

#include "base/buffer.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

bool level_needs_name(const struct level *level)
{
    if (!level->height)
        return false;
    size_t cells = (size_t)level->width * (size_t)level->height, ones = 0;
    while (ones < cells && strchr("1,", level->tiles[ones]))
        ones++;
    struct span first_row = {level->tiles, strnlen(level->tiles, level->width)};
    return ones == cells || syntax_could_be_title(first_row);
}

static void write_line(FILE *stream, struct span text)
{
    char *line = syntax_copy_text(text);
    fprintf(stream, "%s\n", line);
    free(line);
}

static void write_key(FILE *stream, struct span name, struct span value)
{
    fprintf(stream, "%.*s:%s", (int)name.size, name.start, value.size ? " " : "");
    write_line(stream, value);
}

static void write_field(FILE *stream, const struct level *level, int key)
{
    char *text = header_get(level, key);
    struct span rest = span_from_text(text), line;
    for (bool goes_on = true; goes_on;) {
        goes_on = span_cut(&rest, '\n', &line);
        write_key(stream, span_from_text(header_keys[key].name), line);
    }
    free(text);
}

/* A file has void only past the end of a row, so any other becomes wall. */
static void write_row(FILE *stream, const struct level *level, int y)
{
    if (y == 0 && ftell(stream) > 0)
        fputc('\n', stream); /* between the header and the map */
    const char *tiles = level->tiles + y * level->width;
    int length = level->width;
    while (length > 1 && !tiles[length - 1])
        length--;
    char text[GRID_MAX_SIDE];
    for (int x = 0; x < length; x++)
        text[x] = tiles[x] ? tiles[x] : '#';
    fprintf(stream, "%.*s\n", length, text);
}

char *level_write(const struct level *level, size_t *size)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int key = 0; key < HEADER_KEY_COUNT; key++)
        if (!header_is_default(level, key) || (key == LEVEL_NAME && level_needs_name(level)))
            write_field(stream, level, key);
    for (int y = 0; y < level->height; y++)
        write_row(stream, level, y);
    buffer_close(&buffer);
    *size = buffer.size;
    return buffer.bytes;
}

char *level_write_file(const struct level_file *file, size_t *size)
{
    const struct level *level = file->level;
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    if (!file->key_lines[LEVEL_NAME] && level_needs_name(level))
        write_field(stream, level, LEVEL_NAME);

    struct lines lines = lines_start(file->bytes, file->size);
    struct span line, name, value;
    for (int y = 0; lines_next(&lines, &line);) {
        line = span_trim(line);
        if (syntax_is_comment(level->format, line)) {
            write_line(stream, line);
        } else if (level_line_is_header(line, &name, &value)) {
            int key = header_find(name);
            write_key(stream, key < 0 ? name : span_from_text(header_keys[key].name), value);
        } else {
            while (y < level->height && file->row_lines[y] == lines.number)
                write_row(stream, level, y++);
        }
    }
    buffer_close(&buffer);
    *size = buffer.size;
    return buffer.bytes;
}
