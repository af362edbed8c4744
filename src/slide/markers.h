/* What lies over a diagram's cells: the route, rings, and a badge for each walker and end. */
#ifndef SLIDE_MARKERS_H
#define SLIDE_MARKERS_H

#include "slide/diagram.h"

/* From the map's corner, at `scale` pixels for a cell. True if it rings a change of the map. */
bool markers_write(FILE *out, const struct diagram_subject *subject, int scale);

#endif
