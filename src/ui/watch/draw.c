/* One frame of the watch screen, and the text round its panes. */
#include "ui/watch/state.h"

#include "base/text.h"
#include "store/reloader.h"
#include "ui/watch/gauge.h"
#include "ui/watch/panel.h"
#include "ui/watch/verdict.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_PROBLEM_ROWS = 6 };

/* Each setting that is not the usual one, then the tick. The caller frees it. */
static char *describe_state(const struct watch *watch)
{
    const struct hunt *hunt = watch->watched.hunt;
    struct buffer buffer;
    FILE *out = buffer_open(&buffer);
    if (watch->clock.held_up)
        fputs("waiting for your program  ", out);
    else if (watch->clock.strained && watch->clock.pace != PACE_PAUSED)
        fputs("slowed by searching  ", out);
    if (watch->brush.pen_down)
        fputs("pen down  ", out);
    if (watch->camera.zoom > ZOOM_TILES)
        fprintf(out, "1:%d  ", watch->camera.zoom);
    if (watch->camera.zoom == ZOOM_CLOSE)
        fprintf(out, "numbers: %s  ",
                watch->maps.view == VIEW_G   ? "g"
                : watch->maps.view == VIEW_H ? "h"
                                             : "f");
    if (hunt->hunter != ROUND_ALL && watch->layout.panes[0].title.height)
        fprintf(out, "%s  ", narrate_enemy(watch->watched.hunt->game, hunt->hunter).text);
    fprintf(out, "tick %" PRId64 "  ", hunt_now(hunt)->tick);
    buffer_close(&buffer);
    return buffer.bytes;
}

static void draw_status(const struct watch *watch, struct canvas *canvas)
{
    const char *pace = watch_clock_pace_name(&watch->clock);
    char *state = describe_state(watch);
    int right = canvas->width - 1 - canvas_text_width(canvas, pace);
    canvas_text(canvas, right, 0, canvas->width,
                watch->clock.pace == PACE_PAUSED ? STYLE_WARNING : STYLE_GOOD, pace);
    right -= canvas_text_width(canvas, state);
    canvas_text(canvas, right, 0, canvas->width, STYLE_PLAIN, state);
    free(state);

    /* Where room is short, the level's name is cut before the planner's. */
    struct phrase planner = narrate_planner(watched_tracer(&watch->watched)->planner);
    bool titled = watch->layout.panes[0].title.height > 0;
    struct phrase rules =
        phrase_format("%s%s%d moves", titled ? "" : planner.text, titled ? "" : ", ",
                      watch->watched.hunt->settings.tracers[0].moves);
    int room = right - 5 - canvas_text_width(canvas, rules.text), x = 1;
    if (room > 3)
        x += 2 +
             canvas_text(canvas, x, 0, room, STYLE_TITLE, level_title(watch->level, watch->name));
    canvas_text(canvas, x, 0, right - 2 - x, STYLE_PLAIN, rules.text);
}

/* The algorithm's name, with its settings if they are what tells it from another tracer's. */
static struct phrase name_chosen_tracer(const struct watched *watched)
{
    const struct hunt_settings *settings = &watched->hunt->settings;
    enum algorithm algorithm = settings->tracers[watched->tracer].algorithm;
    for (int tracer = 0; tracer < settings->tracer_count; tracer++)
        if (tracer != watched->tracer && settings->tracers[tracer].algorithm == algorithm)
            return phrase_format("%s", narrate_planner(watched_tracer(watched)->planner).text);
    return phrase_format("%s", algorithm_names[algorithm]);
}

static void draw_sentence(const struct watched *watched, struct canvas *canvas, struct rect area)
{
    if (*watched->notice) {
        canvas_wrap(canvas, area, STYLE_WARNING, watched->notice);
        return;
    }
    const struct hunt *hunt = watched->hunt;
    struct phrase sentence = narrate(hunt, watched->tracer);
    if (hunt->settings.tracer_count > 1)
        sentence = phrase_format("[%s] %s", name_chosen_tracer(watched).text, sentence.text);
    canvas_wrap(canvas, area, STYLE_PLAIN, sentence.text);
}

static void draw_lesson(const struct watch *watch, struct canvas *canvas)
{
    struct rect area = watch->layout.lesson;
    char *page = layout_page(watch->level, watch->page);
    if (!page)
        return;
    canvas_print(canvas, area.x + 1, area.y, LAYOUT_PAGE_MARGIN - 2, STYLE_TITLE, "%d/%d",
                 watch->page + 1, layout_page_count(watch->level));
    area.x += LAYOUT_PAGE_MARGIN - 1;
    area.width -= LAYOUT_PAGE_MARGIN;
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
    const struct watched *watched = &watch->watched;
    layout_update(&watch->layout, canvas, watched->hunt, watch->camera.zoom, watch->page);
    draw_status(watch, canvas);
    maps_draw(&watch->maps, &watch->camera, canvas);
    for (int tracer = 0; tracer < watched->hunt->settings.tracer_count; tracer++)
        gauge_draw(watched, &watch->layout, watch->camera.cursor, canvas, tracer);
    panel_draw(watched, watch->camera.cursor, canvas, watch->layout.panel);
    draw_sentence(watched, canvas, watch->layout.sentence);
    verdict_draw(watched, canvas, watch->layout.verdict);
    draw_lesson(watch, canvas);
    draw_problem(watch, canvas);
    watch_draw_hints(watch, canvas);
}
