#include "support/puzzles.h"

#include "base/memory.h"
#include "solve/puzzle.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static int count_cells(const struct level *level)
{
    return level->width * level->height;
}

/* Frees the level. */
static int fewest_moves(struct level *level)
{
    struct puzzle_answer answer = puzzle_solve_level(level, PUZZLE_MAX_STATES);
    assert_int_not_equal(answer.verdict, PUZZLE_TOO_BIG);
    free(answer.commands);
    level_free(level);
    return answer.moves;
}

int puzzles_moves_without(const struct level *level, const char *symbols)
{
    struct level *copy = level_copy(level);
    for (int cell = 0; cell < count_cells(level); cell++)
        if (copy->tiles[cell] && strchr(symbols, copy->tiles[cell]))
            copy->tiles[cell] = '.';
    return fewest_moves(copy);
}

bool puzzles_hounds_matter(const struct level *level)
{
    return 2 * puzzles_moves_without(level, "HLW") <= level->numbers[LEVEL_PAR] / 1000;
}

/* A portal goes with its twin. */
static int moves_with(const struct level *level, int cell, char symbol)
{
    if (tile_kind_of(level->tiles[cell]) == TILE_PORTAL)
        return puzzles_moves_without(level, (char[]){level->tiles[cell], '\0'});
    struct level *copy = level_copy(level);
    copy->tiles[cell] = symbol;
    return fewest_moves(copy);
}

void assert_tight_puzzle(const struct level *level)
{
    const char *name = level->texts[LEVEL_NAME];
    int moves = puzzles_moves_without(level, "");
    if (!level_is_puzzle(level) || !moves || level->numbers[LEVEL_PAR] != 1000 * moves)
        fail_msg("%s: its par should be %d", name, moves);
    for (int cell = 0; cell < count_cells(level); cell++) {
        char piece = level->tiles[cell];
        if (!piece || strchr("#.@>", piece))
            continue;
        if (moves_with(level, cell, '.') == moves ||
            (strchr("$=_A", piece) && moves_with(level, cell, '#') == moves))
            fail_msg("%s: the '%c' at %d,%d is spare", name, piece, cell % level->width,
                     cell / level->width);
    }
}

/* Marks what is joined to a place, and the walls round that. */
static void flood(const struct level *level, struct point place, char *marks)
{
    enum { BESIDE = 1, INSIDE = 2 };
    char *mark = &marks[place.y * level->width + place.x];
    if (level_at(level, place) == '#' || *mark & INSIDE)
        return;
    *mark |= INSIDE;
    for (int i = 0; i < 9; i++) {
        struct point next = {place.x + i % 3 - 1, place.y + i / 3 - 1};
        if (!level_at(level, next))
            fail_msg("%s: no wall at %d,%d", level->texts[LEVEL_NAME], next.x, next.y);
        marks[next.y * level->width + next.x] |= BESIDE;
        if (i % 2)
            flood(level, next, marks);
    }
}

void assert_no_stray_wall(const struct level *level)
{
    char *marks = memory_new(count_cells(level), 1);
    for (int cell = 0; cell < count_cells(level); cell++)
        if (!tile_has(tile_kind_of(level->tiles[cell]), TILE_IS_SOLID | TILE_IS_TERRAIN))
            flood(level, (struct point){cell % level->width, cell / level->width}, marks);
    for (int cell = 0; cell < count_cells(level); cell++)
        if (level->tiles[cell] == '#' && !marks[cell])
            fail_msg("%s: a stray wall at %d,%d", level->texts[LEVEL_NAME], cell % level->width,
                     cell / level->width);
    free(marks);
}
