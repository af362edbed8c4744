/* What the help says of the rules: of a chase, of turns and of a puzzle. */
#include "ui/play/attempt.h"

static const char marks[] =
    "An enemy's arrow marks each cell that it will enter. If that depends on you, the moves that "
    "bring it there follow the arrow, in your colour; a dot is a wait. A cross is a fatal step.";

static const char foresee[] =
    "Each cell is shaded by the step that one enemy would take if you stood there, and has the "
    "cost of its route.";

static const struct help_topic turn_topics[] = {{"Marks", marks}, {"Foresee", foresee}, {}};

static const struct help_topic puzzle_topics[] = {
    {"Routes",
     "Mud counts as 2 cells and water as 4, but they slow nobody. With no route, an enemy "
     "stands still. Enemies move in reading order, and may share a cell."},
    {"Hound", "It aims at you. So does a flanker."},
    {"Lurcher", "It aims two cells ahead of your last step, short of anything that blocks it. A "
                "ring (in ASCII, +) "
                "marks an aim."},
    {"Warden", "Before each of its steps it looks along its row and column. It goes to where it "
               "last saw you, then home, to the hut (n)."},
    {"Portals", "One carries you to its twin at once. For an enemy the jump is an extra step, "
                "taken only on its cheapest route: otherwise it walks over the portal."},
    {"Gates", "No gate shuts on someone in it, you included: it waits."},
    {"Barricades", "One stops feet and sight, but is open while you stand on it."},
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
    struct help help = {"Playing", .keys = play_bindings, .legend = &attempt->game_view.maze};
    if (ruleset->counts_moves) {
        help.title = "Puzzles";
        help.text = "Take every gem, then reach the exit. You step one cell or wait; then each "
                    "enemy takes its steps along its cheapest route to its aim.";
        help.topics = puzzle_topics;
    } else if (ruleset->waits) {
        help.text = "Take every gem, then reach the exit. The world moves only when you do.";
        help.topics = turn_topics;
    } else {
        help.text = "Take every gem, then reach the exit. You keep running until you turn, and an "
                    "early turn is taken at the next opening.";
    }
    return help;
}
