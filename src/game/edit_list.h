/* Changes to the map at set ticks, which give a planner something to repair. */
#ifndef GAME_EDIT_LIST_H
#define GAME_EDIT_LIST_H

#include "base/error.h"
#include "game/game.h"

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
