/* Files that released versions wrote must open whole. See README.md before changing anything. */
#include "base/hash.h"
#include "level/format/read.h"
#include "level/format/write.h"
#include "replay/playback.h"
#include "store/drafts.h"
#include "store/scores.h"
#include "store/settings.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/winnable.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define RELEASE "tests/released/1.0/"

static struct error error;

/* The program locks and rewrites what it opens, so it gets a copy. */
static int install_home(void **state)
{
    stored_start_afresh(state);
    setenv("RELEASE", source_path(RELEASE), 1);
    return run_shell("cp -R \"$RELEASE/config\" \"$XDG_CONFIG_HOME\" &&"
                     "cp -R \"$RELEASE/data\" \"$XDG_DATA_HOME\" &&"
                     "chmod -R u+w \"$XDG_CONFIG_HOME\" \"$XDG_DATA_HOME\"")
        .status;
}

static glob_t find_replays(void)
{
    glob_t found;
    assert_int_equal(glob(source_path(RELEASE "replays/*"), 0, NULL, &found), 0);
    assert_int_equal(glob(source_path(RELEASE "data/*/replays/*"), GLOB_APPEND, NULL, &found), 0);
    return found;
}

static struct recording *load_replay(const char *path)
{
    struct recording *recording = recording_load(path, &error);
    if (!recording)
        fail_msg("%s", error.message);
    return recording;
}

TEST(no_replay_has_been_recorded_again)
{
    glob_t found = find_replays();
    uint64_t sum = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *text = text_of_file(found.gl_pathv[i]);
        sum += hash_bytes(HASH_START, text, strlen(text));
    }
    assert_int_equal(sum, UINT64_C(0xeac3286803e29468));
    globfree(&found);
}

TEST(every_replay_plays_as_it_was_recorded)
{
    glob_t found = find_replays();
    for (size_t i = 0; i < found.gl_pathc; i++) {
        struct recording *recording = load_replay(found.gl_pathv[i]);
        struct verification result = playback_verify(recording);
        if (result.verdict != VERDICT_SAME)
            fail_msg("%s: %s", found.gl_pathv[i], result.account.message);
        recording_free(recording);
    }
    globfree(&found);
}

TEST_WITH(settings_keep_every_value, install_home, NULL)
{
    struct settings settings;
    assert_true(settings_load(&settings, &error));
    assert_int_equal(settings.difficulty, DIFFICULTY_HARD);
    assert_true(settings.turn_based && settings.ascii);
    assert_int_equal(settings.speed, 80);
    assert_string_equal(settings.theme, "light");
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

TEST_WITH(scores_are_found_by_the_levels_that_earned_them, install_home, NULL)
{
    struct level_file *cellar = level_open(source_path(RELEASE "data/hounded/levels/cellar.maze"),
                                           LEVEL_NEED_PLAYABLE, &error);
    struct recording *win = load_replay(source_path(RELEASE "replays/first-scent.replay"));
    struct scores scores;
    assert_true(scores_load(&scores, &error));
    assert_int_equal(scores.count, 4);
    struct score_key own = {SCORE_LEVEL, score_level_id(cellar->level), DIFFICULTY_HARD, false};
    struct score_key shipped = {SCORE_LEVEL, score_level_id(win->level), DIFFICULTY_NORMAL, true};
    assert_score(&scores, own, 1071, 866, 3);
    assert_score(&scores, shipped, 1366, 9366, 3);
    assert_score(&scores, (struct score_key){.kind = SCORE_DAILY, .id = 20270102}, 10, 0, 0);
    assert_score(&scores, (struct score_key){.kind = SCORE_ENDLESS}, 10, 0, 0);
    assert_non_null(scores_standing(&scores, (struct score_key){0}, "first-scent").any_win);
    scores_free(&scores);
    recording_free(win);
    level_file_free(cellar);
}

TEST(a_date_gives_the_daily_maze_that_it_gave_then)
{
    struct recording *played = recording_load(
        source_path(RELEASE "data/hounded/replays/2027-01-02-155912-daily-2027-01-02.replay"),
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
    struct level_file *file = level_open(source_path(RELEASE "data/hounded/levels/generated.maze"),
                                         LEVEL_NEED_REVIEW, &error);
    assert_int_equal(file->findings.errors, 0);
    size_t size;
    char *text = level_write_file(file, &size);
    assert_string_equal(text, file->bytes);
    free(text);
    level_file_free(file);
}

TEST_WITH(a_draft_is_recovered_with_its_edits, install_home, NULL)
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
