/*
 * The cursor, the brush and the tools, for keys and mouse alike. A shape is previewed by really
 * drawing it and rolling it back on the next move, so its mirror images and its findings show as it
 * is stretched.
 */
#include "ui/editor/state.h"

#include "base/memory.h"
#include "base/number.h"
#include "input/keyboard.h"

#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

/* Beside the player's start, on floor if possible, so that a first key does not paint over it. */
void tools_start(struct editor *editor)
{
    struct point start = {0, 0};
    level_find(editor->document->map, TILE_PLAYER, &start);
    editor->cursor = start;
    for (int turn = 0; turn < 4; turn++) {
        struct point beside = level_step(start, (DIRECTION_RIGHT + turn) % 4, 1);
        char tile = level_tile(editor->document->map, beside.x, beside.y);
        if (tile == '.' || (tile && point_distance(editor->cursor, start) == 0))
            editor->cursor = beside;
        if (tile == '.')
            return;
    }
}

static struct brush brush_in_hand(const struct editor *editor)
{
    return (struct brush){editor->erasing ? '.' : editor->brush.typed, editor->brush.mirror};
}

static bool is_shifting(const struct editor *editor)
{
    return editor->tool == TOOL_SHIFT || editor->tool == TOOL_SHIFT_MAP;
}

/* Carries the held tool's work on to the cursor. */
static void follow_cursor(struct editor *editor, struct point from)
{
    struct document *document = editor->document;
    if (editor->tool == TOOL_PENCIL) {
        paint_line(document, brush_in_hand(editor), from, editor->cursor);
        return;
    }
    if (is_shifting(editor))
        return;
    document_roll_back(document);
    if (editor->tool == TOOL_LINE || editor->tool == TOOL_RECTANGLE)
        (editor->tool == TOOL_LINE ? paint_line : paint_outline)(document, brush_in_hand(editor),
                                                                 editor->anchor, editor->cursor);
    else if (editor->tool == TOOL_PASTE)
        paint_paste(document, &editor->clip, editor->cursor, editor->brush.mirror);
}

void tools_move(struct editor *editor, struct point place)
{
    const struct level *map = editor->document->map;
    struct point from = editor->cursor;
    editor->cursor =
        (struct point){clamp(place.x, 0, map->width - 1), clamp(place.y, 0, map->height - 1)};
    if (editor->gesture && point_distance(from, editor->cursor) > 0)
        follow_cursor(editor, from);
}

static void begin(struct editor *editor, enum tool tool, enum gesture gesture)
{
    editor->tool = tool;
    editor->gesture = gesture;
    editor->anchor = editor->cursor;
    follow_cursor(editor, editor->cursor);
}

/* The mouse keeps its tool for the next drag. Keys go back to the pencil, to type single tiles. */
void tools_finish_gesture(struct editor *editor)
{
    document_commit(editor->document, editor->cursor);
    if (editor->gesture != GESTURE_MOUSE || editor->tool == TOOL_PASTE)
        editor->tool = TOOL_PENCIL;
    editor->gesture = GESTURE_NONE;
    editor->erasing = false;
}

bool tools_cancel_gesture(struct editor *editor)
{
    bool any = editor->gesture || editor->tool != TOOL_PENCIL;
    if (editor->tool != TOOL_PENCIL)
        document_roll_back(editor->document);
    tools_finish_gesture(editor);
    return any;
}

static bool has_selection(const struct editor *editor)
{
    return editor->gesture && editor->tool == TOOL_SELECT;
}

static struct region whole_map(const struct level *map)
{
    return (struct region){{0, 0}, {map->width - 1, map->height - 1}};
}

/* The map, less its border if that is all wall. */
static struct region within_border(const struct level *map)
{
    bool is_walled = map->width > 2 && map->height > 2;
    for (int x = 0; x < map->width; x++)
        is_walled &= level_tile(map, x, 0) == '#' && level_tile(map, x, map->height - 1) == '#';
    for (int y = 0; y < map->height; y++)
        is_walled &= level_tile(map, 0, y) == '#' && level_tile(map, map->width - 1, y) == '#';
    return is_walled ? (struct region){{1, 1}, {map->width - 2, map->height - 2}} : whole_map(map);
}

/* A selection changes places with the cells ahead of it, so a shift loses nothing. */
static void shift(struct editor *editor, enum direction direction)
{
    const struct level *map = editor->document->map;
    if (editor->tool == TOOL_SHIFT_MAP) {
        paint_roll(editor->document, within_border(map), direction);
        return;
    }
    struct region from = region_between(editor->anchor, editor->cursor);
    struct region to = {level_step(from.first, direction, 1), level_step(from.last, direction, 1)};
    if (to.first.x < 0 || to.first.y < 0 || to.last.x >= map->width || to.last.y >= map->height)
        return;
    bool is_onward = direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN;
    paint_roll(editor->document,
               is_onward ? (struct region){from.first, to.last}
                         : (struct region){to.first, from.last},
               direction);
    editor->anchor = to.first;
    editor->cursor = to.last;
}

void tools_shift(struct editor *editor)
{
    const struct level *map = editor->document->map;
    struct region region = region_between(editor->anchor, editor->cursor);
    if (has_selection(editor) &&
        point_distance(region.first, region.last) < map->width + map->height - 2) {
        editor->tool = TOOL_SHIFT;
        editor->gesture = GESTURE_KEYS;
        return;
    }
    bool again = is_shifting(editor);
    tools_finish_gesture(editor);
    if (!again)
        begin(editor, TOOL_SHIFT_MAP, GESTURE_KEYS);
}

void tools_reform(struct editor *editor, int form)
{
    struct document *document = editor->document;
    if (editor->tool == TOOL_PASTE) {
        paint_reform_clip(&editor->clip, (enum level_form)form);
        follow_cursor(editor, editor->cursor);
        return;
    }
    struct point cursor = editor->cursor;
    struct region region = region_between(editor->anchor, cursor);
    if (!has_selection(editor) && editor->tool != TOOL_SHIFT) {
        tools_finish_gesture(editor);
        region = whole_map(document->map);
        editor->cursor = level_form_place((enum level_form)form, cursor, document->map->width,
                                          document->map->height);
        paint_reform(document, &region, (enum level_form)form);
    } else if (paint_reform(document, &region, (enum level_form)form)) {
        editor->anchor = region.first;
        editor->cursor = region.last;
    } else {
        editor_say(editor, STYLE_WARNING, "Turned, the selection would reach off the map.");
    }
    document_commit(document, cursor);
}

static void steer(struct editor *editor, int key)
{
    if (is_shifting(editor)) {
        if ((key & ~KEYCODE_SHIFT) <= KEYCODE_LEFT)
            shift(editor, (enum direction)((key & ~KEYCODE_SHIFT) - KEYCODE_UP));
        return;
    }
    int page_rows = editor->map.area.height;
    int width = editor->document->map->width;
    const struct point steps[] = {{0, -1},     {1, 0},     {0, 1},          {-1, 0},
                                  {-width, 0}, {width, 0}, {0, -page_rows}, {0, page_rows}};
    struct point step = steps[(key & ~KEYCODE_SHIFT) - KEYCODE_UP];
    if (!(key & KEYCODE_SHIFT) && editor->gesture != GESTURE_KEYS && editor->gesture)
        tools_finish_gesture(editor);
    else if (key & KEYCODE_SHIFT && !editor->gesture)
        begin(editor, TOOL_SELECT, GESTURE_LOOSE);
    tools_move(editor, (struct point){editor->cursor.x + step.x, editor->cursor.y + step.y});
}

static void set_brush(struct editor *editor, glyph typed)
{
    editor->brush.typed = typed;
    if (editor->gesture && editor->tool != TOOL_PENCIL)
        follow_cursor(editor, editor->cursor);
}

void tools_pick_tile(struct editor *editor, int kind)
{
    glyph typed = editor->brush.typed;
    glyph first = (glyph)tile_types[kind].first, last = (glyph)tile_types[kind].last;
    set_brush(editor, typed >= first && typed < last ? typed + 1 : first);
}

void tools_step_brush(struct editor *editor, int step)
{
    enum { KINDS = TILE_KIND_COUNT - TILE_WALL };
    int index = (int)tile_kind_of(glyph_symbol(editor->brush.typed)) - TILE_WALL;
    set_brush(editor, (glyph)tile_types[TILE_WALL + (index + step + KINDS) % KINDS].first);
}

static void apply_brush(struct editor *editor)
{
    struct brush brush = brush_in_hand(editor);
    if (editor->tool == TOOL_FILL)
        paint_fill(editor->document, brush, editor->cursor);
    else if (editor->gesture && editor->tool == TOOL_SELECT)
        paint_block(editor->document, brush, editor->anchor, editor->cursor);
    else if (editor->gesture)
        follow_cursor(editor, editor->cursor);
    else
        paint_line(editor->document, brush, editor->cursor, editor->cursor);
}

/* 0 erases, and leaves the brush as it is. */
static void place_tile(struct editor *editor, glyph typed)
{
    if (editor->tool == TOOL_PASTE || is_shifting(editor))
        tools_finish_gesture(editor);
    editor->brush.typed = typed ? typed : editor->brush.typed;
    editor->erasing = !typed;
    apply_brush(editor);
    editor->erasing = false;
    if (editor->gesture != GESTURE_MOUSE && !(editor->gesture && editor->tool == TOOL_PENCIL))
        tools_finish_gesture(editor);
}

void tools_erase(struct editor *editor)
{
    place_tile(editor, 0);
}

/* What typing a character lays down, or 0. The tiles that are not ASCII become their symbols. */
static glyph typed_glyph(int character)
{
    char symbol = tile_from_character(character);
    return (glyph)(symbol && character < 0x80 ? character : symbol);
}

/* While the map shows what the brush would do, another tile is asked about before it is placed. */
static bool asks_what_if(const struct editor *editor, glyph typed)
{
    return editor->what_if.is_wanted && !editor->what_if.tries_any_tile && !editor->gesture &&
           typed && glyph_symbol(typed) != glyph_symbol(editor->brush.typed);
}

void tools_press_key(struct editor *editor, int key)
{
    int plain = key & ~KEYCODE_SHIFT;
    if ((key >= KEYCODE_UP && key <= KEYCODE_PAGE_DOWN) ||
        (plain >= KEYCODE_UP && plain <= KEYCODE_LEFT))
        steer(editor, key);
    else if (key_is_text(key) && asks_what_if(editor, typed_glyph(key)))
        set_brush(editor, typed_glyph(key));
    else if (key_is_text(key) && typed_glyph(key))
        place_tile(editor, typed_glyph(key));
    else if (key_is_text(key))
        editor_say(editor, STYLE_DIM, "'%s' is not a tile. The arrows move; ? shows the help.",
                   key_to_name(key).text);
}

/* Checks and measures the text and, if the clip has its glyphs, fills them in. */
static bool read_rows(struct span text, struct clip *clip, struct error *error)
{
    if (text.size >= KEYBOARD_LONGEST_PASTE)
        return error_set(error, "a paste must be under %d MB", KEYBOARD_LONGEST_PASTE >> 20);
    struct lines lines = lines_start(text.start, text.size);
    for (struct span row; lines_next(&lines, &row);)
        for (int x = 0; row.size; x++) {
            wchar_t character = 0;
            text_decode(&row.start, &row.size, &character, 1);
            glyph typed = typed_glyph(character);
            if (!typed)
                return error_set(error, "character %d of line %d is not a tile", x + 1,
                                 lines.number);
            if (x >= GRID_MAX_SIDE || lines.number > GRID_MAX_SIDE)
                return error_set(error, "a map has at most %d cells on a side", GRID_MAX_SIDE);
            clip->width = larger(clip->width, x + 1);
            clip->height = larger(clip->height, lines.number);
            if (clip->glyphs)
                clip->glyphs[(lines.number - 1) * clip->width + x] = typed;
        }
    return clip->width > 0 || error_set(error, "it holds no tiles");
}

/* The text becomes the clip, and follows the cursor as after Ctrl-V. */
void tools_paste(struct editor *editor, struct span text)
{
    struct clip clip = {};
    struct error error;
    if (!read_rows(text, &clip, &error)) {
        editor_say(editor, STYLE_WARNING, "Nothing was pasted: %s.", error.message);
        return;
    }
    clip.glyphs = memory_new((size_t)clip.width * clip.height, sizeof *clip.glyphs);
    read_rows(text, &clip, &error);
    tools_cancel_gesture(editor);
    free(editor->clip.glyphs);
    editor->clip = clip;
    begin(editor, TOOL_PASTE, GESTURE_KEYS);
    const struct level *map = editor->document->map;
    if (clip.width > map->width || clip.height > map->height)
        editor_say(editor, STYLE_WARNING,
                   "The paste is %dx%d, larger than the map. To place it all: Esc, Resize in the "
                   "Esc menu, then Ctrl-V.",
                   clip.width, clip.height);
}

void tools_select_all(struct editor *editor)
{
    tools_cancel_gesture(editor);
    editor->cursor =
        (struct point){editor->document->map->width - 1, editor->document->map->height - 1};
    begin(editor, TOOL_SELECT, GESTURE_LOOSE);
    editor->cursor = (struct point){0, 0};
}

void tools_copy(struct editor *editor, int cuts)
{
    if (!has_selection(editor)) {
        editor_say(editor, STYLE_DIM, "Select first, with Ctrl-E or with Shift and the arrows.");
        return;
    }
    struct region region = region_between(editor->anchor, editor->cursor);
    free(editor->clip.glyphs);
    editor->clip = paint_copy(editor->document, region);
    if (cuts)
        paint_block(editor->document, (struct brush){'.', editor->brush.mirror}, region.first,
                    region.last);
    editor->cursor = region.first;
    tools_finish_gesture(editor);
    editor_say(editor, STYLE_PLAIN, "%s %dx%d. Ctrl-V pastes.", cuts ? "Cut" : "Copied",
               editor->clip.width, editor->clip.height);
}

void tools_use(struct editor *editor)
{
    if (!editor->gesture && editor->tool != TOOL_FILL) {
        begin(editor, editor->tool, GESTURE_KEYS);
        return;
    }
    if (editor->tool == TOOL_FILL)
        apply_brush(editor);
    else if (editor->tool == TOOL_SELECT)
        tools_copy(editor, false);
    tools_finish_gesture(editor);
}

void tools_take(struct editor *editor, int tool)
{
    bool again = (int)editor->tool == tool && editor->gesture;
    if (again && tool != TOOL_SELECT) {
        tools_use(editor);
        return;
    }
    tools_cancel_gesture(editor);
    if (tool == TOOL_PASTE && !editor->clip.glyphs)
        editor_say(editor, STYLE_DIM,
                   "Nothing to paste: select with Ctrl-E, and copy with Ctrl-K.");
    else if (!again)
        begin(editor, (enum tool)tool, GESTURE_KEYS);
}

void tools_pick(struct editor *editor, int tool)
{
    tools_cancel_gesture(editor);
    editor->tool = (enum tool)tool;
}

void tools_step_history(struct editor *editor, int step)
{
    bool back = step < 0;
    /* A shape that is still being stretched is the newest thing to take back. */
    bool stretching = editor->gesture && editor->tool != TOOL_PENCIL && editor->tool != TOOL_SELECT;
    tools_cancel_gesture(editor);
    struct point cursor = editor->cursor;
    if (!(back && stretching) && !(back ? document_undo : document_redo)(editor->document, &cursor))
        editor_say(editor, STYLE_DIM, "Nothing to %s.", back ? "undo" : "redo");
    tools_move(editor, cursor);
}

void tools_step_mirror(struct editor *editor)
{
    static const char *const names[] = {"off", "left-right", "top-bottom", "both ways"};
    editor->brush.mirror = (editor->brush.mirror + 1) % (MIRROR_BOTH + 1);
    set_brush(editor, editor->brush.typed);
    editor_say(editor, STYLE_PLAIN, "Mirror: %s.", names[editor->brush.mirror]);
}

static void press(struct editor *editor, enum mouse_button button, struct point place)
{
    if (is_shifting(editor))
        tools_finish_gesture(editor);
    enum tool tool = editor->tool;
    if (button == MOUSE_MIDDLE) {
        char symbol = level_tile(editor->document->map, place.x, place.y);
        set_brush(editor, symbol ? (glyph)symbol : '#');
        return;
    }
    /* A release can be lost: the drag before this one is then finished, not thrown away. */
    if (editor->gesture == GESTURE_MOUSE)
        tools_finish_gesture(editor);
    else
        tools_cancel_gesture(editor);
    editor->cursor = place;
    editor->erasing = button == MOUSE_RIGHT;
    begin(editor, tool, GESTURE_MOUSE);
    if (tool == TOOL_FILL) {
        apply_brush(editor);
        tools_finish_gesture(editor);
    }
}

void tools_point(struct editor *editor, struct mouse mouse)
{
    struct maze_view *view = &editor->map;
    struct point place;
    bool on_map = maze_view_to_place(view, mouse.at, &place);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        int rows = mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        int top = view->camera.y;
        maze_view_pan(view, 0, rows);
        if (editor->gesture == GESTURE_LOOSE)
            tools_finish_gesture(editor);
        tools_move(editor,
                   (struct point){editor->cursor.x, editor->cursor.y + view->camera.y - top});
    } else if (mouse.action == MOUSE_PRESS && on_map) {
        press(editor, mouse.button, place);
    } else if (mouse.action != MOUSE_PRESS && editor->gesture == GESTURE_MOUSE) {
        tools_move(editor, place);
        if (mouse.action == MOUSE_RELEASE && editor->tool == TOOL_SELECT)
            editor->gesture = GESTURE_LOOSE;
        else if (mouse.action == MOUSE_RELEASE)
            tools_finish_gesture(editor);
    }
}
