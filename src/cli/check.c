/* hounded check: checks levels on every core, and prints them in the order of the command line. */
#include "base/memory.h"
#include "cli/command.h"
#include "print/printer.h"
#include "solve/review.h"

#include <errno.h>
#include <stdlib.h>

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

/* A smaller step in the bot's rate of wins, in per cent, may be luck. */
enum { CLEAR_STEP = 15 };

/* All that was found out about a level, held until those before it have been printed. */
struct checked {
    struct level_file *file;
    bool is_ready, is_puzzle;
    bool is_unsolved;          /* a puzzle too large for the quick search of a plain check */
    enum solver_status solved; /* SOLVER_SEARCHING if no win was sought */
    int64_t win;               /* the ticks of a win, which in a puzzle are moves; or 0 */
    struct review *review;     /* or NULL */
    struct error error;        /* why it could not be read or played, if that has a message */
};

struct operand {
    struct pack *pack;      /* NULL if it could not be read */
    struct checked *levels; /* one for each of its levels, or one for its error */
    int count;              /* 0 until it has been read */
};

/* Of hardness: a puzzle's fewest moves, or the per cent of its games that the bot lost. */
struct trend {
    int count, falls, first, last;
};

struct check {
    const struct arguments *arguments;
    bool solves, reviews, json;
    struct operand *operands;
    int next_operand, next_level, printed;
    struct buffer table;    /* the reviews side by side */
    struct trend trends[2]; /* by `is_puzzle`, since their units differ */
    enum status worst;
};

static size_t count_errors(const struct level *level, enum level_need need)
{
    struct findings findings = {};
    level_check(level, need, &findings);
    size_t errors = findings.errors;
    findings_clear(&findings);
    return errors;
}

/* Whether it was read without fault, and its only errors are goals that the fox cannot reach. */
static bool is_hopeless(const struct level_file *file)
{
    const struct level *level = file->level;
    return !count_errors(level, LEVEL_NEED_PLAYER) && count_errors(level, LEVEL_NEED_PLAYABLE) &&
           count_errors(level, LEVEL_NEED_REVIEW) == file->findings.errors;
}

/* Saves the win at `path`, unless that is NULL. */
static void solve(struct checked *checked, struct game_options options, const char *path)
{
    struct solver *solver =
        solver_new(checked->file->level, options, SOLVER_THOROUGH, &checked->error);
    if (!solver)
        return;
    while ((checked->solved = solver_step(solver)) == SOLVER_SEARCHING)
        continue;
    struct recording *win = solver_take_win(solver);
    solver_free(solver);
    checked->win = win ? win->end.clock : 0;
    if (win && path)
        recording_save(win, path, &checked->error);
    recording_free(win);
}

static bool misses_par(const struct checked *checked)
{
    const struct level *level = checked->file->level;
    int par = level && checked->is_puzzle ? level->numbers[LEVEL_PAR] / 1000 : 0;
    return par && par < checked->win;
}

static bool is_disproved(const struct checked *checked)
{
    return checked->solved == SOLVER_UNWINNABLE || misses_par(checked);
}

/* Solves or reviews a level that has no errors. */
static void play(const struct check *check, struct checked *checked)
{
    struct game_options options = options_game(check->arguments, &option_difficulty);
    const char *path = arguments_text(check->arguments, &option_record);
    if (check->reviews) {
        checked->review = review_new(checked->file->level, options, &checked->error);
        if (!checked->review)
            return;
        checked->solved = checked->review->solved;
        checked->win = checked->review->win;
    }
    if (path || !check->reviews)
        solve(checked, options, path);
    /* For its findings. Only a faulty puzzle is searched twice. */
    if (is_disproved(checked))
        puzzle_check(checked->file, PUZZLE_MAX_STATES);
}

static void check_level(const struct check *check, struct level_file *file, struct checked *checked)
{
    checked->file = file;
    checked->is_puzzle = file->level && ruleset_of(file->level, false)->is_exact;
    if (file->findings.errors) {
        if (check->solves && checked->is_puzzle && is_hopeless(file))
            checked->solved = SOLVER_UNWINNABLE;
    } else if (check->solves) {
        play(check, checked);
    } else if (checked->is_puzzle) {
        struct puzzle_answer answer = puzzle_check(file, PUZZLE_QUICK_STATES);
        checked->is_unsolved = answer.verdict == PUZZLE_TOO_BIG;
        checked->win = answer.moves;
    }
}

static void print_win(const struct checked *checked)
{
    /* Rounded down, as on the game's clock. */
    int tenths = (int)(game_milliseconds(checked->win) / 100);
    if (checked->solved == SOLVER_UNWINNABLE)
        fputs("; it cannot be won (proven)", stdout);
    else if (checked->solved == SOLVER_WON && checked->is_puzzle)
        printf("; fewest moves: %d%s", (int)checked->win,
               misses_par(checked) ? ", so its par cannot be made" : "");
    else if (checked->solved == SOLVER_WON)
        printf("; won in %d.%d s, suggested par: %d", tenths / 10, tenths % 10,
               (int)((checked->win + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND));
    else if (checked->solved == SOLVER_NO_WIN_FOUND && checked->is_puzzle)
        printf("; no answer: the search stopped at its limit of %d positions, or the work of that "
               "many",
               PUZZLE_MAX_STATES);
    else if (checked->solved == SOLVER_NO_WIN_FOUND)
        fputs("; no win found (it sought one with no life lost)", stdout);
    else if (checked->is_unsolved)
        fputs("; too large to tell without --solve whether it can be won", stdout);
}

static void print_text(const struct checked *checked, const char *label)
{
    const struct level *level = checked->file->level;
    const struct level_summary *summary = &checked->file->summary;
    int errors = (int)checked->file->findings.errors,
        warnings = (int)checked->file->findings.warnings;
    if (errors)
        text_print_safely(stdout, "%s: %d error%s", label, errors, text_plural(errors));
    else
        text_print_safely(stdout, "%s: %s", label, is_disproved(checked) ? "no errors" : "ok");
    if (warnings)
        printf(", %d warning%s", warnings, text_plural(warnings));
    if (level && level->height)
        printf("; %dx%d, %d gem%s, %d %s", level->width, level->height, summary->gems,
               text_plural(summary->gems), summary->enemies,
               summary->enemies == 1 ? "enemy" : "enemies");
    struct point start;
    if (level && level_find(level, TILE_PLAYER, &start))
        printf(", %d loop%s, %d dead end%s", summary->loops, text_plural(summary->loops),
               summary->dead_ends, text_plural(summary->dead_ends));
    print_win(checked);
    putchar('\n');
    if (checked->review) {
        review_describe(stdout, checked->review, level, "  ");
        review_draw_marks(stdout, checked->review, level, "    ");
    }
}

static void print_devices(struct printer *printer, const char *key, unsigned devices)
{
    printer_open(printer, key, '[');
    for (enum device device = 0; device < DEVICE_COUNT; device++)
        if (devices >> device & 1)
            printer_text(printer, nullptr, device_name(device));
    printer_close(printer);
}

static void print_json(const struct check *check, const struct checked *checked)
{
    const struct level_file *file = checked->file;
    const struct review *review = checked->review;
    bool is_won = checked->solved == SOLVER_WON;
    struct printer printer = {.stream = stdout};
    printer_open(&printer, nullptr, '{');
    printer_integer(&printer, "index", check->printed);
    printer_integer(&printer, "errors", (int64_t)file->findings.errors);
    printer_integer(&printer, "warnings", (int64_t)file->findings.warnings);
    printer_format(&printer, "size", "[%d,%d]", file->level ? file->level->width : 0,
                   file->level ? file->level->height : 0);
    printer_integer(&printer, "gems", file->summary.gems);
    printer_integer(&printer, "enemies", file->summary.enemies);
    printer_integer(&printer, "loops", file->summary.loops);
    printer_integer(&printer, "dead_ends", file->summary.dead_ends);
    if (checked->is_puzzle && check->solves) {
        printer_format(&printer, "moves", is_won ? "%d" : "null", (int)checked->win);
        printer_truth(&printer, "proven", is_won || checked->solved == SOLVER_UNWINNABLE);
    }
    if (check->reviews) {
        print_devices(&printer, "needs", review ? review->needs : 0);
        print_devices(&printer, "spare", review ? review->spare : 0);
        printer_format(&printer, "win_rate", "%.3g", review ? review_win_rate(review) : 0);
    }
    if (check->reviews && checked->is_puzzle) {
        /* With no review, it is proven only if a goal is out of reach, as it is in every form. */
        bool is_known =
            review ? review->tie.verdict != TIE_UNKNOWN : checked->solved == SOLVER_UNWINNABLE;
        bool is_bound = review && review->tie.verdict == TIE_BOUND;
        printer_format(&printer, "tie_bound", !is_known ? "null" : is_bound ? "true" : "false");
    }
    printer_format(&printer, "seconds", is_won && !checked->is_puzzle ? "%.3f" : "null",
                   (double)game_milliseconds(checked->win) / 1000);
    printer_close(&printer);
}

/* Adds a level to its trend, and says how it compares with the one before. */
static const char *follow(struct trend *trend, int hardness, int least_step)
{
    int step = hardness - trend->last;
    trend->last = hardness;
    if (!trend->count++) {
        trend->first = hardness;
        return "";
    }
    if (abs(step) < least_step)
        return "same";
    trend->falls += step < 0;
    return step > 0 ? "harder" : "easier";
}

static void add_to_table(struct check *check, const struct review *review, const char *title)
{
    FILE *table = check->table.stream;
    fprintf(table, "%3d  ", check->printed + 1);
    if (!review || (review->is_puzzle && review->solved != SOLVER_WON)) {
        fprintf(table, "%-25s", review ? "no win found" : "not reviewed");
    } else if (review->is_puzzle) {
        fprintf(table, "%15d  %-8s", (int)review->win,
                follow(&check->trends[true], (int)review->win, 1));
    } else {
        int won = 100 * review->wins / review->games;
        fprintf(table, "%7d%%%7s  %-8s", won, "",
                follow(&check->trends[false], 100 - won, CLEAR_STEP));
    }
    text_print_safely(table, "%s\n", title);
}

static void print_trend(const struct trend *trend, const char *noun, int least_step)
{
    if (trend->count < 2)
        return;
    printf("The %s %s from first to last", noun,
           trend->last - trend->first >= least_step ? "get harder" : "do not get harder");
    if (trend->falls)
        printf("; %d %s easier than the one before", trend->falls,
               trend->falls == 1 ? "is" : "are");
    puts(".");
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

static enum status print_level(struct check *check, const struct pack *pack, int index,
                               const struct checked *checked)
{
    char *label = label_of(pack, index);
    level_file_print(checked->file, stderr);
    if (check->json)
        print_json(check, checked);
    else
        print_text(checked, label);
    fflush(stdout);
    add_to_table(check, checked->review, pack_title(pack, index));
    bool is_faulty =
        checked->file->findings.errors || (check->solves && checked->solved != SOLVER_WON);
    enum status status = *checked->error.message ? report("%s: %s", label, checked->error.message)
                         : is_faulty             ? STATUS_NEGATIVE
                                                 : STATUS_SUCCESS;
    review_free(checked->review);
    free(label);
    return status;
}

/* Being past a limit is a fault of the level, whichever limit it is. */
static enum status print_unread(const struct error *error)
{
    report("%s", error->message);
    return error->code == EFBIG ? STATUS_NEGATIVE : STATUS_UNUSABLE;
}

/* Prints and frees all that was waiting for this level. One thread at a time may call it. */
static void finish(struct check *check, struct checked *finished)
{
    finished->is_ready = true;
    for (; check->next_operand < check->arguments->operand_count; check->next_operand++) {
        struct operand *operand = &check->operands[check->next_operand];
        for (; check->next_level < operand->count; check->next_level++, check->printed++) {
            const struct checked *checked = &operand->levels[check->next_level];
            if (!checked->is_ready)
                return;
            enum status status = operand->pack
                                     ? print_level(check, operand->pack, check->next_level, checked)
                                     : print_unread(&checked->error);
            check->worst = status_worse(check->worst, status);
        }
        if (!operand->count)
            return;
        pack_free(operand->pack);
        free(operand->levels);
        check->next_level = 0;
    }
}

static void check_operand(struct check *check, int index)
{
    const struct arguments *arguments = check->arguments;
    struct error error;
    struct pack *pack = load_pack(arguments, arguments->operands[index], LEVEL_NEED_REVIEW, &error);
    if (pack && pack->count > 1 && arguments_has(arguments, &option_record)) {
        error_set(&error, ONE_RECORD, pack->count);
        pack_free(pack);
        pack = nullptr;
    }
    int count = pack ? pack->count : 1;
    struct checked *levels = memory_new(count, sizeof *levels);
    if (!pack)
        levels->error = error;
#pragma omp critical
    check->operands[index] = (struct operand){pack, levels, count};
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int level = 0; level < count; level++) {
        if (pack)
            check_level(check, pack->levels[level].file, &levels[level]);
#pragma omp critical
        finish(check, &levels[level]);
    }
}

static enum status run(const struct arguments *arguments)
{
    int count = arguments->operand_count;
    bool records = arguments_has(arguments, &option_record);
    struct check check = {arguments, .reviews = arguments_has(arguments, &option_review),
                          .json = arguments_has(arguments, &option_json)};
    check.solves = records || check.reviews || arguments_has(arguments, &option_solve);
    if (records && count > 1)
        return report(ONE_RECORD, count);
    if (arguments_has(arguments, &option_difficulty) && !check.solves)
        return report("--difficulty counts only with --solve or --review");

    check.operands = memory_new(count, sizeof *check.operands);
    buffer_open(&check.table);
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int i = 0; i < count; i++)
        check_operand(&check, i);
    buffer_close(&check.table);
    if (check.printed > 1 && check.reviews && !check.json) {
        printf("\n  #  Bot wins  Moves  Step    Name\n%s", check.table.bytes);
        print_trend(&check.trends[false], "levels", CLEAR_STEP);
        print_trend(&check.trends[true], "puzzles", 1);
    }
    free(check.table.bytes);
    free(check.operands);
    return check.worst;
}

const struct command command_check = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "Report what is wrong with levels, and how to mend it.",
    .details = "A LEVEL may be a pack: a folder, or levels joined in one file.\n"
               "Findings go to standard error, and one line for each level to standard output.\n"
               "The exit status is 1 if a level has errors or no win was found, and 2 if a file\n"
               "cannot be read. Warnings do not change it.\n",
    .options = OPTION_LIST(&option_solve, &option_review, &option_difficulty, &option_record,
                           &option_seed, OPTIONS_PLANNER, &option_json, &option_tiles),
    .examples = "  hounded check cellar.maze\n"
                "  hounded check *.maze\n"
                "  hounded check --review moon/\n"
                "  hounded check --review --difficulty hard cellar.maze\n"
                "  hounded check --solve --record cellar.replay cellar.maze\n",
    .run = run,
};
