/*
 * The cursor and the tools, for keys and mouse alike. A shape is previewed by really drawing it and
 * rolling it back on the next move, so its mirror images and its findings show as it is stretched.
 */
#include "ui/editor/state.h"

#include "base/number.h"
#include "level/edit/undo.h"

#include <stdlib.h>

enum { WHEEL_ROWS = 3 };

static struct brush brush_in_hand(const struct editor *editor)
{
    return (struct brush){editor->erasing ? '.' : editor->brush.typed, editor->brush.mirror};
}

/* Carries the held tool's work on to the cursor. */
static void follow_cursor(struct editor *editor, struct point from)
{
    struct document *document = editor->document;
    if (editor->tool == TOOL_PENCIL) {
        paint_line(document, brush_in_hand(editor), from, editor->cursor);
        return;
    }
    document_roll_back(document);
    if (editor->tool == TOOL_LINE || editor->tool == TOOL_RECTANGLE)
        (editor->tool == TOOL_LINE ? paint_line : paint_outline)(document, brush_in_hand(editor),
                                                                 editor->anchor, editor->cursor);
    else if (editor->tool == TOOL_PASTE)
        paint_paste(document, &editor->clip, editor->cursor, editor->brush.mirror);
}

void editor_move(struct editor *editor, struct point place)
{
    const struct level *map = editor->document->map;
    struct point from = editor->cursor;
    editor->cursor =
        (struct point){clamp(place.x, 0, map->width - 1), clamp(place.y, 0, map->height - 1)};
    if (editor->grip && (from.x != editor->cursor.x || from.y != editor->cursor.y))
        follow_cursor(editor, from);
}

static void begin(struct editor *editor, enum tool tool, enum grip grip)
{
    editor->tool = tool;
    editor->grip = grip;
    editor->anchor = editor->cursor;
    follow_cursor(editor, editor->cursor);
}

/* A tool stays in a hand on the mouse; after keys, the next tile typed is a single tile again. */
void editor_finish_gesture(struct editor *editor)
{
    document_commit(editor->document, editor->cursor);
    if (editor->grip != GRIP_MOUSE || editor->tool == TOOL_PASTE)
        editor->tool = TOOL_PENCIL;
    editor->grip = GRIP_NONE;
    editor->erasing = false;
}

bool editor_cancel_gesture(struct editor *editor)
{
    bool any = editor->grip || editor->tool != TOOL_PENCIL;
    if (editor->tool != TOOL_PENCIL)
        document_roll_back(editor->document);
    editor_finish_gesture(editor);
    return any;
}

void editor_steer(struct editor *editor, int key)
{
    int width = editor->document->map->width, page = editor->view.area.height;
    const struct point steps[] = {{0, -1},     {1, 0},     {0, 1},     {-1, 0},
                                  {-width, 0}, {width, 0}, {0, -page}, {0, page}};
    struct point step = steps[(key & ~KEYCODE_SHIFT) - KEYCODE_UP];
    if (!(key & KEYCODE_SHIFT) && editor->grip != GRIP_KEYS && editor->grip)
        editor_finish_gesture(editor);
    else if (key & KEYCODE_SHIFT && !editor->grip)
        begin(editor, TOOL_SELECT, GRIP_LOOSE);
    editor_move(editor, (struct point){editor->cursor.x + step.x, editor->cursor.y + step.y});
}

void editor_set_brush(struct editor *editor, struct brush brush)
{
    editor->brush = brush;
    if (editor->grip && editor->tool != TOOL_PENCIL)
        follow_cursor(editor, editor->cursor);
}

static void apply_brush(struct editor *editor)
{
    struct brush brush = brush_in_hand(editor);
    if (editor->tool == TOOL_FILL)
        paint_fill(editor->document, brush, editor->cursor);
    else if (editor->grip && editor->tool == TOOL_SELECT)
        paint_block(editor->document, brush, editor->anchor, editor->cursor);
    else if (editor->grip)
        follow_cursor(editor, editor->cursor);
    else
        paint_line(editor->document, brush, editor->cursor, editor->cursor);
}

/* 0 erases, and leaves the brush as it is. */
void editor_type(struct editor *editor, glyph typed)
{
    if (editor->tool == TOOL_PASTE)
        editor_finish_gesture(editor);
    editor->brush.typed = typed ? typed : editor->brush.typed;
    editor->erasing = !typed;
    apply_brush(editor);
    editor->erasing = false;
    if (editor->grip != GRIP_MOUSE && !(editor->grip && editor->tool == TOOL_PENCIL))
        editor_finish_gesture(editor);
}

void editor_take_tool(struct editor *editor, enum tool tool)
{
    bool again = editor->tool == tool && editor->grip;
    if (again && tool != TOOL_SELECT) {
        editor_use_tool(editor);
        return;
    }
    editor_cancel_gesture(editor);
    if (tool == TOOL_PASTE && !editor->clip.glyphs)
        editor_say(editor, STYLE_DIM,
                   "Nothing to paste: select with Ctrl-E, and copy with Ctrl-K.");
    else if (!again)
        begin(editor, tool, GRIP_KEYS);
}

void editor_use_tool(struct editor *editor)
{
    if (!editor->grip && editor->tool != TOOL_FILL) {
        begin(editor, editor->tool, GRIP_KEYS);
        return;
    }
    if (editor->tool == TOOL_FILL)
        apply_brush(editor);
    else if (editor->tool == TOOL_SELECT)
        editor_copy(editor, false);
    editor_finish_gesture(editor);
}

void editor_select_all(struct editor *editor)
{
    editor_cancel_gesture(editor);
    editor->cursor =
        (struct point){editor->document->map->width - 1, editor->document->map->height - 1};
    begin(editor, TOOL_SELECT, GRIP_LOOSE);
    editor->cursor = (struct point){0, 0};
}

void editor_copy(struct editor *editor, bool cut)
{
    if (editor->tool != TOOL_SELECT || !editor->grip) {
        editor_say(editor, STYLE_DIM, "Select first, with Ctrl-E or with Shift and the arrows.");
        return;
    }
    struct region region = region_between(editor->anchor, editor->cursor);
    free(editor->clip.glyphs);
    editor->clip = paint_copy(editor->document, region);
    if (cut)
        paint_block(editor->document, (struct brush){'.', editor->brush.mirror}, region.first,
                    region.last);
    editor->cursor = region.first;
    editor_finish_gesture(editor);
    editor_say(editor, STYLE_PLAIN, "%s %dx%d. Ctrl-V pastes.", cut ? "Cut" : "Copied",
               editor->clip.width, editor->clip.height);
}

static void press(struct editor *editor, enum mouse_button button, struct point place)
{
    enum tool tool = editor->tool;
    if (button == MOUSE_MIDDLE) {
        char symbol = level_tile(editor->document->map, place.x, place.y);
        editor_set_brush(editor,
                         (struct brush){symbol ? (glyph)symbol : '#', editor->brush.mirror});
        return;
    }
    /* A release can be lost: the drag before this one is then finished, not thrown away. */
    if (editor->grip == GRIP_MOUSE)
        editor_finish_gesture(editor);
    else
        editor_cancel_gesture(editor);
    editor->cursor = place;
    editor->erasing = button == MOUSE_RIGHT;
    begin(editor, tool, GRIP_MOUSE);
    if (tool == TOOL_FILL) {
        apply_brush(editor);
        editor_finish_gesture(editor);
    }
}

void editor_point(struct editor *editor, struct mouse mouse)
{
    struct point place;
    bool on_map = maze_view_to_place(&editor->view, mouse.at, &place);
    if (mouse.action == MOUSE_WHEEL_UP || mouse.action == MOUSE_WHEEL_DOWN) {
        int rows = mouse.action == MOUSE_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS;
        int top = editor->view.camera.y;
        maze_view_pan(&editor->view, 0, rows);
        if (editor->grip == GRIP_LOOSE)
            editor_finish_gesture(editor);
        editor_move(editor, (struct point){editor->cursor.x,
                                           editor->cursor.y + editor->view.camera.y - top});
    } else if (mouse.action == MOUSE_PRESS && on_map) {
        press(editor, mouse.button, place);
    } else if (mouse.action != MOUSE_PRESS && editor->grip == GRIP_MOUSE) {
        editor_move(editor, place);
        if (mouse.action == MOUSE_RELEASE && editor->tool == TOOL_SELECT)
            editor->grip = GRIP_LOOSE;
        else if (mouse.action == MOUSE_RELEASE)
            editor_finish_gesture(editor);
    }
}
