#include "base/memory.h"
#include "replay/playback.h"
#include "solve/solver.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/test.h"

static struct recording *solve(const struct level *level, enum solver_effort effort)
{
    struct error error;
    struct recording *win = solver_solve(level, (struct game_options){.seed = 1}, effort, &error);
    assert_string_equal(error.message, "");
    return win;
}

/* Checks all that a win promises, frees it, and returns the events that it took. */
static uint32_t check_win(struct recording *win)
{
    assert_non_null(win);
    struct error error;
    struct game *game = game_new(win->level, win->options, &error);
    uint32_t events = 0;
    for (int tick = 0, last_key = -100; tick < win->tick_count; tick++) {
        if (win->ticks[tick].command != COMMAND_NONE) {
            assert_true(game_milliseconds(tick - last_key) >= 150);
            last_key = tick;
        }
        game_tick(game, (enum game_command)win->ticks[tick].command);
        events |= game->events;
    }
    assert_int_equal(game->state.phase, PHASE_WON);
    assert_int_equal(game->state.lives_lost, 0);
    assert_int_equal(playback_verify(win).verdict, VERDICT_SAME);
    game_free(game);
    recording_free(win);
    return events;
}

TEST(it_uses_whatever_a_level_needs)
{
    static const struct {
        const char *text;
        enum game_event needed;
    } cases[] = {
        {"a..@..A.*>\n", GAME_EVENT_DOOR},
        {"b.A.@.a#\n####B###\n####>###\n", GAME_EVENT_DOOR},
        {"/.@.=*._>\n######/##\n", GAME_EVENT_LEVER},
        {"gate-timer: 3\n@..=.._..>\n", GAME_EVENT_GATES},
        {"@.1.*#*1#\n", GAME_EVENT_PORTAL},
        {"!.@......H>\n", GAME_EVENT_SENT_HOME},
        {"enemy-speed: 200\nH.......@..................>\n", GAME_EVENT_BARRICADE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t events = check_win(solve(playing_level(cases[i].text), SOLVER_QUICK));
        assert_true(HAS(events, cases[i].needed));
    }
}

TEST(it_leads_a_hound_round_a_loop)
{
    const char *text =
        "barricades: 0\nscatter: 0\n.....###########\n.###....@.....H>\n.....###########\n";
    check_win(solve(playing_level(text), SOLVER_QUICK));
}

TEST(its_keys_stay_apart_however_fast_the_fox)
{
    const char *text = "speed: 20\n@.####\n#..###\n##..##\n###.*>\n";
    check_win(solve(playing_level(text), SOLVER_QUICK));
}

TEST(with_no_enemy_it_finds_the_shortest_tour)
{
    /* The nearest gem first would take 3 + 9 + 14 steps, not 6 + 14. */
    struct recording *win = solve(playing_level("*.*...@..*....>\n"), SOLVER_THOROUGH);
    assert_int_equal(win->end.clock, (6 + 14 - 1) * 5 + 1);
    check_win(win);
}

TEST(it_wins_a_level_with_everything_the_same_way_each_time)
{
    struct recording *first = solve(playing_level(playing_everything()), SOLVER_QUICK);
    struct recording *second = solve(playing_level(playing_everything()), SOLVER_QUICK);
    assert_int_equal(first->end.hash, second->end.hash);
    check_win(first);
    check_win(second);
}

TEST(it_wins_a_large_level)
{
    struct level *level = level_new(130, 70);
    static const int places[] = {0, 300, 4000, 5200, 7777, 8000, 9099};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        level->tiles[places[i]] = "@*H*L*>"[i];
    check_win(solve(level, SOLVER_QUICK));
    level_free(level);
}

TEST(it_finds_no_win_where_there_is_none)
{
    assert_null(solve(playing_level("barricades: 0\nscatter: 0\n@...H>\n"), SOLVER_THOROUGH));
    assert_null(solve(playing_level("@.#>\n"), SOLVER_THOROUGH));
}

TEST(it_gives_up_on_an_endless_search_and_reports_its_progress)
{
    /* The second hound sleeps in the way for longer than the search can see. */
    const struct level *level = playing_level("release: 3000\nH#@.....H>\n##....####\n");
    struct error error;
    struct solver *solver = solver_new(level, (struct game_options){0}, SOLVER_QUICK, &error);
    int progress = 0;
    while (solver_step(solver) == SOLVER_SEARCHING) {
        assert_in_range(solver_progress(solver), progress + 1, 99);
        progress = solver_progress(solver);
    }
    assert_true(progress > 90);
    assert_int_equal(solver_step(solver), SOLVER_NO_WIN_FOUND);
    assert_int_equal(solver_progress(solver), 100);
    assert_null(solver_take_win(solver));
    solver_free(solver);
}

TEST(a_level_that_cannot_be_played_gives_the_cause)
{
    struct error error;
    struct game_options options = {.planner.algorithm = ALGORITHM_JPS};
    assert_null(solver_solve(playing_level("@~>\n"), options, SOLVER_QUICK, &error));
    assert_contains(error.message, "jps");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_uses_whatever_a_level_needs),
        cmocka_unit_test(it_leads_a_hound_round_a_loop),
        cmocka_unit_test(its_keys_stay_apart_however_fast_the_fox),
        cmocka_unit_test(with_no_enemy_it_finds_the_shortest_tour),
        cmocka_unit_test(it_wins_a_level_with_everything_the_same_way_each_time),
        cmocka_unit_test(it_wins_a_large_level),
        cmocka_unit_test(it_finds_no_win_where_there_is_none),
        cmocka_unit_test(it_gives_up_on_an_endless_search_and_reports_its_progress),
        cmocka_unit_test(a_level_that_cannot_be_played_gives_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
