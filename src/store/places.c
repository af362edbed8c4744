/* A place's text is a replay, with its lists in comments. The draft's base is a checksum. */
#include "store/places.h"

#include "base/hash.h"
#include "replay/playback.h"
#include "store/drafts.h"
#include "store/scores.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

/*
 * It covers the source too, so a file that is given another game's name is refused. It leaves out
 * line endings and the blanks round a line, which a copy between systems may change.
 */
static uint64_t checksum(const struct place *place, struct span text)
{
    const char *source = draft_source(place->draft);
    uint64_t hash = hash_bytes(HASH_START, source, strlen(source));
    struct lines lines = lines_start(text.start, text.size);
    for (struct span line; lines_next(&lines, &line);)
        if ((line = span_trim(line)).size)
            hash = hash_bytes(hash_bytes(hash, line.start, line.size), "\n", 1);
    return hash;
}

static void write_list(FILE *stream, const char *key, const struct int_list *list)
{
    fprintf(stream, "; %s:", key);
    for (size_t i = 0; i < list->count; i++)
        fprintf(stream, " %d", list->items[i]);
    fputc('\n', stream);
}

static bool read_list(struct lines *lines, int most, struct int_list *list)
{
    struct span line, key;
    if (!lines_next(lines, &line) || !span_cut(&line, ':', &key))
        return false;
    for (struct span word; span_next_word(&line, &word);) {
        int64_t number;
        if (!span_to_integer(word, 0, most, &number))
            return false;
        int_list_add(list, (int)number);
    }
    return true;
}

bool place_write(struct place *place, const struct recording *recording, struct error *error)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    write_list(stream, "undone", &place->undone);
    write_list(stream, "restarted", &place->restarted);
    write_list(stream, "carried", &place->carried);
    char *replay = recording_write(recording);
    fputs(replay, stream);
    free(replay);
    buffer_close(&buffer);
    struct span text = {buffer.bytes, buffer.size};
    place->is_stored =
        draft_write(place->draft, (struct draft_content){text, checksum(place, text)}, error);
    free(buffer.bytes);
    return place->is_stored;
}

static bool read_place(struct place *place, struct draft_content content)
{
    struct error error;
    struct lines lines = lines_start(content.text.start, content.text.size);
    if (content.base == checksum(place, content.text) &&
        read_list(&lines, COMMAND_COUNT - 1, &place->undone) &&
        read_list(&lines, COMMAND_COUNT - 1, &place->restarted) &&
        read_list(&lines, INT_MAX, &place->carried))
        place->found = recording_read("place", lines.rest.start, lines.rest.size, &error);
    if (place->found) {
        place->found->options.rules_version = GAME_RULES_VERSION;
        if (playback_verify(place->found).verdict == VERDICT_SAME)
            return true;
    }
    recording_free(place->found);
    place->found = nullptr;
    place->undone.count = place->restarted.count = place->carried.count = 0;
    return false;
}

struct place place_open(const struct level *level, struct game_options options)
{
    const struct ruleset *ruleset = level ? ruleset_of(level, options.turn_based) : nullptr;
    if (ruleset && ruleset->is_exact) { /* a puzzle is the same whatever these settings are */
        options.difficulty = DIFFICULTY_NORMAL;
        options.turn_based = true;
    }
    const struct planner_settings *planner = &options.planner;
    struct phrase source = phrase_format(
        "%" PRIu64 " %s %s %" PRIu64 " %s %s %d %d %s", level ? score_level_id(level) : 0,
        difficulty_names[options.difficulty], recording_mode_names[options.turn_based],
        options.seed, algorithm_names[planner->algorithm], heuristic_names[planner->heuristic],
        planner->weight, planner->moves || !level ? planner->moves : level->numbers[LEVEL_MOVES],
        ties_names[planner->ties]);
    struct place place = {.draft = draft_new_in(FOLDER_PLACES, source.text)};
    struct draft_content content;
    struct error error = {};
    while (!place.is_stored && draft_recover(place.draft, &content, &error)) {
        place.is_stored = read_place(&place, content);
        place.is_damaged |= !place.is_stored;
    }
    place.is_damaged |= *error.message != '\0';
    return place;
}

void place_discard(struct place *place)
{
    draft_discard(place->draft);
    place->is_stored = false;
}

void place_close(struct place *place)
{
    if (place->draft)
        draft_renew(place->draft);
    draft_free(place->draft);
    recording_free(place->found);
    free(place->undone.items);
    free(place->restarted.items);
    free(place->carried.items);
    *place = (struct place){};
}
