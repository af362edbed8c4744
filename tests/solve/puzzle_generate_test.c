/* Generated puzzles are sound at every difficulty and size, and never change. */
#include "base/memory.h"
#include "solve/puzzle_generate.h"
#include "support/equal.h"
#include "support/levels.h"
#include "support/puzzles.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 2 };

static struct level *levels[GENERATE_MAX_DIFFICULTY + 1][SEEDS];

static int generate_levels(void **state __attribute__((unused)))
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        for (int seed = 0; seed < SEEDS; seed++)
            levels[difficulty][seed] = puzzle_generate(
                (struct puzzle_recipe){.seed = (uint64_t)seed, .difficulty = difficulty});
    return 0;
}

static int free_levels(void **state __attribute__((unused)))
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        for (int seed = 0; seed < SEEDS; seed++)
            level_free(levels[difficulty][seed]);
    return 0;
}

static void assert_sound(const struct level *level)
{
    struct findings findings = {0};
    assert_in_range(level_check(level, LEVEL_NEED_REVIEW, &findings).enemies, 1, 2);
    assert_int_equal(findings.count, 0);
    assert_tight_puzzle(level);
    assert_true(puzzles_hounds_matter(level));
    assert_no_stray_wall(level);
}

TEST(each_has_a_true_par_hounds_that_matter_and_nothing_spare)
{
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        for (int seed = 0; seed < SEEDS; seed++)
            assert_sound(levels[difficulty][seed]);
}

TEST(one_is_found_within_the_smallest_sizes)
{
    static const struct puzzle_recipe recipes[] = {
        {0, 1, 5, 5}, {1, 3, 5, 5}, {2, 8, 5, 6}, {INT64_MAX, 10, 5, 5}, {4, 9, GRID_MAX_SIDE, 5},
    };
    for (size_t i = 0; i < COUNT_OF(recipes); i++) {
        struct level *level = puzzle_generate(recipes[i]);
        assert_true(level->width <= recipes[i].width && level->height <= recipes[i].height);
        assert_sound(level);
        level_free(level);
    }
}

static int total_par(int difficulty)
{
    int total = 0;
    for (int seed = 0; seed < SEEDS; seed++)
        total += levels[difficulty][seed]->numbers[LEVEL_PAR];
    return total;
}

TEST(difficulty_brings_longer_wins_and_new_pieces)
{
    for (int difficulty = 4; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++)
        assert_true(total_par(difficulty) > total_par(difficulty - 3));
    static const enum tile_kind newcomers[] = {TILE_HOUND,    TILE_GEM,   TILE_BALE,
                                               TILE_TRIPWIRE, TILE_LEVER, TILE_MUD};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct point place;
        for (size_t i = 0; i < COUNT_OF(newcomers); i++)
            assert_true(level_find(levels[i + 1][seed], newcomers[i], &place));
        struct findings findings = {0};
        assert_int_equal(level_check(levels[7][seed], LEVEL_NEED_MAP, &findings).enemies, 2);
        assert_int_equal(levels[8][seed]->numbers[LEVEL_GOAL], LEVEL_GOAL_PEN);
    }
}

/* The daily puzzle is the same for everyone only while these hold. */
TEST(a_seed_gives_the_same_puzzle_for_good)
{
    static const char *const pinned[GENERATE_MAX_DIFFICULTY] = {
        "  #####\n  #...#\n###.#.#\n#H>.#.#\n###.#.#\n  #.@.#\n  #####\n",
        "######\n#...>#\n#.#@.####\n#H.#.*..#\n#....#..#\n#..#...##\n########\n",
        "    #####\n ####...#\n##...$#.#\n#.H##.#.#\n#.#>...@#\n#...#..##\n########\n",
        "#########\n#*..H=..#\n#.###...#\n#>......#\n#.#.#@.##\n#..^#..#\n########\n",
        "########\n#@.##..##\n#.H..=..#\n####._#/#\n   ##>*.#\n    #####\n",
        "     ####\n    ##..#\n#####*,##\n#...,..##\n#..##.H.#\n##.@*.#>#\n ########\n",
        "#######\n#^....##\n#.#.#..#\n#>=_...#\n####*#@#\n #H..H##\n ######\n",
        "    ###\n   ##*#\n####>.###\n#.@_./H.#\n#_###.#.#\n#.......#\n#########\n",
        "#######\n#../=*#\n#.#.#.###\n#@...$..#\n#.#.##.>#\n#.*H#####\n###..H#\n  #####\n",
        "#########\n#H..#.*,#\n#*#.#.#H#\n#....^.=#\n#.#.###.#\n#.>_###.#\n#@#.....#\n#########\n",
    };
    for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++) {
        const struct level *level = levels[difficulty][1];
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
    assert_true(level_equal(levels_read(run.out, LEVEL_NEED_MAP)->level, levels[2][1]));

    run = RUN("gen", "--kind", "puzzle", "--moves", "8");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "leave out --moves 8");
}

TEST_GROUP(generate_levels, free_levels)
