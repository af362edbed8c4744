/* hounded scores: the stored best results, as a table or JSON Lines. */
#include "store/scores.h"
#include "base/memory.h"
#include "cli/command.h"
#include "print/printer.h"
#include "ui/modes/daily.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

struct row {
    const struct score *record;
    const struct shipped_level *shipped; /* or NULL */
    bool needs_id;                       /* another map has the same name */
};

static int rank(const struct row *row)
{
    return row->shipped ? (int)(row->shipped - shipped_levels) : INT_MAX;
}

/* The campaign in its order, then other levels by name, then the other modes' results. */
static int compare_rows(const void *first, const void *second)
{
    const struct row *a = first, *b = second;
    int order = (int)a->record->key.kind - (int)b->record->key.kind;
    if (!order)
        order = rank(a) - rank(b);
    if (!order && modes[a->record->key.kind].keyed_by_map)
        order = strcmp(a->record->name, b->record->name);
    return order ? order : (a->record > b->record) - (a->record < b->record);
}

static struct row *arrange(const struct scores *scores)
{
    struct row *rows = memory_new(scores->count, sizeof *rows);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *record = &scores->records[i];
        rows[i].record = record;
        rows[i].shipped = record->shipped ? shipped_find(record->name) : nullptr;
    }
    qsort(rows, scores->count, sizeof *rows, compare_rows);
    for (size_t first = 0, end = 0; first < scores->count; first = end) {
        while (end < scores->count && strcmp(rows[end].record->name, rows[first].record->name) == 0)
            end++;
        for (size_t i = first; i < end; i++)
            rows[i].needs_id = rows[first].record->key.id != rows[end - 1].record->key.id;
    }
    return rows;
}

static void print_json(const struct row *row)
{
    const struct score *record = row->record;
    bool counts_moves = score_counts_moves(record->key.kind);
    struct printer printer = {.stream = stdout};
    printer_open(&printer, nullptr, '{');
    printer_text(&printer, "kind", score_kind_names[record->key.kind]);
    printer_format(&printer, "id", "%" PRIu64, record->key.id);
    printer_text(&printer, "level", row->shipped ? row->shipped->name : nullptr);
    printer_text(&printer, "difficulty", difficulty_names[record->key.difficulty]);
    printer_truth(&printer, "turn_based", record->key.turn_based);
    printer_truth(&printer, "won", record->won);
    printer_integer(&printer, "score", record->points);
    printer_format(&printer, "seconds", record->won && !counts_moves ? "%.3f" : "null",
                   (double)record->milliseconds / 1000);
    if (counts_moves && record->won)
        printer_integer(&printer, "moves", score_moves(record));
    printer_integer(&printer, "stars", record->stars);
    printer_integer(&printer, "mazes", record->mazes);
    if (record->met_challenge)
        printer_truth(&printer, "challenge", true);
    if (!row->shipped && modes[record->key.kind].keyed_by_map)
        printer_text(&printer, "name", record->name);
    printer_close(&printer);
}

static void print_row(const struct row *row)
{
    const struct score *record = row->record;
    struct phrase marks =
        phrase_format("%.*s%s", record->stars, "***", record->met_challenge ? "!" : "");
    printf("%-5s  %7" PRId64 "  ", *marks.text ? marks.text : "-", record->points);
    /* A puzzle has no difficulty, so its moves may run on into that column. */
    if (score_counts_moves(record->key.kind))
        printf("%-19s  %-10s  ", record->won ? wording_moves(score_moves(record)).text : "      -",
               "puzzle");
    else
        printf("%7s  %-10s  %-10s  ",
               record->won ? wording_time(record->milliseconds, true).text : "-",
               difficulty_names[record->key.difficulty],
               recording_mode_names[record->key.turn_based]);
    if (row->needs_id && modes[record->key.kind].keyed_by_map)
        printf("%s (map %04d)\n", record->name, (int)(record->key.id % 10000));
    else
        puts(mode_describe(record).text);
}

static enum status run(const struct arguments *arguments)
{
    struct scores scores;
    struct error error;
    bool loaded = scores_load(&scores, &error);
    bool json = arguments_has(arguments, &option_json);
    if (!json && scores.count)
        puts("Stars    Score     Time  Difficulty  Pace        Level");
    else if (!json && loaded)
        puts("No results yet. 'hounded' starts the campaign.");
    struct row *rows = arrange(&scores);
    for (size_t i = 0; i < scores.count; i++)
        (json ? print_json : print_row)(&rows[i]);
    struct phrase share = days_share(&scores, days_today(), false);
    if (!json && *share.text)
        printf("\nToday's puzzle, to share:\n%s\n", share.text);
    free(rows);
    scores_free(&scores);
    return loaded ? STATUS_SUCCESS : report("%s", error.message);
}

const struct command command_scores = {
    .name = "scores",
    .operands = "",
    .summary = "Show the best results for each level.",
    .details = "Each difficulty has its own results, and so has turn-based play. The best score,\n"
               "time and stars may come from different runs. A puzzle counts moves, not time.\n"
               "A ! after the stars means that a win met the level's challenge.\n",
    .options = OPTION_LIST(&option_json),
    .examples = "  hounded scores\n"
                "  hounded scores --json\n",
    .run = run,
};
