/* Columns and rows are both "slices" here: `at` numbers the slice and `along` a cell in it. */
#include "level/edit/document.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static int slice_count(const struct document *document, enum axis axis)
{
    return axis == AXIS_ROWS ? document->map->height : document->map->width;
}

static int slice_length(const struct document *document, enum axis axis)
{
    return axis == AXIS_ROWS ? document->map->width : document->map->height;
}

static struct point place_in(enum axis axis, int at, int along)
{
    return axis == AXIS_ROWS ? (struct point){along, at} : (struct point){at, along};
}

static bool is_wall(const struct document *document, struct point place)
{
    return level_tile(document->map, place.x, place.y) == '#';
}

/* A row's line in the frame, as offsets. */
struct row_line {
    size_t start, mark, end; /* `end` is before the line ending */
    size_t next;             /* after it */
};

static struct row_line find_row(const struct document *document, int y)
{
    struct lines lines = lines_start(document->frame, document->frame_size);
    struct span line = {document->frame, 0};
    const char *mark = line.start;
    while (y >= 0 && lines_next(&lines, &line)) {
        const char *found = memchr(line.start, '\0', line.size);
        if (found) {
            mark = found;
            y--;
        }
    }
    size_t start = (size_t)(line.start - document->frame);
    return (struct row_line){start, (size_t)(mark - document->frame), start + line.size,
                             (size_t)(lines.rest.start - document->frame)};
}

/* New lines follow the row above them, so that a comment stays with the row below it. */
static void insert_lines(struct document *document, int at, int count)
{
    struct row_line model = find_row(document, at ? at - 1 : 0);
    struct buffer text;
    FILE *stream = buffer_open(&text);
    for (int i = 0; i < count; i++) {
        fputs(at ? document->newline : "", stream);
        fwrite(document->frame + model.start, 1, model.mark + 1 - model.start, stream);
        fputs(at ? "" : document->newline, stream);
    }
    buffer_close(&text);
    document_splice(document, at ? model.end : model.start, 0,
                    (struct span){text.bytes, text.size});
    free(text.bytes);
}

/* Keeps the other lines that stand between the rows, and a comment at the end of one. */
static void remove_lines(struct document *document, int at, int count)
{
    size_t start = find_row(document, at).start, end = find_row(document, at + count - 1).next;
    struct buffer kept;
    FILE *stream = buffer_open(&kept);
    struct lines lines = {{document->frame + start, end - start}, 0};
    for (struct span line; lines_next(&lines, &line);) {
        bool is_row = memchr(line.start, '\0', line.size);
        const char *from = is_row ? memchr(line.start, ';', line.size) : line.start;
        if (from)
            fwrite(from, 1, (size_t)(lines.rest.start - from), stream);
    }
    buffer_close(&kept);
    document_splice(document, start, end - start, (struct span){kept.bytes, kept.size});
    free(kept.bytes);
}

/* What a new cell holds, going by the old slice beside it. */
static glyph new_glyph(const struct document *document, enum axis axis, int beside, int along)
{
    struct point model = place_in(axis, beside, along);
    if (axis == AXIS_COLUMNS && !document_glyph(document, model))
        return 0;
    if ((along > 0 && along < slice_length(document, axis) - 1) || !is_wall(document, model))
        return '.';
    return document_glyph(document, model);
}

/* Row by row whatever the axis, so that undo stores runs. */
static void set_slices(struct document *document, enum axis axis, int at, int count, int beside)
{
    struct point first = place_in(axis, at, 0);
    struct point end = place_in(axis, at + count, slice_length(document, axis));
    for (int y = first.y; y < end.y; y++)
        for (int x = first.x; x < end.x; x++)
            document_set_glyph(
                document, (struct point){x, y},
                beside < 0 ? 0 : new_glyph(document, axis, beside, axis == AXIS_ROWS ? x : y));
}

bool reshape_insert(struct document *document, enum axis axis, int at, int count)
{
    if (slice_count(document, axis) + count > GRID_MAX_SIDE)
        return false;
    if (axis == AXIS_ROWS)
        insert_lines(document, at, count);
    document_stretch(document, axis, at, count);
    set_slices(document, axis, at, count, at ? at - 1 : count);
    return true;
}

bool reshape_remove(struct document *document, enum axis axis, int at, int count)
{
    if (count >= slice_count(document, axis))
        return false;
    if (axis == AXIS_ROWS)
        remove_lines(document, at, count);
    set_slices(document, axis, at, count, -1);
    document_stretch(document, axis, at, -count);
    /* A row with no cell would be a blank line, and vanish. */
    for (struct point place = {0, 0}; place.y < document->map->height; place.y++)
        if (!document_glyph(document, place))
            document_set_glyph(document, place, '#');
    return true;
}

static void resize_side(struct document *document, enum axis axis, int wanted)
{
    int count = slice_count(document, axis);
    bool bordered = count > 1 && wanted > 1;
    for (int along = 0; bordered && along < slice_length(document, axis); along++)
        bordered = is_wall(document, place_in(axis, count - 1, along));
    if (wanted > count)
        reshape_insert(document, axis, count - bordered, wanted - count);
    else if (wanted < count)
        reshape_remove(document, axis, wanted - bordered, count - wanted);
}

void reshape_resize(struct document *document, int width, int height)
{
    resize_side(document, AXIS_COLUMNS, width);
    resize_side(document, AXIS_ROWS, height);
}
