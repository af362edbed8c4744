#include "ui/play/endless.h"

#include "base/number.h"
#include "game/rules.h"
#include "level/generate/generate.h"

#include <limits.h>

enum { MAZES_FOR_A_LIFE = 3, MOST_LIVES = 7 };

int endless_difficulty(const struct endless *run)
{
    return clamp(run->mazes + 1, 1, GENERATE_MAX_DIFFICULTY);
}

void endless_carry_lives(const struct endless *run, struct level *level, enum difficulty difficulty)
{
    if (run->mazes == 0)
        return;
    int extra = rules_for(level, difficulty).lives - level->numbers[LEVEL_LIVES];
    level->numbers[LEVEL_LIVES] = clamp(run->lives - extra, 1, INT_MAX);
}

bool endless_gives_life(const struct endless *run)
{
    return (run->mazes + 1) % MAZES_FOR_A_LIFE == 0;
}

void endless_note_win(struct endless *run, int points, int lives)
{
    run->lives = clamp(lives + endless_gives_life(run), 1, MOST_LIVES);
    run->points += points;
    run->mazes++;
}
