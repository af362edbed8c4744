#include "base/file.h"

#include "base/memory.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *file_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *file_extension(const char *path)
{
    const char *dot = strrchr(file_base_name(path), '.');
    return dot ? dot : path + strlen(path);
}

static char *read_stream(FILE *stream, const char *path, size_t limit, size_t *size,
                         struct error *error)
{
    struct stat status;
    bool regular = fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode);
    size_t expected = regular ? (size_t)status.st_size : 0;
    size_t capacity = 0;
    char *bytes = NULL;
    *size = 0;
    while (expected <= limit) {
        bytes = memory_reserve(bytes, &capacity, expected + 4096, 1);
        *size += fread(bytes + *size, 1, capacity - 1 - *size, stream);
        if (ferror(stream)) {
            error_from_system(error, "read", path);
            free(bytes);
            return NULL;
        }
        if (feof(stream) && *size <= limit) {
            bytes[*size] = '\0';
            return bytes;
        }
        expected = *size;
    }
    free(bytes);
    error_set(error, "%.800s is too large: the limit is %zu MiB a file", path, limit >> 20);
    error->code = EFBIG;
    return NULL;
}

char *file_read(const char *path, size_t limit, size_t *size, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, "standard input", limit, size, error);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        error_from_system(error, "read", path);
        return NULL;
    }
    char *bytes = read_stream(stream, path, limit, size, error);
    fclose(stream);
    return bytes;
}

/* Unlike realpath(), this also follows a link whose file does not exist yet. */
static char *follow_links(const char *path)
{
    char *current = text_format("%s", path);
    char target[PATH_MAX];
    for (int hops = 0; hops < 40; hops++) {
        ssize_t length = readlink(current, target, sizeof target - 1);
        if (length <= 0)
            break;
        target[length] = '\0';
        char *next = target[0] == '/' ? text_format("%s", target)
                                      : text_format("%s/%s", dirname(current), target);
        free(current);
        current = next;
    }
    return current;
}

static bool write_and_close(int descriptor, const void *bytes, size_t size, bool durable)
{
    FILE *stream = memory_require(fdopen(descriptor, "wb"));
    bool written = fwrite(bytes, 1, size, stream) == size && fflush(stream) == 0 &&
                   (!durable || fsync(descriptor) == 0);
    int cause = errno;
    bool closed = fclose(stream) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

static mode_t new_file_mode(void)
{
    mode_t mask = umask(077);
    umask(mask);
    return 0666 & ~mask;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return error_from_system(error, "write", path);
    if (exists && !S_ISREG(old.st_mode)) {
        int descriptor = open(path, O_WRONLY);
        return (descriptor >= 0 && write_and_close(descriptor, bytes, size, false)) ||
               error_from_system(error, "write", path);
    }

    char *target = follow_links(path);
    /* A kill leaves the draft behind. Its dot keeps it out of every listing. */
    char *draft =
        text_format("%.*s.hounded-XXXXXX", (int)(file_base_name(target) - target), target);
    int descriptor = mkstemp(draft);
    bool replaced = false;
    if (descriptor >= 0) {
        /* Only the owner's own groups can be kept; failing that, no group gains access. */
        bool same_group = !exists || fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
                          fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
        fchmod(descriptor, exists ? old.st_mode & (same_group ? 0777 : 0707) : new_file_mode());
        replaced = write_and_close(descriptor, bytes, size, true) && rename(draft, target) == 0;
    }
    if (!replaced) {
        error_from_system(error, "write", path);
        if (descriptor >= 0)
            unlink(draft);
    }
    free(draft);
    free(target);
    return replaced;
}

bool file_make_folder(const char *path, struct error *error)
{
    char *partial = text_format("%s/", path);
    bool made = true;
    for (char *slash = strchr(partial + 1, '/'); made && slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        made = mkdir(partial, 0700) == 0 || errno == EEXIST ||
               error_from_system(error, "create", partial);
        *slash = '/';
    }
    free(partial);
    return made;
}
