/* The files in inputs/, each of a kind that people have, and other files of those kinds. */
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define BEND "#####\n#@..#\n###.#\n#>..#\n#####\n"

/* A source is the text itself if it has a line end, and otherwise a file in inputs/. */
static const char *path_of(const char *source)
{
    return strchr(source, '\n') ? scratch_file("map", source)
                                : source_path(phrase_format("tests/level/inputs/%s", source).text);
}

/* The rows that `convert` prints, which follow any header and its empty line. */
static const char *rows_of(struct run run)
{
    if (run.status)
        fail_msg("%s", run.err);
    const char *gap = strstr(run.out, "\n\n");
    return gap ? gap + 2 : run.out;
}

static void assert_all_read_as(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct run run = RUN("convert", path_of(cases[i][0]));
        assert_string_equal(rows_of(run), cases[i][1]);
        assert_string_equal(run.err, "");
    }
}

static void assert_all_refused(const char *const cases[][2], size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct run run = RUN("convert", path_of(cases[i][0]));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
        assert_true(strstr(run.err, cases[i][1]) < strchr(run.err, '\n'));
    }
}

TEST(under_a_header_blanks_are_floor_and_letters_are_doors)
{
    static const char *const cases[][2] = {
        {"orchard.maze", "@.*.*\n*.*.*\n*.*.>\n"},
        {"lives: 1\n# @ #\n# * #\n# > #\n", "#.@.#\n#.*.#\n#.>.#\n"},
        {"name: x\n@ H H\n$ $ >\n", "@.H.H\n$.$.>\n"},
        {"name: x\n@, *, *\n*, *, >\n", "@,.*,.*\n*,.*,.>\n"},
        {"name: x\n# # #\n@ * >\n", "###\n@*>\n"},
        {"name: x\n@ . *\n. . >\n", "@.*\n..>\n"},
        {"doors.maze", "#######\n#A...B#\n#######\n"},
    };
    assert_all_read_as(cases, COUNT_OF(cases));
}

TEST(a_blank_between_separators_is_floor)
{
    static const char *const cases[][2] = {
        {"csv-blank-floor-ends.csv", "#######\n#@.#.>#\n#..#..#\n#.....#\n#######\n"},
        {"@, ,#\n , , \n#, ,>\n", "@.#\n...\n#.>\n"},
        {"+,-,+,\n,,,\n|,@, ,\n", "###\n#@.\n"},
        {";@; \n; ;#\n;>; \n", "@.\n.#\n>.\n"},
        {"@, ,#,\n , ,>,\n", "@.#\n..>\n"},
        {"+,-,+\r\n|,@, \r\n+, ,+\r\n", "###\n#@.\n#.#\n"},
        {"@\t \t#\n \t \t \n#\t \t>\n", "@.#\n...\n#.>\n"},
    };
    assert_all_read_as(cases, COUNT_OF(cases));
    assert_contains(RUN("path", path_of("csv-blank-floor-ends.csv")).out, "cost 8 ");
}

TEST(a_corridor_of_blanks_is_kept_though_only_walls_touch_it)
{
    static const char *const cases[][2] = {
        {"blank-row-corridor.txt", "#######\n#######\n.......\n#######\n#######\n"},
        {"  ###\r\n     \r\n  ###\r\n", "..###\n.....\n..###\n"},
        {"#####\n#@ >#\n#####\n     \n#####\n", "#####\n#@.>#\n#####\n.....\n#####\n"},
        {"#####\n##   \n#####\n", "#####\n##...\n#####\n"},
    };
    assert_all_read_as(cases, COUNT_OF(cases));
    assert_contains(RUN("path", path_of(cases[0][0]), "--from", "0,2", "--to", "6,2").out,
                    "cost 6 ");
    assert_string_equal(RUN("convert", path_of("@ \n# \n> \n"), "--tiles", "blank=.").out,
                        "@.\n#.\n>.\n");
}

TEST(routes_do_not_leak_through_blank_corners)
{
    static const char *const mazes[][2] = {
        {" - - -\n|@    |\n - -\n|>    |\n - - -\n", "cost 10 "},
        {" --- --- \n| @     |\n ---     \n| >     |\n --- --- \n", "cost 8 "},
        {" - - \n|@|>|\n     \n|   |\n - - \n", "cost 6 "},
    };
    for (size_t i = 0; i < COUNT_OF(mazes); i++)
        assert_contains(RUN("path", path_of(mazes[i][0])).out, mazes[i][1]);
}

TEST(a_note_under_the_word_of_a_key_is_a_warning_but_a_slip_is_an_error)
{
    static const char *const notes[] = {
        "note.maze", "mode: hard\n@*>\n", "steps: 42\n@*>\n", "record: Ann\nrecord: Bo\n@*>\n",
        "bounty: a hen\nchallenge: be quick\npalette: red\nties: none\n@*>\n"};
    for (size_t i = 0; i < COUNT_OF(notes); i++) {
        struct run run = RUN("check", path_of(notes[i]));
        assert_int_equal(run.status, 0);
        assert_contains(run.err, "so this line is ignored");
    }
    static const char *const slips[][2] = {
        {"mode: puzle\n@*>\n", "error: mode cannot be 'puzle'"},
        {"goal: pne\n@*>\n", "error: goal cannot be 'pne'"},
        {"goal: pen ; why\n@*>\n", "a comment cannot follow"},
        {"steps: 3\nmode: puzzle\n@*>\n", "error: steps cannot be '3'"},
    };
    assert_all_refused(slips, COUNT_OF(slips));
}

TEST(a_byte_order_mark_belongs_to_the_level_after_it)
{
    scratch_file("a", "name: A\n#@>#\n");
    struct run run =
        run_shell(phrase_format("cat a '%s' | hounded convert -", path_of("bom.maze")).text);
    assert_string_equal(run.out, "name: A\n\n#@>#\n\nname: B\n\n#@*>#\n");
    assert_contains(RUN("convert", path_of("#@>#\n\ufeff#@>#\n")).err, "starts another file");
}

TEST(the_note_names_what_is_unknown_and_once_filled_in_gives_the_map)
{
    static const char *const cases[][4] = {
        {"micromouse-goal.txt", "o=? G=? S=?", "o=# G=> S=@", "cost 14 "},
        {"so-long-one-ghost.ber", "P=? G=? C=? E=?", "P=@ G=H C=* E=>", "cost 6 "},
        {"lake.txt", "S=? F=? H=? G=?", "S=@ F=. H=# G=>", "cost 10 "},
        {"lone-2-goal.csv", "2=?", "2=>", "no player"},
        {"food-f.lay", "@=? A=? F=?", "@=# A=@ F=*", "no exit"},
        {"open-posts.txt", "S=? F=?", "S=@ F=>", "cost 10 "},
        {"letter-row.txt", "X=? s=? e=?", "X=# s=@ e=>", "cost 5 "},
        {"ooxso\noxoeo\n", "o=? x=? s=? e=?", "o=. x=# s=@ e=>", "cost 1 "},
        {"XXXXX\nXs eX\nXpXcX\n", "X=? s=? e=? p=? c=?", "X=# s=@ e=> p=. c=*", "cost 2 "},
        {"finish-f.txt", "F=?", "F=>", "no player"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *path = path_of(cases[i][0]);
        struct run run = RUN("path", path);
        assert_contains(run.err, phrase_format("--tiles '%s'\n", cases[i][1]).text);
        assert_null(strstr(run.err, "not a row"));
        assert_contains(RUN("path", path, "--tiles", cases[i][1]).err, "--tiles still has a ? for");
        run = RUN("path", path, "--tiles", cases[i][2]);
        assert_contains(run.status ? run.err : run.out, cases[i][3]);
        assert_null(strstr(run.err, "--tiles"));
    }
    assert_contains(RUN("check", path_of("micromouse-goal.txt")).err,
                    "'o' (16 times), 'G' (4 times) and 'S' (1 time)");
    assert_contains(RUN("check", path_of("finish-f.txt")).err,
                    "'F' is a flanker here, but there is no player");
}

TEST(a_first_line_that_is_no_part_of_the_map_is_named)
{
#define STRAY ":1:1: error: this line is no part of the map"
    static const char *const cases[][2] = {
        {"legend-line.txt", STRAY},
        {"count-line.txt", STRAY},
        {"3x8* o12\n********\n1      2\n********\n", STRAY},
        {"3 5 7\n\n#@..>#\n", STRAY},
        {"0\n0 1\n1 0\n", "remove this one if it is no part of the map"},
    };
    assert_all_refused(cases, COUNT_OF(cases));
    assert_string_equal(RUN("convert", path_of("1 2 2 1\n#@>#\n")).out, "1.2.2.1\n#@>#\n");
}

TEST(the_ordinary_kinds_are_read_as_they_are)
{
    static const char *const cases[][2] = {
        {"holding/ab.txt", BEND},
        {"holding/alldots.lay", "#######\n#@****#\n#*###*#\n#*****#\n#######\n"},
        {"holding/blankrow.txt", "#@#\n...\n#>#\n"},
        {"holding/booleans.txt", "..#\n#..\n"},
        {"holding/box.txt", "#####\n#@#>#\n#...#\n#####\n"},
        {"holding/commas.csv", BEND},
        {"holding/dtype.txt", ".#.\n...\n"},
        {"holding/exits.maze", ">......@.>\n"},
        {"holding/fence.maze", "###########\n#@..*.~~.H#\n#.###.###.#\n#*..,,...>#\n###########\n"},
        {"holding/indent.txt", ".@#\n.##\n.>#\n"},
        {"holding/inverse.txt", "#.##\n####\n"},
        {"holding/lake.map", "###.\n....\n"},
        {"holding/onedot.lay", "#####\n#@..#\n###.#\n#*..#\n#####\n"},
        {"holding/se.txt", "#####\n#@.>#\n#####\n"},
        {"holding/space-room.maze", "@...\n....\n....\n...>\n"},
        {"holding/spaced.txt", BEND},
        {"holding/trailing.txt", "@..\n##.\n>..\n"},
    };
    assert_all_read_as(cases, COUNT_OF(cases));
    assert_string_equal(rows_of(RUN("convert", path_of("holding/credit.lay"))),
                        "######\n#@**H#\n######\n");
    struct run run =
        run_shell(phrase_format("cd '%s' && for f in eight gate-turns solver-misses trap; "
                                "do hounded convert $f.maze | cmp - $f.maze || exit 1; done",
                                path_of("holding"))
                      .text);
    assert_int_equal(run.status, 0);
}

TEST(the_ambiguous_kinds_are_refused_with_their_cause)
{
    static const char *const cases[][2] = {
        {"holding/codes.csv", "'2' looks like a cost or another program's code"},
        {"holding/dashes.txt", "'-' is a wall here, so this map would have no floor"},
        {"holding/gap.csv", "this cell is empty"},
        {"holding/hundred.csv", "'100' looks like a cost"},
        {"holding/lake.map.scen", "this is a scenario"},
        {"holding/loop.ber", "'P' looks like another program's tile"},
        {"holding/mouse.txt", "'o' looks like another program's tile"},
        {"holding/size-line.txt", "gives the size as 10 by 10"},
        {"holding/stars.txt", "'*' is a gem here, so this map would have no wall"},
        {"holding/underscore.txt", "draws walls under its cells"},
        {"holding/weights.txt", "'2' looks like a cost"},
    };
    assert_all_refused(cases, COUNT_OF(cases));
}
