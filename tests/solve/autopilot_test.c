/* The programs that play live: the autopilot and the bots. */
#include "base/memory.h"
#include "game/meddle.h"
#include "solve/autopilot.h"
#include "solve/bot.h"
#include "support/playing.h"
#include "support/test.h"

enum { LONG_ENOUGH = 9000 };

static uint32_t fly(struct game *game, struct autopilot_options options, int ticks)
{
    struct autopilot *pilot = autopilot_new(game, options);
    uint32_t events = 0;
    while (ticks-- > 0 && !game_is_over(game)) {
        assert_true(game_tick(game, autopilot_command(pilot)));
        events |= game->events;
    }
    autopilot_free(pilot);
    return events;
}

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
    assert_true(HAS(fly(game, (struct autopilot_options){0}, LONG_ENOUGH), GAME_EVENT_WON));
    assert_int_equal(game->state.lives_lost, 0);
}

TEST(the_autopilot_plays_on_when_every_move_is_caught)
{
    struct game *game = playing_start("barricades: 0\nlives: 2\nenemy-speed: 200\n@.H>\n");
    assert_true(HAS(fly(game, (struct autopilot_options){0}, LONG_ENOUGH), GAME_EVENT_WON));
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
        assert_true(HAS(fly(game, (struct autopilot_options){0}, 900), GAME_EVENT_WON));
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
    struct autopilot *pilot = autopilot_new(game, (struct autopilot_options){0});
    for (int tick = 0; tick < 300; tick++) {
        game_tick(game, autopilot_command(pilot));
        for (int i = 0; i < game->plan_count; i++)
            reported += game->plans[i].expanded;
    }
    assert_true(seen > 0);
    assert_int_equal(seen, reported);
    autopilot_free(pilot);
}

TEST(the_autopilot_goes_round_a_wall_drawn_in_its_way)
{
    struct game *game = playing_start("@.....>\n.#####.\n.......\n");
    struct autopilot *pilot = autopilot_new(game, (struct autopilot_options){0});
    for (int tick = 0; tick < 120; tick++) {
        if (tick == 7)
            game_set_tile(game, CELL(game, 4, 0), '#');
        game_tick(game, autopilot_command(pilot));
    }
    assert_int_equal(game->state.phase, PHASE_WON);
    autopilot_free(pilot);
}

TEST(with_nothing_to_win_the_autopilot_roams_and_dodges)
{
    const char *text = "@*.........\n.###.#.###.\n...........\n.###.#.###.\n..........H\n";
    struct game *game = playing_start_with(text, (struct game_options){.sandbox = true});
    assert_false(HAS(fly(game, (struct autopilot_options){0}, 1500), GAME_EVENT_TOUCHED));
    assert_int_equal(game->state.gems_left, 0);
    assert_true(HAS(fly(game, (struct autopilot_options){0}, 60), GAME_EVENT_FOX_MOVED));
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
