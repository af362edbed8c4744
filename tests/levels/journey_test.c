/* The journey's path holds what its manual says, and is a pack like any author's. */
#include "level/format/pack.h"
#include "solve/puzzle.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct pack *journey;
static const struct level_file *puzzles[PACK_MAX_LEVELS];
static int puzzle_count;

static int read_journey(void **)
{
    journey = pack_shipped("journey", LEVEL_NEED_REVIEW);
    for (int i = 0; i < journey->count; i++)
        if (level_is_puzzle(journey->levels[i].file->level))
            puzzles[puzzle_count++] = journey->levels[i].file;
    return 0;
}

static int free_journey(void **)
{
    pack_free(journey);
    return 0;
}

static int par_of(const struct level *level)
{
    return level->numbers[LEVEL_PAR] / 1000;
}

static const char *chapter_of(int index)
{
    return journey->levels[index].file->level->texts[LEVEL_CHAPTER];
}

TEST(each_chapter_opens_with_a_puzzle_on_the_path_and_ends_in_chases_and_all_chases_are_there)
{
    for (int i = 0; i < journey->count; i++) {
        const struct level_file *file = journey->levels[i].file;
        assert_int_equal(file->findings.count, 0);
        assert_int_equal(pack_find(journey, file->name), i);
        if (i == 0 || strcmp(chapter_of(i), chapter_of(i - 1)) != 0)
            assert_true(level_is_puzzle(file->level) && !file->level->numbers[LEVEL_OPTIONAL]);
        if (i + 1 == journey->count || strcmp(chapter_of(i), chapter_of(i + 1)) != 0)
            assert_false(level_is_puzzle(file->level));
    }
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        if (strcmp(shipped->pack, "campaign") == 0 || strcmp(shipped->pack, "journey") == 0)
            assert_true(pack_find(journey, shipped->name) >= 0);
}

TEST(sixty_puzzles_or_more_each_state_a_thought_of_their_own_and_have_a_hint)
{
    assert_true(puzzle_count >= 60);
    for (int i = 0; i < puzzle_count; i++) {
        const char *hint = puzzles[i]->level->texts[LEVEL_HINT];
        assert_true(hint && strlen(hint) <= 75);
        assert_memory_equal(puzzles[i]->bytes, "; ", 2);
        size_t length = strcspn(puzzles[i]->bytes, "\n");
        for (int j = 0; j < i; j++)
            assert_int_not_equal(strncmp(puzzles[i]->bytes, puzzles[j]->bytes, length), 0);
    }
}

TEST(each_par_is_the_fewest_moves_none_is_over_32_and_most_are_from_12_to_22)
{
    int middling = 0;
    for (int i = 0; i < puzzle_count; i++) {
        int par = par_of(puzzles[i]->level);
        assert_int_equal(puzzle_fewest_moves(puzzles[i]->level, PUZZLE_MAX_STATES), par);
        assert_in_range(par, 1, 32);
        middling += par >= 12 && par <= 22;
    }
    assert_true(2 * middling > puzzle_count);
}

TEST(only_the_chapter_on_ties_is_tie_bound_and_it_has_at_most_ten)
{
    int bound = 0;
    for (int i = 0; i < puzzle_count; i++) {
        const struct level *level = puzzles[i]->level;
        struct puzzle_tie tie = puzzle_find_tie(level, (struct game_options){}, PUZZLE_MAX_STATES);
        free(tie.commands);
        bool is_about_ties = strcmp(level->texts[LEVEL_CHAPTER], "Dead Heat") == 0;
        assert_int_equal(tie.verdict, is_about_ties ? TIE_BOUND : TIE_FREE);
        bound += is_about_ties;
    }
    assert_in_range(bound, 1, 10);
}

TEST(twenty_four_need_a_lurcher_or_a_warden_twelve_mix_kinds_and_six_need_barricades)
{
    int needing = 0, mixed = 0, barricaded = 0;
    for (int i = 0; i < puzzle_count; i++) {
        const struct level *level = puzzles[i]->level;
        struct level *hounds = level_copy(level), *bare = level_copy(level);
        size_t cells = (size_t)level->width * (size_t)level->height;
        for (size_t cell = 0; cell < cells; cell++)
            if (hounds->tiles[cell] == 'L' || hounds->tiles[cell] == 'W')
                hounds->tiles[cell] = 'H';
        bare->numbers[LEVEL_BARRICADES] = 0;
        needing += puzzle_fewest_moves(hounds, PUZZLE_MAX_STATES) != par_of(level);
        barricaded += puzzle_fewest_moves(bare, PUZZLE_MAX_STATES) != par_of(level);
        int kinds = 0;
        for (const char *kind = "HLW"; *kind; kind++)
            kinds += memchr(level->tiles, *kind, cells) != nullptr;
        mixed += kinds > 1;
        level_free(hounds);
        level_free(bare);
    }
    assert_in_range(needing, 24, puzzle_count);
    assert_in_range(mixed, 12, puzzle_count);
    assert_in_range(barricaded, 6, puzzle_count);
}

TEST(written_to_a_file_it_is_the_same_pack_with_the_same_chapters_and_branches)
{
    struct error error;
    const char *path = scratch_file("copy.maze", RUN("convert", "journey").out);
    struct pack *copy = pack_open(path, "", LEVEL_NEED_REVIEW, &error);
    assert_int_equal(copy->count, journey->count);
    int branches = 0;
    for (int i = 0; i < copy->count; i++) {
        const struct level *ours = journey->levels[i].file->level;
        const struct level *theirs = copy->levels[i].file->level;
        assert_string_equal(theirs->texts[LEVEL_CHAPTER], chapter_of(i));
        assert_memory_equal(theirs->numbers, ours->numbers, sizeof ours->numbers);
        branches += theirs->numbers[LEVEL_OPTIONAL];
    }
    assert_true(branches > 0);
    pack_free(copy);
}

TEST_GROUP(read_journey, free_journey)
