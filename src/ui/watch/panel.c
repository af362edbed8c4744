#include "ui/watch/panel.h"

#include "base/memory.h"
#include "ui/watch/gauge.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writes down the panel, one row at a time, and stops at its foot. */
struct pen {
    struct canvas *canvas;
    struct rect area; /* what is left */
};

static struct rect take_row(struct pen *pen)
{
    struct rect row = {pen->area.x, pen->area.y, pen->area.height > 0 ? pen->area.width : 0, 1};
    pen->area.y++;
    pen->area.height--;
    return row;
}

__attribute__((format(printf, 3, 4))) static void write_row(struct pen *pen, enum style style,
                                                            const char *format, ...)
{
    char text[128];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct rect row = take_row(pen);
    canvas_text(pen->canvas, row.x, row.y, row.width, style, text);
}

static void write_heading(struct pen *pen, const char *title)
{
    struct rect row = take_row(pen);
    canvas_fill(pen->canvas, row, STYLE_BORDER, canvas_glyph(pen->canvas, L'─', '-'));
    canvas_print(pen->canvas, row.x, row.y, row.width, STYLE_TITLE, "%c%s ",
                 toupper((unsigned char)title[0]), title + 1);
}

static void draw_figures(const struct watched *watched, struct pen *pen)
{
    const struct tracer *tracer = watched_tracer(watched);
    const struct game *game = watched->hunt->game;
    bool all = tracer->hunter == ROUND_ALL && game->enemy_count > 1;
    write_heading(pen, all ? "all enemies"
                           : narrate_enemy(game, tracer->hunter < 0 ? 0 : tracer->hunter).text);
    struct rect row = take_row(pen);
    gauge_draw_work(tracer, pen->canvas, &row);
    row = take_row(pen);
    gauge_draw_cost(tracer, pen->canvas, &row);
    gauge_draw_sparkline(watched->hunt, pen->canvas, watched->tracer, take_row(pen));
}

static void draw_values(struct pen *pen, struct reading reading)
{
    struct phrase g = narrate_cost(reading.g), h = narrate_cost(reading.h);
    struct phrase f = narrate_cost(reading.f);
    if (reading.mark == MARK_NONE) {
        write_row(pen, STYLE_STRONG, "g -  h %s  f -", h.text);
    } else if (strlen(g.text) + strlen(h.text) + strlen(f.text) + 10 <= (size_t)pen->area.width) {
        write_row(pen, STYLE_STRONG, "g %s  h %s  f %s", g.text, h.text, f.text);
    } else {
        write_row(pen, STYLE_STRONG, "g %s  h %s", g.text, h.text);
        write_row(pen, STYLE_STRONG, "f %s", f.text);
    }
}

/* Only an inconsistent cell is on the open list, and so has a key. */
static void draw_values_with_rhs(struct pen *pen, struct reading reading)
{
    struct g_and_rhs values = scene_g_and_rhs(reading);
    write_row(pen, STYLE_STRONG, "g %s  rhs %s", narrate_cost(values.g).text,
              narrate_cost(values.rhs).text);
    if (values.g == values.rhs)
        write_row(pen, STYLE_STRONG, "no key");
    else
        write_row(pen, STYLE_STRONG, "key %s", narrate_key(reading.f, reading.g).text);
    write_row(pen, STYLE_PLAIN, "h %s, %sconsistent", narrate_cost(reading.h).text,
              values.g > values.rhs   ? "over-"
              : values.g < values.rhs ? "under-"
                                      : "");
}

static const struct algorithm_info *algorithm_of(const struct scene *scene)
{
    return algorithm_info(planner_settings(scene->planner).algorithm);
}

static void draw_cell(const struct game *game, struct pen *pen, const struct inspection *inspection)
{
    const struct answer *answer = inspection->answer;
    const struct note_map *note_map = scene_note_map(&inspection->scene, answer);
    struct point place = inspection->place;
    struct reading reading = inspection->reading;
    int cell = grid_cell(game->grid, place.x, place.y);

    write_heading(pen, phrase_format("cell %d,%d", place.x, place.y).text);
    write_row(pen, STYLE_PLAIN, "%s, %s", tile_types[tile_kind_of(game_tile(game, cell))].name,
              inspection->state);
    /* The inspection blanks a wall, but a new one keeps its g until it has been expanded. */
    if (planner_has_rhs(inspection->scene.planner))
        draw_values_with_rhs(pen, scene_read(&inspection->scene, answer, cell));
    else
        draw_values(pen, reading);

    struct point parent = grid_point(game->grid, reading.parent);
    if (reading.mark == MARK_NONE || reading.parent == GRID_NO_CELL)
        write_row(pen, STYLE_PLAIN, "no parent");
    else
        write_row(pen, STYLE_PLAIN, "parent %d,%d", parent.x, parent.y);

    /* A kept search stays rooted where its hunter once stood. */
    struct point root = grid_point(game->grid, note_map ? note_map->root : answer->plan.from);
    if (reading.backward || (note_map && note_map->backward))
        write_row(pen, STYLE_DIM, "g is cost to the target");
    else if (algorithm_of(&inspection->scene)->counts_steps)
        write_row(pen, STYLE_DIM, "g is steps, not cost");
    else if (note_map && note_map->root != answer->plan.from)
        write_row(pen, STYLE_DIM, "g from old root %d,%d", root.x, root.y);
    else
        write_row(pen, STYLE_DIM, "g from %s", narrate_enemy(game, answer->plan.hunter).text);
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
    struct g_and_rhs values = scene_g_and_rhs(reading);
    return phrase_format("%-5s %3s %3s  [%s; %s]", name.text, short_cost(values.g).text,
                         short_cost(values.rhs).text, f.text, g.text);
}

/* Long numbers leave room for the key alone. */
static enum columns choose_columns(const struct scene *scene, const struct reading *list, int count,
                                   int width)
{
    if (!planner_has_rhs(scene->planner))
        return COLUMNS_G_H_F;
    for (int i = 0; i < count; i++)
        if (strlen(open_row(scene->picture->grid, list[i], COLUMNS_G_RHS_KEY).text) > (size_t)width)
            return COLUMNS_KEY;
    return COLUMNS_G_RHS_KEY;
}

static void draw_open_list(const struct game *game, struct pen *pen, const struct scene *scene,
                           const struct answer *answer)
{
    static const char *const titles[] = {
        [ORDER_LOWEST_F] = "open list", [ORDER_QUEUE] = "queue", [ORDER_STACK] = "stack"};
    static const char *const headings[] = {[COLUMNS_G_H_F] = "cell        g    h    f",
                                           [COLUMNS_G_RHS_KEY] = "cell    g rhs  key",
                                           [COLUMNS_KEY] = "cell      key"};

    const struct note_map *note_map = scene_note_map(scene, answer);
    const char *title = titles[algorithm_of(scene)->order];
    struct phrase owned =
        phrase_format("%s: %s", title, narrate_enemy(game, answer->plan.hunter).text);
    write_heading(pen, game->enemy_count > 1 ? owned.text : title);
    write_row(pen, STYLE_PLAIN, "%d open, %d closed", note_map ? note_map->open_count : 0,
              note_map ? note_map->closed_count : 0);
    if (pen->area.height <= 0)
        return;

    struct reading *list = memory_new(pen->area.height, sizeof *list);
    int count = scene_open_head(scene, answer, list, pen->area.height - 1);
    enum columns columns = choose_columns(scene, list, count, pen->area.width);
    write_row(pen, STYLE_DIM, "%s", headings[columns]);
    for (int i = 0; i < count; i++)
        write_row(pen, i == 0 ? STYLE_OPEN : STYLE_PLAIN, "%s",
                  open_row(game->grid, list[i], columns).text);
    free(list);
}

void panel_draw(const struct watched *watched, struct cursor cursor, struct canvas *canvas,
                struct rect area)
{
    if (area.width == 0)
        return;
    struct pen pen = {canvas, {area.x + 1, area.y, area.width - 2, area.height}};
    if (watched->hunt->settings.tracer_count == 1)
        draw_figures(watched, &pen);

    struct inspection inspection = watched_inspect(watched, watched->tracer, cursor);
    if (!inspection.answer)
        return;
    draw_cell(watched->hunt->game, &pen, &inspection);
    draw_open_list(watched->hunt->game, &pen, &inspection.scene, inspection.answer);
}
