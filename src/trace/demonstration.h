/* What `hounded watch` shows when it is given no level. */
#ifndef TRACE_DEMONSTRATION_H
#define TRACE_DEMONSTRATION_H

#include "level/format/read.h"

/* The largest of its maps that fits so many tiles, or else the smallest. The caller frees it. */
struct level_file *demonstration_read(int width, int height);

#endif
