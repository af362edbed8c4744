/* What is wrong with a level: a bounded list of errors and warnings, each saying how to fix it. */
#ifndef LEVEL_FINDINGS_H
#define LEVEL_FINDINGS_H

#include "base/lines.h"
#include "grid/grid.h"

#include <stdio.h>

/* Of each severity. Further ones are only counted. */
enum { FINDINGS_KEPT = 1000 };

enum severity { SEVERITY_ERROR, SEVERITY_WARNING };

struct position {
    int line, column;   /* in the file, in characters, from 1; 0 for a level that has no file */
    struct point place; /* on the map; -1,-1 if it is not about one cell */
};

struct finding {
    enum severity severity;
    struct position at;
    char *message; /* may quote the user's text: show it through base/text.h */
};

/* Starts as {0}. */
struct findings {
    struct finding *items;
    size_t count, capacity;
    size_t errors, warnings; /* all that were found, kept or not */
};

static inline struct position position_in_file(int line, int column)
{
    return (struct position){line, column, {-1, -1}};
}

static inline struct position position_on_map(struct point place)
{
    return (struct position){0, 0, place};
}

/* For a finding about the map as a whole. */
static inline struct position position_nowhere(void)
{
    return position_in_file(0, 0);
}

[[gnu::format(printf, 4, 5)]]
void findings_add(struct findings *findings, enum severity severity, struct position at,
                  const char *format, ...);
#define findings_error(findings, ...) findings_add(findings, SEVERITY_ERROR, __VA_ARGS__)
#define findings_warn(findings, ...) findings_add(findings, SEVERITY_WARNING, __VA_ARGS__)

/* Puts them in the order of the file, or of the map where there is no file. */
void findings_sort(struct findings *findings);

/* Frees the items and leaves an empty list. */
void findings_clear(struct findings *findings);

/* "NAME:7:4: error: MESSAGE", not yet made safe for a terminal. The caller frees it. */
char *finding_describe(const struct finding *finding, const char *name);

/*
 * Prints findings as a compiler would, in at most 14 lines: errors first, repeats once with a
 * count, and with their lines of `source` while there is room. `note` comes last, or is NULL.
 */
void findings_print(const struct findings *findings, const char *name, struct lines source,
                    const char *note, FILE *stream);

#endif
