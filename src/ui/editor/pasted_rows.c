#include "ui/editor/pasted_rows.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "input/keyboard.h"

/* Of the characters that are tiles, only the full block and the no-break space are not ASCII. */
glyph pasted_rows_glyph(int character)
{
    char symbol = tile_from_character(character);
    return (glyph)(symbol && character < 0x80 ? character : symbol);
}

/* Checks and measures the text and, if the clip has its glyphs, fills them in. */
static bool read_rows(struct span text, struct clip *clip, struct error *error)
{
    struct lines lines = lines_start(text.start, text.size);
    for (struct span row; lines_next(&lines, &row);)
        for (int x = 0; row.size; x++) {
            wchar_t character = 0;
            text_decode(&row.start, &row.size, &character, 1);
            glyph typed = pasted_rows_glyph(character);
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

bool pasted_rows_read(struct span text, struct clip *clip, struct error *error)
{
    *clip = (struct clip){0};
    if (text.size >= KEYBOARD_LONGEST_PASTE)
        return error_set(error, "a paste must be under %d MB", KEYBOARD_LONGEST_PASTE >> 20);
    if (!read_rows(text, clip, error))
        return false;
    clip->glyphs = memory_new((size_t)clip->width * clip->height, sizeof *clip->glyphs);
    return read_rows(text, clip, error);
}
