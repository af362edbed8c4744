/*
 * How keys steer the fox, and what it does to the tiles that it steps on.
 *
 * The fox moves first and pays afterwards: a step shows on the tick of its key, and the debt for
 * the cell entered holds the next step back.
 */
#include "game/tick.h"

/* A turn that has found no opening in this many steps is no longer what the player means. */
enum { TURN_LIFE = 10 };

static void win(struct game *game, int cell)
{
    if (game->options.sandbox)
        return;
    awards_add_win(game);
    game->state.phase = PHASE_WON;
    game_announce(game, GAME_EVENT_WON, cell);
}

/* Where the pack must be penned, fox_check_pen() decides instead, once the map has settled. */
static void after_gem(struct game *game, int cell)
{
    traps_renew(game);
    if (!game_exit_is_open(game))
        return;
    if (game->exit != GRID_NO_CELL)
        game_announce(game, GAME_EVENT_EXIT_OPENED, game->exit);
    else if (!game->rules.must_pen)
        win(game, cell);
}

static void after_exit(struct game *game, int cell)
{
    if (game_exit_is_open(game) && !game->rules.must_pen)
        win(game, cell);
}

void fox_check_pen(struct game *game)
{
    int cell = game->state.fox.cell;
    if (game->rules.must_pen && game_exit_is_open(game) && game->state.phase == PHASE_PLAYING &&
        (game->exit == GRID_NO_CELL || tile_kind_of(game->board->tiles[cell]) == TILE_EXIT))
        win(game, cell);
}

static void after_horn(struct game *game, int cell)
{
    if (game->ruleset->has_minds)
        enemies_frighten(game);
    game_announce(game, GAME_EVENT_ENEMY_CHANGED, cell);
}

/* What a tile does to the game beyond its traits. */
static const struct effect {
    enum game_event event; /* GAME_EVENT_FOX_MOVED for none of its own */
    int points;
    void (*then)(struct game *game, int cell); /* or NULL */
    bool first;                                /* it works before an enemy there can bite */
} effects[TILE_KIND_COUNT] = {
    [TILE_GEM] = {GAME_EVENT_GEM, .points = 10, .then = after_gem},
    [TILE_EXIT] = {.then = after_exit},
    [TILE_KEY] = {GAME_EVENT_KEY, .points = 50},
    [TILE_DOOR] = {.event = GAME_EVENT_DOOR},
    [TILE_LEVER] = {.event = GAME_EVENT_LEVER},
    [TILE_HORN] = {GAME_EVENT_HORN, .points = 50, .then = after_horn, .first = true},
};

static void apply(struct game *game, int cell, char symbol, const struct effect *effect)
{
    board_take(game, cell);
    game->state.keys |= movement_key(symbol);
    if (movement_swaps_gates(symbol))
        board_swap_gates(game, cell);
    awards_add(game, effect->points);
    game_announce(game, effect->event, cell);
    if (effect->then)
        effect->then(game, cell);
}

/* The fox meets the tile, and any enemy on it. */
static void arrive(struct game *game, int cell)
{
    char symbol = board_symbol(game->board, cell);
    const struct effect *effect = &effects[tile_kind_of(symbol)];
    if (effect->first)
        apply(game, cell, symbol, effect);
    enemies_meet_fox(game);
    if (!effect->first && game->state.phase == PHASE_PLAYING)
        apply(game, cell, symbol, effect);
}

static enum direction opposite(enum direction direction)
{
    return (enum direction)(direction ^ 2);
}

static int beside(const struct game *game, enum direction direction)
{
    return game->state.fox.cell + game->grid->offsets[direction];
}

/* A gate that someone holds open is open to the fox too. */
static int entry_debt(const struct game *game, int cell)
{
    int cost = board_cost(game, cell, game->state.keys);
    return STEP_DEBT * (cost ? cost : game->board->occupants[cell] > 0);
}

static bool is_bale(const struct game *game, int cell)
{
    return tile_has(tile_kind_of(game->board->tiles[cell]), TILE_IS_PUSHED);
}

static bool is_open(const struct game *game, enum direction direction)
{
    int cell = beside(game, direction);
    if (is_bale(game, cell))
        return board_takes_bale(game, cell + game->grid->offsets[direction]);
    return entry_debt(game, cell) > 0;
}

static bool runs_on(const struct game *game)
{
    const struct fox *fox = &game->state.fox;
    return fox->running && !game->ruleset->waits && is_open(game, fox->heading);
}

int game_step_toward(const struct game *game, enum direction direction)
{
    if (is_open(game, direction))
        return beside(game, direction);
    /* Neither a held key nor an early turn is a wish to go back through a portal. */
    const struct fox *fox = &game->state.fox;
    bool pushes = game->ruleset->waits || (direction != fox->heading && !runs_on(game));
    return pushes && !game->ruleset->counts_moves ? grid_twin(game->grid, fox->cell) : GRID_NO_CELL;
}

bool game_needs_key(const struct game *game, enum game_command command)
{
    const struct fox *fox = &game->state.fox;
    if (game->state.phase == PHASE_READY || fox->turn_count || command == COMMAND_BARRICADE)
        return true;
    if (command == COMMAND_WAIT)
        return fox->running;
    return !fox->running || command != game_command_toward(fox->heading);
}

void fox_bump(struct game *game, enum direction direction)
{
    int cell = beside(game, direction);
    if (tile_has(tile_kind_of(game_tile(game, cell)), TILE_IS_LOCKED))
        game_announce(game, GAME_EVENT_LOCKED, cell);
}

static void drop_turn(struct fox *fox)
{
    fox->turns[0] = fox->turns[1];
    fox->turns[1] = DIRECTION_UP;
    fox->turn_count--;
    fox->turn_age = 0;
}

static void drop_turns(struct fox *fox)
{
    while (fox->turn_count)
        drop_turn(fox);
}

static void step(struct game *game, enum direction heading, int cell, bool by_portal)
{
    struct fox *fox = &game->state.fox;
    bool pushes = is_bale(game, cell);
    if (pushes)
        board_push(game, cell, cell + game->grid->offsets[heading]);
    fox->debt += entry_debt(game, cell);
    board_move(game, fox->cell, cell);
    fox->previous = fox->cell;
    fox->cell = cell;
    fox->heading = heading;
    fox->running = !pushes; /* a push cannot be taken back, so each needs its own key */
    fox->turned_back = false;
    fox->carried = !by_portal && grid_twin(game->grid, cell) != GRID_NO_CELL;
    game_announce(game, GAME_EVENT_FOX_MOVED, cell);
    if (by_portal)
        game_announce(game, GAME_EVENT_PORTAL, cell);
    arrive(game, cell);
}

/*
 * Undoes a step that is not yet paid for, which takes as long as the step has so far. Turning back
 * again costs a whole step, so that wriggling is no way to cross water.
 */
static void turn_back(struct game *game)
{
    struct fox *fox = &game->state.fox;
    int paid = entry_debt(game, fox->cell) - fox->debt;
    bool again = fox->turned_back;
    fox->debt = 0;
    step(game, opposite(fox->heading), fox->previous, false);
    if (!again && paid < fox->debt)
        fox->debt = paid;
    fox->turned_back = true;
}

static void buffer_turn(struct fox *fox, enum direction direction)
{
    if (!fox->turn_count && fox->running && direction == fox->heading)
        return;
    /* The same key again, or its opposite, replaces the last turn; so does a third. */
    if (fox->turn_count == GAME_MAX_TURNS ||
        (fox->turn_count && (fox->turns[fox->turn_count - 1] ^ direction) % 2 == 0))
        fox->turn_count--;
    if (!fox->turn_count)
        fox->turn_age = 0;
    fox->turns[fox->turn_count++] = direction;
}

/* True if the key has moved the fox already. */
static bool steer(struct game *game, enum direction direction)
{
    struct fox *fox = &game->state.fox;
    /* Back, right after a turn that is about to be taken, is the second half of a U-turn. */
    bool mid_turn =
        fox->turn_count && fox->turns[0] != fox->heading && is_open(game, fox->turns[0]);
    if (direction == opposite(fox->heading) && !mid_turn && !fox->carried) {
        drop_turns(fox);
        if (fox->debt > 0 && beside(game, direction) == fox->previous && is_open(game, direction)) {
            turn_back(game);
            return true;
        }
    }
    buffer_turn(fox, direction);
    return false;
}

static void pass_portal(struct game *game)
{
    struct fox *fox = &game->state.fox;
    bool running = fox->running;
    step(game, fox->heading, grid_twin(game->grid, fox->cell), true);
    fox->running = running;
    /* A turn meant for the far side is kept only if it can be taken there. */
    if (fox->turn_count && !is_open(game, fox->turns[0]))
        drop_turns(fox);
}

static void take_next_step(struct game *game)
{
    struct fox *fox = &game->state.fox;
    while (fox->turn_count) {
        enum direction turn = fox->turns[0];
        int cell = game_step_toward(game, turn);
        if (cell == GRID_NO_CELL && runs_on(game))
            break;
        drop_turn(fox);
        if (cell != GRID_NO_CELL) {
            step(game, turn, cell, !is_open(game, turn));
            return;
        }
        fox_bump(game, turn);
    }
    if (runs_on(game)) {
        if (fox->turn_count && ++fox->turn_age == TURN_LIFE)
            drop_turns(fox);
        step(game, fox->heading, beside(game, fox->heading), false);
        return;
    }
    if (fox->running)
        fox_bump(game, fox->heading);
    fox->running = false;
    fox->debt = 0;
}

void fox_tick(struct game *game, enum game_command command)
{
    struct fox *fox = &game->state.fox;
    bool moved = false;
    if (command == COMMAND_WAIT) {
        drop_turns(fox);
        fox->running = false;
        fox->debt += game->ruleset->waits ? STEP_DEBT : 0;
    } else if (command >= COMMAND_UP && command <= COMMAND_LEFT) {
        enum direction direction = (enum direction)(command - COMMAND_UP);
        fox->running &= !game->ruleset->waits;
        moved = steer(game, direction);
    }

    if (!moved && fox->debt <= 0) {
        if (fox->carried)
            pass_portal(game);
        else
            take_next_step(game);
    }
    if (fox->debt > 0)
        fox->debt -= game->rules.fox_pace;
}

void fox_move_once(struct game *game, enum direction direction)
{
    struct fox *fox = &game->state.fox;
    step(game, direction, beside(game, direction), false);
    if (fox->carried && game->state.phase == PHASE_PLAYING)
        pass_portal(game);
    fox->debt = 0;
    fox->running = fox->carried = false;
}

bool fox_drop_barricade(struct game *game)
{
    struct game_state *state = &game->state;
    int cell = state->fox.cell;
    if (!state->barricades || state->standing_count == GAME_MAX_BARRICADES ||
        game_barricade_at(game, cell)) {
        game_announce(game, GAME_EVENT_NO_BARRICADE, cell);
        return false;
    }
    state->barricades--;
    state->standing[state->standing_count++] = (struct barricade){cell, game->rules.barricade_time};
    game_announce(game, GAME_EVENT_BARRICADE, cell);
    return true;
}

void fox_place(struct game *game, int cell)
{
    board_move(game, game->state.fox.cell, cell);
    game->state.fox = (struct fox){.cell = cell, .previous = cell, .heading = DIRECTION_RIGHT};
}
