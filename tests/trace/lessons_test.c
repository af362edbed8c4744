/* Each lesson's claims, quoted from its text and held against the real planners. */
#include "base/random.h"
#include "level/format/pack.h"
#include "support/hunts.h"
#include "support/run.h"
#include "support/test.h"
#include "ui/term/canvas.h"

#include <stdlib.h>
#include <string.h>

enum { LEFT, RIGHT };

/* With the seed that the command and the menu use. */
static struct hunt *open_lesson(const char *name)
{
    return hunt_from_text(shipped_find(name)->bytes,
                          (struct setup_choices){.seed = SETUP_USUAL_SEED});
}

static void claims(const struct hunt *hunt, const char *words)
{
    assert_contains(hunt->game->level->texts[LEVEL_LESSON], words);
}

static int64_t work(const struct hunt *hunt, int tracer)
{
    return hunt_answer(hunt, tracer)->plan.expanded;
}

static void assert_cost(const struct hunt *hunt, int tracer, const char *cost)
{
    assert_string_equal(narrate_cost(hunt_answer(hunt, tracer)->plan.cost).text, cost);
}

static void set_right(struct hunt *hunt, enum heuristic_kind heuristic, int weight)
{
    struct error error;
    struct hunt_settings settings = hunt->settings;
    settings.tracers[RIGHT].heuristic = heuristic;
    settings.tracers[RIGHT].weight = weight;
    assert_true(hunt_set_planners(hunt, &settings, &error));
}

TEST(dijkstra_against_astar)
{
    struct hunt *hunt = open_lesson("dijkstra-astar");
    claims(hunt, "Both routes cost 15, but A* expands less than a third as many cells");
    assert_cost(hunt, LEFT, "15");
    assert_cost(hunt, RIGHT, "15");
    assert_true(3 * work(hunt, RIGHT) < work(hunt, LEFT));

    claims(hunt, "never expands a cell whose f is above 15");
    for (int i = 0; i < 19 * 13; i++) {
        struct reading reading = hunt_read(hunt, RIGHT, i % 19, i / 19);
        assert_true(reading.mark != MARK_EXPANDED || reading.f <= 15 * COST_STEP);
        assert_int_equal(reading.h, (abs(i % 19 - 16) + abs(i / 19 - 6)) * COST_STEP);
    }

    claims(hunt, "Whatever you draw, the two costs stay equal");
    struct random random = random_start(1, 0);
    for (int i = 0; i < 100; i++) {
        int x = random_below(&random, 19);
        hunt_set_tile(hunt, hunt_cell(hunt, x, random_below(&random, 13)), "#,~"[i % 3]);
        assert_int_equal(hunt_answer(hunt, LEFT)->plan.cost, hunt_answer(hunt, RIGHT)->plan.cost);
    }
    hunt_free(hunt);
}

TEST(greedys_trap)
{
    struct hunt *hunt = open_lesson("greedy-trap");
    claims(hunt, "Its route costs 46. The flag shows the excess: 20 more");
    assert_cost(hunt, LEFT, "46");
    assert_int_equal(hunt_answer(hunt, LEFT)->excess, 20 * COST_STEP);

    claims(hunt, "A* enters the tunnel too");
    assert_int_equal(hunt_read(hunt, RIGHT, 3, 3).mark, MARK_EXPANDED);
    claims(hunt, "A* goes round for 26");
    assert_cost(hunt, RIGHT, "26");

    claims(
        hunt,
        "3,5 and press # to block the tunnel: with the bait gone, greedy finds a route of cost 26");
    hunt_set_tile(hunt, hunt_cell(hunt, 3, 5), '#');
    assert_cost(hunt, LEFT, "26");
    hunt_free(hunt);
}

TEST(an_overestimate)
{
    struct hunt *hunt = open_lesson("overestimate");
    claims(hunt, "the cost of 18.49 is proved");
    assert_cost(hunt, LEFT, "18.49");
    assert_true(planner_is_exact(hunt->tracers[LEFT]->planner));

    claims(hunt, "At the hound it claims 196");
    assert_int_equal(hunt_read(hunt, RIGHT, 2, 6).h, 196 * COST_STEP);
    claims(hunt, "less than a third as many cells, and its route is dearer");
    assert_true(3 * work(hunt, RIGHT) < work(hunt, LEFT));
    assert_true(hunt_answer(hunt, RIGHT)->excess > COST_STEP);

    claims(hunt, "euclidean is admissible, and mends the route");
    set_right(hunt, HEURISTIC_EUCLIDEAN, 0);
    assert_cost(hunt, RIGHT, "18.49");
    hunt_free(hunt);
}

TEST(terrain_and_weight)
{
    struct hunt *hunt = open_lesson("terrain-weight");
    claims(hunt, "round the lake, for a cost of 22");
    assert_cost(hunt, LEFT, "22");
    claims(hunt, "It promises 14 from the hound");
    assert_int_equal(hunt_read(hunt, LEFT, 2, 6).h, 14 * COST_STEP);

    claims(
        hunt,
        "f = g + 5 * h. It wades straight across with less than a third of the work, and pays 37");
    assert_int_equal(hunt_read(hunt, RIGHT, 2, 6).f, 5 * 14 * COST_STEP);
    assert_true(3 * work(hunt, RIGHT) < work(hunt, LEFT));
    assert_cost(hunt, RIGHT, "37");

    claims(hunt, "At 1.5 the route costs 23, nearly the cheapest, for less work than A* does");
    set_right(hunt, HEURISTIC_AUTO, 1500);
    assert_cost(hunt, RIGHT, "23");
    assert_true(work(hunt, RIGHT) < work(hunt, LEFT));
    claims(hunt, "At 1 it is plain A* again");
    set_right(hunt, HEURISTIC_AUTO, 1000);
    assert_int_equal(work(hunt, RIGHT), work(hunt, LEFT));
    hunt_free(hunt);
}

TEST(from_both_ends)
{
    struct hunt *hunt = open_lesson("both-ends");
    claims(hunt, "it fills most of the room");
    assert_true(2 * work(hunt, LEFT) > 17 * 11);
    claims(hunt, "one backward from the fox");
    assert_true(hunt_read(hunt, RIGHT, 14, 6).backward);
    claims(hunt, "Both routes cost 21, and the two searches together expand less than a third");
    assert_cost(hunt, LEFT, "21");
    assert_cost(hunt, RIGHT, "21");
    assert_true(3 * work(hunt, RIGHT) < work(hunt, LEFT));

    claims(hunt, "10,6 and press @ to put the fox there: A* runs straight at it, and the second "
                 "search saves one cell at most");
    hunt_move_fox(hunt, hunt_cell(hunt, 10, 6));
    assert_int_equal(work(hunt, LEFT), 9);
    assert_true(work(hunt, RIGHT) >= 8);
    hunt_free(hunt);
}

TEST(why_replanning_can_be_nearly_free)
{
    struct hunt *hunt = open_lesson("replanning");
    int free_ticks = 0, repairs = 0, onto_kept = 0, free_onto_kept = 0;
    claims(hunt, "the two costs are equal on every tick");
    while (hunt->game->state.tick < 1000) {
        struct showing showing = showing_of_tracer(hunt->tracers[LEFT]);
        struct grid_step steps[GRID_MAX_STEPS];
        int count = grid_steps(hunt->game->grid, 4, hunt->game->state.fox.cell, steps), kept = 0;
        for (int i = 0; i < count; i++) {
            enum mark mark = showing_read(&showing, hunt_answer(hunt, LEFT), steps[i].cell).mark;
            if (mark == MARK_KEPT || mark >= MARK_EXPANDED)
                steps[kept++] = steps[i];
        }
        hunt_forward(hunt);
        const struct plan *plan = &hunt_answer(hunt, LEFT)->plan;
        assert_int_equal(plan->cost, hunt_answer(hunt, RIGHT)->plan.cost);
        free_ticks += plan->expanded == 0;
        repairs += plan->outcome == PLAN_REPAIRED;
        for (int i = 0; i < kept; i++) {
            onto_kept += steps[i].cell == plan->to;
            free_onto_kept += steps[i].cell == plan->to && plan->expanded == 0;
        }
    }
    claims(hunt, "usually nothing is expanded at all");
    assert_true(4 * free_onto_kept > 3 * onto_kept);
    claims(hunt, "more than half of them cost the left side nothing");
    assert_true(2 * free_ticks > hunt->last);
    claims(hunt, "run until the next repair or restart");
    assert_true(repairs > 0);
    claims(hunt, "After 1000 ticks, A* has expanded over four times as many cells");
    assert_true(hunt->tracers[RIGHT]->round->total_expanded >
                4 * hunt->tracers[LEFT]->round->total_expanded);
    hunt_free(hunt);
}

TEST(a_wall_on_the_first_route_of_the_replanning_lesson_is_repaired)
{
    int repairs = 0;
    for (int step = 1;; step++) {
        struct hunt *hunt = open_lesson("replanning");
        claims(hunt, "The left drops only the cells behind it, then grows back: a repair");
        hunt_forward(hunt);
        hunt_show(hunt, 0, TRACER_WHOLE);
        int cell = hunt->tracers[LEFT]->round->cells.items[step];
        if (!hunt_set_tile(hunt, cell, '#')) {
            hunt_free(hunt);
            break; /* the fox stands there */
        }
        const struct answer *answer = hunt_answer(hunt, LEFT);
        assert_int_equal(answer->plan.outcome, PLAN_REPAIRED);
        assert_int_equal(answer->plan.cost, hunt_answer(hunt, RIGHT)->plan.cost);
        assert_int_equal(hunt_read(hunt, LEFT, 16, 1).mark, MARK_KEPT);
        repairs += answer->dropped > 0;
        hunt_free(hunt);
    }
    assert_true(repairs > 10);
}

TEST(each_lesson_is_a_sound_level_whose_pages_and_map_fit_80_by_24)
{
    struct canvas canvas = {};
    assert_int_equal(shipped_count("lessons"), 9);
    for (int i = 0; i < shipped_count("lessons"); i++) {
        const struct shipped_level *shipped = shipped_at("lessons", i);
        struct run run = RUN("check", "--solve", shipped->name);
        assert_int_equal(run.status, 0);
        assert_contains(run.out, ": ok; 19x13,");

        struct level_file *file = shipped_read(shipped, LEVEL_NEED_REVIEW);
        char *rest = file->level->texts[LEVEL_LESSON];
        for (char *page; (page = strtok_r(rest, "\n", &rest));)
            assert_in_range(canvas_wrap(&canvas, (struct rect){.width = 73}, STYLE_PLAIN, page), 1,
                            3);
        level_file_free(file);
    }
}

TEST(a_wall_drawn_after_going_back_adds_only_its_own_work_to_the_totals)
{
    struct hunt *direct = open_lesson("replanning"), *rewound = open_lesson("replanning");
    for (int i = 0; i < 5; i++)
        hunt_forward(rewound);
    hunt_show(rewound, 0, TRACER_WHOLE);
    assert_true(hunt_set_tile(direct, hunt_cell(direct, 5, 5), '#'));
    assert_true(hunt_set_tile(rewound, hunt_cell(rewound, 5, 5), '#'));
    for (int side = LEFT; side <= RIGHT; side++)
        assert_int_equal(rewound->tracers[side]->round->total_expanded,
                         direct->tracers[side]->round->total_expanded);
    assert_int_equal(rewound->tracers[LEFT]->round->total_expanded, 36 + 54);
    hunt_free(direct);
    hunt_free(rewound);
}

static int steps(const struct hunt *hunt, int tracer)
{
    return hunt_answer(hunt, tracer)->route_length - 1;
}

static void set_left(struct hunt *hunt, enum algorithm algorithm, enum ties ties)
{
    struct error error;
    struct hunt_settings settings = hunt->settings;
    settings.tracers[LEFT].algorithm = algorithm;
    settings.tracers[LEFT].ties = ties;
    assert_true(hunt_set_planners(hunt, &settings, &error));
}

TEST(breadth_first_against_dijkstra)
{
    struct hunt *hunt = open_lesson("breadth-first");
    claims(hunt, "the fewest steps: 10, straight through the river");
    assert_int_equal(steps(hunt, LEFT), 10);
    claims(hunt, "Its route costs 19");
    assert_cost(hunt, LEFT, "19");
    claims(hunt, "It takes the bridge, in 16 steps that cost 16");
    assert_int_equal(steps(hunt, RIGHT), 16);
    assert_cost(hunt, RIGHT, "16");

    claims(hunt, "8,7, 9,7 and 10,7, and press x on each. Now both routes cost 10");
    for (int x = 8; x <= 10; x++)
        assert_true(hunt_set_tile(hunt, hunt_cell(hunt, x, 7), '.'));
    assert_cost(hunt, LEFT, "10");
    assert_cost(hunt, RIGHT, "10");
    hunt_free(hunt);

    hunt = open_lesson("breadth-first");
    claims(hunt, "takes the first route that it finds. This one costs 87");
    set_left(hunt, ALGORITHM_DFS, TIES_NEWEST);
    assert_cost(hunt, LEFT, "87");
    hunt_free(hunt);
}

TEST(breaking_ties)
{
    struct hunt *hunt = open_lesson("ties");
    claims(hunt, "All 108 cells in the box between hound and fox have f = 19");
    for (int i = 0; i < 108; i++)
        assert_int_equal(hunt_read(hunt, LEFT, 2 + i % 12, 2 + i / 12).f, 19 * COST_STEP);
    claims(hunt, "and expands all 108");
    assert_int_equal(work(hunt, LEFT), 108);
    claims(hunt, "expands only those 20 cells. Both routes cost 19");
    assert_int_equal(work(hunt, RIGHT), 20);
    assert_cost(hunt, LEFT, "19");
    assert_cost(hunt, RIGHT, "19");

    claims(hunt, "high-h is as slow as oldest. newest, which is the default, does as well here");
    set_left(hunt, ALGORITHM_ASTAR, TIES_HIGH_H);
    assert_int_equal(work(hunt, LEFT), 108);
    set_left(hunt, ALGORITHM_ASTAR, TIES_NEWEST);
    assert_int_equal(work(hunt, LEFT), 20);

    claims(hunt, "17,2 and press @ to hide the fox behind the wall. Now even the right expands 87");
    hunt_move_fox(hunt, hunt_cell(hunt, 17, 2));
    assert_int_equal(work(hunt, RIGHT), 87);
    claims(hunt, "No tie rule spares a cell whose f is below the route's cost");
    for (enum ties ties = 0; ties < TIES_COUNT; ties++) {
        set_left(hunt, ALGORITHM_ASTAR, ties);
        struct showing showing = showing_of_tracer(hunt->tracers[LEFT]);
        struct reading lowest;
        assert_int_equal(showing_open_head(&showing, hunt_answer(hunt, LEFT), &lowest, 1), 1);
        assert_true(lowest.f >= hunt_answer(hunt, LEFT)->plan.cost);
    }
    hunt_free(hunt);
}

TEST(two_ways_to_repair)
{
    struct hunt *hunt = open_lesson("d-star-lite");
    claims(hunt, "Put the cursor on 8,3 and press # to cut the route");
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 8, 3), '#'));
    claims(hunt, "10 cells are expanded twice, for 42 expansions in all");
    assert_int_equal(work(hunt, LEFT), 42);
    claims(hunt, "That takes 31 expansions. Both routes now cost 26");
    assert_int_equal(work(hunt, RIGHT), 31);
    assert_cost(hunt, LEFT, "26");
    assert_cost(hunt, RIGHT, "26");

    claims(hunt, "It drops the whole branch behind the wall at once, expanding none of it");
    hunt_show(hunt, hunt->last, 0);
    for (int x = 9; x <= 17; x++)
        assert_int_equal(hunt_read(hunt, RIGHT, x, 3).mark, MARK_DROPPED);
    claims(hunt, "The wall's rhs is infinite, above its g: it is under-consistent");
    hunt_step_forward(hunt, 1);
    assert_sentence(hunt, LEFT,
                    "The hound expanded 8,3, as no key was below its [22; 10]: it was "
                    "under-consistent (g 10, rhs infinity), so its g is withdrawn.");

    claims(hunt, "That wave runs on to the fox. Then the detour offers");
    bool withdrawn[19][13] = {{false}};
    int twice = 0, lowered = 0;
    for (struct expansion next; tracer_expansion(hunt->tracers[LEFT], &next);
         hunt_step_forward(hunt, 1)) {
        struct point place = grid_point(hunt->game->grid, next.cell);
        assert_true(next.gap > 0 || lowered == 0);
        lowered += next.gap > 0;
        twice += withdrawn[place.x][place.y];
        withdrawn[place.x][place.y] = next.gap < 0;
    }
    assert_int_equal(twice + withdrawn[17][5], 10); /* the last step shows the whole round */
    hunt_free(hunt);

    hunt = open_lesson("d-star-lite");
    claims(hunt, "wall at 4,6, in the blind alley. D* Lite expands 10 cells to put their g right. "
                 "The right expands nothing");
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 4, 6), '#'));
    assert_int_equal(work(hunt, LEFT), 10);
    assert_int_equal(work(hunt, RIGHT), 0);
    hunt_free(hunt);
}
