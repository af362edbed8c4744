#include "cli/common/output.h"

#include "base/file.h"
#include "base/memory.h"
#include "cli/common/report.h"
#include "replay/recording.h"
#include "slide/svg.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { START_SIZE = 16384 }; /* of a file, by which its kind is known */

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_dump(const char *start)
{
    return starts_with(start, "{\"tick\":1,\"player\":[");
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

static enum status check(const struct option_spec *option, const char *path)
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

bool output_check(const struct option_spec *option, const char *path)
{
    return check(option, path) == STATUS_SUCCESS;
}
