/* Include ai/mind.h instead: this header is about to go. */
#include "ai/mind.h"
