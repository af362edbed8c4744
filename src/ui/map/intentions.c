#include "ui/map/intentions.h"

#include "ai/mind.h"

enum { MOST_GUARDS = 16 }; /* whose sight is drawn, so that a crowd cannot slow a frame */

static void draw_sight(const struct maze_view *view, struct canvas *canvas,
                       const struct enemy *guard)
{
    const struct game *game = view->game;
    struct point middle = grid_point(game->grid, guard->cell);
    int sight = game->rules.sight;
    struct look look = look_of_sight(canvas, guard->kind);
    struct point first =
        maze_view_nearest(view, (struct point){middle.x - sight, middle.y - sight});
    struct point last = maze_view_nearest(view, (struct point){middle.x + sight, middle.y + sight});
    for (struct point place = first; place.y <= last.y; place.y++)
        for (place.x = first.x; place.x <= last.x; place.x++) {
            if (!grid_contains(game->grid, place.x, place.y) ||
                !targeting_sees(game->grid, sight, guard, grid_cell(game->grid, place.x, place.y)))
                continue;
            if (look.shade)
                maze_view_shade(view, canvas, place, look.shade);
            else
                maze_view_hint(view, canvas, place, look.glyphs[0], look.style);
        }
}

void intentions_draw(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    if (game->rules.puzzle)
        return;
    for (int i = 0, guards = 0; i < game->enemy_count && guards < MOST_GUARDS; i++) {
        const struct enemy *enemy = &game->enemies[i];
        struct point place = grid_point(game->grid, enemy->cell);
        if (enemy_types[enemy->kind].guards && enemy_is_dangerous(enemy) &&
            point_distance(place, maze_view_nearest(view, place)) <= game->rules.sight) {
            draw_sight(view, canvas, enemy);
            guards++;
        }
    }
    for (const struct plan *plan = game->plans; plan < game->plans + game->plan_count; plan++) {
        const struct enemy *enemy = &game->enemies[plan->hunter];
        struct look look = look_of_target(canvas, enemy->kind);
        if (enemy_types[enemy->kind].pounces && enemy->state == ENEMY_CHASING &&
            plan->to != game->state.fox.cell)
            maze_view_hint(view, canvas, grid_point(game->grid, plan->to), look.glyphs[0],
                           look.style);
    }
}
