/*
 * What the readers of the formats share. Private to level/format/.
 *
 * Comments, blank lines and header keys are the same in every format, so a format's reader sees
 * only the lines that are left. It cuts them into cells, and fills the level with the number of
 * each cell's token. What the tokens mean is settled last, when all of them have been counted.
 */
#ifndef LEVEL_FORMAT_READER_H
#define LEVEL_FORMAT_READER_H

#include "level/format/read.h"

/* A first line that starts with a number, which may be the map's size. */
struct size_line {
    int number; /* of the line, or 0 if there is none */
    struct span text;
    int sides[2], side_count;
    bool is_no_row; /* whether or not it is the size */
};

/* How a map is written. */
struct form {
    enum level_format format; /* what the cells mean */
    bool is_table;            /* its cells are words; otherwise each is a character */
    bool is_enclosed;         /* a table in brackets or quotes, as a program holds it */
    char separator;           /* of a table: a comma, a semicolon, a tab, or else a blank */
    int pitch;                /* of a drawn map: 2 if a blank follows each cell, or else 1 */
    int first_column;         /* 0 or 1: with a pitch of 2, where the cells start */
    bool has_key;             /* a header key shows that the file was written for Hounded */
    bool is_puzzle;           /* by its header */
    bool hides_table;         /* it would be a table but for its header, so its commas are mud */
    struct size_line size;
};

enum { TOKEN_COUNT = UCHAR_MAX + 1 };

/* What a cell holds in the file: a character, a word or nothing. ASCII is its own number. */
struct token {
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
    struct span line, last_line; /* the line last returned, and the one before it */
    int map_line;                /* where the map began, or 0 before it has */
    int key_line;                /* of the latest header line, or 0 */
    bool is_refused;             /* there will be no level */
    bool is_recut;               /* its cells do not lie as those of a .maze would */
    struct token tokens[TOKEN_COUNT];
    char characters[TOKEN_COUNT]; /* the texts of the ASCII tokens */
    int wide_tokens;              /* how many are not ASCII characters */
};

/* With NULL for `legend` it finds only a matrix, or one character for each cell. */
struct form detect_form(struct lines source, const char *legend, bool seeks_size);

/* Whether a line that starts with ';' could be a table's row with an empty first cell. */
bool detect_could_be_row(struct span line);

/* The next line of the map, which may be all blanks, or empty within a .maze. False at the end. */
bool reader_next(struct reader *reader, struct span *whole);

/* The position of a byte of the line last returned. */
struct position reader_position(const struct reader *reader, const char *byte);

/* Whether the line last returned is words, and does not line up with the rows beside it. */
bool reader_is_prose(const struct reader *reader);

/* Reports that line as words, such as a title without its key. */
void reader_report_prose(struct reader *reader);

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

/* Takes the first pair off the rest of a checked legend. False if there is none. */
bool legend_next(struct span *rest, struct span *name, char *tile);

/* The character that a checked legend, or NULL, puts for a cell's text; or '\0'. */
char legend_find(const char *legend, struct span cell);

/* Gives the ASCII characters their meanings. The form is known by now. */
void tokens_start(struct reader *reader);

/* The number of the token with this text, which lasts as long as the reader. */
unsigned char tokens_find(struct reader *reader, struct span text);

/* How many cells are read as this tile. Valid once tokens_translate() has counted them. */
int tokens_count_tile(const struct reader *reader, char symbol);

/* Turns the level's tokens into tiles, and reports those that are unknown or in doubt. */
void tokens_translate(struct reader *reader, enum level_need need);

/*
 * Looks for signs that the tokens mean something else, and sets the file's note to a legend for
 * the user to fill in. True if it has refused the map with one error, in place of each unknown
 * token.
 */
bool doubts_report(struct reader *reader, enum level_need need);

#endif
