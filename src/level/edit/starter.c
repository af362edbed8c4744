/* The small level that a new file starts as, and the test of whether a text is a level. */
#include "level/edit/starter.h"

#include "base/text.h"
#include "level/format/pack.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char chase_map[] = "###################\n"
                                "#@.......*........#\n"
                                "#.#######.#######.#\n"
                                "#.................#\n"
                                "#.#######.#######.#\n"
                                "#*...............>#\n"
                                "#.#######.#######.#\n"
                                "#................H#\n"
                                "###################\n";

static const char puzzle_map[] = "#######\n"
                                 "#@....#\n"
                                 "#.#.#.#\n"
                                 "#.....#\n"
                                 "#.#.#.#\n"
                                 "#...H>#\n"
                                 "#######\n";

static struct level_file *open_missing(const char *path, struct error *error)
{
    char *folder = text_format("%s", path);
    struct stat status;
    bool has_parent = stat(dirname(folder), &status) == 0;
    bool possible = path[0] && path[strlen(path) - 1] != '/' && has_parent;
    free(folder);
    if (has_parent && !S_ISDIR(status.st_mode))
        return nullptr; /* it names a level that a pack lacks, as `error` says */
    if (!possible) {
        error_set(error, "cannot create %.800s: there is no such folder", path);
        return nullptr;
    }
    struct level_file *file = level_read(path, "", 0, LEVEL_NEED_MAP);
    file->path = text_format("%s", path);
    return file;
}

/* How the lines that are neither blank nor comments divide. */
struct census {
    int own, foreign; /* rows and known header keys, and the rest */
    int first_foreign;
};

static struct census take_census(const struct level_file *file)
{
    struct census census = {};
    struct lines lines = level_file_lines(file);
    int y = 0;
    for (struct span line, key, value; lines_next(&lines, &line);) {
        bool is_row = y < file->level->height && file->row_lines[y] == lines.number;
        y += is_row;
        if (is_row || (level_line_is_header(line, &key, &value) && header_find(key) >= 0))
            census.own++;
        else if (span_trim(line).size && !level_line_is_comment(line) && !census.foreign++)
            census.first_foreign = lines.number;
    }
    return census;
}

bool starter_is_maze(const struct level_file *file)
{
    if (!file->level || file->level->format != LEVEL_MAZE)
        return false;
    struct census census = take_census(file);
    if (!file->level->height)
        return !census.foreign;
    return !file->findings.errors || census.own > census.foreign;
}

bool starter_is_maze_at(const char *path)
{
    struct stat status;
    struct error error;
    bool regular = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    struct pack *pack = regular ? pack_open(path, "", LEVEL_NEED_MAP, &error) : nullptr;
    bool is_maze = pack && pack->count == 1 && starter_is_maze(pack->levels[0].file);
    pack_free(pack);
    return is_maze;
}

struct level_file *starter_accept(struct level_file *file, const char *path, struct error *error)
{
    if (!file)
        return error->code == ENOENT || !error->code ? open_missing(path, error) : nullptr;
    if (file->level && (file->level->height || starter_is_maze(file)))
        return file;
    if (file->level && file->level->format == LEVEL_MAZE)
        error_set(error,
                  "%.800s is not a level: it has no map, and line %d is neither a header key nor a "
                  "comment; to start a new level, name a new file",
                  file->name, take_census(file).first_foreign);
    else
        level_file_usable(file, error);
    level_file_free(file);
    return nullptr;
}

char *starter_text(const struct level_file *file)
{
    bool ended = !file->size || file->bytes[file->size - 1] == '\n';
    bool is_puzzle = file->level && level_is_puzzle(file->level);
    return text_format("%s%s\n%s", file->size ? file->bytes : "name: New Level\n",
                       ended ? "" : "\n", is_puzzle ? puzzle_map : chase_map);
}
