/* The bots: the autopilot, the simple bots and the one that plays as a person does. */
#include "base/memory.h"
#include "game/meddle.h"
#include "solve/bot.h"
#include "support/playing.h"
#include "support/test.h"

#include <stdlib.h>

enum { LONG_ENOUGH = 9000 };

static uint32_t run_bot(struct game *game, enum bot_kind kind, int ticks)
{
    struct bot *bot = bot_new(game, kind, 1);
    uint32_t events = 0;
    while (ticks-- > 0 && !game_is_over(game)) {
        assert_true(game_tick(game, bot_command(bot)));
        events |= game->events;
    }
    bot_free(bot);
    return events;
}

TEST(the_autopilot_wins_a_level_that_the_greedy_bot_loses)
{
    const char *text = "barricades: 0\nscatter: "
                       "0\n.....###########\n.###....@...............H>\n.....###########\n";
    struct game *game = playing_start(text);
    run_bot(game, BOT_GREEDY, 200);
    assert_true(game->state.lives_lost > 0);
    game = playing_start(text);
    assert_true(HAS(run_bot(game, BOT_AUTO, LONG_ENOUGH), GAME_EVENT_WON));
    assert_int_equal(game->state.lives_lost, 0);
}

TEST(the_autopilot_plays_on_when_every_move_is_caught)
{
    struct game *game = playing_start("barricades: 0\nlives: 2\nenemy-speed: 200\n@.H>\n");
    assert_true(HAS(run_bot(game, BOT_AUTO, LONG_ENOUGH), GAME_EVENT_WON));
    assert_int_equal(game->state.lives_lost, 1);
}

TEST(the_autopilot_pushes_bales_lures_onto_tripwires_and_pens_the_pack)
{
    static const char *const levels[] = {
        "@.$..\n###.#\n###>#\n",
        "barricades: 0\nenemy-speed: 50\nscatter: 0\nH^......@=>\n",
        "goal: pen\nbarricades: 0\nenemy-speed: 30\nH........_.@>..\n##############/\n",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct game *game = playing_start(levels[i]);
        assert_true(HAS(run_bot(game, BOT_AUTO, 900), GAME_EVENT_WON));
        assert_int_equal(game->state.lives_lost, 0);
    }
}

static void count_expansion(void *count, const struct search_event *event)
{
    *(int64_t *)count += event->kind == SEARCH_EXPAND;
}

TEST(an_observer_sees_only_the_searches_of_the_real_game)
{
    struct game *game = playing_start(playing_everything());
    int64_t seen = 0, reported = 0;
    planner_observe(game->planner, count_expansion, &seen);
    struct bot *pilot = bot_new(game, BOT_AUTO, 0);
    for (int tick = 0; tick < 300; tick++) {
        game_tick(game, bot_command(pilot));
        for (int i = 0; i < game->plan_count; i++)
            reported += game->plans[i].expanded;
    }
    assert_true(seen > 0);
    assert_int_equal(seen, reported);
    bot_free(pilot);
}

TEST(the_autopilot_goes_round_a_wall_drawn_in_its_way)
{
    struct game *game = playing_start("@.....>\n.#####.\n.......\n");
    struct bot *pilot = bot_new(game, BOT_AUTO, 0);
    for (int tick = 0; tick < 120; tick++) {
        if (tick == 7)
            game_set_tile(game, CELL(game, 4, 0), '#');
        game_tick(game, bot_command(pilot));
    }
    assert_int_equal(game->state.phase, PHASE_WON);
    bot_free(pilot);
}

TEST(with_nothing_to_win_the_autopilot_roams_and_dodges)
{
    const char *text = "@*.........\n.###.#.###.\n...........\n.###.#.###.\n..........H\n";
    struct game *game = playing_start_with(text, (struct game_options){.sandbox = true});
    assert_false(HAS(run_bot(game, BOT_AUTO, 1500), GAME_EVENT_TOUCHED));
    assert_int_equal(game->state.gems_left, 0);
    assert_true(HAS(run_bot(game, BOT_AUTO, 60), GAME_EVENT_FOX_MOVED));
}

TEST(the_greedy_bot_works_keys_levers_gates_and_portals)
{
    static const char *const levels[] = {
        "a..@..A.*>\n",
        "*@.A>\n#a###\n",
        "/.@.=*._>\n######/##\n",
        "gate-timer: 3\n@..=.._..>\n",
        "@.1.*#*1#\n",
        "@.1.*#1.>\n",
        "@1*#1#\n",
    };
    for (size_t i = 0; i < COUNT_OF(levels); i++)
        assert_true(HAS(run_bot(playing_start(levels[i]), BOT_GREEDY, 900), GAME_EVENT_WON));
}

TEST(the_wanderer_gets_everywhere_and_tries_everything)
{
    struct game *game =
        playing_start_with(playing_everything(), (struct game_options){.sandbox = true});
    uint32_t events = run_bot(game, BOT_WANDER, LONG_ENOUGH);
    assert_true(HAS(events, GAME_EVENT_LEVER) && HAS(events, GAME_EVENT_BARRICADE));
    assert_true(HAS(events, GAME_EVENT_DOOR) && HAS(events, GAME_EVENT_PORTAL));
    assert_int_equal(game->state.tick, LONG_ENOUGH);
}

TEST(the_human_bot_wins_with_each_device)
{
    static const struct {
        const char *text;
        enum game_event event;
    } cases[] = {
        {"@.$..\n###.#\n###>#\n", GAME_EVENT_PUSHED},
        {"enemy-speed: 50\nscatter: 0\nH^......@=>\n", GAME_EVENT_TRIPPED},
        {"enemy-speed: 150\nH.......@..........................>\n", GAME_EVENT_BARRICADE},
        {"goal: pen\nbarricades: 0\nenemy-speed: 30\nH........_.@>../\n", GAME_EVENT_LEVER},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t events = run_bot(playing_start(cases[i].text), BOT_HUMAN, 1800);
        assert_true(HAS(events, GAME_EVENT_WON) && HAS(events, cases[i].event));
    }
}

TEST(the_human_bot_gives_up_after_a_minute_without_a_prize_and_no_sooner)
{
    static const struct {
        const char *text;
        int wins, given_up;
    } cases[] = {
        {"@.$.>\n", 0, 1},
        {"gate-timer: 55\n@=>\n", 1, 0},
        {"gate-timer: 65\n@=>\n", 0, 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct win_rate rate =
            bot_win_rate(playing_level(cases[i].text), (struct game_options){}, 1, 100000000);
        assert_int_equal(rate.wins, cases[i].wins);
        assert_int_equal(rate.given_up, cases[i].given_up);
        free(rate.catches.items);
    }
}

TEST(the_human_bot_answers_an_enemy_only_after_a_quarter_of_a_second)
{
    enum { WARM_UP = 20, LATE = 8, WATCHED = 90 };
    const struct level *level = playing_level("enemy-speed: 50\n\n"
                                              "H#@.................*\n"
                                              "##.#################.\n"
                                              "##...................\n");
    struct error error;
    struct game *games[2];
    struct bot *humans[2];
    for (int i = 0; i < 2; i++) {
        games[i] = game_new(level, (struct game_options){.seed = 1}, &error);
        humans[i] = bot_new(games[i], BOT_HUMAN, 1);
    }
    int first_difference = -1;
    for (int tick = 0; tick < WARM_UP + WATCHED && first_difference < 0; tick++) {
        if (tick == WARM_UP) { /* both are meddled with, so that only the enemy's place differs */
            assert_true(game_move_enemy(games[0], 0, games[0]->enemies[0].cell));
            assert_true(game_move_enemy(games[1], 0, games[1]->state.fox.cell + 8));
        }
        enum game_command commands[2];
        for (int i = 0; i < 2; i++) {
            commands[i] = bot_command(humans[i]);
            game_tick(games[i], commands[i]);
        }
        if (commands[0] != commands[1])
            first_difference = tick - WARM_UP;
    }
    assert_in_range(first_difference, LATE, WATCHED);
    for (int i = 0; i < 2; i++) {
        bot_free(humans[i]);
        game_free(games[i]);
    }
}
