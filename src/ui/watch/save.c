#include "ui/watch/save.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/text.h"
#include "level/edit/starter.h"
#include "level/format/write.h"
#include "store/folders.h"
#include "trace/setup.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

char *save_remarks(const struct level_file *file)
{
    size_t size;
    char *text = level_write_file(file, &size);
    struct buffer remarks;
    FILE *stream = buffer_open(&remarks);
    struct lines lines = lines_start(text, size);
    for (struct span line, key, value; lines_next(&lines, &line);)
        if (level_line_is_comment(line) ||
            (level_line_is_header(line, &key, &value) && header_find(key) < 0))
            fprintf(stream, "%.*s\n", (int)line.size, line.start);
    buffer_close(&remarks);
    free(text);
    return remarks.bytes;
}

/* A bare name goes among the user's levels; anything with a dot or a slash is a path. */
static char *path_for(const char *name, struct error *error)
{
    if (strpbrk(name, "./"))
        return text_format("%s", name);
    char *file = text_format("%s.maze", name);
    char *path = folder_prepare(FOLDER_LEVELS, file, error);
    free(file);
    return path;
}

static bool may_write(struct ui *ui, const struct screen *behind, const char *path,
                      struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    if (!starter_is_maze_at(path))
        return error_set(error, "%.200s is not a .maze level, so it is left as it is",
                         file_base_name(path));
    char *question = text_format("%s exists. Replace it?", path);
    bool agreed = dialog_confirm(ui, behind, question);
    free(question);
    return agreed;
}

/* A chase can use up the gems, and a bare map never had any: say so, but save it all the same. */
static bool write_level(struct watched *watched, const char *path, struct error *error)
{
    size_t size;
    struct level *level = setup_export(watched->hunt);
    char *body = level_write(level, &size), *text = text_format("%s%s", watched->remarks, body);
    free(body);
    size = strlen(text);
    bool written = file_replace(path, text, size, error);
    if (written) {
        struct level_file *file = level_read(path, text, size, LEVEL_NEED_PLAYABLE);
        watched_notify(watched, "Saved as %s%s", path,
                       file->findings.errors
                           ? ", to watch; it has no way to win, so it cannot be played."
                           : "");
        level_file_free(file);
    }
    free(text);
    level_free(level);
    return written;
}

bool save_hunt(struct watched *watched, struct ui *ui, const struct screen *behind)
{
    char *name = dialog_prompt(ui, behind, "Save as a level: a name, or a path", "");
    if (!name || !*name) {
        free(name);
        return false;
    }
    struct error error = {"the file was left as it is", 0};
    char *path = path_for(name, &error);
    bool saved = path && may_write(ui, behind, path, &error) && write_level(watched, path, &error);
    if (!saved)
        watched_notify(watched, "Not saved: %s.", error.message);
    free(path);
    free(name);
    return saved;
}
