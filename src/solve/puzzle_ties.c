/*
 * Whether a puzzle hangs on ties. It is solved in each of its forms. If two disagree, the shorter
 * win is played in both at once, to see where their enemies part for good.
 */
#include "base/memory.h"
#include "game/meddle.h"
#include "solve/puzzle.h"

#include <stdlib.h>

/* The puzzle as drawn and in another form, played side by side. */
struct twins {
    struct game *drawn, *turned;
    enum level_form form;
    int *others; /* for each enemy as drawn, its number in the other game */
    int *before; /* and the cell that it stood on before this move */
};

static enum game_command turn_command(enum game_command command, enum level_form form)
{
    if (command < COMMAND_UP || command > COMMAND_LEFT)
        return command;
    /* A step from the middle of three cells by three. */
    struct point middle = {1, 1};
    struct point to = level_form_place(form, level_step(middle, command - COMMAND_UP, 1), 3, 3);
    return to.x == middle.x ? (to.y ? COMMAND_DOWN : COMMAND_UP)
                            : (to.x ? COMMAND_RIGHT : COMMAND_LEFT);
}

static int turn_cell(const struct twins *twins, int cell)
{
    if (cell == GRID_NO_CELL)
        return cell;
    const struct grid *grid = twins->drawn->grid;
    struct point place =
        level_form_place(twins->form, grid_point(grid, cell), grid->width, grid->height);
    return grid_cell(twins->turned->grid, place.x, place.y);
}

static bool are_alike(const struct twins *twins)
{
    bool alike = twins->drawn->state.gates_swapped == twins->turned->state.gates_swapped;
    for (int i = 0; alike && i < twins->drawn->enemy_count; i++) {
        const struct enemy *one = &twins->drawn->enemies[i];
        const struct enemy *other = &twins->turned->enemies[twins->others[i]];
        alike = turn_cell(twins, one->cell) == other->cell &&
                turn_cell(twins, one->last_seen) == other->last_seen;
    }
    return alike;
}

/*
 * Names the enemy that parted the games in this move. One that stood still in either is the less
 * likely cause, since a catch or a gate may have stopped it.
 */
static void blame(const struct twins *twins, struct puzzle_tie *tie)
{
    for (int i = 0, most = -1; i < twins->drawn->enemy_count; i++) {
        const struct enemy *one = &twins->drawn->enemies[i];
        const struct enemy *other = &twins->turned->enemies[twins->others[i]];
        int before = twins->before[i];
        bool both_moved = one->cell != before && other->cell != turn_cell(twins, before);
        bool same_way = turn_cell(twins, one->previous) == other->previous;
        bool same_end = turn_cell(twins, one->cell) == other->cell;
        int guilt = both_moved ? 2 * !(same_way && same_end) : !same_end;
        if (guilt <= most)
            continue;
        most = guilt;
        tie->enemy = one->kind;
        tie->place =
            grid_point(twins->drawn->grid, both_moved && same_way ? one->previous : before);
    }
}

static void find_parting(struct twins *twins, struct puzzle_tie *tie)
{
    struct game *drawn = twins->drawn, *turned = twins->turned;
    twins->others = memory_new(drawn->enemy_count, sizeof *twins->others);
    twins->before = memory_new(drawn->enemy_count, sizeof *twins->before);
    for (int i = 0; i < drawn->enemy_count; i++)
        while (turned->enemies[twins->others[i]].cell != turn_cell(twins, drawn->enemies[i].cell))
            twins->others[i]++;

    for (int next = 0; next < tie->command_count; next++) {
        bool were_alike = are_alike(twins);
        for (int i = 0; i < drawn->enemy_count; i++)
            twins->before[i] = drawn->enemies[i].cell;
        if (!game_tick(drawn, tie->commands[next]) ||
            !game_tick(turned, turn_command(tie->commands[next], twins->form)))
            break;
        if (were_alike && !are_alike(twins)) {
            tie->move = (int)drawn->state.clock;
            blame(twins, tie);
        }
    }
    free(twins->before);
}

static struct game *game_in_form(const struct level *level, struct game_options options,
                                 enum level_form form)
{
    struct error error;
    struct level *turned = level_in_form(level, form);
    struct game *game = game_new(turned, options, &error);
    level_free(turned);
    return game;
}

/* The win comes back in the directions of the map as drawn. */
static struct puzzle_answer solve_form(const struct level *level, struct game_options options,
                                       enum level_form form, int max_states)
{
    struct puzzle_answer answer =
        puzzle_solve_and_free(game_in_form(level, options, form), max_states);
    for (int i = 0; i < answer.command_count; i++)
        answer.commands[i] = turn_command(answer.commands[i], level_form_undoing(form));
    return answer;
}

static bool is_shorter(const struct puzzle_answer *one, const struct puzzle_answer *other)
{
    return one->moves && (!other->moves || one->moves < other->moves);
}

struct puzzle_tie puzzle_find_tie(const struct level *level, struct game_options options,
                                  int max_states)
{
    struct puzzle_answer drawn = solve_form(level, options, FORM_AS_DRAWN, max_states);
    if (drawn.verdict == PUZZLE_TOO_BIG)
        return (struct puzzle_tie){.verdict = TIE_UNKNOWN};

    struct puzzle_tie tie = {.verdict = TIE_FREE, .states = drawn.states};
    for (enum level_form form = FORM_AS_DRAWN + 1; form < FORM_COUNT && !tie.spoils_win; form++) {
        struct puzzle_answer other = solve_form(level, options, form, max_states);
        tie.states += other.states;
        if (other.verdict == PUZZLE_TOO_BIG) {
            tie.verdict = tie.verdict == TIE_BOUND ? TIE_BOUND : TIE_UNKNOWN;
        } else if (is_shorter(&drawn, &other) || (is_shorter(&other, &drawn) && !tie.commands)) {
            tie.verdict = TIE_BOUND;
            tie.form = form;
            tie.form_moves = other.moves;
            tie.spoils_win = is_shorter(&drawn, &other);
            const struct puzzle_answer *shorter = tie.spoils_win ? &drawn : &other;
            free(tie.commands);
            tie.commands = memory_copy(shorter->commands, (size_t)shorter->command_count,
                                       sizeof *tie.commands);
            tie.command_count = shorter->command_count;
        }
        free(other.commands);
    }
    free(drawn.commands);
    if (tie.verdict == TIE_BOUND) {
        struct twins twins = {game_in_form(level, options, FORM_AS_DRAWN),
                              game_in_form(level, options, tie.form), .form = tie.form};
        find_parting(&twins, &tie);
        struct game *in_order = game_in_form(level, options, tie.form);
        game_reorder_enemies(in_order, twins.others);
        struct puzzle_answer alike = puzzle_solve_and_free(in_order, max_states);
        tie.by_order = alike.verdict == drawn.verdict && alike.moves == drawn.moves;
        free(alike.commands);
        free(twins.others);
        game_free(twins.drawn);
        game_free(twins.turned);
    }
    return tie;
}
