#include "level/format/legend.h"

#include "level/syntax.h"

#include <errno.h>

bool legend_next(struct span *rest, struct span *name, char *tile)
{
    if (!span_next_word(rest, name))
        return false;
    *tile = name->start[name->size - 1];
    name->size -= 2;
    *name = span_is(*name, "blank") ? span_from_text(" ") : *name;
    return true;
}

char legend_find(const char *legend, struct span cell)
{
    struct span rest = span_from_text(legend), name;
    for (char tile; legend_next(&rest, &name, &tile);)
        if (syntax_is_same(name, cell))
            return tile;
    return '\0';
}

static bool check_pair(struct span pair, struct span before, struct error *error)
{
    /* '=' is a tile too, so "==#" and "x==" are pairs. */
    if (pair.size < 2 || pair.start[pair.size - 2] != '=' ||
        (pair.size > 3 && memchr(pair.start, '=', pair.size - 2)))
        return error_set(error,
                         "--tiles takes pairs with blanks between them, as in 'P=@ 1=# 0=.', not "
                         "'%.*s'",
                         span_quoted_size(pair), pair.start);
    struct span name, earlier;
    char tile = '\0';
    legend_next(&pair, &name, &tile);
    if (tile == '?')
        return error_set(
            error,
            "--tiles still has a ? for %s; put in its place the tile that this means: # for a "
            "wall, . floor, @ the player, > an exit, * a gem, H a hound, or another",
            syntax_quote(name).text);
    if (tile != '0' && !tile_from_character((unsigned char)tile))
        return error_set(error, "--tiles cannot read '%.*s' as '%c'; %s", span_quoted_size(name),
                         name.start, tile, syntax_list_tiles().text);
    while (legend_next(&before, &earlier, &tile))
        if (syntax_is_same(earlier, name))
            return error_set(error, "--tiles names '%.*s' twice; keep one of them",
                             span_quoted_size(name), name.start);
    return true;
}

bool legend_check(const char *legend, struct error *error)
{
    for (struct span rest = span_from_text(legend), pair; span_next_word(&rest, &pair);) {
        if (!check_pair(pair, (struct span){legend, (size_t)(pair.start - legend)}, error)) {
            error->code = EINVAL;
            return false;
        }
    }
    return true;
}
