#include "cli/common/load.h"

#include "base/file.h"
#include "base/text.h"
#include "cli/common/report.h"
#include "level/format/shipped.h"
#include "store/folders.h"

#include <errno.h>
#include <string.h>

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

static void explain_missing(const char *operand, struct folder_listing own, struct error *error)
{
    struct suggestion best = {NULL, strlen(operand) < 6 ? 2 : 3};
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        consider(&best, operand, shipped->name);
    for (size_t i = 0; i < own.count; i++)
        consider(&best, operand, own.entries[i].name);
    if (best.name)
        error_set(error, "no such file or level: %.400s; did you mean '%.400s'?", operand,
                  best.name);
    else if (!strpbrk(operand, "./"))
        error_set(error, "no such file or level: %.800s; 'hounded levels' lists the names",
                  operand);
}

struct level_file *load_quietly(const struct arguments *arguments, const char *operand,
                                enum level_need need, struct error *error)
{
    (void)arguments;
    struct level_file *file = level_open(operand, need, error);
    if (file || (error->code != ENOENT && error->code != EISDIR))
        return file;
    const struct shipped_level *shipped = shipped_find(operand);
    if (shipped)
        return shipped_read(shipped, need);

    struct folder_listing own = folder_list(FOLDER_LEVELS);
    size_t index = 0;
    while (index < own.count && strcmp(own.entries[index].name, operand) != 0)
        index++;
    if (index < own.count)
        file = level_open(own.entries[index].path, need, error);
    else if (error->code == ENOENT)
        explain_missing(operand, own, error);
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
