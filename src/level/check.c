/*
 * A census of the tiles comes first, then one flood from the fox, then a verdict on each tile.
 * Further floods run only to explain a fault, and go on from where the first one ended.
 */
#include "level/check.h"

#include "base/memory.h"
#include "level/reach.h"

#include <stdlib.h>
#include <string.h>

enum {
    TOO_CLOSE = 3,   /* steps from the start, for an enemy */
    ROOM_TO_TURN = 4 /* blocks of 2 x 2 cells, as in a room of 3 x 3 */
};

struct checker {
    const struct level *level;
    struct findings *findings;
    int kinds[TILE_KIND_COUNT], symbols[UCHAR_MAX + 1]; /* how many there are of each */
    struct point firsts[UCHAR_MAX + 1];                 /* where each symbol first stands */
    int enemies;
    int hunters; /* enemies that can reach the fox */
    struct reach *fox;

    /* Made when first needed: the fox with one more lock open, with all open, and the enemies. */
    struct reach *without[LOCK_COUNT + 1], *pack;
};

typedef void tile_visitor(struct checker *checker, char symbol, struct point place);

/* Visits all but the ground, in reading order. */
static inline void visit_things(struct checker *checker, tile_visitor *visit)
{
    const struct level *level = checker->level;
    for (int y = 0, width = level->width; y < level->height; y++) {
        const char *row = level->tiles + y * width;
        for (int x = 0; x < width; x++)
            if (!tile_has(tile_kind_of(row[x]), TILE_IS_TERRAIN | TILE_IS_SOLID))
                visit(checker, row[x], (struct point){x, y});
    }
}

static int count_of(const struct checker *checker, char symbol)
{
    return checker->symbols[(unsigned char)symbol];
}

static struct position first_of(const struct checker *checker, char symbol)
{
    return position_on_map(checker->firsts[(unsigned char)symbol]);
}

static void count_tile(struct checker *checker, char symbol, struct point place)
{
    enum tile_kind kind = tile_kind_of(symbol);
    int count = ++checker->symbols[(unsigned char)symbol];
    checker->kinds[kind]++;
    if (count == 1)
        checker->firsts[(unsigned char)symbol] = place;
    if (kind == TILE_PLAYER && count > 1)
        findings_error(checker->findings, position_on_map(place),
                       "more than one player; a level has exactly one '@', so remove this or the "
                       "first");
    if (kind == TILE_PORTAL && count > 2)
        findings_error(checker->findings, position_on_map(place),
                       "portal '%c' already has its twin; a digit stands exactly twice, so use "
                       "another",
                       symbol);
    if (tile_is_enemy(kind) && ++checker->enemies == LEVEL_MAX_ENEMIES + 1)
        findings_error(checker->findings, position_on_map(place),
                       "too many enemies: the limit is %d; remove this one and those after it",
                       LEVEL_MAX_ENEMIES);
    if (kind == TILE_BALE && count == LEVEL_MAX_BALES + 1)
        findings_error(checker->findings, position_on_map(place),
                       "too many bales: the limit is %d; remove this one and those after it",
                       LEVEL_MAX_BALES);
}

static void check_census(struct checker *checker, enum level_need need)
{
    const struct tile_type *portal = &tile_types[TILE_PORTAL];
    for (char digit = portal->first; digit <= portal->last; digit++)
        if (count_of(checker, digit) == 1)
            findings_error(checker->findings, first_of(checker, digit),
                           "portal '%c' has no twin; add a second '%c' or remove this one", digit,
                           digit);

    enum level_format format = checker->level->format;
    bool is_bare =
        (format == LEVEL_MATRIX || format == LEVEL_MOVINGAI) && !checker->kinds[TILE_PLAYER];
    if (need >= LEVEL_NEED_PLAYER && !checker->kinds[TILE_PLAYER])
        findings_error(checker->findings, position_nowhere(), "there is no player; %s",
                       is_bare ? "this is a bare map, so run 'hounded convert' on it and add '@', "
                                 "and a gem '*' or an exit '>'"
                       : format == LEVEL_LAYOUT ? "mark the start with 'P'"
                                                : "mark the start with '@'");
    bool is_won_by_penning =
        checker->level->numbers[LEVEL_GOAL] == LEVEL_GOAL_PEN && checker->enemies;
    if (need >= LEVEL_NEED_PLAYABLE && !is_bare && !checker->kinds[TILE_GEM] &&
        !checker->kinds[TILE_EXIT] && !is_won_by_penning)
        findings_error(checker->findings, position_nowhere(), "there is no way to win; add %s",
                       format == LEVEL_LAYOUT ? "a gem '.'" : "a gem '*' or an exit '>'");
}

/* Whether the fox could reach a place if one lock held nobody back, or for LOCK_COUNT if none did.
 */
static bool is_behind(struct checker *checker, int lock, struct point place)
{
    if (lock < LOCK_COUNT && !reach_is_stopped_by(checker->fox, lock))
        return false;
    if (!checker->without[lock]) {
        checker->without[lock] = reach_copy(checker->fox);
        for (int other = 0; other < LOCK_COUNT; other++)
            if (other == lock || lock == LOCK_COUNT)
                reach_unlock(checker->without[lock], other);
    }
    return reach_has(checker->without[lock], place);
}

static const char *why_unreachable(struct checker *checker, struct point place)
{
    static const char *const behind[LOCK_COUNT] = {
        "it is behind door 'A'; put key 'a' where the fox can get it",
        "it is behind door 'B'; put key 'b' where the fox can get it",
        "it is behind door 'C'; put key 'c' where the fox can get it",
        "it is behind door 'D'; put key 'd' where the fox can get it",
        "a gate is always shut in its way; put a lever '/' before that gate, or set gate-timer",
    };
    if (!is_behind(checker, LOCK_COUNT, place))
        return "it is walled off; open a way to it or remove it";
    for (int lock = 0; lock < LOCK_COUNT; lock++)
        if (is_behind(checker, lock, place))
            return behind[lock];
    return "it is behind several doors or gates that stay shut; add their keys and a lever";
}

static void judge_key(struct checker *checker, char key, struct point place)
{
    int lock = tile_variant(key);
    char door = (char)(tile_types[TILE_DOOR].first + lock);
    struct position at = position_on_map(place);
    if (!count_of(checker, door))
        findings_warn(checker->findings, at, "key '%c' opens nothing; add a door '%c' or remove it",
                      key, door);
    else if (reach_is_unlocked(checker->fox, lock))
        return;
    else if (is_behind(checker, lock, place))
        findings_error(checker->findings, at,
                       "key '%c' is behind its own door '%c'; move it to the fox's side", key,
                       door);
    else
        findings_warn(checker->findings, at, "key '%c' cannot be reached: %s", key,
                      why_unreachable(checker, place));
}

static void judge_enemy(struct checker *checker, char symbol, struct point place)
{
    if (!reach_has(checker->fox, place) && !checker->pack) {
        checker->pack = reach_copy(checker->fox);
        reach_as_enemy(checker->pack);
    }
    if (reach_has(checker->pack ? checker->pack : checker->fox, place))
        checker->hunters++;
    else
        findings_warn(checker->findings, position_on_map(place),
                      "this %s can never reach the player; open a way for it or remove it",
                      tile_types[tile_kind_of(symbol)].name);
}

/* Needs no flood, so it is reported on a level with no player too. */
static void judge_door(struct checker *checker, char door, struct point place)
{
    char key = (char)(tile_types[TILE_KEY].first + tile_variant(door));
    if (!count_of(checker, key))
        findings_error(checker->findings, position_on_map(place),
                       "door '%c' has no key; add a key '%c' or remove the door", door, key);
}

static void judge_tile(struct checker *checker, char symbol, struct point place)
{
    enum tile_kind kind = tile_kind_of(symbol);
    if (kind == TILE_DOOR)
        judge_door(checker, symbol, place);
    else if (tile_has(kind, TILE_SWAPS_GATES | TILE_IS_TRIPPED) &&
             !checker->kinds[TILE_GATE_OPEN] && !checker->kinds[TILE_GATE_SHUT])
        findings_warn(checker->findings, position_on_map(place),
                      "this %s has no gate to work; add a gate '=' or '_', or remove it",
                      tile_types[kind].name);
    else if (kind == TILE_TRIPWIRE && !checker->enemies)
        findings_warn(checker->findings, position_on_map(place),
                      "only an enemy works a tripwire; add a hound 'H', or make this a lever '/'");
    else if (kind == TILE_HORN && level_is_puzzle(checker->level))
        findings_warn(checker->findings, position_on_map(place),
                      "a horn does nothing in a puzzle, which has no clock; remove it");
    else if (kind == TILE_FLANKER && level_is_puzzle(checker->level))
        findings_warn(checker->findings, position_on_map(place),
                      "in a puzzle this flanker hunts as a hound does; write it as 'H'");
    else if (!checker->fox)
        return;
    else if (kind == TILE_KEY)
        judge_key(checker, symbol, place);
    else if (tile_is_enemy(kind))
        judge_enemy(checker, symbol, place);
    else if (tile_has(kind, TILE_IS_GOAL) && !reach_has(checker->fox, place))
        findings_error(checker->findings, position_on_map(place), "this %s cannot be reached: %s",
                       tile_types[kind].name, why_unreachable(checker, place));
}

/* Lists the places one step from `from`, a portal's twin among them. */
static int list_steps(const struct checker *checker, struct point from, struct point steps[5])
{
    int count = 0;
    for (int side = 0; side < 4; side++) {
        steps[count] = level_step(from, side, 1);
        count += tile_types[tile_kind_of(level_at(checker->level, steps[count]))].cost > 0;
    }
    char symbol = level_at(checker->level, from);
    struct point ends[2];
    if (tile_kind_of(symbol) == TILE_PORTAL && level_find_portal(checker->level, symbol, ends))
        steps[count++] = ends[ends[0].x == from.x && ends[0].y == from.y];
    return count;
}

static void check_start(struct checker *checker, struct point start)
{
    struct {
        struct point place;
        int steps;
    } near[1 + 5 + 5 * 5 + 5 * 5 * 5] = {{start, 0}};
    for (int next = 0, count = 1; next < count; next++) {
        struct point place = near[next].place, steps[5];
        enum tile_kind kind = tile_kind_of(level_at(checker->level, place));
        if (tile_is_enemy(kind))
            findings_warn(checker->findings, position_on_map(place),
                          "this %s starts too close to the player, %d step%s away; move it to at "
                          "least %d",
                          tile_types[kind].name, near[next].steps, near[next].steps > 1 ? "s" : "",
                          TOO_CLOSE + 1);
        for (int i = near[next].steps < TOO_CLOSE ? list_steps(checker, place, steps) : 0; i--;) {
            int seen = 0;
            while (seen < count &&
                   (near[seen].place.x != steps[i].x || near[seen].place.y != steps[i].y))
                seen++;
            if (seen == count) {
                near[count].place = steps[i];
                near[count++].steps = near[next].steps + 1;
            }
        }
    }
}

/* What a fox keeps off, so that it does not win on its way to the lever. */
enum shunned { SHUN_EXITS, SHUN_FIRST_GEM, SHUN_LAST_GEM, SHUN_COUNT };

/*
 * The fox can retrace any walk that ends off a lever, so the only place where it can be stuck is on
 * a lever, or on a block of them, with every side shut. Each step within a block swaps the gates,
 * so they stand one way on the block's "black" cells and the other way on its "white" ones, as on a
 * chessboard. A block is therefore in one of two phases, each with its own ways out.
 *
 * A snare is a block that has no way out in one phase, unless the fox holds one of `keys`.
 */
struct snare {
    size_t first, end; /* in the list of levers */
    int phase;
    unsigned keys;
    bool is_reported;
};

struct snares {
    struct int_list levers; /* block by block */
    struct snare *items;
    size_t count, capacity;
};

/* Whether the gates are swapped while the fox stands on a lever of a block. */
static bool is_swapped_on(struct point lever, int phase)
{
    return (lever.x + lever.y + phase) % 2;
}

/* Fills in the keys that would let the fox out. False if it needs none. */
static bool is_shut(const struct level *level, const struct int_list *levers, struct snare *snare)
{
    for (size_t i = snare->first; i < snare->end; i++) {
        struct point lever = level_place(level, levers->items[i]);
        for (int side = 0; side < 4; side++) {
            char symbol = level_at(level, level_step(lever, side, 1));
            int lock = movement_lock(symbol, is_swapped_on(lever, snare->phase));
            if (lock < LOCK_DOORS)
                snare->keys |= 1U << lock;
            else if (lock == LOCK_NONE && !movement_swaps_gates(symbol) &&
                     !tile_has(tile_kind_of(symbol), TILE_IS_SOLID))
                return false;
        }
    }
    return true;
}

/* Moves the block that has this cell from `unlisted` to the list. */
static void list_block(struct level *unlisted, int cell, struct int_list *levers)
{
    size_t next = levers->count;
    unlisted->tiles[cell] = '.';
    for (int_list_add(levers, cell); next < levers->count; next++) {
        for (int side = 0; side < 4; side++) {
            struct point place = level_step(level_place(unlisted, levers->items[next]), side, 1);
            if (movement_swaps_gates(level_at(unlisted, place))) {
                level_set(unlisted, place, '.');
                int_list_add(levers, place.y * unlisted->width + place.x);
            }
        }
    }
}

static struct snares find_snares(const struct level *level)
{
    struct snares snares = {};
    struct level *unlisted = level_copy(level);
    const char *tile = unlisted->tiles, *end = tile + level->width * level->height;
    while ((tile = memchr(tile, tile_types[TILE_LEVER].first, (size_t)(end - tile)))) {
        size_t first = snares.levers.count;
        list_block(unlisted, (int)(tile - unlisted->tiles), &snares.levers);
        for (int phase = 0; phase < 2; phase++) {
            struct snare snare = {first, snares.levers.count, .phase = phase};
            if (!is_shut(level, &snares.levers, &snare))
                continue;
            snares.items =
                memory_reserve(snares.items, &snares.capacity, snares.count + 1, sizeof snare);
            snares.items[snares.count++] = snare;
        }
    }
    level_free(unlisted);
    return snares;
}

/*
 * The level with walls for its bales, some keys and what is shunned, so that any walk on it is a
 * real one that takes none of those keys and does not win. NULL if it has nothing of that to shun.
 */
static struct level *wall_off(const struct level *level, unsigned keys, enum shunned shunned)
{
    struct level *walled = level_copy(level);
    char *goal = nullptr;
    for (char *tile = walled->tiles; tile < walled->tiles + level->width * level->height; tile++) {
        enum tile_kind kind = tile_kind_of(*tile);
        bool is_shunned = kind == (shunned == SHUN_EXITS ? TILE_EXIT : TILE_GEM);
        if (is_shunned && !(goal && shunned == SHUN_FIRST_GEM))
            goal = tile;
        if (tile_has(kind, TILE_IS_PUSHED) || (movement_key(*tile) & keys) ||
            (is_shunned && kind == TILE_EXIT))
            *tile = '#';
    }
    if (goal) {
        *goal = '#';
        return walled;
    }
    level_free(walled);
    return nullptr;
}

static void warn_if_entered(const struct level *level, const struct reach *reach,
                            const struct int_list *levers, struct snare *snare,
                            struct findings *findings)
{
    for (size_t i = snare->first; i < snare->end && !snare->is_reported; i++) {
        struct point lever = level_place(level, levers->items[i]);
        snare->is_reported = reach_enters(reach, lever, !is_swapped_on(lever, snare->phase));
        if (snare->is_reported)
            findings_warn(findings, position_on_map(lever),
                          "this lever can seal the fox in for good%s, away from every win; leave "
                          "floor beside it to step off onto",
                          snare->keys ? " while it lacks a key" : "");
    }
}

static void check_levers(const struct level *level, struct point start, struct findings *findings)
{
    struct snares snares = find_snares(level);
    for (int trial = 0; trial < (1 << LOCK_DOORS) * SHUN_COUNT; trial++) {
        unsigned keys = (unsigned)trial / SHUN_COUNT;
        struct level *walled = nullptr;
        struct reach *reach = nullptr;
        for (size_t i = 0; i < snares.count; i++) {
            struct snare *snare = &snares.items[i];
            if (snare->keys != keys || snare->is_reported)
                continue;
            if (!walled && !(walled = wall_off(level, keys, (enum shunned)(trial % SHUN_COUNT))))
                break;
            reach = reach ? reach : reach_new(walled, start);
            warn_if_entered(level, reach, &snares.levers, snare, findings);
        }
        reach_free(reach);
        level_free(walled);
    }
    free(snares.items);
    free(snares.levers.items);
}

/*
 * In turn-based play time passes in whole steps. If a step lasts an even number of the timer's
 * periods, the fox always finds the gates as it left them. Otherwise some number of waits will do.
 */
static void check_timer(const struct level *level, struct point start, struct findings *findings)
{
    int64_t period =
        ((int64_t)level->numbers[LEVEL_GATE_TIMER] * GAME_TICKS_PER_SECOND + 500) / 1000;
    if ((int64_t)1000 * GAME_TICKS_PER_SECOND % (2 * period * level->numbers[LEVEL_SPEED]))
        return;
    struct level untimed = *level;
    untimed.numbers[LEVEL_GATE_TIMER] = 0;
    struct reach *reach = reach_new(&untimed, start);
    if (!reach_has_goals(reach))
        findings_warn(findings, position_on_map(reach_stopped_at(reach, LOCK_GATES)),
                      "only real-time play can win: in turn-based play the timer has always shut "
                      "this gate again by the next step; change gate-timer or speed");
    reach_free(reach);
}

/*
 * Two ways in which gates can spoil a level that has a win and is no puzzle. Neither warning is
 * ever false: where a bale or a tripwire leaves room for doubt, there is none.
 */
static void check_gates(const struct level *level, struct point start, struct findings *findings)
{
    struct point place;
    if (level->numbers[LEVEL_GATE_TIMER])
        check_timer(level, start, findings);
    else if (level_find(level, TILE_LEVER, &place) && !level_find(level, TILE_TRIPWIRE, &place))
        check_levers(level, start, findings);
}

static void review_shape(struct checker *checker, struct point start, struct level_summary *summary)
{
    struct reach_shape shape = reach_shape(checker->fox);
    summary->loops = shape.loops;
    summary->dead_ends = shape.dead_ends;
    /* A puzzle may be as tight as it likes: its solver says whether it can be won. */
    if (level_is_puzzle(checker->level))
        return;
    check_start(checker, start);
    if (reach_has_goals(checker->fox))
        check_gates(checker->level, start, checker->findings);
    if (checker->hunters && !shape.loops && shape.squares < ROOM_TO_TURN)
        findings_warn(checker->findings, position_on_map(start),
                      "the maze has no loop to dodge round; open a wall between two corridors");
}

static void review_header(struct checker *checker)
{
    const int *numbers = checker->level->numbers;
    const int *kinds = checker->kinds;
    bool is_puzzle = level_is_puzzle(checker->level);
    const char *fault = nullptr;
    if (!is_puzzle && numbers[LEVEL_STEPS] > 1)
        fault = "steps counts only in a puzzle; add 'mode: puzzle' or remove it";
    else if (is_puzzle && numbers[LEVEL_GATE_TIMER])
        fault = "a puzzle has no clock, so gate-timer does nothing; use a lever or a tripwire";
    else if (is_puzzle && numbers[LEVEL_PAR] % 1000)
        fault = "a puzzle's par is in moves; write a whole number";
    if (fault)
        findings_warn(checker->findings, position_nowhere(), "%s", fault);
    if (numbers[LEVEL_GOAL] != LEVEL_GOAL_PEN)
        return;
    if (!checker->enemies)
        findings_warn(checker->findings, position_nowhere(),
                      "the goal is to pen the pack, but there is no enemy; add a hound 'H'");
    else if (!kinds[TILE_BALE] && !kinds[TILE_GATE_OPEN] && !kinds[TILE_GATE_SHUT] &&
             !numbers[LEVEL_BARRICADES])
        findings_warn(checker->findings, position_nowhere(),
                      "the goal is to pen the pack, but nothing can shut its way; add a bale '$', "
                      "a gate or barricades");
}

struct level_summary level_check(const struct level *level, enum level_need need,
                                 struct findings *findings)
{
    struct checker checker = {.level = level, .findings = findings};
    visit_things(&checker, count_tile);
    check_census(&checker, need);
    struct level_summary summary = {.gems = checker.kinds[TILE_GEM], .enemies = checker.enemies};

    struct point start = first_of(&checker, tile_types[TILE_PLAYER].first).place;
    if (need >= LEVEL_NEED_PLAYABLE && checker.kinds[TILE_PLAYER])
        checker.fox = reach_new(level, start);
    /* A level that can be won is played whatever else it gets wrong. */
    if (need == LEVEL_NEED_REVIEW || (checker.fox && !reach_has_goals(checker.fox)))
        visit_things(&checker, judge_tile);
    if (need == LEVEL_NEED_REVIEW && checker.fox)
        review_shape(&checker, start, &summary);
    if (need == LEVEL_NEED_REVIEW)
        review_header(&checker);

    for (int lock = 0; lock <= LOCK_COUNT; lock++)
        reach_free(checker.without[lock]);
    reach_free(checker.pack);
    reach_free(checker.fox);
    return summary;
}
