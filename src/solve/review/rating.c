#include "solve/review/rating.h"

#include "base/int_list.h"
#include "base/number.h"
#include "solve/autopilot.h"

#include <stdlib.h>

enum {
    GAMES = 40,
    WORK = 25000000, /* ends a game, and no more begin once all have taken this */
    MOST_TICKS = 600 * GAME_TICKS_PER_SECOND,

    FORESIGHT_MS = 2000,
    SLIP_PERCENT = 15,
    REACTION_MS = 250,

    FAR_HARDER = 15, /* per cent of wins */
};

/* tests/solve/review_test.c fails, and prints the new figures, when these are out of date. */
const struct rating rating_campaign[] = {
    {100, 2},  {97, 37},  {100, 27}, {100, 47}, {100, 52}, {77, 140}, {97, 57},  {92, 77},
    {90, 110}, {90, 87},  {90, 115}, {85, 115}, {75, 145}, {80, 115}, {83, 94},  {70, 157},
    {72, 154}, {60, 182}, {65, 180}, {58, 190}, {62, 192}, {47, 217}, {47, 225}, {51, 225},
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

/* Adds a game to the review, and the cells of its catches to the list. Returns the work. */
static int64_t play_game(struct review *review, const struct level *level,
                         struct game_options options, struct int_list *catches)
{
    struct error error;
    struct game *game = memory_require(game_new(level, options, &error));
    struct autopilot *pilot = autopilot_new(
        game, (struct autopilot_options){options.seed, FORESIGHT_MS, SLIP_PERCENT, REACTION_MS});
    while (!game_is_over(game) && game->state.tick < MOST_TICKS && autopilot_work(pilot) < WORK) {
        game_tick(game, autopilot_command(pilot));
        struct point place = grid_point(game->grid, game->state.fox.cell);
        if (game_happened(game, GAME_EVENT_CAUGHT))
            int_list_add(catches, place.y * level->width + place.x);
    }
    review->games++;
    review->unfinished += !game_is_over(game);
    review->wins += game->state.phase == PHASE_WON;
    int64_t work = autopilot_work(pilot);
    autopilot_free(pilot);
    game_free(game);
    return work;
}

void rating_play(struct review *review, const struct level *level, struct game_options options)
{
    struct int_list catches = {0};
    for (int64_t work = 0; review->games < GAMES && work < WORK; options.seed++)
        work += play_game(review, level, options, &catches);
    mark_catches(review, &catches, level->width * level->height);
    free(catches.items);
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
