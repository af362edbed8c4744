/*
 * The search in numbers. A pane's gauge has its planner's work, time and cost. The panel has those
 * of the chosen planner, the cell inspected, and the head of the open list.
 */
#include "ui/watch/state.h"

#include "base/number.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

enum { SPARK_LEVELS = 7, GAP = 2 };

/* What one tracer's search holds for the cell inspected. */
struct inspection {
    struct showing showing;
    const struct answer *answer; /* whose search it is, or NULL */
    struct point place;
    struct reading reading; /* MARK_NONE with no answer, or for a blocked cell */
    const char *state;      /* such as "open" or "blocked" */
};

/*
 * With every enemy shown, the inspector keeps to the first search that holds the cursor's cell, so
 * that it does not jump from one to another as they take turns to work.
 */
static const struct answer *choose_answer(const struct tracer *tracer,
                                          const struct showing *showing, int cursor_cell)
{
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion) && showing->hunter == ROUND_ALL)
        return round_answer(showing->round, expansion.hunter);
    for (int i = 0; cursor_cell != GRID_NO_CELL && i < showing->round->count; i++) {
        const struct answer *answer = &showing->round->answers[i];
        if (showing_includes(showing, answer) &&
            showing_read(showing, answer, cursor_cell).mark != MARK_NONE)
            return answer;
    }
    return showing_subject(showing);
}

static struct inspection inspect(const struct watch *watch, int tracer)
{
    const struct hunt *hunt = watch->hunt;
    struct inspection found = {showing_of_tracer(hunt->tracers[tracer]),
                               .place = camera_focus(watch)};
    int cell = grid_cell(hunt->game->grid, found.place.x, found.place.y);
    bool blocked = hunt->game->grid->costs[cell] == GRID_BLOCKED;
    found.answer = choose_answer(hunt->tracers[tracer], &found.showing,
                                 watch->has_cursor ? cell : GRID_NO_CELL);
    if (found.answer)
        found.reading = showing_read(&found.showing, found.answer, cell);
    if (blocked)
        found.reading.mark = MARK_NONE;
    found.state = blocked ? "blocked" : mark_names[found.reading.mark];
    return found;
}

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

static void draw_work(const struct tracer *tracer, struct canvas *canvas, struct rect *row)
{
    struct phrase work = tracer_is_whole(tracer)
                             ? phrase_format("%" PRId64, tracer->shown)
                             : phrase_format("%" PRId64 "/%" PRId64, tracer->shown, tracer->total);
    draw_figure(canvas, row, "expanded ", STYLE_STRONG, work.text);
}

static void draw_cost(const struct tracer *tracer, struct canvas *canvas, struct rect *row)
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
static void draw_sparkline(const struct hunt *hunt, struct canvas *canvas, int tracer,
                           struct rect row)
{
    int64_t count = smaller(row.width, ROUND_WORK_COUNT), most = 1;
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

static struct phrase describe_reading(struct inspection cell)
{
    struct reading reading = cell.reading;
    if (cell.answer && planner_has_rhs(cell.showing.planner)) {
        reading = showing_read(&cell.showing, cell.answer, reading.cell); /* even of a new wall */
        struct g_and_rhs values = showing_g_and_rhs(reading);
        bool open = reading.mark == MARK_OPEN;
        if (reading.mark != MARK_NONE)
            return phrase_format("g %s rhs %s %s%s", narrate_cost(values.g).text,
                                 narrate_cost(values.rhs).text, open ? "key " : "",
                                 open ? narrate_key(reading.f, reading.g).text : cell.state);
    }
    if (reading.mark == MARK_NONE)
        return phrase_format("%s", cell.state);
    return phrase_format("g %s h %s f %s %s", narrate_cost(reading.g).text,
                         narrate_cost(reading.h).text, narrate_cost(reading.f).text, cell.state);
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

/* A pane's title and gauge. With no panel, the gauge also describes the cursor's cell. */
void figures_draw_gauge(const struct watch *watch, struct canvas *canvas, int tracer)
{
    const struct pane *pane = &watch->layout.panes[tracer];
    const struct tracer *shown = watch->hunt->tracers[tracer];
    if (pane->title.height == 0)
        return;
    bool chosen = tracer == watch->tracer && watch->hunt->settings.tracer_count > 1;
    struct rect spark = pane->title; /* what the name leaves of it */
    draw_figure(canvas, &spark, chosen ? canvas_pick(canvas, "▸", ">") : " ",
                chosen ? STYLE_TITLE : STYLE_STRONG, narrate_planner(shown->planner).text);
    if (pane->gauge.height == 0)
        return;

    /* A narrow gauge has a row for each figure, and one for the sparkline. */
    bool narrow = pane->gauge.height > 2;
    struct rect first = {pane->gauge.x + 1, pane->gauge.y, pane->gauge.width - 1, 1}, row = first;
    draw_work(shown, canvas, &row);
    if (narrow)
        row = (struct rect){first.x, ++first.y, first.width, 1};
    draw_cost(shown, canvas, &row);
    first.y++;
    if (watch->has_cursor && watch->layout.panel.width == 0)
        canvas_print(canvas, first.x, first.y, first.width, STYLE_PLAIN, "%d,%d %s",
                     watch->cursor.x, watch->cursor.y,
                     describe_reading(inspect(watch, tracer)).text);
    else
        draw_totals(shown, canvas, first);
    first.y++;
    draw_sparkline(watch->hunt, canvas, tracer, narrow ? first : spark);
}

/* The panel is written one row at a time, as far as its foot. */
struct panel {
    struct canvas *canvas;
    struct rect area; /* what is left */
};

static struct rect take_row(struct panel *panel)
{
    struct rect row = {panel->area.x, panel->area.y, panel->area.height > 0 ? panel->area.width : 0,
                       1};
    panel->area.y++;
    panel->area.height--;
    return row;
}

[[gnu::format(printf, 3, 4)]]
static void write_row(struct panel *panel, enum style style, const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct rect row = take_row(panel);
    canvas_text(panel->canvas, row.x, row.y, row.width, style, text);
}

static void write_heading(struct panel *panel, const char *title)
{
    struct rect row = take_row(panel);
    canvas_fill(panel->canvas, row, STYLE_BORDER, canvas_glyph(panel->canvas, L'─', '-'));
    canvas_print(panel->canvas, row.x, row.y, row.width, STYLE_TITLE, "%c%s ",
                 toupper((unsigned char)title[0]), title + 1);
}

static void draw_summary(const struct watch *watch, struct panel *panel)
{
    const struct tracer *tracer = watch_tracer(watch);
    const struct game *game = watch->hunt->game;
    bool all = tracer->hunter == ROUND_ALL && game->enemy_count > 1;
    write_heading(panel, all ? "all enemies"
                             : narrate_enemy(game, tracer->hunter < 0 ? 0 : tracer->hunter).text);
    struct rect row = take_row(panel);
    draw_work(tracer, panel->canvas, &row);
    row = take_row(panel);
    draw_cost(tracer, panel->canvas, &row);
    draw_sparkline(watch->hunt, panel->canvas, watch->tracer, take_row(panel));
}

static void draw_values(struct panel *panel, struct reading reading)
{
    struct phrase g = narrate_cost(reading.g), h = narrate_cost(reading.h);
    struct phrase f = narrate_cost(reading.f);
    if (reading.mark == MARK_NONE) {
        write_row(panel, STYLE_STRONG, "g -  h %s  f -", h.text);
    } else if (strlen(g.text) + strlen(h.text) + strlen(f.text) + 10 <= (size_t)panel->area.width) {
        write_row(panel, STYLE_STRONG, "g %s  h %s  f %s", g.text, h.text, f.text);
    } else {
        write_row(panel, STYLE_STRONG, "g %s  h %s", g.text, h.text);
        write_row(panel, STYLE_STRONG, "f %s", f.text);
    }
}

/* Only an inconsistent cell is on the open list, and so has a key. */
static void draw_values_with_rhs(struct panel *panel, struct reading reading)
{
    struct g_and_rhs values = showing_g_and_rhs(reading);
    write_row(panel, STYLE_STRONG, "g %s  rhs %s", narrate_cost(values.g).text,
              narrate_cost(values.rhs).text);
    if (values.g == values.rhs)
        write_row(panel, STYLE_STRONG, "no key");
    else
        write_row(panel, STYLE_STRONG, "key %s", narrate_key(reading.f, reading.g).text);
    write_row(panel, STYLE_PLAIN, "h %s, %sconsistent", narrate_cost(reading.h).text,
              values.g > values.rhs   ? "over-"
              : values.g < values.rhs ? "under-"
                                      : "");
}

static const struct algorithm_info *algorithm_of(const struct showing *showing)
{
    return algorithm_info(planner_settings(showing->planner).algorithm);
}

static void draw_cell(const struct game *game, struct panel *panel,
                      const struct inspection *inspection)
{
    const struct answer *answer = inspection->answer;
    const struct note_map *note_map = showing_note_map(&inspection->showing, answer);
    struct point place = inspection->place;
    struct reading reading = inspection->reading;
    int cell = grid_cell(game->grid, place.x, place.y);

    write_heading(panel, phrase_format("cell %d,%d", place.x, place.y).text);
    write_row(panel, STYLE_PLAIN, "%s, %s", tile_types[tile_kind_of(game_tile(game, cell))].name,
              inspection->state);
    /* The inspection blanks a wall, but a new one keeps its g until it has been expanded. */
    if (planner_has_rhs(inspection->showing.planner))
        draw_values_with_rhs(panel, showing_read(&inspection->showing, answer, cell));
    else
        draw_values(panel, reading);

    struct point parent = grid_point(game->grid, reading.parent);
    if (reading.mark == MARK_NONE || reading.parent == GRID_NO_CELL)
        write_row(panel, STYLE_PLAIN, "no parent");
    else
        write_row(panel, STYLE_PLAIN, "parent %d,%d", parent.x, parent.y);

    /* A kept search stays rooted where its hunter once stood. */
    struct point root = grid_point(game->grid, note_map ? note_map->root : answer->plan.from);
    if (reading.backward || (note_map && note_map->backward))
        write_row(panel, STYLE_DIM, "g is cost to the target");
    else if (algorithm_of(&inspection->showing)->counts_steps)
        write_row(panel, STYLE_DIM, "g is steps, not cost");
    else if (note_map && note_map->root != answer->plan.from)
        write_row(panel, STYLE_DIM, "g from old root %d,%d", root.x, root.y);
    else
        write_row(panel, STYLE_DIM, "g from %s", narrate_enemy(game, answer->plan.hunter).text);
}

/* To five characters, so that the columns line up. */
static struct phrase short_cost(int64_t cost)
{
    double steps = cost_in_steps(cost);
    if (cost == COST_NO_ROUTE)
        return phrase_format("-");
    if (steps >= 9999.5)
        return phrase_format("%.0fk", steps / 1000);
    return phrase_format("%.*f", cost % COST_STEP && steps < 99.95, steps);
}

enum columns { COLUMNS_G_H_F, COLUMNS_G_RHS_KEY, COLUMNS_KEY };

static struct phrase open_row(const struct grid *grid, struct reading reading, enum columns columns)
{
    struct point place = grid_point(grid, reading.cell);
    struct phrase name = phrase_format("%d,%d", place.x, place.y);
    struct phrase g = short_cost(reading.g), f = short_cost(reading.f);
    if (columns == COLUMNS_G_H_F)
        return phrase_format("%-9s%4s %4s %4s", name.text, g.text, short_cost(reading.h).text,
                             f.text);
    if (columns == COLUMNS_KEY)
        return phrase_format("%-9s [%s; %s]", name.text, f.text, g.text);
    struct g_and_rhs values = showing_g_and_rhs(reading);
    return phrase_format("%-5s %3s %3s  [%s; %s]", name.text, short_cost(values.g).text,
                         short_cost(values.rhs).text, f.text, g.text);
}

/* Long numbers leave room for the key alone. */
static enum columns choose_columns(const struct showing *showing, const struct reading *list,
                                   int count, int width)
{
    if (!planner_has_rhs(showing->planner))
        return COLUMNS_G_H_F;
    for (int i = 0; i < count; i++)
        if (strlen(open_row(showing->picture->grid, list[i], COLUMNS_G_RHS_KEY).text) >
            (size_t)width)
            return COLUMNS_KEY;
    return COLUMNS_G_RHS_KEY;
}

static void draw_open_list(const struct game *game, struct panel *panel,
                           const struct showing *showing, const struct answer *answer)
{
    static const char *const titles[] = {
        [ORDER_LOWEST_F] = "open list", [ORDER_QUEUE] = "queue", [ORDER_STACK] = "stack"};
    static const char *const headings[] = {[COLUMNS_G_H_F] = "cell        g    h    f",
                                           [COLUMNS_G_RHS_KEY] = "cell    g rhs  key",
                                           [COLUMNS_KEY] = "cell      key"};

    const struct note_map *note_map = showing_note_map(showing, answer);
    const char *title = titles[algorithm_of(showing)->order];
    struct phrase owned =
        phrase_format("%s: %s", title, narrate_enemy(game, answer->plan.hunter).text);
    write_heading(panel, game->enemy_count > 1 ? owned.text : title);
    write_row(panel, STYLE_PLAIN, "%d open, %d closed", note_map ? note_map->open_count : 0,
              note_map ? note_map->closed_count : 0);
    if (panel->area.height <= 0)
        return;

    struct reading *list = memory_new(panel->area.height, sizeof *list);
    int count = showing_open_head(showing, answer, list, panel->area.height - 1);
    enum columns columns = choose_columns(showing, list, count, panel->area.width);
    write_row(panel, STYLE_DIM, "%s", headings[columns]);
    for (int i = 0; i < count; i++)
        write_row(panel, i == 0 ? STYLE_OPEN : STYLE_PLAIN, "%s",
                  open_row(game->grid, list[i], columns).text);
    free(list);
}

void figures_draw_panel(const struct watch *watch, struct canvas *canvas)
{
    struct rect area = watch->layout.panel;
    if (area.width == 0)
        return;
    struct panel panel = {canvas, {area.x + 1, area.y, area.width - 2, area.height}};
    if (watch->hunt->settings.tracer_count == 1)
        draw_summary(watch, &panel);

    struct inspection inspection = inspect(watch, watch->tracer);
    if (!inspection.answer)
        return;
    draw_cell(watch->hunt->game, &panel, &inspection);
    draw_open_list(watch->hunt->game, &panel, &inspection.showing, inspection.answer);
}
