/* The review's verdicts, on levels whose answers can be seen, and against searches of its own. */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "solve/review.h"
#include "support/levels.h"
#include "support/puzzles.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const struct level *level;

/* It is valid until the next call, and so is `level`. */
static const struct review *review_of(const char *text, enum difficulty difficulty)
{
    static struct review *review;
    review_free(review);
    level = levels_read(text, LEVEL_NEED_PLAYABLE)->level;
    struct error error;
    review = review_new(level, (struct game_options){.seed = 1, .difficulty = difficulty}, &error);
    assert_non_null(review);
    return review;
}

static void assert_says(const char *text, const char *part)
{
    const struct review *review = review_of(text, DIFFICULTY_NORMAL);
    struct buffer words;
    review_describe(buffer_open(&words), review, level, "");
    review_draw_marks(words.stream, review, level, "");
    buffer_close(&words);
    assert_contains(words.bytes, part);
    free(words.bytes);
}

#define BARE "barricades: 0\n\n"

TEST(a_device_that_opens_the_only_way_is_needed_and_one_that_can_be_walked_round_is_not)
{
    static const char *const cases[][2] = {
        {BARE "a@A*\n", "A win needs: key.\nOn"},
        {BARE "a@A*\n#...\n", "A win can skip: key.\nOn"},
        {BARE "/@=*\n", "A win needs: lever.\nOn"},
        {BARE "@/=*\n....\n", "A win can skip: lever.\nOn"},
        {BARE "@1#1*\n", "A win needs: portal.\nOn"},
        {BARE "@1.1*\n", "A win can skip: portal.\nOn"},
        {BARE "@..=*\n#####\nH.^##\n", "A win needs: tripwire.\nOn"},
        {"a@!$.A*\n#.....#\n", "A win needs: key.\nA win can skip: barricade, horn, bale.\n"},
        {BARE "@.*\n", "It has no devices.\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_says(cases[i][0], cases[i][1]);
}

TEST(a_need_that_only_a_search_shows_is_not_called_certain)
{
    assert_says(BARE "@!.....H.*\n", "A win seems to need: horn.\n");
    assert_says("mode: puzzle\ngoal: pen\n\n@$..H\n##.##\n", "A win needs: bale.\n");
}

TEST(the_bot_is_marked_where_it_is_caught)
{
    const struct review *review = review_of(BARE "@.....H*\n", DIFFICULTY_NORMAL);
    assert_int_equal(review->solved, SOLVER_NO_WIN_FOUND);
    assert_non_null(memchr(review->marks, REVIEW_MANY_CATCHES, 7));
    assert_true(review->catches >= review->games);

    review = review_of(BARE "@..*\n####\nH...\n", DIFFICULTY_NORMAL);
    assert_true(review_win_rate(review) == 1);
    assert_int_equal(review->catches, 0);
    assert_memory_equal(review->marks, (char[12]){}, 12);
}

/* Nothing catches the fox in the first moments of a new life, so it can run through the hound. */
TEST(wins_that_all_cost_a_life_are_said_to)
{
    assert_says(BARE "@H>\n", "won 40 of 40 games.\nEvery win cost it a life.\n");
    assert_says(BARE "@>\n", "won 40 of 40 games.\nIt was never caught.\n");
}

TEST(a_game_that_outlasts_the_bot_is_said_to_be_unfinished)
{
    assert_says("gate-timer: 700\n" BARE "@=*\n", "It ran out of time in");
}

TEST(the_bot_wins_less_on_hard_than_on_easy)
{
    /* A race, which the hound loses at 84% of the fox's speed and wins at 105%. */
    const char *text =
        "enemy-speed: 105\nscatter: 0\n" BARE "H.@........................................>\n";
    assert_true(review_win_rate(review_of(text, DIFFICULTY_EASY)) == 1);
    assert_true(review_win_rate(review_of(text, DIFFICULTY_HARD)) < 0.5);
}

TEST(a_puzzle_has_its_ways_and_each_spare_piece_named)
{
    assert_says("mode: puzzle\n\n@..\n..>\n",
                "There are 3 ways to win in 3 moves, such as: RRD\n"
                "Another leaves it at move 1, from 0,0, marked Y: DRR\n"
                "Another leaves it at move 2, from 1,0, marked Y: RDR\n"
                "It does not hang on ties.\nNo piece is spare.\nYY.\n..>\n");
    assert_says("mode: puzzle\n\n*@.*>\n##.$.\n",
                "Spare, marked ?: gem at 3,0; bale at 3,1 (a wall would do).\n*@.?>\n##.?.\n");
    assert_says("mode: puzzle\n\n@1...1>\n", "No piece is spare.");
    assert_says("mode: puzzle\n\n1@>1\n", "portal at 0,0; portal at 3,0.");
}

TEST(a_shipped_puzzle_has_no_spare_piece_and_needs_what_a_plain_search_says)
{
    static const char *const symbols[DEVICE_COUNT] = {
        [DEVICE_HORN] = "!",   [DEVICE_LEVER] = "/", [DEVICE_PORTAL] = "123456789",
        [DEVICE_KEY] = "abcd", [DEVICE_BALE] = "$",  [DEVICE_TRIPWIRE] = "^"};
    unsigned needed = 0;
    for (int i = 0; i < shipped_count("puzzles"); i++) {
        const struct review *review = review_of(shipped_at("puzzles", i)->bytes, 0);
        assert_int_equal(1000 * review->win, level->numbers[LEVEL_PAR]);
        assert_null(memchr(review->marks, REVIEW_SPARE_PIECE, level->width * level->height));
        assert_int_equal(review->unjudged_pieces | review->unproven, 0);
        for (int device = DEVICE_HORN; device < DEVICE_COUNT; device++)
            assert_int_equal(review->needs >> device & 1,
                             !puzzles_moves_without(level, symbols[device]));
        needed |= review->needs;
    }
    assert_true(__builtin_popcount(needed) >= 3);
}

TEST(a_tie_is_marked_where_the_ways_part_and_the_mud_that_breaks_it_is_not_spare)
{
    assert_says("mode: puzzle\n\n.....\n.#.#.\nH>.#.\n##.#.\n##.@.\n",
                "It hangs on ties: mirrored left to right, it takes 11 moves.\n");
    assert_says("mode: puzzle\nsteps: 2\n\n.......\n@#####H\n...>...\n",
                "At move 1 the hound at 6,1, marked T, goes another way.\n");
    assert_says("mode: puzzle\n\n.....\n.#,#.\nH>.#.\n##.#.\n##.@.\n",
                "It does not hang on ties.\nNo piece is spare.\n");
}

/* In one row no two routes are equal, but the wire may be tripped before or after a step. */
TEST(a_puzzle_that_hangs_on_the_order_of_its_enemies_is_not_blamed_on_routes)
{
    assert_says("mode: puzzle\n\nH.>=@^H\n", "It hangs on which enemy moves first: mirrored left");
}
