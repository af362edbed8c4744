/* Tells from a file's content how its map is written. Private to level/format/. */
#ifndef LEVEL_FORMAT_DETECT_H
#define LEVEL_FORMAT_DETECT_H

#include "base/lines.h"
#include "level/level.h"

/* A first line of one or two numbers, which may be the map's size. */
struct size_line {
    int number; /* of the line, or 0 if there is none */
    struct span text;
    int sides[2], side_count; /* with no sides, it is neither a size nor a row */
};

struct form {
    enum level_format format; /* what the cells mean */
    bool is_table;            /* its cells are words; otherwise each is a character */
    bool is_enclosed;         /* a table in brackets or quotes, as a program holds it */
    char separator;           /* of a table: a comma, a semicolon, a tab, or else a blank */
    int pitch;                /* of a drawn map: 2 if a blank follows each cell, or else 1 */
    bool has_key;             /* a header key shows that the file was written for Hounded */
    bool hides_table;         /* it would be a table but for its header, so its commas are mud */
    struct size_line size;
};

/* With NULL for `legend` it finds only a matrix, or one character for each cell. */
struct form detect_form(struct lines source, const char *legend, bool seeks_size);

/* Whether a line that starts with ';' could be a table's row with an empty first cell. */
bool detect_could_be_row(struct span line);

#endif
