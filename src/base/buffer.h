/* Text that is built in memory with the stdio functions. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdio.h>

struct buffer {
    FILE *stream;
    char *bytes; /* after buffer_close(): what was written and a NUL, for the caller to free */
    size_t size;
};

/* Returns the stream to write to. The buffer must stay where it is until it is closed. */
FILE *buffer_open(struct buffer *buffer);

/* Exits, as every allocation does, if memory ran out: the text is never silently cut short. */
void buffer_close(struct buffer *buffer);

#endif
