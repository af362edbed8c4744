/* --tiles, and the advice that another program's map gets. */
#include "base/memory.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define LOOP "11111\n1P0C1\n100E1\n11111\n"
#define LOOP_TILES "P=@ C=* E=>"

static int count_lines(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

/*
 * The command refuses the text with one error. Its note, with `tiles` in place of the question
 * marks and pasted into a shell, gives `rows`.
 */
static void assert_advised(const char *command, const char *text, const char *cause,
                           const char *tiles, const char *rows)
{
    scratch_file("map", text);
    struct run run = RUN(command, scratch_path("map"));
    assert_int_not_equal(run.status, 0);
    assert_int_equal(count_lines(run.err), 4);
    assert_contains(run.err, cause);
    assert_true(strstr(run.err, cause) < strchr(run.err, '\n'));
    assert_contains(run.err, "--tiles '");
    char *followed = text_format("hounded convert map %s", strstr(run.err, "--tiles '"));
    for (; *tiles; tiles++) {
        assert_contains(followed, "=?");
        strstr(followed, "=?")[1] = *tiles;
    }
    run = run_shell(followed);
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, rows);
    free(followed);
}

TEST(an_ambiguous_map_gets_its_cause_and_a_legend_to_fill_in)
{
    static const char *const cases[][4] = {
        {"0,100,0\n0,100,0\n0,0,100\n", ":1:3: error: '100' looks like a cost", "#",
         ".#.\n.#.\n..#\n"},
        {"1 2 1\n3 3 2\n", "'2' looks like a cost", ".,~", ".,.\n~~,\n"},
        {"1.0,2.0\ninf,4.0\n", "'2' looks like a cost", ".,#~", ".,\n#~\n"},
        {"0 -1\n0 0\n", "'-1' looks like a cost", "#", ".#\n..\n"},
        {"0,,1,0\n0,0,,0\n,0,1,0\n", ":1:3: error: this cell is empty", ".", "..#.\n....\n..#.\n"},
        {"#\t#\t#\n@\t\t\n#\t>\t#\n", "this cell is empty", ".", "###\n@..\n#>#\n"},
        {"*****\n*@  *\n*** *\n*>  *\n*****\n", "'*' is a gem here", "#",
         "#####\n#@..#\n###.#\n#>..#\n#####\n"},
        {"$$$$$\n$A B$\n$$$$$\n", "'$' is a bale here", "#@>", "#####\n#@.>#\n#####\n"},
        {"1111\n1  1\n1111\n", "'1' is a portal here", "#", "####\n#..#\n####\n"},
        {"--#-\n----\n", "'-' is a wall here", ".", "..#.\n....\n"},
        {"S - #\n- - E\n", "'-' is a wall here", ".", "@.#\n..>\n"},
        {"1,1,1,1\n2,0,0,1\n1,1,3,1\n",
         ":2:1: error: '2' looks like a cost or another program's code", "@>",
         "####\n@..#\n##>#\n"},
        {LOOP, ":2:2: error: 'P' looks like another program's tile", "@*>",
         "#####\n#@.*#\n#..>#\n#####\n"},
        {"o---o---o\n| S   G |\no---o---o\n", "'o' looks like another", "#@>",
         "#########\n#.@...>.#\n#########\n"},
        {"SFFF\nFHFH\nFFFH\nHFFG\n", "'S' looks like another", "@.#>", "@...\n.#.#\n...#\n#..>\n"},
        {"SOOX\nXOXO\nOOOE\n", "'S' looks like another", "@.#>", "@..#\n#.#.\n...>\n"},
        {"#S.$E#\n", "'S' looks like another", "@*>", "#@.*>#\n"},
        {"⬛⬛⬛\n⬛⬜⬛\n", "'⬛' (U+2B1B) looks like another", "#.", "###\n#.#\n"},
        {"wall,floor,wall\nwall,start,wall\n", "'wall' is no tile", "#.@", "#.#\n#@#\n"},
        {"XXXX\nX@>X\nXXXX\n",
         "unknown tile 'X'; a wall is '#' and the exit is '>' (4 times; also at 2:1,", "#",
         "####\n#@>#\n####\n"},
        {"#@'.'>#\n", "unknown tile '''", ".", "#@...>#\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_advised("path", cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
        assert_advised("check", cases[i][0], cases[i][1], cases[i][2], cases[i][3]);
    }
}

TEST(a_bale_for_a_treasure_and_a_tripwire_for_a_start_get_advice)
{
    assert_advised("check", "#@..$#\n", "'$' looks like another program's tile", "*", "#@..*#\n");
    assert_advised("check", "#^..>#\n", "'^' looks like another program's tile", "@", "#@..>#\n");
}

TEST(advice_keeps_the_legend_that_was_given)
{
    assert_contains(RUN_WITH_INPUT(LOOP, "path", "-", "--tiles", "C=!").err,
                    "--tiles 'C=! P=? E=?'\n");
}

TEST(walls_under_cells_are_named_with_no_legend)
{
    struct run run = RUN_WITH_INPUT("_______\n|____ |\n|_____|\n", "convert", "-");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "<stdin>:1:1: error: this maze draws walls under its cells");
    assert_int_equal(count_lines(run.err), 3);
    assert_null(strstr(run.err, "--tiles"));
    assert_int_equal(RUN_WITH_INPUT("name:\n_______\n|____ |\n|_____|\n", "convert", "-").status,
                     0);
}

TEST(many_kinds_of_fault_fit_in_fifteen_lines_with_the_reading_error_first)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    fputs("odd: 1\nname: x\n", stream);
    for (int y = 0; y < 300; y++)
        fprintf(stream, "#..%c..#\n", "efghijklmnopqrstuvwxyz"[y % 22]);
    buffer_close(&text);
    struct run run = RUN_WITH_INPUT(text.bytes, "check", "-");
    assert_in_range(count_lines(run.err) + count_lines(run.out), 12, 15);
    assert_ptr_equal(strstr(run.err, "<stdin>:3:4: error: unknown tile 'e'"), run.err);
    assert_contains(run.err, " (14 times; also at 25:4, 47:4, 69:4, ...)\n");
    assert_contains(run.err, "more not shown");
    free(text.bytes);
}

TEST(every_command_that_reads_a_level_takes_a_legend)
{
    const char *map = scratch_file("loop.ber", LOOP);
    assert_contains(RUN("path", map, "--tiles", LOOP_TILES).out, "cost 3 ");
    assert_contains(RUN("check", map, "--tiles", LOOP_TILES, "--solve").out, "; won in ");
    assert_int_equal(RUN("sim", map, "--tiles", LOOP_TILES, "--player", "auto").status, 0);
    static const char *const commands[] = {"play", "watch", "edit", "bench", "convert"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct run run = RUN(commands[i], map, "--tiles", "P=&");
        assert_int_equal(run.status, 2);
        assert_contains(run.err, "--tiles cannot read 'P' as '&'; the tiles are # . ,");
    }
    assert_contains(RUN("edit", map).err, "--tiles 'P=? C=? E=?'");
}

TEST(a_legend_applies_to_a_level_that_is_opened_by_name)
{
    stored_file(FOLDER_LEVELS, "ring.ber", LOOP);
    assert_contains(RUN("convert", "ring", "--tiles", LOOP_TILES).out, "#@.*#");
    struct run run = RUN("check", "first-scent", "--tiles", "H=.");
    assert_contains(run.out, "first-scent-renamed: ok");
    assert_contains(run.out, " 0 enemies");
}

TEST(a_bad_legend_is_refused_with_its_fault)
{
    static const char *const cases[][2] = {{"P", "not 'P'"},
                                           {"P= E=>", "not 'P='"},
                                           {"P=@,E=>", "blanks between them"},
                                           {"P=wall", "not 'P=wall'"},
                                           {"P=@ P=#", "names 'P' twice"},
                                           {"\033=\033", "cannot read '?' as '?'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct run run = RUN_WITH_INPUT(LOOP, "convert", "-", "--tiles", cases[i][0]);
        assert_int_equal(run.status, 2);
        assert_contains(run.err, cases[i][1]);
    }
}

/* A replay indents its rows, and one made by 1.0 has no `name:` to say that its commas are mud. */
TEST(the_level_in_a_replay_is_read_as_it_stands)
{
    static const char *const levels[] = {"name:\n#,#,#,#\n@,.,.,>\n", "@*>\n"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        scratch_file("odd.maze", levels[i]);
        struct run run =
            run_shell("rm -f won.replay && hounded check odd.maze --record won.replay && "
                      "grep -v '^level: name:' won.replay > bare.replay && "
                      "hounded replay --verify bare.replay");
        assert_int_equal(run.status, 0);
    }
}
