#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/write.h"
#include "support/equal.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static void assert_converts(const char *text, const char *expected)
{
    char *written = level_write_file(levels_read(text, LEVEL_NEED_MAP));
    assert_string_equal(written, expected);
    free(written);
}

/* Narrow alphabets often give rows that look like a matrix or a title. */
static struct level *random_tiles(struct random *random)
{
    static const char *const alphabets[] = {
        "#.,~@*>HLFWabcdABCD=_/123456789!", "1,", "1", ".", "BadCHALF1", "#."};
    const char *alphabet = alphabets[random_below(random, COUNT_OF(alphabets))];
    int width = 1 + random_below(random, 8);
    struct level *level = level_new(width, 1 + random_below(random, 5));
    int widest = random_below(random, level->height);
    for (int y = 0; y < level->height; y++) {
        int length = y == widest ? width : 1 + random_below(random, width);
        for (int x = 0; x < width; x++)
            level->tiles[y * width + x] =
                x < length ? alphabet[random_below(random, (int)strlen(alphabet))] : '\0';
    }
    return level;
}

static void set_random_field(struct level *level, struct random *random)
{
    static const char *const texts[] = {"Plain", "a: b ; c", "여우 é", "[0,1]", "#####", "; x"};
    int index = random_below(random, HEADER_KEY_COUNT);
    const struct field_spec *key = &header_keys[index];
    const char *text = key->choices ? key->choices[random_below(random, 2)]
                                    : texts[random_below(random, COUNT_OF(texts))];
    if (index >= LEVEL_TEXT_COUNT && !key->choices) {
        level->numbers[index - LEVEL_TEXT_COUNT] =
            (int)key->least + random_below(random, (int)(key->most - key->least) + 1);
        return;
    }
    char *value = text_format("%s%s", text, key->type == FIELD_LINES ? "\n\nmore" : "");
    struct error error;
    assert_true(header_set(level, index, (struct span){value, strlen(value)}, &error));
    free(value);
}

TEST(writing_then_reading_gives_the_same_level)
{
    struct random random = random_start(1, 0);
    for (int round = 0; round < 30000; round++) {
        struct level *level = random_tiles(&random);
        for (int fields = random_below(&random, 4); fields > 0; fields--)
            set_random_field(level, &random);
        char *text = level_write(level);
        const struct level_file *file = levels_read(text, LEVEL_NEED_MAP);
        if (file->level->format != LEVEL_MAZE || !level_equal(level, file->level))
            fail_msg("this reads back as another level:\n%s", text);

        /* Lone portals and the like are the level's own faults; the writer must add none. */
        struct findings own = {};
        level_check(level, LEVEL_NEED_MAP, &own);
        assert_int_equal(file->findings.count, own.count);
        findings_clear(&own);
        free(text);
        level_free(level);
    }
}

TEST(a_copy_is_equal_until_any_part_changes)
{
    const struct level *level = levels_read("name: x\nlives: 2\n@.*", LEVEL_NEED_MAP)->level;
    for (int part = 0; part < 3; part++) {
        struct level *copy = level_copy(level);
        assert_true(level_equal(level, copy));
        copy->texts[LEVEL_NAME][0] = part == 0 ? 'y' : 'x';
        copy->numbers[LEVEL_LIVES] += part == 1;
        copy->tiles[1] = part == 2 ? '#' : '.';
        assert_false(level_equal(level, copy));
        level_free(copy);
    }
}

TEST(only_fields_that_are_not_defaults_are_written)
{
    char *text = level_write(
        levels_read("par: 12.050\nlives: 3\nrelease: 0\nname: x\n@ *", LEVEL_NEED_MAP)->level);
    assert_string_equal(text, "name: x\nrelease: 0\npar: 12.05\n\n@.*\n");
    free(text);
}

TEST(void_that_a_file_cannot_hold_stays_blocked)
{
    struct level *level = level_new(3, 2);
    memcpy(level->tiles, (char[]){'\0', '.', '\0', '\0', '\0', '\0'}, 6);
    char *text = level_write(level);
    assert_string_equal(text, "#.\n#\n");
    free(text);
    level_free(level);
}

TEST(converting_keeps_comments_and_the_order_of_the_header)
{
    assert_converts("\ufeff; top\r\nHINT:h\r\n  ; mid\r\nodd: kept\r\nname:  n \r\n\r\n\r\n"
                    "  +-+\r\n; row\r\n  |@ \r\n; end",
                    "; top\nhint: h\n; mid\nodd: kept\nname: n\n\n###\n; row\n#@\n; end\n");
    assert_converts("; note\n;0;1\n;;\n;1;0", "; note\n\n.#\n#.\n");
    assert_converts("[[0,1],[1,0]]", ".#\n#.\n");
}
