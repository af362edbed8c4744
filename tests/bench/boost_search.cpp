/*
 * Boost.Graph at its best: a compressed graph built once, integer costs, ties broken toward the
 * target, and only the touched vertices reset. astar_search_no_init_tree() is the form that does
 * not allocate a heap index for every vertex on each call; with a consistent estimate it is exact
 * on any graph.
 */
#include "boost_search.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace
{
using Vertex = uint32_t;
using Graph =
    boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                       boost::no_property, Vertex, uint32_t>;

/* Costs stand above the low bits, which hold the distance left and so settle ties. */
constexpr int TIE_BITS = 13;
constexpr int64_t FAR = INT64_C(1) << 61;

int64_t weight_of(const boost_edge &edge)
{
    return edge.cost < 0 ? FAR : edge.cost << TIE_BITS;
}

struct Estimate {
    Vertex stride;
    int x, y;
    int64_t major, minor;

    int64_t operator()(Vertex vertex) const
    {
        int dx = std::abs(int(vertex % stride) - x), dy = std::abs(int(vertex / stride) - y);
        return ((major * std::max(dx, dy) + minor * std::min(dx, dy)) << TIE_BITS) + dx + dy;
    }
};

struct Arrived {
};

struct Visitor : boost::default_astar_visitor {
    Vertex target;
    std::vector<Vertex> *touched;
    int64_t *expanded;

    void discover_vertex(Vertex vertex, const Graph &) const
    {
        touched->push_back(vertex);
    }

    void examine_vertex(Vertex vertex, const Graph &) const
    {
        ++*expanded;
        if (vertex == target)
            throw Arrived(); /* Boost's only way to stop a search */
    }
};
} // namespace

struct boost_search {
    boost_map map;
    Graph graph;
    std::vector<int64_t> weights, distances, ranks;
    std::vector<Vertex> parents, touched;
};

boost_search *boost_search_new(const boost_map *map)
{
    auto *search = new boost_search();
    std::vector<std::pair<Vertex, Vertex>> ends;
    for (size_t i = 0; i < map->edge_count; i++) {
        ends.emplace_back(map->edges[i].from, map->edges[i].to);
        search->weights.push_back(weight_of(map->edges[i]));
    }
    search->map = *map;
    search->graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), map->cell_count);
    search->distances.assign(map->cell_count, FAR);
    search->ranks.resize(map->cell_count);
    search->parents.resize(map->cell_count);
    return search;
}

void boost_search_free(boost_search *search)
{
    delete search;
}

void boost_search_change(boost_search *search, boost_edge edge)
{
    auto found = boost::edge(Vertex(edge.from), Vertex(edge.to), search->graph);
    if (found.second)
        search->weights[get(boost::edge_index, search->graph, found.first)] = weight_of(edge);
}

boost_answer boost_search_run(boost_search *search, int from, int to)
{
    for (Vertex vertex : search->touched)
        search->distances[vertex] = FAR;
    search->touched.clear();

    const boost_map &map = search->map;
    boost_answer answer = {-1, from, 0};
    Estimate estimate = {Vertex(map.stride), to % map.stride, to / map.stride, map.major,
                         map.minor};
    search->distances[from] = 0;
    search->ranks[from] = estimate(from);
    try {
        boost::astar_search_no_init_tree(
            search->graph, Vertex(from), estimate,
            Visitor{{}, Vertex(to), &search->touched, &answer.expanded}, search->parents.data(),
            search->ranks.data(), search->distances.data(),
            boost::make_iterator_property_map(search->weights.data(),
                                              get(boost::edge_index, search->graph)),
            std::less<int64_t>(), std::plus<int64_t>(), FAR, int64_t(0));
    } catch (const Arrived &) {
        answer.cost = search->distances[to] >> TIE_BITS;
        for (int cell = to; cell != from; cell = int(search->parents[cell]))
            answer.next = cell;
    }
    return answer;
}
