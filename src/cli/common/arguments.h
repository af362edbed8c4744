/* Options are described once, and the description drives parsing, checking and --help. */
#ifndef CLI_COMMON_ARGUMENTS_H
#define CLI_COMMON_ARGUMENTS_H

#include "base/field.h"
#include "grid/grid.h"

enum { ARGUMENTS_MAX_OPTIONS = 24, ARGUMENTS_MAX_VALUES = FIELD_LONGEST_LIST };

enum option_type {
    OPTION_FLAG,
    OPTION_INPUT,   /* any text, such as a file to read */
    OPTION_OUTPUT,  /* a file to write, which must not hold other work */
    OPTION_INTEGER, /* from `least` to `most` */
    OPTION_DECIMAL, /* held in thousandths, from `least` to `most` */
    OPTION_CHOICE,  /* one of `choices`, held as its index */
    OPTION_CHOICES, /* a comma-separated list of up to `most` of them */
    OPTION_PAIR,    /* two integers in range, as X,Y or WxH */
};

/* Each has a row in arguments.c's `outputs`. */
enum output_kind { OUTPUT_REPLAY, OUTPUT_SVG, OUTPUT_DUMP };

struct option_spec {
    const char *name;  /* without the dashes */
    const char *value; /* how --help shows its value, such as "N"; NULL for a flag */
    const char *help;
    enum option_type type;
    int64_t least, most;
    const char *const *choices; /* ends in NULL; --help lists them */
    enum output_kind output;
};

#define OPTION_LIST(...) ((const struct option_spec *const[]){__VA_ARGS__, nullptr})

struct option_value {
    const struct option_spec *option;
    const char *text; /* as typed */
    int count;
    int64_t numbers[ARGUMENTS_MAX_VALUES];
};

/* A parsed command line. Every value has been checked against its option. */
struct arguments {
    char **operands;
    int operand_count;
    bool wants_help;
    struct option_value values[ARGUMENTS_MAX_OPTIONS];
    int value_count;
};

/* Parses what follows argv[0] by a NULL-terminated list of options. False after a complaint. */
bool arguments_parse(struct arguments *arguments, const struct option_spec *const *options,
                     int argc, char **argv);

/* The option's value, or NULL if it was not given. */
const struct option_value *arguments_find(const struct arguments *arguments,
                                          const struct option_spec *option);

bool arguments_has(const struct arguments *arguments, const struct option_spec *option);

/* The name of the first of these that was given, or NULL. */
const char *arguments_any(const struct arguments *arguments,
                          const struct option_spec *const *options);

/* The value as typed, or NULL. */
const char *arguments_text(const struct arguments *arguments, const struct option_spec *option);

/* The integer, the thousandths or the choice's index; `fallback` if the option was not given. */
int64_t arguments_number(const struct arguments *arguments, const struct option_spec *option,
                         int64_t fallback);

/* Stores a pair if it was given, and says whether it was. */
bool arguments_point(const struct arguments *arguments, const struct option_spec *option,
                     struct point *point);

#endif
