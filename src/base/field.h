/*
 * A named value that people write as text: a header key, a setting, a column, an option. Each is
 * described by a row of a table, and the row says how it is read, written and asked for.
 */
#ifndef BASE_FIELD_H
#define BASE_FIELD_H

#include "base/lines.h"
#include "base/text.h"

enum { FIELD_LONGEST_LIST = 16 };

enum field_type {
    FIELD_TEXT,     /* read and written by the table's owner, like the next */
    FIELD_LINES,    /* text that may be given many times, up to `most` bytes in all */
    FIELD_FLAG,     /* yes, on, true or 1; no, off, false or 0 */
    FIELD_CHOICE,   /* one of `choices` in any letter case, held as its index */
    FIELD_LIST,     /* up to `most` of `choices`, with commas between them */
    FIELD_INTEGER,  /* digits, which may follow a sign */
    FIELD_UNSIGNED, /* digits alone; the value and `most` hold the bits of a uint64_t */
    FIELD_HEX,      /* the same in hexadecimal */
    FIELD_DECIMAL,  /* digits and a point, held in thousandths; further decimals are dropped */
    FIELD_WHOLE,    /* a decimal with no fraction, such as 3 or 3.0, held as it is */
    FIELD_REAL,     /* whatever strtod() reads, rounded down to thousandths */
};

struct field_spec {
    const char *name;
    enum field_type type;
    int64_t least, most; /* of a number, as it is held */
    int fallback;        /* for the table's owner to use when the field is not given */
    const char *unit;    /* may follow a number, as in "2.5 s"; or NULL */
    const char *help;
    const char *const *choices; /* ends in NULL; a number that has them must be written as one */
    bool allows_zero;           /* although it is below `least` */
};

/* The index of the row with this name, in any letter case, or -1. */
int field_find(const struct field_spec *fields, int count, struct span name);

/* Reads all of `text` as a flag, a choice or a number. After false, `*value` means nothing. */
bool field_read(const struct field_spec *field, struct span text, int64_t *value);

/*
 * Reads a list as the indexes of its choices, and returns how many there are: `most` + 1 if there
 * are too many, or 0 if the word left in `*unknown` is none of them.
 */
int field_read_list(const struct field_spec *field, struct span text,
                    int64_t indexes[FIELD_LONGEST_LIST], struct span *unknown);

/* A flag, a choice or a signed number as field_read() would read it back, without its unit. */
struct phrase field_write(const struct field_spec *field, int64_t value);

/* What a choice or a number takes: "auto, wander or idle", or "a whole number from 1 to 99". */
struct phrase field_expected(const struct field_spec *field);

/* Joins words with commas, and with `last`, such as " or ", before the last of them. */
struct phrase field_join(const char *const *words, const char *last);

#endif
