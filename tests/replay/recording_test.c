/* Replay files, and playing them back. */
#include "base/memory.h"
#include "base/text.h"
#include "game/snapshot.h"
#include "replay/playback.h"
#include "solve/bot.h"
#include "support/equal.h"
#include "support/playing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct recorder *record(const char *text, struct game_options options, int ticks)
{
    struct error error;
    struct recorder *recorder = recorder_new(playing_level(text), options, &error);
    struct bot *bot = bot_new(recorder->game, BOT_WANDER, 3);
    while (ticks-- > 0)
        recorder_tick(recorder, bot_command(bot));
    bot_free(bot);
    return recorder;
}

/* A short replay's text with the first `old` replaced, for the caller to free. */
static char *altered(const char *old, const char *new)
{
    struct error error;
    struct recorder *recorder = recorder_new(
        playing_level("name: Lane\n@.....*...>\n#########.H\n"), (struct game_options){}, &error);
    for (const char *key = "r...........l...r..."; *key; key++)
        recorder_tick(recorder, playing_command(*key));
    char *text = recording_write(recorder->recording);
    const char *found = strstr(text, old);
    assert_non_null(found);
    char *result = text_format("%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
    free(text);
    recorder_free(recorder);
    return result;
}

/* Takes the text. A replay that cannot be read is unusable, with the cause as its account. */
static struct verification verify_text(char *text)
{
    struct verification result = {.verdict = VERDICT_UNUSABLE};
    struct recording *recording = recording_read("run", text, strlen(text), &result.account);
    if (recording)
        result = playback_verify(recording);
    recording_free(recording);
    free(text);
    return result;
}

TEST(a_saved_run_loads_as_it_was_and_verifies)
{
    struct game_options options = {
        .seed = UINT64_MAX,
        .difficulty = DIFFICULTY_EASY,
        .planner = {ALGORITHM_WEIGHTED, HEURISTIC_OCTILE, .moves = 8, .weight = 2500},
    };
    struct recorder *recorder = record(playing_everything(), options, 700);
    struct error error;
    assert_true(recording_save(recorder->recording, scratch_path("run"), &error));
    struct recording *loaded = recording_load(scratch_path("run"), &error);
    assert_true(level_equal(loaded->level, recorder->game->level));
    assert_int_equal(loaded->options.seed, UINT64_MAX);
    assert_int_equal(loaded->options.planner.weight, 2500);
    assert_int_equal(loaded->tick_count, recorder->game->state.tick);
    struct verification result = playback_verify(loaded);
    assert_int_equal(result.verdict, VERDICT_SAME);
    assert_int_equal(result.lives_lost, recorder->game->state.lives_lost);
    recording_free(loaded);
    recorder_free(recorder);
}

TEST(a_turn_based_run_verifies_after_an_undo)
{
    struct recorder *recorder =
        record("@....\n.###.\n....H\n", (struct game_options){.turn_based = true}, 0);
    for (const char *key = "r....bw....r...."; *key; key++)
        recorder_tick(recorder, playing_command(*key));
    recorder_undo(recorder);
    recorder_tick(recorder, COMMAND_LEFT);
    assert_string_equal(verify_text(recording_write(recorder->recording)).account.message,
                        "verified: unfinished after 12 ticks, time 0.37 s, score 0");
    recorder_free(recorder);
}

TEST(verification_names_the_first_tick_that_differs)
{
    static const struct {
        const char *old, *new;
        int tick;
    } cases[] = {
        {"key: 13 left", "key: 14 left", 13},
        {"key: 17 right", "key: 17 wait", 17},
        {"key: 1 right\n", "", 1},
        {"@.....*", "@.,...*", 6},
        {"difficulty: normal", "difficulty: hard", 1},
        {"score: 0", "score: 9000", 20},
        {"result: playing", "result: won", 20},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct verification result = verify_text(altered(cases[i].old, cases[i].new));
        assert_int_equal(result.verdict, VERDICT_DIFFERS);
        assert_int_equal(result.tick, cases[i].tick);
    }
}

TEST(other_rules_are_blamed_only_if_the_replay_differs)
{
    assert_int_equal(verify_text(altered("rules: 2", "rules: 7")).verdict, VERDICT_SAME);
    struct verification result = verify_text(
        altered("rules: 2\nseed: 0\ndifficulty: normal", "rules: 7\nseed: 0\ndifficulty: easy"));
    assert_contains(result.account.message, "another version of the rules");
}

TEST(a_pen_that_the_first_rules_misjudged_verifies_by_them_but_is_no_entry_for_a_pack)
{
    const char *text = "mode: puzzle\ngoal: pen\nbarricades: 1\n\n"
                       "##########\n#.1#@1>..#\n########.#\n#H.......#\n##########\n";
    struct recorder *recorder =
        record(text, (struct game_options){.rules_version = GAME_RULES_FIRST}, 0);
    for (const char *key = "rblrr"; *key; key++)
        recorder_tick(recorder, playing_command(*key));
    const char *replay = scratch_path("pen.replay");
    struct error error;
    assert_true(recording_save(recorder->recording, replay, &error));
    recorder_free(recorder);
    assert_contains(RUN("replay", "--verify", replay).out, "verified: won after 4 moves");
    assert_contains(RUN("replay", "--verify", "--pack", scratch_file("pen.maze", text), replay).err,
                    "refused: it was played under earlier rules");
}

TEST(the_way_that_a_replay_was_saved_changes_nothing)
{
    static const char *const cases[][2] = {
        {"hounded", "\xef\xbb\xbfhounded"},
        {"hounded", "\n; From a friend.\n  HOUNDED"},
        {"\nseed: 0\n", "\r\nSeed :\t0 \r\n\r\n"},
        {"key: 13 left", "key:\xc2\xa0"
                         "13   Left"},
        {"*...>\n", "*...>  \r\n\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(verify_text(altered(cases[i][0], cases[i][1])).verdict, VERDICT_SAME);
}

TEST(stars_and_hints_are_read_however_their_lines_were_saved)
{
    static const char *const comments[] = {
        "\n; stars: 2\n; hints: 1\nscore:",
        "\r; stars: 2\r; hints: 1\rscore:",
        "\r\n  ;Stars :\t2 \r\n; hints:\u00a01\r\n; stars: 30\r\n; hints: lots\r\nscore:",
    };
    for (size_t i = 0; i < COUNT_OF(comments); i++) {
        struct error error;
        char *text = altered("\nscore:", comments[i]);
        struct recording *recording = recording_read("run", text, strlen(text), &error);
        assert_int_equal(recording->stars, 2);
        assert_int_equal(recording->hints, HINTS_CAPTION);
        recording_free(recording);
        free(text);
    }
}

TEST(a_damaged_replay_is_refused_with_its_line_and_cause)
{
    static const char *const cases[][3] = {
        {"hounded-replay: 1", "#####", "run is not a replay"},
        {"hounded-replay: 1", "hounded-replay: 2", "run:1: this format needs a newer Hounded"},
        {"seed: 0", "seed: -1", "run:3: expected a whole number"},
        {"seed: 0", "seed: 99999999999999999999", "run:3: expected a whole number"},
        {"seed: 0", "seed 0", "run:3: expected 'key: value'"},
        {"seed: 0", "sead: 0", "run:3: a replay has no such line"},
        {"seed: 0", "seed: 0\nseed: 1", "run:4: this may be given only once"},
        {"mode: real-time", "mode: fast", "run:5: unknown name"},
        {"weight: 0", "weight: 2", "run:8: the weight is in thousandths"},
        {"@.....*", "@..Z..*", "run:12:11: error: unknown tile 'Z'"},
        {"@.....*", ".......", "player"},
        {"key: 13 left", "key: 13 jump", "run:16: expected a tick"},
        {"key: 13 left", "key: 2000000000 left", "run:16: expected a tick within 24 hours"},
        {"key: 13 left", "key: 1 left", "run:16: keys must come in the order"},
        {"key: 17 right", "key: 99 right",
         "has 20 ticks, but checks up to tick 20 and keys up to 99"},
        {"check: 16", "check: 17", "do not follow on"},
        {"check: 16", "check: 16 wxyz", "four hexadecimal digits: 'wxyz'"},
        {"ticks: 20", "ticks: 400000", "has 400000 ticks, but checks up to tick 20"},
        {"ticks: 20\n", "", "has no 'ticks:' line; was it cut short?"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct verification result = verify_text(altered(cases[i][0], cases[i][1]));
        assert_int_equal(result.verdict, VERDICT_UNUSABLE);
        assert_contains(result.account.message, cases[i][2]);
    }
    assert_contains(verify_text(text_format("\n")).account.message, "is empty");
    struct error error;
    assert_null(recording_load(scratch_path("missing"), &error));
}

TEST(a_replay_whose_one_tick_could_take_minutes_is_neither_played_nor_recorded)
{
    struct recording recording = {.level = level_new(1024, 1024),
                                  .options.planner.algorithm = ALGORITHM_ASTAR};
    memset(recording.level->tiles, 'H', 1025);
    recording.level->tiles[5000] = '@';
    struct verification result = playback_verify(&recording);
    assert_int_equal(result.verdict, VERDICT_UNUSABLE);
    assert_contains(result.account.message, "1025 enemies on 1048576 cells; the limit");
    struct error error;
    assert_null(recorder_new(recording.level, recording.options, &error));
    assert_string_equal(error.message, result.account.message);
    level_free(recording.level);
}

TEST(seeking_either_way_finds_the_state_of_that_tick)
{
    enum { TICKS = 40000 }; /* enough for the checkpoints to be thinned out */
    struct recorder *recorder = record("@,..\n./=.\n", (struct game_options){}, TICKS);
    const struct recording *recording = recorder->recording;
    struct error error;
    struct playback *playback = playback_new(recording, &error);
    static const int ticks[] = {500, 499, TICKS, 1, 30720, 30721, 120, 120, 39999};
    for (size_t i = 0; i < COUNT_OF(ticks); i++) {
        while (!playback_seek(playback, ticks[i]))
            continue;
        assert_int_equal(playback->game->state.tick, ticks[i]);
        assert_int_equal((uint16_t)game_hash(playback->game), recording->ticks[ticks[i] - 1].check);
    }
    assert_true(playback_seek(playback, -5));
    assert_int_equal(playback->game->state.phase, PHASE_READY);
    assert_true(playback_seek(playback, 2 * TICKS));
    assert_false(playback_step(playback));
    assert_int_equal(playback->first_difference, 0);
    playback_free(playback);
    recorder_free(recorder);
}

TEST(a_run_longer_than_the_limit_keeps_a_true_record_of_its_start)
{
    struct recorder *recorder = record("@\n", (struct game_options){}, 1);
    for (int tick = 0; tick < RECORDING_MAX_TICKS + 10; tick++)
        recorder_tick(recorder, COMMAND_NONE);
    assert_contains(verify_text(recording_write(recorder->recording)).account.message,
                    "verified: unfinished after 2592000 ticks");
    assert_true(recording_is_outrun(recorder->recording, recorder->game));
    recorder_free(recorder);
}

TEST(after_five_hours_a_turn_is_still_undone_and_a_win_recorded)
{
    struct recorder *recorder = record("@*\n", (struct game_options){.turn_based = true}, 0);
    while (recorder->game->state.tick < 5 * 60 * 60 * GAME_TICKS_PER_SECOND ||
           !game_is_waiting(recorder->game))
        recorder_tick(recorder, COMMAND_WAIT);
    assert_true(recorder_undo(recorder));
    recorder_tick(recorder, COMMAND_RIGHT);
    assert_contains(verify_text(recording_write(recorder->recording)).account.message,
                    "verified: won");
    recorder_free(recorder);
}

/* Wardens that look far count as much work, and take little time. */
TEST(a_run_verifies_however_much_work_it_was)
{
    struct level *level = level_new(200, 1);
    for (int x = 0; x < level->width; x++)
        level->tiles[x] = x % 2 ? '#' : 'W';
    level->tiles[0] = '@';
    level->numbers[LEVEL_SIGHT] = 40000;
    struct error error;
    struct recorder *recorder = recorder_new(level, (struct game_options){}, &error);
    while (recorder->game->work < 301000000)
        recorder_tick(recorder, COMMAND_WAIT);
    assert_int_equal(playback_verify(recorder->recording).verdict, VERDICT_SAME);
    recorder_free(recorder);
    level_free(level);
}
