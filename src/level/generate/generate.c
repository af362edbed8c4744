/*
 * A level is carved, widened to its exact size, and then furnished as its difficulty says.
 *
 * C leaves the order of a call's arguments and of an initialiser's items open, so no expression
 * here or in the carvers draws two random numbers.
 */
#include "level/generate/generate.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "level/generate/carve.h"
#include "level/generate/placement.h"

#include <math.h>
#include <string.h>

/* Amounts are for the usual size. Pools grow in number with the area, and the rest with a side. */
enum { USUAL_CELLS = 39 * 21, USUAL_SIDE = 28, MOST_ENEMIES = 64, POOL_CELLS = 24 };
enum { CELLS_FOR_A_LOCK = 120 };

const char *const generate_kind_names[] = {GENERATE_KIND_NAMES, NULL};

static const struct style {
    void (*carve)(struct level *level, struct random *random);
    int enemy_share; /* in per cent: a maze with few ways round is hard with few enemies */
    int portals;     /* pairs at any difficulty */
    int aids;        /* further horns and barricades */
    int pool;        /* the most cells in a patch of mud or water */
    const char *nouns[4];
} styles[GENERATE_KIND_COUNT] = {
    [GENERATE_BRAID] = {carve_braid, 100, 0, 0, 5, {"Hedges", "Warren", "Thicket", "Lanes"}},
    [GENERATE_PERFECT] = {carve_perfect, 40, 4, 2, 4, {"Labyrinth", "Burrow", "Roots", "Tangle"}},
    [GENERATE_ROOMS] = {carve_rooms, 100, 0, 0, 10, {"Manor", "Cellars", "Stables", "Cloister"}},
    [GENERATE_CAVES] = {carve_caves, 100, 0, 0, POOL_CELLS, {"Hollow", "Grotto", "Quarry", "Den"}},
    [GENERATE_ARENA] = {carve_arena, 100, 1, 0, 4, {"Court", "Yard", "Garden", "Parterre"}},
};

static const char *const adjectives[] = {
    "Mossy",  "Moonlit", "Frosty", "Crooked", "Silent", "Amber",  "Misty",  "Sunken",
    "Thorny", "Hidden",  "Windy",  "Old",     "Dusky",  "Golden", "Lonely", "Bramble",
};

/* What each difficulty brings. A mechanic comes alone before others join it. */
static const struct amounts {
    const char *enemies; /* in the order in which they are added */
    int gems, mud, water, horns, doors, gates, portals, enemy_speed, barricades;
} amounts[GENERATE_MAX_DIFFICULTY] = {
    {"H", 6, 0, 0, 1, 0, 0, 0, 65, 5},      {"HH", 8, 3, 0, 1, 0, 0, 0, 68, 4},
    {"HL", 10, 3, 2, 1, 0, 0, 0, 72, 4},    {"HLW", 12, 3, 2, 2, 1, 0, 0, 75, 3},
    {"HLF", 14, 3, 2, 2, 0, 1, 0, 78, 3},   {"HLFW", 16, 4, 2, 2, 1, 0, 1, 80, 3},
    {"HLFW", 18, 4, 3, 2, 1, 1, 1, 83, 3},  {"HLFWH", 20, 4, 3, 3, 2, 1, 1, 85, 3},
    {"HLFWF", 22, 5, 4, 3, 2, 2, 2, 88, 2}, {"HLFWLH", 24, 5, 4, 3, 3, 2, 2, 90, 2},
};

/* Repeats a column and a row where a side is to be even, so that the border stays thin. */
static struct level *widen(struct level *plan, struct recipe recipe)
{
    /* Repeat an even line, where the walls are. An arena repeats its middle, to stay symmetric. */
    int mask = recipe.kind == GENERATE_ARENA ? ~0 : ~1;
    struct point seam = {(plan->width / 2) & mask, (plan->height / 2) & mask};
    struct level *level = level_new(recipe.width, recipe.height);
    for (int y = 0; y < level->height; y++) {
        int source = y > seam.y ? y - (level->height - plan->height) : y;
        const char *from = plan->tiles + source * plan->width;
        char *to = level->tiles + y * level->width;
        memcpy(to, from, seam.x + 1);
        memcpy(to + seam.x + level->width - plan->width, from + seam.x, plan->width - seam.x);
    }
    level_free(plan);
    return level;
}

static bool is_junction(const struct placement *placement, struct point place)
{
    return placement_is_floor(placement, place) && level_ways_out(placement->level, place) >= 3;
}

/* The fox starts with a choice of ways, toward a corner; in an arena, below the middle. */
static void add_player(struct placement *placement)
{
    struct level *level = placement->level;
    struct point start = {(level->width - 1) / 2, level->height - 2};
    placement->start = (struct point){level->width / 2, level->height / 2};
    if (!placement->is_mirrored && !placement_choose(placement, is_junction, 6, &start))
        placement_choose(placement, placement_is_floor, 6, &start);
    level_set(level, start, '@');
    placement->start = start;
}

/* In an arena, a portal is the arcade's tunnel from one side to the other. */
static bool is_portal_place(const struct placement *placement, struct point place)
{
    return (!placement->is_mirrored || place.x == 0) && placement_is_alcove(placement, place);
}

static void add_portals(struct placement *placement, int pairs)
{
    for (int pair = 0; pair < pairs && pair < GRID_MAX_PORTALS; pair++) {
        char digit = (char)(tile_types[TILE_PORTAL].first + pair);
        struct point first;
        if (!placement_choose(placement, is_portal_place, 6, &first))
            return;
        placement_put(placement, first, digit);
        if (!placement->is_mirrored && !placement_add(placement, placement_is_alcove, 8, digit))
            placement_paint(placement, first, '#');
    }
}

static bool is_enemy_start(const struct placement *placement, struct point place)
{
    int least = (placement->level->width + placement->level->height) / 4;
    return placement_is_floor(placement, place) &&
           placement_distance(placement, place) >= (least < 4 ? 4 : least);
}

/* Enemies are not mirrored, so that their number is exact. */
static void add_enemies(struct placement *placement, const char *kinds, int count)
{
    struct level *level = placement->level;
    bool has_pen = placement->is_mirrored && carve_has_pen(level->width, level->height);
    for (int i = 0; i < count; i++) {
        /* The pen fills from its ends inward. */
        struct point place = {(level->width - 1) / 2 - CARVE_PEN_REACH + i / 2,
                              (level->height - 1) / 2};
        place = i % 2 ? placement_mirror(placement, place) : place;
        bool is_penned = has_pen && i <= 2 * CARVE_PEN_REACH && level_at(level, place) == '.';
        if (!is_penned && !placement_choose(placement, is_enemy_start, 3, &place))
            return;
        level_set(level, place, kinds[i % (int)strlen(kinds)]);
        placement_remember(placement, place);
    }
}

/* A patch that spreads from a random cell of itself at each step. */
static void add_pool(struct placement *placement, char symbol, int most)
{
    struct point cells[POOL_CELLS];
    if (!placement_choose(placement, placement_is_floor, 1, cells))
        return;
    placement_paint(placement, cells[0], symbol);
    int size = carve_between(&placement->random, most / 2 + 1, most);
    for (int count = 1, tries = 0; count < size && tries < 10 * size; tries++) {
        struct point from = cells[random_below(&placement->random, count)];
        struct point place = level_step(from, random_below(&placement->random, 4), 1);
        if (placement_is_floor(placement, place))
            placement_paint(placement, cells[count++] = place, symbol);
    }
}

static void add_many(struct placement *placement, char symbol, int count)
{
    for (int i = 0; i < count && placement_add(placement, placement_is_floor, 8, symbol); i++)
        continue;
}

/* An amount for the usual size, scaled by `share` of `whole`, and halved if it will be mirrored. */
static int scale(const struct placement *placement, int amount, int share, int whole)
{
    int scaled = (amount * share + whole - 1) / whole;
    return placement->is_mirrored ? (scaled + 1) / 2 : scaled;
}

static void furnish(struct placement *placement, struct recipe recipe)
{
    struct level *level = placement->level;
    const struct style *style = &styles[recipe.kind];
    const struct amounts *amount = &amounts[recipe.difficulty - 1];
    int cells = level->width * level->height, side = (int)sqrt(cells);
    int most_locks = cells / CELLS_FOR_A_LOCK;

    add_player(placement);
    /* Enemies grow at half the rate of the side, since they all make for the same fox. */
    int enemies =
        (int)strlen(amount->enemies) * style->enemy_share * (side + USUAL_SIDE) / (2 * USUAL_SIDE);
    add_enemies(placement, amount->enemies, clamp((enemies + 25) / 100, 1, MOST_ENEMIES));

    int gates = amount->gates < most_locks / 2 ? amount->gates : most_locks / 2;
    if (gates && recipe.difficulty > 5 && random_below(&placement->random, 3) == 0)
        level->numbers[LEVEL_GATE_TIMER] = 1000 * carve_between(&placement->random, 3, 6);
    placement_add_locks(placement, amount->doors < most_locks ? amount->doors : most_locks, gates);
    int short_cuts = recipe.kind == GENERATE_PERFECT ? 0 : 2 + 2 * gates;
    placement_add_short_cuts(placement, scale(placement, short_cuts, side, USUAL_SIDE));
    add_portals(placement, (amount->portals + style->portals) * (side + USUAL_SIDE / 2) /
                               (USUAL_SIDE + USUAL_SIDE / 2));

    placement->placed_count = 0; /* gems spread evenly, whatever else is near */
    add_many(placement, '*',
             scale(placement, amount->gems * (placement->is_mirrored ? 2 : 1), side, USUAL_SIDE));
    add_many(placement, '!', scale(placement, amount->horns + style->aids, side, USUAL_SIDE));
    int pools = USUAL_CELLS * (style->pool >= 10 ? 3 : 2) / 2; /* larger pools, but fewer */
    for (int i = scale(placement, amount->water, cells, pools); i > 0; i--)
        add_pool(placement, '~', style->pool);
    for (int i = scale(placement, amount->mud, cells, pools); i > 0; i--)
        add_pool(placement, ',', style->pool);

    level->numbers[LEVEL_ENEMY_SPEED] = amount->enemy_speed;
    level->numbers[LEVEL_BARRICADES] = amount->barricades + style->aids;
}

struct level *level_generate(struct recipe recipe)
{
    struct placement placement = {.random = random_start(recipe.seed, recipe.kind),
                                  .is_mirrored = recipe.kind == GENERATE_ARENA};
    const char *adjective = adjectives[random_below(&placement.random, COUNT_OF(adjectives))];
    const char *noun = styles[recipe.kind].nouns[random_below(&placement.random, 4)];
    struct level *plan = level_new((recipe.width - 1) | 1, (recipe.height - 1) | 1);
    carve_fill(plan, (struct point){0, 0}, (struct point){plan->width - 1, plan->height - 1}, '#');
    styles[recipe.kind].carve(plan, &placement.random);
    placement.level = widen(plan, recipe);
    placement.level->texts[LEVEL_NAME] = text_format("%s %s", adjective, noun);
    furnish(&placement, recipe);
    return placement.level;
}

/* In a corridor, so that an enemy that comes this way cannot go round it. */
static bool is_wire_place(const struct placement *placement, struct point place)
{
    return placement_is_floor(placement, place) && placement_is_passage(placement, place);
}

void level_generate_traps(struct level *level, struct recipe recipe)
{
    enum { TRAP_STREAM = 0x7a9, BOUNTY = 100, BALES = 3, WIRES = 2, SHORT_CUTS = 4 };
    struct placement placement = {level, random_start(recipe.seed, TRAP_STREAM),
                                  .is_mirrored = recipe.kind == GENERATE_ARENA};
    int side = (int)sqrt(level->width * level->height);
    level_find(level, TILE_PLAYER, &placement.start);
    level->numbers[LEVEL_BOUNTY] = BOUNTY;

    /* An enemy that worked a vault's gates could shut the fox in. */
    struct point gate;
    if (!level_find(level, TILE_GATE_SHUT, &gate) && !level_find(level, TILE_GATE_OPEN, &gate)) {
        for (int i = scale(&placement, WIRES, side, USUAL_SIDE); i > 0; i--)
            placement_add(&placement, is_wire_place, 2, '^');
        placement_add_short_cuts(&placement, scale(&placement, SHORT_CUTS, side, USUAL_SIDE));
    }
    int bales = scale(&placement, BALES, side, USUAL_SIDE);
    while (bales-- > 0 && placement_add(&placement, placement_is_thin_wall, 4, '$'))
        continue;
}
