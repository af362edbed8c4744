#include "base/memory.h"
#include "base/random.h"
#include "level/check.h"
#include "level/generate/generate.h"
#include "level/header.h"
#include "replay/playback.h"
#include "solve/solver.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/test.h"
#include "support/trials.h"

static struct recording *solve(const struct level *level, enum solver_effort effort)
{
    struct error error;
    struct recording *win = solver_solve(level, (struct game_options){.seed = 1}, effort, &error);
    assert_string_equal(error.message, "");
    return win;
}

/* A thorough solver finds whatever a quick one does, and then spends long on shortening it. */
static struct recording *solve_soon(const struct level *level)
{
    struct recording *win = solve(level, SOLVER_QUICK);
    return win ? win : solve(level, SOLVER_THOROUGH);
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
        game_tick(game, win->ticks[tick].command);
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
    struct solver *solver = solver_new(level, (struct game_options){}, SOLVER_QUICK, &error);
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

/* Each is the same mix of terrain and devices, scattered anew, under another speed and timer. */
static struct level *scatter_devices(struct random *random)
{
    static const char ground[] = ".......####,~==__//", things[] = "@***>1122aA";
    static const int timers[] = {0, 0, 0, 100, 170, 500, 2000, 60000};
    struct level *level = level_new(4 + random_below(random, 7), 3 + random_below(random, 4));
    int cells = level->width * level->height;
    for (int i = 0; i < cells; i++)
        level->tiles[i] = ground[random_below(random, sizeof ground - 1)];
    for (size_t i = 0; i < sizeof things - 1; i++)
        level->tiles[random_below(random, cells)] = things[i];
    level->numbers[LEVEL_SPEED] = 1000 * (1 + random_below(random, 6));
    level->numbers[LEVEL_GATE_TIMER] = timers[random_below(random, COUNT_OF(timers))];
    return level;
}

TEST(it_wins_every_level_that_has_no_enemy_and_passes_the_check)
{
    struct random random = random_start(1, 0);
    for (int sound = 0; sound < 150;) {
        struct level *level = scatter_devices(&random);
        struct findings findings = {};
        level_check(level, LEVEL_NEED_REVIEW, &findings);
        if (!findings.errors) {
            check_win(solve_soon(level));
            sound++;
        }
        findings_clear(&findings);
        level_free(level);
    }
}

TEST(it_catches_a_gate_that_opens_and_shuts_within_a_step)
{
    check_win(solve(playing_level("speed: 1\ngate-timer: 0.5\n@.=._.=.*\n"), SOLVER_QUICK));
}

TEST(it_wins_a_maze_that_is_too_long_for_one_search)
{
    struct level *level = level_generate((struct recipe){GENERATE_PERFECT, 200, 200, 1, 10});
    for (int i = 0; i < level->width * level->height; i++)
        if (tile_is_enemy(tile_kind_of(level->tiles[i])))
            level->tiles[i] = '.';
    assert_null(solve(level, SOLVER_QUICK));
    check_win(solve(level, SOLVER_LIVE));
    level_free(level);
}

TEST(it_wins_whatever_the_autopilot_wins_with_no_life_lost)
{
    int won = 0;
    for (uint64_t seed = 860; seed < 868; seed++) { /* the search alone loses 862 */
        struct level *level = level_generate((struct recipe){GENERATE_PERFECT, 39, 21, seed, 8});
        if (trials_bot(level, (struct game_options){.seed = 1}, BOT_AUTO, 1).phase == PHASE_WON) {
            check_win(solve_soon(level));
            won++;
        }
        level_free(level);
    }
    assert_true(won >= 3);
}

TEST(it_bars_the_exit_of_a_generated_level_whose_pack_must_be_penned)
{
    for (int kind = GENERATE_BRAID; kind <= GENERATE_ARENA; kind++) {
        struct recipe recipe = {(enum generate_kind)kind, 39, 21, 2, 3};
        struct level *level = level_generate(recipe);
        level_generate_traps(level, recipe);
        header_set_number(level, LEVEL_GOAL, LEVEL_GOAL_PEN);
        assert_true(HAS(check_win(solve(level, SOLVER_QUICK)), GAME_EVENT_BARRICADE));
        level_free(level);
    }
}

TEST(of_several_exits_it_leaves_by_the_handiest)
{
    /* Left first takes 3 + 6 + 1 steps. Ending at the first exit would take 3 + 6 + 4. */
    struct recording *win = solve(playing_level(">...*..@*>*....\n"), SOLVER_THOROUGH);
    assert_int_equal(win->end.clock, (3 + 6 + 1 - 1) * 5 + 1);
    check_win(win);
}
