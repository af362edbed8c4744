/*
 * The algorithms, heuristics and ties that users choose from, with a row for each, and what
 * their choice makes of a planner.
 */
#include "base/error.h"
#include "path/algorithm.h"

extern const struct algorithm_type astar_type, bidirectional_type, distance_field_type, ida_type,
    incremental_type, jps_type, mtdlite_type;

/* The enumerator, the name, the code that searches, then the rest of `struct algorithm_info`. */
/* clang-format off */
#define ALGORITHM_TABLE(ROW) \
    ROW(ALGORITHM_INCREMENTAL, "incremental", incremental_type, "A* that keeps its search", \
        .uses_heuristic = true, .keeps_search = true, .shares_search = true, .adapts = true) \
    ROW(ALGORITHM_ASTAR, "astar", astar_type, "lowest g + h first", \
        .uses_heuristic = true, .uses_ties = true) \
    ROW(ALGORITHM_DIJKSTRA, "dijkstra", astar_type, "lowest g first", .uses_ties = true) \
    ROW(ALGORITHM_GREEDY, "greedy", astar_type, "lowest h first", \
        .uses_heuristic = true, .uses_ties = true, .ignores_cost = true) \
    ROW(ALGORITHM_WEIGHTED, "weighted", astar_type, "lowest g + weight * h first", \
        .uses_heuristic = true, .uses_ties = true, .uses_weight = true) \
    ROW(ALGORITHM_BIDIRECTIONAL, "bidirectional", bidirectional_type, "A* from both ends", \
        .uses_heuristic = true, .uses_ties = true, .two_sided = true) \
    ROW(ALGORITHM_IDA, "ida", ida_type, "depth first, under a rising bound", \
        .uses_heuristic = true, .depth_first = true) \
    ROW(ALGORITHM_JPS, "jps", jps_type, "A* that jumps along straight runs", \
        .uses_heuristic = true, .uses_ties = true) \
    ROW(ALGORITHM_MTDLITE, "mtdlite", mtdlite_type, "Moving Target D* Lite", \
        .uses_heuristic = true, .keeps_search = true, .has_rhs = true) \
    ROW(ALGORITHM_FIELD, "field", distance_field_type, "one flood from the target for all", \
        .shares_search = true) \
    ROW(ALGORITHM_BFS, "bfs", astar_type, "breadth first: a queue, blind to cost", \
        .order = ORDER_QUEUE, .counts_steps = true) \
    ROW(ALGORITHM_DFS, "dfs", astar_type, "depth first: a stack, blind to cost", \
        .order = ORDER_STACK, .counts_steps = true)

#define HEURISTIC_TABLE(ROW) \
    ROW(HEURISTIC_AUTO, "auto", "never overestimates on this map") \
    ROW(HEURISTIC_MANHATTAN, "manhattan", "across plus down") \
    ROW(HEURISTIC_EUCLIDEAN, "euclidean", "the straight line") \
    ROW(HEURISTIC_CHEBYSHEV, "chebyshev", "the larger of across and down") \
    ROW(HEURISTIC_OCTILE, "octile", "diagonals, then straight") \
    ROW(HEURISTIC_LANDMARKS, "landmarks", "from distances measured beforehand") \
    ROW(HEURISTIC_ZERO, "zero", "no estimate at all") \
    ROW(HEURISTIC_EUCLIDEAN_SQUARED, "euclidean-squared", "overestimates")

#define TIES_TABLE(ROW) \
    ROW(TIES_NEWEST, "newest", "the cell opened last") \
    ROW(TIES_OLDEST, "oldest", "the cell opened first") \
    ROW(TIES_LOW_H, "low-h", "the cell that seems nearest the target") \
    ROW(TIES_HIGH_H, "high-h", "the cell that seems furthest from it")
/* clang-format on */

#define NAME(kind, name, ...) [kind] = (name),
#define INFO(kind, name, code, ...) [kind] = {.type = &(code), .note = __VA_ARGS__},
#define NOTE(kind, name, note) [kind] = (note),

const char *const algorithm_names[ALGORITHM_COUNT + 1] = {ALGORITHM_TABLE(NAME)};
const char *const heuristic_names[] = {[HEURISTIC_CUSTOM] = "custom", HEURISTIC_TABLE(NAME)};
const char *const ties_names[TIES_COUNT + 1] = {TIES_TABLE(NAME)};

const struct algorithm_info *algorithm_info(enum algorithm algorithm)
{
    static const struct algorithm_info rows[ALGORITHM_COUNT] = {ALGORITHM_TABLE(INFO)};
    return &rows[algorithm];
}

const char *heuristic_note(enum heuristic_kind kind)
{
    static const char *const notes[HEURISTIC_COUNT] = {HEURISTIC_TABLE(NOTE)};
    return notes[kind];
}

const char *ties_note(enum ties ties)
{
    static const char *const notes[TIES_COUNT] = {TIES_TABLE(NOTE)};
    return notes[ties];
}

bool ties_suit(enum ties ties, enum algorithm algorithm)
{
    const struct algorithm_info *info = algorithm_info(algorithm);
    bool by_age = ties == TIES_NEWEST || ties == TIES_OLDEST;
    return info->uses_ties && (by_age || (info->uses_heuristic && !info->ignores_cost));
}

struct planner *planner_new(const struct grid *grid, struct planner_settings settings, int hunters,
                            struct error *error)
{
    const struct algorithm_info *info = algorithm_info(settings.algorithm);
    if (!info->uses_heuristic)
        settings.heuristic = HEURISTIC_ZERO;
    if (!settings.weight)
        settings.weight = PLANNER_DEFAULT_WEIGHT;
    if (!ties_suit(settings.ties, settings.algorithm))
        settings.ties = TIES_NEWEST;
    struct planner *planner = planner_prepare(grid, settings, *info, hunters);

    /* Keeping a search needs a consistent estimate. Without one, plain A* serves. */
    bool falls_back = info->keeps_search && !planner->context.heuristic.consistent;
    planner->type = falls_back ? &astar_type : info->type;
    const char *objection = planner_objection(planner);
    if (objection) {
        error_set(error, "%s", objection);
        planner_free(planner);
        return nullptr;
    }
    if (!settings.short_life) {
        regions_update(planner->context.regions);
        heuristic_prepare(&planner->context.heuristic, planner->context.regions);
    }
    planner->state = planner->type->create(&planner->context);
    return planner;
}

/* Whether the estimates lead A* to a cheapest route. */
static bool estimates_suffice(const struct planner *planner)
{
    const struct custom_heuristic *custom = planner->context.heuristic.custom;
    if (!custom)
        return planner->context.heuristic.consistent;
    bool can_reopen = planner->type == &astar_type;
    for (int i = 0; i < custom->count; i++)
        if (!custom->tables[i].consistent &&
            !(can_reopen && search_reopens(&planner->context, &custom->tables[i])))
            return false;
    return true;
}

bool planner_is_exact(const struct planner *planner)
{
    const struct search_context *context = &planner->context;
    if (context->info.counts_steps)
        return context->info.order == ORDER_QUEUE && context->settings.moves == 4 &&
               !context->grid->costly_cells;
    bool inflated = context->info.uses_weight && context->settings.weight > 1000 &&
                    context->settings.heuristic != HEURISTIC_ZERO;
    return estimates_suffice(planner) && !context->info.ignores_cost && !inflated;
}

bool planner_has_rhs(const struct planner *planner)
{
    return planner->context.info.has_rhs && planner->type == planner->context.info.type;
}

int64_t planner_priority(const struct planner *planner, int64_t g, int64_t h)
{
    return search_priority(&planner->context, g, h);
}
