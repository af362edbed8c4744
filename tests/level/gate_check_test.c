/* The warnings about gates, against a search of every position of the real game, turn by turn. */
#include "base/memory.h"
#include "game/snapshot.h"
#include "level/format/write.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 5, HEIGHT = 3, MOST_POSITIONS = 20000, MOVES = 5 };

static struct explored {
    uint64_t key;
    int next[MOVES];
    bool wins;
} positions[MOST_POSITIONS];

static uint64_t key_of(const struct game *game)
{
    const struct game_state *state = &game->state;
    int64_t phase = game->rules.gate_timer ? state->life_clock % (2 * game->rules.gate_timer) : 0;
    uint64_t key = random_mix(state->taken_hash + state->gates_swapped) ^ state->bale_hash;
    key = random_mix(random_mix(key) + (uint64_t)state->fox.cell);
    return random_mix(key + (uint64_t)phase) + (state->phase == PHASE_WON);
}

/* Lists the positions that turn-based play can come to, and whether each still has a win. */
static int explore(const struct level *level)
{
    static const enum game_command moves[MOVES] = {COMMAND_UP, COMMAND_RIGHT, COMMAND_DOWN,
                                                   COMMAND_LEFT, COMMAND_WAIT};
    struct error error;
    struct game *game = game_new(level, (struct game_options){.turn_based = true}, &error);
    size_t size = game_snapshot_size(game);
    static char *snapshots;
    static size_t capacity;
    snapshots = memory_reserve(snapshots, &capacity, MOST_POSITIONS * size, 1);
    game_save(game, snapshots);
    positions[0] = (struct explored){.key = key_of(game)};
    int count = 1;
    for (int from = 0; from < count; from++) {
        for (int move = 0; move < MOVES && !positions[from].wins; move++) {
            game_restore(game, snapshots + from * size);
            for (game_tick(game, moves[move]); !game_is_waiting(game);)
                game_tick(game, COMMAND_NONE);
            int to = 0;
            for (uint64_t key = key_of(game); to < count && positions[to].key != key;)
                to++;
            positions[from].next[move] = to;
            if (to < count)
                continue;
            assert_true(count < MOST_POSITIONS);
            game_save(game, snapshots + to * size);
            positions[count++] = (struct explored){key_of(game), .wins = game_is_over(game)};
        }
    }
    game_free(game);
    for (bool spreads = true; spreads;) {
        spreads = false;
        for (int from = count; from--;)
            for (int move = 0; move < MOVES && !positions[from].wins; move++)
                spreads |= positions[from].wins = positions[positions[from].next[move]].wins;
    }
    return count;
}

static struct level *random_level(struct random *random, const char *ground, const char *things)
{
    struct level *level = level_new(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        level->tiles[i] = ground[random_below(random, (int)strlen(ground))];
    while (*things) {
        char *tile = &level->tiles[random_below(random, WIDTH * HEIGHT)];
        if (strchr(ground, *tile))
            *tile = *things++;
    }
    return level;
}

static bool check_says(const struct level *level, enum level_need need, const char *part)
{
    struct findings findings = {};
    level_check(level, need, &findings);
    bool says = false;
    for (size_t i = 0; i < findings.count; i++)
        says |= strstr(findings.items[i].message, part) != nullptr;
    findings_clear(&findings);
    return says;
}

static void assert_agrees(const struct level *level, bool warns, bool should)
{
    if (warns != should)
        fail_msg("%s warning for:\n%s", warns ? "a false" : "no", level_write(level));
}

TEST(a_lever_is_blamed_just_where_the_fox_can_come_to_have_no_win)
{
    static const char *const grounds[] = {"...###__=/", "..##=___//", "..###__/A", "##_=///."};
    static const char *const things[] = {"@*", "@**", "@*>a", "@>a", "@**>a11"};
    struct random random = random_start(15, 0);
    int sealed = 0, sound = 0, missed = 0;
    for (int round = 0; round < 6000; round++) {
        struct level *level = random_level(&random, grounds[round % 4], things[round % 5]);
        if (!check_says(level, LEVEL_NEED_PLAYABLE, "")) {
            bool is_sealed = false;
            for (int i = explore(level); i--;)
                is_sealed |= !positions[i].wins;
            bool warns = check_says(level, LEVEL_NEED_REVIEW, "seal");
            /* It may miss a lever that lies beyond both an exit and the gems. */
            if (warns || !strstr(things[round % 5], "*>"))
                assert_agrees(level, warns, is_sealed);
            sealed += warns;
            missed += is_sealed && !warns;
            sound += !is_sealed;
        }
        level_free(level);
    }
    assert_true(sealed > 100 && sound > 100 && missed < sealed / 50);
}

TEST(a_timer_is_blamed_just_where_turn_based_play_has_no_win)
{
    static const int speeds[] = {1000, 1250, 1500, 2000, 2500, 3000, 5000, 6000};
    static const int timers[] = {100, 110, 130, 167, 200, 250, 330, 400, 500, 510, 1000};
    struct random random = random_start(16, 0);
    int blamed = 0, sound = 0;
    for (int round = 0; round < 1500; round++) {
        struct level *level = random_level(&random, "...,###==_", round % 2 ? "@*" : "@>/");
        level->numbers[LEVEL_SPEED] = speeds[random_below(&random, COUNT_OF(speeds))];
        level->numbers[LEVEL_GATE_TIMER] = timers[random_below(&random, COUNT_OF(timers))];
        if (!check_says(level, LEVEL_NEED_PLAYABLE, "")) {
            explore(level);
            assert_agrees(level, check_says(level, LEVEL_NEED_REVIEW, "only real-time"),
                          !positions[0].wins);
            blamed += !positions[0].wins;
            sound += positions[0].wins;
        }
        level_free(level);
    }
    assert_true(blamed > 20 && sound > 100);
}

TEST(each_warning_points_at_its_cause)
{
    assert_only_finding("@.*>\n_\n/\n", LEVEL_NEED_REVIEW, "3:1: warning: this lever can seal");
    assert_only_finding("a@_/A*\n", LEVEL_NEED_REVIEW, "for good while it lacks a key");
    assert_only_finding("speed: 1\ngate-timer: 0.5\n\n@.=.*\n", LEVEL_NEED_REVIEW,
                        "4:3: warning: only real-time play can win");
}

TEST(a_lever_is_not_blamed_where_the_fox_may_be_let_out_or_never_get_there)
{
    static const char *const texts[] = {
        "gate-timer: 2\n\n*@_/\n",
        "mode: puzzle\n\n*@_/\n",
        "H^..*@_/\n.#.\n...\n",
        "@*>_/\n",
        "*@$._/\n",
        "*@_/$.\n",
        "*@a_/A\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(levels_findings(texts[i], LEVEL_NEED_REVIEW), "");
}
