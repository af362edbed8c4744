/* `path --scen`: threads answer the rows in any order, and the report follows the file's. */
#include "cli/path.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/number.h"
#include "level/format/scenario.h"
#include "path/planner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#ifdef _OPENMP
#include <omp.h>
#endif

struct batch {
    const char *path;
    const struct level_file *file;
    const struct level *level; /* the land or the water, whose rows are being answered */
    const struct grid *grid;
    struct planner_settings settings;
    struct scenario scenario;
    struct plan *plans; /* by row */

    /* Threads touch the rest only in turn. */
    size_t next, end; /* the rows still to hand out; giving up on a row ends the batch there */
    struct progress progress;
    bool exact;
    struct error refusal; /* of the planner to serve the map, if it has a message */
};

static struct plan *take_row(struct batch *batch, const struct plan *finished)
{
    struct plan *plan = nullptr;
#pragma omp critical
    {
        if (finished && finished->outcome == PLAN_GAVE_UP && finished < batch->plans + batch->end)
            batch->end = finished - batch->plans;
        while (batch->next < batch->end &&
               level_file_seen_from(batch->file, batch->scenario.rows[batch->next].from) !=
                   batch->level)
            batch->next++;
        if (batch->next < batch->end)
            plan = &batch->plans[batch->next++];
        progress_update(&batch->progress, (int64_t)batch->next);
    }
    return plan;
}

static void answer_rows(struct batch *batch)
{
    struct error error;
    struct planner *planner = planner_new(batch->grid, batch->settings, 1, &error);
#pragma omp critical
    if (planner)
        batch->exact = planner_is_exact(planner);
    else
        batch->refusal = error;
    for (struct plan *plan = nullptr; planner && (plan = take_row(batch, plan));)
        planner_plan(planner, plan, 1);
    planner_free(planner);
}

/* Answers the rows that start on this level: the land, or the water. */
static void answer_all_rows(struct batch *batch, const struct level *level, const struct grid *grid,
                            int jobs)
{
    batch->level = level;
    batch->grid = grid;
    batch->next = 0;
#ifdef _OPENMP
    /* Each thread has a planner of its own, so one more than can run only costs memory. */
    jobs = jobs ? clamp(jobs, 1, omp_get_num_procs()) : omp_get_max_threads();
#pragma omp parallel num_threads(batch->end < (size_t)jobs ? (int)batch->end : jobs)
#endif
    answer_rows(batch);
    (void)jobs; /* only OpenMP reads it */
    progress_hide(&batch->progress);
}

static struct phrase length_words(double length)
{
    return length < 0 ? phrase_format("no route") : phrase_format("%.3f", length);
}

static void print_difference(const struct batch *batch, size_t index, FILE *stream)
{
    const struct scenario_row *row = &batch->scenario.rows[index];
    int64_t cost = batch->plans[index].cost;
    text_print_safely(stream, "%s:%d: from %d,%d to %d,%d: found %s, but the file says %s\n",
                      batch->path, row->line, row->from.x, row->from.y, row->to.x, row->to.y,
                      length_words(cost == COST_NO_ROUTE ? -1 : cost_in_steps(cost)).text,
                      length_words(row->length).text);
}

/* The likely cause of rows that differ. */
static void print_hint(const struct batch *batch, FILE *stream)
{
    const struct scenario_row *row = batch->scenario.rows;
    const struct grid *grid = batch->grid;
    if (row->width && (row->width != grid->width || row->height != grid->height))
        fprintf(stream, "The file is for a %dx%d map, and this one is %dx%d.\n", row->width,
                row->height, grid->width, grid->height);
    else if (!batch->exact)
        fputs("This algorithm and heuristic do not guarantee the cheapest route.\n", stream);
    else if (batch->settings.moves == 4)
        fputs("MovingAI's lengths are for 8 moves, and these routes have 4.\n", stream);
}

static enum status print_rows(const struct batch *batch, bool json)
{
    FILE *stream = json ? stderr : stdout;
    size_t differing = 0, count = batch->scenario.count;
    int64_t expanded = 0;
    struct printer printer = {stdout, .grid = batch->grid};
    for (size_t i = 0; i < batch->end; i++) {
        const struct plan *plan = &batch->plans[i];
        expanded += plan->expanded;
        if (json) {
            path_open_record(&printer, plan, batch->exact);
            printer_close(&printer);
        }
        if (!scenario_row_agrees(&batch->scenario.rows[i], plan->cost)) {
            print_difference(batch, i, stream);
            differing++;
        }
    }
    if (batch->end < count)
        return report("%s:%d: " IDA_GAVE_UP, batch->path, batch->scenario.rows[batch->end].line);
    if (!json || differing)
        fprintf(stream, "%zu of %zu rows match to 0.01; %" PRId64 " expanded.\n", count - differing,
                count, expanded);
    if (differing)
        print_hint(batch, stream);
    return differing ? STATUS_NEGATIVE : STATUS_SUCCESS;
}

enum status path_run_scenario(const char *path, const struct level_file *file,
                              const struct grid *grid, struct planner_settings settings, int jobs,
                              bool json)
{
    struct error error;
    struct batch batch = {.path = file_label(path), .file = file, .settings = settings};
    if (!scenario_open(&batch.scenario, path, grid, &error))
        return report("%s", error.message);
    batch.end = batch.scenario.count;
    batch.settings.unrelated = true;
    batch.settings.short_life = true;
    batch.progress = progress_start("rows", (int64_t)batch.end);
    batch.plans = memory_new(batch.end, sizeof *batch.plans);
    for (size_t i = 0; i < batch.end; i++) {
        const struct scenario_row *row = &batch.scenario.rows[i];
        batch.plans[i].from = grid_cell(grid, row->from.x, row->from.y);
        batch.plans[i].to = grid_cell(grid, row->to.x, row->to.y);
    }

    answer_all_rows(&batch, file->level, grid, jobs);
    struct grid *water = file->water && batch.end ? level_grid(file->water) : nullptr;
    if (water)
        answer_all_rows(&batch, file->water, water, jobs);
    enum status status =
        *batch.refusal.message ? report("%s", batch.refusal.message) : print_rows(&batch, json);
    grid_free(water);
    free(batch.plans);
    free(batch.scenario.rows);
    return status;
}
