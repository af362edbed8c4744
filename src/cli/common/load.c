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

/* Opens the user's own level of that name. If there is none, it suggests the nearest name. */
static struct level_file *open_own(const char *operand, struct folder_listing own,
                                   enum level_need need, struct error *error)
{
    struct suggestion best = {NULL, strlen(operand) < 6 ? 2 : 3};
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        consider(&best, operand, shipped->name);
    for (size_t i = 0; i < own.count; i++) {
        if (strcmp(own.entries[i].name, operand) == 0)
            return level_open(own.entries[i].path, need, error);
        consider(&best, operand, own.entries[i].name);
    }
    if (error->code == ENOENT && best.name)
        error_set(error, "no such file or level: %.400s; did you mean '%.400s'?", operand,
                  best.name);
    else if (error->code == ENOENT && !strpbrk(operand, "./"))
        error_set(error, "no such file or level: %.800s; 'hounded levels' lists the names",
                  operand);
    return NULL;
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
    file = open_own(operand, own, need, error);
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
