/*
 * The editor's frame. The top row has the file and the tools, and the last two the status and the
 * keys. The palette is a legend beside the map or, where the map needs the room, the last row.
 */
#include "ui/editor/state.h"

#include "base/number.h"
#include "base/text.h"
#include "ui/widget/help.h"

#include <string.h>

enum {
    LEGEND_WIDTH = 19,
    LEGEND_HEIGHT = TILE_KIND_COUNT - TILE_WALL,
    ROOMY_WIDTH = 110, /* from here on the legend stays, however wide the map */
    SCROLL_MARGIN = 3,
};

static const struct {
    const char *name;
    const char *prompt; /* while it is held */
} tool_words[] = {
    [TOOL_PENCIL] = {"Pencil", "Pen down: the arrows draw, and Enter lifts it."},
    [TOOL_LINE] = {"Line", "Move to the line's end, then a tile or Enter."},
    [TOOL_RECTANGLE] = {"Rect", "Move to the far corner, then a tile or Enter."},
    [TOOL_FILL] = {"Fill", "Fill: type a tile, or Enter for the brush."},
    [TOOL_SELECT] = {"Select",
                     "Enter copies, Ctrl-X cuts, a tile fills; t, m, h turn, mirror, shift."},
    [TOOL_PASTE] = {"Paste", "Paste: move it into place, then Enter."},
    [TOOL_SHIFT] = {"Shift", "The arrows shift the selection; then Enter."},
    [TOOL_SHIFT_MAP] = {"Shift", "The arrows shift the map, which wraps round; then Enter."},
};

static void add_button(struct editor *editor, struct button button)
{
    if (editor->button_count < EDITOR_MAX_BUTTONS)
        editor->buttons[editor->button_count++] = button;
}

/* Returns the column after it. */
static int draw_button(struct editor *editor, struct canvas *canvas, struct point at,
                       enum style style, const char *label, void (*press)(struct editor *, int),
                       int argument)
{
    int width = canvas_print(canvas, at.x, at.y, canvas->width, style, " %s ", label);
    add_button(editor, (struct button){{at.x, at.y, width, 1}, press, argument});
    return at.x + width;
}

/* Returns the column where it starts. */
static int draw_verdict(struct editor *editor, struct canvas *canvas)
{
    const struct findings *findings = &editor->survey.result.findings;
    size_t count = findings->errors ? findings->errors : findings->warnings;
    enum style style = findings->errors ? STYLE_ERROR : count ? STYLE_WARNING : STYLE_GOOD;
    struct phrase verdict = {"no errors"};
    const struct survey_result *result = &editor->survey.result;
    if (editor->survey.task.state == TASK_RUNNING) {
        verdict = (struct phrase){"checking"};
        style = STYLE_DIM;
    } else if (result->is_puzzle && result->puzzle.verdict == PUZZLE_NO_WIN) {
        verdict = (struct phrase){"cannot be won"};
    } else if (result->is_puzzle && result->par && result->par < result->puzzle.moves) {
        verdict = (struct phrase){"par too low"};
    } else if (count) {
        verdict = phrase_format("%zu %s%s", count, findings->errors ? "error" : "warning",
                                text_plural((int64_t)count));
    }
    int x = canvas->width - (int)strlen(verdict.text) - 2;
    draw_button(editor, canvas, (struct point){x, 0}, style, verdict.text, editor_press_key,
                KEYCODE_CONTROL('n'));
    return x;
}

static void draw_top(struct editor *editor, struct canvas *canvas)
{
    enum { TOOLS_WIDTH = 44, VERDICT_WIDTH = 15, LEAST_LABEL = 12 };
    static const char *const fancy_mirrors[] = {"Mirror  ", "Mirror ↔", "Mirror ↕", "Mirror ┼"};
    static const char *const plain_mirrors[] = {"Mirror  ", "Mirror |", "Mirror -", "Mirror +"};
    int end = draw_verdict(editor, canvas), x = canvas->width - VERDICT_WIDTH - TOOLS_WIDTH;
    if (x >= LEAST_LABEL) {
        end = x;
        for (int tool = TOOL_PENCIL; tool <= TOOL_SELECT; tool++)
            x = draw_button(editor, canvas, (struct point){x, 0},
                            (int)editor->tool == tool ? STYLE_CHOSEN : STYLE_DIM,
                            tool_words[tool].name, tools_pick, tool);
        enum mirror mirror = editor->brush.mirror;
        draw_button(editor, canvas, (struct point){x, 0}, mirror ? STYLE_CHOSEN : STYLE_DIM,
                    canvas_pick(canvas, fancy_mirrors[mirror], plain_mirrors[mirror]),
                    editor_press_key, KEYCODE_CONTROL('w'));
    }
    x = 1 + canvas_text(canvas, 1, 0, end - 4, STYLE_TITLE, origin_label(&editor->origin).text);
    if (editor_is_unsaved(editor))
        canvas_text(canvas, x + 1, 0, 1, STYLE_WARNING, "*");
}

static bool is_brush(const struct editor *editor, enum tile_kind kind)
{
    return tile_kind_of(glyph_symbol(editor->brush.typed)) == kind;
}

/* The brush's own symbol for its kind, and the first for the others. */
static char palette_symbol(const struct editor *editor, enum tile_kind kind)
{
    return is_brush(editor, kind) ? glyph_symbol(editor->brush.typed) : tile_types[kind].first;
}

/* The document's map has no header, so the palette is the one that the checks read. */
static void draw_in_palette(const struct editor *editor, struct maze_view map,
                            struct canvas *canvas)
{
    struct level level = *map.level;
    level.numbers[LEVEL_PALETTE] = editor->survey.result.palette;
    map.level = &level;
    map.dotted = map.textured = true;
    maze_view_draw(&map, canvas);
}

static void draw_legend(struct editor *editor, struct canvas *canvas, struct rect area)
{
    canvas_fill(canvas, (struct rect){area.x, area.y, 1, area.height}, STYLE_BORDER,
                canvas_glyph(canvas, L'│', '|'));
    int x = area.x + 1, y = area.y + (area.height - LEGEND_HEIGHT) / 2;
    for (enum tile_kind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++, y++) {
        const struct tile_type *type = &tile_types[kind];
        bool chosen = is_brush(editor, kind);
        char symbol = palette_symbol(editor, kind), keys[4] = {' ', symbol, ' '};
        if (type->first != type->last && !chosen)
            snprintf(keys, sizeof keys, "%c-%c", type->first, type->last);
        canvas_text(canvas, x + 1, y, 3, chosen ? STYLE_CHOSEN : STYLE_KEY_NAME, keys);
        struct level sample = {1, 1, .tiles = &symbol};
        draw_in_palette(editor, (struct maze_view){{x + 5, y, 2, 1}, .level = &sample}, canvas);
        canvas_text(canvas, x + 8, y, LEGEND_WIDTH - 9, chosen ? STYLE_STRONG : STYLE_PLAIN,
                    type->name);
        add_button(editor,
                   (struct button){{x, y, LEGEND_WIDTH - 1, 1}, tools_pick_tile, (int)kind});
    }
}

static void draw_strip(struct editor *editor, struct canvas *canvas, int y)
{
    enum { HINTS_WIDTH = 18 };
    int pitch = canvas->width >= 3 * LEGEND_HEIGHT + HINTS_WIDTH ? 3 : 2, x = 0;
    for (enum tile_kind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++, x += pitch) {
        char symbol = palette_symbol(editor, kind);
        /* The ground's colours are too faint for a full stop or a comma. */
        enum style style =
            tile_has(kind, TILE_IS_TERRAIN) ? STYLE_STRONG : look_of_tile(canvas, symbol).style;
        canvas_print(canvas, x, y, pitch, is_brush(editor, kind) ? STYLE_CHOSEN : style,
                     pitch == 3 ? " %c " : " %c", symbol);
        add_button(editor, (struct button){{x, y, pitch, 1}, tools_pick_tile, (int)kind});
    }
    if (canvas->width - x < HINTS_WIDTH)
        return;
    x = canvas->width - HINTS_WIDTH;
    int next = draw_button(editor, canvas, (struct point){x, y}, STYLE_DIM, "Esc menu",
                           editor_press_key, KEYCODE_ESCAPE);
    draw_button(editor, canvas, (struct point){next, y}, STYLE_DIM, "? help", editor_press_key,
                '?');
    canvas_text(canvas, x + 1, y, 3, STYLE_KEY_NAME, "Esc");
    canvas_text(canvas, next + 1, y, 1, STYLE_KEY_NAME, "?");
}

/* Where there are no pictures, a close-up has the room that numbers and lines need. */
static void choose_size(struct editor *editor, const struct canvas *canvas)
{
    struct maze_view *map = &editor->map;
    if (maze_view_enlarge(map, canvas) || !(editor->what_if.is_wanted || editor->shows_ways))
        return;
    map->zoom = ZOOM_CLOSE;
    map->zoom = maze_view_fits(map) ? ZOOM_CLOSE : ZOOM_TILES;
}

static void draw_map(struct editor *editor, struct canvas *canvas, struct rect area)
{
    struct maze_view *map = &editor->map;
    bool first = !map->decorate;
    /* The document's map has no header, and the size of its pictures depends on the mode. */
    struct level level = *editor->document->map;
    level.numbers[LEVEL_MODE] =
        editor->survey.result.has_puzzle_mode ? LEVEL_MODE_PUZZLE : LEVEL_MODE_CHASE;
    *map = (struct maze_view){area,
                              &level,
                              .camera = map->camera,
                              .decorate = marks_decorate,
                              .context = editor,
                              .shows_intentions = true};
    choose_size(editor, canvas);
    map->level = editor->document->map;
    if (first)
        maze_view_centre(map, editor->cursor);
    if (!map->tile)
        maze_view_follow(map, editor->cursor, editor->mouse_led ? 0 : SCROLL_MARGIN);
    const struct way *way = trial_way(editor);
    struct game *game =
        way && editor->step ? study_play(&editor->study, way, editor->step) : nullptr;
    map->game = game;
    draw_in_palette(editor, *map, canvas);
    marks_draw(editor, canvas, area);
    map->game = nullptr;
    game_free(game);
}

/* The one under the cursor, or else the first of the worst. */
static const struct finding *finding_to_show(const struct editor *editor)
{
    const struct findings *findings = &editor->survey.result.findings;
    for (size_t i = 0; i < findings->count; i++)
        if (point_distance(findings->items[i].at.place, editor->cursor) == 0)
            return &findings->items[i];
    return survey_finding(&editor->survey, 0);
}

/* Says less if that leaves the `wanted` columns free. Returns how many columns it leaves. */
static int draw_position(const struct editor *editor, struct canvas *canvas, int wanted)
{
    enum { MARGINS = 4 };
    const struct level *map = editor->document->map;
    struct point cursor = editor->cursor;
    glyph typed = document_glyph(editor->document, cursor);
    const char *what = typed && !glyph_symbol(typed)
                           ? "unknown"
                           : tile_types[tile_kind_of(glyph_tile(typed))].name;
    struct phrase size =
        phrase_format("%dx%d", marks_gesture_area(editor).width, marks_gesture_area(editor).height);
    if (editor->gesture && editor->tool != TOOL_PENCIL && editor->tool < TOOL_PASTE)
        what = size.text;
    struct phrase where =
        phrase_format("%s at %d,%d of %dx%d", what, cursor.x, cursor.y, map->width, map->height);
    if (wanted + (int)strlen(where.text) + MARGINS > canvas->width)
        where = phrase_format("%d,%d", cursor.x, cursor.y);
    int width = (int)strlen(where.text);
    canvas_text(canvas, canvas->width - 1 - width, canvas->height - 2, width, STYLE_DIM,
                where.text);
    return canvas->width - width - MARGINS;
}

static void draw_status(const struct editor *editor, struct canvas *canvas, int y)
{
    enum { SUMMARY_WIDTH = 40 };
    static const char lead[] = "Ctrl-N ";
    const struct finding *finding = finding_to_show(editor);
    const struct level_summary *summary = &editor->survey.result.summary;
    bool by_keys = editor->gesture && editor->gesture != GESTURE_MOUSE;
    const char *prompt = by_keys ? tool_words[editor->tool].prompt : nullptr;
    struct phrase moves = prompt ? (struct phrase){""} : survey_describe_moves(&editor->survey);
    int x =
        *moves.text ? 2 + canvas_text(canvas, 1, y, canvas->width, STYLE_STRONG, moves.text) : 1;
    bool is_sound;
    struct phrase verdict = study_describe(&editor->study, &is_sound);
    int wanted = prompt    ? canvas_text_width(canvas, prompt)
                 : finding ? canvas_text_width(canvas, finding->message) + (int)strlen(lead)
                           : larger(SUMMARY_WIDTH * !*verdict.text, (int)strlen(verdict.text));
    int width = larger(0, draw_position(editor, canvas, x - 1 + wanted) - (x - 1));
    if (prompt) {
        canvas_text(canvas, 1, y, width, STYLE_PLAIN, prompt);
    } else if (finding) {
        int used = canvas_text(canvas, x, y, width, STYLE_KEY_NAME, lead);
        canvas_text(canvas, x + used, y, width - used, style_of_finding(finding), finding->message);
    } else if (editor->survey.result.is_puzzle) {
        canvas_text(canvas, x, y, width, is_sound ? STYLE_GOOD : STYLE_WARNING, verdict.text);
    } else if (editor->survey.answered) {
        canvas_print(
            canvas, x, y, width, STYLE_DIM, "%d gem%s, %d enem%s, %d loop%s, %d dead end%s",
            summary->gems, text_plural(summary->gems), summary->enemies,
            summary->enemies == 1 ? "y" : "ies", summary->loops, text_plural(summary->loops),
            summary->dead_ends, text_plural(summary->dead_ends));
    }
}

/* A message is shown whole: it covers the position, then the keys, then the map, as it must. */
static void draw_message(const struct editor *editor, struct canvas *canvas)
{
    struct rect area = {1, canvas->height - 2, canvas->width - 2, 0};
    area.height =
        smaller(canvas_wrap(canvas, area, STYLE_PLAIN, editor->message), canvas->height / 2);
    area.y -= larger(area.height - 2, 0);
    int wanted = canvas_text_width(canvas, editor->message);
    if (draw_position(editor, canvas, wanted) < wanted || area.height > 1)
        canvas_fill(canvas, (struct rect){0, area.y, canvas->width, area.height}, STYLE_PLAIN,
                    L' ');
    canvas_wrap(canvas, area, editor->message_style, editor->message);
}

void editor_view_draw(struct editor *editor, struct canvas *canvas)
{
    editor->button_count = 0;
    struct rect body = {0, 1, canvas->width, canvas->height - 3};
    bool fits = 2 * editor->document->map->width <= body.width - LEGEND_WIDTH;
    bool has_key = marks_draw_key(editor, canvas, canvas->height - 1);
    bool has_legend = body.height >= LEGEND_HEIGHT && (fits || body.width >= ROOMY_WIDTH);
    if (has_legend) {
        body.width -= LEGEND_WIDTH;
        draw_legend(editor, canvas, (struct rect){body.width, body.y, LEGEND_WIDTH, body.height});
    }
    if (has_legend && !has_key) {
        help_draw_hints(canvas, canvas->height - 1, editor->bindings, &editor->ui->settings);
        add_button(editor, (struct button){{0, canvas->height - 1, canvas->width, 1},
                                           editor_press_key,
                                           KEYCODE_ESCAPE});
    } else if (!has_key) {
        draw_strip(editor, canvas, canvas->height - 1);
    }
    draw_top(editor, canvas);
    draw_map(editor, canvas, body);
    if (editor->message[0])
        draw_message(editor, canvas);
    else
        draw_status(editor, canvas, canvas->height - 2);
}
