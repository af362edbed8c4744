/* Include replay/playback.h instead: this header is about to go. */
#include "replay/playback.h"
