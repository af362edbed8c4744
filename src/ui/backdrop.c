#include "ui/backdrop.h"

#include "base/clock.h"
#include "level/generate.h"
#include "ui/maze_view.h"

enum { WIDEST = 79, TALLEST = 41, DIFFICULTY = 4, FORESIGHT_MS = 600, SPEED = 100 };

void backdrop_clear(struct backdrop *backdrop)
{
    if (backdrop->autopilot)
        autopilot_free(backdrop->autopilot);
    if (backdrop->game)
        game_free(backdrop->game);
    *backdrop = (struct backdrop){0};
}

static int odd_side(int room, int most)
{
    return room < GENERATE_MIN_SIDE ? GENERATE_MIN_SIDE : room > most ? most : (room - 1) | 1;
}

static void start(struct backdrop *backdrop, int width, int height)
{
    backdrop_clear(backdrop);
    int64_t now = clock_now();
    struct level *level =
        level_generate((struct recipe){GENERATE_ARENA, width, height, (uint64_t)now, DIFFICULTY});
    level->numbers[LEVEL_RELEASE] /= 4;
    struct error error;
    backdrop->game = game_new(level, (struct game_options){.endless = true}, &error);
    backdrop->pace = pace_start(SPEED, now);
    backdrop->pace.due += backdrop->pace.period;
    level_free(level);
}

void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas, struct rect area)
{
    int width = odd_side(area.width / 2, WIDEST), height = odd_side(area.height, TALLEST);
    const struct game *game = backdrop->game;
    if (!game || game->level->width != width || game->level->height != height ||
        game->state.gems_left == 0)
        start(backdrop, width, height);
    game = backdrop->game;
    area.x += (area.width / 2 - width) % 2;
    struct maze_view view = {area, game->level, .game = game};
    maze_view_pan(&view, 0, 0);
    maze_view_draw(&view, canvas);

    /* The walls stand back, so that the menu comes first. */
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].style == STYLE_WALL)
            canvas->cells[i].style = STYLE_FLOOR;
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
    return backdrop->game->events != 0;
}
