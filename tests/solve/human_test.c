/* The bot that plays as a person does. */
#include "base/memory.h"
#include "solve/human/human.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_wins_with_each_device),
        cmocka_unit_test(the_bot_gives_up_when_it_is_shut_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
