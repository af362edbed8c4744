/* The life of the watch screen: starting a level, the event loop, and --reload. */
#include "ui/watch/state.h"

#include "base/buffer.h"
#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/reloader.h"
#include "trace/demonstration.h"

#include <stdarg.h>
#include <stdlib.h>

#define NOTICE_TIME (4 * CLOCK_SECOND)

/* Rows that are not maze. */
enum { FRAME_ROWS = 5, GAUGE_ROWS = 3 };

struct watch *watch_new(const struct level_file *file, const struct setup_wishes *wishes,
                        bool reload, struct error *error)
{
    struct hunt *hunt = setup_hunt(file->level, wishes, error);
    if (!hunt)
        return NULL;
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->hunt = hunt;
    watch->level = level_copy(file->level);
    watch->name = text_format("%s", file_base_name(file->name));
    watch->wishes = *wishes;
    watch->reloader = reload ? reloader_new(file, LEVEL_NEED_MAP) : NULL;
    watch->brush = '#';
    watch->screen = (struct screen){.draw = watch_draw, .state = watch, .wants_mouse = true};
    return watch;
}

struct watch *watch_new_demonstration(const struct canvas *canvas,
                                      const struct setup_wishes *wishes, struct error *error)
{
    int tracers = setup_tracer_count(wishes);
    int columns = canvas->width + 1 - (watch_panel_fits(canvas, tracers) ? WATCH_PANEL_WIDTH : 0);
    struct level_file *file = demonstration_read(
        (columns / tracers - 1) / 2, canvas->height - FRAME_ROWS - (tracers > 1 ? GAUGE_ROWS : 0));
    struct watch *watch = watch_new(file, wishes, false, error);
    level_file_free(file);
    return watch;
}

void watch_free(struct watch *watch)
{
    if (!watch)
        return;
    for (int i = 0; i < HISTORY_MAX_TRACERS; i++)
        raster_free(&watch->panes[i].paint.raster);
    if (watch->reloader)
        reloader_free(watch->reloader);
    hunt_free(watch->hunt);
    level_free(watch->level);
    free(watch->name);
    free(watch->notice);
    free(watch);
}

static void drop_notice(struct watch *watch)
{
    free(watch->notice);
    watch->notice = NULL;
}

void watch_notify(struct watch *watch, const char *format, ...)
{
    struct buffer buffer;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(buffer_open(&buffer), format, arguments);
    va_end(arguments);
    buffer_close(&buffer);
    drop_notice(watch);
    watch->notice = buffer.bytes;
    watch->notice_end = clock_now() + NOTICE_TIME;
}

static int count_wall_percent(const struct level *level)
{
    int64_t walls = 0, cells = (int64_t)level->width * level->height;
    for (int64_t i = 0; i < cells; i++)
        walls += level->tiles[i] == '#' || level->tiles[i] == '\0';
    return (int)(100 * walls / cells);
}

/* A gap or two in a border, as for an exit, still leaves the map's end plain to see. */
static bool has_open_edge(const struct grid *grid)
{
    int open = 0, cells = 0;
    for (int y = 0; y < grid->height; y++) {
        int stride = y == 0 || y == grid->height - 1 || grid->width == 1 ? 1 : grid->width - 1;
        for (int x = 0; x < grid->width; x += stride, cells++)
            open += grid->costs[grid_cell(grid, x, y)] != GRID_BLOCKED;
    }
    return 10 * open > cells;
}

static void open_view(struct watch *watch)
{
    watch->tracer = 0;
    watch->panned = watch->cursor_placed = watch->pen_down = watch->unsaved = false;
    watch->grip = GRIP_NONE;
    if (watch->page >= watch_lesson_pages(watch))
        watch->page = 0;

    watch->wall_percent = count_wall_percent(watch->level);
    watch->open_edge = has_open_edge(watch->hunt->game->grid);
    watch_fit_view(watch);
    watch_time_start(watch);
}

static bool start_level(struct watch *watch, const struct level *level)
{
    struct error error;
    struct hunt *hunt = setup_hunt(level, &watch->wishes, &error);
    if (!hunt) {
        watch_notify(watch, "Not reloaded: %s.", error.message);
        return false;
    }
    struct level *copy = level_copy(level);
    level_free(watch->level);
    watch->level = copy;
    hunt_free(watch->hunt);
    watch->hunt = hunt;
    open_view(watch);
    return true;
}

void watch_restart(struct watch *watch)
{
    start_level(watch, watch->level);
}

static bool reload(struct watch *watch)
{
    struct level_file *file;
    enum reloader_news news =
        watch->reloader ? reloader_poll(watch->reloader, clock_now(), &file) : RELOADER_NOTHING;
    if (news == RELOADER_LEVEL) {
        if (start_level(watch, file->level))
            watch_notify(watch, "Reloaded %s.", watch->name);
        level_file_free(file);
    }
    return news != RELOADER_NOTHING;
}

static void pass_time(struct watch *watch)
{
    bool changed = reload(watch);
    changed |= watch_pass_time(watch);
    if (watch->notice && watch->time.pace != PACE_PAUSED && clock_now() > watch->notice_end) {
        drop_notice(watch);
        changed = true;
    }
    watch->screen.unchanged = !changed;
}

static int64_t next_deadline(const struct watch *watch)
{
    int64_t frame = watch->hunt->history->queries ? clock_now() : watch->time.due;
    if (!watch->reloader)
        return frame;
    int64_t poll = reloader_due(watch->reloader);
    return frame && frame < poll ? frame : poll;
}

void watch_run(struct watch *watch, struct ui *ui)
{
    watch->ui = ui;
    open_view(watch);
    while (!watch->leaving && !ui_is_quitting(ui)) {
        watch->screen.deadline = next_deadline(watch);
        struct event event = screen_next(ui, &watch->screen);

        /* Keys may come faster than frames, and need the layout that the next frame will have. */
        watch_lay_out(watch, &ui->canvas);
        if (event.kind == EVENT_KEYBOARD) {
            drop_notice(watch);
            watch_handle_key(watch, event.key);
            watch_give_way(watch);
        } else if (event.kind == EVENT_MOUSE) {
            drop_notice(watch);
            watch_handle_mouse(watch, event.mouse);
            watch_give_way(watch);
        } else if (event.kind == EVENT_TIME) {
            pass_time(watch);
        } else if (event.kind == EVENT_RESIZE && watch->zoom > watch_whole_zoom(watch)) {
            watch->zoom = watch_whole_zoom(watch);
        } else if (event.kind == EVENT_PAUSE) {
            watch_set_pace(watch, PACE_PAUSED);
        }
    }
}
