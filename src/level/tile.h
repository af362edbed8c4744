/* The tile table, which the readers, the writer, the rules, the legend and the palette share. */
#ifndef LEVEL_TILE_H
#define LEVEL_TILE_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <wchar.h>

enum tile_kind {
    TILE_VOID, /* past a row's end: blocked, and drawn as nothing */
    TILE_WALL,
    TILE_FLOOR,
    TILE_MUD,
    TILE_WATER,
    TILE_PLAYER,
    TILE_GEM,
    TILE_EXIT,
    TILE_HOUND,
    TILE_LURCHER,
    TILE_FLANKER,
    TILE_WARDEN,
    TILE_KEY,
    TILE_DOOR,
    TILE_GATE_SHUT,
    TILE_GATE_OPEN,
    TILE_LEVER,
    TILE_PORTAL,
    TILE_HORN,
    TILE_KIND_COUNT,
};

/* A tile is stored as its symbol: '#' for every wall, '.' for every floor, '\0' for void. */
struct tile_type {
    char first, last; /* its symbols: more than one for keys, doors and portals */
    uint8_t cost;     /* to enter at the start of a level, or 0 for blocked */
    const char *name;
    const char *meaning;
};

extern const struct tile_type tile_types[TILE_KIND_COUNT];
extern const uint8_t tile_kinds[UCHAR_MAX + 1];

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

static inline bool tile_is_enemy(enum tile_kind kind)
{
    return kind >= TILE_HOUND && kind <= TILE_WARDEN;
}

#endif
