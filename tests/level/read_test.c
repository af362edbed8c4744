/* The .maze reader: what it tolerates, what it refuses, and where it says the fault is. */
#include "base/memory.h"
#include "base/text.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define ROWS "#####\n#@.*#\n#####\n"

static void assert_fault(const char *text, const char *part)
{
    assert_only_finding(text, LEVEL_NEED_MAP, part);
}

/* `before`, then `count` times `piece`. The text is valid until the next call. */
static const char *repeat(const char *before, const char *piece, int count)
{
    static struct buffer buffer;
    free(buffer.bytes);
    FILE *stream = buffer_open(&buffer);
    fputs(before, stream);
    while (count--)
        fputs(piece, stream);
    buffer_close(&buffer);
    return buffer.bytes;
}

static char *print(const struct level_file *file)
{
    struct buffer buffer;
    level_file_print(file, buffer_open(&buffer));
    buffer_close(&buffer);
    return buffer.bytes;
}

TEST(the_kinds_of_symbols_are_those_of_the_tile_table)
{
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++) {
        int expected = TILE_VOID;
        for (int kind = 0; kind < TILE_KIND_COUNT; kind++)
            if (symbol >= tile_types[kind].first && symbol <= tile_types[kind].last)
                expected = kind;
        assert_int_equal(tile_kind_of((char)symbol), expected);
    }
}

TEST(every_tile_and_alias_is_read)
{
    assert_reads_as("#+-|█. \u00a0,~@*>HLFWabcdABCD=_/1199!", LEVEL_MAZE,
                    "#####...,~@*>HLFWabcdABCD=_/1199!\n");
}

TEST(the_grid_has_the_costs_and_portals_of_the_tiles)
{
    struct grid *grid = level_grid(levels_read("#.,~A=_7\n7", LEVEL_NEED_MAP)->level);
    const uint8_t costs[] = {0, 1, 2, 4, 0, 0, 1, 1};
    assert_memory_equal(grid->costs + grid_cell(grid, 0, 0), costs, sizeof costs);
    assert_int_equal(grid->costs[grid_cell(grid, 1, 1)], GRID_BLOCKED);
    assert_int_equal(grid_twin(grid, grid_cell(grid, 7, 0)), grid_cell(grid, 0, 1));
    grid_free(grid);
}

TEST(how_a_file_was_saved_changes_nothing)
{
    static const char *const texts[] = {
        "#####\r\n#@.*#\r\n#####\r\n",
        "#####\r#@.*#\r#####\r",
        "\ufeff#####\n#@.*#\n#####",
        "\n \n#####\n\t\n#@.*#\n\u00a0\n#####\n\n",
        "#####  \n#@.*#\t\n#####\u00a0\n",
        "    #####\n    #@ *#\n    #####\n",
        "\t#####\n\t#@\u00a0*#\n\t#####\n",
        " \u00a0#####\n\u00a0 #@.*#\n  #####\n",
        "\ufeff; a comment: not a key\n  NAME : x\n  #####\n; between\n  #@.*#\n  #####\n ;1,0\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_reads_as(texts[i], LEVEL_MAZE, ROWS);
}

TEST(blanks_past_the_indent_are_floor_and_past_a_row_is_void)
{
    assert_reads_as("   ##\n ####  \n  #", LEVEL_MAZE, "..##\n####\n.#\n");
    const struct level_file *file = levels_read("hint: x\n\n   ##\n;\n ####", LEVEL_NEED_MAP);
    assert_int_equal(file->indent, 1);
    assert_int_equal(file->key_lines[LEVEL_HINT], 1);
    assert_int_equal(file->row_lines[0], 3);
    assert_int_equal(file->row_lines[1], 5);
}

TEST(header_values_are_held_in_their_units)
{
    const struct level *level =
        levels_read("Name: A:\u00a0b; c\nMOVES:8\nspeed: 7.5\nenemy-speed: 90 %\nrelease: .25s\n"
                    "gate-timer: 0\nlives:\nlesson: one\nlesson:\nlesson: two\n"
                    "algo: astar, Dijkstra\n@",
                    LEVEL_NEED_MAP)
            ->level;
    assert_string_equal(level->texts[LEVEL_NAME], "A: b; c");
    assert_string_equal(level->texts[LEVEL_LESSON], "one\n\ntwo");
    assert_string_equal(level->texts[LEVEL_ALGO], "astar, Dijkstra");
    assert_null(level->texts[LEVEL_AUTHOR]);
    assert_int_equal(level->numbers[LEVEL_MOVES], 8);
    assert_int_equal(level->numbers[LEVEL_SPEED], 7500);
    assert_int_equal(level->numbers[LEVEL_ENEMY_SPEED], 90);
    assert_int_equal(level->numbers[LEVEL_RELEASE], 250);
    assert_int_equal(level->numbers[LEVEL_LIVES], 3);
}

TEST(a_bad_header_line_is_reported_with_its_mend)
{
    assert_fault("moves: 6\n@", "1:8: error: moves cannot be '6'; write 4 or 8");
    assert_fault("lives: 2.5\n@", "write a whole number from 1 to 99");
    assert_fault("lives: 99999999999999999999999\n@", "from 1 to 99");
    assert_fault("speed: -3\n@", "write a number from 1 to 20");
    assert_fault("speed: 1,5\n@", "with a point for decimals");
    assert_fault("moves: 8 ; why\n@", "a comment cannot follow");
    assert_fault("algo: astar,dikstra\n@", "algo cannot be 'dikstra'; write incremental, ");
    assert_fault("fox: auto, idle\n@", "fox takes at most 1");
    assert_fault("par: 1\nPar: 2\n@", "2:1: error: 'par' was already given on line 1");
    assert_fault("@\n  hint: x", "2:3: error: 'hint' comes after the map began on line 1");
    assert_fault("@..\na:*", "2:1: error: this is not a row of the map");
    assert_fault("moves = 8\n@", "a header key needs a colon; write 'moves:'");
    assert_fault("auther: x\n@", "1:1: warning: unknown key 'auther' is ignored; did you mean "
                                 "'author'?");
    assert_fault("enemy_speed: 9\n@", "did you mean 'enemy-speed'?");
    assert_fault("Title: x\n@", "did you mean 'name'?");
    assert_contains(levels_findings(repeat("", "lesson: some words\n", 1600), LEVEL_NEED_MAP),
                    "limit of 16384 bytes");
}

TEST(a_title_without_its_key_is_never_taken_for_a_row)
{
    static const char *const titles[] = {
        "The Cellar", "LEVEL 1",         "Bad Cab",        "HALL",          "미로",
        "== Den ==",  "Good\nauthor: x", "Cabal\nhint: x", "FLAWD\nhint: x"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        char *text = text_format("%s\n\n" ROWS, titles[i]);
        assert_fault(text, "1:1: error: this looks like a title; put 'name:' before it");
        assert_int_equal(levels_read(text, LEVEL_NEED_MAP)->level->height, 3);
        free(text);
    }
    assert_fault("# my first level\n" ROWS, "a comment starts with ';', not '#'");
    assert_fault(ROWS "made on Sunday", "4:1: error: this text is not a row of the map");
    assert_reads_as("name: x\nBad Cab\n#", LEVEL_MAZE, "Bad.Cab\n#\n");
}

TEST(an_unknown_tile_is_reported_at_its_column_in_characters)
{
    assert_fault("\n  █S.*█", "2:4: error: unknown tile 'S'; the player's start is '@'");
    assert_fault("#XXXX@", "1:2: error: unknown tile 'X'; a wall is '#'");
    assert_fault("#@0*#", "unknown tile '0'; floor is '.'");
    assert_fault("#@:*#",
                 "unknown tile ':'; the tiles are # . , ~ @ * > H L F W a-d A-D = _ / ^ $ 1-9");
    assert_fault("#@…*#", "unknown tile '…' (U+2026)");
    assert_fault("─@.*", "(U+2500); a wall is '#'");
    assert_fault("#@\033*#", "unknown tile U+001B");
    assert_fault("#@.*# ; the first row", "1:7: error: unknown tile ';'; a comment needs a line");
    assert_fault("#@\t*#", "1:3: error: a tab inside the map");
    assert_fault("\t###\n ###", "1:1: error: a tab inside the map");
}

TEST(a_level_with_errors_is_still_returned)
{
    const struct level_file *file = levels_read("moves: 5\nname: x\n#@?#", LEVEL_NEED_MAP);
    assert_int_equal(file->findings.errors, 2);
    assert_memory_equal(file->level->tiles, "#@.#", 4);
    assert_int_equal(file->level->numbers[LEVEL_MOVES], 4);
    assert_int_equal(file->findings.items[1].at.place.x, 2);
    struct error error;
    assert_false(level_file_usable(file, &error));
    assert_contains(error.message, "test:1:8: error: moves");
    assert_true(level_file_usable(levels_read("odd: x\n@", LEVEL_NEED_MAP), &error));
}

TEST(what_is_not_text_or_has_no_map_names_the_cause)
{
    assert_fault("", "1:1: error: the file is empty");
    assert_fault("; only this\nname: x\n", "the map is empty");
    assert_fault("hint: é\nname: Caf\xe9\n@", "2:10: error: byte 0xE9 is not UTF-8");
    assert_fault("#@\xdb\xdb*", "1:3: error: byte 0xDB is not UTF-8");
    assert_fault("#\033[31m@\033[0m.>#", "colour codes");
    struct level_file *file = level_read("wide", "\xff\xfe#\0@\0", 6, LEVEL_NEED_MAP);
    char *text = print(file);
    assert_null(file->level);
    assert_string_equal(text, "wide:1:1: error: this is a binary or UTF-16 file, with NUL bytes in "
                              "it; a level is text saved as UTF-8\n");
    free(text);
    level_file_free(file);
}

TEST(each_limit_is_met_exactly_and_named)
{
    assert_int_equal(levels_read(repeat("  ", "█", 4096), LEVEL_NEED_MAP)->level->width, 4096);
    assert_fault(repeat("  ", "█", 4097), "1:4099: error: the map is too wide: the limit is 4096");
    assert_int_equal(levels_read(repeat("", "#\n", 4096), LEVEL_NEED_MAP)->level->height, 4096);
    assert_fault(repeat("", "#\n", 9999), "4097:1: error: the map is too tall: the limit is 4096");
    assert_string_equal(levels_findings(repeat("", "HW\n", 2048), LEVEL_NEED_MAP), "");
    assert_fault(repeat("", "HW\n", 2050), "2049:1: error: too many enemies: the limit is 4096");
}

TEST(findings_are_printed_with_their_line_and_a_caret)
{
    char *text = print(levels_read("\n\t█?\033]#\r\n", LEVEL_NEED_MAP));
    assert_contains(text, "test:2:3: error: unknown tile '?'");
    assert_contains(text, "\n    2 |  █??]#\n      |   ^\ntest:2:4: ");
    assert_null(strchr(text, '\033'));
    free(text);
}

TEST(a_long_line_is_shown_as_a_window_round_the_caret)
{
    char *row = text_format("%sS", repeat("", ".", 500));
    char *text = print(levels_read(repeat(row, "#", 500), LEVEL_NEED_MAP));
    const char *source = strchr(text, '\n') + 1, *caret = strchr(source, '\n') + 1;
    assert_contains(text, "test:1:501: ");
    assert_in_range(caret - source, 80, 120);
    assert_int_equal(source[strcspn(caret, "^")], 'S');
    free(text);
    free(row);
}

TEST(a_flood_of_faults_gives_bounded_output)
{
    const struct level_file *file = levels_read(repeat("", "#?&?&#\n", 3000), LEVEL_NEED_MAP);
    char *text = print(file);
    assert_int_equal(file->findings.errors, 12000);
    assert_int_equal(file->findings.count, FINDINGS_KEPT);
    assert_contains(text, "(at least 500 times; also at 1:4, 2:2, 2:4, ...)\n");
    assert_contains(text, "test: note: 11000 more not shown");
    free(text);

    /* Warnings have their own allowance, so they cannot crowd an error out. */
    const char *findings = levels_findings(repeat("", "odd: x\n", 1500), LEVEL_NEED_MAP);
    assert_contains(findings, "\n1000:1: warning: ");
    assert_null(strstr(findings, "\n1001:1: "));
    assert_contains(findings, "error: the map is empty");
}
