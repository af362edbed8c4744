/* Edits to a document's header and comments, which are splices of its frame. */
#include "level/edit/document.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_row(struct span line)
{
    return memchr(line.start, '\0', line.size) != nullptr;
}

static void replace(struct document *document, const char *from, const char *to, const char *text)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullPointerArithm): find_key() points into the frame */
    document_splice(document, (size_t)(from - document->frame), (size_t)(to - from),
                    span_from_text(text));
}

struct key_search {
    struct span line, value; /* the key's; `line.start` is NULL if it has none */
    const char *next_line;   /* after the key's or, failing that, where a new one belongs */
    bool needs_gap;          /* a new line would be the first, and straight above the map */
};

static struct key_search find_key(const struct document *document, int key)
{
    struct key_search search = {.value = {"", 0}};
    struct lines lines = lines_start(document->frame, document->frame_size);
    const char *after_comments = lines.rest.start;
    struct span line = {after_comments, 0}, name, value;
    while (lines_next(&lines, &line) && !is_row(line)) {
        if (level_line_is_comment(line) && line.start == after_comments)
            after_comments = lines.rest.start;
        if (level_line_is_comment(line) || !level_line_is_header(line, &name, &value))
            continue;
        search.next_line = lines.rest.start;
        if (header_find(name) == key)
            return (struct key_search){line, value, lines.rest.start, false};
    }
    if (!search.next_line) {
        search.next_line = after_comments;
        search.needs_gap = after_comments == line.start;
    }
    return search;
}

struct span header_edit_get(const struct document *document, int key)
{
    return find_key(document, key).value;
}

bool header_edit_set(struct document *document, int key, const char *value, struct error *error)
{
    struct span given = span_trim(span_from_text(value));
    struct level *trial = level_new(1, 1);
    bool valid = header_set(trial, key, given, error);
    level_free(trial);
    if (!valid)
        return false;

    struct key_search old = find_key(document, key);
    char *text = nullptr;
    if (old.line.start && !given.size) {
        replace(document, old.line.start, old.next_line, "");
    } else if (old.line.start) {
        bool after_colon = !old.value.size && old.value.start[-1] == ':';
        text = text_format("%s%.*s", after_colon ? " " : "", (int)given.size, given.start);
        replace(document, old.value.start, old.value.start + old.value.size, text);
    } else if (given.size) {
        text = text_format("%s: %.*s%s%s", header_keys[key].name, (int)given.size, given.start,
                           document->newline, old.needs_gap ? document->newline : "");
        replace(document, old.next_line, old.next_line, text);
    }
    free(text);
    return true;
}

/* Returns where the line after it starts, or NULL if the file has no such line. */
static const char *find_line(const struct document *document, int number, struct span *line)
{
    struct lines lines = lines_start(document->frame, document->frame_size);
    while (lines_next(&lines, line))
        if (lines.number == number)
            return lines.rest.start;
    return nullptr;
}

bool header_edit_get_line(const struct document *document, int number, struct span *line)
{
    return find_line(document, number, line) && !is_row(*line);
}

bool header_edit_set_line(struct document *document, int number, const char *text,
                          struct error *error)
{
    struct span line, key, value, given = span_trim(span_from_text(text));
    const char *next_line = find_line(document, number, &line);
    if (!next_line || is_row(line))
        return error_set(error, "line %d is not in the header, and not a comment", number);
    if (given.size && !level_line_is_comment(given) && !level_line_is_header(given, &key, &value))
        return error_set(error, "write 'key: value', or start a comment with ';'");
    replace(document, line.start, given.size ? line.start + line.size : next_line,
            given.size ? text : "");
    return true;
}

bool header_edit_has_row_comment(const struct document *document, int number)
{
    struct span line;
    return find_line(document, number, &line) && is_row(line) && memchr(line.start, ';', line.size);
}

bool header_edit_lift_comment(struct document *document, int number)
{
    struct span line;
    if (!header_edit_has_row_comment(document, number) || !find_line(document, number, &line))
        return false;
    const char *comment = memchr(line.start, ';', line.size);
    const char *mark = line.start + strlen(line.start), *end = line.start + line.size;
    /* The frame's NUL ends the first string, which leaves the row's indent. */
    char *text =
        text_format("%s%.*s%s", line.start, (int)(end - comment), comment, document->newline);
    size_t start = (size_t)(line.start - document->frame);
    replace(document, mark + 1, end, "");
    document_splice(document, start, 0, span_from_text(text));
    free(text);
    return true;
}
