/*
 * The editor's live checks: a document's findings, and each enemy's opening route. A map too large
 * to check between two keys is checked in the background, so its survey lags a little.
 */
#ifndef UI_EDITOR_SURVEY_H
#define UI_EDITOR_SURVEY_H

#include "base/task.h"
#include "level/edit/document.h"
#include "ui/term/canvas.h"

struct survey_result {
    struct findings findings;
    struct level_summary summary;
    int width, height; /* of `routes` */
    uint8_t *routes;   /* for each cell, the kind of an enemy that will cross it, or 0; or NULL */
};

/* Starts as {0}. */
struct survey {
    struct survey_result result;
    bool wants_routes;
    uint64_t asked, answered; /* which revision, with or without routes; 0 for none */
    struct task task;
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

/* The kind of the enemy whose route crosses a place, or TILE_VOID. */
enum tile_kind survey_route_at(const struct survey *survey, struct point place);

#endif
