/* Parses a command line by its options' descriptions, and guards the files that they would write.
 */
#include "cli/common/arguments.h"

#include "base/file.h"
#include "base/memory.h"
#include "cli/common/report.h"
#include "replay/recording.h"
#include "slide/svg.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_OPTION_CODE = 256 };
enum { START_SIZE = 16384 }; /* of a file, by which its kind is known */

static bool is_dump(const char *start)
{
    static const char first_tick[] = "{\"tick\":1,\"player\":[";
    return strncmp(start, first_tick, strlen(first_tick)) == 0;
}

static const struct output {
    const char *noun, *extension;
    bool (*starts_one)(const char *start);
} outputs[] = {
    [OUTPUT_REPLAY] = {"a replay", ".replay", recording_starts_text},
    [OUTPUT_SVG] = {"an SVG picture of a search", ".svg", svg_is_own},
    [OUTPUT_DUMP] = {"a JSON Lines dump", ".jsonl", is_dump},
};

/* Other programs go by these, and could not open the file. */
static const char *const media_extensions[] = {
    ".apng", ".avi", ".avif", ".bmp", ".eps", ".gif",  ".heic", ".ico", ".jpeg", ".jpg",
    ".jxl",  ".mkv", ".mov",  ".mp4", ".pbm", ".pdf",  ".pgm",  ".png", ".pnm",  ".ppm",
    ".ps",   ".svg", ".svgz", ".tga", ".tif", ".tiff", ".webm", ".webp"};

static bool promises_another_format(const char *extension, const struct output *output)
{
    for (size_t i = 0; i < COUNT_OF(media_extensions); i++)
        if (strcasecmp(extension, media_extensions[i]) == 0)
            return strcasecmp(extension, output->extension) != 0;
    return false;
}

static bool is_standard_output(const struct stat *file)
{
    struct stat opened;
    return fstat(STDOUT_FILENO, &opened) == 0 && opened.st_dev == file->st_dev &&
           opened.st_ino == file->st_ino;
}

static enum status check_content(const struct option_spec *option, const char *path)
{
    const struct output *output = &outputs[option->output];
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return report("--%s cannot tell what it would write over in %s: %s", option->name, path,
                      strerror(errno));
    char start[START_SIZE + 1] = "";
    bool is_own = fread(start, 1, START_SIZE, stream) > 0 && output->starts_one(start);
    fclose(stream);
    return is_own ? STATUS_SUCCESS
                  : report("--%s would write over %s, which is not %s; name another file, or "
                           "remove it first",
                           option->name, path, output->noun);
}

/*
 * An option may write to a new or empty file, a device, a pipe, or an earlier output of the same
 * kind, known by its content. The name must not promise a picture or a film in another format.
 */
static enum status check_output(const struct option_spec *option, const char *path)
{
    const struct output *output = &outputs[option->output];
    const char *name = option->name, *extension = file_extension(path);
    if (!*path || strcmp(path, "-") == 0)
        return report("--%s takes the name of a file, not '%s'", name, path);
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (exists && !S_ISREG(file.st_mode))
        return STATUS_SUCCESS;
    if (promises_another_format(extension, output))
        return report("--%s writes %s, not a %s file; name it %.*s%s", name, output->noun,
                      extension, (int)(extension - path), path, output->extension);
    if (exists && is_standard_output(&file))
        return report("--%s would write over %s, where the output goes; name another file", name,
                      path);
    return exists && file.st_size > 0 ? check_content(option, path) : STATUS_SUCCESS;
}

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
    struct option table[ARGUMENTS_MAX_OPTIONS + 2] = {{"help", no_argument, nullptr, 'h'}};
    for (int i = 0; options[i]; i++)
        table[i + 1] = (struct option){
            options[i]->name, options[i]->type == OPTION_FLAG ? no_argument : required_argument,
            nullptr, FIRST_OPTION_CODE + i};

    *arguments = (struct arguments){};
    for (int code; (code = getopt_long(argc, argv, ":h", table, nullptr)) != -1;) {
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
            check_output(arguments->values[i].option, arguments->values[i].text) != STATUS_SUCCESS)
            return false;
    return true;
}

const struct option_value *arguments_find(const struct arguments *arguments,
                                          const struct option_spec *option)
{
    for (int i = 0; i < arguments->value_count; i++)
        if (arguments->values[i].option == option)
            return &arguments->values[i];
    return nullptr;
}

bool arguments_has(const struct arguments *arguments, const struct option_spec *option)
{
    return arguments_find(arguments, option) != nullptr;
}

const char *arguments_any(const struct arguments *arguments,
                          const struct option_spec *const *options)
{
    for (; *options; options++)
        if (arguments_has(arguments, *options))
            return (*options)->name;
    return nullptr;
}

const char *arguments_text(const struct arguments *arguments, const struct option_spec *option)
{
    const struct option_value *value = arguments_find(arguments, option);
    return value ? value->text : nullptr;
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
    return value != nullptr;
}
