#include "ui/modes/campaign.h"

#include <string.h>

struct playlist campaign_playlist(const char *pack)
{
    if (strcmp(pack, "lessons") == 0)
        return (struct playlist){0};
    return campaign_of_pack(pack_shipped(pack, LEVEL_NEED_PLAYER));
}

struct playlist campaign_of_pack(struct pack *pack)
{
    struct playlist list = playlist_of_pack(pack);
    const struct playlist_entry *first = list.entries;
    const struct shipped_level *shipped = first->shipped ? shipped_find(first->file->name) : NULL;
    if (shipped && strcmp(shipped->pack, "campaign") == 0) {
        list.ending = "That was the last level. The pack goes home hungry.";
        list.guided = 2;
    } else if (shipped && strcmp(shipped->pack, "puzzles") == 0) {
        list.ending = "That was the last puzzle. A new one comes every day.";
        list.skips = true;
    }
    return list;
}

struct play_outcome campaign_play(struct play_request request)
{
    struct playlist list = {0};
    if (request.shipped)
        list = campaign_playlist(shipped_find(request.name)->pack);
    int index = 0;
    while (index < list.count && strcmp(list.entries[index].file->name, request.name) != 0)
        index++;
    struct play_outcome outcome =
        index < list.count ? playlist_play(&list, &index, request) : play_run(&request);
    playlist_free(&list);
    return outcome;
}

static struct playlist_progress progress_in(const char *pack, const struct career *career)
{
    struct playlist list = campaign_playlist(pack);
    struct playlist_progress progress = playlist_progress(&list, career);
    playlist_free(&list);
    return progress;
}

static struct mode_entry campaign_entry(const struct career *career)
{
    struct playlist_progress progress = progress_in("campaign", career);
    if (progress.next < 0)
        return (struct mode_entry){"Play", phrase_format("all %d won", progress.count)};
    return (struct mode_entry){progress.next ? "Continue" : "Play",
                               phrase_format("level %d of %d", progress.next + 1, progress.count)};
}

static struct mode_entry puzzles_entry(const struct career *career)
{
    struct playlist_progress progress = progress_in("puzzles", career);
    return (struct mode_entry){"Puzzles",
                               phrase_format("%d of %d solved", progress.won, progress.count)};
}

const struct mode mode_level = {
    .kind = SCORE_LEVEL,
    .keeps_results = true,
    .keyed_by_map = true,
    .may_restart = true,
    .earns_stars = true,
    .entry = campaign_entry,
};

const struct mode mode_puzzle = {
    .kind = SCORE_PUZZLE,
    .keeps_results = true,
    .keyed_by_map = true,
    .may_restart = true,
    .earns_stars = true,
    .entry = puzzles_entry,
};
