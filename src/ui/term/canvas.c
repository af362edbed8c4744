/* Cells first, then pixels, then text, which is the only part that reads UTF-8. */
#include "ui/term/canvas.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const struct canvas_cell blank = {.glyph = L' '};

void canvas_reset(struct canvas *canvas, int width, int height)
{
    size_t count = (size_t)width * height;
    if (!canvas->cells || width != canvas->width || height != canvas->height)
        canvas->cells = memory_resize(canvas->cells, count, sizeof *canvas->cells);
    canvas->width = width;
    canvas->height = height;
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = blank;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    *canvas = (struct canvas){};
}

struct canvas_cell *canvas_cell_at(struct canvas *canvas, int x, int y)
{
    bool inside = x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : nullptr;
}

static bool shows_any_letter(const struct canvas *canvas)
{
    return canvas->unicode || canvas->foreign_letters;
}

void canvas_put(struct canvas *canvas, int x, int y, enum style style, wchar_t glyph)
{
    struct canvas_cell *cell = canvas_cell_at(canvas, x, y);
    if (!cell)
        return;
    /* Half of a wide character cannot be shown, so the other half goes too. */
    if (cell->glyph == 0 && x > 0)
        cell[-1] = blank;
    if (x + 1 < canvas->width && cell[1].glyph == 0)
        cell[1] = blank;
    if (glyph > '~' && !shows_any_letter(canvas))
        glyph = L'?';
    *cell = (struct canvas_cell){.glyph = glyph < L' ' ? L' ' : glyph, .style = style};
}

static struct rect clip(const struct canvas *canvas, struct rect area)
{
    int x = larger(area.x, 0), y = larger(area.y, 0);
    return (struct rect){x, y, smaller(area.x + area.width, canvas->width) - x,
                         smaller(area.y + area.height, canvas->height) - y};
}

void canvas_shade(struct canvas *canvas, struct rect area, enum style shade)
{
    area = clip(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas->cells[y * canvas->width + x].shade = shade;
}

void canvas_finish(struct canvas *canvas, struct rect area, enum finish finish)
{
    area = clip(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas->cells[y * canvas->width + x].finish = finish;
}

void canvas_fill(struct canvas *canvas, struct rect area, enum style style, wchar_t glyph)
{
    area = clip(canvas, area);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            canvas_put(canvas, x, y, style, glyph);
}

void canvas_blocks(struct canvas *canvas, int x, int y, enum style top, enum style bottom)
{
    struct canvas_cell *cell = canvas_cell_at(canvas, x, y);
    /* A blank is the cheapest to send, and leaves no seam in any font. Only the paper can be the
     * terminal's own colour. Floor is the paper too, so that a walker's edges share their colours
     * and a font's gaps do not show. */
    bool low = top == STYLE_PLAIN || (top == STYLE_GROUND && bottom != STYLE_PLAIN);
    wchar_t glyph = top == bottom ? L' ' : low ? L'▄' : L'▀';
    if (cell)
        *cell = (struct canvas_cell){glyph, .style = low ? bottom : top,
                                     .shade = low ? top : bottom, .finish = FINISH_BLOCKS};
}

static uint8_t half_of(const struct canvas_cell *cell, int half)
{
    return cell->glyph == (half ? L'▄' : L'▀') ? cell->style : cell->shade;
}

enum style canvas_pixel_at(struct canvas *canvas, int x, int y)
{
    const struct canvas_cell *cell = y < 0 ? nullptr : canvas_cell_at(canvas, x, y / 2);
    return cell ? half_of(cell, y % 2) : STYLE_PLAIN;
}

void canvas_pixel(struct canvas *canvas, int x, int y, enum style colour)
{
    const struct canvas_cell *cell = y < 0 ? nullptr : canvas_cell_at(canvas, x, y / 2);
    if (cell)
        canvas_blocks(canvas, x, y / 2, y % 2 ? half_of(cell, 0) : colour,
                      y % 2 ? colour : half_of(cell, 1));
}

void canvas_paste(struct canvas *canvas, int x, int y, const struct canvas *picture)
{
    struct rect area = clip(canvas, (struct rect){x, y, picture->width, picture->height});
    for (int row = area.y; area.width > 0 && row < area.y + area.height; row++)
        memcpy(&canvas->cells[row * canvas->width + area.x],
               &picture->cells[(row - y) * picture->width + area.x - x],
               area.width * sizeof *canvas->cells);
}

/* A character as it will be shown. An accent has no width; with no glyph either, it is dropped. */
struct letter {
    wchar_t glyph;
    int width;
};

/* Joiners and variation selectors make terminals disagree about widths. */
static bool is_invisible(wchar_t character)
{
    return (character >= 0x200b && character <= 0x200f) ||
           (character >= 0xfe00 && character <= 0xfe0f) || character == 0xfeff;
}

static struct letter take_letter(const struct canvas *canvas, const char **text)
{
    wchar_t character = (unsigned char)**text;
    size_t size = character < 0x80 ? 0 : strnlen(*text, 4);
    if (size == 0 || text_decode(text, &size, &character, 1) == 0) {
        ++*text;
        return (struct letter){character >= ' ' && character <= '~' ? character : L'?', 1};
    }
    if (is_invisible(character))
        return (struct letter){0, 0};
    int width = shows_any_letter(canvas) && !text_is_control(character) ? wcwidth(character) : -1;
    return width < 0 ? (struct letter){L'?', 1} : (struct letter){character, width};
}

int canvas_text_width(const struct canvas *canvas, const char *text)
{
    int width = 0;
    while (*text)
        width += take_letter(canvas, &text).width;
    return width;
}

static void add_accent(struct canvas_cell *cell, wchar_t accent)
{
    for (size_t i = 0; cell && i < COUNT_OF(cell->accents); i++)
        if (!cell->accents[i]) {
            cell->accents[i] = accent;
            return;
        }
}

/* Draws what fits in `width` of the text before `end`. Returns the columns used. */
static int draw_letters(struct canvas *canvas, int x, int y, int width, enum style style,
                        const char *text, const char *end)
{
    struct canvas_cell *last = nullptr;
    int used = 0;
    while (text < end) {
        struct letter letter = take_letter(canvas, &text);
        if (letter.width == 0) {
            add_accent(last, letter.glyph);
            continue;
        }
        if (used + letter.width > width)
            break;
        last = canvas_cell_at(canvas, x + used, y);
        struct canvas_cell *half =
            letter.width > 1 ? canvas_cell_at(canvas, x + used + 1, y) : nullptr;
        if (letter.width == 1) {
            canvas_put(canvas, x + used, y, style, letter.glyph);
        } else if (last && half) {
            canvas_put(canvas, x + used + 1, y, style, L' ');
            canvas_put(canvas, x + used, y, style, letter.glyph);
            half->glyph = 0;
        }
        used += letter.width;
    }
    return used;
}

int canvas_text(struct canvas *canvas, int x, int y, int width, enum style style, const char *text)
{
    const char *end = text + strlen(text);
    const char *ellipsis = canvas_pick(canvas, "…", "...");
    int room = width - (canvas->unicode ? 1 : 3);
    if (room <= 0 || canvas_text_width(canvas, text) <= width)
        return draw_letters(canvas, x, y, width, style, text, end);
    int used = draw_letters(canvas, x, y, room, style, text, end);
    return used + draw_letters(canvas, x + used, y, width - used, style, ellipsis,
                               ellipsis + strlen(ellipsis));
}

int canvas_print(struct canvas *canvas, int x, int y, int width, enum style style,
                 const char *format, ...)
{
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, width, style, text);
}

void canvas_centre(struct canvas *canvas, int x, int y, int width, enum style style,
                   const char *text)
{
    int spare = width - canvas_text_width(canvas, text);
    canvas_text(canvas, x + larger(spare / 2, 0), y, width, style, text);
}

/* Where the row that starts at `text` ends: at a newline, at a space, or within a long word. */
static const char *row_end(const struct canvas *canvas, const char *text, int width)
{
    const char *start = text, *space = nullptr;
    for (int used = 0; *text && *text != '\n';) {
        const char *before = text;
        if (*text == ' ' && text > start)
            space = text;
        used += take_letter(canvas, &text).width;
        if (used > width && before > start)
            return space ? space : before;
    }
    return text;
}

int canvas_wrap(struct canvas *canvas, struct rect area, enum style style, const char *text)
{
    int rows = 0;
    for (; *text; rows++) {
        const char *end = row_end(canvas, text, area.width);
        if (rows < area.height)
            draw_letters(canvas, area.x, area.y + rows, area.width, style, text, end);
        text = end + strspn(end, " ");
        text += *text == '\n';
    }
    return rows;
}

int canvas_caption(struct canvas *canvas, struct rect area, enum style style, const char *text)
{
    int rows =
        smaller(canvas_wrap(canvas, (struct rect){.width = area.width}, style, text), area.height);
    area = (struct rect){area.x, area.y + area.height - rows, area.width, rows};
    canvas_fill(canvas, area, STYLE_PLAIN, L' ');
    if (rows == 1)
        canvas_centre(canvas, area.x, area.y, area.width, style, text);
    else
        canvas_wrap(canvas, area, style, text);
    return area.y;
}

struct rect canvas_box(struct canvas *canvas, struct rect area, const char *title)
{
    const wchar_t *lines = canvas->unicode ? L"─│╭╮╰╯" : L"-|++++";
    int right = area.x + area.width - 1, bottom = area.y + area.height - 1;
    canvas_fill(canvas, area, STYLE_BORDER, lines[0]);
    canvas_fill(canvas, (struct rect){area.x, area.y + 1, area.width, area.height - 2},
                STYLE_BORDER, lines[1]);
    canvas_fill(canvas, (struct rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
                STYLE_PLAIN, L' ');
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, corner & 1 ? right : area.x, corner & 2 ? bottom : area.y, STYLE_BORDER,
                   lines[2 + corner]);
    if (title && *title)
        canvas_print(canvas, area.x + 2, area.y, area.width - 4, STYLE_TITLE, " %s ", title);
    return (struct rect){area.x + 2, area.y + 1, area.width - 4, area.height - 2};
}

struct rect canvas_middle(const struct canvas *canvas, int width, int height)
{
    width = smaller(width, canvas->width);
    height = smaller(height, canvas->height);
    return (struct rect){(canvas->width - width) / 2, (canvas->height - height) / 2, width, height};
}
