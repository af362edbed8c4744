/* Saving the hunt, as it now stands, as a level or as a picture. */
#include "ui/watch/state.h"

#include "base/file.h"
#include "level/edit/starter.h"
#include "level/format/write.h"
#include "slide/storyboard.h"
#include "slide/svg.h"
#include "ui/term/screenshot.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <sys/stat.h>

/* A file's comments and unknown header keys, which its level lacks. The caller frees them. */
char *save_remarks(const struct level_file *file)
{
    char *text = level_write_file(file);
    struct buffer remarks;
    FILE *stream = buffer_open(&remarks);
    struct lines lines = lines_start(text, strlen(text));
    for (struct span line, key, value; lines_next(&lines, &line);)
        if (level_line_is_comment(line) ||
            (level_line_is_header(line, &key, &value) && header_find(key) < 0))
            fprintf(stream, "%.*s\n", (int)line.size, line.start);
    buffer_close(&remarks);
    free(text);
    return remarks.bytes;
}

/* Writes and frees a text, if the user gave a path, which is freed too; and says how it went. */
static bool write_text(struct watch *watch, char *path, char *text, const char *remark,
                       struct error *error)
{
    bool written = path && file_replace(path, text, strlen(text), error);
    if (written)
        watch_notify(watch, "Saved as %s%s", path, remark);
    else if (*error->message)
        watch_notify(watch, "Not saved: %s.", error->message);
    free(text);
    free(path);
    return written;
}

void save_hunt(struct watch *watch)
{
    static const struct save_request request = {"Save as a level: a name, or a path",
                                                "",
                                                ".maze",
                                                .path_signs = "./",
                                                .is_of_kind = starter_is_maze_at,
                                                .kind = "a .maze level"};
    struct error error;
    char *path = save_dialog_ask(watch->ui, &watch->screen, &request, &error);
    struct level *level = setup_export(watch->hunt);
    char *body = level_write(level), *text = text_format("%s%s", watch->remarks, body);
    /* A chase can use up the gems, and a bare map never had any: say so, but save it all the same.
     */
    struct level_file *file =
        path ? level_read(path, text, strlen(text), LEVEL_NEED_PLAYABLE) : nullptr;
    const char *remark = file && file->findings.errors
                             ? ", to watch; it has no way to win, so it cannot be played."
                             : "";
    watch->meddling.unsaved &= !write_text(watch, path, text, remark, &error);
    level_file_free(file);
    free(body);
    level_free(level);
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

static char *draw_screen(struct ui *ui, struct screen *screen, const char *title)
{
    screen_show(ui, screen); /* without the dialog */
    struct screenshot *screenshot =
        screenshot_new(ui->canvas.width, ui->canvas.height, ui->settings.theme);
    screenshot_add_canvas(screenshot, &ui->canvas, 0);
    return screenshot_finish(screenshot, title);
}

static struct phrase find_free_name(void)
{
    struct phrase name;
    struct stat status;
    int number = 0;
    do
        name = phrase_format("watch-%d.svg", ++number);
    while (lstat(name.text, &status) == 0);
    return name;
}

void save_picture(struct watch *watch)
{
    enum { AS_SCREEN, AS_SLIDE };
    static const struct menu_item items[] = {
        [AS_SCREEN] = {.label = "The screen as it is"},
        [AS_SLIDE] = {.label = "A slide of the search, on white"},
    };
    int choice = dialog_choose(watch->ui, &watch->screen, "Save a picture", nullptr,
                               &(struct menu){items, .count = COUNT_OF(items)});
    if (choice < 0)
        return;
    struct phrase name = find_free_name();
    struct save_request request = {"Save the picture as",
                                   name.text,
                                   ".svg",
                                   .needs_extension = true,
                                   .is_of_kind = is_own_picture,
                                   .kind = "a picture that Hounded drew"};
    struct error error;
    char *path = save_dialog_ask(watch->ui, &watch->screen, &request, &error), *text = nullptr;
    const char *title = level_title(watch->level, watch->name);
    if (path)
        text = choice == AS_SLIDE ? storyboard_moment(title, watch->hunt)
                                  : draw_screen(watch->ui, &watch->screen, title);
    write_text(watch, path, text, "", &error);
}
