/*
 * The one printer of records, as lines of JSON or as the rows of a table. A record is described
 * once, as values with keys. JSON has them all, and a table those that its columns ask for.
 */
#ifndef PRINT_PRINTER_H
#define PRINT_PRINTER_H

#include "grid/grid.h"

#include <stdio.h>

struct table_column {
    const char *heading;
    int gap, width;  /* blanks before it; and as for printf(), so negative to align it left */
    const char *key; /* of the value that it shows, or NULL if printer_column() fills it */
};

/* Give it the first fields, and leave the rest 0. */
struct printer {
    FILE *stream;
    const struct grid *grid;            /* that its cells are of */
    const struct table_column *columns; /* in the order in which their values come */
    int column_count;                   /* 0 for JSON */

    bool has_heading, needs_comma;
    int column, depth;
    char closers[8]; /* of what is open */
};

/*
 * Opens an object with '{' or a list with '['. The outermost object is a record, whose end is the
 * end of its line. Here and below, `key` is NULL for a record and for an item of a list.
 */
void printer_open(struct printer *printer, const char *key, char bracket);
void printer_close(struct printer *printer);

void printer_integer(struct printer *printer, const char *key, int64_t value);
void printer_truth(struct printer *printer, const char *key, bool value);

/* With each control character and each stray byte as '?'. NULL is JSON's null. */
void printer_text(struct printer *printer, const char *key, const char *text);

/* [X,Y] or null for GRID_NO_CELL; in a table, X,Y or "-". */
void printer_cell(struct printer *printer, const char *key, int cell);

/* In floor steps: whole, to four decimals, or null for no route; in a table, to two or "inf". */
void printer_cost(struct printer *printer, const char *key, int64_t cost);

/* Any other short value, in a format that makes it JSON, such as "%.3f". */
[[gnu::format(printf, 3, 4)]]
void printer_format(struct printer *printer, const char *key, const char *format, ...);

/* Words for a table alone: its next column or, after the last, a remark. */
[[gnu::format(printf, 2, 3)]]
void printer_column(struct printer *printer, const char *format, ...);

#endif
