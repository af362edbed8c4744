/* Pages of notes in an open-addressed hash table that is at most half full. */
#include "watch/sheet.h"

#include "base/memory.h"
#include "base/random.h"

#include <stdlib.h>

enum { FIRST_SLOTS = 8 };

struct sheet *sheet_new(int root, bool backward)
{
    struct sheet *sheet = memory_new(1, sizeof *sheet);
    sheet->root = root;
    sheet->backward = backward;
    sheet->slot_count = FIRST_SLOTS;
    sheet->pages = memory_new(FIRST_SLOTS, sizeof(struct sheet_page *));
    return sheet;
}

void sheet_free(struct sheet *sheet)
{
    if (!sheet)
        return;
    for (int slot = 0; slot < sheet->slot_count; slot++)
        free(sheet->pages[slot]);
    free(sheet->pages);
    free(sheet);
}

size_t sheet_bytes(const struct sheet *sheet)
{
    if (!sheet)
        return 0;
    return sizeof *sheet + sheet->slot_count * sizeof(struct sheet_page *) +
           sheet->page_count * sizeof(struct sheet_page);
}

static struct point corner_of(struct point place)
{
    return (struct point){place.x & -SHEET_PAGE_SIDE, place.y & -SHEET_PAGE_SIDE};
}

static int index_of(struct point place)
{
    return place.y % SHEET_PAGE_SIDE * SHEET_PAGE_SIDE + place.x % SHEET_PAGE_SIDE;
}

static bool holds(const struct sheet_page *page, struct point place, bool backward)
{
    struct point corner = corner_of(place);
    return page->corner.x == corner.x && page->corner.y == corner.y && page->backward == backward;
}

/* The slot that holds the page of a place, or the empty one where it belongs. */
static struct sheet_page **find_slot(const struct sheet *sheet, struct point place, bool backward)
{
    struct point corner = corner_of(place);
    uint64_t slot = random_mix((uint64_t)corner.y * GRID_MAX_SIDE + corner.x + backward);
    for (;; slot++) {
        struct sheet_page **page = &sheet->pages[slot & (sheet->slot_count - 1)];
        if (!*page || holds(*page, place, backward))
            return page;
    }
}

static void double_slots(struct sheet *sheet)
{
    struct sheet_page **old = sheet->pages;
    int old_count = sheet->slot_count;
    sheet->slot_count *= 2;
    sheet->pages = memory_new(sheet->slot_count, sizeof(struct sheet_page *));
    for (int slot = 0; slot < old_count; slot++)
        if (old[slot])
            *find_slot(sheet, old[slot]->corner, old[slot]->backward) = old[slot];
    free(old);
}

static struct sheet_page *add_page(struct sheet *sheet, struct point place, bool backward)
{
    if (2 * ++sheet->page_count > sheet->slot_count)
        double_slots(sheet);
    struct sheet_page *page = memory_new(1, sizeof *page);
    page->corner = corner_of(place);
    page->backward = backward;
    *find_slot(sheet, place, backward) = page;
    return page;
}

bool sheet_has_page(const struct sheet *sheet, struct point place, bool backward)
{
    return *find_slot(sheet, place, backward) != NULL;
}

struct note sheet_read(const struct sheet *sheet, struct point place, bool backward)
{
    const struct sheet_page *page = *find_slot(sheet, place, backward);
    return page ? page->notes[index_of(place)] : (struct note){0};
}

struct note sheet_swap(struct sheet *sheet, struct point place, bool backward, struct note note,
                       int64_t now)
{
    struct sheet_page *page = sheet->recent;
    if (!page || !holds(page, place, backward))
        page = *find_slot(sheet, place, backward);
    if (!page)
        page = add_page(sheet, place, backward);
    sheet->recent = page;
    page->written = now;

    int index = index_of(place);
    struct note old = page->notes[index];
    page->notes[index] = note;

    uint64_t bit = UINT64_C(1) << index;
    page->sets[old.state] &= ~bit;
    page->sets[note.state] |= note.state == NOTE_UNSEEN ? 0 : bit;
    sheet->open_count += (note.state == NOTE_OPEN) - (old.state == NOTE_OPEN);
    sheet->closed_count += (note.state == NOTE_CLOSED) - (old.state == NOTE_CLOSED);
    return old;
}
