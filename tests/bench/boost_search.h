/* Boost.Graph's A* behind a C interface. Vertices are the cells of rows `stride` apart. */
#ifndef BENCH_BOOST_SEARCH_H
#define BENCH_BOOST_SEARCH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct boost_edge {
    int from, to;
    int64_t cost; /* below 0 while it is shut */
};

struct boost_map {
    int cell_count, stride;
    int64_t major, minor; /* the estimate for a cell along the longer and the shorter axis */
    const struct boost_edge *edges; /* in the order of `from` */
    size_t edge_count;
};

struct boost_answer {
    int64_t cost; /* below 0 for no route */
    int next;
    int64_t expanded;
};

struct boost_search;

struct boost_search *boost_search_new(const struct boost_map *map);
void boost_search_free(struct boost_search *search);

/* Gives an edge a new cost, if the graph has that edge. */
void boost_search_change(struct boost_search *search, struct boost_edge edge);

struct boost_answer boost_search_run(struct boost_search *search, int from, int to);

#ifdef __cplusplus
}
#endif

#endif
