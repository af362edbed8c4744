#include "store/stored.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* A game that was suspended while it held the lock must not freeze the others for ever. */
#define LOCK_PATIENCE (10 * CLOCK_SECOND)

#define NOT_SAVED "nothing is saved in it until it is mended or moved"

int stored_lock(enum folder folder, struct error *error)
{
    char *path = folder_prepare(folder, ".lock", error);
    if (!path)
        return -1;
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int64_t deadline = clock_now() + LOCK_PATIENCE;
    bool failed = lock < 0;
    while (!failed && fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}) != 0) {
        failed = (errno != EAGAIN && errno != EACCES) || clock_now() > deadline;
        if (!failed)
            nanosleep(&(struct timespec){.tv_nsec = 2 * CLOCK_MILLISECOND}, NULL);
    }
    if (failed) {
        error_from_system(error, lock < 0 ? "write" : "lock", path);
        if (lock >= 0)
            close(lock);
    }
    free(path);
    return failed ? -1 : lock;
}

static bool next_line(struct stored *file, struct span *line)
{
    while (lines_next(&file->lines, line)) {
        *line = span_trim(*line);
        if (line->size && line->start[0] != ';' && line->start[0] != '#')
            return true;
    }
    return false;
}

static bool read_version(struct stored *file, struct error *error)
{
    struct stored ahead = *file;
    struct span line, key, value;
    char *expected = text_format("hounded-%s", file->format->name);
    file->has_version =
        next_line(&ahead, &line) && span_split_pair(line, &key, &value) && span_is(key, expected);
    free(expected);
    if (!file->has_version)
        return true;
    file->lines = ahead.lines;
    int64_t version;
    if (!span_to_integer(value, 1, INT_MAX, &version))
        return stored_reject(file, error, "the format's version is not a number from 1 up");
    if (version > file->format->version)
        return error_set(error,
                         "%.800s is from a later Hounded (format %d, not %d), so it is left as it "
                         "is and nothing is saved in it",
                         file->path, (int)version, file->format->version);
    return true;
}

/* A missing file reads as empty. So does having no home, or a file where a folder should be. */
static bool read_bytes(struct stored *file, struct error *error)
{
    file->bytes = file->path ? file_read(file->path, FILE_LIMIT, &file->size, error) : NULL;
    if (!file->bytes && file->path && error->code != ENOENT && error->code != ENOTDIR)
        return false;
    if (!file->bytes)
        file->bytes = text_format("%s", "");
    return true;
}

bool stored_open(struct stored *file, const struct stored_format *format, bool to_replace,
                 void *contents, struct error *error)
{
    *file = (struct stored){.format = format, .lock = -1};
    if (to_replace && (file->lock = stored_lock(format->folder, error)) < 0)
        return false;
    file->path = folder_path(format->folder, format->name, error);
    if (!read_bytes(file, error))
        return false;
    if (text_find_stray_byte(file->bytes, file->size) || strlen(file->bytes) != file->size)
        return error_set(error, "%.800s is not UTF-8 text; " NOT_SAVED, file->path);
    file->lines = lines_start(file->bytes, file->size);
    if (!read_version(file, error))
        return false;
    bool understood = true;
    struct error later;
    for (struct span line; next_line(file, &line);)
        understood &= format->read_line(contents, file, line, understood ? error : &later);
    return understood;
}

void stored_close(struct stored *file)
{
    if (file->lock >= 0)
        close(file->lock);
    free(file->bytes);
    free(file->path);
}

bool stored_reject(const struct stored *file, struct error *error, const char *format, ...)
{
    char cause[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    return error_set(error, "%.700s:%d: %s; " NOT_SAVED, file->path, file->lines.number, cause);
}

void stored_write_version(FILE *stream, const struct stored_format *format)
{
    fprintf(stream, "hounded-%s: %d\n", format->name, format->version);
}
