#include "ui/modes/endless.h"

#include "base/clock.h"
#include "base/number.h"
#include "base/text.h"
#include "game/rules.h"
#include "ui/modes/introduction.h"
#include "ui/modes/modes.h"
#include "ui/modes/perk_screen.h"
#include "ui/modes/winnable.h"

#include <limits.h>
#include <stdlib.h>

enum { MAZES_FOR_A_LIFE = 3 };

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
    run->lives = clamp(lives + gives_life(run), 1, ENDLESS_MOST_LIVES);
    run->points += points;
    run->mazes++;
}

void endless_take(struct endless *run, int perk)
{
    run->perks.taken[perk]++;
    run->lives = smaller(run->lives + perk_types[perk].burden, ENDLESS_MOST_LIVES);
}

void endless_furnish(const struct endless *run, struct level *level, struct recipe recipe)
{
    level_generate_traps(level, recipe);
    perks_apply(&run->perks, level, recipe.seed);
}

static void alter(const void *run, struct level *level, struct recipe recipe)
{
    endless_furnish(run, level, recipe);
}

static struct play_outcome play_maze(struct career *career, const struct endless *run,
                                     uint64_t seed)
{
    struct phrase name = phrase_format("Endless %d", run->mazes + 1);
    struct level *level = winnable_generate(
        career, (struct winnable_request){name.text, seed, endless_difficulty(run), run->mazes > 0,
                                          alter, run});
    if (!level)
        return (struct play_outcome){0};
    introduction_show_new(career, level);
    endless_carry_lives(run, level, career_options(career).difficulty);
    struct phrase reward =
        phrase_format("That makes %d mazes, which earns a life%s.", run->mazes + 1,
                      run->lives < ENDLESS_MOST_LIVES ? "" : ", up to seven");
    char *perks = perks_describe(&run->perks), *note = text_format("This run: %s", perks);
    struct play_outcome outcome = play_run(&(struct play_request){
        &mode_endless, career, level, "endless", .next = "Next maze",
        .win_note = gives_life(run) ? reward.text : NULL, .note = *perks ? note : NULL,
        .earlier_mazes = run->mazes, .earlier_points = run->points});
    free(note);
    free(perks);
    level_free(level);
    return outcome;
}

static void play(struct career *career)
{
    if (!introduction_ask_pace(career, NULL))
        return;
    struct endless run = {0};
    for (uint64_t seed = (uint64_t)clock_now();; seed++) {
        struct play_outcome outcome = play_maze(career, &run, seed);
        if (!outcome.wants_next)
            return;
        if (outcome.lost) {
            run = (struct endless){0};
            continue;
        }
        endless_note_win(&run, outcome.points, outcome.lives);
        if (!perk_screen_run(career->ui, &run, seed))
            return;
    }
}

static struct mode_entry entry(const struct career *career)
{
    const struct score *best = career_best(career, mode_endless.kind, 0);
    struct mode_entry row = {.label = "Endless"};
    if (best && best->mazes > 0)
        row.progress = phrase_format("best %d", best->mazes);
    return row;
}

static struct phrase score_label(const struct score *score)
{
    return phrase_format("endless: %d maze%s", score->mazes, text_plural(score->mazes));
}

const struct mode mode_endless = {
    .kind = SCORE_ENDLESS,
    .keeps_results = true,
    .is_series = true,
    .play = play,
    .entry = entry,
    .score_label = score_label,
};
