/* Checks levels on every core, and prints what it finds in the order in which they were named. */
#include "cli/check.h"

#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/load.h"
#include "cli/common/options.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const struct option_spec option_solve = {
    "solve", .help = "also look for a win with no life lost, or a puzzle's fewest moves"};
static const struct option_spec option_review = {
    "review", .help = "also say which devices a win needs and how hard it is; implies --solve"};
static const struct option_spec option_difficulty = {"difficulty", "NAME",
                                                     "for --solve and --review (default: normal)",
                                                     OPTION_CHOICE, .choices = difficulty_names};
static const struct option_spec option_record = {
    "record", "FILE", "save the win of one level as a replay; implies --solve", OPTION_OUTPUT,
    .output = OUTPUT_REPLAY};

/* One level's output, held back until the levels before it have been printed. */
struct verdict {
    struct buffer findings, summary;
    char *complaint;
    enum status status;
    bool is_ready;
};

static size_t count_errors(const struct level *level, enum level_need need)
{
    struct findings findings = {0};
    level_check(level, need, &findings);
    size_t errors = findings.errors;
    findings_clear(&findings);
    return errors;
}

/* Whether it is a puzzle that was read without fault, and whose goals the fox cannot reach. */
static bool is_hopeless_puzzle(const struct level_file *file)
{
    const struct level *level = file->level;
    return level && level_is_puzzle(level) && !count_errors(level, LEVEL_NEED_PLAYER) &&
           count_errors(level, LEVEL_NEED_PLAYABLE) &&
           count_errors(level, LEVEL_NEED_REVIEW) == file->findings.errors;
}

/* Saves the win at `path`, unless that is NULL. False with the cause. */
static bool solve(struct checked *checked, struct game_options options, const char *path,
                  struct error *error)
{
    struct solver *solver = solver_new(checked->file->level, options, SOLVER_THOROUGH, error);
    if (!solver)
        return false;
    while ((checked->solved = solver_step(solver)) == SOLVER_SEARCHING)
        continue;
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    checked->win = win ? win->end.clock : 0;
    bool is_saved = !win || !path || recording_save(win, path, error);
    recording_free(win);
    return is_saved;
}

/* Solves or reviews a level that has no errors. False with the cause. */
static bool play(const struct arguments *arguments, struct checked *checked, struct error *error)
{
    const struct level *level = checked->file->level;
    struct game_options options = {
        .seed = (uint64_t)arguments_number(arguments, &option_seed, 1),
        .difficulty = (enum difficulty)arguments_number(arguments, &option_difficulty, 0),
        .planner = options_planner(arguments, level->numbers[LEVEL_MOVES]),
    };
    const char *path = arguments_text(arguments, &option_record);
    if (!checked->reviews)
        return solve(checked, options, path, error);
    checked->review = review_new(level, options, error);
    if (!checked->review)
        return false;
    checked->solved = checked->review->solved;
    checked->win = checked->review->win;
    return !path || solve(checked, options, path, error);
}

static bool wants_win(const struct arguments *arguments)
{
    return arguments_has(arguments, &option_solve) || arguments_has(arguments, &option_record) ||
           arguments_has(arguments, &option_review);
}

static void check(const struct arguments *arguments, int index, struct verdict *verdict,
                  struct check_row *row)
{
    struct error error;
    struct level_file *file =
        load_quietly(arguments, arguments->operands[index], LEVEL_NEED_REVIEW, &error);
    if (!file) {
        verdict->complaint = text_format("%s", error.message);
        /* Being past a limit is a fault of the level, whichever limit it is. */
        verdict->status = error.code == EFBIG ? STATUS_NEGATIVE : STATUS_UNUSABLE;
        return;
    }
    level_file_print(file, buffer_open(&verdict->findings));
    buffer_close(&verdict->findings);

    struct checked checked = {file, index, wants_win(arguments),
                              .reviews = arguments_has(arguments, &option_review)};
    if (file->findings.errors) {
        verdict->status = STATUS_NEGATIVE;
        if (checked.solves && is_hopeless_puzzle(file))
            checked.solved = SOLVER_UNWINNABLE;
    } else if (checked.solves && !play(arguments, &checked, &error)) {
        verdict->complaint = text_format("%s: %s", file->name, error.message);
        verdict->status = STATUS_UNUSABLE;
    } else if (checked.solves && checked.solved != SOLVER_WON) {
        verdict->status = STATUS_NEGATIVE;
    }
    (arguments_has(arguments, &option_json) ? check_print_json : check_print_text)(
        buffer_open(&verdict->summary), &checked);
    buffer_close(&verdict->summary);

    const char *title = file->level ? file->level->texts[LEVEL_NAME] : NULL;
    row->name = text_format("%s", title && *title ? title : file->name);
    row->is_reviewed = checked.review;
    if (checked.review)
        row->review = *checked.review;
    row->review.marks = NULL;
    review_free(checked.review);
    level_file_free(file);
}

static void print_verdict(struct verdict *verdict)
{
    if (verdict->summary.bytes) {
        fputs(verdict->findings.bytes, stderr);
        fputs(verdict->summary.bytes, stdout);
        fflush(stdout);
    }
    if (verdict->complaint)
        report("%s", verdict->complaint);
    free(verdict->findings.bytes);
    free(verdict->summary.bytes);
    free(verdict->complaint);
}

static enum status run(const struct arguments *arguments)
{
    int count = arguments->operand_count, printed = 0;
    if (arguments_has(arguments, &option_record) && count > 1)
        return report("--record keeps the win of one level, not of %d", count);
    if (arguments_has(arguments, &option_difficulty) && !wants_win(arguments))
        return report("--difficulty counts only with --solve or --review");

    struct verdict *verdicts = memory_new(count, sizeof *verdicts);
    struct check_row *rows = memory_new(count, sizeof *rows);
    enum status worst = STATUS_SUCCESS;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int i = 0; i < count; i++) {
        check(arguments, i, &verdicts[i], &rows[i]);
#pragma omp critical
        for (verdicts[i].is_ready = true; printed < count && verdicts[printed].is_ready;
             printed++) {
            print_verdict(&verdicts[printed]);
            worst = verdicts[printed].status > worst ? verdicts[printed].status : worst;
        }
    }
    if (count > 1 && arguments_has(arguments, &option_review) &&
        !arguments_has(arguments, &option_json))
        check_print_table(stdout, rows, count);
    for (int i = 0; i < count; i++)
        free(rows[i].name);
    free(rows);
    free(verdicts);
    return worst;
}

const struct command command_check = {
    .name = "check",
    .operands = "LEVEL...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "Report what is wrong with levels, and how to mend it.",
    .details = "Findings go to standard error, and one line for each level to standard output.\n"
               "The exit status is 1 if a level has errors or no win was found, and 2 if a file\n"
               "cannot be read. Warnings do not change it.\n",
    .options =
        (const struct option_spec *const[]){&option_solve, &option_review, &option_difficulty,
                                            &option_record, &option_seed, OPTIONS_PLANNER,
                                            &option_json, OPTIONS_LEVEL NULL},
    .examples = "  hounded check cellar.maze\n"
                "  hounded check *.maze\n"
                "  hounded check --review --difficulty hard cellar.maze\n"
                "  hounded check --solve --record cellar.replay cellar.maze\n",
    .run = run,
};
