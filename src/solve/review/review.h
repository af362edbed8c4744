/* Include solve/review.h instead: this header is about to go. */
#include "solve/review.h"
