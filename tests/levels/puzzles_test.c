/* The shipped puzzles are true to their pars, have nothing spare, and teach in order. */
#include "base/memory.h"
#include "level/format/pack.h"
#include "solve/puzzle.h"
#include "support/puzzles.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    CHAPTER_LENGTH = 6,
    PUZZLES = 10 * CHAPTER_LENGTH,
    LONGEST_HINT = 75,
    LONGEST_SIDE = 11,
    MOST_STATES = 4000,
};

static struct level_file *files[PUZZLES];

static int read_levels(void **)
{
    if (shipped_count("puzzles") != PUZZLES)
        return 1;
    for (int i = 0; i < PUZZLES; i++)
        files[i] = shipped_read(shipped_at("puzzles", i), LEVEL_NEED_REVIEW);
    return 0;
}

static int free_levels(void **)
{
    for (int i = 0; i < PUZZLES; i++)
        level_file_free(files[i]);
    return 0;
}

static void expect(bool holds, int index, const char *fault)
{
    if (!holds)
        fail_msg("%s: %s", files[index]->name, fault);
}

static int par_of(int index)
{
    return files[index]->level->numbers[LEVEL_PAR] / 1000;
}

static bool is_in(int index, const char *chapter)
{
    return strcmp(files[index]->level->texts[LEVEL_CHAPTER], chapter) == 0;
}

TEST(each_is_small_and_neat_and_has_no_finding)
{
    for (int i = 0; i < PUZZLES; i++) {
        const struct level *level = files[i]->level;
        if (files[i]->findings.count)
            expect(false, i, files[i]->findings.items[0].message);
        expect(level->width <= LONGEST_SIDE && level->height <= LONGEST_SIDE, i, "too large");
        assert_no_stray_wall(level);
    }
}

TEST(each_states_its_idea_and_has_a_name_of_its_own)
{
    for (int i = 0; i < PUZZLES; i++) {
        char *const *texts = files[i]->level->texts;
        expect(files[i]->bytes[0] == ';', i, "no comment on its first line");
        expect(texts[LEVEL_NAME] && texts[LEVEL_CHAPTER], i, "no name or no chapter");
        expect(texts[LEVEL_HINT] && strlen(texts[LEVEL_HINT]) <= LONGEST_HINT, i,
               "no hint, or one too long for the screen");
    }
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        struct level_file *other = shipped_read(shipped, LEVEL_NEED_MAP);
        for (int i = 0; i < PUZZLES; i++)
            expect(shipped == shipped_at("puzzles", i) ||
                       strcasecmp(other->level->texts[LEVEL_NAME],
                                  files[i]->level->texts[LEVEL_NAME]) != 0,
                   i, "its name is taken");
        level_file_free(other);
    }
}

TEST(each_par_is_the_fewest_moves_and_no_piece_is_spare)
{
    for (int i = 0; i < PUZZLES; i++)
        assert_tight_puzzle(files[i]->level);
}

TEST(each_is_solved_in_a_few_thousand_positions)
{
    for (int i = 0; i < PUZZLES; i++) {
        struct puzzle_answer answer = puzzle_solve_level(files[i]->level, MOST_STATES);
        expect(answer.verdict == PUZZLE_WINNABLE, i, "too many positions");
        free(answer.commands);
    }
}

TEST(the_hounds_double_the_moves_in_all_but_three_that_open_a_chapter)
{
    int gentle = 0;
    for (int i = 0; i < PUZZLES; i++) {
        bool matter = puzzles_hounds_matter(files[i]->level);
        expect(matter || i % CHAPTER_LENGTH == 0, i, "its hounds hardly matter");
        gentle += !matter;
    }
    assert_int_equal(gentle, 3);
}

TEST(each_chapter_opens_with_its_shortest_and_ends_with_its_longest)
{
    for (int i = 0; i < PUZZLES; i++) {
        int first = i - i % CHAPTER_LENGTH;
        expect(is_in(i, files[first]->level->texts[LEVEL_CHAPTER]), i, "in the wrong chapter");
        expect(par_of(i) >= par_of(first) && par_of(i) <= par_of(first + CHAPTER_LENGTH - 1), i,
               "out of order");
        assert_in_range(par_of(i), 5, 60);
    }
}

TEST(a_chapter_on_cost_has_no_win_on_dry_ground)
{
    int count = 0;
    for (int i = 0; i < PUZZLES; i++) {
        if (is_in(i, "Heavy Going")) {
            expect(!puzzles_moves_without(files[i]->level, ",~"), i, "it is won on dry ground");
            count++;
        }
    }
    assert_int_equal(count, CHAPTER_LENGTH);
}

/* A mirror keeps every distance, so it changes nothing but the order of ties. */
TEST(a_chapter_on_ties_plays_differently_in_a_mirror)
{
    int count = 0;
    for (int i = 0; i < PUZZLES; i++) {
        if (!is_in(i, "Dead Heat"))
            continue;
        const struct level *level = files[i]->level;
        struct level *turned = level_copy(level);
        bool differs = false;
        for (int flips = 1; flips < 4; flips++) {
            for (int y = 0; y < level->height; y++)
                for (int x = 0; x < level->width; x++)
                    level_set(turned, (struct point){x, y},
                              level_tile(level, flips & 1 ? level->width - 1 - x : x,
                                         flips & 2 ? level->height - 1 - y : y));
            differs |= puzzles_moves_without(turned, "") != par_of(i);
        }
        expect(differs, i, "no tie decides it");
        level_free(turned);
        count++;
    }
    assert_int_equal(count, CHAPTER_LENGTH);
}

TEST_GROUP(read_levels, free_levels)
