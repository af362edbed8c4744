#include "ui/watch/verdict.h"

#include "base/text.h"

#include <inttypes.h>

/* Returns the rows that it takes. */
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

void verdict_draw(const struct watched *watched, struct canvas *canvas, struct rect area)
{
    const struct hunt *hunt = watched->hunt;
    const struct estimator *estimator = &hunt->estimator;
    if (area.height && draw_finding(hunt, canvas, area) < area.height && estimator->answers)
        canvas_print(canvas, area.x, area.y + 1, area.width,
                     estimator->inconsistent ? STYLE_WARNING : STYLE_DIM,
                     "Answers so far: %" PRId64 ". Admissible: %" PRId64 ". Consistent: %" PRId64
                     ".",
                     estimator->answers, estimator->answers - estimator->inadmissible,
                     estimator->answers - estimator->inconsistent);
}

void verdict_mark(const struct watched *watched, int tracer, const struct maze_view *view,
                  struct canvas *canvas)
{
    const struct hunt *hunt = watched->hunt;
    int cell = hunt_fault(watched->hunt);
    if (cell == GRID_NO_CELL || !tracer_is_custom(hunt->tracers[tracer]))
        return;
    maze_view_label(view, canvas, grid_point(hunt->game->grid, cell),
                    (struct look){{L'?'}, STYLE_ERROR, .chip = true});
}
