#include "base/field.h"
#include "base/memory.h"
#include "support/test.h"

constexpr int64_t REFUSED = INT64_MIN;

static const char *const goals[] = {"gems", "pen", "survive", nullptr};
static const char *const move_counts[] = {"4", "8", nullptr};

static const struct field_spec flag = {.type = FIELD_FLAG};
static const struct field_spec goal = {"goal", FIELD_CHOICE, .choices = goals};
static const struct field_spec moves = {"moves", FIELD_WHOLE, 4, 8, .choices = move_counts};
static const struct field_spec integer = {"speed", FIELD_INTEGER, -5, 400, .unit = "%"};
static const struct field_spec whole = {"lives", FIELD_WHOLE, .least = 1, .most = 99};
static const struct field_spec seconds = {"timer",  FIELD_DECIMAL, 100,
                                          86400000, .unit = "s",   .allows_zero = true};
static const struct field_spec real = {"weight", FIELD_REAL, .least = 1000, .most = 100000};
static const struct field_spec seed = {"seed", FIELD_UNSIGNED, .most = (int64_t)UINT64_MAX};
static const struct field_spec check = {"check", FIELD_HEX, .most = UINT16_MAX};

struct example {
    const char *text;
    int64_t value;
};

static void assert_reads(const struct field_spec *field, const struct example *examples)
{
    for (; examples->text; examples++) {
        int64_t value;
        if (!field_read(field, span_from_text(examples->text), &value))
            value = REFUSED;
        if (value != examples->value)
            fail_msg("'%s' was read as %lld", examples->text, (long long)value);
    }
}

#define ASSERT_READS(field, ...) assert_reads(field, (const struct example[]){__VA_ARGS__, {}})

TEST(a_flag_has_four_pairs_of_words_and_is_written_as_yes_or_no)
{
    ASSERT_READS(&flag, {"Yes", 1}, {"on", 1}, {"TRUE", 1}, {"1", 1}, {"no", 0}, {"off", 0},
                 {"false", 0}, {"0", 0}, {"y", REFUSED}, {"", REFUSED});
    assert_string_equal(field_write(&flag, true).text, "yes");
    assert_string_equal(field_write(&flag, false).text, "no");
}

TEST(a_choice_is_held_as_a_number_and_written_as_its_word)
{
    ASSERT_READS(&goal, {"gems", 0}, {"PEN", 1}, {"survive", 2}, {"1", REFUSED}, {"pe", REFUSED},
                 {"pen,gems", REFUSED}, {"", REFUSED});
    assert_string_equal(field_write(&goal, 1).text, "pen");
}

TEST(a_number_with_choices_is_held_as_itself)
{
    ASSERT_READS(&moves, {"4", 4}, {"8", 8}, {"6", REFUSED}, {"8.0", REFUSED});
    assert_string_equal(field_write(&moves, 8).text, "8");
}

TEST(whole_numbers_keep_to_their_range_and_notation)
{
    ASSERT_READS(&integer, {"-5", -5}, {"+400", 400}, {"50 %", 50}, {"-6", REFUSED},
                 {"401", REFUSED}, {"3.0", REFUSED}, {"%", REFUSED}, {"5%%", REFUSED});
    ASSERT_READS(&whole, {"1", 1}, {"99.0", 99}, {"0", REFUSED}, {"100", REFUSED}, {"2.5", REFUSED},
                 {"+2", REFUSED}, {"2%", REFUSED});
    ASSERT_READS(&seed, {"18446744073709551615", (int64_t)UINT64_MAX},
                 {"18446744073709551616", REFUSED}, {"-1", REFUSED}, {"ff", REFUSED});
    ASSERT_READS(&check, {"00ff", 255}, {"FFFF", 65535}, {"10000", REFUSED}, {"g", REFUSED});
}

TEST(fractions_are_rounded_down_to_thousandths)
{
    ASSERT_READS(&seconds, {"2.5 S", 2500}, {".1", 100}, {"1.0019", 1001}, {"0", 0},
                 {"0.099", REFUSED}, {"1e1", REFUSED}, {"1,5", REFUSED}, {"1.2.3", REFUSED},
                 {".", REFUSED}, {"99999999999999999999", REFUSED});
    ASSERT_READS(&real, {"1.001", 1001}, {"1.0019", 1001}, {"1e2", 100000}, {"0.9999", REFUSED},
                 {"1e300", REFUSED}, {"nan", REFUSED}, {"", REFUSED});
}

TEST(a_written_decimal_is_short_and_reads_back_the_same)
{
    assert_string_equal(field_write(&seconds, 2000).text, "2");
    assert_string_equal(field_write(&seconds, 2050).text, "2.05");
    for (int64_t value = seconds.least; value <= seconds.most; value += 997)
        ASSERT_READS(&seconds, {field_write(&seconds, value).text, value});
}

TEST(a_list_gives_its_choices_or_what_is_wrong_with_them)
{
    const struct field_spec list = {"goals", FIELD_LIST, .most = 2, .choices = goals};
    int64_t indexes[FIELD_LONGEST_LIST];
    struct span unknown;
    assert_int_equal(field_read_list(&list, span_from_text("survive , Pen"), indexes, &unknown), 2);
    assert_int_equal(indexes[0], 2);
    assert_int_equal(indexes[1], 1);
    assert_int_equal(field_read_list(&list, span_from_text("pen,pen,x"), indexes, &unknown), 3);
    assert_int_equal(field_read_list(&list, span_from_text("pen, fold"), indexes, &unknown), 0);
    assert_true(span_is(unknown, "fold"));
    assert_int_equal(field_read_list(&list, span_from_text("pen,"), indexes, &unknown), 0);
    assert_int_equal(unknown.size, 0);
}

TEST(a_field_says_what_it_takes)
{
    assert_string_equal(field_expected(&goal).text, "gems, pen or survive");
    assert_string_equal(field_expected(&moves).text, "4 or 8");
    assert_string_equal(field_expected(&whole).text, "a whole number from 1 to 99");
    assert_string_equal(field_expected(&seconds).text, "a number from 0.1 to 86400");
    assert_string_equal(field_expected(&seed).text, "a whole number up to 18446744073709551615");
    assert_string_equal(field_join(goals, ", ").text, "gems, pen, survive");
    assert_string_equal(field_join(goals + 2, " or ").text, "survive");
}

TEST(a_row_is_found_by_its_whole_name_in_any_case)
{
    const struct field_spec table[] = {goal, moves};
    assert_int_equal(field_find(table, COUNT_OF(table), span_from_text("Moves")), 1);
    assert_int_equal(field_find(table, COUNT_OF(table), span_from_text("move")), -1);
}
