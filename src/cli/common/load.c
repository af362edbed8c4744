#include "cli/common/load.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/common/report.h"
#include "level/format/legend.h"
#include "level/format/shipped.h"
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

/* Opens the user's own level of that name. If there is none, it suggests the nearest name. */
static struct level_file *open_own(const char *operand, struct folder_listing own,
                                   const char *legend, enum level_need need, struct error *error)
{
    struct suggestion best = {NULL, strlen(operand) < 6 ? 2 : 3};
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        consider(&best, operand, shipped->name);
    for (size_t i = 0; i < own.count; i++) {
        if (strcmp(own.entries[i].name, operand) == 0)
            return level_open_with(own.entries[i].path, legend, need, error);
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

struct level_file *load_quietly(const struct arguments *arguments, const char *operand,
                                enum level_need need, struct error *error)
{
    const char *given = arguments_text(arguments, &option_tiles), *legend = given ? given : "";
    if (!legend_check(legend, error))
        return NULL;
    struct level_file *file = level_open_with(operand, legend, need, error);
    if (file || (error->code != ENOENT && error->code != EISDIR))
        return file;
    const struct shipped_level *shipped = shipped_find(operand);
    if (shipped)
        return *legend ? read_renamed(shipped, legend, need) : shipped_read(shipped, need);

    struct folder_listing own = folder_list(FOLDER_LEVELS);
    file = open_own(operand, own, legend, need, error);
    folder_listing_free(&own);
    return file;
}

struct level_file *load_level(const struct arguments *arguments, const char *operand,
                              enum level_need need)
{
    struct error error;
    struct level_file *file = load_quietly(arguments, operand, need, &error);
    if (!file) {
        report("%s", error.message);
        return NULL;
    }
    level_file_print(file, stderr);
    if (!file->findings.errors)
        return file;
    level_file_free(file);
    return NULL;
}
