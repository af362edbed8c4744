#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

static void install_fixture(void)
{
    stored_file(FOLDER_DATA, "scores", text_of_file(source_path("tests/store/fixtures/scores-1")));
}

TEST_WITH(no_results_is_no_failure, stored_start_afresh, nullptr)
{
    assert_contains(RUN("scores").out, "No results yet");
    struct run run = RUN("scores", "--json");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "");
}

TEST_WITH(the_table_tells_two_maps_of_one_name_apart, stored_start_afresh, nullptr)
{
    install_fixture();
    assert_string_equal(
        RUN("scores").out,
        "Stars    Score     Time  Difficulty  Pace        Level\n"
        "***       1250   0:23.4  normal      real-time   first-scent\n"
        "*          900   1:01.5  hard        turn-based  first-scent\n"
        "-           40        -  normal      real-time   Café Cellar (map 5001)\n"
        "**         700   0:09.0  normal      real-time   Café Cellar (map 5002)\n"
        "**        2100   1:15.3  easy        real-time   daily maze of 2027-01-31\n"
        "-         8800        -  normal      real-time   endless: 6 mazes\n");
}

TEST_WITH(json_names_the_users_own_levels, stored_start_afresh, nullptr)
{
    install_fixture();
    const char *out = RUN("scores", "--json").out;
    assert_contains(out, "{\"kind\":\"level\",\"id\":77,\"level\":\"first-scent\",\"difficulty\":"
                         "\"hard\",\"turn_based\":true,\"won\":true,\"score\":900,"
                         "\"seconds\":61.500,\"stars\":1,\"mazes\":0}\n");
    assert_contains(out, "{\"kind\":\"level\",\"id\":5001,\"level\":null,\"difficulty\":"
                         "\"normal\",\"turn_based\":false,\"won\":false,\"score\":40,"
                         "\"seconds\":null,\"stars\":0,\"mazes\":0,\"name\":\"Café Cellar\"}\n");
}

TEST_WITH(a_damaged_file_is_reported_beside_what_can_be_read, stored_start_afresh, nullptr)
{
    stored_file(FOLDER_DATA, "scores",
                "hounded-scores: 1\nrubbish\nlevel 1 easy real-time 5 900 1 0 own \033[2Jx\n");
    struct run run = RUN("scores");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "scores:2: ");
    assert_contains(run.out, "  ?[2Jx\n");
}
