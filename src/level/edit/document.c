/* Takes a file apart into glyphs and a frame, and puts its text together again. */
#include "level/edit/document.h"

#include "base/memory.h"
#include "level/format/write.h"
#include "level/syntax.h"

#include <stdlib.h>
#include <string.h>

static glyph take_glyph(struct span *text)
{
    struct span character = syntax_take_character(text);
    glyph typed = 0;
    for (size_t i = 0; i < character.size; i++)
        typed |= (glyph)(unsigned char)character.start[i] << 8 * i;
    return typed;
}

static char *put_glyph(char *out, glyph typed)
{
    for (; typed; typed >>= 8)
        *out++ = (char)(typed & 0xff);
    return out;
}

/* Its character, or 0 if it is not UTF-8. */
static wchar_t glyph_character(glyph typed)
{
    if (typed < 0x80)
        return (wchar_t)typed;
    char bytes[sizeof typed];
    return syntax_decode((struct span){bytes, (size_t)(put_glyph(bytes, typed) - bytes)});
}

char glyph_symbol(glyph typed)
{
    return tile_from_character(glyph_character(typed));
}

char glyph_tile(glyph typed)
{
    char symbol = glyph_symbol(typed);
    return typed && !symbol ? '.' : symbol;
}

static bool is_blank_floor(glyph typed)
{
    return typed != '.' && glyph_symbol(typed) == '.';
}

static void add_to_frame(struct document *document, const char *from, const char *to)
{
    memcpy(document->frame + document->frame_size, from, (size_t)(to - from));
    document->frame_size += (size_t)(to - from);
}

static const char *find_newline(const char *text)
{
    const char *end = text + strcspn(text, "\r\n");
    return end[0] != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
}

/* The cells of a row's line: without its indent, its trailing blanks or a comment after it. */
static struct span cells_of(struct span line, int indent)
{
    const char *comment = memchr(line.start, ';', line.size);
    line.size = comment ? (size_t)(comment - line.start) : line.size;
    line = span_trim_end(line);
    for (int i = 0; i < indent; i++)
        syntax_take_character(&line);
    return line;
}

static struct span *find_rows(const struct level_file *file, int *width)
{
    struct span *rows = memory_new(file->level->height, sizeof *rows), line;
    struct lines lines = level_file_lines(file);
    *width = 0;
    for (int y = 0; y < file->level->height && lines_next(&lines, &line);) {
        if (lines.number != file->row_lines[y])
            continue;
        rows[y] = cells_of(line, file->indent);
        int length = syntax_length(rows[y++]);
        *width = length > *width ? length : *width;
    }
    return rows;
}

static void take_row(struct document *document, int y, struct span row)
{
    int width = document->map->width;
    glyph wide = 0; /* a map drawn in blocks repeats one character, which is slow to decode */
    char wide_tile = '\0';
    for (int cell = y * width; cell < (y + 1) * width; cell++) {
        glyph typed = document->glyphs[cell] = row.size ? take_glyph(&row) : 0;
        if (typed >= 0x80 && typed != wide)
            wide_tile = glyph_tile(wide = typed);
        document->map->tiles[cell] = typed >= 0x80 ? wide_tile : glyph_tile(typed);
    }
}

struct document *document_new(const struct level_file *file)
{
    int width, height = file->level->height;
    struct span *rows = find_rows(file, &width);
    struct document *document = memory_new(1, sizeof *document);
    document->map = level_new(width, height);
    document->glyphs = memory_resize(nullptr, (size_t)width * height, sizeof(glyph));
    document->frame = memory_resize(nullptr, file->size, 1);
    document->newline = find_newline(file->bytes);
    document->undo = undo_new();

    const char *framed = file->bytes;
    for (int y = 0; y < height; y++) {
        take_row(document, y, rows[y]);
        add_to_frame(document, framed, rows[y].start);
        document->frame[document->frame_size++] = '\0';
        framed = rows[y].start + rows[y].size;
    }
    add_to_frame(document, framed, file->bytes + file->size);
    document->frame = memory_resize(document->frame, document->frame_size, 1);
    free(rows);
    return document;
}

void document_free(struct document *document)
{
    if (!document)
        return;
    undo_free(document->undo);
    level_free(document->map);
    free(document->glyphs);
    free(document->frame);
    free(document);
}

static bool every_row_starts_blank(const struct document *document)
{
    for (int y = 0; y < document->map->height; y++)
        if (!is_blank_floor(document_glyph(document, (struct point){0, y})))
            return false;
    return true;
}

/* Blanks at the end, and among the first `pinned` cells, are written as the floor they are. */
static char *put_row(char *out, const glyph *row, int width, int pinned)
{
    while (width > 1 && !row[width - 1])
        width--;
    for (int x = 0; x < width; x++) {
        bool is_pinned = x == width - 1 || x < pinned;
        out = put_glyph(out, is_pinned && is_blank_floor(row[x]) ? '.' : row[x]);
    }
    return out;
}

/* Where a `name:` line must go for the rows to be read as a .maze map, or NULL for nowhere. */
static const char *place_for_name(const struct document *document, int pinned)
{
    if (document_state(document) == 0)
        return nullptr;
    struct lines lines = lines_start(document->frame, document->frame_size);
    struct span line, key, value;
    while (lines_next(&lines, &line) && !memchr(line.start, '\0', line.size))
        if (level_line_is_header(line, &key, &value) && header_find(key) == LEVEL_NAME)
            return nullptr;
    char row[GRID_MAX_SIDE * sizeof(glyph)];
    char *end = put_row(row, document->glyphs, document->map->width, pinned);
    bool misread = level_needs_name(document->map) ||
                   syntax_could_be_title((struct span){row, (size_t)(end - row)});
    return misread ? line.start : nullptr;
}

/* Without `keeps_blanks`, floor is written as dots and the rows have no margins. */
static char *compose(const struct document *document, bool keeps_blanks, size_t *size)
{
    const struct level *map = document->map;
    int pinned = keeps_blanks ? 0 : map->width;
    const char *name_place = place_for_name(document, pinned);
    bool pin_start = document_state(document) != 0 && every_row_starts_blank(document);
    size_t most = document->frame_size + (size_t)map->width * map->height * sizeof(glyph);
    char *text = memory_resize(nullptr, most + sizeof "name:\r\n", 1), *out = text;
    int y = 0;
    for (const char *in = document->frame; in < document->frame + document->frame_size; in++) {
        if (name_place && in == name_place)
            out = stpcpy(stpcpy(out, "name:"), document->newline);
        if (*in) {
            *out++ = *in;
            continue;
        }
        while (!keeps_blanks && out > text && out[-1] == ' ')
            out--;
        out = put_row(out, document->glyphs + y * map->width, map->width,
                      pinned + (pin_start && y == 0));
        y++;
        while (!keeps_blanks && in + 1 < document->frame + document->frame_size && in[1] == ' ')
            in++;
    }
    *out = '\0';
    *size = (size_t)(out - text);
    return text;
}

static bool is_all_dotted(const struct document *document)
{
    for (int cell = 0; cell < document->map->width * document->map->height; cell++)
        if (is_blank_floor(document->glyphs[cell]))
            return false;
    return memchr(document->map->tiles, '.', (size_t)document->map->width * document->map->height);
}

/* Blanks can be taken for separators or margins, and only the reader knows when. */
static bool reads_as_drawn(const struct level *map, const char *text, size_t size)
{
    struct level_file *file = level_import("level", text, size, "", LEVEL_NEED_MAP);
    const struct level *read = file->level;
    bool same = read && !file->is_doubtful && read->format == LEVEL_MAZE &&
                read->height == map->height && read->width <= map->width;
    for (int y = 0; same && y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            same = same && level_tile(read, x, y) == level_tile(map, x, y);
    level_file_free(file);
    return same;
}

char *document_text(const struct document *document, size_t *size)
{
    return compose(document, true, size);
}

char *document_text_to_save(const struct document *document, struct span old, size_t *size)
{
    char *text = document_text(document, size);
    if (syntax_is_same(old, (struct span){text, *size}) || is_all_dotted(document) ||
        reads_as_drawn(document->map, text, *size))
        return text;
    free(text);
    return compose(document, false, size);
}

struct level_file *document_read(const struct document *document, enum level_need need)
{
    size_t size;
    char *text = document_text(document, &size);
    struct level_file *file = level_read("level", text, size, need);
    free(text);
    return file;
}
