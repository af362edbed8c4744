#include "ui/watch/verdict.h"

#include "base/text.h"

#include <inttypes.h>

static int count_faults(const struct verdict *verdict)
{
    return !verdict_is_admissible(verdict) + !verdict_is_consistent(verdict);
}

/* The worst for the targets of the enemies shown; NULL if there is none yet. */
static const struct verdict *choose_verdict(const struct history *history)
{
    const struct moment *moment = history_now(history);
    const struct answer *followed = round_answer(moment->rounds[0], history->hunter);
    const struct verdict *worst = NULL;
    for (int i = 0; moment->advice && i < moment->advice->count; i++) {
        const struct verdict *verdict = &moment->advice->tables[i]->verdict;
        bool shown =
            history->hunter == ROUND_ALL || (followed && followed->plan.to == verdict->target);
        if (shown && (!worst || count_faults(verdict) > count_faults(worst)))
            worst = verdict;
    }
    return worst;
}

/* Returns the rows that it takes. */
static int draw_finding(const struct history *history, struct canvas *canvas, struct rect area)
{
    const struct verdict *verdict = choose_verdict(history);
    if (!verdict)
        return canvas_wrap(canvas, area, STYLE_DIM,
                           history->queries ? "Your heuristic is thinking."
                                            : "Your heuristic has no target to be asked about.");
    const struct witness *witness = verdict_witness(verdict);
    if (!witness)
        return canvas_wrap(canvas, area, STYLE_GOOD,
                           "Your heuristic is admissible and consistent here.");
    char *text = text_format("%s: %s.",
                             verdict_is_admissible(verdict) ? "Admissible, but not consistent"
                                                            : "Not admissible",
                             verdict_tell(verdict, witness, history->grid, " (?)").text);
    int rows = canvas_wrap(canvas, area, STYLE_ERROR, text);
    free(text);
    return rows;
}

void verdict_draw(const struct watched *watched, struct canvas *canvas, struct rect area)
{
    const struct history *history = watched->hunt->history;
    const struct adviser *adviser = &history->adviser;
    if (area.height && draw_finding(history, canvas, area) < area.height && adviser->answers)
        canvas_print(canvas, area.x, area.y + 1, area.width,
                     adviser->inconsistent ? STYLE_WARNING : STYLE_DIM,
                     "Answers so far: %" PRId64 ". Admissible: %" PRId64 ". Consistent: %" PRId64
                     ".",
                     adviser->answers, adviser->answers - adviser->inadmissible,
                     adviser->answers - adviser->inconsistent);
}

int verdict_fault(const struct watched *watched)
{
    const struct verdict *verdict = choose_verdict(watched->hunt->history);
    const struct witness *witness = verdict ? verdict_witness(verdict) : NULL;
    return witness ? witness->cell : GRID_NO_CELL;
}

void verdict_mark(const struct watched *watched, int tracer, const struct maze_view *view,
                  struct canvas *canvas)
{
    const struct hunt *hunt = watched->hunt;
    int cell = verdict_fault(watched);
    if (cell == GRID_NO_CELL || !tracer_is_custom(hunt->history->tracers[tracer]))
        return;
    struct point place = grid_point(hunt->game->grid, cell), at;
    if (!maze_view_to_screen(view, place, &at))
        return;
    /* In the tile's last column, so that whatever stands there stays in sight. */
    struct point size = maze_view_scale(view->zoom).characters;
    maze_view_put_narrow(canvas, (struct point){at.x + size.x - 1, at.y + size.y - 1},
                         (struct look){{L'?'}, STYLE_ERROR, .chip = true});
}
