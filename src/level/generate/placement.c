#include "level/generate/placement.h"

#include <stdlib.h>

enum { DRAWS_FOR_EACH = 200, DEAD_END_BONUS = 4 };

struct point placement_mirror(const struct placement *placement, struct point place)
{
    return (struct point){placement->is_mirrored ? placement->level->width - 1 - place.x : place.x,
                          place.y};
}

int placement_distance(const struct placement *placement, struct point place)
{
    int direct = point_distance(place, placement->start);
    int mirrored = point_distance(placement_mirror(placement, place), placement->start);
    return direct < mirrored ? direct : mirrored;
}

static int score(const struct placement *placement, struct point place)
{
    int nearest = placement_distance(placement, place);
    for (int i = 0; i < placement->placed_count && i < PLACEMENT_REMEMBERED; i++) {
        int apart = point_distance(place, placement->placed[i]);
        nearest = apart < nearest ? apart : nearest;
    }
    bool is_dead_end =
        placement_is_floor(placement, place) && level_ways_out(placement->level, place) == 1;
    return nearest + (is_dead_end ? DEAD_END_BONUS : 0);
}

static bool is_within(const struct placement *placement, struct point place)
{
    if (!placement->within)
        return true;
    int side = placement_alcove_side(placement, place);
    return reach_has(placement->within, side < 0 ? place : level_step(place, side, 1));
}

bool placement_choose(struct placement *placement, placement_test *test, int candidates,
                      struct point *place)
{
    int width =
        placement->is_mirrored ? (placement->level->width + 1) / 2 : placement->level->width;
    int cells = width * placement->level->height, best = -1;
    /* Where fit places are rare, each random draw goes on in reading order until it meets one. */
    for (int candidate = 0; candidate < candidates; candidate++) {
        struct point drawn = {0, 0};
        bool fits = false;
        for (int draw = 0, cell = 0; !fits && draw < DRAWS_FOR_EACH + cells; draw++) {
            cell = draw < DRAWS_FOR_EACH ? random_below(&placement->random, cells)
                                         : (cell + 1) % cells;
            drawn = (struct point){cell % width, cell / width};
            fits = test(placement, drawn) && is_within(placement, drawn);
            if (draw > DRAWS_FOR_EACH + GRID_MAX_SIDE)
                candidates = 0; /* too rare to look for another */
        }
        if (!fits)
            break;
        if (score(placement, drawn) > best) {
            best = score(placement, drawn);
            *place = drawn;
        }
    }
    return best >= 0;
}

void placement_remember(struct placement *placement, struct point place)
{
    placement->placed[placement->placed_count++ % PLACEMENT_REMEMBERED] = place;
}

void placement_paint(struct placement *placement, struct point place, char symbol)
{
    level_set(placement->level, place, symbol);
    level_set(placement->level, placement_mirror(placement, place), symbol);
}

void placement_put(struct placement *placement, struct point place, char symbol)
{
    placement_paint(placement, place, symbol);
    placement_remember(placement, place);
}

bool placement_add(struct placement *placement, placement_test *test, int candidates, char symbol)
{
    struct point place;
    if (!placement_choose(placement, test, candidates, &place))
        return false;
    placement_put(placement, place, symbol);
    return true;
}

bool placement_is_floor(const struct placement *placement, struct point place)
{
    return level_at(placement->level, place) == '.' &&
           level_at(placement->level, placement_mirror(placement, place)) == '.';
}

static bool is_solid(const struct placement *placement, struct point place)
{
    return tile_has(tile_kind_of(level_at(placement->level, place)), TILE_IS_SOLID);
}

bool placement_is_passage(const struct placement *placement, struct point place)
{
    return level_ways_out(placement->level, place) == 2 &&
           is_solid(placement, level_step(place, DIRECTION_UP, 1)) ==
               is_solid(placement, level_step(place, DIRECTION_DOWN, 1));
}

int placement_alcove_side(const struct placement *placement, struct point place)
{
    if (level_at(placement->level, place) != '#' || level_ways_out(placement->level, place) != 1 ||
        (placement->is_mirrored && placement_mirror(placement, place).x - place.x < 3))
        return -1;
    int side = 0;
    while (is_solid(placement, level_step(place, side, 1)))
        side++;
    struct point behind = level_step(place, side, -1);
    return placement_is_floor(placement, level_step(place, side, 1)) &&
                   is_solid(placement, level_step(behind, (side + 1) % 4, 1)) &&
                   is_solid(placement, level_step(behind, (side + 3) % 4, 1))
               ? side
               : -1;
}

bool placement_is_alcove(const struct placement *placement, struct point place)
{
    return placement_alcove_side(placement, place) >= 0 && placement_distance(placement, place) > 3;
}
