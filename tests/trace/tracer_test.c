/* A tracer against a second copy of the same planner, whose events go into plain arrays. */
#include "base/memory.h"
#include "base/random.h"
#include "support/hunts.h"
#include "support/oracle.h"
#include "support/test.h"
#include "trace/showing.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 21, HEIGHT = 13, CELLS = (WIDTH + 2) * (HEIGHT + 2), MOST_HUNTERS = 40 };

struct plain_cell {
    enum note_state state;
    int64_t g;
    int parent;
};

struct plain {
    struct plain_cell cells[MOST_HUNTERS][2][CELLS];
    int owners[MOST_HUNTERS];
    struct search_event *events; /* of this round */
    size_t count, capacity, applied;
};

struct trial {
    struct grid *grid;
    struct tracer *tracer;
    struct planner *planner;
    struct plain *plain;
    struct round *round;
    struct plan plans[MOST_HUNTERS];
    int hunters;
    struct random random;
};

static void keep_event(void *context, const struct search_event *event)
{
    struct plain *plain = context;
    plain->events =
        memory_reserve(plain->events, &plain->capacity, plain->count + 1, sizeof *event);
    plain->events[plain->count++] = *event;
}

static void apply_event(struct plain *plain, const struct search_event *event)
{
    struct plain_cell *cells = plain->cells[event->hunter][event->backward];
    if (event->kind == SEARCH_BEGIN) {
        memset(plain->cells[event->hunter], 0, sizeof plain->cells[0]);
        plain->owners[event->hunter] = event->hunter;
    } else if (event->kind == SEARCH_SHARE) {
        plain->owners[event->hunter] = event->cell;
    } else if (event->kind == SEARCH_SHIFT) {
        for (int cell = 0; cell < CELLS; cell++)
            cells[cell].g += event->g;
    } else {
        enum note_state state = event->kind == SEARCH_OPEN   ? NOTE_OPEN
                                : event->kind != SEARCH_DROP ? NOTE_CLOSED
                                                             : NOTE_DROPPED;
        cells[event->cell] = (struct plain_cell){state, event->g, event->parent};
    }
}

/* Stops before one more than `expansions`, or where the search that made the last is emptied. */
static void apply_events(struct plain *plain, int64_t expansions)
{
    for (int hunter = -1; plain->applied < plain->count; plain->applied++) {
        const struct search_event *event = &plain->events[plain->applied];
        if (!expansions && (event->kind == SEARCH_EXPAND ||
                            (event->kind == SEARCH_BEGIN && event->hunter == hunter)))
            return;
        if (event->kind == SEARCH_EXPAND) {
            hunter = event->hunter;
            expansions--;
        }
        apply_event(plain, event);
    }
}

static void assert_same_picture(const struct trial *trial)
{
    for (int hunter = 0; hunter < trial->hunters; hunter++) {
        const struct note_map *note_map = picture_note_map(trial->tracer->picture, hunter);
        for (int i = 0; i < 2 * WIDTH * HEIGHT; i++) {
            struct point place = {i / 2 % WIDTH, i / 2 / WIDTH};
            struct plain_cell expected =
                trial->plain->cells[trial->plain->owners[hunter]][i % 2]
                                   [grid_cell(trial->grid, place.x, place.y)];
            struct note note = note_map ? note_map_read(note_map, place, i % 2) : (struct note){};
            assert_int_equal(note.state, expected.state);
            if (!note_map || note.state == NOTE_UNSEEN)
                continue;
            assert_int_equal(note.g + note_map->shift, expected.g);
            assert_int_equal(note.parent, expected.parent);
        }
    }
}

static int random_floor(struct trial *trial)
{
    for (;;) {
        int x = random_below(&trial->random, WIDTH);
        int cell = grid_cell(trial->grid, x, random_below(&trial->random, HEIGHT));
        if (trial->grid->costs[cell] != GRID_BLOCKED)
            return cell;
    }
}

static struct trial trial_with_ties(enum algorithm algorithm, enum ties ties, int hunters,
                                    uint64_t seed)
{
    struct trial trial = {.hunters = hunters, .random = random_start(seed, 0)};
    trial.grid = grid_new(WIDTH, HEIGHT, nullptr);
    for (int i = 0; i < 70; i++) {
        bool wall = i < 45 || algorithm == ALGORITHM_JPS;
        grid_set_cost(trial.grid, random_floor(&trial), wall ? GRID_BLOCKED : 2 + i % 2 * 2);
    }
    int target = random_floor(&trial);
    for (int i = 0; i < hunters; i++)
        trial.plans[i] = (struct plan){.hunter = i, .from = random_floor(&trial), .to = target};

    struct error error;
    struct planner_settings settings = {
        .algorithm = algorithm, .moves = seed % 2 ? 8 : 4, .ties = ties};
    trial.tracer = tracer_new(trial.grid, settings, hunters, false, &error);
    trial.planner = planner_new(trial.grid, settings, hunters, &error);
    assert_non_null(trial.tracer);
    trial.plain = memory_new(1, sizeof *trial.plain);
    for (int i = 0; i < hunters; i++)
        trial.plain->owners[i] = i;
    planner_observe(trial.planner, keep_event, trial.plain);
    return trial;
}

static struct trial trial_start(enum algorithm algorithm, int hunters, uint64_t seed)
{
    return trial_with_ties(algorithm, TIES_NEWEST, hunters, seed);
}

static void trial_end(struct trial *trial)
{
    tracer_free(trial->tracer);
    round_free(trial->round);
    planner_free(trial->planner);
    grid_free(trial->grid);
    free(trial->plain->events);
    free(trial->plain);
}

/* The hunters and the target step, a cell may change, and both planners answer. */
static void trial_plan(struct trial *trial)
{
    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(trial->grid, 4, trial->plans[0].to, steps);
    int target = count ? steps[random_below(&trial->random, count)].cell : random_floor(trial);
    for (int i = 0; trial->round && i < trial->hunters; i++) {
        trial->plans[i].from = trial->plans[i].next;
        trial->plans[i].to = target;
    }
    int cell = grid_cell(trial->grid, random_below(&trial->random, WIDTH), HEIGHT / 2);
    if (random_below(&trial->random, 3) == 0)
        grid_set_cost(trial->grid, cell, !trial->grid->costs[cell]);

    struct round *round = plan_round(trial->tracer, trial->plans, trial->hunters);
    round_free(trial->round);
    trial->round = round;
    trial->plain->count = trial->plain->applied = 0;
    planner_plan(trial->planner, trial->plans, trial->hunters);
}

static struct showing showing_of(const struct trial *trial)
{
    return (struct showing){
        trial->tracer->planner, trial->tracer->picture, trial->round, ROUND_ALL, true, true};
}

static void check_rounds(enum algorithm algorithm, int hunters, uint64_t seed)
{
    struct trial trial = trial_start(algorithm, hunters, seed);
    for (int i = 0; i < 15; i++) {
        trial_plan(&trial);
        int64_t part = random_below(&trial.random, (int)trial.round->expanded + 1);
        tracer_show(trial.tracer, trial.round, ROUND_ALL, part);
        apply_events(trial.plain, part);
        assert_same_picture(&trial);

        tracer_show(trial.tracer, trial.round, ROUND_ALL, TRACER_WHOLE);
        apply_events(trial.plain, TRACER_WHOLE);
        assert_same_picture(&trial);
    }
    trial_end(&trial);
}

TEST(the_picture_is_the_events_so_far_at_any_expansion_of_any_algorithm)
{
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++)
        for (uint64_t seed = 0; seed < 6; seed++)
            check_rounds(algorithm, 3, seed);
}

TEST(a_crowd_shares_one_picture)
{
    for (uint64_t seed = 0; seed < 4; seed++)
        check_rounds(ALGORITHM_INCREMENTAL, MOST_HUNTERS, seed);
}

TEST(each_step_shows_the_cell_that_the_planner_expanded_with_its_g_and_h)
{
    for (enum algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        struct trial trial = trial_start(algorithm, 2, 7);
        int64_t seen = 0;
        for (int i = 0; i < 6; i++) {
            trial_plan(&trial);
            struct showing showing = showing_of(&trial);
            int64_t step = 0;
            for (const struct search_event *event = trial.plain->events;
                 event < trial.plain->events + trial.plain->count; event++) {
                struct expansion expansion;
                if (event->kind != SEARCH_EXPAND)
                    continue;
                tracer_show(trial.tracer, trial.round, ROUND_ALL, ++step);
                if (!tracer_expansion(trial.tracer, &expansion))
                    continue;
                assert_int_equal(expansion.cell, event->cell);
                struct reading reading =
                    showing_read_note(&showing, &trial.round->answers[event->hunter], event->cell,
                                      event->backward, (struct note){});
                assert_int_equal(reading.h, event->h);
                seen++;
            }
            assert_int_equal(step, trial.round->expanded);
        }
        assert_true(seen > 10);
        trial_end(&trial);
    }
}

TEST(a_closed_cell_of_a_first_search_has_the_oracles_cost_from_the_root)
{
    static const enum algorithm exact[] = {ALGORITHM_INCREMENTAL, ALGORITHM_ASTAR,
                                           ALGORITHM_DIJKSTRA, ALGORITHM_FIELD};
    int closed = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        struct trial trial = trial_start(exact[seed / 4], 1, seed);
        trial_plan(&trial);
        struct oracle *oracle = oracle_from_grid(trial.grid, seed % 2 ? 8 : 4);
        struct showing showing = showing_of(&trial);
        struct point from = grid_point(trial.grid, trial.plans[0].from);
        struct point to = grid_point(trial.grid, trial.plans[0].to);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            struct point place = {i % WIDTH, i / WIDTH};
            struct reading reading = showing_read(&showing, trial.round->answers,
                                                  grid_cell(trial.grid, place.x, place.y));
            if (reading.mark != MARK_EXPANDED)
                continue;
            assert_true(oracle_agrees(reading.backward ? oracle_cost(oracle, place, to)
                                                       : oracle_cost(oracle, from, place),
                                      reading.g));
            closed++;
        }
        oracle_free(oracle);
        trial_end(&trial);
    }
    assert_true(closed > 500);
}

TEST(the_head_of_the_open_list_is_the_cell_expanded_next)
{
    static const enum algorithm algorithms[] = {ALGORITHM_ASTAR,  ALGORITHM_DIJKSTRA,
                                                ALGORITHM_GREEDY, ALGORITHM_WEIGHTED,
                                                ALGORITHM_BFS,    ALGORITHM_DFS};
    for (int seed = 0; seed < 4 * TIES_COUNT * (int)COUNT_OF(algorithms); seed++) {
        enum algorithm algorithm = algorithms[seed / 4 / TIES_COUNT];
        struct trial trial = trial_with_ties(algorithm, seed / 4 % TIES_COUNT, 1, seed);
        /* With diagonals, the usual queue may split a tie in two. */
        bool sure = seed % 2 == 0 || algorithm_info(algorithm)->counts_steps ||
                    planner_settings(trial.planner).ties != TIES_NEWEST;
        trial_plan(&trial);
        struct showing showing = showing_of(&trial);
        for (int64_t step = 0; step + 1 < trial.round->expanded; step++) {
            struct reading head[3];
            struct expansion expansion;
            tracer_show(trial.tracer, trial.round, ROUND_ALL, step);
            assert_true(showing_open_head(&showing, trial.round->answers, head, 3) > 0);
            tracer_show(trial.tracer, trial.round, ROUND_ALL, step + 1);
            assert_true(tracer_expansion(trial.tracer, &expansion));
            struct reading next = showing_read(&showing, trial.round->answers, expansion.cell);
            assert_int_equal(head[0].f, next.f);
            if (sure)
                assert_int_equal(head[0].cell, next.cell);
        }
        trial_end(&trial);
    }
}

TEST(a_zoomed_out_pixel_shows_the_most_telling_of_its_cells)
{
    struct trial trial = trial_start(ALGORITHM_INCREMENTAL, 1, 2);
    trial_plan(&trial);
    trial_plan(&trial);
    struct showing showing = showing_of(&trial);
    struct raster raster = {};
    raster_frame(&raster, (struct point){-3, 3}, (struct point){3, 3}, 7, 3);
    raster_fill(&raster, &showing);

    enum mark expected[3][7] = {};
    for (int y = 3; y < 12; y++)
        for (int x = 0; x < 18; x++) {
            enum mark mark =
                showing_read(&showing, trial.round->answers, grid_cell(trial.grid, x, y)).mark;
            enum mark *block = &expected[y / 3 - 1][x / 3 + 1];
            *block = mark > *block ? mark : *block;
        }
    for (int i = 0; i < 21; i++)
        assert_int_equal(raster.pixels[i].mark, expected[i / 7][i % 7]);
    assert_true(raster.marks >> MARK_KEPT & 1 || raster.marks >> MARK_OPEN & 1);
    assert_null(raster_at(&raster, (struct point){18, 3}));
    raster_free(&raster);
    trial_end(&trial);
}

static struct g_and_rhs values_at(const struct trial *trial, int cell)
{
    struct showing showing = showing_of(trial);
    return showing_g_and_rhs(showing_read(&showing, trial->round->answers, cell));
}

/* The cells whose rhs is not, as its definition asks, the best that a neighbour's g offers. */
static int count_roots(const struct trial *trial, int moves)
{
    int roots = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int cell = grid_cell(trial->grid, i % WIDTH, i / WIDTH);
        struct grid_step steps[GRID_MAX_STEPS];
        int64_t best = COST_NO_ROUTE;
        for (int j = grid_steps(trial->grid, moves, cell, steps); j--;) {
            int64_t offer = values_at(trial, steps[j].cell).g +
                            grid_step_cost(trial->grid, moves, steps[j].cell, cell);
            best = offer < best ? offer : best;
        }
        roots += values_at(trial, cell).rhs != best;
    }
    return roots;
}

TEST(mtdlite_shows_a_true_rhs_and_takes_the_lowest_key_at_every_step_back_through_a_round)
{
    int under = 0, over_with_g = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct trial trial = trial_start(ALGORITHM_MTDLITE, 1, seed);
        for (int i = 0; i < 15; i++) {
            for (int j = 0; j < 8; j++)
                grid_set_cost(trial.grid, random_floor(&trial), 1 + j % 2 * 3);
            trial_plan(&trial);
            struct showing showing = showing_of(&trial);
            for (int64_t step = trial.round->expanded - 1; step > 0; step--) {
                struct expansion expansion;
                struct reading head;
                tracer_show(trial.tracer, trial.round, ROUND_ALL, step);
                assert_true(tracer_expansion(trial.tracer, &expansion));
                tracer_show(trial.tracer, trial.round, ROUND_ALL, step - 1);
                assert_int_equal(count_roots(&trial, seed % 2 ? 8 : 4), 1);
                assert_int_equal(showing_open_head(&showing, trial.round->answers, &head, 1), 1);
                struct reading next = showing_read(&showing, trial.round->answers, expansion.cell);
                assert_true(next.f == head.f && next.g == head.g && next.gap == expansion.gap);
                under += next.gap < 0;
                over_with_g += next.gap > 0 && showing_g_and_rhs(next).g != COST_NO_ROUTE;
            }
        }
        trial_end(&trial);
    }
    assert_true(under > 0 && over_with_g > 0);
}
