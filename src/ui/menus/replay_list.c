/* The kept runs, newest first. Each is read only when the cursor comes near it. */
#include "ui/menus/menus.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "replay/playback.h"
#include "store/folders.h"
#include "ui/map/maze_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_WIDTH = 76, LEAST_WIDTH_FOR_DATES = 74, ROWS_IN_SIGHT = 48 };
enum { MOST_PREVIEW_CELLS = 1 << 14 }; /* a larger map is not held in memory for its picture */
enum { FEW_MOVES = 10, FEW_TICKS = 5 * GAME_TICKS_PER_SECOND };

struct row {
    const struct folder_entry *file;
    struct phrase when, result; /* the result is "" until the file is read */
    enum style style;
    struct level *level; /* to preview, or NULL */
    struct phrase label;
    bool is_slight;
};

struct replay_list {
    struct list list;
    struct row *rows;
    size_t count;
    bool is_unsorted;

    /* A win that does not state its stars is played through for them, a little at a time. */
    struct recording *recording;
    struct playback *playback;
    struct row *playing;
};

/* A kept run's file is named for its time and its level. Any other name is shown as it is. */
static const char *split_name(const char *name, struct phrase *when)
{
    static const char pattern[] = "0000-00-00-000000-";
    for (size_t i = 0; pattern[i]; i++)
        if (pattern[i] == '0' ? !isdigit((unsigned char)name[i]) : name[i] != pattern[i])
            return name;
    *when = phrase_format("%.10s %.2s:%.2s", name, name + 11, name + 13);
    return name + strlen(pattern);
}

static void describe(const struct ui *ui, struct row *row, const struct recording *recording,
                     int stars)
{
    const struct recorded_end *end = &recording->end;
    const struct ruleset *ruleset = ruleset_of(recording->level, recording->options.turn_based);
    bool won = end->phase == PHASE_WON;
    row->result = phrase_format("%-9s %-6s %9s %s", recording_tell_hints(recording),
                                won                        ? ruleset->won
                                : end->phase == PHASE_LOST ? "caught"
                                                           : "left",
                                ruleset->counts_moves ? wording_moves(end->clock).text
                                                      : phrase_format("%d", end->score).text,
                                stars > 0 ? wording_stars(&ui->canvas, stars).text : "   ");
    row->style = won ? STYLE_STAR : STYLE_DIM;
}

/* Whether a run was left within a few moves. A catch does not end a puzzle. */
static bool is_slight(const struct recording *recording)
{
    const struct ruleset *ruleset = ruleset_of(recording->level, recording->options.turn_based);
    enum game_phase phase = recording->end.phase;
    if (phase == PHASE_WON || (phase == PHASE_LOST && ruleset->has_lives))
        return false;
    int moves = 0;
    for (int i = 0; i < recording->tick_count; i++)
        moves += recording->ticks[i].command != COMMAND_NONE;
    return ruleset->waits ? moves < FEW_MOVES : recording->tick_count < FEW_TICKS;
}

static int compare_rows(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    return a->is_slight != b->is_slight ? a->is_slight - b->is_slight : a->file < b->file ? 1 : -1;
}

/* Slight runs go to the end, under a heading, as they are found. */
static void arrange(struct replay_list *list)
{
    qsort(list->rows, list->count, sizeof *list->rows, compare_rows);
    list_clear(&list->list);
    for (const struct row *row = list->rows; row < list->rows + list->count; row++)
        list_add(&list->list, row->is_slight ? "Left within a few moves" : nullptr,
                 row->label.text);
    list->is_unsorted = false;
}

static void stop_playing(struct replay_list *list)
{
    playback_free(list->playback);
    recording_free(list->recording);
    list->playback = nullptr;
    list->recording = nullptr;
}

static void read_row(struct replay_list *list, int index)
{
    struct row *row = list->playing = &list->rows[index];
    struct error error;
    list->recording = recording_load(row->file->path, &error);
    if (!list->recording) {
        row->result = phrase_format("%-20s", "unreadable");
        row->style = STYLE_ERROR;
        return;
    }
    const struct level *level = list->recording->level;
    if (*row->when.text)
        row->label = phrase_format("%s", level_title(level, row->label.text));
    list_set(&list->list, index, row->label.text, STYLE_DIM, nullptr);
    row->is_slight = is_slight(list->recording);
    list->is_unsorted |= row->is_slight;
    if (level->width * level->height <= MOST_PREVIEW_CELLS)
        row->level = level_copy(level);
    describe(list->list.ui, row, list->recording, list->recording->stars);
    if (list->recording->end.phase == PHASE_WON && list->recording->stars == RECORDING_STARS_UNSAID)
        list->playback = playback_new(list->recording, &error);
    if (!list->playback)
        stop_playing(list);
}

/* Does a little of what the rows in sight still need. False if there was nothing to do. */
static bool work(struct replay_list *list)
{
    if (list->playback) {
        if (playback_seek(list->playback, list->recording->tick_count)) {
            describe(list->list.ui, list->playing, list->recording,
                     game_stars(list->playback->game));
            stop_playing(list);
        }
        return true;
    }
    int current = list->list.current, end = smaller(list->list.count, current + ROWS_IN_SIGHT);
    for (int i = larger(current - ROWS_IN_SIGHT, 0); i < end; i++)
        if (!*list->rows[i].result.text) {
            read_row(list, i);
            return true;
        }
    if (!list->is_unsorted)
        return false;
    arrange(list);
    return true;
}

static const char *preview(void *owner, int index, struct canvas *canvas, struct list_areas areas)
{
    struct replay_list *list = owner;
    int end = smaller(list->list.count, index + ROWS_IN_SIGHT);
    for (int i = larger(index - ROWS_IN_SIGHT, 0); i < end; i++) {
        const struct row *row = &list->rows[i];
        struct phrase dated = phrase_format("%s  %16s", row->result.text, row->when.text);
        list_set(&list->list, i, nullptr, row->style,
                 canvas->width < LEAST_WIDTH_FOR_DATES ? row->result.text : dated.text);
    }
    if (areas.preview.width && list->rows[index].level)
        maze_view_preview(list->rows[index].level, canvas, areas.preview);
    return nullptr;
}

static void show_replay(struct ui *ui, const struct screen *behind, const char *path)
{
    struct error error;
    struct recording *recording = recording_load(path, &error);
    if (recording)
        replay_screen_run(ui, recording);
    else
        dialog_message(ui, behind, "Cannot play it back", error.message);
    recording_free(recording);
}

void replay_list_run(struct career *career)
{
    static const struct help help = {
        .text = "Every run that you have played, newest first, with "
                "its result, its score or moves, its stars, and a puzzle's hints."};
    struct ui *ui = career->ui;
    struct folder_listing listing = folder_list(FOLDER_REPLAYS);
    struct replay_list replays = {
        {ui, "Replays", help, .width = LIST_WIDTH, .preview = preview, .owner = &replays},
        .rows = memory_new(listing.count, sizeof *replays.rows),
        .count = listing.count};
    struct list *list = &replays.list;
    for (size_t i = 0; i < listing.count; i++) {
        struct row *row = &replays.rows[i];
        row->file = &listing.entries[listing.count - 1 - i];
        row->label = phrase_format("%s", split_name(row->file->name, &row->when));
    }
    arrange(&replays);
    /* So that the first frame is in order, as a rule. */
    for (int64_t until = clock_now() + CLOCK_ONE_SECOND / 30;
         clock_now() < until && work(&replays);)
        continue;
    if (listing.problem || listing.count == 0)
        dialog_message(ui, nullptr, "Replays",
                       listing.problem ? listing.problem
                                       : "None yet. Every run that you play is kept here.");

    for (int action = ACTION_NONE; listing.count > 0 && action != ACTION_BACK;
         action = list_next(list)) {
        if (action == ACTION_ACCEPT)
            show_replay(ui, &list->screen, replays.rows[list->current].file->path);
        bool rests = list->event.kind == EVENT_TIME && !work(&replays);
        list->screen.deadline = rests ? 0 : clock_now();
    }

    stop_playing(&replays);
    for (size_t i = 0; i < listing.count; i++)
        level_free(replays.rows[i].level);
    free(replays.rows);
    list_clear(list);
    folder_listing_free(&listing);
}
