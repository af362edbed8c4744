/* The shipped levels are sound and can be won, and the campaign teaches in order and gets harder.
 */
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "replay/playback.h"
#include "solve/bot.h"
#include "solve/review.h"
#include "solve/solver.h"
#include "support/equal.h"
#include "support/playing.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHAPTERS = 4,
    CHAPTER_LENGTH = 6,
    CAMPAIGN_LENGTH = CHAPTERS * CHAPTER_LENGTH,
    LONGEST_HINT = 70,
    SCREEN_WIDTH = 39, /* the tiles that an 80 x 24 terminal shows */
    SCREEN_HEIGHT = 21,
    BOT_GAMES = 12,
    LONGEST_CALM = 10 * GAME_TICKS_PER_SECOND,
};

/* Every shipped level, read once. The campaign comes first. */
static struct level_file **files;
static int file_count;

static int read_levels(void **)
{
    while (shipped_levels[file_count].name)
        file_count++;
    files = memory_new(file_count, sizeof(struct level_file *));
    for (int i = 0; i < file_count; i++)
        files[i] = shipped_read(&shipped_levels[i], LEVEL_NEED_REVIEW);
    return shipped_count("campaign") != CAMPAIGN_LENGTH;
}

static int free_levels(void **)
{
    for (int i = 0; i < file_count; i++)
        level_file_free(files[i]);
    free(files);
    return 0;
}

/* Fails with the level's name, which a bare assertion in a loop would not give. */
static void expect(bool holds, int index, const char *fault)
{
    if (!holds)
        fail_msg("%s: %s", shipped_levels[index].name, fault);
}

static int index_of(const char *name)
{
    const struct shipped_level *shipped = shipped_find(name);
    assert_non_null(shipped);
    return (int)(shipped - shipped_levels);
}

static struct recording *load_from(const char *folder, int index)
{
    struct error error;
    struct phrase name = phrase_format("%s/%s.replay", folder, shipped_levels[index].name);
    return recording_load(source_path(name.text), &error);
}

static struct recording *load_win(int index)
{
    struct recording *win = load_from("tests/wins", index);
    expect(win, index, "no stored win; run scripts/record-wins");
    return win;
}

static bool can_solve(const struct level *level, struct game_options options)
{
    struct error error;
    struct recording *win = solver_solve(level, options, SOLVER_QUICK, &error);
    bool won = win != nullptr;
    recording_free(win);
    return won;
}

static struct game_state play_bot(int index, enum bot_kind kind, int lives)
{
    return trials_bot(files[index]->level, (struct game_options){.seed = 1}, kind, lives);
}

TEST(no_shipped_level_has_a_finding)
{
    for (int i = 0; i < file_count; i++)
        if (files[i]->findings.count)
            expect(false, i, files[i]->findings.items[0].message);
}

TEST(each_stored_replay_wins_the_level_that_is_shipped)
{
    for (int i = 0; i < file_count; i++) {
        struct recording *win = load_win(i);
        expect(level_equal(win->level, files[i]->level), i,
               "it has changed since its win was stored; run scripts/record-wins");
        struct verification verification = playback_verify(win);
        expect(verification.verdict == VERDICT_SAME, i, verification.account.message);
        expect(win->end.phase == PHASE_WON && !verification.lives_lost, i, "not a clean win");
        recording_free(win);
    }
}

TEST(the_solver_wins_each_level_at_each_difficulty)
{
    for (int i = 0; i < file_count; i++) {
        for (int difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
            struct game_options options = {.seed = 2 + (uint64_t)difficulty,
                                           .difficulty = (enum difficulty)difficulty};
            expect(can_solve(files[i]->level, options), i, difficulty_names[difficulty]);
        }
    }
}

TEST(each_par_is_a_little_over_the_stored_win)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        struct recording *win = load_win(i);
        int64_t best = game_milliseconds(win->end.clock), par = win->level->numbers[LEVEL_PAR];
        expect(par >= best * 5 / 4, i, "its par leaves a person no margin");
        expect(par <= best * 2, i, "its par is no challenge");
        recording_free(win);
    }
}

TEST(the_campaign_is_four_chapters_of_named_levels_with_short_hints)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        char *const *texts = files[i]->level->texts;
        expect(texts[LEVEL_NAME] && texts[LEVEL_CHAPTER], i, "no name or no chapter");
        expect(texts[LEVEL_HINT] && strlen(texts[LEVEL_HINT]) <= LONGEST_HINT, i,
               "no hint, or one too long for the screen");
        const char *before = i ? files[i - 1]->level->texts[LEVEL_CHAPTER] : "";
        bool opens = strcmp(texts[LEVEL_CHAPTER], before) != 0;
        expect(opens == (i % CHAPTER_LENGTH == 0), i, "in the wrong chapter");
    }
}

TEST(all_but_four_levels_fit_a_small_terminal)
{
    int large = 0;
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        large += files[i]->level->width > SCREEN_WIDTH || files[i]->level->height > SCREEN_HEIGHT;
    assert_int_equal(large, 4);
}

/* A bit for each mechanic that a level has. */
static unsigned mechanics_of(const struct level *level)
{
    static const enum tile_kind kinds[] = {TILE_MUD,    TILE_WATER, TILE_LEVER,   TILE_KEY,
                                           TILE_PORTAL, TILE_HORN,  TILE_LURCHER, TILE_FLANKER,
                                           TILE_WARDEN, TILE_BALE,  TILE_TRIPWIRE};
    unsigned found = (unsigned)(level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN) << 3 |
                     (unsigned)(level->numbers[LEVEL_BARRICADES] > 0) << 2 |
                     (unsigned)(level->numbers[LEVEL_GATE_TIMER] > 0) << 1 |
                     (unsigned)(level->numbers[LEVEL_MOVES] == 8);
    struct point place;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        found = found << 1 | level_find(level, kinds[i], &place);
    return found;
}

TEST(no_level_brings_in_more_than_one_of_the_fifteen_mechanics)
{
    unsigned known = 0;
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        unsigned here = mechanics_of(files[i]->level);
        expect(__builtin_popcount(here & ~known) <= 1, i, "it has two new mechanics");
        known |= here;
    }
    assert_int_equal(__builtin_popcount(known), 15);
}

/* The events of a stored win's keys, played on a level as far as the first catch. */
static uint32_t events_of(const struct recording *win, const struct level *level)
{
    struct error error;
    struct game *game = game_new(level, win->options, &error);
    uint32_t events = 0;
    for (int tick = 0; tick < win->tick_count && !game->state.lives_lost; tick++) {
        game_tick(game, win->ticks[tick].command);
        events |= game->events;
    }
    game_free(game);
    return events;
}

TEST(the_stored_win_of_a_teaching_level_uses_what_it_teaches)
{
    static const struct {
        const char *name;
        enum game_event event;
    } lessons[] = {
        {"sheepfold", GAME_EVENT_LEVER},    {"five-fields", GAME_EVENT_BARRICADE},
        {"skeleton-key", GAME_EVENT_DOOR},  {"view-halloo", GAME_EVENT_HORN},
        {"the-warren", GAME_EVENT_PORTAL},  {"night-watch", GAME_EVENT_SPOTTED},
        {"pocket-watch", GAME_EVENT_GATES}, {"windfalls", GAME_EVENT_PUSHED},
        {"cobweb", GAME_EVENT_TRIPPED},
    };
    for (size_t i = 0; i < COUNT_OF(lessons); i++) {
        int index = index_of(lessons[i].name);
        struct recording *win = load_win(index);
        expect(HAS(events_of(win, win->level), lessons[i].event), index,
               "it is won without its mechanic");
        recording_free(win);
    }
}

/*
 * That a search finds no win proves nothing, so these two ask only what is certain.
 * `make bench-campaign` and `check --review` do the searching.
 */
TEST(in_ten_levels_the_stored_win_is_caught_once_the_devices_are_taken_away)
{
    static const char *const names[] = {"windfalls",  "sheepfold", "five-fields", "skeleton-key",
                                        "the-warren", "cobweb",    "knot-garden", "maelstrom",
                                        "hourglass",  "the-mask"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int index = index_of(names[i]);
        struct level *bare = trials_without_devices(files[index]->level);
        struct recording *win = load_win(index);
        expect(HAS(events_of(win, bare), GAME_EVENT_CAUGHT), index, "the pack does not stop it");
        recording_free(win);
        level_free(bare);
    }
}

TEST(two_stored_wins_or_more_use_each_way_of_changing_the_maze_and_fail_without_it)
{
    static const struct {
        const char *name;
        enum device device;
    } needs[] = {
        {"windfalls", DEVICE_BALE},        {"wine-cellar", DEVICE_BALE},
        {"cobweb", DEVICE_TRIPWIRE},       {"the-great-oak", DEVICE_TRIPWIRE},
        {"maelstrom", DEVICE_TRIPWIRE},    {"sheepfold", DEVICE_LEVER},
        {"knot-garden", DEVICE_LEVER},     {"hourglass", DEVICE_LEVER},
        {"five-fields", DEVICE_BARRICADE}, {"the-warren", DEVICE_BARRICADE},
    };
    static const enum game_event uses[DEVICE_COUNT] = {[DEVICE_BALE] = GAME_EVENT_PUSHED,
                                                       [DEVICE_TRIPWIRE] = GAME_EVENT_TRIPPED,
                                                       [DEVICE_LEVER] = GAME_EVENT_LEVER,
                                                       [DEVICE_BARRICADE] = GAME_EVENT_BARRICADE};
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        int index = index_of(needs[i].name);
        struct recording *win = load_win(index);
        struct level *without = level_copy(win->level);
        device_remove(without, needs[i].device);
        expect(HAS(events_of(win, win->level), uses[needs[i].device]), index, "it uses no device");
        expect(!HAS(events_of(win, without), GAME_EVENT_WON), index, "it needs no device");
        level_free(without);
        recording_free(win);
    }
}

TEST(each_kind_of_challenge_is_set_by_one_to_three_levels)
{
    int uses[CHALLENGE_COUNT] = {};
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        uses[files[i]->level->numbers[LEVEL_CHALLENGE]]++;
    for (int kind = CHALLENGE_NONE + 1; kind < CHALLENGE_COUNT; kind++)
        assert_in_range(uses[kind], 1, 3);
}

TEST(each_record_is_the_time_of_the_stored_win)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        struct recording *win = load_win(i);
        expect(win->level->numbers[LEVEL_RECORD] == game_milliseconds(win->end.clock), i,
               "its record is not the solver's time");
        recording_free(win);
    }
}

/* Where the solver's win misses the challenge, a run from `hounded play --record` shows it. */
TEST(each_challenge_is_met_by_a_stored_run)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        struct recording *run = load_from("tests/wins/challenges", i);
        run = run ? run : load_win(i);
        expect(level_equal(run->level, files[i]->level) && trials_replay(run).met_challenge, i,
               "no run in tests/wins/challenges shows that its challenge can be met");
        recording_free(run);
    }
}

TEST(no_stored_win_has_a_long_walk_with_the_pack_penned)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        struct recording *win = load_win(i);
        expect(win->level->numbers[LEVEL_BOUNTY], i, "its traps pay nothing");
        expect(trials_replay(win).longest_calm <= LONGEST_CALM, i, "a long walk with no threat");
        recording_free(win);
    }
}

TEST(a_fox_that_hesitates_at_the_start_has_two_seconds)
{
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        expect(play_bot(i, BOT_IDLE, 1).clock >= 2 * GAME_TICKS_PER_SECOND, i, "caught too soon");
}

TEST(the_greedy_bot_wins_the_first_level_and_loses_most)
{
    struct game_state first = play_bot(0, BOT_GREEDY, 1);
    assert_int_equal(first.phase, PHASE_WON);
    assert_true(first.clock <= 20 * GAME_TICKS_PER_SECOND);
    int lost = 0;
    for (int i = 0; i < CAMPAIGN_LENGTH; i++)
        lost += play_bot(i, BOT_GREEDY, INT32_MAX).phase == PHASE_LOST;
    assert_in_range(lost, 18, CAMPAIGN_LENGTH - 1);
}

/* Neighbouring chapters differ by less than so few games can tell; `make bench-campaign` can. */
TEST(the_bot_that_plays_as_a_person_does_wins_less_in_each_chapter_than_two_before)
{
    int wins[CHAPTERS] = {};
    for (int i = 0; i < CAMPAIGN_LENGTH; i++) {
        struct win_rate rate =
            bot_win_rate(files[i]->level, (struct game_options){.seed = 1}, BOT_GAMES, INT64_MAX);
        wins[i / CHAPTER_LENGTH] += rate.wins;
        free(rate.catches.items);
    }
    assert_true(wins[0] > wins[1]);
    for (int chapter = 2; chapter < CHAPTERS; chapter++)
        assert_in_range(wins[chapter], 1, wins[chapter - 2] - 1);
}

TEST_GROUP(read_levels, free_levels)
