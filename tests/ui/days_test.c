/* Dates, streaks and the line to share. */
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/daily.h"

TEST(days_follow_the_calendar)
{
    assert_int_equal(days_add(20270101, -1), 20261231);
    assert_int_equal(days_add(20280228, 1), 20280229);
    assert_int_equal(days_add(21000228, 1), 21000301);
    assert_int_equal(days_weekday(20240101), 0);
    assert_int_equal(days_weekday(20270103), 6);
}

TEST(a_streak_crosses_a_year_waits_for_today_and_ends_at_a_missed_day)
{
    stored_start_afresh(nullptr);
    stored_file(FOLDER_DATA, "scores",
                "hounded-scores: 1\n"
                "daily-puzzle 20261229 normal turn-based 1000 500 3 0 own x\n"
                "daily-puzzle 20261230 normal turn-based 10 - 0 0 own x\n"
                "daily-puzzle 20261231 normal turn-based 1000 500 3 0 own x\n"
                "daily-puzzle 20270101 normal turn-based 1000 566 2 0 own x\n"
                "daily 20270102 normal turn-based 1000 566 2 0 own x\n");
    struct scores scores;
    struct error error;
    assert_true(scores_load(&scores, &error));
    assert_int_equal(days_streak(&scores, 20270101), 2);
    assert_int_equal(days_streak(&scores, 20270102), 2);
    assert_int_equal(days_streak(&scores, 20270103), 0);
    assert_string_equal(days_share(&scores, 20270101, true).text,
                        "Hounded 2027-01-01 ★★☆ 17 moves, streak 2");
    assert_string_equal(days_share(&scores, 20270102, true).text, "");
    scores_free(&scores);
}
