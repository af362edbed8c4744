/* The marks that a win can earn: each challenge, met and missed, and the record. */
#include "base/memory.h"
#include "base/text.h"
#include "support/playing.h"
#include "support/test.h"

#include <stdlib.h>

static bool meets(const char *challenge, const char *map, const char *steps)
{
    char *text = text_format("challenge: %s\nenemy-speed: 10\n\n%s", challenge, map);
    struct game *game = playing_start(text);
    free(text);
    playing_steps(game, steps);
    if (game->state.phase != PHASE_WON)
        fail_msg("%s: '%s' does not win", challenge, steps);
    return game_met_challenge(game);
}

TEST(a_challenge_is_met_by_one_win_and_missed_by_another)
{
    static const struct {
        const char *challenge, *map, *meeting, *missing;
    } cases[] = {
        {"pen-all", "H......_.*@/\n", "rlrll", "l"},
        {"cut-off-two", "HH....._.*@/\n", "rll", "l"},
        {"chain", "HHH...._.*@/\n", "rll", "l"},
        {"no-barricade", "*@.\n", "l", "bl"},
        {"no-horn", "*@!\n", "l", "rll"},
        {"no-portal", "1*@1\n", "l", "rr"},
        {"unseen", "*@#####\n#.....W\n", "l", "dul"},
        {"keep-clear", "*@..#H\n", "l", "rrlll"},
        {"non-stop", "*.@\n", "ll", "lwl"},
        {"dry-feet", "*@~\n", "l", "rll"},
        {"thrift", "*...@\n", "lblll", "blbllll"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (!meets(cases[i].challenge, cases[i].map, cases[i].meeting) ||
            meets(cases[i].challenge, cases[i].map, cases[i].missing))
            fail_msg("%s is misjudged", cases[i].challenge);
    assert_true(meets("close-shave", "@*.H\n", "wr"));
    assert_false(meets("close-shave", "@*...H\n", "wr"));
}

TEST(the_record_is_beaten_by_a_quicker_win_that_lost_no_life)
{
    struct game *game = playing_start("record: 0.201\n\n*.@.\n");
    assert_false(game_beats_record(game->level, game_clean_time(game)));
    playing_steps(game, "ll");
    assert_true(game_beats_record(game->level, game_clean_time(game)));
    game = playing_start("record: 0.2\n\n*.@.\n");
    playing_steps(game, "ll");
    assert_int_equal(game_milliseconds(game->state.clock), 200);
    assert_false(game_beats_record(game->level, game_clean_time(game)));

    game = playing_start("record: 60\nrelease: 0\n\n*.@H\n");
    playing_keys(game, "r");
    playing_until(game, GAME_EVENT_NEW_LIFE);
    playing_steps(game, "ll");
    assert_int_equal(game->state.phase, PHASE_WON);
    assert_false(game_beats_record(game->level, game_clean_time(game)));
}
