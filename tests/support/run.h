/* Runs the real program without a terminal. */
#ifndef SUPPORT_RUN_H
#define SUPPORT_RUN_H

struct run {
    int status; /* the exit status, or 128 plus the signal that ended it */
    const char *out, *err;
};

/* The program under test: $HOUNDED, or ./hounded. */
const char *run_program(void);

/*
 * Runs it with `input` (or nothing) on standard input and the scratch folder as home. The text of
 * the result is valid until the next run.
 */
struct run run_hounded(const char *input, const char *const *arguments);

#define RUN(...) run_hounded(nullptr, (const char *const[]){__VA_ARGS__, nullptr})
#define RUN_WITH_INPUT(input, ...) run_hounded(input, (const char *const[]){__VA_ARGS__, nullptr})

/* The same for a line of shell, run in the scratch folder with the program on its PATH. */
struct run run_shell(const char *command);

/* Fails the test, showing the text, unless it holds `part`. */
void assert_contains(const char *text, const char *part);

#endif
