/* A list of levels under their chapters, with a preview and the player's standing in each. */
#include "ui/menus/menus.h"

#include "base/memory.h"
#include "base/text.h"
#include "game/challenge.h"
#include "ui/map/maze_view.h"
#include "ui/widget/help.h"
#include "ui/widget/menu.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_WIDTH = 34, LEAST_PREVIEW_WIDTH = 20, WIDEST = 200, TALLEST = 52 };
enum { HINT_ROWS = 2, FACT_ROWS = 3, CONTINUE_KEY = 'c' };

struct row {
    int entry; /* in the list; a heading has that of the level below it */
    char *label;
    struct score_standing standing;
    struct phrase marks;
};

struct selection {
    struct career *career;
    struct playlist *list;
    const char *title;
    struct row *rows;
    struct menu_item *items;
    struct menu menu;
    bool has_chases; /* whose results go by the difficulty and the pace */
    bool may_continue;
};

static void add_row(struct selection *selection, int entry, char *label, bool heading)
{
    selection->items[selection->menu.count] = (struct menu_item){label, .heading = heading};
    selection->rows[selection->menu.count++] = (struct row){entry, .label = label};
}

static void lay_out(struct selection *selection)
{
    const char *heading = "";
    for (int i = 0; i < selection->list->count; i++) {
        const struct playlist_entry *entry = &selection->list->entries[i];
        if (entry->heading && strcmp(entry->heading, heading) != 0)
            add_row(selection, i, text_format("%s", heading = entry->heading), true);
        add_row(selection, i,
                entry->in_sequence ? text_format("%2d %s", i + 1, entry->name)
                                   : text_format("%s", entry->name),
                false);
        selection->has_chases |=
            !entry->file || entry->problem || !level_is_puzzle(entry->file->level);
    }
}

static void go_to(struct selection *selection, int entry)
{
    for (int i = 0; i < selection->menu.count; i++)
        if (selection->rows[i].entry == entry)
            selection->menu.current = i;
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
    const struct canvas *canvas = &selection->career->ui->canvas;
    struct row *row = &selection->rows[index];
    struct menu_item *item = &selection->items[index];
    const struct playlist_entry *entry = &selection->list->entries[row->entry];
    if (item->heading || playlist_is_unread(entry))
        return;
    row->standing = playlist_standing(selection->career, entry);
    int stars = row->standing.stars;
    if (entry->problem)
        row->marks = phrase_format("error");
    else if (entry->inner)
        row->marks = phrase_format("%d%s  ", stars, canvas_pick(canvas, "★", "*"));
    else if (!stars && row->standing.any_win)
        row->marks =
            phrase_format("(%s) ", wording_stars(canvas, row->standing.any_win->stars).text);
    else
        row->marks = phrase_format(
            "%s%s%s", wording_stars(canvas, stars).text,
            met_challenge(row) ? canvas_pick(canvas, "◆", "!") : " ",
            beat_record(row, entry->file->level) ? canvas_pick(canvas, "✓", "+") : " ");
    item->detail = row->marks.text;
    item->detail_style = entry->problem ? STYLE_ERROR : stars ? STYLE_STAR : STYLE_DIM;
}

/* Call whenever the scores change. Returns the entry to continue with, or -1. */
static int mark_rows(struct selection *selection)
{
    int next = playlist_progress(selection->list, selection->career).next;
    selection->may_continue = next >= 0;
    for (int i = 0; i < selection->menu.count; i++) {
        mark_row(selection, i);
        bool continues = selection->rows[i].entry == next && !selection->items[i].heading;
        selection->items[i].key = continues ? CONTINUE_KEY : KEYCODE_NONE;
    }
    return next;
}

static struct phrase describe_targets(const struct row *row, const struct level *level)
{
    const struct score *best = row->standing.best;
    int par = level->numbers[LEVEL_PAR], record = level->numbers[LEVEL_RECORD];
    if (!par)
        return phrase_format("No par");
    if (level_is_puzzle(level))
        return phrase_format("Par: %s", wording_moves(par / 1000).text);
    return phrase_format(
        "Par: %s%s%s", wording_time(par, false).text, record ? "   Solver: " : "",
        record ? wording_time_beside(record, best && best->won ? best->milliseconds : record).text
               : "");
}

static struct phrase describe_standing(const struct row *row, const struct level *level)
{
    const struct score *best = row->standing.best, *win = row->standing.any_win;
    int record = level->numbers[LEVEL_RECORD];
    if (best && best->won && level_is_puzzle(level))
        return phrase_format("Best: %s", wording_moves(score_moves(best)).text);
    if (best && best->won)
        return phrase_format(
            "Best: %" PRId64 " points, %s%s", best->points,
            wording_time_beside(best->milliseconds, record ? record : best->milliseconds).text,
            beat_record(row, level) ? ": solver beaten" : "");
    if (row->standing.stars)
        return phrase_format("Won before its map was redrawn");
    if (win)
        return phrase_format("Won on %s, %s", difficulty_names[win->key.difficulty],
                             recording_mode_names[win->key.turn_based]);
    return phrase_format(level_is_puzzle(level) ? "Not yet solved" : "Not yet won");
}

static void draw_preview(const struct row *row, const struct playlist_entry *entry,
                         struct canvas *canvas, struct rect pane)
{
    const struct level *level = entry->file->level;
    const char *author = level->texts[LEVEL_AUTHOR];
    char *name = text_format("%s%s%s", level_title(level, entry->name), author ? ", by " : "",
                             author ? author : "");
    canvas_centre(canvas, pane.x, pane.y - 1, pane.width, STYLE_STRONG, name);
    free(name);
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
    canvas_centre(canvas, pane.x, y + 1, pane.width, STYLE_DIM, describe_targets(row, level).text);
    canvas_centre(canvas, pane.x, y + 2, pane.width, row->standing.stars ? STYLE_GOOD : STYLE_DIM,
                  describe_standing(row, level).text);
}

static void draw_pack(const struct selection *selection, const struct playlist_entry *entry,
                      struct canvas *canvas, struct rect pane)
{
    struct playlist_progress progress = playlist_progress(entry->inner, selection->career);
    const struct playlist_entry *next =
        &entry->inner->entries[progress.next < 0 ? 0 : progress.next];
    canvas_centre(canvas, pane.x, pane.y - 1, pane.width, STYLE_STRONG, entry->name);
    pane.height -= FACT_ROWS;
    if (!next->problem)
        maze_view_preview(next->file->level, canvas, pane);
    canvas_centre(canvas, pane.x, pane.y + pane.height + 2, pane.width, STYLE_DIM,
                  phrase_format("A pack: %d of %d won", progress.won, progress.count).text);
}

static void draw_heading(const struct selection *selection, struct canvas *canvas, struct rect row)
{
    const struct settings *settings = &selection->career->ui->settings;
    int stars = 0;
    for (int i = 0; i < selection->menu.count; i++)
        if (!selection->list->entries[selection->rows[i].entry].inner)
            stars += selection->rows[i].standing.stars;
    int used = canvas_print(canvas, row.x, row.y, row.width, STYLE_TITLE, "%s  ", selection->title);
    used += canvas_print(canvas, row.x + used, row.y, row.width - used, STYLE_STAR, "%d%s  ", stars,
                         canvas_pick(canvas, "★", "*"));
    if (selection->has_chases)
        canvas_print(canvas, row.x + used, row.y, row.width - used, STYLE_DIM, "%s%s",
                     difficulty_names[settings->difficulty],
                     settings->turn_based ? ", turn-based" : "");
}

static void draw(void *state, struct canvas *canvas)
{
    static const struct binding hints[] = {
        {ACTION_OWN, "c", NULL, "continue", NULL},
        {ACTION_ACCEPT, "Enter", NULL, "play", NULL},
        BINDINGS_LEAVE,
        {0},
    };
    struct selection *selection = state;
    struct rect frame = canvas_middle(canvas, WIDEST, TALLEST);
    bool has_preview = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    struct rect list = {frame.x + 1, frame.y + 1, has_preview ? LIST_WIDTH : frame.width - 2,
                        frame.height - HINT_ROWS - 2};
    draw_heading(selection, canvas, (struct rect){list.x, frame.y, list.width, 1});
    menu_draw(&selection->menu, canvas, list);
    help_draw_hints(canvas, frame.y + frame.height - 1, hints + !selection->may_continue, NULL);
    if (selection->menu.count == 0)
        return;

    const struct row *row = &selection->rows[selection->menu.current];
    struct playlist_entry *entry = &selection->list->entries[row->entry];
    if (playlist_is_unread(entry)) {
        playlist_read(entry);
        mark_row(selection, selection->menu.current);
    }
    struct rect pane = {list.x + list.width + 2, list.y, frame.width - list.width - 4, list.height};
    if (has_preview && entry->problem)
        canvas_wrap(canvas, pane, STYLE_ERROR, entry->problem);
    else if (has_preview && entry->inner)
        draw_pack(selection, entry, canvas, pane);
    else if (has_preview)
        draw_preview(row, entry, canvas, pane);
    const char *hint =
        entry->problem || entry->inner ? NULL : entry->file->level->texts[LEVEL_HINT];
    struct rect below = {list.x, list.y + list.height, frame.width - 2, HINT_ROWS};
    if (hint && canvas_text_width(canvas, hint) > below.width)
        canvas_wrap(canvas, below, STYLE_PLAIN, hint);
    else if (hint)
        canvas_centre(canvas, below.x, below.y + 1, below.width, STYLE_PLAIN, hint);
}

static void show_help(const struct selection *selection)
{
    static const char chases[] =
        "None is locked. A level gives a star for the win, one for losing no life and one for "
        "making par. After them come marks for meeting its challenge and for beating the solver's "
        "time with no life lost. Each difficulty has its own stars, and so has turn-based play: "
        "stars in brackets "
        "were won under other settings.";
    static const char puzzles[] =
        "None is locked: if one has you stuck, leave it and try another. A puzzle gives a star for "
        "solving it, one for taking no hint and one for making par, which is the fewest moves.";
    help_show(selection->career->ui,
              &(struct help){selection->title, selection->has_chases ? chases : puzzles,
                             menu_bindings, true});
}

void level_select_run(struct career *career, const char *title, struct playlist *list)
{
    size_t most_rows = 2 * (size_t)list->count;
    struct selection selection = {career, list, title, memory_new(most_rows, sizeof(struct row)),
                                  .items = memory_new(most_rows, sizeof *selection.items)};
    selection.menu.items = selection.items;
    lay_out(&selection);
    go_to(&selection, mark_rows(&selection));

    struct screen screen = {.draw = draw, .state = &selection, .wants_mouse = true};
    for (enum menu_result result = MENU_NOTHING; result != MENU_CANCELLED;) {
        int before = selection.menu.current;
        struct event event = screen_next(career->ui, &screen);
        result = menu_handle(&selection.menu, career->ui, &event);
        /* The first click on a level previews it. */
        if (result == MENU_CHOSEN &&
            (event.kind != EVENT_MOUSE || selection.menu.current == before)) {
            int entry = selection.rows[selection.menu.current].entry;
            struct playlist_entry *chosen = &list->entries[entry];
            if (playlist_read(chosen) && chosen->inner)
                level_select_run(career, chosen->name, chosen->inner);
            else
                playlist_play_from_menu(list, &entry, career, &screen);
            mark_rows(&selection);
            go_to(&selection, entry);
        }
        if (result == MENU_HELP)
            show_help(&selection);
    }

    for (int i = 0; i < selection.menu.count; i++)
        free(selection.rows[i].label);
    free(selection.rows);
    free(selection.items);
}
