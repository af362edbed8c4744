/* The bot that plays as a person does. */
#include "base/memory.h"
#include "game/meddle.h"
#include "solve/human.h"
#include "support/playing.h"
#include "support/test.h"

static uint32_t play_out(struct game *game)
{
    struct human *human = human_new(game, 1);
    uint32_t events = 0;
    while (!game_is_over(game) && !human_gives_up(human)) {
        game_tick(game, human_command(human));
        events |= game->events;
    }
    human_free(human);
    return events;
}

TEST(the_bot_wins_with_each_device)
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
        uint32_t events = play_out(playing_start(cases[i].text));
        assert_true(HAS(events, GAME_EVENT_WON) && HAS(events, cases[i].event));
    }
}

TEST(the_bot_gives_up_when_it_is_shut_in)
{
    assert_false(HAS(play_out(playing_start("@.$.>\n")), GAME_EVENT_WON));
}

TEST(it_answers_an_enemy_only_after_a_quarter_of_a_second)
{
    enum { WARM_UP = 20, LATE = 8, WATCHED = 90 };
    const struct level *level = playing_level("enemy-speed: 50\n\n"
                                              "H#@.................*\n"
                                              "##.#################.\n"
                                              "##...................\n");
    struct error error;
    struct game *games[2];
    struct human *humans[2];
    for (int i = 0; i < 2; i++) {
        games[i] = game_new(level, (struct game_options){.seed = 1}, &error);
        humans[i] = human_new(games[i], 1);
    }
    int first_difference = -1;
    for (int tick = 0; tick < WARM_UP + WATCHED && first_difference < 0; tick++) {
        if (tick == WARM_UP)
            assert_true(game_move_enemy(games[1], 0, games[1]->state.fox.cell + 8));
        enum game_command commands[2];
        for (int i = 0; i < 2; i++) {
            commands[i] = human_command(humans[i]);
            game_tick(games[i], commands[i]);
        }
        if (commands[0] != commands[1])
            first_difference = tick - WARM_UP;
    }
    assert_in_range(first_difference, LATE, WATCHED);
    for (int i = 0; i < 2; i++) {
        human_free(humans[i]);
        game_free(games[i]);
    }
}
