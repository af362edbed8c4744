/* Days as the daily modes know them: 20270131 is both a seed and the id of its scores. */
#ifndef UI_MODES_DAYS_H
#define UI_MODES_DAYS_H

#include "store/scores.h"
#include "ui/widget/wording.h"

/* By the local clock. */
int days_today(void);

/* The day so many later, or earlier for a negative count. */
int days_add(int day, int count);

/* From 0 for Monday. */
int days_weekday(int day);

/* "WORDS 2027-01-31". */
struct phrase days_label(const char *words, uint64_t day);

/* The win of a day's puzzle, or NULL. */
const struct score *days_solved(const struct scores *scores, int day);

/* The days in a row whose puzzles are solved, up to `day` or, while that is open, the day before.
 */
int days_streak(const struct scores *scores, int day);

/* A line to paste, which tells nothing of the way to win; "" if that day's puzzle is not solved. */
struct phrase days_share(const struct scores *scores, int day, bool unicode);

#endif
