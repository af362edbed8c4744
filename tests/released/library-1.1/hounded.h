/*
 * libhounded: cheapest routes on a grid, for hunters that ask again on every tick while they, their
 * targets and the map change.
 *
 * Nothing here prints, exits or keeps global state. One map serves one thread at a time, and
 * separate maps can serve separate threads.
 */
#ifndef HOUNDED_H
#define HOUNDED_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { HOUNDED_MAX_SIDE = 4096, HOUNDED_MAX_COST = 255, HOUNDED_MAX_PORTALS = 9 };

/* What a call returns when it fails. The map can still be used after either. */
enum {
    HOUNDED_BAD_ARGUMENT = -1, /* nothing was changed */
    HOUNDED_NO_MEMORY = -2     /* no cost was changed, but latest routes may be lost */
};

struct hounded_map;

/* From 0, 0 at the top left. */
struct hounded_point {
    int x, y;
};

struct hounded_query {
    int hunter; /* any number from 0 that the caller keeps for one chaser */
    struct hounded_point from, to;
    double cost;               /* the answer: in floor steps, negative for no route */
    struct hounded_point next; /* the answer: the first step, or `from` */
};

/* Two cells that are one straight step apart, both ways. No cell can be in two portals. */
struct hounded_portal {
    struct hounded_point first, second;
};

/* As realloc(), except that a size of 0 frees the block. */
typedef void *hounded_allocator(void *context, void *block, size_t size);

/* Zero the fields that you do not need. Nothing that they point to is kept, but for `context`. */
struct hounded_options {
    int width, height;
    const unsigned char *costs; /* to enter each cell, in reading order: 0 blocks */
    int moves;                  /* 4 or 8; a diagonal needs both cells beside it open */
    const struct hounded_portal *portals;
    int portal_count;
    hounded_allocator *allocate; /* NULL for the C library's */
    void *context;               /* for `allocate` */
};

/* Makes a map and measures it, which takes as long as several searches. NULL on failure. */
struct hounded_map *hounded_map_new(int width, int height, const unsigned char *costs, int moves);

/* The same with portals or an allocator. Returns 0, or an error and sets `*map` to NULL. */
int hounded_map_create(const struct hounded_options *options, struct hounded_map **map);

/* Takes NULL. */
void hounded_map_free(struct hounded_map *map);

/* Returns 0 or an error. The work that a change makes falls in the next hounded_plan(). */
int hounded_map_set_cost(struct hounded_map *map, struct hounded_point cell, int cost);

/*
 * Answers one tick's queries, at most one for each hunter. A blocked end has no route, and an end
 * off the map is a bad argument. Returns 0, or an error and leaves the queries as they were.
 */
int hounded_plan(struct hounded_map *map, struct hounded_query *queries, int count);

/*
 * The length in cells of a hunter's latest route, ends included; at most `capacity` are written.
 * It is 0 if there was no route. A hunter that has had no answer is a bad argument.
 */
int hounded_route(struct hounded_map *map, int hunter, struct hounded_point *cells, int capacity);

/* Lets the next new hunter take over the memory of one that is gone. Returns 0 or an error. */
int hounded_forget(struct hounded_map *map, int hunter);

#ifdef __cplusplus
}
#endif

#endif
