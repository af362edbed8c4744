/* What a run earns: points, stars, and the marks for its level's challenge and record. */
#include "base/number.h"
#include "game/tick.h"

enum {
    POINTS_WIN = 500,
    POINTS_CLEAN_WIN = 500,
    POINTS_FOR_A_SECOND = 10,
    MAX_DOUBLINGS = 3,
    MAX_SCORE = 1000000000,
};

void awards_add(struct game *game, int points)
{
    game->state.score = smaller(MAX_SCORE, game->state.score + points);
}

int awards_add_doubled(struct game *game, int points, int earlier)
{
    points <<= smaller(earlier, MAX_DOUBLINGS);
    awards_add(game, points);
    return points;
}

void awards_add_win(struct game *game)
{
    int64_t spare = 2 * (int64_t)game->rules.par - game->state.clock;
    int ticks = game->ruleset->counts_moves ? 1 : GAME_TICKS_PER_SECOND; /* a move is as a second */
    awards_add(game, POINTS_WIN + (game->state.lives_lost ? 0 : POINTS_CLEAN_WIN) +
                         (spare > 0 ? (int)(spare * POINTS_FOR_A_SECOND / ticks) : 0));
}

int game_stars(const struct game *game)
{
    if (game->state.phase != PHASE_WON)
        return 0;
    bool made_par = !game->rules.par || game->state.clock <= game->rules.par;
    return 1 + !game->state.lives_lost + made_par;
}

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

static bool sends_round(const struct game *game)
{
    return game_happened(game, GAME_EVENT_DETOUR);
}

static bool cuts_off_two(const struct game *game)
{
    return game->regions && game->enemy_count - game->state.loose >= 2;
}

static bool has_enemy_within(const struct game *game, int cells)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (enemy_is_dangerous(&game->enemies[i]) &&
            grid_cells_apart(game->grid, game->enemies[i].cell, game->state.fox.cell) <= cells)
            return true;
    return false;
}

static bool shaves_close(const struct game *game)
{
    return game_happened(game, GAME_EVENT_GEM) && has_enemy_within(game, 1);
}

static bool is_crowded(const struct game *game)
{
    return has_enemy_within(game, 2);
}

static bool stands_still(const struct game *game)
{
    return game->state.phase == PHASE_PLAYING && !game->state.fox.running;
}

static bool swims(const struct game *game)
{
    return tile_kind_of(game_tile(game, game->state.fox.cell)) == TILE_WATER;
}

static bool has_spent_half(const struct game *game)
{
    return 2 * game->state.barricades < game->rules.barricades;
}

static const struct challenge {
    const char *text;
    bool (*feat)(const struct game *game); /* must hold on some tick; or NULL */
    bool (*slip)(const struct game *game); /* in place of a feat: must hold on none */
    uint32_t shunned;                      /* events that must never happen */
} challenges[CHALLENGE_COUNT] = {
    [CHALLENGE_PEN_ALL] = {"Pen the whole pack", .feat = pens_all},
    [CHALLENGE_CHAIN] = {"Spring three traps in a chain", .feat = chains_three},
    [CHALLENGE_SEND_HOME] = {"Send three home on one horn", .feat = sends_three_home},
    [CHALLENGE_NO_BARRICADE] = {"Drop no barricade", .shunned = 1U << GAME_EVENT_BARRICADE},
    [CHALLENGE_NO_HORN] = {"Blow no horn", .shunned = 1U << GAME_EVENT_HORN},
    [CHALLENGE_NO_PORTAL] = {"Take no portal", .shunned = 1U << GAME_EVENT_PORTAL},
    [CHALLENGE_UNSEEN] = {"Let no warden see you", .shunned = 1U << GAME_EVENT_SPOTTED},
    [CHALLENGE_LONG_WAY] = {"Send one the long way round", .feat = sends_round},
    [CHALLENGE_CUT_OFF_TWO] = {"Have two cut off at once", .feat = cuts_off_two},
    [CHALLENGE_CLOSE_SHAVE] = {"Take a gem with one at your heels", .feat = shaves_close},
    [CHALLENGE_KEEP_CLEAR] = {"Let none come within two cells", .slip = is_crowded},
    [CHALLENGE_NON_STOP] = {"Never stand still", .slip = stands_still},
    [CHALLENGE_DRY_FEET] = {"Keep out of the water", .slip = swims},
    [CHALLENGE_THRIFT] = {"Keep half your barricades", .slip = has_spent_half},
};

static const struct challenge *challenge_of(const struct level *level)
{
    return &challenges[level->numbers[LEVEL_CHALLENGE]];
}

void awards_note_tick(struct game *game)
{
    const struct challenge *challenge = challenge_of(game->level);
    game->state.events_so_far |= game->events;
    if (challenge->slip)
        game->state.feat_done =
            (game->state.feat_done || game->state.tick <= 1) && !challenge->slip(game);
    else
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

int64_t game_clean_time(const struct game *game)
{
    bool counts =
        game->state.phase == PHASE_WON && !game->state.lives_lost && !game->ruleset->counts_moves;
    return counts ? game_milliseconds(game->state.clock) : 0;
}

bool game_beats_record(const struct level *level, int64_t clean_time)
{
    return clean_time > 0 && clean_time < level->numbers[LEVEL_RECORD] && !level_is_puzzle(level);
}
