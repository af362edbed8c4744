/* Files that released versions wrote must open whole. See README.md before changing anything. */
#include "base/file.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "level/format/write.h"
#include "replay/playback.h"
#include "solve/solver.h"
#include "store/drafts.h"
#include "store/scores.h"
#include "store/seen.h"
#include "store/settings.h"
#include "support/editing.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/daily.h"
#include "ui/modes/winnable.h"

#include <glob.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define RELEASE_1_0 "tests/released/1.0/"
#define RELEASE_1_1 "tests/released/1.1/"

static struct error error;

/* The program locks and rewrites what it opens, so it gets a copy. */
static int install_home(void **state, const char *release)
{
    stored_start_afresh(state);
    setenv("RELEASE", source_path(release), 1);
    return run_shell("cp -R \"$RELEASE/config\" \"$XDG_CONFIG_HOME\" &&"
                     "cp -R \"$RELEASE/data\" \"$XDG_DATA_HOME\" &&"
                     "chmod -R u+w \"$XDG_CONFIG_HOME\" \"$XDG_DATA_HOME\"")
        .status;
}

static int home_of_1_0(void **state)
{
    return install_home(state, RELEASE_1_0);
}

static int home_of_1_1(void **state)
{
    return install_home(state, RELEASE_1_1);
}

static glob_t find_files(const char *pattern, size_t count)
{
    glob_t found;
    assert_int_equal(glob(source_path(pattern), 0, nullptr, &found), 0);
    assert_int_equal(found.gl_pathc, count);
    return found;
}

static struct recording *load_replay(const char *path)
{
    struct recording *recording = recording_load(path, &error);
    if (!recording)
        fail_msg("%s", error.message);
    return recording;
}

/* The one replay that matches a pattern. */
static struct recording *find_replay(const char *pattern)
{
    glob_t found = find_files(pattern, 1);
    struct recording *recording = load_replay(found.gl_pathv[0]);
    globfree(&found);
    return recording;
}

TEST(no_file_has_been_written_again)
{
    const char *const releases[][2] = {{RELEASE_1_0, "1383781820 365288\n"},
                                       {RELEASE_1_1, "3443697762 859581\n"}};
    for (size_t i = 0; i < COUNT_OF(releases); i++) {
        setenv("RELEASE", source_path(releases[i][0]), 1);
        assert_string_equal(
            run_shell("cd \"$RELEASE\" && find . -type f | LC_ALL=C sort | xargs cat | cksum").out,
            releases[i][1]);
    }
}

static void assert_replays_verify(const char *pattern, size_t count)
{
    glob_t found = find_files(pattern, count);
    for (size_t i = 0; i < count; i++) {
        struct recording *recording = load_replay(found.gl_pathv[i]);
        struct verification result = playback_verify(recording);
        if (result.verdict != VERDICT_SAME)
            fail_msg("%s: %s", found.gl_pathv[i], result.account.message);
        recording_free(recording);
    }
    globfree(&found);
}

TEST(every_replay_plays_as_it_was_recorded)
{
    assert_replays_verify(RELEASE_1_0 "replays/*", 75);
    assert_replays_verify(RELEASE_1_0 "data/hounded/replays/*", 5);
    assert_replays_verify(RELEASE_1_1 "replays/*/*", 133);
    assert_replays_verify(RELEASE_1_1 "data/hounded/replays/*", 24);
}

TEST(a_run_that_was_judged_wrongly_keeps_its_result)
{
    assert_contains(
        RUN("replay", "--verify",
            source_path(RELEASE_1_1 "replays/portals/pen-won-with-the-hound-loose.replay"))
            .out,
        "verified: won after 4 moves");
    assert_contains(
        RUN("replay", "--verify", source_path(RELEASE_1_1 "replays/portals/pen-win-refused.replay"))
            .out,
        "verified: unfinished after 4 moves");
}

TEST_WITH(settings_keep_every_value, home_of_1_0, nullptr)
{
    struct settings settings;
    assert_true(settings_load(&settings, &error));
    assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
    assert_true(settings.turn_based && settings.ascii);
    assert_int_equal(settings.speed, 80);
    assert_int_equal(settings.theme, THEME_LIGHT);
    assert_string_equal(settings_keys(&settings, "barricade"), "b Space");
    assert_string_equal(settings_keys(&settings, "pause"), "F5 p");
}

static void assert_score(const struct scores *scores, struct score_key key, int points,
                         int milliseconds, int stars)
{
    const struct score *score = scores_find(scores, key);
    assert_non_null(score);
    assert_int_equal(score->points, points);
    assert_int_equal(score->won ? score->milliseconds : 0, milliseconds);
    assert_int_equal(score->stars, stars);
}

TEST_WITH(scores_are_found_by_the_levels_that_earned_them, home_of_1_0, nullptr)
{
    struct level_file *cellar =
        pack_take(pack_open(source_path(RELEASE_1_0 "data/hounded/levels/cellar.maze"), "",
                            LEVEL_NEED_PLAYABLE, &error),
                  0);
    struct recording *win = load_replay(source_path(RELEASE_1_0 "replays/first-scent.replay"));
    struct scores scores;
    assert_true(scores_load(&scores, &error));
    assert_int_equal(scores.count, 4);
    struct score_key own = {SCORE_LEVEL, score_level_id(cellar->level), DIFFICULTY_HARD, false};
    struct score_key shipped = {SCORE_LEVEL, score_level_id(win->level), DIFFICULTY_NORMAL, true};
    assert_score(&scores, own, 1071, 866, 3);
    assert_score(&scores, shipped, 1366, 9366, 3);
    assert_score(&scores, (struct score_key){.kind = SCORE_DAILY, .id = 20270102}, 10, 0, 0);
    assert_score(&scores, (struct score_key){.kind = SCORE_ENDLESS}, 10, 0, 0);
    assert_non_null(scores_standing(&scores, (struct score_key){}, "first-scent").any_win);
    scores_free(&scores);
    recording_free(win);
    level_file_free(cellar);
}

TEST(a_date_gives_the_daily_maze_that_it_gave_then)
{
    struct recording *played = recording_load(
        source_path(RELEASE_1_0 "data/hounded/replays/2027-01-02-155912-daily-2027-01-02.replay"),
        &error);
    struct level *level = winnable_candidate(
        (struct winnable_request){"Daily", 20270102, .difficulty = WINNABLE_DAILY_DIFFICULTY}, 0);
    level->numbers[LEVEL_PAR] = played->level->numbers[LEVEL_PAR];
    assert_int_equal(score_level_id(level), score_level_id(played->level));
    level_free(level);
    recording_free(played);
}

TEST(a_level_reads_back_as_it_was_written)
{
    struct level_file *file =
        pack_take(pack_open(source_path(RELEASE_1_0 "data/hounded/levels/generated.maze"), "",
                            LEVEL_NEED_REVIEW, &error),
                  0);
    assert_int_equal(file->findings.errors, 0);
    char *text = level_write_file(file);
    assert_string_equal(text, file->bytes);
    free(text);
    level_file_free(file);
}

TEST_WITH(a_draft_is_recovered_with_its_edits, home_of_1_0, nullptr)
{
    struct draft *draft = draft_new("first-scent", false);
    struct draft_content content;
    assert_true(draft_recover(draft, &content, &error));
    char *text = span_copy(content.text);
    assert_contains(text, "; One slow hound");
    assert_contains(text, "\n#H......,~.*..*..*#\n");
    assert_contains(text, "\n  #######       ###########\n");
    free(text);
    draft_free(draft);
}

TEST_WITH(the_settings_of_1_1_keep_every_value, home_of_1_1, nullptr)
{
    struct settings settings;
    assert_true(settings_load(&settings, &error));
    assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
    assert_true(settings.turn_based && settings.ascii && settings.small_tiles && settings.still);
    assert_int_equal(settings.speed, 80);
    assert_int_equal(settings.theme, THEME_COLOUR_BLIND);
    assert_string_equal(settings_keys(&settings, "redo"), "F6 y Ctrl-R");
    assert_string_equal(settings_keys(&settings, "hint"), "F7 t");
}

TEST_WITH(scenes_that_were_seen_stay_seen, home_of_1_1, nullptr)
{
    const char *const names[] = {"barricade", "tripwire", "bale",  "horn",   "ground",
                                 "lurcher",   "flanker",  "lever", "portal", "pen"};
    struct text_list seen;
    assert_true(seen_load(&seen, &error));
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_true(seen_has(&seen, names[i]));
    assert_false(seen_has(&seen, "warden"));
    text_list_clear(&seen);
}

TEST_WITH(every_result_is_listed_as_1_1_listed_it, home_of_1_1, nullptr)
{
    struct run run = RUN("scores", "--json");
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, text_of_file(source_path(RELEASE_1_1 "scores.jsonl")));
}

TEST_WITH(packs_keep_their_levels, home_of_1_1, nullptr)
{
    struct run run = run_shell("hounded levels | tail -n 9 | tr -s ' '");
    assert_string_equal(run.err, "");
    assert_string_equal(run.out, "fen pack 2 levels\n"
                                 "fen/reeds level 7 x 3 Reeds\n"
                                 "fen/mere level 8 x 3 Mere\n"
                                 "heath pack 2 levels\n"
                                 "heath/gorse level 7 x 3 Gorse\n"
                                 "heath/tor puzzle 6 x 5 Tor\n"
                                 "moon pack 2 levels\n"
                                 "moon/new-moon level 9 x 5 New Moon\n"
                                 "moon/full-moon puzzle 5 x 5 Full Moon\n");
}

TEST_WITH(levels_of_packs_and_shipped_ones_find_their_results, home_of_1_1, nullptr)
{
    const struct {
        const char *level;
        int points, milliseconds, stars;
        bool met_challenge;
    } results[] = {
        {"first-scent", 1366, 9366, 3, true},  {"mousetrap", 1050, 166, 2, false},
        {"moon/new-moon", 1010, 366, 3, true}, {"moon/full-moon", 1060, 200, 3, false},
        {"fen/reeds", 1098, 1200, 3, false},   {"heath/tor", 1010, 100, 3, false},
    };
    struct scores scores;
    assert_true(scores_load(&scores, &error));
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        const char *text = RUN("convert", results[i].level).out;
        struct level_file *file = pack_take(
            pack_open(scratch_file("level.maze", text), "", LEVEL_NEED_PLAYABLE, &error), 0);
        enum score_kind kind = score_level_kind(file->level);
        struct score_key key = {kind, score_level_id(file->level),
                                kind == SCORE_PUZZLE ? DIFFICULTY_NORMAL : DIFFICULTY_HARD, true};
        assert_score(&scores, key, results[i].points, results[i].milliseconds, results[i].stars);
        assert_int_equal(scores_find(&scores, key)->met_challenge, results[i].met_challenge);
        level_file_free(file);
    }
    scores_free(&scores);
}

/* A draft goes by its level's absolute path, so the copy is made to name the test's own folder. */
static void move_draft(const char *pattern, const char *level)
{
    glob_t found = find_files(pattern, 1);
    char *folder = realpath(stored_file(FOLDER_LEVELS, ".", nullptr), nullptr);
    char *source = text_format("%s/%s", folder, level);
    const char *text = text_of_file(found.gl_pathv[0]), *line = strstr(text, "source: ");
    char *moved =
        text_format("%.*ssource: %s%s", (int)(line - text), text, source, strchr(line, '\n'));
    struct phrase name =
        phrase_format("%016" PRIx64 "%s", hash_bytes(HASH_START, source, strlen(source)),
                      strchr(file_base_name(found.gl_pathv[0]), '-'));
    stored_file(FOLDER_DRAFTS, name.text, moved);
    free(moved);
    free(source);
    free(folder);
    globfree(&found);
}

static void recover_and_save(const char *level)
{
    struct pty *pty = PTY_START("edit", stored_file(FOLDER_LEVELS, level, nullptr));
    pty_wait_for(pty, "Recover");
    pty_send(pty, "y" CONTROL_S);
    pty_wait_for(pty, "Saved");
    pty_send(pty, CONTROL_Q "q");
    assert_int_equal(pty_finish(pty), 0);
}

TEST_WITH(a_draft_of_a_level_in_a_file_is_saved_in_its_place, home_of_1_1, nullptr)
{
    move_draft(RELEASE_1_1 "data/hounded/drafts/37ec*", "moon.maze/full-moon");
    recover_and_save("moon.maze/2");
    char *expected =
        text_format("%s", text_of_file(source_path(RELEASE_1_1 "data/hounded/levels/moon.maze")));
    strstr(expected, "\n#.#.#\n")[3] = '*';
    assert_string_equal(text_of_file(stored_file(FOLDER_LEVELS, "moon.maze", nullptr)), expected);
    free(expected);
}

TEST_WITH(a_draft_of_a_level_in_a_folder_is_saved_in_its_place, home_of_1_1, nullptr)
{
    move_draft(RELEASE_1_1 "data/hounded/drafts/b57c*", "heath/01-gorse.maze");
    recover_and_save("heath/1");
    assert_string_equal(text_of_file(stored_file(FOLDER_LEVELS, "heath/01-gorse.maze", nullptr)),
                        "name: Gorse\nchapter: Uphill\n\n#######\n#@.~*>#\n#######\n");
}

/* From a Tuesday to a Monday. */
static const int week[] = {20261229, 20261230, 20261231, 20270101, 20270102, 20270103, 20270104};

static struct recording *run_of_day(const char *kind, int day)
{
    return find_replay(phrase_format(RELEASE_1_1 "data/hounded/replays/*-%s-%d-%02d-%02d.replay",
                                     kind, day / 10000, day / 100 % 100, day % 100)
                           .text);
}

/* The generator has changed since, but a result belongs to its date, and a replay holds its level.
 */
TEST_WITH(the_daily_puzzles_of_a_week_keep_their_results_their_streak_and_their_replays,
          home_of_1_1, nullptr)
{
    struct scores scores;
    assert_true(scores_load(&scores, &error));
    for (size_t i = 0; i < COUNT_OF(week); i++) {
        struct recording *played = run_of_day("puzzle", week[i]);
        assert_int_equal(playback_verify(played).verdict, VERDICT_SAME);
        assert_int_equal(days_streak(&scores, week[i]), i + 1);
        recording_free(played);
    }
    scores_free(&scores);
}

/* A day's maze is the first candidate that the solver wins. */
TEST(each_day_of_a_week_gives_the_maze_that_it_gave_then)
{
    for (size_t i = 0; i < COUNT_OF(week); i++) {
        struct recording *played = run_of_day("daily", week[i]), *win = nullptr;
        struct winnable_request request = {"Daily", (uint64_t)week[i],
                                           .difficulty = WINNABLE_DAILY_DIFFICULTY};
        for (int refused = 0; !win; refused++) {
            struct level *level = winnable_candidate(request, refused);
            win = solver_solve(level, played->options, SOLVER_QUICK, &error);
            level->numbers[LEVEL_PAR] = played->level->numbers[LEVEL_PAR];
            assert_int_equal(score_level_id(level) == score_level_id(played->level),
                             win != nullptr);
            level_free(level);
        }
        recording_free(win);
        recording_free(played);
    }
}
