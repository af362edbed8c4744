/* What a fox's program is told, and what its answers do. */
#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/meddle.h"
#include "learner/player.h"
#include "level/format/pack.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>

/* Plays until these blank-separated answers run out. */
static struct game *answer(const char *level, const char *answers)
{
    struct game *game = playing_start(level);
    char *command = text_format("printf '%%s\\n' %s", answers);
    struct program *program = program_new(command, 60 * CLOCK_ONE_SECOND);
    struct player *player = player_new(game, program);
    for (enum game_command key; !game_is_over(game) && player_command(player, PROGRAM_TO_THE_END,
                                                                      &key) == PROGRAM_ANSWERED;)
        game_tick(game, key);
    player_free(player);
    program_free(program);
    free(command);
    return game;
}

TEST(each_answer_is_one_step_at_full_speed)
{
    struct game *game = answer("@.,...\n#####>\n", "right right right left");
    assert_fox_at(game, 2, 0);
    assert_int_equal(game->state.tick, 5 + 10 + 5 + 10);
}

TEST(a_blocked_step_is_a_wait_and_is_not_remembered)
{
    struct game *game = answer("@.....\n##.##>\n", "right down wait right right");
    assert_fox_at(game, 3, 0);
    assert_int_equal(game->state.tick, 3 * 5 + 2);
}

TEST(a_barricade_is_dropped_where_the_fox_was_asked_and_the_fox_stays)
{
    struct game *game = answer("@....>\n", "right barricade");
    assert_fox_at(game, 1, 0);
    assert_true(game_barricade_at(game, CELL(game, 1, 0)));
    assert_int_equal(game->state.tick, 5 + 2);
}

TEST(a_portal_carries_the_fox_before_it_is_asked_again)
{
    assert_fox_at(answer("@1#1..>\n", "right right"), 4, 0);
}

TEST(an_answer_to_a_game_that_has_since_been_changed_is_not_played)
{
    struct game *game = playing_start(".@...>\n");
    char *command = text_format("cat '%s'; echo right", scratch_path("go"));
    assert_int_equal(run_shell("mkfifo go").status, 0);
    struct program *program = program_new(command, 60 * CLOCK_ONE_SECOND);
    struct player *player = player_new(game, program);
    enum game_command key;
    assert_int_equal(player_command(player, 0, &key), PROGRAM_THINKING);
    game_move_fox(game, CELL(game, 3, 0));
    run_shell("echo left >go");
    assert_int_equal(player_command(player, PROGRAM_TO_THE_END, &key), PROGRAM_ANSWERED);
    assert_int_equal(key, COMMAND_RIGHT);
    player_free(player);
    program_free(program);
    free(command);
}

/* Applies a question's changes to rows of tiles, and returns how many there were. */
static int apply_changes(const char *question, char *tiles, int width)
{
    int count = 0;
    for (char *at = strstr(question, "\"changes\":[") + strlen("\"changes\":["); *at != ']';
         count++) {
        long x = strtol(at + 1 + (count > 0), &at, 10), y = strtol(at + 1, &at, 10);
        tiles[y * width + x] = at[strlen(",\"")];
        at += strlen(",\"*\"]");
    }
    return count;
}

TEST(the_map_and_its_changes_keep_up_with_every_shipped_level)
{
    int changes = 0;
    struct program *program = program_new("false", CLOCK_ONE_SECOND);
    struct random random = random_start(1, 0);
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++) {
        struct game *game = playing_start(shipped->bytes);
        int width = game->grid->width, size = width * game->grid->height;
        char *tiles = memory_new(size, 1);
        struct player *player = player_new(game, program);
        for (int turn = 0; turn < 150 && !game_is_over(game); turn++) {
            char *question = player_next_question(player);
            const char *map = strstr(question, "\"map\":[\"");
            assert_int_equal(map != nullptr, turn == 0);
            for (int i = 0; map && i < size; i++)
                tiles[i] = map[strlen("\"map\":[\"") + i + i / width * strlen("\",\"")];
            changes += apply_changes(question, tiles, width);
            for (int i = 0; i < size; i++) {
                char tile = game_tile(game, CELL(game, i % width, i / width));
                assert_int_equal(tiles[i], tile ? tile : '#');
            }
            free(question);
            game_tick(game, (enum game_command)(COMMAND_UP + random_below(&random, 6)));
            playing_wait(game, random_below(&random, 12));
        }
        player_free(player);
        free(tiles);
    }
    program_free(program);
    assert_true(changes > 100); /* random play did change the maps */
}

TEST(the_questions_have_the_documented_form)
{
    scratch_file("form.maze", "name: A \"b\"\nrelease: 1\n\n@a1#1A*>\nH#######\n");
    struct run run = run_shell("hounded sim form.maze --ticks 7 --summary --player-command "
                               "'tee asked | while read -r line; do echo right; done'");
    assert_int_equal(run.status, 0);
    assert_string_equal(
        text_of_file(scratch_path("asked")),
        "{\"map\":[\".a1#1A*>\",\".#######\"],\"exits\":[[7,0]],\"width\":8,\"height\":2,"
        "\"moves\":4,\"portals\":[[[2,0],[4,0]]],\"name\":\"A \\\"b\\\"\",\"seed\":1,"
        "\"goal\":\"exit\",\"puzzle\":false,\"steps\":1,\"step_ticks\":5.0000,\"sight\":8,"
        "\"barricade_ticks\":150,\"gate_ticks\":0,\"tick\":0,\"fox\":[0,0],\"heading\":\"right\","
        "\"ways\":[\"right\",\"down\"],\"keys\":\"\",\"lives\":3,\"score\":0,\"barricades\":3,"
        "\"changes\":[],\"gems\":[[6,0]],\"exit_open\":false,\"standing\":[],\"safe_left\":0,"
        "\"horn_left\":0,\"gate_left\":0,\"scatter\":false,\"wave_left\":600,\"enemies\":["
        "{\"at\":[0,1],\"kind\":\"hound\",\"state\":\"chasing\",\"dangerous\":true,"
        "\"step_ticks\":5.8824,\"ready_in\":0}]}\n"
        "{\"tick\":5,\"fox\":[1,0],\"heading\":\"right\",\"ways\":[\"right\",\"left\"],"
        "\"keys\":\"a\",\"lives\":3,\"score\":50,\"barricades\":3,\"changes\":[[1,0,\".\"]],"
        "\"gems\":[[6,0]],\"exit_open\":false,\"standing\":[],\"safe_left\":0,\"horn_left\":0,"
        "\"gate_left\":0,\"scatter\":false,\"wave_left\":595,\"enemies\":[{\"at\":[0,0],"
        "\"kind\":\"hound\",\"state\":\"chasing\",\"dangerous\":true,\"step_ticks\":5.8824,"
        "\"ready_in\":1}]}\n");
}

TEST(the_keys_of_a_puzzles_win_win_it_as_answers)
{
    struct run run = run_shell(
        "for name in $(hounded levels | awk '$2 == \"puzzle\" { print $1 }'); do "
        "hounded check --solve --record win.replay $name >/dev/null; hounded sim $name --summary "
        "--player-command \"awk '/^key:/ { print \\$3 }' win.replay\" | cut -c 1-9; "
        "[ $((count += 1)) -lt 8 ] || break; done | grep -c 'won after'");
    assert_string_equal(run.out, "8\n");
}

TEST(a_fox_that_only_waits_or_walks_into_a_wall_comes_to_an_end)
{
    assert_contains(
        RUN_WITH_INPUT("@.>\n", "sim", "-", "--summary", "--player-command", "yes wait").out,
        "stopped after 18000 ticks");
    struct run run = RUN_WITH_INPUT("mode: puzzle\n\n@.>#H\n", "sim", "-", "--summary",
                                    "--player-command", "yes up");
    assert_contains(run.out, "stopped after 0 ticks");
    assert_contains(run.err, "18000 of the answers could not be played");
    run = RUN_WITH_INPUT("@.>\n", "sim", "-", "--ticks", "7", "--player-command", "yes up");
    assert_contains(run.err, "7 of the answers were steps not in 'ways'");
}
