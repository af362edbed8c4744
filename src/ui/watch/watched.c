#include "ui/watch/watched.h"

#include "base/clock.h"
#include "ui/map/search_paint.h"

#include <stdarg.h>
#include <stdio.h>

#define NOTICE_TIME (4 * CLOCK_SECOND)

void watched_notify(struct watched *watched, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(watched->notice, sizeof watched->notice, format, arguments);
    va_end(arguments);
    watched->notice_end = clock_now() + NOTICE_TIME;
}

struct point watched_focus(const struct watched *watched, struct cursor cursor)
{
    const struct game *game = watched->hunt->game;
    struct expansion expansion;
    if (cursor.placed)
        return cursor.place;
    if (tracer_expansion(watched_tracer(watched), &expansion))
        return grid_point(game->grid, expansion.cell);
    struct scene scene = scene_of_tracer(watched->hunt->tracers[watched->tracer]);
    const struct answer *answer = scene_subject(&scene);
    return grid_point(game->grid, answer ? answer->plan.to : game->state.fox.cell);
}

/*
 * With every enemy shown, the inspector keeps to the first search that holds the cursor's cell, so
 * that it does not jump from one to another as they take turns to work.
 */
static const struct answer *choose_answer(const struct tracer *tracer, const struct scene *scene,
                                          int cursor_cell)
{
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion) && scene->hunter == ROUND_ALL)
        return round_answer(scene->round, expansion.hunter);
    for (int i = 0; cursor_cell != GRID_NO_CELL && i < scene->round->count; i++) {
        const struct answer *answer = &scene->round->answers[i];
        if (scene_shows(scene, answer) && scene_read(scene, answer, cursor_cell).mark != MARK_NONE)
            return answer;
    }
    return scene_subject(scene);
}

struct inspection watched_inspect(const struct watched *watched, int tracer, struct cursor cursor)
{
    const struct hunt *hunt = watched->hunt;
    struct inspection found = {scene_of_tracer(hunt->tracers[tracer]),
                               .place = watched_focus(watched, cursor)};
    int cell = grid_cell(hunt->game->grid, found.place.x, found.place.y);
    bool blocked = hunt->game->grid->costs[cell] == GRID_BLOCKED;
    found.answer =
        choose_answer(hunt->tracers[tracer], &found.scene, cursor.placed ? cell : GRID_NO_CELL);
    if (found.answer)
        found.reading = scene_read(&found.scene, found.answer, cell);
    if (blocked)
        found.reading.mark = MARK_NONE;
    found.state = blocked ? "blocked" : mark_names[found.reading.mark];
    return found;
}
