#include "input/terminfo.h"

#include "base/memory.h"

#include <curses.h>
#include <stdint.h>

/* Descriptions lend Shift-Up and Shift-Down to the scrolling keys too, and not all the same way
 * round, so these two are known by their own capabilities. */
static const char *name_of(int code)
{
    static const char *const shifted[] = {"kUP", "kDN"};
    for (size_t i = 0; i < COUNT_OF(shifted); i++) {
        const char *bytes = tigetstr((NCURSES_CONST char *)shifted[i]);
        if ((intptr_t)bytes > 0 && key_defined(bytes) == code)
            return shifted[i];
    }
    const char *name = keyname(code);
    return name ? name : "";
}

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
    return (struct terminfo_key){length, .name = name_of(code),
                                 .function =
                                     code >= KEY_F(1) && code <= KEY_F(12) ? code - KEY_F0 : 0};
}
