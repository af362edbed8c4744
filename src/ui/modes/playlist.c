/* A pack as a sequence to play, with what is special to each shipped one. */
#include "ui/modes/playlist.h"

#include "base/file.h"
#include "ui/modes/introduction.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>
#include <string.h>

/* The last row serves every other pack. A lesson leads nowhere, so lessons have no row. */
static const struct sequence {
    const char *pack;
    const char *ending; /* said after a win that leads to no other level */
    bool skips;         /* a level that was passed over waits until those after it are won */
    bool teaches;       /* its puzzles show each rule, so no scene tells it first */
} sequences[] = {
    {"journey", "That was the end of the path. The pack goes home hungry.", true, true},
    {"campaign", .ending = "That was the last level. The pack goes home hungry."},
    {"puzzles", "That was the last puzzle. A new one comes every day.", .skips = true},
    {.ending = "That was the last level."},
};

enum { GUIDED_CHASES = 2 }; /* so many at the campaign's start show the enemies' routes */

static const struct shipped_level *shipped_of(const struct level_file *file)
{
    return file->path || file->legend ? nullptr : shipped_find(file->name);
}

/* `pack` is a shipped pack's name, or NULL. */
static const struct sequence *sequence_named(const char *pack)
{
    const struct sequence *row = sequences;
    while (row->pack && !(pack && strcmp(pack, row->pack) == 0))
        row++;
    return row;
}

static const struct sequence *sequence_of(const struct pack *pack)
{
    return sequence_named(shipped_of(pack->levels[0].file) ? pack->name : nullptr);
}

bool playlist_is_mixed(const struct pack *pack)
{
    bool has[2] = {false, false};
    for (int i = 0; i < pack->count; i++)
        if (!pack->levels[i].file->findings.errors)
            has[level_is_puzzle(pack->levels[i].file->level)] = true;
    return has[false] && has[true];
}

static enum path_kind path_through(const struct career *career, const struct pack *pack)
{
    return playlist_is_mixed(pack) ? career->ui->settings.path : PATH_BOTH;
}

static bool is_on_path(const struct level_file *file, enum path_kind path)
{
    return !file->findings.errors && !file->level->numbers[LEVEL_OPTIONAL] &&
           path != (level_is_puzzle(file->level) ? PATH_CHASES : PATH_PUZZLES);
}

struct score_standing playlist_standing(const struct career *career, const struct level_file *file)
{
    if (file->findings.errors)
        return (struct score_standing){};
    struct score_key key =
        career_key(career, score_level_kind(file->level), score_level_id(file->level));
    return scores_standing(&career->scores, key, shipped_of(file) ? file->name : nullptr);
}

struct playlist_progress playlist_progress(const struct career *career, const struct pack *pack)
{
    struct playlist_progress progress = {.next = -1};
    int after_last_win = -1;
    enum path_kind path = path_through(career, pack);
    for (int i = 0; i < pack->count; i++) {
        if (!is_on_path(pack->levels[i].file, path))
            continue;
        progress.count++;
        if (playlist_standing(career, pack->levels[i].file).any_win) {
            progress.won++;
            after_last_win = -1;
            continue;
        }
        progress.next = progress.next < 0 ? i : progress.next;
        after_last_win = after_last_win < 0 ? i : after_last_win;
    }
    if (sequence_of(pack)->skips && after_last_win >= 0)
        progress.next = after_last_win;
    return progress;
}

/* The next level on the path; after the last, one that was passed over; or else -1. */
static int find_next(const struct career *career, const struct pack *pack, int index)
{
    enum path_kind path = path_through(career, pack);
    for (int next = index + 1; next < pack->count; next++)
        if (is_on_path(pack->levels[next].file, path))
            return next;
    for (int next = 0; sequence_of(pack)->skips && next < index; next++)
        if (is_on_path(pack->levels[next].file, path) &&
            !playlist_standing(career, pack->levels[next].file).any_win)
            return next;
    return -1;
}

/* Where a level stands. Zeroed, it is in no sequence. */
struct slot {
    const struct sequence *sequence;
    const struct level_file *next; /* NULL after the last */
};

static struct play_outcome play_file(struct play_request request, const struct level_file *file,
                                     const char *name, struct slot at)
{
    request.mode = &modes[score_level_kind(file->level)];
    request.file = file;
    request.level = file->level;
    request.shipped = shipped_of(file) != nullptr;
    request.name = name && !request.shipped ? name : file_base_name(file->name);
    for (int i = 0; i < GUIDED_CHASES; i++)
        request.show_routes |= shipped_of(file) == shipped_at("campaign", i);
    struct phrase next =
        phrase_format("Next %s", at.next ? ruleset_of(at.next->level, false)->noun : "");
    if (at.next)
        request.next = next.text;
    else if (at.sequence)
        request.win_note = at.sequence->ending;
    return play_run(&request);
}

/* The scenes use the usual rules, which only a shipped level is sure to follow. */
static struct play_request introduce(struct career *career, const struct pack *pack, int index)
{
    const struct level_file *file = pack->levels[index].file;
    if (shipped_of(file) && !(sequence_of(pack)->teaches && level_is_puzzle(file->level)))
        introduction_show_new(career, file->level);
    return (struct play_request){.career = career};
}

static bool goes_on(const struct play_outcome *outcome)
{
    return outcome->wants_next && !*outcome->failure.message;
}

/* So that it starts quickly, the rest of a chase's pack is read only on the way there. */
static struct play_outcome play_single(const struct level_file *file, struct play_request request)
{
    const struct shipped_level *shipped = shipped_of(file);
    const struct sequence *sequence = sequence_named(shipped ? shipped->pack : nullptr);
    if (!shipped || !sequence->pack)
        return play_file(request, file, nullptr, (struct slot){});
    if (!sequence->skips) {
        int index = (int)(shipped - shipped_at(sequence->pack, 0));
        const struct shipped_level *following = shipped_at(sequence->pack, index + 1);
        struct level_file *next = following ? shipped_read(following, LEVEL_NEED_MAP) : nullptr;
        struct play_outcome outcome =
            play_file(request, file, nullptr, (struct slot){sequence, next});
        level_file_free(next);
        if (!following || !goes_on(&outcome))
            return outcome;
        shipped = following;
    }
    struct pack *pack = pack_shipped(sequence->pack, LEVEL_NEED_PLAYER);
    int index = pack_find(pack, shipped->name);
    struct play_outcome outcome = playlist_play(
        pack, &index, sequence->skips ? request : introduce(request.career, pack, index));
    pack_free(pack);
    return outcome;
}

struct play_outcome playlist_play(const struct pack *pack, int *index, struct play_request first)
{
    if (pack_is_single(pack))
        return play_single(pack->levels[0].file, first);
    for (struct play_request request = first;;) {
        const struct pack_level *level = &pack->levels[*index];
        int next = find_next(first.career, pack, *index);
        struct slot at = {sequence_of(pack), next < 0 ? nullptr : pack->levels[next].file};
        char *name = text_format("%s/%s", pack->name, level->name);
        struct play_outcome outcome = play_file(request, level->file, name, at);
        free(name);
        if (!at.next || !goes_on(&outcome))
            return outcome;
        *index = next;
        request = introduce(first.career, pack, next);
    }
}

void playlist_play_from_menu(struct career *career, const struct pack *pack, int *index,
                             const struct screen *behind)
{
    const struct level_file *file = pack->levels[*index].file;
    struct error failure = {};
    if (level_file_usable(file, &failure) &&
        (ruleset_of(file->level, false)->is_exact || introduction_ask_pace(career, behind)))
        failure = playlist_play(pack, index, introduce(career, pack, *index)).failure;
    if (*failure.message)
        dialog_message(career->ui, behind, "Cannot play", failure.message);
}
