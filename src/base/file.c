#include "base/file.h"

#include "base/clock.h"
#include "base/memory.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

const char *file_label(const char *path)
{
    return strcmp(path, "-") == 0 ? "<stdin>" : path;
}

const char *file_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_beside(const char *path, const char *name)
{
    return text_format("%.*s%s", (int)(file_base_name(path) - path), path, name);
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
    char *bytes = nullptr;
    *size = 0;
    while (expected <= limit) {
        bytes = memory_reserve(bytes, &capacity, expected + 4096, 1);
        *size += fread(bytes + *size, 1, capacity - 1 - *size, stream);
        if (ferror(stream)) {
            error_from_system(error, "read", path);
            free(bytes);
            return nullptr;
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
    return nullptr;
}

char *file_read(const char *path, size_t limit, size_t *size, struct error *error)
{
    if (strcmp(path, "-") == 0)
        return read_stream(stdin, "standard input", limit, size, error);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        error_from_system(error, "read", path);
        return nullptr;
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
        char *next = file_beside(target[0] == '/' ? "" : current, target);
        free(current);
        current = next;
    }
    return current;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        ssize_t written = write(descriptor, bytes + done, size - done);
        if (written < 0 && errno != EINTR)
            return false;
        done += written < 0 ? 0 : (size_t)written;
    }
    return true;
}

/* Closes a descriptor, and returns whether all went well, with errno from the first failure. */
static bool finish(int descriptor, bool written)
{
    int cause = errno;
    bool closed = descriptor >= 0 && close(descriptor) == 0;
    if (!written)
        errno = cause;
    return written && closed;
}

/* On Linux these hold the access control list. Nothing is copied on other systems. */
static bool copy_attributes(const char *path, int descriptor)
{
    bool copied = true;
#ifdef __linux__
    enum { MOST = 65536 }; /* the kernel's limit on the list, and on each value */
    fremovexattr(descriptor, "system.posix_acl_access"); /* as inherited from the folder */
    char *names = memory_new(2, MOST), *value = names + MOST;
    ssize_t size = listxattr(path, names, MOST);
    for (ssize_t at = 0; copied && at < size; at += (ssize_t)strlen(names + at) + 1) {
        ssize_t length = getxattr(path, names + at, value, MOST);
        copied = length >= 0 && fsetxattr(descriptor, names + at, value, (size_t)length, 0) == 0;
    }
    free(names);
#else
    (void)path, (void)descriptor;
#endif
    return copied;
}

/* Whether a new file could be made so like the old one that it may take its place. */
static bool take_after(int descriptor, const char *path, const struct stat *old)
{
    return old->st_nlink == 1 && fchown(descriptor, old->st_uid, old->st_gid) == 0 &&
           copy_attributes(path, descriptor) && fchmod(descriptor, old->st_mode & 0777) == 0;
}

/*
 * Creates a file beside `target`. Its dot keeps it out of every listing, should a kill leave it
 * behind. Not mkstemp(), which would keep the umask and the folder's default rights from applying.
 */
static int create_beside(const char *target, mode_t mode, char **path)
{
    for (uint64_t number = (uint64_t)clock_now();; number++) {
        *path =
            file_beside(target, phrase_format(".hounded-%06x", (unsigned)(number & 0xffffff)).text);
        int descriptor = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 || errno != EEXIST)
            return descriptor;
        free(*path);
    }
}

/* Until this, a power cut can undo a rename. Not every folder can be opened or synced. */
static bool sync_folder_of(const char *path)
{
    char *name = file_beside(path, ".");
    int folder = open(name, O_RDONLY | O_CLOEXEC);
    free(name);
    return folder < 0 || finish(folder, fsync(folder) == 0 || errno != EIO);
}

/*
 * What goes past the old end is written first, so a full disk is met while the old content is still
 * whole. `*spoiled` says whether a failure came too late for that.
 */
static bool write_in_place(const char *path, off_t old_size, const char *bytes, size_t size,
                           bool *spoiled)
{
    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    size_t shared = (uintmax_t)old_size < size ? (size_t)old_size : size;
    if (lseek(descriptor, (off_t)shared, SEEK_SET) < 0 ||
        !write_all(descriptor, bytes + shared, size - shared)) {
        int cause = errno;
        *spoiled = ftruncate(descriptor, old_size) != 0;
        errno = cause;
        return finish(descriptor, false);
    }
    *spoiled = !finish(
        descriptor, lseek(descriptor, 0, SEEK_SET) == 0 && write_all(descriptor, bytes, shared) &&
                        ftruncate(descriptor, (off_t)size) == 0 && fsync(descriptor) == 0);
    return !*spoiled;
}

bool file_replace(const char *path, const void *bytes, size_t size, struct error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return error_from_system(error, "write", path);
    if (exists && !S_ISREG(old.st_mode)) {
        int device = open(path, O_WRONLY | O_CLOEXEC);
        return finish(device, device >= 0 && write_all(device, bytes, size)) ||
               error_from_system(error, "write", path);
    }

    char *target = follow_links(path), *copy;
    int descriptor = create_beside(target, exists ? 0600 : 0666, &copy);
    bool created = descriptor >= 0, spoiled = false;
    bool renames = created && (!exists || take_after(descriptor, target, &old));
    bool replaced = finish(descriptor, created && write_all(descriptor, bytes, size) &&
                                           fsync(descriptor) == 0) &&
                    (renames ? rename(copy, target) == 0 && sync_folder_of(target)
                             : sync_folder_of(copy) &&
                                   write_in_place(target, old.st_size, bytes, size, &spoiled));
    if (spoiled)
        error_set(error, "cannot write %.400s: %s; the whole new content is in %.400s", path,
                  strerror(errno), copy);
    else if (!replaced)
        error_from_system(error, "write", path);
    if (created && !spoiled && !(renames && replaced))
        unlink(copy);
    free(copy);
    free(target);
    return replaced;
}

int file_compare_names(const char *first, const char *second)
{
    static const char digits[] = "0123456789";
    const char *one = first, *other = second;
    while (*one || *other) {
        size_t size = 1;
        if (strspn(one, digits) && strspn(other, digits)) {
            one += strspn(one, "0");
            other += strspn(other, "0");
            size = strspn(one, digits);
            if (size != strspn(other, digits))
                return size < strspn(other, digits) ? -1 : 1;
        }
        int order = strncmp(one, other, size);
        if (order)
            return order;
        one += size;
        other += size;
    }
    return strcmp(first, second); /* they differ in leading zeros, if at all */
}

static int compare_entries(const struct dirent **first, const struct dirent **second)
{
    return file_compare_names((*first)->d_name, (*second)->d_name);
}

bool file_list(const char *folder, struct text_list *paths, struct error *error)
{
    struct dirent **found;
    int count = scandir(*folder ? folder : ".", &found, nullptr, compare_entries);
    if (count < 0)
        return error_from_system(error, "list", folder);
    for (int i = 0; i < count; i++) {
        const char *name = found[i]->d_name, *slash = *file_base_name(folder) ? "/" : "";
        if (!strchr(".#", *name) && name[strlen(name) - 1] != '~')
            text_list_add(paths, text_format("%s%s%s", folder, slash, name));
        free(found[i]);
    }
    free(found);
    return true;
}

char *file_unused_path(const char *path, const char *stem, char mark, const char *extension)
{
    int length = (int)(file_base_name(path) - path);
    char *unused = text_format("%.*s%s%s", length, path, stem, extension);
    struct stat status;
    for (int number = 2; lstat(unused, &status) == 0; number++) {
        free(unused);
        unused = text_format("%.*s%s%c%d%s", length, path, stem, mark, number, extension);
    }
    return unused;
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
