/*
 * A shape is previewed by really drawing it and rolling it back on the next move, so its mirror
 * images and its findings show as it is stretched.
 */
#include "ui/editor/tools.h"

#include "base/memory.h"
#include "base/number.h"
#include "level/edit/undo.h"
#include "ui/editor/pasted_rows.h"

#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

/* Beside the player's start, on floor if possible, so that a first key does not paint over it. */
void tools_set_document(struct tools *tools, struct document *document)
{
    static const struct point steps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    struct point start = {0, 0};
    level_find(document->map, TILE_PLAYER, &start);
    tools->document = document;
    tools->cursor = start;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        struct point beside = {start.x + steps[i].x, start.y + steps[i].y};
        char tile = level_tile(document->map, beside.x, beside.y);
        if (tile == '.' || (tile && point_distance(tools->cursor, start) == 0))
            tools->cursor = beside;
        if (tile == '.')
            return;
    }
}

static struct brush brush_in_hand(const struct tools *tools)
{
    return (struct brush){tools->erasing ? '.' : tools->brush.typed, tools->brush.mirror};
}

/* Carries the held tool's work on to the cursor. */
static void follow_cursor(struct tools *tools, struct point from)
{
    struct document *document = tools->document;
    if (tools->tool == TOOL_PENCIL) {
        paint_line(document, brush_in_hand(tools), from, tools->cursor);
        return;
    }
    document_roll_back(document);
    if (tools->tool == TOOL_LINE || tools->tool == TOOL_RECTANGLE)
        (tools->tool == TOOL_LINE ? paint_line : paint_outline)(document, brush_in_hand(tools),
                                                                tools->anchor, tools->cursor);
    else if (tools->tool == TOOL_PASTE)
        paint_paste(document, &tools->clip, tools->cursor, tools->brush.mirror);
}

void tools_move(struct tools *tools, struct point place)
{
    const struct level *map = tools->document->map;
    struct point from = tools->cursor;
    tools->cursor =
        (struct point){clamp(place.x, 0, map->width - 1), clamp(place.y, 0, map->height - 1)};
    if (tools->gesture && point_distance(from, tools->cursor) > 0)
        follow_cursor(tools, from);
}

static void begin(struct tools *tools, enum tool tool, enum gesture gesture)
{
    tools->tool = tool;
    tools->gesture = gesture;
    tools->anchor = tools->cursor;
    follow_cursor(tools, tools->cursor);
}

/* The mouse keeps its tool for the next drag. Keys go back to the pencil, to type single tiles. */
void tools_finish_gesture(struct tools *tools)
{
    document_commit(tools->document, tools->cursor);
    if (tools->gesture != GESTURE_MOUSE || tools->tool == TOOL_PASTE)
        tools->tool = TOOL_PENCIL;
    tools->gesture = GESTURE_NONE;
    tools->erasing = false;
}

bool tools_cancel_gesture(struct tools *tools)
{
    bool any = tools->gesture || tools->tool != TOOL_PENCIL;
    if (tools->tool != TOOL_PENCIL)
        document_roll_back(tools->document);
    tools_finish_gesture(tools);
    return any;
}

void tools_steer(struct tools *tools, int key, int page_rows)
{
    int width = tools->document->map->width;
    const struct point steps[] = {{0, -1},     {1, 0},     {0, 1},          {-1, 0},
                                  {-width, 0}, {width, 0}, {0, -page_rows}, {0, page_rows}};
    struct point step = steps[(key & ~KEYCODE_SHIFT) - KEYCODE_UP];
    if (!(key & KEYCODE_SHIFT) && tools->gesture != GESTURE_KEYS && tools->gesture)
        tools_finish_gesture(tools);
    else if (key & KEYCODE_SHIFT && !tools->gesture)
        begin(tools, TOOL_SELECT, GESTURE_LOOSE);
    tools_move(tools, (struct point){tools->cursor.x + step.x, tools->cursor.y + step.y});
}

static void set_brush(struct tools *tools, glyph typed)
{
    tools->brush.typed = typed;
    if (tools->gesture && tools->tool != TOOL_PENCIL)
        follow_cursor(tools, tools->cursor);
}

void tools_pick_tile(struct tools *tools, enum tile_kind kind)
{
    glyph typed = tools->brush.typed;
    glyph first = (glyph)tile_types[kind].first, last = (glyph)tile_types[kind].last;
    set_brush(tools, typed >= first && typed < last ? typed + 1 : first);
}

static void step_brush(struct tools *tools, int step)
{
    enum { KINDS = TILE_KIND_COUNT - TILE_WALL };
    int index = (int)tile_kind_of(glyph_symbol(tools->brush.typed)) - TILE_WALL;
    set_brush(tools, (glyph)tile_types[TILE_WALL + (index + step + KINDS) % KINDS].first);
}

static void apply_brush(struct tools *tools)
{
    struct brush brush = brush_in_hand(tools);
    if (tools->tool == TOOL_FILL)
        paint_fill(tools->document, brush, tools->cursor);
    else if (tools->gesture && tools->tool == TOOL_SELECT)
        paint_block(tools->document, brush, tools->anchor, tools->cursor);
    else if (tools->gesture)
        follow_cursor(tools, tools->cursor);
    else
        paint_line(tools->document, brush, tools->cursor, tools->cursor);
}

/* 0 erases, and leaves the brush as it is. */
static void place_tile(struct tools *tools, glyph typed)
{
    if (tools->tool == TOOL_PASTE)
        tools_finish_gesture(tools);
    tools->brush.typed = typed ? typed : tools->brush.typed;
    tools->erasing = !typed;
    apply_brush(tools);
    tools->erasing = false;
    if (tools->gesture != GESTURE_MOUSE && !(tools->gesture && tools->tool == TOOL_PENCIL))
        tools_finish_gesture(tools);
}

void tools_type(struct tools *tools, int key)
{
    glyph typed = pasted_rows_glyph(key);
    if (typed)
        place_tile(tools, typed);
    else
        message_say(tools->message, STYLE_DIM,
                    "'%s' is not a tile. The arrows move; ? shows the help.",
                    key_to_name(key).text);
}

void tools_paste(struct tools *tools, struct span text)
{
    struct clip clip;
    struct error error;
    if (!pasted_rows_read(text, &clip, &error)) {
        message_say(tools->message, STYLE_WARNING, "Nothing was pasted: %s.", error.message);
        return;
    }
    tools_cancel_gesture(tools);
    free(tools->clip.glyphs);
    tools->clip = clip;
    begin(tools, TOOL_PASTE, GESTURE_KEYS);
    const struct level *map = tools->document->map;
    if (clip.width > map->width || clip.height > map->height)
        message_say(tools->message, STYLE_WARNING,
                    "The paste is %dx%d, larger than the map. To place it all: Esc, Resize in the "
                    "Esc menu, then Ctrl-V.",
                    clip.width, clip.height);
}

static void select_all(struct tools *tools)
{
    tools_cancel_gesture(tools);
    tools->cursor =
        (struct point){tools->document->map->width - 1, tools->document->map->height - 1};
    begin(tools, TOOL_SELECT, GESTURE_LOOSE);
    tools->cursor = (struct point){0, 0};
}

static void copy(struct tools *tools, bool cut)
{
    if (tools->tool != TOOL_SELECT || !tools->gesture) {
        message_say(tools->message, STYLE_DIM,
                    "Select first, with Ctrl-E or with Shift and the arrows.");
        return;
    }
    struct region region = region_between(tools->anchor, tools->cursor);
    free(tools->clip.glyphs);
    tools->clip = paint_copy(tools->document, region);
    if (cut)
        paint_block(tools->document, (struct brush){'.', tools->brush.mirror}, region.first,
                    region.last);
    tools->cursor = region.first;
    tools_finish_gesture(tools);
    message_say(tools->message, STYLE_PLAIN, "%s %dx%d. Ctrl-V pastes.", cut ? "Cut" : "Copied",
                tools->clip.width, tools->clip.height);
}

static void use_tool(struct tools *tools)
{
    if (!tools->gesture && tools->tool != TOOL_FILL) {
        begin(tools, tools->tool, GESTURE_KEYS);
        return;
    }
    if (tools->tool == TOOL_FILL)
        apply_brush(tools);
    else if (tools->tool == TOOL_SELECT)
        copy(tools, false);
    tools_finish_gesture(tools);
}

static void take_tool(struct tools *tools, enum tool tool)
{
    bool again = tools->tool == tool && tools->gesture;
    if (again && tool != TOOL_SELECT) {
        use_tool(tools);
        return;
    }
    tools_cancel_gesture(tools);
    if (tool == TOOL_PASTE && !tools->clip.glyphs)
        message_say(tools->message, STYLE_DIM,
                    "Nothing to paste: select with Ctrl-E, and copy with Ctrl-K.");
    else if (!again)
        begin(tools, tool, GESTURE_KEYS);
}

static void step_history(struct tools *tools, bool back)
{
    /* A shape that is still being stretched is the newest thing to take back. */
    bool stretching = tools->gesture && tools->tool != TOOL_PENCIL && tools->tool != TOOL_SELECT;
    tools_cancel_gesture(tools);
    struct point cursor = tools->cursor;
    if (!(back && stretching) && !(back ? document_undo : document_redo)(tools->document, &cursor))
        message_say(tools->message, STYLE_DIM, "Nothing to %s.", back ? "undo" : "redo");
    tools_move(tools, cursor);
}

bool tools_perform(struct tools *tools, int action)
{
    static const char *const mirror_names[] = {"off", "left-right", "top-bottom", "both ways"};
    if (action >= EDITOR_TOOL(TOOL_PENCIL) && action <= EDITOR_TOOL(TOOL_PASTE)) {
        take_tool(tools, (enum tool)(action - EDITOR_TOOL(TOOL_PENCIL)));
    } else if (action == ACTION_ACCEPT) {
        use_tool(tools);
    } else if (action == EDITOR_ERASE) {
        place_tile(tools, 0);
    } else if (action == EDITOR_NEXT_BRUSH || action == EDITOR_PREVIOUS_BRUSH) {
        step_brush(tools, action == EDITOR_NEXT_BRUSH ? 1 : -1);
    } else if (action == EDITOR_MIRROR) {
        tools->brush.mirror = (tools->brush.mirror + 1) % (MIRROR_BOTH + 1);
        set_brush(tools, tools->brush.typed);
        message_say(tools->message, STYLE_PLAIN, "Mirror: %s.", mirror_names[tools->brush.mirror]);
    } else if (action == EDITOR_COPY || action == EDITOR_CUT) {
        copy(tools, action == EDITOR_CUT);
    } else if (action == EDITOR_SELECT_ALL) {
        select_all(tools);
    } else if (action == EDITOR_UNDO || action == EDITOR_REDO) {
        step_history(tools, action == EDITOR_UNDO);
    } else {
        return false;
    }
    return true;
}

static void press(struct tools *tools, enum mouse_button button, struct point place)
{
    enum tool tool = tools->tool;
    if (button == MOUSE_MIDDLE) {
        char symbol = level_tile(tools->document->map, place.x, place.y);
        set_brush(tools, symbol ? (glyph)symbol : '#');
        return;
    }
    /* A release can be lost: the drag before this one is then finished, not thrown away. */
    if (tools->gesture == GESTURE_MOUSE)
        tools_finish_gesture(tools);
    else
        tools_cancel_gesture(tools);
    tools->cursor = place;
    tools->erasing = button == MOUSE_RIGHT;
    begin(tools, tool, GESTURE_MOUSE);
    if (tool == TOOL_FILL) {
        apply_brush(tools);
        tools_finish_gesture(tools);
    }
}

void tools_point(struct tools *tools, struct maze_view *view, struct mouse mouse)
{
    struct point place;
    bool on_map = maze_view_to_place(view, mouse.at, &place);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        int rows = mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        int top = view->camera.y;
        maze_view_pan(view, 0, rows);
        if (tools->gesture == GESTURE_LOOSE)
            tools_finish_gesture(tools);
        tools_move(tools, (struct point){tools->cursor.x, tools->cursor.y + view->camera.y - top});
    } else if (mouse.action == MOUSE_PRESS && on_map) {
        press(tools, mouse.button, place);
    } else if (mouse.action != MOUSE_PRESS && tools->gesture == GESTURE_MOUSE) {
        tools_move(tools, place);
        if (mouse.action == MOUSE_RELEASE && tools->tool == TOOL_SELECT)
            tools->gesture = GESTURE_LOOSE;
        else if (mouse.action == MOUSE_RELEASE)
            tools_finish_gesture(tools);
    }
}
