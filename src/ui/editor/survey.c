#include "ui/editor/survey.h"

#include "base/memory.h"
#include "game/game.h"

#include <stdlib.h>
#include <string.h>

/* The most cells that are surveyed within a keystroke. */
enum { QUICK_CHECK = 512 * 512, QUICK_ROUTES = 96 * 96, QUICK_PUZZLE = 39 * 21 };

/* The most positions of a puzzle that are searched within one. */
enum { QUICK_STATES = 2000 };

struct request {
    const struct document *document;
    bool wants_routes;
    int most_states; /* 0 leaves a puzzle unsolved */
};

/* The plans of a real game's first tick, with all enemies released. NULL if it cannot start. */
static uint8_t *trace_routes(struct level *level)
{
    /* Routes are worth seeing while a level is unfinished, so it need not be winnable. */
    struct findings findings = {0};
    level_check(level, LEVEL_NEED_PLAYER, &findings);
    bool fit = !findings.errors;
    findings_clear(&findings);
    if (!fit)
        return NULL;
    struct error error;
    level->numbers[LEVEL_RELEASE] = 0;
    struct game *game = game_new(level, (struct game_options){0}, &error);
    if (!game)
        return NULL;
    uint8_t *routes = memory_new((size_t)level->width * level->height, 1);
    /* Enemies look about them as a tick begins, but in a puzzle it ends with the next move's plans.
     */
    if (game->rules.puzzle)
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

static struct survey_moves count_moves(const struct level *level, int most_states)
{
    struct puzzle_answer answer = {.verdict = PUZZLE_TOO_BIG};
    if (most_states)
        answer = puzzle_solve_level(level, most_states);
    free(answer.commands);
    return (struct survey_moves){true, answer.verdict, answer.moves,
                                 level->numbers[LEVEL_PAR] / 1000};
}

static struct survey_result examine(const struct request *request)
{
    struct level_file *file = document_read(request->document, LEVEL_NEED_REVIEW);
    struct survey_result result = {.findings = file->findings, .summary = file->summary};
    file->findings = (struct findings){0};
    if (file->level)
        result.palette = file->level->numbers[LEVEL_PALETTE];
    if (file->level && !result.findings.errors && level_is_puzzle(file->level))
        result.moves = count_moves(file->level, request->most_states);
    if (request->wants_routes && file->level && file->level->height)
        result.routes = trace_routes(file->level);
    if (result.routes) {
        result.width = file->level->width;
        result.height = file->level->height;
    }
    level_file_free(file);
    return result;
}

static void clear_result(struct survey_result *result)
{
    findings_clear(&result->findings);
    free(result->routes);
    *result = (struct survey_result){0};
}

/*
 * What a background check sends: a `sent_header`; then each finding, as a `sent_finding` and its
 * message with a NUL; then a byte for each cell of the routes, if there are any.
 */
struct sent_header {
    size_t findings, errors, warnings;
    struct level_summary summary;
    struct survey_moves moves;
    int width, height; /* 0 for no routes */
    int palette;
};

struct sent_finding {
    enum severity severity;
    struct position at;
};

static void send_result(const void *request, FILE *stream)
{
    struct survey_result result = examine(request);
    const struct findings *findings = &result.findings;
    struct sent_header header = {findings->count, findings->errors, findings->warnings,
                                 result.summary,  result.moves,     result.width,
                                 result.height,   result.palette};
    fwrite(&header, sizeof header, 1, stream);
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->items[i];
        struct sent_finding sent = {finding->severity, finding->at};
        fwrite(&sent, sizeof sent, 1, stream);
        fwrite(finding->message, 1, strlen(finding->message) + 1, stream);
    }
    if (result.routes)
        fwrite(result.routes, result.width, result.height, stream);
    clear_result(&result);
}

/* False if the stream ends early. Either way, the caller clears the result. */
static bool receive_result(struct survey_result *result, FILE *stream)
{
    struct sent_header header;
    if (fread(&header, sizeof header, 1, stream) != 1)
        return false;
    struct finding *items = memory_new(header.findings, sizeof *items);
    *result = (struct survey_result){
        {items, header.findings, header.findings, header.errors, header.warnings},
        header.summary,
        header.moves,
        header.width,
        header.height,
        header.width ? memory_new(header.width, header.height) : NULL,
        header.palette};
    for (size_t i = 0; i < header.findings; i++) {
        struct sent_finding sent;
        if (fread(&sent, sizeof sent, 1, stream) != 1 ||
            getdelim(&items[i].message, &(size_t){0}, '\0', stream) < 0)
            return false;
        items[i].severity = sent.severity;
        items[i].at = sent.at;
    }
    return !result->routes ||
           fread(result->routes, header.width, header.height, stream) == (size_t)header.height;
}

/* One number for a revision and whether routes are wanted. It is never 0. */
static uint64_t question(const struct survey *survey, const struct document *document)
{
    return (document->revision + 1) * 2 + survey->wants_routes;
}

static void clear_marks(struct survey *survey)
{
    free(survey->marks);
    survey->marks = NULL;
}

void survey_update(struct survey *survey, const struct document *document)
{
    if (survey->asked == question(survey, document))
        return;
    if (survey->asked / 2 != question(survey, document) / 2)
        clear_marks(survey);
    survey->asked = question(survey, document);
    task_stop(&survey->task);
    struct request request = {document, survey->wants_routes, PUZZLE_MAX_STATES};
    int cells = document->map->width * document->map->height;
    if (cells > (request.wants_routes ? QUICK_ROUTES : QUICK_CHECK) &&
        task_start(&survey->task, send_result, &request))
        return;
    clear_result(&survey->result);
    struct request quick = {document, request.wants_routes,
                            cells > QUICK_PUZZLE ? 0 : QUICK_STATES};
    survey->result = examine(&quick);
    survey->answered = survey->asked;
    if (survey->result.moves.is_sought && survey->result.moves.verdict == PUZZLE_TOO_BIG)
        task_start(&survey->task, send_result, &request);
}

int survey_descriptor(const struct survey *survey)
{
    return survey->task.child ? fileno(survey->task.answer) : 0;
}

void survey_collect(struct survey *survey)
{
    if (!survey->task.child)
        return;
    clear_result(&survey->result);
    if (!receive_result(&survey->result, survey->task.answer)) {
        clear_result(&survey->result);
        findings_warn(
            &survey->result.findings, position_nowhere(),
            "the check was cut short, perhaps for lack of memory; an edit starts it again");
    }
    task_stop(&survey->task);
    survey->answered = survey->asked;
}

bool survey_is_current(const struct survey *survey, const struct document *document)
{
    return survey->answered == question(survey, document);
}

void survey_clear(struct survey *survey)
{
    task_stop(&survey->task);
    clear_result(&survey->result);
    clear_marks(survey);
    survey->asked = survey->answered = 0;
}

const struct finding *survey_finding(const struct survey *survey, size_t rank)
{
    const struct findings *findings = &survey->result.findings;
    for (enum severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++)
        for (size_t i = 0; i < findings->count; i++)
            if (findings->items[i].severity == severity && rank-- == 0)
                return &findings->items[i];
    return NULL;
}

struct phrase survey_describe_moves(const struct survey *survey)
{
    struct survey_moves moves = survey->result.moves;
    if (!moves.is_sought)
        return (struct phrase){""};
    if (survey->task.child)
        return (struct phrase){"Counting the moves."};
    if (moves.verdict == PUZZLE_NO_WIN)
        return (struct phrase){"It cannot be won."};
    if (moves.verdict == PUZZLE_TOO_BIG)
        return (struct phrase){"Too big to solve."};
    if (moves.par && moves.par != moves.fewest)
        return phrase_format("Fewest moves: %d; par is %d.", moves.fewest, moves.par);
    return phrase_format("Fewest moves: %d.", moves.fewest);
}

char survey_mark_at(const struct survey *survey, struct point place)
{
    return survey->marks ? survey->marks[place.y * survey->marks_width + place.x] : '\0';
}

enum tile_kind survey_route_at(const struct survey *survey, struct point place)
{
    const struct survey_result *result = &survey->result;
    if (!survey->wants_routes || place.x >= result->width || place.y >= result->height)
        return TILE_VOID;
    return (enum tile_kind)result->routes[place.y * result->width + place.x];
}
