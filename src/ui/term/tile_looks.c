#include "ui/term/tile_looks.h"

/* clang-format off */
#define GATE_DESIGN {{173, 130, 180}, YELLOW, BOLD, {0}}
/* clang-format on */

const struct tile_look tile_looks[TILE_KIND_COUNT] = {
    [TILE_VOID] = {{L' ', L' '}, {' ', ' '}, false, {{OWN, OWN, OWN}, OWN, 0, {0}}},
    [TILE_WALL] = {{L'▒', L'▒'}, {0, 0}, false, {{69, 61, 67}, BLUE, 0, {60, 103, 60}}},
    [TILE_FLOOR] = {{L' ', L' '},
                    {' ', ' '},
                    false,
                    {{242, 247, 242}, OWN, FAINT, {235, 255, 235}}},
    [TILE_MUD] = {{L'∴', L'∴'}, {0, 0}, false, {{137, 94, 180}, YELLOW, BOLD, {94, 180, 94}}},
    [TILE_WATER] = {{L'≈', L'≈'}, {0, 0}, false, {{39, 26, 74}, CYAN, 0, {25, 117, 25}}},
    [TILE_PLAYER] = {{0, L' '}, {0, ' '}, true, {{208, 202, 214}, YELLOW, BOLD, {0}}},
    [TILE_GEM] = {{L'◆', L' '}, {0, ' '}, false, {{44, 30, 227}, CYAN, BOLD, {0}}},
    [TILE_EXIT] = {{0, L' '}, {0, ' '}, false, {{250, 239, 250}, OWN, BOLD, {0}}},
    [TILE_HOUND] = {{0, L' '}, {0, ' '}, true, {{197, 160, 231}, RED, BOLD, {0}}},
    [TILE_LURCHER] = {{0, L' '}, {0, ' '}, true, {{177, 127, 175}, MAGENTA, BOLD, {0}}},
    [TILE_FLANKER] = {{0, L' '}, {0, ' '}, true, {{39, 26, 75}, CYAN, BOLD, {0}}},
    [TILE_WARDEN] = {{0, L' '}, {0, ' '}, true, {{112, 28, 49}, GREEN, BOLD, {0}}},
    [TILE_KEY] = {{0, L'╕'}, {0, ' '}, .chip = false},  /* coloured by its letter */
    [TILE_DOOR] = {{0, L'▒'}, {0, ']'}, .chip = false}, /* coloured by its letter */
    [TILE_GATE_SHUT] = {{L'╬', L'╬'}, {0, 0}, false, GATE_DESIGN},
    [TILE_GATE_OPEN] = {{L'┆', L'┆'}, {0, 0}, false, GATE_DESIGN},
    [TILE_LEVER] = {{0, L' '}, {0, ' '}, false, GATE_DESIGN},
    [TILE_TRIPWIRE] = {{L'╌', L'╌'}, {0, 0}, false, GATE_DESIGN},
    [TILE_BALE] = {{L'▓', L'▓'}, {0, 0}, false, {{179, 136, 222}, YELLOW, 0, {0}}},
    [TILE_PORTAL] = {{0, L'○'}, {0, ')'}, false, {{135, 91, 141}, MAGENTA, BOLD, {0}}},
    [TILE_HORN] = {{L'♫', L' '}, {0, ' '}, false, {{184, 100, 220}, YELLOW, BOLD, {0}}},
};
