/* A list of levels under their chapters, with a preview and the player's standing in each. */
#include "ui/menus/menus.h"

#include "base/memory.h"
#include "store/folders.h"
#include "ui/map/maze_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/list.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { FACT_ROWS = 3, ACTION_CONTINUE = ACTION_OWN, ACTION_PATH };
enum { SMALL_FILE = 64 << 10 }; /* a larger one is read only when the cursor reaches it */

/* A list starts at the first key that it has a use for. */
static const struct binding keys[] = {
    {ACTION_PATH, "Tab", "follow puzzles, chases or both", "puzzles/chases", nullptr},
    {ACTION_CONTINUE, "c", nullptr, "continue", nullptr},
    {ACTION_ACCEPT, "Enter", nullptr, "play", nullptr},
    BINDINGS_LEAVE,
    {},
};

/* The shipped packs that are listed after the journey, by name and by title. */
static const char *const other_packs[][2] = {{"campaign", "The chases alone"},
                                             {"puzzles", "The puzzle book"}};

/* One of the pack's levels, or one of the user's files: a level by itself, or another pack. */
struct row {
    const char *name;
    const char *path;              /* of the user's file, whose `pack` the row owns; or NULL */
    struct pack *pack;             /* NULL until it is read, or if it cannot be */
    const struct level_file *file; /* NULL too for a whole pack */
    char *problem;                 /* why it cannot be played, or NULL */
    struct score_standing standing;
};

struct selection {
    struct career *career;
    struct list list;
    struct pack *pack;
    struct row *rows; /* the pack's levels come first */
    bool has_chases;  /* whose results go by the difficulty and the pace */
    bool is_mixed;    /* it has puzzles too */
    int next;         /* the level to continue with, or -1 */
};

static void set_file(struct row *row, const struct level_file *file)
{
    struct error error;
    row->file = file;
    if (!level_file_usable(file, &error))
        row->problem = text_format("%s", error.message);
}

static void read_row(struct row *row)
{
    struct error error;
    row->pack = pack_open(row->path, "", LEVEL_NEED_PLAYABLE, &error);
    if (!row->pack)
        row->problem = text_format("%s", error.message);
    else if (pack_is_single(row->pack))
        set_file(row, row->pack->levels[0].file);
}

static const char *heading_of(const struct row *row)
{
    if (row->file && row->file->level && row->file->level->texts[LEVEL_CHAPTER])
        return row->file->level->texts[LEVEL_CHAPTER];
    return !row->path ? nullptr : row->pack && !row->file ? "Your packs" : "Your levels";
}

static void add_other_packs(struct selection *selection)
{
    for (size_t i = 0; i < COUNT_OF(other_packs); i++) {
        selection->rows[selection->list.count] = (struct row){
            other_packs[i][1], "", .pack = pack_shipped(other_packs[i][0], LEVEL_NEED_PLAYER)};
        list_add(&selection->list, "Off the path", other_packs[i][1]);
    }
}

/* Each goes after the last that has its heading. */
static void add_own(struct selection *selection, const struct folder_listing *own)
{
    struct row *rows = selection->rows + selection->list.count;
    size_t count = 0;
    if (own->problem)
        rows[count++] =
            (struct row){"Cannot be listed", "", .problem = text_format("%s", own->problem)};
    for (size_t i = 0; i < own->count; i++, count++) {
        struct row row = {own->entries[i].name, .path = own->entries[i].path};
        struct stat status;
        if (stat(row.path, &status) == 0 && status.st_size < SMALL_FILE)
            read_row(&row);
        size_t at = count;
        while (at > 0 && strcmp(heading_of(&rows[at - 1]), heading_of(&row)) != 0)
            at--;
        at = at ? at : count;
        memmove(&rows[at + 1], &rows[at], (count - at) * sizeof row);
        rows[at] = row;
    }
    for (size_t i = 0; i < count; i++)
        list_add(&selection->list, heading_of(&rows[i]), rows[i].name);
    selection->has_chases |= count > 0;
}

static bool beat_record(const struct row *row, const struct level *level)
{
    const struct score *best = row->standing.best;
    return best && game_beats_record(level, best->clean_milliseconds);
}

static bool met_challenge(const struct row *row)
{
    return row->standing.best && row->standing.best->met_challenge;
}

static void mark_row(struct selection *selection, int index)
{
    const struct career *career = selection->career;
    const struct canvas *canvas = &career->ui->canvas;
    struct row *row = &selection->rows[index];
    if (row->file)
        row->standing = playlist_standing(career, row->file);
    int stars = row->standing.stars;
    struct phrase marks;
    if (row->problem) {
        marks = phrase_format("error");
    } else if (!row->pack) {
        return;
    } else if (!row->file) {
        for (int i = 0; i < row->pack->count; i++)
            stars += playlist_standing(career, row->pack->levels[i].file).stars;
        marks = phrase_format("%d%s  ", stars, canvas_pick(canvas, "★", "*"));
    } else if (!stars && row->standing.any_win) {
        marks = phrase_format("(%s) ", wording_stars(canvas, row->standing.any_win->stars).text);
    } else {
        marks =
            phrase_format("%s%s%s", wording_stars(canvas, stars).text,
                          met_challenge(row) ? canvas_pick(canvas, "◆", "!") : " ",
                          beat_record(row, row->file->level) ? canvas_pick(canvas, "✓", "+") : " ");
    }
    if (selection->is_mixed && row->file && !row->problem && !row->path)
        list_dim(&selection->list, index,
                 career->ui->settings.path ==
                     (level_is_puzzle(row->file->level) ? PATH_CHASES : PATH_PUZZLES));
    list_set(&selection->list, index, nullptr,
             row->problem ? STYLE_ERROR
             : stars      ? STYLE_STAR
                          : STYLE_DIM,
             marks.text);
}

/* In a mixed pack a sign tells a chase from a puzzle. A side branch hangs from the path. */
static struct phrase label_of(const struct selection *selection, int index)
{
    const struct canvas *canvas = &selection->career->ui->canvas;
    const struct row *row = &selection->rows[index];
    const struct level *level = row->problem ? nullptr : row->file->level;
    const char *branch =
        level && level->numbers[LEVEL_OPTIONAL] ? canvas_pick(canvas, "└ ", "`-") : "";
    const char *kind = !level || !selection->is_mixed ? ""
                       : level_is_puzzle(level)       ? canvas_pick(canvas, "• ", "o ")
                                                      : canvas_pick(canvas, "► ", "> ");
    return phrase_format("%2d %s%s%s", index + 1, branch, kind, row->name);
}

/* Call whenever the scores or the path change. */
static void mark_rows(struct selection *selection)
{
    selection->next = playlist_progress(selection->career, selection->pack).next;
    selection->list.keys = keys + (selection->is_mixed ? 0 : selection->next >= 0 ? 1 : 2);
    for (int i = 0; i < selection->list.count; i++)
        mark_row(selection, i);
}

static struct phrase describe_targets(const struct row *row, const struct level *level,
                                      const struct game_rules *turns)
{
    const struct score *best = row->standing.best;
    int par = level->numbers[LEVEL_PAR], record = level->numbers[LEVEL_RECORD];
    if (!par)
        return phrase_format("No par");
    if (ruleset_of(level, false)->counts_moves)
        return phrase_format("Par: %s", wording_moves(par / 1000).text);
    return phrase_format(
        "Par: %s%s%s", (turns ? wording_turns(turns, par) : wording_time(par, false)).text,
        record ? "   Solver: " : "",
        record ? wording_time_beside(turns, record, best && best->won ? best->milliseconds : record)
                     .text
               : "");
}

static struct phrase describe_standing(const struct row *row, const struct level *level,
                                       const struct game_rules *turns)
{
    const struct score *best = row->standing.best, *win = row->standing.any_win;
    int record = level->numbers[LEVEL_RECORD];
    if (best && best->won && ruleset_of(level, false)->counts_moves)
        return phrase_format("Best: %s", wording_moves(score_moves(best)).text);
    if (best && best->won)
        return phrase_format(
            "Best: %" PRId64 " points, %s%s", best->points,
            wording_time_beside(turns, best->milliseconds, record ? record : best->milliseconds)
                .text,
            beat_record(row, level) ? ": solver beaten" : "");
    if (row->standing.stars)
        return phrase_format("Won before its map was redrawn");
    if (win)
        return phrase_format("Won on %s, %s", difficulty_names[win->key.difficulty],
                             recording_mode_names[win->key.turn_based]);
    return phrase_format("Not yet %s", ruleset_of(level, false)->won);
}

static void draw_level(const struct row *row, const struct settings *settings,
                       struct canvas *canvas, struct rect pane)
{
    const struct level *level = row->file->level;
    struct game_rules rules = rules_for(level, settings->difficulty);
    const struct game_rules *turns = settings->turn_based ? &rules : nullptr;
    const char *author = level->texts[LEVEL_AUTHOR];
    struct phrase name = phrase_format("%s%s%s", level_title(level, row->name),
                                       author ? ", by " : "", author ? author : "");
    canvas_centre(canvas, pane.x, pane.y - 1, pane.width, STYLE_STRONG, name.text);
    pane.height -= FACT_ROWS;
    maze_view_preview(level, canvas, pane);
    int y = pane.y + pane.height;
    const char *challenge = challenge_text(level);
    if (challenge) {
        struct phrase full =
            phrase_format("%s: %s", met_challenge(row) ? "Done" : "Challenge", challenge);
        canvas_centre(canvas, pane.x, y, pane.width, met_challenge(row) ? STYLE_GOOD : STYLE_DIM,
                      canvas_text_width(canvas, full.text) <= pane.width ? full.text : challenge);
    }
    canvas_centre(canvas, pane.x, y + 1, pane.width, STYLE_DIM,
                  describe_targets(row, level, turns).text);
    canvas_centre(canvas, pane.x, y + 2, pane.width, row->standing.stars ? STYLE_GOOD : STYLE_DIM,
                  describe_standing(row, level, turns).text);
}

static void draw_pack(const struct career *career, const struct row *row, struct canvas *canvas,
                      struct rect pane)
{
    struct playlist_progress progress = playlist_progress(career, row->pack);
    const struct level_file *next =
        progress.count ? row->pack->levels[progress.next < 0 ? 0 : progress.next].file : nullptr;
    canvas_centre(canvas, pane.x, pane.y - 1, pane.width, STYLE_STRONG, row->name);
    pane.height -= FACT_ROWS;
    if (next && !next->findings.errors)
        maze_view_preview(next->level, canvas, pane);
    canvas_centre(canvas, pane.x, pane.y + pane.height + 2, pane.width, STYLE_DIM,
                  phrase_format("A pack: %d of %d won", progress.won, progress.count).text);
}

static void draw_summary(const struct selection *selection, struct canvas *canvas, struct rect area)
{
    const struct settings *settings = &selection->career->ui->settings;
    static const char *const paths[PATH_KIND_COUNT] = {"", "puzzles, ", "chases, "};
    int stars = 0;
    for (int i = 0; i < selection->list.count; i++)
        stars += selection->rows[i].standing.stars;
    int used = canvas_print(canvas, area.x, area.y, area.width, STYLE_STAR, "%d%s  ", stars,
                            canvas_pick(canvas, "★", "*"));
    if (selection->has_chases)
        canvas_print(canvas, area.x + used, area.y, area.width - used, STYLE_DIM, "%s%s%s",
                     selection->is_mixed ? paths[settings->path] : "",
                     difficulty_names[settings->difficulty],
                     settings->turn_based ? ", turn-based" : "");
}

static struct row *reach_row(struct selection *selection, int index)
{
    struct row *row = &selection->rows[index];
    if (!row->pack && !row->problem) {
        read_row(row);
        mark_row(selection, index);
    }
    return row;
}

static const char *preview(void *owner, int index, struct canvas *canvas, struct list_areas areas)
{
    struct selection *selection = owner;
    const struct row *row = reach_row(selection, index);
    draw_summary(selection, canvas, areas.summary);
    if (areas.preview.width && row->problem)
        canvas_wrap(canvas, areas.preview, STYLE_ERROR, row->problem);
    else if (areas.preview.width && row->file)
        draw_level(row, &selection->career->ui->settings, canvas, areas.preview);
    else if (areas.preview.width)
        draw_pack(selection->career, row, canvas, areas.preview);
    /* A puzzle's caption is its first hint. */
    bool tells = row->file && !row->problem && !level_is_puzzle(row->file->level);
    return tells ? row->file->level->texts[LEVEL_HINT] : nullptr;
}

static void open_row(struct selection *selection)
{
    struct career *career = selection->career;
    struct list *list = &selection->list;
    const struct row *row = reach_row(selection, list->current);
    if (row->problem)
        dialog_message(career->ui, &list->screen, "Cannot play", row->problem);
    else if (row->file)
        playlist_play_from_menu(career, row->pack, row->path ? &(int){0} : &list->current,
                                &list->screen);
    else
        level_select_run(career, row->name, row->pack, false);
    mark_rows(selection);
}

void level_select_run(struct career *career, const char *title, struct pack *pack, bool with_others)
{
    static const char chases[] =
        "None is locked. A level gives a star for the win, one for losing no life and one for "
        "making par. After them come marks for meeting its challenge and for beating the solver's "
        "time with no life lost. Each difficulty has its own stars, and so has turn-based play: "
        "stars in brackets "
        "were won under other settings.";
    static const char mixed[] =
        "None is locked: if one has you stuck, leave it and try another. A dot marks a puzzle, and "
        "an arrow a chase. Next and Continue pass over the side branches, and Tab keeps them to "
        "puzzles or to chases. Stars are for a win, for no hint or no life lost, and for par.";
    static const char puzzles[] =
        "None is locked: if one has you stuck, leave it and try another. A puzzle gives a star for "
        "solving it, one for taking no hint and one for making par, which is the fewest moves.";

    struct folder_listing own =
        with_others ? folder_list(FOLDER_LEVELS) : (struct folder_listing){};
    struct selection selection = {
        career,
        {career->ui, title, .first_click_previews = true, .preview = preview, .owner = &selection},
        pack,
        .rows =
            memory_new(pack->count + COUNT_OF(other_packs) + own.count + 1, sizeof *selection.rows),
        .is_mixed = playlist_is_mixed(pack)};
    struct list *list = &selection.list;
    for (int i = 0; i < pack->count; i++) {
        struct row *row = &selection.rows[i];
        *row = (struct row){pack_title(pack, i), .pack = pack};
        set_file(row, pack->levels[i].file);
        list_add(list, heading_of(row), label_of(&selection, i).text);
        selection.has_chases |= row->problem || !ruleset_of(row->file->level, false)->is_exact;
    }
    if (with_others)
        add_other_packs(&selection);
    add_own(&selection, &own);
    list->help = (struct help){.text = selection.is_mixed     ? mixed
                                       : selection.has_chases ? chases
                                                              : puzzles,
                               .legend = &legend_in_glyphs};
    mark_rows(&selection);
    list->current = selection.next;

    for (int action; (action = list_next(list)) != ACTION_BACK;) {
        if (action == ACTION_PATH) {
            career->ui->settings.path = (career->ui->settings.path + 1) % PATH_KIND_COUNT;
            career_keep_settings(career);
            mark_rows(&selection);
        }
        bool goes_to_next =
            (action == ACTION_PATH || action == ACTION_CONTINUE) && selection.next >= 0;
        if (goes_to_next)
            list->current = selection.next;
        if (action == ACTION_ACCEPT || (goes_to_next && action == ACTION_CONTINUE))
            open_row(&selection);
    }

    for (int i = 0; i < list->count; i++) {
        free(selection.rows[i].problem);
        if (selection.rows[i].path)
            pack_free(selection.rows[i].pack);
    }
    free(selection.rows);
    list_clear(list);
    folder_listing_free(&own);
}
