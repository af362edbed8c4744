/* Numbers are written by hand: printf() would take most of the time of a run with a large pack. */
#include "cli/tick_json.h"

#include <string.h>

enum { BUFFER_SIZE = 4096, LONGEST_ENTRY = 256 };

struct writer {
    FILE *stream;
    size_t size;
    char bytes[BUFFER_SIZE];
};

static void flush(struct writer *writer)
{
    fwrite(writer->bytes, 1, writer->size, writer->stream);
    writer->size = 0;
}

static void put_text(struct writer *writer, const char *text)
{
    size_t size = strlen(text);
    memcpy(writer->bytes + writer->size, text, size);
    writer->size += size;
}

static void put_number(struct writer *writer, int64_t number)
{
    char digits[20];
    int count = 0;
    do
        digits[count++] = (char)('0' + number % 10);
    while (number /= 10);
    while (count)
        writer->bytes[writer->size++] = digits[--count];
}

/* In floor steps, to three decimals, without zeros at the end. */
static void put_cost(struct writer *writer, int64_t cost)
{
    if (cost == COST_NO_ROUTE) {
        put_text(writer, "null");
        return;
    }
    int64_t thousandths = (cost * 1000 + COST_STEP / 2) / COST_STEP;
    put_number(writer, thousandths / 1000);
    int rest = (int)(thousandths % 1000);
    if (rest)
        put_text(writer, ".");
    for (; rest; rest = rest % 100 * 10)
        put_number(writer, rest / 100);
}

static void put_place(struct writer *writer, const struct grid *grid, int cell)
{
    struct point place = grid_point(grid, cell);
    put_text(writer, "[");
    put_number(writer, place.x);
    put_text(writer, ",");
    put_number(writer, place.y);
}

static void start_entry(struct writer *writer, bool first)
{
    if (writer->size > BUFFER_SIZE - LONGEST_ENTRY)
        flush(writer);
    if (!first)
        put_text(writer, ",");
}

static void put_changes(struct writer *writer, const struct grid *grid, uint64_t revision)
{
    const struct grid_change *changes;
    size_t count;
    grid_changes_since(grid, revision, &changes, &count);
    for (size_t i = 0; i < count; i++) {
        start_entry(writer, i == 0);
        put_place(writer, grid, changes[i].cell);
        put_text(writer, ",");
        put_number(writer, changes[i].after);
        put_text(writer, "]");
    }
}

static void put_plan(struct writer *writer, const struct grid *grid, const struct plan *plan)
{
    put_text(writer, "{\"id\":");
    put_number(writer, plan->hunter);
    put_text(writer, ",\"at\":");
    put_place(writer, grid, plan->from);
    put_text(writer, "],\"target\":");
    put_place(writer, grid, plan->to);
    put_text(writer, "],\"cost\":");
    put_cost(writer, plan->cost);
    put_text(writer, ",\"expanded\":");
    put_number(writer, plan->expanded);
    put_text(writer, "}");
}

void tick_json_print(FILE *stream, const struct grid *grid, const struct tick_report *report)
{
    struct writer writer;
    writer.stream = stream;
    writer.size = 0;
    put_text(&writer, "{\"tick\":");
    put_number(&writer, report->tick);
    put_text(&writer, ",\"player\":");
    put_place(&writer, grid, report->player);
    put_text(&writer, "],\"changes\":[");
    put_changes(&writer, grid, report->revision);
    put_text(&writer, "],\"enemies\":[");
    for (int i = 0; i < report->plan_count; i++) {
        start_entry(&writer, i == 0);
        put_plan(&writer, grid, &report->plans[i]);
    }
    put_text(&writer, "]}\n");
    flush(&writer);
}
