#include "fuzz/fuzz.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/write.h"
#include "replay/playback.h"
#include "support/equal.h"
#include "support/scratch.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS = 60 };

void fuzz_require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "broken promise: %s\n", promise);
    abort();
}

static void require_harmless_findings(const struct level_file *file)
{
    struct buffer buffer;
    level_file_print(file, buffer_open(&buffer));
    buffer_close(&buffer);
    for (size_t i = 0; i < buffer.size; i++)
        fuzz_require((unsigned char)buffer.bytes[i] >= ' ' || buffer.bytes[i] == '\n' ||
                         buffer.bytes[i] == '\t',
                     "diagnostics hold no control characters");
    free(buffer.bytes);
}

/* Frees the text. */
static void require_same_level(const struct level *level, char *text)
{
    struct level_file *again = level_import("again", text, strlen(text), "", LEVEL_NEED_MAP);
    fuzz_require(again->findings.errors == 0 && level_equal(level, again->level),
                 "a written level reads back the same");
    level_file_free(again);
    free(text);
}

static void require_replayable(const struct recording *recording)
{
    struct error error;
    char *text = recording_write(recording);
    struct recording *again = recording_read("again", text, strlen(text), &error);
    fuzz_require(again != nullptr, error.message);
    struct verification verification = playback_verify(again);
    fuzz_require(verification.verdict == VERDICT_SAME, verification.account.message);
    recording_free(again);
    free(text);
}

static void play(const struct level *level, uint64_t seed)
{
    struct error error;
    struct game *game =
        game_new(level, (struct game_options){.seed = seed, .turn_based = seed % 2}, &error);
    fuzz_require(game != nullptr, error.message);
    struct recording *recording = recording_new(game);
    struct random random = {seed};
    for (int tick = 0; tick < TICKS && !game_is_over(game); tick++) {
        enum game_command command = (enum game_command)random_below(&random, COMMAND_COUNT);
        if (game_tick(game, command))
            recording_add(recording, game, command);
    }
    require_replayable(recording);
    recording_free(recording);
    game_free(game);
}

void fuzz_level(const uint8_t *data, size_t size, enum level_format format)
{
    const char *bytes = (const char *)data;
    struct level_file *reviewed = level_import("input", bytes, size, "", LEVEL_NEED_REVIEW);
    require_harmless_findings(reviewed);
    struct level_file *file = level_import("input", bytes, size, "", LEVEL_NEED_MAP);
    if (file->findings.errors == 0 && file->level->format == format) {
        require_same_level(file->level, level_write(file->level));
        require_same_level(file->level, level_write_file(file));
        if (reviewed->findings.errors == 0)
            play(file->level, size);
    }
    level_file_free(file);
    level_file_free(reviewed);
}

void fuzz_store(enum folder folder, const char *name, const uint8_t *data, size_t size)
{
    scratch_folder();
    struct error error;
    char *path = folder_prepare(folder, name, &error);
    fuzz_require(path && file_replace(path, data, size, &error), error.message);
    free(path);
}

void fuzz_require_untouched(enum folder folder, const char *name, const uint8_t *data, size_t size)
{
    struct error error;
    size_t kept_size;
    char *path = folder_path(folder, name, &error);
    char *kept = file_read(path, FILE_LIMIT, &kept_size, &error);
    fuzz_require(kept && kept_size == size && memcmp(kept, data, size) == 0,
                 "a file that was not understood is never overwritten");
    free(kept);
    free(path);
}
