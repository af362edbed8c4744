/* A puzzle's hints, from the exact solver, and their words and marks. */
#include "ui/turns/hint.h"

#include "base/number.h"
#include "base/text.h"
#include "solve/puzzle.h"

#include <limits.h>
#include <stdlib.h>

static struct game *game_at(const struct recording *recording, int tick)
{
    struct error error;
    struct game *game = game_new(recording->level, recording->options, &error);
    for (int i = 0; game && i < tick; i++)
        game_tick(game, recording->ticks[i].command);
    return game;
}

static struct puzzle_answer solve_at(const struct recording *recording, int tick, int max_states)
{
    struct game *game = game_at(recording, tick);
    struct puzzle_answer answer = {.verdict = game ? PUZZLE_NO_WIN : PUZZLE_TOO_BIG};
    if (game && game->state.phase != PHASE_LOST)
        answer = puzzle_solve(game, max_states);
    game_free(game);
    return answer;
}

static struct waypoint waypoint_of(const struct game *game, int moves)
{
    struct waypoint waypoint = {moves, game->state.fox.cell, .gems_left = game->state.gems_left};
    for (int i = 0; i < smaller(game->enemy_count, HINT_MOST_ENEMIES); i++)
        waypoint.enemies[i] = game->enemies[i].cell;
    return waypoint;
}

/*
 * The position nearest to the middle of a win. If it can, it has the fox two cells or more from
 * where it is now: beside it, the mark would give a move away, and under it, it would be hidden.
 */
static struct waypoint find_waypoint(const struct recording *run, const struct puzzle_answer *win)
{
    struct game *game = game_at(run, run->tick_count);
    struct point from = grid_point(game->grid, game->state.fox.cell);
    struct waypoint best = {};
    for (int i = 0, least = INT_MAX; i < win->command_count; i++) {
        game_tick(game, win->commands[i]);
        struct point to = grid_point(game->grid, game->state.fox.cell);
        int moves = (int)(game->state.clock - run->end.clock);
        bool is_near = abs(to.x - from.x) + abs(to.y - from.y) < 2;
        int fault = abs(2 * moves - win->moves) + is_near * 2 * win->moves;
        if (moves > 0 && fault <= least) {
            least = fault;
            best = waypoint_of(game, moves);
        }
    }
    game_free(game);
    return best;
}

bool waypoint_is_reached(const struct waypoint *waypoint, const struct game *game)
{
    for (int i = 0; i < smaller(game->enemy_count, HINT_MOST_ENEMIES); i++)
        if (game->enemies[i].cell != waypoint->enemies[i])
            return false;
    return game->state.fox.cell == waypoint->fox && game->state.gems_left <= waypoint->gems_left;
}

static void draw_ghost(const struct maze_view *view, struct canvas *canvas, int cell,
                       enum tile_kind kind)
{
    maze_view_ghost(view, canvas, grid_point(view->game->grid, cell), kind);
}

void waypoint_draw(const struct waypoint *waypoint, const struct maze_view *view,
                   struct canvas *canvas)
{
    if (!waypoint->moves)
        return;
    for (int i = 0; i < smaller(view->game->enemy_count, HINT_MOST_ENEMIES); i++)
        draw_ghost(view, canvas, waypoint->enemies[i], view->game->enemies[i].kind);
    draw_ghost(view, canvas, waypoint->fox, TILE_PLAYER);
}

struct hint hint_find(const struct recording *run, int max_states)
{
    struct puzzle_answer answer = solve_at(run, run->tick_count, max_states);
    struct hint hint = {.kind = answer.verdict == PUZZLE_TOO_BIG ? HINT_TOO_BIG : HINT_NONE};
    if (answer.command_count)
        hint = (struct hint){HINT_MOVE, answer.commands[0], .moves = answer.moves,
                             .waypoint = find_waypoint(run, &answer)};
    free(answer.commands);
    if (answer.verdict != PUZZLE_NO_WIN)
        return hint;

    /* No move makes a lost position winnable, so the earlier ones are bisected. */
    int winnable = -1, lost = run->tick_count;
    while (winnable + 1 < lost && answer.verdict != PUZZLE_TOO_BIG) {
        int tick = (winnable + lost) / 2;
        answer = solve_at(run, tick, max_states);
        free(answer.commands);
        if (answer.verdict == PUZZLE_WINNABLE)
            winnable = tick;
        else if (answer.verdict == PUZZLE_NO_WIN)
            lost = tick;
    }
    hint.kind = answer.verdict == PUZZLE_TOO_BIG ? HINT_UNDO_AT_LEAST
                : lost                           ? HINT_UNDO
                                                 : HINT_HOPELESS;
    hint.undos = run->tick_count - lost + 1;
    return hint;
}

const char *hint_caption(const struct level *level)
{
    const char *caption = level->texts[LEVEL_HINT];
    return caption ? caption : "An enemy must take its cheapest route. Where could that lead it?";
}

struct phrase hint_words(const struct hint *hint)
{
    switch (hint->kind) {
    case HINT_POSITION:
        return phrase_format("Hint: get everyone to the marked cells. It takes %d move%s.",
                             hint->waypoint.moves, text_plural(hint->waypoint.moves));
    case HINT_MOVE:
        return phrase_format("Hint: %s%s. The win is %d move%s away.",
                             hint->command == COMMAND_WAIT        ? ""
                             : hint->command == COMMAND_BARRICADE ? "drop a "
                                                                  : "go ",
                             game_command_names[hint->command], hint->moves,
                             text_plural(hint->moves));
    case HINT_UNDO:
        return phrase_format("Hint: no win from here; undo %d.", hint->undos);
    case HINT_UNDO_AT_LEAST:
        return phrase_format("Hint: no win from here; undo at least %d.", hint->undos);
    case HINT_HOPELESS:
        return phrase_format("Hint: this puzzle has no win, even from its start.");
    case HINT_TOO_BIG:
        return phrase_format("No hint: the search met its limit. It costs you no star.");
    default:
        return phrase_format("Thinking...");
    }
}
