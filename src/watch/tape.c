/* A ring of edits that doubles up to its limit and then overwrites its oldest. */
#include "watch/tape.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static void discard(struct tape *tape, int64_t position)
{
    struct picture_edit *edit = tape_edit(tape, position);
    tape->sheet_bytes -= picture_edit_bytes(edit);
    picture_edit_free(edit);
}

void tape_release(struct tape *tape)
{
    while (tape->start < tape->end)
        discard(tape, tape->start++);
    free(tape->edits);
    *tape = (struct tape){0};
}

void tape_cut(struct tape *tape)
{
    while (tape->end > tape->position)
        discard(tape, --tape->end);
}

static void grow(struct tape *tape)
{
    struct tape old = *tape;
    tape->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    tape->edits = memory_resize(NULL, tape->capacity, sizeof *tape->edits);
    for (int64_t position = old.start; position < old.end; position++)
        *tape_edit(tape, position) = *tape_edit(&old, position);
    free(old.edits);
}

void tape_record(struct tape *tape, struct picture_edit edit)
{
    tape_cut(tape);
    if (tape->end - tape->start == TAPE_MAX_EDITS)
        discard(tape, tape->start++);
    else if (tape->end - tape->start == tape->capacity)
        grow(tape);

    *tape_edit(tape, tape->end) = edit;
    tape->position = ++tape->end;
    tape->sheet_bytes += picture_edit_bytes(&edit);
    while (tape->sheet_bytes > TAPE_SHEET_BUDGET)
        discard(tape, tape->start++);
}

static void swap(struct tape *tape, struct picture *picture, int64_t position)
{
    struct picture_edit *edit = tape_edit(tape, position);
    tape->sheet_bytes -= picture_edit_bytes(edit);
    picture_swap(picture, edit);
    tape->sheet_bytes += picture_edit_bytes(edit);
}

void tape_wind(struct tape *tape, struct picture *picture, int64_t position)
{
    while (tape->position > position)
        swap(tape, picture, --tape->position);
    while (tape->position < position)
        swap(tape, picture, tape->position++);
}
