#include "trace/advice.h"

#include "base/memory.h"

struct advice *advice_new(const struct adviser *adviser, int query_count)
{
    struct advice *advice = memory_new(1, sizeof *advice);
    advice->revision = adviser->grid->revision;
    advice->tables = memory_new(query_count, sizeof(struct estimate_table *));
    advice->views = memory_new(query_count, sizeof *advice->views);
    return advice;
}

void advice_free(struct advice *advice)
{
    if (!advice)
        return;
    for (int i = 0; i < advice->count; i++)
        if (!--advice->tables[i]->users)
            free(advice->tables[i]);
    free(advice->tables);
    free(advice->views);
    free(advice);
}

struct estimate_table *advice_find(const struct advice *advice, int target)
{
    for (int i = 0; advice && i < advice->count; i++)
        if (advice->views[i].target == target)
            return advice->tables[i];
    return NULL;
}

static enum program_news consult(struct adviser *adviser, int target, int64_t patience,
                                 struct estimate_table **table)
{
    if (!adviser->asking)
        estimate_table_ask(adviser->program, adviser->grid, adviser->moves, target);
    enum program_news news = estimate_table_listen(adviser->program, adviser->grid, adviser->moves,
                                                   target, patience, table);
    adviser->asking = news != PROGRAM_ANSWERED;
    if (news == PROGRAM_ANSWERED) {
        adviser->answers++;
        adviser->inadmissible += !verdict_is_admissible(&(*table)->verdict);
        adviser->inconsistent += !verdict_is_consistent(&(*table)->verdict);
    }
    return news;
}

enum program_news advice_extend(struct advice *advice, struct adviser *adviser,
                                const struct advice *earlier, const struct plan *queries,
                                int64_t patience)
{
    int target = queries[advice->covered].to;
    if (!advice_find(advice, target)) {
        struct estimate_table *table =
            earlier && earlier->revision == advice->revision ? advice_find(earlier, target) : NULL;
        if (!table) {
            enum program_news news = consult(adviser, target, patience, &table);
            if (news != PROGRAM_ANSWERED)
                return news;
            advice->bytes += adviser->grid->cell_count * sizeof *table->costs;
        }
        table->users++;
        advice->views[advice->count] = estimate_table_view(table);
        advice->tables[advice->count++] = table;
    }
    advice->covered++;
    return PROGRAM_ANSWERED;
}
