/* Generated puzzles are sound at every difficulty and size, and never change. */
#include "base/memory.h"
#include "solve/puzzle.h"
#include "solve/puzzle_generate.h"
#include "support/equal.h"
#include "support/levels.h"
#include "support/puzzles.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct level *levels[GENERATE_MAX_DIFFICULTY + 1];

static int generate_levels(void **)
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        levels[difficulty] =
            puzzle_generate((struct puzzle_recipe){.seed = 1, .difficulty = difficulty});
    return 0;
}

static int free_levels(void **)
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        level_free(levels[difficulty]);
    return 0;
}

static void assert_sound(const struct level *level)
{
    struct findings findings = {};
    assert_in_range(level_check(level, LEVEL_NEED_REVIEW, &findings).enemies, 1, 3);
    assert_int_equal(findings.count, 0);
    assert_tight_puzzle(level);
    assert_true(puzzles_hounds_matter(level));
    assert_no_stray_wall(level);
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    free(answer.commands);
    assert_false(answer.is_lap);
    assert_int_equal(puzzle_find_tie(level, (struct game_options){}, PUZZLE_MAX_STATES).verdict,
                     TIE_FREE);
}

TEST(each_has_a_true_par_enemies_that_matter_and_no_spare_piece_tie_or_plain_lap)
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        assert_sound(levels[difficulty]);
}

TEST(one_is_found_within_the_smallest_sizes)
{
    static const struct puzzle_recipe recipes[] = {
        {0, 1, 5, 5},
        {INT64_MAX, 10, 5, 5},
        {4, 3, GRID_MAX_SIDE, 5},
    };
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        struct level *level = puzzle_generate(recipes[i]);
        assert_true(level->width <= recipes[i].width && level->height <= recipes[i].height);
        assert_sound(level);
        level_free(level);
    }
}

TEST(difficulty_brings_longer_wins_and_new_pieces)
{
    for (int difficulty = 4; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        assert_true(levels[difficulty]->numbers[LEVEL_PAR] >
                    levels[difficulty - 3]->numbers[LEVEL_PAR]);
    static const enum tile_kind newcomers[] = {TILE_MUD,      TILE_BALE,   TILE_LEVER,
                                               TILE_TRIPWIRE, TILE_WARDEN, TILE_LURCHER};
    struct point place;
    for (size_t i = 0; i < COUNT_OF(newcomers); i++)
        assert_true(level_find(levels[i + 1], newcomers[i], &place));
    assert_int_equal(levels[8]->numbers[LEVEL_GOAL], LEVEL_GOAL_PEN);
}

TEST(from_the_fifth_difficulty_each_needs_a_lurcher_or_a_warden)
{
    for (int difficulty = 5; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++) {
        struct level *level = level_copy(levels[difficulty]);
        size_t cell = 0;
        while (cell < level_area(level) && level->tiles[cell] != 'L' && level->tiles[cell] != 'W')
            cell++;
        assert_true(cell < level_area(level));
        level->tiles[cell] = 'H';
        assert_int_not_equal(1000 * puzzles_moves_without(level, ""), level->numbers[LEVEL_PAR]);
        level_free(level);
    }
}

/* The daily puzzle is the same for everyone only while these hold. */
TEST(a_seed_gives_the_same_puzzle_for_good)
{
    static const char *const pinned[GENERATE_MAX_DIFFICULTY] = {
        " ###\n #>#\n##.####\n#H.@,.#\n#..#..#\n#######\n",
        "#####\n#...#\n#.#.#\n#$.@#\n#.#.#\n#>.H#\n#####\n",
        "#########\n#..*>..@#\n#.#=H...#\n#./.###.#\n#.......#\n#..###..#\n#### ####\n",
        "########\n#@.H...##\n#.#.#*..#\n#.#..#>.#\n#.#..#..#\n#^.=...##\n########\n",
        " ########\n #..#..@#\n##H.#.#.#\n#.......#\n#.#.#.#.#\n#.W.*.>.#\n#########\n",
        "  #######\n  #=....#\n###.#@#.#\n#.>L#...#\n#.###/###\n#......H#\n#########\n",
        "#########\n#..^...W#\n#H#>###.#\n#.@....*#\n#.#.#.#.#\n#....=..#\n#########\n",
        "########\n#H.@...##\n####_#._#\n   #.>#.#\n   #.../#\n   #W...#\n   ######\n",
        "#######\n#W*.,@#\n#>#H#.#\n#.....#\n#.#.###\n#...#\n#####\n",
        "#########\n#@....>.#\n###.###.#\n#W..*...#\n#L.##H#.#\n##.##.###\n #....#\n ######\n",
    };
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++) {
        const struct level *level = levels[difficulty];
        const struct level *pin = levels_read(pinned[difficulty - 1], LEVEL_NEED_MAP)->level;
        assert_int_equal(level->width, pin->width);
        assert_int_equal(level->height, pin->height);
        assert_memory_equal(level->tiles, pin->tiles, (size_t)(pin->width * pin->height));
    }
}

TEST(gen_prints_one_with_blanks_outside_its_walls)
{
    struct run run = RUN("gen", "--kind", "puzzle", "--seed", "1", "--difficulty", "2");
    assert_contains(run.out, "; hounded gen --kind puzzle --size 39x21 --seed 1 --difficulty 2\n");
    assert_null(strstr(run.out, "\n."));
    assert_true(level_equal(levels_read(run.out, LEVEL_NEED_MAP)->level, levels[2]));

    run = RUN("gen", "--kind", "puzzle", "--moves", "8");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "leave out --moves 8");
}

TEST_GROUP(generate_levels, free_levels)
