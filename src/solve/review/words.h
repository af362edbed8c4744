/* A review in plain words. Nothing here prints the user's own text. */
#ifndef SOLVE_REVIEW_WORDS_H
#define SOLVE_REVIEW_WORDS_H

#include "solve/review/review.h"

#include <stdio.h>

/* The names of a set of devices, each between two `quote`s, with `comma` from one to the next. */
void words_list_devices(FILE *stream, unsigned devices, const char *quote, const char *comma);

/* A few sentences, each on a line that starts with `indent`. */
void words_describe(FILE *stream, const struct review *review, const struct level *level,
                    const char *indent);

/* The map with the marks on it, if it has any. Of a large map, the part round the worst. */
void words_draw_marks(FILE *stream, const struct review *review, const struct level *level,
                      const char *indent);

#endif
