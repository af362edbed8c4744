#include "ui/play/still_ticks.h"

#include "base/number.h"

static int ticks_to_pay(int debt, int pace)
{
    return debt > 0 ? (debt + pace - 1) / pace : 0;
}

/* Taken at the enemy's quickest: only one that is sent home outruns the level's pace. */
static int enemy_stillness(const struct game *game, const struct enemy *enemy)
{
    if (enemy->state == ENEMY_ASLEEP)
        return enemy->sleep_left - 1;
    return ticks_to_pay(enemy->debt,
                        game->rules.enemy_pace * (enemy->state == ENEMY_RETURNING ? 2 : 1));
}

int still_ticks(const struct game *game)
{
    const struct fox *fox = &game->state.fox;
    int ticks = STILL_MAX_TICKS;
    if (game->state.phase == PHASE_CAUGHT)
        return clamp(game->state.freeze_left - 1, 0, ticks);
    if (fox->running || fox->carried || fox->turn_count > 0)
        ticks = clamp(ticks_to_pay(fox->debt, game->rules.fox_pace), 0, ticks);
    if (game->rules.gate_timer)
        ticks = clamp(game_gate_countdown(game) - 1, 0, ticks);
    for (int i = 0; i < game->enemy_count && ticks > 0; i++)
        ticks = clamp(enemy_stillness(game, &game->enemies[i]), 0, ticks);
    return ticks;
}
