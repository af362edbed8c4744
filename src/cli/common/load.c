/* Tries each meaning of an operand in turn, and suggests the nearest name if it has none. */
#include "cli/common/load.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/common/report.h"
#include "level/format/legend.h"
#include "store/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

const struct option_spec option_tiles = {
    "tiles", "LEGEND", "read another program's characters as tiles, as in 'P=@ E=> 1=# 0=.'",
    .type = OPTION_INPUT};

struct suggestion {
    const char *name;
    int distance;
};

static void consider(struct suggestion *best, const char *operand, const char *name)
{
    bool is_part = strlen(operand) >= 3 && strstr(name, operand);
    struct span stem = {operand, (size_t)(file_extension(operand) - operand)};
    int distance = is_part || span_is(stem, name) ? 1 : text_distance(operand, name);
    if (distance < best->distance)
        *best = (struct suggestion){name, distance};
}

/* Opens the user's own level or pack of that name. If there is none, it suggests the nearest name.
 */
static struct pack *open_own(const char *operand, struct folder_listing own, const char *legend,
                             enum level_need need, struct error *error)
{
    struct suggestion best = {NULL, strlen(operand) < 6 ? 2 : 3};
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        consider(&best, operand, shipped->name);
        consider(&best, operand, shipped->pack);
    }
    for (size_t i = 0; i < own.count; i++) {
        if (strcmp(own.entries[i].name, operand) == 0)
            return pack_open(own.entries[i].path, legend, need, error);
        consider(&best, operand, own.entries[i].name);
    }
    if (error->code == ENOENT && own.problem && !strchr(operand, '/'))
        error_set(error, "no such file: %.400s, and %.500s", operand, own.problem);
    else if (error->code == ENOENT && best.name)
        error_set(error, "no such file or level: %.400s; did you mean '%.400s'?", operand,
                  best.name);
    else if (error->code == ENOENT && !strpbrk(operand, "./"))
        error_set(error, "no such file or level: %.800s; 'hounded levels' lists the names",
                  operand);
    return NULL;
}

/* With other tiles it is another level, so it must not earn the shipped one's progress. */
static struct level_file *read_renamed(const struct shipped_level *shipped, const char *legend,
                                       enum level_need need)
{
    char *name = text_format("%s-renamed", shipped->name);
    struct level_file *file = level_import(name, shipped->bytes, shipped->size, legend, need);
    free(name);
    return file;
}

bool load_is_shipped(const char *name)
{
    return shipped_find(name) || shipped_count(name);
}

/* The user's own work of that name, which may be older than the shipped one, gets a note. */
static struct pack *open_shipped(const char *name, struct folder_listing own, const char *legend,
                                 enum level_need need, struct error *error)
{
    for (size_t i = 0; i < own.count; i++)
        if (strcmp(own.entries[i].name, name) == 0)
            report("note: '%s' is the shipped one; yours opens by its path, %s", name,
                   shell_word(own.entries[i].path).text);
    const struct shipped_level *shipped = shipped_find(name);
    if (shipped)
        return pack_of_one(*legend ? read_renamed(shipped, legend, need)
                                   : shipped_read(shipped, need));
    if (!*legend)
        return pack_shipped(name, need);
    error_set(error, "'%s' is a shipped pack, so it takes no --tiles", name);
    return NULL;
}

static struct pack *open_whole(const char *operand, const char *legend, enum level_need need,
                               struct error *error)
{
    struct pack *pack = pack_open(operand, legend, need, error);
    if (pack || (error->code != ENOENT && error->code != EISDIR))
        return pack;
    struct folder_listing own = folder_list(FOLDER_LEVELS);
    pack = (load_is_shipped(operand) ? open_shipped : open_own)(operand, own, legend, need, error);
    folder_listing_free(&own);
    return pack;
}

/* Opens the pack of "PACK/LEVEL". If it is not of that form, `error` is left as it was. */
static struct pack *open_around(const char *operand, const char *legend, enum level_need need,
                                int *index, struct error *error)
{
    const char *name = file_base_name(operand);
    if (name <= operand + 1 || !*name || *file_extension(name))
        return NULL;
    char *whole = span_copy((struct span){operand, (size_t)(name - 1 - operand)});
    struct error ignored;
    struct pack *pack = open_whole(whole, legend, need, &ignored);
    *index = pack && !pack_is_single(pack) ? pack_find(pack, name) : -1;
    if (*index < 0 && pack && !pack_is_single(pack))
        error_set(error, "no such file or level: %.400s; 'hounded levels %s' lists the names",
                  operand, shell_operand(whole).text);
    free(whole);
    if (*index >= 0)
        return pack;
    pack_free(pack);
    return NULL;
}

struct pack *load_pack_at(const struct arguments *arguments, const char *operand,
                          enum level_need need, int *index, struct error *error)
{
    const char *given = arguments_text(arguments, &option_tiles), *legend = given ? given : "";
    *index = -1;
    if (!legend_check(legend, error))
        return NULL;
    struct pack *pack = open_whole(operand, legend, need, error);
    bool is_missing = !pack && (!error->code || error->code == ENOENT || error->code == ENOTDIR);
    return is_missing ? open_around(operand, legend, need, index, error) : pack;
}

struct pack *load_pack(const struct arguments *arguments, const char *operand, enum level_need need,
                       struct error *error)
{
    int index;
    struct pack *pack = load_pack_at(arguments, operand, need, &index, error);
    return index < 0 ? pack : pack_of_one(pack_take(pack, index));
}

/* Prints the findings of a pack, or why there is none. It is freed unless it has no errors. */
static struct pack *keep_if_sound(struct pack *pack, const struct error *error)
{
    if (!pack) {
        report("%s", error->message);
        return NULL;
    }
    pack_print(pack, stderr);
    if (!pack_count_faulty(pack))
        return pack;
    pack_free(pack);
    return NULL;
}

struct pack *load_sound_pack(const struct arguments *arguments, const char *operand,
                             enum level_need need)
{
    struct error error;
    return keep_if_sound(load_pack(arguments, operand, need, &error), &error);
}

struct level_file *load_level(const struct arguments *arguments, const char *operand,
                              enum level_need need)
{
    struct error error;
    struct pack *pack = load_pack(arguments, operand, need, &error);
    if (!pack || pack->count == 1)
        return keep_if_sound(pack, &error) ? pack_take(pack, 0) : NULL;
    if (strcmp(operand, "-") == 0)
        report("<stdin> is a pack of %d levels, and this command takes one", pack->count);
    else
        report("%s is a pack of %d levels, and this command takes one; name it as "
               "'%s%s1', or as 'hounded levels %s' does",
               operand, pack->count, shell_operand(operand).text,
               operand[strlen(operand) - 1] == '/' ? "" : "/", shell_operand(operand).text);
    pack_free(pack);
    return NULL;
}
