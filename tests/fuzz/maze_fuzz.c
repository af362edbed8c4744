/* Fuzzes the reader of .maze levels. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_level(data, size, LEVEL_MAZE);
    return 0;
}
