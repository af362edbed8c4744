/* The life of the watch screen: starting a level, the event loop, and --reload. */
#include "ui/watch/state.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/number.h"
#include "store/reloader.h"
#include "ui/widget/dialog.h"

#include <stdarg.h>
#include <stdlib.h>

/* Rows that are not maze. */
enum { FRAME_ROWS = 5, GAUGE_ROWS = 3 };

constexpr int64_t NOTICE_TIME = 4 * CLOCK_ONE_SECOND;

void watch_notify(struct watch *watch, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(watch->notice, sizeof watch->notice, format, arguments);
    va_end(arguments);
    watch->notice_end = clock_now() + NOTICE_TIME;
}

struct watch *watch_new(const struct level_file *file, const struct setup_choices *choices,
                        bool reload, struct error *error)
{
    struct hunt *hunt = setup_hunt(file->level, choices, error);
    if (!hunt)
        return nullptr;
    struct watch *watch = memory_new(1, sizeof *watch);
    watch->hunt = hunt;
    watch->remarks = save_remarks(file);
    watch->level = level_copy(file->level);
    watch->name = text_format("%s", file_base_name(file->name));
    watch->choices = *choices;
    watch->reloader = reload ? reloader_new(file, LEVEL_NEED_MAP) : nullptr;
    watch->meddling.symbol = '#';
    bool estimates = false;
    for (int i = 0; i < hunt->settings.tracer_count; i++)
        estimates |= algorithm_info(hunt->settings.tracers[i].algorithm)->uses_heuristic;
    if (choices->heuristics.count && !estimates)
        watch_notify(watch, "--heuristic does nothing: no algorithm here uses one.");
    watch->screen = (struct screen){.draw = watch_draw, .state = watch, .wants_mouse = true};
    return watch;
}

struct watch *watch_new_demonstration(const struct canvas *canvas,
                                      const struct setup_choices *choices, struct error *error)
{
    int tracers = setup_tracer_count(choices);
    int columns = canvas->width + 1 - (layout_panel_fits(canvas, tracers) ? LAYOUT_PANEL_WIDTH : 0);
    struct level_file *file = setup_demonstration(
        (columns / tracers - 1) / 2, canvas->height - FRAME_ROWS - (tracers > 1 ? GAUGE_ROWS : 0) -
                                         (choices->programs.heuristic ? LAYOUT_VERDICT_ROWS : 0));
    struct watch *watch = watch_new(file, choices, false, error);
    level_file_free(file);
    return watch;
}

void watch_free(struct watch *watch)
{
    if (!watch)
        return;
    maps_free(&watch->maps);
    reloader_free(watch->reloader);
    hunt_free(watch->hunt);
    level_free(watch->level);
    free(watch->remarks);
    free(watch->name);
    free(watch);
}

static void open_view(struct watch *watch)
{
    int pages = layout_page_count(watch->level);
    if (watch->page >= pages)
        watch->page = 0;
    const struct hunt_settings *settings = &watch->hunt->settings;
    watch->tracer = settings->programs.heuristic ? settings->tracer_count - 1 : 0;
    watch->panned = watch->has_cursor = false;
    watch->meddling = (struct meddling){.symbol = watch->meddling.symbol};
    maps_start(&watch->maps, watch->hunt->game);
    layout_fit(watch);

    /* A lesson whose fox stands still is about a single search, so it opens by replaying that. */
    bool one_search = pages > 0 && settings->fox == BOT_IDLE && !settings->programs.fox;
    timing_start(watch, one_search ? PACE_REPLAYING : PACE_RUNNING);
}

/* Starts the hunt anew on a level, which it copies. False, with a notice, if it cannot. */
bool watch_start_level(struct watch *watch, const struct level *level)
{
    struct error error;
    struct hunt *hunt = setup_hunt(level, &watch->choices, &error);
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

static bool reload(struct watch *watch)
{
    struct level_file *file;
    enum reloader_news news =
        watch->reloader ? reloader_poll(watch->reloader, clock_now(), &file) : RELOADER_NOTHING;
    if (news == RELOADER_LEVEL) {
        if (watch_start_level(watch, file->level)) {
            free(watch->remarks);
            watch->remarks = save_remarks(file);
            watch_notify(watch, "Reloaded %s.", watch->name);
        }
        level_file_free(file);
    }
    return news != RELOADER_NOTHING;
}

static void pass_time(struct watch *watch)
{
    bool changed = reload(watch);
    changed |= timing_advance(watch);
    if (*watch->notice && watch->timing.pace != PACE_PAUSED && clock_now() > watch->notice_end) {
        watch->notice[0] = '\0';
        changed = true;
    }
    watch->screen.unchanged = !changed;
}

static bool has_failed(const struct program *program)
{
    return program && program_failure(program);
}

static void handle_input(struct watch *watch, const struct event *event)
{
    int64_t put_off = watch->hunt->put_off;
    watch->notice[0] = '\0';
    if (event->kind == EVENT_KEYBOARD)
        watch_handle_key(watch, event->key);
    else
        meddle_handle_mouse(watch, event->mouse);
    if (watch->hunt->put_off > put_off)
        watch_notify(watch, "Not done: your heuristic is still thinking. Pause with p, and try "
                            "again once it has answered.");
    timing_wait_for_input(watch);
}

void watch_run(struct watch *watch, struct ui *ui)
{
    watch->ui = ui;
    open_view(watch);
    struct hunt_programs programs = watch->choices.programs;
    while (!watch->leaving && !ui_is_quitting(ui) && !has_failed(programs.fox) &&
           !has_failed(programs.heuristic)) {
        watch->screen.deadline = watch->hunt->unfinished ? clock_now() : watch->timing.due;
        screen_wake_by(&watch->screen, watch->reloader ? reloader_due(watch->reloader) : 0);
        struct event event = screen_next(ui, &watch->screen);

        /* Keys may come faster than frames, and need the layout that the next frame will have. */
        layout_update(watch, &ui->canvas);
        if (event.kind == EVENT_KEYBOARD || event.kind == EVENT_MOUSE)
            handle_input(watch, &event);
        else if (event.kind == EVENT_TIME)
            pass_time(watch);
        else if (event.kind == EVENT_RESIZE)
            watch->zoom = smaller(watch->zoom, camera_whole_zoom(watch));
        else if (event.kind == EVENT_PAUSE)
            timing_set_pace(watch, PACE_PAUSED);
    }
}

void watch_show(struct ui *ui, const struct screen *behind, const struct level_file *lesson)
{
    struct setup_choices choices = {.seed = lesson ? SETUP_USUAL_SEED : 0};
    struct error error;
    struct watch *watch = !lesson ? watch_new_demonstration(&ui->canvas, &choices, &error)
                          : level_file_usable(lesson, &error)
                              ? watch_new(lesson, &choices, false, &error)
                              : nullptr;
    if (watch)
        watch_run(watch, ui);
    else
        dialog_message(ui, behind, lesson ? "This lesson cannot be shown" : "Cannot watch",
                       error.message);
    watch_free(watch);
}
