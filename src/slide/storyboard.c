/* A still is a film of one frame. Each is of a hunt, or else of one query. */
#include "slide/storyboard.h"

#include "base/file.h"
#include "path/planner.h"
#include "slide/slide.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <stdlib.h>

/* In milliseconds. A search takes about as long to watch whatever its size. */
enum { MOMENT_TIME = 350, PAUSE_TIME = 2500, SEARCH_TIME = 15000, QUICKEST = 100, SLOWEST = 600 };
enum { SEARCH_FRAMES = 300, FRAMES_IN_A_CHASE = 24 }; /* at most, for one search */
enum { MOST_MOVING_CELLS = 256 * 256, MOST_FILM_MIB = 16 };
enum { FIRST_SEARCH_TICKS = 120 * GAME_TICKS_PER_SECOND }; /* to wait for one */

#define NO_SEARCH "that enemy makes no search; try another with --enemy"

struct film {
    struct storyboard board;
    struct slide_subject of;
    struct hunt *hunt; /* or NULL */
    struct error *error;
    struct slide *slide;
};

const char *storyboard_title(const struct level_file *file)
{
    return level_title(file->level, file_base_name(file->name));
}

static struct phrase caption_of_query(const struct tracer *tracer, const struct showing *showing)
{
    const struct answer *answer = &tracer->round->answers[0];
    const struct plan *plan = &answer->plan;
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion)) {
        struct point place = grid_point(tracer->picture->grid, expansion.cell);
        struct reading reading =
            showing_read_note(showing, answer, expansion.cell, expansion.backward, expansion.note);
        return phrase_format("Expanded %d,%d, with g %s, h %s and f %s.", place.x, place.y,
                             narrate_cost(reading.g).text, narrate_cost(reading.h).text,
                             narrate_cost(reading.f).text);
    }
    if (!tracer_is_whole(tracer))
        return phrase_format("Nothing is expanded yet.");
    if (plan->cost == COST_NO_ROUTE)
        return phrase_format("There is no route.");
    return phrase_format("Done: cost %s, %" PRId64 " expanded, %sguaranteed cheapest.",
                         narrate_cost(plan->cost).text, plan->expanded,
                         planner_is_exact(tracer->planner) ? "" : "not ");
}

/* What `watch` says, with the cost that it shows beside that. */
static struct phrase caption_of_hunt(const struct hunt *hunt, int tracer,
                                     const struct showing *showing)
{
    const struct answer *answer = showing_subject(showing);
    struct phrase sentence = narrate(hunt, tracer);
    if (!showing->show_routes || !answer || answer->plan.cost == COST_NO_ROUTE)
        return sentence;
    return phrase_format("%s The route costs %s.", sentence.text,
                         narrate_cost(answer->plan.cost).text);
}

static void draw_tracer(const struct film *film, int index)
{
    const struct tracer *tracer = film->of.tracers[index];
    struct showing showing = showing_of_tracer(tracer);
    int fault = tracer_is_custom(tracer) ? film->board.fault : GRID_NO_CELL, focus = fault;
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion)) {
        focus = expansion.cell;
        showing.hunter = expansion.hunter;
    }
    struct phrase caption = film->hunt ? caption_of_hunt(film->hunt, index, &showing)
                                       : caption_of_query(tracer, &showing);
    if (focus != GRID_NO_CELL && focus == fault)
        caption = phrase_format("%s The heuristic fails in the red ring.", caption.text);
    slide_draw(film->slide, index, &showing, focus, caption.text);
}

/* Draws the tracers as they stand, which is after `step` expansions. */
static bool take_frame(const struct film *film, int64_t step, int milliseconds)
{
    struct phrase words = {""};
    int64_t total = tracers_most_steps(film->of.tracers, film->of.count);
    if (film->hunt) {
        const struct moment *moment = hunt_now(film->hunt);
        bool edited = moment->cause == CAUSE_TILE;
        words = phrase_format("%stick %" PRId64 "%s", edited ? "before " : "",
                              moment->tick + edited, step < total ? ", " : "");
    }
    if (step < total)
        words = phrase_format("%sstep %" PRId64 " of %" PRId64, words.text, step, total);
    for (int i = 0; i < film->of.count; i++)
        draw_tracer(film, i);
    size_t size = slide_end_frame(film->slide, words.text, milliseconds);
    return !film->board.animated || size >> 20 < MOST_FILM_MIB ||
           error_set(film->error, "the film would pass %d MiB; end it sooner, or use a smaller map",
                     MOST_FILM_MIB);
}

static bool take_step(const struct film *film, int64_t step, int milliseconds)
{
    if (film->hunt)
        hunt_show_step(film->hunt, step);
    for (int i = 0; i < film->of.count; i++) {
        struct tracer *tracer = film->of.tracers[i];
        tracer_show(tracer, tracer->round, tracer->hunter, step);
        if (tracer->shown > step)
            return error_set(film->error,
                             "the search is too long to wind back to step %" PRId64
                             "; the earliest kept is %" PRId64,
                             step, tracer->shown);
    }
    return take_frame(film, step, milliseconds);
}

/* The round shown, up to `last` expansions, in at most so many frames and one to pause on. */
static bool take_search(const struct film *film, int64_t last, int most_frames)
{
    int64_t total = tracers_most_steps(film->of.tracers, film->of.count);
    int64_t steps = total < last ? total : last;
    int64_t frames = !film->board.animated ? 0 : steps < most_frames ? steps : most_frames;
    for (int64_t frame = 0; frame < frames; frame++) {
        int64_t time = SEARCH_TIME * most_frames / SEARCH_FRAMES / frames;
        time = time < QUICKEST ? QUICKEST : time > SLOWEST ? SLOWEST : time;
        if (!take_step(film, steps * frame / frames, frame ? (int)time : PAUSE_TIME / 2))
            return false;
    }
    return take_step(film, last, PAUSE_TIME);
}

static bool is_large(const struct level *level)
{
    return level->width * level->height > MOST_MOVING_CELLS;
}

static bool check_size(bool moves, const struct level *level, struct error *error)
{
    return !moves || !is_large(level) ||
           error_set(error, "a film or a chase takes a map of up to %d cells, and this has %d",
                     MOST_MOVING_CELLS, level->width * level->height);
}

static char *finish(const struct film *film, bool done)
{
    char *text = slide_finish(film->slide);
    if (done)
        return text;
    free(text);
    return nullptr;
}

char *storyboard_search(struct storyboard board, const struct level *level, const struct grid *grid,
                        const struct planner_settings *settings, int count, struct plan query,
                        struct error *error)
{
    struct tracer *tracers[HUNT_MAX_TRACERS] = {nullptr};
    struct round *rounds[HUNT_MAX_TRACERS] = {nullptr};
    bool answered = check_size(board.animated, level, error);
    for (int i = 0; answered && i < count; i++) {
        tracers[i] = tracer_new(grid, settings[i], 1, false, error);
        answered = tracers[i] != nullptr;
        if (!answered)
            break;
        rounds[i] = tracer_answer_once(tracers[i], query, board.step);
        answered =
            rounds[i]->answers[0].plan.outcome != PLAN_GAVE_UP || error_set(error, IDA_GAVE_UP);
    }
    char *text = nullptr;
    if (answered) {
        struct slide_subject of = {board.title, level, grid, nullptr, tracers, count};
        struct film film = {board, of, nullptr, error, slide_new(of)};
        text = finish(&film, take_search(&film, board.step, SEARCH_FRAMES));
    }
    for (int i = 0; i < count; i++) {
        tracer_free(tracers[i]);
        round_free(rounds[i]);
    }
    return text;
}

static struct film film_of_hunt(struct storyboard board, struct hunt *hunt, struct error *error)
{
    const struct game *game = hunt->game;
    struct slide_subject of = {board.title, game->level,   game->grid,
                               game,        hunt->tracers, hunt->settings.tracer_count};
    return (struct film){board, of, hunt, error, slide_new(of)};
}

/* A moment before the last. A change of the map is worth slowing down for. */
static bool take_passing_moment(const struct film *film, int milliseconds)
{
    if (!film->board.animated)
        return true;
    if (hunt_now(film->hunt)->changed != GRID_NO_CELL)
        return take_search(film, TRACER_WHOLE, FRAMES_IN_A_CHASE);
    return take_frame(film, TRACER_WHOLE, milliseconds);
}

static bool await_search(struct hunt *hunt, struct error *error)
{
    while (!round_answer(hunt_now(hunt)->rounds[0], hunt->hunter)) {
        if (hunt->game->state.tick >= FIRST_SEARCH_TICKS)
            return error_set(error, NO_SEARCH);
        hunt_tick(hunt, COMMAND_NONE);
    }
    return true;
}

/* A puzzle's tick is shown as the enemy that is followed comes to step. */
static bool is_short_of(const struct hunt *hunt, int64_t tick)
{
    int due = game_due_enemy(hunt->game);
    return hunt->game->state.tick < tick || (due != GAME_NO_ENEMY && due < hunt->hunter);
}

/* Leaves the last moment to the caller, unless it has had its frames. That is `*taken`. */
static bool play(const struct film *film, struct hunt *hunt, struct edit_list *edits,
                 int64_t last_tick, bool *taken)
{
    const struct game *game = hunt->game;
    while ((edits->made < edits->count || is_short_of(hunt, last_tick)) && !game_is_over(game)) {
        bool due = edit_list_is_due(edits, game) && game_due_enemy(game) == GAME_NO_ENEMY;
        if (!*taken && !take_passing_moment(film, due ? PAUSE_TIME : MOMENT_TIME))
            return false;
        if (due && !hunt_edit(hunt, edits, film->error))
            return false;
        *taken = !due && !hunt_tick(hunt, COMMAND_NONE);
    }
    return edits->made == edits->count ||
           error_set(film->error, "--edit names tick %" PRId64 ", but the puzzle ends at %" PRId64,
                     edit_list_last_tick(edits), game->state.tick);
}

static char *film_chase(struct storyboard board, struct hunt *hunt, struct edit_list *edits,
                        int64_t last_tick, struct error *error)
{
    struct film film = film_of_hunt(board, hunt, error);
    bool taken = false;
    if (!(last_tick == STORYBOARD_NO_TICK && !edits->count
              ? await_search(hunt, error)
              : play(&film, hunt, edits, last_tick, &taken)))
        return finish(&film, false);
    bool has_news = last_tick <= 0 || board.step != TRACER_WHOLE ||
                    (!taken && hunt_now(hunt)->changed != GRID_NO_CELL);
    return finish(&film, has_news ? take_search(&film, board.step, SEARCH_FRAMES)
                                  : take_frame(&film, TRACER_WHOLE, PAUSE_TIME));
}

/* Checks every limit that the level alone decides. The caller frees the edits, even on failure. */
static bool read_edits(struct storyboard board, const struct level *level,
                       struct storyboard_chase chase, struct edit_list *edits, struct error *error)
{
    if (!check_size(board.animated || chase.last_tick > 0, level, error))
        return false;
    if (!chase.edits)
        return true;
    struct grid *grid = level_grid(level);
    bool read = edit_list_read(edits, chase.edits, grid, error);
    grid_free(grid);
    int64_t last_edit = edit_list_last_tick(edits);
    int64_t end = chase.last_tick == STORYBOARD_NO_TICK ? STORYBOARD_LAST_TICK : chase.last_tick;
    if (last_edit > end)
        return error_set(error, "--edit names tick %" PRId64 ", but the chase ends at %" PRId64,
                         last_edit, end);
    return read && check_size(last_edit > 1, level, error);
}

static bool may_follow(const struct game *game, int enemy, bool awaited, struct error *error)
{
    if (enemy >= game->enemy_count)
        return error_set(error, "there is no enemy %d; the last is %d", enemy + 1,
                         game->enemy_count);
    /* A small map is played all the same, since a horn may wake the enemy sooner. */
    return !awaited || !is_large(game->level) ||
           game->enemies[enemy].sleep_left <= FIRST_SEARCH_TICKS || error_set(error, NO_SEARCH);
}

char *storyboard_chase(struct storyboard board, const struct level *level,
                       const struct setup_choices *choices, struct storyboard_chase chase,
                       struct error *error)
{
    struct edit_list edits = {};
    struct hunt_settings settings;
    struct game *game = read_edits(board, level, chase, &edits, error)
                            ? setup_game(level, choices, &settings, error)
                            : nullptr;
    struct hunt *hunt = nullptr;
    if (game &&
        may_follow(game, chase.enemy, chase.last_tick == STORYBOARD_NO_TICK && !edits.count, error))
        hunt = hunt_new(game, &settings, error);
    else
        game_free(game);
    char *text = nullptr;
    if (hunt) {
        hunt_follow(hunt, chase.enemy);
        text = film_chase(board, hunt, &edits, chase.last_tick, error);
    }
    hunt_free(hunt);
    free(edits.items);
    return text;
}

char *storyboard_moment(const char *title, struct hunt *hunt)
{
    struct film film =
        film_of_hunt((struct storyboard){.title = title, .fault = hunt_fault(hunt)}, hunt, nullptr);
    return finish(&film, take_frame(&film, hunt->step, PAUSE_TIME));
}
