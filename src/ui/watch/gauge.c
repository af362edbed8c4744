#include "ui/watch/gauge.h"

#include <inttypes.h>

enum { SPARK_LEVELS = 7, GAP = 2 };

/* Draws a dim label and its value at the start of `row`, and takes them off it. */
static void draw_figure(struct canvas *canvas, struct rect *row, const char *label,
                        enum style style, const char *value)
{
    int used = canvas_text(canvas, row->x, row->y, row->width, STYLE_DIM, label);
    used += canvas_text(canvas, row->x + used, row->y, row->width - used, style, value) + GAP;
    row->x += used;
    row->width -= used;
}

static struct phrase time_words(int64_t nanoseconds)
{
    static const char *const units[] = {"us", "ms", "s"};
    double time = (double)nanoseconds / 1000;
    int unit = 0;
    for (; time >= 999.5 && unit < 2; unit++)
        time /= 1000;
    return phrase_format("%.*f %s", time < 9.95, time, units[unit]);
}

void gauge_draw_work(const struct tracer *tracer, struct canvas *canvas, struct rect *row)
{
    struct phrase work = tracer_is_whole(tracer)
                             ? phrase_format("%" PRId64, tracer->shown)
                             : phrase_format("%" PRId64 "/%" PRId64, tracer->shown, tracer->total);
    draw_figure(canvas, row, "expanded ", STYLE_STRONG, work.text);
}

void gauge_draw_cost(const struct tracer *tracer, struct canvas *canvas, struct rect *row)
{
    int64_t cost = 0, excess = 0;
    int routes = 0;
    for (int i = 0; i < tracer->round->count; i++) {
        const struct answer *answer = &tracer->round->answers[i];
        if ((tracer->hunter != ROUND_ALL && answer->plan.hunter != tracer->hunter) ||
            answer->plan.cost == COST_NO_ROUTE)
            continue;
        cost += answer->plan.cost;
        excess += answer->excess;
        routes++;
    }
    const char *label = routes > 1 ? "costs " : "cost ";
    if (!tracer_is_whole(tracer)) {
        draw_figure(canvas, row, label, STYLE_PLAIN, "?");
        return;
    }
    draw_figure(canvas, row, label, STYLE_STRONG, narrate_cost(routes ? cost : COST_NO_ROUTE).text);
    if (excess == 0)
        return;
    struct phrase amount = narrate_cost(excess);
    bool roomy = canvas_text_width(canvas, amount.text) + (int)sizeof "dearer" <= row->width;
    struct phrase flag = phrase_format("+%s%s", amount.text, roomy ? " dearer" : "!");
    int used = canvas_text(canvas, row->x - 1, row->y, row->width + 1, STYLE_ERROR, flag.text);
    canvas_finish(canvas, (struct rect){row->x - 1, row->y, used, 1}, FINISH_CHIP);
}

/* Newest at the right. All tracers are on one scale, and only a tick with no work is flat. */
void gauge_draw_sparkline(const struct hunt *hunt, struct canvas *canvas, int tracer,
                          struct rect row)
{
    int64_t count = row.width < ROUND_WORK_COUNT ? row.width : ROUND_WORK_COUNT, most = 1;
    for (int other = 0; other < hunt->settings.tracer_count; other++)
        for (int i = 0; i < count; i++)
            if (hunt->tracers[other]->round->work[i] > most)
                most = hunt->tracers[other]->round->work[i];

    for (int i = 0; i < count && i <= hunt->now && hunt->now > 0; i++) {
        int64_t work = hunt->tracers[tracer]->round->work[i];
        int64_t level = (work * SPARK_LEVELS + most - 1) / most;
        canvas_put(canvas, row.x + row.width - 1 - i, row.y, level ? STYLE_EXPANDED : STYLE_DIM,
                   canvas_glyph(canvas, L"▁▂▃▄▅▆▇█"[level], "_.:-=+*#"[level]));
    }
}

static struct phrase describe_reading(const struct inspection *cell)
{
    struct reading reading = cell->reading;
    if (cell->answer && planner_has_rhs(cell->scene.planner)) {
        reading = scene_read(&cell->scene, cell->answer, reading.cell); /* even of a new wall */
        struct g_and_rhs values = scene_g_and_rhs(reading);
        bool open = reading.mark == MARK_OPEN;
        if (reading.mark != MARK_NONE)
            return phrase_format("g %s rhs %s %s%s", narrate_cost(values.g).text,
                                 narrate_cost(values.rhs).text, open ? "key " : "",
                                 open ? narrate_key(reading.f, reading.g).text : cell->state);
    }
    if (reading.mark == MARK_NONE)
        return phrase_format("%s", cell->state);
    return phrase_format("g %s h %s f %s %s", narrate_cost(reading.g).text,
                         narrate_cost(reading.h).text, narrate_cost(reading.f).text, cell->state);
}

static void draw_reading(struct inspection cell, struct canvas *canvas, struct rect row)
{
    canvas_print(canvas, row.x, row.y, row.width, STYLE_PLAIN, "%d,%d %s", cell.place.x,
                 cell.place.y, describe_reading(&cell).text);
}

static void draw_totals(const struct tracer *tracer, struct canvas *canvas, struct rect row)
{
    const struct round *round = tracer->round;
    if (tracer->twin)
        draw_figure(canvas, &row, "time ", STYLE_PLAIN, time_words(round->nanoseconds).text);
    struct phrase total = tracer->twin ? phrase_format("%" PRId64 " in %s", round->total_expanded,
                                                       time_words(round->total_nanoseconds).text)
                                       : phrase_format("%" PRId64, round->total_expanded);
    if (canvas_text_width(canvas, total.text) + 7 <= row.width)
        draw_figure(canvas, &row, "so far ", STYLE_PLAIN, total.text);
}

void gauge_draw(const struct watched *watched, const struct layout *layout, struct cursor cursor,
                struct canvas *canvas, int tracer)
{
    const struct pane *pane = &layout->panes[tracer];
    const struct tracer *shown = watched->hunt->tracers[tracer];
    if (pane->title.height == 0)
        return;
    bool chosen = tracer == watched->tracer && watched->hunt->settings.tracer_count > 1;
    struct rect spark = pane->title; /* what the name leaves of it */
    draw_figure(canvas, &spark, chosen ? canvas_pick(canvas, "▸", ">") : " ",
                chosen ? STYLE_TITLE : STYLE_STRONG, narrate_planner(shown->planner).text);
    if (pane->gauge.height == 0)
        return;

    /* A narrow gauge has a row for each figure, and one for the sparkline. */
    bool narrow = pane->gauge.height > 2;
    struct rect first = {pane->gauge.x + 1, pane->gauge.y, pane->gauge.width - 1, 1}, row = first;
    gauge_draw_work(shown, canvas, &row);
    if (narrow)
        row = (struct rect){first.x, ++first.y, first.width, 1};
    gauge_draw_cost(shown, canvas, &row);
    first.y++;
    if (cursor.placed && layout->panel.width == 0)
        draw_reading(watched_inspect(watched, tracer, cursor), canvas, first);
    else
        draw_totals(shown, canvas, first);
    first.y++;
    gauge_draw_sparkline(watched->hunt, canvas, tracer, narrow ? first : spark);
}
