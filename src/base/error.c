#include "base/error.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(struct error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    error->code = 0;
    return false;
}

bool error_from_system(struct error *error, const char *verb, const char *path)
{
    int code = errno;
    error_set(error, "cannot %s %.800s: %s", verb, path, strerror(code));
    error->code = code;
    return false;
}
