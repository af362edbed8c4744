/* A puzzle's hint, from the exact solver, and its words. */
#include "ui/turns/aids.h"

#include "base/text.h"
#include "solve/puzzle.h"

#include <stdlib.h>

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

struct hint hint_find(const struct recording *run, int max_states)
{
    struct puzzle_answer answer = solve_at(run, run->tick_count, max_states);
    struct hint hint = {.kind = answer.verdict == PUZZLE_TOO_BIG ? HINT_TOO_BIG : HINT_NONE};
    if (answer.command_count)
        hint = (struct hint){HINT_MOVE, answer.commands[0], .moves = answer.moves};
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
