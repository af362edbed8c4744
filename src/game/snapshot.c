/* A snapshot is the state, the enemies, the bits of the things taken and the bales' cells. */
#include "game/snapshot.h"

#include "base/memory.h"
#include "game/board.h"

#include <stdlib.h>
#include <string.h>

static size_t enemies_size(const struct game *game)
{
    return (size_t)game->enemy_count * sizeof *game->enemies;
}

static size_t taken_size(const struct game *game)
{
    return (size_t)game->board->taken_words * sizeof *game->board->taken;
}

size_t game_snapshot_size(const struct game *game)
{
    return sizeof game->state + enemies_size(game) + taken_size(game) +
           (size_t)game->board->bale_count * sizeof game->board->bales->cell;
}

void game_save(const struct game *game, void *snapshot)
{
    char *bytes = snapshot;
    memcpy(bytes, &game->state, sizeof game->state);
    bytes += sizeof game->state;
    memcpy(bytes, game->enemies, enemies_size(game));
    bytes += enemies_size(game);
    memcpy(bytes, game->board->taken, taken_size(game));
    bytes += taken_size(game);
    for (int i = 0; i < game->board->bale_count; i++, bytes += sizeof(int))
        memcpy(bytes, &game->board->bales[i].cell, sizeof(int));
}

static void touch_barricades(struct game *game)
{
    for (int i = 0; i < game->state.standing_count; i++)
        board_touch(game, game->state.standing[i].cell);
}

static void replay_edits(struct game *game, int from, int to)
{
    struct board *board = game->board;
    game->meddled += from != to;
    while (from != to) {
        bool forward = from < to;
        const struct board_edit *edit = &board->edits[forward ? from++ : --from];
        board->tiles[edit->cell] = forward ? edit->after : edit->before;
        board_touch(game, edit->cell);
    }
}

void game_restore(struct game *game, const void *snapshot)
{
    const char *bytes = snapshot;
    int fox = game->state.fox.cell, edit_count = game->state.edit_count;
    touch_barricades(game);
    memcpy(&game->state, bytes, sizeof game->state);
    bytes += sizeof game->state;
    touch_barricades(game);
    board_lift_bales(game);
    replay_edits(game, edit_count, game->state.edit_count);

    board_move(game, fox, game->state.fox.cell);
    for (int i = 0; i < game->enemy_count; i++) {
        struct enemy *enemy = &game->enemies[i];
        int cell = enemy->cell;
        memcpy(enemy, bytes, sizeof *enemy);
        bytes += sizeof *enemy;
        if (cell != enemy->cell)
            board_move(game, cell, enemy->cell);
    }
    board_restore_taken(game, bytes);
    bytes += taken_size(game);
    for (int i = 0; i < game->board->bale_count; i++, bytes += sizeof(int)) {
        int cell;
        memcpy(&cell, bytes, sizeof cell);
        board_put_bale(game, &game->board->bales[i], cell);
    }
    board_settle(game);
    game->work += 1 + game->enemy_count + game->board->bale_count + game->board->taken_words / 8;
    game->plan_count = 0;
    game->events = 0;
}

struct game *game_fork(const struct game *game)
{
    struct error error;
    struct game *fork = game_new(game->level, game->options, &error);
    if (!fork)
        return nullptr;
    game_plan_lazily(fork, game->enemy_count < PLANNER_CROWD_SIZE);
    if (game->state.edit_count) {
        size_t count = fork->board->edit_capacity = (size_t)game->state.edit_count;
        fork->board->edits = memory_copy(game->board->edits, count, sizeof *game->board->edits);
    }
    void *snapshot = memory_new(1, game_snapshot_size(game));
    game_save(game, snapshot);
    game_restore(fork, snapshot);
    free(snapshot);
    return fork;
}
