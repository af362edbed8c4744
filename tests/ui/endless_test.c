/* An endless run, from maze to maze. */
#include "level/generate/generate.h"
#include "support/test.h"
#include "ui/modes/endless.h"

/* The lives with which the real game starts the run's next maze. */
static int lives_in_next_maze(const struct endless *run, enum difficulty difficulty)
{
    struct error error;
    struct level *level =
        level_generate((struct recipe){GENERATE_BRAID, 15, 9, 1, endless_difficulty(run)});
    endless_carry_lives(run, level, difficulty);
    struct game *game = game_new(level, (struct game_options){.difficulty = difficulty}, &error);
    int lives = game->state.lives;
    game_free(game);
    level_free(level);
    return lives;
}

TEST(a_clean_run_gets_harder_to_the_tenth_maze_and_gains_a_life_for_every_three_up_to_seven)
{
    const int lives[] = {3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 7, 7};
    struct endless run = {0};
    for (int won = 0; won < 17; won++) {
        assert_int_equal(run.mazes, won);
        assert_int_equal(run.points, 100 * won);
        assert_int_equal(endless_difficulty(&run), won < 10 ? won + 1 : 10);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_NORMAL), lives[won]);
        endless_note_win(&run, 100, lives[won]);
    }
}

TEST(lost_lives_stay_lost_and_a_difficulty_adds_its_own_only_once)
{
    for (int left = 1; left <= 7; left++) {
        struct endless run = {0};
        endless_note_win(&run, 0, left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_NORMAL), left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_HARD), left);
        assert_int_equal(lives_in_next_maze(&run, DIFFICULTY_EASY), left < 3 ? 3 : left);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_clean_run_gets_harder_to_the_tenth_maze_and_gains_a_life_for_every_three_up_to_seven),
        cmocka_unit_test(lost_lives_stay_lost_and_a_difficulty_adds_its_own_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
