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
#include "level/reach.h"

#include <math.h>
#include <string.h>

/* Amounts are for the usual size. Pools grow in number with the area, and the rest with a side. */
enum { USUAL_CELLS = 39 * 21, USUAL_SIDE = 28, MOST_ENEMIES = 64, POOL_CELLS = 24 };
enum { CELLS_FOR_A_LOCK = 120 };

const char *const generate_kind_names[] = {GENERATE_KIND_NAMES, nullptr};

static const struct kind_style {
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

enum { MOST_REMEMBERED = 64 };

struct placement {
    struct level *level;
    struct random random;
    bool is_mirrored; /* whatever is put on one side is put on the other too */
    struct point start;
    const struct reach *within; /* if not NULL, places are chosen only where this reaches */

    /* The latest things placed, which the next one keeps away from. */
    struct point placed[MOST_REMEMBERED];
    int placed_count;
};

typedef bool placement_test(const struct placement *placement, struct point place);

enum { DRAWS_FOR_EACH = 200, DEAD_END_BONUS = 4 };

static struct point mirror(const struct placement *placement, struct point place)
{
    return (struct point){placement->is_mirrored ? placement->level->width - 1 - place.x : place.x,
                          place.y};
}

/* Manhattan distance from the start, or from its mirror image if that is nearer. */
static int distance_from_start(const struct placement *placement, struct point place)
{
    int direct = point_distance(place, placement->start);
    int mirrored = point_distance(mirror(placement, place), placement->start);
    return direct < mirrored ? direct : mirrored;
}

static bool is_floor(const struct placement *placement, struct point place)
{
    return level_at(placement->level, place) == '.' &&
           level_at(placement->level, mirror(placement, place)) == '.';
}

static bool is_solid(const struct placement *placement, struct point place)
{
    return tile_has(tile_kind_of(level_at(placement->level, place)), TILE_IS_SOLID);
}

/* Whether a cell has walls on two opposite sides and open cells on the other two. */
static bool is_passage(const struct placement *placement, struct point place)
{
    return level_ways_out(placement->level, place) == 2 &&
           is_solid(placement, level_step(place, DIRECTION_UP, 1)) ==
               is_solid(placement, level_step(place, DIRECTION_DOWN, 1));
}

/* For a wall that could be hollowed out without making a way through, its open side; or -1. */
static int alcove_side(const struct placement *placement, struct point place)
{
    if (level_at(placement->level, place) != '#' || level_ways_out(placement->level, place) != 1 ||
        (placement->is_mirrored && mirror(placement, place).x - place.x < 3))
        return -1;
    int side = 0;
    while (is_solid(placement, level_step(place, side, 1)))
        side++;
    struct point behind = level_step(place, side, -1);
    return is_floor(placement, level_step(place, side, 1)) &&
                   is_solid(placement, level_step(behind, (side + 1) % 4, 1)) &&
                   is_solid(placement, level_step(behind, (side + 3) % 4, 1))
               ? side
               : -1;
}

static bool is_alcove(const struct placement *placement, struct point place)
{
    return alcove_side(placement, place) >= 0 && distance_from_start(placement, place) > 3;
}

static int score(const struct placement *placement, struct point place)
{
    int nearest = distance_from_start(placement, place);
    for (int i = 0; i < placement->placed_count && i < MOST_REMEMBERED; i++) {
        int apart = point_distance(place, placement->placed[i]);
        nearest = apart < nearest ? apart : nearest;
    }
    bool is_dead_end = is_floor(placement, place) && level_ways_out(placement->level, place) == 1;
    return nearest + (is_dead_end ? DEAD_END_BONUS : 0);
}

static bool is_within(const struct placement *placement, struct point place)
{
    if (!placement->within)
        return true;
    int side = alcove_side(placement, place);
    return reach_has(placement->within, side < 0 ? place : level_step(place, side, 1));
}

/*
 * Draws up to `candidates` places that pass a test, and picks the one farthest from what has been
 * placed, favouring dead ends. False if no place passes.
 */
static bool choose(struct placement *placement, placement_test *test, int candidates,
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

/* Makes later choices keep away from a place. */
static void remember(struct placement *placement, struct point place)
{
    placement->placed[placement->placed_count++ % MOST_REMEMBERED] = place;
}

/* Sets a tile and its mirror image. */
static void paint_tile(struct placement *placement, struct point place, char symbol)
{
    level_set(placement->level, place, symbol);
    level_set(placement->level, mirror(placement, place), symbol);
}

static void put_tile(struct placement *placement, struct point place, char symbol)
{
    paint_tile(placement, place, symbol);
    remember(placement, place);
}

/* Chooses a place and puts a tile there. */
static bool add_tile(struct placement *placement, placement_test *test, int candidates, char symbol)
{
    struct point place;
    if (!choose(placement, test, candidates, &place))
        return false;
    put_tile(placement, place, symbol);
    return true;
}

enum { VAULT_CELLS = 72, VAULT_DOORS = 3, VAULT_DEPTH = 2, VAULT_TRIES = 24, START_CLEARANCE = 5 };

struct vault {
    struct point cells[VAULT_CELLS], doors[VAULT_DOORS];
    int depths[VAULT_CELLS];
    int cell_count, door_count;
};

static bool is_among(const struct point *places, int count, struct point place)
{
    for (int i = 0; i < count; i++)
        if (places[i].x == place.x && places[i].y == place.y)
            return true;
    return false;
}

static bool is_far_floor(const struct placement *placement, struct point place)
{
    return is_floor(placement, place) && distance_from_start(placement, place) >= START_CLEARANCE;
}

/* Grows a vault from its first cell until passages close it in. False if it would be too large. */
static bool grow_vault(const struct placement *placement, struct vault *vault)
{
    for (int next = 0; next < vault->cell_count; next++) {
        for (int side = 0; side < 4; side++) {
            struct point place = level_step(vault->cells[next], side, 1);
            if (level_at(placement->level, place) == '#' ||
                is_among(vault->cells, vault->cell_count, place) ||
                is_among(vault->doors, vault->door_count, place))
                continue;
            bool is_door = vault->depths[next] >= VAULT_DEPTH && is_passage(placement, place);
            if (!is_far_floor(placement, place) ||
                (is_door ? vault->door_count == VAULT_DOORS : vault->cell_count == VAULT_CELLS))
                return false;
            if (is_door) {
                vault->doors[vault->door_count++] = place;
            } else {
                vault->depths[vault->cell_count] = vault->depths[next] + 1;
                vault->cells[vault->cell_count++] = place;
            }
        }
    }
    return true;
}

/* Shuts a prize in, behind doors or gates. */
static bool add_vault(struct placement *placement, char prize, char lock)
{
    for (int attempt = 0; attempt < VAULT_TRIES; attempt++) {
        struct vault vault = {.cell_count = 1};
        if (!choose(placement, is_far_floor, 2, vault.cells))
            return false;
        if (!grow_vault(placement, &vault))
            continue;
        put_tile(placement, vault.cells[0], prize);
        for (int i = 0; i < vault.door_count; i++)
            paint_tile(placement, vault.doors[i], lock);
        return true;
    }
    return false;
}

/* An alcove in rock so thick that a second one can be dug behind it. */
static bool is_deep_alcove(const struct placement *placement, struct point place)
{
    if (!is_alcove(placement, place))
        return false;
    int side = alcove_side(placement, place);
    struct point behind = level_step(place, side, -1);
    return level_at(placement->level, behind) == '#' && !level_ways_out(placement->level, behind) &&
           (!placement->is_mirrored || mirror(placement, behind).x - behind.x >= 3);
}

/* Returns whether the exit got its door. A tiny level may get no exit, and is won at its gems. */
static bool add_exit(struct placement *placement, bool wants_door)
{
    struct point place;
    if (wants_door && choose(placement, is_deep_alcove, 12, &place)) {
        put_tile(placement, level_step(place, alcove_side(placement, place), -1), '>');
        paint_tile(placement, place, 'A');
        return true;
    }
    if (wants_door && add_vault(placement, '>', 'A'))
        return true;
    add_tile(placement, is_alcove, 12, '>');
    return false;
}

static void remove_all(struct level *level, char symbol)
{
    char *end = level->tiles + level->width * level->height;
    for (char *tile = level->tiles; (tile = memchr(tile, symbol, (size_t)(end - tile)));)
        *tile = '.';
}

/* A lever stands in an alcove, so that the fox never works it by merely passing. */
static bool add_opener(struct placement *placement, int lock)
{
    if (lock == LOCK_GATES)
        return placement->level->numbers[LEVEL_GATE_TIMER] ||
               add_tile(placement, is_alcove, 3, '/');
    return add_tile(placement, is_floor, 8, (char)(tile_types[TILE_KEY].first + lock));
}

static char symbol_of(int lock)
{
    return (char)(lock == LOCK_GATES ? '=' : tile_types[TILE_DOOR].first + lock);
}

/*
 * Adds the exit, and `doors` kinds of door and `gates` sets of gates. Locks may go anywhere. The
 * level stays winnable because each key, and the lever, is then put where the fox can get to with
 * only the earlier ones.
 */
static void add_locks(struct placement *placement, int doors, int gates)
{
    bool is_used[LOCK_COUNT] = {[LOCK_GATES] = gates > 0};
    is_used[0] = add_exit(placement, doors > 0);
    for (int lock = 1; lock < doors; lock++)
        is_used[lock] = add_vault(placement, '*', symbol_of(lock));
    for (int i = 0; i < gates; i++)
        add_vault(placement, '*', symbol_of(LOCK_GATES));
    if (!doors && !gates)
        return;

    struct reach *reach = reach_new(placement->level, placement->start);
    placement->within = reach;
    for (int lock = LOCK_COUNT - 1; lock >= 0; lock--) {
        if (!is_used[lock])
            continue;
        bool has_opener = add_opener(placement, lock);
        if (lock > 0)
            reach_unlock(reach, lock);
        if (!has_opener)
            remove_all(placement->level, symbol_of(lock));
    }
    placement->within = nullptr;
    reach_free(reach);
}

/* A cell in a thin wall that goes on to both sides, so that a way through saves some steps. */
static bool is_thin_wall(const struct placement *placement, struct point place)
{
    if (level_at(placement->level, place) != '#' || !is_passage(placement, place))
        return false;
    for (int side = 0; side < 4; side++) {
        struct point next = level_step(place, side, 1);
        if (level_at(placement->level, next) == '#' ? level_ways_out(placement->level, next) > 2
                                                    : !is_floor(placement, next))
            return false;
    }
    return true;
}

/*
 * Opens walls between corridors as gates, if a lever, tripwire or timer works them. They are short
 * cuts, so nothing depends on them. If the level still has no gate, the lever and the timer are
 * removed.
 */
static void add_short_cuts(struct placement *placement, int count)
{
    struct level *level = placement->level;
    struct point place;
    if (!level->numbers[LEVEL_GATE_TIMER] && !level_find(level, TILE_LEVER, &place) &&
        !level_find(level, TILE_TRIPWIRE, &place))
        return;
    for (int i = 0; i < count && add_tile(placement, is_thin_wall, 4, i % 2 ? '=' : '_'); i++)
        continue;
    if (!level_find(level, TILE_GATE_SHUT, &place) && !level_find(level, TILE_GATE_OPEN, &place)) {
        remove_all(level, '/');
        remove_all(level, '^');
        level->numbers[LEVEL_GATE_TIMER] = 0;
    }
}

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
    return is_floor(placement, place) && level_ways_out(placement->level, place) >= 3;
}

/* The fox starts with a choice of ways, toward a corner; in an arena, below the middle. */
static void add_player(struct placement *placement)
{
    struct level *level = placement->level;
    struct point start = {(level->width - 1) / 2, level->height - 2};
    placement->start = (struct point){level->width / 2, level->height / 2};
    if (!placement->is_mirrored && !choose(placement, is_junction, 6, &start))
        choose(placement, is_floor, 6, &start);
    level_set(level, start, '@');
    placement->start = start;
}

/* In an arena, a portal is the arcade's tunnel from one side to the other. */
static bool is_portal_place(const struct placement *placement, struct point place)
{
    return (!placement->is_mirrored || place.x == 0) && is_alcove(placement, place);
}

/* Adds a pair, with so many candidates for each end. False if there is no place or no such digit.
 */
static bool add_portal(struct placement *placement, char digit, int first_candidates,
                       int second_candidates)
{
    struct point first;
    if (digit > tile_types[TILE_PORTAL].last ||
        !choose(placement, is_portal_place, first_candidates, &first))
        return false;
    put_tile(placement, first, digit);
    if (!placement->is_mirrored && !add_tile(placement, is_alcove, second_candidates, digit))
        paint_tile(placement, first, '#');
    return true;
}

static bool is_distant_floor(const struct placement *placement, struct point place)
{
    return is_floor(placement, place) &&
           distance_from_start(placement, place) >=
               (placement->level->width + placement->level->height) / 4;
}

static bool is_enemy_start(const struct placement *placement, struct point place)
{
    return is_distant_floor(placement, place) && distance_from_start(placement, place) >= 4;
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
        place = i % 2 ? mirror(placement, place) : place;
        bool is_penned = has_pen && i <= 2 * CARVE_PEN_REACH && level_at(level, place) == '.';
        if (!is_penned && !choose(placement, is_enemy_start, 3, &place))
            return;
        level_set(level, place, kinds[i % (int)strlen(kinds)]);
        remember(placement, place);
    }
}

/* A patch that spreads from a random cell of itself at each step. */
static void add_pool(struct placement *placement, char symbol, int most)
{
    struct point cells[POOL_CELLS];
    if (!choose(placement, is_floor, 1, cells))
        return;
    paint_tile(placement, cells[0], symbol);
    int size = carve_between(&placement->random, most / 2 + 1, most);
    for (int count = 1, tries = 0; count < size && tries < 10 * size; tries++) {
        struct point from = cells[random_below(&placement->random, count)];
        struct point place = level_step(from, random_below(&placement->random, 4), 1);
        if (is_floor(placement, place))
            paint_tile(placement, cells[count++] = place, symbol);
    }
}

static void add_many(struct placement *placement, char symbol, int count)
{
    for (int i = 0; i < count && add_tile(placement, is_floor, 8, symbol); i++)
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
    const struct kind_style *style = &styles[recipe.kind];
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
    add_locks(placement, amount->doors < most_locks ? amount->doors : most_locks, gates);
    int short_cuts = recipe.kind == GENERATE_PERFECT ? 0 : 2 + 2 * gates;
    add_short_cuts(placement, scale(placement, short_cuts, side, USUAL_SIDE));
    int pairs = (amount->portals + style->portals) * (side + USUAL_SIDE / 2) /
                (USUAL_SIDE + USUAL_SIDE / 2);
    for (int pair = 0; pair < pairs && add_portal(placement, (char)('1' + pair), 6, 8); pair++)
        continue;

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
    return is_floor(placement, place) && is_passage(placement, place);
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
            add_tile(&placement, is_wire_place, 2, '^');
        add_short_cuts(&placement, scale(&placement, SHORT_CUTS, side, USUAL_SIDE));
    }
    int bales = scale(&placement, BALES, side, USUAL_SIDE);
    while (bales-- > 0 && add_tile(&placement, is_thin_wall, 4, '$'))
        continue;
}

void level_generate_extras(struct level *level, uint64_t seed, enum tile_kind kind, int count)
{
    enum { CANDIDATES = 4 };
    char symbol = tile_types[kind].first;
    struct placement placement = {level, .random = random_start(seed, symbol)};
    level_find(level, TILE_PLAYER, &placement.start);
    placement_test *test = tile_has(kind, TILE_IS_PUSHED) ? is_thin_wall
                           : tile_is_enemy(kind)          ? is_distant_floor
                                                          : is_floor;
    for (struct point ends[2]; count > 0; count--) {
        while (kind == TILE_PORTAL && symbol <= tile_types[kind].last &&
               level_find_portal(level, symbol, ends))
            symbol++;
        if (kind == TILE_PORTAL)
            add_portal(&placement, symbol, CANDIDATES, CANDIDATES);
        else
            add_tile(&placement, test, CANDIDATES, symbol);
    }
}
