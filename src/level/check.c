/*
 * A census of the tiles comes first, then one flood from the fox, then a verdict on each tile.
 * Further floods run only to explain a fault, and go on from where the first one ended.
 */
#include "level/check.h"

#include "level/gate_check.h"
#include "level/reach.h"

#include <stdlib.h>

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
    struct reach *without[LOCK_COUNT], *unhindered, *pack;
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

static bool is_behind(struct checker *checker, int lock, struct point place)
{
    if (!reach_is_stopped_by(checker->fox, lock))
        return false;
    if (!checker->without[lock]) {
        checker->without[lock] = reach_copy(checker->fox);
        reach_unlock(checker->without[lock], lock);
    }
    return reach_has(checker->without[lock], place);
}

static bool is_walled_off(struct checker *checker, struct point place)
{
    if (!checker->unhindered) {
        checker->unhindered = reach_copy(checker->fox);
        for (int lock = 0; lock < LOCK_COUNT; lock++)
            reach_unlock(checker->unhindered, lock);
    }
    return !reach_has(checker->unhindered, place);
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
    if (is_walled_off(checker, place))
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
    else if (tile_is_enemy(kind) && kind != TILE_HOUND && level_is_puzzle(checker->level))
        findings_warn(checker->findings, position_on_map(place),
                      "in a puzzle this %s hunts as a hound does; write it as 'H'",
                      tile_types[kind].name);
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
        gate_check(checker->level, start, checker->findings);
    if (checker->hunters && !shape.loops && shape.squares < ROOM_TO_TURN)
        findings_warn(checker->findings, position_on_map(start),
                      "the maze has no loop to dodge round; open a wall between two corridors");
}

static void review_header(struct checker *checker)
{
    const int *numbers = checker->level->numbers;
    const int *kinds = checker->kinds;
    bool is_puzzle = level_is_puzzle(checker->level);
    const char *fault = NULL;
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

    for (int lock = 0; lock < LOCK_COUNT; lock++)
        reach_free(checker.without[lock]);
    reach_free(checker.unhindered);
    reach_free(checker.pack);
    reach_free(checker.fox);
    return summary;
}
