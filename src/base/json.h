/* JSON's plain values. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdbool.h>
#include <stdio.h>

/* A string in quotes, with each control character and each stray byte as '?'. */
void json_write_text(FILE *stream, const char *text);

static inline const char *json_truth(bool value)
{
    return value ? "true" : "false";
}

#endif
