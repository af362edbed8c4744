/* Fuzzes the reader of replays, then writes, verifies and seeks through each that it takes. */
#include "fuzz/fuzz.h"

#include "replay/playback.h"

#include <stdlib.h>
#include <string.h>

static void require_same_text(const struct recording *recording)
{
    struct error error;
    char *text = recording_write(recording);
    struct recording *again = recording_read("again", text, strlen(text), &error);
    fuzz_require(again != nullptr, error.message);
    char *text_again = recording_write(again);
    fuzz_require(strcmp(text, text_again) == 0, "a written replay reads back the same");
    free(text_again);
    recording_free(again);
    free(text);
}

static void seek_about(const struct recording *recording)
{
    struct error error;
    struct playback *playback = playback_new(recording, &error);
    if (!playback)
        return;
    while (!playback_seek(playback, recording->tick_count))
        continue;
    while (!playback_seek(playback, recording->tick_count / 2))
        continue;
    playback_free(playback);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct error error;
    struct recording *recording = recording_read("input", (const char *)data, size, &error);
    if (!recording)
        return 0;
    require_same_text(recording);
    if (playback_verify(recording).verdict != VERDICT_UNUSABLE)
        seek_about(recording);
    recording_free(recording);
    return 0;
}
