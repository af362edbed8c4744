#include "cli/common/programs.h"

#include "base/clock.h"
#include "base/text.h"

const struct option_spec option_player_command = {
    "player-command", "CMD", "your own program plays the fox", .type = OPTION_INPUT};
const struct option_spec option_heuristic_command = {
    "heuristic-command", "CMD", "your own program is the heuristic, and is judged",
    .type = OPTION_INPUT};
const struct option_spec option_answer_time = {
    "answer-time",  "S",        "the seconds that your program has for each answer (default: 10)",
    OPTION_DECIMAL, .least = 1, .most = INT64_C(86400) * 1000};

struct program *programs_open(const struct arguments *arguments, const struct option_spec *option)
{
    const char *command = arguments_text(arguments, option);
    int64_t milliseconds =
        arguments_number(arguments, &option_answer_time, INT64_C(1000) * PROGRAM_USUAL_SECONDS);
    return command ? program_new(command, milliseconds * CLOCK_MILLISECOND) : NULL;
}

static void print_errors(struct span errors)
{
    struct lines lines = lines_start(errors.start, errors.size);
    for (struct span line, piece; lines_next(&lines, &line); fputc('\n', stderr)) {
        fputs("  | ", stderr);
        for (bool tab = true; tab; fputs(tab ? "    " : "", stderr)) {
            tab = span_cut(&line, '\t', &piece);
            text_write_safely(stderr, piece.start, piece.size);
        }
    }
}

enum status programs_conclude(struct program *program, const char *run)
{
    if (!program)
        return STATUS_SUCCESS;
    program_stop(program);
    fflush(stdout);
    const char *failure = program_failure(program);
    struct span errors = program_errors(program);
    if (failure)
        report("%s%s'%.200s' %s", run ? run : "", run ? ": " : "", program_command(program),
               failure);
    if (program_said_too_much(program))
        report("note: '%.200s' wrote more lines than it was asked questions. Each line is taken "
               "for the next answer, so print anything else to standard error",
               program_command(program));
    if (errors.size)
        report("the last error output of '%.200s':", program_command(program));
    print_errors(errors);
    return failure ? STATUS_UNUSABLE : STATUS_SUCCESS;
}
