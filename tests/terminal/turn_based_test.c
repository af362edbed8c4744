/* Puzzles and turn-based play, by keys on a pseudo-terminal. */
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char tree[] = "name: Tree\nhint: Go round.\nmode: puzzle\npar: 6\n\n"
                           "#####\n"
                           "#@H>#\n"
                           "#.#.#\n"
                           "#...#\n"
                           "#####\n";

static void press(struct pty *pty, const char *keys, const char *expected)
{
    pty_send(pty, keys);
    pty_wait_for(pty, expected);
}

TEST(a_puzzle_marks_fatal_moves_and_holds_a_catch_to_be_undone)
{
    struct pty *pty = screens_play(tree, nullptr, nullptr);
    press(pty, "s", "up, wait: fatal   down: safe");
    assert_contains(pty_text(pty), "##@!##. ##");
    press(pty, ".", "Caught by the hound, in one step. Press u to undo.");
    press(pty, "tt", "no win from here; undo 1.");
    press(pty, "u", "Moves 1  Par 6");
    press(pty, "w", "you walked into the hound");
    screens_quit(pty, "q");
}

TEST(one_key_shades_by_each_enemy_in_turn_and_in_ascii_each_cell_has_its_arrow)
{
    static const char level[] =
        "mode: puzzle\n\n#########\n#..H...W#\n#.###.###\n#..@..#\n#####>#\n";
    struct pty *pty = screens_play(level, "--theme", "monochrome");
    pty_wait_for(pty, "o<");
    press(pty, "m", "the hound goes  >right  <left");
    pty_wait_for(pty, "##<4<5@ >5>4##");
    press(pty, "m", "the warden goes  <left");
    press(pty, "m", "Reach the exit.");
    screens_quit(pty, "q");
}

TEST(the_key_for_shading_says_why_it_has_nothing_to_shade)
{
    static const struct {
        const char *level, *option, *reason;
    } cases[] = {
        {"#######\n#@>..H#\n#######\n", nullptr, "only in puzzles and in turns"},
        {"mode: puzzle\n\n#####\n#@.>#\n#####\n", nullptr, "no enemy is awake"},
        {"#@>..HHHHHHHHHHHHHHHHHHHHHHHHH#\n", "--turn-based", "Too many enemies"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pty *pty = screens_play(cases[i].level, cases[i].option, nullptr);
        press(pty, "m", cases[i].reason);
        screens_quit(pty, "q");
    }
}

TEST(a_shaded_cost_runs_into_no_other_digit_and_is_left_out_where_a_warden_cannot_see)
{
    struct pty *pty = screens_play("mode: puzzle\n\n"
                                   "################\n"
                                   "#H............1#\n"
                                   "##############.#\n"
                                   "#1...........@>#\n"
                                   "################\n",
                                   nullptr, nullptr);
    press(pty, "m", " 7 8. 10. . 1)");
    screens_quit(pty, "q");

    pty = screens_play("sight: 2\n\n#########\n#@>.*...#\n####W...#\n#########\n", "--turn-based",
                       nullptr);
    press(pty, "m", "the warden goes");
    assert_contains(pty_text(pty), "W->1 2  ##");
    screens_quit(pty, "q");
}

TEST(a_warden_whose_mark_is_on_an_older_aim_is_said_not_to_have_looked_yet)
{
    struct pty *pty = screens_play("mode: puzzle\nsteps: 2\n\n"
                                   "#######\n"
                                   "#W..@.##\n"
                                   "#####..#\n"
                                   "####>.##\n"
                                   "#######\n",
                                   nullptr, nullptr);
    press(pty, "d", "left, wait: fatal");
    assert_null(strstr(pty_text(pty), "has not seen you"));
    press(pty, "s", "has not seen you here yet");
    assert_contains(pty_text(pty), "up, down, wait: fatal");
    press(pty, "?", "Portals     One carries you");
    screens_quit(pty, "qq");
}

TEST(a_game_in_turns_is_not_paused_by_a_window_that_was_too_small)
{
    struct pty *pty = screens_play(tree, nullptr, nullptr);
    pty_resize(pty, 30, 8);
    pty_wait_for(pty, "small");
    pty_resize(pty, 80, 24);
    pty_wait_for(pty, "Moves 0");
    press(pty, "s", "Moves 1");
    screens_quit(pty, "q");
}

TEST(a_puzzle_puts_fatal_moves_before_good_news_and_keeps_its_hint_in_sight)
{
    struct pty *pty = screens_play("hint: Mind the gap.\nmode: puzzle\n\n"
                                   "###########\n"
                                   "#>.@.*...H#\n"
                                   "###########\n",
                                   nullptr, nullptr);
    press(pty, "td", "Moves 1");
    pty_wait_for(pty, "Mind the gap.");
    press(pty, "d", "right: fatal");
    screens_quit(pty, "q");
}

TEST(a_win_at_par_with_no_hint_has_three_stars_and_its_replay_counts_moves)
{
    const char *record = scratch_path("tree.replay");
    struct pty *pty = screens_play(tree, "--record", record);
    press(pty, "ssddww", "You win!  ***");
    pty_wait_for(pty, "Within the par of 6 moves");
    screens_quit(pty, "q");
    assert_contains(RUN("replay", record, "--verify").out, "verified: won after 6 moves");
    assert_contains(RUN("replay", record, "--verify", "--json").out, "\"moves\":6,\"hints\":0,");
    pty = PTY_START("replay", record);
    pty_wait_for(pty, "q quit");
    press(pty, "\033OF" PRESS_LEFT, "move 5 / 6");
    screens_quit(pty, "q");
}

TEST(a_restart_can_be_redone_and_does_not_wipe_a_hint)
{
    struct pty *pty = screens_play(tree, nullptr, nullptr);
    press(pty, "sstt", "marked cells");
    press(pty, "t", "Hint: go right. The win is 4 moves away.");
    press(pty, "dr", "Moves 0");
    press(pty, "yyyy", "Moves 3");
    press(pty, "dww", "- No hint");
    assert_null(strstr(pty_text(pty), "***"));
    screens_quit(pty, "q");
}

TEST(playing_again_after_a_hinted_win_starts_with_no_hint_and_nothing_to_redo)
{
    struct pty *pty = screens_play(tree, nullptr, nullptr);
    press(pty, "tt", "marked cells");
    press(pty, "ssddww", "You win!  **-");
    press(pty, "r", "Moves 0");
    press(pty, "yssddww", "You win!  ***");
    screens_quit(pty, "q");
}

TEST(every_move_is_not_called_fatal_while_a_barricade_may_save_the_fox)
{
    static const char level[] =
        "barricades: 1\nmode: puzzle\nsteps: 2\n\n#########\n#>..@..H#\n#########\n";
    struct pty *pty = screens_play(level, nullptr, nullptr);
    press(pty, ".", "With no barricade here, no move is safe. Space drops one");
    press(pty, " aaa", "You win!");
    screens_quit(pty, "q");
    pty = screens_play(strstr(level, "mode"), nullptr, nullptr);
    press(pty, ".", "Every move is fatal.");
    screens_quit(pty, "q");
}

TEST(a_bale_that_will_not_go_says_why_until_the_next_move)
{
    static const char level[] = "mode: puzzle\n\n######\n#@$,##\n#...>#\n######\n";
    for (int is_puzzle = 0; is_puzzle < 2; is_puzzle++) {
        struct pty *pty =
            screens_play(is_puzzle ? level : strchr(level, '#'), "--turn-based", nullptr);
        press(pty, "d", "it needs bare floor");
        pty_send(pty, "s");
        pty_wait_gone(pty, "it needs bare floor");
        screens_quit(pty, "qy");
    }
}

TEST(turns_count_a_barricade_and_a_shut_exit_counts_its_gems)
{
    struct pty *pty = screens_play("########\n#@.>.**#\n########\n", "--turn-based", nullptr);
    press(pty, " d", "Barricade 29 turns");
    press(pty, "d", "The exit is shut: 2 gems left.");
    press(pty, "f", "Gems 2/2");
    screens_quit(pty, "qy");
}

TEST(a_fox_that_is_sealed_in_is_told_until_it_undoes)
{
    struct pty *pty =
        screens_play("#######\n#@_/_>#\n#.###.#\n#.....#\n#######\n", "--turn-based", nullptr);
    press(pty, "dd", "Sealed in: no win remains in this life. Press u to undo.");
    pty_send(pty, "u");
    pty_wait_gone(pty, "Sealed in");
    screens_quit(pty, "qy");
}

TEST(penning_shows_who_is_loose_and_what_the_chain_has_paid)
{
    struct pty *pty = screens_play("bounty: 100\ngoal: pen\nrelease: 0\n\n"
                                   "###############\n#HH....._.@/.>#\n###############\n",
                                   "--turn-based", nullptr);
    assert_contains(pty_text(pty), "Loose 2");
    press(pty, "d", "Loose 0  Chain 2");
    press(pty, "................", "Chain +600, ends in 8 turns");
    screens_quit(pty, "qy");
}

TEST(a_caption_is_kept_back_as_a_free_hint_and_then_stays_within_reach)
{
    struct pty *pty = screens_play(tree, nullptr, nullptr);
    press(pty, "si", "Reach the exit.");
    assert_null(strstr(pty_output(pty), "Go round"));
    press(pty, " t", "Go round.");
    pty_send(pty, "sw");
    pty_wait_gone(pty, "Go round.");
    press(pty, "uui", "Go round.");
    press(pty, " sddww", "You win!  ***");
    screens_quit(pty, "q");
}

TEST(a_replay_says_how_many_hints_were_taken_unless_it_cannot_tell)
{
    static const char *const shown[] = {"Moves 0", "Go round.", "It takes 3 moves.", "go down"};
    static const char *const said[] = {"no hints", "free hint", "2 hints", "3 hints"};
    const char *record = scratch_path("hints.replay");
    for (int taken = 0; taken < 4; taken++) {
        struct pty *pty = screens_play(tree, "--record", record);
        for (int hint = 1; hint <= taken; hint++)
            press(pty, "t", shown[hint]);
        press(pty, "ssddww", taken < 2 ? "You win!  ***" : "You win!  **-");
        screens_quit(pty, "q");
        assert_contains(RUN("replay", record, "--verify").out, said[taken]);
        assert_contains(RUN("replay", record, "--verify", "--json").out,
                        phrase_format("\"hints\":%d,", taken).text);
        pty = PTY_START("replay", record);
        pty_wait_for(pty, said[taken]);
        screens_quit(pty, "q");
    }
    char *released = text_format("%s", text_of_file(record));
    *strstr(released, "; hints") = '\0';
    scratch_file("hints.replay", released);
    free(released);
    assert_contains(RUN("replay", record, "--verify").out, "(Tree)");
    assert_contains(RUN("replay", record, "--verify", "--json").out, "\"hints\":null,");
}

TEST(wardens_alone_bring_no_word_of_waves)
{
    struct pty *pty = screens_play("par: 9\nchase: 1\n\n#########\n#@.>#W..#\n#########\n",
                                   "--turn-based", nullptr);
    press(pty, ".", "Par 54 turns");
    assert_null(strstr(pty_text(pty), "Chase"));
    screens_quit(pty, "qy");
}
