#include "store/stored.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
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

struct stored {
    const struct stored_format *format;
    char *path, *bytes; /* NULL with no home, and with no file yet */
    size_t size;
    struct lines lines;
    bool has_version;
};

static bool next_line(struct lines *lines, struct span *line)
{
    while (lines_next(lines, line)) {
        *line = span_trim(*line);
        if (line->size && line->start[0] != ';' && line->start[0] != '#')
            return true;
    }
    return false;
}

static bool reject(const struct stored *file, const char *problem, struct error *error)
{
    return error_set(error, "%.700s:%d: %.200s; " NOT_SAVED, file->path, file->lines.number,
                     problem);
}

static bool read_version(struct stored *file, struct error *error)
{
    struct lines ahead = file->lines;
    struct span line, key, value;
    file->has_version = next_line(&ahead, &line) && span_split_pair(line, &key, &value) &&
                        span_is(key, file->format->title);
    if (!file->has_version)
        return true;
    file->lines = ahead;
    int64_t version;
    if (!span_to_integer(value, 1, INT_MAX, &version))
        return reject(file, "the format's version is not a number from 1 up", error);
    return version <= file->format->version ||
           error_set(error,
                     "%.800s is from a later Hounded (format %d, not %d), so it is left as it "
                     "is and nothing is saved in it",
                     file->path, (int)version, file->format->version);
}

static bool read_file(struct stored *file, void *contents, struct error *error)
{
    const struct stored_format *format = file->format;
    file->path = folder_path(format->folder, format->name, error);
    file->bytes = file->path ? file_read(file->path, FILE_LIMIT, &file->size, error) : NULL;
    /* A missing file reads as empty. So does having no home, or a file where a folder should be. */
    if (!file->bytes)
        return !file->path || error->code == ENOENT || error->code == ENOTDIR;
    if (text_find_stray_byte(file->bytes, file->size) || strlen(file->bytes) != file->size)
        return error_set(error, "%.800s is not UTF-8 text; " NOT_SAVED, file->path);
    file->lines = lines_start(file->bytes, file->size);
    if (!read_version(file, error))
        return false;
    bool understood = true;
    struct error problem;
    for (struct span line; next_line(&file->lines, &line);) {
        bool read = format->needs_version && !file->has_version
                        ? error_set(&problem, "the first line should be '%s: %d'", format->title,
                                    format->version)
                        : format->read_line(contents, line, &problem);
        understood = understood && (read || reject(file, problem.message, error));
    }
    return understood;
}

static bool write_file(const struct stored *file, void *contents, struct error *error)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    if (file->format->needs_version || !file->has_version)
        fprintf(stream, "%s: %d\n", file->format->title, file->format->version);
    file->format->write(contents, lines_start(file->bytes ? file->bytes : "", file->size), stream);
    buffer_close(&text);
    bool written = text.size <= FILE_LIMIT
                       ? file_replace(file->path, text.bytes, text.size, error)
                       : error_set(error, "%.800s is full: the limit is 32 MiB a file", file->path);
    free(text.bytes);
    return written;
}

static bool visit(const struct stored_format *format, void *contents, bool to_replace,
                  struct error *error)
{
    struct stored file = {.format = format};
    bool done =
        read_file(&file, contents, error) && (!to_replace || write_file(&file, contents, error));
    free(file.bytes);
    free(file.path);
    return done;
}

bool stored_load(const struct stored_format *format, void *contents, struct error *error)
{
    return visit(format, contents, false, error);
}

bool stored_update(const struct stored_format *format, void *contents, struct error *error)
{
    int lock = stored_lock(format->folder, error);
    if (lock < 0)
        return false;
    bool saved = visit(format, contents, true, error);
    close(lock);
    return saved;
}
