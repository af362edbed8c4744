/* The daily maze and the daily puzzle. A day, as 20270131, is their seed and their scores' id. */
#ifndef UI_MODES_DAILY_H
#define UI_MODES_DAILY_H

#include "ui/play/career.h"

/* Each runs until the player leaves it. */
void daily_maze_run(struct career *career);
void daily_puzzle_run(struct career *career);

/* Today's stars or the streak, for the title menu; or "". */
struct phrase daily_maze_progress(const struct career *career);
struct phrase daily_puzzle_progress(const struct career *career);

/* By the local clock. */
int days_today(void);

/* The day so many later, or earlier for a negative count. */
int days_add(int day, int count);

/* From 0 for Monday. */
int days_weekday(int day);

/* The days in a row whose puzzles are solved, up to `day` or, while that is open, the day before.
 */
int days_streak(const struct scores *scores, int day);

/* A line to paste, which tells nothing of the way to win; "" if that day's puzzle is not solved. */
struct phrase days_share(const struct scores *scores, int day, bool unicode);

#endif
