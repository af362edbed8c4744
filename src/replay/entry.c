#include "replay/entry.h"

#include "replay/playback.h"

#include <string.h>

/* What differs between two levels that could change a game: "map" or a header key. NULL if none. */
static const char *find_difference(const struct level *one, const struct level *other)
{
    if (one->width != other->width || one->height != other->height ||
        memcmp(one->tiles, other->tiles, (size_t)one->width * (size_t)one->height) != 0)
        return "map";
    for (int number = 0; number < LEVEL_RECORD; number++)
        if (one->numbers[number] != other->numbers[number])
            return header_keys[LEVEL_TEXT_COUNT + number].name;
    return NULL;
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
    usual.options.planner = (struct planner_settings){0};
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
    bool is_chase = !level_is_puzzle(recording->level);
    if (is_chase && options->difficulty == DIFFICULTY_EASY && !terms.allows_easy)
        error_set(refusal, "it was played on easy; '--allow easy' accepts that");
    else if (is_chase && options->turn_based && !terms.allows_turns)
        error_set(refusal, "it was played turn by turn; '--allow turn-based' accepts that");
    else if (!has_usual_enemies(recording))
        error_set(refusal, "its enemies took other routes, under --algo, --heuristic or --moves");
    else if (!holds_today(recording))
        error_set(refusal, "it was played under earlier rules, and goes another way under today's");
    else
        return index;
    return -1;
}
