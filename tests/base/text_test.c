#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

TEST(controls_and_stray_bytes_are_shown_harmlessly)
{
    static const char *const cases[][2] = {
        {"plain %s", "plain %s"}, {"\x1b[2J\a\x7f", "?[2J??"}, {"a\xc2\x9bm", "a?m"},
        {"\x9bm\xff", "?m?"},     {"café 여우", "café 여우"},  {"cut \xec\x97", "cut ??"},
        {"\xc0\x9b", "??"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *shown;
        size_t size;
        FILE *stream = open_memstream(&shown, &size);
        text_write_safely(stream, cases[i][0], strlen(cases[i][0]));
        fclose(stream);
        assert_string_equal(shown, cases[i][1]);
        free(shown);
    }
}

TEST(decoding_stops_at_bytes_that_are_not_utf8)
{
    const char *bytes = "a\xe2\x96\x88\xe9z";
    size_t size = strlen(bytes);
    wchar_t characters[8];
    assert_int_equal(text_decode(&bytes, &size, characters, 8), 2);
    assert_int_equal(characters[1], 0x2588);
    assert_int_equal(size, 2);
    assert_string_equal(text_find_stray_byte("a\xe2\x96\x88\xe9z", 6), "\xe9z");
    assert_null(text_find_stray_byte("a\xe2\x96\x88z", 5));
}

TEST(integers_must_be_whole_and_in_range)
{
    int64_t value = 0;
    assert_true(text_to_integer("-12", -20, 20, &value));
    assert_int_equal(value, -12);
    static const char *const wrong[] = {"", "21", "1x", "1.5", "99999999999999999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(span_to_integer(span_from_text(wrong[i]), -20, 20, &value));
    assert_false(span_to_integer((struct span){"1\0002", 3}, 0, 20, &value));
}

TEST(edit_distance_ignores_case)
{
    assert_int_equal(text_distance("Kitten", "sitting"), 3);
    assert_int_equal(text_distance("NAME", "name"), 0);
    assert_int_equal(text_distance("", "hint"), 4);
}

TEST(lines_end_in_any_of_the_usual_ways)
{
    const char *text = "\xef\xbb\xbfone\r\ntwo\n\nfour\rfive";
    static const char *const expected[] = {"one", "two", "", "four", "five"};
    struct lines lines = lines_start(text, strlen(text));
    struct span line;
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_true(lines_next(&lines, &line));
        assert_true(span_is(line, expected[i]));
        assert_int_equal(lines.number, i + 1);
    }
    assert_false(lines_next(&lines, &line));
}

TEST(a_pair_splits_at_its_first_colon_without_blanks)
{
    struct span key, value, word;
    assert_true(span_split_pair(span_from_text(" Hint\t:\xc2\xa0go:  now \xc2\xa0"), &key, &value));
    assert_true(span_is(key, "hint"));
    assert_true(span_is(value, "go:  now"));
    assert_true(span_next_word(&value, &word) && span_is(word, "go:"));
    assert_true(span_next_word(&value, &word) && span_is(word, "now"));
    assert_false(span_next_word(&value, &word));
    assert_false(span_split_pair(span_from_text("no colon"), &key, &value));
}
