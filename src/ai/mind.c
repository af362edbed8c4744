/* How an enemy's state changes: with time, with what it sees, and as it reaches its targets. */
#include "ai/mind.h"

#include "level/level.h"

enum {
    LAST_RELEASE = 5, /* a larger pack is squeezed into this many intervals */
    POUNCE_RANGE = 2,
    POUNCE_TICKS = 2 * GAME_TICKS_PER_SECOND,
    SEARCH_TICKS = 3 * GAME_TICKS_PER_SECOND,
    SEARCH_STEPS = 3, /* from one place that a searching guard looks to the next */
    REST_TICKS = 3 * GAME_TICKS_PER_SECOND,
    CELLS_SEEN_FOR_WORK = 16,
};

const char *const enemy_state_names[] = {"asleep",    "chasing", "scattering", "patrolling",
                                         "searching", "fleeing", "returning",  nullptr};

int mind_pace(const struct enemy *enemy)
{
    if (enemy->prowling)
        return 50;
    if (enemy->state == ENEMY_PATROLLING || enemy->state == ENEMY_FLEEING)
        return 60;
    return enemy->state == ENEMY_RETURNING ? 200 : 100;
}

static void enter_state(struct enemy *enemy, enum enemy_state state)
{
    if (enemy->state != state)
        *enemy = (struct enemy){enemy->kind,        state,       enemy->cell,
                                enemy->previous,    enemy->debt, .last_seen = enemy->last_seen,
                                .trap = enemy->trap};
}

void mind_start_pack(struct enemy *enemies, int count, int release)
{
    int hunters = 0, released = 0;
    for (int i = 0; i < count; i++)
        hunters += !enemy_types[enemies[i].kind].guards;
    int intervals = hunters - 1 > LAST_RELEASE ? hunters - 1 : LAST_RELEASE;
    for (struct enemy *enemy = enemies; enemy < enemies + count; enemy++) {
        *enemy = (struct enemy){
            .kind = enemy->kind, ENEMY_PATROLLING, enemy->cell, .previous = enemy->cell};
        if (enemy_types[enemy->kind].guards)
            continue;
        enemy->sleep_left = (int)((int64_t)release * released++ * LAST_RELEASE / intervals);
        enemy->state = enemy->sleep_left ? ENEMY_ASLEEP : ENEMY_CHASING;
    }
}

void mind_frighten(struct enemy *enemy)
{
    if (enemy->state != ENEMY_RETURNING)
        enter_state(enemy, ENEMY_FLEEING);
}

void mind_send_home(struct enemy *enemy)
{
    enter_state(enemy, ENEMY_RETURNING);
    enemy->rest_left = REST_TICKS;
}

static void stand_guard(struct mind_view *view, struct enemy *guard)
{
    view->work += view->sight / CELLS_SEEN_FOR_WORK;
    if (targeting_sees(view->grid, view->sight, guard, view->fox)) {
        enter_state(guard, ENEMY_CHASING);
        guard->last_seen = view->fox;
    } else if (guard->state == ENEMY_CHASING) {
        enter_state(guard, ENEMY_SEARCHING);
        guard->search_left = SEARCH_TICKS;
    } else if (guard->state != ENEMY_SEARCHING || (guard->casting && !--guard->search_left)) {
        enter_state(guard, ENEMY_PATROLLING);
    }
}

void mind_look(const struct mind_view *view, struct enemy *guard)
{
    if (targeting_sees_straight(view->grid, view->sight, guard, view->fox)) {
        guard->state = ENEMY_CHASING;
        guard->last_seen = view->fox;
    } else if (guard->state == ENEMY_CHASING) {
        guard->state = ENEMY_SEARCHING;
    }
}

/* The rule has it turn for home at its next look. Doing so now makes the two one position. */
void mind_look_no_further(struct enemy *guard)
{
    if (guard->cell != guard->last_seen)
        return;
    guard->state = ENEMY_PATROLLING;
    guard->last_seen = GRID_NO_CELL;
}

/* A pounce on a fox that stands still does not run out. */
static void hunt(const struct mind_view *view, struct enemy *enemy)
{
    enter_state(enemy, view->scatter ? ENEMY_SCATTERING : ENEMY_CHASING);
    if (view->scatter || !enemy_types[enemy->kind].pounces)
        return;
    bool near = grid_cells_apart(view->grid, enemy->cell, view->fox) <= POUNCE_RANGE;
    if (near && enemy->pounce_left < POUNCE_TICKS / 2)
        enemy->pounce_left = POUNCE_TICKS / 2;
    else if (!near && enemy->pounce_left && view->fox_running)
        enemy->pounce_left--;
}

/* Runs a sleep or a rest down. None wakes from a rest with the fox on top of it. */
static bool is_off_duty(const struct mind_view *view, struct enemy *enemy)
{
    switch (enemy->state) {
    case ENEMY_ASLEEP:
        return --enemy->sleep_left > 0;
    case ENEMY_FLEEING:
        return view->horn;
    case ENEMY_RETURNING:
        if (enemy->resting && enemy->rest_left)
            enemy->rest_left--;
        enemy->resting |= enemy->cell == view->territories[enemy - view->enemies].home;
        return enemy->rest_left || enemy->cell == view->fox;
    default:
        return false;
    }
}

void mind_reconsider(struct mind_view *view, struct enemy *enemy)
{
    if (is_off_duty(view, enemy))
        return;
    if (enemy_types[enemy->kind].guards)
        stand_guard(view, enemy);
    else
        hunt(view, enemy);
}

/* A random neighbour, turning back only at a dead end; the cell itself if it is shut in. */
static int stray(const struct grid *grid, int cell, int previous, struct random *random)
{
    struct grid_step steps[GRID_MAX_STEPS];
    int count = grid_steps(grid, 4, cell, steps);
    if (!count)
        return cell;
    int choice = random_below(random, count);
    return steps[steps[choice].cell == previous ? (choice + 1) % count : choice].cell;
}

/* Luck depends on the moment and the enemy alone, so there is no generator to save. */
static struct random luck(const struct mind_view *view, const struct enemy *enemy)
{
    uint64_t stream = (uint64_t)view->clock * LEVEL_MAX_ENEMIES + (uint64_t)(enemy - view->enemies);
    return random_start(view->seed, stream);
}

int mind_prowl(const struct mind_view *view, const struct enemy *enemy)
{
    struct random random = luck(view, enemy);
    return enemy->state == ENEMY_RETURNING
               ? enemy->cell
               : stray(view->grid, enemy->cell, enemy->previous, &random);
}

static void cast_about(const struct mind_view *view, struct enemy *guard)
{
    struct random random = luck(view, guard);
    int previous = guard->previous;
    guard->last_seen = guard->cell;
    for (int steps = 0; steps < SEARCH_STEPS; steps++) {
        int next = stray(view->grid, guard->last_seen, previous, &random);
        previous = guard->last_seen;
        guard->last_seen = next;
    }
    guard->casting = true;
}

void mind_arrive(const struct mind_view *view, struct enemy *enemy)
{
    switch (enemy->state) {
    case ENEMY_CHASING:
        enemy->pounce_left = enemy_types[enemy->kind].pounces ? POUNCE_TICKS : 0;
        break;
    case ENEMY_SCATTERING:
        enemy->homeward = !enemy->homeward;
        break;
    case ENEMY_PATROLLING:
        enemy->post = targeting_next_post(view, (int)(enemy - view->enemies));
        break;
    case ENEMY_SEARCHING:
        cast_about(view, enemy);
        break;
    case ENEMY_RETURNING:
        enemy->resting = true;
        break;
    default:
        break;
    }
}
