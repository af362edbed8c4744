#include "support/levels.h"

#include "base/text.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static struct level_file *last;

const struct level_file *levels_read(const char *text, enum level_need need)
{
    level_file_free(last);
    return last = level_read("test", text, strlen(text), need);
}

const char *levels_findings(const char *text, enum level_need need)
{
    static struct buffer buffer;
    free(buffer.bytes);
    FILE *stream = buffer_open(&buffer);
    const struct findings *findings = &levels_read(text, need)->findings;
    for (size_t i = 0; i < findings->count; i++) {
        char *description = finding_describe(&findings->items[i], "");
        fprintf(stream, "%s\n", description + 1);
        free(description);
    }
    buffer_close(&buffer);
    return buffer.bytes;
}

void assert_reads_as(const char *text, enum level_format format, const char *rows)
{
    assert_string_equal(levels_findings(text, LEVEL_NEED_MAP), "");
    const struct level *level = last->level;
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int y = 0; y < level->height; y++)
        fprintf(stream, "%.*s\n", level->width, level->tiles + y * level->width);
    buffer_close(&buffer);
    assert_string_equal(buffer.bytes, rows);
    assert_int_equal(level->format, format);
    free(buffer.bytes);
}

void assert_only_finding(const char *text, enum level_need need, const char *part)
{
    const char *findings = levels_findings(text, need);
    assert_contains(findings, part);
    if (last->findings.count != 1)
        fail_msg("more than \"%s\" was found:\n%s", part, findings);
}
