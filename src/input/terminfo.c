#include "input/terminfo.h"

#include <curses.h>

struct terminfo_key terminfo_find_key(const char *bytes, size_t size)
{
    char start[32] = "";
    size_t length = 0;
    int code = ERR; /* which is curses' word for the start of something longer */
    while (code == ERR && length < size) {
        start[length] = bytes[length];
        code = bytes[length++] && length < sizeof start ? key_defined(start) : 0;
    }
    if (code <= 0 || code == KEY_MOUSE)
        return (struct terminfo_key){.is_partial = code == ERR};
    const char *name = keyname(code);
    return (struct terminfo_key){length, .name = name ? name : "",
                                 .function =
                                     code >= KEY_F(1) && code <= KEY_F(12) ? code - KEY_F0 : 0};
}
