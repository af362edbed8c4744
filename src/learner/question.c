#include "learner/question.h"

#include "ai/mind.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/number.h"
#include "game/board.h"
#include "game/rules.h"

#include <inttypes.h>

/* Goes before each item of a list: "" the first time, and then ",". */
static const char *comma(int *count)
{
    return (*count)++ ? "," : "";
}

static void write_cell(FILE *stream, const char *before, const struct grid *grid, int cell)
{
    struct point place = grid_point(grid, cell);
    fprintf(stream, "%s[%d,%d]", before, place.x, place.y);
}

static void write_size_and_portals(FILE *stream, const struct grid *grid, int moves)
{
    fprintf(stream, "\"width\":%d,\"height\":%d,\"moves\":%d,\"portals\":[", grid->width,
            grid->height, moves);
    for (size_t i = 0; i < (size_t)grid->portal_count; i++) {
        write_cell(stream, i ? ",[" : "[", grid, grid->portals[2 * i]);
        write_cell(stream, ",", grid, grid->portals[2 * i + 1]);
        fputc(']', stream);
    }
    fputc(']', stream);
}

void question_write_target(FILE *stream, const struct grid *grid, int moves, int target)
{
    fputc('{', stream);
    write_size_and_portals(stream, grid, moves);
    write_cell(stream, ",\"target\":", grid, target);
    fputs(",\"costs\":[", stream);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            if (x || y)
                putc_unlocked(',', stream);
            putc_unlocked('0' + grid->costs[grid_cell(grid, x, y)], stream);
        }
    fputs("]}\n", stream);
}

/* What lies outside a ragged map is a wall, so that every row has the same length. */
static char tile_to_tell(const struct game *game, int cell)
{
    char symbol = game_tile(game, cell);
    return (char)(symbol ? symbol : '#');
}

static void write_map(FILE *stream, const struct game *game, char *tiles)
{
    const struct grid *grid = game->grid;
    fputs("\"map\":[", stream);
    for (int y = 0; y < grid->height; y++) {
        int row = grid_cell(grid, 0, y);
        for (int cell = row; cell < row + grid->width; cell++)
            tiles[cell] = tile_to_tell(game, cell);
        fprintf(stream, "%s\"%.*s\"", y ? "," : "", grid->width, tiles + row);
    }
    fputs("],\"exits\":[", stream);
    for (int cell = 0, count = 0; cell < grid->cell_count; cell++)
        if (tile_kind_of(tiles[cell]) == TILE_EXIT)
            write_cell(stream, comma(&count), grid, cell);
    fputs("],", stream);
}

static void write_rules(FILE *stream, const struct game *game)
{
    const struct game_rules *rules = &game->rules;
    const char *name = game->level->texts[LEVEL_NAME];
    write_size_and_portals(stream, game->grid, game->options.planner.moves);
    fputs(",\"name\":", stream);
    json_write_text(stream, name ? name : "");
    fprintf(stream, ",\"seed\":%" PRIu64 ",\"goal\":\"%s\",\"puzzle\":%s,\"steps\":%d,",
            game->options.seed, rules->must_pen ? "pen" : "exit", json_truth(rules->puzzle),
            rules->puzzle ? rules->steps : 1);
    double fox = rules->puzzle ? 1 : (double)STEP_DEBT / rules->fox_pace;
    fprintf(stream, "\"step_ticks\":%.4f,\"sight\":%d,\"barricade_ticks\":%d,\"gate_ticks\":%d,",
            fox, rules->sight, rules->barricade_time, rules->gate_timer);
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

static void write_changes(FILE *stream, const struct game *game, struct told_map *told)
{
    const struct grid *grid = game->grid;
    uint64_t sign = sign_of_tiles(game);
    bool same = told->sign == sign;
    told->sign = sign;
    fputs("\"changes\":[", stream);
    for (int y = 0, count = 0; !same && y < grid->height; y++)
        for (int x = 0; x < grid->width; x++) {
            int cell = grid_cell(grid, x, y);
            char symbol = tile_to_tell(game, cell);
            if (symbol != told->tiles[cell])
                fprintf(stream, "%s[%d,%d,\"%c\"]", comma(&count), x, y, symbol);
            told->tiles[cell] = symbol;
        }
    fputs("],", stream);
}

static void write_fox(FILE *stream, const struct game *game)
{
    const struct game_state *state = &game->state;
    write_cell(stream, "\"fox\":", game->grid, state->fox.cell);
    fprintf(stream, ",\"heading\":\"%s\",\"ways\":[",
            game_command_names[game_command_toward(state->fox.heading)]);
    for (int way = DIRECTION_UP, count = 0; way <= DIRECTION_LEFT; way++)
        if (game_step_toward(game, (enum direction)way) != GRID_NO_CELL)
            fprintf(stream, "%s\"%s\"", comma(&count),
                    game_command_names[game_command_toward((enum direction)way)]);
    fputs("],\"keys\":\"", stream);
    for (int key = 0; state->keys >> key; key++)
        if (state->keys >> key & 1)
            fputc(tile_types[TILE_KEY].first + key, stream);
    fprintf(stream, "\",\"lives\":%d,\"score\":%d,\"barricades\":%d,", state->lives, state->score,
            state->barricades);
}

static void write_things(FILE *stream, const struct game *game)
{
    const struct int_list *things = &game->board->things;
    int count = 0;
    fputs("\"gems\":[", stream);
    for (size_t i = 0; i < things->count; i++)
        if (tile_kind_of(game_tile(game, things->items[i])) == TILE_GEM)
            write_cell(stream, comma(&count), game->grid, things->items[i]);
    fprintf(stream, "],\"exit_open\":%s,\"standing\":[", json_truth(game_exit_is_open(game)));
    for (int i = 0; i < game->state.standing_count; i++) {
        write_cell(stream, i ? ",{\"at\":" : "{\"at\":", game->grid, game->state.standing[i].cell);
        fprintf(stream, ",\"left\":%d}", game->state.standing[i].ticks_left);
    }
    fputs("],", stream);
}

static void write_enemy(FILE *stream, const struct game *game, const struct enemy *enemy)
{
    const struct game_rules *rules = &game->rules;
    int pace = clamp(rules->enemy_pace * mind_pace(enemy) / 100, 1, STEP_DEBT);
    int owed = enemy->debt > 0 ? (enemy->debt + pace - 1) / pace : 0;
    write_cell(stream, "{\"at\":", game->grid, enemy->cell);
    fprintf(stream,
            ",\"kind\":\"%s\",\"state\":\"%s\",\"dangerous\":%s,\"step_ticks\":%.4f,"
            "\"ready_in\":%d}",
            tile_types[enemy->kind].name, enemy_state_names[enemy->state],
            json_truth(enemy_is_dangerous(enemy)),
            rules->puzzle ? 1.0 / rules->steps : (double)STEP_DEBT / pace,
            rules->puzzle ? 0 : owed + enemy->sleep_left);
}

void question_write_state(FILE *stream, const struct game *game, struct told_map *told)
{
    const struct game_state *state = &game->state;
    fputc('{', stream);
    if (!told->tiles) {
        *told = (struct told_map){memory_new(game->grid->cell_count, 1), sign_of_tiles(game)};
        write_map(stream, game, told->tiles);
        write_rules(stream, game);
    }
    fprintf(stream, "\"tick\":%" PRId64 ",", state->tick);
    write_fox(stream, game);
    write_changes(stream, game, told);
    write_things(stream, game);
    struct wave wave = game_wave(game);
    fprintf(stream,
            "\"safe_left\":%d,\"horn_left\":%d,\"gate_left\":%d,\"scatter\":%s,\"wave_left\":%d,"
            "\"enemies\":[",
            state->safety_left, state->horn_left, game_gate_countdown(game),
            json_truth(wave.scatter), wave.ticks_left);
    for (int i = 0; i < game->enemy_count; i++) {
        fputs(i ? "," : "", stream);
        write_enemy(stream, game, &game->enemies[i]);
    }
    fputs("]}\n", stream);
}
