#include "cli/common/arguments.h"

#include "base/text.h"
#include "cli/common/output.h"
#include "cli/common/report.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { FIRST_OPTION_CODE = 256 };

static bool parse_choices(struct option_value *value)
{
    const struct option_spec *option = value->option;
    struct field_spec field = {option->name, FIELD_CHOICE, .most = option->most,
                               .choices = option->choices};
    struct span word = span_from_text(value->text);
    value->count = option->type == OPTION_CHOICES
                       ? field_read_list(&field, word, value->numbers, &word)
                       : field_read(&field, word, value->numbers);
    if (!value->count)
        report("--%s cannot be '%.*s'; choose from %s", option->name, (int)word.size, word.start,
               field_join(option->choices, ", ").text);
    else if (option->type == OPTION_CHOICES && value->count > option->most)
        report("--%s takes at most %d names here", option->name, value->count - 1);
    else
        return true;
    return false;
}

static bool parse_pair(struct option_value *value)
{
    const struct option_spec *option = value->option;
    const char *text = value->text;
    size_t split = strcspn(text, ",xX");
    value->count = 2;
    if (text[split] &&
        span_to_integer((struct span){text, split}, option->least, option->most, value->numbers) &&
        text_to_integer(text + split + 1, option->least, option->most, value->numbers + 1))
        return true;
    report("--%s takes %s, each from %" PRId64 " to %" PRId64 ", not '%s'", option->name,
           option->value, option->least, option->most, text);
    return false;
}

static bool parse_number(struct option_value *value)
{
    const struct option_spec *option = value->option;
    bool is_whole = option->type == OPTION_INTEGER;
    struct field_spec field = {
        .type = is_whole ? FIELD_INTEGER : FIELD_REAL, option->least, option->most};
    value->count = 1;
    /* Unlike a number in a file, one here may have any length. */
    if (is_whole ? text_to_integer(value->text, option->least, option->most, value->numbers)
                 : field_read(&field, span_from_text(value->text), value->numbers))
        return true;
    report("--%s takes %s, not '%s'", option->name, field_expected(&field).text, value->text);
    return false;
}

static bool take_value(struct arguments *arguments, const struct option_spec *option,
                       const char *text)
{
    const struct option_value *earlier = arguments_find(arguments, option);
    struct option_value *value =
        &arguments->values[earlier ? earlier - arguments->values : arguments->value_count++];
    *value = (struct option_value){.option = option, .text = text ? text : ""};
    switch (option->type) {
    case OPTION_INTEGER:
    case OPTION_DECIMAL:
        return parse_number(value);
    case OPTION_CHOICE:
    case OPTION_CHOICES:
        return parse_choices(value);
    case OPTION_PAIR:
        return parse_pair(value);
    default:
        return true;
    }
}

static enum status report_misuse(const struct option_spec *const *options, int code,
                                 const char *word)
{
    if (code == ':')
        return report("%s needs a value", word);
    if (optopt >= FIRST_OPTION_CODE)
        return report("--%s takes no value", options[optopt - FIRST_OPTION_CODE]->name);
    if (optopt)
        return report("unknown option '-%c'", optopt);
    for (; *options; options++)
        if (text_distance(word + strspn(word, "-"), (*options)->name) <= 2)
            return report("unknown option '%s'; did you mean --%s?", word, (*options)->name);
    return report("unknown option '%s'", word);
}

bool arguments_parse(struct arguments *arguments, const struct option_spec *const *options,
                     int argc, char **argv)
{
    struct option table[ARGUMENTS_MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (int i = 0; options[i]; i++)
        table[i + 1] = (struct option){
            options[i]->name, options[i]->type == OPTION_FLAG ? no_argument : required_argument,
            NULL, FIRST_OPTION_CODE + i};

    *arguments = (struct arguments){0};
    for (int code; (code = getopt_long(argc, argv, ":h", table, NULL)) != -1;) {
        if (code == 'h') {
            arguments->wants_help = true;
        } else if (code < FIRST_OPTION_CODE) {
            report_misuse(options, code, argv[optind - 1]);
            return false;
        } else if (!take_value(arguments, options[code - FIRST_OPTION_CODE], optarg)) {
            return false;
        }
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    for (int i = 0; i < arguments->value_count; i++)
        if (arguments->values[i].option->type == OPTION_OUTPUT &&
            !output_check(arguments->values[i].option, arguments->values[i].text))
            return false;
    return true;
}

const struct option_value *arguments_find(const struct arguments *arguments,
                                          const struct option_spec *option)
{
    for (int i = 0; i < arguments->value_count; i++)
        if (arguments->values[i].option == option)
            return &arguments->values[i];
    return NULL;
}

bool arguments_has(const struct arguments *arguments, const struct option_spec *option)
{
    return arguments_find(arguments, option) != NULL;
}

const char *arguments_text(const struct arguments *arguments, const struct option_spec *option)
{
    const struct option_value *value = arguments_find(arguments, option);
    return value ? value->text : NULL;
}

int64_t arguments_number(const struct arguments *arguments, const struct option_spec *option,
                         int64_t fallback)
{
    const struct option_value *value = arguments_find(arguments, option);
    return value ? value->numbers[0] : fallback;
}

bool arguments_point(const struct arguments *arguments, const struct option_spec *option,
                     struct point *point)
{
    const struct option_value *value = arguments_find(arguments, option);
    if (value)
        *point = (struct point){(int)value->numbers[0], (int)value->numbers[1]};
    return value != NULL;
}
