/* A check writes its result as one block of bytes, in this process or in a child. */
#include "ui/editor/survey.h"

#include "base/memory.h"
#include "game/game.h"

#include <stdlib.h>
#include <string.h>

/* The most cells that are surveyed within a keystroke. */
enum { QUICK_CHECK = 512 * 512, QUICK_ROUTES = 96 * 96, QUICK_PUZZLE = 39 * 21 };

/* The most positions of a puzzle that are searched within one, and enemies that move in them. */
enum { QUICK_STATES = 2000, QUICK_ENEMIES = 4 };

struct request {
    const struct document *document;
    bool wants_routes;
    bool is_quick; /* a key is waiting, so a large puzzle is left unsolved */
};

/* The plans of a real game's first tick, with all enemies released. NULL if it cannot start. */
static uint8_t *trace_routes(struct level *level)
{
    /* Routes are worth seeing while a level is unfinished, so it need not be winnable. */
    struct findings findings = {};
    level_check(level, LEVEL_NEED_PLAYER, &findings);
    bool fit = !findings.errors;
    findings_clear(&findings);
    if (!fit)
        return nullptr;
    struct error error;
    level->numbers[LEVEL_RELEASE] = 0;
    struct game *game = game_new(level, (struct game_options){}, &error);
    if (!game)
        return nullptr;
    uint8_t *routes = memory_new((size_t)level->width * level->height, 1);
    /* Enemies look about them as a tick begins, but in a puzzle it ends with the next move's plans.
     */
    if (game->ruleset->counts_moves)
        game_plan(game);
    else
        game_tick(game, COMMAND_WAIT);
    for (const struct plan *plan = game->plans; plan < game->plans + game->plan_count; plan++) {
        const int *cells;
        int count = planner_route(game->planner, plan, &cells);
        for (int i = 1; i < count; i++) {
            struct point place = grid_point(game->grid, cells[i]);
            routes[place.y * level->width + place.x] = (uint8_t)game->enemies[plan->hunter].kind;
        }
    }
    game_free(game);
    return routes;
}

static struct puzzle_answer solve(struct level_file *file, bool is_quick)
{
    if (is_quick && (file->level->width * file->level->height > QUICK_PUZZLE ||
                     file->summary.enemies > QUICK_ENEMIES))
        return (struct puzzle_answer){.verdict = PUZZLE_TOO_BIG};
    return puzzle_check(file, is_quick ? QUICK_STATES : PUZZLE_MAX_STATES);
}

/* Writes the result, its findings, their messages and its routes, for take_result(). */
static void examine(const void *context, FILE *answer)
{
    const struct request *request = context;
    struct level_file *file = document_read(request->document, LEVEL_NEED_REVIEW);
    struct level *level = file->level;
    struct survey_result result = {.summary = file->summary};
    if (level) {
        result.palette = level->numbers[LEVEL_PALETTE];
        result.par = level->numbers[LEVEL_PAR] / 1000;
        result.has_puzzle_mode = level_is_puzzle(level);
        result.is_puzzle = !file->findings.errors && result.has_puzzle_mode;
        if (result.is_puzzle)
            result.puzzle = solve(file, request->is_quick);
    }
    uint8_t *routes =
        request->wants_routes && level && level->height ? trace_routes(level) : nullptr;
    result.width = routes ? level->width : 0;
    result.height = routes ? level->height : 0;
    result.findings = file->findings;

    fwrite(&result, sizeof result, 1, answer);
    const struct finding *items = result.findings.items;
    for (size_t i = 0; i < result.findings.count; i++)
        fwrite(&items[i], sizeof *items, 1, answer);
    for (size_t i = 0; i < result.findings.count; i++)
        fwrite(items[i].message, 1, strlen(items[i].message) + 1, answer);
    if (routes)
        fwrite(routes, result.width, result.height, answer);
    free(routes);
    level_file_free(file);
}

/* Makes the ended task's answer the result, whose pointers are set to its parts. */
static void take_result(struct survey *survey)
{
    static char cause[] =
        "the check was cut short, perhaps for lack of memory; an edit starts it again";
    static struct finding cut_short = {SEVERITY_WARNING, {.place = {-1, -1}}, cause};
    task_stop(&survey->done);
    survey->done = survey->task;
    survey->task = (struct task){};
    survey->answered = survey->asked;
    if (survey->done.state == TASK_FAILED) {
        survey->result = (struct survey_result){.findings = {&cut_short, 1, .warnings = 1}};
        return;
    }
    struct survey_result *sent = (void *)survey->done.answer;
    struct finding *items = sent->findings.items = (void *)(sent + 1);
    char *next = (char *)(items + sent->findings.count);
    for (size_t i = 0; i < sent->findings.count; i++, next += strlen(next) + 1)
        items[i].message = next;
    sent->routes = next;
    survey->result = *sent;
}

/* One number for a revision and whether routes are wanted. It is never 0. */
static uint64_t question(const struct survey *survey, const struct document *document)
{
    return (document->revision + 1) * 2 + survey->wants_routes;
}

void survey_update(struct survey *survey, const struct document *document)
{
    if (survey->asked == question(survey, document))
        return;
    survey->asked = question(survey, document);
    struct request whole = {document, survey->wants_routes, false};
    int cells = document->map->width * document->map->height;
    if (cells > (survey->wants_routes ? QUICK_ROUTES : QUICK_CHECK)) {
        task_start(&survey->task, examine, &whole);
        if (survey->task.state == TASK_RUNNING)
            return;
    }
    task_run(&survey->task, examine, &(struct request){document, survey->wants_routes, true});
    take_result(survey);
    if (survey->result.is_puzzle && survey->result.puzzle.verdict == PUZZLE_TOO_BIG)
        task_start(&survey->task, examine, &whole);
}

bool survey_collect(struct survey *survey)
{
    if (survey->task.state != TASK_RUNNING)
        return false;
    task_collect(&survey->task);
    if (survey->task.state == TASK_RUNNING)
        return false;
    take_result(survey);
    return true;
}

bool survey_is_current(const struct survey *survey, const struct document *document)
{
    return survey->answered == question(survey, document);
}

void survey_clear(struct survey *survey)
{
    task_stop(&survey->task);
    task_stop(&survey->done);
    *survey = (struct survey){.wants_routes = survey->wants_routes};
}

const struct finding *survey_finding(const struct survey *survey, size_t rank)
{
    const struct findings *findings = &survey->result.findings;
    for (enum severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++)
        for (size_t i = 0; i < findings->count; i++)
            if (findings->items[i].severity == severity && rank-- == 0)
                return &findings->items[i];
    return nullptr;
}

struct phrase survey_describe_moves(const struct survey *survey)
{
    const struct survey_result *result = &survey->result;
    if (!result->is_puzzle || result->puzzle.verdict == PUZZLE_NO_WIN)
        return (struct phrase){""};
    if (survey->task.state == TASK_RUNNING)
        return (struct phrase){"Counting the moves."};
    if (result->puzzle.verdict == PUZZLE_TOO_BIG)
        return (struct phrase){"Too big to solve."};
    if (result->par && result->par != result->puzzle.moves)
        return phrase_format("Fewest moves: %d; par is %d.", result->puzzle.moves, result->par);
    return phrase_format("Fewest moves: %d.", result->puzzle.moves);
}

enum tile_kind survey_route_at(const struct survey *survey, struct point place)
{
    const struct survey_result *result = &survey->result;
    if (!survey->wants_routes || place.x >= result->width || place.y >= result->height)
        return TILE_VOID;
    return (enum tile_kind)result->routes[place.y * result->width + place.x];
}
