#include "slide/storyboard.h"

#include "base/file.h"
#include "base/text.h"
#include "path/textbook/ida.h"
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

/* A slide in the making. It is of a hunt, or else of one query. */
struct shoot {
    struct slide *slide;
    struct storyboard board;
    struct tracer *const *tracers;
    int count;
    const struct hunt *hunt;
    const struct level *level;
    const struct grid *grid;
    struct error *error;
};

const char *storyboard_title(const struct level_file *file)
{
    return level_title(file->level, file_base_name(file->name));
}

static char *caption_of_query(const struct tracer *tracer, const struct scene *scene)
{
    const struct answer *answer = &tracer->round->answers[0];
    const struct plan *plan = &answer->plan;
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion)) {
        struct point place = grid_point(tracer->picture->grid, expansion.cell);
        struct reading reading =
            scene_read_note(scene, answer, expansion.cell, expansion.backward, expansion.note);
        return text_format("Expanded %d,%d, with g %s, h %s and f %s.", place.x, place.y,
                           narrate_cost(reading.g).text, narrate_cost(reading.h).text,
                           narrate_cost(reading.f).text);
    }
    if (!tracer_is_whole(tracer))
        return text_format("Nothing is expanded yet.");
    if (plan->cost == COST_NO_ROUTE)
        return text_format("There is no route.");
    return text_format("Done: cost %s, %" PRId64 " expanded, %sguaranteed cheapest.",
                       narrate_cost(plan->cost).text, plan->expanded,
                       planner_is_exact(tracer->planner) ? "" : "not ");
}

/* What `watch` says, with the cost that it shows beside that. */
static char *caption_of_hunt(const struct hunt *hunt, int tracer, const struct scene *scene)
{
    const struct answer *answer = scene_subject(scene);
    char *sentence = narrate(hunt, tracer);
    if (!scene->show_routes || !answer || answer->plan.cost == COST_NO_ROUTE)
        return sentence;
    char *caption =
        text_format("%s The route costs %s.", sentence, narrate_cost(answer->plan.cost).text);
    free(sentence);
    return caption;
}

static void draw_tracer(const struct shoot *shoot, int index)
{
    const struct tracer *tracer = shoot->tracers[index];
    const struct hunt *hunt = shoot->hunt;
    struct diagram_subject subject = {
        shoot->level, shoot->grid, hunt ? hunt->game : NULL,
        .scene = {tracer->planner, tracer->picture, tracer->round, tracer->hunter,
                  .show_search = true, .show_routes = tracer_is_whole(tracer)},
        .focus = tracer_is_custom(tracer) ? shoot->board.fault : GRID_NO_CELL};
    struct expansion expansion;
    if (tracer_expansion(tracer, &expansion)) {
        subject.focus = expansion.cell;
        subject.scene.hunter = expansion.hunter;
    }
    char *caption = hunt ? caption_of_hunt(hunt, index, &subject.scene)
                         : caption_of_query(tracer, &subject.scene);
    bool at_fault = subject.focus != GRID_NO_CELL && subject.focus == shoot->board.fault &&
                    tracer_is_custom(tracer);
    char *words =
        text_format("%s%s", caption, at_fault ? " The heuristic fails in the red ring." : "");
    slide_draw(shoot->slide, index, &subject, words);
    free(words);
    free(caption);
}

static int64_t count_steps(const struct shoot *shoot)
{
    int64_t most = 0;
    for (int i = 0; i < shoot->count; i++)
        most = shoot->tracers[i]->total > most ? shoot->tracers[i]->total : most;
    return most;
}

/* Draws the tracers as they stand, which is after `step` expansions. */
static bool take_frame(const struct shoot *shoot, int64_t step, int milliseconds)
{
    char words[80] = "";
    int length = 0;
    int64_t total = count_steps(shoot);
    if (shoot->hunt) {
        const struct moment *moment = hunt_now(shoot->hunt);
        bool edited = moment->cause == CAUSE_TILE;
        length = snprintf(words, sizeof words, "%stick %" PRId64 "%s", edited ? "before " : "",
                          moment->tick + edited, step < total ? ", " : "");
    }
    if (step < total)
        snprintf(words + length, sizeof words - (size_t)length, "step %" PRId64 " of %" PRId64,
                 step, total);
    for (int i = 0; i < shoot->count; i++)
        draw_tracer(shoot, i);
    size_t size = slide_end_frame(shoot->slide, words, milliseconds);
    return !shoot->board.animated || size >> 20 < MOST_FILM_MIB ||
           error_set(shoot->error,
                     "the film would pass %d MiB; end it sooner, or use a smaller map",
                     MOST_FILM_MIB);
}

static bool take_step(const struct shoot *shoot, int64_t step, int milliseconds)
{
    if (shoot->hunt)
        hunt_show_step((struct hunt *)shoot->hunt, step);
    for (int i = 0; i < shoot->count; i++) {
        struct tracer *tracer = shoot->tracers[i];
        tracer_show(tracer, tracer->round, tracer->hunter, step);
        if (tracer->shown > step)
            return error_set(shoot->error,
                             "the search is too long to wind back to step %" PRId64
                             "; the earliest kept is %" PRId64,
                             step, tracer->shown);
    }
    return take_frame(shoot, step, milliseconds);
}

/* The round shown, up to `last` expansions, in at most so many frames and one to pause on. */
static bool take_search(const struct shoot *shoot, int64_t last, int most_frames)
{
    int64_t steps = count_steps(shoot) < last ? count_steps(shoot) : last;
    int64_t frames = !shoot->board.animated ? 0 : steps < most_frames ? steps : most_frames;
    for (int64_t frame = 0; frame < frames; frame++) {
        int64_t time = SEARCH_TIME * most_frames / SEARCH_FRAMES / frames;
        time = time < QUICKEST ? QUICKEST : time > SLOWEST ? SLOWEST : time;
        if (!take_step(shoot, steps * frame / frames, frame ? (int)time : PAUSE_TIME / 2))
            return false;
    }
    return take_step(shoot, last, PAUSE_TIME);
}

static bool is_large(const struct level *level)
{
    return level->width * level->height > MOST_MOVING_CELLS;
}

static bool may_shoot(bool moves, const struct level *level, struct error *error)
{
    return !moves || !is_large(level) ||
           error_set(error, "a film or a chase takes a map of up to %d cells, and this has %d",
                     MOST_MOVING_CELLS, level->width * level->height);
}

static char *finish(const struct shoot *shoot, bool done)
{
    if (done)
        return slide_finish(shoot->slide);
    slide_free(shoot->slide);
    return NULL;
}

char *storyboard_search(struct storyboard board, const struct level *level, const struct grid *grid,
                        const struct planner_settings *settings, int count, struct plan query,
                        struct error *error)
{
    struct tracer *tracers[HUNT_MAX_TRACERS] = {NULL};
    struct round *rounds[HUNT_MAX_TRACERS] = {NULL};
    bool answered = may_shoot(board.animated, level, error);
    for (int i = 0; answered && i < count; i++) {
        tracers[i] = tracer_new(grid, settings[i], 1, false, error);
        answered = tracers[i] != NULL;
        if (!answered)
            break;
        rounds[i] = tracer_answer_once(tracers[i], query, board.step);
        answered =
            rounds[i]->answers[0].plan.outcome != PLAN_GAVE_UP || error_set(error, IDA_GAVE_UP);
    }
    char *text = NULL;
    if (answered) {
        struct shoot shoot = {slide_new(board.title, tracers, count),
                              board,
                              tracers,
                              count,
                              .level = level,
                              .grid = grid,
                              .error = error};
        text = finish(&shoot, take_search(&shoot, board.step, SEARCH_FRAMES));
    }
    for (int i = 0; i < count; i++) {
        tracer_free(tracers[i]);
        round_free(rounds[i]);
    }
    return text;
}

static struct shoot shoot_hunt(struct storyboard board, const struct hunt *hunt,
                               struct error *error)
{
    return (struct shoot){slide_new(board.title, hunt->tracers, hunt->settings.tracer_count),
                          board,
                          hunt->tracers,
                          hunt->settings.tracer_count,
                          hunt,
                          hunt->game->level,
                          hunt->game->grid,
                          error};
}

/* A moment before the last. A change of the map is worth slowing down for. */
static bool take_passing_moment(const struct shoot *shoot, int milliseconds)
{
    if (!shoot->board.animated)
        return true;
    if (hunt_now(shoot->hunt)->changed != GRID_NO_CELL)
        return take_search(shoot, TRACER_WHOLE, FRAMES_IN_A_CHASE);
    return take_frame(shoot, TRACER_WHOLE, milliseconds);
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

/* Leaves the last moment to the caller, unless it has had its frames. That is `*taken`. */
static bool play(const struct shoot *shoot, struct hunt *hunt, struct edit_list *edits,
                 int64_t last_tick, bool *taken)
{
    while (edits->made < edits->count || hunt->game->state.tick < last_tick) {
        bool due = edit_list_is_due(edits, hunt->game);
        if (!*taken && !take_passing_moment(shoot, due ? PAUSE_TIME : MOMENT_TIME))
            return false;
        if (due && !hunt_edit(hunt, edits, shoot->error))
            return false;
        *taken = !due && !hunt_tick(hunt, COMMAND_NONE);
    }
    return true;
}

static char *shoot_chase(struct storyboard board, struct hunt *hunt, struct edit_list *edits,
                         int64_t last_tick, struct error *error)
{
    struct shoot shoot = shoot_hunt(board, hunt, error);
    bool taken = false;
    if (!(last_tick == STORYBOARD_NO_TICK && !edits->count
              ? await_search(hunt, error)
              : play(&shoot, hunt, edits, last_tick, &taken)))
        return finish(&shoot, false);
    bool has_news = last_tick <= 0 || board.step != TRACER_WHOLE ||
                    (!taken && hunt_now(hunt)->changed != GRID_NO_CELL);
    return finish(&shoot, has_news ? take_search(&shoot, board.step, SEARCH_FRAMES)
                                   : take_frame(&shoot, TRACER_WHOLE, PAUSE_TIME));
}

/* Checks every limit that the level alone decides. The caller frees the edits, even on failure. */
static bool read_edits(struct storyboard board, const struct level *level,
                       struct storyboard_chase chase, struct edit_list *edits, struct error *error)
{
    if (!may_shoot(board.animated || chase.last_tick > 0, level, error))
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
    return read && may_shoot(last_edit > 1, level, error);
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
                       const struct setup_wishes *wishes, struct storyboard_chase chase,
                       struct error *error)
{
    struct edit_list edits = {0};
    struct hunt_settings settings;
    struct game *game = read_edits(board, level, chase, &edits, error)
                            ? setup_game(level, wishes, &settings, error)
                            : NULL;
    struct hunt *hunt = NULL;
    if (game &&
        may_follow(game, chase.enemy, chase.last_tick == STORYBOARD_NO_TICK && !edits.count, error))
        hunt = hunt_new(game, &settings, error);
    else
        game_free(game);
    char *text = NULL;
    if (hunt) {
        hunt_follow(hunt, chase.enemy);
        text = shoot_chase(board, hunt, &edits, chase.last_tick, error);
    }
    hunt_free(hunt);
    free(edits.items);
    return text;
}

char *storyboard_moment(const char *title, const struct hunt *hunt, int fault)
{
    struct shoot shoot =
        shoot_hunt((struct storyboard){.title = title, .fault = fault}, hunt, NULL);
    return finish(&shoot, take_frame(&shoot, hunt->step, PAUSE_TIME));
}
