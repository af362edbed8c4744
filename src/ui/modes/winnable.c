/* Tries generated mazes on the solver, in the background, until it wins one. */
#include "ui/modes/winnable.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/task.h"
#include "solve/solver.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

enum { MAZE_WIDTH = 39, MAZE_HEIGHT = 21, TRIES_BEFORE_EASING = 3 };
enum { PAR_PERCENT = 150 }; /* of the solver's time */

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
    int refused, ticks; /* the candidates before it, and the solver's time */
};

static void find_winnable(const void *context, FILE *answer)
{
    const struct search *search = context;
    struct found found = {.refused = -1};
    while (!found.ticks) {
        struct error error;
        struct level *level = winnable_candidate(search->request, ++found.refused);
        struct recording *win = solver_solve(level, search->options, SOLVER_QUICK, &error);
        found.ticks = win ? (int)win->end.clock : 0;
        recording_free(win);
        level_free(level);
    }
    fwrite(&found, sizeof found, 1, answer);
}

struct level *winnable_generate(struct career *career, struct winnable_request request)
{
    struct ui *ui = career->ui;
    struct task task = {0};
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
    struct level *level = NULL;
    if (task.state == TASK_DONE) {
        const struct found *found = (const void *)task.answer;
        level = winnable_candidate(request, found->refused);
        int seconds = found->ticks * PAR_PERCENT / 100 / GAME_TICKS_PER_SECOND + 1;
        level->numbers[LEVEL_PAR] = 1000 * seconds;
    }
    task_stop(&task);
    return level;
}
