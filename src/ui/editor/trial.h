/* Trying a level out: by the checker's findings, by a playtest, the solver and a review. */
#ifndef UI_EDITOR_TRIAL_H
#define UI_EDITOR_TRIAL_H

#include "ui/editor/survey.h"
#include "ui/editor/tools.h"

struct trial {
    struct ui *ui;
    const struct screen *behind; /* shown while the solver works */
    struct message *message;
    struct tools *tools; /* its document is tried, and its cursor is moved to a fault */
    size_t next_finding; /* of the tour by Ctrl-N, which began at this revision: */
    uint64_t toured_revision;
    int line_to_mend; /* the line of the file that Enter opens, just after a jump to it; or 0 */
    struct task review;
    uint64_t reviewed_revision;
};

void trial_next_finding(struct trial *trial, struct survey *survey);

/* For a level that cannot be played, these go to its first error instead. */
void trial_playtest(struct trial *trial);
void trial_solve(struct trial *trial);
void trial_review(struct trial *trial);

/* The last review's mark on a place, as in solve/review.h; 0 for none, or after an edit. */
char trial_mark_at(const struct trial *trial, struct point place);

static inline enum style style_of_finding(const struct finding *finding)
{
    return finding->severity == SEVERITY_ERROR ? STYLE_ERROR : STYLE_WARNING;
}

#endif
