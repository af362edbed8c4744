/* The routes that the editor draws, against real games. */
#include "base/memory.h"
#include "level/format/pack.h"
#include "support/levels.h"
#include "support/playing.h"
#include "support/test.h"
#include "ui/editor/survey.h"

#include <stdlib.h>

static void finish(struct survey *survey)
{
    while (survey->task.state == TASK_RUNNING)
        survey_collect(survey);
}

static struct survey survey_routes(const struct level_file *file)
{
    struct survey survey = {.wants_routes = true};
    struct document *document = document_new(file);
    survey_update(&survey, document);
    finish(&survey);
    document_free(document);
    return survey;
}

/* Counts the hounds' steps toward a fox that stands still, until the map or the wave changes. */
static int follow_hounds(const struct survey *survey, struct game *game)
{
    int steps = 0;
    uint64_t revision = game->grid->revision;
    while (game_tick(game, COMMAND_WAIT) && game->state.phase == PHASE_PLAYING &&
           !game_wave(game).scatter && game->grid->revision == revision && game->state.tick < 900)
        for (const struct plan *plan = game->plans; plan < game->plans + game->plan_count; plan++) {
            const struct enemy *enemy = &game->enemies[plan->hunter];
            if (enemy->kind != TILE_HOUND || enemy->prowling || enemy->cell == plan->from)
                continue;
            assert_int_not_equal(survey_route_at(survey, grid_point(game->grid, enemy->cell)),
                                 TILE_VOID);
            steps++;
        }
    return steps;
}

TEST(hounds_walk_the_routes_drawn_in_every_level_of_the_campaign)
{
    int steps = 0;
    for (int i = 0; i < shipped_count("campaign"); i++) {
        const struct shipped_level *shipped = shipped_at("campaign", i);
        struct survey survey = survey_routes(levels_read(shipped->bytes, LEVEL_NEED_PLAYABLE));
        steps += follow_hounds(&survey, playing_start(shipped->bytes));
        survey_clear(&survey);
    }
    assert_true(steps > 500);
}

TEST(the_cells_drawn_are_those_that_a_game_first_plans_for_every_kind)
{
    for (int i = 0; i < shipped_count("campaign"); i++) {
        struct level_file *file = shipped_read(shipped_at("campaign", i), LEVEL_NEED_PLAYABLE);
        struct survey survey = survey_routes(file);
        struct error error;
        file->level->numbers[LEVEL_RELEASE] = 0;
        struct game *game = game_new(file->level, (struct game_options){.seed = 7}, &error);
        bool *planned = memory_new(game->grid->cell_count, sizeof *planned);
        game_tick(game, COMMAND_WAIT);
        for (int enemy = 0; enemy < game->plan_count; enemy++) {
            const int *cells;
            for (int step = planner_route(game->planner, &game->plans[enemy], &cells); step-- > 1;)
                planned[cells[step]] = true;
        }
        for (struct point at = {}; at.y < file->level->height; at.y++)
            for (at.x = 0; at.x < file->level->width; at.x++)
                assert_int_equal(survey_route_at(&survey, at) != TILE_VOID,
                                 planned[CELL(game, at.x, at.y)]);
        free(planned);
        game_free(game);
        survey_clear(&survey);
        level_file_free(file);
    }
}

TEST(a_warden_that_sees_the_fox_from_the_start_is_drawn_chasing_it)
{
    struct survey survey = survey_routes(levels_read("@....W...*>\n", LEVEL_NEED_PLAYABLE));
    assert_int_equal(survey_route_at(&survey, (struct point){2, 0}), TILE_WARDEN);
    assert_int_equal(survey_route_at(&survey, (struct point){7, 0}), TILE_VOID);
    survey_clear(&survey);
}

static void assert_moves(const char *text, const char *at_once, const char *in_the_end)
{
    struct survey survey = {};
    struct document *document = document_new(levels_read(text, LEVEL_NEED_MAP));
    survey_update(&survey, document);
    assert_true(survey_is_current(&survey, document));
    assert_string_equal(survey_describe_moves(&survey).text, at_once);
    finish(&survey);
    assert_string_equal(survey_describe_moves(&survey).text, in_the_end ? in_the_end : at_once);
    survey_clear(&survey);
    document_free(document);
}

TEST(a_small_puzzle_has_its_fewest_moves_within_the_keystroke)
{
    assert_moves("mode: puzzle\n\n@..>\n", "Fewest moves: 3.", nullptr);
    assert_moves("mode: puzzle\npar: 5\n\n@..>\n", "Fewest moves: 3; par is 5.", nullptr);
    assert_moves("mode: puzzle\n\n@.H>\n", "", nullptr); /* a finding says so */
    assert_moves("mode: puzzle\n\n@.#>\n", "", nullptr);
    assert_moves("@..>\n", "", nullptr);
}

TEST(a_puzzle_of_many_positions_is_solved_in_the_background)
{
    assert_moves("mode: puzzle\n\n@****\n*****\n****>\n", "Counting the moves.",
                 "Fewest moves: 14.");
}
