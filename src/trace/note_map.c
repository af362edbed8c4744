/* Pages of notes in an open-addressed hash table that is at most half full. */
#include "trace/note_map.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 8 };

struct note_map *note_map_new(int root, bool backward)
{
    struct note_map *note_map = memory_new(1, sizeof *note_map);
    note_map->root = root;
    note_map->backward = backward;
    note_map->slot_count = FIRST_SLOTS;
    note_map->pages = memory_new(FIRST_SLOTS, sizeof(struct note_map_page *));
    return note_map;
}

void note_map_free(struct note_map *note_map)
{
    if (!note_map)
        return;
    for (int slot = 0; slot < note_map->slot_count; slot++) {
        if (note_map->pages[slot])
            free(note_map->pages[slot]->gaps);
        free(note_map->pages[slot]);
    }
    free(note_map->pages);
    free(note_map);
}

size_t note_map_bytes(const struct note_map *note_map)
{
    if (!note_map)
        return 0;
    return sizeof *note_map + note_map->slot_count * sizeof(struct note_map_page *) +
           note_map->page_count * sizeof(struct note_map_page) +
           note_map->gap_page_count * sizeof(int64_t[NOTE_MAP_PAGE_CELLS]);
}

static struct point corner_of(struct point place)
{
    return (struct point){place.x & -NOTE_MAP_PAGE_SIDE, place.y & -NOTE_MAP_PAGE_SIDE};
}

static int index_of(struct point place)
{
    return place.y % NOTE_MAP_PAGE_SIDE * NOTE_MAP_PAGE_SIDE + place.x % NOTE_MAP_PAGE_SIDE;
}

static bool holds(const struct note_map_page *page, struct point place, bool backward)
{
    struct point corner = corner_of(place);
    return page->corner.x == corner.x && page->corner.y == corner.y && page->backward == backward;
}

/* The slot that holds the page of a place, or the empty one where it belongs. */
static struct note_map_page **find_slot(const struct note_map *note_map, struct point place,
                                        bool backward)
{
    struct point corner = corner_of(place);
    uint64_t slot = random_mix((uint64_t)corner.y * GRID_MAX_SIDE + corner.x + backward);
    for (;; slot++) {
        struct note_map_page **page = &note_map->pages[slot & (note_map->slot_count - 1)];
        if (!*page || holds(*page, place, backward))
            return page;
    }
}

static void double_slots(struct note_map *note_map)
{
    struct note_map_page **old = note_map->pages;
    int old_count = note_map->slot_count;
    note_map->slot_count *= 2;
    note_map->pages = memory_new(note_map->slot_count, sizeof(struct note_map_page *));
    for (int slot = 0; slot < old_count; slot++)
        if (old[slot])
            *find_slot(note_map, old[slot]->corner, old[slot]->backward) = old[slot];
    free(old);
}

static struct note_map_page *add_page(struct note_map *note_map, struct point place, bool backward)
{
    if (2 * ++note_map->page_count > note_map->slot_count)
        double_slots(note_map);
    struct note_map_page *page = memory_new(1, sizeof *page);
    page->corner = corner_of(place);
    page->backward = backward;
    *find_slot(note_map, place, backward) = page;
    return page;
}

bool note_map_has_page(const struct note_map *note_map, struct point place, bool backward)
{
    return *find_slot(note_map, place, backward) != NULL;
}

struct note note_map_read(const struct note_map *note_map, struct point place, bool backward)
{
    const struct note_map_page *page = *find_slot(note_map, place, backward);
    return page ? page->notes[index_of(place)] : (struct note){0};
}

struct note note_map_swap(struct note_map *note_map, struct point place, bool backward,
                          struct note note, int64_t now)
{
    struct note_map_page *page = note_map->recent;
    if (!page || !holds(page, place, backward))
        page = *find_slot(note_map, place, backward);
    if (!page)
        page = add_page(note_map, place, backward);
    note_map->recent = page;
    page->written = now;

    int index = index_of(place);
    struct note old = page->notes[index];
    page->notes[index] = note;

    uint64_t bit = UINT64_C(1) << index;
    page->sets[old.state] &= ~bit;
    page->sets[note.state] |= note.state == NOTE_UNSEEN ? 0 : bit;
    note_map->open_count += (note.state == NOTE_OPEN) - (old.state == NOTE_OPEN);
    note_map->closed_count += (note.state == NOTE_CLOSED) - (old.state == NOTE_CLOSED);
    return old;
}

int64_t note_map_gap(const struct note_map *note_map, struct point place)
{
    const struct note_map_page *page =
        note_map->gap_page_count ? *find_slot(note_map, place, false) : NULL;
    return page && page->gaps ? page->gaps[index_of(place)] : 0;
}

int64_t note_map_swap_gap(struct note_map *note_map, struct point place, int64_t gap)
{
    struct note_map_page *page = note_map->recent;
    if (!page->gaps) {
        if (!gap)
            return 0;
        page->gaps = memory_new(NOTE_MAP_PAGE_CELLS, sizeof *page->gaps);
        note_map->gap_page_count++;
    }
    int64_t old = page->gaps[index_of(place)];
    page->gaps[index_of(place)] = gap;
    return old;
}
