/* Turns each search event into one swap: of a note, or of a hunter's whole note map. */
#include "trace/picture.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 8 };

static struct point corner_of(struct point place)
{
    return (struct point){place.x & -NOTE_PAGE_SIDE, place.y & -NOTE_PAGE_SIDE};
}

static int index_of(struct point place)
{
    return place.y % NOTE_PAGE_SIDE * NOTE_PAGE_SIDE + place.x % NOTE_PAGE_SIDE;
}

static bool holds(const struct note_page *page, struct point place, bool backward)
{
    struct point corner = corner_of(place);
    return page->corner.x == corner.x && page->corner.y == corner.y && page->backward == backward;
}

/* The slot that holds the page of a place, or the empty one where it belongs. */
static struct note_page **find_slot(const struct note_map *note_map, struct point place,
                                    bool backward)
{
    struct point corner = corner_of(place);
    uint64_t slot = random_mix((uint64_t)corner.y * GRID_MAX_SIDE + corner.x + backward);
    for (;; slot++) {
        struct note_page **page = &note_map->pages[slot & (note_map->slot_count - 1)];
        if (!*page || holds(*page, place, backward))
            return page;
    }
}

const struct note_page *note_map_page(const struct note_map *note_map, struct point place,
                                      bool backward)
{
    return *find_slot(note_map, place, backward);
}

struct note note_map_read(const struct note_map *note_map, struct point place, bool backward)
{
    const struct note_page *page = note_map_page(note_map, place, backward);
    return page ? page->notes[index_of(place)] : (struct note){};
}

int64_t note_map_gap(const struct note_map *note_map, struct point place)
{
    const struct note_page *page = note_map_page(note_map, place, false);
    return page && page->gaps ? page->gaps[index_of(place)] : 0;
}

static void set_slot_count(struct note_map *note_map, int count)
{
    struct note_page **old = note_map->pages;
    int old_count = note_map->slot_count;
    note_map->slot_count = count;
    note_map->pages = memory_new(count, sizeof(struct note_page *));
    note_map->bytes += (count - old_count) * sizeof(struct note_page *);
    for (int slot = 0; slot < old_count; slot++)
        if (old[slot])
            *find_slot(note_map, old[slot]->corner, old[slot]->backward) = old[slot];
    free(old);
}

static struct note_map *note_map_new(int root, bool backward)
{
    struct note_map *note_map = memory_new(1, sizeof *note_map);
    *note_map = (struct note_map){root, backward, .bytes = sizeof *note_map};
    set_slot_count(note_map, FIRST_SLOTS);
    return note_map;
}

static void note_map_free(struct note_map *note_map)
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

/* The table is kept at most half full. */
static struct note_page *add_page(struct note_map *note_map, struct point place, bool backward)
{
    if (2 * ++note_map->page_count > note_map->slot_count)
        set_slot_count(note_map, 2 * note_map->slot_count);
    struct note_page *page = memory_new(1, sizeof *page);
    page->corner = corner_of(place);
    page->backward = backward;
    note_map->bytes += sizeof *page;
    *find_slot(note_map, place, backward) = page;
    return page;
}

static void swap_note(const struct picture *picture, struct note_map *note_map,
                      struct picture_edit *edit)
{
    struct point place = grid_point(picture->grid, edit->cell);
    struct note_page *page = note_map->recent;
    if (!page || !holds(page, place, edit->backward))
        page = *find_slot(note_map, place, edit->backward);
    if (!page)
        page = add_page(note_map, place, edit->backward);
    note_map->recent = page;
    page->written = picture->serial;

    int index = index_of(place);
    struct note note = edit->note, old = page->notes[index];
    page->notes[index] = note;
    edit->note = old;
    uint64_t bit = UINT64_C(1) << index;
    page->sets[old.state] &= ~bit;
    page->sets[note.state] |= note.state == NOTE_UNSEEN ? 0 : bit;
    note_map->open_count += (note.state == NOTE_OPEN) - (old.state == NOTE_OPEN);
    note_map->closed_count += (note.state == NOTE_CLOSED) - (old.state == NOTE_CLOSED);

    int64_t gap = edit->gap;
    if (gap && !page->gaps) {
        page->gaps = memory_new(NOTE_PAGE_CELLS, sizeof gap);
        note_map->bytes += NOTE_PAGE_CELLS * sizeof gap;
    }
    if (page->gaps) {
        edit->gap = page->gaps[index];
        page->gaps[index] = gap;
    }
}

void picture_swap(struct picture *picture, struct picture_edit *edit)
{
    if (edit->left_out)
        return;
    struct picture_search *search = &picture->searches[edit->hunter];
    struct note_map *note_map = search->note_map;
    picture->bytes -= note_map ? note_map->bytes : 0;
    if (edit->kind == SEARCH_BEGIN || edit->kind == SEARCH_SHARE) {
        struct picture_search old = *search;
        *search = edit->search;
        edit->search = old;
    } else if (note_map && edit->kind == SEARCH_SHIFT) {
        struct note origin = edit->note;
        edit->note = (struct note){.g = note_map->shift, .parent = note_map->root};
        note_map->shift = origin.g;
        note_map->root = origin.parent;
    } else if (note_map) {
        swap_note(picture, note_map, edit);
    }
    picture->bytes += search->note_map ? search->note_map->bytes : 0;
}

static bool has_room(const struct picture *picture, const struct search_event *event)
{
    return picture->bytes <= TRACE_BUDGET / 2 ||
           event->hunter == picture->searches[picture->favoured].owner ||
           note_map_page(picture->searches[event->hunter].note_map,
                         grid_point(picture->grid, event->cell), event->backward);
}

struct picture_edit picture_apply(struct picture *picture, const struct search_event *event)
{
    static const enum note_state states[] = {[SEARCH_OPEN] = NOTE_OPEN,
                                             [SEARCH_EXPAND] = NOTE_CLOSED,
                                             [SEARCH_CLOSE] = NOTE_CLOSED,
                                             [SEARCH_DROP] = NOTE_DROPPED};

    struct picture_edit edit = {.cell = event->cell,
                                .hunter = (uint16_t)event->hunter,
                                .kind = (uint8_t)event->kind,
                                .backward = event->backward};
    struct note_map *note_map = picture->searches[event->hunter].note_map;
    if (event->kind == SEARCH_BEGIN) {
        edit.search =
            (struct picture_search){note_map_new(event->cell, event->backward), event->hunter};
    } else if (event->kind == SEARCH_SHARE) {
        edit.search = (struct picture_search){nullptr, event->cell};
    } else if (!note_map) {
        edit.left_out = true;
    } else if (event->kind == SEARCH_SHIFT) {
        edit.note = (struct note){.g = note_map->shift + event->g, .parent = event->cell};
    } else if (has_room(picture, event)) {
        edit.note =
            (struct note){event->g - note_map->shift, event->parent,
                          (unsigned)picture->serial & NOTE_SERIAL_MASK, states[event->kind] & 3};
        edit.gap = event->kind == SEARCH_OPEN ? event->gap : 0; /* any other makes them equal */
    } else {
        edit.left_out = note_map->partial = true;
    }
    picture->serial++;
    picture_swap(picture, &edit);
    return edit;
}

void picture_edit_free(struct picture_edit *edit)
{
    if (picture_edit_bytes(edit))
        note_map_free(edit->search.note_map);
}

struct picture *picture_new(const struct grid *grid, int hunters)
{
    struct picture *picture = memory_new(1, sizeof *picture);
    *picture =
        (struct picture){grid, memory_new(hunters, sizeof *picture->searches), .hunters = hunters};
    for (int hunter = 0; hunter < hunters; hunter++)
        picture->searches[hunter].owner = hunter;
    return picture;
}

void picture_free(struct picture *picture)
{
    if (!picture)
        return;
    for (int hunter = 0; hunter < picture->hunters; hunter++)
        note_map_free(picture->searches[hunter].note_map);
    free(picture->searches);
    free(picture);
}
