#include "ui/play/modes.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/shipped.h"
#include "level/generate/generate.h"
#include "solve/solver.h"
#include "ui/play/endless.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <time.h>

enum {
    MAZE_WIDTH = 39,
    MAZE_HEIGHT = 21,
    DAILY_DIFFICULTY = 5,
    TRIES_BEFORE_EASING = 3,
    PAR_PERCENT = 150, /* of the solver's time */
};

/* The campaign level after this one, or NULL. */
static const struct shipped_level *level_after(const char *name)
{
    const struct shipped_level *shipped = shipped_find(name);
    return shipped[1].name && shipped[1].group == SHIPPED_CAMPAIGN ? shipped + 1 : NULL;
}

struct play_request modes_request(struct career *career, const struct level_file *file)
{
    const struct shipped_level *shipped = file->path ? NULL : shipped_find(file->name);
    struct play_request request = {file->level, file_base_name(file->name), career_options(career),
                                   career, .shipped = shipped != NULL};
    if (shipped && shipped->group == SHIPPED_CAMPAIGN) {
        if (level_after(shipped->name))
            request.next = "Next level";
        else
            request.farewell = "That was the last level. The pack goes home hungry.";
    }
    return request;
}

struct play_outcome modes_play(struct play_request request)
{
    struct career *career = request.career;
    struct level_file *file = NULL;
    struct play_outcome outcome;
    while ((outcome = play_run(career->ui, &request)).wants_next && !*outcome.failure.message) {
        const struct shipped_level *next = level_after(request.name);
        level_file_free(file);
        file = shipped_read(next, LEVEL_NEED_PLAYER);
        request = modes_request(career, file);
    }
    level_file_free(file);
    return outcome;
}

void modes_play_file(struct career *career, const struct level_file *file)
{
    struct play_outcome outcome = modes_play(modes_request(career, file));
    if (*outcome.failure.message)
        dialog_message(career->ui, NULL, "Cannot play", outcome.failure.message);
}

static void draw_waiting(void *state, struct canvas *canvas)
{
    int y = canvas->height / 2 - 1;
    canvas_centre(canvas, 0, y, canvas->width, STYLE_TITLE, state);
    canvas_centre(canvas, 0, y + 1, canvas->width, STYLE_DIM, "Making sure that it can be won");
}

/* The solver's time in ticks, 0 if it found no win, or -1 if the player would not wait. */
static int64_t prove(struct ui *ui, struct level *level, struct game_options options,
                     bool run_at_stake)
{
    struct error error;
    struct solver *solver = solver_new(level, options, SOLVER_QUICK, &error);
    struct screen screen = {
        .draw = draw_waiting, .state = level->texts[LEVEL_NAME], .deadline = clock_now()};
    bool cancelled = false;
    do {
        struct event event = screen_next(ui, &screen);
        int action = bindings_action_any_case(menu_bindings, &ui->settings, event.key);
        if (action == ACTION_QUIT || action == ACTION_BACK)
            cancelled = !run_at_stake || dialog_confirm(ui, &screen, PLAY_QUIT_QUESTION);
        else
            screen.unchanged = true;
        cancelled |= ui_is_quitting(ui);
    } while (solver && !cancelled && solver_step(solver) == SOLVER_SEARCHING);
    struct recording *win = solver ? solver_take_win(solver) : NULL;
    int64_t ticks = cancelled ? -1 : win ? win->end.clock : 0;
    if (win)
        recording_free(win);
    if (solver)
        solver_free(solver);
    return ticks;
}

/* Tries mazes in an order that the seed fixes, easier as it goes on. NULL if cancelled. */
static struct level *find_maze(struct career *career, const char *name, uint64_t seed,
                               int difficulty, bool run_at_stake)
{
    static const enum generate_kind kinds[] = {GENERATE_ARENA, GENERATE_BRAID, GENERATE_ROOMS,
                                               GENERATE_CAVES};
    struct random random = random_start(seed, 0);
    for (int tries = 1;; tries++) {
        enum generate_kind kind = kinds[random_below(&random, COUNT_OF(kinds))];
        struct level *level = level_generate(
            (struct recipe){kind, MAZE_WIDTH, MAZE_HEIGHT, random_next(&random) >> 1, difficulty});
        free(level->texts[LEVEL_NAME]);
        level->texts[LEVEL_NAME] = text_format("%s", name);
        int64_t ticks = prove(career->ui, level, career_options(career), run_at_stake);
        if (ticks > 0) {
            int seconds = (int)(ticks * PAR_PERCENT / 100 / GAME_TICKS_PER_SECOND) + 1;
            level->numbers[LEVEL_PAR] = 1000 * seconds;
            return level;
        }
        level_free(level);
        if (ticks < 0)
            return NULL;
        difficulty -= tries % TRIES_BEFORE_EASING == 0 && difficulty > 1;
    }
}

uint64_t modes_today(void)
{
    struct tm date = {0};
    localtime_r(&(time_t){time(NULL)}, &date);
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           date.tm_mday;
}

void modes_daily(struct career *career)
{
    int day = (int)modes_today();
    char *name = text_format("Daily %d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
    struct level *level = find_maze(career, name, day, DAILY_DIFFICULTY, false);
    if (level) {
        play_run(career->ui, &(struct play_request){level, name, career_options(career), career,
                                                    .kind = SCORE_DAILY, .day = day});
        level_free(level);
    }
    free(name);
}

void modes_endless(struct career *career)
{
    uint64_t seed = (uint64_t)clock_now();
    for (struct endless run = {0};;) {
        char *name = text_format("Endless %d", run.mazes + 1);
        struct level *level =
            find_maze(career, name, seed + run.mazes, endless_difficulty(&run), run.mazes > 0);
        free(name);
        if (!level)
            return;
        struct play_request request = {
            level,
            "endless",
            career_options(career),
            career,
            .kind = SCORE_ENDLESS,
            .next = "Next maze",
            .farewell = endless_gives_life(&run) ? "Three more mazes: you gain a life." : NULL,
            .earlier_mazes = run.mazes,
            .earlier_points = run.points};
        endless_carry_lives(&run, level, request.options.difficulty);
        struct play_outcome outcome = play_run(career->ui, &request);
        level_free(level);
        if (!outcome.wants_next)
            return;
        endless_note_win(&run, outcome.points, outcome.lives);
    }
}
