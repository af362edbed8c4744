/* The homework of docs/learning.md: the starters fall short as it says, and model answers do not.
 */
#include "base/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

/* Valid until the next call. -E ignores PYTHONUNBUFFERED, which would hide a missing flush. */
static const char *python(const char *script)
{
    static char command[4096];
    snprintf(command, sizeof command, "python3 -E '%s'", source_path(script));
    return command;
}

static const char *judge(const char *script, const char *level, const char *goal)
{
    struct run run = RUN("path", level, "--json", "--heuristic-command", python(script),
                         goal ? "--to" : nullptr, goal);
    assert_string_equal(run.err, "");
    return run.out;
}

TEST(the_starter_heuristic_fails_on_diagonals_and_portals_and_the_model_does_not)
{
    static const char *const levels[][2] = {{"overestimate", "2,6"}, {"the-warren"}, {"downriver"}};
    static const char passes[] = "\"optimal\":true,\"admissible\":true,\"consistent\":true";
    assert_contains(judge("starters/heuristic.py", "first-scent", nullptr), passes);
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        assert_contains(judge("starters/heuristic.py", levels[i][0], levels[i][1]),
                        "\"optimal\":false,\"admissible\":false,\"consistent\":false");
        assert_contains(judge("tests/learner/model_heuristic.py", levels[i][0], levels[i][1]),
                        passes);
    }
}

static const char *judge_every_goal(const char *command)
{
    return RUN("path", "the-warren", "--json", "--every-goal", "--heuristic-command", command).out;
}

TEST(a_heuristic_that_allows_for_one_portal_only_passes_for_the_exit_but_not_for_every_goal)
{
    static const char one_portal[] = "sed 's/for _ in portals/for _ in [1]/' \"$MODEL\" >\"$COPY\";"
                                     "python3 \"$COPY\"";
    setenv("MODEL", source_path("tests/learner/model_heuristic.py"), true);
    setenv("COPY", scratch_path("one_portal.py"), true);
    assert_contains(RUN("path", "the-warren", "--heuristic-command", one_portal).out, "Admissible");
    assert_contains(judge_every_goal(one_portal), "\"admissible\":false");
    assert_contains(judge_every_goal(python("tests/learner/model_heuristic.py")),
                    "\"admissible\":true,\"consistent\":true,\"goals\":158");
}

static const char *grade(const char *script)
{
    struct run run =
        RUN("sim", "campaign/1", "campaign/2", "campaign/3", "--player-command", python(script));
    assert_string_equal(run.err, "");
    return run.out;
}

TEST(the_starter_fox_wins_the_first_level_but_only_the_model_wins_all_three)
{
    const char *table = grade("starters/fox.py");
    assert_contains(table, "Level\n   1  won");
    assert_contains(table, "   1  lost");
    assert_contains(grade("tests/learner/model_fox.py"), "Won 3 of 3 runs");
}
