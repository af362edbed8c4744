/* Checks levels on every core, and prints what it finds in the order in which they were named. */
#include "base/buffer.h"
#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/load.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* One level's output, held back until the levels before it have been printed. */
struct verdict {
    struct buffer findings, summary;
    char *complaint;
    enum status status;
    bool is_ready;
};

static void print_count(FILE *stream, const char *before, size_t count, const char *one,
                        const char *many)
{
    fprintf(stream, "%s%zu %s", before, count, count == 1 ? one : many);
}

static void print_summary(FILE *stream, const struct level_file *file)
{
    const struct findings *findings = &file->findings;
    text_write_safely(stream, file->name, strlen(file->name));
    if (findings->errors)
        print_count(stream, ": ", findings->errors, "error", "errors");
    else
        fputs(": ok", stream);
    if (findings->warnings)
        print_count(stream, ", ", findings->warnings, "warning", "warnings");
    if (file->level && file->level->height) {
        fprintf(stream, "; %dx%d", file->level->width, file->level->height);
        print_count(stream, ", ", file->summary.gems, "gem", "gems");
        print_count(stream, ", ", file->summary.enemies, "enemy", "enemies");
    }
    struct point start;
    if (file->level && level_find(file->level, TILE_PLAYER, &start)) {
        print_count(stream, ", ", file->summary.loops, "loop", "loops");
        print_count(stream, ", ", file->summary.dead_ends, "dead end", "dead ends");
    }
}

static void check(const char *operand, struct verdict *verdict)
{
    struct error error;
    struct level_file *file = load_quietly(operand, LEVEL_NEED_REVIEW, &error);
    if (!file) {
        verdict->complaint = text_format("%s", error.message);
        /* Being past a limit is a fault of the level, whichever limit it is. */
        verdict->status = error.code == EFBIG ? STATUS_NEGATIVE : STATUS_UNUSABLE;
        return;
    }
    level_file_print(file, buffer_open(&verdict->findings));
    buffer_close(&verdict->findings);
    verdict->status = file->findings.errors ? STATUS_NEGATIVE : STATUS_SUCCESS;

    FILE *summary = buffer_open(&verdict->summary);
    print_summary(summary, file);
    fputc('\n', summary);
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
    struct verdict *verdicts = memory_new(count, sizeof *verdicts);
    enum status worst = STATUS_SUCCESS;
#pragma omp parallel for schedule(dynamic) if (count > 1)
    for (int i = 0; i < count; i++) {
        check(arguments->operands[i], &verdicts[i]);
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
    .options = (const struct option_spec *const[]){NULL},
    .examples = "  hounded check cellar.maze\n"
                "  hounded check *.maze\n",
    .run = run,
};
