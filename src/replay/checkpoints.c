#include "replay/checkpoints.h"

#include "base/memory.h"
#include "game/snapshot.h"

#include <string.h>

enum { FIRST_SPACING = 2 * GAME_TICKS_PER_SECOND, MAX_COUNT = 512, MAX_BYTES = 32 << 20 };

/* Snapshot N is of tick N * spacing. */
static int64_t spacing(const struct checkpoints *checkpoints)
{
    return (int64_t)FIRST_SPACING << checkpoints->thinnings;
}

static char *snapshot_at(const struct checkpoints *checkpoints, size_t index)
{
    return checkpoints->snapshots + index * checkpoints->size;
}

static void thin_out(struct checkpoints *checkpoints)
{
    checkpoints->count = (checkpoints->count + 1) / 2;
    checkpoints->thinnings++;
    for (size_t i = 1; i < checkpoints->count; i++)
        memcpy(snapshot_at(checkpoints, i), snapshot_at(checkpoints, 2 * i), checkpoints->size);
}

void checkpoints_note(struct checkpoints *checkpoints, const struct game *game)
{
    if (game->state.tick != (int64_t)checkpoints->count * spacing(checkpoints))
        return;
    checkpoints->size = game_snapshot_size(game);
    checkpoints->snapshots = memory_reserve(checkpoints->snapshots, &checkpoints->capacity,
                                            checkpoints->count + 1, checkpoints->size);
    game_save(game, snapshot_at(checkpoints, checkpoints->count++));
    if (checkpoints->count == MAX_COUNT || checkpoints->count * checkpoints->size > MAX_BYTES)
        thin_out(checkpoints);
}

static size_t last_up_to(const struct checkpoints *checkpoints, int64_t tick)
{
    size_t index = (size_t)(tick / spacing(checkpoints));
    return index < checkpoints->count ? index : checkpoints->count - 1;
}

void checkpoints_approach(const struct checkpoints *checkpoints, struct game *game, int tick)
{
    tick -= tick > 0;
    size_t index = last_up_to(checkpoints, tick);
    if (game->state.tick > tick || game->state.tick < (int64_t)index * spacing(checkpoints))
        game_restore(game, snapshot_at(checkpoints, index));
}

void checkpoints_cut(struct checkpoints *checkpoints, const struct game *game)
{
    checkpoints->count = last_up_to(checkpoints, game->state.tick) + 1;
}
