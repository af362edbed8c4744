/*
 * A change keeps only what it replaced, so the memory for an edit follows its size and not the
 * map's. Applying it turns it into its own inverse, so undo and redo are one operation.
 */
#include "level/edit/document.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum change_kind { CHANGE_GLYPHS, CHANGE_FRAME, CHANGE_COLUMNS, CHANGE_ROWS };

struct change {
    enum change_kind kind;
    int at, count; /* cells, bytes of the frame, columns or rows */
    int text_size;
    union {
        glyph typed; /* to write in all the cells, which hold one glyph between them */
        char *text;  /* to put in place of those bytes */
    };
};

struct step {
    struct change *changes;
    size_t count, capacity;
    uint64_t state; /* of the document after it */
    struct point cursor;
};

struct undo {
    struct step open;
    struct step *steps;
    size_t done, count, capacity; /* those from `done` on can be redone */
};

struct undo *undo_new(void)
{
    return memory_new(1, sizeof(struct undo));
}

static void clear_step(struct step *step)
{
    for (size_t i = 0; i < step->count; i++)
        if (step->changes[i].kind == CHANGE_FRAME)
            free(step->changes[i].text);
    free(step->changes);
    *step = (struct step){};
}

void undo_free(struct undo *undo)
{
    clear_step(&undo->open);
    for (size_t i = 0; i < undo->count; i++)
        clear_step(&undo->steps[i]);
    free(undo->steps);
    free(undo);
}

static void swap_glyphs(struct document *document, struct change *change)
{
    glyph old = document->glyphs[change->at];
    memset(document->map->tiles + change->at, glyph_tile(change->typed), change->count);
    for (int i = 0; i < change->count; i++)
        document->glyphs[change->at + i] = change->typed;
    change->typed = old;
}

static void swap_frame(struct document *document, struct change *change)
{
    char *old = memory_copy(document->frame + change->at, change->count, 1);
    size_t after = document->frame_size - change->at - change->count;
    document->frame = memory_resize(document->frame, document->frame_size + change->text_size, 1);
    char *place = document->frame + change->at;
    memmove(place + change->text_size, place + change->count, after);
    memcpy(place, change->text, change->text_size);
    document->frame_size = change->at + change->text_size + after;
    free(change->text);
    *change =
        (struct change){CHANGE_FRAME, change->at, change->text_size, change->count, .text = old};
}

/* Opens or closes a gap in each of `runs` runs of `length` items. Frees `items`. */
static void *stretch_runs(void *items, size_t item_size, int runs, int length, int at, int count)
{
    char *stretched = memory_new((size_t)runs * (length + count), item_size);
    int opened = count > 0 ? count : 0, closed = opened - count;
    for (size_t run = 0; run < (size_t)runs; run++) {
        const char *from = (char *)items + run * length * item_size;
        char *to = stretched + run * (length + count) * item_size;
        memcpy(to, from, at * item_size);
        memcpy(to + (at + opened) * item_size, from + (at + closed) * item_size,
               (length - at - closed) * item_size);
    }
    free(items);
    return stretched;
}

static void swap_shape(struct document *document, struct change *change)
{
    struct level *map = document->map;
    bool rows = change->kind == CHANGE_ROWS;
    int runs = rows ? 1 : map->height, unit = rows ? map->width : 1;
    int *side = rows ? &map->height : &map->width;
    map->tiles = stretch_runs(map->tiles, unit, runs, *side, change->at, change->count);
    document->glyphs = stretch_runs(document->glyphs, unit * sizeof(glyph), runs, *side, change->at,
                                    change->count);
    *side += change->count;
    change->count = -change->count;
}

static void apply(struct document *document, struct change *change)
{
    if (change->kind == CHANGE_GLYPHS)
        swap_glyphs(document, change);
    else if (change->kind == CHANGE_FRAME)
        swap_frame(document, change);
    else
        swap_shape(document, change);
    document->revision++;
}

static void record(struct document *document, struct change change)
{
    struct step *open = &document->undo->open;
    apply(document, &change);
    open->state = document->revision;
    struct change *last = open->count ? &open->changes[open->count - 1] : nullptr;
    if (last && last->kind == CHANGE_GLYPHS && change.kind == CHANGE_GLYPHS &&
        last->at + last->count == change.at && last->typed == change.typed &&
        document->glyphs[last->at] == document->glyphs[change.at]) {
        last->count++;
        return;
    }
    open->changes = memory_reserve(open->changes, &open->capacity, open->count + 1, sizeof change);
    open->changes[open->count++] = change;
}

void document_set_glyph(struct document *document, struct point place, glyph typed)
{
    int cell = place.y * document->map->width + place.x;
    if (document->glyphs[cell] != typed)
        record(document, (struct change){CHANGE_GLYPHS, cell, 1, .typed = typed});
}

void document_splice(struct document *document, size_t at, size_t size, struct span text)
{
    if (size != text.size || memcmp(document->frame + at, text.start, size) != 0)
        record(document, (struct change){CHANGE_FRAME, (int)at, (int)size, (int)text.size,
                                         .text = memory_copy(text.start, text.size, 1)});
}

void document_stretch(struct document *document, enum axis axis, int at, int count)
{
    record(document,
           (struct change){axis == AXIS_ROWS ? CHANGE_ROWS : CHANGE_COLUMNS, at, .count = count});
}

void document_commit(struct document *document, struct point cursor)
{
    struct undo *undo = document->undo;
    struct step step = undo->open;
    if (!step.count)
        return;
    undo->open = (struct step){};
    step.changes = memory_resize(step.changes, step.count, sizeof *step.changes);
    step.cursor = cursor;
    while (undo->count > undo->done)
        clear_step(&undo->steps[--undo->count]);
    undo->steps = memory_reserve(undo->steps, &undo->capacity, undo->count + 1, sizeof step);
    undo->steps[undo->count++] = step;
    undo->done++;
}

static void take_back(struct document *document, struct step *step)
{
    for (size_t i = step->count; i-- > 0;)
        apply(document, &step->changes[i]);
}

void document_roll_back(struct document *document)
{
    take_back(document, &document->undo->open);
    clear_step(&document->undo->open);
}

bool document_undo(struct document *document, struct point *cursor)
{
    struct undo *undo = document->undo;
    document_roll_back(document);
    if (!undo->done)
        return false;
    struct step *step = &undo->steps[--undo->done];
    take_back(document, step);
    *cursor = step->cursor;
    return true;
}

bool document_redo(struct document *document, struct point *cursor)
{
    struct undo *undo = document->undo;
    document_roll_back(document);
    if (undo->done == undo->count)
        return false;
    struct step *step = &undo->steps[undo->done++];
    for (size_t i = 0; i < step->count; i++)
        apply(document, &step->changes[i]);
    *cursor = step->cursor;
    return true;
}

uint64_t document_state(const struct document *document)
{
    const struct undo *undo = document->undo;
    if (undo->open.count)
        return undo->open.state;
    return undo->done ? undo->steps[undo->done - 1].state : 0;
}
