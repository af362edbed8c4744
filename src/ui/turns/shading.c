/* The fox is put on each cell of a fork in turn, and the game's own rules and planner are asked. */
#include "ui/turns/shading.h"

#include "base/memory.h"
#include "game/meddle.h"
#include "game/snapshot.h"

#include <math.h>
#include <stdlib.h>
#include <wctype.h>

enum { MOST_EXPANSIONS = 500000, WAY_COUNT = DIRECTION_PORTAL + 1, ROOMY_SIDE = 4 };

static int next_enemy(const struct maze_view *view, int first, bool anywhere)
{
    const struct game *game = view->game;
    struct point at;
    for (int i = first; i < game->enemy_count; i++)
        if (game->enemies[i].state != ENEMY_ASLEEP &&
            (anywhere ||
             maze_view_to_screen(view, grid_point(game->grid, game->enemies[i].cell), &at)))
            return i;
    return GAME_NO_ENEMY;
}

void shading_cycle(struct shading *shading, const struct maze_view *view)
{
    int enemy = next_enemy(view, shading->is_on ? shading->enemy + 1 : 0, false);
    if (enemy == GAME_NO_ENEMY && !shading->is_on)
        enemy = next_enemy(view, 0, true);
    shading_free(shading);
    *shading = (struct shading){enemy != GAME_NO_ENEMY, .enemy = enemy};
}

void shading_free(struct shading *shading)
{
    free(shading->replies);
}

/* Adds the search's expansions to `*work`. */
static struct reply reply_to(struct game *fork, int enemy, int cell, int64_t *work)
{
    struct plan queries[FORECAST_MAX_ENEMIES], *plan = queries;
    struct reply reply = {SHADING_NO_STEP, 0};
    if (!game_suppose_fox(fork, cell))
        return reply;
    const struct plan *end = queries + game_list_queries(fork, queries);
    while (plan < end && plan->hunter != enemy)
        plan++;
    if (plan == end)
        return reply;
    if (enemy_is_dangerous(&fork->enemies[enemy]) && game_watches(fork, enemy, cell))
        plan->to = cell; /* a guard looks before it plans */
    planner_plan(fork->planner, plan, 1);
    *work += plan->expanded;
    if (plan->next == plan->from)
        return reply;
    return (struct reply){forecast_way(fork->grid, plan->from, plan->next),
                          (int)lround(cost_in_steps(plan->cost))};
}

void shading_update(struct shading *shading, struct forecast *forecast, struct rect places)
{
    if (shading->replies && shading->hash == forecast->hash &&
        memcmp(&places, &shading->places, sizeof places) == 0)
        return;
    int count = places.width * places.height;
    shading->replies = memory_resize(shading->replies, count + 1, sizeof *shading->replies);
    shading->places = places;
    shading->hash = forecast->hash;
    struct game *fork = forecast->fork;
    game_restore(fork, forecast->snapshot);
    int64_t work = 0;
    int own_cell = fork->state.fox.cell; /* it may be a gate that shuts once the fox has left */
    struct reply own_reply = reply_to(fork, shading->enemy, own_cell, &work);
    for (int i = 0; i < count; i++) {
        int cell = grid_cell(fork->grid, places.x + i % places.width, places.y + i / places.width);
        shading->replies[i] = cell == own_cell         ? own_reply
                              : work < MOST_EXPANSIONS ? reply_to(fork, shading->enemy, cell, &work)
                                                       : (struct reply){SHADING_NO_STEP, 0};
    }
}

/* Walls lose their colours, which would compete with the shades. */
static void dim_walls(const struct maze_view *view, struct canvas *canvas)
{
    for (int y = view->area.y; y < view->area.y + view->area.height; y++)
        for (int x = view->area.x; x < view->area.x + view->area.width; x++) {
            struct canvas_cell *cell = canvas_cell_at(canvas, x, y);
            enum style *styles[] = {&cell->style, &cell->shade};
            for (size_t i = 0; i < COUNT_OF(styles); i++)
                if (*styles[i] >= STYLE_SCENERY && *styles[i] <= STYLE_LAST_SCENERY)
                    *styles[i] = (*styles[i] - STYLE_SCENERY) % SCENERY_COUNT == SCENERY_RIM
                                     ? STYLE_MUTED_RIM
                                     : STYLE_MUTED_WALL;
        }
}

/* Whether a glyph's tile starts with a digit, as a portal or a long number does. */
static bool starts_with_digit(const struct maze_view *view, struct canvas *canvas,
                              struct point place)
{
    struct point at;
    return !view->tile && maze_view_to_screen(view, place, &at) &&
           iswdigit((wint_t)canvas_cell_at(canvas, at.x, at.y)->glyph);
}

/*
 * With tints, only the cells that the enemy would step to need an arrow; without, all do. On a
 * small tile, a number would run into a thing's glyph, or a long one into its neighbour.
 */
static void draw_reply(const struct maze_view *view, struct canvas *canvas, struct point place,
                       struct reply reply, bool is_step, bool has_cost)
{
    bool tints = canvas->colours >= 256, is_small = view->tile < ROOMY_SIDE;
    int cell = grid_cell(view->game->grid, place.x, place.y);
    enum style style = (enum style)(STYLE_WAY + reply.way);
    wchar_t text[TILE_NOTE_SIZE] = {forecast_arrow(canvas, reply.way)};
    bool has_arrow = !tints || is_step,
         is_floor = tile_has(tile_kind_of(game_tile(view->game, cell)), TILE_IS_TERRAIN);
    if (has_cost && (is_floor || !is_small))
        swprintf(text + has_arrow, COUNT_OF(text) - 1, L"%*d", has_arrow || view->tile ? 1 : 2,
                 reply.cost % (!is_small   ? 1000
                               : has_arrow ? 10
                                           : 100));
    if (tints)
        maze_view_shade(view, canvas, place, style);
    bool is_crowded =
        is_floor ? is_small && reply.cost > 9 && (place.x + place.y) % 2 : view->tile <= ROOMY_SIDE;
    is_crowded |= starts_with_digit(view, canvas, (struct point){place.x + 1, place.y});
    if (!game_is_occupied(view->game, cell) && (has_arrow || (has_cost && !is_crowded)))
        maze_view_write(view, canvas, place,
                        (struct tile_note){text, tints ? STYLE_STRONG : style,
                                           .shade = tints ? style : STYLE_PLAIN});
}

void shading_draw(const struct shading *shading, const struct maze_view *view,
                  struct canvas *canvas)
{
    const struct grid *grid = view->game->grid;
    struct rect places = shading->places;
    int from = view->game->enemies[shading->enemy].cell;
    bool guards = game_enemy_type(view->game, shading->enemy)->guards &&
                  enemy_is_dangerous(&view->game->enemies[shading->enemy]);
    dim_walls(view, canvas);
    /* From the right, so that each number can see what follows it. */
    for (int i = places.width * places.height - 1; i >= 0; i--) {
        struct reply reply = shading->replies[i];
        struct point place = {places.x + i % places.width, places.y + i / places.width};
        int cell = grid_cell(grid, place.x, place.y);
        /* Out of a guard's sight, every cell would have the same cost. */
        bool has_cost = !guards || game_watches(view->game, shading->enemy, cell);
        if (reply.way != SHADING_NO_STEP && cell != from)
            draw_reply(view, canvas, place, reply,
                       cell == (reply.way == DIRECTION_PORTAL ? grid_twin(grid, from)
                                                              : from + grid->offsets[reply.way]),
                       has_cost);
    }
}

/* Returns its width. */
static int draw_key(const struct shading *shading, const struct game *game, struct canvas *canvas,
                    struct point at)
{
    static const char *const names[WAY_COUNT] = {"up", "right", "down", "left",  "",
                                                 "",   "",      "",     "portal"};
    unsigned ways = 0;
    for (int i = 0; i < shading->places.width * shading->places.height; i++)
        ways |= shading->replies[i].way == SHADING_NO_STEP ? 0 : 1U << shading->replies[i].way;
    int x = at.x + canvas_print(canvas, at.x, at.y, canvas->width, STYLE_PLAIN,
                                ways ? "Stand on a cell, and the %s goes "
                                     : "Wherever you stand, the %s has no step to take.",
                                tile_types[game->enemies[shading->enemy].kind].name);
    for (int way = 0; way < WAY_COUNT; way++) {
        if (!(ways >> way & 1))
            continue;
        enum style style = (enum style)(STYLE_WAY + way);
        int width = canvas_print(canvas, x, at.y, canvas->width,
                                 canvas->colours >= 256 ? STYLE_STRONG : style, " %lc%s ",
                                 (wint_t)forecast_arrow(canvas, way), names[way]);
        canvas_shade(canvas, (struct rect){x, at.y, width, 1}, style);
        x += width;
    }
    const char *costs = canvas->colours >= 256 ? " Numbers: its cost." : " Costs: last digit only.";
    if (ways && x - at.x + canvas_text_width(canvas, costs) <= canvas->width)
        x += canvas_text(canvas, x, at.y, canvas->width, STYLE_DIM, costs);
    return x - at.x;
}

void shading_draw_key(const struct shading *shading, const struct game *game, struct canvas *canvas,
                      int y)
{
    int width = draw_key(shading, game, canvas, (struct point){0, -1});
    draw_key(shading, game, canvas, (struct point){canvas_middle(canvas, width, 1).x, y});
}
