/* Trying a level out: the checker's findings, a playtest, the solver, a review and puzzle aids. */
#include "ui/editor/state.h"

#include "base/number.h"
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
            return nullptr;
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
    struct solver *solver = solver_new(level, (struct game_options){}, SOLVER_THOROUGH, &error);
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
        editor_say(editor, STYLE_GOOD, "Fewest moves: %d. p makes that the par.",
                   (int)win->end.clock);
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
    struct task task = {};
    task_start(&task, solve, file->level);
    level_file_free(file);
    do
        editor_say(editor, STYLE_PLAIN, "Solving: %zu%%. Esc cancels.", strspn(task.answer, "."));
    while (dialog_await(editor->ui, &editor->screen, &task, nullptr));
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
    while (dialog_await(editor->ui, &editor->screen, task, nullptr))
        continue;
    if (has_ended_well(editor, task, "review"))
        editor_say(editor, STYLE_PLAIN, "%s",
                   task->answer + document->map->width * document->map->height);
    else
        task_stop(task);
}

/* False, after saying why, for a chase. */
static bool is_puzzle(struct editor *editor)
{
    survey_update(&editor->survey, editor->document);
    if (!editor->survey.result.has_puzzle_mode)
        editor_say(editor, STYLE_DIM,
                   "That key is for puzzles. The arrows move; Ctrl-T sets the mode.");
    return editor->survey.result.has_puzzle_mode;
}

/* A puzzle's fewest moves; or 0, after saying why there are none. */
static int fewest_moves(struct editor *editor)
{
    const struct survey *survey = &editor->survey;
    if (!is_puzzle(editor))
        return 0;
    if (!survey_is_current(survey, editor->document) || survey->task.state == TASK_RUNNING)
        editor_say(editor, STYLE_DIM, "Still checking.");
    else if (survey->result.findings.errors)
        show_finding(editor, survey_finding(survey, 0), "Mend this first: ");
    else if (survey->result.puzzle.verdict == PUZZLE_TOO_BIG)
        editor_say(editor, STYLE_WARNING, "This puzzle has too many positions to solve.");
    else
        return survey->result.puzzle.moves;
    return 0;
}

void trial_set_par(struct editor *editor)
{
    struct error error;
    int moves = fewest_moves(editor);
    if (!moves)
        return;
    if (header_edit_set(editor->document, LEVEL_TEXT_COUNT + (int)LEVEL_PAR,
                        phrase_format("%d", moves).text, &error))
        editor_say(editor, STYLE_GOOD, "Par is now %d, the fewest moves.", moves);
    else
        editor_say(editor, STYLE_WARNING, "%s", error.message);
    document_commit(editor->document, editor->cursor);
}

/* It goes from the brush to any tile, and then off. */
void trial_next_what_if(struct editor *editor)
{
    editor->step = 0;
    struct what_if *what_if = &editor->what_if;
    what_if->tries_any_tile = what_if->is_wanted && !what_if->tries_any_tile;
    what_if->is_wanted = (what_if->tries_any_tile || !what_if->is_wanted) && is_puzzle(editor);
    if (what_if->is_wanted && level_area(editor->document->map) > WHAT_IF_MOST_CELLS)
        editor_say(editor, STYLE_WARNING, "What-if is for maps of up to %d cells.",
                   WHAT_IF_MOST_CELLS);
}

const struct way *trial_way(const struct editor *editor)
{
    const struct study_result *result = editor->study.result;
    return editor->shows_ways && result && editor->way < result->way_count
               ? &result->ways[editor->way]
               : nullptr;
}

/* Another way is taken up where it leaves the first. What-if's numbers would hide the line. */
void trial_next_way(struct editor *editor)
{
    editor->way = editor->shows_ways ? editor->way + 1 : 0;
    editor->shows_ways =
        editor->shows_ways ? trial_way(editor) != nullptr : fewest_moves(editor) > 0;
    editor->step = trial_way(editor) ? trial_way(editor)->shared : 0;
    editor->what_if.is_wanted &= !editor->shows_ways;
}

void trial_step(struct editor *editor, int step)
{
    if (!editor->shows_ways)
        trial_next_way(editor);
    editor->step = larger(editor->step + step, 0);
    if (trial_way(editor))
        editor->step = smaller(editor->step, trial_way(editor)->count);
}
