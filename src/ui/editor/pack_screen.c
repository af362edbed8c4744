/* A pack's levels as a list. Each change is made on the disk at once, and the pack read again. */
#include "ui/editor/editor.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/edit/pack_edit.h"
#include "level/edit/starter.h"
#include "ui/editor/message.h"
#include "ui/map/maze_view.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <stdlib.h>

enum { LIST_WIDTH = 34, LEAST_PREVIEW_WIDTH = 20, WIDEST = 200, TALLEST = 50, MESSAGE_ROWS = 2 };
enum { PACK_ADD = ACTION_OWN, PACK_REMOVE, PACK_EARLIER, PACK_LATER };

static const struct binding pack_bindings[] = {
    {ACTION_ACCEPT, "Enter", "edit the level", "edit", NULL},
    {PACK_ADD, "n", "add a new level at the end", "new", NULL},
    {PACK_REMOVE, "x", "move the level out, to the folder .removed", "remove", NULL},
    {PACK_EARLIER, "[", "move it up the list", "earlier", NULL},
    {PACK_LATER, "]", "move it down the list", "later", NULL},
    BINDINGS_LEAVE,
    {0},
};

struct pack_screen {
    struct ui *ui;
    struct screen screen;
    struct pack *pack;
    char **labels;
    struct menu_item *items;
    struct menu menu;
    struct message message;
};

static void set_pack(struct pack_screen *state, struct pack *pack)
{
    for (int i = 0; i < state->menu.count; i++)
        free(state->labels[i]);
    free(state->labels);
    free(state->items);
    pack_free(state->pack);
    state->pack = pack;
    if (!pack)
        return;
    state->labels = memory_new(pack->count, sizeof(char *));
    state->menu.items = state->items = memory_new(pack->count, sizeof *state->items);
    state->menu.count = pack->count;
    if (state->menu.current >= pack->count)
        state->menu.current = pack->count - 1;
    for (int i = 0; i < pack->count; i++) {
        state->labels[i] = text_format("%2d %s", i + 1, pack_title(pack, i));
        state->items[i] = (struct menu_item){state->labels[i],
                                             pack->levels[i].file->findings.errors ? "error" : NULL,
                                             .detail_style = STYLE_ERROR};
    }
}

static void read_again(struct pack_screen *state)
{
    if (!state->pack->path)
        return;
    struct error error;
    const char *legend = state->pack->levels[0].file->legend;
    struct pack *pack =
        pack_open(state->pack->path, legend ? legend : "", LEVEL_NEED_PLAYABLE, &error);
    if (pack)
        set_pack(state, pack);
    else
        message_say(&state->message, STYLE_ERROR, "%s", error.message);
}

static void draw(void *context, struct canvas *canvas)
{
    struct pack_screen *state = context;
    struct rect frame = canvas_middle(canvas, WIDEST, TALLEST);
    bool has_preview = frame.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    struct rect list = {frame.x + 1, frame.y + 1, has_preview ? LIST_WIDTH : frame.width - 2,
                        frame.height - MESSAGE_ROWS - 2};
    canvas_print(canvas, list.x, frame.y, list.width, STYLE_TITLE, "%s: %d level%s",
                 state->pack->name, state->pack->count, text_plural(state->pack->count));
    menu_draw(&state->menu, canvas, list);
    canvas_wrap(canvas, (struct rect){list.x, list.y + list.height, frame.width - 2, MESSAGE_ROWS},
                state->message.style, state->message.text);
    help_draw_hints(canvas, frame.y + frame.height - 1, pack_bindings, NULL);

    const struct level_file *file = state->pack->levels[state->menu.current].file;
    struct rect pane = {list.x + list.width + 2, list.y, frame.width - list.width - 4, list.height};
    struct error fault;
    if (!has_preview)
        return;
    if (!level_file_usable(file, &fault)) {
        canvas_wrap(canvas, pane, STYLE_ERROR, fault.message);
        return;
    }
    if (file->level->texts[LEVEL_CHAPTER])
        canvas_centre(canvas, pane.x, frame.y, pane.width, STYLE_DIM,
                      file->level->texts[LEVEL_CHAPTER]);
    maze_view_preview(file->level, canvas, pane);
}

static bool edit_level(struct pack_screen *state, struct error *error)
{
    read_again(state);
    const struct level_file *file = state->pack->levels[state->menu.current].file;
    if (!file->level || (!file->level->height && !starter_is_maze(file))) {
        message_say(&state->message, STYLE_ERROR, "It has no map that the editor can show.");
        return true;
    }
    bool kept = editor_run(state->ui, file, false, error);
    read_again(state);
    return kept;
}

static bool add_level(struct pack_screen *state, struct error *error)
{
    char *title = dialog_prompt(state->ui, &state->screen, "The new level's name", "");
    bool is_wanted = title && *title, added = is_wanted && pack_edit_add(state->pack, title, error);
    if (added)
        state->menu.current = state->pack->count;
    free(title);
    return added || !is_wanted;
}

static bool remove_level(struct pack_screen *state, struct error *error)
{
    char *question =
        text_format("Remove %.100s from the pack?", pack_title(state->pack, state->menu.current));
    bool is_wanted = dialog_confirm(state->ui, &state->screen, question);
    free(question);
    char *path = is_wanted ? pack_edit_remove(state->pack, state->menu.current, error) : NULL;
    bool removed = path != NULL;
    if (removed)
        message_say(&state->message, STYLE_GOOD, "Removed, and kept as %s", path);
    free(path);
    return removed || !is_wanted;
}

static bool move_level(struct pack_screen *state, int step, struct error *error)
{
    int from = state->menu.current, to = from + step;
    if (to < 0 || to >= state->pack->count)
        return true;
    if (!pack_edit_swap(state->pack, step < 0 ? to : from, error))
        return false;
    /* Between files, it passes all the levels of the next one. */
    const struct pack_level *levels = state->pack->levels;
    bool is_other_file = strcmp(levels[from].file->name, levels[to].file->name) != 0;
    while (is_other_file && to + step >= 0 && to + step < state->pack->count &&
           strcmp(levels[to].file->name, levels[to + step].file->name) == 0)
        to += step;
    state->menu.current = to;
    return true;
}

static void change(struct pack_screen *state, int action)
{
    struct error error;
    bool done = !state->pack->path
                    ? error_set(&error, "this pack is built in; 'hounded convert %s' prints a copy",
                                state->pack->name)
                : action == PACK_ADD    ? add_level(state, &error)
                : action == PACK_REMOVE ? remove_level(state, &error)
                                        : move_level(state, action == PACK_LATER ? 1 : -1, &error);
    if (!done)
        message_say(&state->message, STYLE_ERROR, "Not done: %s", error.message);
    read_again(state);
    if (state->menu.current >= state->pack->count)
        state->menu.current = state->pack->count - 1;
}

bool editor_run_pack(struct ui *ui, struct pack *pack, int index, struct error *error)
{
    struct pack_screen state = {ui,
                                {.draw = draw, .state = &state, .wants_mouse = true},
                                .menu.current = index < 0 ? 0 : index};
    set_pack(&state, pack);
    read_again(&state); /* to mark the levels that cannot be played */
    bool kept = index < 0 || edit_level(&state, error);
    for (enum menu_result result = MENU_NOTHING; kept && result != MENU_CANCELLED;) {
        int before = state.menu.current;
        struct event event = screen_next(ui, &state.screen);
        int action = bindings_action(pack_bindings, &ui->settings, event.key);
        if (event.key)
            state.message.text[0] = '\0';
        result = action >= ACTION_OWN ? MENU_NOTHING : menu_handle(&state.menu, ui, &event);
        if (action >= ACTION_OWN)
            change(&state, action);
        /* The first click on a level previews it. */
        if (result == MENU_CHOSEN && (event.kind != EVENT_MOUSE || state.menu.current == before))
            kept = edit_level(&state, error);
        if (result == MENU_HELP)
            help_show(ui, &(struct help){"A pack", "Each change to the list is saved at once.",
                                         pack_bindings, false});
    }
    set_pack(&state, NULL);
    return kept;
}
