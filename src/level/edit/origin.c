/* A file is only cut into levels here, never parsed, so finding one costs little. */
#include "level/edit/origin.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/edit/starter.h"
#include "level/format/pack.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DIGITS "0123456789"

static bool find_title(struct span text, struct span *title)
{
    struct lines lines = lines_start(text.start, text.size);
    for (struct span line, key; lines_next(&lines, &line);)
        if (level_line_is_header(line, &key, title) && header_find(key) == LEVEL_NAME)
            return true;
    return false;
}

/* The caller frees it. */
static char *name_of(struct span text)
{
    struct span value;
    char *title = span_copy(find_title(text, &value) ? value : span_from_text(""));
    char *name = pack_name_from_title(title);
    free(title);
    if (*name)
        return name;
    free(name);
    return text_format("level");
}

static struct origin origin_of_text(const char *path, struct span text, bool is_joined,
                                    int lines_before)
{
    return (struct origin){text_format("%s", path), name_of(text),
                           hash_bytes(HASH_START, text.start, text.size), is_joined, lines_before};
}

struct origin origin_of_level(const struct level_file *level)
{
    struct origin origin = origin_of_text(level->path ? level->path : level->name,
                                          (struct span){level->bytes, level->size},
                                          level->is_joined, level->lines_before);
    if (access(origin.path, F_OK) != 0)
        origin.hash = 0;
    return origin;
}

struct origin origin_of_source(const char *source, uint64_t hash, struct span text)
{
    const char *name = file_base_name(source);
    char *parent = span_copy((struct span){source, (size_t)(name - source) - (name > source)});
    struct stat status;
    if (stat(parent, &status) == 0 ? S_ISREG(status.st_mode)
                                   : *file_extension(parent) && !*file_extension(name))
        return (struct origin){parent, text_format("%s", name), hash, .is_joined = true};
    free(parent);
    return (struct origin){text_format("%s", source), name_of(text), .hash = hash};
}

char *origin_source(const struct origin *origin)
{
    return origin->is_joined ? text_format("%s/%s", origin->path, origin->name)
                             : text_format("%s", origin->path);
}

struct phrase origin_label(const struct origin *origin)
{
    return origin->is_joined ? phrase_format("%s/%s", file_base_name(origin->path), origin->name)
                             : phrase_format("%s", file_base_name(origin->path));
}

void origin_free(struct origin *origin)
{
    free(origin->path);
    free(origin->name);
    *origin = (struct origin){};
}

/* Takes the bytes over. */
static void cut_into_levels(struct site *site, char *bytes, size_t size)
{
    size_t capacity = 0;
    site->bytes = bytes;
    site->size = size;
    site->count = 0;
    for (struct span rest = {bytes, size};; site->count++) {
        site->levels =
            memory_reserve(site->levels, &capacity, (size_t)site->count + 1, sizeof rest);
        if (!rest.size)
            return;
        site->levels[site->count] = (struct span){rest.start, split_first_level(rest)};
        rest = span_after(rest, site->levels[site->count].size);
    }
}

static int count_lines(struct span text)
{
    struct lines lines = lines_start(text.start, text.size);
    for (struct span line; lines_next(&lines, &line);)
        continue;
    return lines.number;
}

/* The size that the text had when it gave this hash, before empty lines were added; or 0. */
static size_t size_with_hash(struct span text, uint64_t wanted)
{
    size_t size = text.size;
    while (size && syntax_is_one_of(text.start[size - 1], "\r\n"))
        size--;
    uint64_t hash = hash_bytes(HASH_START, text.start, size);
    while (hash != wanted && size < text.size)
        hash = hash_bytes(hash, text.start + size++, 1);
    return hash == wanted ? size : 0;
}

/* Reads a file, and looks for the origin's text in it. */
static struct site look_in(const char *path, const struct origin *origin)
{
    struct site site = {SITE_LOST, .path = text_format("%s", path)};
    struct stat status;
    struct error error;
    size_t size = 0;
    bool is_regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    char *bytes = is_regular ? file_read(path, FILE_LIMIT, &size, &error) : nullptr;
    cut_into_levels(&site, bytes, bytes ? size : 0);
    /* Its editor had all of the file, however many levels that is. */
    if (bytes && hash_bytes(HASH_START, bytes, size) == origin->hash) {
        site.levels[0] = (struct span){bytes, size};
        site.count = size > 0;
        site.state = SITE_SAME;
        return site;
    }
    site.index = site.count;
    for (int i = 0, lines = 0; i < site.count; lines += count_lines(site.levels[i++]))
        if ((site.state != SITE_SAME || lines <= origin->lines_before) &&
            size_with_hash(site.levels[i], origin->hash)) {
            site.state = SITE_SAME;
            site.index = i;
        }
    return site;
}

struct span site_file_words(const char *path)
{
    const char *base = file_base_name(path), *end = file_extension(path);
    const char *words = base + strspn(base, DIGITS);
    words += words > base && syntax_is_one_of(*words, "-_ ");
    return words < end ? (struct span){words, (size_t)(end - words)} : span_from_text("level");
}

/* Whether reordering a folder could have given a file this name. A backup's is none such. */
static bool is_renumbered(const char *old, const char *name)
{
    size_t digits = strspn(name, DIGITS);
    struct span words = site_file_words(old), new_words = site_file_words(name);
    if (!digits || (strspn(old, DIGITS) == digits && strncmp(old, name, digits) == 0) ||
        new_words.size < words.size || memcmp(words.start, new_words.start, words.size) != 0 ||
        strcmp(file_extension(old), file_extension(name)) != 0)
        return false;
    struct span copy = span_after(new_words, words.size);
    return !copy.size || (*copy.start == '-' && strspn(copy.start + 1, DIGITS) == copy.size - 1);
}

static bool look_beside(const struct origin *origin, struct site *found)
{
    struct error ignored;
    struct text_list paths = {};
    char *folder = file_beside(origin->path, "");
    file_list(folder, &paths, &ignored);
    free(folder);
    bool is_found = false;
    for (size_t i = 0; i < paths.count && !is_found; i++) {
        if (!is_renumbered(file_base_name(origin->path), file_base_name(paths.items[i])))
            continue;
        *found = look_in(paths.items[i], origin);
        is_found = found->state == SITE_SAME;
        if (!is_found)
            site_free(found);
    }
    text_list_clear(&paths);
    return is_found;
}

/* The index of the only level of that name, or else `count`. */
static int find_namesake(const struct site *site, const char *wanted)
{
    int index = 0, matches = 0;
    for (int i = 0; i < site->count; i++) {
        char *name = name_of(site->levels[i]);
        if (strcmp(name, wanted) == 0) {
            index = i;
            matches++;
        }
        free(name);
    }
    return matches == 1 ? index : site->count;
}

struct site site_find(const struct origin *origin)
{
    struct site site = look_in(origin->path, origin), beside;
    if (site.state == SITE_SAME)
        return site;
    bool exists = access(origin->path, F_OK) == 0;
    if (origin->hash && look_beside(origin, &beside)) {
        site_free(&site);
        beside.state = exists ? SITE_MOVED : SITE_SAME;
        return beside;
    }
    if (!origin->is_joined && site.count <= 1) {
        site.index = 0;
        site.state = exists ? SITE_CHANGED : SITE_EMPTY;
    } else {
        site.index = find_namesake(&site, origin->name);
        site.state = site.index < site.count ? SITE_CHANGED : SITE_LOST;
    }
    return site;
}

struct site site_of_whole(const char *path)
{
    return (struct site){SITE_EMPTY, text_format("%s", path),
                         .levels = memory_new(1, sizeof(struct span))};
}

void site_free(struct site *site)
{
    free(site->path);
    free(site->bytes);
    free(site->levels);
}

bool site_is_maze(const struct site *site)
{
    if (!site->count)
        return site->bytes || access(site->path, F_OK) != 0;
    struct span text = site->levels[site->index - (site->index == site->count)];
    struct level_file *file = level_import(site->path, text.start, text.size, "", LEVEL_NEED_MAP);
    bool is_maze = starter_is_maze(file);
    level_file_free(file);
    return is_maze;
}

bool site_write(struct site *site, struct error *error)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    int count = site->count;
    for (int i = 0; i < count; i++) {
        struct span level = site->levels[i], title;
        if (i && !find_title(level, &title)) {
            fputs("name:\n", stream);
            level = lines_start(level.start, level.size).rest;
        }
        fwrite(level.start, 1, level.size, stream);
        if (i + 1 < count && level.size && !syntax_is_one_of(level.start[level.size - 1], "\r\n"))
            fputc('\n', stream);
    }
    buffer_close(&text);
    free(site->bytes);
    cut_into_levels(site, text.bytes, text.size);
    if (count > 1 && site->count != count)
        return error_set(error,
                         "levels would run together or part; each needs one 'name:', then a map");
    if (count > PACK_MAX_LEVELS || text.size > FILE_LIMIT)
        return error_set(error, "the limit is %d levels and %zu MiB a file", PACK_MAX_LEVELS,
                         FILE_LIMIT >> 20);
    return file_replace(site->path, text.bytes, text.size, error);
}

bool site_save(struct site *site, const struct document *document, struct origin *origin,
               struct error *error)
{
    struct span old = site->index < site->count ? site->levels[site->index] : span_from_text("");
    size_t size, old_size = size_with_hash(old, origin->hash);
    char *text =
        document_text_to_save(document, old_size ? (struct span){old.start, old_size} : old, &size);
    /* The empty lines that have come after it belong to the pack's layout. */
    struct span gap = span_after(old, old_size ? old_size : old.size);
    text = memory_resize(text, size + gap.size + 1, 1);
    memcpy(text + size, gap.start, gap.size);
    site->count += site->index == site->count;
    site->levels[site->index] = (struct span){text, size + gap.size};
    bool is_joined = site->count > 1, saved = site_write(site, error);
    free(text);
    if (!saved)
        return false;

    struct span level =
        is_joined ? site->levels[site->index] : (struct span){site->bytes, site->size};
    origin_free(origin);
    *origin = origin_of_text(
        site->path, level, is_joined,
        count_lines((struct span){site->bytes, (size_t)(level.start - site->bytes)}));
    /* The gap is left out, so that the next save keeps it too. */
    if (level.size == size + gap.size)
        origin->hash = hash_bytes(HASH_START, level.start, size);
    return true;
}
