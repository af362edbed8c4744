/* Include game/snapshot.h instead: this header is about to go. */
#include "game/snapshot.h"
