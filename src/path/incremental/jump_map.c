/*
 * The map as jumps see it: rows of bits that say where a straight scan must stop.
 *
 * A scan stops at a wall, just past the tip of a wall beside it, and on a rough cell: one that is
 * on or beside a portal or ground dearer than the floor.
 *
 * This map is never harder than the grid, but it may be easier. A new wall is put off until a route
 * runs into it, so one that comes and goes out of the way costs nothing.
 */
#include "path/incremental/jump.h"

enum {
    MOST_PUT_OFF = 32, /* more changes than this at once would soon be run into */
    NEARBY = 2,        /* changes this close to each other have their stops found together */
};

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* Compilers make this one load. */
static inline uint64_t eight_bytes(const uint8_t *bytes)
{
    return bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
           (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
           (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* A bit for each of 64 cells whose cost is not this. */
static inline uint64_t cells_unlike(const uint8_t *costs, int cost)
{
    uint64_t bits = 0, low = 0x7f * EACH_BYTE;
    for (int i = 0; i < 64; i += 8) {
        uint64_t bytes = eight_bytes(costs + i) ^ (uint64_t)cost * EACH_BYTE;
        uint64_t tops = (((bytes & low) + low) | bytes) & ~low;
        bits = bits >> 8 | (tops * UINT64_C(0x02040810204081) & UINT64_C(0xff) << 56);
    }
    return bits;
}

/* By size: the lower half of each run of 64, 32, ... 2 bits. */
static const uint64_t lower_halves[6] = {0x00000000ffffffff, 0x0000ffff0000ffff,
                                         0x00ff00ff00ff00ff, 0x0f0f0f0f0f0f0f0f,
                                         0x3333333333333333, 0x5555555555555555};

static inline uint64_t reversed(uint64_t bits)
{
    UNROLLED
    for (int i = 0; i < 6; i++)
        bits = (bits & lower_halves[i]) << (32 >> i) | (bits >> (32 >> i) & lower_halves[i]);
    return bits;
}

/* Copies rows of bits to columns, a square of 64 by 64 at a time. */
static void transpose(const uint64_t *rows, int row_words, uint64_t *columns, int column_words)
{
    for (int block = 0; block < row_words * column_words; block++) {
        int across = block % row_words, down = block / row_words;
        uint64_t square[64];
        for (int i = 0; i < 64; i++)
            square[i] = rows[(64 * down + i) * row_words + across];
        UNROLLED
        for (int size = 0; size < 6; size++)
            for (int half = 32 >> size, start = 0; start < 64; start += 2 * half)
                for (int i = start; i < start + half; i++) {
                    uint64_t swap = (square[i] >> half ^ square[i + half]) & lower_halves[size];
                    square[i] ^= swap << half;
                    square[i + half] ^= swap;
                }
        for (int i = 0; i < 64; i++)
            columns[(64 * across + i) * column_words + down] = square[i];
    }
}

/* Finds the stops both ways along one axis, for these lines and these places along them. */
static void find_stops(struct jump_map *map, int axis, int first_line, int last_line, int first,
                       int last)
{
    const struct bit_lines *lines = &map->lines[axis];
    struct scan_word *forward = map->views[axis ? DIRECTION_DOWN : DIRECTION_RIGHT].words;
    struct scan_word *backward = map->views[axis ? DIRECTION_UP : DIRECTION_LEFT].words;
    int words = lines->words, end = words * lines->count - 1;
    for (int line = first_line; line <= last_line; line++)
        for (int i = line * words + first / 64; i <= line * words + last / 64; i++) {
            const uint64_t *open = lines->open + i, *left = open - words, *right = open + words;
            uint64_t rough = 0;
            for (int side = i - words; map->has_rough && side <= i + words; side += words)
                rough |= bits_before(lines->dear + side) | lines->dear[side] |
                         bits_after(lines->dear + side);
            if (!axis && map->has_rough)
                map->rough[i] = rough;
            uint64_t stops = ~*open | rough;
            forward[i] = (struct scan_word){
                stops | (*left & ~bits_before(left)) | (*right & ~bits_before(right)), *open};
            backward[end - i] = (struct scan_word){
                reversed(stops | (*left & ~bits_after(left)) | (*right & ~bits_after(right))),
                reversed(*open)};
        }
}

/* A cell's stops depend on the eight around it. Bits count the padding, so they are one further on.
 */
static void find_stops_around(struct jump_map *map, struct box box)
{
    find_stops(map, 0, box.top, box.bottom + 2, box.left, box.right + 2);
    find_stops(map, 1, box.left, box.right + 2, box.top, box.bottom + 2);
}

static void set_bits(struct jump_map *map, int cell, struct point point)
{
    int cost = map->costs[cell];
    bool dear = cost > map->floor || (map->grid->portal_count && grid_twin(map->grid, cell));
    map->has_rough |= dear;
    for (int axis = 0; axis < 2; axis++) {
        struct bit_lines *lines = &map->lines[axis];
        int line = 1 + (axis ? point.x : point.y), place = 1 + (axis ? point.y : point.x);
        int i = line * lines->words + place / 64;
        uint64_t bit = UINT64_C(1) << place % 64;
        lines->open[i] = (lines->open[i] & ~bit) | (cost ? bit : 0);
        lines->dear[i] = (lines->dear[i] & ~bit) | (dear ? bit : 0);
    }
}

/* Bits have a spare line and word at each end, so that a neighbour needs no bounds check. */
static uint64_t *new_bits(const struct bit_lines *lines)
{
    uint64_t *bits = memory_new((size_t)(lines->count + 2) * lines->words + 2, sizeof *bits);
    return bits + lines->words + 1;
}

static void make_room(struct jump_map *map)
{
    const struct grid *grid = map->grid;
    int words[2] = {(grid->width + 2 + 63) / 64, (grid->height + 2 + 63) / 64};
    for (int axis = 0; axis < 2; axis++) {
        struct bit_lines *lines = &map->lines[axis];
        *lines = (struct bit_lines){words[axis], .count = 64 * words[!axis]};
        lines->open = new_bits(lines);
        lines->dear = new_bits(lines);
    }
    int total = 64 * words[0] * words[1];
    map->rough = memory_new(total, sizeof *map->rough);
    for (int direction = 0; direction < 4; direction++) {
        bool level = direction % 2;
        int sign = direction == DIRECTION_RIGHT || direction == DIRECTION_DOWN ? 1 : -1;
        int per_x = sign * (level ? 1 : 64 * words[1]), per_y = sign * (level ? 64 * words[0] : 1);
        map->views[direction] =
            (struct scan_view){memory_resize(NULL, total, sizeof(struct scan_word)),
                               (sign < 0 ? 64 * total - 1 : 0) + per_x + per_y, per_x, per_y};
    }
    map->tiles_across = (grid->width + 3) / JUMP_TILE + 1;
    map->tiles = memory_new((size_t)map->tiles_across * ((grid->height + 3) / JUMP_TILE + 1),
                            sizeof *map->tiles);
    map->costs = memory_resize(NULL, grid->cell_count + 64, 1);
    memcpy(map->costs, grid->costs, grid->cell_count);
    memset(map->costs + grid->cell_count, GRID_BLOCKED, 64);
}

void jump_map_init(struct jump_map *map, const struct grid *grid)
{
    *map = (struct jump_map){grid, grid->revision, .floor = grid_least_cost(grid)};
    map->has_rough = grid->cells_costing[map->floor] < grid->open_cells;
    make_room(map);
    struct bit_lines *rows = &map->lines[0], *columns = &map->lines[1];
    for (int y = 1; y <= grid->height; y++)
        for (int word = 0, i = y * rows->words; word < rows->words; word++, i++) {
            const uint8_t *costs = map->costs + (ptrdiff_t)y * grid->stride + (ptrdiff_t)64 * word;
            rows->open[i] = cells_unlike(costs, GRID_BLOCKED);
            if (map->has_rough)
                rows->dear[i] = rows->open[i] & cells_unlike(costs, map->floor);
        }
    transpose(rows->open, rows->words, columns->open, columns->words);
    if (map->has_rough)
        transpose(rows->dear, rows->words, columns->dear, columns->words);
    for (int i = 0; i < 2 * grid->portal_count; i++)
        set_bits(map, grid->portals[i], grid_point(grid, grid->portals[i]));
    find_stops_around(map,
                      (struct box){0, 0, (int16_t)(grid->width - 1), (int16_t)(grid->height - 1)});
}

void jump_map_release(struct jump_map *map)
{
    for (struct bit_lines *lines = map->lines; lines < map->lines + 2; lines++) {
        memory_free(lines->open - lines->words - 1);
        memory_free(lines->dear - lines->words - 1);
    }
    for (int direction = 0; direction < 4; direction++)
        memory_free(map->views[direction].words);
    memory_free(map->rough);
    memory_free(map->tiles);
    memory_free(map->costs);
    memory_free(map->flood.items);
}

int64_t jump_map_count_stops(const struct jump_map *map)
{
    int64_t count = 0;
    for (int axis = 0; axis < 2; axis++) {
        const struct scan_word *words = map->views[axis ? DIRECTION_DOWN : DIRECTION_RIGHT].words;
        int lines = 2 + (axis ? map->grid->width : map->grid->height);
        for (int i = 0; i < lines * map->lines[axis].words; i++)
            count += bits_count(words[i].stops & words[i].open);
    }
    return 2 * count; /* each tip is passed both ways */
}

/* Changes are gathered in a box while they are near each other. */
struct batch {
    struct jump_map *map;
    struct box box;
    bool has_box;
};

static void end_box(struct batch *batch)
{
    if (!batch->has_box)
        return;
    find_stops_around(batch->map, batch->box);
    batch->map->changes++;
    batch->has_box = false;
}

static void note_change(struct batch *batch, struct point point)
{
    struct jump_map *map = batch->map;
    if (!batch->has_box || !box_meets(batch->box, box_around(point, NEARBY))) {
        end_box(batch);
        batch->box = box_around(point, 0);
        batch->has_box = true;
    }
    box_include(&batch->box, point);
    map->tiles[(point.y + 2) / JUMP_TILE * map->tiles_across + (point.x + 2) / JUMP_TILE] =
        map->changes + 1;
}

static void take_in(struct batch *batch, int cell)
{
    struct jump_map *map = batch->map;
    const struct grid *grid = map->grid;
    struct point point = grid_point(grid, cell);
    map->costs[cell] = grid->costs[cell];
    set_bits(map, cell, point);
    note_change(batch, point);
    if (grid->portal_count && grid_twin(grid, cell))
        note_change(batch, grid_point(grid, grid_twin(grid, cell)));
}

void jump_map_catch_up(struct jump_map *map)
{
    const struct grid *grid = map->grid;
    struct batch batch = {.map = map};
    for (int row = 0; map->is_behind && row < grid->cell_count; row += grid->stride) {
        if (!memcmp(map->costs + row, grid->costs + row, grid->stride))
            continue;
        for (int cell = row; cell < row + grid->stride; cell++)
            if (map->costs[cell] != grid->costs[cell])
                take_in(&batch, cell);
    }
    end_box(&batch);
    map->is_behind = false;
}

void jump_map_catch_up_at(struct jump_map *map, int cell)
{
    const struct grid *grid = map->grid;
    struct batch batch = {.map = map};
    for (int_list_add(&map->flood, cell); map->flood.count;) {
        cell = map->flood.items[--map->flood.count];
        for (int direction = 0; direction <= 8; direction++) {
            int next = direction < 8 ? cell + grid->offsets[direction] : cell;
            if (map->costs[next] == grid->costs[next])
                continue;
            take_in(&batch, next);
            int_list_add(&map->flood, next);
        }
    }
    end_box(&batch);
}

void jump_map_update(struct jump_map *map)
{
    const struct grid *grid = map->grid;
    const struct grid_change *changes;
    size_t count;
    if (!grid_changes_since(grid, map->revision, &changes, &count)) {
        map->is_behind = true;
        jump_map_catch_up(map);
    }
    map->revision = grid->revision;
    struct batch batch = {.map = map};
    for (size_t i = 0; i < count; i++) {
        int cell = changes[i].cell;
        struct grid_change change = {cell, map->costs[cell], grid->costs[cell]};
        if (change.before == change.after)
            continue;
        if (count > MOST_PUT_OFF || grid_change_is_cheaper(change))
            take_in(&batch, cell);
        else
            map->is_behind = true;
    }
    end_box(&batch);
}
