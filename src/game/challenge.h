/* Include game/game.h instead: this header is about to go. */
#include "game/game.h"
