/* h is never stored: it changes whenever the target moves, so the planner is asked for it. */
#include "trace/scene.h"

#include "path/landmarks.h"

/* Landmarks put a wall, or a cell that is cut off, near the top of their range, for infinity. */
static bool is_out_of_reach(const struct scene *scene, int64_t h)
{
    return planner_settings(scene->planner).heuristic == HEURISTIC_LANDMARKS &&
           h > (int64_t)LANDMARK_FAR * LANDMARK_UNIT / 2;
}

const struct note_map *scene_note_map(const struct scene *scene, const struct answer *answer)
{
    if (answer->plan.cost == COST_NO_ROUTE && answer->plan.expanded == 0)
        return NULL;
    return picture_note_map(scene->picture, answer->plan.hunter);
}

struct reading scene_read_note(const struct scene *scene, const struct answer *answer, int cell,
                               bool backward, struct note note)
{
    int64_t h = backward ? planner_estimate(scene->planner, answer->plan.from, cell)
                         : planner_estimate(scene->planner, cell, answer->plan.to);
    const struct note_map *note_map = scene_note_map(scene, answer);
    int64_t g = note_map ? note.g + note_map->shift : 0;
    bool infinite = g >= COST_NO_ROUTE;
    return (struct reading){
        .cell = cell,
        .mark = scene_mark(scene, answer, note),
        .backward = backward,
        .parent = note.parent,
        .g = infinite ? COST_NO_ROUTE : g,
        .h = note.state == NOTE_UNSEEN && is_out_of_reach(scene, h) ? COST_NO_ROUTE : h,
        .f =
            infinite || h == COST_NO_ROUTE ? COST_NO_ROUTE : planner_priority(scene->planner, g, h),
        .gap = note_map ? note_map_gap(note_map, grid_point(scene->picture->grid, cell)) : 0,
        .age = scene_age(scene, note)};
}

struct reading scene_read(const struct scene *scene, const struct answer *answer, int cell)
{
    const struct note_map *note_map = scene_note_map(scene, answer);
    struct note notes[2] = {{0}};
    for (int backward = 0; note_map && backward < 2; backward++)
        notes[backward] = note_map_read(note_map, grid_point(scene->picture->grid, cell), backward);
    bool backward = scene_mark(scene, answer, notes[1]) > scene_mark(scene, answer, notes[0]);
    return scene_read_note(scene, answer, cell, backward, notes[backward]);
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

int scene_open_head(const struct scene *scene, const struct answer *answer, struct reading *head,
                    int capacity)
{
    const struct note_map *note_map = scene_note_map(scene, answer);
    struct ranking ranking = ranking_of(scene->planner);
    int count = 0;
    for (int slot = 0; note_map && slot < note_map->slot_count; slot++) {
        const struct note_map_page *page = note_map->pages[slot];
        for (uint64_t open = page ? page->sets[NOTE_OPEN] : 0; open;) {
            int index = note_map_take_index(&open);
            struct point place = note_map_place(page, index);
            int cell = grid_cell(scene->picture->grid, place.x, place.y);
            count =
                insert(ranking, head, count, capacity,
                       scene_read_note(scene, answer, cell, page->backward, page->notes[index]));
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

const struct answer *scene_subject(const struct scene *scene)
{
    if (scene->hunter != ROUND_ALL)
        return round_answer(scene->round, scene->hunter);
    const struct answer *subject = NULL;
    for (int i = 0; i < scene->round->count; i++) {
        const struct answer *answer = &scene->round->answers[i];
        if (!subject || interest_of(answer) > interest_of(subject))
            subject = answer;
    }
    return subject;
}
