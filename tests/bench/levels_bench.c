/* Times generating, writing, reading and checking at growing sizes, in CPU time. */
#include "base/memory.h"
#include "level/format/write.h"
#include "level/generate/generate.h"

#include <stdlib.h>
#include <time.h>

enum { RUNS = 3 };
enum stage { STAGE_GEN, STAGE_CHECK, STAGE_LIVE, STAGE_LOAD, STAGE_COUNT };

static double cpu_milliseconds(void)
{
    return (double)clock() * 1000 / CLOCKS_PER_SEC;
}

/* Keeps the shortest time of a stage, and returns the time now. */
static double note(double *best, double start)
{
    double now = cpu_milliseconds();
    *best = *best == 0 || now - start < *best ? now - start : *best;
    return now;
}

/* Returns how many errors the checker found. */
static size_t measure(struct recipe recipe, double best[STAGE_COUNT])
{
    double start = cpu_milliseconds();
    struct level *level = level_generate(recipe);
    char *text = level_write(level);
    start = note(&best[STAGE_GEN], start);

    level_file_free(level_read("bench", text, strlen(text), LEVEL_NEED_REVIEW));
    start = note(&best[STAGE_CHECK], start);

    struct findings findings = {};
    level_check(level, LEVEL_NEED_REVIEW, &findings);
    start = note(&best[STAGE_LIVE], start);

    level_file_free(level_read("bench", text, strlen(text), LEVEL_NEED_MAP));
    note(&best[STAGE_LOAD], start);

    size_t errors = findings.errors;
    findings_clear(&findings);
    free(text);
    level_free(level);
    return errors;
}

int main(void)
{
    static const int sides[] = {128, 256, 512, 1023, 2047, GRID_MAX_SIDE};
    size_t errors = 0;
    printf("Milliseconds (and nanoseconds a cell) at difficulty 10, the best of %d runs.\n"
           "gen writes the text and check reads it; live checks in memory; map only reads.\n\n",
           RUNS);
    printf("%-8s %9s %15s %15s %15s %15s\n", "kind", "size", "gen", "check", "live", "map");
    for (int kind = 0; kind < GENERATE_KIND_COUNT; kind++) {
        for (size_t i = 0; i < COUNT_OF(sides); i++) {
            double best[STAGE_COUNT] = {};
            for (int run = 0; run < RUNS; run++)
                errors += measure(
                    (struct recipe){kind, sides[i], sides[i], 1, GENERATE_MAX_DIFFICULTY}, best);
            printf("%-8s %4dx%-4d", generate_kind_names[kind], sides[i], sides[i]);
            for (int stage = 0; stage < STAGE_COUNT; stage++)
                printf(" %8.1f (%4.1f)", best[stage], best[stage] * 1e6 / sides[i] / sides[i]);
            putchar('\n');
        }
    }
    return errors ? EXIT_FAILURE : EXIT_SUCCESS;
}
