/* Include game/meddle.h instead: this header is about to go. */
#include "game/meddle.h"
