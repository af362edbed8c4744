/* Fuzzes the reader of Berkeley layouts. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_level(data, size, LEVEL_LAYOUT);
    return 0;
}
