#include "ui/menus/backdrop.h"

#include "base/clock.h"
#include "level/generate/generate.h"

#include <string.h>

enum {
    WIDEST = 79,
    TALLEST = 41,
    DIFFICULTY = 6,
    FORESIGHT_MS = 600,
    SPEED = 100,
    ENEMY_SPEED = 70
};

void backdrop_clear(struct backdrop *backdrop)
{
    autopilot_free(backdrop->autopilot);
    game_free(backdrop->game);
    ground_cache_free(&backdrop->ground);
    *backdrop = (struct backdrop){0};
}

static int odd_side(int room, int most)
{
    return room < GENERATE_MIN_SIDE ? GENERATE_MIN_SIDE : room > most ? most : (room - 1) | 1;
}

/* Blanks the tiles of `hole`, and runs a path round them that joins whatever they cut. */
static void cut_hole(struct level *level, struct rect hole)
{
    struct rect ring = {hole.x - 1, hole.y - 1, hole.width + 2, hole.height + 2};
    if (ring.x < 1 || ring.y < 1 || ring.x + ring.width >= level->width ||
        ring.y + ring.height >= level->height)
        return;
    for (int y = ring.y; y < ring.y + ring.height; y++)
        for (int x = ring.x; x < ring.x + ring.width; x++) {
            char *tile = &level->tiles[y * level->width + x];
            if (rect_contains(hole, (struct point){x, y}))
                *tile = '\0';
            else if (*tile == '#')
                *tile = '.';
        }
}

/* Leaves only walls, gems and floor, then stands the fox and a pack in the corners. */
static void place_chase(struct level *level)
{
    struct rect inside = {1, 1, level->width - 2, level->height - 2};
    for (int i = 0; i < level->width * level->height; i++)
        if (!rect_contains(inside, (struct point){i % level->width, i / level->width}))
            level->tiles[i] = '#';
        else if (!strchr("#*", level->tiles[i]))
            level->tiles[i] = '.';
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? level->width - 2 : 1, y = corner & 2 ? level->height - 2 : 1;
        level->tiles[y * level->width + x] = "@LHF"[corner];
    }
    level->numbers[LEVEL_RELEASE] = level->numbers[LEVEL_SCATTER] = 0;
    level->numbers[LEVEL_ENEMY_SPEED] = ENEMY_SPEED;
}

static struct maze_view view_of(const struct level *level, struct rect area)
{
    area.x += (area.width / 2 - level->width) % 2;
    struct maze_view view = {area, .level = level};
    maze_view_centre(&view, (struct point){level->width / 2, level->height / 2});
    return view;
}

static void start(struct backdrop *backdrop, struct recipe recipe, struct rect area,
                  struct rect panel)
{
    backdrop_clear(backdrop);
    struct level *level = level_generate(recipe);
    struct maze_view view = view_of(level, area);
    struct point first, last;
    maze_view_to_place(&view, (struct point){panel.x, panel.y}, &first);
    maze_view_to_place(&view, (struct point){panel.x + panel.width - 1, panel.y + panel.height - 1},
                       &last);
    cut_hole(level, (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
    place_chase(level);
    struct error error;
    backdrop->game = game_new(level, (struct game_options){.sandbox = true}, &error);
    backdrop->panel = panel;
    backdrop->pace = pace_start(SPEED, clock_now());
    backdrop->pace.due += backdrop->pace.period;
    level_free(level);
}

void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas, struct rect area,
                   struct rect panel)
{
    struct recipe recipe = {GENERATE_BRAID, odd_side(area.width / 2, WIDEST),
                            odd_side(area.height, TALLEST), (uint64_t)clock_now(), DIFFICULTY};
    /* The outer wall may lie off the screen, to leave room for a path round the panel. */
    if (recipe.height < panel.height + 4 && area.height >= panel.height + 2)
        recipe.height = (panel.height + 4) | 1;
    const struct game *game = backdrop->game;
    if (!game || game->level->width != recipe.width || game->level->height != recipe.height ||
        memcmp(&panel, &backdrop->panel, sizeof panel) != 0)
        start(backdrop, recipe, area, panel);
    struct maze_view view = view_of(backdrop->game->level, area);
    view.game = backdrop->game;
    view.ground = &backdrop->ground;
    maze_view_draw(&view, canvas);

    /* The walls are dimmed and the floor is bare, so that the menu stands out. */
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct canvas_cell *cell = &canvas->cells[i];
        if (cell->finish == FINISH_BLOCKS) {
            *cell = (struct canvas_cell){L' ', .shade = STYLE_GROUND};
            continue;
        }
        if (cell->style == STYLE_WALL || cell->style >= STYLE_SCENERY)
            cell->style = STYLE_FLOOR;
        cell->shade = STYLE_PLAIN;
    }
}

int64_t backdrop_deadline(const struct backdrop *backdrop)
{
    return backdrop->game ? pace_deadline(&backdrop->pace) : clock_now();
}

bool backdrop_advance(struct backdrop *backdrop)
{
    enum game_command unused;
    if (!backdrop->game || !pace_take(&backdrop->pace, clock_now(), &unused))
        return !backdrop->game;
    if (!backdrop->autopilot)
        backdrop->autopilot =
            autopilot_new(backdrop->game, (struct autopilot_options){.foresight_ms = FORESIGHT_MS});
    game_tick(backdrop->game, autopilot_command(backdrop->autopilot));
    if (game_happened(backdrop->game, GAME_EVENT_GEM) && backdrop->game->state.gems_left == 0)
        backdrop->panel = (struct rect){0}; /* so the next frame starts afresh */
    return backdrop->game->events != 0;
}
