/* Changes to the map at set ticks, which give a planner something to repair. */
#ifndef GAME_EDIT_LIST_H
#define GAME_EDIT_LIST_H

#include "base/error.h"
#include "grid/grid.h"

struct timed_edit {
    int64_t tick; /* it is made just before this one, from 1 */
    int cell;
    char symbol; /* as for game_set_tile() */
};

/* In order of time. The caller frees `items`. */
struct edit_list {
    struct timed_edit *items;
    size_t count, capacity;
};

/* Reads text such as "5:3,4=# 20:3,4=.", or NULL for none. False, with the cause and no items. */
bool edit_list_read(struct edit_list *list, const char *text, const struct grid *grid,
                    struct error *error);

/* Says why game_set_tile() refused an edit, and returns false. */
bool edit_list_refuse(const struct timed_edit *edit, const struct grid *grid, struct error *error);

#endif
