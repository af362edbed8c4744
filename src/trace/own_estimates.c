/* A table is shared with the moment before, if the target and the map are the same. */
#include "trace/own_estimates.h"

#include "base/memory.h"

struct own_estimates *own_estimates_new(const struct own_heuristic *heuristic, int query_count)
{
    struct own_estimates *estimates = memory_new(1, sizeof *estimates);
    estimates->revision = heuristic->grid->revision;
    estimates->tables = memory_new(query_count, sizeof(struct estimate_table *));
    estimates->views = memory_new(query_count, sizeof *estimates->views);
    return estimates;
}

void own_estimates_free(struct own_estimates *estimates)
{
    if (!estimates)
        return;
    for (int i = 0; i < estimates->count; i++)
        if (!--estimates->tables[i]->users)
            free(estimates->tables[i]);
    free(estimates->tables);
    free(estimates->views);
    free(estimates);
}

static struct estimate_table *find(const struct own_estimates *estimates, int target)
{
    for (int i = 0; i < estimates->count; i++)
        if (estimates->views[i].target == target)
            return estimates->tables[i];
    return nullptr;
}

static enum program_news ask(struct own_heuristic *heuristic, int target, int64_t patience,
                             struct estimate_table **table)
{
    if (!heuristic->asking)
        estimate_table_ask(heuristic->program, heuristic->grid, heuristic->moves, target);
    enum program_news news = estimate_table_listen(heuristic->program, heuristic->grid,
                                                   heuristic->moves, target, patience, table);
    heuristic->asking = news != PROGRAM_ANSWERED;
    if (news == PROGRAM_ANSWERED) {
        heuristic->answers++;
        heuristic->inadmissible += !verdict_is_admissible(&(*table)->verdict);
        heuristic->inconsistent += !verdict_is_consistent(&(*table)->verdict);
    }
    return news;
}

enum program_news own_estimates_extend(struct own_estimates *estimates,
                                       struct own_heuristic *heuristic,
                                       const struct own_estimates *earlier,
                                       const struct plan *queries, int64_t patience)
{
    int target = queries[estimates->covered].to;
    if (!find(estimates, target)) {
        struct estimate_table *table =
            earlier && earlier->revision == estimates->revision ? find(earlier, target) : nullptr;
        if (!table) {
            enum program_news news = ask(heuristic, target, patience, &table);
            if (news != PROGRAM_ANSWERED)
                return news;
            estimates->bytes += heuristic->grid->cell_count * sizeof *table->costs;
        }
        table->users++;
        estimates->views[estimates->count] = estimate_table_view(table);
        estimates->tables[estimates->count++] = table;
    }
    estimates->covered++;
    return PROGRAM_ANSWERED;
}
