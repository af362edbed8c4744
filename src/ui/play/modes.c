#include "ui/play/modes.h"

#include "base/memory.h"
#include "ui/play/play.h"

const struct mode *const modes_by_score_kind[] = {
    [SCORE_LEVEL] = &mode_level,
    [SCORE_DAILY] = &mode_daily,
    [SCORE_ENDLESS] = &mode_endless,
};
_Static_assert(COUNT_OF(modes_by_score_kind) == SCORE_KIND_COUNT, "each kind needs its mode");

const struct mode mode_playtest = {.may_restart = true, .earns_stars = true};

bool playtest_run(struct ui *ui, const struct level *level)
{
    struct career unstored = {ui, .options.seed = PLAY_USUAL_SEED};
    return campaign_play_from_menu(
        (struct play_request){&mode_playtest, &unstored, level, .name = "Playtest"});
}
