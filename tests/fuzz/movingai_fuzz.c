/* Fuzzes the reader of MovingAI maps. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_level(data, size, LEVEL_MOVINGAI);
    return 0;
}
