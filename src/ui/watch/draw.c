/* One frame of the watch screen, and the text round its panes. */
#include "ui/watch/state.h"

#include "base/buffer.h"
#include "base/text.h"
#include "store/reloader.h"
#include "trace/narrate.h"
#include "ui/widget/help.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_PROBLEM_ROWS = 6 };

/* What is not as usual, then the tick and the pace. The caller frees it. */
static char *describe_time(const struct watch *watch)
{
    const struct history *history = watch->hunt->history;
    struct buffer buffer;
    FILE *out = buffer_open(&buffer);
    if (watch->time.strained && watch->time.pace != PACE_PAUSED)
        fputs("slowed by searching  ", out);
    if (watch->pen_down)
        fputs("pen down  ", out);
    if (watch->zoom > ZOOM_TILES)
        fprintf(out, "1:%d  ", watch->zoom);
    if (watch->zoom == ZOOM_CLOSE)
        fprintf(out, "numbers: %s  ",
                watch->view == VIEW_G   ? "g"
                : watch->view == VIEW_H ? "h"
                                        : "f");
    if (watch->hunt->history->hunter != ROUND_ALL && watch->panes[0].title.height)
        fprintf(out, "%s  ", narrate_enemy(watch->hunt->game, history->hunter).text);
    fprintf(out, "tick %" PRId64 "  ", history_now(history)->tick);
    buffer_close(&buffer);
    return buffer.bytes;
}

static void draw_status(const struct watch *watch, struct canvas *canvas)
{
    const char *pace = watch_pace_name(watch);
    char *time = describe_time(watch);
    int right = canvas->width - 1 - canvas_text_width(canvas, pace);
    canvas_text(canvas, right, 0, canvas->width,
                watch->time.pace == PACE_PAUSED ? STYLE_WARNING : STYLE_GOOD, pace);
    right -= canvas_text_width(canvas, time);
    canvas_text(canvas, right, 0, canvas->width, STYLE_PLAIN, time);
    free(time);

    /* The level's name gives way to the planner's. */
    char *planner = watch_planner_name(watch_tracer(watch));
    bool titled = watch->panes[0].title.height > 0;
    char *rules = text_format("%s%s%d moves", titled ? "" : planner, titled ? "" : ", ",
                              watch->hunt->settings.tracers[0].moves);
    const char *name = watch->level->texts[LEVEL_NAME];
    int room = right - 5 - canvas_text_width(canvas, rules), x = 1;
    if (room > 3)
        x += 2 + canvas_text(canvas, x, 0, room, STYLE_TITLE, name && *name ? name : watch->name);
    canvas_text(canvas, x, 0, right - 2 - x, STYLE_PLAIN, rules);
    free(rules);
    free(planner);
}

/* The algorithm's name, with its heuristic if that is what tells it from another tracer's. */
static char *name_chosen_tracer(const struct watch *watch)
{
    const struct hunt_settings *settings = &watch->hunt->settings;
    enum algorithm algorithm = settings->tracers[watch->tracer].algorithm;
    for (int tracer = 0; tracer < settings->tracer_count; tracer++)
        if (tracer != watch->tracer && settings->tracers[tracer].algorithm == algorithm)
            return watch_planner_name(watch_tracer(watch));
    return text_format("%s", algorithm_names[algorithm]);
}

static void draw_sentence(const struct watch *watch, struct canvas *canvas)
{
    if (watch->notice) {
        canvas_wrap(canvas, watch->sentence, STYLE_WARNING, watch->notice);
        return;
    }
    const struct hunt *hunt = watch->hunt;
    char *sentence = narrate(hunt, watch->tracer), *name = name_chosen_tracer(watch);
    char *line = hunt->history->tracer_count == 1 ? text_format("%s", sentence)
                                                  : text_format("[%s] %s", name, sentence);
    canvas_wrap(canvas, watch->sentence, STYLE_PLAIN, line);
    free(line);
    free(name);
    free(sentence);
}

static void draw_lesson(const struct watch *watch, struct canvas *canvas)
{
    struct rect area = watch->lesson;
    char *page = watch_lesson_page(watch, watch->page);
    if (!page)
        return;
    canvas_print(canvas, area.x + 1, area.y, WATCH_PAGE_MARGIN - 2, STYLE_TITLE, "%d/%d",
                 watch->page + 1, watch_lesson_pages(watch));
    area.x += WATCH_PAGE_MARGIN - 1;
    area.width -= WATCH_PAGE_MARGIN;
    canvas_wrap(canvas, area, STYLE_STRONG, page);
    free(page);
}

static void draw_problem(const struct watch *watch, struct canvas *canvas)
{
    const char *problem = watch->reloader ? reloader_problem(watch->reloader) : NULL;
    if (!problem)
        return;
    int rows = canvas_wrap(canvas, (struct rect){.width = canvas->width - 4}, STYLE_PLAIN, problem);
    rows = 2 + (rows < MOST_PROBLEM_ROWS ? rows : MOST_PROBLEM_ROWS);
    struct rect box = {0, canvas->height - 1 - rows, canvas->width, rows};
    canvas_wrap(canvas, canvas_box(canvas, box, "Still showing the last good save"), STYLE_ERROR,
                problem);
}

void watch_draw(void *state, struct canvas *canvas)
{
    struct watch *watch = state;
    watch_lay_out(watch, canvas);
    draw_status(watch, canvas);
    watch_draw_maps(watch, canvas);
    for (int tracer = 0; tracer < watch->hunt->history->tracer_count; tracer++)
        watch_draw_gauge(watch, canvas, tracer);
    watch_draw_panel(watch, canvas);
    draw_sentence(watch, canvas);
    draw_lesson(watch, canvas);
    draw_problem(watch, canvas);
    help_draw_hints(canvas, canvas->height - 1,
                    watch->hunt->by_hand   ? watch_fox_bindings
                    : watch->lesson.height ? watch_lesson_bindings
                                           : watch_bindings,
                    &watch->ui->settings);
}
