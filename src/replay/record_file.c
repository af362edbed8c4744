#include "replay/record_file.h"

#include "base/file.h"

#include <stdlib.h>
#include <unistd.h>

bool record_file_offer(struct record_file *file, const struct recording *recording, bool fresh,
                       struct error *error)
{
    if (!file->path)
        return true;
    bool won = recording->end.phase == PHASE_WON;
    /* A run that never started replaces nothing. */
    if (fresh ? won || !file->has_win : !file->unwritten && access(file->path, F_OK) != 0) {
        free(file->unwritten);
        file->unwritten = recording_write(recording, &file->size);
        file->has_win = won;
    }
    if (file->unwritten && !file_replace(file->path, file->unwritten, file->size, error))
        return false;
    record_file_close(file);
    return true;
}

void record_file_close(struct record_file *file)
{
    free(file->unwritten);
    file->unwritten = NULL;
}
