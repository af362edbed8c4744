/* h is never stored: it changes whenever the target moves, so the planner is asked for it. */
#include "trace/showing.h"

#include "base/number.h"
#include "path/heuristic.h"

#include <stdlib.h>

struct showing showing_of_tracer(const struct tracer *tracer)
{
    return (struct showing){tracer->planner,     tracer->picture,
                            tracer->round,       tracer->hunter,
                            .show_search = true, .show_routes = tracer_is_whole(tracer)};
}

/* Takes the first index off a non-empty set of a page's notes. */
static int take_index(uint64_t *set)
{
    int index = __builtin_ctzll(*set);
    *set &= *set - 1;
    return index;
}

static int cell_of(const struct grid *grid, const struct note_page *page, int index)
{
    return grid_cell(grid, page->corner.x + index % NOTE_PAGE_SIDE,
                     page->corner.y + index / NOTE_PAGE_SIDE);
}

static unsigned age_of(const struct showing *showing, struct note note)
{
    return (unsigned)(showing->round->end_serial - note.serial) & NOTE_SERIAL_MASK;
}

/* What a note of the search that gave `answer` amounts to in this round. */
static enum mark mark_of(const struct showing *showing, const struct answer *answer,
                         struct note note)
{
    bool fresh = age_of(showing, note) <= showing->round->end_serial - showing->round->first_serial;
    if (note.state == NOTE_OPEN)
        return MARK_OPEN;
    if (note.state == NOTE_DROPPED)
        return fresh ? MARK_DROPPED : MARK_NONE;
    if (note.state == NOTE_UNSEEN)
        return MARK_NONE;
    if (!fresh)
        return MARK_KEPT;
    return answer->work == PLAN_REPAIRED ? MARK_REPAIRED : MARK_EXPANDED;
}

/* Landmarks put a wall, or a cell that is cut off, near the top of their range, for infinity. */
static bool is_out_of_reach(const struct showing *showing, int64_t h)
{
    return (planner_settings(showing->planner).heuristic == HEURISTIC_LANDMARKS ||
            planner_adds_landmarks(showing->planner)) &&
           h > (int64_t)LANDMARK_FAR * LANDMARK_UNIT / 2;
}

const struct note_map *showing_note_map(const struct showing *showing, const struct answer *answer)
{
    if (answer->plan.cost == COST_NO_ROUTE && answer->plan.expanded == 0)
        return nullptr;
    return picture_note_map(showing->picture, answer->plan.hunter);
}

struct reading showing_read_note(const struct showing *showing, const struct answer *answer,
                                 int cell, bool backward, struct note note)
{
    int64_t h = backward ? planner_estimate(showing->planner, answer->plan.from, cell)
                         : planner_estimate(showing->planner, cell, answer->plan.to);
    const struct note_map *note_map = showing_note_map(showing, answer);
    int64_t g = note_map ? note.g + note_map->shift : 0;
    bool infinite = g >= COST_NO_ROUTE;
    return (struct reading){
        .cell = cell,
        .mark = mark_of(showing, answer, note),
        .backward = backward,
        .parent = note.parent,
        .g = infinite ? COST_NO_ROUTE : g,
        .h = note.state == NOTE_UNSEEN && is_out_of_reach(showing, h) ? COST_NO_ROUTE : h,
        .f = infinite || h == COST_NO_ROUTE ? COST_NO_ROUTE
                                            : planner_priority(showing->planner, g, h),
        .gap = note_map && planner_has_rhs(showing->planner)
                   ? note_map_gap(note_map, grid_point(showing->picture->grid, cell))
                   : 0,
        .age = age_of(showing, note)};
}

/* Of a cell's two notes, the one that is further along. */
static struct note find_note(const struct showing *showing, const struct answer *answer, int cell,
                             bool *backward)
{
    const struct note_map *note_map = showing_note_map(showing, answer);
    struct note notes[2] = {};
    for (int side = 0; note_map && side < 2; side++)
        notes[side] = note_map_read(note_map, grid_point(showing->picture->grid, cell), side);
    *backward = mark_of(showing, answer, notes[1]) > mark_of(showing, answer, notes[0]);
    return notes[*backward];
}

struct reading showing_read(const struct showing *showing, const struct answer *answer, int cell)
{
    bool backward;
    struct note note = find_note(showing, answer, cell, &backward);
    return showing_read_note(showing, answer, cell, backward, note);
}

struct reading showing_read_mark(const struct showing *showing, const struct answer *answer,
                                 int cell)
{
    bool backward;
    struct note note = find_note(showing, answer, cell, &backward);
    return (struct reading){cell, mark_of(showing, answer, note), backward,
                            .age = age_of(showing, note)};
}

/* How a planner orders its open cells. */
struct ranking {
    bool by_f, then_by_g, oldest_first;
    enum ties ties;
};

static struct ranking ranking_of(const struct planner *planner)
{
    struct planner_settings settings = planner_settings(planner);
    enum open_order order = algorithm_info(settings.algorithm)->order;
    return (struct ranking){order == ORDER_LOWEST_F, planner_has_rhs(planner),
                            order == ORDER_QUEUE || settings.ties == TIES_OLDEST, settings.ties};
}

static bool comes_before(struct ranking ranking, const struct reading *first,
                         const struct reading *second)
{
    if (ranking.by_f && first->f != second->f)
        return first->f < second->f;
    if (ranking.then_by_g && first->g != second->g)
        return first->g < second->g;
    int64_t lead = ties_key(ranking.ties, second->h) - ties_key(ranking.ties, first->h);
    return lead ? lead > 0 : (first->age > second->age) == ranking.oldest_first;
}

static int insert(struct ranking ranking, struct reading *head, int count, int capacity,
                  struct reading reading)
{
    int at = count;
    for (; at > 0 && comes_before(ranking, &reading, &head[at - 1]); at--)
        if (at < capacity)
            head[at] = head[at - 1];
    if (at < capacity)
        head[at] = reading;
    return count < capacity ? count + 1 : count;
}

int showing_open_head(const struct showing *showing, const struct answer *answer,
                      struct reading *head, int capacity)
{
    const struct note_map *note_map = showing_note_map(showing, answer);
    struct ranking ranking = ranking_of(showing->planner);
    int count = 0;
    for (int slot = 0; note_map && slot < note_map->slot_count; slot++) {
        const struct note_page *page = note_map->pages[slot];
        for (uint64_t open = page ? page->sets[NOTE_OPEN] : 0; open;) {
            int index = take_index(&open);
            int cell = cell_of(showing->picture->grid, page, index);
            count = insert(
                ranking, head, count, capacity,
                showing_read_note(showing, answer, cell, page->backward, page->notes[index]));
        }
    }
    return count;
}

static int interest_of(const struct answer *answer)
{
    static const int interest[] = {
        [PLAN_UNCHANGED] = 0, [PLAN_SHARED] = 1,      [PLAN_REROUTED] = 2,
        [PLAN_RESUMED] = 3,   [PLAN_SEARCHED] = 4,    [PLAN_RESTARTED] = 5,
        [PLAN_REPAIRED] = 6,  [PLAN_UNREACHABLE] = 7, [PLAN_GAVE_UP] = 8,
    };

    bool old_news =
        answer->plan.outcome == PLAN_UNREACHABLE && answer->before.cost == COST_NO_ROUTE;
    if (answer->plan.outcome == PLAN_REPAIRED && answer->plan.expanded == 0)
        return interest[PLAN_RESUMED];
    return old_news ? -1 : interest[answer->plan.outcome];
}

const struct answer *showing_subject(const struct showing *showing)
{
    if (showing->hunter != ROUND_ALL)
        return round_answer(showing->round, showing->hunter);
    const struct answer *subject = nullptr;
    for (int i = 0; i < showing->round->count; i++) {
        const struct answer *answer = &showing->round->answers[i];
        if (!subject || interest_of(answer) > interest_of(subject))
            subject = answer;
    }
    return subject;
}

void raster_free(struct raster *raster)
{
    free(raster->pixels);
    *raster = (struct raster){};
}

struct pixel *raster_at(const struct raster *raster, struct point place)
{
    int x = place.x - raster->origin.x, y = place.y - raster->origin.y;
    if (x < 0 || y < 0)
        return nullptr;
    x /= raster->block.x;
    y /= raster->block.y;
    return x < raster->width && y < raster->height ? &raster->pixels[y * raster->width + x]
                                                   : nullptr;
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
    const struct note_page *page;
    int answer;
    uint64_t sets[MARK_COUNT];
};

/* Most pages of a kept search are untouched by the round, and their notes need not be read. */
static void sort_notes(struct marked_page *marked, const struct showing *showing)
{
    const struct note_page *page = marked->page;
    marked->sets[MARK_OPEN] = page->sets[NOTE_OPEN];
    if (page->written < showing->round->first_serial) {
        marked->sets[MARK_KEPT] = page->sets[NOTE_CLOSED];
        return;
    }
    for (uint64_t rest = page->sets[NOTE_CLOSED] | page->sets[NOTE_DROPPED]; rest;) {
        int index = take_index(&rest);
        enum mark mark =
            mark_of(showing, &showing->round->answers[marked->answer], page->notes[index]);
        marked->sets[mark] |= UINT64_C(1) << index;
    }
}

/* Gives a pixel the highest mark among the notes of a page that are `under` it. */
static void draw_pixel(struct pixel *pixel, const struct grid *grid,
                       const struct marked_page *marked, uint64_t under)
{
    enum mark mark = MARK_COUNT - 1;
    while (mark > MARK_NONE && !(marked->sets[mark] & under))
        mark--;
    if (mark == MARK_NONE || mark < pixel->mark ||
        (mark == pixel->mark && marked->answer != pixel->answer))
        return;

    /* Pages come in no fixed order, so a tie must not go to whichever came first. */
    const struct note_page *page = marked->page;
    int index = __builtin_ctzll(marked->sets[mark] & under);
    int cell = cell_of(grid, page, index);
    if (mark > pixel->mark || 2 * cell + page->backward < 2 * pixel->cell + pixel->backward)
        *pixel = (struct pixel){.note = &page->notes[index],
                                .cell = cell,
                                .answer = (uint16_t)marked->answer,
                                .mark = mark,
                                .backward = page->backward};
}

/* The bits below `count` times `width`, with `count` kept within a page's side. */
static uint64_t bits_below(int count, int width)
{
    count = clamp(count, 0, NOTE_PAGE_SIDE);
    return count * width == 64 ? UINT64_MAX : (UINT64_C(1) << count * width) - 1;
}

static void draw_page(struct raster *raster, const struct showing *showing, int answer,
                      const struct note_page *page)
{
    static const uint64_t first_column = UINT64_MAX / 0xff;
    struct point block = raster->block;
    struct point at = {page->corner.x - raster->origin.x, page->corner.y - raster->origin.y};
    if (at.x <= -NOTE_PAGE_SIDE || at.y <= -NOTE_PAGE_SIDE || at.x >= raster->width * block.x ||
        at.y >= raster->height * block.y)
        return;

    struct marked_page marked = {.page = page, .answer = answer};
    sort_notes(&marked, showing);
    struct point first = {at.x < 0 ? 0 : at.x / block.x, at.y < 0 ? 0 : at.y / block.y};
    for (int y = first.y, top; y < raster->height && (top = y * block.y - at.y) < NOTE_PAGE_SIDE;
         y++) {
        uint64_t rows =
            bits_below(top + block.y, NOTE_PAGE_SIDE) & ~bits_below(top, NOTE_PAGE_SIDE);
        for (int x = first.x, left;
             x < raster->width && (left = x * block.x - at.x) < NOTE_PAGE_SIDE; x++) {
            uint64_t columns =
                (bits_below(left + block.x, 1) & ~bits_below(left, 1)) * first_column;
            draw_pixel(&raster->pixels[y * raster->width + x], showing->picture->grid, &marked,
                       rows & columns);
        }
    }
}

/* It goes through the pages of each search shown, so the cost follows what was searched. */
static void draw_searches(struct raster *raster, const struct showing *showing)
{
    bool *drawn = memory_new(showing->picture->hunters, sizeof *drawn);
    for (int i = 0; i < showing->round->count; i++) {
        const struct answer *answer = &showing->round->answers[i];
        const struct note_map *note_map = showing_note_map(showing, answer);
        int owner = showing->picture->searches[answer->plan.hunter].owner;
        if (!note_map || !showing_includes(showing, answer) || drawn[owner])
            continue;
        drawn[owner] = true;
        raster->partial |= note_map->partial;
        for (int slot = 0; slot < note_map->slot_count; slot++)
            if (note_map->pages[slot])
                draw_page(raster, showing, i, note_map->pages[slot]);
    }
    free(drawn);
}

static void draw_route(struct raster *raster, const struct showing *showing, int index)
{
    const struct grid *grid = showing->picture->grid;
    const struct answer *answer = &showing->round->answers[index];
    const int *cells = showing->round->cells.items + answer->route_start;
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

void raster_fill(struct raster *raster, const struct showing *showing)
{
    if (showing->show_search)
        draw_searches(raster, showing);
    for (int i = 0; i < raster->width * raster->height; i++)
        raster->marks |= 1U << raster->pixels[i].mark;

    for (int i = 0; i < showing->round->count; i++) {
        const struct answer *answer = &showing->round->answers[i];
        if (!showing_includes(showing, answer))
            continue;
        if (showing->show_routes)
            draw_route(raster, showing, i);
        struct pixel *pixel =
            raster_at(raster, grid_point(showing->picture->grid, answer->plan.to));
        if (pixel)
            pixel->target = true;
    }
}
