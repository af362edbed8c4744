/*
 * A route on its map, as text with one character for each cell. Of a map that is too large, only
 * the part around the route is drawn; if that is too large as well, a character stands for a block
 * of cells and is shaded by how much of the block is wall.
 */
#include "cli/path.h"

#include "base/memory.h"
#include "base/number.h"
#include "cli/common/session.h"
#include "grid/scale.h"
#include "ui/term/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { FILE_COLUMNS = 200, MOST_ROWS = 100, MARGIN = 3, SHADES = 5 };

/* What a character shows of the route. A later one covers an earlier one. */
enum route_mark {
    MARK_NONE,
    MARK_MOVE,
    MARK_JUMP = MARK_MOVE + DIRECTION_PORTAL,
    MARK_FAULT,
    MARK_GOAL,
    MARK_START
};

struct alphabet {
    const char *moves[DIRECTION_PORTAL], *trail, *shades[SHADES];
};

static const struct alphabet unicode_alphabet = {
    {"↑", "→", "↓", "←", "↗", "↘", "↙", "↖"}, "•", {" ", "░", "▒", "▓", "█"}};
static const struct alphabet ascii_alphabet = {
    {"o", "o", "o", "o", "o", "o", "o", "o"}, "o", {" ", ".", ":", "%", "#"}};

/* Parameters for the terminal's own colours, which suit a light background and a dark one. */
static const char plain_style[] = "0", route_style[] = "0;1;31", end_style[] = "0;1;7;31";
static const char fault_style[] = "0;1;7;33";
static const char *const tile_styles[TILE_KIND_COUNT] = {
    [TILE_WALL] = "0;2",   [TILE_FLOOR] = "0;2",   [TILE_MUD] = "0;33",
    [TILE_WATER] = "0;36", [TILE_PORTAL] = "0;35",
};

struct drawing {
    const struct path_answer *answer;
    const struct alphabet *alphabet;
    struct point first, last; /* the corners of what is drawn */
    struct scale scale;       /* always to one character */
    struct point size;        /* in characters */
    uint8_t *marks;
    const char *style; /* now in force, or NULL without colour */
};

static void widen_to_show(struct drawing *drawing, int cell)
{
    const struct grid *grid = drawing->answer->grid;
    struct point point = grid_point(grid, cell);
    drawing->first.x = clamp(point.x - 2 * MARGIN, 0, drawing->first.x);
    drawing->first.y = clamp(point.y - MARGIN, 0, drawing->first.y);
    drawing->last.x = clamp(point.x + 2 * MARGIN, drawing->last.x, grid->width - 1);
    drawing->last.y = clamp(point.y + MARGIN, drawing->last.y, grid->height - 1);
}

static bool measure_fits(struct drawing *drawing, int most_columns)
{
    drawing->size = scale_size(drawing->scale, drawing->last.x - drawing->first.x + 1,
                               drawing->last.y - drawing->first.y + 1);
    return drawing->size.x <= most_columns && drawing->size.y <= MOST_ROWS;
}

static void choose_area(struct drawing *drawing)
{
    const struct path_answer *answer = drawing->answer;
    struct winsize size;
    int most_columns =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : FILE_COLUMNS;
    drawing->scale = (struct scale){{1, 1}, {1, 1}};
    drawing->last = (struct point){answer->grid->width - 1, answer->grid->height - 1};
    if (measure_fits(drawing, most_columns))
        return;

    drawing->first = drawing->last = grid_point(answer->grid, answer->plan.from);
    widen_to_show(drawing, answer->plan.from);
    widen_to_show(drawing, answer->plan.to);
    if (answer->fault != GRID_NO_CELL)
        widen_to_show(drawing, answer->fault);
    for (int i = 0; i < answer->route_length; i++)
        widen_to_show(drawing, answer->route[i]);
    /* A character is about twice as tall as it is wide. */
    for (int across = 1; !measure_fits(drawing, most_columns); across++)
        drawing->scale.cells = (struct point){across, 2 * across};
}

static void mark_cell(struct drawing *drawing, int cell, enum route_mark mark)
{
    struct point point = grid_point(drawing->answer->grid, cell);
    struct point at = scale_to_character(
        drawing->scale, (struct point){point.x - drawing->first.x, point.y - drawing->first.y});
    drawing->marks[at.y * drawing->size.x + at.x] = (uint8_t)mark;
}

static void mark_route(struct drawing *drawing)
{
    const struct path_answer *answer = drawing->answer;
    for (int i = 0; i + 1 < answer->route_length; i++) {
        int cell = answer->route[i], twin = grid_twin(answer->grid, cell), direction = 0;
        while (direction < DIRECTION_PORTAL &&
               cell + answer->grid->offsets[direction] != answer->route[i + 1])
            direction++;
        bool jumps = twin == answer->route[i + 1] || (i && twin == answer->route[i - 1]);
        mark_cell(drawing, cell, jumps ? MARK_JUMP : MARK_MOVE + direction);
    }
    if (answer->fault != GRID_NO_CELL)
        mark_cell(drawing, answer->fault, MARK_FAULT);
    mark_cell(drawing, answer->plan.to, MARK_GOAL);
    mark_cell(drawing, answer->plan.from, MARK_START);
}

static void put(struct drawing *drawing, const char *style, const char *text)
{
    if (drawing->style && strcmp(drawing->style, style) != 0)
        printf("\033[%sm", drawing->style = style);
    fputs(text, stdout);
}

static int shade_of_block(const struct drawing *drawing, struct point corner)
{
    struct point last = {clamp(corner.x + drawing->scale.cells.x - 1, 0, drawing->last.x),
                         clamp(corner.y + drawing->scale.cells.y - 1, 0, drawing->last.y)};
    struct cost_counts counts = scale_count_costs(drawing->answer->grid, corner, last, 1);
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a block holds at least its corner */
    return (counts.by_cost[GRID_BLOCKED] * (SHADES - 1) + counts.total / 2) / counts.total;
}

static void draw_character(struct drawing *drawing, int column, int row)
{
    const struct alphabet *alphabet = drawing->alphabet;
    enum route_mark mark = drawing->marks[row * drawing->size.x + column];
    struct point offset = scale_to_cell(drawing->scale, (struct point){column, row});
    struct point corner = {drawing->first.x + offset.x, drawing->first.y + offset.y};
    char tile[2] = {level_tile(drawing->answer->level, corner.x, corner.y)};
    const char *style = tile_styles[tile_kind_of(*tile)];
    if (mark >= MARK_GOAL)
        put(drawing, end_style, mark == MARK_GOAL ? "G" : "S");
    else if (mark == MARK_FAULT)
        put(drawing, fault_style, "?");
    else if (drawing->scale.cells.y > 1 && mark)
        put(drawing, route_style, alphabet->trail);
    else if (drawing->scale.cells.y > 1)
        put(drawing, tile_styles[TILE_WALL], alphabet->shades[shade_of_block(drawing, corner)]);
    else if (mark)
        put(drawing, route_style, mark == MARK_JUMP ? tile : alphabet->moves[mark - MARK_MOVE]);
    else
        put(drawing, style ? style : plain_style, *tile ? tile : " ");
}

static bool wants_colour(const struct arguments *arguments)
{
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && session_allows_colour(arguments) && terminal &&
           strcmp(terminal, "dumb") != 0;
}

void path_draw(const struct path_answer *answer, const struct arguments *arguments)
{
    /* The stored settings suit the user's terminal, so they do not apply to a file. */
    struct settings settings = settings_default();
    struct error ignored; /* the screens report it */
    if (isatty(STDOUT_FILENO))
        settings_load(&settings, &ignored);
    int64_t theme = arguments_number(arguments, &option_theme, settings.theme);
    bool unicode =
        !settings.ascii && !arguments_has(arguments, &option_ascii) && terminal_has_symbols();
    struct drawing drawing = {
        .answer = answer,
        .alphabet = unicode ? &unicode_alphabet : &ascii_alphabet,
        .style = theme != THEME_MONOCHROME && wants_colour(arguments) ? plain_style : nullptr,
    };
    choose_area(&drawing);
    drawing.marks = memory_new(drawing.size.x * drawing.size.y, sizeof *drawing.marks);
    mark_route(&drawing);
    for (int row = 0; row < drawing.size.y; row++) {
        for (int column = 0; column < drawing.size.x; column++)
            draw_character(&drawing, column, row);
        put(&drawing, plain_style, "\n");
    }
    free(drawing.marks);

    const struct grid *grid = answer->grid;
    if (drawing.size.x == grid->width && drawing.size.y == grid->height)
        return;
    printf("\nShown: %d,%d to %d,%d of %dx%d", drawing.first.x, drawing.first.y, drawing.last.x,
           drawing.last.y, grid->width, grid->height);
    if (drawing.scale.cells.y > 1)
        printf(", %dx%d cells a character", drawing.scale.cells.x, drawing.scale.cells.y);
    puts(". --svg draws it all.");
}
