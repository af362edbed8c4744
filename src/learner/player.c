/* Tells a learner's fox the state of the game, and turns its answers into keys. */
#include "learner/player.h"

#include "ai/mind.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "game/board.h"
#include "game/rules.h"
#include "print/printer.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LONGEST_ANSWER = 4096 };

/* A point in a game's course. */
struct occasion {
    int64_t tick;
    uint64_t meddled;
};

struct player {
    const struct game *game;
    struct program *program;
    char *told_tiles;   /* by cell: the map as it has been told it, or NULL at first */
    uint64_t told_sign; /* differs whenever one of those may */
    int64_t blocked_steps;
    bool asking;
    struct occasion asked;
    struct occasion drop; /* when the fox will have stopped to drop a barricade */
};

struct player *player_new(const struct game *game, struct program *program)
{
    struct player *player = memory_new(1, sizeof *player);
    *player = (struct player){game, program, .drop = {.tick = -1}};
    program_reset(program);
    return player;
}

void player_free(struct player *player)
{
    if (player)
        free(player->told_tiles);
    free(player);
}

int64_t player_blocked_steps(const struct player *player)
{
    return player->blocked_steps;
}

/* What lies outside a ragged map is a wall, so that every row has the same length. */
static char tile_to_tell(const struct game *game, int cell)
{
    char symbol = game_tile(game, cell);
    return (char)(symbol ? symbol : '#');
}

static void print_map(struct printer *printer, const struct game *game, char *tiles)
{
    const struct grid *grid = game->grid;
    printer_open(printer, "map", '[');
    for (int y = 0; y < grid->height; y++) {
        int row = grid_cell(grid, 0, y);
        for (int cell = row; cell < row + grid->width; cell++)
            tiles[cell] = tile_to_tell(game, cell);
        printer_text(printer, nullptr, tiles + row); /* the grid's padding ends it */
    }
    printer_close(printer);
    printer_open(printer, "exits", '[');
    for (int cell = 0; cell < grid->cell_count; cell++)
        if (tile_kind_of(tiles[cell]) == TILE_EXIT)
            printer_cell(printer, nullptr, cell);
    printer_close(printer);
}

static void print_rules(struct printer *printer, const struct game *game)
{
    const struct game_rules *rules = &game->rules;
    program_print_board(printer, game->options.planner.moves);
    printer_text(printer, "name", level_title(game->level, ""));
    printer_format(printer, "seed", "%" PRIu64, game->options.seed);
    printer_text(printer, "goal", rules->must_pen ? "pen" : "exit");
    printer_truth(printer, "puzzle", game->ruleset->counts_moves);
    printer_integer(printer, "steps", game->ruleset->counts_moves ? rules->steps : 1);
    printer_format(printer, "step_ticks", "%.4f",
                   game->ruleset->counts_moves ? 1 : (double)STEP_DEBT / rules->fox_pace);
    printer_integer(printer, "sight", rules->sight);
    printer_integer(printer, "barricade_ticks", rules->barricade_time);
    printer_integer(printer, "gate_ticks", rules->gate_timer);
}

/* Looking at every cell for each question would make large maps slow. */
static uint64_t sign_of_tiles(const struct game *game)
{
    const struct game_state *state = &game->state;
    const uint64_t parts[] = {state->taken_hash,    state->bale_hash, (uint64_t)state->edit_count,
                              state->gates_swapped, game->meddled,    game->grid->revision};
    uint64_t sign = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        sign = random_mix(sign + parts[i] + 1);
    return sign;
}

static void print_changes(struct printer *printer, struct player *player)
{
    const struct grid *grid = player->game->grid;
    uint64_t sign = sign_of_tiles(player->game);
    printer_open(printer, "changes", '[');
    for (int y = 0; sign != player->told_sign && y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            int cell = grid_cell(grid, x, y);
            char symbol = tile_to_tell(player->game, cell);
            if (symbol != player->told_tiles[cell])
                printer_format(printer, nullptr, "[%d,%d,\"%c\"]", x, y, symbol);
            player->told_tiles[cell] = symbol;
        }
    printer_close(printer);
    player->told_sign = sign;
}

static void print_fox(struct printer *printer, const struct game *game)
{
    const struct game_state *state = &game->state;
    printer_cell(printer, "fox", state->fox.cell);
    printer_text(printer, "heading", game_command_names[game_command_toward(state->fox.heading)]);
    printer_open(printer, "ways", '[');
    for (enum direction way = DIRECTION_UP; way <= DIRECTION_LEFT; way++)
        if (game_step_toward(game, way) != GRID_NO_CELL)
            printer_text(printer, nullptr, game_command_names[game_command_toward(way)]);
    printer_close(printer);
    struct phrase keys = {""};
    for (int key = 0, count = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            keys.text[count++] = (char)(tile_types[TILE_KEY].first + key);
    printer_text(printer, "keys", keys.text);
    printer_integer(printer, "lives", state->lives);
    printer_integer(printer, "score", state->score);
    printer_integer(printer, "barricades", state->barricades);
}

static void print_things(struct printer *printer, const struct game *game)
{
    const struct int_list *things = &game->board->things;
    printer_open(printer, "gems", '[');
    for (size_t i = 0; i < things->count; i++)
        if (tile_kind_of(game_tile(game, things->items[i])) == TILE_GEM)
            printer_cell(printer, nullptr, things->items[i]);
    printer_close(printer);
    printer_truth(printer, "exit_open", game_exit_is_open(game));
    printer_open(printer, "standing", '[');
    for (int i = 0; i < game->state.standing_count; i++) {
        printer_open(printer, nullptr, '{');
        printer_cell(printer, "at", game->state.standing[i].cell);
        printer_integer(printer, "left", game->state.standing[i].ticks_left);
        printer_close(printer);
    }
    printer_close(printer);
}

static void print_enemy(struct printer *printer, const struct game *game, const struct enemy *enemy)
{
    const struct game_rules *rules = &game->rules;
    int pace = clamp(rules->enemy_pace * mind_pace(enemy) / 100, 1, STEP_DEBT);
    int owed = enemy->debt > 0 ? (enemy->debt + pace - 1) / pace : 0;
    printer_open(printer, nullptr, '{');
    printer_cell(printer, "at", enemy->cell);
    printer_text(printer, "kind", tile_types[enemy->kind].name);
    printer_text(printer, "state", enemy_state_names[enemy->state]);
    printer_truth(printer, "dangerous", enemy_is_dangerous(enemy));
    printer_format(printer, "step_ticks", "%.4f",
                   game->ruleset->counts_moves ? 1.0 / rules->steps : (double)STEP_DEBT / pace);
    printer_integer(printer, "ready_in",
                    game->ruleset->counts_moves ? 0 : owed + enemy->sleep_left);
    printer_close(printer);
}

char *player_next_question(struct player *player)
{
    const struct game *game = player->game;
    struct buffer question;
    struct printer printer = {buffer_open(&question), .grid = game->grid};
    printer_open(&printer, nullptr, '{');
    if (!player->told_tiles) {
        player->told_tiles = memory_new(game->grid->cell_count, 1);
        player->told_sign = sign_of_tiles(game);
        print_map(&printer, game, player->told_tiles);
        print_rules(&printer, game);
    }
    printer_integer(&printer, "tick", game->state.tick);
    print_fox(&printer, game);
    print_changes(&printer, player);
    print_things(&printer, game);
    printer_integer(&printer, "safe_left", game->state.safety_left);
    printer_integer(&printer, "horn_left", game->state.horn_left);
    printer_integer(&printer, "gate_left", game_gate_countdown(game));
    printer_truth(&printer, "scatter", game_wave(game).scatter);
    printer_integer(&printer, "wave_left", game_wave(game).ticks_left);
    printer_open(&printer, "enemies", '[');
    for (int i = 0; i < game->enemy_count; i++)
        print_enemy(&printer, game, &game->enemies[i]);
    printer_close(&printer);
    printer_close(&printer);
    return buffer_close(&question);
}

static bool is_now(const struct game *game, struct occasion occasion)
{
    return occasion.tick == game->state.tick && occasion.meddled == game->meddled;
}

static void ask(struct player *player)
{
    const struct game *game = player->game;
    program_ask(player->program, player_next_question(player), LONGEST_ANSWER);
    player->asking = true;
    player->drop.tick = -1;
    player->asked = (struct occasion){game->state.tick, game->meddled};
}

/* COMMAND_NONE for nonsense. The word may be in quotes, as a JSON library would write it. */
static enum game_command read_answer(struct span word)
{
    if (word.size > 2 && (*word.start == '"' || *word.start == '\'') &&
        word.start[word.size - 1] == *word.start)
        word = (struct span){word.start + 1, word.size - 2};
    for (int command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (span_is(word, game_command_names[command]))
            return (enum game_command)command;
    return COMMAND_NONE;
}

/* The key that makes the fox do as the program says, and no more. */
static enum game_command choose_key(struct player *player, enum game_command answer)
{
    const struct game *game = player->game;
    if (game->ruleset->waits)
        return answer;
    if (answer == COMMAND_BARRICADE && game->state.fox.running) {
        player->drop = (struct occasion){game->state.tick + 1, game->meddled};
        return COMMAND_WAIT;
    }
    if (answer <= COMMAND_LEFT &&
        game_step_toward(game, (enum direction)(answer - COMMAND_UP)) == GRID_NO_CELL) {
        player->blocked_steps++;
        answer = COMMAND_WAIT;
    }
    return game_needs_key(game, answer) ? answer : COMMAND_NONE;
}

enum program_news player_command(struct player *player, int64_t patience,
                                 enum game_command *command)
{
    const struct game *game = player->game;
    const struct fox *fox = &game->state.fox;
    bool can_step = game->state.phase == PHASE_READY ||
                    (game->state.phase == PHASE_PLAYING && fox->debt <= 0 && !fox->carried);
    /* A turn is left over only if a gate shut on the very tick of its key. Waiting forgets it. */
    *command = is_now(game, player->drop) ? COMMAND_BARRICADE
               : fox->turn_count          ? COMMAND_WAIT
                                          : COMMAND_NONE;
    while (can_step && *command == COMMAND_NONE) {
        if (!player->asking)
            ask(player);
        struct span line;
        enum program_news news = program_listen(player->program, patience, &line);
        if (news != PROGRAM_ANSWERED)
            return news;
        player->asking = false;
        enum game_command answer = read_answer(line);
        if (answer == COMMAND_NONE) {
            program_reject(
                player->program,
                "It must answer up, right, down, left, barricade or wait" PROGRAM_DEBUG_HINT);
            return PROGRAM_FAILED;
        }
        /* Otherwise the viewer changed the game while it thought, so it is asked again. */
        if (is_now(game, player->asked)) {
            *command = choose_key(player, answer);
            break;
        }
    }
    return PROGRAM_ANSWERED;
}
