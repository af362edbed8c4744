#include "base/buffer.h"

#include "base/memory.h"

FILE *buffer_open(struct buffer *buffer)
{
    return buffer->stream = memory_require(open_memstream(&buffer->bytes, &buffer->size));
}

void buffer_close(struct buffer *buffer)
{
    int failed = ferror(buffer->stream);
    failed |= fclose(buffer->stream);
    buffer->bytes = memory_require(failed ? NULL : buffer->bytes);
}
