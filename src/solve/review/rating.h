/* How hard a level is for the bot that plays as a person does, against the campaign's levels. */
#ifndef SOLVE_REVIEW_RATING_H
#define SOLVE_REVIEW_RATING_H

#include "solve/review/review.h"

/* Has the bot play a level that is no puzzle: fills in its games, and marks its catches. */
void rating_play(struct review *review, const struct level *level, struct game_options options);

struct rating {
    int win_percent;
    int catches; /* in a hundred games */
};

struct rating rating_of(const struct review *review);

/* What the campaign's levels get, in order, with the default options. */
extern const struct rating rating_campaign[];
extern const int rating_campaign_length;

struct likeness {
    int level;      /* of the campaign, from 1: the nearest by wins, and then by catches */
    bool is_harder; /* by far, than even that one */
};

struct likeness rating_compare(const struct review *review);

#endif
