/*
 * Reads a dynamic scenario. Its .patch file holds numbered rectangles of map. Its .scen file starts
 * from open floor, and each command lays one of them (P) or asks a query with its true cost (Q).
 */
#include "bench/planner_script.h"

#include "base/file.h"
#include "base/memory.h"

/* A file's words. Once one is missing or wrong, so are all that follow. */
struct words {
    char *text, *rest;
    bool failed;
};

struct patches {
    struct bench_map *items;
    int count;
};

static bool open_words(struct words *words, const char *path, struct error *error)
{
    size_t size;
    words->text = words->rest = file_read(path, FILE_LIMIT, &size, error);
    return words->text != nullptr;
}

/* "" at the end. */
static const char *next_word(struct words *words)
{
    char *word = words->rest + strspn(words->rest, " \t\r\n");
    words->rest = word + strcspn(word, " \t\r\n");
    if (*words->rest)
        *words->rest++ = '\0';
    return words->failed ? "" : word;
}

static void skip_past(struct words *words, const char *keyword)
{
    const char *word = next_word(words);
    while (*word && strcmp(word, keyword) != 0)
        word = next_word(words);
    words->failed |= !*word;
}

/* `least` if it is not in the range. */
static int next_number(struct words *words, int least, int most)
{
    int64_t number = least;
    words->failed |= !text_to_integer(next_word(words), least, most, &number);
    return words->failed ? least : (int)number;
}

static struct bench_map read_size(struct words *words)
{
    struct bench_map map;
    skip_past(words, "height");
    map.height = next_number(words, 1, HOUNDED_MAX_SIDE);
    skip_past(words, "width");
    map.width = next_number(words, 1, HOUNDED_MAX_SIDE);
    map.costs = memory_new(map.width, map.height);
    return map;
}

static struct patches read_patches(struct words *words)
{
    struct patches patches = {};
    skip_past(words, "patches");
    for (int left = next_number(words, 1, INT32_MAX); left-- && !words->failed;) {
        struct bench_map patch = read_size(words);
        skip_past(words, "map");
        for (int y = 0; y < patch.height && !words->failed; y++) {
            const char *row = next_word(words);
            words->failed |= strlen(row) != (size_t)patch.width;
            for (int x = 0; x < patch.width && !words->failed; x++)
                patch.costs[y * patch.width + x] = strchr(".GS", row[x]) != nullptr;
        }
        patches.items = memory_resize(patches.items, patches.count + 1, sizeof patch);
        patches.items[patches.count++] = patch;
    }
    return patches;
}

static struct hounded_point next_point(struct words *words, int most_x, int most_y)
{
    int x = next_number(words, 0, most_x);
    return (struct hounded_point){x, next_number(words, 0, most_y)};
}

/* With no `tick`, the changes are part of the starting map. */
static void lay_patch(struct words *words, struct patches patches, struct bench_map map,
                      struct script_tick *tick)
{
    struct bench_map patch = patches.items[next_number(words, 0, patches.count - 1)];
    struct hounded_point corner =
        next_point(words, map.width - patch.width, map.height - patch.height);
    for (int i = 0; i < patch.width * patch.height && !words->failed; i++) {
        struct hounded_point cell = {corner.x + i % patch.width, corner.y + i / patch.width};
        unsigned char *cost = &map.costs[cell.y * map.width + cell.x];
        if (tick && *cost != patch.costs[i])
            script_add_change(tick, cell, patch.costs[i]);
        *cost = patch.costs[i];
    }
}

static struct hounded_query read_query(struct words *words, struct bench_map map)
{
    struct hounded_query query = {.from = next_point(words, map.width - 1, map.height - 1)};
    query.to = next_point(words, map.width - 1, map.height - 1);
    const char *cost = next_word(words);
    char *end;
    query.cost = strtod(cost, &end);
    words->failed |= end == cost || *end;
    return query;
}

static void read_commands(struct script *script, struct words *words, struct patches patches)
{
    struct bench_map map = read_size(words);
    size_t cells = (size_t)map.width * map.height, capacity = 0;
    memset(map.costs, 1, cells);
    skip_past(words, "commands");
    struct script_tick tick = {};
    for (const char *command; *(command = next_word(words));) {
        next_word(words); /* its bucket */
        if (!strcmp(command, "P")) {
            lay_patch(words, patches, map, script->tick_count ? &tick : nullptr);
            continue;
        }
        words->failed |= strcmp(command, "Q") != 0;
        tick.queries[0] = read_query(words, map);
        if (!script->tick_count)
            script->map =
                (struct bench_map){map.width, map.height, memory_copy(map.costs, cells, 1)};
        script->ticks =
            memory_reserve(script->ticks, &capacity, script->tick_count + 1, sizeof tick);
        script->ticks[script->tick_count++] = tick;
        tick = (struct script_tick){};
    }
    words->failed |= !script->tick_count;
    free(tick.changes);
    free(map.costs);
}

bool script_read_patches(struct script *script, const char *path, struct error *error)
{
    *script = (struct script){.moves = 8, .query_count = 1};
    char *scenario = text_format("%.*s.scen", (int)(file_extension(path) - path), path);
    struct words shapes = {}, commands = {};
    bool usable = open_words(&shapes, path, error) && open_words(&commands, scenario, error);
    if (usable) {
        struct patches patches = read_patches(&shapes);
        if (!shapes.failed && patches.count)
            read_commands(script, &commands, patches);
        if (shapes.failed || commands.failed)
            usable = error_set(error, "%s is not part of a dynamic scenario",
                               shapes.failed ? path : scenario);
        while (patches.count)
            free(patches.items[--patches.count].costs);
        free(patches.items);
    }
    free(shapes.text);
    free(commands.text);
    free(scenario);
    return usable;
}
