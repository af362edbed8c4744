/* Include solve/review.h instead: this header is about to go. */
#include "solve/review.h"
#define words_describe review_describe
#define words_draw_marks review_draw_marks
#define words_list_devices review_list_devices
