/* Recordings in memory, and how they are written. replay/recording_read.c reads the same text. */
#include "replay/recording.h"

#include "base/file.h"
#include "base/lines.h"
#include "base/memory.h"
#include "base/text.h"
#include "game/snapshot.h"
#include "level/format/write.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHECKS_IN_A_LINE = 15,
    LONGEST_TEXT = 65536, /* with this, the largest map and the longest run fit in a file */
};

#define MOST_TICK_WORK (INT64_C(1) << 30)

const char *const recording_mode_names[] = {"real-time", "turn-based", NULL};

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
            texts[i] = NULL;
        }
    recording->options = game->options;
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

void recording_add(struct recording *recording, const struct game *game, enum game_command command)
{
    if (recording->tick_count == RECORDING_MAX_TICKS)
        return;
    recording->end = end_of(game);
    recording->ticks = memory_reserve(recording->ticks, &recording->tick_capacity,
                                      (size_t)recording->tick_count + 1, sizeof *recording->ticks);
    recording->ticks[recording->tick_count++] =
        (struct recorded_tick){(uint8_t)command, (uint16_t)recording->end.hash};
}

void recording_cut(struct recording *recording, const struct game *game)
{
    recording->tick_count = (int)game->state.tick;
    recording->end = end_of(game);
}

static void write_header(const struct recording *recording, FILE *stream)
{
    const struct game_options *options = &recording->options;
    fprintf(stream, "hounded-replay: %d\nrules: %d\nseed: %" PRIu64 "\ndifficulty: %s\nmode: %s\n",
            RECORDING_FORMAT_VERSION, options->rules_version, options->seed,
            difficulty_names[options->difficulty], recording_mode_names[options->turn_based]);
    fprintf(stream, "algo: %s\nheuristic: %s\nweight: %d\nmoves: %d\n",
            algorithm_names[options->planner.algorithm],
            heuristic_names[options->planner.heuristic], options->planner.weight,
            options->planner.moves);
    if (options->planner.ties != TIES_NEWEST)
        fprintf(stream, "ties: %s\n", ties_names[options->planner.ties]);
}

static void write_level(const struct level *level, FILE *stream)
{
    size_t size;
    char *text = level_write(level, &size);
    struct lines lines = lines_start(text, size);
    for (struct span line; lines_next(&lines, &line);)
        if (line.size)
            fprintf(stream, "level: %.*s\n", (int)line.size, line.start);
    free(text);
}

static void write_ticks(const struct recording *recording, FILE *stream)
{
    for (int i = 0; i < recording->tick_count; i++)
        if (recording->ticks[i].command != COMMAND_NONE)
            fprintf(stream, "key: %d %s\n", i + 1, game_command_names[recording->ticks[i].command]);
    for (int i = 0; i < recording->tick_count; i++) {
        if (i % CHECKS_IN_A_LINE == 0)
            fprintf(stream, "\ncheck: %d", i + 1);
        fprintf(stream, " %04x", recording->ticks[i].check);
    }
}

char *recording_write(const struct recording *recording, size_t *size)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    write_header(recording, stream);
    fputc('\n', stream);
    write_level(recording->level, stream);
    fputc('\n', stream);
    write_ticks(recording, stream);
    const struct recorded_end *end = &recording->end;
    fprintf(stream,
            "\n\nticks: %d\nresult: %s\ntime: %" PRId64 "\nscore: %d\nend: %016" PRIx64 "\n",
            recording->tick_count, game_phase_names[end->phase], end->clock, end->score, end->hash);
    buffer_close(&buffer);
    *size = buffer.size;
    return buffer.bytes;
}

bool recording_save(const struct recording *recording, const char *path, struct error *error)
{
    size_t size;
    char *text = recording_write(recording, &size);
    bool saved = file_replace(path, text, size, error);
    free(text);
    return saved;
}
