/* What the editor's document keeps of a file, and its undo. */
#include "level/edit/document.h"

#include "base/memory.h"
#include "base/random.h"
#include "level/edit/starter.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* Those up to CLEAN_COUNT have only known tiles. */
enum { CLEAN_COUNT = 5 };
static const char *const samples[] = {
    "; top\nName: Cellar\nlives:2\n\n#####\n#@.*#\n; middle\n#.H>#\n#####\n; end\n",
    "\xef\xbb\xbfname: Boxes\r\n\r\n  +---+  \r\n  |@ *|\r\n\r\n  +---+",
    "\t█████\r\t█@\xc2\xa0*█\r\t███\r",
    "   ###\n ##@*#\n#    #\n######\n",
    "@\n",
    "My Own Title\nspeed: fast\nsped: 3\n#####\n#@\tS#  ; why\n#é\xff🦊#\n#####\nlives: 2\n",
};

static struct document *document;
static struct error error;

static int close_document(void **)
{
    document_free(document);
    document = nullptr;
    return 0;
}

static void open_text(const char *text)
{
    struct level_file *file = level_read("x", text, strlen(text), LEVEL_NEED_MAP);
    close_document(nullptr);
    document = document_new(file);
    level_file_free(file);
}

static char *text_now(void)
{
    size_t size;
    char *text = document_text(document, &size);
    assert_int_equal(size, strlen(text));
    return text;
}

static char *text_to_save(const char *old)
{
    size_t size;
    return document_text_to_save(document, span_from_text(old), &size);
}

static void assert_saved(const char *old, const char *expected)
{
    char *text = text_to_save(old);
    assert_string_equal(text, expected);
    free(text);
}

static void assert_text(const char *expected)
{
    char *text = text_now();
    assert_string_equal(text, expected);
    free(text);
}

static void place(glyph typed, int x, int y)
{
    struct point at = {x, y};
    paint_line(document, (struct brush){typed, MIRROR_NONE}, at, at);
}

TEST(an_untouched_file_is_the_same_byte_for_byte)
{
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        open_text(samples[i]);
        assert_text(samples[i]);
        assert_saved(samples[i], samples[i]);
    }
}

TEST(an_edit_leaves_every_other_byte_alone)
{
    open_text(samples[1]);
    place('~', 2, 1);
    place('#', 0, 0);
    assert_text("\xef\xbb\xbfname: Boxes\r\n\r\n  +---+  \r\n  |@~*|\r\n\r\n  +---+");
    open_text(samples[5]);
    place('*', 3, 1);
    assert_text("My Own Title\nspeed: fast\nsped: 3\n#####\n#@\t*#  ; "
                "why\n#é\xff🦊#\n#####\nlives: 2\n");
}

TEST(growing_moves_the_border_and_follows_the_files_style)
{
    open_text(samples[1]);
    reshape_resize(document, 6, 4);
    assert_text(
        "\xef\xbb\xbfname: Boxes\r\n\r\n  +----+  \r\n  |@ *.|\r\n  |....|\r\n\r\n  +----+");
    assert_false(reshape_insert(document, AXIS_ROWS, 0, GRID_MAX_SIDE));
    assert_false(reshape_remove(document, AXIS_COLUMNS, 0, 6));
}

TEST(removing_rows_keeps_the_comments_among_them)
{
    open_text(samples[0]);
    reshape_resize(document, 4, 2);
    assert_text("; top\nName: Cellar\nlives:2\n\n####\n; middle\n####\n; end\n");
    open_text("###\n#@# ; why\n###\n");
    reshape_remove(document, AXIS_ROWS, 1, 1);
    assert_text("###\n; why\n###\n");
}

TEST(header_values_change_in_place_and_new_ones_go_last)
{
    open_text("; top\r\nLIVES :  2 \r\nhint:\r\nauthor: A\r\n\r\n@*\r\n");
    assert_true(header_edit_set(document, header_find((struct span){"lives", 5}), "5", &error));
    assert_true(header_edit_set(document, LEVEL_HINT, "Run.", &error));
    assert_true(header_edit_set(document, LEVEL_AUTHOR, "", &error));
    assert_true(header_edit_set(document, LEVEL_NAME, " Den ", &error));
    assert_false(header_edit_set(document, LEVEL_TEXT_COUNT + (int)LEVEL_MOVES, "5", &error));
    assert_contains(error.message, "4 or 8");
    assert_true(span_is(header_edit_get(document, LEVEL_NAME), "Den"));
    assert_text("; top\r\nLIVES :  5 \r\nhint: Run.\r\nname: Den\r\n\r\n@*\r\n");
    open_text("\xef\xbb\xbf; top\n@*\n");
    assert_true(header_edit_set(document, LEVEL_NAME, "Den", &error));
    assert_text("\xef\xbb\xbf; top\nname: Den\n\n@*\n");
}

TEST(every_bad_line_can_be_mended)
{
    open_text("My Own Title\nsped: 3\n  #@*#  ; why\nlives: 2");
    struct span line;
    assert_true(header_edit_get_line(document, 2, &line) && span_is(line, "sped: 3"));
    assert_false(header_edit_get_line(document, 3, &line) ||
                 header_edit_get_line(document, 5, &line));
    assert_false(header_edit_set_line(document, 1, "####", &error));
    assert_false(header_edit_set_line(document, 3, "; a row", &error));
    assert_true(header_edit_set_line(document, 4, "", &error));
    assert_true(header_edit_has_row_comment(document, 3) && header_edit_lift_comment(document, 3));
    assert_false(header_edit_lift_comment(document, 3));
    assert_true(header_edit_set_line(document, 1, "name: My Own Title", &error));
    assert_true(header_edit_set_line(document, 2, "speed: 3", &error));
    assert_text("name: My Own Title\nspeed: 3\n  ; why\n  #@*#\n");
}

TEST(blanks_that_would_be_read_as_separators_are_saved_as_floor)
{
    open_text("name: Gaps\n@#.#>\n");
    place(' ', 1, 0);
    assert_saved("", "name: Gaps\n@ .#>\n");
    place(' ', 3, 0);
    assert_saved("", "name: Gaps\n@...>\n");
}

TEST(rows_that_would_be_misread_get_a_name_line)
{
    open_text("1.1\n");
    place(',', 1, 0);
    assert_text("name:\n1,1\n");
}

static struct point random_place(struct random *random)
{
    int x = random_below(random, document->map->width);
    return (struct point){x, random_below(random, document->map->height)};
}

static void edit_at_random(struct random *random)
{
    static const char tiles[] = "##..  +|-,~@*>HLaAbB=_/11!";
    static paint_shape *const shapes[] = {paint_line, paint_outline, paint_block};
    glyph typed = (glyph)tiles[random_below(random, sizeof tiles - 1)];
    struct brush brush = {typed, (enum mirror)random_below(random, 4)};
    struct point one = random_place(random), other = random_place(random);
    enum axis axis = (enum axis)random_below(random, 2);
    int at = axis == AXIS_ROWS ? one.y : one.x, choice = random_below(random, 9);
    if (choice < 3) {
        shapes[choice](document, brush, one, other);
    } else if (choice == 3) {
        paint_fill(document, brush, one);
    } else if (choice == 4) {
        struct clip clip = paint_copy(document, region_between(one, other));
        paint_paste(document, &clip, random_place(random), brush.mirror);
        free(clip.glyphs);
    } else if (choice == 5) {
        reshape_insert(document, axis, at + random_below(random, 2), 1);
    } else if (choice == 6) {
        reshape_remove(document, axis, at, 1);
    } else if (choice == 7) {
        int width = 1 + random_below(random, 9);
        reshape_resize(document, width, 1 + random_below(random, 9));
    } else {
        int key = random_below(random, HEADER_KEY_COUNT);
        header_edit_set(document, key, random_below(random, 3) ? "8" : "", &error);
    }
}

/* The reader is the oracle: the saved text must mean the map that is on the screen. */
static void assert_reads_back(struct level_file *file)
{
    bool same = file->level && file->level->format == LEVEL_MAZE &&
                file->level->height == document->map->height;
    for (int y = 0; y < document->map->height; y++)
        for (int x = 0; x <= document->map->width; x++)
            same = same && level_tile(file->level, x, y) == level_tile(document->map, x, y);
    if (!same)
        fail_msg("this does not read back as it was drawn:\n%s", file->bytes);
    level_file_free(file);
}

TEST(undoing_any_run_of_edits_gives_each_earlier_text_and_redoing_each_later_one)
{
    enum { STEPS = 24 };
    for (uint64_t seed = 0; seed < 1200; seed++) {
        struct random random = random_start(seed, 0);
        size_t sample = (size_t)(seed % COUNT_OF(samples));
        open_text(samples[sample]);
        char *texts[STEPS + 1] = {strdup(samples[sample])};
        int done = 0, count = 0;
        struct point cursor;
        for (int step = 0; step < STEPS; step++) {
            uint64_t before = document_state(document);
            for (int edits = random_below(&random, 3); edits >= 0; edits--)
                edit_at_random(&random);
            int choice = random_below(&random, 8);
            if (choice == 0) {
                document_roll_back(document);
            } else if (choice == 1) {
                done -= document_undo(document, &cursor);
            } else if (choice == 2) {
                done += document_redo(document, &cursor);
            } else if (document_state(document) != before) {
                document_commit(document, (struct point){done, 0});
                while (count > done)
                    free(texts[count--]);
                texts[count = ++done] = text_now();
            }
            assert_text(texts[done]);
            if (sample < CLEAN_COUNT) {
                char *saved = text_to_save("");
                assert_reads_back(level_import("saved", saved, strlen(saved), "", LEVEL_NEED_MAP));
                assert_reads_back(document_read(document, LEVEL_NEED_MAP));
                free(saved);
            }
        }
        while (document_redo(document, &cursor))
            assert_text(texts[++done]);
        assert_int_equal(done, count);
        while (document_undo(document, &cursor)) {
            free(texts[done]);
            assert_text(texts[--done]);
            assert_int_equal(cursor.x, done);
        }
        assert_int_equal(done, 0);
        assert_int_equal(document_state(document), 0);
        free(texts[0]);
    }
}

static long peak_kilobytes(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
#ifdef __APPLE__
    return usage.ru_maxrss / 1024;
#else
    return usage.ru_maxrss;
#endif
}

/* A copy of the map for each step would take 500 MB, and a change for each filled cell 240 MB. */
TEST(undo_memory_follows_the_edit_and_not_the_map)
{
    open_text("@.\n..\n");
    reshape_resize(document, 1000, 1000);
    document_commit(document, (struct point){0, 0});
    long before = peak_kilobytes();
    for (int i = 1; i <= 100; i++) {
        place('#', i, i);
        document_commit(document, (struct point){i, i});
    }
    for (int i = 0; i < 10; i++) {
        paint_block(document, (struct brush){i % 2 ? '~' : ',', MIRROR_NONE}, (struct point){1, 1},
                    (struct point){999, 999});
        document_commit(document, (struct point){0, 0});
    }
    assert_in_range(peak_kilobytes() - before, 0, 32 << 10);
}

TEST(a_new_level_has_no_finding_and_keeps_a_header_that_was_there)
{
    static const char *const beginnings[] = {"", "; mine\nname: Den"};
    for (size_t i = 0; i < COUNT_OF(beginnings); i++) {
        struct level_file *empty =
            level_read("x", beginnings[i], strlen(beginnings[i]), LEVEL_NEED_MAP);
        char *text = starter_text(empty);
        struct level_file *file = level_read("x", text, strlen(text), LEVEL_NEED_REVIEW);
        assert_int_equal(file->findings.count, 0);
        assert_string_equal(file->level->texts[LEVEL_NAME], i ? "Den" : "New Level");
        level_file_free(file);
        level_file_free(empty);
        free(text);
    }
}
