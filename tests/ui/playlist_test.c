/* A player's standing in a list of levels. */
#include "replay/recording.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/campaign.h"

#include <stdio.h>

static struct error error;

TEST(what_was_earned_in_the_first_release_outlasts_a_change_of_map_but_its_time_does_not)
{
    stored_start_afresh(NULL);
    stored_file(FOLDER_DATA, "scores",
                text_of_file(source_path("tests/released/1.0/data/hounded/scores")));
    struct ui ui = {.settings.turn_based = true};
    struct career career = career_open(&ui, (struct game_options){0});
    struct recording *win =
        recording_load(source_path("tests/released/1.0/replays/first-scent.replay"), &error);
    struct playlist list = campaign_playlist("campaign");
    struct playlist_entry *first = &list.entries[0];
    level_free(first->file->level);
    first->file->level = level_copy(win->level);
    assert_int_equal(playlist_standing(&career, first).best->milliseconds, 9366);

    level_set(first->file->level, (struct point){2, 1}, ',');
    assert_null(playlist_standing(&career, first).best);
    assert_int_equal(playlist_standing(&career, first).stars, 3);
    assert_int_equal(playlist_progress(&list, &career).next, 1);

    ui.settings.turn_based = false;
    assert_int_equal(playlist_standing(&career, first).stars, 0);
    assert_int_equal(playlist_progress(&list, &career).next, 1);
    playlist_free(&list);
    recording_free(win);
    career_close(&career);
}

static void win(struct career *career, const struct playlist *list, int index)
{
    struct score score = {.shipped = true, .won = true, .stars = 1};
    score.key = career_key(career, SCORE_LEVEL, (uint64_t)index);
    snprintf(score.name, sizeof score.name, "%s", list->entries[index].file->name);
    assert_true(scores_add(&career->scores, &score, &error));
}

TEST(a_list_that_skips_comes_back_to_a_passed_level_only_after_the_last)
{
    stored_start_afresh(NULL);
    struct ui ui = {0};
    struct career career = career_open(&ui, (struct game_options){0});
    struct playlist list = campaign_playlist("campaign");
    win(&career, &list, 0);
    win(&career, &list, 2);
    assert_int_equal(playlist_progress(&list, &career).next, 1);
    list.skips = true;
    assert_int_equal(playlist_progress(&list, &career).next, 3);
    win(&career, &list, list.count - 1);
    assert_int_equal(playlist_progress(&list, &career).next, 1);
    for (int i = 0; i < list.count; i++)
        win(&career, &list, i);
    assert_int_equal(playlist_progress(&list, &career).next, -1);
    assert_int_equal(playlist_progress(&list, &career).won, list.count);
    playlist_free(&list);
    career_close(&career);
}
