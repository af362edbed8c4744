#include "solve/win_rate.h"

#include "base/memory.h"
#include "solve/human.h"

/* Returns the work. */
static int64_t play_game(struct win_rate *rate, const struct level *level,
                         struct game_options options, int64_t most_work)
{
    struct error error;
    struct game *game = memory_require(game_new(level, options, &error));
    game_plan_lazily(game, game->enemy_count < PLANNER_CROWD_SIZE);
    struct human *human = human_new(game, options.seed);
    int64_t work = 0;
    while (!game_is_over(game) && !human_gives_up(human) && work < most_work) {
        game_tick(game, human_command(human));
        work = game->work + human_work(human);
        struct point place = grid_point(game->grid, game->state.fox.cell);
        if (game_happened(game, GAME_EVENT_CAUGHT))
            int_list_add(&rate->catches, place.y * level->width + place.x);
    }
    bool won = game->state.phase == PHASE_WON;
    rate->games++;
    rate->wins += won;
    rate->clean_wins += won && !game->state.lives_lost;
    rate->given_up += human_gives_up(human);
    human_free(human);
    game_free(game);
    return work;
}

struct win_rate win_rate_measure(const struct level *level, struct game_options options, int games,
                                 int64_t most_work)
{
    struct win_rate rate = {0};
    options.turn_based = options.sandbox = false;
    for (int64_t work = 0; rate.games < games && work < most_work; options.seed++)
        work += play_game(&rate, level, options, most_work);
    return rate;
}
