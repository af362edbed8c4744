/* `hounded sim`, checked from its output alone against the oracle. */
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "replay/playback.h"
#include "support/maps.h"
#include "support/oracle.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ENEMIES = 64 };

/* What has been read so far. */
struct audit {
    const char *rest;
    struct oracle *oracle;
    int ticks, changes, plans, steps, no_routes;
    struct known_enemy {
        int tick; /* of its last plan */
        struct point at;
        double detours[3][3]; /* what going by each cell around would have added to that plan */
    } enemies[MOST_ENEMIES];
};

static bool accept(struct audit *audit, const char *text)
{
    bool found = strncmp(audit->rest, text, strlen(text)) == 0;
    audit->rest += found ? strlen(text) : 0;
    return found;
}

static double number_after(struct audit *audit, const char *text)
{
    assert_true(accept(audit, text));
    if (accept(audit, "null"))
        return ORACLE_NO_ROUTE;
    char *end;
    double number = strtod(audit->rest, &end);
    assert_true(end > audit->rest);
    audit->rest = end;
    return number;
}

static struct point place_after(struct audit *audit, const char *text)
{
    int x = (int)number_after(audit, text);
    return (struct point){x, (int)number_after(audit, ",")};
}

/* What each neighbour adds to the cheapest cost; nothing at all for an enemy with no route. */
static void note_detours(struct audit *audit, struct known_enemy *enemy, struct point target,
                         double cost)
{
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            struct point way[] = {enemy->at, {enemy->at.x + x - 1, enemy->at.y + y - 1}};
            double step = oracle_walk(audit->oracle, way, 2);
            enemy->detours[y][x] = step < 0 ? INFINITY
                                   : cost < 0
                                       ? 0
                                       : step + oracle_cost(audit->oracle, way[1], target) - cost;
        }
    }
}

static void audit_plan(struct audit *audit)
{
    int id = (int)number_after(audit, "{\"id\":");
    assert_in_range(id, 0, MOST_ENEMIES - 1);
    struct known_enemy *enemy = &audit->enemies[id];
    struct point at = place_after(audit, ",\"at\":["),
                 target = place_after(audit, "],\"target\":[");
    double cost = number_after(audit, "],\"cost\":");
    number_after(audit, ",\"expanded\":");
    assert_true(accept(audit, "}"));
    assert_true(oracle_entry_cost(audit->oracle, target) > 0);
    assert_float_equal(cost, oracle_cost(audit->oracle, at, target), 0.005);

    /* A step since its last plan must have been along a cheapest route of that plan. */
    int x = at.x - enemy->at.x, y = at.y - enemy->at.y;
    if (enemy->tick && enemy->tick == audit->ticks - 1 && (x || y) && abs(x) < 2 && abs(y) < 2) {
        assert_true(fabs(enemy->detours[y + 1][x + 1]) < 0.005);
        audit->steps++;
    }
    enemy->tick = audit->ticks;
    enemy->at = at;
    note_detours(audit, enemy, target, cost);
    audit->plans++;
    audit->no_routes += cost < 0;
}

static void audit_tick(struct audit *audit)
{
    assert_int_equal((int)number_after(audit, "{\"tick\":"), ++audit->ticks);
    struct point player = place_after(audit, ",\"player\":[");
    assert_true(accept(audit, "],\"changes\":["));
    while (*audit->rest == '[') {
        struct point place = place_after(audit, "[");
        int cost = (int)number_after(audit, ",");
        assert_int_not_equal(cost, oracle_entry_cost(audit->oracle, place));
        oracle_set_cost(audit->oracle, place, cost);
        audit->changes++;
        assert_true(accept(audit, "]"));
        accept(audit, ",");
    }
    assert_true(oracle_entry_cost(audit->oracle, player) > 0);
    assert_true(accept(audit, "],\"enemies\":["));
    while (*audit->rest == '{') {
        audit_plan(audit);
        accept(audit, ",");
    }
    assert_true(accept(audit, "]}\n"));
}

static struct audit audit_run(const char *header, const char *map, const char *player,
                              const char *algo, const char *ticks)
{
    char *text = text_format("%s%s", header, map);
    const struct level *level = playing_level(text);
    struct run run = RUN_WITH_INPUT(text, "sim", "-", "--json", "--player", player, "--algo", algo,
                                    "--ticks", ticks);
    assert_int_equal(run.status, 0);
    struct audit audit = {.rest = run.out,
                          .oracle = oracle_from_level(level, level->numbers[LEVEL_MOVES])};
    while (*audit.rest)
        audit_tick(&audit);
    oracle_free(audit.oracle);
    free(text);
    return audit;
}

TEST(a_wanderer_among_every_mechanic_agrees_with_the_oracle_on_every_tick)
{
    static const char *const cases[][2] = {
        {"", "incremental"},
        {"moves: 8\ngate-timer: 1.5\n", "incremental"},
        {"", "field"},
        {"moves: 8\n", "astar"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct audit audit =
            audit_run(cases[i][0], playing_everything(), "wander", cases[i][1], "900");
        assert_int_equal(audit.ticks, 900);
        assert_int_equal(audit.plans, 4 * 900 - 14 - 29); /* two are released late */
        assert_true(audit.changes > 10 && audit.steps > 200);
    }
}

TEST(the_other_players_agree_with_the_oracle_too)
{
    assert_true(audit_run("", playing_everything(), "auto", "incremental", "3000").changes > 0);
    assert_true(
        audit_run("gate-timer: 1\n", playing_everything(), "idle", "incremental", "3000").steps >
        0);
}

TEST(a_pack_that_shares_a_search_and_is_often_cut_off_agrees_with_the_oracle)
{
    const char *map = "@./.~.=HHHHHHHHHHHH\n.##.#.#HHHHHHHHHHHH\n..,...#HHHHHHHHHHLF\n";
    struct audit audit = audit_run("release: 0\n", map, "wander", "incremental", "200");
    assert_int_equal(audit.plans, 36 * 200);
    assert_true(audit.no_routes > 0 && audit.no_routes < audit.plans);
}

TEST(the_first_line_has_the_documented_form)
{
    struct run run = RUN_WITH_INPUT("@,.H\n>###\n", "sim", "-", "--player", "idle", "--ticks", "1",
                                    "--json", "--algo", "dijkstra");
    assert_contains(run.out, "{\"tick\":1,\"player\":[0,0],\"changes\":[],\"enemies\":[{\"id\":0,"
                             "\"at\":[3,0],\"target\":[0,0],\"cost\":4,\"expanded\":");
}

static char *wander(const char *seed)
{
    return text_format("%s", RUN_WITH_INPUT(playing_everything(), "sim", "-", "--seed", seed).out);
}

TEST(the_seed_alone_decides_a_run)
{
    char *first = wander("5"), *again = wander("5"), *other = wander("6");
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
    assert_contains(first, "stopped after 1800 ticks");
    free(first);
    free(again);
    free(other);
}

TEST(an_idle_fox_is_caught_until_the_game_is_lost)
{
    struct run run = RUN_WITH_INPUT("@..H>\n", "sim", "-", "--player", "idle");
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "tick 1: fox 0,0 | H0 3,0 > 0,0 cost 3 expanded ");
    assert_contains(run.out, "[caught]\nlost after");
    assert_contains(run.out, "lives lost 3\nincremental: ");
    assert_contains(run.out, "cells expanded in all");
}

TEST(text_shows_the_first_few_of_a_large_pack)
{
    struct run run = RUN_WITH_INPUT("release: 0\n@#HHHHHHHHHH\n", "sim", "-", "--ticks", "1");
    assert_contains(run.out, "H7 9,0 > 0,0 no route expanded 0 | and 2 more");
}

TEST(the_autopilot_wins_and_its_run_can_be_recorded)
{
    struct run run = RUN_WITH_INPUT(playing_everything(), "sim", "-", "--player", "auto",
                                    "--summary", "--record", scratch_path("auto.replay"));
    assert_memory_equal(run.out, "won after", 9);
    struct error error;
    struct recording *recording = recording_load(scratch_path("auto.replay"), &error);
    assert_contains(playback_verify(recording).account.message, "verified: won");
    recording_free(recording);
}

static void assert_refused(struct run run, const char *cause)
{
    assert_int_equal(run.status, 2);
    assert_contains(run.err, cause);
}

TEST(what_cannot_be_done_is_refused_with_its_cause)
{
    assert_refused(RUN_WITH_INPUT("@.H\n", "sim", "-", "--player", "auto"), "win");
    assert_refused(RUN_WITH_INPUT("..H\n", "sim", "-"), "player");
    assert_refused(RUN_WITH_INPUT("@~H\n", "sim", "-", "--algo", "jps"), "jps");
    assert_refused(RUN("sim", "-", "--record", "run"), "--player auto");
    assert_refused(RUN("sim", "-", "--json", "--summary"), "text only");
    assert_refused(RUN_WITH_INPUT("@>\n", "sim", "-", "--player", "auto", "--record",
                                  scratch_path("no/folder")),
                   "cannot");
}

TEST(a_crowded_level_gives_a_replay_that_verifies_or_is_refused_before_it_runs)
{
    char *text = maps_room(1024, 1024);
    memset(text, 'H', 1024);
    memcpy(strchr(text, '\n') + 1, (char[]){'H', '.', '.', '@', '*'}, 5);
    const char *level = scratch_file("crowd.maze", text), *replay = scratch_path("crowd.replay");
    free(text);
    struct run run = RUN("sim", level, "--player=idle", "--algo=astar", "--record", replay);
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "1025 enemies on 1048576 cells; the limit");
    assert_string_equal(run.out, "");
    assert_int_equal(access(replay, F_OK), -1);

    assert_int_equal(RUN("sim", level, "--player=idle", "--ticks=1", "--record", replay).status, 0);
    assert_contains(RUN("replay", "--verify", replay).out, "verified: unfinished after 1 tick,");
}

TEST(a_level_that_fills_a_file_gives_a_replay_that_verifies)
{
    char *text = text_format("name: a%*sz\n@*\n", (int)FILE_LIMIT - 20, "");
    const char *replay = scratch_path("wordy.replay");
    assert_int_equal(
        RUN("sim", scratch_file("wordy.maze", text), "--player=auto", "--record", replay).status,
        0);
    free(text);
    assert_int_equal(RUN("replay", "--verify", replay).status, 0);
}

TEST(a_run_that_outlasts_its_replay_says_so)
{
    const char *replay = scratch_path("long.replay");
    struct run run = RUN_WITH_INPUT("@*", "sim", "-", "--player=idle", "--ticks=2592001",
                                    "--summary", "--record", replay);
    assert_contains(run.err, "holds only the first 2592000 ticks");
    assert_int_equal(RUN("replay", "--verify", replay).status, 0);
}

TEST(verifying_prints_json_on_request)
{
    const char *replay = scratch_path("short.replay");
    assert_int_equal(RUN_WITH_INPUT("@*>", "sim", "-", "--player=auto", "--record", replay).status,
                     0);
    assert_string_equal(
        RUN_WITH_INPUT(text_of_file(replay), "replay", "-", "--verify", "--json").out,
        "{\"verified\":true,\"differs_at\":null,\"ticks\":6,\"won\":true,"
        "\"seconds\":0.200,\"score\":1010,\"file\":\"<stdin>\",\"level\":null,"
        "\"difficulty\":\"normal\",\"turn_based\":false}\n");
    char *text = text_format("%s", text_of_file(replay));
    *strstr(text, "*>") = '.';
    struct run run = RUN_WITH_INPUT(text, "replay", "-", "--verify", "--json");
    free(text);
    assert_int_equal(run.status, 1);
    assert_contains(run.out, "{\"verified\":false,\"differs_at\":1,");
    assert_contains(run.err, "<stdin>: differs at tick 1");
    assert_int_equal(RUN("replay", replay, "--json").status, 2);
}

TEST(a_win_takes_the_time_that_a_score_would_store)
{
    /* 33 steps end on tick 161, which is 5.3666... seconds. */
    const char *level = "@................................>\n";
    assert_contains(RUN_WITH_INPUT(level, "check", "-", "--solve", "--json").out,
                    "\"seconds\":5.366");
    assert_contains(RUN_WITH_INPUT(level, "check", "-", "--solve").out, "won in 5.3 s,");
}

TEST(a_programs_run_is_a_replay_even_if_the_program_fails)
{
    scratch_file("row.maze", "@.*>\n");
    assert_contains(run_shell("hounded sim row.maze --player-command 'yes right' --record a.replay "
                              ">/dev/null && hounded replay --verify a.replay")
                        .out,
                    "verified: won after 11 ticks");
    assert_contains(
        run_shell("hounded sim row.maze --player-command 'echo right' --record a.replay "
                  ">/dev/null || hounded replay --verify a.replay")
            .out,
        "after 5 ticks");
}

#define THREE_LEVELS                                                                               \
    "name: Near\n\n@*>\n\nname: Back\n\n>.@\n\nname: Riddle\nmode: puzzle\n\n@.>#H\n"

TEST(a_pack_or_several_seeds_give_a_table)
{
    assert_string_equal(
        RUN_WITH_INPUT(THREE_LEVELS, "sim", "-", "--ticks", "30", "--player-command", "yes right")
            .out,
        "Seed  Result          Time     Gems  Caught   Score  Stars  Level\n"
        "   1  won           0.20 s      1/1       0    1010      3  near\n"
        "   1  stopped       1.00 s      0/0       0       0      0  back\n"
        "   1  won          2 moves      0/0       0    1000      3  riddle\n"
        "Won 2 of 3 runs, with 6 stars and a score of 2010.\n");
    struct run run = RUN("sim", "first-scent", "campaign/1", "--player", "idle", "--seed", "7",
                         "--seeds", "2", "--json");
    assert_contains(run.out,
                    "{\"level\":\"first-scent\",\"seed\":8,\"result\":\"lost\",\"won\":false,"
                    "\"ticks\":273,\"seconds\":7.100,\"score\":0,\"stars\":0,\"gems\":0,"
                    "\"gems_left\":16,\"lives_lost\":3}\n{\"level\":\"first-scent\",\"seed\":7,");
    assert_int_equal(run.status, 0);
}

TEST(a_table_goes_on_past_a_failure_unless_the_program_has_never_answered)
{
    struct run run = RUN_WITH_INPUT(THREE_LEVELS, "sim", "-", "--json", "--player-command",
                                    "echo right; echo right");
    assert_contains(run.out, "\"level\":\"back\",\"seed\":1,\"result\":\"failed\"");
    assert_contains(run.out, "\"level\":\"riddle\",\"seed\":1,\"result\":\"won\"");
    assert_contains(run.err, "back, seed 1: 'echo right; echo right' ended early");
    assert_int_equal(run.status, 2);
}

TEST(a_program_that_fails_on_the_first_level_is_still_graded_on_the_rest)
{
    /* Only the one that hangs is given a short time, and its later runs may miss that too. */
    static const char *const faults[][2] = {
        {"exit 0", "60"}, {"kill -SEGV $$", "60"}, {"echo sideways", "60"}, {"sleep 60", "0.05"}};
    for (int i = 0; i < 4; i++) {
        char command[200];
        snprintf(command, sizeof command,
                 "read -r line; case $line in *Riddle*) yes right;; *) %s;; esac", faults[i][0]);
        struct run run = RUN_WITH_INPUT(THREE_LEVELS, "sim", "-", "--json", "--player-command",
                                        command, "--answer-time", faults[i][1]);
        assert_contains(run.out, "\"level\":\"back\",\"seed\":1,\"result\":\"failed\"");
        assert_contains(run.out, i < 3 ? "\"riddle\",\"seed\":1,\"result\":\"won\"" : "\"riddle\"");
        assert_int_equal(run.status, 2);
    }
}

TEST(a_trace_has_a_line_for_each_expansion_and_changes_no_plan)
{
    scratch_file("all.maze", playing_everything());
    struct run run = run_shell(
        "hounded sim all.maze --ticks 400 --json >plain; hounded sim all.maze --ticks 400 --json "
        "--trace >traced; grep -v '\"step\"' traced | cmp - plain || exit; grep -c '\"step\"' "
        "traced;"
        "grep -o '\"expanded\":[0-9]*' plain | awk -F : '{ sum += $2 } END { print sum }';"
        "grep -q '\"work\":\"repair\"' traced");
    assert_int_equal(run.status, 0);
    char *rest;
    long lines = strtol(run.out, &rest, 10);
    assert_int_equal(lines, strtol(rest, nullptr, 10));
}

TEST(an_edit_makes_a_repair_whose_numbers_can_be_worked_out_by_hand)
{
    struct run run = RUN_WITH_INPUT("H...@\n####>\n", "sim", "-", "--player", "idle", "--ticks",
                                    "2", "--edit", "2:3,0=~", "--trace");
    assert_contains(run.out,
                    "  tick enemy work     step      cell    parent         g         h         f\n"
                    "     2    H0 repair      1       2,0       1,0      2.00      2.00      4.00\n"
                    "     2    H0 repair      2       3,0       2,0      6.00      1.00      7.00\n"
                    "     2    H0 repair      3       4,0       3,0      7.00      0.00      7.00\n"
                    "tick 2: fox 4,0 | H0 1,0 > 4,0 cost 6 expanded 3");
}

TEST(an_edit_before_the_first_tick_has_a_search_to_spoil)
{
    /* The lesson's own figures. */
    struct run run = RUN("sim", "d-star-lite", "--player", "idle", "--ticks", "1", "--edit",
                         "1:8,3 9:4,6", "--algo", "mtdlite", "--trace");
    assert_contains(run.out, "     0    H0 search     39 ");
    assert_contains(run.out, "tick 0: fox 17,6 | H0 1,6 > 17,6 cost 22 expanded 39\n");
    assert_contains(run.out, "tick 1: fox 17,6 | H0 1,6 > 17,6 cost 26 expanded 42\n");
    assert_contains(run.out, "2 plans, 81 cells");
    assert_contains(run.err, "--edit names tick 9, but the run ended at 1");
}

TEST(options_that_clash_and_bad_edits_are_refused)
{
    static const char *const cases[][2] = {
        {"first-scent --player auto --player-command true", "there is one fox"},
        {"campaign", "a wanderer cannot win or lose"},
        {"campaign --player idle --record r.replay", "--record is for a single run"},
        {"first-scent --player idle --seeds 2 --trace", "--trace is for a single run"},
        {"first-scent --player idle --edit 1:1,2 --record r.replay", "a replay holds only keys"},
        {"first-scent --edit 0:1,2", "not '0:1,2'"},
        {"first-scent --edit '1:1,2 1:99,2'", "not '1:99,2'"},
        {"first-scent --edit 1:1,2=H", "not '1:1,2=H'"},
        {"first-scent --edit 1:1,1 --summary", "cannot change 1,1 before tick 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *command = text_format("hounded sim %s", cases[i][0]);
        struct run run = run_shell(command);
        assert_contains(run.err, cases[i][1]);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, 2);
        free(command);
    }
}

TEST(a_cell_that_d_star_lite_can_no_longer_reach_has_an_infinite_rhs)
{
    struct run run =
        RUN_WITH_INPUT("H....@\n.###.#\n.....>\n", "sim", "-", "--player", "idle", "--ticks", "2",
                       "--edit", "2:3,0=#", "--trace", "--algo", "mtdlite");
    assert_contains(run.out,
                    "3,0         -      3.00      2.00      5.00       inf  [5; 3]  g withdrawn\n");
}
