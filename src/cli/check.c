/* Checks levels on every core, and prints what it finds in the order in which they were named. */
#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/load.h"
#include "cli/common/options.h"
#include "solve/puzzle.h"
#include "solve/solver.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const struct option_spec option_solve = {
    "solve", .help = "also look for a win with no life lost, or a puzzle's fewest moves"};
static const struct option_spec option_record = {
    "record", "FILE", "save the win of one level as a replay; implies --solve", OPTION_OUTPUT,
    .output = OUTPUT_REPLAY};

enum { NO_WIN = -1 };

/* One level's output, held back until the levels before it have been printed. */
struct verdict {
    struct buffer findings, summary;
    char *complaint;
    enum status status;
    enum solver_status solved; /* SOLVER_SEARCHING if no win was sought */
    bool is_ready;
};

static void print_puzzle(FILE *stream, const struct level *level, enum solver_status solved,
                         int64_t moves)
{
    int par = level->numbers[LEVEL_PAR] / 1000;
    if (solved == SOLVER_UNWINNABLE)
        fputs("; it cannot be won (proven)", stream);
    else if (solved != SOLVER_WON)
        fprintf(stream,
                "; no answer: the search stopped at its limit of %d positions, or the work of that "
                "many",
                PUZZLE_MAX_STATES);
    else
        fprintf(stream, "; fewest moves: %d%s", (int)moves,
                par && par < moves ? ", so its par cannot be made" : "");
}

static void print_summary(FILE *stream, const struct level_file *file,
                          const struct verdict *verdict, int64_t win)
{
    const struct findings *findings = &file->findings;
    const struct level_summary *summary = &file->summary;
    text_write_safely(stream, file->name, strlen(file->name));
    if (findings->errors)
        fprintf(stream, ": %zu error%s", findings->errors, text_plural((int64_t)findings->errors));
    else
        fputs(": ok", stream);
    if (findings->warnings)
        fprintf(stream, ", %zu warning%s", findings->warnings,
                text_plural((int64_t)findings->warnings));
    if (file->level && file->level->height)
        fprintf(stream, "; %dx%d, %d gem%s, %d %s", file->level->width, file->level->height,
                summary->gems, text_plural(summary->gems), summary->enemies,
                summary->enemies == 1 ? "enemy" : "enemies");
    struct point start;
    if (file->level && level_find(file->level, TILE_PLAYER, &start))
        fprintf(stream, ", %d loop%s, %d dead end%s", summary->loops, text_plural(summary->loops),
                summary->dead_ends, text_plural(summary->dead_ends));
    int tenths = (int)(game_milliseconds(win) / 100); /* rounded down, as on the game's clock */
    if (verdict->solved != SOLVER_SEARCHING && level_is_puzzle(file->level))
        print_puzzle(stream, file->level, verdict->solved, win);
    else if (win != NO_WIN)
        fprintf(stream, "; won in %d.%d s, suggested par: %d", tenths / 10, tenths % 10,
                (int)((win + GAME_TICKS_PER_SECOND - 1) / GAME_TICKS_PER_SECOND));
    else if (!findings->errors && verdict->status == STATUS_NEGATIVE)
        fputs("; no win found (it sought one with no life lost)", stream);
    fputc('\n', stream);
}

static void print_json(FILE *stream, int index, const struct level_file *file,
                       const struct verdict *verdict, int64_t win)
{
    const struct level_summary *summary = &file->summary;
    fprintf(stream, "{\"index\":%d,\"errors\":%zu,\"warnings\":%zu,\"size\":[%d,%d]", index,
            file->findings.errors, file->findings.warnings, file->level ? file->level->width : 0,
            file->level ? file->level->height : 0);
    fprintf(stream, ",\"gems\":%d,\"enemies\":%d,\"loops\":%d,\"dead_ends\":%d", summary->gems,
            summary->enemies, summary->loops, summary->dead_ends);
    bool is_puzzle = verdict->solved != SOLVER_SEARCHING && level_is_puzzle(file->level);
    if (is_puzzle && win != NO_WIN)
        fprintf(stream, ",\"moves\":%d,\"proven\":true", (int)win);
    else if (is_puzzle)
        fprintf(stream, ",\"moves\":null,\"proven\":%s",
                verdict->solved == SOLVER_UNWINNABLE ? "true" : "false");
    if (win == NO_WIN || is_puzzle)
        fputs(",\"seconds\":null}\n", stream);
    else
        fprintf(stream, ",\"seconds\":%.3f}\n", (double)game_milliseconds(win) / 1000);
}

/* The winning time in ticks, which in a puzzle are moves; or NO_WIN. */
static int64_t solve(const struct arguments *arguments, const struct level_file *file,
                     struct verdict *verdict)
{
    struct game_options options = {
        .seed = (uint64_t)arguments_number(arguments, &option_seed, 1),
        .planner = options_planner(arguments, file->level->numbers[LEVEL_MOVES]),
    };
    struct error error = {0};
    struct solver *solver = solver_new(file->level, options, SOLVER_THOROUGH, &error);
    while (solver && verdict->solved == SOLVER_SEARCHING)
        verdict->solved = solver_step(solver);
    struct recording *win = solver ? solver_take_win(solver) : NULL;
    solver_free(solver);
    const char *path = arguments_text(arguments, &option_record);
    int64_t ticks = win ? win->end.clock : NO_WIN;
    if (!win)
        verdict->status = STATUS_NEGATIVE;
    if (win ? path && !recording_save(win, path, &error) : *error.message != '\0') {
        verdict->complaint = text_format("%s: %s", file->name, error.message);
        verdict->status = STATUS_UNUSABLE;
    }
    recording_free(win);
    return ticks;
}

static void check(const struct arguments *arguments, int index, struct verdict *verdict)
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
    verdict->status = file->findings.errors ? STATUS_NEGATIVE : STATUS_SUCCESS;

    bool solves =
        arguments_has(arguments, &option_solve) || arguments_has(arguments, &option_record);
    int64_t win = solves && !file->findings.errors ? solve(arguments, file, verdict) : NO_WIN;
    FILE *summary = buffer_open(&verdict->summary);
    if (arguments_has(arguments, &option_json))
        print_json(summary, index, file, verdict, win);
    else
        print_summary(summary, file, verdict, win);
    buffer_close(&verdict->summary);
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

    struct verdict *verdicts = memory_new(count, sizeof *verdicts);
    enum status worst = STATUS_SUCCESS;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int i = 0; i < count; i++) {
        check(arguments, i, &verdicts[i]);
#pragma omp critical
        for (verdicts[i].is_ready = true; printed < count && verdicts[printed].is_ready;
             printed++) {
            print_verdict(&verdicts[printed]);
            worst = verdicts[printed].status > worst ? verdicts[printed].status : worst;
        }
    }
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
        (const struct option_spec *const[]){&option_solve, &option_record, &option_seed,
                                            OPTIONS_PLANNER, &option_json, OPTIONS_LEVEL NULL},
    .examples = "  hounded check cellar.maze\n"
                "  hounded check *.maze\n"
                "  hounded check --solve --record cellar.replay cellar.maze\n",
    .run = run,
};
