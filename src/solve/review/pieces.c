#include "solve/review/pieces.h"

#include "base/number.h"
#include "level/movement.h"
#include "solve/puzzle_merit.h"

#include <stdlib.h>

enum {
    STATES_FOR_PIECES = 500000,
    CELLS_FOR_A_STATE = 8, /* setting a game up takes about as long as a position for so many */
};

struct puzzle_answer pieces_solve(const struct level *level, struct game_options options,
                                  int *budget)
{
    struct puzzle_answer answer = {.verdict = PUZZLE_TOO_BIG};
    struct error error;
    struct game *game = *budget > 0 ? game_new(level, options, &error) : NULL;
    if (!game)
        return answer;
    int limit = smaller(*budget, PUZZLE_MAX_STATES);
    answer = puzzle_solve(game, limit);
    game_free(game);
    *budget -= answer.verdict == PUZZLE_TOO_BIG ? limit : answer.states;
    *budget -= level->width * level->height / CELLS_FOR_A_STATE;
    return answer;
}

static bool is_piece(char symbol)
{
    enum tile_kind kind = tile_kind_of(symbol);
    return !tile_has(kind, TILE_IS_SOLID) && kind != TILE_FLOOR && kind != TILE_PLAYER &&
           kind != TILE_EXIT;
}

/* A copy with a stand-in for a piece. A portal goes with its twin. */
static struct level *replace(const struct level *level, int cell, char stand_in)
{
    struct level *copy = level_copy(level);
    struct point ends[2];
    if (movement_carries(level->tiles[cell]) && level_find_portal(level, level->tiles[cell], ends))
        for (int end = 0; end < 2; end++)
            level_set(copy, ends[end], stand_in);
    copy->tiles[cell] = stand_in;
    return copy;
}

void pieces_mark_spare(struct review *review, const struct level *level,
                       struct game_options options)
{
    int budget = STATES_FOR_PIECES;
    for (int cell = 0; cell < level->width * level->height; cell++) {
        if (!is_piece(level->tiles[cell]))
            continue;
        bool is_spare = false, is_known = budget > 0;
        for (const char *plain = puzzle_stand_ins(level->tiles[cell]);
             *plain && is_known && !is_spare; plain++) {
            struct level *without = replace(level, cell, *plain);
            struct puzzle_answer answer = pieces_solve(without, options, &budget);
            is_spare = answer.verdict == PUZZLE_WINNABLE && answer.moves == review->win;
            is_known = answer.verdict != PUZZLE_TOO_BIG;
            free(answer.commands);
            level_free(without);
        }
        review->marks[cell] = is_spare ? REVIEW_SPARE_PIECE : '\0';
        review->unjudged_pieces += !is_known;
    }
}
