/* Trying a level out: by the checker's findings, a playtest, the solver and a review. */
#include "ui/editor/state.h"

#include "solve/review.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

static void show_finding(struct editor *editor, const struct finding *finding, const char *lead)
{
    struct position at = finding->at;
    struct span line;
    bool on_map = at.place.x >= 0;
    if (on_map)
        tools_move(editor, at.place);
    bool after_row =
        on_map && header_edit_has_row_comment(editor->document, at.line) &&
        (at.place.x != editor->cursor.x || !document_glyph(editor->document, editor->cursor));
    if (after_row || (!on_map && header_edit_get_line(editor->document, at.line, &line))) {
        editor->line_to_mend = at.line;
        editor_say(editor, style_of_finding(finding), "%sline %d: %s. Enter %s.", lead, at.line,
                   finding->message, after_row ? "moves it there" : "edits the line");
    } else {
        editor_say(editor, style_of_finding(finding), "%s%s", lead, finding->message);
    }
}

void trial_next_finding(struct editor *editor)
{
    struct survey *survey = &editor->survey;
    survey_update(survey, editor->document);
    const struct findings *findings = &survey->result.findings;
    if (!survey_is_current(survey, editor->document)) {
        editor_say(editor, STYLE_DIM, "Still checking.");
    } else if (!findings->count) {
        editor_say(editor, STYLE_GOOD, "The checker finds nothing wrong.");
    } else {
        /* After an edit the tour starts again, with the finding that the status row shows. */
        bool goes_on = editor->toured_revision == editor->document->revision;
        size_t index = goes_on ? editor->next_finding % findings->count : 0;
        editor->next_finding = index + 1;
        editor->toured_revision = editor->document->revision;
        size_t total = findings->errors + findings->warnings;
        show_finding(editor, survey_finding(survey, index),
                     phrase_format("%zu of %zu: ", index + 1, total).text);
    }
}

/* The level as saved text would give it, for the caller to free; NULL after showing an error. */
static struct level_file *read_playable(struct editor *editor)
{
    struct level_file *file = document_read(editor->document, LEVEL_NEED_PLAYABLE);
    for (size_t i = 0; i < file->findings.count; i++) {
        if (file->findings.items[i].severity == SEVERITY_ERROR) {
            show_finding(editor, &file->findings.items[i], "Mend this first: ");
            level_file_free(file);
            return NULL;
        }
    }
    return file;
}

void trial_playtest(struct editor *editor)
{
    struct level_file *file = read_playable(editor);
    if (file && playtest_run(editor->ui, file->level))
        editor_say(editor, STYLE_GOOD, "You won the playtest.");
    level_file_free(file);
}

/* False, after saying why, unless the work was done. */
static bool has_ended_well(struct editor *editor, const struct task *task, const char *work)
{
    if (task->state == TASK_RUNNING)
        editor_say(editor, STYLE_DIM, "The %s was cancelled.", work);
    else if (task->state == TASK_FAILED)
        editor_say(editor, STYLE_ERROR, "The %s was cut short, perhaps for lack of memory.", work);
    return task->state == TASK_DONE;
}

/* Writes a dot for each per cent of the search, and a newline; then the win, or why there is none.
 */
static void solve(const void *level, FILE *answer)
{
    struct error error;
    struct solver *solver = solver_new(level, (struct game_options){0}, SOLVER_THOROUGH, &error);
    enum solver_status status = SOLVER_SEARCHING;
    for (int sent = 0; solver && (status = solver_step(solver)) == SOLVER_SEARCHING; fflush(answer))
        for (; sent < solver_progress(solver); sent++)
            fputc('.', answer);
    /* Nothing is freed, since the process ends here. */
    fprintf(answer, "\n%s",
            !solver                       ? error.message
            : status == SOLVER_WON        ? recording_write(solver_take_win(solver))
            : status == SOLVER_UNWINNABLE ? "This puzzle cannot be won."
            : level_is_puzzle(level)
                ? "This puzzle has too many positions to solve."
                : "No win found. The solver seeks one with no life lost, and can miss it.");
}

static void show_solution(struct editor *editor, const char *text)
{
    struct error error;
    struct recording *win = recording_read("the win", text, strlen(text), &error);
    if (!win) {
        editor_say(editor, STYLE_WARNING, "%s", recording_starts_text(text) ? error.message : text);
        return;
    }
    int tenths = (int)(game_milliseconds(win->end.clock) / 100);
    if (level_is_puzzle(win->level))
        editor_say(editor, STYLE_GOOD, "Fewest moves: %d. Ctrl-T sets a par.", (int)win->end.clock);
    else
        editor_say(editor, STYLE_GOOD,
                   "The solver won in %d.%d s with no life lost. Ctrl-T sets a par.", tenths / 10,
                   tenths % 10);
    replay_screen_run(editor->ui, win);
    recording_free(win);
}

void trial_solve(struct editor *editor)
{
    struct level_file *file = read_playable(editor);
    if (!file)
        return;
    struct task task = {0};
    task_start(&task, solve, file->level);
    level_file_free(file);
    do
        editor_say(editor, STYLE_PLAIN, "Solving: %zu%%. Esc cancels.", strspn(task.answer, "."));
    while (dialog_await(editor->ui, &editor->screen, &task, NULL));
    if (has_ended_well(editor, &task, "solver"))
        show_solution(editor, strchr(task.answer, '\n') + 1);
    task_stop(&task);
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
    review_describe(stream, review, level, "");
    review_free(review);
}

void trial_review(struct editor *editor)
{
    struct level_file *file = read_playable(editor);
    if (!file)
        return;
    const struct document *document = editor->document;
    struct task *task = &editor->marks;
    task_start(
        task, send_review,
        &(struct review_request){file->level, document->map, editor->ui->settings.difficulty});
    level_file_free(file);
    editor->marked_revision = document->revision;
    editor_say(editor, STYLE_PLAIN, "Reviewing. Esc cancels.");
    while (dialog_await(editor->ui, &editor->screen, task, NULL))
        continue;
    if (has_ended_well(editor, task, "review"))
        editor_say(editor, STYLE_PLAIN, "%s",
                   task->answer + document->map->width * document->map->height);
    else
        task_stop(task);
}
