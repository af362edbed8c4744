/* The tile table, which the readers, the writer, the rules, the legend and the palette share. */
#ifndef LEVEL_TILE_H
#define LEVEL_TILE_H

#include <limits.h>
#include <stdint.h>
#include <wchar.h>

/* What a tile is and does. Other code asks for these, and does not list kinds. */
enum tile_trait {
    TILE_IS_SOLID = 1 << 0,    /* blocked for good */
    TILE_IS_TERRAIN = 1 << 1,  /* it has a cost and nothing more, so watch may paint it */
    TILE_IS_START = 1 << 2,    /* someone starts here, and in play it is floor */
    TILE_IS_ENEMY = 1 << 3,    /* it has a row in ai/enemy_types.c */
    TILE_IS_GOAL = 1 << 4,     /* the fox must be able to reach it */
    TILE_IS_TAKEN = 1 << 5,    /* it can be used up, which leaves floor */
    TILE_IS_GATE = 1 << 6,     /* blocked or open, the other way while the gates are swapped */
    TILE_IS_LOCKED = 1 << 7,   /* it lets in only a fox that holds the key of its letter */
    TILE_UNLOCKS = 1 << 8,     /* the fox takes the key of its letter */
    TILE_SWAPS_GATES = 1 << 9, /* when the fox steps onto it */
    TILE_CARRIES = 1 << 10,    /* to the other tile with its symbol */
    TILE_IS_PUSHED = 1 << 11,  /* by the fox, which leaves floor */
    TILE_IS_TRIPPED = 1 << 12, /* it swaps the gates when an enemy steps onto it */
    TILE_AFFECTS_MOVEMENT =
        TILE_IS_GATE | TILE_IS_LOCKED | TILE_UNLOCKS | TILE_SWAPS_GATES | TILE_CARRIES,
};

/*
 * Kind, first and last symbol, cost, name, meaning and traits. The order is the palette's; no
 * stored file depends on it.
 */
/* clang-format off */
#define TILE_TABLE(ROW) \
    ROW(TILE_VOID, '\0', '\0', 0, "void", "outside the map", TILE_IS_SOLID) \
    ROW(TILE_WALL, '#', '#', 0, "wall", "blocks everyone", TILE_IS_TERRAIN | TILE_IS_SOLID) \
    ROW(TILE_FLOOR, '.', '.', 1, "floor", "open ground", TILE_IS_TERRAIN) \
    ROW(TILE_MUD, ',', ',', 2, "mud", "costs 2, and slows a chase", TILE_IS_TERRAIN) \
    ROW(TILE_WATER, '~', '~', 4, "water", "costs 4, and slows a chase", TILE_IS_TERRAIN) \
    ROW(TILE_PLAYER, '@', '@', 1, "player", "where the fox starts", TILE_IS_START) \
    ROW(TILE_GEM, '*', '*', 1, "gem", "take them all to open the exit", \
        TILE_IS_GOAL | TILE_IS_TAKEN) \
    ROW(TILE_EXIT, '>', '>', 1, "exit", "opens once every gem is taken", TILE_IS_GOAL) \
    ROW(TILE_HOUND, 'H', 'H', 1, "hound", "aims at the fox", TILE_IS_START | TILE_IS_ENEMY) \
    ROW(TILE_LURCHER, 'L', 'L', 1, "lurcher", "aims ahead of the fox", \
        TILE_IS_START | TILE_IS_ENEMY) \
    ROW(TILE_FLANKER, 'F', 'F', 1, "flanker", "aims at the fox's way out", \
        TILE_IS_START | TILE_IS_ENEMY) \
    ROW(TILE_WARDEN, 'W', 'W', 1, "warden", "guards, and chases on sight", \
        TILE_IS_START | TILE_IS_ENEMY) \
    ROW(TILE_KEY, 'a', 'd', 1, "key", "opens the doors of its letter", \
        TILE_IS_TAKEN | TILE_UNLOCKS) \
    ROW(TILE_DOOR, 'A', 'D', 0, "door", "opens for good with its key", \
        TILE_IS_TAKEN | TILE_IS_LOCKED) \
    ROW(TILE_GATE_SHUT, '=', '=', 0, "shut gate", "opens when the gates swap", TILE_IS_GATE) \
    ROW(TILE_GATE_OPEN, '_', '_', 1, "open gate", "shuts when the gates swap", TILE_IS_GATE) \
    ROW(TILE_LEVER, '/', '/', 1, "lever", "swaps all gates", TILE_SWAPS_GATES) \
    ROW(TILE_TRIPWIRE, '^', '^', 1, "tripwire", "swaps all gates when an enemy steps on it", \
        TILE_IS_TRIPPED) \
    ROW(TILE_BALE, '$', '$', 0, "bale", "blocks everyone; the fox pushes it", TILE_IS_PUSHED) \
    ROW(TILE_PORTAL, '1', '9', 1, "portal", "leads to its twin", TILE_CARRIES) \
    ROW(TILE_HORN, '!', '!', 1, "horn", "makes enemies flee for a while", TILE_IS_TAKEN)

#define TILE_ENUMERATOR(kind, ...) kind,
enum tile_kind { TILE_TABLE(TILE_ENUMERATOR) TILE_KIND_COUNT };
/* clang-format on */

/* A tile is stored as its symbol: '#' for every wall, '.' for every floor, '\0' for void. */
struct tile_type {
    char first, last; /* its symbols: more than one for keys, doors and portals */
    uint8_t cost;     /* to enter at the start of a level, or 0 for blocked */
    uint16_t traits;  /* enum tile_trait */
    const char *name;
    const char *meaning;
};

extern const struct tile_type tile_types[TILE_KIND_COUNT];

/* The table by symbol, since whole maps are looked up in it. It is filled in before main(). */
extern uint8_t tile_kinds[UCHAR_MAX + 1];

/* The kind of a stored symbol; TILE_VOID for any other character. */
static inline enum tile_kind tile_kind_of(char symbol)
{
    return (enum tile_kind)tile_kinds[(unsigned char)symbol];
}

/* The stored symbol for a character of a .maze file, such as '#' for '|'; '\0' if it is no tile. */
char tile_from_character(wchar_t character);

/* Which key, door or portal a symbol is, from 0. */
static inline int tile_variant(char symbol)
{
    return symbol - tile_types[tile_kind_of(symbol)].first;
}

/* Whether a kind has any of these traits. */
static inline bool tile_has(enum tile_kind kind, unsigned traits)
{
    return tile_types[kind].traits & traits;
}

static inline bool tile_is_enemy(enum tile_kind kind)
{
    return tile_has(kind, TILE_IS_ENEMY);
}

/* Terrain that can be walked on, such as floor or mud. */
static inline bool tile_is_ground(enum tile_kind kind)
{
    return tile_has(kind, TILE_IS_TERRAIN) && tile_types[kind].cost;
}

/* What a step onto a tile means. The game, the solver's distances and the checker all ask here. */

/* What can hold someone back: the doors of each letter, from 0, and the gates. */
enum { LOCK_DOORS = 4, LOCK_GATES = LOCK_DOORS, LOCK_COUNT, LOCK_NONE = LOCK_COUNT };

/* The lock that keeps a tile shut, or LOCK_NONE. */
static inline int movement_lock(char symbol, bool gates_swapped)
{
    enum tile_kind kind = tile_kind_of(symbol);
    if (tile_has(kind, TILE_IS_GATE))
        return (tile_types[kind].cost > 0) == gates_swapped ? LOCK_GATES : LOCK_NONE;
    return tile_has(kind, TILE_IS_LOCKED) ? tile_variant(symbol) : LOCK_NONE;
}

/* In floor steps, or 0 if it is blocked. `unlocked` has a bit for each lock that does not count. */
static inline int movement_cost(char symbol, bool gates_swapped, unsigned unlocked)
{
    enum tile_kind kind = tile_kind_of(symbol);
    if (!tile_has(kind, TILE_IS_GATE | TILE_IS_LOCKED))
        return tile_types[kind].cost;
    return (int)((unlocked | 1U << LOCK_NONE) >> movement_lock(symbol, gates_swapped) & 1);
}

/* The bit of `unlocked` that the fox gains there, or 0. */
static inline unsigned movement_key(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_UNLOCKS) ? 1U << tile_variant(symbol) : 0;
}

/* Whether the fox's step swaps the gates. */
static inline bool movement_swaps_gates(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_SWAPS_GATES);
}

/* Whether a tile is bare floor, which takes a bale, or will be once its thing has gone. */
static inline bool movement_may_be_bare(char symbol)
{
    return symbol == '.' ||
           tile_has(tile_kind_of(symbol), TILE_IS_START | TILE_IS_TAKEN | TILE_IS_PUSHED);
}

/* Whether the fox's next step is to the tile's twin. */
static inline bool movement_carries(char symbol)
{
    return tile_has(tile_kind_of(symbol), TILE_CARRIES);
}

#endif
