/*
 * The editor's live checks: a document's findings, each enemy's opening route and a puzzle's fewest
 * moves. What is too slow to do between two keys is done in the background, and lags a little.
 */
#ifndef UI_EDITOR_SURVEY_H
#define UI_EDITOR_SURVEY_H

#include "base/task.h"
#include "base/text.h"
#include "level/edit/document.h"
#include "solve/puzzle.h"

struct survey_result {
    struct findings findings;
    struct level_summary summary;
    int palette;
    bool has_puzzle_mode;
    bool is_puzzle; /* with no error in its text or its map; the next two are then set */
    struct puzzle_answer puzzle;
    int par;
    int width, height;  /* of `routes` */
    const char *routes; /* for each cell, the kind of an enemy that will cross it, or 0 */
};

/* Starts as {0}. */
struct survey {
    struct survey_result result; /* the latest, which points into the answer of `done` */
    bool wants_routes;
    uint64_t asked, answered; /* which revision, with or without routes; 0 for none */
    struct task done, task;
};

/* Brings the result up to date, or sets that going. It costs nothing if nothing has changed. */
void survey_update(struct survey *survey, const struct document *document);

/* For when the descriptor of `task` is readable. True if that brought a new result. */
bool survey_collect(struct survey *survey);

bool survey_is_current(const struct survey *survey, const struct document *document);

/* Forgets everything but `wants_routes`: for a new document, or the end. */
void survey_clear(struct survey *survey);

/* The findings in order, errors before warnings, from 0. NULL past the last. */
const struct finding *survey_finding(const struct survey *survey, size_t rank);

/* "Fewest moves: 12." or why there is no such number; "" unless it is a puzzle with no error. */
struct phrase survey_describe_moves(const struct survey *survey);

/* The kind of the enemy whose route crosses a place, or TILE_VOID. */
enum tile_kind survey_route_at(const struct survey *survey, struct point place);

#endif
