/* Polls a file's status, and reads it only when that suggests a save. */
#include "store/reloader.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

constexpr int64_t POLL_INTERVAL = 200 * CLOCK_MILLISECOND;
constexpr int64_t SETTLE_TIME = 50 * CLOCK_MILLISECOND;
/* Some editors move the old file away before they write the new one. */
constexpr int64_t MISSING_TIME = CLOCK_ONE_SECOND;
/* File times can be two seconds coarse, so for this long a second save may leave them the same. */
constexpr int64_t REREAD_TIME = 3 * CLOCK_ONE_SECOND;

struct reloader {
    char *path, *legend;
    enum level_need need;
    int64_t due;
    uint64_t signature;      /* of the file's status */
    int64_t reread_until;    /* until then, an unchanged signature proves nothing; or 0 */
    uint64_t seen, reported; /* hashes of contents, or of the reason why there are none */
    int64_t settles_at;      /* when what was `seen` counts as a save */
    char *problem;
};

struct reloader *reloader_new(const struct level_file *file, enum level_need need)
{
    struct reloader *reloader = memory_new(1, sizeof *reloader);
    reloader->path = text_format("%s", file->path);
    reloader->legend = text_format("%s", file->legend ? file->legend : "");
    reloader->need = need;
    reloader->due = 1; /* long past, so the first poll looks */
    reloader->seen = reloader->reported = hash_bytes(HASH_START, file->bytes, file->size);
    return reloader;
}

void reloader_free(struct reloader *reloader)
{
    if (!reloader)
        return;
    free(reloader->path);
    free(reloader->legend);
    free(reloader->problem);
    free(reloader);
}

int64_t reloader_due(const struct reloader *reloader)
{
    return reloader->due;
}

const char *reloader_problem(const struct reloader *reloader)
{
    return reloader->problem;
}

static char *describe_errors(const struct level_file *file)
{
    struct buffer text;
    /* The file's folder, or lines of the map, would push the cause off a small screen. */
    findings_print(&file->findings, file_base_name(file->name), lines_start("", 0), file->note,
                   buffer_open(&text));
    buffer_close(&text);
    text.bytes[text.size - 1] = '\0';
    return text.bytes;
}

static enum reloader_news compare_contents(struct reloader *reloader, int64_t now,
                                           struct level_file **file)
{
    struct error error;
    size_t size = 0;
    char *bytes = file_read(reloader->path, FILE_LIMIT, &size, &error);
    uint64_t hash = bytes ? hash_bytes(HASH_START, bytes, size) : (uint64_t)error.code;
    if (hash != reloader->seen) {
        reloader->seen = hash;
        reloader->settles_at = now + (bytes && size ? SETTLE_TIME : MISSING_TIME);
        reloader->due = now + SETTLE_TIME;
    }
    bool is_save = hash != reloader->reported && now >= reloader->settles_at;
    struct level_file *saved = is_save && bytes ? level_import(reloader->path, bytes, size,
                                                               reloader->legend, reloader->need)
                                                : nullptr;
    free(bytes);
    if (!is_save)
        return RELOADER_NOTHING;
    reloader->reported = hash;
    free(reloader->problem);
    reloader->problem = nullptr;
    if (!saved || saved->findings.errors) {
        reloader->problem = saved ? describe_errors(saved) : text_format("%s", error.message);
        level_file_free(saved);
        return RELOADER_BROKEN;
    }
    saved->path = text_format("%s", reloader->path);
    *file = saved;
    return RELOADER_LEVEL;
}

enum reloader_news reloader_poll(struct reloader *reloader, int64_t now, struct level_file **file)
{
    if (now < reloader->due)
        return RELOADER_NOTHING;
    reloader->due = now + POLL_INTERVAL;
    /* A pipe or a device has no saves, and could block a read for ever. */
    struct stat status = {};
    if (stat(reloader->path, &status) == 0 && !S_ISREG(status.st_mode))
        return RELOADER_NOTHING;
    const int64_t parts[] = {(int64_t)status.st_ino, status.st_size, status.st_mtime,
                             status.st_ctime};
    uint64_t signature = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        signature = random_mix(signature + (uint64_t)parts[i]);
    if (signature != reloader->signature) {
        reloader->signature = signature;
        reloader->reread_until = now + REREAD_TIME;
    }
    if (!reloader->reread_until && reloader->seen == reloader->reported)
        return RELOADER_NOTHING;
    /* The file is read once more after that time, in case the game was suspended through it. */
    if (now >= reloader->reread_until)
        reloader->reread_until = 0;
    return compare_contents(reloader, now, file);
}
