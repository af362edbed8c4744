#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

static void assert_finds(const char *text, const char *part)
{
    assert_only_finding(text, LEVEL_NEED_REVIEW, part);
}

static void assert_clean(const char *text)
{
    assert_string_equal(levels_findings(text, LEVEL_NEED_REVIEW), "");
}

static struct level_summary summary_of(const char *text)
{
    return levels_read(text, LEVEL_NEED_REVIEW)->summary;
}

TEST(each_need_asks_only_for_its_own)
{
    assert_string_equal(levels_findings("..#*A", LEVEL_NEED_MAP), "");
    assert_only_finding("..#*A", LEVEL_NEED_PLAYER, "1:1: error: there is no player");
    assert_string_equal(levels_findings("@.#*A", LEVEL_NEED_PLAYER), "");
    assert_only_finding("@..", LEVEL_NEED_PLAYABLE, "there is no way to win");
    assert_only_finding("@.#*", LEVEL_NEED_PLAYABLE, "this gem cannot be reached");
    assert_string_equal(levels_findings("A@H>#>", LEVEL_NEED_PLAYABLE), "");
    assert_only_finding("0 1\n0 0", LEVEL_NEED_PLAYABLE, "run 'hounded convert' on it");
}

TEST(players_and_portals_are_counted)
{
    assert_finds("@*\n.@", "2:2: error: more than one player");
    assert_finds("@*3", "1:3: error: portal '3' has no twin");
    assert_finds("@*333", "1:5: error: portal '3' already has its twin");
}

TEST(what_cannot_be_reached_is_reported_with_the_cause)
{
    assert_finds("; x\n  @*#>", "2:6: error: this exit cannot be reached: it is walled off");
    assert_finds("@#\n#*", "2:2: error: this gem cannot be reached: it is walled off");
    assert_finds("@=*", "a gate is always shut in its way");
    assert_finds("/@_=*", "a gate is always shut in its way");
    assert_finds("@=/=*", "a gate is always shut in its way");
    assert_contains(levels_findings("@B*", LEVEL_NEED_REVIEW), "it is behind door 'B'");
    assert_contains(levels_findings("@B=*", LEVEL_NEED_REVIEW), "behind several doors or gates");
}

TEST(keys_levers_timers_and_portals_open_the_way)
{
    assert_clean("a@AbAB*");
    assert_clean("/@=*");
    assert_clean("@_/=*");
    assert_clean("@/._*");
    assert_clean("gate-timer: 2\n@_=_*");
    assert_clean("@1#1*");
    assert_clean("@1.*#1>");
}

TEST(doors_and_keys_must_serve_each_other)
{
    assert_finds("*@C", "1:3: error: door 'C' has no key; add a key 'c'");
    assert_finds("*@Aa", "1:4: error: key 'a' is behind its own door 'A'");
    assert_clean("*a@Aa");
    assert_finds("*@d", "1:3: warning: key 'd' opens nothing");
    assert_finds("A*@#a", "1:5: warning: key 'a' cannot be reached: it is walled off");
    const char *circle = levels_findings("bA@*Ba", LEVEL_NEED_REVIEW);
    assert_contains(circle, "1:1: error: key 'b' is behind its own door");
    assert_contains(circle, "1:6: error: key 'a' is behind its own door");
}

#define YARD "...\n...\n"

TEST(an_enemy_must_be_able_to_reach_the_player)
{
    assert_finds(YARD "*@.#W", "3:5: warning: this warden can never reach the player");
    assert_finds(YARD "*@..=H", "this hound can never reach");
    assert_clean(YARD "a@*.A.H");
    assert_clean(YARD "/@*._=H");
    assert_clean(YARD "*@.1#1.H");
    assert_finds(YARD "/@*a_=AH", "this hound can never reach");
}

TEST(closeness_at_the_start_is_counted_in_steps)
{
    assert_finds(YARD "*@L", "3:3: warning: this lurcher starts too close to the player, 1 step ");
    assert_finds(YARD "*@..H", "3 steps away");
    assert_clean(YARD "*@...H");
    assert_clean("....\n....\n....\n*@#H");
    assert_finds(YARD "*@1####1F", "3 steps away");
}

TEST(a_hunted_fox_needs_a_loop_or_a_room)
{
    assert_finds("*@....H", "1:2: warning: the maze has no loop");
    assert_clean("*@....");
    assert_clean("*@....H\n#.#.\n#...");
    assert_clean("1*@....H1");
}

TEST(a_lever_needs_a_gate)
{
    assert_finds("*@/", "1:3: warning: this lever has no gate");
}

TEST(the_summary_counts_loops_round_obstacles_and_dead_ends)
{
    struct level_summary summary = summary_of("@....*.\n.#.#.##\n*....#H");
    assert_int_equal(summary.gems, 2);
    assert_int_equal(summary.enemies, 1);
    assert_int_equal(summary.loops, 2);
    assert_int_equal(summary.dead_ends, 1);
    assert_int_equal(summary_of("@...\n....\n...*").loops, 0);
    assert_int_equal(summary_of("@...\n.#..\n..#.\n...*").loops, 1);
    assert_int_equal(summary_of("1@*1").loops, 1);
    assert_int_equal(summary_of("1@*1").dead_ends, 0);
    assert_int_equal(summary_of("*@1#1").dead_ends, 2);
}

TEST(a_level_in_memory_gets_findings_by_place)
{
    struct level *level = level_new(3, 2);
    level_set(level, (struct point){0, 0}, '@');
    level_set(level, (struct point){2, 1}, 'B');
    struct findings findings = {};
    level_check(level, LEVEL_NEED_REVIEW, &findings);
    findings_sort(&findings);
    assert_int_equal(findings.errors, 2);
    assert_int_equal(findings.items[0].at.place.x, -1);
    assert_int_equal(findings.items[1].at.place.x, 2);
    assert_int_equal(findings.items[1].at.place.y, 1);
    findings_clear(&findings);
    level_free(level);
}
