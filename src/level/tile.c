/* The rows of the tile table, and its index by symbol. */
#include "level/tile.h"

#define TILE_TYPE(kind, first, last, cost, name, meaning, traits)                                  \
    [kind] = {first, last, cost, traits, name, meaning},
const struct tile_type tile_types[TILE_KIND_COUNT] = {TILE_TABLE(TILE_TYPE)};

uint8_t tile_kinds[UCHAR_MAX + 1];

[[gnu::constructor]] static void index_symbols(void)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++)
        for (char symbol = tile_types[kind].first; symbol <= tile_types[kind].last; symbol++)
            tile_kinds[(unsigned char)symbol] = (uint8_t)kind;
}

char tile_from_character(wchar_t character)
{
    enum { NO_BREAK_SPACE = 0xa0, FULL_BLOCK = 0x2588 };
    if (character == '+' || character == '-' || character == '|' || character == FULL_BLOCK)
        return '#';
    if (character == ' ' || character == NO_BREAK_SPACE)
        return '.';
    return character > 0 && character < 0x80 && tile_kinds[character] ? (char)character : '\0';
}
