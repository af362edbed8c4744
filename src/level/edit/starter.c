#include "level/edit/starter.h"

#include "base/text.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char map[] = "###################\n"
                          "#@.......*........#\n"
                          "#.#######.#######.#\n"
                          "#.................#\n"
                          "#.#######.#######.#\n"
                          "#*...............>#\n"
                          "#.#######.#######.#\n"
                          "#................H#\n"
                          "###################\n";

static struct level_file *open_missing(const char *path, struct error *error)
{
    char *folder = text_format("%s", path);
    bool possible = path[0] && path[strlen(path) - 1] != '/' && access(dirname(folder), F_OK) == 0;
    free(folder);
    if (!possible) {
        error_set(error, "cannot create %.800s: there is no such folder", path);
        return NULL;
    }
    struct level_file *file = level_read(path, "", 0, LEVEL_NEED_MAP);
    file->path = text_format("%s", path);
    return file;
}

struct level_file *starter_accept(struct level_file *file, const char *path, struct error *error)
{
    if (!file)
        return error->code == ENOENT || !error->code ? open_missing(path, error) : NULL;
    if (file->level && (file->level->height || file->level->format == LEVEL_MAZE))
        return file;
    level_file_usable(file, error);
    level_file_free(file);
    return NULL;
}

char *starter_text(const struct level_file *file, size_t *size)
{
    bool ended = !file->size || file->bytes[file->size - 1] == '\n';
    char *text = text_format("%s%s\n%s", file->size ? file->bytes : "name: New Level\n",
                             ended ? "" : "\n", map);
    *size = strlen(text);
    return text;
}
