#include "level/findings.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/syntax.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* A longer line is shown as a window of this many characters round the caret. */
enum { WINDOW = 100 };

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
    *findings = (struct findings){0};
}

char *finding_describe(const struct finding *finding, const char *name)
{
    return text_format("%s:%d:%d: %s: %s", name, finding->at.line, finding->at.column,
                       finding->severity == SEVERITY_ERROR ? "error" : "warning", finding->message);
}

/* What is left of a source line, from a column on. It only moves forward. */
struct cursor {
    struct span rest;
    int column;
    bool is_long;
};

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

static void print_source(struct cursor *cursor, struct position at, FILE *stream)
{
    for (; cursor->is_long && cursor->rest.size && cursor->column < at.column - WINDOW / 2;
         cursor->column++)
        syntax_take_character(&cursor->rest);

    int margin = fprintf(stream, "%5d ", at.line);
    int caret = fprintf(stream, "| %s", cursor->column > 1 ? "..." : "");
    struct span rest = cursor->rest;
    for (int shown = 0; shown < WINDOW && rest.size; shown++) {
        int width = print_character(syntax_take_character(&rest), stream);
        caret += cursor->column + shown < at.column ? width : 0;
    }
    fprintf(stream, "%s\n%*s|%*s\n", rest.size ? "..." : "", margin, "", caret, "^");
}

static void print_line(FILE *stream, char *text)
{
    text_write_safely(stream, text, strlen(text));
    fputc('\n', stream);
    free(text);
}

void findings_print(const struct findings *findings, const char *name, struct span source,
                    FILE *stream)
{
    struct lines lines = lines_start(source.start, source.size);
    struct cursor cursor = {{source.start, 0}, 1, false};
    for (size_t i = 0; i < findings->count; i++) {
        const struct finding *finding = &findings->items[i];
        print_line(stream, finding_describe(finding, name));
        if (lines.number < finding->at.line) {
            struct span line = cursor.rest;
            while (lines.number < finding->at.line && lines_next(&lines, &line))
                continue;
            line = span_trim_end(line);
            cursor = (struct cursor){line, 1, syntax_length(line) > WINDOW};
        }
        if (lines.number == finding->at.line && cursor.rest.size)
            print_source(&cursor, finding->at, stream);
    }
    size_t unshown = findings->errors + findings->warnings - findings->count;
    if (unshown)
        print_line(stream,
                   text_format("%s: note: %zu more not shown; mend these first", name, unshown));
}
