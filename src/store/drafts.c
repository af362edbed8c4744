/* A draft is a header and then its text, in a file named SOURCEHASH-TIME-PROCESS.draft. */
#include "store/drafts.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"

#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define VERSION_LINE "hounded-draft: 1"
/* Work may grow past what can be saved, and is kept all the same. */
constexpr size_t DRAFT_LIMIT = 3 * FILE_LIMIT;

struct draft {
    enum folder folder;
    char *source;
    uint64_t key; /* the source's hash, which is exact where the header's text cannot be */
    char *last;   /* the file that draft_recover() last came to, or NULL */
    char *path;   /* NULL while nothing is stored */
    FILE *held;   /* open on `path`, for its lock */
    char *bytes;  /* of a recovered draft */
};

char *draft_absolute_path(const char *path)
{
    char *resolved = realpath(path, nullptr);
    if (resolved)
        return resolved;
    char *copy = text_format("%s", path);
    const char *parent = dirname(copy);
    char *folder = strcmp(parent, path) == 0 ? nullptr : draft_absolute_path(parent);
    resolved = folder ? text_format("%s/%s", folder[1] ? folder : "", file_base_name(path))
                      : text_format("%s", path);
    free(folder);
    free(copy);
    return resolved;
}

struct draft *draft_new(const char *source, bool is_path)
{
    struct draft *draft = memory_new(1, sizeof *draft);
    draft->folder = FOLDER_DRAFTS;
    draft->source = is_path ? draft_absolute_path(source) : text_format("%s", source);
    draft->key = hash_bytes(HASH_START, draft->source, strlen(draft->source));
    return draft;
}

struct draft *draft_new_in(enum folder folder, const char *source)
{
    struct draft *draft = draft_new(source, false);
    draft->folder = folder;
    return draft;
}

static uint64_t key_of(const struct folder_entry *entry)
{
    return strtoull(file_base_name(entry->path), nullptr, 16);
}

struct draft *draft_new_listed(const struct folder_entry *entry)
{
    struct draft *draft = draft_new(entry->name, false);
    draft->key = key_of(entry);
    return draft;
}

const char *draft_source(const struct draft *draft)
{
    return draft->source;
}

bool draft_source_is_within(const char *source, const char *scope)
{
    size_t size = strlen(scope);
    return strncmp(source, scope, size) == 0 && (!source[size] || source[size] == '/');
}

static void release(struct draft *draft)
{
    if (draft->held)
        fclose(draft->held);
    free(draft->path);
    free(draft->bytes);
    draft->held = nullptr;
    draft->path = draft->bytes = nullptr;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    release(draft);
    free(draft->source);
    free(draft->last);
    free(draft);
}

void draft_discard(struct draft *draft)
{
    if (draft->path)
        unlink(draft->path);
    release(draft);
}

static bool take_lock(FILE *stream)
{
    return fcntl(fileno(stream), F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

static char *new_path(const struct draft *draft, struct error *error)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    struct phrase name = phrase_format("%016" PRIx64 "-%lld%09ld-%ld.draft", draft->key,
                                       (long long)now.tv_sec, now.tv_nsec, (long)getpid());
    return folder_prepare(draft->folder, name.text, error);
}

void draft_renew(struct draft *draft)
{
    struct error error;
    char *path = draft->path ? new_path(draft, &error) : nullptr;
    bool moved = path && rename(draft->path, path) == 0;
    free(moved ? draft->path : path);
    draft->path = moved ? path : draft->path;
}

/*
 * Not file_replace(): the new file must be locked before it takes the name, and since a draft is
 * written on every key and has only to outlive the process, it does not wait for the disk.
 */
bool draft_write(struct draft *draft, struct draft_content content, struct error *error)
{
    if (!draft->path && !(draft->path = new_path(draft, error)))
        return false;
    char *next = text_format("%s~", draft->path);
    int descriptor = open(next, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    FILE *stream = descriptor < 0 ? nullptr : memory_require(fdopen(descriptor, "wb"));
    if (stream) {
        fprintf(stream, VERSION_LINE "\nbase: %" PRIu64 "\nsource: ", content.base);
        text_write_safely(stream, draft->source, strlen(draft->source));
        fputs("\n\n", stream);
        fwrite(content.text.start, 1, content.text.size, stream);
    }
    bool written = stream && fflush(stream) == 0 && !ferror(stream) && take_lock(stream) &&
                   rename(next, draft->path) == 0;
    if (!written) {
        error_from_system(error, "write", draft->path);
        unlink(next);
    }
    FILE *unwanted = written ? draft->held : stream;
    if (unwanted)
        fclose(unwanted);
    draft->held = written ? stream : draft->held;
    free(next);
    return written;
}

/* Opens and locks a draft that no running editor holds. */
static FILE *open_abandoned(const char *path)
{
    FILE *stream = fopen(path, "r+b");
    struct stat opened, named;
    /* The file that was opened may since have been replaced by a running editor, and unlocked. */
    if (stream && take_lock(stream) && fstat(fileno(stream), &opened) == 0 &&
        stat(path, &named) == 0 && opened.st_ino == named.st_ino)
        return stream;
    if (stream)
        fclose(stream);
    return nullptr;
}

static bool next_value(struct lines *lines, const char *expected, struct span *value)
{
    struct span line, key;
    return lines_next(lines, &line) && span_split_pair(line, &key, value) && span_is(key, expected);
}

/* Reads through the locked stream. Returns the bytes that the results point into, or NULL. */
static char *read_draft(FILE *stream, struct draft_content *content, struct span *source)
{
    struct stat status;
    if (fstat(fileno(stream), &status) != 0 || (size_t)status.st_size > DRAFT_LIMIT)
        return nullptr;
    char *bytes = memory_new((size_t)status.st_size + 1, 1);
    struct lines lines = lines_start(bytes, fread(bytes, 1, (size_t)status.st_size, stream));
    struct span line, base;
    if (lines_next(&lines, &line) && span_is(span_trim(line), VERSION_LINE) &&
        next_value(&lines, "base", &base) && next_value(&lines, "source", source) &&
        lines_next(&lines, &line) && !span_trim(line).size) {
        *content = (struct draft_content){lines.rest, strtoull(base.start, nullptr, 10)};
        return bytes;
    }
    free(bytes);
    return nullptr;
}

bool draft_recover(struct draft *draft, struct draft_content *content, struct error *error)
{
    release(draft);
    *error = (struct error){};
    struct folder_listing listing = folder_list(draft->folder);
    for (size_t i = listing.count; i-- > 0 && !draft->bytes;) {
        const struct folder_entry *entry = &listing.entries[i];
        struct span source;
        if (key_of(entry) != draft->key ||
            (draft->last && file_compare_names(entry->path, draft->last) >= 0) ||
            !(draft->held = open_abandoned(entry->path)))
            continue;
        free(draft->last);
        draft->last = text_format("%s", entry->path);
        draft->path = text_format("%s", entry->path);
        if (!(draft->bytes = read_draft(draft->held, content, &source))) {
            error_set(error, "%.800s is damaged or from a later Hounded, and is left as it is",
                      entry->path);
            release(draft);
        }
    }
    folder_listing_free(&listing);
    return draft->bytes != nullptr;
}

/* A draft's source; NULL if it is in use, or cannot be read. */
static char *abandoned_source(const struct folder_entry *entry)
{
    FILE *stream = open_abandoned(entry->path);
    if (!stream)
        return nullptr;
    struct draft_content content;
    struct span source;
    char *bytes = read_draft(stream, &content, &source);
    char *name = bytes ? span_copy(source) : nullptr;
    free(bytes);
    fclose(stream);
    return name;
}

struct folder_listing drafts_list(void)
{
    struct folder_listing listing = folder_list(FOLDER_DRAFTS);
    size_t kept = 0;
    for (size_t i = 0; i < listing.count; i++) {
        struct folder_entry entry = listing.entries[i];
        char *source = abandoned_source(&entry);
        free(entry.name);
        /* The drafts of one source stand side by side. */
        if (source && (!kept || strcmp(listing.entries[kept - 1].name, source) != 0)) {
            listing.entries[kept++] = (struct folder_entry){entry.path, source};
        } else {
            free(entry.path);
            free(source);
        }
    }
    listing.count = kept;
    return listing;
}
