#include "learner/program.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "learner/process.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    CHUNK = 1 << 16,
    MOST_UNREAD = 1 << 20, /* bytes of questions kept for a program that answers without reading */
    TAIL_BYTES = 4096,
    TAIL_LINES = 20,
    QUOTED_BYTES = 60,
};

#define LONGEST_SLEEP (100 * CLOCK_MILLISECOND)
#define TIME_TO_FINISH CLOCK_SECOND

/* Those from `start` to `end` have not been used yet. */
struct bytes {
    char *items;
    size_t start, end, capacity;
};

struct program {
    const char *command;
    int64_t limit;
    struct process process;
    bool ended; /* its output has */
    char *failure;

    struct bytes unsent, heard;
    size_t searched; /* of what was heard, so many bytes hold no newline */
    struct span answer;
    size_t longest;
    int64_t questions;
    bool owes;
    int64_t delay, counted_until;

    char tail[TAIL_BYTES];
    size_t tail_size;
};

/* Returns room for `size` more bytes at the end. */
static char *make_room(struct bytes *bytes, size_t size)
{
    if (bytes->start) {
        memmove(bytes->items, bytes->items + bytes->start, bytes->end - bytes->start);
        bytes->end -= bytes->start;
        bytes->start = 0;
    }
    bytes->items = memory_reserve(bytes->items, &bytes->capacity, bytes->end + size, 1);
    return bytes->items + bytes->end;
}

static struct span unused(const struct bytes *bytes)
{
    return (struct span){bytes->items ? bytes->items + bytes->start : "",
                         bytes->end - bytes->start};
}

struct program *program_new(const char *command, int64_t limit)
{
    struct program *program = memory_new(1, sizeof *program);
    program->command = command;
    program->limit = limit;
    return program;
}

/* False if there was nothing to read. */
static bool read_errors(struct program *program)
{
    char chunk[CHUNK];
    ssize_t count = read(program->process.errors, chunk, sizeof chunk);
    if (count <= 0)
        return false;
    size_t added = count < TAIL_BYTES ? (size_t)count : TAIL_BYTES;
    size_t kept = program->tail_size < TAIL_BYTES - added ? program->tail_size : TAIL_BYTES - added;
    memmove(program->tail, program->tail + program->tail_size - kept, kept);
    memcpy(program->tail + kept, chunk + count - added, added);
    program->tail_size = kept + added;
    return true;
}

/* Sleeps until a pipe is ready, for `patience` at most, and serves those that are. */
static void exchange(struct program *program, int64_t patience)
{
    struct process *process = &program->process;
    struct span unsent = unused(&program->unsent);
    struct pollfd pipes[] = {{unsent.size ? process->input : -1, .events = POLLOUT},
                             {process->output, .events = POLLIN},
                             {process->errors, .events = POLLIN}};
    int64_t sleep = patience < LONGEST_SLEEP ? patience : LONGEST_SLEEP;
    poll(pipes, COUNT_OF(pipes), (int)((sleep + CLOCK_MILLISECOND - 1) / CLOCK_MILLISECOND));
    if (pipes[0].revents) {
        ssize_t count = write(process->input, unsent.start, unsent.size);
        program->unsent.start += count > 0 ? (size_t)count : 0;
    }
    if (pipes[1].revents) {
        ssize_t count = read(process->output, make_room(&program->heard, CHUNK), CHUNK);
        program->heard.end += count > 0 ? (size_t)count : 0;
        program->ended = count == 0;
    }
    if (pipes[2].revents)
        read_errors(program);
}

/* Returns its exit status. */
static int end_process(struct program *program)
{
    int status = process_kill(&program->process);
    for (int i = 0; i < MOST_UNREAD / CHUNK && read_errors(program); i++)
        continue;
    process_release(&program->process);
    program->owes = false;
    return status;
}

void program_stop(struct program *program)
{
    if (!program->process.keeper)
        return;
    process_close_input(&program->process);
    /* One that goes on answering, as `yes` does, is not about to finish. */
    for (int64_t end = clock_now() + TIME_TO_FINISH; !program->owes && !program->ended &&
                                                     unused(&program->heard).size < CHUNK &&
                                                     clock_now() < end;)
        exchange(program, LONGEST_SLEEP);
    end_process(program);
}

void program_reset(struct program *program)
{
    program_stop(program);
    free(program->failure);
    program->failure = NULL;
    program->unsent.start = program->unsent.end = program->heard.start = program->heard.end = 0;
    program->searched = program->tail_size = 0;
    program->questions = 0;
    program->ended = false;
}

void program_free(struct program *program)
{
    if (!program)
        return;
    program_reset(program);
    free(program->unsent.items);
    free(program->heard.items);
    free(program);
}

void program_ask(struct program *program, struct span question, size_t longest)
{
    if (program->owes)
        program_reset(program);
    if (!program->questions++ && !process_start(&program->process, program->command))
        program->failure = text_format("could not be started: %s", strerror(errno));
    if (program->failure)
        return;
    if (unused(&program->unsent).size < MOST_UNREAD) {
        memcpy(make_room(&program->unsent, question.size), question.start, question.size);
        program->unsent.end += question.size;
    }
    program->longest = longest;
    program->owes = true;
    program->delay = 0;
    program->counted_until = clock_now();
}

void program_reject(struct program *program, const char *format, ...)
{
    char reason[256], quoted[QUOTED_BYTES + 1] = "";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    struct span answer = program->answer;
    for (size_t i = 0; i < answer.size && i < QUOTED_BYTES; i++)
        quoted[i] = (char)(answer.start[i] ? answer.start[i] : '?');
    program->failure =
        text_format("answered nonsense to question %lld: '%s%s'. %s", (long long)program->questions,
                    quoted, answer.size > QUOTED_BYTES ? "..." : "", reason);
    end_process(program);
}

/* What an exit status says, or "". */
static const char *explain_status(int status)
{
    if (status > PROCESS_SIGNALLED && status < PROCESS_SIGNALLED + NSIG)
        return strsignal(status - PROCESS_SIGNALLED);
    return status == PROCESS_NOT_FOUND    ? "A command was not found"
           : status == PROCESS_CANNOT_RUN ? "A command could not be run"
           : status == 0 ? "It must go on reading and answering until its input ends"
                         : "";
}

static void fail_for_ending(struct program *program)
{
    int status = end_process(program);
    const char *cause = explain_status(status);
    program->failure =
        text_format("ended early, with exit status %d, before it answered question %lld%s%s",
                    status, (long long)program->questions, *cause ? ". " : "", cause);
}

static void fail_for_time(struct program *program)
{
    double seconds = (double)program->limit / (double)CLOCK_SECOND;
    program->failure = text_format(
        "took over %g second%s to answer question %lld, and timed out. %s", seconds,
        program->limit == CLOCK_SECOND ? "" : "s", (long long)program->questions,
        unused(&program->heard).size ? "Its answer needs a newline at the end"
        : program->questions > 1
            ? "Is it in an endless loop? If it is only slow, raise --answer-time"
            : "Does it read one line at a time, and flush its output after each answer?");
    end_process(program);
}

/* Takes a line of what was heard, if there is one. The last needs no newline. */
static bool take_line(struct program *program)
{
    struct span heard = unused(&program->heard);
    const char *end = memchr(heard.start + program->searched, '\n', heard.size - program->searched);
    struct span line = {heard.start, end ? (size_t)(end - heard.start) : heard.size};
    program->searched = heard.size;
    program->answer = line;
    if (line.size > program->longest) {
        program_reject(program, "The line goes on for over %zu bytes", program->longest);
        return false;
    }
    if (!end && !(program->ended && line.size))
        return false;
    program->heard.start += line.size + (end != NULL);
    program->searched = 0;
    line = lines_start(line.start, line.size).rest;
    line.size -= line.size && line.start[line.size - 1] == '\r';
    program->answer = span_trim(line);
    program->owes = false;
    return true;
}

/* Time in which nobody was listening, as after Ctrl-Z, is not held against the program. */
static void count_delay(struct program *program)
{
    int64_t now = clock_now(), passed = now - program->counted_until;
    program->delay += passed < 5 * LONGEST_SLEEP ? passed : 5 * LONGEST_SLEEP;
    program->counted_until = now;
}

enum program_news program_listen(struct program *program, int64_t patience, struct span *answer)
{
    int64_t start = clock_now();
    for (bool tried = false; !program->failure; tried = true) {
        if (take_line(program)) {
            *answer = program->answer;
            return PROGRAM_ANSWERED;
        }
        int64_t left = patience - (clock_now() - start);
        if (program->failure)
            break;
        if (program->ended)
            fail_for_ending(program);
        else if (program->delay > program->limit)
            fail_for_time(program);
        else if (tried && left <= 0)
            return PROGRAM_THINKING;
        else
            exchange(program, left > 0 ? left : 0);
        count_delay(program);
    }
    return PROGRAM_FAILED;
}

const char *program_command(const struct program *program)
{
    return program->command;
}

const char *program_failure(const struct program *program)
{
    return program->failure;
}

bool program_said_too_much(const struct program *program)
{
    return !program->failure && program->ended && unused(&program->heard).size > 1;
}

int64_t program_delay(const struct program *program)
{
    return program->owes ? program->delay : 0;
}

struct span program_errors(const struct program *program)
{
    size_t start = program->tail_size;
    for (int lines = 0; start > 0; start--)
        if (start < program->tail_size && program->tail[start - 1] == '\n' && ++lines == TAIL_LINES)
            break;
    return (struct span){program->tail + start, program->tail_size - start};
}
