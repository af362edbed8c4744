/* What `hounded watch` shows when it is given no level. */
#ifndef WATCH_DEMONSTRATION_H
#define WATCH_DEMONSTRATION_H

#include "level/read.h"

/* The largest of its maps that fits so many tiles, or else the smallest. The caller frees it. */
struct level_file *demonstration_read(int width, int height);

#endif
