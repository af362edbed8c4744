/* Games from text, played from scripts, for tests. At the default speed a step is five ticks. */
#ifndef SUPPORT_PLAYING_H
#define SUPPORT_PLAYING_H

#include "game/game.h"

/* The text of tests/game/everything.maze, a level with every tile and enemy. */
const char *playing_everything(void);

/* A level, and a game of one. Each is valid until the next call that makes either. */
const struct level *playing_level(const char *text);
struct game *playing_start(const char *text);
struct game *playing_start_with(const char *text, struct game_options options);

/* The command for one of "urdlbw": the directions, barricade and wait. None for anything else. */
enum game_command playing_command(char letter);

/* One tick for each letter, as above. Both return the events of all their ticks together. */
uint32_t playing_keys(struct game *game, const char *letters);
uint32_t playing_wait(struct game *game, int ticks);

/* For each letter, its tick and then ticks until the fox is ready to step again. */
uint32_t playing_steps(struct game *game, const char *letters);

/* Ticks until an event, and returns how many it took. Fails if that is over a minute. */
int playing_until(struct game *game, enum game_event event);

/* The target of an enemy's plan on the last tick. Fails if it made none. */
int playing_target(const struct game *game, int enemy);

#define HAS(events, event) (((events) >> (event) & 1) != 0)
#define CELL(game, x, y) grid_cell((game)->grid, x, y)

#define assert_cell(game, cell, expected_x, expected_y)                                            \
    do {                                                                                           \
        assert_int_equal(grid_point((game)->grid, cell).x, expected_x);                            \
        assert_int_equal(grid_point((game)->grid, cell).y, expected_y);                            \
    } while (0)

#define assert_fox_at(played, x, y)                                                                \
    do {                                                                                           \
        const struct game *checked = (played);                                                     \
        assert_cell(checked, checked->state.fox.cell, x, y);                                       \
    } while (0)

#endif
