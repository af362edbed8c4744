/* What the editor last had to say. It is shown until the next key or click. */
#ifndef UI_EDITOR_MESSAGE_H
#define UI_EDITOR_MESSAGE_H

#include "ui/term/canvas.h"

#include <stdarg.h>
#include <stdio.h>

struct message {
    char text[1200]; /* "" for none */
    enum style style;
};

__attribute__((format(printf, 3, 4))) static inline void
message_say(struct message *message, enum style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    message->style = style;
}

#endif
