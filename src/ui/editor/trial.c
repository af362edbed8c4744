/* Trying a level out: the checker's findings, a playtest and the solver. */
#include "ui/editor/state.h"

#include "base/clock.h"
#include "level/edit/header_edit.h"
#include "solve/solver.h"
#include "ui/play/playtest.h"

#include <string.h>

static void show_finding(struct editor *editor, const struct finding *finding, const char *lead)
{
    struct span line;
    struct point place = finding->at.place;
    enum style style = finding->severity == SEVERITY_ERROR ? STYLE_ERROR : STYLE_WARNING;
    if (place.x >= 0)
        editor_move(editor, place);
    bool after_row =
        place.x >= 0 && header_edit_has_row_comment(editor->document, finding->at.line) &&
        (place.x != editor->cursor.x || !document_glyph(editor->document, editor->cursor));
    if (after_row ||
        (place.x < 0 && header_edit_get_line(editor->document, finding->at.line, &line))) {
        editor->line_to_mend = finding->at.line;
        editor_say(editor, style, "%sline %d: %s. Enter %s.", lead, finding->at.line,
                   finding->message, after_row ? "moves it there" : "edits the line");
    } else {
        editor_say(editor, style, "%s%s", lead, finding->message);
    }
}

/* The errors come first, then the warnings. */
static const struct finding *finding_by_rank(const struct findings *findings, size_t rank)
{
    for (enum severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++)
        for (size_t i = 0; i < findings->count; i++)
            if (findings->items[i].severity == severity && rank-- == 0)
                return &findings->items[i];
    return findings->items;
}

void editor_next_finding(struct editor *editor)
{
    survey_update(&editor->survey, editor->document);
    const struct findings *findings = &editor->survey.result.findings;
    if (!survey_is_current(&editor->survey, editor->document)) {
        editor_say(editor, STYLE_DIM, "Still checking.");
    } else if (!findings->count) {
        editor_say(editor, STYLE_GOOD, "The checker finds nothing wrong.");
    } else {
        /* After an edit the tour starts again, with the finding that the status row shows. */
        bool goes_on = editor->toured_revision == editor->document->revision;
        size_t index = goes_on ? editor->next_finding % findings->count : 0;
        editor->next_finding = index + 1;
        editor->toured_revision = editor->document->revision;
        char lead[64];
        snprintf(lead, sizeof lead, "%zu of %zu: ", index + 1,
                 findings->errors + findings->warnings);
        show_finding(editor, finding_by_rank(findings, index), lead);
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

void editor_playtest(struct editor *editor)
{
    struct level_file *file = read_playable(editor);
    if (file && playtest_run(editor->ui, file->level))
        editor_say(editor, STYLE_GOOD, "You won the playtest.");
    level_file_free(file);
}

/* Any key cancels. Frames are drawn only when the percentage moves. */
static enum solver_status search(struct editor *editor, struct solver *solver)
{
    struct screen screen = {.draw = editor->screen.draw, .state = editor};
    enum solver_status status = SOLVER_SEARCHING;
    for (int shown = -1; status == SOLVER_SEARCHING;) {
        screen.unchanged = shown == solver_progress(solver);
        shown = solver_progress(solver);
        editor_say(editor, STYLE_PLAIN, "Solving: %d%%. Esc cancels.", shown);
        screen.deadline = clock_now();
        struct event event = screen_next(editor->ui, &screen);
        if (event.key || event.kind == EVENT_QUIT)
            break;
        if (event.kind == EVENT_TIME)
            status = solver_step(solver);
        else
            shown = -1;
    }
    return status;
}

static void show_win(struct editor *editor, const struct recording *win)
{
    editor_say(editor, STYLE_GOOD, "The solver won in %.1f s with no life lost. Ctrl-T sets a par.",
               (double)game_milliseconds(win->end.clock) / 1000);
    replay_screen_run(editor->ui, win);
}

void editor_solve(struct editor *editor)
{
    struct level_file *file = read_playable(editor);
    if (!file)
        return;
    struct error error;
    struct solver *solver =
        solver_new(file->level, (struct game_options){0}, SOLVER_THOROUGH, &error);
    level_file_free(file);
    if (!solver) {
        editor_say(editor, STYLE_ERROR, "%s", error.message);
        return;
    }
    enum solver_status status = search(editor, solver);
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    if (win)
        show_win(editor, win);
    else if (status == SOLVER_NO_WIN_FOUND)
        editor_say(editor, STYLE_WARNING, "No win found. There may be one that the solver missed.");
    else
        editor_say(editor, STYLE_DIM, "The solver was cancelled.");
    if (win)
        recording_free(win);
}
