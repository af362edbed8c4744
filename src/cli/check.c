/* Checks levels on every core, and prints what it finds in the order in which they were named. */
#include "cli/check.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/load.h"
#include "cli/common/options.h"
#include "solve/puzzle.h"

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

#define ONE_RECORD "--record keeps the win of one level, not of %d"

/* One level's output, held back until the levels before it have been printed. */
struct verdict {
    struct buffer findings, summary;
    char *complaint;
    enum status status;
    struct check_row row;
    bool is_ready;
};

struct operand {
    struct verdict *verdicts; /* one for each of its levels, or one complaint */
    int count;                /* 0 until it has been read */
};

struct queue {
    const struct arguments *arguments;
    struct operand *operands;
    int next_operand, next_level; /* to be printed */
    struct check_row *rows;       /* of those printed */
    int printed;
    size_t row_capacity;
    enum status worst;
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

/* Levels that share a file are told apart by the names that open them. */
static char *label_of(const struct pack *pack, int index)
{
    const char *name = pack->levels[index].file->name;
    for (int other = index - 1; other <= index + 1; other += 2)
        if (other >= 0 && other < pack->count && strcmp(pack->levels[other].file->name, name) == 0)
            return text_format("%s/%s", name, pack->levels[index].name);
    return text_format("%s", name);
}

static void check_level(const struct arguments *arguments, const struct pack *pack, int index,
                        struct verdict *verdict)
{
    struct level_file *file = pack->levels[index].file;
    struct error error;
    char *label = label_of(pack, index);
    struct checked checked = {file, label, wants_win(arguments),
                              .reviews = arguments_has(arguments, &option_review)};
    if (file->findings.errors) {
        if (checked.solves && is_hopeless_puzzle(file))
            checked.solved = SOLVER_UNWINNABLE;
    } else if (!checked.solves) {
        struct puzzle_answer answer = puzzle_check(file, PUZZLE_QUICK_STATES);
        checked.is_unsolved = level_is_puzzle(file->level) && answer.verdict == PUZZLE_TOO_BIG;
        checked.win = answer.moves;
    } else if (!play(arguments, &checked, &error)) {
        verdict->complaint = text_format("%s: %s", label, error.message);
    } else if (checked.solved == SOLVER_UNWINNABLE || check_misses_par(&checked)) {
        /* Only a faulty puzzle is searched twice. */
        puzzle_check(file, PUZZLE_MAX_STATES);
    }
    bool is_faulty = file->findings.errors || (checked.solves && checked.solved != SOLVER_WON);
    verdict->status = verdict->complaint ? STATUS_UNUSABLE
                      : is_faulty        ? STATUS_NEGATIVE
                                         : STATUS_SUCCESS;
    level_file_print(file, buffer_open(&verdict->findings));
    buffer_close(&verdict->findings);
    (arguments_has(arguments, &option_json) ? check_print_json : check_print_text)(
        buffer_open(&verdict->summary), &checked);
    buffer_close(&verdict->summary);

    verdict->row = (struct check_row){text_format("%s", pack_title(pack, index)),
                                      .is_reviewed = checked.review};
    if (checked.review)
        verdict->row.review = *checked.review;
    verdict->row.review.marks = NULL;
    review_free(checked.review);
    free(label);
}

static void print_verdict(struct queue *queue, struct verdict *verdict)
{
    if (verdict->summary.bytes) {
        fputs(verdict->findings.bytes, stderr);
        if (arguments_has(queue->arguments, &option_json))
            printf("{\"index\":%d,", queue->printed);
        fputs(verdict->summary.bytes, stdout);
        fflush(stdout);
    }
    if (verdict->complaint)
        report("%s", verdict->complaint);
    free(verdict->findings.bytes);
    free(verdict->summary.bytes);
    free(verdict->complaint);
    queue->worst = verdict->status > queue->worst ? verdict->status : queue->worst;
    queue->rows = memory_reserve(queue->rows, &queue->row_capacity, (size_t)queue->printed + 1,
                                 sizeof *queue->rows);
    queue->rows[queue->printed++] = verdict->row;
}

/* Prints all that was waiting for this verdict. One thread at a time may call it. */
static void finish(struct queue *queue, struct verdict *verdict)
{
    verdict->is_ready = true;
    while (queue->next_operand < queue->arguments->operand_count) {
        struct operand *operand = &queue->operands[queue->next_operand];
        if (!operand->count || !operand->verdicts[queue->next_level].is_ready)
            return;
        print_verdict(queue, &operand->verdicts[queue->next_level]);
        queue->next_level = (queue->next_level + 1) % operand->count;
        queue->next_operand += !queue->next_level;
    }
}

static void check_operand(struct queue *queue, int index)
{
    const struct arguments *arguments = queue->arguments;
    struct error error;
    struct pack *pack = load_pack(arguments, arguments->operands[index], LEVEL_NEED_REVIEW, &error);
    if (pack && pack->count > 1 && arguments_has(arguments, &option_record)) {
        error = (struct error){0};
        error_set(&error, ONE_RECORD, pack->count);
        pack_free(pack);
        pack = NULL;
    }
    int count = pack ? pack->count : 1;
    struct verdict *verdicts = memory_new(count, sizeof *verdicts);
    if (!pack) {
        verdicts->complaint = text_format("%s", error.message);
        /* Being past a limit is a fault of the level, whichever limit it is. */
        verdicts->status = error.code == EFBIG ? STATUS_NEGATIVE : STATUS_UNUSABLE;
    }
#pragma omp critical
    queue->operands[index] = (struct operand){verdicts, count};
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int level = 0; level < count; level++) {
        if (pack)
            check_level(arguments, pack, level, &verdicts[level]);
#pragma omp critical
        finish(queue, &verdicts[level]);
    }
    pack_free(pack);
}

static enum status run(const struct arguments *arguments)
{
    int count = arguments->operand_count;
    if (arguments_has(arguments, &option_record) && count > 1)
        return report(ONE_RECORD, count);
    if (arguments_has(arguments, &option_difficulty) && !wants_win(arguments))
        return report("--difficulty counts only with --solve or --review");

    struct queue queue = {arguments, .operands = memory_new(count, sizeof *queue.operands)};
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int i = 0; i < count; i++)
        check_operand(&queue, i);
    if (queue.printed > 1 && arguments_has(arguments, &option_review) &&
        !arguments_has(arguments, &option_json))
        check_print_table(stdout, queue.rows, queue.printed);
    for (int i = 0; i < queue.printed; i++)
        free(queue.rows[i].name);
    for (int i = 0; i < count; i++)
        free(queue.operands[i].verdicts);
    free(queue.rows);
    free(queue.operands);
    return queue.worst;
}

const struct command command_check = {
    .name = "check",
    .operands = "LEVEL...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "Report what is wrong with levels, and how to mend it.",
    .details = "A LEVEL may be a pack: a folder, or levels joined in one file.\n"
               "Findings go to standard error, and one line for each level to standard output.\n"
               "The exit status is 1 if a level has errors or no win was found, and 2 if a file\n"
               "cannot be read. Warnings do not change it.\n",
    .options =
        (const struct option_spec *const[]){&option_solve, &option_review, &option_difficulty,
                                            &option_record, &option_seed, OPTIONS_PLANNER,
                                            &option_json, &option_tiles, NULL},
    .examples = "  hounded check cellar.maze\n"
                "  hounded check *.maze\n"
                "  hounded check --review moon/\n"
                "  hounded check --review --difficulty hard cellar.maze\n"
                "  hounded check --solve --record cellar.replay cellar.maze\n",
    .run = run,
};
