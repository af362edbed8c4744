/* What the libFuzzer targets share. scripts/fuzz builds and runs them. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "level/level.h"
#include "store/folders.h"

#include <stdint.h>

/* Each target defines this, and libFuzzer calls it with each input. It returns 0. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, so that libFuzzer keeps the input, unless the promise holds. */
void fuzz_require(bool holds, const char *promise);

/* Reads and checks a level. One of this format is also written, read back and played. */
void fuzz_level(const uint8_t *data, size_t size, enum level_format format);

/* Makes the input one of the user's stored files, in a scratch home. */
void fuzz_store(enum folder folder, const char *name, const uint8_t *data, size_t size);

/* Requires that file to hold the input still. */
void fuzz_require_untouched(enum folder folder, const char *name, const uint8_t *data, size_t size);

#endif
