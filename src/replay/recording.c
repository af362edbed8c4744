/* Recordings in memory and on disk. replay/format.c has their text. */
#include "replay/recording.h"

#include "base/file.h"
#include "base/memory.h"
#include "game/snapshot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* With this, the largest map and the longest run fit in a file. */
enum { LONGEST_TEXT = 65536 };

constexpr int64_t MOST_TICK_WORK = INT64_C(1) << 30;

const char *const recording_mode_names[] = {"real-time", "turn-based", nullptr};

static struct recorded_end end_of(const struct game *game)
{
    return (struct recorded_end){game->state.phase, game->state.score, game->state.clock,
                                 game_hash(game)};
}

/*
 * A tick cannot be cut short, and at worst each enemy searches the whole map in one. With the usual
 * planner a replay asks no more than its level does, but a stranger's could name a far slower one.
 */
bool recording_is_allowed(const struct game *game, struct error *error)
{
    const struct planner_settings *planner = &game->options.planner;
    int cells = game->grid->width * game->grid->height;
    if ((planner->algorithm == ALGORITHM_INCREMENTAL && planner->heuristic == HEURISTIC_AUTO) ||
        (int64_t)game->enemy_count * cells <= MOST_TICK_WORK)
        return true;
    return error_set(error,
                     "%d enemies on %d cells; the limit for a recorded game is %" PRId64
                     " enemies times cells, except with the default algorithm and heuristic",
                     game->enemy_count, cells, MOST_TICK_WORK);
}

struct recording *recording_new(const struct game *game)
{
    struct recording *recording = memory_new(1, sizeof *recording);
    recording->level = level_copy(game->level);
    char **texts = recording->level->texts;
    for (int i = 0; i < LEVEL_TEXT_COUNT; i++)
        if (texts[i] && strlen(texts[i]) > LONGEST_TEXT) {
            free(texts[i]);
            texts[i] = nullptr;
        }
    recording->options = game->options;
    recording->stars = RECORDING_STARS_UNSAID;
    recording->hints = HINTS_UNSAID;
    recording->end = end_of(game);
    return recording;
}

void recording_free(struct recording *recording)
{
    if (!recording)
        return;
    level_free(recording->level);
    free(recording->ticks);
    free(recording);
}

const char *recording_tell_hints(const struct recording *recording)
{
    static const char *const words[] = {"no hints", "free hint", "2 hints", "3 hints"};
    return recording->hints == HINTS_UNSAID ? "" : words[recording->hints];
}

void recording_add(struct recording *recording, const struct game *game, enum game_command command)
{
    if (recording->tick_count == RECORDING_MAX_TICKS)
        return;
    recording->end = end_of(game);
    recording->ticks = memory_reserve(recording->ticks, &recording->tick_capacity,
                                      (size_t)recording->tick_count + 1, sizeof *recording->ticks);
    recording->ticks[recording->tick_count++] =
        (struct recorded_tick){command, (uint16_t)recording->end.hash};
}

void recording_cut(struct recording *recording, const struct game *game)
{
    recording->tick_count = (int)game->state.tick;
    recording->end = end_of(game);
}

bool recording_save(const struct recording *recording, const char *path, struct error *error)
{
    char *text = recording_write(recording);
    bool saved = file_replace(path, text, strlen(text), error);
    free(text);
    return saved;
}

struct recording *recording_load(const char *path, struct error *error)
{
    size_t size;
    char *bytes = file_read(path, RECORDING_FILE_LIMIT, &size, error);
    if (!bytes)
        return nullptr;
    struct recording *recording = recording_read(file_label(path), bytes, size, error);
    free(bytes);
    return recording;
}

bool record_file_offer(struct record_file *file, const struct recording *recording, bool fresh,
                       struct error *error)
{
    if (!file->path)
        return true;
    bool won = recording->end.phase == PHASE_WON;
    /* A run that never started replaces nothing. */
    if (fresh ? won || !file->has_win : !file->unwritten && access(file->path, F_OK) != 0) {
        free(file->unwritten);
        file->unwritten = recording_write(recording);
        file->has_win = won;
    }
    if (file->unwritten &&
        !file_replace(file->path, file->unwritten, strlen(file->unwritten), error))
        return false;
    record_file_close(file);
    return true;
}

void record_file_close(struct record_file *file)
{
    free(file->unwritten);
    file->unwritten = nullptr;
}
