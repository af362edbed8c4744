/* What `hounded watch` says of a planner: its name, its ties, and the numbers that it orders by. */
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"

#define PRESS_HOME "\033OH"

static struct pty *watch(int width, const char *const *arguments)
{
    struct pty *pty = pty_start((struct pty_options){.width = width, .height = 30}, arguments);
    pty_wait_for(pty, "q quit");
    pty_send(pty, PRESS_HOME);
    pty_wait_for(pty, "tick 0  paused");
    return pty;
}

#define WATCH(width, ...) watch(width, (const char *const[]){"watch", __VA_ARGS__, nullptr})

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_finish(pty), 0);
}

TEST(a_list_of_ties_sets_searches_side_by_side_and_a_key_changes_one)
{
    struct pty *pty = WATCH(80, "ties", "--ties", "newest,low-h");
    pty_wait_for(pty, "astar, manhattan, ties low-h");
    pty_send(pty, "Tj" PRESS_ENTER);
    pty_wait_for(pty, "astar, manhattan, ties oldest");
    pty_wait_for(pty, "expanded 108");
    quit(pty);

    pty = WATCH(80, "breadth-first");
    pty_send(pty, "T");
    pty_wait_for(pty, "There is no choice of ties for bfs.");
    quit(pty);
}

TEST(the_panel_names_a_queue_and_a_stack)
{
    struct pty *pty = WATCH(140, "breadth-first", "--algo", "bfs,dfs");
    pty_wait_for(pty, "Queue");
    pty_wait_for(pty, "g is steps, not cost");
    pty_send(pty, "\t");
    pty_wait_for(pty, "Stack");
    quit(pty);
}

TEST(a_new_wall_shows_its_g_rhs_and_key_with_or_without_the_panel)
{
    struct pty *pty = WATCH(140, "d-star-lite");
    pty_send(pty, "hhhhhhhhhkkk#");
    for (int i = 0; i < 42; i++)
        pty_send(pty, "<");
    pty_wait_for(pty, "expanded 0/42");
    pty_wait_for(pty, "g 10  rhs none");
    pty_wait_for(pty, "h 12, under-consistent");
    pty_wait_for(pty, "8,3    10   -  [22; 10]");
    pty_send(pty, "i");
    pty_wait_for(pty, "8,3 g 10 rhs none key [22; 10]");
    quit(pty);
}

TEST(the_title_names_the_landmarks_that_a_large_map_adds_to_h)
{
    const char *level =
        scratch_file("large.maze", RUN("gen", "--size", "131x131", "--seed", "1").out);
    struct pty *pty = WATCH(100, level);
    pty_wait_for(pty, " + landmarks");
    quit(pty);

    pty = WATCH(100, level, "--heuristic", "manhattan");
    pty_wait_for(pty, "incremental, manhattan, 4-way");
    quit(pty);
}

TEST(a_puzzle_opens_close_up_if_it_fits_and_a_chase_does_not)
{
    struct pty *pty = WATCH(100, scratch_file("puzzle.maze", "mode: puzzle\n\n>.@..H\n"));
    pty_wait_for(pty, "numbers: f");
    quit(pty);

    pty = WATCH(100, scratch_file("chase.maze", ">.@....H\n"));
    assert_false(pty_find(pty, "numbers: f", &(struct point){}));
    quit(pty);
}
