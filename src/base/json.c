#include "base/json.h"

#include "base/text.h"

#include <string.h>

void json_write_text(FILE *stream, const char *text)
{
    fputc('"', stream);
    while (*text) {
        size_t plain = strcspn(text, "\"\\");
        text_write_safely(stream, text, plain);
        text += plain;
        if (*text)
            fprintf(stream, "\\%c", *text++);
    }
    fputc('"', stream);
}
