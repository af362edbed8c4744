#include "solve/review/rating.h"

#include "base/memory.h"
#include "base/number.h"
#include "solve/human/win_rate.h"

#include <stdlib.h>

enum {
    GAMES = 40,
    WORK = 25000000, /* ends a game, and no more begin once all have taken this */
    FAR_HARDER = 15, /* per cent of wins */
};

/* tests/solve/review_test.c fails, and prints the new figures, when these are out of date. */
const struct rating rating_campaign[] = {
    {100, 0},  {100, 0},  {85, 120}, {85, 152}, {97, 75},  {100, 27}, {77, 152}, {72, 117},
    {72, 152}, {67, 160}, {87, 132}, {72, 157}, {70, 137}, {50, 205}, {42, 217}, {40, 237},
    {77, 85},  {50, 178}, {35, 250}, {55, 245}, {37, 224}, {40, 246}, {40, 325}, {50, 192},
};
const int rating_campaign_length = COUNT_OF(rating_campaign);

/* A cell with at least half as many catches as the worst, and more than one, has many. */
static void mark_catches(struct review *review, const struct int_list *cells, int cell_count)
{
    int *counts = memory_new(cell_count, sizeof *counts), most = 0;
    for (size_t i = 0; i < cells->count; i++)
        most = larger(most, ++counts[cells->items[i]]);
    for (size_t i = 0; i < cells->count; i++) {
        int count = counts[cells->items[i]];
        review->marks[cells->items[i]] =
            count > 1 && 2 * count >= most ? REVIEW_MANY_CATCHES : REVIEW_FEW_CATCHES;
    }
    review->catches = (int)cells->count;
    free(counts);
}

void rating_play(struct review *review, const struct level *level, struct game_options options)
{
    struct win_rate rate = win_rate_measure(level, options, GAMES, WORK);
    review->games = rate.games;
    review->wins = rate.wins;
    review->unfinished = rate.given_up;
    mark_catches(review, &rate.catches, level->width * level->height);
    free(rate.catches.items);
}

struct rating rating_of(const struct review *review)
{
    return (struct rating){100 * review->wins / review->games,
                           100 * review->catches / review->games};
}

static bool is_nearer(struct rating one, struct rating other, struct rating to)
{
    int lead = abs(other.win_percent - to.win_percent) - abs(one.win_percent - to.win_percent);
    return lead ? lead > 0 : abs(one.catches - to.catches) < abs(other.catches - to.catches);
}

struct likeness rating_compare(const struct review *review)
{
    struct rating rating = rating_of(review);
    int nearest = 0;
    for (int i = 1; i < rating_campaign_length; i++)
        if (is_nearer(rating_campaign[i], rating_campaign[nearest], rating))
            nearest = i;
    return (struct likeness){nearest + 1, rating.win_percent <=
                                              rating_campaign[nearest].win_percent - FAR_HARDER};
}
