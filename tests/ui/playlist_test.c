/* A player's standing in a list of levels. */
#include "replay/recording.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/playlist.h"

#include <stdio.h>

static struct error error;

TEST(what_was_earned_in_the_first_release_outlasts_a_change_of_map_but_its_time_does_not)
{
    stored_start_afresh(nullptr);
    stored_file(FOLDER_DATA, "scores",
                text_of_file(source_path("tests/released/1.0/data/hounded/scores")));
    struct ui ui = {.settings.turn_based = true};
    struct career career = career_open(&ui, (struct game_options){});
    struct recording *win =
        recording_load(source_path("tests/released/1.0/replays/first-scent.replay"), &error);
    struct pack *pack = pack_shipped("campaign", LEVEL_NEED_PLAYER);
    struct level_file *first = pack->levels[0].file;
    level_free(first->level);
    first->level = level_copy(win->level);
    assert_int_equal(playlist_standing(&career, first).best->milliseconds, 9366);

    level_set(first->level, (struct point){2, 1}, ',');
    assert_null(playlist_standing(&career, first).best);
    assert_int_equal(playlist_standing(&career, first).stars, 3);
    assert_int_equal(playlist_progress(&career, pack).next, 1);

    ui.settings.turn_based = false;
    assert_int_equal(playlist_standing(&career, first).stars, 0);
    assert_int_equal(playlist_progress(&career, pack).next, 1);
    pack_free(pack);
    recording_free(win);
    career_close(&career);
}

static void win(struct career *career, const struct pack *pack, int index)
{
    struct score score = {.shipped = true, .won = true, .stars = 1};
    score.key =
        career_key(career, score_level_kind(pack->levels[index].file->level), (uint64_t)index);
    snprintf(score.name, sizeof score.name, "%s", pack->levels[index].file->name);
    assert_true(scores_add(&career->scores, &score, &error));
}

TEST(the_campaign_waits_at_a_passed_level_and_the_puzzles_come_back_to_it_after_the_last)
{
    stored_start_afresh(nullptr);
    struct ui ui = {};
    struct career career = career_open(&ui, (struct game_options){});
    struct pack *campaign = pack_shipped("campaign", LEVEL_NEED_PLAYER);
    win(&career, campaign, 0);
    win(&career, campaign, 2);
    assert_int_equal(playlist_progress(&career, campaign).next, 1);
    pack_free(campaign);

    struct pack *pack = pack_shipped("puzzles", LEVEL_NEED_PLAYER);
    win(&career, pack, 0);
    win(&career, pack, 2);
    assert_int_equal(playlist_progress(&career, pack).next, 3);
    win(&career, pack, pack->count - 1);
    assert_int_equal(playlist_progress(&career, pack).next, 1);
    for (int i = 0; i < pack->count; i++)
        win(&career, pack, i);
    assert_int_equal(playlist_progress(&career, pack).next, -1);
    assert_int_equal(playlist_progress(&career, pack).won, pack->count);
    pack_free(pack);
    career_close(&career);
}
