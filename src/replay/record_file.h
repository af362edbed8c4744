/* Include replay/recording.h instead: this header is about to go. */
#include "replay/recording.h"
