/* How a level's header and the difficulty become the rules, and what follows from the clocks. */
#include "game/rules.h"

enum {
    FASTEST_FAIR_SPEED = 97, /* per cent: a difficulty alone never lets enemies outrun the fox */
    POINTS_WIN = 500,
    POINTS_CLEAN_WIN = 500,
    POINTS_FOR_A_SECOND = 10,
    MAX_SCORE = 1000000000,
};

const char *const game_command_names[] = {"none", "up",        "right", "down",
                                          "left", "barricade", "wait",  NULL};
const char *const difficulty_names[] = {"normal", "easy", "hard", NULL};
const char *const game_phase_names[] = {"ready", "playing", "caught", "won", "lost", NULL};

static const struct {
    int enemy_speed, chase, horn_time; /* per cent of the level's */
    int lives, barricades;             /* more than the level's */
} difficulties[DIFFICULTY_COUNT] = {
    [DIFFICULTY_NORMAL] = {100, 100, 100, 0, 0},
    [DIFFICULTY_EASY] = {80, 75, 150, 2, 2},
    [DIFFICULTY_HARD] = {112, 150, 67, -1, -1},
};

static int at_least(int least, int value)
{
    return value < least ? least : value;
}

static int at_most(int most, int value)
{
    return value > most ? most : value;
}

/* To the nearest tick, but only no time at all is no ticks. */
static int to_ticks(int milliseconds, int percent)
{
    int64_t ticks = ((int64_t)milliseconds * percent * GAME_TICKS_PER_SECOND + 50000) / 100000;
    return at_least(milliseconds > 0, (int)ticks);
}

struct game_rules rules_for_puzzle(const struct level *level)
{
    const int *numbers = level->numbers;
    return (struct game_rules){
        .fox_pace = numbers[LEVEL_SPEED],
        .barricade_time = numbers[LEVEL_BARRICADE_TIME], /* which never runs down */
        .barricades = numbers[LEVEL_BARRICADES],
        .lives = 1,
        .par = numbers[LEVEL_PAR] / 1000,
        .must_pen = numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN,
        .puzzle = true,
        .steps = numbers[LEVEL_STEPS],
    };
}

struct game_rules rules_for(const struct level *level, enum difficulty difficulty)
{
    const int *numbers = level->numbers;

    int percent = at_most(at_least(FASTEST_FAIR_SPEED, numbers[LEVEL_ENEMY_SPEED]),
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
        .barricades =
            barricades ? at_least(1, barricades + difficulties[difficulty].barricades) : 0,
        .lives = at_least(1, numbers[LEVEL_LIVES] + difficulties[difficulty].lives),
        .par = to_ticks(numbers[LEVEL_PAR], 100),
        .bounty = numbers[LEVEL_BOUNTY],
        .must_pen = numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN,
    };
}

int rules_bonus(const struct game *game)
{
    int64_t spare = 2 * (int64_t)game->rules.par - game->state.clock;
    if (game->rules.puzzle)
        spare *= GAME_TICKS_PER_SECOND; /* a move counts as a second */
    return POINTS_WIN + (game->state.lives_lost ? 0 : POINTS_CLEAN_WIN) +
           (spare > 0 ? (int)(spare * POINTS_FOR_A_SECOND / GAME_TICKS_PER_SECOND) : 0);
}

void rules_award(struct game *game, int points)
{
    game->state.score = at_most(MAX_SCORE, game->state.score + points);
}

struct wave game_wave(const struct game *game)
{
    const struct game_rules *rules = &game->rules;
    if (!rules->scatter)
        return (struct wave){0};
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

int game_stars(const struct game *game)
{
    if (game->state.phase != PHASE_WON)
        return 0;
    bool made_par = !game->rules.par || game->state.clock <= game->rules.par;
    return 1 + !game->state.lives_lost + made_par;
}
