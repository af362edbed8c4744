/* `hounded path --scen`, on scenarios whose lengths come from the oracle. */
#include "cli/common/report.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SIDE = 24, ROWS = 100 };

struct sample {
    const char *map, *scenario; /* paths */
    struct point ends[ROWS][2];
};

static struct sample make_sample(void)
{
    struct sample sample;
    struct random random = random_start(3, 0);
    struct oracle *oracle = oracle_new(SIDE, SIDE, 8);
    struct buffer map, rows;
    fprintf(buffer_open(&map), "type octile\nheight %d\nwidth %d\nmap\n", SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        bool open = random_below(&random, 100) >= 25;
        oracle_set_cost(oracle, (struct point){i % SIDE, i / SIDE}, open);
        fprintf(map.stream, "%c%s", open ? '.' : 'T', i % SIDE == SIDE - 1 ? "\n" : "");
    }
    fputs("version 1\n", buffer_open(&rows));
    for (int i = 0; i < ROWS; i++) {
        struct point *ends = sample.ends[i];
        ends[0] = (struct point){i % SIDE, i / SIDE};
        ends[1] = (struct point){random_below(&random, SIDE), SIDE - 1 - i % 7};
        double cost = oracle_cost(oracle, ends[0], ends[1]);
        fprintf(rows.stream, "0\telsewhere/x.map\t%d\t%d\t%d\t%d\t%d\t%d\t%.2f\n", SIDE, SIDE,
                ends[0].x, ends[0].y, ends[1].x, ends[1].y, cost < 0 ? 0 : cost);
    }
    buffer_close(&map);
    buffer_close(&rows);
    sample.map = scratch_file("x.map", map.bytes);
    sample.scenario = scratch_file("x.map.scen", rows.bytes);
    free(map.bytes);
    free(rows.bytes);
    oracle_free(oracle);
    return sample;
}

TEST(every_exact_algorithm_matches_every_row_with_8_moves)
{
    static const char *const exact[] = {"incremental", "astar", "dijkstra", "bidirectional",
                                        "ida",         "jps",   "mtdlite",  "field"};
    struct sample sample = make_sample();
    for (size_t i = 0; i < COUNT_OF(exact); i++) {
        struct run run = RUN("path", sample.map, "--scen", sample.scenario, "--algo", exact[i]);
        assert_int_equal(run.status, 0);
        assert_contains(run.out, "100 of 100 rows match");
        assert_string_equal(run.err, "");
    }
}

TEST(json_keeps_the_order_of_the_rows_whatever_the_number_of_jobs)
{
    struct sample sample = make_sample();
    char *alone = text_format(
        "%s", RUN("path", sample.map, "--scen", sample.scenario, "--json", "--jobs", "1").out);
    const char *line = alone;
    for (int i = 0; i < ROWS; i++, line = strchr(line, '\n') + 1) {
        const struct point *ends = sample.ends[i];
        char *start = text_format("{\"from\":[%d,%d],\"to\":[%d,%d],\"cost\":", ends[0].x,
                                  ends[0].y, ends[1].x, ends[1].y);
        assert_memory_equal(line, start, strlen(start));
        free(start);
    }
    assert_string_equal(line, "");
    assert_contains(alone, "\"cost\":null,\"expanded\":0,\"optimal\":true}\n");
    assert_null(strstr(alone, "path"));
    assert_string_equal(
        RUN("path", sample.map, "--scen", sample.scenario, "--json", "--jobs", "4").out, alone);
    free(alone);
}

TEST(each_row_that_differs_is_named_and_the_status_is_1)
{
    const char *path = scratch_file("wrong.scen", "version 1\n"
                                                  "0 a 4 1 0 0 1 0 1\n"
                                                  "0 a 4 1 1 0 0 0 1.5\n"
                                                  "0 a 4 1 0 0 1 0 0\n"
                                                  "0 a 4 1 0 0 3 0 3\n");
    struct run run = RUN_WITH_INPUT("..#.\n", "path", "-", "--scen", path);
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "wrong.scen:3: from 1,0 to 0,0: found 1.000, but the file says 1.500");
    assert_contains(run.out, "wrong.scen:4: from 0,0 to 1,0: found 1.000, but the file says no r");
    assert_contains(run.out, "wrong.scen:5: from 0,0 to 3,0: found no route, but the file says 3");
    assert_contains(run.out, "1 of 4 rows match");

    run = RUN_WITH_INPUT("..#..\n", "path", "-", "--scen", path, "--json");
    assert_int_equal(run.status, 1);
    assert_null(strstr(run.out, "found"));
    assert_contains(run.err, "wrong.scen:3:");
    assert_contains(run.err, "The file is for a 4x1 map, and this one is 5x1.");
}

TEST(settings_that_explain_a_difference_are_pointed_out)
{
    struct sample sample = make_sample();
    assert_contains(RUN("path", sample.map, "--scen", sample.scenario, "--moves", "4").out,
                    "lengths are for 8 moves");
    assert_contains(RUN("path", sample.map, "--scen", sample.scenario, "--algo", "greedy").out,
                    "do not guarantee the cheapest route");
}

TEST(a_scenario_that_cannot_be_run_exits_with_2)
{
    static const char *const cases[][4] = {
        {"0 a 0 0 2 0 3\n", "--algo", "jps", "jps cannot serve"},
        {"0 a 0 0 2 0 3\n", "--from", "0,0", "--from is for a single route"},
        {"0 a 0 0 3 0 3\n", "--jobs", "1", "<stdin>:1: 3,0 is outside the 3x1 map"},
        {"0 a 0 0\n", "--jobs", "1", "<stdin>:1: expected 9 columns"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN_WITH_INPUT(cases[i][0], "path", scratch_file("mud.maze", ".,.\n"),
                                        "--scen", "-", cases[i][1], cases[i][2]);
        assert_int_equal(run.status, 2);
        assert_string_equal(run.out, "");
        assert_contains(run.err, cases[i][3]);
    }
}

TEST(the_run_stops_at_the_first_row_that_ida_gives_up_on)
{
    char *map = maps_serpent(201, 201);
    struct run run =
        RUN_WITH_INPUT("0 a 0 0 5 0 5\n0 a 0 0 0 200 20200\n0 a 0 0 6 0 6\n", "path",
                       scratch_file("serpent.maze", map), "--scen", "-", "--algo", "ida", "--json");
    assert_int_equal(run.status, 2);
    assert_string_equal(
        run.out, "{\"from\":[0,0],\"to\":[5,0],\"cost\":5,\"expanded\":6,\"optimal\":true}\n");
    assert_contains(run.err, "<stdin>:2: ida gave up");
    free(map);
}

TEST(progress_is_drawn_over_itself_and_rubbed_out)
{
    int ends[2], saved = dup(STDERR_FILENO);
    if (saved < 0 || pipe(ends) != 0)
        memory_give_up("out of descriptors");
    dup2(ends[1], STDERR_FILENO);
    struct progress progress = progress_start("rows", 8);
    progress.due = 0;
    progress_update(&progress, 1); /* a pipe is no terminal */
    progress.visible = true;
    progress_update(&progress, 2);
    progress_hide(&progress);
    progress_hide(&progress);
    dup2(saved, STDERR_FILENO);

    char text[100] = "";
    assert_true(read(ends[0], text, sizeof text - 1) > 0);
    assert_string_equal(text, "\rrows: 2 of 8 (25%)\r                   \r");
    close(ends[0]);
    close(ends[1]);
    close(saved);
}

TEST(movingai_water_is_crossed_from_water_and_from_nowhere_else)
{
    const char *map =
        scratch_file("lake.map", "type octile\nheight 2\nwidth 5\nmap\n.WWW.\n.....\n");
    const char *rows = scratch_file(
        "lake.scen", "0 lake 1 0 3 0 2\n0 lake 0 0 4 0 6\n0 lake 1 0 0 0 0\n0 lake 0 0 1 0 0\n");
    assert_contains(RUN("path", map, "--scen", rows).out, "4 of 4 rows match");
    assert_contains(RUN("path", map, "--from", "1,0", "--to", "3,0").out, "cost 2 ");
    assert_contains(RUN("path", map, "--from", "0,0", "--to", "4,0").out, "cost 6 ");
}
