/* The table of modes, and the storing of results, which is tried again until it works. */
#include "ui/play/career.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/folders.h"
#include "store/replays.h"

#include <stdlib.h>
#include <string.h>

#define RUNS_UNSAVED "cannot save scores or replays: "
#define SETTINGS_UNSAVED "cannot save the settings: "

const struct mode modes[SCORE_KIND_COUNT] = {
    [SCORE_LEVEL] = {SCORE_LEVEL, .keyed_by_map = true},
    [SCORE_PUZZLE] = {SCORE_PUZZLE, .keyed_by_map = true},
    [SCORE_DAILY] = {SCORE_DAILY, .label = "daily maze of"},
    [SCORE_DAILY_PUZZLE] = {SCORE_DAILY_PUZZLE, .label = "daily puzzle of"},
    [SCORE_PAST_PUZZLE] = {SCORE_PAST_PUZZLE, .label = "past puzzle of"},
    [SCORE_ENDLESS] = {SCORE_ENDLESS, .is_series = true, .label = "endless"},
};

struct phrase mode_describe(const struct score *score)
{
    const struct mode *mode = &modes[score->key.kind];
    if (mode->is_series)
        return phrase_format("%s: %d maze%s", mode->label, score->mazes, text_plural(score->mazes));
    return mode->label ? wording_day(mode->label, score->key.id) : phrase_format("%s", score->name);
}

bool career_note_outcome(struct career *career, const char *complaint, bool saved,
                         const struct error *cause)
{
    struct ui *ui = career->ui;
    if (!saved)
        error_set(&ui->notice, "%s%s", complaint, cause->message);
    else if (strncmp(ui->notice.message, complaint, strlen(complaint)) == 0)
        ui->notice = (struct error){};
    return saved;
}

static void drop_oldest_replay(struct career *career)
{
    free(career->pending[0].name);
    free(career->pending[0].text);
    memmove(career->pending, career->pending + 1,
            --career->pending_count * sizeof *career->pending);
}

static size_t pending_size(const struct career *career)
{
    size_t size = 0;
    for (size_t i = 0; i < career->pending_count; i++)
        size += strlen(career->pending[i].text);
    return size;
}

static bool save_replays(struct career *career, struct error *error)
{
    while (career->pending_count > 0 &&
           replays_keep(career->pending->name, career->pending->text, error))
        drop_oldest_replay(career);
    /* With no store at all, they must not pile up without end. */
    while (career->pending_count > 1 && pending_size(career) > FILE_LIMIT)
        drop_oldest_replay(career);
    return career->pending_count == 0;
}

static void save_runs(struct career *career, const struct score *new_score)
{
    struct error error;
    bool saved = new_score ? scores_add(&career->scores, new_score, &error)
                           : scores_save(&career->scores, &error);
    saved &= save_replays(career, &error);
    career->runs_unsaved = !career_note_outcome(career, RUNS_UNSAVED, saved, &error);
}

struct career career_open(struct ui *ui, struct game_options options)
{
    struct career career = {ui, true, .options = options, .stored_settings = ui->settings};
    struct error error, unread;
    bool loaded = seen_load(&career.seen, &unread);
    loaded &= scores_load(&career.scores, &unread);
    if (!folder_is_writable(FOLDER_DATA, &error))
        career_note_outcome(&career, RUNS_UNSAVED, false, &error);
    else if (!loaded)
        ui->notice = unread;
    return career;
}

void career_close(struct career *career)
{
    if (career->runs_unsaved)
        save_runs(career, nullptr);
    career_keep_settings(career);
    while (career->pending_count > 0)
        drop_oldest_replay(career);
    free(career->pending);
    scores_free(&career->scores);
    text_list_clear(&career->seen);
}

struct game_options career_options(const struct career *career)
{
    struct game_options options = career->options;
    options.difficulty = career->ui->settings.difficulty;
    options.turn_based = career->ui->settings.turn_based;
    return options;
}

struct score_key career_key(const struct career *career, enum score_kind kind, uint64_t id)
{
    const struct settings *settings = &career->ui->settings;
    if (score_counts_moves(kind))
        return (struct score_key){kind, id, DIFFICULTY_NORMAL, true};
    return (struct score_key){kind, id, settings->difficulty, settings->turn_based};
}

const struct score *career_best(const struct career *career, enum score_kind kind, uint64_t id)
{
    return scores_find(&career->scores, career_key(career, kind, id));
}

void career_keep(struct career *career, const char *name, const struct score *score,
                 const struct recording *recording)
{
    career->pending = memory_reserve(career->pending, &career->pending_capacity,
                                     career->pending_count + 1, sizeof *career->pending);
    struct pending_replay *replay = &career->pending[career->pending_count++];
    replay->name = text_format("%s", name);
    struct recording noted = *recording;
    noted.stars =
        score && recording->end.phase == PHASE_WON ? score->stars : RECORDING_STARS_UNSAID;
    replay->text = recording_write(&noted);
    save_runs(career, score);
}

bool career_keep_settings(struct career *career)
{
    struct error error;
    bool saved = settings_save(&career->stored_settings, &career->ui->settings, &error);
    if (saved)
        career->stored_settings = career->ui->settings;
    return career_note_outcome(career, SETTINGS_UNSAVED, saved, &error);
}
