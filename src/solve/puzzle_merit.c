#include "solve/puzzle_merit.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>

enum {
    FOR_A_MOVE = 12,
    FOR_A_TURNABOUT = 12,
    FOR_A_CHANGE = 3,
    FOR_TWICE_THE_STATES = 6,
    AGAINST_A_REPEAT = 8,
    AGAINST_A_WAIT = 8,
    AGAINST_A_DULL_MOVE = 9,
    AGAINST_TWICE_THE_WAYS = 4,
    AGAINST_A_CELL = 1,
    AGAINST_A_STUB = 7,
    AGAINST_A_PINCH = 2,

    PATIENCE = 5, /* moves in a row in which nothing need happen */
    CHANGES = 1 << GAME_EVENT_PUSHED | 1 << GAME_EVENT_GATES | 1 << GAME_EVENT_GEM,
};

struct story {
    int turnabouts, changes, repeats, waits, dull_moves;
};

/* Whether an enemy is now nearer to where it stood two moves ago than it was one move ago. */
static bool turns_about(const struct game *game, int enemy, int trail[2])
{
    int cell = game->enemies[enemy].cell, last = trail[0], older = trail[1];
    if (cell == last)
        return false;
    trail[0] = cell;
    trail[1] = last;
    return grid_cells_apart(game->grid, older, cell) < grid_cells_apart(game->grid, older, last);
}

static struct story play_through(struct game *game, const struct puzzle_answer *win)
{
    struct story story = {0};
    int(*trails)[2] = memory_new(game->enemy_count + 1, sizeof *trails);
    for (int enemy = 0; enemy < game->enemy_count; enemy++)
        trails[enemy][0] = trails[enemy][1] = game->enemies[enemy].cell;
    int(*uses)[COMMAND_COUNT] = memory_new(game->grid->cell_count, sizeof *uses);

    for (int i = 0, quiet = 0; i < win->command_count; i++) {
        enum game_command command = (enum game_command)win->commands[i];
        story.repeats += uses[game->state.fox.cell][command]++;
        story.waits += command == COMMAND_WAIT;
        game_tick(game, command);
        bool changes = game->events & CHANGES, turns = false;
        for (int enemy = 0; enemy < game->enemy_count; enemy++)
            turns |= turns_about(game, enemy, trails[enemy]);
        story.changes += changes;
        story.turnabouts += turns;
        /* A quiet walk is twice as dull with nobody in pursuit. */
        int dullness = game_happened(game, GAME_EVENT_ENEMY_MOVED) ? 1 : 2;
        quiet = changes || turns ? 0 : quiet + dullness;
        story.dull_moves += quiet > PATIENCE ? dullness : 0;
    }
    free(uses);
    free(trails);
    return story;
}

static bool is_open(const struct level *level, int x, int y)
{
    return !tile_has(tile_kind_of(level_tile(level, x, y)), TILE_IS_SOLID);
}

/* A stub is an empty dead end. A pinch, where cells touch at a corner, only looks like a way. */
static int clutter(const struct level *level)
{
    int total = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            bool here = is_open(level, x, y), right = is_open(level, x + 1, y);
            bool pinched = here != right && here == is_open(level, x + 1, y + 1) &&
                           right == is_open(level, x, y + 1);
            bool stub =
                level_tile(level, x, y) == '.' && level_ways_out(level, (struct point){x, y}) < 2;
            total += AGAINST_A_CELL * here + AGAINST_A_PINCH * pinched + AGAINST_A_STUB * stub;
        }
    }
    return total;
}

static int doublings(int count)
{
    return 31 - __builtin_clz((unsigned)count);
}

int puzzle_merit(const struct level *level, const struct puzzle_answer *win, int wanted_moves)
{
    struct error error;
    struct game *game = game_new(level, (struct game_options){0}, &error);
    game_plan_lazily(game, true);
    struct story story = play_through(game, win);
    game_free(game);
    return FOR_A_MOVE * (wanted_moves - abs(win->moves - wanted_moves)) +
           FOR_A_TURNABOUT * smaller(story.turnabouts, 1 + win->moves / 7) +
           FOR_A_CHANGE * smaller(story.changes, win->moves / 3) +
           FOR_TWICE_THE_STATES * doublings(win->states) - AGAINST_A_REPEAT * story.repeats -
           AGAINST_A_WAIT * larger(0, story.waits - 1) - AGAINST_A_DULL_MOVE * story.dull_moves -
           AGAINST_TWICE_THE_WAYS * doublings(win->ways) - clutter(level);
}

const char *puzzle_stand_ins(char piece)
{
    bool blocks = tile_has(tile_kind_of(piece), TILE_IS_GATE | TILE_IS_PUSHED | TILE_IS_LOCKED);
    return blocks ? "#." : ".";
}
