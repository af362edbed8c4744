#include "level/tile.h"

const struct tile_type tile_types[TILE_KIND_COUNT] = {
    [TILE_VOID] = {'\0', '\0', 0, "void", "outside the map"},
    [TILE_WALL] = {'#', '#', 0, "wall", "blocks everyone"},
    [TILE_FLOOR] = {'.', '.', 1, "floor", "open ground"},
    [TILE_MUD] = {',', ',', 2, "mud", "takes twice as long to cross"},
    [TILE_WATER] = {'~', '~', 4, "water", "takes four times as long to cross"},
    [TILE_PLAYER] = {'@', '@', 1, "player", "where the fox starts"},
    [TILE_GEM] = {'*', '*', 1, "gem", "take them all to open the exit"},
    [TILE_EXIT] = {'>', '>', 1, "exit", "opens once every gem is taken"},
    [TILE_HOUND] = {'H', 'H', 1, "hound", "aims at the fox"},
    [TILE_LURCHER] = {'L', 'L', 1, "lurcher", "aims ahead of the fox"},
    [TILE_FLANKER] = {'F', 'F', 1, "flanker", "aims at the fox's way out"},
    [TILE_WARDEN] = {'W', 'W', 1, "warden", "guards, and chases on sight"},
    [TILE_KEY] = {'a', 'd', 1, "key", "opens the doors of its letter"},
    [TILE_DOOR] = {'A', 'D', 0, "door", "opens for good with its key"},
    [TILE_GATE_SHUT] = {'=', '=', 0, "shut gate", "opened by a lever or the timer"},
    [TILE_GATE_OPEN] = {'_', '_', 1, "open gate", "shut by a lever or the timer"},
    [TILE_LEVER] = {'/', '/', 1, "lever", "swaps all gates"},
    [TILE_PORTAL] = {'1', '9', 1, "portal", "leads to its twin"},
    [TILE_HORN] = {'!', '!', 1, "horn", "makes enemies flee for a while"},
};

/* The table above turned round, because whole maps are looked up in it. A test holds them equal. */
const uint8_t tile_kinds[UCHAR_MAX + 1] = {
    ['#'] = TILE_WALL,      ['.'] = TILE_FLOOR,   [','] = TILE_MUD,    ['~'] = TILE_WATER,
    ['@'] = TILE_PLAYER,    ['*'] = TILE_GEM,     ['>'] = TILE_EXIT,   ['H'] = TILE_HOUND,
    ['L'] = TILE_LURCHER,   ['F'] = TILE_FLANKER, ['W'] = TILE_WARDEN, ['a'] = TILE_KEY,
    ['b'] = TILE_KEY,       ['c'] = TILE_KEY,     ['d'] = TILE_KEY,    ['A'] = TILE_DOOR,
    ['B'] = TILE_DOOR,      ['C'] = TILE_DOOR,    ['D'] = TILE_DOOR,   ['='] = TILE_GATE_SHUT,
    ['_'] = TILE_GATE_OPEN, ['/'] = TILE_LEVER,   ['1'] = TILE_PORTAL, ['2'] = TILE_PORTAL,
    ['3'] = TILE_PORTAL,    ['4'] = TILE_PORTAL,  ['5'] = TILE_PORTAL, ['6'] = TILE_PORTAL,
    ['7'] = TILE_PORTAL,    ['8'] = TILE_PORTAL,  ['9'] = TILE_PORTAL, ['!'] = TILE_HORN,
};

char tile_from_character(wchar_t character)
{
    enum { NO_BREAK_SPACE = 0xa0, FULL_BLOCK = 0x2588 };
    if (character == '+' || character == '-' || character == '|' || character == FULL_BLOCK)
        return '#';
    if (character == ' ' || character == NO_BREAK_SPACE)
        return '.';
    return character > 0 && character < 0x80 && tile_kinds[character] ? (char)character : '\0';
}
