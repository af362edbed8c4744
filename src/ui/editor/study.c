/* The child sends its result twice: with the ways alone, which are quick, and then whole. */
#include "ui/editor/study.h"

#include "base/number.h"
#include "solve/review.h"

#include <stdlib.h>

static struct game *start_game(const struct level *level)
{
    struct error error;
    return game_new(level, (struct game_options){}, &error);
}

static struct review *start_review(const struct level *level)
{
    struct error error;
    return review_new(level, (struct game_options){}, &error);
}

/* Plays a way, up to any catch, and adds it to the result. `shared` stays to be set. */
static struct way *add_way(struct study_result *result, FILE *strides, const struct level *level,
                           const enum game_command *commands, int count)
{
    struct way *way = &result->ways[result->way_count++];
    struct game *game = start_game(level);
    *way = (struct way){.start = result->stride_count};
    for (; game && way->count < count && !game_is_over(game); way->count++) {
        struct stride stride = {commands[way->count], grid_point(game->grid, game->state.fox.cell)};
        fwrite(&stride, sizeof stride, 1, strides);
        game_tick(game, stride.command);
    }
    result->stride_count += way->count;
    game_free(game);
    return way;
}

static void take_verdicts(struct study_result *result, const struct review *review)
{
    result->is_reviewed = true;
    result->is_partial = review->tie.verdict == TIE_UNKNOWN || review->unjudged_pieces;
    result->win_count = review->shortest.first.ways;
    result->tie_move = review->tie.verdict == TIE_BOUND ? larger(review->tie.move, 1) : 0;
    result->spare_count = (int)review->spare_pieces.count;
}

static bool is_sound_result(const struct study_result *result)
{
    return result->win_count == 1 && !result->tie_move && !result->spare_count &&
           !result->is_partial;
}

/* `review` may be NULL. */
static void send_result(FILE *answer, const struct level *level, const struct puzzle_wins *wins,
                        const struct review *review)
{
    struct study_result result = {};
    struct buffer rest;
    FILE *stream = buffer_open(&rest);
    const struct puzzle_answer *first = &wins->first;
    add_way(&result, stream, level, first->commands, first->command_count);
    for (const struct puzzle_branch *branch = wins->branches;
         branch < wins->branches + wins->branch_count; branch++) {
        struct way *way = add_way(&result, stream, level, branch->commands, branch->command_count);
        while (way->shared < smaller(way->count, first->command_count) &&
               branch->commands[way->shared] == first->commands[way->shared])
            way->shared++;
    }
    if (review) {
        const struct puzzle_tie *tie = &review->tie;
        take_verdicts(&result, review);
        struct way *tied = result.tie_move && !tie->spoils_win
                               ? add_way(&result, stream, level, tie->commands, tie->command_count)
                               : result.ways;
        tied->tie_move = result.tie_move;
        tied->fails = tied != result.ways;
        fwrite(review->marks, 1, level_area(level), stream);
    }
    buffer_close(&rest);
    result.size = (int)(sizeof result + rest.size);
    fwrite(&result, sizeof result, 1, answer);
    fwrite(rest.bytes, 1, rest.size, answer);
    fflush(answer);
    free(rest.bytes);
}

static void examine(const void *level, FILE *answer)
{
    struct puzzle_wins wins = puzzle_find_wins(level, (struct game_options){}, PUZZLE_MAX_STATES);
    send_result(answer, level, &wins, nullptr);
    struct review *review = start_review(level);
    if (review)
        send_result(answer, level, &wins, review);
    review_free(review);
    puzzle_wins_clear(&wins);
}

void study_update(struct study *study, const struct document *document, const struct survey *survey)
{
    if (study->revision != document->revision)
        study_clear(study);
    if (study->file || !survey_is_current(survey, document) || !survey->result.is_puzzle ||
        survey->result.puzzle.verdict != PUZZLE_WINNABLE)
        return;
    study->revision = document->revision;
    study->file = document_read(document, LEVEL_NEED_MAP);
    task_start(&study->task, examine, study->file->level);
}

void study_collect(struct study *study)
{
    task_collect(&study->task);
    study->result = nullptr; /* the answer may have moved */
    for (size_t at = 0; at + sizeof *study->result <= study->task.size;) {
        const struct study_result *sent = (const void *)(study->task.answer + at);
        at += (size_t)sent->size;
        if (at <= study->task.size)
            study->result = sent;
    }
}

void study_clear(struct study *study)
{
    task_stop(&study->task);
    level_file_free(study->file);
    *study = (struct study){};
}

struct phrase study_describe(const struct study *study, bool *is_sound)
{
    enum { MOST_COUNTED = 99 };
    const struct study_result *result = study->result;
    *is_sound = result && is_sound_result(result);
    if (!result || !result->is_reviewed)
        return (struct phrase){""};
    struct phrase ways = {"1 way"}, tie = {"no tie"}, spare = {"no spare piece"};
    if (result->win_count > 1)
        ways = phrase_format("%d%s ways (%c)", smaller(result->win_count, MOST_COUNTED),
                             result->win_count > MOST_COUNTED ? "+" : "", REVIEW_BRANCH);
    if (result->tie_move)
        tie = phrase_format("tie at move %d (%c)", result->tie_move, REVIEW_TIE);
    if (result->spare_count)
        spare = phrase_format("%d spare (%c)", result->spare_count, REVIEW_SPARE_PIECE);
    return phrase_format("%.40s, %.40s, %.40s%s", ways.text, tie.text, spare.text,
                         result->is_partial ? " so far as is known."
                         : *is_sound        ? ". Sound."
                                            : ".");
}

char study_mark_at(const struct study *study, struct point place)
{
    const struct study_result *result = study->result;
    if (!result || !result->is_reviewed || !level_at(study->file->level, place))
        return '\0';
    const char *marks = (const char *)(result->strides + result->stride_count);
    return marks[place.y * study->file->level->width + place.x];
}

struct game *study_play(const struct study *study, const struct way *way, int count)
{
    struct game *game = start_game(study->file->level);
    for (int i = 0; game && i < smaller(count, way->count); i++)
        game_tick(game, study->result->strides[way->start + i].command);
    return game;
}

bool study_is_sound(const struct level *level)
{
    struct study_result result = {};
    struct review *review = start_review(level);
    if (review)
        take_verdicts(&result, review);
    review_free(review);
    return is_sound_result(&result);
}
