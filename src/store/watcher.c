#include "store/watcher.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define POLL_INTERVAL (200 * CLOCK_MILLISECOND)
#define SETTLE_TIME (50 * CLOCK_MILLISECOND)
/* Some editors move the old file away before they write the new one. */
#define MISSING_TIME CLOCK_SECOND
/* File times can be two seconds coarse, so for this long a second save may leave them the same. */
#define DOUBT_TIME (3 * CLOCK_SECOND)

enum { ERRORS_SHOWN = 20 };

struct watcher {
    char *path, *name;
    enum level_need need;
    int64_t due;
    uint64_t signature; /* of the file's status */
    int64_t doubt_until;
    uint64_t seen, reported; /* hashes of contents, or of the reason why there are none */
    int64_t settles_at;      /* when what was `seen` counts as a save */
    char *problem;
};

struct watcher *watcher_new(const struct level_file *file, enum level_need need)
{
    struct watcher *watcher = memory_new(1, sizeof *watcher);
    watcher->path = text_format("%s", file->path);
    watcher->name = text_format("%s", file->name);
    watcher->need = need;
    watcher->due = 1; /* long past, so the first poll looks */
    watcher->seen = watcher->reported = hash_bytes(HASH_START, file->bytes, file->size);
    return watcher;
}

void watcher_free(struct watcher *watcher)
{
    if (!watcher)
        return;
    free(watcher->path);
    free(watcher->name);
    free(watcher->problem);
    free(watcher);
}

int64_t watcher_due(const struct watcher *watcher)
{
    return watcher->due;
}

const char *watcher_problem(const struct watcher *watcher)
{
    return watcher->problem;
}

/* False for a pipe or a device, which has no saves and could block a read for ever. */
static bool take_signature(const char *path, uint64_t *signature)
{
    struct stat status;
    *signature = HASH_START;
    if (stat(path, &status) != 0)
        return true;
    const int64_t parts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime,
                             status.st_ctime};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        *signature = random_mix(*signature + (uint64_t)parts[i]);
    return S_ISREG(status.st_mode);
}

static char *describe_errors(const struct level_file *file)
{
    /* The file's folder would push the cause off a narrow screen. */
    const char *name = file_base_name(file->name);
    struct buffer text;
    FILE *stream = buffer_open(&text);
    size_t shown = 0;
    for (size_t i = 0; i < file->findings.count && shown < ERRORS_SHOWN; i++) {
        if (file->findings.items[i].severity != SEVERITY_ERROR)
            continue;
        char *line = finding_describe(&file->findings.items[i], name);
        fprintf(stream, "%s%s", shown++ ? "\n" : "", line);
        free(line);
    }
    if (shown < file->findings.errors)
        fprintf(stream, "\nand %zu more", file->findings.errors - shown);
    buffer_close(&text);
    return text.bytes;
}

static enum watcher_news read_save(struct watcher *watcher, const char *bytes, size_t size,
                                   struct level_file **file)
{
    struct level_file *saved = level_read(watcher->name, bytes, size, watcher->need);
    if (saved->findings.errors) {
        watcher->problem = describe_errors(saved);
        level_file_free(saved);
        return WATCHER_BROKEN;
    }
    saved->path = text_format("%s", watcher->path);
    *file = saved;
    return WATCHER_LEVEL;
}

static enum watcher_news compare_contents(struct watcher *watcher, int64_t now,
                                          struct level_file **file)
{
    struct error error;
    size_t size = 0;
    char *bytes = file_read(watcher->path, FILE_LIMIT, &size, &error);
    uint64_t hash = bytes ? hash_bytes(HASH_START, bytes, size) : (uint64_t)error.code;
    if (hash != watcher->seen) {
        watcher->seen = hash;
        watcher->settles_at = now + (bytes && size ? SETTLE_TIME : MISSING_TIME);
        watcher->due = now + SETTLE_TIME;
    }
    enum watcher_news news = WATCHER_NOTHING;
    if (hash != watcher->reported && now >= watcher->settles_at) {
        watcher->reported = hash;
        free(watcher->problem);
        watcher->problem = bytes ? NULL : text_format("%s", error.message);
        news = bytes ? read_save(watcher, bytes, size, file) : WATCHER_BROKEN;
    }
    free(bytes);
    return news;
}

enum watcher_news watcher_poll(struct watcher *watcher, int64_t now, struct level_file **file)
{
    if (now < watcher->due)
        return WATCHER_NOTHING;
    watcher->due = now + POLL_INTERVAL;
    uint64_t signature;
    if (!take_signature(watcher->path, &signature))
        return WATCHER_NOTHING;
    if (signature != watcher->signature) {
        watcher->signature = signature;
        watcher->doubt_until = now + DOUBT_TIME;
    }
    if (!watcher->doubt_until && watcher->seen == watcher->reported)
        return WATCHER_NOTHING;
    /* Doubt ends only with a reading, however long the game was suspended. */
    if (now >= watcher->doubt_until)
        watcher->doubt_until = 0;
    return compare_contents(watcher, now, file);
}
