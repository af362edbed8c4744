/* Each sample is a map of one tile, drawn by the maze's own painter, so the two cannot disagree. */
#include "ui/map/legend.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/map/minimap.h"
#include "ui/map/painter.h"

/* Beside a picture, a meaning has rows to wrap in. */
enum {
    MEANING_WIDTH = 33,
    WIDTH_BY_PICTURE = 24,
    NAME_WIDTH = 15,
    WIDEST = 156,
    SIDE_FOR_ALL_MOVES = 5,
    LEAST_WIDE_SIDE = 6
};

const struct maze_view legend_in_glyphs = {.textured = true};

/* A table that is filled row by row. */
struct sheet {
    struct maze_view view;
    struct canvas *canvas;
    struct rect area; /* its top is that of the row being filled */
    int columns, column, rows_taken;
};

static struct point sample_size(const struct sheet *sheet)
{
    int side = maze_view_side(&sheet->view);
    return (struct point){side, (side + 1) / 2};
}

static void end_row(struct sheet *sheet)
{
    sheet->area.y += sheet->rows_taken;
    sheet->column = sheet->rows_taken = 0;
}

/* Pictures have a blank row between them, so a heading needs none of its own. */
static void start_table(struct sheet *sheet, const char *heading, int text_width)
{
    end_row(sheet);
    canvas_text(sheet->canvas, sheet->area.x, sheet->area.y + !sheet->view.tile, sheet->area.width,
                STYLE_TITLE, heading);
    sheet->area.y += 2;
    text_width = sheet->view.tile ? smaller(text_width, WIDTH_BY_PICTURE) : text_width;
    sheet->columns = larger(sheet->area.width / (sample_size(sheet).x + 2 + text_width), 1);
}

/* Writes an entry's words, and returns the place of its sample, where the ground is drawn. */
static struct spot add_entry(struct sheet *sheet, enum tile_kind ground, const char *name,
                             const char *meaning)
{
    if (sheet->column == sheet->columns)
        end_row(sheet);
    struct canvas *canvas = sheet->canvas;
    struct point size = sample_size(sheet);
    int pitch = sheet->area.width / sheet->columns, x = sheet->area.x + sheet->column++ * pitch;
    struct rect text = {x + size.x + 1, sheet->area.y + (size.y - 1) / 2, pitch - size.x - 2,
                        sheet->area.height};
    int used = canvas_text(canvas, text.x, text.y, text.width, STYLE_STRONG, name) + 1;
    if (sheet->view.tile)
        text.y++;
    else
        text.x += used, text.width -= used;
    int rows = text.y - sheet->area.y + canvas_wrap(canvas, text, STYLE_DIM, meaning);
    sheet->rows_taken = larger(sheet->rows_taken, larger(rows, size.y) + (sheet->view.tile > 0));
    sheet->view.area = (struct rect){x, sheet->area.y, size.x, size.y};
    struct spot spot = spot_at(&sheet->view, canvas, (struct point){0, 0});
    if (ground != TILE_VOID)
        painter_draw_ground(spot, painter_ground_look(&sheet->view, canvas, ground));
    return spot;
}

static void add_thing(struct sheet *sheet, struct look look, const char *name, const char *meaning)
{
    painter_of(&sheet->view)->thing(add_entry(sheet, TILE_FLOOR, name, meaning), look);
}

static void add_walker(struct sheet *sheet, struct walker walker, const char *name,
                       const char *meaning)
{
    /* Small pictures have their state above them, in the blank row. */
    struct spot spot =
        add_entry(sheet, (enum tile_kind)(walker.under.sprite == TILE_MUD ? TILE_MUD : TILE_FLOOR),
                  name, meaning);
    struct maze_view taller = sheet->view;
    taller.area.y--;
    spot.view = &taller;
    painter_of(&taller)->make_room(spot, &walker);
    painter_of(&taller)->walker(spot, &walker);
}

static void add_tiles(struct sheet *sheet)
{
    struct canvas *canvas = sheet->canvas;
    start_table(sheet, "Legend", MEANING_WIDTH);
    add_walker(sheet, (struct walker){.look = look_of_tile(canvas, '@')}, "fox", "you");
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        if (tile_is_enemy(kind))
            add_walker(sheet, (struct walker){.look = look_of_tile(canvas, tile_types[kind].first)},
                       tile_types[kind].name, tile_types[kind].meaning);
    for (enum tile_kind kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++) {
        const struct tile_type *type = &tile_types[kind];
        if (tile_has(kind, TILE_IS_TERRAIN))
            add_entry(sheet, kind, type->name, type->meaning);
        else if (!tile_has(kind, TILE_IS_START))
            add_thing(sheet, look_of_tile(canvas, type->first), type->name, type->meaning);
        if (kind == TILE_EXIT)
            add_thing(sheet, look_open_exit, "open exit", "the way out");
    }
    add_thing(sheet, look_of_barricade(canvas), "barricade", "stops enemies, but not you");
}

static void add_company(struct sheet *sheet)
{
    struct canvas *canvas = sheet->canvas;
    struct look hound = look_of_tile(canvas, 'H'), lurcher = look_of_tile(canvas, 'L');
    add_walker(sheet, (struct walker){hound, .two_steps = true}, "two-step enemy", "moves twice");
    add_walker(sheet, (struct walker){hound, 1, .other = lurcher}, "two on one cell",
               "hound, lurcher");
    add_walker(sheet, (struct walker){hound, 2, .other = hound}, "three on one cell", "");
    add_walker(sheet,
               (struct walker){look_of_tile(canvas, '@'), .under = look_of_tile(canvas, '1')},
               "fox on a portal", "");
    add_walker(sheet, (struct walker){hound, .under = look_of_tile(canvas, '_')},
               "hound in an open gate", "");
    add_walker(sheet, (struct walker){hound, .under = look_of_tile(canvas, '^')},
               "hound on a tripwire", "");
    add_walker(sheet, (struct walker){hound, .under = look_of_tile(canvas, ',')}, "hound in mud",
               "");
}

static void add_moods(struct sheet *sheet)
{
    static const struct {
        struct enemy enemy;
        const char *name;
    } moods[] = {
        {{TILE_HOUND, .state = ENEMY_CHASING}, "chasing"},
        {{TILE_HOUND, .state = ENEMY_ASLEEP}, "asleep"},
        {{TILE_HOUND, .state = ENEMY_SCATTERING}, "roaming"},
        {{TILE_HOUND, .state = ENEMY_SEARCHING}, "searching"},
        {{TILE_HOUND, .state = ENEMY_SEARCHING}, "no route"},
        {{TILE_HOUND, .state = ENEMY_FLEEING}, "fleeing"},
        {{TILE_HOUND, .state = ENEMY_RETURNING}, "sent home"},
        {{TILE_LURCHER, ENEMY_CHASING, .pounce_left = 1}, "pouncing"},
        {{TILE_HOUND, ENEMY_CHASING, .trap.cut_off = true}, "penned"},
    };
    start_table(sheet, "Moods", NAME_WIDTH);
    for (size_t i = 0; i < COUNT_OF(moods); i++)
        /* In a picture, roaming looks as chasing does. */
        if (moods[i].enemy.state != ENEMY_SCATTERING || sheet->view.tile <= LETTERED_SIDE)
            add_walker(
                sheet,
                (struct walker){.look = look_of_enemy(sheet->canvas, &moods[i].enemy, false)},
                moods[i].name, "");
}

static void add_note(struct sheet *sheet, struct tile_note note, const char *name,
                     const char *meaning)
{
    struct spot spot = add_entry(sheet, TILE_FLOOR, name, meaning);
    maze_view_write(spot.view, spot.canvas, spot.place, note);
}

static void add_sign(struct sheet *sheet, struct look look, const char *name, const char *meaning)
{
    painter_of(&sheet->view)->put(add_entry(sheet, TILE_FLOOR, name, meaning), look);
}

static void add_marks(struct sheet *sheet)
{
    struct canvas *canvas = sheet->canvas;
    struct look aim = look_of_target(canvas, TILE_LURCHER),
                home = look_of_home(canvas, TILE_WARDEN);
    struct look sight = look_of_sight(canvas, TILE_WARDEN);
    wchar_t step = canvas_glyph(canvas, L'►', 'o'), up = canvas_glyph(canvas, L'↑', '^');
    start_table(sheet, "Marks", MEANING_WIDTH);
    add_sign(sheet, aim, "aim", "an enemy is heading here");
    add_sign(sheet, home, "home", "a puzzle's warden returns here");
    if (sight.shade)
        painter_of(&sheet->view)
            ->shade(add_entry(sheet, TILE_FLOOR, "sight", "a warden sees this"), sight.shade);
    else
        add_sign(sheet, sight, "sight", "a warden sees this");
    add_sign(sheet, (struct look){{step, L' '}, .style = STYLE_HOUND}, "step",
             "an enemy comes here next turn");
    add_note(sheet, (struct tile_note){(wchar_t[]){step, up, 0}, STYLE_HOUND, .rest = STYLE_FOX},
             "reply", "it comes only if you go up");
    if (sheet->view.tile < SIDE_FOR_ALL_MOVES)
        add_note(sheet,
                 (struct tile_note){(wchar_t[]){step, canvas_glyph(canvas, L'…', '?'), 0},
                                    STYLE_HOUND, .rest = STYLE_FOX},
                 "replies", "see the row under the maze");
    add_sign(sheet, (struct look){{canvas_glyph(canvas, L'×', 'X'), L' '}, .style = STYLE_ERROR},
             "fatal", "a step here is a catch");
    add_note(sheet,
             sheet->view.tile ? (struct tile_note){L"!", STYLE_ERROR, .chip = true}
                              : (struct tile_note){L"@!", STYLE_FOX, .rest = STYLE_ERROR},
             "fatal wait", "the fox must move");
    if (!sheet->view.tile)
        add_sign(sheet,
                 (struct look){{L'H', canvas_glyph(canvas, L'→', '>')}, .style = STYLE_HOUND},
                 "out of view", "a hound is that way");
    struct spot spot = add_entry(sheet, TILE_FLOOR, "hint", "get the fox here");
    maze_view_ghost(spot.view, canvas, spot.place, TILE_PLAYER);
}

/* Only glyphs scroll, so only they come with a minimap. */
static void add_minimap(struct sheet *sheet)
{
    start_table(sheet, "On the small map of a large level", NAME_WIDTH);
    for (const char *symbol = "@H*aA/1!>"; *symbol; symbol++) {
        const char *name = *symbol == '@' ? "fox" : tile_types[tile_kind_of(*symbol)].name;
        struct point corner = add_entry(sheet, TILE_VOID, name, "").corner;
        look_draw_narrow(sheet->canvas, (struct point){corner.x + 1, corner.y / 2},
                         minimap_look(sheet->canvas, *symbol));
    }
}

int legend_draw(const struct maze_view *view, struct canvas *canvas, struct rect area)
{
    struct level *level = level_new(1, 1);
    if (view->level)
        level->numbers[LEVEL_PALETTE] = view->level->numbers[LEVEL_PALETTE];
    struct sheet sheet = {
        {.level = level, .dotted = view->dotted, .textured = view->textured, .tile = view->tile},
        canvas,
        .area = area};
    if (view->tile >= LEAST_WIDE_SIDE) {
        struct rect wide = canvas_middle(canvas, clamp(canvas->width - 2, 1, WIDEST), 0);
        sheet.area.x = wide.x;
        sheet.area.width = wide.width;
    }
    sheet.area.y -= !view->tile; /* the page has left a blank row already */
    add_tiles(&sheet);
    add_company(&sheet);
    add_moods(&sheet);
    add_marks(&sheet);
    if (!view->tile)
        add_minimap(&sheet);
    end_row(&sheet);
    level_free(level);
    return sheet.area.y - area.y;
}
