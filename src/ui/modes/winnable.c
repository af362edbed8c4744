/* Tries generated mazes on the solver, in the background, until it wins one. */
#include "ui/modes/winnable.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/task.h"
#include "solve/bot.h"
#include "solve/solver.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

enum { MAZE_WIDTH = 39, MAZE_HEIGHT = 21, TRIES_BEFORE_EASING = 3 };
enum { PAR_PERCENT = 150 }; /* of the solver's time */
enum { LONGEST_STROLL = 180 * GAME_TICKS_PER_SECOND, MOST_PASSED_OVER = 30 };

static void draw_waiting(void *state, struct canvas *canvas)
{
    const struct winnable_request *request = state;
    int y = canvas->height / 2 - 1;
    canvas_centre(canvas, 0, y, canvas->width, STYLE_TITLE, request->name);
    canvas_centre(canvas, 0, y + 1, canvas->width, STYLE_DIM, "Making sure that it can be won");
}

struct level *winnable_candidate(struct winnable_request request, int refused)
{
    static const enum generate_kind kinds[] = {GENERATE_ARENA, GENERATE_BRAID, GENERATE_ROOMS,
                                               GENERATE_CAVES};
    struct random random = random_start(request.seed, 0);
    struct recipe recipe = {.width = MAZE_WIDTH,
                            .height = MAZE_HEIGHT,
                            .difficulty =
                                larger(request.difficulty - refused / TRIES_BEFORE_EASING, 1)};
    for (int i = 0; i <= refused; i++) {
        recipe.kind = kinds[random_below(&random, COUNT_OF(kinds))];
        recipe.seed = random_next(&random) >> 1;
    }
    struct level *level = level_generate(recipe);
    if (request.alter)
        request.alter(request.context, level, recipe);
    free(level->texts[LEVEL_NAME]);
    level->texts[LEVEL_NAME] = text_format("%s", request.name);
    return level;
}

struct search {
    struct winnable_request request;
    struct game_options options;
};

struct found {
    uint64_t seed;
    int refused, ticks; /* the candidates before it, and the solver's time */
};

/* Whether a fox that runs straight from gem to gem wins, and is never caught. */
static bool is_harmless(const struct level *level, struct game_options options)
{
    struct error error;
    struct game *game = game_new(level, options, &error);
    if (!game)
        return false;
    struct bot *bot = bot_new(game, BOT_GREEDY, 1);
    for (int tick = 0; tick < LONGEST_STROLL && !game_is_over(game) && !game->state.lives_lost;
         tick++)
        game_tick(game, bot_command(bot));
    bool won = game->state.phase == PHASE_WON;
    bot_free(bot);
    game_free(game);
    return won;
}

static void find_winnable(const void *context, FILE *answer)
{
    const struct search *search = context;
    struct winnable_request request = search->request;
    struct found found = {};
    for (int passed = 0; !found.ticks;) {
        struct level *level = winnable_candidate(request, found.refused);
        if (request.must_threaten && passed < MOST_PASSED_OVER &&
            is_harmless(level, search->options)) {
            request.seed += UINT64_C(1) << 32; /* no refusal, since those lead to easier mazes */
            passed++;
        } else {
            struct error error;
            struct recording *win = solver_solve(level, search->options, SOLVER_QUICK, &error);
            found =
                (struct found){request.seed, found.refused + !win, win ? (int)win->end.clock : 0};
            recording_free(win);
        }
        level_free(level);
    }
    fwrite(&found, sizeof found, 1, answer);
}

struct level *winnable_generate(struct career *career, struct winnable_request request)
{
    struct ui *ui = career->ui;
    struct task task = {};
    task_start(&task, find_winnable, &(struct search){request, career_options(career)});
    struct screen screen = {.draw = draw_waiting, .state = &request};
    for (bool leaves = false; task.state == TASK_RUNNING && !leaves && !ui_is_quitting(ui);) {
        int key;
        dialog_await(ui, &screen, &task, &key);
        int action = bindings_action_any_case(menu_bindings, &ui->settings, key);
        if (action == ACTION_QUIT || action == ACTION_BACK)
            leaves = !request.run_at_stake || dialog_confirm(ui, &screen, PLAY_QUIT_QUESTION);
    }
    if (task.state == TASK_FAILED) /* a run must not end for want of a process */
        task_run(&task, find_winnable, &(struct search){request, career_options(career)});
    struct level *level = nullptr;
    if (task.state == TASK_DONE) {
        const struct found *found = (const void *)task.answer;
        request.seed = found->seed;
        level = winnable_candidate(request, found->refused);
        int seconds = found->ticks * PAR_PERCENT / 100 / GAME_TICKS_PER_SECOND + 1;
        level->numbers[LEVEL_PAR] = 1000 * seconds;
    }
    task_stop(&task);
    return level;
}
