#include "ui/modes/winnable.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "solve/solver.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

enum { MAZE_WIDTH = 39, MAZE_HEIGHT = 21, TRIES_BEFORE_EASING = 3 };
enum { PAR_PERCENT = 150 }; /* of the solver's time */

static void draw_waiting(void *state, struct canvas *canvas)
{
    int y = canvas->height / 2 - 1;
    canvas_centre(canvas, 0, y, canvas->width, STYLE_TITLE, state);
    canvas_centre(canvas, 0, y + 1, canvas->width, STYLE_DIM, "Making sure that it can be won");
}

/* The solver's time in ticks, 0 if it found no win, or -1 if the player would not wait. */
static int64_t time_to_win(struct ui *ui, struct level *level, struct game_options options,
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
    recording_free(win);
    solver_free(solver);
    return ticks;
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

struct level *winnable_generate(struct career *career, struct winnable_request request)
{
    for (int refused = 0;; refused++) {
        struct level *level = winnable_candidate(request, refused);
        int64_t ticks =
            time_to_win(career->ui, level, career_options(career), request.run_at_stake);
        if (ticks > 0) {
            int seconds = (int)(ticks * PAR_PERCENT / 100 / GAME_TICKS_PER_SECOND) + 1;
            level->numbers[LEVEL_PAR] = 1000 * seconds;
            return level;
        }
        level_free(level);
        if (ticks < 0)
            return NULL;
    }
}
