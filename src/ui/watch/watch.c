/* The life of the watch screen: starting a level, the event loop, and --reload. */
#include "ui/watch/state.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/reloader.h"
#include "ui/watch/save.h"

#include <stdlib.h>

/* Rows that are not maze. */
enum { FRAME_ROWS = 5, GAUGE_ROWS = 3 };

struct watch *watch_new(const struct level_file *file, const struct setup_wishes *wishes,
                        bool reload, struct error *error)
{
    struct hunt *hunt = setup_hunt(file->level, wishes, error);
    if (!hunt)
        return NULL;
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->watched.hunt = hunt;
    watch->watched.remarks = save_remarks(file);
    watch->level = level_copy(file->level);
    watch->name = text_format("%s", file_base_name(file->name));
    watch->wishes = *wishes;
    watch->reloader = reload ? reloader_new(file, LEVEL_NEED_MAP) : NULL;
    watch->camera =
        (struct camera){&watch->watched, &watch->clock, &watch->layout, .zoom = ZOOM_TILES};
    watch->brush.symbol = '#';
    bool estimates = false;
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        estimates |= algorithm_info(hunt->settings.tracers[i].algorithm)->uses_heuristic;
    if (wishes->heuristic_count && !estimates)
        watched_notify(&watch->watched, "--heuristic does nothing: no algorithm here uses one.");
    watch->screen = (struct screen){.draw = watch_draw, .state = watch, .wants_mouse = true};
    return watch;
}

struct watch *watch_new_demonstration(const struct canvas *canvas,
                                      const struct setup_wishes *wishes, struct error *error)
{
    int tracers = setup_tracer_count(wishes);
    int columns = canvas->width + 1 - (layout_panel_fits(canvas, tracers) ? LAYOUT_PANEL_WIDTH : 0);
    struct level_file *file = setup_demonstration(
        (columns / tracers - 1) / 2, canvas->height - FRAME_ROWS - (tracers > 1 ? GAUGE_ROWS : 0) -
                                         (wishes->programs.heuristic ? LAYOUT_VERDICT_ROWS : 0));
    struct watch *watch = watch_new(file, wishes, false, error);
    level_file_free(file);
    return watch;
}

void watch_free(struct watch *watch)
{
    if (!watch)
        return;
    maps_free(&watch->maps);
    reloader_free(watch->reloader);
    hunt_free(watch->watched.hunt);
    level_free(watch->level);
    free(watch->watched.remarks);
    free(watch->name);
    free(watch);
}

static void lay_out(struct watch *watch)
{
    layout_update(&watch->layout, &watch->ui->canvas, watch->watched.hunt, watch->camera.zoom,
                  watch->page);
}

/* A map that would be largely out of sight is zoomed out, and a lesson is as large as will fit. */
void watch_fit_view(struct watch *watch)
{
    struct camera *camera = &watch->camera;
    int tracers = watch->watched.hunt->settings.tracer_count;
    watch->layout.panel_wanted = layout_panel_fits(&watch->ui->canvas, tracers);
    camera->zoom = ZOOM_TILES;
    lay_out(watch);
    struct maze_view view = camera_view(camera, 0);
    struct rect window = maze_view_window(&view);
    bool cramped =
        3 * window.width < 2 * watch->level->width || 3 * window.height < 2 * watch->level->height;
    if (cramped || tracers > 2)
        camera->zoom = camera_whole_zoom(camera);
    if (watch->layout.lesson.height && camera_shows_whole(camera, ZOOM_CLOSE))
        camera->zoom = ZOOM_CLOSE;
}

static void open_view(struct watch *watch)
{
    int pages = layout_page_count(watch->level);
    if (watch->page >= pages)
        watch->page = 0;
    const struct hunt_settings *settings = &watch->watched.hunt->settings;
    watch->watched.tracer = settings->programs.heuristic ? settings->tracer_count - 1 : 0;
    watch->camera.panned = watch->camera.cursor.placed = false;
    watch->brush = (struct brush){&watch->watched, .symbol = watch->brush.symbol};
    maps_start(&watch->maps, watch->watched.hunt->game);
    watch_fit_view(watch);

    /* A lesson whose fox stands still is about a single search, so it opens by replaying that. */
    bool one_search = pages > 0 && settings->fox == BOT_IDLE && !settings->programs.fox;
    watch_clock_start(&watch->clock, &watch->watched, one_search ? PACE_REPLAYING : PACE_RUNNING);
}

bool watch_start_level(struct watch *watch, const struct level *level)
{
    struct error error;
    struct hunt *hunt = setup_hunt(level, &watch->wishes, &error);
    if (!hunt) {
        watched_notify(&watch->watched, "Not reloaded: %s.", error.message);
        return false;
    }
    struct level *copy = level_copy(level);
    level_free(watch->level);
    watch->level = copy;
    hunt_free(watch->watched.hunt);
    watch->watched.hunt = hunt;
    open_view(watch);
    return true;
}

static bool reload(struct watch *watch)
{
    struct level_file *file;
    enum reloader_news news =
        watch->reloader ? reloader_poll(watch->reloader, clock_now(), &file) : RELOADER_NOTHING;
    if (news == RELOADER_LEVEL) {
        if (watch_start_level(watch, file->level)) {
            free(watch->watched.remarks);
            watch->watched.remarks = save_remarks(file);
            watched_notify(&watch->watched, "Reloaded %s.", watch->name);
        }
        level_file_free(file);
    }
    return news != RELOADER_NOTHING;
}

static void pass_time(struct watch *watch)
{
    bool changed = reload(watch);
    changed |= watch_clock_advance(&watch->clock);
    if (*watch->watched.notice && watch->clock.pace != PACE_PAUSED &&
        clock_now() > watch->watched.notice_end) {
        watch->watched.notice[0] = '\0';
        changed = true;
    }
    watch->screen.unchanged = !changed;
}

static int64_t next_deadline(const struct watch *watch)
{
    int64_t frame = watch->watched.hunt->unfinished ? clock_now() : watch->clock.due;
    if (!watch->reloader)
        return frame;
    int64_t poll = reloader_due(watch->reloader);
    return frame && frame < poll ? frame : poll;
}

static bool has_failed(const struct program *program)
{
    return program && program_failure(program);
}

static void explain_delay(struct watched *watched, int64_t put_off)
{
    if (watched->hunt->put_off > put_off)
        watched_notify(watched, "Not done: your heuristic is still thinking. Pause with p, and try "
                                "again once it has answered.");
}

void watch_run(struct watch *watch, struct ui *ui)
{
    watch->ui = ui;
    open_view(watch);
    struct hunt_programs programs = watch->wishes.programs;
    while (!watch->leaving && !ui_is_quitting(ui) && !has_failed(programs.fox) &&
           !has_failed(programs.heuristic)) {
        watch->screen.deadline = next_deadline(watch);
        struct event event = screen_next(ui, &watch->screen);

        /* Keys may come faster than frames, and need the layout that the next frame will have. */
        lay_out(watch);
        if (event.kind == EVENT_KEYBOARD || event.kind == EVENT_MOUSE) {
            watch->watched.notice[0] = '\0';
            int64_t put_off = watch->watched.hunt->put_off;
            if (event.kind == EVENT_KEYBOARD)
                watch_handle_key(watch, event.key);
            else
                brush_handle_mouse(&watch->brush, &watch->camera, event.mouse);
            explain_delay(&watch->watched, put_off);
            watch_clock_wait_for_input(&watch->clock);
        } else if (event.kind == EVENT_TIME) {
            pass_time(watch);
        } else if (event.kind == EVENT_RESIZE &&
                   watch->camera.zoom > camera_whole_zoom(&watch->camera)) {
            watch->camera.zoom = camera_whole_zoom(&watch->camera);
        } else if (event.kind == EVENT_PAUSE) {
            watch_clock_set_pace(&watch->clock, PACE_PAUSED);
        }
    }
}
