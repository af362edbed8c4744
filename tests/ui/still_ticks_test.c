/* Sleeping through ticks, held against the real game. */
#include "base/random.h"
#include "level/format/pack.h"
#include "support/test.h"
#include "ui/play/attempt.h"

enum { TICKS = 1500 };

/* Plays by random keys. Returns how many ticks could be slept through. */
static int check_stillnesses(const struct level *level, enum difficulty difficulty,
                             struct random *random)
{
    struct error error;
    struct game *game = game_new(level, (struct game_options){.difficulty = difficulty}, &error);
    int slept = 0;
    while (game->state.tick < TICKS && !game_is_over(game)) {
        bool pressed = game_is_waiting(game) || random_below(random, 4) == 0;
        game_tick(game,
                  pressed ? (enum game_command)random_below(random, COMMAND_COUNT) : COMMAND_NONE);
        for (int left = attempt_still_ticks(game); left > 0 && !game_is_waiting(game);
             left--, slept++) {
            game_tick(game, COMMAND_NONE);
            assert_false(game_happened(game, GAME_EVENT_FOX_MOVED));
            assert_false(game_happened(game, GAME_EVENT_ENEMY_MOVED));
            assert_false(game_happened(game, GAME_EVENT_GATES));
            assert_false(game_happened(game, GAME_EVENT_NEW_LIFE));
        }
    }
    game_free(game);
    return slept;
}

TEST(nobody_moves_and_no_gate_swaps_in_a_stillness_of_any_campaign_level)
{
    struct random random = random_start(1, 0);
    for (int i = 0; i < shipped_count("campaign"); i++) {
        struct level_file *file = shipped_read(shipped_at("campaign", i), LEVEL_NEED_PLAYER);
        for (int round = 0; round < 12; round++)
            assert_true(check_stillnesses(file->level, (enum difficulty)(round % DIFFICULTY_COUNT),
                                          &random) > 0);
        level_file_free(file);
    }
}
