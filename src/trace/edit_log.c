/* A ring of edits that doubles up to its limit and then overwrites its oldest. */
#include "trace/edit_log.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static void discard(struct edit_log *edit_log, int64_t position)
{
    struct picture_edit *edit = edit_log_edit(edit_log, position);
    edit_log->note_map_bytes -= picture_edit_bytes(edit);
    picture_edit_free(edit);
}

void edit_log_release(struct edit_log *edit_log)
{
    while (edit_log->start < edit_log->end)
        discard(edit_log, edit_log->start++);
    free(edit_log->edits);
    *edit_log = (struct edit_log){0};
}

void edit_log_cut(struct edit_log *edit_log)
{
    while (edit_log->end > edit_log->position)
        discard(edit_log, --edit_log->end);
}

static void grow(struct edit_log *edit_log)
{
    struct edit_log old = *edit_log;
    edit_log->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    edit_log->edits = memory_resize(NULL, (size_t)edit_log->capacity, sizeof *edit_log->edits);
    for (int64_t position = old.start; position < old.end; position++)
        *edit_log_edit(edit_log, position) = *edit_log_edit(&old, position);
    free(old.edits);
}

void edit_log_record(struct edit_log *edit_log, struct picture_edit edit)
{
    edit_log_cut(edit_log);
    if (edit_log->end - edit_log->start == EDIT_LOG_MAX_EDITS)
        discard(edit_log, edit_log->start++);
    else if (edit_log->end - edit_log->start == edit_log->capacity)
        grow(edit_log);

    *edit_log_edit(edit_log, edit_log->end) = edit;
    edit_log->position = ++edit_log->end;
    edit_log->note_map_bytes += picture_edit_bytes(&edit);
    while (edit_log->note_map_bytes > EDIT_LOG_NOTE_MAP_BUDGET)
        discard(edit_log, edit_log->start++);
}

static void swap(struct edit_log *edit_log, struct picture *picture, int64_t position)
{
    struct picture_edit *edit = edit_log_edit(edit_log, position);
    edit_log->note_map_bytes -= picture_edit_bytes(edit);
    picture_swap(picture, edit);
    edit_log->note_map_bytes += picture_edit_bytes(edit);
}

void edit_log_wind(struct edit_log *edit_log, struct picture *picture, int64_t position)
{
    while (edit_log->position > position)
        swap(edit_log, picture, --edit_log->position);
    while (edit_log->position < position)
        swap(edit_log, picture, edit_log->position++);
}
