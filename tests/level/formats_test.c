/* Matrices, MovingAI maps and Pacman layouts, and telling them from a .maze. */
#include "base/memory.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

#include <string.h>

static void assert_fault(const char *text, const char *part)
{
    assert_only_finding(text, LEVEL_NEED_MAP, part);
}

TEST(a_matrix_is_read_however_it_was_typed)
{
    static const char *const texts[] = {
        "0 1 0\n1 1 0\n",
        "010\n110",
        "\ufeff0,1,0\r\n\r\n1,1,0\r\n",
        "0;1;0\n;;\n1;1;0\n",
        ";0;1;0\n;1;1;0\n",
        "; 0 0 0\n0\t1\t0\n; size: 3 by 2\n1\u00a01\u00a00\n",
        "\"0\",\"1\",\"0\"\n\"1\",\"1\",\"0\"\n",
        "[['0', '1', '0'],\n ['1', '1', '0']]",
        "[[‘0’, ‘1’, ‘0’], [‘1’, ‘1’, ‘0’]]",
        "[[0,1,0],[1,1,0]]",
        "[[0 1\n  0]\n [1 1\n  0]]",
        "[0][1][0]\n[1][1][0]",
        "[\"010\", \"110\"]",
        "[0 1 0; 1 1 0]",
        "((0, 1, 0), (1, 1, 0))",
        "grid = [[0, 1, 0],  # row 0\n        [1, 1, 0]]",
        "# 1 is a wall\nmaze1 = np.array([[0., 1., 0.], [1., 1., 0.]])",
        "int grid[2][3] = {\n  {0,1,0}, // 1st\n  {1,1,0}\n};",
        "const grid: number[][] = [\n[0,1,0],\n[1,1,0],\n];",
        "{\"grid\": [[0,1,0],\n[1,1,0]]}",
        "grid: [[0,1,0],\n[1,1,0]]",
        "0.00e+00 1.00e+00 0.00e+00\n1.0 1.0 0.0",
        "name: Small\n0 1 0\n1 1 0",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], LEVEL_MATRIX, ".#.\n##.\n");
    assert_reads_as("[[0],[1]]", LEVEL_MATRIX, ".\n#\n");
    assert_reads_as("0;1;0", LEVEL_MATRIX, ".#.\n");
    assert_reads_as("1 1\n1 1", LEVEL_MATRIX, "##\n##\n");
}

TEST(a_doubtful_matrix_is_refused_at_the_doubt)
{
    assert_fault("0 1 0\n1 2 0\n0 0 0", "2:3: error: unknown tile '2'; a matrix has 0 for floor");
    assert_fault("0 1 0\n1 S 0\n0 0 0", "2:3: error: unknown tile 'S'");
    assert_fault("0 1\n1 1 0\n0 0 0", "1:1: error: this row has 2 cells and others have 3");
    assert_fault("My grid\n0 1\n1 0", "1:1: error: this looks like a title");
    assert_fault("0 1\n1 0\nstart = (0, 0)", "3:1: error: this text is not a row");
    assert_contains(levels_findings("0 0.5\n1 0", LEVEL_NEED_MAP),
                    "1:3: error: unknown tile '0.5'");
    assert_contains(levels_findings("#N/A,1,0\n1,0,0", LEVEL_NEED_MAP),
                    "1:1: error: unknown tile '#N/A'");
}

TEST(a_matrix_past_the_size_limit_is_refused)
{
    char text[2 * 4097 + 1] = "";
    memset(text, '0', 4097);
    assert_fault(text, "too wide: the limit is 4096");
    for (size_t i = 0; i < sizeof text - 1; i++)
        text[i] = i % 2 ? '\n' : '0';
    assert_fault(text, "4097:1: error: the map is too tall");
}

TEST(a_maze_of_digits_is_not_a_matrix)
{
    assert_reads_as("1..1", LEVEL_MAZE, "1..1\n");
    assert_reads_as("12\n21", LEVEL_MAZE, "12\n21\n");
    assert_reads_as("name: Mud\n1,1", LEVEL_MAZE, "1,1\n");
    assert_reads_as(";0\n,,,", LEVEL_MAZE, ",,,\n");
}

TEST(a_movingai_map_is_read_in_each_form)
{
    static const char *const texts[] = {
        "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
        "\ufefftype octile-corner\r\nwidth\t4\r\nheight 2\r\nmap\r\n.gs@\r\notw.",
        "; from a benchmark\nTYPE octile\n\n  Height 2\n  Width 4\n  Map\n  ...@\n  @@@.\n\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], LEVEL_MOVINGAI, "...#\n###.\n");
    assert_reads_as("type octile\nheight 2\nwidth 4\nmap\nTSTW\n@@@.", LEVEL_MOVINGAI,
                    "#.##\n###.\n");
}

TEST(a_movingai_map_must_agree_with_its_size)
{
    assert_fault("type octile\nheight 3\nwidth 2\nmap\n..\n..", "2:1: error: the height is 3 but "
                                                                "the map has 2 rows; was the file");
    assert_fault("type octile\nheight 2\nwidth 2\nmap\n..\n.", "6:2: error: the width is 2 but");
    assert_fault("type octile\nheight 1\nwidth 2\nmap\n.?", "5:2: error: unknown tile '?'; a Mov");
    assert_fault("type octile\nheight 1\nwidth 2\n..", "4:1: error: a MovingAI map needs the line");
    assert_fault("type octile\nheight 1\nmap\n..", "add 'width 2' before 'map'");
    assert_fault("type octile\nheight x\nwidth 1\nmap\n.", "2:8: error: the height must be");
    assert_fault("type octile\nheight 1\nwidth 5000\nmap\n.", "too wide: the limit is 4096");
    assert_fault("My map\ntype octile\nheight 1\nwidth 1\nmap\n.", "looks like a title");
}

TEST(a_layout_has_its_own_meanings)
{
    assert_reads_as("\ufeff; small\r\n%%%%%%%\r\n%P.o\u00a0G%\r\n%1234 %\r\n", LEVEL_LAYOUT,
                    "#######\n#@*!.H#\n#HHHH.#\n");
    assert_reads_as("P..G", LEVEL_LAYOUT, "@**H\n");
    assert_fault("%%%%\n%P#%", "2:3: warning: '#' is read as floor");
    assert_fault("%%%%\n%P.% ; why", "2:6: error: unknown tile ';'");
    assert_fault("####\n#@%#", "2:3: error: unknown tile '%'; a wall is '#'");
    assert_only_finding("%. %", LEVEL_NEED_PLAYABLE, "mark the start with 'P'");
    assert_only_finding("%P %", LEVEL_NEED_PLAYABLE, "add a gem '.'");
}
