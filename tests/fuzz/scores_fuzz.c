/* Fuzzes the reader of scores, then adds a result and reads the table back. */
#include "fuzz/fuzz.h"

#include "store/scores.h"

static void require_stored(const struct scores *scores, bool understood)
{
    struct scores again;
    struct error error;
    fuzz_require(scores_load(&again, &error) == understood, "a bad line is kept, and none is made");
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
    bool saved = scores_add(&scores, &result, &error);
    fuzz_require(saved || (!understood && scores.count == 1),
                 "a result is saved unless nothing of the file was read");
    if (saved)
        require_stored(&scores, understood);
    else
        fuzz_require_untouched(FOLDER_DATA, "scores", data, size);
    scores_free(&scores);
    return 0;
}
