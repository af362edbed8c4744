/* The breadth-first search of a puzzle's positions, and the check that rests on it. */
#include "solve/puzzle.h"

#include "base/memory.h"
#include "game/snapshot.h"

#include <limits.h>
#include <stdlib.h>

enum {
    WORK_FOR_A_STATE = 200, /* several times what one takes on a map that fits a screen */
    LEAST_WORK = 8000000,   /* so that a short search stops by its states, whatever the planner */
    MOST_MOVES = 10,        /* from one position: five, each with or without a barricade */
    MOST_LAYER_BYTES = 96 << 20,
    FIRST_TABLE_SIZE = 1 << 10,
};

/* A move, and whether a barricade is dropped before it. */
struct move {
    enum game_command command;
    bool drops;
};

struct node {
    uint64_t key;
    int parent;
    int ways; /* of reaching it in the fewest moves */
    int fox;
    struct move move;
    uint8_t lap_steps; /* a bit for each direction in which a plain lap that reaches it may go on */
};

/* A move from a node that reaches another in the fewest moves, or wins. */
struct edge {
    int from, to; /* nodes */
    struct move move;
};

enum { WIN_NODE = -1 };

/* The snapshots of the nodes at one depth. Older ones need only their `struct node`. */
struct layer {
    char *snapshots;
    size_t capacity;
    int first; /* node */
};

struct search {
    struct game *game;
    size_t snapshot_size;
    struct node *nodes;
    size_t node_capacity;
    int node_count;
    int *table; /* open addressing by key: a node plus 1, or 0 */
    size_t table_size;
    struct layer now, next;
    struct node win; /* it has `ways` once there is one */

    bool keeps_edges;
    struct edge *edges; /* in the order of `from` */
    size_t edge_count, edge_capacity;
};

/* The cell that the fox faces; or none if, before its first step or at a wall, it leads nobody. */
static int faced_cell(const struct game *game)
{
    const struct fox *fox = &game->state.fox;
    int cell = fox->cell + game->grid->offsets[fox->heading];
    bool is_wall = tile_has(tile_kind_of(game_tile(game, cell)), TILE_IS_SOLID);
    return is_wall || fox->previous == fox->cell ? GRID_NO_CELL : cell;
}

/* All that the future depends on: unlike game_hash(), not the clock or the score. */
static uint64_t position_key(const struct game *game)
{
    const struct game_state *state = &game->state;
    uint64_t key = random_mix(state->taken_hash + state->gates_swapped);
    key = random_mix(key ^ state->bale_hash);
    for (int i = 0; i < state->standing_count; i++)
        key += game_hash_cell(game, state->standing[i].cell);
    key = random_mix(random_mix(key) + (uint64_t)state->fox.cell);
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        int heeded = enemy_types[enemy->kind].leads ? faced_cell(game) : enemy->last_seen;
        key = random_mix(key + (uint64_t)enemy->cell + ((uint64_t)heeded << 32));
    }
    return key;
}

static int *find_slot(const struct search *search, uint64_t key)
{
    size_t mask = search->table_size - 1, slot = (size_t)key & mask;
    while (search->table[slot] && search->nodes[search->table[slot] - 1].key != key)
        slot = (slot + 1) & mask;
    return &search->table[slot];
}

static void resize_table(struct search *search, size_t size)
{
    free(search->table);
    search->table = memory_new(size, sizeof *search->table);
    search->table_size = size;
    for (int node = 0; node < search->node_count; node++)
        *find_slot(search, search->nodes[node].key) = node + 1;
}

/* Takes in another arrival at the same position, in as many moves. */
static void merge(struct node *node, struct node arrival)
{
    node->ways = arrival.ways > INT_MAX - node->ways ? INT_MAX : node->ways + arrival.ways;
    node->lap_steps |= arrival.lap_steps;
}

/* The `lap_steps` after a move that the game has just played. */
static uint8_t lap_on(const struct game *game, struct move move, unsigned lap_steps)
{
    int direction = move.command - COMMAND_UP;
    if (move.command == COMMAND_WAIT || move.drops || !(lap_steps >> direction & 1) ||
        game_happened(game, GAME_EVENT_GATES) || game_happened(game, GAME_EVENT_PUSHED))
        return 0;
    unsigned back = game_happened(game, GAME_EVENT_GEM) ? 0 : 1U << (direction ^ 2);
    return (uint8_t)(GRID_STRAIGHT_EXITS & ~back);
}

static void add_edge(struct search *search, struct node arrival, int to)
{
    if (!search->keeps_edges || arrival.parent < 0)
        return;
    search->edges = memory_reserve(search->edges, &search->edge_capacity, search->edge_count + 1,
                                   sizeof *search->edges);
    search->edges[search->edge_count++] = (struct edge){arrival.parent, to, arrival.move};
}

/* Files the position that the game is in. */
static void reach(struct search *search, struct node node)
{
    node.key = position_key(search->game);
    node.fox = search->game->state.fox.cell;
    int *slot = find_slot(search, node.key);
    struct layer *next = &search->next;
    if (search->node_count && *slot) {
        if (*slot > next->first) {
            merge(&search->nodes[*slot - 1], node);
            add_edge(search, node, *slot - 1);
        }
        return;
    }
    add_edge(search, node, search->node_count);
    size_t index = (size_t)(search->node_count - next->first);
    next->snapshots =
        memory_reserve(next->snapshots, &next->capacity, index + 1, search->snapshot_size);
    game_save(search->game, next->snapshots + index * search->snapshot_size);
    search->nodes = memory_reserve(search->nodes, &search->node_capacity,
                                   (size_t)search->node_count + 1, sizeof node);
    search->nodes[search->node_count++] = node;
    *slot = search->node_count;
    if ((size_t)search->node_count > search->table_size / 2)
        resize_table(search, 4 * search->table_size);
}

static void expand(struct search *search, int parent)
{
    static const enum game_command commands[] = {COMMAND_UP, COMMAND_RIGHT, COMMAND_DOWN,
                                                 COMMAND_LEFT, COMMAND_WAIT};
    struct game *game = search->game;
    const char *snapshot =
        search->now.snapshots + (size_t)(parent - search->now.first) * search->snapshot_size;
    bool moved = true;
    for (size_t i = 0; i < COUNT_OF(commands) * (game->rules.barricades ? 2 : 1); i++) {
        struct move move = {commands[i % COUNT_OF(commands)], i >= COUNT_OF(commands)};
        if (moved)
            game_restore(game, snapshot);
        if (move.drops && !game_tick(game, COMMAND_BARRICADE))
            return;
        bool is_move = game_tick(game, move.command);
        moved = is_move || move.drops;
        struct node node = {.parent = parent, .ways = search->nodes[parent].ways, .move = move};
        if (!is_move || game->state.phase == PHASE_LOST)
            continue;
        node.lap_steps = lap_on(game, move, search->nodes[parent].lap_steps);
        if (game->state.phase != PHASE_WON) {
            reach(search, node);
            continue;
        }
        add_edge(search, node, WIN_NODE);
        if (search->win.ways)
            merge(&search->win, node);
        else
            search->win = node;
    }
}

static int64_t most_work(int max_states)
{
    int64_t work = (int64_t)WORK_FOR_A_STATE * max_states;
    return work > LEAST_WORK ? work : LEAST_WORK;
}

static bool is_past_limit(const struct search *search, int max_states)
{
    size_t waiting = (size_t)(search->node_count - search->next.first);
    return search->node_count > max_states || waiting > MOST_LAYER_BYTES / search->snapshot_size ||
           search->game->work > most_work(max_states);
}

static enum puzzle_verdict run(struct search *search, int max_states)
{
    while (!search->win.ways && search->next.first < search->node_count) {
        struct layer spent = search->now;
        search->now = search->next;
        search->next = spent;
        search->next.first = search->node_count;
        for (int node = search->now.first; node < search->next.first; node++) {
            if (!search->win.ways && is_past_limit(search, max_states))
                return PUZZLE_TOO_BIG;
            expand(search, node);
        }
    }
    return search->win.ways ? PUZZLE_WINNABLE : PUZZLE_NO_WIN;
}

static void trace_back(const struct search *search, struct puzzle_answer *answer)
{
    for (struct node node = search->win; node.parent >= 0; node = search->nodes[node.parent]) {
        answer->moves++;
        answer->command_count += 1 + node.move.drops;
    }
    answer->commands = memory_new((size_t)answer->command_count, sizeof *answer->commands);
    enum game_command *command = answer->commands + answer->command_count;
    for (struct node node = search->win; node.parent >= 0; node = search->nodes[node.parent]) {
        *--command = node.move.command;
        if (node.move.drops)
            *--command = COMMAND_BARRICADE;
    }
    answer->ways = search->win.ways;
    answer->is_lap = search->win.lap_steps;
}

/* The win that takes `detour` where it can, and at every other node its `onward` edge. */
static struct puzzle_branch follow(const struct search *search, const struct edge *const *onward,
                                   const struct edge *detour, int moves)
{
    struct puzzle_branch branch = {
        .place = grid_point(search->game->grid, search->nodes[detour->from].fox),
        .commands = memory_new(2 * (size_t)moves, sizeof(enum game_command))};
    for (int node = 0, move = 1; node != WIN_NODE; move++) {
        const struct edge *edge = node == detour->from ? detour : onward[node];
        if (edge == detour)
            branch.move = move;
        if (edge->move.drops)
            branch.commands[branch.command_count++] = COMMAND_BARRICADE;
        branch.commands[branch.command_count++] = edge->move.command;
        node = edge->to;
    }
    return branch;
}

/* The first edge toward a win, taken from each node in turn, makes the win that was found first. */
static void list_branches(const struct search *search, struct puzzle_wins *wins, int moves)
{
    const struct edge *end = search->edges + search->edge_count;
    const struct edge **onward = memory_new(search->node_count, sizeof(struct edge *));
    for (const struct edge *edge = end; edge != search->edges;)
        if ((--edge)->to == WIN_NODE || onward[edge->to])
            onward[edge->from] = edge;
    for (int node = 0; node != WIN_NODE; node = onward[node]->to)
        for (const struct edge *edge = onward[node] + 1; edge < end && edge->from == node; edge++)
            if ((edge->to == WIN_NODE || onward[edge->to]) &&
                wins->branch_count < PUZZLE_MOST_BRANCHES)
                wins->branches[wins->branch_count++] = follow(search, onward, edge, moves);
    free(onward);
}

/* Takes the game over, and frees it. `wins` is NULL, or is given the branches. */
static struct puzzle_answer solve(struct game *game, int max_states, struct puzzle_wins *wins)
{
    if (!game)
        return (struct puzzle_answer){.verdict = PUZZLE_TOO_BIG};
    game_plan_lazily(game, true);
    struct search search = {
        .game = game, .snapshot_size = game_snapshot_size(game), .keeps_edges = wins};
    resize_table(&search, FIRST_TABLE_SIZE);
    reach(&search, (struct node){.parent = -1, .ways = 1, .lap_steps = GRID_STRAIGHT_EXITS});
    struct puzzle_answer answer = {.verdict = run(&search, max_states)};
    answer.states = search.node_count;
    if (answer.verdict == PUZZLE_WINNABLE)
        trace_back(&search, &answer);
    if (wins && answer.verdict == PUZZLE_WINNABLE)
        list_branches(&search, wins, answer.moves);
    free(search.edges);
    free(search.now.snapshots);
    free(search.next.snapshots);
    free(search.table);
    free(search.nodes);
    game_free(game);
    return answer;
}

struct puzzle_answer puzzle_solve(const struct game *game, int max_states)
{
    if (game->state.phase == PHASE_WON)
        return (struct puzzle_answer){.verdict = PUZZLE_WINNABLE, .ways = 1};
    return solve(game_fork(game), max_states, nullptr);
}

struct puzzle_answer puzzle_solve_and_free(struct game *game, int max_states)
{
    return solve(game, max_states, nullptr);
}

struct puzzle_answer puzzle_solve_level(const struct level *level, int max_states)
{
    struct error error;
    return solve(game_new(level, (struct game_options){}, &error), max_states, nullptr);
}

int puzzle_fewest_moves(const struct level *level, int max_states)
{
    struct puzzle_answer answer = puzzle_solve_level(level, max_states);
    free(answer.commands);
    return answer.verdict == PUZZLE_TOO_BIG ? PUZZLE_UNKNOWN : answer.moves;
}

char *puzzle_spell(const enum game_command *commands, int count)
{
    static const char letters[COMMAND_COUNT] = {[COMMAND_UP] = 'U',        [COMMAND_RIGHT] = 'R',
                                                [COMMAND_DOWN] = 'D',      [COMMAND_LEFT] = 'L',
                                                [COMMAND_BARRICADE] = 'B', [COMMAND_WAIT] = '.'};
    char *text = memory_new((size_t)count + 1, 1);
    for (int i = 0; i < count; i++)
        text[i] = letters[commands[i]];
    return text;
}

struct puzzle_wins puzzle_find_wins(const struct level *level, struct game_options options,
                                    int max_states)
{
    struct error error;
    struct puzzle_wins wins = {};
    wins.first = solve(game_new(level, options, &error), max_states, &wins);
    return wins;
}

void puzzle_wins_clear(struct puzzle_wins *wins)
{
    free(wins->first.commands);
    for (int i = 0; i < wins->branch_count; i++)
        free(wins->branches[i].commands);
    *wins = (struct puzzle_wins){};
}

/* A search stops only between positions, and at worst each step of each enemy floods the map. */
static bool is_too_big_to_start(const struct level_file *file, int max_states)
{
    const struct level *level = file->level;
    int64_t floods = 1 + (int64_t)file->summary.enemies * level->numbers[LEVEL_STEPS];
    return MOST_MOVES * floods * level->width * level->height > most_work(max_states);
}

static struct position position_of_key(const struct level_file *file, enum level_number key)
{
    return position_in_file(file->key_lines[LEVEL_TEXT_COUNT + (int)key], 1);
}

struct puzzle_answer puzzle_check(struct level_file *file, int max_states)
{
    const struct level *level = file->level;
    if (file->findings.errors || !level_is_puzzle(level) || is_too_big_to_start(file, max_states))
        return (struct puzzle_answer){.verdict = PUZZLE_TOO_BIG};
    struct puzzle_answer answer = puzzle_solve_level(level, max_states);
    free(answer.commands);
    answer.commands = nullptr;
    int par = level->numbers[LEVEL_PAR] / 1000;
    if (answer.verdict == PUZZLE_NO_WIN)
        findings_error(&file->findings, position_of_key(file, LEVEL_MODE),
                       "the puzzle cannot be won, whatever the fox does; move a piece or a wall");
    else if (par && par < answer.moves)
        findings_warn(&file->findings, position_of_key(file, LEVEL_PAR),
                      "the par of %d cannot be made, as the fewest moves are %d; write 'par: %d'",
                      par, answer.moves, answer.moves);
    return answer;
}

const char *puzzle_stand_ins(char piece)
{
    bool blocks = tile_has(tile_kind_of(piece), TILE_IS_GATE | TILE_IS_PUSHED | TILE_IS_LOCKED);
    return blocks ? "#." : ".";
}
