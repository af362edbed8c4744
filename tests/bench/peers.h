/* The packaged path finders, as contenders for maps of floor and walls. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include "path/bench/workload.h"

extern const struct contender peer_boost;
extern const struct contender peer_libtcod; /* 4 moves only: its diagonals cut corners */

#endif
