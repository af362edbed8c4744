/*
 * Each open cell has a label, and a union-find joins labels. Opening a cell joins its neighbours'
 * labels. Shutting one, unless there is a way round it, starts a flood from each neighbour,
 * in turns, until all but one have met another or run dry; those that ran dry are regions of their
 * own. If that would take half as long as labelling the whole map, the map is labelled instead.
 */
#include "path/regions.h"

#include "base/memory.h"

#include <stdlib.h>

/* Work is counted in steps along a wall, which cost about as much as labelling a cell anew. */
enum { FLOOD_WORK = 8 };

struct regions {
    const struct grid *grid;
    uint64_t revision;
    int *labels;            /* by cell; 0 for blocked, as far as changes have been read */
    struct int_list joined; /* by label: another label of the same region, or itself */
    struct int_list floods[GRID_MAX_STEPS];
};

static int new_label(struct regions *regions)
{
    int label = (int)regions->joined.count;
    int_list_add(&regions->joined, label);
    return label;
}

static int find(struct regions *regions, int label)
{
    int *joined = regions->joined.items;
    while (joined[label] != label)
        label = joined[label] = joined[joined[label]];
    return label;
}

static void join(struct regions *regions, int first, int second)
{
    first = find(regions, first);
    second = find(regions, second);
    if (first < second)
        regions->joined.items[second] = first;
    else
        regions->joined.items[first] = second;
}

static void label_everything(struct regions *regions)
{
    const struct grid *grid = regions->grid;
    int *labels = regions->labels;
    regions->joined.count = 0;
    new_label(regions);
    for (int cell = grid->stride, label = 0, above = 0; cell < grid->cell_count; cell++) {
        if (!grid->costs[cell]) {
            labels[cell] = label = above = 0;
            continue;
        }
        int previous = above;
        above = labels[cell - grid->stride];
        if (!label)
            label = above ? above : new_label(regions);
        else if (above && !previous)
            join(regions, label, above);
        labels[cell] = label;
    }
    /* Only a diagonal between two blocked cells joins what straight steps do not. */
    for (int cell = grid->stride; grid->diagonal.cuts_corners && cell < grid->cell_count; cell++)
        for (int side = -1, above = cell - grid->stride;
             labels[cell] && !labels[above] && side <= 1; side += 2)
            if (!labels[cell + side] && labels[above + side])
                join(regions, labels[cell], labels[above + side]);
    for (int i = 0; i < 2 * grid->portal_count; i += 2)
        if (labels[grid->portals[i]] && labels[grid->portals[i + 1]])
            join(regions, labels[grid->portals[i]], labels[grid->portals[i + 1]]);
}

struct regions *regions_new_unlabelled(const struct grid *grid)
{
    struct regions *regions = memory_new(1, sizeof *regions);
    regions->grid = grid;
    return regions;
}

struct regions *regions_new(const struct grid *grid)
{
    struct regions *regions = regions_new_unlabelled(grid);
    regions_update(regions);
    return regions;
}

void regions_free(struct regions *regions)
{
    for (int i = 0; i < GRID_MAX_STEPS; i++)
        memory_free(regions->floods[i].items);
    memory_free(regions->joined.items);
    memory_free(regions->labels);
    memory_free(regions);
}

/* By the labels rather than the grid, which may be several changes ahead. */
static int open_neighbours(const struct regions *regions, int cell, int found[GRID_MAX_STEPS])
{
    const struct grid *grid = regions->grid;
    int count = 0;
    for (int direction = 0, moves = grid->diagonal.cuts_corners ? 8 : 4; direction <= moves;
         direction++) {
        found[count] = direction < moves ? cell + grid->offsets[direction] : grid_twin(grid, cell);
        count += regions->labels[found[count]] != 0;
    }
    return count;
}

static void label_opened(struct regions *regions, int cell)
{
    int neighbours[GRID_MAX_STEPS];
    int count = open_neighbours(regions, cell, neighbours);
    regions->labels[cell] = count ? regions->labels[neighbours[0]] : new_label(regions);
    for (int i = 1; i < count; i++)
        join(regions, regions->labels[cell], regions->labels[neighbours[i]]);
}

/* Someone who set out from one side of a shut cell, and walks with the right hand on the wall. */
struct wall_walker {
    int side, cell, heading;
};

/* Walks on for at most so many steps. True once the hand is on the shut cell again. */
static bool follow_wall(const struct regions *regions, int shut, struct wall_walker *walker,
                        int steps)
{
    int cell = walker->cell, heading = walker->heading;
    for (int ahead; steps-- && (ahead = cell + regions->grid->offsets[heading]) != shut;) {
        bool open = regions->labels[ahead];
        cell = open ? ahead : cell;
        heading = (heading + (open ? 1 : 3)) & 3;
    }
    *walker = (struct wall_walker){walker->side, cell, heading};
    return cell + regions->grid->offsets[heading] == shut;
}

/*
 * Gives the open sides of a shut cell the same group where a wall leads round from one to the
 * other, as at a doorway. That takes far fewer steps than a flood: on maps of rooms it halves the
 * mean tick of `bench --cuts 10`. Stops when the work that is `left` runs out.
 */
static void group_sides(const struct regions *regions, int shut, int groups[4], int *left)
{
    const struct grid *grid = regions->grid;
    struct wall_walker walkers[4];
    int count = 0;
    for (int side = 0; side < 4; side++) {
        groups[side] = regions->labels[shut + grid->offsets[side]] ? side : -1;
        if (groups[side] >= 0)
            walkers[count++] =
                (struct wall_walker){side, shut + grid->offsets[side], (side + 1) & 3};
    }
    for (int steps = 4; count > 1 && *left >= 0; steps += steps / 4)
        for (int i = count; i-- && count > 1;) {
            *left -= steps;
            if (!follow_wall(regions, shut, &walkers[i], steps))
                continue;
            int own = groups[walkers[i].side], met = groups[walkers[i].heading ^ 2];
            for (int side = 0; side < 4; side++)
                groups[side] = groups[side] == met ? own : groups[side];
            walkers[i] = walkers[--count];
        }
}

/* Whether the floods that still have cells to visit have all met. Stores one of their labels. */
static bool floods_settled(struct regions *regions, const size_t *visited, int count,
                           int first_label, int *running)
{
    *running = 0;
    for (int i = 0; i < count; i++) {
        if (visited[i] == regions->floods[i].count)
            continue;
        int label = find(regions, first_label + i);
        if (*running && *running != label)
            return false;
        *running = label;
    }
    return true;
}

/* Takes its work from what is `left`. If that falls below 0, the labels are of no more use. */
static void label_shut(struct regions *regions, int cell, int *left)
{
    int *labels = regions->labels;
    int old_label = labels[cell], first_label = (int)regions->joined.count;
    labels[cell] = 0;
    int groups[4], group_count = 0;
    group_sides(regions, cell, groups, left);
    for (int side = 0; side < 4; side++)
        group_count += groups[side] == side;
    if (group_count <= 1 && !grid_twin(regions->grid, cell) &&
        !regions->grid->diagonal.cuts_corners)
        return;

    int neighbours[GRID_MAX_STEPS];
    int count = open_neighbours(regions, cell, neighbours);
    for (int i = 0; i < count; i++) {
        regions->floods[i].count = 0;
        int_list_add(&regions->floods[i], neighbours[i]);
        int label = new_label(regions);
        if (labels[neighbours[i]] >= first_label) /* a twin next door stands twice */
            join(regions, label, labels[neighbours[i]]);
        labels[neighbours[i]] = label;
    }
    const int *offsets = regions->grid->offsets;
    for (int side = 0; side < 4; side++)
        if (groups[side] >= 0)
            join(regions, labels[cell + offsets[side]], labels[cell + offsets[groups[side]]]);

    size_t visited[GRID_MAX_STEPS] = {0};
    int running;
    for (size_t turn = 1;
         !floods_settled(regions, visited, count, first_label, &running) && *left >= 0;
         turn += 1 + turn / 4) {
        for (int i = 0; i < count; i++) {
            struct int_list *flood = &regions->floods[i];
            for (; visited[i] < turn && visited[i] < flood->count; visited[i]++) {
                *left -= FLOOD_WORK;
                int next_count = open_neighbours(regions, flood->items[visited[i]], neighbours);
                for (int j = 0; j < next_count; j++) {
                    int *label = &labels[neighbours[j]];
                    if (*label < first_label) {
                        *label = first_label + i;
                        int_list_add(flood, neighbours[j]);
                    } else if (*label != first_label + i) {
                        join(regions, first_label + i, *label);
                    }
                }
            }
        }
    }
    if (running)
        join(regions, running, old_label);
}

void regions_update(struct regions *regions)
{
    const struct grid *grid = regions->grid;
    if (!regions->labels) {
        regions->labels = memory_new(grid->cell_count, sizeof *regions->labels);
        regions->revision = grid->revision;
        label_everything(regions);
    }
    if (regions->revision == grid->revision)
        return;
    const struct grid_change *changes;
    size_t count;
    int left =
        grid_changes_since(grid, regions->revision, &changes, &count) ? grid->cell_count / 2 : -1;
    regions->revision = grid->revision;

    /* Openings go first: a way round that exists in the end keeps the floods short. */
    for (size_t i = 0; i < count; i++)
        if (grid->costs[changes[i].cell] && !regions->labels[changes[i].cell])
            label_opened(regions, changes[i].cell);
    for (size_t i = 0; left >= 0 && i < count; i++) {
        if (grid->costs[changes[i].cell] || !regions->labels[changes[i].cell])
            continue;
        label_shut(regions, changes[i].cell, &left);
    }
    if (left < 0 || regions->joined.count > (size_t)grid->cell_count)
        label_everything(regions);
}

int regions_label(struct regions *regions, int cell)
{
    return find(regions, regions->labels[cell]);
}

int regions_largest(struct regions *regions)
{
    regions_update(regions);
    int *sizes = memory_new(regions->joined.count, sizeof *sizes);
    int best = GRID_NO_CELL, best_size = 0;
    for (int cell = 0; cell < regions->grid->cell_count; cell++)
        if (regions->labels[cell] && ++sizes[regions_label(regions, cell)] > best_size) {
            best = cell;
            best_size++;
        }
    memory_free(sizes);
    return best;
}
