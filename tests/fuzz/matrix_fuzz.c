/* Fuzzes the reader of 0/1 matrices. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_level(data, size, LEVEL_MATRIX);
    return 0;
}
