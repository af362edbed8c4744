/* Keeps findings, and prints them as a compiler would, with repeats grouped. */
#include "level/findings.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/syntax.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A longer line is shown as a window of this many characters round the caret. */
enum { WINDOW = 100 };

/* With a command's own last line, the findings fit in 15. */
enum { MOST_LINES = 14, REPEATS_NAMED = 3 };

void findings_add(struct findings *findings, enum severity severity, struct position at,
                  const char *format, ...)
{
    size_t *found = severity == SEVERITY_ERROR ? &findings->errors : &findings->warnings;
    if (++*found > FINDINGS_KEPT)
        return;
    char message[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    findings->items = memory_reserve(findings->items, &findings->capacity, findings->count + 1,
                                     sizeof *findings->items);
    findings->items[findings->count++] = (struct finding){severity, at, text_format("%s", message)};
}

/* A total order, so that the output does not depend on the C library's sort. */
static int compare(const void *one, const void *other)
{
    const struct finding *first = one, *second = other;
    const int differences[] = {
        first->at.line - second->at.line,
        first->at.column - second->at.column,
        first->at.place.y - second->at.place.y,
        first->at.place.x - second->at.place.x,
        (int)first->severity - (int)second->severity,
    };
    for (size_t i = 0; i < COUNT_OF(differences); i++)
        if (differences[i])
            return differences[i];
    return strcmp(first->message, second->message);
}

void findings_sort(struct findings *findings)
{
    if (findings->count)
        qsort(findings->items, findings->count, sizeof *findings->items, compare);
}

void findings_clear(struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        free(findings->items[i].message);
    free(findings->items);
    *findings = (struct findings){};
}

char *finding_describe(const struct finding *finding, const char *name)
{
    return text_format("%s:%d:%d: %s: %s", name, finding->at.line, finding->at.column,
                       finding->severity == SEVERITY_ERROR ? "error" : "warning", finding->message);
}

/* Prints one character, and returns how many terminal cells it took. */
static int print_character(struct span character, FILE *stream)
{
    wchar_t code = syntax_decode(character);
    if (!code || text_is_control(code)) {
        fputc(code == '\t' ? ' ' : '?', stream);
        return 1;
    }
    fwrite(character.start, 1, character.size, stream);
    int width = wcwidth(code);
    return width < 0 ? 1 : width;
}

static void print_source(struct lines lines, struct position at, FILE *stream)
{
    struct span rest = {"", 0};
    while (lines.number < at.line && lines_next(&lines, &rest))
        continue;
    rest = span_trim_end(rest);
    if (lines.number < at.line || !rest.size)
        return;
    int column = 1;
    for (bool is_long = syntax_length(rest) > WINDOW;
         is_long && rest.size && column < at.column - WINDOW / 2; column++)
        syntax_take_character(&rest);

    int margin = fprintf(stream, "%5d ", at.line);
    int caret = fprintf(stream, "| %s", column > 1 ? "..." : "");
    for (int shown = 0; shown < WINDOW && rest.size; shown++) {
        int width = print_character(syntax_take_character(&rest), stream);
        caret += column + shown < at.column ? width : 0;
    }
    fprintf(stream, "%s\n%*s|%*s\n", rest.size ? "..." : "", margin, "", caret, "^");
}

/* The findings that have one message. */
struct group {
    const struct finding *first;
    struct position repeats[REPEATS_NAMED];
    size_t count;
};

/* Errors come first. Returns how many groups there are, up to MOST_LINES. */
static int group_findings(const struct findings *findings, struct group *groups)
{
    int count = 0;
    for (enum severity severity = SEVERITY_ERROR; severity <= SEVERITY_WARNING; severity++) {
        for (size_t i = 0; i < findings->count; i++) {
            const struct finding *finding = &findings->items[i];
            int index = 0;
            while (index < count && strcmp(groups[index].first->message, finding->message) != 0)
                index++;
            if (finding->severity != severity || index == MOST_LINES)
                continue;
            struct group *group = &groups[index];
            if (index == count)
                groups[count++] = (struct group){.first = finding};
            else if (group->count <= REPEATS_NAMED)
                group->repeats[group->count - 1] = finding->at;
            group->count++;
        }
    }
    return count;
}

static void print_group(const struct group *group, const char *name, bool is_cut, FILE *stream)
{
    char *description = finding_describe(group->first, name);
    text_write_safely(stream, description, strlen(description));
    free(description);
    if (group->count > 1)
        fprintf(stream, " (%s%zu times; also at", is_cut ? "at least " : "", group->count);
    for (size_t i = 0; i + 1 < group->count && i < REPEATS_NAMED; i++)
        fprintf(stream, "%s %d:%d", i ? "," : "", group->repeats[i].line, group->repeats[i].column);
    fputs(group->count == 1 ? "\n" : group->count > 1 + REPEATS_NAMED ? ", ...)\n" : ")\n", stream);
}

void findings_print(const struct findings *findings, const char *name, struct lines source,
                    const char *note, FILE *stream)
{
    struct group groups[MOST_LINES];
    int count = group_findings(findings, groups), room = MOST_LINES - 1 - (note != nullptr);
    /* The first finding keeps its source line, and the others have theirs while there is room. */
    count = count < room - 2 ? count : room - 2;
    int with_source = (room - count) / 2;
    size_t unshown = findings->errors + findings->warnings;
    for (int i = 0; i < count; i++) {
        bool is_error = groups[i].first->severity == SEVERITY_ERROR;
        print_group(&groups[i], name,
                    (is_error ? findings->errors : findings->warnings) > FINDINGS_KEPT, stream);
        if (i < with_source)
            print_source(source, groups[i].first->at, stream);
        unshown -= groups[i].count;
    }
    if (unshown)
        text_print_safely(stream, "%s: note: %zu more not shown; mend these first\n", name,
                          unshown);
    if (note)
        text_print_safely(stream, "%s: note: %s\n", name, note);
}
