/* Where `hounded path` goes unasked, and by which of the cheapest routes. */
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(the_goal_is_the_nearest_exit_or_else_the_only_gem)
{
    static const char *const cases[][2] = {
        {">......@.>\n", "\"to\":[9,0],\"cost\":2,"},
        {">~@...>\n", "\"to\":[6,0],\"cost\":4,"},
        {">#@...>\n", "\"to\":[6,0],\"cost\":4,"},
        {">....@1#1>\n", "\"to\":[9,0],\"cost\":3,"},
        {">.....#\n#>.@.>#\n", "\"to\":[1,1],\"cost\":2,"},
        {">#@#>\n", "\"to\":[0,0],\"cost\":null,"},
        {"*@..>\n", "\"to\":[4,0],\"cost\":3,"},
        {"%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n", "\"to\":[1,3],\"cost\":6,"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(RUN_WITH_INPUT(cases[i][0], "path", "-", "--json").out, cases[i][1]);
    assert_contains(RUN_WITH_INPUT(">......@.>\n", "path", "-", "--from", "1,0").out, "to 0,0 (G)");
    assert_contains(RUN_WITH_INPUT("*@*\n", "path", "-").err, "no exit ('>'); give --to");
    assert_contains(RUN_WITH_INPUT(">.>\n", "path", "-").err, "no player ('@'); give --from");
}

static double cost_in(struct run run)
{
    return run.status ? 1e9 : strtod(strstr(run.out, "\"cost\":") + strlen("\"cost\":"), nullptr);
}

TEST(no_exit_is_cheaper_than_the_one_chosen)
{
    struct random random = random_start(1, 0);
    for (int round = 0; round < 20; round++) {
        char map[] = ">......>\n........\n...@....\n........\n>......>\n";
        for (char *tile = map; *tile; tile++)
            if (*tile == '.')
                *tile = "...,~#"[random_below(&random, 6)];
        static const char *const exits[] = {"0,0", "7,0", "0,4", "7,4"};
        const char *moves = round % 2 ? "8" : "4";
        double least = 1e9;
        for (size_t i = 0; i < COUNT_OF(exits); i++) {
            double cost = cost_in(
                RUN_WITH_INPUT(map, "path", "-", "--json", "--moves", moves, "--to", exits[i]));
            least = cost < least ? cost : least;
        }
        assert_float_equal(cost_in(RUN_WITH_INPUT(map, "path", "-", "--json", "--moves", moves)),
                           least, 1e-6);
    }
}

static void assert_path_gives(const char *name, struct game *game, const struct plan *plan)
{
    struct buffer route;
    FILE *stream = buffer_open(&route);
    const int *cells;
    int count = planner_route(game->planner, plan, &cells);
    for (int i = 0; i < count; i++)
        fprintf(stream, "%s[%d,%d]", i ? "," : "", grid_point(game->grid, cells[i]).x,
                grid_point(game->grid, cells[i]).y);
    buffer_close(&route);
    struct point from = grid_point(game->grid, plan->from), to = grid_point(game->grid, plan->to);
    char *start = text_format("%d,%d", from.x, from.y), *goal = text_format("%d,%d", to.x, to.y);
    assert_contains(RUN("path", name, "--json", "--from", start, "--to", goal).out, route.bytes);
    free(start);
    free(goal);
    free(route.bytes);
}

TEST(the_default_planner_gives_the_route_of_each_enemy_in_the_campaign)
{
    int routes = 0;
    for (int i = 0; i < shipped_count("campaign"); i++) {
        const struct shipped_level *shipped = shipped_at("campaign", i);
        struct game *game = playing_start(shipped->bytes);
        for (int enemy = 0; enemy < game->enemy_count; enemy++)
            game->enemies[enemy].sleep_left = 0;
        game_tick(game, COMMAND_WAIT);
        for (int enemy = 0; enemy < game->plan_count; enemy++, routes++)
            assert_path_gives(shipped->name, game, &game->plans[enemy]);
    }
    assert_true(routes > 60);
}

TEST(a_matrix_whose_ends_are_both_walls_gets_the_legend_that_turns_it_round)
{
    const char *inverse = "1 0 1 1\n1 1 1 1\n";
    struct run run = RUN_WITH_INPUT(inverse, "path", "-", "--from", "0,0", "--to", "3,0");
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "1 is a wall and 0 is floor");
    assert_contains(run.out, "--tiles '0=# 1=.'");
    run =
        RUN_WITH_INPUT(inverse, "path", "-", "--from", "0,0", "--to", "3,0", "--tiles", "0=# 1=.");
    assert_contains(run.out, "cost 5 in");
    assert_null(strstr(RUN_WITH_INPUT(inverse, "path", "-", "--from", "0,0", "--to", "1,0").out,
                       "--tiles"));
}
