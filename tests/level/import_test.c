/* The maps that people have: each ordinary kind is read as it is, and a level as it was written. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/write.h"
#include "support/equal.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define BEND "#####\n#@..#\n###.#\n#>..#\n#####\n"

static struct level_file *last;

static const struct level_file *import(const char *text, const char *legend)
{
    level_file_free(last);
    return last = level_import("test", text, strlen(text), legend, LEVEL_NEED_MAP);
}

static void assert_renamed(const char *text, const char *legend, const char *rows)
{
    const struct level_file *file = import(text, legend);
    if (file->findings.count)
        fail_msg("%s\ngave: %s", text, file->findings.items[0].message);
    struct buffer read;
    FILE *stream = buffer_open(&read);
    for (int y = 0; y < file->level->height; y++)
        fprintf(stream, "%.*s\n", file->level->width, file->level->tiles + y * file->level->width);
    buffer_close(&read);
    if (strcmp(read.bytes, rows) != 0)
        fail_msg("%s\nwas read as\n%s\nand not as\n%s", text, read.bytes, rows);
    free(read.bytes);
}

static void assert_imports(const char *text, const char *rows)
{
    assert_renamed(text, "", rows);
}

static void assert_first_finding(const char *text, int line, int column, const char *part)
{
    const struct findings *findings = &import(text, "")->findings;
    assert_true(findings->count > 0);
    assert_contains(findings->items[0].message, part);
    assert_int_equal(findings->items[0].at.line, line);
    assert_int_equal(findings->items[0].at.column, column);
}

struct style {
    const char *start, *row_start, *quote, *between, *row_end, *end;
    char floor;
};

static char *write_in_style(const struct level *level, const struct style *style)
{
    struct buffer text;
    FILE *stream = buffer_open(&text);
    fputs(style->start, stream);
    for (int y = 0; y < level->height; y++) {
        fputs(style->row_start, stream);
        for (int x = 0; x < level->width; x++) {
            char tile = level_tile(level, x, y);
            fprintf(stream, "%s%s%c%s", x ? style->between : "", style->quote,
                    tile == '.' ? style->floor : tile, style->quote);
        }
        fputs(style->row_end, stream);
    }
    fputs(style->end, stream);
    buffer_close(&text);
    return text.bytes;
}

static struct level *random_map(struct random *random, const char *tiles, int border)
{
    int width = 4 + random_below(random, 6);
    struct level *level = level_new(width, 4 + random_below(random, 5));
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < width; x++) {
            bool is_inside =
                x >= border && y >= border && x < width - border && y < level->height - border;
            level->tiles[y * width + x] =
                is_inside ? tiles[random_below(random, (int)strlen(tiles))] : '#';
        }
    level_set(level, (struct point){border, border}, '@');
    level_set(level, (struct point){width - 1 - border, level->height - 1 - border}, '>');
    return level;
}

static void assert_survives(const struct level *level, const struct style *style)
{
    char *text = write_in_style(level, style);
    const struct level_file *file = import(text, "");
    if (file->findings.count || !level_equal(level, file->level))
        fail_msg("this is misread:\n%s", text);
    free(text);
}

TEST(tiles_are_read_whatever_separates_them)
{
    static const struct style styles[] = {
        {"", "", "", " ", "\n", "", '.'},
        {"", "  ", "", " ", " \r\n", "", '.'},
        {"", "", "", "\u00a0", "\n", "", '.'},
        {"", "", "", "   ", "\n", "", '.'},
        {"", "", "", " ", "\n", "", ' '},
        {"", "", "", ",", "\n", "", '.'},
        {"", "", "", ",", "\n", "", ' '},
        {"", "", "", ", ", ",\n", "", '.'},
        {"sep=;\n", ";", "", ";", "\n", ";;;\n", '.'},
        {"; note\n", "", "", "\t", "\n", "", '.'},
        {"\ufeff", "", "\"", ",", "\r\n", "", ' '},
        {"", "", "'", " ", "\n", "", '.'},
        {"maze = [\n", "  [", "'", ", ", "],  # row\n", "]", ' '},
        {"char maze[9][9] = {", "{", "'", ",", "},", "};", '.'},
        {"array([", "[", "'", " ", "]\n", "], dtype='<U1')", ' '},
        {"maze = [\n", "  \"", "", "", "\",\n", "]", ' '},
        {"", "[", "", ", ", "]\n", "", '.'},
        {"```text\n", "", "", "", "\n", "```\n", '.'},
    };
    struct random random = random_start(1, 0);
    for (int round = 0; round < 300; round++) {
        struct level *level = random_map(&random, "##....*~H", 1);
        level_set(level, (struct point){2, 1}, '.');
        for (size_t i = 0; i < COUNT_OF(styles); i++)
            assert_survives(level, &styles[i]);
        level_free(level);
    }
    assert_imports("@ . .\n# # .\n> . .", "@..\n##.\n>..\n");
    assert_imports("@,.,.\n.,.,.\n.,.,>", "@..\n...\n..>\n");
    assert_imports("# # # #\n@ , . >", "####\n@,.>\n");
    assert_imports("#,#,#\n@,\",\",>", "###\n@,>\n");
    assert_imports("%,%,%\nP,.,G", "###\n@*H\n");
}

TEST(a_finding_in_separated_tiles_has_its_own_column)
{
    assert_first_finding("# # # #\n# @ @ .", 2, 5, "more than one player");
    assert_first_finding("#, #, #\n@, ., @", 2, 7, "more than one player");
    assert_first_finding("#,#,#,#\n#,@,.,#\n#,>,#\n#,#,#,#\n#,#,#,#", 3, 1,
                         "has 3 cells and others have 4");
    assert_first_finding("# From: me\n#,#,#\n@,.,>", 1, 1, "a comment starts with ';'");
}

TEST(blank_floor_is_kept_where_it_fills_a_row_or_reaches_an_edge)
{
    assert_imports("@   \n    \n    \n   >\n", "@...\n....\n....\n...>\n");
    assert_imports("#@#\n   \n#>#\n", "#@#\n...\n#>#\n");
    assert_imports("@  \n## \n>  \n", "@..\n##.\n>..\n");
    assert_imports(" @#\n ##\n >#\n", ".@#\n.##\n.>#\n");
    assert_imports("   \nname: x\n\n   \n@#>\n", "...\n@#>\n");
    assert_imports("\t@  \n\t## \n\t>  \n", "@..\n##.\n>..\n");

    static const struct style blank = {"", "", "", "", "\n", "", ' '};
    struct random random = random_start(2, 0);
    for (int round = 0; round < 3000; round++) {
        struct level *level = random_map(&random, "#..", 0);
        /* With its ends walled in, a map's blanks might touch nothing but each other. */
        level_set(level, (struct point){level->width - 2, level->height - 1}, '.');
        level_set(level, (struct point){level->width - 1, level->height - 2}, '.');
        /* With no two tiles side by side, the blanks might be separators. */
        level_set(level, (struct point){1, 0}, '*');
        assert_survives(level, &blank);
        level_free(level);
    }
}

TEST(blanks_that_may_be_floor_or_separators_are_refused)
{
    static const char *const texts[] = {"@     #\n  #    \n      >\n", " @ # #\r\n     >\r\n",
                                        "#  #  #  #\n#  @     >\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_first_finding(texts[i], 1, 1, "may be floor or may only separate");
    assert_imports("name:\n@   #\n  # >\n", "@...#\n..#.>\n");
    assert_imports("@ . #\n  # >\n", "@.#\n.#>\n");
    assert_imports("@   #\n #  >\n", "@...#\n.#..>\n");
    assert_imports("+ - + -\n| @   >\n", "####\n#@.>\n");
    assert_imports("@\t \t \n \t#\t \n \t \t>\n", "@..\n.#.\n..>\n");
}

TEST(a_blank_at_the_edge_of_a_list_is_a_cell_but_not_after_a_last_comma)
{
    static const struct style styles[] = {{"", "[", "", ", ", "]\n", "", ' '},
                                          {"[", "[", "", ",", "],", " ]", ' '},
                                          {"m = {\n", "  { ", "", ", ", " },\r\n", "};", ' '},
                                          {"[", "[", "", ", ", ", ], ", " ]", ' '}};
    struct random random = random_start(4, 0);
    for (int round = 0; round < 300; round++) {
        struct level *level = random_map(&random, "#....", 0);
        for (size_t i = 0; i < COUNT_OF(styles); i++)
            assert_survives(level, &styles[i]);
        level_free(level);
    }
    assert_imports("[ , @, #,  ]\n[ , #, >,  ]\n", ".@#.\n.#>.\n");
    assert_imports("[['@', '#',  ], ['.', '>',  ]]", "@#\n.>\n");
    assert_first_finding("[['','@'],['','>']]", 1, 5, "this cell is empty");
    assert_renamed("[['','@',''],['','>','']]", "=.", ".@.\n.>.\n");
}

TEST(no_way_leads_through_the_corners_of_thin_walls)
{
    assert_imports(" -   - \n|@  | |\n\n| |  >|\n - -   \n",
                   "###.###\n#@..#.#\n#.#.#.#\n#.#..>#\n#####.#\n");
    const char *posts = ".--.--.\n|S    |\n.--.  .\n|G    |\n.--.--.\n";
    assert_first_finding(posts, 1, 1, "the corners of these walls would be open");
    assert_renamed(posts, ".=#", "#######\n#@....#\n####..#\n#>....#\n#######\n");
}

TEST(blanks_round_a_walled_map_or_one_with_dots_are_a_margin)
{
    assert_imports("  #####  \n  #@  #\n  ### # \n \n  #>  #\n  #####\n       \n", BEND);
    assert_imports("    #####\n    @   #\n    ### #\n    >    \n    #####\n",
                   "#####\n@...#\n###.#\n>....\n#####\n");
    assert_imports("  @.  \n      \n  .>  \n", "@.\n.>\n");
    assert_renamed("  @o  \n  o>\n", "o=.", "@.\n.>\n");
    assert_imports("   ###  \n ###@#\n #>  #\n #####\n", "..###\n###@#\n#>..#\n#####\n");
}

TEST(letters_mark_the_ends_of_a_map_that_has_nothing_else)
{
    assert_imports("#####\n#S.E#\n#####", "#####\n#@.>#\n#####\n");
    assert_imports("s~*#g", "@~*#>\n");
    assert_imports("S 0 1\n0 0 G", "@.#\n..>\n");
    assert_imports("#####\n#A  #\n### #\n#B  #\n#####\n", BEND);
    assert_imports("█A.B█", "#@.>#\n");
    assert_imports("#A.B@", "#A.B@\n");
    assert_imports("#AaB#", "#AaB#\n");
    assert_imports("name: Doors\n#A.B#", "#A.B#\n");
    assert_true(import("SFFF\nFHFH\nFFFH\nHFFG", "")->is_doubtful);
}

TEST(words_of_one_length_are_not_a_map)
{
    assert_first_finding("milk\neggs", 1, 1, "this looks like a title");
    assert_first_finding("CELLAR\n######\n#@..>#", 1, 1, "this looks like a title");
}

TEST(box_drawing_is_wall_and_its_half_lines_leave_a_way)
{
    assert_imports("┌─┬─┐\n│@│>│\n│ ╵ │\n└───┘\n", "#####\n#@#>#\n#...#\n#####\n");
    assert_imports("╔═══╗\n║S  ║\n╠══ ║\n║E  ║\n╚═══╝\n", BEND);
}

TEST(what_numpy_and_its_kin_print_is_read)
{
    static const char *const texts[] = {
        "array([[0, 1, 0],\n       [1, 0, 0]], dtype=int8)",
        "array([[0, 1, 0],\n       [1, 0, 0]],\n      shape=(2, 3), dtype=uint8)",
        "tensor([[0., 1., 0.],\n        [1., 0., 0.]], device='cuda:0')",
        "array([[False,  True, False],\n       [ True, False, False]])",
        "[[false,true,false],[true,false,false]]",
        "FALSE;TRUE;FALSE\nTRUE;FALSE;FALSE",
        "[array([0, 1, 0]), array([1, 0, 0])]",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.int64(1), np.int64(0), np.int64(0)]]",
        "0,0;1,0;0,0\n1,0;0,0;0,0",
        ",0,1,0,\n,,,,\n,1,0,0,",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_imports(texts[i], ".#.\n#..\n");
    assert_first_finding("[[0 1 ... 0]\n [0 0 ... 1]]", 1, 7, "were left out");
    assert_first_finding(",0,1\n0,0,1\n1,1,0", 1, 1, "if the first row or column only names");
    assert_first_finding("0101 0011\n0101 0011", 1, 1, "may be one cell or several");
    assert_first_finding("0,1\nn/a,0", 2, 1, "'n/a' is no tile");
}

TEST(a_true_size_is_skipped_and_a_false_one_is_named)
{
    static const char *const texts[] = {"2 3\n010\n100", "3,2\n0,1,0\n1,0,0", "3x2\n.#.\n#..",
                                        "; note\n2 3\n\n0 1 0\n1 0 0"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_imports(texts[i], ".#.\n#..\n");
    assert_imports("2\n01\n10", ".#\n#.\n");
    assert_imports("2 2\n0 1\n1 0", ".#\n#.\n");
    assert_first_finding("10 10\n0100\n0100", 1, 1,
                         "size as 10 by 10, but the map has 2 rows of 4");
    assert_first_finding("5 5\n@.>", 1, 1, "size as 5 by 5");
    assert_first_finding("3\n#####\n#S E#\n#####", 1, 1, "no part of the map");
    assert_first_finding("12\n.....\n.@.>.", 1, 1, "no part of the map");

    assert_imports("1 1\n0 1", "##\n.#\n");
    assert_imports("10\n01", "#.\n.#\n");
    assert_imports("22\n@>", "22\n@>\n");
    assert_renamed("2 3\n0 1\n1 0", "2=@ 3=>", "@>\n.#\n#.\n");
}

TEST(a_layout_has_six_agents_and_takes_what_is_unknown_for_floor)
{
    assert_imports("%%%%%%%%\n%135246%", "########\n#HHHHHH#\n");
    assert_first_finding("%%%%%\n%PQ.%", 2, 3, "'Q' is read as floor");
    assert_int_equal(last->findings.errors, 0);
    assert_memory_equal(last->level->tiles, "######@.*#", 10);
    assert_true(import("%%%%%\n%S.E%", "")->is_doubtful);
}

TEST(movingai_water_joins_only_water)
{
    const struct level_file *file = import("type octile\nheight 2\nwidth 4\nmap\nWWw.\n..T.\n", "");
    assert_memory_equal(level_file_seen_from(file, (struct point){1, 0})->tiles, "...#####", 8);
    assert_memory_equal(level_file_seen_from(file, (struct point){3, 0})->tiles, "###...#.", 8);
    assert_null(import("type octile\nheight 1\nwidth 2\nmap\nW.\n", "W=~")->water);
}

TEST(a_legend_comes_before_the_format)
{
    assert_renamed("1 0 1\n1 1 0", "0=# 1=.", ".#.\n..#\n");
    assert_renamed("1 0 1\n1 1 0", "0=1 1=0", ".#.\n..#\n");
    assert_renamed("True,False\nTrue,True", "0=# 1=.", ".#\n..\n");
    assert_renamed("11111\n1P0*1\n100E1", "P=@ E=> 1=# 0=.", "#####\n#@.*#\n#..>#\n");
    assert_renamed("%%%%\n%P.%", "%=# P=@", "####\n#@.#\n");
    assert_renamed("rock,grass\ngrass,fox", "rock=# grass=. fox=@", "#.\n.@\n");
    assert_renamed("X::X\n;@>;", "X=# :=. ;=#", "#..#\n#@>#\n");
    assert_renamed("..  \n @=x", "blank=# ==. x==", "..\n#@.=\n");
    assert_renamed("#,#,#\n@,.,>", ",=,", "#,#,#\n@,.,>\n");
    assert_renamed("#,#,#\n@,,\n,,\n>,,", "=.", "###\n@..\n...\n>..\n");
    assert_renamed("0,,1,\n,1,0", "=.", "..#\n.#.\n");
    assert_renamed("name: PX\n; P\nP.X", "P=@ X=>", "@.>\n");
    assert_string_equal(last->level->texts[LEVEL_NAME], "PX");
}

/* The editor changes a .maze in place, cell for character, and anything else as a copy. */
TEST(only_text_that_is_read_cell_for_character_counts_as_a_maze)
{
    static const char *const others[] = {"# # #\n@ . >", "#;#\n@;>", "S.E",
                                         "│@>│",         "@  \n #>", "1 3\n@.>"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        assert_int_not_equal(import(others[i], "")->level->format, LEVEL_MAZE);
    assert_int_not_equal(import("@.H", "H=.")->level->format, LEVEL_MAZE);
    assert_int_equal(import("```\n +--+\n |@ |\n +--+\n```", "x=#")->level->format, LEVEL_MAZE);
}

TEST(mud_and_blanks_among_few_tiles_are_not_separators)
{
    static const char *const texts[] = {"@,>\n",
                                        "@,.,.,>\n",
                                        "@,#\n.,>\n",
                                        ",,,\n,@,\n,,>\n",
                                        "*****\n*@.>*\n*****\n",
                                        "****\n*@>*\n****\n",
                                        "#@.$#\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_imports(texts[i], texts[i]);
    assert_imports("@ * >", "@.*.>\n");
    assert_imports("-----\n|@_.>\n", "#####\n#@_.>\n");
    assert_imports("name: x\n****\n*@ *\n****", "****\n*@.*\n****\n");
    assert_first_finding("name: x\n#,#,#\n@,.,>", 2, 1, "under a header, commas are mud");
    assert_int_equal(last->level->width, 5);
}

/* Narrow alphabets often give rows that look like a table or another program's map. */
TEST(whatever_is_written_is_imported_as_the_same_level)
{
    static const char *const alphabets[] = {"#,", "#,.", "AB.", "AB#,", "12,", "23",
                                            "*@", "W.",  "$^",  "_.",   "@"};
    struct random random = random_start(3, 0);
    int named = 0;
    for (int round = 0; round < 20000; round++) {
        const char *alphabet = alphabets[random_below(&random, COUNT_OF(alphabets))];
        int width = 1 + random_below(&random, 5);
        struct level *level = level_new(width, 1 + random_below(&random, 3));
        for (int i = 0; i < width * level->height; i++)
            level->tiles[i] = alphabet[random_below(&random, (int)strlen(alphabet))];
        char *text = level_write(level);
        named += text[0] == 'n';
        const struct level_file *file = import(text, "");
        if (!file->level || file->is_doubtful || !level_equal(level, file->level))
            fail_msg("this is imported as another level:\n%s", text);
        free(text);
        level_free(level);
    }
    assert_in_range(named, 1000, 10000);
}

/* Pieces of every format, shuffled. */
TEST(whatever_is_accepted_converts_to_the_same_level)
{
    static const char *const pieces[] = {
        "\n",         "\n",       "\n",     "\r\n", " ",       " ",
        "\t",         "\u00a0",   "0",      "1",    "1",       "2",
        ",",          ",",        ";",      "[",    "]",       "(",
        "#",          "#",        "# #",    "#,#",  "█",       "│",
        "%",          "P",        "@",      "S",    "E",       "A",
        "B",          "-",        "_",      "|",    "*",       ".",
        "..",         "Bad",      "HAL",    "=",    "\xe2",    "name: x\n",
        "odd:",       "\"",       "'",      "// ",  "True",    "np.x(",
        "```",        "map\n",    "moves:", "8",    "lesson:", "type octile\n",
        "height 1\n", "width 2\n"};
    static const char *const legends[] = {"", "", "", "=. 2=@", "blank=# ;=.", "1=. 0=# Bad=>"};
    struct random random = random_start(5, 0);
    int accepted = 0;
    for (int round = 0; round < 60000; round++) {
        char text[256] = "";
        for (int count = random_below(&random, 14); count >= 0; count--)
            strncat(text, pieces[random_below(&random, COUNT_OF(pieces))], 16);
        const struct level_file *file = import(text, legends[round % COUNT_OF(legends)]);
        struct buffer printed;
        level_file_print(file, buffer_open(&printed));
        buffer_close(&printed);
        assert_int_equal(printed.size > 0, file->findings.count > 0);
        free(printed.bytes);
        if (file->findings.errors)
            continue;
        accepted++;
        char *converted = level_write_file(file);
        struct level_file *again =
            level_import("again", converted, strlen(converted), "", LEVEL_NEED_MAP);
        if (again->findings.errors || !level_equal(again->level, file->level))
            fail_msg("\"%s\" became \"%s\"", text, converted);
        level_file_free(again);
        free(converted);
    }
    assert_true(accepted > 3000);
}
