/* The overlay over a running game, and its events against what `sim` reports. */
#include "game/snapshot.h"
#include "level/format/read.h"
#include "solve/bot.h"
#include "support/hunts.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "trace/tracer.h"
#include "ui/map/overlay.h"

#include <stdlib.h>
#include <string.h>

static const char yard[] = "release: 0\n"
                           "###########\n"
                           "#L........#\n"
                           "#.###.###.#\n"
                           "#H......*@#\n"
                           "###########\n";

static struct game *start(enum algorithm algorithm)
{
    struct error error;
    struct level_file *file = level_read("yard", yard, strlen(yard), LEVEL_NEED_PLAYER);
    struct game_options options = {.seed = 3, .sandbox = true, .planner.algorithm = algorithm};
    struct game *game = game_new(file->level, options, &error);
    assert_non_null(game);
    level_file_free(file);
    return game;
}

/* Row 3 of the maze, and the legend, in monochrome ASCII. */
static void assert_drawn(struct overlay *overlay, const struct game *game, const char *row,
                         const char *legend)
{
    struct canvas canvas = {};
    canvas_reset(&canvas, 80, 6);
    struct maze_view view = {.area = {0, 0, 22, 5}, .level = game->level, .game = game};
    overlay_decorate(overlay, &view, &canvas);
    maze_view_draw(&view, &canvas);
    assert_int_equal(overlay_draw_legend(overlay, &canvas, 5), *legend != '\0');

    char rows[2][81] = {""};
    for (int x = 0; x < 80; x++) {
        rows[0][x] = (char)canvas.cells[3 * 80 + x].glyph;
        rows[1][x] = (char)canvas.cells[5 * 80 + x].glyph;
    }
    canvas_free(&canvas);
    assert_contains(rows[0], row);
    assert_contains(rows[1], legend);
}

TEST(it_cycles_through_routes_and_search_before_the_first_tick)
{
    struct game *game = start(ALGORITHM_INCREMENTAL);
    struct overlay *overlay = overlay_new(game, OVERLAY_OFF);
    assert_drawn(overlay, game, "##H             * @ ##", "");
    overlay_cycle(overlay);
    assert_drawn(overlay, game, "##H ------------* @ ##", "- route");
    overlay_cycle(overlay);
    assert_drawn(overlay, game, "-x-x-x-x-x-x*x@ ##", "o open   x expanded   . kept");
    overlay_cycle(overlay);
    assert_int_equal(overlay_mode(overlay), OVERLAY_OFF);
    assert_drawn(overlay, game, "##H             * @ ##", "");
    overlay_free(overlay);
    game_free(game);
}

TEST(a_level_with_no_enemies_has_nothing_to_draw)
{
    struct error error;
    struct level *level = level_new(11, 5);
    level->tiles[3 * 11 + 1] = '@';
    struct game *game = game_new(level, (struct game_options){}, &error);
    struct overlay *overlay = overlay_new(game, OVERLAY_SEARCH);
    assert_drawn(overlay, game, "  @                   ", "o open");
    overlay_free(overlay);
    game_free(game);
    level_free(level);
}

TEST(it_never_changes_how_play_goes)
{
    struct game *games[2] = {start(ALGORITHM_INCREMENTAL), start(ALGORITHM_INCREMENTAL)};
    struct bot *bot = bot_new(games[0], BOT_WANDER, 5);
    struct overlay *overlay = overlay_new(games[1], OVERLAY_SEARCH);
    for (int tick = 0; tick < 900; tick++) {
        enum game_command command = bot_command(bot);
        game_tick(games[0], command);
        game_tick(games[1], command);
        overlay_update(overlay);
        if (tick % 41 == 0)
            overlay_cycle(overlay);
        assert_int_equal(game_hash(games[0]), game_hash(games[1]));
    }
    overlay_free(overlay);
    bot_free(bot);
    game_free(games[0]);
    game_free(games[1]);
}

static int64_t expanded_by_sim(enum algorithm algorithm)
{
    struct run run = RUN("sim", scratch_file("yard.maze", yard), "--json", "--player", "wander",
                         "--seed", "3", "--ticks", "200", "--algo", algorithm_names[algorithm]);
    assert_int_equal(run.status, 0);
    int64_t sum = 0;
    for (const char *at = run.out; (at = strstr(at, "\"expanded\":")); at++)
        sum += strtol(strchr(at, ':') + 1, nullptr, 10);
    return sum;
}

static int64_t expansions_in_log(const struct tracer *tracer)
{
    int64_t count = 0;
    for (int64_t at = tracer->round->first_edit; at < tracer->round->end_edit; at++) {
        const struct picture_edit *edit = &tracer->edits[at % tracer->capacity];
        count += edit->kind == SEARCH_EXPAND && !edit->left_out;
    }
    return count;
}

TEST(the_expansions_drawn_add_up_to_what_sim_reports_for_every_algorithm)
{
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        struct error error;
        struct game *game = start(algorithm);
        struct bot *bot = bot_new(game, BOT_WANDER, 3);
        struct tracer *tracer = tracer_new(game->grid, game->options.planner, 2, false, &error);
        struct round *round = nullptr;
        int64_t drawn = 0;
        while (game->state.tick < 200) {
            game_tick(game, bot_command(bot));
            struct round *next = plan_round(tracer, game->plans, game->plan_count);
            round_free(round);
            round = next;
            drawn += expansions_in_log(tracer);
        }
        assert_true(drawn > 0);
        assert_int_equal(drawn, expanded_by_sim(algorithm));
        round_free(round);
        tracer_free(tracer);
        bot_free(bot);
        game_free(game);
    }
}
