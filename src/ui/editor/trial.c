#include "ui/editor/trial.h"

#include "base/clock.h"
#include "base/memory.h"
#include "level/edit/header_edit.h"
#include "solve/review/words.h"
#include "ui/modes/modes.h"
#include "ui/play/replay_screen.h"
#include "ui/widget/wording.h"

#include <stdlib.h>

static void show_finding(struct trial *trial, const struct finding *finding, const char *lead)
{
    const struct tools *tools = trial->tools;
    struct position at = finding->at;
    struct span line;
    bool on_map = at.place.x >= 0;
    if (on_map)
        tools_move(trial->tools, at.place);
    bool after_row =
        on_map && header_edit_has_row_comment(tools->document, at.line) &&
        (at.place.x != tools->cursor.x || !document_glyph(tools->document, tools->cursor));
    if (after_row || (!on_map && header_edit_get_line(tools->document, at.line, &line))) {
        trial->line_to_mend = at.line;
        message_say(trial->message, style_of_finding(finding), "%sline %d: %s. Enter %s.", lead,
                    at.line, finding->message, after_row ? "moves it there" : "edits the line");
    } else {
        message_say(trial->message, style_of_finding(finding), "%s%s", lead, finding->message);
    }
}

void trial_next_finding(struct trial *trial, struct survey *survey)
{
    survey_update(survey, trial->tools->document);
    const struct findings *findings = &survey->result.findings;
    if (!survey_is_current(survey, trial->tools->document)) {
        message_say(trial->message, STYLE_DIM, "Still checking.");
    } else if (!findings->count) {
        message_say(trial->message, STYLE_GOOD, "The checker finds nothing wrong.");
    } else {
        /* After an edit the tour starts again, with the finding that the status row shows. */
        bool goes_on = trial->toured_revision == trial->tools->document->revision;
        size_t index = goes_on ? trial->next_finding % findings->count : 0;
        trial->next_finding = index + 1;
        trial->toured_revision = trial->tools->document->revision;
        size_t total = findings->errors + findings->warnings;
        show_finding(trial, survey_finding(survey, index),
                     phrase_format("%zu of %zu: ", index + 1, total).text);
    }
}

/* The level as saved text would give it, for the caller to free; NULL after showing an error. */
static struct level_file *read_playable(struct trial *trial)
{
    struct level_file *file = document_read(trial->tools->document, LEVEL_NEED_PLAYABLE);
    for (size_t i = 0; i < file->findings.count; i++) {
        if (file->findings.items[i].severity == SEVERITY_ERROR) {
            show_finding(trial, &file->findings.items[i], "Mend this first: ");
            level_file_free(file);
            return NULL;
        }
    }
    return file;
}

void trial_playtest(struct trial *trial)
{
    struct level_file *file = read_playable(trial);
    if (file && playtest_run(trial->ui, file->level))
        message_say(trial->message, STYLE_GOOD, "You won the playtest.");
    level_file_free(file);
}

/* Any key cancels. Frames are drawn only when the percentage moves. */
static enum solver_status search(struct trial *trial, struct solver *solver)
{
    struct screen screen = {.draw = trial->behind->draw, .state = trial->behind->state};
    enum solver_status status = SOLVER_SEARCHING;
    for (int shown = -1; status == SOLVER_SEARCHING;) {
        screen.unchanged = shown == solver_progress(solver);
        shown = solver_progress(solver);
        message_say(trial->message, STYLE_PLAIN, "Solving: %d%%. Esc cancels.", shown);
        screen.deadline = clock_now();
        struct event event = screen_next(trial->ui, &screen);
        if (event.key || event.kind == EVENT_QUIT)
            break;
        if (event.kind == EVENT_TIME)
            status = solver_step(solver);
        else
            shown = -1;
    }
    return status;
}

void trial_solve(struct trial *trial)
{
    struct level_file *file = read_playable(trial);
    if (!file)
        return;
    struct error error;
    struct solver *solver =
        solver_new(file->level, (struct game_options){0}, SOLVER_THOROUGH, &error);
    bool is_puzzle = level_is_puzzle(file->level);
    level_file_free(file);
    if (!solver) {
        message_say(trial->message, STYLE_ERROR, "%s", error.message);
        return;
    }
    enum solver_status status = search(trial, solver);
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    int tenths = win ? (int)(game_milliseconds(win->end.clock) / 100) : 0;
    if (win && is_puzzle)
        message_say(trial->message, STYLE_GOOD, "Fewest moves: %d. Ctrl-T sets a par.",
                    (int)win->end.clock);
    else if (status == SOLVER_UNWINNABLE)
        message_say(trial->message, STYLE_WARNING, "This puzzle cannot be won.");
    else if (status == SOLVER_NO_WIN_FOUND && is_puzzle)
        message_say(trial->message, STYLE_WARNING, "This puzzle has too many positions to solve.");
    else if (win)
        message_say(trial->message, STYLE_GOOD,
                    "The solver won in %d.%d s with no life lost. Ctrl-T sets a par.", tenths / 10,
                    tenths % 10);
    else if (status == SOLVER_NO_WIN_FOUND)
        message_say(trial->message, STYLE_WARNING,
                    "No win found. The solver seeks one with no life lost, and can miss it.");
    else
        message_say(trial->message, STYLE_DIM, "The solver was cancelled.");
    if (win)
        replay_screen_run(trial->ui, win);
    recording_free(win);
}

struct review_request {
    const struct level *level;
    const struct level
        *map; /* as drawn, which may have blank rows and columns that `level` lacks */
    enum difficulty difficulty;
};

/* Sends a byte for each cell of the map as drawn, which is its mark or 0, and then the words. */
static void send_review(const void *context, FILE *stream)
{
    const struct review_request *request = context;
    const struct level *level = request->level;
    struct error error;
    struct review *review = review_new(
        level, (struct game_options){.seed = 1, .difficulty = request->difficulty}, &error);
    for (int y = 0; y < request->map->height; y++)
        for (int x = 0; x < request->map->width; x++)
            fputc(review && level_tile(level, x, y) ? review->marks[y * level->width + x] : 0,
                  stream);
    if (!review) {
        fputs(error.message, stream);
        return;
    }
    if (review->solved != SOLVER_WON)
        fputs(review->solved == SOLVER_UNWINNABLE ? "It cannot be won.\n" : "No win was found.\n",
              stream);
    words_describe(stream, review, level, "");
    review_free(review);
}

/* False if a key cancels it first. */
static bool await_answer(struct trial *trial, const struct task *task)
{
    struct screen screen = {.draw = trial->behind->draw,
                            .state = trial->behind->state,
                            .descriptor = fileno(task->answer)};
    message_say(trial->message, STYLE_PLAIN, "Reviewing. Esc cancels.");
    for (;;) {
        struct event event = screen_next(trial->ui, &screen);
        if (event.key || event.kind == EVENT_QUIT || event.kind == EVENT_READABLE)
            return event.kind == EVENT_READABLE;
    }
}

static void receive_review(struct trial *trial, struct survey *survey, FILE *stream)
{
    const struct level *map = trial->tools->document->map;
    char *marks = memory_new(map->width, map->height), *words = NULL;
    if (fread(marks, map->width, map->height, stream) == (size_t)map->height &&
        getdelim(&words, &(size_t){0}, '\0', stream) > 0)
        message_say(trial->message, STYLE_PLAIN, "%s", words);
    else
        message_say(trial->message, STYLE_ERROR,
                    "The review was cut short, perhaps for lack of memory.");
    free(words);
    survey_update(survey, trial->tools->document);
    free(survey->marks);
    survey->marks = marks;
    survey->marks_width = map->width;
}

void trial_review(struct trial *trial, struct survey *survey)
{
    struct level_file *file = read_playable(trial);
    if (!file)
        return;
    struct review_request request = {file->level, trial->tools->document->map,
                                     trial->ui->settings.difficulty};
    struct task task = {0};
    if (!task_start(&task, send_review, &request))
        message_say(trial->message, STYLE_ERROR, "The system has no room to run a review.");
    else if (await_answer(trial, &task))
        receive_review(trial, survey, task.answer);
    else
        message_say(trial->message, STYLE_DIM, "The review was cancelled.");
    task_stop(&task);
    level_file_free(file);
}
