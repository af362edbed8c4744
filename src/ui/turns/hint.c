#include "ui/turns/hint.h"

#include "base/text.h"
#include "solve/puzzle.h"

#include <stdlib.h>

struct hint hint_ask(const struct recorder *run)
{
    return (struct hint){HINT_THINKING, .winnable = -1, .lost = run->recording->tick_count + 1};
}

static struct puzzle_answer solve_at(const struct recording *recording, int tick, int max_states)
{
    struct error error;
    struct game *game = game_new(recording->level, recording->options, &error);
    if (!game)
        return (struct puzzle_answer){.verdict = PUZZLE_TOO_BIG};
    for (int i = 0; i < tick; i++)
        game_tick(game, (enum game_command)recording->ticks[i].command);
    struct puzzle_answer answer = {.verdict = PUZZLE_NO_WIN};
    if (game->state.phase != PHASE_LOST)
        answer = puzzle_solve(game, max_states);
    game_free(game);
    return answer;
}

/* No move makes a lost position winnable, so after the present one the rest are bisected. */
void hint_think(struct hint *hint, const struct recorder *run, int max_states)
{
    int now = run->recording->tick_count;
    int tick = hint->lost > now ? now : (hint->winnable + hint->lost) / 2;
    struct puzzle_answer answer = solve_at(run->recording, tick, max_states);
    if (answer.verdict == PUZZLE_WINNABLE)
        hint->winnable = tick;
    else if (answer.verdict == PUZZLE_NO_WIN)
        hint->lost = tick;
    hint->undos = now - hint->lost + 1;

    if (answer.verdict == PUZZLE_TOO_BIG) {
        hint->kind = tick == now ? HINT_TOO_BIG : HINT_UNDO_AT_LEAST;
    } else if (hint->winnable == now) {
        hint->kind = answer.command_count ? HINT_MOVE : HINT_NONE;
        hint->command = answer.command_count ? answer.commands[0] : COMMAND_NONE;
        hint->moves = answer.moves;
    } else if (hint->winnable + 1 == hint->lost) {
        hint->kind = hint->lost ? HINT_UNDO : HINT_HOPELESS;
    }
    free(answer.commands);
}

struct phrase hint_words(const struct hint *hint)
{
    switch (hint->kind) {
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
