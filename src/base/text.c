#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Not "WCHAR_T", which on macOS and the BSDs changes its meaning with the locale. */
#define WIDE_ENCODING (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? "UCS-4BE" : "UCS-4LE")
static_assert(sizeof(wchar_t) == 4, "a wchar_t must hold any character");

size_t text_decode(const char **bytes, size_t *size, wchar_t *characters, size_t capacity)
{
    static _Thread_local iconv_t decoder;
    if (!decoder)
        decoder = iconv_open(WIDE_ENCODING, "UTF-8");
    if ((intptr_t)decoder == -1)
        memory_give_up("this system's iconv cannot decode UTF-8");
    char *out = (char *)characters;
    size_t room = capacity * sizeof *characters;
    iconv(decoder, (char **)bytes, size, &out, &room);
    return capacity - room / sizeof *characters;
}

const char *text_find_stray_byte(const char *bytes, size_t size)
{
    wchar_t characters[256];
    for (bool goes_on = true; goes_on;) {
        /* Skipping ASCII is much quicker than decoding it. */
        for (; size && (unsigned char)*bytes < 0x80; size--)
            bytes++;
        /* Given more than fits, glibc's iconv decodes far ahead and throws the rest away. */
        size_t window = size < COUNT_OF(characters) ? size : COUNT_OF(characters);
        size -= window;
        goes_on = window && text_decode(&bytes, &window, characters, COUNT_OF(characters));
        size += window;
    }
    return size ? bytes : nullptr;
}

bool text_is_control(wchar_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069) || character > 0x10ffff;
}

void text_write_safely(FILE *stream, const char *bytes, size_t size)
{
    while (size) {
        size_t length = 0;
        while (length < size && bytes[length] >= ' ' && bytes[length] <= '~')
            length++;
        bool safe = length > 0;
        if (!safe) {
            const char *next = bytes;
            size_t window = size < 4 ? size : 4;
            wchar_t character;
            safe = text_decode(&next, &window, &character, 1) && !text_is_control(character);
            length = next > bytes ? (size_t)(next - bytes) : 1;
        }
        if (safe)
            fwrite(bytes, 1, length, stream);
        else
            fputc('?', stream);
        bytes += length;
        size -= length;
    }
}

char *text_format_list(const char *format, va_list arguments)
{
    char *text;
    return memory_require(vasprintf(&text, format, arguments) < 0 ? nullptr : text);
}

char *text_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    return text;
}

void text_print_safely(FILE *stream, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(format, arguments);
    va_end(arguments);
    bool ends_line = format[strlen(format) - 1] == '\n';
    text_write_safely(stream, text, strlen(text) - ends_line);
    fputs(ends_line ? "\n" : "", stream);
    free(text);
}

void text_list_add(struct text_list *list, char *text)
{
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof text);
    list->items[list->count++] = text;
}

void text_list_clear(struct text_list *list)
{
    while (list->count)
        free(list->items[--list->count]);
    free(list->items);
    *list = (struct text_list){};
}

struct phrase phrase_format(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

FILE *buffer_open(struct buffer *buffer)
{
    return buffer->stream = memory_require(open_memstream(&buffer->bytes, &buffer->size));
}

char *buffer_close(struct buffer *buffer)
{
    int failed = ferror(buffer->stream);
    failed |= fclose(buffer->stream);
    return memory_require(failed ? nullptr : buffer->bytes);
}

bool text_to_integer(const char *text, int64_t least, int64_t most, int64_t *value)
{
    char *end;
    errno = 0;
    intmax_t number = strtoimax(text, &end, 10);
    if (errno || end == text || *end || number < least || number > most)
        return false;
    *value = number;
    return true;
}

int text_distance(const char *first, const char *second)
{
    enum { LONGEST = 40 };
    int row[LONGEST + 1];
    int length = (int)strnlen(second, LONGEST);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && first[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int swap = diagonal +
                       (tolower((unsigned char)first[i]) != tolower((unsigned char)second[j - 1]));
            int gap = 1 + (row[j] < row[j - 1] ? row[j] : row[j - 1]);
            diagonal = row[j];
            row[j] = swap < gap ? swap : gap;
        }
    }
    return row[length];
}
