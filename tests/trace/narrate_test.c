/* The sentence under the maze, held against what the planners really did. */
#include "base/memory.h"
#include "base/random.h"
#include "level/format/pack.h"
#include "support/hunts.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>

TEST(a_change_of_the_map_is_planned_for_at_once_and_said_in_words)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_INCREMENTAL));
    assert_sentence(hunt, 0,
                    "The chase begins: the search started from scratch, 9 cells expanded.");
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 3, 3), '#'));
    assert_int_equal(hunt_answer(hunt, 0)->plan.cost, 12 * COST_STEP);
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 3, 3), '.'));
    assert_int_equal(hunt_answer(hunt, 0)->plan.cost, 8 * COST_STEP);
    assert_int_equal(hunt_answer(hunt, 0)->plan.outcome, PLAN_REPAIRED);
    assert_int_equal(hunt_read(hunt, 0, 9, 3).mark, MARK_REPAIRED);
    assert_int_equal(hunt_read(hunt, 0, 1, 1).mark, MARK_KEPT);

    assert_true(hunt_move_fox(hunt, hunt_cell(hunt, 8, 3)));
    assert_sentence(
        hunt, 0,
        "The fox stepped onto a cell already searched: route shortened, nothing expanded.");
    assert_true(hunt_move_fox(hunt, hunt_cell(hunt, 9, 3)));
    assert_sentence(
        hunt, 0, "The fox stepped onto a cell already searched: route extended, nothing expanded.");
    hunt_step_tick(hunt);
    assert_sentence(hunt, 0, "The hound moved: its kept route still holds, nothing expanded.");
    assert_true(hunt_move_enemy(hunt, 0, hunt_cell(hunt, 9, 3)));
    assert_sentence(hunt, 0, "The hound has reached the fox.");
    hunt_free(hunt);
}

TEST(a_wall_on_the_route_drops_the_branch_behind_it_and_nothing_else)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_INCREMENTAL));
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 6, 3), '#'));
    /* Dropped: 6,3 to 9,3, and 9,2 that they opened. Expanded: the way round by the top. */
    assert_sentence(hunt, 0,
                    "A wall went up at 6,3: the route was repaired from the kept search, 5 cells "
                    "dropped and 12 cells expanded.");
    assert_int_equal(hunt_read(hunt, 0, 4, 3).mark, MARK_KEPT);
    assert_int_equal(hunt_read(hunt, 0, 7, 3).mark, MARK_DROPPED);
    assert_int_equal(hunt_read(hunt, 0, 9, 3).mark, MARK_REPAIRED);

    hunt_show(hunt, hunt->now, 0);
    assert_int_equal(hunt_read(hunt, 0, 9, 3).mark, MARK_DROPPED);
    assert_sentence(
        hunt, 0, "The search has dropped 5 cells, and is about to expand 12 cells, one at a time.");
    hunt_free(hunt);
}

TEST(a_change_that_play_makes_is_named)
{
    struct hunt *hunt =
        hunt_from_text("gate-timer: 1\n" HUNT_YARD, choose_algorithm(ALGORITHM_ASTAR));
    while (hunt_now(hunt)->changed == GRID_NO_CELL)
        hunt_step_tick(hunt);
    assert_contains(narrate(hunt, 0).text, "The gates swapped: ");
    hunt_free(hunt);
}

/* The lowest f on the open list at one end of a search. */
static int64_t lowest_open_f(const struct hunt *hunt, bool backward)
{
    struct reading head[19 * 15 * 2];
    struct showing showing = showing_of_tracer(hunt->tracers[0]);
    int count = showing_open_head(&showing, round_answer(showing.round, 0), head, COUNT_OF(head));
    for (int i = 0; i < count; i++)
        if (head[i].backward == backward)
            return head[i].f;
    return COST_NO_ROUTE;
}

TEST(no_open_cell_has_a_lower_f_than_the_one_expanded)
{
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        if (algorithm == ALGORITHM_IDA || algorithm == ALGORITHM_DFS || algorithm == ALGORITHM_JPS)
            continue; /* two are depth first, and the last refuses this map */
        struct hunt *hunt = hunt_from_demonstration(choose_algorithm(algorithm));
        hunt_follow(hunt, 0);
        int checked = 0;
        while (hunt->game->state.tick < 400) {
            int64_t lowest[] = {lowest_open_f(hunt, false), lowest_open_f(hunt, true)};
            struct expansion expansion;
            hunt_step_forward(hunt, 1);
            if (!tracer_expansion(hunt->tracers[0], &expansion))
                continue;
            struct showing showing = showing_of_tracer(hunt->tracers[0]);
            const struct answer *answer = round_answer(showing.round, 0);
            int64_t f = showing_read_note(&showing, answer, expansion.cell, expansion.backward,
                                          expansion.note)
                            .f;
            /* On its way to a cell, this one may drop others that cannot beat its best route. */
            if (algorithm == ALGORITHM_BIDIRECTIONAL)
                lowest[expansion.backward] = lowest_open_f(hunt, expansion.backward);
            if (f > lowest[expansion.backward])
                fail_msg("%s passed over a lower f on tick %d", algorithm_names[algorithm],
                         (int)hunt->game->state.tick);
            checked++;
        }
        assert_true(checked > 100);
        hunt_free(hunt);
    }
}

TEST(each_expansion_is_told_with_its_reason)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_ASTAR));
    hunt_show(hunt, 0, 0);
    assert_sentence(hunt, 0, "The search is about to expand 9 cells, one at a time.");
    hunt_step_forward(hunt, 1);
    assert_sentence(
        hunt, 0,
        "The hound expanded 1,3, as no open cell had a lower f than its 8: 2 cells opened.");
    hunt_free(hunt);

    hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_GREEDY));
    hunt_show(hunt, 0, 2);
    assert_sentence(
        hunt, 0,
        "The hound expanded 2,3, as no open cell had a lower h than its 7: 1 cell opened.");
    hunt_free(hunt);

    hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_IDA));
    hunt_show(hunt, 0, 2);
    assert_sentence(
        hunt, 0, "The hound expanded 2,3, depth first, as its f of 8 is within this pass's bound.");
    hunt_free(hunt);
}

TEST(an_enemy_that_is_not_planning_is_said_to_be_so)
{
    struct hunt *hunt = hunt_from_text("fox: idle\nH.L....@\n", choose_algorithm(ALGORITHM_ASTAR));
    hunt_follow(hunt, 1);
    assert_sentence(hunt, 0, "Lurcher 2 is asleep and plans nothing.");
    hunt_free(hunt);
}

TEST(a_fox_that_is_walled_off_has_no_route_and_no_search)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_ASTAR));
    hunt_set_tile(hunt, hunt_cell(hunt, 8, 3), '#');
    hunt_set_tile(hunt, hunt_cell(hunt, 9, 2), '#');
    assert_sentence(
        hunt, 0,
        "A wall went up at 9,2: the hound is cut off from the fox, so nothing is searched.");
    assert_int_equal(hunt_read(hunt, 0, 1, 3).mark, MARK_NONE);
    hunt_free(hunt);
}

/* Returns how many of the map's cells have no g. */
static int check_readings(const struct hunt *hunt)
{
    const int64_t most = 2000 * COST_STEP;
    int infinite = 0;
    for (int y = 0; y < hunt->game->grid->height; y++)
        for (int x = 0; x < hunt->game->grid->width; x++) {
            struct reading reading = hunt_read(hunt, 0, x, y);
            if (reading.h != COST_NO_ROUTE)
                assert_in_range(reading.h, 0, most);
            if (reading.mark != MARK_NONE && reading.g == COST_NO_ROUTE) {
                assert_string_equal(narrate_cost(reading.f).text, "none");
                infinite++;
            } else if (reading.mark != MARK_NONE) {
                assert_in_range(reading.g, 0, most);
                assert_in_range(reading.f, 0, most);
            }
        }
    return infinite;
}

TEST(infinity_is_never_read_as_a_number)
{
    int infinite = 0;
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        for (int landmarks = 0; landmarks < 2 && algorithm != ALGORITHM_JPS; landmarks++) {
            struct setup_choices choices = choose_algorithm(algorithm);
            choices.heuristics.items[0] = HEURISTIC_LANDMARKS;
            choices.heuristics.count = landmarks;
            struct hunt *hunt = hunt_from_demonstration(choices);
            struct random random = random_start(algorithm, 0);
            for (int i = 0; i < 60; i++) {
                int cell = hunt_cell(hunt, random_below(&random, 19), random_below(&random, 15));
                if (i % 2)
                    hunt_forward(hunt);
                else
                    hunt_set_tile(hunt, cell, '#');
                infinite += check_readings(hunt);
            }
            hunt_free(hunt);
        }
    assert_true(infinite > 0);
}

TEST(a_queue_a_stack_a_tie_and_a_key_are_each_given_as_the_reason)
{
    static const struct {
        enum algorithm algorithm;
        enum ties ties;
        const char *sentence;
    } cases[] = {
        {ALGORITHM_BFS, TIES_NEWEST,
         "The hound expanded 1,2, at depth 1, as it was at the front of the queue: 1 cell opened."},
        {ALGORITHM_DFS, TIES_NEWEST,
         "The hound expanded 2,3, at depth 1, as it was on top of the stack: 1 cell opened."},
        {ALGORITHM_DIJKSTRA, TIES_OLDEST,
         "The hound expanded 1,2, as no open cell had a lower g than its 1, and no equal was "
         "older: 1 cell opened."},
        {ALGORITHM_MTDLITE, TIES_NEWEST,
         "The hound expanded 2,3, as no key was below its [8; 1]: it was over-consistent, so its g "
         "falls from infinity to its rhs, 1."},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct setup_choices choices = choose_algorithm(cases[i].algorithm);
        choices.ties.items[0] = cases[i].ties;
        choices.ties.count = cases[i].ties != TIES_NEWEST;
        struct hunt *hunt = hunt_from_text(HUNT_YARD, choices);
        hunt_show(hunt, 0, 2);
        assert_sentence(hunt, 0, cases[i].sentence);
        hunt_free(hunt);
    }
}

static void assert_steps(struct hunt *hunt, const char *const *sentences)
{
    for (; *sentences; sentences++) {
        hunt_forward(hunt);
        assert_sentence(hunt, 0, *sentences);
    }
}

TEST(in_a_puzzle_each_step_is_told_with_its_aim_and_any_tie)
{
    struct hunt *hunt = hunt_from_text("mode: puzzle\n\nL...#W\n.##.#.\n@.....\n###>##\n",
                                       (struct setup_choices){});
    hunt_set_by_hand(hunt, true);
    assert_true(hunt_tick(hunt, COMMAND_RIGHT));
    assert_sentence(hunt, 0,
                    "Lurcher 1 aims at 3,2, two ahead of the fox. A tie: it goes right, not down, "
                    "as a route traced back from its aim prefers up, right, down, left.");
    assert_steps(hunt, (const char *[]){
                           "Warden 2 aims at 5,0, its home. It is there, so it stands still.",
                           "The fox is to make move 2. The pack's plans are for a fox that waits.",
                           "The fox is to make move 2. The pack's plans are for a fox that waits.",
                           nullptr});
    hunt_free(hunt);

    hunt = hunt_from_text("mode: puzzle\nsteps: 2\n\nW....@\n#####.\n#####.\n#####>\n",
                          (struct setup_choices){});
    hunt_set_by_hand(hunt, true);
    hunt_tick(hunt, COMMAND_WAIT);
    assert_sentence(
        hunt, 0, "The warden sees the fox, and aims at it. It goes right, by the cheapest route.");
    hunt_tick(hunt, COMMAND_DOWN);
    assert_sentence(
        hunt, 0,
        "The warden aims at 5,0, where it last saw the fox. It goes right, by the cheapest route.");
    hunt_tick(hunt, COMMAND_WAIT);
    hunt_forward(hunt);
    assert_steps(hunt, (const char *[]){"The warden has caught the fox.",
                                        "The warden has caught the fox.", nullptr});

    /* Wound back and given to the solver, the fox gets away. */
    for (int i = 0; i < 3; i++)
        assert_true(hunt_back(hunt));
    hunt_tick(hunt, COMMAND_DOWN);
    hunt_set_by_hand(hunt, false);
    for (int i = 0; i < 9; i++)
        hunt_forward(hunt);
    assert_sentence(hunt, 0, "The fox has won, in 4 moves.");
    hunt_free(hunt);
}

TEST(a_watched_puzzle_is_won_in_its_par_with_the_expansions_that_sim_traces)
{
    for (int i = 0; i < shipped_count("puzzles"); i += 6) {
        const char *text = shipped_at("puzzles", i)->bytes;
        struct hunt *hunt = hunt_from_text(text, (struct setup_choices){});
        int64_t expanded = 0;
        while (!game_is_over(hunt->game)) {
            hunt_forward(hunt);
            expanded += hunt_steps(hunt);
        }
        assert_int_equal(hunt->game->state.phase, PHASE_WON);
        assert_int_equal(hunt->game->state.clock, hunt->game->rules.par);
        struct run run = RUN("sim", phrase_format("puzzles/%d", i + 1).text, "--trace", "--json");
        for (const char *line = run.out; (line = strstr(line, "\"work\"")); line++)
            expanded--;
        assert_int_equal(expanded, 0);
        hunt_free(hunt);
    }
}
