/* Judges a replay: whether it goes as it was recorded, and whether it is a fair entry for a pack.
 */
#include "game/snapshot.h"
#include "replay/playback.h"

#include <string.h>

static bool ends_as_recorded(const struct game *game, const struct recorded_end *end)
{
    return game->state.phase == end->phase && game->state.score == end->score &&
           game->state.clock == end->clock && game_hash(game) == end->hash;
}

struct verification playback_judge(const struct playback *playback)
{
    const struct recording *recording = playback->recording;
    const struct game *game = playback->game;
    const char *excuse = recording->options.rules_version <= GAME_RULES_VERSION
                             ? ""
                             : "; it was recorded under another version of the rules";
    const char *outcome = game_is_over(game) ? game_phase_names[game->state.phase] : "unfinished";
    struct phrase time = ruleset_time(game->ruleset, game->state.clock);
    bool counts_moves = game->ruleset->counts_moves;
    struct verification result = {VERDICT_DIFFERS, .lives_lost = game->state.lives_lost};
    if (playback->first_difference) {
        result.tick = playback->first_difference;
        error_set(&result.account, "differs at tick %d of %d%s", result.tick, recording->tick_count,
                  excuse);
    } else if (!ends_as_recorded(game, &recording->end)) {
        struct phrase when = counts_moves ? phrase_format("move %d", (int)game->state.clock) : time;
        result.tick = recording->tick_count;
        error_set(&result.account,
                  "differs at tick %d, the last: it ends %s at %s with a score of %d, which is "
                  "not the end that it records%s",
                  result.tick, outcome, when.text, game->state.score, excuse);
    } else if (counts_moves) {
        result.verdict = VERDICT_SAME;
        error_set(&result.account, "verified: %s after %s", outcome, time.text);
    } else {
        result.verdict = VERDICT_SAME;
        error_set(&result.account, "verified: %s after %d tick%s, time %s, score %d", outcome,
                  recording->tick_count, text_plural(recording->tick_count), time.text,
                  game->state.score);
    }
    return result;
}

struct verification playback_verify(const struct recording *recording)
{
    struct verification result = {.verdict = VERDICT_UNUSABLE};
    struct playback *playback = playback_new(recording, &result.account);
    if (!playback)
        return result;
    while (playback_step(playback) && !playback->first_difference)
        continue;
    result = playback_judge(playback);
    playback_free(playback);
    return result;
}

/* What differs between two levels that could change a game: "map" or a header key. NULL if none. */
static const char *find_difference(const struct level *one, const struct level *other)
{
    if (one->width != other->width || one->height != other->height ||
        memcmp(one->tiles, other->tiles, (size_t)one->width * (size_t)one->height) != 0)
        return "map";
    for (int number = 0; number < LEVEL_RECORD; number++)
        if (one->numbers[number] != other->numbers[number])
            return header_keys[LEVEL_TEXT_COUNT + number].name;
    return nullptr;
}

static int find_level(const struct level *played, const struct pack *pack, struct error *refusal)
{
    const char *title = played->texts[LEVEL_NAME];
    int found = -1;
    error_set(refusal, "its level is not in %.200s", pack->name);
    for (int i = 0; i < pack->count; i++) {
        const struct level_file *file = pack->levels[i].file;
        if (file->findings.errors)
            continue;
        const char *difference = find_difference(played, file->level);
        bool is_namesake = title && strcmp(title, pack_title(pack, i)) == 0;
        if (!difference && (found < 0 || is_namesake))
            found = i;
        else if (difference && (is_namesake || strcmp(difference, "map") != 0))
            error_set(refusal, "its level is altered: the %s differs from that of %.200s/%.200s",
                      difference, pack->name, pack->levels[i].name);
    }
    return found;
}

/* Another planner is fair if the usual one gives the very same game. */
static bool has_usual_enemies(const struct recording *recording)
{
    struct planner_settings planner = recording->options.planner;
    if (planner.algorithm == ALGORITHM_INCREMENTAL && planner.heuristic == HEURISTIC_AUTO &&
        (!planner.moves || planner.moves == recording->level->numbers[LEVEL_MOVES]))
        return true;
    struct recording usual = *recording;
    usual.options.planner = (struct planner_settings){};
    return playback_verify(&usual).verdict == VERDICT_SAME;
}

/* So are earlier rules, if today's do. */
static bool holds_today(const struct recording *recording)
{
    if (recording->options.rules_version == GAME_RULES_VERSION)
        return true;
    struct recording today = *recording;
    today.options.rules_version = GAME_RULES_VERSION;
    return playback_verify(&today).verdict == playback_verify(recording).verdict;
}

int entry_judge(const struct recording *recording, const struct pack *pack,
                struct entry_terms terms, struct error *refusal)
{
    int index = find_level(recording->level, pack, refusal);
    if (index < 0)
        return -1;
    const struct game_options *options = &recording->options;
    bool has_choices = !ruleset_of(recording->level, options->turn_based)->is_exact;
    if (has_choices && options->difficulty == DIFFICULTY_EASY && !terms.allows_easy)
        error_set(refusal, "it was played on easy; '--allow easy' accepts that");
    else if (has_choices && options->turn_based && !terms.allows_turns)
        error_set(refusal, "it was played turn by turn; '--allow turn-based' accepts that");
    else if (!has_usual_enemies(recording))
        error_set(refusal, "its enemies took other routes, under --algo, --heuristic or --moves");
    else if (!holds_today(recording))
        error_set(refusal, "it was played under earlier rules, and goes another way under today's");
    else
        return index;
    return -1;
}
