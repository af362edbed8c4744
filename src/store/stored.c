/* Reads and rewrites a stored file a line at a time, and leaves the meaning to its format. */
#include "store/stored.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>
#include <unistd.h>

/* A game that was suspended while it held the lock must not freeze the others for ever. */
constexpr int64_t LOCK_PATIENCE = 10 * CLOCK_ONE_SECOND;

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
            nanosleep(&(struct timespec){.tv_nsec = 2 * CLOCK_MILLISECOND}, nullptr);
    }
    if (failed) {
        error_from_system(error, lock < 0 ? "write" : "lock", path);
        if (lock >= 0)
            close(lock);
    }
    free(path);
    return failed ? -1 : lock;
}

/* A file as it stands on the disk. */
struct stored {
    const struct stored_format *format;
    char *path, *bytes; /* NULL with no home, and with no file yet */
    struct lines lines; /* all of them */
    struct phrase title;
    bool has_version;
};

static bool is_version_line(const struct stored *file, struct span line)
{
    size_t size = strlen(file->title.text);
    return line.size >= size && strncasecmp(line.start, file->title.text, size) == 0;
}

/* Every release writes a version line, so a file with none was typed, and is of this format. */
static bool check_version(struct stored *file, struct error *error)
{
    struct lines lines = file->lines;
    for (struct span line, key, value; lines_next(&lines, &line);) {
        int64_t version;
        if (!is_version_line(file, span_trim(line)))
            continue;
        if (!span_split_pair(line, &key, &value) || !span_to_integer(value, 1, INT_MAX, &version))
            return error_set(error, "%.800s:%d: the version is written as in '%s: %d'; " NOT_SAVED,
                             file->path, lines.number, file->title.text, file->format->version);
        if (version > file->format->version)
            return error_set(error,
                             "%.800s is from a later Hounded (format %d, not %d), so it is left as "
                             "it is and nothing is saved in it",
                             file->path, (int)version, file->format->version);
        file->has_version = true;
    }
    return file->has_version || !memchr(file->lines.rest.start, '\0', file->lines.rest.size) ||
           error_set(error, "%.800s is not UTF-8 text; " NOT_SAVED, file->path);
}

/* False, with the cause, if it must not be read or replaced. Close it either way. */
static bool open_file(struct stored *file, const struct stored_format *format, struct error *error)
{
    size_t size;
    *file = (struct stored){format, folder_path(format->folder, format->name, error),
                            .lines = lines_start("", 0),
                            .title = phrase_format("hounded-%s", format->name)};
    file->bytes = file->path ? file_read(file->path, FILE_LIMIT, &size, error) : nullptr;
    /* A missing file reads as empty. So does having no home, or a file where a folder should be. */
    if (!file->bytes)
        return !file->path || error->code == ENOENT || error->code == ENOTDIR;
    file->lines = lines_start(file->bytes, size);
    return check_version(file, error);
}

static void close_file(struct stored *file)
{
    free(file->bytes);
    free(file->path);
}

enum line_kind { LINE_NO_DATA, LINE_READ, LINE_BAD };

static enum line_kind read_line(const struct stored *file, struct span line, void *contents,
                                struct error *problem)
{
    line = span_trim(line);
    if (!line.size || line.start[0] == ';' || line.start[0] == '#' || is_version_line(file, line))
        return LINE_NO_DATA;
    bool is_text =
        !text_find_stray_byte(line.start, line.size) && !memchr(line.start, 0, line.size);
    bool is_read = is_text ? file->format->read_line(contents, line, problem)
                           : error_set(problem, "it is not UTF-8 text");
    return is_read ? LINE_READ : LINE_BAD;
}

bool stored_load(const struct stored_format *format, void *contents, struct error *error)
{
    struct stored file;
    struct error problem;
    bool is_open = open_file(&file, format, error), understood = is_open;
    for (struct span line; is_open && lines_next(&file.lines, &line);)
        if (read_line(&file, line, contents, &problem) == LINE_BAD && understood)
            understood =
                error_set(error, "%.700s:%d: %.200s; that line is kept, and does not count",
                          file.path, file.lines.number, problem.message);
    close_file(&file);
    return understood;
}

static bool rewrite(struct stored *file, void *contents, struct error *error)
{
    const struct stored_format *format = file->format;
    struct buffer text;
    FILE *stream = buffer_open(&text);
    if (!file->has_version)
        fprintf(stream, "%s: %d\n", file->title.text, format->version);
    if (!file->lines.rest.size && format->heading)
        fprintf(stream, "; %s\n", format->heading);
    struct error problem;
    for (struct span line; lines_next(&file->lines, &line);) {
        if (read_line(file, line, contents, &problem) != LINE_READ) {
            fwrite(line.start, 1, line.size, stream);
            fputc('\n', stream);
        } else if (format->rewrite_line) {
            format->rewrite_line(contents, line, stream);
        }
    }
    format->write_rest(contents, stream);
    buffer_close(&text);
    bool written = text.size <= FILE_LIMIT
                       ? file_replace(file->path, text.bytes, text.size, error)
                       : error_set(error, "%.800s is full: the limit is 32 MiB a file", file->path);
    free(text.bytes);
    return written;
}

bool stored_update(const struct stored_format *format, void *contents, struct error *error)
{
    int lock = stored_lock(format->folder, error);
    if (lock < 0)
        return false;
    struct stored file;
    bool saved = open_file(&file, format, error) && rewrite(&file, contents, error);
    close_file(&file);
    close(lock);
    return saved;
}
