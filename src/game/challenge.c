#include "game/challenge.h"

static bool pens_all(const struct game *game)
{
    return game->enemy_count && !game->state.loose;
}

static bool chains_three(const struct game *game)
{
    return game->state.chain >= 3;
}

static bool sends_three_home(const struct game *game)
{
    return game->state.sent_home >= 3;
}

static const struct challenge {
    const char *text;
    bool (*feat)(const struct game *game); /* must hold on some tick; or NULL */
    uint32_t shunned;                      /* events that must never happen */
} challenges[CHALLENGE_COUNT] = {
    [CHALLENGE_PEN_ALL] = {"Pen the whole pack", .feat = pens_all},
    [CHALLENGE_CHAIN] = {"Spring three traps in a chain", .feat = chains_three},
    [CHALLENGE_SEND_HOME] = {"Send three home on one horn", .feat = sends_three_home},
    [CHALLENGE_NO_BARRICADE] = {"Drop no barricade", .shunned = 1U << GAME_EVENT_BARRICADE},
    [CHALLENGE_NO_HORN] = {"Blow no horn", .shunned = 1U << GAME_EVENT_HORN},
    [CHALLENGE_NO_PORTAL] = {"Take no portal", .shunned = 1U << GAME_EVENT_PORTAL},
    [CHALLENGE_UNSEEN] = {"Let no warden see you", .shunned = 1U << GAME_EVENT_SPOTTED},
};

static const struct challenge *challenge_of(const struct level *level)
{
    return &challenges[level->numbers[LEVEL_CHALLENGE]];
}

void challenge_note_tick(struct game *game)
{
    const struct challenge *challenge = challenge_of(game->level);
    game->state.events_so_far |= game->events;
    game->state.feat_done |= !challenge->feat || challenge->feat(game);
}

const char *challenge_text(const struct level *level)
{
    return challenge_of(level)->text;
}

bool game_met_challenge(const struct game *game)
{
    const struct challenge *challenge = challenge_of(game->level);
    return game->state.phase == PHASE_WON && challenge->text && game->state.feat_done &&
           !(game->state.events_so_far & challenge->shunned);
}

bool game_beat_record(const struct game *game)
{
    return game->state.phase == PHASE_WON && !game->rules.puzzle &&
           game_milliseconds(game->state.clock) <= game->level->numbers[LEVEL_RECORD];
}
