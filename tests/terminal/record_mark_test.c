/* The mark for beating a level's record, on the results and in level select. */
#include "base/text.h"
#include "support/stored.h"
#include "support/test.h"
#include "support/title.h"

#include <stdlib.h>

static struct pty *list_race(void)
{
    struct pty *pty = title_open();
    pty_click_on(pty, "Play");
    pty_send(pty, "\033[F");
    return pty;
}

/* Two steps to the left win it in 0.2 s. One to the right walks into a very slow hound. */
static struct pty *open_race(const char *record, bool turns)
{
    title_new_seasoned_home();
    char *level = text_format("record: %s\npar: 9\nrelease: 0\nenemy-speed: 10\n\n*.@H\n", record);
    stored_file(FOLDER_LEVELS, "race.maze", level);
    free(level);
    stored_file(FOLDER_CONFIG, "settings", turns ? "turn-based: yes\n" : "turn-based: no\n");
    return list_race();
}

static void finish_race(struct pty *pty, const char *keys, const char *award, const char *marks)
{
    pty_send(pty, keys);
    pty_wait_for(pty, award);
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "Enter play");
    pty_wait_for(pty, "Best: ");
    pty_wait_for(pty, marks);
    assert_int_equal(pty_find(pty, "solver beaten", nullptr), award[0] == '+');
}

TEST(an_equal_time_does_not_beat_the_solver_and_a_near_one_is_told_apart)
{
    struct pty *pty = open_race("0.2", false);
    finish_race(pty, PRESS_ENTER "a", "- Beat the solver's 0:00.2 ", "***   ");
    title_end(pty);

    pty = open_race("0.233", false);
    finish_race(pty, PRESS_ENTER "a", "+ Beat the solver's 0:00.233", "*** +");
    pty_wait_for(pty, "Solver: 0:00.233");
    pty_wait_for(pty, "0:00.200: solver beaten");
    title_end(pty);
}

TEST(only_one_run_that_is_both_quick_and_clean_beats_the_solver_at_its_own_settings)
{
    struct pty *pty = open_race("0.7", true);
    pty_send(pty, PRESS_ENTER "d" PRESS_ENTER);
    pty_wait_for(pty, "Caught! 2 lives left");
    finish_race(pty, "aa", "- Beat the solver's 5 turns, no life lost", "**-   ");
    finish_race(pty, PRESS_ENTER "a....a", "- Beat the solver's 5 turns ", "***   ");
    title_end(pty);

    /* The best time and the three stars, as stored, come from different runs. */
    pty = list_race();
    pty_wait_for(pty, " points, 2 turns");
    assert_false(pty_find(pty, "solver beaten", nullptr));
    finish_race(pty, PRESS_ENTER "a.a", "+ Beat the solver's 5 turns", "*** +");
    title_end(pty);

    static const char *const others[] = {"turn-based: no\n", "turn-based: yes\ndifficulty: hard\n"};
    for (int i = 0; i < 2; i++) {
        stored_file(FOLDER_CONFIG, "settings", others[i]);
        pty = list_race();
        pty_wait_for(pty, "Won on normal, turn-based");
        pty_wait_for(pty, "(***) ");
        title_end(pty);
    }
}
