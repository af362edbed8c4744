#include "cli/report.h"

#include "base/text.h"

#include <stdarg.h>
#include <string.h>

enum status report(const char *format, ...)
{
    char message[4096];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fputs("hounded: ", stderr);
    text_write_safely(stderr, message, strlen(message));
    fputc('\n', stderr);
    return STATUS_UNUSABLE;
}
