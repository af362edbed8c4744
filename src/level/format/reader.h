/*
 * What the readers of the formats share. Private to level/format/.
 *
 * Comments, blank lines and header keys are the same in every format, so a format's reader sees
 * only the lines that are left, and sets the level's size and tiles.
 */
#ifndef LEVEL_FORMAT_READER_H
#define LEVEL_FORMAT_READER_H

#include "level/format/read.h"

struct reader {
    struct level_file *file;
    struct level *level;
    struct findings *findings;
    struct lines lines;
    int map_line;    /* where the map began, or 0 before it has */
    int key_line;    /* of the latest header line, or 0 */
    bool is_refused; /* past a limit: there will be no level */
};

/* The next line of the map, without trailing blanks. False at the end. */
bool reader_next(struct reader *reader, struct span *line);

/* The position of a byte of the line last returned. */
struct position reader_position(const struct reader *reader, struct span line, const char *byte);

/* Reports a line of words, such as a title without its key. */
void reader_report_prose(struct reader *reader, struct span line, int number);

/* Whether a side of so many cells is within the limit. If not, the map is too "wide" or "tall". */
bool reader_allows(struct reader *reader, int64_t cells, struct position at, const char *excess);

/* Gives the level its size, all void, and the file room for the lines of its rows. */
void reader_make_map(struct reader *reader, int width, int height);

/* For .maze and .lay, and for the rows of a MovingAI map: one character for each cell. */
void reader_read_rows(struct reader *reader);

void reader_read_movingai(struct reader *reader);
void reader_read_matrix(struct reader *reader);

#endif
