/*
 * The fox can retrace any walk that ends off a lever, so the only place where it can be stuck is on
 * a lever, or on a block of them, with every side shut. Each step within a block swaps the gates,
 * so they stand one way on the block's "black" cells and the other way on its "white" ones, as on a
 * chessboard. A block is therefore in one of two phases, each with its own ways out.
 */
#include "level/gate_check.h"

#include "base/memory.h"
#include "level/reach.h"

#include <stdlib.h>
#include <string.h>

enum { KEY_SETS = 1 << LOCK_DOORS };

/* What a fox keeps off, so that it does not win on its way to the lever. */
enum shunned { SHUN_EXITS, SHUN_FIRST_GEM, SHUN_LAST_GEM, SHUN_COUNT };

/* A block of levers that has no way out in one phase, unless the fox holds one of `keys`. */
struct snare {
    size_t first, end; /* in the list of levers */
    int phase;
    unsigned keys;
    bool is_reported;
};

struct snares {
    struct int_list levers; /* block by block */
    struct snare *items;
    size_t count, capacity;
};

static struct point place_of(const struct level *level, int cell)
{
    return (struct point){cell % level->width, cell / level->width};
}

/* Whether the gates are swapped while the fox stands on a lever of a block. */
static bool is_swapped_on(struct point lever, int phase)
{
    return (lever.x + lever.y + phase) % 2;
}

/* Fills in the keys that would let the fox out. False if it needs none. */
static bool is_shut(const struct level *level, const struct int_list *levers, struct snare *snare)
{
    for (size_t i = snare->first; i < snare->end; i++) {
        struct point lever = place_of(level, levers->items[i]);
        for (int side = 0; side < 4; side++) {
            char symbol = level_at(level, level_step(lever, side, 1));
            int lock = movement_lock(symbol, is_swapped_on(lever, snare->phase));
            if (lock < LOCK_DOORS)
                snare->keys |= 1U << lock;
            else if (lock == LOCK_NONE && !movement_swaps_gates(symbol) &&
                     !tile_has(tile_kind_of(symbol), TILE_IS_SOLID))
                return false;
        }
    }
    return true;
}

/* Moves the block that has this cell from `unlisted` to the list. */
static void list_block(struct level *unlisted, int cell, struct int_list *levers)
{
    size_t next = levers->count;
    unlisted->tiles[cell] = '.';
    for (int_list_add(levers, cell); next < levers->count; next++) {
        for (int side = 0; side < 4; side++) {
            struct point place = level_step(place_of(unlisted, levers->items[next]), side, 1);
            if (movement_swaps_gates(level_at(unlisted, place))) {
                level_set(unlisted, place, '.');
                int_list_add(levers, place.y * unlisted->width + place.x);
            }
        }
    }
}

static struct snares find_snares(const struct level *level)
{
    struct snares snares = {0};
    struct level *unlisted = level_copy(level);
    const char *tile = unlisted->tiles, *end = tile + level->width * level->height;
    while ((tile = memchr(tile, tile_types[TILE_LEVER].first, (size_t)(end - tile)))) {
        size_t first = snares.levers.count;
        list_block(unlisted, (int)(tile - unlisted->tiles), &snares.levers);
        for (int phase = 0; phase < 2; phase++) {
            struct snare snare = {first, snares.levers.count, .phase = phase};
            if (!is_shut(level, &snares.levers, &snare))
                continue;
            snares.items =
                memory_reserve(snares.items, &snares.capacity, snares.count + 1, sizeof snare);
            snares.items[snares.count++] = snare;
        }
    }
    level_free(unlisted);
    return snares;
}

/*
 * The level with walls for its bales, some keys and what is shunned, so that any walk on it is a
 * real one that takes none of those keys and does not win. NULL if it has nothing of that to shun.
 */
static struct level *wall_off(const struct level *level, unsigned keys, enum shunned shunned)
{
    struct level *walled = level_copy(level);
    char *goal = NULL;
    for (char *tile = walled->tiles; tile < walled->tiles + level->width * level->height; tile++) {
        enum tile_kind kind = tile_kind_of(*tile);
        bool is_shunned = kind == (shunned == SHUN_EXITS ? TILE_EXIT : TILE_GEM);
        if (is_shunned && !(goal && shunned == SHUN_FIRST_GEM))
            goal = tile;
        if (tile_has(kind, TILE_IS_PUSHED) || (movement_key(*tile) & keys) ||
            (is_shunned && kind == TILE_EXIT))
            *tile = '#';
    }
    if (goal) {
        *goal = '#';
        return walled;
    }
    level_free(walled);
    return NULL;
}

static void warn_if_entered(const struct level *level, const struct reach *reach,
                            const struct int_list *levers, struct snare *snare,
                            struct findings *findings)
{
    for (size_t i = snare->first; i < snare->end && !snare->is_reported; i++) {
        struct point lever = place_of(level, levers->items[i]);
        snare->is_reported = reach_enters(reach, lever, !is_swapped_on(lever, snare->phase));
        if (snare->is_reported)
            findings_warn(findings, position_on_map(lever),
                          "this lever can seal the fox in for good%s, away from every win; leave "
                          "floor beside it to step off onto",
                          snare->keys ? " while it lacks a key" : "");
    }
}

static void check_levers(const struct level *level, struct point start, struct findings *findings)
{
    struct snares snares = find_snares(level);
    for (int trial = 0; trial < KEY_SETS * SHUN_COUNT; trial++) {
        unsigned keys = (unsigned)trial / SHUN_COUNT;
        struct level *walled = NULL;
        struct reach *reach = NULL;
        for (size_t i = 0; i < snares.count; i++) {
            struct snare *snare = &snares.items[i];
            if (snare->keys != keys || snare->is_reported)
                continue;
            if (!walled && !(walled = wall_off(level, keys, (enum shunned)(trial % SHUN_COUNT))))
                break;
            reach = reach ? reach : reach_new(walled, start);
            warn_if_entered(level, reach, &snares.levers, snare, findings);
        }
        reach_free(reach);
        level_free(walled);
    }
    free(snares.items);
    free(snares.levers.items);
}

/*
 * In turn-based play time passes in whole steps. If a step lasts an even number of the timer's
 * periods, the fox always finds the gates as it left them. Otherwise some number of waits will do.
 */
static void check_timer(const struct level *level, struct point start, struct findings *findings)
{
    int64_t period =
        ((int64_t)level->numbers[LEVEL_GATE_TIMER] * GAME_TICKS_PER_SECOND + 500) / 1000;
    if ((int64_t)1000 * GAME_TICKS_PER_SECOND % (2 * period * level->numbers[LEVEL_SPEED]))
        return;
    struct level untimed = *level;
    untimed.numbers[LEVEL_GATE_TIMER] = 0;
    struct reach *reach = reach_new(&untimed, start);
    if (!reach_has_goals(reach))
        findings_warn(findings, position_on_map(reach_stopped_at(reach, LOCK_GATES)),
                      "only real-time play can win: in turn-based play the timer has always shut "
                      "this gate again by the next step; change gate-timer or speed");
    reach_free(reach);
}

void gate_check(const struct level *level, struct point start, struct findings *findings)
{
    struct point place;
    if (level->numbers[LEVEL_GATE_TIMER])
        check_timer(level, start, findings);
    else if (level_find(level, TILE_LEVER, &place) && !level_find(level, TILE_TRIPWIRE, &place))
        check_levers(level, start, findings);
}
