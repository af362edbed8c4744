#include "ui/watch/save.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/edit/starter.h"
#include "level/format/write.h"
#include "slide/storyboard.h"
#include "slide/svg.h"
#include "store/folders.h"
#include "trace/setup.h"
#include "ui/term/snapshot.h"
#include "ui/watch/verdict.h"
#include "ui/widget/dialog.h"
#include "ui/widget/wording.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

/* Only a file of the kind being saved is replaced, and only if the viewer agrees. */
static bool may_write(struct ui *ui, const struct screen *behind, const char *path,
                      bool (*is_of_kind)(const char *path), const char *kind, struct error *error)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return true;
    if (!is_of_kind(path))
        return error_set(error, "%.200s is not %s, so it is left as it is", file_base_name(path),
                         kind);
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
    bool saved = path && may_write(ui, behind, path, starter_is_maze_at, "a .maze level", &error) &&
                 write_level(watched, path, &error);
    if (!saved)
        watched_notify(watched, "Not saved: %s.", error.message);
    free(path);
    free(name);
    return saved;
}

/* By its start alone, since the picture of a large map is past what file_read() takes. */
static bool is_own_picture(const char *path)
{
    char start[SVG_START_SIZE + 1] = "";
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return false;
    bool own = fread(start, 1, SVG_START_SIZE, stream) > 0 && svg_is_own(start);
    fclose(stream);
    return own;
}

static char *draw_screen(const struct ui *ui, const struct screen *screen, const char *title)
{
    struct canvas canvas = ui->canvas;
    canvas.cells = NULL;
    canvas_reset(&canvas, canvas.width, canvas.height);
    screen->draw(screen->state, &canvas);
    struct snapshot *snapshot =
        snapshot_new(canvas.width, canvas.height, theme_named(ui->settings.theme));
    snapshot_add_canvas(snapshot, &canvas, 0);
    canvas_free(&canvas);
    return snapshot_finish(snapshot, title);
}

/* Offers a name that is free. NULL if the viewer gives none. */
static char *ask_picture_path(struct ui *ui, const struct screen *behind)
{
    struct phrase offer;
    struct stat status;
    int number = 0;
    do
        offer = phrase_format("watch-%d.svg", ++number);
    while (lstat(offer.text, &status) == 0);
    char *name = dialog_prompt(ui, behind, "Save the picture as", offer.text);
    char *path =
        name && *name
            ? text_format("%s%s", name, strcasecmp(file_extension(name), ".svg") == 0 ? "" : ".svg")
            : NULL;
    free(name);
    return path;
}

void save_picture(struct watched *watched, struct ui *ui, const struct screen *behind,
                  const char *name)
{
    enum { AS_SCREEN, AS_SLIDE };
    static const struct menu_item items[] = {
        [AS_SCREEN] = {.label = "The screen as it is"},
        [AS_SLIDE] = {.label = "A slide of the search, on white"},
    };
    int choice = dialog_choose(ui, behind, "Save a picture", NULL,
                               &(struct menu){items, .count = COUNT_OF(items)});
    char *path = choice < 0 ? NULL : ask_picture_path(ui, behind);
    if (!path)
        return;
    const char *title = level_title(watched->hunt->game->level, name);
    struct error error = {"the file was left as it is", 0};
    char *text = NULL;
    if (may_write(ui, behind, path, is_own_picture, "a picture that Hounded drew", &error))
        text = choice == AS_SLIDE ? storyboard_moment(title, watched->hunt)
                                  : draw_screen(ui, behind, title);
    if (text && file_replace(path, text, strlen(text), &error))
        watched_notify(watched, "Saved as %s", path);
    else
        watched_notify(watched, "Not saved: %s.", error.message);
    free(text);
    free(path);
}
