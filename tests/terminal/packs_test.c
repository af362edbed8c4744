/* Playing a pack, from the command line and from the title menu. */
#include "support/editing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/terminal.h"
#include "support/test.h"
#include "support/title.h"

#define PUZZLE "mode: puzzle\npar: 1\n"
#define PACK                                                                                       \
    "name: Dawn\nchapter: East\n" PUZZLE "#@>#\nname: Broken\n#@?#\n"                              \
    "name: Dusk\nchapter: West\n" PUZZLE "#>@#\n"

static void finish(struct pty *pty)
{
    pty_hang_up(pty);
    pty_finish(pty);
}

TEST(a_pack_goes_on_past_a_faulty_level_and_continues_where_it_was_left)
{
    const char *path = scratch_file("moon.maze", PACK);
    struct pty *pty = PTY_START("play", path);
    pty_wait_for(pty, "West");
    pty_send(pty, PRESS_DOWN);
    pty_wait_for(pty, "unknown");
    pty_send(pty, "c" PRESS_RIGHT);
    pty_wait_for(pty, "Next puzzle");
    finish(pty);

    pty = PTY_START("play", path);
    pty_wait_for(pty, "moon  3");
    pty_send(pty, PRESS_ENTER PRESS_LEFT);
    pty_wait_for(pty, "That was the last level.");
    finish(pty);
    const char *scores = RUN("scores", "--json").out;
    assert_contains(scores, "\"name\":\"moon/dawn\"");
    assert_contains(scores, "\"name\":\"moon/dusk\"");
}

TEST(a_turn_based_run_counts_for_a_pack_only_if_allowed)
{
    const char *pack = scratch_file("chase.maze", "name: A\n#@*>#\nname: B\n#>*@#\n");
    const char *replay = scratch_path("a.replay");
    struct pty *pty =
        PTY_START("play", scratch_path("chase.maze/a"), "--turn-based", "--record", replay);
    pty_send(pty, PRESS_RIGHT PRESS_RIGHT);
    pty_wait_for(pty, "Next level");
    finish(pty);
    assert_contains(RUN("replay", replay, "--pack", pack).err,
                    "refused: it was played turn by turn");
    assert_contains(RUN("replay", replay, "--pack", pack, "--allow", "turn-based").out,
                    "(A, turn-based)");
}

TEST(level_select_shows_own_chapters_and_opens_a_pack)
{
    stored_file(FOLDER_LEVELS, "a.maze", "chapter: Cellars\n#@*>#\n");
    stored_file(FOLDER_LEVELS, "b.maze", "#@**>#\n");
    stored_file(FOLDER_LEVELS, "c.maze", "chapter: Cellars\n#@***>#\n");
    stored_file(FOLDER_LEVELS, "sun.maze", PACK);
    struct pty *pty = pty_start((struct pty_options){}, (const char *const[]){nullptr});
    pty_wait_for(pty, "Endless");
    pty_send(pty, PRESS_ENTER "\033OF");
    pty_wait_for(pty, "A pack: ");
    struct point cellars = {}, others = {}, packs;
    assert_true(pty_find(pty, "Cellars", &cellars) && pty_find(pty, "Your levels", &others) &&
                pty_find(pty, "Your packs", &packs));
    assert_int_equal(others.y, cellars.y + 3);
    pty_send(pty, PRESS_ENTER);
    pty_wait_for(pty, "3 Dusk");
    finish(pty);
}

TEST(the_lessons_of_a_pack_are_listed_one_by_one)
{
    stored_file(FOLDER_LEVELS, "class.maze",
                "name: Monday\nlesson: Look.\n#@.H#\nname: Tuesday\nlesson: Again.\n#H.@#\n");
    struct pty *pty = pty_start((struct pty_options){}, (const char *const[]){nullptr});
    title_choose(pty, "How pathfinding works");
    pty_wait_for(pty, "Monday");
    pty_wait_for(pty, "Tuesday");
    finish(pty);
}
