#include "level/site.h"

#include <stdlib.h>

enum { DRAWS_FOR_EACH = 200, DEAD_END_BONUS = 4 };

static int distance(struct point first, struct point second)
{
    return abs(first.x - second.x) + abs(first.y - second.y);
}

struct point site_mirror(const struct site *site, struct point place)
{
    return (struct point){site->is_mirrored ? site->level->width - 1 - place.x : place.x, place.y};
}

int site_distance(const struct site *site, struct point place)
{
    int direct = distance(place, site->start);
    int mirrored = distance(site_mirror(site, place), site->start);
    return direct < mirrored ? direct : mirrored;
}

static int score(const struct site *site, struct point place)
{
    int nearest = site_distance(site, place);
    for (int i = 0; i < site->placed_count && i < SITE_REMEMBERED; i++) {
        int apart = distance(place, site->placed[i]);
        nearest = apart < nearest ? apart : nearest;
    }
    bool is_dead_end = site_is_floor(site, place) && level_ways_out(site->level, place) == 1;
    return nearest + (is_dead_end ? DEAD_END_BONUS : 0);
}

static bool is_within(const struct site *site, struct point place)
{
    if (!site->within)
        return true;
    int side = site_alcove_side(site, place);
    return reach_has(site->within, side < 0 ? place : level_step(place, side, 1));
}

bool site_choose(struct site *site, site_test *test, int candidates, struct point *place)
{
    int width = site->is_mirrored ? (site->level->width + 1) / 2 : site->level->width;
    int cells = width * site->level->height, best = -1;
    /* Where fit places are rare, each random draw goes on in reading order until it meets one. */
    for (int candidate = 0; candidate < candidates; candidate++) {
        struct point drawn = {0, 0};
        bool fits = false;
        for (int draw = 0, cell = 0; !fits && draw < DRAWS_FOR_EACH + cells; draw++) {
            cell = draw < DRAWS_FOR_EACH ? random_below(&site->random, cells) : (cell + 1) % cells;
            drawn = (struct point){cell % width, cell / width};
            fits = test(site, drawn) && is_within(site, drawn);
            if (draw > DRAWS_FOR_EACH + GRID_MAX_SIDE)
                candidates = 0; /* too rare to look for another */
        }
        if (!fits)
            break;
        if (score(site, drawn) > best) {
            best = score(site, drawn);
            *place = drawn;
        }
    }
    return best >= 0;
}

void site_remember(struct site *site, struct point place)
{
    site->placed[site->placed_count++ % SITE_REMEMBERED] = place;
}

void site_paint(struct site *site, struct point place, char symbol)
{
    level_set(site->level, place, symbol);
    level_set(site->level, site_mirror(site, place), symbol);
}

void site_put(struct site *site, struct point place, char symbol)
{
    site_paint(site, place, symbol);
    site_remember(site, place);
}

bool site_add(struct site *site, site_test *test, int candidates, char symbol)
{
    struct point place;
    if (!site_choose(site, test, candidates, &place))
        return false;
    site_put(site, place, symbol);
    return true;
}

bool site_is_floor(const struct site *site, struct point place)
{
    return level_at(site->level, place) == '.' &&
           level_at(site->level, site_mirror(site, place)) == '.';
}

static bool is_solid(const struct site *site, struct point place)
{
    return tile_kind_of(level_at(site->level, place)) <= TILE_WALL;
}

bool site_is_passage(const struct site *site, struct point place)
{
    return level_ways_out(site->level, place) == 2 &&
           is_solid(site, level_step(place, DIRECTION_UP, 1)) ==
               is_solid(site, level_step(place, DIRECTION_DOWN, 1));
}

int site_alcove_side(const struct site *site, struct point place)
{
    if (level_at(site->level, place) != '#' || level_ways_out(site->level, place) != 1 ||
        (site->is_mirrored && site_mirror(site, place).x - place.x < 3))
        return -1;
    int side = 0;
    while (is_solid(site, level_step(place, side, 1)))
        side++;
    struct point behind = level_step(place, side, -1);
    return site_is_floor(site, level_step(place, side, 1)) &&
                   is_solid(site, level_step(behind, (side + 1) % 4, 1)) &&
                   is_solid(site, level_step(behind, (side + 3) % 4, 1))
               ? side
               : -1;
}

bool site_is_alcove(const struct site *site, struct point place)
{
    return site_alcove_side(site, place) >= 0 && site_distance(site, place) > 3;
}
