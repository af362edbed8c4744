/* The editor's aids for puzzles, against fresh solves of text that is edited by hand. */
#include "solve/review.h"
#include "support/test.h"
#include "ui/editor/study.h"
#include "ui/editor/what_if.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "mode: puzzle\n\n"

static const char *const puzzles[] = {
    HEADER "#######\n#@....#\n#.#.#.#\n#.....#\n#.#.#.#\n#..#H>#\n#######\n",
    HEADER
    "#########\n######@##\n#>......#\n#L#.##.##\n###.#..##\n###.H..##\n###.#####\n#########\n",
    HEADER "#########\n#>..##@##\n###W....#\n#.....#.#\n#.###...#\n#.H###.##\n#########\n",
    HEADER "#######\n#@.#..#\n#1.#.>#\n#..#.H#\n#######\n", /* it has errors, which an edit mends */
};

static struct level_file *read_text(const char *text)
{
    return level_read("x", text, strlen(text), LEVEL_NEED_PLAYABLE);
}

static struct document *open_text(const char *text)
{
    struct level_file *file = read_text(text);
    struct document *document = document_new(file);
    level_file_free(file);
    return document;
}

static void assert_text(const struct document *document, const char *expected)
{
    size_t size;
    char *text = document_text(document, &size);
    assert_string_equal(text, expected);
    free(text);
}

/* Sound by the solver's own answers. Only a review knows of spare pieces. */
static bool is_sound(const struct level *level)
{
    struct error error;
    struct review *review = review_new(level, (struct game_options){}, &error);
    bool sound = review->shortest.first.ways == 1 && review->tie.verdict == TIE_FREE &&
                 !review->spare_pieces.count;
    review_free(review);
    return sound;
}

static struct outcome solve_by_hand(const char *puzzle, int width, int cell, char brush)
{
    char text[200];
    snprintf(text, sizeof text, "%s", puzzle);
    char *map = text + strlen(HEADER), *at = map + cell + cell / width;
    bool on_edge = cell < width || !at[width + 1 - cell % width] || at[-1] == '\n' || at[1] == '\n';
    if (*at == brush && (brush == '.' || brush == '@' || (brush == '#' && on_edge)))
        return (struct outcome){};
    if (brush == '@')
        *strchr(map, '@') = '.';
    *at = *at == brush ? '.' : brush;
    struct level_file *file = read_text(text);
    int moves = file->findings.errors ? PUZZLE_UNWINNABLE
                                      : puzzle_fewest_moves(file->level, PUZZLE_MAX_STATES);
    struct outcome outcome = {true, moves > 0 && is_sound(file->level), moves, brush};
    level_file_free(file);
    return outcome;
}

TEST(what_if_gives_each_cell_the_fewest_moves_of_the_text_with_that_edit)
{
    static const char *const brushes[] = {"#H*", ".L@", "#W", "1."};
    int wins = 0, losses = 0, sound = 0;
    struct what_if what_if = {.is_wanted = true};
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        struct document *document = open_text(puzzles[i]);
        for (const char *brush = brushes[i]; *brush; brush++) {
            what_if_update(&what_if, document, (struct brush){(glyph)*brush, MIRROR_NONE});
            while (what_if.task.state == TASK_RUNNING)
                what_if_collect(&what_if);
            for (int cell = 0; cell < (int)level_area(document->map); cell++) {
                struct outcome expected =
                    solve_by_hand(puzzles[i], document->map->width, cell, *brush);
                assert_int_equal(what_if.outcomes[cell].is_known, expected.is_known);
                assert_int_equal(what_if.outcomes[cell].moves, expected.moves);
                assert_int_equal(what_if.outcomes[cell].is_sound, expected.is_sound);
                wins += expected.moves > 0;
                losses += expected.is_known && !expected.moves;
                sound += expected.is_sound;
            }
        }
        assert_text(document, puzzles[i]);
        what_if_clear(&what_if);
        document_free(document);
    }
    assert_in_range(wins, 100, 1000);
    assert_in_range(losses, 50, 1000);
    assert_in_range(sound, 3, 1000);
}

TEST(what_if_for_any_tile_gives_each_cell_its_longest_sound_puzzle)
{
    struct document *document = open_text(puzzles[0]);
    struct what_if what_if = {.is_wanted = true, .tries_any_tile = true};
    what_if_update(&what_if, document, (struct brush){'~', MIRROR_NONE});
    while (what_if.task.state == TASK_RUNNING)
        what_if_collect(&what_if);
    int sound = 0;
    for (int cell = 0; cell < (int)level_area(document->map); cell++) {
        struct outcome best = {};
        for (const char *tile = WHAT_IF_TILES; *tile; tile++) {
            struct outcome tried = solve_by_hand(puzzles[0], document->map->width, cell, *tile);
            if (document->map->tiles[cell] != *tile && tried.is_sound && tried.moves > best.moves)
                best = tried;
        }
        assert_int_equal(what_if.outcomes[cell].is_known, best.is_known);
        assert_int_equal(what_if.outcomes[cell].moves, best.moves);
        assert_int_equal(what_if.outcomes[cell].tile, best.tile);
        sound += best.is_sound;
    }
    assert_in_range(sound, 3, 20);
    what_if_clear(&what_if);
    document_free(document);
}

TEST(each_way_of_a_study_wins_and_the_others_part_from_the_first_where_they_say)
{
    int others = 0;
    for (size_t i = 0; i < COUNT_OF(puzzles) - 1; i++) {
        struct document *document = open_text(puzzles[i]);
        struct survey survey = {};
        struct study study = {};
        survey_update(&survey, document);
        study_update(&study, document, &survey);
        while (study.task.state == TASK_RUNNING)
            study_collect(&study);
        const struct study_result *result = study.result;
        for (const struct way *way = result->ways; way < result->ways + result->way_count; way++) {
            struct game *game = study_play(&study, way, way->count);
            assert_int_equal(game->state.phase == PHASE_WON, !way->fails);
            game_free(game);
            if (way == result->ways || way->fails)
                continue;
            const struct stride *strides = result->strides + way->start;
            assert_int_equal(way->count, survey.result.puzzle.moves);
            for (int move = 0; move < way->shared; move++) {
                assert_int_equal(strides[move].command, result->strides[move].command);
                assert_memory_equal(&strides[move].from, &result->strides[move].from,
                                    sizeof strides->from);
            }
            assert_int_not_equal(strides[way->shared].command,
                                 result->strides[way->shared].command);
            others++;
        }
        document_set_glyph(document, (struct point){0, 0}, '.');
        study_update(&study, document, &survey);
        assert_null(study.result);
        survey_clear(&survey);
        document_free(document);
    }
    assert_true(others > 1);
}

TEST(turning_the_map_keeps_its_comments_and_walls_up_void_that_cannot_be_written)
{
    static const char text[] = "name: x\n; top\n@.*>\n.H\n; end\n";
    struct document *document = open_text(text);
    struct region region = {{0, 0}, {3, 1}};
    struct point cursor = {0, 0};
    assert_true(paint_reform(document, &region, FORM_TURNED_RIGHT));
    assert_text(document, "name: x\n; top\n.@\nH.\n#*\n#>\n; end\n");
    document_commit(document, cursor);
    assert_true(document_undo(document, &cursor));
    assert_text(document, text);
    document_free(document);
}

TEST(a_part_turns_about_its_first_corner_unless_it_would_leave_the_map)
{
    struct document *document = open_text("name: x\n@*a#\n####\n##>H\n");
    struct region low = {{2, 2}, {3, 2}}, high = {{0, 0}, {2, 0}};
    assert_false(paint_reform(document, &low, FORM_TURNED_RIGHT));
    assert_true(paint_reform(document, &low, FORM_MIRRORED));
    assert_true(paint_reform(document, &high, FORM_TURNED_RIGHT));
    assert_text(document, "name: x\n@..#\n*###\na#H>\n");
    paint_roll(document, high, DIRECTION_UP);
    assert_text(document, "name: x\n*..#\na###\n@#H>\n");
    document_free(document);
}
