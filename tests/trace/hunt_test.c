/* A watched game: its history, meddling, the sentence, and the limits on memory. */
#include "base/memory.h"
#include "level/format/write.h"
#include "support/hunts.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* Open floor with the fox in the last corner, and hounds from the first. */
static struct hunt *field(int side, int hounds, struct setup_choices choices)
{
    struct level *level = level_new(side, side);
    memset(level->tiles, 'H', hounds);
    level->tiles[side * side - 1] = '@';
    level->numbers[LEVEL_RELEASE] = 0;
    struct error error;
    struct hunt *hunt = setup_hunt(level, &choices, &error);
    assert_non_null(hunt);
    level_free(level);
    return hunt;
}

TEST(going_back_by_ticks_shows_what_was_shown_then)
{
    struct hunt *hunt = hunt_from_demonstration((struct setup_choices){
        .algorithms = {{ALGORITHM_INCREMENTAL, ALGORITHM_MTDLITE, ALGORITHM_FIELD}, 3}});
    uint64_t digests[120];
    for (size_t i = 0; i < COUNT_OF(digests); i++) {
        if (i == 30)
            assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 2, 1), '~'));
        else if (i > 0)
            hunt_step_tick(hunt);
        digests[i] = hunt_digest(hunt);
    }
    for (size_t i = COUNT_OF(digests) - 1; i-- > 0;) {
        assert_true(hunt_back(hunt));
        assert_int_equal(hunt_digest(hunt), digests[i]);
    }
    assert_false(hunt_back(hunt));
    for (size_t i = 1; i < COUNT_OF(digests); i++) {
        while (!hunt_tick(hunt, COMMAND_NONE))
            continue;
        assert_int_equal(hunt_digest(hunt), digests[i]);
    }
    hunt_free(hunt);
}

TEST(going_back_by_expansions_shows_what_was_shown_then)
{
    for (int hunter = ROUND_ALL; hunter < 2; hunter++) {
        struct level_file *file = setup_demonstration(27, 19);
        struct hunt *hunt = hunt_from_text(
            file->bytes,
            (struct setup_choices){.algorithms = {{ALGORITHM_INCREMENTAL, ALGORITHM_GREEDY}, 2}});
        level_file_free(file);
        hunt_follow(hunt, hunter);
        uint64_t digests[200];
        for (size_t i = 0; i < COUNT_OF(digests); i++) {
            digests[i] = hunt_digest(hunt);
            hunt_step_forward(hunt, 1);
        }
        assert_true(hunt->now > 1);
        for (size_t i = COUNT_OF(digests); i-- > 0;) {
            assert_true(hunt_step_back(hunt));
            assert_int_equal(hunt_digest(hunt), digests[i]);
        }
        hunt_free(hunt);
    }
}

TEST(an_enemy_takes_the_route_drawn_also_after_a_change_of_planner)
{
    static const struct {
        enum algorithm algorithm;
        struct point next;
    } cases[] = {{ALGORITHM_GREEDY, {1, 1}}, {ALGORITHM_ASTAR, {0, 0}}, {ALGORITHM_GREEDY, {1, 1}}};

    struct hunt *hunt =
        hunt_from_text("fox: idle\n.......\nH~~~~~@\n", choose_algorithm(ALGORITHM_ASTAR));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct error error;
        struct hunt_settings settings = hunt->settings;
        settings.tracers[0].algorithm = cases[i].algorithm;
        assert_true(hunt_move_enemy(hunt, 0, hunt_cell(hunt, 0, 1)));
        assert_true(hunt_set_planners(hunt, &settings, &error));
        int next = hunt_cell(hunt, cases[i].next.x, cases[i].next.y);
        assert_int_equal(hunt_answer(hunt, 0)->plan.next, next);
        hunt_step_tick(hunt);
        assert_int_equal(hunt->game->enemies[0].cell, next);
    }
    hunt_free(hunt);
}

TEST(impossible_meddling_is_refused)
{
    struct hunt *hunt =
        hunt_from_text("fox: idle\nH.#.@\n.....\n", choose_algorithm(ALGORITHM_ASTAR));
    assert_false(hunt_set_tile(hunt, hunt_cell(hunt, 0, 0), '#'));
    assert_false(hunt_move_fox(hunt, hunt_cell(hunt, 2, 0)));
    assert_false(hunt_move_enemy(hunt, 0, hunt_cell(hunt, 2, 0)));
    assert_false(hunt_swap_gates(hunt));
    assert_int_equal(hunt->last, 0);
    hunt_free(hunt);
}

TEST(meddling_in_the_past_drops_the_future_and_its_tiles)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_INCREMENTAL));
    hunt_set_tile(hunt, hunt_cell(hunt, 7, 3), '#');
    hunt_step_tick(hunt);
    hunt_show(hunt, 0, TRACER_WHOLE);
    assert_true(hunt_set_tile(hunt, hunt_cell(hunt, 4, 3), ','));
    assert_int_equal(hunt_answer(hunt, 0)->plan.cost, 9 * COST_STEP);
    assert_int_equal(hunt->now, hunt->last);
    assert_true(hunt_back(hunt));
    assert_sentence(hunt, 0,
                    "The chase goes on from an earlier tick: the search started from scratch, 9 "
                    "cells expanded.");
    hunt_free(hunt);
}

TEST(a_hound_that_catches_the_fox_starts_again)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_INCREMENTAL));
    for (int i = 0; i < 8; i++)
        hunt_step_tick(hunt);
    assert_int_equal(hunt->game->enemies[0].cell, hunt_cell(hunt, 9, 3));
    hunt_step_tick(hunt);
    assert_int_equal(hunt_now(hunt)->cause, CAUSE_SENT_BACK);
    assert_true(hunt_answer(hunt, 0)->plan.cost >= 7 * COST_STEP);
    hunt_free(hunt);
}

TEST(the_viewer_can_steer_the_fox)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_INCREMENTAL));
    hunt_set_by_hand(hunt, true);
    assert_true(hunt_tick(hunt, COMMAND_UP));
    assert_int_equal(hunt_answer(hunt, 0)->plan.to, hunt_cell(hunt, 9, 2));
    hunt_free(hunt);
}

TEST(a_dear_route_is_flagged_even_with_no_exact_planner_beside_it)
{
    const char *lake = "fox: idle\n.......\nH~~~~~@\n";
    struct hunt *hunt = hunt_from_text(lake, choose_algorithm(ALGORITHM_GREEDY));
    assert_int_equal(hunt_answer(hunt, 0)->excess, (21 - 8) * COST_STEP);

    struct error error;
    struct hunt_settings settings = hunt->settings;
    settings.tracers[settings.tracer_count++] = (struct planner_settings){.moves = 4};
    assert_true(hunt_set_planners(hunt, &settings, &error));
    assert_int_equal(hunt_answer(hunt, 0)->excess, (21 - 8) * COST_STEP);
    assert_int_equal(hunt_answer(hunt, 1)->excess, 0);

    settings.tracers[1].algorithm = ALGORITHM_JPS;
    assert_false(hunt_set_planners(hunt, &settings, &error));
    assert_int_equal(hunt->settings.tracers[1].algorithm, ALGORITHM_INCREMENTAL);
    hunt_free(hunt);
}

TEST(jump_points_give_up_in_words_when_mud_is_drawn)
{
    struct hunt *hunt = hunt_from_text(HUNT_YARD, choose_algorithm(ALGORITHM_JPS));
    hunt_set_tile(hunt, hunt_cell(hunt, 4, 3), ',');
    assert_sentence(hunt, 0,
                    "Mud was laid at 4,3: this algorithm cannot serve a map with mud or water.");
    hunt_step_tick(hunt);
    hunt_free(hunt);
}

TEST(a_moment_planned_in_slices_ends_as_one_planned_at_once)
{
    struct setup_choices choices = {.algorithms = {{ALGORITHM_GREEDY, ALGORITHM_INCREMENTAL}, 2}};
    struct hunt *whole = field(20, 5, choices), *sliced = field(20, 5, choices);
    hunt_set_patience(sliced, 0);
    for (int slices = 0; slices < 8; slices++) {
        hunt_forward(whole);
        hunt_forward(sliced);
        assert_sentence(sliced, 0, "Still searching: 1 of 5 enemies have their answer.");
        for (int i = 0; i < slices; i++)
            hunt_work(sliced, 0);
        /* A change of the map must not reach the planners before the rest of the queries. */
        assert_true(hunt_set_tile(whole, hunt_cell(whole, slices, 10), '#'));
        assert_true(hunt_set_tile(sliced, hunt_cell(sliced, slices, 10), '#'));
    }
    while (hunt_back(whole)) {
        assert_true(hunt_back(sliced));
        assert_int_equal(hunt_digest(sliced), hunt_digest(whole));
    }
    hunt_free(whole);
    hunt_free(sliced);
}

TEST(a_long_chase_keeps_a_bounded_history)
{
    struct hunt *hunt =
        hunt_from_text("fox: wander\n@..#..\n......\n.#...H\n", choose_algorithm(ALGORITHM_ASTAR));
    for (int i = 0; i < HUNT_MAX_MOMENTS + 100; i++)
        hunt_forward(hunt);
    int kept = 1;
    while (hunt_back(hunt))
        kept++;
    assert_in_range(kept, HUNT_MAX_MOMENTS / 2, HUNT_MAX_MOMENTS);
    assert_true(hunt->first > 0);
    hunt_free(hunt);
}

TEST(finished_searches_are_forgotten_oldest_first_once_they_fill_the_budget)
{
    struct hunt *hunt = field(256, 24, choose_algorithm(ALGORITHM_ASTAR));
    while (hunt->first == 0)
        hunt_forward(hunt);
    const struct tracer *tracer = hunt->tracers[0];
    assert_true(hunt->last < HUNT_MAX_MOMENTS && tracer->end < TRACER_MOST_EDITS);
    assert_in_range(tracer->bytes + hunt->bytes, TRACE_BUDGET / 4, TRACE_BUDGET / 2);
    hunt_show(hunt, hunt->first, 1);
    assert_int_equal(hunt->step, 1);
    hunt_free(hunt);
}

TEST(a_search_longer_than_the_edit_log_can_be_stepped_through_its_end)
{
    struct hunt *hunt = field(760, 1, choose_algorithm(ALGORITHM_DIJKSTRA));
    const struct tracer *tracer = hunt->tracers[0];
    assert_int_equal(tracer->total, 760 * 760);
    hunt_show(hunt, 0, 0);
    assert_in_range(hunt->step, 1, tracer->total - TRACER_MOST_EDITS / 3);
    assert_int_equal(picture_note_map(tracer->picture, 0)->closed_count, hunt->step);
    assert_false(hunt_step_back(hunt));

    hunt_forward(hunt);
    hunt_forward(hunt);
    assert_int_equal(hunt->first, 1);
    assert_true(tracer->bytes + hunt->bytes <= TRACE_BUDGET / 2);
    hunt_free(hunt);
}

TEST(too_many_searches_to_keep_are_counted_and_said_to_be_partial)
{
    struct hunt *hunt = field(128, 288, choose_algorithm(ALGORITHM_DIJKSTRA));
    struct showing showing = showing_of_tracer(hunt->tracers[0]);
    assert_true(showing.picture->bytes < TRACE_BUDGET / 2 + TRACE_BUDGET / 16);
    assert_true(showing.round->expanded > 288 * 128 * 64);

    struct raster raster = {};
    raster_frame(&raster, (struct point){0, 0}, (struct point){16, 16}, 8, 8);
    raster_fill(&raster, &showing);
    assert_true(raster.partial);
    assert_false(picture_note_map(showing.picture, 0)->partial);
    raster_free(&raster);
    hunt_free(hunt);
}

TEST(memory_follows_the_search_and_not_the_map)
{
    struct hunt *hunt = field(1024, 1, choose_algorithm(ALGORITHM_ASTAR));
    assert_int_equal(hunt->tracers[0]->total, 2 * 1023 + 1);
    assert_true(hunt->tracers[0]->picture->bytes < 1 << 20);
    hunt_free(hunt);
}

TEST(a_bare_map_gets_a_cast_from_the_seed_where_all_can_meet)
{
    const char *map = "0 1 0 0 0 0\n1 1 0 1 1 0\n0 1 0 0 0 0\n";
    unsigned foxes = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct hunt *hunt = hunt_from_text(map, (struct setup_choices){.seed = seed});
        struct hunt *again = hunt_from_text(map, (struct setup_choices){.seed = seed});
        assert_int_equal(hunt_digest(hunt), hunt_digest(again));
        assert_in_range(hunt_answer(hunt, 0)->plan.cost, COST_STEP, 5 * COST_STEP);
        foxes |= 1U << grid_point(hunt->game->grid, hunt->game->state.fox.cell).x;
        hunt_free(hunt);
        hunt_free(again);
    }
    assert_int_equal(foxes, 0x3c);
}

TEST(a_saved_level_holds_the_meddling_and_the_planners)
{
    struct hunt *hunt = hunt_from_text(
        "algo: astar, greedy\nheuristic: zero, octile\nties: low-h, oldest\n" HUNT_YARD,
        (struct setup_choices){.moves = 8});
    hunt_set_tile(hunt, hunt_cell(hunt, 4, 3), '~');
    hunt_swap_gates(hunt);
    hunt_move_fox(hunt, hunt_cell(hunt, 9, 1));
    struct level *level = setup_export(hunt);
    char *text = level_write(level);
    assert_contains(text, "#........@#\n#.###_###.#\n#H..~.....#\n");

    struct hunt *again = hunt_from_text(text, (struct setup_choices){});
    assert_int_equal(again->settings.tracers[1].algorithm, ALGORITHM_GREEDY);
    assert_int_equal(again->settings.tracers[1].heuristic, HEURISTIC_OCTILE);
    assert_int_equal(again->settings.tracers[1].ties, TIES_OLDEST);
    assert_int_equal(again->settings.tracers[1].moves, 8);
    free(text);
    level_free(level);
    hunt_free(again);
    hunt_free(hunt);
}

TEST(each_demonstration_passes_check)
{
    for (int size = 0; size < 60; size += 28) {
        struct level_file *file = setup_demonstration(size, size);
        struct run run = RUN_WITH_INPUT(file->bytes, "check", "-");
        assert_int_equal(run.status, 0);
        assert_string_equal(run.err, "");
        assert_contains(run.out, ": ok;");
        level_file_free(file);
    }
}

TEST(a_hound_takes_the_place_of_a_gem_only_where_there_is_no_floor)
{
    struct hunt *hunt =
        hunt_from_text("%%%%%%%\n%P....%\n%.%%%.%\n%.....%\n%%%%%%%\n", (struct setup_choices){});
    assert_int_equal(hunt->game->enemy_count, 1);
    assert_int_equal(hunt->game->gem_count, 10);
    hunt_free(hunt);
    hunt = hunt_from_text("@*****.\n", (struct setup_choices){});
    assert_int_equal(hunt->game->gem_count, 5);
    hunt_free(hunt);
}
