/*
 * The text may come from `cat`, so a later level may start with a byte-order mark, and may start in
 * the middle of a line if the file before it had no final newline.
 */
#include "level/format/split.h"

#include "level/format/detect.h"
#include "level/header.h"
#include "level/syntax.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct scan {
    struct span last_row; /* empty before the map */
    const char *gap;      /* the first text since that row, or NULL */
    bool is_named;        /* the first level is */
    bool has_next_name;   /* the gap holds a `name:` */
};

/* Where the longest header key that ends at the line's first colon starts, or NULL. */
static const char *find_key(struct span line)
{
    struct span before;
    size_t longest = 0;
    if (!span_cut(&line, ':', &before))
        return NULL;
    for (int key = 0; key < HEADER_KEY_COUNT; key++) {
        size_t size = strlen(header_keys[key].name);
        if (size > longest && size < before.size &&
            span_is(span_after(before, before.size - size), header_keys[key].name))
            longest = size;
    }
    return longest ? before.start + before.size - longest : NULL;
}

/* Where a comment or a key is stuck to the end of a row, or NULL. */
static const char *find_seam(const struct scan *scan, struct span row)
{
    const char *comment = memchr(row.start, ';', row.size);
    bool is_table = scan->last_row.size
                        ? memchr(scan->last_row.start, ';', scan->last_row.size) != NULL
                        : !memmem(row.start, row.size, "; ", 2);
    const char *key = find_key(row);
    return comment && !is_table && (!key || comment < key) ? comment : key;
}

static bool is_row(const struct scan *scan, struct span line)
{
    if (level_line_is_comment(line))
        return detect_could_be_row(line);
    return !syntax_is_wrapping(line) &&
           (line.size == scan->last_row.size || !syntax_is_prose(line));
}

/* `start` is before any byte-order mark. True at the first row of the next level's map. */
static bool take_line(struct scan *scan, struct span line, const char *start)
{
    struct span key, value;
    if (start != line.start && !scan->has_next_name)
        scan->gap = start;
    if (!span_trim(line).size)
        return false;
    bool is_header = level_line_is_header(line, &key, &value);
    if (!is_header && !level_line_is_comment(line) && !scan->has_next_name) {
        const char *seam = find_seam(scan, line);
        struct span row = {line.start, seam ? (size_t)(seam - line.start) : line.size};
        if (seam && is_row(scan, row)) {
            scan->last_row = row;
            line = span_after(line, row.size);
            start = scan->gap = seam;
            is_header = level_line_is_header(line, &key, &value);
        }
    }
    if (!is_header && is_row(scan, line)) {
        if (scan->has_next_name)
            return true;
        scan->last_row = line;
        scan->gap = NULL;
        return false;
    }
    if (!scan->gap)
        scan->gap = start;
    if (is_header && header_find(key) == LEVEL_NAME)
        *(scan->last_row.size ? &scan->has_next_name : &scan->is_named) = true;
    return false;
}

size_t split_first_level(struct span text)
{
    struct scan scan = {.last_row = {"", 0}};
    struct lines lines = lines_start(text.start, text.size);
    bool has_next_map = false;
    for (struct span line; !has_next_map && lines_next(&lines, &line);) {
        const char *mark = memmem(line.start, line.size, BYTE_ORDER_MARK, 3);
        struct span before = {line.start, mark ? (size_t)(mark - line.start) : line.size};
        has_next_map = take_line(&scan, before, line.start) ||
                       (mark && take_line(&scan, span_after(line, before.size + 3), mark));
    }
    /* A level's only name, with no map after it, is just in the wrong place. */
    bool is_split = has_next_map || (scan.has_next_name && scan.is_named);
    return is_split ? (size_t)(scan.gap - text.start) : text.size;
}
