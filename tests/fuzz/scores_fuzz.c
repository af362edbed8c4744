/* Fuzzes the reader of scores, then adds a result and reads the table back. */
#include "fuzz/fuzz.h"

#include "store/scores.h"

static void require_stored(const struct scores *scores)
{
    struct scores again;
    struct error error;
    fuzz_require(scores_load(&again, &error), error.message);
    for (size_t i = 0; i < scores->count; i++) {
        const struct score *record = &scores->records[i], *kept = scores_find(&again, record->key);
        fuzz_require(kept && kept->points == record->points && kept->won == record->won &&
                         kept->stars == record->stars && kept->mazes == record->mazes &&
                         (!kept->won || kept->milliseconds == record->milliseconds),
                     "every record is kept");
    }
    scores_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct score result = {
        .key.id = 77, .name = "cellar", .won = true, .points = 500, .milliseconds = 9000};
    fuzz_store(FOLDER_DATA, "scores", data, size);
    struct scores scores;
    struct error error;
    bool understood = scores_load(&scores, &error);
    fuzz_require(scores_add(&scores, &result, &error) == understood,
                 "a result is saved exactly when the file was understood");
    if (understood)
        require_stored(&scores);
    else
        fuzz_require_untouched(FOLDER_DATA, "scores", data, size);
    scores_free(&scores);
    return 0;
}
