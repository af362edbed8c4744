/*
 * The editor's live checks: a document's findings, each enemy's opening route and a puzzle's fewest
 * moves. What is too slow to do between two keys is done in the background, and lags a little.
 */
#ifndef UI_EDITOR_SURVEY_H
#define UI_EDITOR_SURVEY_H

#include "base/task.h"
#include "level/edit/document.h"
#include "solve/puzzle.h"
#include "ui/term/canvas.h"
#include "ui/widget/wording.h"

struct survey_moves {
    bool is_sought; /* it is a puzzle with no errors */
    enum puzzle_verdict verdict;
    int fewest, par;
};

struct survey_result {
    struct findings findings;
    struct level_summary summary;
    struct survey_moves moves;
    int width, height; /* of `routes` */
    uint8_t *routes;   /* for each cell, the kind of an enemy that will cross it, or 0; or NULL */
    int palette;
};

/* Starts as {0}. */
struct survey {
    struct survey_result result;
    bool wants_routes;
    uint64_t asked, answered; /* which revision, with or without routes; 0 for none */
    struct task task;
    char *marks; /* a review's, for each cell, until the next edit; or NULL */
    int marks_width;
};

/* Brings the result up to date, or sets that going. It costs nothing if nothing has changed. */
void survey_update(struct survey *survey, const struct document *document);

/* Readable when survey_collect() has something to take; 0 if nothing is under way. */
int survey_descriptor(const struct survey *survey);
void survey_collect(struct survey *survey);

bool survey_is_current(const struct survey *survey, const struct document *document);

/* Forgets everything but `wants_routes`: for a new document, or the end. */
void survey_clear(struct survey *survey);

/* The findings in order, errors before warnings, from 0. NULL past the last. */
const struct finding *survey_finding(const struct survey *survey, size_t rank);

static inline enum style style_of_finding(const struct finding *finding)
{
    return finding->severity == SEVERITY_ERROR ? STYLE_ERROR : STYLE_WARNING;
}

/* "Fewest moves: 12." or why there is no such number; "" for anything but a sound puzzle. */
struct phrase survey_describe_moves(const struct survey *survey);

/* The last review's mark on a place of the map, as in solve/review/review.h, or 0. */
char survey_mark_at(const struct survey *survey, struct point place);

/* The kind of the enemy whose route crosses a place, or TILE_VOID. */
enum tile_kind survey_route_at(const struct survey *survey, struct point place);

#endif
