/* Traces and questions run to millions of values, so the common ones bypass printf() and locks. */
#include "print/printer.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static void put(struct printer *printer, const char *text)
{
    while (*text)
        putc_unlocked(*text++, printer->stream);
}

static void put_blanks(struct printer *printer, int count)
{
    while (count-- > 0)
        putc_unlocked(' ', printer->stream);
}

static void put_column(struct printer *printer, const char *text)
{
    struct table_column column = printer->column < printer->column_count
                                     ? printer->columns[printer->column++]
                                     : (struct table_column){.gap = 2};
    int length = (int)strlen(text);
    put_blanks(printer, column.gap);
    put_blanks(printer, column.width - length);
    text_write_safely(printer->stream, text, length);
    put_blanks(printer, -column.width - length);
}

/* Prints a value as it stands: after its key, or in the next column if that asks for it. */
static void put_value(struct printer *printer, const char *key, const char *value)
{
    if (printer->column_count) {
        const char *wanted = printer->column < printer->column_count
                                 ? printer->columns[printer->column].key
                                 : nullptr;
        if (key && wanted && strcmp(key, wanted) == 0)
            put_column(printer, value);
        return;
    }
    put(printer, printer->needs_comma ? "," : "");
    printer->needs_comma = true;
    if (key) {
        put(printer, "\"");
        put(printer, key);
        put(printer, "\":");
    }
    put(printer, value);
}

void printer_open(struct printer *printer, const char *key, char bracket)
{
    if (printer->column_count && !printer->has_heading) {
        while (printer->column < printer->column_count)
            put_column(printer, printer->columns[printer->column].heading);
        put(printer, "\n");
        printer->column = 0;
        printer->has_heading = true;
    }
    put_value(printer, key, (char[]){bracket, '\0'});
    printer->closers[printer->depth++] = bracket == '{' ? '}' : ']';
    printer->needs_comma = false;
}

void printer_close(struct printer *printer)
{
    printer->needs_comma = --printer->depth > 0;
    if (!printer->column_count)
        putc_unlocked(printer->closers[printer->depth], printer->stream);
    if (!printer->depth) {
        put(printer, "\n");
        printer->column = 0;
    }
}

/* Writes a number so that it ends before `end`, and returns its start. */
static char *write_digits(char *end, int64_t value)
{
    int64_t rest = value;
    do
        *--end = (char)('0' + llabs(rest % 10));
    while (rest /= 10);
    if (value < 0)
        *--end = '-';
    return end;
}

void printer_integer(struct printer *printer, const char *key, int64_t value)
{
    char text[24] = "";
    put_value(printer, key, write_digits(text + sizeof text - 1, value));
}

void printer_truth(struct printer *printer, const char *key, bool value)
{
    put_value(printer, key, value ? "true" : "false");
}

void printer_text(struct printer *printer, const char *key, const char *text)
{
    if (!text || printer->column_count) {
        put_value(printer, key, text ? text : "null");
        return;
    }
    put_value(printer, key, "\"");
    while (*text) {
        size_t plain = strcspn(text, "\"\\");
        text_write_safely(printer->stream, text, plain);
        text += plain;
        if (*text)
            put(printer, (char[]){'\\', *text++, '\0'});
    }
    put(printer, "\"");
}

void printer_cell(struct printer *printer, const char *key, int cell)
{
    struct point point = grid_point(printer->grid, cell);
    if (cell == GRID_NO_CELL) {
        put_value(printer, key, printer->column_count ? "-" : "null");
    } else if (printer->column_count) {
        put_value(printer, key, phrase_format("%d,%d", point.x, point.y).text);
    } else {
        printer_open(printer, key, '[');
        printer_integer(printer, nullptr, point.x);
        printer_integer(printer, nullptr, point.y);
        printer_close(printer);
    }
}

void printer_cost(struct printer *printer, const char *key, int64_t cost)
{
    if (cost == COST_NO_ROUTE)
        put_value(printer, key, printer->column_count ? "inf" : "null");
    else if (cost % COST_STEP)
        printer_format(printer, key, "%.*f", printer->column_count ? 2 : 4, cost_in_steps(cost));
    else if (printer->column_count)
        printer_format(printer, key, "%lld.00", (long long)(cost / COST_STEP));
    else
        printer_integer(printer, key, cost / COST_STEP);
}

void printer_format(struct printer *printer, const char *key, const char *format, ...)
{
    char text[64];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    put_value(printer, key, text);
}

void printer_column(struct printer *printer, const char *format, ...)
{
    if (!printer->column_count)
        return;
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    put_column(printer, text);
    free(text);
}
