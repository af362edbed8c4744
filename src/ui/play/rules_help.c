/* What the help says of the rules: of a chase, of turns and of a puzzle. */
#include "ui/play/attempt.h"

static const char marks[] =
    "An enemy's arrow marks each cell that it will enter. If that depends on you, the moves that "
    "bring it there follow the arrow, in your colour; a dot is a wait. A cross is a fatal step.";

static const char foresee[] =
    "Each cell is shaded by the step that one enemy would take if you stood there, and has the "
    "cost of its route.";

static const char pens[] =
    "Loose counts the enemies that have a route to you. Shut them in, or shut yourself in.";

static const struct help_topic chase_topics[] = {
    {"Running", "You keep running until you turn, and an early turn is taken at the next opening."},
    {"Pens", pens},
    {},
};

static const struct help_topic turn_topics[] = {
    {"Turns", "The world moves only when you do."},
    {"Pens", pens},
    {"Marks", marks},
    {"Foresee", foresee},
    {},
};

static const struct help_topic puzzle_topics[] = {
    {"Turns", "You step one cell or wait, and may win there. Then each enemy takes its steps along "
              "its cheapest route to its aim."},
    {"Routes", "Mud counts as 2 cells and water as 4, but they slow nobody. At its aim, or with no "
               "route to it, an enemy stands still. Enemies move in reading order, and may share "
               "a cell."},
    {"Hound", "It aims at you. So does a flanker."},
    {"Lurcher", "It aims two cells ahead of your last step, short of anything that blocks it. "
                "Waiting keeps the aim, which a ring (in ASCII, +) marks."},
    {"Warden", "Before each of its steps it looks along its row and column. It goes to where it "
               "last saw you, then home, to the hut (n)."},
    {"Portals", "One carries you to its twin at once. For an enemy the jump is an extra step, "
                "taken only on its cheapest route: otherwise it walks over the portal."},
    {"Gates", "No gate shuts on someone in it, you included: it waits."},
    {"Bales", "You push one onto bare floor only."},
    {"Barricades", "Dropping one on your own cell is no move. It stops feet and sight, but is open "
                   "while you stand on it."},
    {"Pens", pens},
    {"Ties", "Trace the equal routes back from the aim. Where they part, the enemy's is the one "
             "that goes up; failing that right, then down, then left."},
    {"Marks", marks},
    {"Foresee", foresee},
    {"Hints", "First a clue, then a position, then moves."},
    {"Stars", "For a win, for no hint but the clue, and for par."},
    {},
};

struct help attempt_help(const struct attempt *attempt)
{
    const struct ruleset *ruleset = attempt->game->ruleset;
    return (struct help){.title = ruleset->counts_moves ? "Puzzles" : "Playing",
                         .text = attempt_goal(attempt->game),
                         .topics = ruleset->counts_moves ? puzzle_topics
                                   : ruleset->waits      ? turn_topics
                                                         : chase_topics,
                         .keys = play_bindings,
                         .legend = &attempt->game_view.maze};
}
