/* Goes through the pages of each search shown, so the cost follows what was searched. */
#include "trace/raster.h"

#include "base/memory.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

void raster_free(struct raster *raster)
{
    free(raster->pixels);
    *raster = (struct raster){0};
}

struct pixel *raster_at(const struct raster *raster, struct point place)
{
    int x = place.x - raster->origin.x, y = place.y - raster->origin.y;
    if (x < 0 || y < 0)
        return NULL;
    x /= raster->block.x;
    y /= raster->block.y;
    return x < raster->width && y < raster->height ? &raster->pixels[y * raster->width + x] : NULL;
}

enum direction raster_heading(const struct grid *grid, int from, int to)
{
    static const enum direction headings[3][3] = {
        {DIRECTION_UP_LEFT, DIRECTION_UP, DIRECTION_UP_RIGHT},
        {DIRECTION_LEFT, DIRECTION_PORTAL, DIRECTION_RIGHT},
        {DIRECTION_DOWN_LEFT, DIRECTION_DOWN, DIRECTION_DOWN_RIGHT},
    };

    struct point start = grid_point(grid, from), end = grid_point(grid, to);
    int x = end.x - start.x, y = end.y - start.y;
    if (grid_twin(grid, from) == to || (x != 0 && y != 0 && abs(x) != abs(y)))
        return DIRECTION_PORTAL;
    return headings[1 + (y > 0) - (y < 0)][1 + (x > 0) - (x < 0)];
}

/* One page of one answer's search, with its notes sorted into a set for each mark. */
struct marked_page {
    const struct note_map_page *page;
    int answer;
    uint64_t sets[MARK_COUNT];
};

/* Most pages of a kept search are untouched by the round, and their notes need not be read. */
static void sort_notes(struct marked_page *marked, const struct scene *scene)
{
    const struct note_map_page *page = marked->page;
    marked->sets[MARK_OPEN] = page->sets[NOTE_OPEN];
    if (page->written < scene->round->first_serial) {
        marked->sets[MARK_KEPT] = page->sets[NOTE_CLOSED];
        return;
    }
    for (uint64_t rest = page->sets[NOTE_CLOSED] | page->sets[NOTE_DROPPED]; rest;) {
        int index = note_map_take_index(&rest);
        enum mark mark =
            scene_mark(scene, &scene->round->answers[marked->answer], page->notes[index]);
        marked->sets[mark] |= UINT64_C(1) << index;
    }
}

/* Gives a pixel the highest mark among the notes of a page that are `under` it. */
static void draw_pixel(struct pixel *pixel, const struct grid *grid,
                       const struct marked_page *marked, uint64_t under)
{
    int mark = MARK_COUNT - 1;
    while (mark > MARK_NONE && !(marked->sets[mark] & under))
        mark--;
    if (mark == MARK_NONE || mark < pixel->mark ||
        (mark == pixel->mark && marked->answer != pixel->answer))
        return;

    /* Pages come in no fixed order, so a tie must not go to whichever came first. */
    const struct note_map_page *page = marked->page;
    int index = __builtin_ctzll(marked->sets[mark] & under);
    struct point place = note_map_place(page, index);
    int cell = grid_cell(grid, place.x, place.y);
    if (mark > pixel->mark || 2 * cell + page->backward < 2 * pixel->cell + pixel->backward)
        *pixel = (struct pixel){.note = &page->notes[index],
                                .cell = cell,
                                .answer = (uint16_t)marked->answer,
                                .mark = (uint8_t)mark,
                                .backward = page->backward};
}

/* The bits below `count` times `width`, with `count` kept within a page's side. */
static uint64_t bits_below(int count, int width)
{
    count = clamp(count, 0, NOTE_MAP_PAGE_SIDE);
    return count * width == 64 ? UINT64_MAX : (UINT64_C(1) << count * width) - 1;
}

static void draw_page(struct raster *raster, const struct scene *scene, int answer,
                      const struct note_map_page *page)
{
    static const uint64_t first_column = UINT64_MAX / 0xff;
    struct point block = raster->block;
    struct point at = {page->corner.x - raster->origin.x, page->corner.y - raster->origin.y};
    if (at.x <= -NOTE_MAP_PAGE_SIDE || at.y <= -NOTE_MAP_PAGE_SIDE ||
        at.x >= raster->width * block.x || at.y >= raster->height * block.y)
        return;

    struct marked_page marked = {.page = page, .answer = answer};
    sort_notes(&marked, scene);
    struct point first = {at.x < 0 ? 0 : at.x / block.x, at.y < 0 ? 0 : at.y / block.y};
    for (int y = first.y, top;
         y < raster->height && (top = y * block.y - at.y) < NOTE_MAP_PAGE_SIDE; y++) {
        uint64_t rows =
            bits_below(top + block.y, NOTE_MAP_PAGE_SIDE) & ~bits_below(top, NOTE_MAP_PAGE_SIDE);
        for (int x = first.x, left;
             x < raster->width && (left = x * block.x - at.x) < NOTE_MAP_PAGE_SIDE; x++) {
            uint64_t columns =
                (bits_below(left + block.x, 1) & ~bits_below(left, 1)) * first_column;
            draw_pixel(&raster->pixels[y * raster->width + x], scene->picture->grid, &marked,
                       rows & columns);
        }
    }
}

static void draw_searches(struct raster *raster, const struct scene *scene)
{
    bool *drawn = memory_new(scene->picture->hunters, sizeof *drawn);
    for (int i = 0; i < scene->round->count; i++) {
        const struct answer *answer = &scene->round->answers[i];
        const struct note_map *note_map = scene_note_map(scene, answer);
        int owner = picture_owner(scene->picture, answer->plan.hunter);
        if (!note_map || !scene_shows(scene, answer) || drawn[owner])
            continue;
        drawn[owner] = true;
        raster->partial |= note_map->partial;
        for (int slot = 0; slot < note_map->slot_count; slot++)
            if (note_map->pages[slot])
                draw_page(raster, scene, i, note_map->pages[slot]);
    }
    free(drawn);
}

static void draw_route(struct raster *raster, const struct scene *scene, int index)
{
    const struct grid *grid = scene->picture->grid;
    const struct answer *answer = &scene->round->answers[index];
    const int *cells = scene->round->cells.items + answer->route_start;
    raster->partial |= answer->route_length == 0 && answer->plan.cost != COST_NO_ROUTE;
    for (int i = 0; i + 1 < answer->route_length; i++) {
        struct pixel *pixel = raster_at(raster, grid_point(grid, cells[i]));
        if (pixel && !pixel->route) {
            pixel->route = (uint16_t)(index + 1);
            pixel->heading = (uint8_t)raster_heading(grid, cells[i], cells[i + 1]);
        }
    }
}

void raster_frame(struct raster *raster, struct point origin, struct point block, int width,
                  int height)
{
    *raster = (struct raster){origin,
                              block,
                              width > 0 ? width : 0,
                              height > 0 ? height : 0,
                              raster->pixels,
                              .capacity = raster->capacity};
    size_t count = (size_t)raster->width * raster->height;
    raster->pixels =
        memory_reserve(raster->pixels, &raster->capacity, count + 1, sizeof *raster->pixels);
    memset(raster->pixels, 0, count * sizeof *raster->pixels);
}

void raster_fill(struct raster *raster, const struct scene *scene)
{
    if (scene->show_search)
        draw_searches(raster, scene);
    for (int i = 0; i < raster->width * raster->height; i++)
        raster->marks |= 1U << raster->pixels[i].mark;

    for (int i = 0; i < scene->round->count; i++) {
        const struct answer *answer = &scene->round->answers[i];
        if (!scene_shows(scene, answer))
            continue;
        if (scene->show_routes)
            draw_route(raster, scene, i);
        struct pixel *pixel = raster_at(raster, grid_point(scene->picture->grid, answer->plan.to));
        if (pixel)
            pixel->target = true;
    }
}
