#include "ui/modes/playlist.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/modes/introduction.h"
#include "ui/widget/dialog.h"

#include <stdlib.h>

void playlist_free(struct playlist *list)
{
    for (int i = 0; i < list->count; i++) {
        free(list->entries[i].name);
        free(list->entries[i].path);
        free(list->entries[i].problem);
        free(list->entries[i].stored_name);
        level_file_free(list->entries[i].file);
        if (list->entries[i].inner)
            playlist_free(list->entries[i].inner);
        free(list->entries[i].inner);
    }
    free(list->entries);
    *list = (struct playlist){0};
}

static struct playlist_entry *append(struct playlist *list, struct playlist_entry entry)
{
    list->entries = memory_reserve(list->entries, &list->capacity, (size_t)list->count + 1,
                                   sizeof *list->entries);
    list->entries[list->count] = entry;
    return &list->entries[list->count++];
}

static bool is_shipped(const struct level_file *file)
{
    return !file->path && !file->legend && shipped_find(file->name);
}

/* The entry takes the file. */
static void set_file(struct playlist_entry *entry, struct level_file *file)
{
    struct error error;
    entry->file = file;
    entry->shipped = is_shipped(file);
    if (!level_file_usable(file, &error))
        entry->problem = text_format("%s", error.message);
    if (file->level && file->level->texts[LEVEL_CHAPTER])
        entry->heading = file->level->texts[LEVEL_CHAPTER];
}

struct playlist playlist_of_pack(struct pack *pack)
{
    struct playlist list = {.ending = "That was the last level."};
    for (int i = 0; i < pack->count; i++) {
        struct playlist_entry *entry =
            append(&list, (struct playlist_entry){text_format("%s", pack_title(pack, i)),
                                                  .in_sequence = true});
        set_file(entry, pack->levels[i].file);
        pack->levels[i].file = NULL;
        if (!entry->shipped)
            entry->stored_name = text_format("%s/%s", pack->name, pack->levels[i].name);
    }
    pack_free(pack);
    return list;
}

void playlist_group(struct playlist *list, int first)
{
    struct playlist_entry *entries = list->entries;
    for (int end = first + 1; end < list->count; end++) {
        int next = end;
        while (next < list->count && strcmp(entries[next].heading, entries[end - 1].heading) != 0)
            next++;
        if (next == list->count)
            continue;
        struct playlist_entry moved = entries[next];
        memmove(&entries[end + 1], &entries[end], (size_t)(next - end) * sizeof moved);
        entries[end] = moved;
    }
}

struct playlist_entry *playlist_add_path(struct playlist *list, const char *name, const char *path,
                                         const char *heading)
{
    return append(list, (struct playlist_entry){text_format("%s", name), text_format("%s", path),
                                                .heading = heading});
}

bool playlist_read(struct playlist_entry *entry)
{
    if (!playlist_is_unread(entry))
        return !entry->problem;
    struct error error;
    struct pack *pack = pack_open(entry->path, "", LEVEL_NEED_PLAYABLE, &error);
    if (!pack) {
        entry->problem = text_format("%s", error.message);
    } else if (pack_is_single(pack)) {
        set_file(entry, pack_take(pack, 0));
    } else {
        entry->inner = memory_new(1, sizeof *entry->inner);
        *entry->inner = playlist_of_pack(pack);
        entry->heading = "Your packs";
    }
    return !entry->problem;
}

struct score_standing playlist_standing(const struct career *career,
                                        const struct playlist_entry *entry)
{
    struct score_standing total = {0};
    for (int i = 0; entry->inner && i < entry->inner->count; i++)
        total.stars += playlist_standing(career, &entry->inner->entries[i]).stars;
    if (!entry->file || entry->problem)
        return total;
    const struct level *level = entry->file->level;
    return scores_standing(&career->scores,
                           career_key(career, score_level_kind(level), score_level_id(level)),
                           entry->shipped ? entry->file->name : NULL);
}

struct playlist_progress playlist_progress(const struct playlist *list, const struct career *career)
{
    struct playlist_progress progress = {.next = -1};
    int after_last_win = -1;
    for (int i = 0; i < list->count; i++) {
        if (!list->entries[i].in_sequence || list->entries[i].problem)
            continue;
        progress.count++;
        if (playlist_standing(career, &list->entries[i]).any_win) {
            progress.won++;
            after_last_win = -1;
            continue;
        }
        progress.next = progress.next < 0 ? i : progress.next;
        after_last_win = after_last_win < 0 ? i : after_last_win;
    }
    if (list->skips && after_last_win >= 0)
        progress.next = after_last_win;
    return progress;
}

struct play_request playlist_request(struct career *career, const struct level_file *file)
{
    return (struct play_request){modes_by_score_kind[score_level_kind(file->level)],
                                 career,
                                 file->level,
                                 file_base_name(file->name),
                                 .shipped = is_shipped(file),
                                 .file = file};
}

struct play_request playlist_entry_request(struct career *career,
                                           const struct playlist_entry *entry)
{
    struct play_request request = playlist_request(career, entry->file);
    if (entry->stored_name)
        request.name = entry->stored_name;
    return request;
}

/* The playable entry that a win leads on to, or -1. */
static int find_next(const struct playlist *list, int index)
{
    while (++index < list->count && list->entries[index].in_sequence)
        if (!list->entries[index].problem)
            return index;
    return -1;
}

static void place_in_sequence(const struct playlist *list, int index, struct play_request *request)
{
    if (!list->entries[index].in_sequence)
        return;
    int next = find_next(list, index);
    if (next >= 0)
        request->next =
            level_is_puzzle(list->entries[next].file->level) ? "Next puzzle" : "Next level";
    else
        request->win_note = list->ending;
    request->show_routes = index < list->guided;
}

/* The scenes use the usual rules, which only a shipped level is sure to follow. */
static struct play_request introduce(struct career *career, const struct playlist_entry *entry)
{
    if (entry->shipped)
        introduction_show_new(career, entry->file->level);
    return playlist_entry_request(career, entry);
}

struct play_outcome playlist_play(const struct playlist *list, int *index,
                                  struct play_request request)
{
    for (;;) {
        place_in_sequence(list, *index, &request);
        struct play_outcome outcome = play_run(&request);
        if (!outcome.wants_next || *outcome.failure.message)
            return outcome;
        *index = find_next(list, *index);
        request = introduce(request.career, &list->entries[*index]);
    }
}

void playlist_play_from_menu(struct playlist *list, int *index, struct career *career,
                             const struct screen *behind)
{
    struct playlist_entry *entry = &list->entries[*index];
    if (!playlist_read(entry)) {
        dialog_message(career->ui, behind, "Cannot play", entry->problem);
        return;
    }
    if (!level_is_puzzle(entry->file->level) && !introduction_ask_pace(career, behind))
        return;
    struct play_outcome outcome = playlist_play(list, index, introduce(career, entry));
    if (*outcome.failure.message)
        dialog_message(career->ui, behind, "Cannot play", outcome.failure.message);
}
