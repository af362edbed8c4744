/* Observes the game's own planner, and keeps only the latest round that had anything new. */
#include "ui/map/overlay.h"

#include "base/memory.h"
#include "game/meddle.h"
#include "ui/map/search_paint.h"

#include <stdlib.h>

struct overlay {
    struct game *game;
    enum overlay_mode mode;
    struct picture *picture; /* NULL while off */
    struct round *round;
    uint64_t revision; /* of the grid, at that round */
    struct search_paint paint;
};

static void observe(void *context, const struct search_event *event)
{
    struct picture_edit edit = picture_apply(context, event);
    picture_edit_free(&edit);
}

static void set_mode(struct overlay *overlay, enum overlay_mode mode)
{
    struct game *game = overlay->game;
    if (overlay->mode == OVERLAY_SEARCH)
        planner_observe(game->planner, nullptr, nullptr);
    round_free(overlay->round);
    picture_free(overlay->picture);
    raster_free(&overlay->paint.raster);
    *overlay = (struct overlay){.game = game, .mode = mode};
    if (mode == OVERLAY_OFF)
        return;

    overlay->picture = picture_new(game->grid, game->enemy_count);
    if (mode == OVERLAY_SEARCH)
        planner_observe(game->planner, observe, overlay->picture);
    game_plan(game);
    overlay_update(overlay);
}

struct overlay *overlay_new(struct game *game, enum overlay_mode mode)
{
    struct overlay *overlay = memory_new(1, sizeof *overlay);
    overlay->game = game;
    set_mode(overlay, mode);
    return overlay;
}

void overlay_free(struct overlay *overlay)
{
    if (!overlay)
        return;
    set_mode(overlay, OVERLAY_OFF);
    free(overlay);
}

enum overlay_mode overlay_mode(const struct overlay *overlay)
{
    return overlay->mode;
}

void overlay_cycle(struct overlay *overlay)
{
    set_mode(overlay, (overlay->mode + 1) % OVERLAY_MODE_COUNT);
}

/* A tick plans before its enemies move, so a route can start one cell behind its enemy. */
static void trim_routes(struct round *round, const struct game *game)
{
    for (int i = 0; i < round->count; i++) {
        struct answer *answer = &round->answers[i];
        if (answer->route_length > 1 && round->cells.items[answer->route_start + 1] ==
                                            game->enemies[answer->plan.hunter].cell) {
            answer->route_start++;
            answer->route_length--;
        }
    }
}

void overlay_update(struct overlay *overlay)
{
    struct game *game = overlay->game;
    if (overlay->mode == OVERLAY_OFF)
        return;
    if (game->plan_count == 0)
        game_plan(game);

    struct round *last = overlay->round;
    if (!last || last->end_serial != overlay->picture->serial ||
        overlay->revision != game->grid->revision ||
        !round_asks(last, game->plans, game->plan_count)) {
        overlay->round = round_new(last ? last->end_serial : 0, game->plan_count);
        round_add(overlay->round, game->planner, overlay->picture, game->plans, game->plan_count);
        overlay->revision = game->grid->revision;
        round_free(last);
    }
    trim_routes(overlay->round, game);
}

void overlay_decorate(struct overlay *overlay, struct maze_view *view, const struct canvas *canvas)
{
    view->decorate = overlay->mode == OVERLAY_OFF ? nullptr : search_paint_decorate;
    view->context = &overlay->paint;
    if (overlay->mode == OVERLAY_OFF)
        return;

    struct search_paint *paint = &overlay->paint;
    paint->showing = (struct showing){.planner = overlay->game->planner,
                                      .picture = overlay->picture,
                                      .round = overlay->round,
                                      .hunter = ROUND_ALL,
                                      .show_search = overlay->mode == OVERLAY_SEARCH,
                                      .show_routes = true};
    search_paint_prepare(paint, view, canvas, VIEW_STATE);
}

bool overlay_draw_legend(const struct overlay *overlay, struct canvas *canvas, int y)
{
    if (overlay->mode != OVERLAY_OFF)
        search_paint_legend(&overlay->paint, canvas, y);
    return overlay->mode != OVERLAY_OFF;
}
