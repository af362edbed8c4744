/*
 * What the readers of the formats share. Private to level/format/.
 *
 * Comments, blank lines and header keys are the same in every format, so a format's reader sees
 * only the lines that are left. It cuts them into cells, and fills the level with the number of
 * each cell's mark. What the marks mean is settled last, when all of them have been counted.
 */
#ifndef LEVEL_FORMAT_READER_H
#define LEVEL_FORMAT_READER_H

#include "level/format/detect.h"
#include "level/format/read.h"

enum { MARK_COUNT = UCHAR_MAX + 1 };

/* What a cell holds in the file: a character, a word or nothing. An ASCII character is its number.
 */
struct mark {
    struct span text;      /* with NULL as its start for a number that is not in use */
    char symbol;           /* its tile, or '\0' if it is unknown */
    bool is_named;         /* by the legend */
    int count;             /* of cells */
    struct position first; /* in a table, where it first stands */
};

struct reader {
    struct level_file *file;
    struct level *level;
    struct findings *findings;
    struct form form;
    struct lines lines;
    struct span last_line; /* the line of the map before the one last returned */
    struct span line;
    int map_line;    /* where the map began, or 0 before it has */
    int key_line;    /* of the latest header line, or 0 */
    bool is_refused; /* there will be no level */
    bool is_recut;   /* its cells do not lie as those of a .maze would */
    struct mark marks[MARK_COUNT];
    char characters[MARK_COUNT]; /* the texts of the ASCII marks */
    int wide_marks;              /* how many are not ASCII characters */
};

/* The next line of the map, which may be all blanks but is not empty. False at the end. */
bool reader_next(struct reader *reader, struct span *line);

/* The position of a byte of the line last returned. */
struct position reader_position(const struct reader *reader, struct span line, const char *byte);

/* Whether the line last returned is words, and does not line up with the rows beside it. */
bool reader_is_prose(const struct reader *reader);

/* Reports a line of words, such as a title without its key. */
void reader_report_prose(struct reader *reader, struct span line, int number);

/* Whether a side of so many cells is within the limit. If not, the map is too "wide" or "tall". */
bool reader_allows(struct reader *reader, int64_t cells, struct position at, const char *excess);

/* Gives the level its size, all void, and the file room for the lines of its rows. */
void reader_make_map(struct reader *reader, int width, int height);

/* Where a place of the map stands in the file. */
struct position reader_locate(const struct level_file *file, struct point place);

/* For maps drawn with one character for each cell, which a MovingAI map's rows are too. */
void reader_read_rows(struct reader *reader);
void reader_read_movingai(struct reader *reader);
void reader_read_table(struct reader *reader);

/* Gives the ASCII characters their meanings. The form is known by now. */
void marks_start(struct reader *reader);

/* The number of the mark with this text, which lasts as long as the reader. */
unsigned char marks_find(struct reader *reader, struct span text);

/* How many cells are read as this tile. Valid once marks_translate() has counted them. */
int marks_count_tile(const struct reader *reader, char symbol);

/* Turns the level's marks into tiles, and reports those that are unknown or in doubt. */
void marks_translate(struct reader *reader, enum level_need need);

/*
 * Looks for signs that the marks mean something else, and sets the file's advice to a legend for
 * the user to fill in. True if it has refused the map with one error, in place of each unknown
 * mark.
 */
bool doubts_report(struct reader *reader, enum level_need need);

#endif
