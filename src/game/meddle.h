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

/* Puts the fox anywhere that it could stand, a barricade included, facing as it does. */
bool game_suppose_fox(struct game *fork, int cell);

/* Before the first tick, has the enemies move in another order: a list of their present numbers. */
void game_reorder_enemies(struct game *game, const int *order);

/* What a player makes of the pack, rightly or not. */
struct supposition {
    int enemy_pace;
    bool all_are_hounds; /* guards apart, each runs straight at the fox */
};

/* Makes a fork that has just been restored go by a guess, and catch nobody for some ticks. */
void game_suppose(struct game *fork, struct supposition guess, int safe_ticks);

/* Replaces `game->planner`, so observe it anew. False, with the cause and no change, if refused. */
bool game_set_planner(struct game *game, struct planner_settings settings, struct error *error);

/* The present state as a level, for the caller to free. */
struct level *game_export(const struct game *game);

/* A change to the map at a set tick, which gives a planner something to repair. */
struct timed_edit {
    int64_t tick; /* it is made just before this one, from 1 */
    int cell;
    char symbol; /* as for game_set_tile() */
};

/* In order of time. The caller frees `items`. */
struct edit_list {
    struct timed_edit *items;
    size_t count, capacity;
    size_t made; /* the first so many have been applied */
};

/* Reads text such as "5:3,4=# 20:3,4=.", or NULL for none. False, with the cause and no items. */
bool edit_list_read(struct edit_list *list, const char *text, const struct grid *grid,
                    struct error *error);

/* 0 for an empty list. */
int64_t edit_list_last_tick(const struct edit_list *list);

/* Whether any is still to be made before the game's next tick. */
bool edit_list_is_due(const struct edit_list *list, const struct game *game);

/* Makes all that are due. False, with the cause, at one that the game refuses. */
bool edit_list_apply(struct edit_list *list, struct game *game, struct error *error);

#endif
