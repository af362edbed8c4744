#include "ui/modes/endless.h"

#include "base/clock.h"
#include "base/number.h"
#include "base/text.h"
#include "game/rules.h"
#include "ui/modes/modes.h"
#include "ui/modes/winnable.h"

#include <limits.h>

enum { MAZES_FOR_A_LIFE = 3, MOST_LIVES = 7 };

int endless_difficulty(const struct endless *run)
{
    return clamp(run->mazes + 1, 1, GENERATE_MAX_DIFFICULTY);
}

void endless_carry_lives(const struct endless *run, struct level *level, enum difficulty difficulty)
{
    if (run->mazes == 0)
        return;
    int extra = rules_for(level, difficulty).lives - level->numbers[LEVEL_LIVES];
    level->numbers[LEVEL_LIVES] = clamp(run->lives - extra, 1, INT_MAX);
}

/* Whether winning the next maze gives a life. */
static bool gives_life(const struct endless *run)
{
    return (run->mazes + 1) % MAZES_FOR_A_LIFE == 0;
}

void endless_note_win(struct endless *run, int points, int lives)
{
    run->lives = clamp(lives + gives_life(run), 1, MOST_LIVES);
    run->points += points;
    run->mazes++;
}

static void play(struct career *career)
{
    uint64_t seed = (uint64_t)clock_now();
    for (struct endless run = {0};;) {
        struct phrase name = wording_format("Endless %d", run.mazes + 1);
        struct level *level = winnable_generate(
            career, (struct winnable_request){name.text, seed + run.mazes, endless_difficulty(&run),
                                              .run_at_stake = run.mazes > 0});
        if (!level)
            return;
        endless_carry_lives(&run, level, career_options(career).difficulty);
        struct play_outcome outcome = play_run(&(struct play_request){
            &mode_endless, career, level, "endless", .next = "Next maze",
            .win_note = gives_life(&run) ? "Three more mazes: you gain a life." : NULL,
            .earlier_mazes = run.mazes, .earlier_points = run.points});
        level_free(level);
        if (!outcome.wants_next)
            return;
        endless_note_win(&run, outcome.points, outcome.lives);
    }
}

static struct mode_entry entry(const struct career *career)
{
    const struct score *best = career_best(career, mode_endless.kind, 0);
    struct mode_entry row = {.label = "Endless"};
    if (best && best->mazes > 0)
        row.progress = wording_format("best %d", best->mazes);
    return row;
}

static struct phrase score_label(const struct score *score)
{
    return wording_format("endless: %d maze%s", score->mazes, text_plural(score->mazes));
}

const struct mode mode_endless = {
    .kind = SCORE_ENDLESS,
    .keeps_results = true,
    .is_series = true,
    .play = play,
    .entry = entry,
    .score_label = score_label,
};
