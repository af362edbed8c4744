#include "support/maps.h"

#include "base/memory.h"

#include <string.h>

char *maps_room(int width, int height)
{
    char *text = memory_new((width + 1) * height + 1, 1);
    memset(text, '.', (width + 1) * height);
    for (int y = 0; y < height; y++)
        text[y * (width + 1) + width] = '\n';
    return text;
}

char *maps_serpent(int width, int height)
{
    char *text = maps_room(width, height);
    for (int y = 1; y < height; y += 2)
        memset(text + y * (width + 1) + (y % 4 == 3), '#', width - 1);
    return text;
}
