/* Works out who is in view, where between cells, on what and in whose company, for the painter. */
#include "ui/map/walkers.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/rules.h"
#include "ui/map/painter.h"

#include <stdlib.h>

/* The walkers in view, from the bottom up. */
struct cast {
    struct member {
        struct spot spot;
        struct walker walker;
    } *members;
    size_t count, capacity;
};

/* How a walker came to its cell. */
struct gait {
    int cell, previous, debt;
    struct point aside; /* how far from the cell it stands, in pixels */
};

/* A catcher stands back the way it came, so that it and the fox both show on their one cell. */
static struct point stand_back(const struct maze_view *view, const struct enemy *enemy)
{
    const struct game *game = view->game;
    bool caught = game->state.phase == PHASE_CAUGHT || game->state.phase == PHASE_LOST;
    if (!caught || enemy->cell != game->state.fox.cell)
        return (struct point){0, 0};
    struct point to = grid_point(game->grid, enemy->cell),
                 from = grid_point(game->grid, enemy->previous);
    if (enemy->previous == enemy->cell) { /* the fox walked into it */
        struct point fox = grid_point(game->grid, game->state.fox.previous);
        from = (struct point){2 * to.x - fox.x, 2 * to.y - fox.y};
    }
    int far = 2 * view->tile / 3;
    int down = clamp(from.y - to.y, -1, 1), across = from.x < to.x ? -1 : 1;
    return (struct point){down ? 0 : across * far, down * far};
}

/* A step is taken first and paid for afterwards, so a picture is drawn short of its cell by the
 * share that it still owes. */
static struct walker walker_of(struct spot spot, struct gait gait, struct look look)
{
    const struct game *game = spot.view->game;
    struct point to = spot.place, from = grid_point(game->grid, gait.previous);
    bool is_fox = look.sprite == TILE_PLAYER;
    int side = spot.view->tile, behind = 0;
    int cost = larger(game->grid->costs[gait.cell], 1);
    if (side && !spot.canvas->still && !game->ruleset->waits &&
        game->state.phase == PHASE_PLAYING && abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1)
        behind = clamp(gait.debt * side / (STEP_DEBT * cost), 0, side - 1);
    /* Going up or down, it looks toward the fox. */
    int ahead =
        to.x != from.x ? to.x - from.x : grid_point(game->grid, game->state.fox.cell).x - to.x;
    if (!is_fox && gait.aside.x)
        ahead = -gait.aside.x;
    int down = to.x == from.x && abs(to.y - from.y) == 1 ? to.y - from.y : 0;
    struct walker walker = {
        look, .two_steps = !is_fox && game->ruleset->counts_moves && game->rules.steps > 1,
        .shift = {(from.x - to.x) * behind + gait.aside.x, (from.y - to.y) * behind + gait.aside.y},
        .pose = {ahead < 0, 2 * behind >= side, .down = down}};
    char symbol = game_tile(game, gait.cell);
    if (symbol != '.' && 2 * behind <= side)
        walker.under = maze_view_look(spot.view, spot.canvas, symbol);
    return walker;
}

static void add_member(struct cast *cast, struct spot spot, struct walker walker)
{
    cast->members =
        memory_reserve(cast->members, &cast->capacity, cast->count + 1, sizeof *cast->members);
    cast->members[cast->count++] = (struct member){spot, walker};
}

/* The later of two on a cell takes the lead. */
static void join(struct walker *crowd, struct walker newcomer)
{
    newcomer.others = crowd->others + 1;
    newcomer.other = crowd->look;
    *crowd = newcomer;
}

/* Returns how far a catcher throws the fox aside. */
static struct point add_enemies(struct cast *cast, const struct maze_view *view,
                                struct canvas *canvas)
{
    const struct game *game = view->game;
    bool recovering = game->state.horn_left <= GAME_WARNING_TICKS;
    struct point thrown = {0, 0};
    /* For each place in view, the number from 1 of the member there. Zoomed out, a crowd is one. */
    struct rect window = view->zoom > ZOOM_TILES ? (struct rect){} : maze_view_window(view);
    int *numbers = memory_new((size_t)larger(window.width * window.height, 1), sizeof *numbers);
    /* The dangerous ones come last, so that they are the ones that show. */
    for (int dangerous = 0; dangerous < 2; dangerous++)
        for (int i = 0; i < game->enemy_count; i++) {
            const struct enemy *enemy = &game->enemies[i];
            struct spot spot;
            if (enemy_is_dangerous(enemy) != dangerous ||
                !spot_find(view, canvas, grid_point(game->grid, enemy->cell), &spot))
                continue;
            struct point back = stand_back(view, enemy);
            if (back.x || back.y)
                thrown = (struct point){-back.x / 2, -back.y / 2};
            struct walker walker =
                walker_of(spot, (struct gait){enemy->cell, enemy->previous, enemy->debt, back},
                          look_of_enemy(canvas, enemy, recovering));
            if (!rect_contains(window, spot.place)) {
                painter_of(view)->walker(spot, &walker);
                continue;
            }
            int *number =
                &numbers[(spot.place.y - window.y) * window.width + spot.place.x - window.x];
            if (*number && cast->members) {
                join(&cast->members[*number - 1].walker, walker);
            } else {
                add_member(cast, spot, walker);
                *number = (int)cast->count;
            }
        }
    free(numbers);
    return thrown;
}

void walkers_draw(const struct maze_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    const struct painter *painter = painter_of(view);
    const struct fox *fox = &game->state.fox;
    struct spot spot;
    for (int i = 0; i < game->state.standing_count; i++)
        if (spot_find(view, canvas, grid_point(game->grid, game->state.standing[i].cell), &spot))
            painter->thing(spot, look_of_barricade(canvas));
    struct cast cast = {};
    struct point thrown = add_enemies(&cast, view, canvas);
    if (spot_find(view, canvas, grid_point(game->grid, fox->cell), &spot)) {
        struct walker walker =
            walker_of(spot, (struct gait){fox->cell, fox->previous, fox->debt, thrown},
                      look_of_fox(canvas, &game->state));
        if (game_barricade_at(game, fox->cell))
            walker.under = look_of_barricade(canvas);
        add_member(&cast, spot, walker);
    }
    for (size_t i = 0; i < cast.count; i++)
        painter->make_room(cast.members[i].spot, &cast.members[i].walker);
    for (size_t i = 0; i < cast.count; i++)
        painter->walker(cast.members[i].spot, &cast.members[i].walker);
    free(cast.members);
}
