/*
 * Two ways in which gates can spoil a level that has a win, both found in linear time. Neither
 * warning is ever false: where a bale or a tripwire leaves room for doubt, there is none.
 */
#ifndef LEVEL_GATE_CHECK_H
#define LEVEL_GATE_CHECK_H

#include "level/findings.h"
#include "level/level.h"

/*
 * Warns of each lever that can shut the fox in for good, and of a gate timer that only real-time
 * play can get past. The level is no puzzle, and the fox can reach its goals from `start`.
 */
void gate_check(const struct level *level, struct point start, struct findings *findings);

#endif
