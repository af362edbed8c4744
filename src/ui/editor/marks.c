/*
 * What the editor draws over its map, in this order: tints for findings and the selection, routes,
 * a puzzle's ways to win, the cursor, and then tags, which are the review's marks and what-if's
 * numbers.
 */
#include "ui/editor/state.h"

#include "base/number.h"
#include "solve/review.h"

#include <stdlib.h>
#include <string.h>

/* From this side up, a picture has room for a frame within it and for two lanes of a line. */
enum { ROOMY_SIDE = 6 };

struct rect marks_gesture_area(const struct editor *editor)
{
    if (editor->tool == TOOL_PASTE)
        return (struct rect){editor->cursor.x, editor->cursor.y, editor->clip.width,
                             editor->clip.height};
    struct region region = region_between(editor->anchor, editor->cursor);
    return (struct rect){region.first.x, region.first.y, region.last.x - region.first.x + 1,
                         region.last.y - region.first.y + 1};
}

/* Whether a place is in the selection, the paste, or the outline being stretched. */
static bool is_held(const struct editor *editor, struct point place)
{
    struct rect area = marks_gesture_area(editor);
    struct rect inside = {area.x + 1, area.y + 1, area.width - 2, area.height - 2};
    if (!editor->gesture || !rect_contains(area, place))
        return false;
    return editor->tool == TOOL_RECTANGLE
               ? !rect_contains(inside, place)
               : editor->tool >= TOOL_SELECT && editor->tool != TOOL_SHIFT_MAP;
}

/* As in solve/review.h; 0 for none, or while a solution is being stepped through. */
static char mark_at(const struct editor *editor, struct point place)
{
    size_t cell = (size_t)place.y * editor->document->map->width + place.x;
    char mark = editor->marked_revision == editor->document->revision && cell < editor->marks.size
                    ? editor->marks.answer[cell]
                    : study_mark_at(&editor->study, place);
    return editor->map.game && mark == REVIEW_SPARE_PIECE ? '\0' : mark;
}

static bool has_small_tiles(const struct maze_view *view)
{
    return !view->tile && view->zoom == ZOOM_TILES;
}

void marks_decorate(void *context, struct point place, char symbol, struct look *look)
{
    const struct editor *editor = context;
    glyph typed = document_glyph(editor->document, place);
    enum tile_kind enemy = editor->map.game ? TILE_VOID : survey_route_at(&editor->survey, place);
    if (symbol == '.' && !glyph_symbol(typed)) {
        bool shown = typed > ' ' && typed < 0x7f;
        *look = (struct look){{shown ? (wchar_t)typed : L'?', L' '}, .style = STYLE_ERROR};
    } else if (enemy && editor->map.tile < ROOMY_SIDE && tile_is_ground(tile_kind_of(symbol))) {
        look->glyphs[0] = canvas_glyph(&editor->ui->canvas, L'•', 'o');
        look->style = style_of_tile(enemy);
    }
    char mark = has_small_tiles(&editor->map) ? mark_at(editor, place) : '\0';
    if (mark && symbol == '.')
        *look = (struct look){{(wchar_t)mark, L' '}, .style = STYLE_WARNING};
    else if (mark)
        *look = (struct look){{(wchar_t)symbol, (wchar_t)mark}, .style = STYLE_WARNING};
    if (is_held(editor, place))
        look->shade = STYLE_SELECTION;
}

/* A pixel would wipe out a letter, such as a key's. */
static void put_pixel(struct canvas *canvas, struct rect room, int x, int y, enum style colour)
{
    if (y < 0 || !rect_contains(room, (struct point){x, y / 2}))
        return;
    const struct canvas_cell *cell = canvas_cell_at(canvas, x, y / 2);
    if (cell->finish == FINISH_BLOCKS || cell->glyph == L' ')
        canvas_pixel(canvas, x, y, colour);
}

/* On a picture a shade colours only bare ground, so a tile with little of that is dithered too. */
static void tint(const struct maze_view *view, struct canvas *canvas, struct point place,
                 enum style shade)
{
    maze_view_shade(view, canvas, place, shade);
    enum tile_kind kind = tile_kind_of(level_at(view->level, place));
    if (!view->tile || kind == TILE_FLOOR)
        return;
    struct point corner = maze_view_corner(view, place);
    bool is_bare = tile_has(kind, TILE_IS_TERRAIN | TILE_IS_SOLID);
    for (int y = 0, last = view->tile - 1; y <= last; y++)
        for (int x = 0; x <= last; x++)
            if (is_bare ? (x + y) % 2 == 0 : x % last == 0 && y % last == 0)
                put_pixel(canvas, view->area, corner.x + x, corner.y + y, shade);
}

/* A square in the enemy's colour, since marks_decorate()'s dot would be lost on a large picture. */
static void draw_route_mark(const struct editor *editor, struct canvas *canvas, struct point place)
{
    const struct maze_view *view = &editor->map;
    enum tile_kind enemy = survey_route_at(&editor->survey, place);
    if (!enemy || view->game || !tile_is_ground(tile_kind_of(level_at(view->level, place))))
        return;
    struct point corner = maze_view_corner(view, place);
    int margin = view->tile / 3;
    for (int y = margin; y < view->tile - margin; y++)
        for (int x = margin; x < view->tile - margin; x++)
            put_pixel(canvas, view->area, corner.x + x, corner.y + y, style_of_tile(enemy));
}

/* A frame round some places. It lies just outside small pictures, which it would hide. */
static void draw_frame(const struct maze_view *view, struct canvas *canvas, struct rect room,
                       struct rect places, enum style colour)
{
    int out = view->tile <= ROOMY_SIDE;
    struct point first = maze_view_corner(view, (struct point){places.x, places.y});
    struct point end = maze_view_corner(
        view, (struct point){smaller(places.x + places.width, view->level->width),
                             smaller(places.y + places.height, view->level->height)});
    int left = larger(first.x - out, room.x), right = smaller(end.x + out, room.x + room.width) - 1;
    int top = larger(first.y - out, 2 * room.y),
        foot = smaller(end.y + out, 2 * (room.y + room.height)) - 1;
    for (int y = top; y <= foot; y++)
        for (int x = left; x <= right; x++)
            if (x == left || x == right || y == top || y == foot)
                put_pixel(canvas, room, x, y, colour);
}

/* One step of a line in pixels, over ground only. It keeps right, so that a way back shows too. */
static void draw_lane(const struct maze_view *view, struct canvas *canvas,
                      const struct stride *stride, bool turns_before, bool turns_after,
                      enum style colour)
{
    int direction = (int)stride->command - COMMAND_UP;
    int side = view->tile, near = (side - 1) / 2 - (side >= ROOMY_SIDE),
        far = near + 2 * (side >= ROOMY_SIDE);
    const struct point starts[] = {[DIRECTION_UP] = {far, far},
                                   [DIRECTION_RIGHT] = {near, far},
                                   [DIRECTION_DOWN] = {near, near},
                                   [DIRECTION_LEFT] = {far, near}};
    struct point corner = maze_view_corner(view, stride->from);
    struct point start = {corner.x + starts[direction].x, corner.y + starts[direction].y};
    /* A right turn cuts the corner. */
    for (int i = turns_before * (far - near); i <= side + !turns_after * (far - near); i++) {
        struct point at = level_step(start, direction, i);
        enum style under = canvas_pixel_at(canvas, at.x, at.y);
        if (under == STYLE_GROUND || under == STYLE_CHEQUER || under == STYLE_MUD ||
            under == STYLE_WATER || under == STYLE_RIPPLE || under == STYLE_SIGHT ||
            under == STYLE_PINK || under == STYLE_DIM)
            put_pixel(canvas, view->area, at.x, at.y, colour);
    }
}

/* The same in characters, which go only where there is none but floor. */
static void draw_dashes(const struct maze_view *view, struct canvas *canvas, struct point from,
                        int direction, enum style colour)
{
    bool is_across = direction == DIRECTION_LEFT || direction == DIRECTION_RIGHT;
    struct point start, size = maze_view_scale(view->zoom).characters;
    if (!maze_view_to_screen(view, from, &start))
        return;
    start = (struct point){start.x + size.y - 1, start.y + size.y - 1}; /* where a thing is */
    for (int i = 0, length = is_across ? size.x : size.y; i <= length; i++) {
        struct point at = level_step(start, direction, i);
        struct canvas_cell *cell = canvas_cell_at(canvas, at.x, at.y);
        if (!rect_contains(view->area, at) || cell->finish != FINISH_INK ||
            !(cell->glyph == L' ' || cell->style == STYLE_FLOOR || cell->style == STYLE_PINK ||
              cell->style == STYLE_DIM))
            continue;
        cell->style = colour;
        cell->glyph = colour == STYLE_PINK ? L':'
                      : i % length == 0    ? canvas_glyph(canvas, L'•', '+')
                      : is_across          ? canvas_glyph(canvas, L'─', '-')
                                           : canvas_glyph(canvas, L'│', '|');
    }
}

static bool turns_right(const struct stride *stride)
{
    return stride->command >= COMMAND_UP && stride->command <= COMMAND_LEFT &&
           stride[1].command == game_command_toward((stride->command - COMMAND_UP + 1) % 4);
}

static void draw_strides(const struct editor *editor, struct canvas *canvas, const struct way *way,
                         int first, int end, enum style colour)
{
    const struct stride *strides = editor->study.result->strides + way->start;
    for (int i = first; i < smaller(end, way->count); i++) {
        if (strides[i].command < COMMAND_UP || strides[i].command > COMMAND_LEFT)
            continue;
        if (editor->map.tile)
            draw_lane(&editor->map, canvas, &strides[i], i > 0 && turns_right(&strides[i - 1]),
                      i + 1 < way->count && turns_right(&strides[i]), colour);
        else
            draw_dashes(&editor->map, canvas, strides[i].from, (int)strides[i].command - COMMAND_UP,
                        colour);
    }
}

/* The other ways are pink, what is played of this one is grey, and the rest of it is yellow. */
static void draw_ways(const struct editor *editor, struct canvas *canvas, const struct way *shown)
{
    const struct study_result *result = editor->study.result;
    for (const struct way *way = result->ways; way < result->ways + result->way_count; way++)
        if (way != shown && !way->fails)
            draw_strides(editor, canvas, way, way->shared, way->count, STYLE_PINK);
    draw_strides(editor, canvas, shown, 0, editor->step, STYLE_DIM);
    draw_strides(editor, canvas, shown, editor->step, shown->count, STYLE_YELLOW);
}

/* Sound puzzles are what the author is looking for, so their chips are like no others. */
static const enum style SOUND_STYLE = STYLE_STRONG;

/* A few characters of text on a tile. */
struct tag {
    struct phrase text;
    enum style style;
    bool is_chip;
};

/* Returns the columns used. */
static int put_tag(struct canvas *canvas, struct point at, int width, struct tag tag)
{
    enum style under = canvas_pixel_at(canvas, at.x, 2 * at.y);
    struct rect area = {at.x, at.y,
                        canvas_text(canvas, at.x, at.y, width, tag.style, tag.text.text), 1};
    if (tag.is_chip)
        canvas_finish(canvas, area, FINISH_CHIP);
    else if (canvas->colours >= 256 && under != STYLE_PLAIN)
        canvas_shade(canvas, area, STYLE_GROUND);
    return area.width;
}

/* `depth` is how many pixels down the tile it starts, or as near as a whole row allows. */
static void draw_tag(const struct maze_view *view, struct canvas *canvas, struct point place,
                     int depth, struct tag tag)
{
    struct point corner = maze_view_corner(view, place);
    int side = maze_view_side(view),
        length = smaller(canvas_text_width(canvas, tag.text.text), side);
    int width = length;
    if (!view->tile && !depth) /* or a wall's characters would run into it */
        width = side;
    else if (side >= ROOMY_SIDE && tag.is_chip)
        width = smaller(length + 2, side);
    int before = smaller(width - length, 1);
    tag.text = phrase_format("%*s%.40s%*s", before, "", tag.text.text, width - length - before, "");
    struct point at = {corner.x + (side - width + !view->tile) / 2,
                       smaller(corner.y + depth + 1, corner.y + side - 2) / 2};
    put_tag(canvas, at, width, tag);
}

/*
 * Each kind of outcome has its own sign as well as its own colour. A tile of two columns has room
 * only for the number, so there only a longer one and a sound one are chips.
 */
static struct tag tag_of_outcome(const struct canvas *canvas, struct outcome outcome, int now,
                                 int room)
{
    if (outcome.moves == PUZZLE_UNWINNABLE)
        return (struct tag){phrase_format("%s", canvas_pick(canvas, "×", "x")), STYLE_ERROR, false};
    if (outcome.moves == PUZZLE_UNKNOWN)
        return (struct tag){{"??"}, STYLE_DIM, false};
    const char *star = outcome.is_sound ? canvas_pick(canvas, "★", "*") : "";
    if (outcome.moves == now)
        return (struct tag){phrase_format("=%s", star), outcome.is_sound ? SOUND_STYLE : STYLE_DIM,
                            outcome.is_sound};
    bool is_longer = outcome.moves > now;
    const char *sign = is_longer ? canvas_pick(canvas, "▲", "^") : canvas_pick(canvas, "▼", "v");
    struct tag tag = {phrase_format("%s%d%s", sign, outcome.moves, star),
                      outcome.is_sound ? SOUND_STYLE
                      : is_longer      ? STYLE_GOOD
                                       : STYLE_WARNING,
                      outcome.is_sound || is_longer || room > 2};
    if (canvas_text_width(canvas, tag.text.text) > room)
        tag.text = phrase_format("%s%d", room > 2 ? sign : "", outcome.moves);
    return tag;
}

/* The tile that makes a sound puzzle and, if there is room, its fewest moves. */
static struct tag tag_of_sound_tile(struct outcome outcome, int room)
{
    struct tag tag = {phrase_format("%c%d", outcome.tile, outcome.moves), SOUND_STYLE, true};
    if ((int)strlen(tag.text.text) > room)
        tag.text = phrase_format("%c", outcome.tile);
    return tag;
}

static void draw_tags(const struct editor *editor, struct canvas *canvas, struct point place)
{
    const struct maze_view *view = &editor->map;
    const struct survey_result *survey = &editor->survey.result;
    char mark = has_small_tiles(view) ? '\0' : mark_at(editor, place);
    bool is_plain =
        tile_has(tile_kind_of(level_at(view->level, place)), TILE_IS_TERRAIN | TILE_IS_SOLID);
    bool is_asking = editor->what_if.outcomes && !view->game;
    /* Two tags would hide a small picture. */
    if (mark && (is_plain || !is_asking || !view->tile || view->tile >= ROOMY_SIDE))
        draw_tag(view, canvas, place, view->tile ? 0 : 2, (struct tag){{{mark}}, STYLE_PINK, true});
    if (!is_asking)
        return;
    struct outcome outcome = editor->what_if.outcomes[place.y * view->level->width + place.x];
    int now = survey->is_puzzle ? survey->puzzle.moves : 0;
    if (!outcome.is_known)
        return;
    int room = maze_view_side(view) - 2 * (view->tile >= ROOMY_SIDE);
    struct tag tag = editor->what_if.tries_any_tile ? tag_of_sound_tile(outcome, room)
                                                    : tag_of_outcome(canvas, outcome, now, room);
    /* It takes the middle of bare ground or a wall, and the foot of a piece's picture. */
    int depth = is_plain && view->tile >= ROOMY_SIDE ? view->tile / 2 - 1 : view->tile;
    if (!has_small_tiles(view) || is_plain || tag.is_chip) /* or it would hide every piece */
        draw_tag(view, canvas, place, depth, tag);
}

static void draw_cursor(const struct editor *editor, struct canvas *canvas, struct rect room)
{
    const struct maze_view *view = &editor->map;
    struct point at;
    if (view->tile) {
        draw_frame(view, canvas, room, (struct rect){editor->cursor.x, editor->cursor.y, 1, 1},
                   STYLE_CURSOR);
        return;
    }
    /* With few colours, findings and selections are in reverse video too. */
    struct point size = maze_view_scale(view->zoom).characters;
    if (canvas->colours < 256 && maze_view_to_screen(view, editor->cursor, &at))
        canvas_put(canvas, at.x + size.x - 1, at.y + size.y - 1, STYLE_STRONG, L'<');
    maze_view_shade(view, canvas, editor->cursor, STYLE_CURSOR);
}

void marks_draw(const struct editor *editor, struct canvas *canvas, struct rect room)
{
    const struct maze_view *view = &editor->map;
    struct rect shown = has_small_tiles(view) && !editor->what_if.outcomes ? (struct rect){}
                                                                           : maze_view_places(view);
    for (int i = 0; view->tile && i < shown.width * shown.height; i++)
        if (is_held(editor, level_place(view->level, i)))
            tint(view, canvas, level_place(view->level, i), STYLE_SELECTION);
    bool on_line = editor->gesture && editor->tool == TOOL_LINE;
    for (struct point place = editor->anchor; on_line;) {
        tint(view, canvas, place, STYLE_SELECTION);
        on_line = paint_line_step(editor->anchor, editor->cursor, &place);
    }
    const struct findings *findings = &editor->survey.result.findings;
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].at.place.x >= 0)
            tint(view, canvas, findings->items[i].at.place, style_of_finding(&findings->items[i]));
    for (int i = 0; view->tile >= ROOMY_SIDE && i < shown.width * shown.height; i++)
        draw_route_mark(editor, canvas, level_place(view->level, i));
    if (trial_way(editor))
        draw_ways(editor, canvas, trial_way(editor));
    if (view->tile && is_held(editor, editor->cursor))
        draw_frame(view, canvas, room, marks_gesture_area(editor), STYLE_FLEEING);
    if (view->tile)
        draw_cursor(editor, canvas, room);
    for (int y = shown.y; y < shown.y + shown.height; y++)
        for (int x = shown.x; x < shown.x + shown.width; x++)
            draw_tags(editor, canvas, (struct point){x, y});
    if (!view->tile) /* a tint behind a tag, where a frame was under it */
        draw_cursor(editor, canvas, room);
}

/* Writes at `*x`, and moves that on. */
static void put_words(struct canvas *canvas, int *x, int y, enum style style, const char *text)
{
    *x += canvas_text(canvas, *x, y, canvas->width - *x, style, text);
}

static const char *progress_or(const struct what_if *what_if, const char *when_done)
{
    return what_if->task.state == TASK_RUNNING  ? "  working"
           : what_if->task.state == TASK_FAILED ? "  cut short"
                                                : when_done;
}

static void draw_what_if_key(const struct editor *editor, struct canvas *canvas, int y)
{
    char symbol = glyph_symbol(editor->brush.typed);
    const struct {
        struct tag tag;
        const char *meaning;
    } samples[] = {
        {{phrase_format("%s", canvas_pick(canvas, "▲", "^")), STYLE_GOOD, true}, " longer  "},
        {{phrase_format("%s", canvas_pick(canvas, "▼", "v")), STYLE_WARNING,
          !has_small_tiles(&editor->map)},
         " shorter  "},
        {{{"="}, STYLE_DIM, false}, " same  "},
        {{phrase_format("%s", canvas_pick(canvas, "×", "x")), STYLE_ERROR, false}, " no win  "},
        {{phrase_format("%s", canvas_pick(canvas, "★", "*")), SOUND_STYLE, true}, " sound"},
    };
    int x = 1;
    put_words(canvas, &x, y, STYLE_STRONG,
              phrase_format(strchr(".@", symbol) ? "With %c here: " : "%c put or deleted: ", symbol)
                  .text);
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        x += put_tag(canvas, (struct point){x, y}, 1, samples[i].tag);
        put_words(canvas, &x, y, STYLE_DIM, samples[i].meaning);
    }
    put_words(canvas, &x, y, STYLE_DIM, progress_or(&editor->what_if, "  w any tile"));
}

static void draw_any_tile_key(const struct editor *editor, struct canvas *canvas, int y)
{
    const struct what_if *what_if = &editor->what_if;
    bool has_none = what_if->task.state == TASK_DONE;
    for (size_t cell = 0; has_none && cell < level_area(editor->document->map); cell++)
        has_none = !what_if->outcomes[cell].is_known;
    int x = 1;
    put_words(canvas, &x, y, STYLE_STRONG, "Any tile: ");
    put_words(canvas, &x, y, STYLE_DIM,
              has_none ? "no one edit was found that gives a new sound puzzle."
                       : "type a tile where it is shown, for a sound puzzle.");
    put_words(canvas, &x, y, STYLE_DIM, progress_or(what_if, "  Esc hides"));
}

/* The way's commands as letters, round the one last played if they do not all fit. */
static void draw_way_key(const struct editor *editor, struct canvas *canvas, int y,
                         const struct way *way)
{
    static const char keys[] = "  [ ] step  s next";
    const struct study_result *result = editor->study.result;
    const struct stride *strides = result->strides + way->start;
    int x = 1, step = smaller(editor->step, way->count), played = 0;
    for (int i = 0; i < step; i++)
        played += strides[i].command != COMMAND_BARRICADE;

    struct phrase name =
        way->fails ? (struct phrase){"Wins if turned"} : phrase_format("Way %d", editor->way + 1);
    put_words(canvas, &x, y, STYLE_STRONG,
              phrase_format("%.40s, move %2d: ", name.text, played).text);
    int room = larger(canvas->width - x - (int)sizeof keys, 1);
    int first = clamp(step - room / 2, 0, larger(way->count - room, 0));
    for (int i = 0, move = 0; i < smaller(way->count, first + room); i++) {
        enum game_command command = strides[i].command;
        bool is_tie = command != COMMAND_BARRICADE && ++move == way->tie_move;
        char *letter = puzzle_spell(&command, 1);
        if (i >= first)
            x += put_tag(canvas, (struct point){x, y}, 1,
                         (struct tag){{{*letter}},
                                      is_tie         ? STYLE_PINK
                                      : i < step - 1 ? STYLE_DIM
                                                     : STYLE_YELLOW,
                                      is_tie || i == step - 1});
        free(letter);
    }
    put_words(canvas, &x, y, STYLE_DIM, keys);
}

bool marks_draw_key(const struct editor *editor, struct canvas *canvas, int y)
{
    const struct way *way = trial_way(editor);
    bool is_asking = editor->what_if.is_wanted && !(way && editor->step);
    if (is_asking && editor->what_if.tries_any_tile)
        draw_any_tile_key(editor, canvas, y);
    else if (is_asking)
        draw_what_if_key(editor, canvas, y);
    else if (way)
        draw_way_key(editor, canvas, y, way);
    return editor->what_if.is_wanted || way;
}
