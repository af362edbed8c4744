#include "base/field.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Each pair of words means no, then yes. The first pair is the one written. */
static const char *const flag_names[] = {"no",   "yes", "off", "on",   "false",
                                         "true", "0",   "1",   nullptr};

int field_find(const struct field_spec *fields, int count, struct span name)
{
    for (int i = 0; i < count; i++)
        if (span_is(name, fields[i].name))
            return i;
    return -1;
}

static bool read_choice(const char *const *choices, struct span word, int64_t *index)
{
    for (*index = 0; choices[*index]; ++*index)
        if (span_is(word, choices[*index]))
            return true;
    return false;
}

static bool read_unsigned(const struct field_spec *field, struct span text, int64_t *value)
{
    char digits[24] = "", *end;
    if (!text.size || text.size >= sizeof digits || !isxdigit((unsigned char)*text.start))
        return false;
    memcpy(digits, text.start, text.size);
    errno = 0;
    *value = (int64_t)strtoull(digits, &end, field->type == FIELD_HEX ? 16 : 10);
    return !errno && end == digits + text.size && (uint64_t)*value <= (uint64_t)field->most;
}

static bool read_decimal(struct span text, int64_t *thousandths)
{
    int64_t scale = 1000;
    bool past_point = false, has_digit = false;
    *thousandths = 0;
    for (size_t i = 0; i < text.size; i++) {
        int digit = text.start[i] - '0';
        if (text.start[i] == '.' && !past_point) {
            past_point = true;
            continue;
        }
        if (digit < 0 || digit > 9 || *thousandths > INT32_MAX)
            return false;
        has_digit = true;
        scale /= past_point ? 10 : 1;
        *thousandths = *thousandths * (past_point ? 1 : 10) + digit * scale;
    }
    return has_digit;
}

static bool read_number(enum field_type type, struct span text, int64_t *value)
{
    if (type == FIELD_INTEGER)
        return span_to_integer(text, INT64_MIN, INT64_MAX, value);
    if (type == FIELD_REAL) {
        double real;
        if (!span_to_real(text, &real) || fabs(real) > INT32_MAX)
            return false;
        /* Rounding down keeps a bound such as a weight true; the nudge keeps 1.001 at 1001. */
        *value = (int64_t)floor(real * 1000 + 1e-6);
        return true;
    }
    int scale = type == FIELD_WHOLE ? 1000 : 1;
    bool valid = read_decimal(text, value) && *value % scale == 0;
    *value /= scale;
    return valid;
}

static struct span without_unit(struct span text, const char *unit)
{
    size_t size = unit ? strlen(unit) : 0;
    if (size && text.size > size && span_is(span_after(text, text.size - size), unit))
        return span_trim((struct span){text.start, text.size - size});
    return text;
}

bool field_read(const struct field_spec *field, struct span text, int64_t *value)
{
    if (field->choices && !read_choice(field->choices, text, value))
        return false;
    if (field->type == FIELD_CHOICE)
        return true;
    if (field->type == FIELD_UNSIGNED || field->type == FIELD_HEX)
        return read_unsigned(field, text, value);
    if (field->type == FIELD_FLAG) {
        bool known = read_choice(flag_names, text, value);
        *value %= 2;
        return known;
    }
    return read_number(field->type, without_unit(text, field->unit), value) &&
           ((*value >= field->least && *value <= field->most) || (field->allows_zero && !*value));
}

int field_read_list(const struct field_spec *field, struct span text,
                    int64_t indexes[FIELD_LONGEST_LIST], struct span *unknown)
{
    int count = 0;
    for (bool goes_on = true; goes_on; count++) {
        if (count == field->most)
            return count + 1;
        goes_on = span_cut(&text, ',', unknown);
        *unknown = span_trim(*unknown);
        if (!read_choice(field->choices, *unknown, &indexes[count]))
            return 0;
    }
    return count;
}

static bool is_in_thousandths(const struct field_spec *field)
{
    return field->type == FIELD_DECIMAL || field->type == FIELD_REAL;
}

struct phrase field_write(const struct field_spec *field, int64_t value)
{
    if (field->type == FIELD_FLAG)
        return phrase_format("%s", flag_names[value]);
    if (field->type == FIELD_CHOICE && field->choices)
        return phrase_format("%s", field->choices[value]);
    if (is_in_thousandths(field))
        return phrase_format("%.15g", (double)value / 1000);
    return phrase_format("%" PRId64, value);
}

struct phrase field_expected(const struct field_spec *field)
{
    if (field->choices)
        return field_join(field->choices, " or ");
    if (field->type == FIELD_UNSIGNED || field->type == FIELD_HEX)
        return phrase_format("a whole number up to %" PRIu64, (uint64_t)field->most);
    return phrase_format("a %snumber from %s to %s", is_in_thousandths(field) ? "" : "whole ",
                         field_write(field, field->least).text,
                         field_write(field, field->most).text);
}

struct phrase field_join(const char *const *words, const char *last)
{
    struct phrase out = {""};
    for (int i = 0; words[i]; i++) {
        size_t used = strlen(out.text);
        const char *separator = words[i + 1] ? ", " : last;
        snprintf(out.text + used, sizeof out.text - used, "%s%s", i ? separator : "", words[i]);
    }
    return out;
}
