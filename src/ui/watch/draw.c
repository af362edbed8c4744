/* One frame of the watch screen, and the text round its panes. */
#include "ui/watch/state.h"

#include "store/reloader.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_PROBLEM_ROWS = 6 };

/* Each setting that is not the usual one, then the tick. The caller frees it. */
static char *describe_state(const struct watch *watch)
{
    const struct hunt *hunt = watch->hunt;
    struct buffer buffer;
    FILE *out = buffer_open(&buffer);
    if (watch->timing.awaits_program)
        fputs("waiting for your program  ", out);
    else if (watch->timing.overloaded && watch->timing.pace != PACE_PAUSED)
        fputs("slowed by searching  ", out);
    if (watch->meddling.pen_down)
        fputs("pen down  ", out);
    if (watch->zoom > ZOOM_TILES)
        fprintf(out, "1:%d  ", watch->zoom);
    if (watch->zoom == ZOOM_CLOSE)
        fprintf(out, "numbers: %s  ",
                watch->maps.view == VIEW_G   ? "g"
                : watch->maps.view == VIEW_H ? "h"
                                             : "f");
    if (hunt->hunter != ROUND_ALL && watch->layout.panes[0].title.height)
        fprintf(out, "%s  ", narrate_enemy(watch->hunt->game, hunt->hunter).text);
    fprintf(out, "tick %" PRId64 "  ", hunt_now(hunt)->tick);
    buffer_close(&buffer);
    return buffer.bytes;
}

static void draw_status(const struct watch *watch, struct canvas *canvas)
{
    const char *pace = timing_pace_name(watch);
    char *state = describe_state(watch);
    int right = canvas->width - 1 - canvas_text_width(canvas, pace);
    canvas_text(canvas, right, 0, canvas->width,
                watch->timing.pace == PACE_PAUSED ? STYLE_WARNING : STYLE_GOOD, pace);
    right -= canvas_text_width(canvas, state);
    canvas_text(canvas, right, 0, canvas->width, STYLE_PLAIN, state);
    free(state);

    /* Where room is short, the level's name is cut before the planner's. */
    struct phrase planner = narrate_planner(watch_tracer(watch)->planner);
    bool titled = watch->layout.panes[0].title.height > 0;
    struct phrase rules = phrase_format("%s%s%d-way", titled ? "" : planner.text,
                                        titled ? "" : ", ", watch->hunt->settings.tracers[0].moves);
    int room = right - 5 - canvas_text_width(canvas, rules.text), x = 1;
    if (room > 3)
        x += 2 +
             canvas_text(canvas, x, 0, room, STYLE_TITLE, level_title(watch->level, watch->name));
    canvas_text(canvas, x, 0, right - 2 - x, STYLE_PLAIN, rules.text);
}

/* The algorithm's name, with its settings if they are what tells it from another tracer's. */
static struct phrase name_chosen_tracer(const struct watch *watch)
{
    const struct hunt_settings *settings = &watch->hunt->settings;
    enum algorithm algorithm = settings->tracers[watch->tracer].algorithm;
    for (int tracer = 0; tracer < settings->tracer_count; tracer++)
        if (tracer != watch->tracer && settings->tracers[tracer].algorithm == algorithm)
            return phrase_format("%s", narrate_planner(watch_tracer(watch)->planner).text);
    return phrase_format("%s", algorithm_names[algorithm]);
}

static void draw_sentence(const struct watch *watch, struct canvas *canvas, struct rect area)
{
    if (*watch->notice) {
        canvas_wrap(canvas, area, STYLE_WARNING, watch->notice);
        return;
    }
    const struct hunt *hunt = watch->hunt;
    struct phrase sentence = narrate(hunt, watch->tracer);
    if (hunt->settings.tracer_count > 1)
        sentence = phrase_format("[%s] %s", name_chosen_tracer(watch).text, sentence.text);
    canvas_wrap(canvas, area, STYLE_PLAIN, sentence.text);
}

/* How a learner's heuristic is judged at this moment. Returns the rows that it takes. */
static int draw_finding(const struct hunt *hunt, struct canvas *canvas, struct rect area)
{
    const struct verdict *verdict = hunt_verdict(hunt);
    if (!verdict)
        return canvas_wrap(canvas, area, STYLE_DIM,
                           hunt->unfinished ? "Your heuristic is thinking."
                                            : "Your heuristic has no target to be asked about.");
    const struct witness *witness = verdict_witness(verdict);
    if (!witness)
        return canvas_wrap(canvas, area, STYLE_GOOD,
                           "Your heuristic is admissible and consistent here.");
    char *text = text_format("%s: %s.",
                             verdict_is_admissible(verdict) ? "Admissible, but not consistent"
                                                            : "Not admissible",
                             verdict_tell(verdict, witness, hunt->grid, " (?)").text);
    int rows = canvas_wrap(canvas, area, STYLE_ERROR, text);
    free(text);
    return rows;
}

static void draw_verdict(const struct watch *watch, struct canvas *canvas, struct rect area)
{
    const struct hunt *hunt = watch->hunt;
    const struct own_heuristic *heuristic = &hunt->heuristic;
    if (area.height && draw_finding(hunt, canvas, area) < area.height && heuristic->answers)
        canvas_print(canvas, area.x, area.y + 1, area.width,
                     heuristic->inconsistent ? STYLE_WARNING : STYLE_DIM,
                     "Answers so far: %" PRId64 ". Admissible: %" PRId64 ". Consistent: %" PRId64
                     ".",
                     heuristic->answers, heuristic->answers - heuristic->inadmissible,
                     heuristic->answers - heuristic->inconsistent);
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
    const char *problem = watch->reloader ? reloader_problem(watch->reloader) : nullptr;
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
    layout_update(watch, canvas);
    draw_status(watch, canvas);
    maps_draw(watch, canvas);
    for (int tracer = 0; tracer < watch->hunt->settings.tracer_count; tracer++)
        figures_draw_gauge(watch, canvas, tracer);
    figures_draw_panel(watch, canvas);
    draw_sentence(watch, canvas, watch->layout.sentence);
    draw_verdict(watch, canvas, watch->layout.verdict);
    draw_lesson(watch, canvas);
    draw_problem(watch, canvas);
    watch_draw_hints(watch, canvas);
}
