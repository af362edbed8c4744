/* Changes from outside the rules, made between ticks. Each leaves the game with no plans. */
#ifndef GAME_MEDDLE_H
#define GAME_MEDDLE_H

#include "game/game.h"

/*
 * Lays wall, floor, mud or water over whatever a cell holds. False, with no change, for any other
 * symbol, on a portal or a bale, and for a wall under someone.
 */
bool game_set_tile(struct game *game, int cell, char symbol);

/* As a lever does. */
void game_swap_gates(struct game *game);

/* False, with no change, if the cell is blocked. */
bool game_move_fox(struct game *game, int cell);
bool game_move_enemy(struct game *game, int enemy, int cell);

/* Replaces `game->planner`, so observe it anew. False, with the cause and no change, if refused. */
bool game_set_planner(struct game *game, struct planner_settings settings, struct error *error);

/* The present state as a level, for the caller to free. */
struct level *game_export(const struct game *game);

#endif
