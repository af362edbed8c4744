#include "ui/modes/modes.h"

#include "base/memory.h"
#include "ui/widget/dialog.h"

const struct mode *const modes_by_score_kind[] = {
    [SCORE_LEVEL] = &mode_level,
    [SCORE_DAILY] = &mode_daily,
    [SCORE_ENDLESS] = &mode_endless,
    [SCORE_PUZZLE] = &mode_puzzle,
    [SCORE_DAILY_PUZZLE] = &mode_daily_puzzle,
};
_Static_assert(COUNT_OF(modes_by_score_kind) == SCORE_KIND_COUNT, "each kind needs its mode");

static const struct mode mode_playtest = {.may_restart = true, .earns_stars = true};

bool playtest_run(struct ui *ui, const struct level *level)
{
    struct career unstored = {ui, .options.seed = PLAY_USUAL_SEED};
    struct play_outcome outcome =
        play_run(&(struct play_request){&mode_playtest, &unstored, level, .name = "Playtest"});
    if (*outcome.failure.message)
        dialog_message(ui, NULL, "Cannot play", outcome.failure.message);
    return outcome.won;
}
