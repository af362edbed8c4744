/* Turns each search event into one swap: of a note, or of a hunter's whole note map. */
#include "trace/picture.h"

#include "base/memory.h"

#include <stdlib.h>

struct picture *picture_new(const struct grid *grid, int hunters)
{
    struct picture *picture = memory_new(1, sizeof *picture);
    picture->grid = grid;
    picture->hunters = hunters;
    picture->searches = memory_new(hunters, sizeof *picture->searches);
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

static bool replaces_search(const struct picture_edit *edit)
{
    return edit->kind == SEARCH_BEGIN || edit->kind == SEARCH_SHARE;
}

void picture_swap(struct picture *picture, struct picture_edit *edit)
{
    if (edit->left_out)
        return;
    struct picture_search *search = &picture->searches[edit->hunter];
    picture->bytes -= note_map_bytes(search->note_map);
    if (replaces_search(edit)) {
        struct picture_search old = *search;
        *search = edit->search;
        edit->search = old;
    } else if (edit->kind == SEARCH_SHIFT) {
        struct picture_edit old = *edit;
        edit->origin.shift = search->note_map->shift;
        edit->origin.root = search->note_map->root;
        search->note_map->shift = old.origin.shift;
        search->note_map->root = old.origin.root;
    } else {
        struct point place = grid_point(picture->grid, edit->cell);
        edit->note =
            note_map_swap(search->note_map, place, edit->backward, edit->note, picture->serial);
        edit->gap = note_map_swap_gap(search->note_map, place, edit->gap);
    }
    picture->bytes += note_map_bytes(search->note_map);
}

/* Fills in the note that an event writes. False if the picture has no room for it. */
static bool prepare_note(struct picture *picture, const struct search_event *event,
                         struct note *note)
{
    static const enum note_state states[] = {[SEARCH_OPEN] = NOTE_OPEN,
                                             [SEARCH_EXPAND] = NOTE_CLOSED,
                                             [SEARCH_CLOSE] = NOTE_CLOSED,
                                             [SEARCH_DROP] = NOTE_DROPPED};

    struct note_map *note_map = picture->searches[event->hunter].note_map;
    struct point place = grid_point(picture->grid, event->cell);
    if (picture->bytes > PICTURE_BUDGET &&
        event->hunter != picture_owner(picture, picture->favoured) &&
        !note_map_has_page(note_map, place, event->backward)) {
        note_map->partial = true;
        return false;
    }

    *note = (struct note){
        .g = event->g - note_map->shift, .parent = event->parent, .state = states[event->kind] & 3};
    note->serial = (unsigned)picture->serial & NOTE_SERIAL_MASK;
    return true;
}

struct picture_edit picture_apply(struct picture *picture, const struct search_event *event)
{
    struct picture_edit edit = {.cell = event->cell,
                                .hunter = (uint16_t)event->hunter,
                                .kind = (uint8_t)event->kind,
                                .backward = event->backward};
    const struct note_map *note_map = picture->searches[event->hunter].note_map;
    if (event->kind == SEARCH_BEGIN) {
        edit.search =
            (struct picture_search){note_map_new(event->cell, event->backward), event->hunter};
    } else if (event->kind == SEARCH_SHARE) {
        edit.search = (struct picture_search){NULL, event->cell};
    } else if (note_map && event->kind == SEARCH_SHIFT) {
        edit.origin.shift = note_map->shift + event->g;
        edit.origin.root = event->cell;
    } else {
        edit.left_out = !note_map || !prepare_note(picture, event, &edit.note);
        edit.gap = event->kind == SEARCH_OPEN ? event->gap : 0; /* any other makes them equal */
    }
    picture->serial++;
    picture_swap(picture, &edit);
    return edit;
}

size_t picture_edit_bytes(const struct picture_edit *edit)
{
    return replaces_search(edit) ? note_map_bytes(edit->search.note_map) : 0;
}

void picture_edit_free(struct picture_edit *edit)
{
    if (replaces_search(edit))
        note_map_free(edit->search.note_map);
}
