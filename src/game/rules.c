/* The table of ways to play, how a header and a difficulty become numbers, and the waves. */
#include "game/rules.h"

#include "base/number.h"
#include "game/tick.h"

/* Per cent: a difficulty alone never lets enemies outrun the fox. */
enum { FASTEST_FAIR_SPEED = 97 };

const char *const game_command_names[] = {"none", "up",        "right", "down",
                                          "left", "barricade", "wait",  nullptr};
const char *const difficulty_names[] = {"normal", "easy", "hard", nullptr};
const char *const game_phase_names[] = {"ready", "playing", "caught", "won", "lost", nullptr};

static const struct {
    int enemy_speed, chase, horn_time; /* per cent of the level's */
    int lives, barricades;             /* more than the level's */
} difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = {100, 100, 100, 0, 0},
    [DIFFICULTY_EASY] = {80, 75, 150, 2, 2},
    [DIFFICULTY_HARD] = {112, 150, 67, -1, -1},
};

/* To the nearest tick, but only no time at all is no ticks. */
static int to_ticks(int milliseconds, int percent)
{
    int64_t ticks = ((int64_t)milliseconds * percent * GAME_TICKS_PER_SECOND + 50000) / 100000;
    return larger(milliseconds > 0, (int)ticks);
}

static struct game_rules rules_for_puzzle(const struct level *level, enum difficulty)
{
    const int *numbers = level->numbers;
    return (struct game_rules){
        .fox_pace = numbers[LEVEL_SPEED],
        .barricade_time = numbers[LEVEL_BARRICADE_TIME], /* which never runs down */
        .sight = numbers[LEVEL_SIGHT],
        .barricades = numbers[LEVEL_BARRICADES],
        .lives = 1,
        .par = numbers[LEVEL_PAR] / 1000,
        .must_pen = numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN,
        .steps = numbers[LEVEL_STEPS],
    };
}

struct game_rules rules_for(const struct level *level, enum difficulty difficulty)
{
    const int *numbers = level->numbers;

    int percent = smaller(larger(FASTEST_FAIR_SPEED, numbers[LEVEL_ENEMY_SPEED]),
                          numbers[LEVEL_ENEMY_SPEED] * difficulties[difficulty].enemy_speed / 100);
    int barricades = numbers[LEVEL_BARRICADES];
    return (struct game_rules){
        .fox_pace = numbers[LEVEL_SPEED],
        .enemy_pace = numbers[LEVEL_SPEED] * percent / 100,
        .release = to_ticks(numbers[LEVEL_RELEASE], 100),
        .chase = to_ticks(numbers[LEVEL_CHASE], difficulties[difficulty].chase),
        .scatter = to_ticks(numbers[LEVEL_SCATTER], 100),
        .gate_timer = to_ticks(numbers[LEVEL_GATE_TIMER], 100),
        .barricade_time = to_ticks(numbers[LEVEL_BARRICADE_TIME], 100),
        .horn_time = to_ticks(numbers[LEVEL_HORN_TIME], difficulties[difficulty].horn_time),
        .sight = numbers[LEVEL_SIGHT],
        .barricades = barricades ? larger(1, barricades + difficulties[difficulty].barricades) : 0,
        .lives = larger(1, numbers[LEVEL_LIVES] + difficulties[difficulty].lives),
        .par = to_ticks(numbers[LEVEL_PAR], 100),
        .bounty = numbers[LEVEL_BOUNTY],
        .must_pen = numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN,
    };
}

enum { REAL_TIME, TURNS, PUZZLE };

static const struct ruleset rulesets[] = {
    [REAL_TIME] = {"real-time", "level", "won", .has_lives = true, .has_minds = true,
                   .read_rules = rules_for, .play = tick_chase},
    [TURNS] = {"turn-based", "level", "won", .waits = true, .has_lives = true, .has_minds = true,
               .read_rules = rules_for, .play = tick_chase},
    [PUZZLE] = {"puzzle", "puzzle", "solved", .waits = true, .counts_moves = true, .is_exact = true,
                .read_rules = rules_for_puzzle, .play = tick_puzzle},
};

const struct ruleset *ruleset_of(const struct level *level, bool turn_based)
{
    return &rulesets[level_is_puzzle(level) ? PUZZLE : turn_based ? TURNS : REAL_TIME];
}

struct phrase ruleset_time(const struct ruleset *ruleset, int64_t ticks)
{
    return ruleset->counts_moves
               ? phrase_format("%d move%s", (int)ticks, text_plural(ticks))
               : phrase_format("%.2f s", (double)ticks / (double)GAME_TICKS_PER_SECOND);
}

struct wave game_wave(const struct game *game)
{
    const struct game_rules *rules = &game->rules;
    if (!rules->scatter)
        return (struct wave){};
    int moment = (int)(game->state.life_clock % (rules->chase + rules->scatter));
    bool scatter = moment >= rules->chase;
    int left = rules->chase + (scatter ? rules->scatter : 0) - moment;
    return (struct wave){scatter, left, left <= GAME_WARNING_TICKS};
}

int game_gate_countdown(const struct game *game)
{
    int period = game->rules.gate_timer;
    return period ? period - (int)(game->state.life_clock % period) : 0;
}
