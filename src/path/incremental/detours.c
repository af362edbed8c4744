/*
 * A search of plain floor with 4 moves, 64 cells at a time, for where too many routes are tied.
 *
 * Each move leads toward the target or away from it, and a route's cost follows from how many lead
 * away: its detours. Layer d holds a bit for each cell that the hunter can come to with at most d
 * of them. It is the layer before, grown by a move, and then filled in toward the target.
 */
#include "path/incremental/jump.h"

/* The part of the map that the layers cover, in the bits of its rows. Zeros lie all around it. */
struct layers {
    struct point origin, target; /* the origin's x starts a word */
    int words, rows;             /* with the zeros, a row has a word more */
    uint64_t *bits;              /* of the layer before the first, which is empty */
};

static inline uint64_t *layer_row(const struct layers *layers, int layer, int y)
{
    return layers->bits + ((layer + 1) * (layers->rows + 1) + y + 1) * (layers->words + 1) + 1;
}

static inline bool layer_has(const struct layers *layers, int layer, struct point place)
{
    return layer_row(layers, layer, place.y)[(place.x + 64) / 64 - 1] >> (place.x & 63) & 1;
}

/* The cells of a word that a move enters, from the rows beside it or from the layer before. */
static inline uint64_t entered(const uint64_t *word, const uint64_t *old, int stride)
{
    return word[0] | word[-stride] | word[stride] | old[0] | old[-stride] | old[stride] |
           bits_before(old) | bits_after(old);
}

/* Fills a row from both ends, as far as the target's column. Rows nearer the target come later. */
static void fill_row(const struct layers *layers, int layer, int y, const struct bit_lines *map)
{
    const uint64_t *floor = map->open + (layers->origin.y + y) * map->words + layers->origin.x / 64;
    uint64_t *row = layer_row(layers, layer, y), *old = layer_row(layers, layer - 1, y);
    uint64_t column = UINT64_C(1) << layers->target.x % 64;
    int middle = layers->target.x / 64, stride = layers->words + 1;
    for (int i = layers->words - 1; i >= middle; i--) {
        uint64_t open = floor[i] & (i == middle ? 0 - column : ~UINT64_C(0));
        uint64_t bits = (entered(row + i, old + i, stride) | row[i + 1] << 63) & open;
        UNROLLED
        for (int shift = 1; shift < 64; open &= open >> shift, shift *= 2)
            bits |= open & bits >> shift;
        row[i] |= bits;
    }
    for (int i = 0; i <= middle; i++) { /* this way, a carry runs along open cells by itself */
        uint64_t open = floor[i] & (i == middle ? 2 * column - 1 : ~UINT64_C(0));
        uint64_t bits = (entered(row + i, old + i, stride) | row[i - 1] >> 63) & open;
        row[i] |= bits | (((open + bits) ^ open) & open);
    }
}

/* Walks back from a target that no lower layer holds. The trail gets the cells where it turns. */
static void walk_layers(const struct layers *layers, int layer, struct chase *chase, int cell,
                        int64_t g, int64_t step)
{
    struct trail_walker *walker = &chase->search->walker;
    struct point place = layers->target;
    size_t depth = 0;
    for (int heading = -1, direction; g; g -= step, heading = direction) {
        struct point back;
        bool is_detour;
        for (direction = 0;; direction++) {
            back = point_moved(place, direction, 1);
            is_detour =
                point_distance(back, layers->target) < point_distance(place, layers->target);
            if (layer_has(layers, layer - is_detour, back))
                break;
        }
        trail_walker_put(walker, depth, (struct trail_step){g, .cell = cell});
        depth += direction != heading;
        layer -= is_detour;
        place = back;
        cell += chase->search->context->grid->offsets[direction];
    }
    trail_splice(&chase->trail, 0, walker->stack, depth);
}

bool detours_find_route(struct jump_graph *graph, struct chase *chase, const struct plan *plan)
{
    enum { MOST_LAYERS = 32, MOST_WORDS = 1 << 17 };
    const struct grid *grid = graph->map.grid;
    struct point from = grid_point(grid, plan->from), to = grid_point(grid, plan->to);
    struct box box = box_around(from, MOST_LAYERS);
    box_include(&box, (struct point){to.x - MOST_LAYERS, to.y - MOST_LAYERS});
    box_include(&box, (struct point){to.x + MOST_LAYERS, to.y + MOST_LAYERS});
    /* Bits count the padding, so they are one further on. */
    struct point origin = {box.left < 0 ? 0 : box.left / 64 * 64, box.top < 0 ? 0 : box.top};
    from = (struct point){from.x + 1 - origin.x, from.y + 1 - origin.y};
    to = (struct point){to.x + 1 - origin.x, to.y + 1 - origin.y};
    struct layers layers = {
        origin, to, ((box.right < grid->width ? box.right : grid->width) - origin.x) / 64 + 1,
        .rows = (box.bottom < grid->height ? box.bottom : grid->height) - origin.y + 1};
    int size = (layers.words + 1) * (layers.rows + 1), layer = 0;
    int count = (graph->tie_credit < MOST_WORDS ? (int)graph->tie_credit : MOST_WORDS) / size;
    if (graph->moves != 4 || graph->map.has_rough || !count)
        return false;

    layers.bits = graph->layers = memory_reserve(graph->layers, &graph->layer_capacity,
                                                 (count + 2) * size, sizeof *layers.bits);
    memset(layers.bits, 0, (size_t)(layer_row(&layers, 0, 0) - layers.bits) * sizeof *layers.bits);
    for (; layer < count && layer < MOST_LAYERS; layer++) {
        memset(layer_row(&layers, layer, 0), 0, size * sizeof *layers.bits);
        layer_row(&layers, layer, from.y)[from.x / 64] = UINT64_C(1) << from.x % 64;
        int top = (from.y < to.y ? from.y : to.y) - layer;
        int bottom = (from.y > to.y ? from.y : to.y) + layer;
        for (int y = top < 0 ? 0 : top; y < to.y; y++)
            fill_row(&layers, layer, y, graph->map.lines);
        for (int y = bottom < layers.rows ? bottom : layers.rows - 1; y >= to.y; y--)
            fill_row(&layers, layer, y, graph->map.lines);
        if (layer_has(&layers, layer, to)) {
            int64_t step = graph->map.floor * COST_STEP;
            walk_layers(&layers, layer, chase, plan->to,
                        (point_distance(from, to) + 2 * layer) * step, step);
            return true;
        }
    }
    graph->tie_credit -= layer * size;
    return false;
}
