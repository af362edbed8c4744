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
        level_file_free(list->entries[i].file);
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
    return !file->path && shipped_find(file->name);
}

struct playlist_entry *playlist_add(struct playlist *list, struct level_file *file)
{
    char *name = text_format("%s", wording_level_name(file->level, file->name));
    return append(list, (struct playlist_entry){name, .file = file,
                                                .heading = file->level->texts[LEVEL_CHAPTER],
                                                .shipped = is_shipped(file), .in_sequence = true});
}

struct playlist_entry *playlist_add_path(struct playlist *list, const char *name, const char *path,
                                         const char *heading)
{
    return append(list, (struct playlist_entry){text_format("%s", name), text_format("%s", path),
                                                .heading = heading});
}

bool playlist_read(struct playlist_entry *entry)
{
    if (!entry->file && !entry->problem) {
        struct error error;
        entry->file = level_open(entry->path, LEVEL_NEED_PLAYABLE, &error);
        if (!entry->file || !level_file_usable(entry->file, &error))
            entry->problem = text_format("%s", error.message);
    }
    return !entry->problem;
}

struct score_standing playlist_standing(const struct career *career,
                                        const struct playlist_entry *entry)
{
    if (!entry->file || entry->problem)
        return (struct score_standing){0};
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
        if (!list->entries[i].in_sequence)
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

static void place_in_sequence(const struct playlist *list, int index, struct play_request *request)
{
    if (!list->entries[index].in_sequence)
        return;
    const struct playlist_entry *next = &list->entries[index + 1];
    if (index + 1 < list->count && next->in_sequence)
        request->next = level_is_puzzle(next->file->level) ? "Next puzzle" : "Next level";
    else
        request->win_note = list->ending;
    request->show_routes = index < list->guided;
}

/* The scenes use the usual rules, which only a shipped level is sure to follow. */
static struct play_request introduce(struct career *career, const struct playlist_entry *entry)
{
    if (entry->shipped)
        introduction_show_new(career, entry->file->level);
    return playlist_request(career, entry->file);
}

struct play_outcome playlist_play(const struct playlist *list, int *index,
                                  struct play_request request)
{
    for (;;) {
        place_in_sequence(list, *index, &request);
        struct play_outcome outcome = play_run(&request);
        if (!outcome.wants_next || *outcome.failure.message)
            return outcome;
        request = introduce(request.career, &list->entries[++*index]);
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
