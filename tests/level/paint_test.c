#include "level/edit/document.h"

#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define BLANK ".....\n.....\n.....\n.....\n"

static struct document *open_text(const char *text)
{
    struct level_file *file = level_read("x", text, strlen(text), LEVEL_NEED_MAP);
    struct document *document = document_new(file);
    level_file_free(file);
    return document;
}

static void close_expecting(struct document *document, const char *expected)
{
    size_t size;
    char *text = document_text(document, &size);
    assert_string_equal(text, expected);
    free(text);
    document_free(document);
}

static void check_shape(const char *before, paint_shape *shape, struct brush brush,
                        struct region ends, const char *after)
{
    struct document *document = open_text(before);
    shape(document, brush, ends.first, ends.last);
    close_expecting(document, after);
}

static const struct brush wall = {'#', MIRROR_NONE};

TEST(a_line_takes_straight_steps)
{
    check_shape(BLANK, paint_line, wall, (struct region){{4, 2}, {0, 0}},
                "##...\n.###.\n...##\n.....\n");
    check_shape(BLANK, paint_line, wall, (struct region){{1, 3}, {1, 1}},
                ".....\n.#...\n.#...\n.#...\n");
}

TEST(rectangles_are_hollow_or_solid_from_any_corner)
{
    struct region ends = {{3, 0}, {1, 2}};
    check_shape(BLANK, paint_outline, wall, ends, ".###.\n.#.#.\n.###.\n.....\n");
    check_shape(BLANK, paint_block, wall, ends, ".###.\n.###.\n.###.\n.....\n");
}

TEST(the_start_is_moved_by_every_tool_and_never_mirrored)
{
    struct brush start = {'@', MIRROR_BOTH};
    struct region ends = {{1, 0}, {2, 1}};
    check_shape("@..@\n....\n", paint_line, start, ends, "....\n..@.\n");
    check_shape("@...\n....\n", paint_block, start, ends, "....\n..@.\n");
    struct document *document = open_text("@...\n");
    paint_fill(document, start, (struct point){2, 0});
    close_expecting(document, "..@.\n");
}

TEST(a_mirror_spares_the_start_and_gives_a_portal_one_twin)
{
    struct region corner = {{0, 0}, {0, 0}};
    check_shape("..@\n...\n", paint_line, (struct brush){'#', MIRROR_BOTH}, corner, "#.@\n#.#\n");
    check_shape("...\n...\n", paint_line, (struct brush){'~', MIRROR_TOP_BOTTOM}, corner,
                "~..\n~..\n");
    check_shape("#..\n.#.\n", paint_line, (struct brush){'2', MIRROR_BOTH}, corner, "2..\n.#2\n");
}

TEST(a_tile_past_a_rows_end_is_joined_to_it_by_wall)
{
    check_shape("@.\n.....\n", paint_line, (struct brush){'*', MIRROR_NONE},
                (struct region){{4, 0}, {4, 0}}, "@.##*\n.....\n");
}

TEST(a_fill_stops_at_other_tiles_and_does_not_leak_through_corners)
{
    struct document *document = open_text(". #..\n.#...\n#....\n");
    paint_fill(document, (struct brush){'~', MIRROR_NONE}, (struct point){0, 1});
    close_expecting(document, "~~#..\n~#...\n#....\n");
}

TEST(a_paste_is_clipped_and_never_makes_a_second_start)
{
    struct document *document = open_text("@+*..\n|H...\n");
    struct clip clip =
        paint_copy(document, region_between((struct point){2, 1}, (struct point){0, 0}));
    paint_paste(document, &clip, (struct point){3, 1}, MIRROR_NONE);
    close_expecting(document, "@+*..\n|H..+\n");
    document = open_text(".....\n.....\n");
    paint_paste(document, &clip, (struct point){1, 0}, MIRROR_NONE);
    close_expecting(document, ".@+*.\n.|H..\n");
    free(clip.glyphs);
}
