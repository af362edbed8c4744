/* The shipped levels, where a joined file's levels part, and the packs that these and folders make.
 */
#include "level/format/pack.h"

#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/reader.h"
#include "level/format/write.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

const struct shipped_level *shipped_levels;

[[gnu::constructor]] static void list_shipped_levels(void)
{
    size_t count = 0, capacity = 0;
    struct shipped_level *levels = nullptr;
    for (const struct embedded_file *file = embedded_files;; file++) {
        levels = memory_reserve(levels, &capacity, count + 1, sizeof *levels);
        levels[count] = (struct shipped_level){};
        if (!file->path)
            break;
        char pack[64], name[64];
        if (sscanf(file->path, "levels/%63[^/]/%*[0-9]-%63[^.]", pack, name) == 2)
            levels[count++] = (struct shipped_level){
                text_format("%s", pack), text_format("%s", name), file->text, file->size};
    }
    shipped_levels = levels;
}

const struct shipped_level *shipped_find(const char *name)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        if (strcmp(shipped->name, name) == 0)
            return shipped;
    return nullptr;
}

int shipped_count(const char *pack)
{
    int count = 0;
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        count += strcmp(shipped->pack, pack) == 0;
    return count;
}

const struct shipped_level *shipped_at(const char *pack, int index)
{
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        if (strcmp(shipped->pack, pack) == 0 && index-- == 0)
            return shipped;
    return nullptr;
}

struct level_file *shipped_read(const struct shipped_level *shipped, enum level_need need)
{
    return level_read(shipped->name, shipped->bytes, shipped->size, need);
}

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/*
 * The search for the end of a level. The text may come from `cat`, so the next one may start with a
 * byte-order mark, or in the middle of a line if the file before it had no final newline.
 */
struct scan {
    struct span last_row; /* empty before the map */
    const char *gap;      /* the first text since that row, or NULL */
    bool is_named;        /* the first level is */
    bool has_next_name;   /* the gap holds a `name:` */
};

/* Where the longest header key that ends at the line's first colon starts, or NULL. */
static const char *find_key(struct span line)
{
    struct span before;
    size_t longest = 0;
    if (!span_cut(&line, ':', &before))
        return nullptr;
    for (int key = 0; key < HEADER_KEY_COUNT; key++) {
        size_t size = strlen(header_keys[key].name);
        if (size > longest && size < before.size &&
            span_is(span_after(before, before.size - size), header_keys[key].name))
            longest = size;
    }
    return longest ? before.start + before.size - longest : nullptr;
}

static bool is_row(const struct scan *scan, struct span line)
{
    struct span key, value;
    if (level_line_is_comment(line))
        return detect_could_be_row(line);
    return !level_line_is_header(line, &key, &value) && !syntax_is_wrapping(line) &&
           (line.size == scan->last_row.size || !syntax_is_prose(line));
}

/* Where another file starts within a line: at its mark, or at a comment or key after a row. */
static const char *find_seam(const struct scan *scan, struct span line)
{
    const char *mark = memmem(line.start, line.size, BYTE_ORDER_MARK, 3);
    struct span name, value;
    if (mark || scan->has_next_name || level_line_is_comment(line) ||
        level_line_is_header(line, &name, &value))
        return mark;
    const char *comment = memchr(line.start, ';', line.size), *key = find_key(line);
    bool is_table = scan->last_row.size
                        ? memchr(scan->last_row.start, ';', scan->last_row.size) != nullptr
                        : !memmem(line.start, line.size, "; ", 2);
    const char *seam = comment && !is_table && (!key || comment < key) ? comment : key;
    return seam && is_row(scan, (struct span){line.start, (size_t)(seam - line.start)}) ? seam
                                                                                        : nullptr;
}

/* True at the first row of the next level's map. */
static bool take_line(struct scan *scan, struct span line)
{
    struct span key, value;
    if (!span_trim(line).size)
        return false;
    if (is_row(scan, line)) {
        scan->last_row = line;
        scan->gap = scan->has_next_name ? scan->gap : nullptr;
        return scan->has_next_name;
    }
    scan->gap = scan->gap ? scan->gap : line.start;
    if (level_line_is_header(line, &key, &value) && header_find(key) == LEVEL_NAME)
        *(scan->last_row.size ? &scan->has_next_name : &scan->is_named) = true;
    return false;
}

size_t split_first_level(struct span text)
{
    struct scan scan = {.last_row = {"", 0}};
    struct lines lines = lines_start(text.start, text.size);
    bool has_next_map = false;
    for (struct span line; !has_next_map && lines_next(&lines, &line);) {
        const char *seam = find_seam(&scan, line);
        size_t size = seam ? (size_t)(seam - line.start) : line.size;
        has_next_map = take_line(&scan, (struct span){line.start, size});
        if (!seam || has_next_map)
            continue;
        scan.gap = scan.has_next_name ? scan.gap : seam;
        has_next_map = take_line(&scan, lines_start(seam, line.size - size).rest);
    }
    /* A level's only name, with no map after it, is just in the wrong place. */
    bool is_split = has_next_map || (scan.has_next_name && scan.is_named);
    return is_split ? (size_t)(scan.gap - text.start) : text.size;
}

struct loader {
    struct pack *pack;
    const char *legend;
    enum level_need need;
    size_t bytes;
    struct error *error;
};

static char *copy_stem(const char *path)
{
    const char *base = file_base_name(path);
    return span_copy((struct span){base, (size_t)(file_extension(base) - base)});
}

char *pack_name_from_title(const char *title)
{
    char *name = memory_new(strlen(title) + 1, 1), *end = name;
    for (bool is_apart = false; *title; title++) {
        unsigned char byte = (unsigned char)*title;
        bool is_kept = byte >= 0x80 || isalnum(byte);
        if (is_kept && is_apart && end > name)
            *end++ = '-';
        if (is_kept)
            *end++ = (char)(syntax_is_letter(*title) ? byte | 0x20 : byte);
        is_apart = !is_kept && byte != '\'';
    }
    return name;
}

static int find_name(const struct pack *pack, const char *name)
{
    for (int i = 0; i < pack->count; i++)
        if (strcmp(pack->levels[i].name, name) == 0)
            return i;
    return -1;
}

/* Takes the file and the name over. */
static void add_named(struct pack *pack, struct level_file *file, char *name)
{
    while (find_name(pack, name) >= 0) {
        char *longer = text_format("%s-%d", name, pack->count + 1);
        free(name);
        name = longer;
    }
    pack->levels = memory_resize(pack->levels, (size_t)pack->count + 1, sizeof *pack->levels);
    pack->levels[pack->count++] = (struct pack_level){file, name};
}

static void add(struct pack *pack, struct level_file *file)
{
    char *name = pack_name_from_title(level_title(file->level, ""));
    if (!*name) {
        free(name);
        name = copy_stem(file->name);
    }
    add_named(pack, file, name);
}

static bool refuse_size(const struct loader *loader)
{
    error_set(loader->error, "%.800s is too large: the limit for a pack is %d levels and %zu MiB",
              loader->pack->path ? loader->pack->path : loader->pack->name, PACK_MAX_LEVELS,
              FILE_LIMIT >> 20);
    loader->error->code = EFBIG;
    return false;
}

/* Tells a level, even a faulty one, from the notes, pictures and replays that lie beside it. */
static bool holds_map(const struct level_file *file)
{
    const struct level *level = file->level;
    if (!level || !level->height)
        return false;
    size_t cells = (size_t)level->width * (size_t)level->height;
    bool looks_drawn =
        file->is_doubtful || level->format != LEVEL_MAZE || memmem(level->tiles, cells, "####", 4);
    return !file->findings.errors || file->key_lines[LEVEL_NAME] ||
           (looks_drawn && level->height >= 3);
}

static bool add_text(struct loader *loader, const char *path, struct span text, bool needs_map)
{
    struct span rest = text;
    int lines_before = 0;
    do {
        bool is_binary = !lines_before && memchr(rest.start, '\0', rest.size);
        struct span part = {rest.start, is_binary ? rest.size : split_first_level(rest)};
        struct level_file *file =
            level_import_part(file_label(path), part, lines_before, loader->legend, loader->need);
        if (needs_map && part.start == text.start && !holds_map(file)) {
            level_file_free(file);
            return true;
        }
        file->is_joined = part.size < text.size;
        if (!file->is_joined && strcmp(path, "-") != 0)
            file->path = text_format("%s", path);
        add(loader->pack, file);
        loader->bytes += part.size;
        if (loader->pack->count > PACK_MAX_LEVELS || loader->bytes > FILE_LIMIT)
            return refuse_size(loader);

        rest = span_after(rest, part.size);
        struct lines lines = level_file_lines(file);
        for (struct span line; rest.size && lines_next(&lines, &line);)
            lines_before += lines.rest.size || syntax_is_one_of(rest.start[-1], "\r\n");
    } while (rest.size);
    return true;
}

/* Leaves out copies such as "a.maze.bak", and Markdown, which may quote a map. */
static bool add_file_of_folder(struct loader *loader, const char *path)
{
    struct stat status;
    if (strstr(file_base_name(path), ".maze.") || strcmp(file_extension(path), ".md") == 0 ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return true;
    bool is_maze = span_is(span_from_text(file_extension(path)), ".maze");
    struct error cause;
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, &cause);
    if (!bytes && is_maze) {
        struct level_file *file = level_read(path, "", 0, loader->need);
        findings_clear(&file->findings);
        findings_error(&file->findings, position_in_file(1, 1), "%s", cause.message);
        add(loader->pack, file);
        return loader->pack->count <= PACK_MAX_LEVELS || refuse_size(loader);
    }
    bool added = !bytes || add_text(loader, path, (struct span){bytes, size}, !is_maze);
    free(bytes);
    return added;
}

static bool add_folder(struct loader *loader, const char *folder)
{
    struct text_list paths = {};
    bool added = file_list(folder, &paths, loader->error);
    for (size_t i = 0; added && i < paths.count; i++)
        added = add_file_of_folder(loader, paths.items[i]);
    text_list_clear(&paths);
    if (!added || loader->pack->count)
        return added;
    error_set(loader->error, "%.800s is a directory with no levels in it", folder);
    loader->error->code = EISDIR;
    return false;
}

struct pack *pack_open(const char *path, const char *legend, enum level_need need,
                       struct error *error)
{
    size_t size;
    char *bytes = file_read(path, FILE_LIMIT, &size, error);
    if (!bytes && error->code != EISDIR)
        return nullptr;
    struct pack *pack = memory_new(1, sizeof *pack);
    pack->is_folder = !bytes;
    pack->path = strcmp(path, "-") != 0 ? text_format("%s", path) : nullptr;
    /* "." and "moon/" have names too. */
    char *real = pack->is_folder ? realpath(path, nullptr) : nullptr;
    pack->name = real ? text_format("%s", file_base_name(real)) : copy_stem(file_label(path));
    free(real);

    struct loader loader = {pack, legend, need, 0, error};
    bool is_read = bytes ? add_text(&loader, path, (struct span){bytes, size}, false)
                         : add_folder(&loader, path);
    free(bytes);
    if (is_read)
        return pack;
    pack_free(pack);
    return nullptr;
}

/* Reads a shipped level with `keys` in place of its own `chapter:` line. */
static struct level_file *read_listed(const struct shipped_level *shipped, const char *keys,
                                      enum level_need need)
{
    const char *chapter = strstr(shipped->bytes, "\nchapter:") + 1;
    char *text = text_format("%.*s%s%s", (int)(chapter - shipped->bytes), shipped->bytes, keys,
                             strchr(chapter, '\n'));
    struct level_file *file = level_read(shipped->name, text, strlen(text), need);
    free(text);
    return file;
}

/* A list names levels of any shipped folder, so that each is stored once. */
static void add_listed(struct pack *pack, const struct embedded_file *list, enum level_need need)
{
    struct lines lines = lines_start(list->text, list->size);
    for (struct span line, chapter = {"", 0}, word; lines_next(&lines, &line);) {
        if (memchr(line.start, ':', line.size) && !level_line_is_comment(line)) {
            chapter = line;
        } else if (!level_line_is_comment(line) && span_next_word(&line, &word)) {
            char *name = span_copy(word);
            struct phrase keys = phrase_format("%.*s%s", (int)chapter.size, chapter.start,
                                               span_trim(line).size ? "\noptional: yes" : "");
            add_named(pack, read_listed(shipped_find(name), keys.text, need), name);
        }
    }
}

struct pack *pack_shipped(const char *name, enum level_need need)
{
    if (!shipped_count(name))
        return nullptr;
    struct pack *pack = memory_new(1, sizeof *pack);
    pack->name = text_format("%s", name);
    const struct embedded_file *list = embedded_find(phrase_format("levels/%s.txt", name).text);
    if (list)
        add_listed(pack, list, need);
    for (const struct shipped_level *shipped = shipped_levels; !list && shipped->name; shipped++)
        if (strcmp(shipped->pack, name) == 0)
            add_named(pack, shipped_read(shipped, need), text_format("%s", shipped->name));
    return pack;
}

struct pack *pack_of_one(struct level_file *file)
{
    struct pack *pack = memory_new(1, sizeof *pack);
    pack->name = copy_stem(file->name);
    pack->path = file->path ? text_format("%s", file->path) : nullptr;
    add(pack, file);
    return pack;
}

void pack_free(struct pack *pack)
{
    if (!pack)
        return;
    for (int i = 0; i < pack->count; i++) {
        level_file_free(pack->levels[i].file);
        free(pack->levels[i].name);
    }
    free(pack->levels);
    free(pack->path);
    free(pack->name);
    free(pack);
}

int pack_find(const struct pack *pack, const char *name)
{
    int64_t number;
    return text_to_integer(name, 1, pack->count, &number) ? (int)number - 1 : find_name(pack, name);
}

struct level_file *pack_take(struct pack *pack, int index)
{
    struct level_file *file = pack->levels[index].file;
    pack->levels[index].file = nullptr;
    pack_free(pack);
    return file;
}

const char *pack_title(const struct pack *pack, int index)
{
    const struct level *level = pack->levels[index].file->level;
    return level_title(level, pack->levels[index].name);
}

int pack_count_faulty(const struct pack *pack)
{
    int count = 0;
    for (int i = 0; i < pack->count; i++)
        count += pack->levels[i].file->findings.errors > 0;
    return count;
}

void pack_print(const struct pack *pack, FILE *stream)
{
    for (int i = 0; i < pack->count; i++)
        level_file_print(pack->levels[i].file, stream);
}

char *pack_write(const struct pack *pack)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int i = 0; i < pack->count; i++) {
        const struct level_file *file = pack->levels[i].file;
        if (file->findings.errors)
            continue;
        if (ftell(stream) > 0)
            fputc('\n', stream);
        /* A level that needs a `name:` for another reason gets an empty one from its writer. */
        if (pack->count > 1 && !file->key_lines[LEVEL_NAME] && !level_needs_name(file->level)) {
            char *name = pack_name_from_title(pack->levels[i].name);
            fprintf(stream, "name: %s\n", name);
            free(name);
        }
        char *text = level_write_file(file);
        fputs(text, stream);
        free(text);
    }
    return buffer_close(&buffer);
}
