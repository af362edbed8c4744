/* Playing a level that was read from a file or shipped, and going on through the campaign. */
#include "ui/play/play.h"

#include "base/file.h"
#include "level/format/shipped.h"
#include "ui/widget/dialog.h"

/* The campaign level after this one, or NULL. */
static const struct shipped_level *level_after(const char *name)
{
    const struct shipped_level *shipped = shipped_find(name);
    return shipped[1].name && shipped[1].group == SHIPPED_CAMPAIGN ? shipped + 1 : NULL;
}

struct play_request campaign_request(struct career *career, const struct level_file *file)
{
    const struct shipped_level *shipped = file->path ? NULL : shipped_find(file->name);
    struct play_request request = {
        &mode_level, career, file->level, file_base_name(file->name), .shipped = shipped != NULL,
        .file = file};
    if (shipped && shipped->group == SHIPPED_CAMPAIGN) {
        if (level_after(shipped->name))
            request.next = "Next level";
        else
            request.win_note = "That was the last level. The pack goes home hungry.";
    }
    return request;
}

struct play_outcome campaign_play(struct play_request request)
{
    struct career *career = request.career;
    struct level_file *file = NULL;
    struct play_outcome outcome;
    while ((outcome = play_run(&request)).wants_next && !*outcome.failure.message) {
        const struct shipped_level *next = level_after(request.name);
        level_file_free(file);
        file = shipped_read(next, LEVEL_NEED_PLAYER);
        request = campaign_request(career, file);
    }
    level_file_free(file);
    return outcome;
}

bool campaign_play_from_menu(struct play_request request)
{
    struct play_outcome outcome = campaign_play(request);
    if (*outcome.failure.message)
        dialog_message(request.career->ui, NULL, "Cannot play", outcome.failure.message);
    return outcome.won;
}

static struct mode_entry entry(const struct career *career)
{
    int won = career_progress(career), count = shipped_count(SHIPPED_CAMPAIGN);
    if (won == count)
        return (struct mode_entry){"Play", wording_format("all %d won", count)};
    return (struct mode_entry){won ? "Continue" : "Play",
                               wording_format("level %d of %d", won + 1, count)};
}

const struct mode mode_level = {
    .kind = SCORE_LEVEL,
    .keeps_results = true,
    .keyed_by_map = true,
    .may_restart = true,
    .earns_stars = true,
    .entry = entry,
};
