#include "store/scores.h"

#include "base/text.h"
#include "level/format/read.h"
#include "store/replays.h"
#include "store/seen.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static struct error error;

static struct score win(uint64_t id, int64_t points, int64_t milliseconds, int stars)
{
    return (struct score){{SCORE_LEVEL, id, DIFFICULTY_NORMAL, false},
                          "cellar",
                          .won = true,
                          .points = points,
                          .milliseconds = milliseconds,
                          .stars = stars};
}

/* As a game does that starts, has one result and ends. */
static bool add(struct score result)
{
    struct scores scores = {};
    bool saved = scores_add(&scores, &result, &error);
    scores_free(&scores);
    return saved;
}

static struct scores load(void)
{
    struct scores scores;
    if (!scores_load(&scores, &error))
        fail_msg("%s", error.message);
    return scores;
}

static size_t stored_count(void)
{
    struct scores scores = load();
    size_t count = scores.count;
    scores_free(&scores);
    return count;
}

static int wait_for(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST_WITH(each_measure_keeps_its_own_best, stored_start_afresh, nullptr)
{
    struct score loss = win(1, 950, 10, 0);
    loss.won = false;
    assert_true(add(win(1, 900, 30000, 1)) && add(win(1, 100, 20000, 2)) && add(loss) &&
                add(win(1, 200, 40000, 3)));
    struct scores scores = load();
    assert_int_equal(scores.count, 1);
    assert_int_equal(scores.records[0].points, 950);
    assert_int_equal(scores.records[0].milliseconds, 20000);
    assert_int_equal(scores.records[0].stars, 3);
    scores_free(&scores);
}

TEST_WITH(a_challenge_that_was_met_outlasts_better_wins_that_did_not_meet_it, stored_start_afresh,
          nullptr)
{
    struct score daring = win(1, 100, 40000, 1);
    daring.met_challenge = true;
    assert_true(add(daring) && add(win(1, 900, 20000, 3)) && add(win(2, 900, 20000, 3)));
    struct scores scores = load();
    assert_true(scores.records[0].met_challenge);
    assert_int_equal(scores.records[0].stars, 3);
    assert_false(scores.records[1].met_challenge);
    scores_free(&scores);
}

TEST_WITH(kinds_difficulties_and_paces_are_kept_apart, stored_start_afresh, nullptr)
{
    struct score results[18];
    for (int i = 0; i < 18; i++) {
        results[i] = win(1, i, 1000, 1);
        results[i].key = (struct score_key){i / 6, 1, i % 3, i / 3 % 2};
        assert_true(add(results[i]));
    }
    struct scores scores = load();
    for (int i = 0; i < 18; i++)
        assert_int_equal(scores_find(&scores, results[i].key)->points, i);
    assert_null(scores_find(&scores, win(2, 0, 0, 0).key));
    scores_free(&scores);
}

static uint64_t id_of(const char *text)
{
    struct level_file *file = level_read("x", text, strlen(text), LEVEL_NEED_MAP);
    uint64_t id = score_level_id(file->level);
    level_file_free(file);
    return id;
}

TEST_WITH(a_level_is_known_by_its_tiles_and_rules_alone, stored_start_afresh, nullptr)
{
    uint64_t id = id_of("lives: 2\n#@*#\n#..#\n");
    assert_int_equal(id, UINT64_C(285466326435957));
    assert_int_equal(id, id_of("; note\r\nName: Other\r\nLIVES: 2\r\nmoves: 4\r\n +@*+\r\n |  |"));
    assert_int_not_equal(id, id_of("lives: 2\n#@*#\n#.,#\n"));
    assert_int_not_equal(id, id_of("lives: 2\n#@*##..#\n"));
    assert_int_not_equal(id, id_of("#@*#\n#..#\n"));
}

TEST_WITH(version_1_opens_and_is_written_back_the_same, stored_start_afresh, nullptr)
{
    char *pinned = strdup(text_of_file(source_path("tests/store/fixtures/scores-1")));
    const char *path = stored_file(FOLDER_DATA, "scores", pinned);
    struct scores scores = load();
    assert_int_equal(scores.count, 6);
    const struct score *hard =
        scores_find(&scores, (struct score_key){SCORE_LEVEL, 77, DIFFICULTY_HARD, true});
    assert_int_equal(hard->milliseconds, 61500);
    assert_non_null(scores_standing(&scores, (struct score_key){}, "first-scent").any_win);
    assert_null(scores_standing(&scores, (struct score_key){}, "Café Cellar").any_win);
    assert_true(add(win(77, 1, 99999, 1)));
    assert_string_equal(text_of_file(path), pinned);
    scores_free(&scores);
    free(pinned);
}

TEST_WITH(a_shipped_level_that_is_renamed_counts_under_its_new_name, stored_start_afresh, nullptr)
{
    struct score result = win(1, 1, 1, 1);
    result.shipped = true;
    assert_true(add(result));
    strcpy(result.name, "vault");
    assert_true(add(result));
    struct scores scores = load();
    assert_non_null(scores_standing(&scores, (struct score_key){}, "vault").any_win);
    scores_free(&scores);
}

TEST_WITH(no_name_or_number_makes_a_file_that_will_not_open, stored_start_afresh, nullptr)
{
    struct score result = win(1, -5, -1, 9);
    strcpy(result.name, " a\nb\033[2J\xff");
    assert_true(add(result));
    result = win(2, 0, 0, 0);
    for (int i = 0; i < SCORE_NAME_SIZE; i += 2)
        memcpy(result.name + i, "é", 2); // NOLINT(bugprone-not-null-terminated-result)
    assert_true(add(result));
    struct scores scores = load();
    assert_string_equal(scores.records[0].name, "a?b?[2J?");
    assert_int_equal(scores.records[0].stars, 3);
    assert_int_equal(strlen(scores.records[1].name), SCORE_NAME_SIZE - 2);
    scores_free(&scores);
}

#define GOOD_LINE "level 1 normal real-time 5 900 1 0 own x\n"

#define NEW_LINE "level 9 normal real-time 1 1 1 0 own cellar\n"

TEST_WITH(a_line_that_cannot_be_read_is_reported_and_kept_and_the_rest_is_saved,
          stored_start_afresh, nullptr)
{
    static const char *const cases[][2] = {
        {"level 2 normal real-ti", "scores:3: column 4 (pace)"},
        {"level 2 normal real-time 5", "is missing"},
        {"  <<<<<<< HEAD", "column 1 (kind)"},
        {"level 2 normal real-time 5 900 1 0 own caf\xe9", "not UTF-8"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct phrase start = phrase_format("hounded-scores: 1\n; f\xfcr mich\n%s", cases[i][0]);
        const char *path =
            stored_file(FOLDER_DATA, "scores", phrase_format("%s\n" GOOD_LINE, start.text).text);
        struct scores scores;
        assert_false(scores_load(&scores, &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(scores.count, 1);
        scores_free(&scores);
        assert_true(add(win(9, 1, 1, 1)) && add(win(9, 1, 1, 1)));
        assert_string_equal(text_of_file(path),
                            phrase_format("%s\n" GOOD_LINE NEW_LINE, start.text).text);
    }
}

TEST_WITH(zeros_that_a_crash_left_at_the_end_are_one_more_such_line, stored_start_afresh, nullptr)
{
    setenv("FILE", stored_file(FOLDER_DATA, "scores", "hounded-scores: 1\n" GOOD_LINE), 1);
    assert_int_equal(run_shell("printf '\\0\\0\\0' >>\"$FILE\"").status, 0);
    assert_true(add(win(9, 1, 1, 1)));
    assert_string_equal(run_shell("tr '\\0' 0 <\"$FILE\"").out,
                        "hounded-scores: 1\n000\n" GOOD_LINE NEW_LINE);
}

TEST_WITH(a_file_that_lost_its_version_line_is_given_it_again, stored_start_afresh, nullptr)
{
    const char *path = stored_file(FOLDER_DATA, "scores", GOOD_LINE);
    assert_int_equal(stored_count(), 1);
    assert_true(add(win(9, 1, 1, 1)));
    assert_string_equal(text_of_file(path), "hounded-scores: 1\n" GOOD_LINE NEW_LINE);
}

TEST_WITH(a_file_that_may_be_of_another_format_is_reported_and_never_replaced, stored_start_afresh,
          nullptr)
{
    static const char *const cases[][2] = {
        {"hounded-scores: 2\\n" GOOD_LINE, "from a later Hounded"},
        {"My scores\\n" GOOD_LINE "hounded-scores: 2\\n", "from a later Hounded"},
        {"hounded-scores: x\\n" GOOD_LINE, "version"},
        {"hounded-scores 2\\n" GOOD_LINE, "version"},
        {"\\377\\376h\\0o\\0", "not UTF-8"},
    };
    setenv("FILE", stored_file(FOLDER_DATA, "scores", nullptr), 1);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        setenv("TEXT", cases[i][0], 1);
        assert_int_equal(run_shell("printf \"$TEXT\" >\"$FILE\"").status, 0);
        struct scores scores;
        assert_false(scores_load(&scores, &error));
        assert_contains(error.message, cases[i][1]);
        assert_int_equal(scores.count, 0);
        struct score result = win(9, 1, 1, 1);
        assert_false(scores_add(&scores, &result, &error));
        assert_non_null(scores_find(&scores, result.key));
        assert_int_equal(run_shell("printf \"$TEXT\" | cmp - \"$FILE\"").status, 0);
        scores_free(&scores);
    }
}

TEST_WITH(a_scene_is_marked_as_seen_beside_a_line_that_cannot_be_read, stored_start_afresh, nullptr)
{
    const char *path = stored_file(FOLDER_DATA, "seen", "hounded-seen: 1\r\nhound\r\n\xe9\r\n");
    struct text_list seen;
    assert_false(seen_load(&seen, &error));
    assert_contains(error.message, "seen:3: ");
    assert_true(seen_has(&seen, "hound") && seen_add(&seen, "horn", &error));
    assert_string_equal(text_of_file(path), "hounded-seen: 1\n\xe9\nhound\nhorn\n");
    text_list_clear(&seen);
}

TEST_WITH(a_full_disk_loses_nothing_and_the_next_save_catches_up, stored_start_afresh, nullptr)
{
    assert_true(add(win(1, 1, 1, 1)));
    struct scores scores = load();
    struct score second = win(2, 2, 2, 2), third = win(3, 3, 3, 3);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool replay = replays_keep("x", "too long", &error);
    bool saved = scores_add(&scores, &second, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replay);
    assert_false(saved);
    assert_contains(error.message, "cannot write");
    assert_int_equal(stored_count(), 1);
    assert_true(scores_add(&scores, &third, &error));
    assert_int_equal(stored_count(), 3);
    scores_free(&scores);
}

/* The size limit's signal kills the writer at exactly that byte of the save. */
TEST_WITH(a_kill_in_the_middle_of_a_save_loses_nothing, stored_start_afresh, nullptr)
{
    assert_true(add(win(1, 1, 1, 1)));
    for (rlim_t bytes = 0; bytes < 160; bytes += 16) {
        pid_t child = fork();
        if (!child) {
            signal(SIGXFSZ, SIG_DFL);
            setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes});
            _exit(add(win(2, 2, 2, 2)));
        }
        assert_int_equal(WTERMSIG(wait_for(child)), SIGXFSZ);
        assert_int_equal(stored_count(), 1);
    }
    assert_true(add(win(2, 2, 2, 2)));
    assert_int_equal(stored_count(), 2);
}

TEST_WITH(many_games_at_once_lose_no_score_and_no_replay, stored_start_afresh, nullptr)
{
    enum { GAMES = 8, RUNS = 6 };
    pid_t children[GAMES];
    for (int game = 0; game < GAMES; game++) {
        if ((children[game] = fork()))
            continue;
        bool saved = true;
        for (int run = 0; run < RUNS; run++)
            saved = saved && add(win(game * RUNS + run, 1, 1, 1)) &&
                    replays_keep("../Same Name", "run\n", &error);
        _exit(!saved);
    }
    for (int game = 0; game < GAMES; game++)
        assert_int_equal(wait_for(children[game]), 0);
    assert_int_equal(stored_count(), GAMES * RUNS);
    struct folder_listing replays = folder_list(FOLDER_REPLAYS);
    assert_int_equal(replays.count, GAMES * RUNS);
    assert_contains(replays.entries[0].path, "-same-name.replay");
    assert_string_equal(text_of_file(replays.entries[0].path), "run\n");
    folder_listing_free(&replays);
}

TEST_WITH(with_no_writable_home_the_table_still_works, stored_start_afresh, nullptr)
{
    assert_true(folder_is_writable(FOLDER_REPLAYS, &error));
    setenv("XDG_DATA_HOME", scratch_file("not-a-folder", ""), 1);
    for (int round = 0; round < 2; round++) {
        struct scores scores = load();
        struct score result = win(1, 1, 1, 1);
        assert_false(folder_is_writable(FOLDER_DATA, &error));
        assert_false(replays_keep("x", "", &error));
        assert_false(scores_add(&scores, &result, &error));
        assert_contains(error.message, round ? "HOME" : "not-a-folder");
        assert_int_equal(scores.count, 1);
        scores_free(&scores);
        unsetenv("XDG_DATA_HOME");
        unsetenv("HOME");
    }
}

TEST_WITH(folders_have_the_usual_defaults_and_ignore_relative_paths, stored_start_afresh, nullptr)
{
    setenv("HOME", "/home/fox", 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    setenv("XDG_CONFIG_HOME", "", 1);
    char *config = folder_path(FOLDER_CONFIG, "settings", &error);
    char *levels = folder_path(FOLDER_LEVELS, nullptr, &error);
    assert_string_equal(config, "/home/fox/.config/hounded/settings");
    assert_string_equal(levels, "/home/fox/.local/share/hounded/levels");
    free(config);
    free(levels);
}

TEST_WITH(a_listing_is_sorted_and_leaves_out_what_is_no_level, stored_start_afresh, nullptr)
{
    static const char *const names[] = {"b.maze", "a.b.lay", ".a.swp", "b.maze~", "#b.maze#"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        stored_file(FOLDER_LEVELS, names[i], "");
    assert_int_equal(symlink("nowhere", stored_file(FOLDER_LEVELS, "broken.maze", nullptr)), 0);
    struct folder_listing listing = folder_list(FOLDER_LEVELS);
    assert_int_equal(listing.count, 2);
    assert_string_equal(listing.entries[0].name, "a.b");
    assert_string_equal(listing.entries[1].name, "b");
    folder_listing_free(&listing);
}

TEST(the_quickest_clean_win_is_kept_apart_from_the_quickest_win)
{
    stored_start_afresh(nullptr);
    stored_file(FOLDER_DATA, "scores",
                "hounded-scores: 1\n"
                "level 1 normal real-time 10 5000 3 0 own cellar\n"
                "level 2 normal real-time 10 5000 2 0 own cellar\n"
                "level 3 normal real-time 10 5000 2 0 own cellar\n");
    assert_true(add(win(1, 10, 4000, 2)));
    struct score clean = win(2, 10, 7000, 3);
    clean.clean_milliseconds = 7000;
    assert_true(add(clean));

    struct scores scores;
    assert_true(scores_load(&scores, &error));
    static const int64_t expected[3][2] = {{4000, 5000}, {5000, 7000}, {5000, 0}};
    for (int i = 0; i < 3; i++) {
        assert_int_equal(scores.records[i].milliseconds, expected[i][0]);
        assert_int_equal(scores.records[i].clean_milliseconds, expected[i][1]);
    }
    scores_free(&scores);
}
