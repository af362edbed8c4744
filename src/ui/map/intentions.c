/* A guard's sight is a tint on the ground, and an aim is a mark in its enemy's colour. */
#include "ui/map/intentions.h"

#include "game/rules.h"

enum { MOST_GUARDS = 16 }; /* whose sight is drawn, so that a crowd cannot slow a frame */

static void draw_sight(const struct maze_view *view, struct canvas *canvas, int index)
{
    const struct game *game = view->game;
    const struct enemy *guard = &game->enemies[index];
    struct point middle = grid_point(game->grid, guard->cell);
    int sight = game->rules.sight;
    struct look look = look_of_sight(canvas, guard->kind);
    struct point first =
        maze_view_nearest(view, (struct point){middle.x - sight, middle.y - sight});
    struct point last = maze_view_nearest(view, (struct point){middle.x + sight, middle.y + sight});
    for (struct point place = first; place.y <= last.y; place.y++)
        for (place.x = first.x; place.x <= last.x; place.x++) {
            if (!grid_contains(game->grid, place.x, place.y) ||
                !game_watches(game, index, grid_cell(game->grid, place.x, place.y)))
                continue;
            if (look.shade)
                maze_view_shade(view, canvas, place, look.shade);
            else
                maze_view_hint(view, canvas, place, look.glyphs[0], look.style);
        }
}

static void draw_sign(const struct maze_view *view, struct canvas *canvas, int cell, wchar_t glyph,
                      enum style style)
{
    maze_view_write(
        view, canvas, grid_point(view->game->grid, cell),
        (struct tile_note){(wchar_t[]){glyph, 0}, style, .chip = view->tile > 0, .at_head = true});
}

/* A puzzle's aims are notes, as one may lie on a gate or a wire. A hound's is always the fox. */
static void draw_puzzle_aims(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0; i < game->enemy_count; i++) {
        int aim = game_aim(game, i), home = game->territories[i].home;
        struct look look = look_of_target(canvas, game->enemies[i].kind);
        if (game_enemy_type(game, i)->guards && home != aim && !game_is_occupied(game, home))
            draw_sign(view, canvas, home, look_of_home(canvas, game->enemies[i].kind).glyphs[0],
                      look.style);
        if (aim != game->state.fox.cell && aim != game->enemies[i].cell)
            draw_sign(view, canvas, aim, look.glyphs[0], look.style);
    }
}

void intentions_draw(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    for (int i = 0, guards = 0; i < game->enemy_count && guards < MOST_GUARDS; i++) {
        const struct enemy *enemy = &game->enemies[i];
        struct point place = grid_point(game->grid, enemy->cell);
        if (game_enemy_type(game, i)->guards && enemy_is_dangerous(enemy) &&
            point_distance(place, maze_view_nearest(view, place)) <= game->rules.sight) {
            draw_sight(view, canvas, i);
            guards++;
        }
    }
    if (!game->ruleset->has_minds) {
        draw_puzzle_aims(view, canvas);
        return;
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
