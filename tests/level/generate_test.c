#include "base/memory.h"
#include "base/random.h"
#include "level/format/write.h"
#include "level/generate/generate.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static int count_tiles(const struct level *level, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < level->width * level->height; i++)
        count += strchr(symbols, level->tiles[i]) != nullptr;
    return count;
}

static struct recipe random_recipe(struct random *random, enum generate_kind kind)
{
    int most = random_below(random, 3) ? 20 : 70;
    struct recipe recipe = {.kind = kind, .seed = random_next(random)};
    recipe.width = GENERATE_MIN_SIDE + random_below(random, most);
    recipe.height = GENERATE_MIN_SIDE + random_below(random, most);
    recipe.difficulty = 1 + random_below(random, GENERATE_MAX_DIFFICULTY);
    return recipe;
}

/* A maze with no loop is what `perfect` means, and the smallest levels have no room for one. */
static void assert_passes(struct recipe recipe)
{
    struct level *level = level_generate(recipe);
    char *text = level_write(level);
    const char *findings = levels_findings(text, LEVEL_NEED_REVIEW);
    if (*findings && (!strstr(findings, "no loop") || strchr(findings, '\n')[1]))
        fail_msg("%s\n%.3000s", findings, text);
    assert_int_equal(level->width, recipe.width);
    assert_int_equal(level->height, recipe.height);
    assert_null(memchr(level->tiles, '\0', (size_t)recipe.width * (size_t)recipe.height));
    if (recipe.width >= 15 && recipe.height >= 11)
        assert_true(count_tiles(level, "*") && count_tiles(level, ">") && count_tiles(level, "H"));
    free(text);
    level_free(level);
}

TEST(levels_of_every_kind_size_and_difficulty_pass_the_checker)
{
    struct random random = random_start(2, 0);
    for (int round = 0; round < 5000; round++)
        assert_passes(random_recipe(&random, round % GENERATE_KIND_COUNT));
}

TEST(traps_add_to_a_level_and_bring_no_error)
{
    struct random random = random_start(3, 0);
    int with_bales = 0, with_wires = 0;
    for (int round = 0; round < 1000; round++) {
        struct recipe recipe = random_recipe(&random, round % GENERATE_KIND_COUNT);
        struct level *level = level_generate(recipe), *plain = level_copy(level);
        level_generate_traps(level, recipe);
        for (int i = 0; i < level->width * level->height; i++)
            if (level->tiles[i] != plain->tiles[i])
                assert_non_null(strchr(plain->tiles[i] == '#' ? "$=_" : "^", level->tiles[i]));
        char *text = level_write(level);
        const char *findings = levels_findings(text, LEVEL_NEED_REVIEW);
        assert_null(strstr(findings, "error"));
        assert_null(strstr(findings, "no gate"));
        with_bales += count_tiles(level, "$") > 0;
        with_wires += count_tiles(level, "^") > 0;
        free(text);
        level_free(level);
        level_free(plain);
    }
    assert_true(with_bales > 300 && with_wires > 100);
}

TEST(the_smallest_and_the_thinnest_levels_pass_too)
{
    for (int kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        for (int seed = 0; seed < 400; seed++)
            assert_passes((struct recipe){kind, 5 + seed % 2, 5 + seed / 2 % 2, seed, 10});
        assert_passes((struct recipe){kind, GRID_MAX_SIDE, GENERATE_MIN_SIDE, 1, 10});
        assert_passes((struct recipe){kind, GENERATE_MIN_SIDE, GRID_MAX_SIDE, 1, 10});
    }
}

TEST(an_arena_is_symmetric_but_for_the_fox_and_the_pack)
{
    struct random random = random_start(3, 0);
    for (int round = 0; round < 300; round++) {
        struct level *level = level_generate(random_recipe(&random, GENERATE_ARENA));
        for (int i = 0; i < level->width * level->height; i++)
            level->tiles[i] = strchr("@HLFW", level->tiles[i]) ? '.' : level->tiles[i];
        for (int y = 0; y < level->height; y++)
            for (int x = 0; x < level->width; x++)
                assert_int_equal(level_tile(level, x, y),
                                 level_tile(level, level->width - 1 - x, y));
        level_free(level);
    }
}

static struct level_summary summary_without(struct level *level, const char *symbols)
{
    for (int i = 0; i < level->width * level->height; i++)
        level->tiles[i] = strchr(symbols, level->tiles[i]) ? '#' : level->tiles[i];
    struct findings findings = {};
    struct level_summary summary = level_check(level, LEVEL_NEED_REVIEW, &findings);
    findings_clear(&findings);
    level_free(level);
    return summary;
}

TEST(a_perfect_maze_has_no_loop_and_a_braid_or_an_arena_no_dead_end)
{
    struct random random = random_start(4, 0);
    for (int round = 0; round < 200; round++) {
        struct recipe recipe = random_recipe(&random, GENERATE_PERFECT);
        assert_int_equal(summary_without(level_generate(recipe), "123456789").loops, 0);
        recipe.difficulty = 1;
        recipe.kind = round % 2 ? GENERATE_BRAID : GENERATE_ARENA;
        int pen_ends = recipe.kind == GENERATE_ARENA ? 2 : 0;
        assert_in_range(summary_without(level_generate(recipe), ">123456789").dead_ends, 0,
                        pen_ends);
    }
}

TEST(difficulty_brings_gems_enemies_and_mechanics)
{
    static const char *const groups[] = {"*", "HLFW", ",", "~", "abcd", "=_", "123456789", "!"};
    for (int kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        int gains[COUNT_OF(groups)] = {};
        for (int seed = 0; seed < 10; seed++) {
            struct level *easy = level_generate((struct recipe){kind, 39, 21, seed, 1});
            struct level *hard = level_generate((struct recipe){kind, 39, 21, seed, 10});
            for (size_t i = 0; i < COUNT_OF(groups); i++)
                gains[i] += count_tiles(hard, groups[i]) - count_tiles(easy, groups[i]);
            level_free(easy);
            level_free(hard);
        }
        for (size_t i = 0; i < COUNT_OF(groups); i++)
            if (gains[i] <= 0)
                fail_msg("%s gains no %s", generate_kind_names[kind], groups[i]);
    }
}

/* Stored scores and shared seeds rely on a recipe's level, so a change here must be meant. */
TEST(a_recipe_gives_the_same_level_everywhere)
{
    uint64_t digest = 0;
    for (int kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        for (int difficulty = 1; difficulty <= GENERATE_MAX_DIFFICULTY; difficulty++) {
            struct level *level = level_generate((struct recipe){kind, 40, 21, 7, difficulty});
            for (int i = 0; i < level->width * level->height; i++)
                digest = random_mix(digest + (uint64_t)level->tiles[i]);
            level_free(level);
        }
    }
    assert_int_equal(digest, UINT64_C(0x46355d81d15ec38f));
}
