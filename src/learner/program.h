/*
 * A learner's own program, which is asked one line at a time and answers each with one line. It is
 * started by the first question. docs/learning.md describes what it is asked.
 */
#ifndef LEARNER_PROGRAM_H
#define LEARNER_PROGRAM_H

#include "base/lines.h"
#include "print/printer.h"

enum { PROGRAM_USUAL_SECONDS = 10 }; /* for each answer */

/* In place of a patience: until it answers or fails. */
constexpr int64_t PROGRAM_TO_THE_END = INT64_MAX;

enum program_news { PROGRAM_ANSWERED, PROGRAM_THINKING, PROGRAM_FAILED };

struct program;

/* `command` is a line of shell, which must outlive it. `limit` is nanoseconds for each answer. */
struct program *program_new(const char *command, int64_t limit);
void program_free(struct program *program);

/* The fields that a fox and a heuristic are both told: the grid's size, moves and portals. */
void program_print_board(struct printer *printer, int moves);

/*
 * Asks a question, which ends in a newline, and frees it. An answer longer than `longest` bytes
 * will be nonsense. A program that is still thinking about the last question is started anew.
 */
void program_ask(struct program *program, char *question, size_t longest);

/*
 * Waits up to `patience` nanoseconds for the answer, which comes without blanks at its ends and
 * lasts until the next call. A program that has failed is no longer running.
 */
enum program_news program_listen(struct program *program, int64_t patience, struct span *answer);

#define PROGRAM_DEBUG_HINT ", and print anything else to standard error"

/* Makes it fail for the answer just given, with a sentence on what was wrong. */
[[gnu::format(printf, 2, 3)]]
void program_reject(struct program *program, const char *format, ...);

/* Ends it. Unless it owes an answer, it gets a second to finish after its input closes. */
void program_stop(struct program *program);

/* Stops it and forgets its failure and error output, so that the next question starts it anew. */
void program_reset(struct program *program);

const char *program_command(const struct program *program);

/* Such as "ended early, with exit status 1"; NULL unless it has failed. It may quote an answer. */
const char *program_failure(const struct program *program);

/* Whether it came to its own end with more written than was asked for. */
bool program_said_too_much(const struct program *program);

/* For how many nanoseconds it has owed an answer; 0 if it owes none. */
int64_t program_delay(const struct program *program);

/* The last lines of its error output so far, as it wrote them. */
struct span program_errors(const struct program *program);

#endif
