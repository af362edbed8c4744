#include "ui/play/career.h"

#include "level/format/shipped.h"
#include "store/folders.h"
#include "store/replays.h"

#include <stdlib.h>

static void say_unsaved(struct ui *ui, const struct error *cause)
{
    error_set(&ui->notice, "cannot save scores or replays: %s", cause->message);
}

struct career career_open(struct ui *ui, struct game_options options)
{
    struct career career = {ui, .options = options};
    struct error error, unread;
    bool loaded = scores_load(&career.scores, &unread);
    if (!folder_is_writable(FOLDER_DATA, &error))
        say_unsaved(ui, &error);
    else if (!loaded)
        ui->notice = unread;
    return career;
}

void career_close(struct career *career)
{
    scores_free(&career->scores);
}

struct game_options career_options(const struct career *career)
{
    struct game_options options = career->options;
    options.difficulty = career->ui->settings.difficulty;
    options.turn_based = career->ui->settings.turn_based;
    return options;
}

const struct score *career_best(const struct career *career, enum score_kind kind, uint64_t id)
{
    const struct settings *settings = &career->ui->settings;
    return scores_find(&career->scores,
                       (struct score_key){kind, id, settings->difficulty, settings->turn_based});
}

void career_keep(struct career *career, const struct score *score,
                 const struct recording *recording)
{
    size_t size;
    struct error error;
    if (score->points > 0 && !scores_add(&career->scores, score, &error))
        say_unsaved(career->ui, &error);
    char *text = recording_write(recording, &size);
    if (!replays_keep(score->name, text, size, &error))
        say_unsaved(career->ui, &error);
    free(text);
}

int career_progress(const struct career *career)
{
    int index = 0;
    const struct shipped_level *shipped;
    while ((shipped = shipped_at(SHIPPED_CAMPAIGN, index)) != NULL &&
           scores_has_won(&career->scores, shipped->name))
        index++;
    return index;
}
