/* Tries each meaning of an operand in turn, and suggests the nearest name if it has none. */
#include "cli/common/load.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/common/report.h"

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

const char *load_find_own(struct folder_listing own, const char *name)
{
    for (size_t i = 0; i < own.count; i++)
        if (strcmp(own.entries[i].name, name) == 0)
            return own.entries[i].path;
    return nullptr;
}

/* Explains that there is no such file, with the nearest name if one is near. */
static void explain_absence(const char *operand, struct folder_listing own, struct error *error)
{
    struct suggestion best = {nullptr, strlen(operand) < 6 ? 2 : 3};
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        consider(&best, operand, shipped->name);
        consider(&best, operand, shipped->pack);
    }
    for (size_t i = 0; i < own.count; i++)
        consider(&best, operand, own.entries[i].name);
    if (own.problem && !strchr(operand, '/'))
        error_set(error, "no such file: %.400s, and %.500s", operand, own.problem);
    else if (best.name)
        error_set(error, "no such file or level: %.400s; did you mean '%.400s'?", operand,
                  best.name);
    else if (!strpbrk(operand, "./"))
        error_set(error, "no such file or level: %.800s; 'hounded levels' lists the names",
                  operand);
}

bool load_is_shipped(const char *name)
{
    return shipped_find(name) || shipped_count(name);
}

static struct pack *open_shipped(const char *name, const char *legend, enum level_need need,
                                 struct error *error)
{
    const struct shipped_level *shipped = shipped_find(name);
    if (!*legend)
        return shipped ? pack_of_one(shipped_read(shipped, need)) : pack_shipped(name, need);
    /* With other tiles it is another level, so it must not earn the shipped one's progress. */
    if (shipped)
        return pack_of_one(level_import(phrase_format("%s-renamed", name).text, shipped->bytes,
                                        shipped->size, legend, need));
    error_set(error, "'%s' is a shipped pack, so it takes no --tiles", name);
    return nullptr;
}

static struct pack *open_whole(const char *operand, const char *legend, enum level_need need,
                               struct error *error)
{
    struct pack *pack = pack_open(operand, legend, need, error);
    if (pack || (error->code != ENOENT && error->code != EISDIR))
        return pack;
    struct folder_listing own = folder_list(FOLDER_LEVELS);
    const char *path = load_find_own(own, operand);
    if (load_is_shipped(operand)) {
        if (path)
            report("note: '%s' is the shipped one; yours opens by its path, %s", operand,
                   shell_word(path).text);
        pack = open_shipped(operand, legend, need, error);
    } else if (path) {
        pack = pack_open(path, legend, need, error);
    } else if (error->code == ENOENT) {
        explain_absence(operand, own, error);
    }
    folder_listing_free(&own);
    return pack;
}

/* Opens the pack of "PACK/LEVEL". If it is not of that form, `error` is left as it was. */
static struct pack *open_around(const char *operand, const char *legend, enum level_need need,
                                int *index, struct error *error)
{
    const char *name = file_base_name(operand);
    if (name <= operand + 1 || !*name || *file_extension(name))
        return nullptr;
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
    return nullptr;
}

struct pack *load_pack_at(const struct arguments *arguments, const char *operand,
                          enum level_need need, int *index, struct error *error)
{
    const char *given = arguments_text(arguments, &option_tiles), *legend = given ? given : "";
    *index = -1;
    if (!legend_check(legend, error))
        return nullptr;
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
        return nullptr;
    }
    pack_print(pack, stderr);
    if (!pack_count_faulty(pack))
        return pack;
    pack_free(pack);
    return nullptr;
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
        return keep_if_sound(pack, &error) ? pack_take(pack, 0) : nullptr;
    if (strcmp(operand, "-") == 0)
        report("<stdin> is a pack of %d levels, and this command takes one", pack->count);
    else
        report("%s is a pack of %d levels, and this command takes one; name it as "
               "'%s%s1', or as 'hounded levels %s' does",
               operand, pack->count, shell_operand(operand).text,
               operand[strlen(operand) - 1] == '/' ? "" : "/", shell_operand(operand).text);
    pack_free(pack);
    return nullptr;
}
