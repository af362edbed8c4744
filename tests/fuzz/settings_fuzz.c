/* Fuzzes the reader of settings, then saves a change and reads it back. */
#include "fuzz/fuzz.h"

#include "store/settings.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_store(FOLDER_CONFIG, "settings", data, size);
    struct settings before, again;
    struct error error;
    bool understood = settings_load(&before, &error);
    fuzz_require(before.speed >= SETTINGS_LEAST_SPEED && before.speed <= SETTINGS_MOST_SPEED,
                 "the speed is always usable");

    struct settings after = before;
    after.ascii = !before.ascii;
    bool bound = settings_bind(&after, "pause", "x");
    if (!settings_save(&before, &after, &error)) {
        fuzz_require(!understood && !before.binding_count && !before.pace_chosen,
                     "settings are saved unless nothing of their file was read");
        fuzz_require_untouched(FOLDER_CONFIG, "settings", data, size);
        return 0;
    }
    fuzz_require(settings_load(&again, &error) == understood,
                 "a bad line is kept, and none is made");
    const char *keys = settings_keys(&again, "pause");
    fuzz_require(again.ascii == after.ascii && (!bound || (keys && strcmp(keys, "x") == 0)),
                 "a change is kept");
    fuzz_require(again.speed == before.speed && again.difficulty == before.difficulty &&
                     again.turn_based == before.turn_based && again.theme == before.theme &&
                     again.binding_count == after.binding_count,
                 "the other settings stay");
    return 0;
}
