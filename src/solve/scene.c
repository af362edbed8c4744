#include "solve/scene.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/board.h"
#include "game/rules.h"
#include "solve/goal_map.h"

#include <stdlib.h>
#include <string.h>

enum {
    FAR = UINT8_MAX, /* steps: an enemy with so many to go is out of mind */
    MOST_FIELDS = 1024,
    MOST_FIELD_BYTES = 4 << 20,
    MOST_FLOODED = 4096, /* cells */
    CELLS_FOR_A_WORK = 6,
};

/* What a player makes of each state: its share of the full speed, and how long it will stay put. */
static const struct {
    int speed_percent, pause_steps;
} expectations[ENEMY_STATE_COUNT] = {
    [ENEMY_ASLEEP] = {100, 5},    [ENEMY_CHASING] = {100, 0},  [ENEMY_SCATTERING] = {75, 0},
    [ENEMY_PATROLLING] = {50, 0}, [ENEMY_SEARCHING] = {90, 0}, [ENEMY_FLEEING] = {100, 0},
    [ENEMY_RETURNING] = {100, 8},
};

/* A field is every cell's distance from the fox. Each takes its slot over from any other. */
struct stage {
    const struct game *game;
    int64_t work;
    size_t field_count;
    uint8_t *fields;
    uint64_t digests[MOST_FIELDS];
    int flooded[MOST_FLOODED];
};

struct stage *stage_new(const struct game *game)
{
    struct stage *stage = memory_new(1, sizeof *stage);
    stage->game = game;
    stage->field_count =
        (size_t)smaller(MOST_FIELDS, 1 + MOST_FIELD_BYTES / game->grid->cell_count);
    stage->fields = memory_new(stage->field_count, game->grid->cell_count);
    return stage;
}

void stage_free(struct stage *stage)
{
    free(stage->fields);
    free(stage);
}

int64_t stage_work(const struct stage *stage)
{
    return stage->work / CELLS_FOR_A_WORK;
}

static int time_of(const struct game *game, int ticks)
{
    return (int)((int64_t)ticks * game->rules.fox_pace * SCENE_STEP / STEP_DEBT);
}

static char symbol_at(const struct stage *stage, const struct scene *scene, int cell)
{
    if (cell == scene->bale_to)
        return tile_types[TILE_BALE].first;
    char symbol = stage->game->board->tiles[cell];
    if (symbol == '#' || symbol == '.')
        return symbol;
    symbol = board_symbol(stage->game->board, cell);
    return cell == scene->bale_from || tile_has(tile_kind_of(symbol), TILE_IS_START) ? '.' : symbol;
}

static bool is_barricaded(const struct scene *scene, int cell)
{
    for (int i = 0; i < scene->standing_count; i++)
        if (scene->standing[i].cell == cell)
            return true;
    return false;
}

static int hunter_cost(const struct stage *stage, const struct scene *scene, int cell)
{
    int cost = movement_cost(symbol_at(stage, scene, cell), scene->gates_swapped, 0);
    return cost && is_barricaded(scene, cell) ? GRID_BLOCKED : cost;
}

uint64_t scene_layout(const struct scene *scene)
{
    uint64_t digest =
        (uint64_t)scene->bale_from << 32 | (uint64_t)scene->bale_to << 1 | scene->gates_swapped;
    for (int i = 0; i < scene->standing_count; i++)
        digest = random_mix(digest) + (uint64_t)scene->standing[i].cell;
    return random_mix(digest);
}

/* The four sides and then a portal's twin, which may be GRID_NO_CELL. */
static int neighbour(const struct grid *grid, int cell, int side)
{
    return side < 4             ? cell + grid->offsets[side]
           : grid->portal_count ? grid_twin(grid, cell)
                                : GRID_NO_CELL;
}

/* Breadth first, going over a cell again when a cheaper way to it turns up. */
static void flood(struct stage *stage, const struct scene *scene, uint8_t *field)
{
    const struct grid *grid = stage->game->grid;
    memset(field, FAR, grid->cell_count);
    field[scene->fox] = 0;
    stage->flooded[0] = scene->fox;
    int count = 1;
    for (int i = 0; i < count; i++) {
        int cell = stage->flooded[i];
        int distance = field[cell] + larger(1, hunter_cost(stage, scene, cell));
        for (int side = 0; side <= 4 && count < MOST_FLOODED; side++) {
            int next = neighbour(grid, cell, side);
            if (next != GRID_NO_CELL && distance < field[next] &&
                stage->game->board->tiles[next] != '#' && hunter_cost(stage, scene, next)) {
                field[next] = (uint8_t)distance;
                stage->flooded[count++] = next;
            }
        }
    }
    stage->work += count + grid->cell_count / 256;
}

static const uint8_t *field_of(struct stage *stage, const struct scene *scene)
{
    const struct game *game = stage->game;
    uint64_t digest =
        random_mix((scene_layout(scene) ^ game->board->grid_hash) + (uint64_t)scene->fox) | 1;
    size_t slot = (size_t)((digest >> 1) % stage->field_count);
    uint8_t *field = stage->fields + slot * (size_t)game->grid->cell_count;
    if (stage->digests[slot] != digest)
        flood(stage, scene, field);
    stage->digests[slot] = digest;
    return field;
}

/* Its own cell if it has no route. It can leave a gate that would shut on it. */
static int next_step(const struct stage *stage, const uint8_t *field, int cell)
{
    int best = cell;
    for (int side = 0; side <= 4; side++) {
        int next = neighbour(stage->game->grid, cell, side);
        if (next != GRID_NO_CELL && field[next] < field[best])
            best = next;
    }
    return best;
}

static bool catches(const struct scene *scene, const struct hunter *hunter)
{
    return hunter->cell == scene->fox && hunter->harmless_until <= scene->time;
}

/* Moves the hunters up to the scene's time. False if one reaches the fox. */
static bool move_hunters(struct stage *stage, struct scene *scene)
{
    const uint8_t *field = field_of(stage, scene);
    bool alive = true;
    scene->loose = 0;
    scene->nearest = FAR;
    for (struct hunter *hunter = scene->hunters; hunter < scene->hunters + scene->hunter_count;
         hunter++) {
        while (hunter->ready < scene->time) {
            int next = next_step(stage, field, hunter->cell);
            char symbol = symbol_at(stage, scene, next);
            if (next != hunter->cell && tile_has(tile_kind_of(symbol), TILE_IS_TRIPPED)) {
                scene->gates_swapped = !scene->gates_swapped;
                field = field_of(stage, scene);
            }
            hunter->cell = next;
            hunter->ready += hunter->step_time * larger(1, tile_types[tile_kind_of(symbol)].cost);
        }
        alive &= !catches(scene, hunter);
        int gap = field[next_step(stage, field, hunter->cell)];
        scene->loose += gap < FAR;
        if (hunter->harmless_until <= scene->time)
            scene->nearest = smaller(scene->nearest, gap + 1);
    }
    stage->work += CELLS_FOR_A_WORK * (2 + scene->hunter_count);
    return alive;
}

struct scene scene_begin(struct stage *stage, const struct glance *glance, int age,
                         int speed_percent)
{
    const struct game *game = stage->game;
    const struct game_state *state = &game->state;
    struct scene scene = {
        .fox = state->fox.cell,
        .heading = state->fox.heading,
        .running = state->fox.running,
        .gates_swapped = state->gates_swapped,
        .next_swap = game->rules.gate_timer ? time_of(game, game_gate_countdown(game)) : INT32_MAX,
        .barricades = state->barricades,
        .standing_count = state->standing_count,
        .hunter_count = glance->count,
    };
    for (int i = 0; i < state->standing_count; i++) {
        scene.standing[i].cell = state->standing[i].cell;
        scene.standing[i].until = time_of(game, state->standing[i].ticks_left);
    }
    for (int i = 0; i < glance->count; i++) {
        struct sighting seen = glance->sightings[i];
        int64_t pace = (int64_t)game->rules.enemy_pace * speed_percent *
                       expectations[seen.state].speed_percent / 10000;
        pace += game->options.planner.moves == 8 ? pace / 5 : 0; /* for the corners that it cuts */
        int step_time = larger(1, (int)(SCENE_STEP * (int64_t)game->rules.fox_pace / (pace + 1)));
        int pause = seen.state == ENEMY_FLEEING ? time_of(game, state->horn_left)
                                                : SCENE_STEP * expectations[seen.state].pause_steps;
        /* On average it was half way through paying for the cell where it was seen. */
        int owed = step_time * tile_types[tile_kind_of(game_tile(game, seen.cell))].cost / 2;
        bool dangerous = enemy_is_dangerous(&(struct enemy){.state = seen.state});
        scene.hunters[i] = (struct hunter){seen.cell, pause + owed - time_of(game, age), step_time,
                                           dangerous ? 0 : pause};
    }
    /* Had one caught the fox meanwhile, the player would know: so it is a step short. */
    move_hunters(stage, &scene);
    for (int i = 0; i < glance->count; i++)
        if (scene.hunters[i].cell == scene.fox)
            scene.hunters[i].cell = glance->sightings[i].cell;
    return scene;
}

static bool takes_bale(const struct stage *stage, const struct scene *scene, int cell)
{
    for (int i = 0; i < scene->hunter_count; i++)
        if (scene->hunters[i].cell == cell)
            return false;
    return symbol_at(stage, scene, cell) == '.' && !is_barricaded(scene, cell);
}

bool scene_is_open(const struct stage *stage, const struct scene *scene, enum direction direction)
{
    int offset = stage->game->grid->offsets[direction], cell = scene->fox + offset;
    char symbol = symbol_at(stage, scene, cell);
    if (!tile_has(tile_kind_of(symbol), TILE_IS_PUSHED))
        return movement_cost(symbol, scene->gates_swapped, stage->game->state.keys);
    return (scene->bale_to == GRID_NO_CELL || scene->bale_to == cell) &&
           takes_bale(stage, scene, cell + offset);
}

static void blow_horn(const struct game *game, struct scene *scene)
{
    scene->horn_blown = true;
    for (int i = 0; i < scene->hunter_count; i++)
        scene->hunters[i].ready = scene->hunters[i].harmless_until =
            scene->time + time_of(game, game->rules.horn_time);
}

/* Puts the fox on a cell, and lets the time for that step go by. False if it is caught. */
static bool arrive(struct stage *stage, struct scene *scene, int cell)
{
    const struct game *game = stage->game;
    char symbol = symbol_at(stage, scene, cell);
    bool moved = cell != scene->fox;
    scene->fox = cell;
    if (tile_kind_of(symbol) == TILE_HORN && !scene->horn_blown)
        blow_horn(game, scene);
    for (int i = 0; i < scene->hunter_count; i++)
        if (catches(scene, &scene->hunters[i]))
            return false;
    scene->gates_swapped ^= moved && movement_swaps_gates(symbol);
    scene->gained |= goal_map_is_prize(game, cell);
    scene->time += SCENE_STEP * (moved ? larger(1, tile_types[tile_kind_of(symbol)].cost) : 1);
    while (scene->next_swap <= scene->time) {
        scene->gates_swapped = !scene->gates_swapped;
        scene->next_swap += larger(1, time_of(game, game->rules.gate_timer));
    }
    for (int i = scene->standing_count - 1; i >= 0; i--)
        if (scene->standing[i].until <= scene->time)
            scene->standing[i] = scene->standing[--scene->standing_count];

    bool alive = move_hunters(stage, scene);
    bool is_done = !game->state.gems_left && !(game->rules.must_pen && scene->loose);
    scene->won = is_done && (tile_kind_of(symbol) == TILE_EXIT || game->exit == GRID_NO_CELL);
    scene->gained |= scene->won || (is_done && !game_exit_is_open(game));
    return alive || scene->won;
}

static bool drop_barricade(const struct game *game, struct scene *scene)
{
    if (!scene->running || !scene->barricades || scene->standing_count == GAME_MAX_BARRICADES ||
        is_barricaded(scene, scene->fox))
        return false;
    scene->barricades--;
    scene->standing[scene->standing_count].cell = scene->fox;
    scene->standing[scene->standing_count++].until =
        scene->time + time_of(game, game->rules.barricade_time);
    return true;
}

bool scene_play(struct stage *stage, struct scene *scene, enum game_command command)
{
    const struct grid *grid = stage->game->grid;
    if (command == COMMAND_WAIT) {
        scene->running = false;
        return arrive(stage, scene, scene->fox);
    }
    if (command != COMMAND_BARRICADE)
        scene->heading = (enum direction)(command - COMMAND_UP);
    else if (!drop_barricade(stage->game, scene))
        return false;
    if (!scene_is_open(stage, scene, scene->heading))
        return false;
    int cell = scene->fox + grid->offsets[scene->heading];
    scene->running = !tile_has(tile_kind_of(symbol_at(stage, scene, cell)), TILE_IS_PUSHED);
    if (!scene->running) {
        scene->bale_from = scene->bale_to == GRID_NO_CELL ? cell : scene->bale_from;
        scene->bale_to = cell + grid->offsets[scene->heading];
    }
    int twin = neighbour(grid, cell, 4);
    return arrive(stage, scene, cell) && (twin == GRID_NO_CELL || arrive(stage, scene, twin));
}
