/* Writes the header and the rows, with a `name:` line wherever the rows alone would be misread. */
#include "level/format/write.h"

#include "base/text.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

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

/* Whether the rows alone would be taken for a table or for another program's map. */
static bool misleads(const struct level *level)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    for (int y = 0; y < level->height; y++)
        write_row(stream, level, y);
    buffer_close(&text);
    struct level_file *file = level_import("", text.bytes, text.size, "", LEVEL_NEED_MAP);
    bool is_misread = !file->level || file->level->format != LEVEL_MAZE || file->is_doubtful;
    level_file_free(file);
    free(text.bytes);
    return is_misread;
}

bool level_needs_name(const struct level *level)
{
    if (!level->height)
        return false;
    struct span top = {level->tiles, strnlen(level->tiles, level->width)};
    size_t cells = (size_t)level->width * (size_t)level->height;
    /* Most maps show at a glance what they are, which saves reading a large one again. */
    bool is_plain = memmem(top.start, top.size, "##", 2) && !memchr(level->tiles, ',', top.size) &&
                    memchr(level->tiles, '@', cells) && memchr(level->tiles, '.', cells);
    return syntax_could_be_title(top) || (!is_plain && misleads(level));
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

char *level_write(const struct level *level)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int key = 0; key < HEADER_KEY_COUNT; key++)
        if (!header_is_default(level, key) || (key == LEVEL_NAME && level_needs_name(level)))
            write_field(stream, level, key);
    for (int y = 0; y < level->height; y++)
        write_row(stream, level, y);
    return buffer_close(&buffer);
}

char *level_write_file(const struct level_file *file)
{
    const struct level *level = file->level;
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    if (!file->key_lines[LEVEL_NAME] && level_needs_name(level))
        write_field(stream, level, LEVEL_NAME);

    struct lines lines = level_file_lines(file);
    struct span line, name, value;
    for (int y = 0; lines_next(&lines, &line);) {
        line = span_trim(line);
        bool is_empty_row = level->format != LEVEL_MAZE && strspn(line.start, ";") >= line.size;
        if (y < level->height && file->row_lines[y] == lines.number) {
            while (y < level->height && file->row_lines[y] == lines.number)
                write_row(stream, level, y++);
        } else if (level_line_is_comment(line) && !is_empty_row) {
            write_line(stream, line);
        } else if (level_line_is_header(line, &name, &value)) {
            int key = header_find(name);
            write_key(stream, key < 0 ? name : span_from_text(header_keys[key].name), value);
        }
    }
    return buffer_close(&buffer);
}
