#include "ui/modes/perks.h"

#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "level/generate/extras.h"

enum { ABOUT_BARRICADES = 1, ABOUT_WAVES, ABOUT_GROUND };
enum { SECOND = 1000, ALL = -3600 * SECOND };

const struct perk perk_types[PERK_COUNT] = {
    {"Hedger", "Carry two more barricades.", false, 3, ABOUT_BARRICADES, LEVEL_BARRICADES,
     .change = 2},
    {"Stout Timber", "Barricades stand for 5 seconds longer.", false, 2, ABOUT_BARRICADES,
     .number = LEVEL_BARRICADE_TIME, .change = 5 * SECOND},
    {"Hunting Horns", "Each maze has two more horns.", .most = 2, .tile = TILE_HORN,
     .tile_count = 2},
    {"Long Echo", "The pack flees from a horn for 4 seconds longer.", .most = 2,
     .number = LEVEL_HORN_TIME, .change = 4 * SECOND},
    {"Harvest", "Five walls become bales, to push into the pack's way.", .most = 2,
     .tile = TILE_BALE, .tile_count = 5},
    {"Burrows", "Each maze has another pair of portals. The pack uses them too.", .most = 2,
     .tile = TILE_PORTAL, .tile_count = 1},
    {"Head Start", "Enemies wake 3 seconds further apart.", .most = 2, .number = LEVEL_RELEASE,
     .change = 3 * SECOND},
    {"Cold Scent", "The pack gives up each chase 6 seconds sooner.", false, 2, ABOUT_WAVES,
     LEVEL_CHASE, .change = -6 * SECOND},
    {"Poacher", "Each trap pays 200 more.", .most = 3, .number = LEVEL_BOUNTY, .change = 200},
    {"Drought", "All water dries to mud.", false, 1, ABOUT_GROUND, .from = '~', .to = ','},

    {"Fresh Hound", "Another hound joins the pack.", true, 2, .tile = TILE_HOUND, .tile_count = 1},
    {"Gamekeeper", "Another warden guards the gems.", true, 2, .tile = TILE_WARDEN,
     .tile_count = 1},
    {"Full Cry", "The pack never scatters.", true, 1, ABOUT_WAVES, LEVEL_SCATTER, .change = ALL},
    {"Corner Cutters", "Enemies step diagonally.", true, 1, .number = LEVEL_MOVES, .change = 4},
    {"Flood", "All mud turns to water.", true, 1, ABOUT_GROUND, .from = ',', .to = '~'},
    {"Bare Paws", "You carry no barricades.", true, 1, ABOUT_BARRICADES, LEVEL_BARRICADES,
     .change = ALL},
};

static bool is_open(const struct perks *perks, int index)
{
    for (int i = 0; i < PERK_COUNT; i++)
        if (perks->taken[i] && perk_types[i].subject &&
            perk_types[i].subject == perk_types[index].subject &&
            perk_types[i].burden != perk_types[index].burden)
            return false;
    return perks->taken[index] < perk_types[index].most;
}

int perks_offer(const struct perks *perks, uint64_t seed, int offers[PERK_OFFERS])
{
    struct random random = random_start(seed, 0);
    bool offered[PERK_COUNT] = {false};
    for (int count = 0; count < PERK_OFFERS; count++) {
        bool wants_burden = count == PERK_OFFERS - 1;
        int best = -1;
        for (int i = 0; i < PERK_COUNT; i++) {
            /* One of the wanted sort outbids any of the other. */
            int bid = random_below(&random, 1000) + 1000 * (perk_types[i].burden == wants_burden);
            if (!offered[i] && is_open(perks, i) && bid > best) {
                best = bid;
                offers[count] = i;
            }
        }
        if (best < 0)
            return count;
        offered[offers[count]] = true;
    }
    return PERK_OFFERS;
}

void perks_apply(const struct perks *perks, struct level *level, uint64_t seed)
{
    for (int i = 0; i < PERK_COUNT; i++) {
        const struct perk *perk = &perk_types[i];
        int times = perks->taken[i];
        if (!times)
            continue;
        level->numbers[perk->number] =
            larger(level->numbers[perk->number] + times * perk->change, 0);
        level->numbers[LEVEL_BOUNTY] += perk->burden ? times * PERK_BURDEN_BOUNTY : 0;
        extras_add(level, seed, perk->tile, times * perk->tile_count);
        for (int cell = 0; perk->from && cell < level->width * level->height; cell++)
            if (level->tiles[cell] == perk->from)
                level->tiles[cell] = perk->to;
    }
}

char *perks_describe(const struct perks *perks)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int i = 0, listed = 0; i < PERK_COUNT; i++) {
        if (perks->taken[i])
            fprintf(stream, "%s%s", listed++ ? ", " : "", perk_types[i].name);
        if (perks->taken[i] > 1)
            fprintf(stream, " x%d", perks->taken[i]);
    }
    buffer_close(&buffer);
    return buffer.bytes;
}
